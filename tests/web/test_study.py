"""The modes for reading, and what the page says of the corpus."""

import base64
import re

from playwright.sync_api import expect

from hexcoach.daemon import protocol as wire
from support.advice import library
from support.matches import jsonl, make_matches
from support.riot_server import KEY, RiotServer, with_players
from support.web import Ui


def matches(count):
    return with_players(make_matches(library().games[16].pack, count, region="KR"), players=8)


def test_the_tier_list_sorts_opens_a_page_and_loads_a_comp_with_its_levels(play, daemon):
    client, player = daemon.client(), play()
    player.button("Tier list").click()
    names = player.page.locator("td > .link")
    for heading, sort in (("Win", "wins"), ("Comp", "name"), ("Games", "games"), ("Tier", "tier")):
        player.button(heading).click()
        comps = client.one(wire.Comps(set=16, sort=sort), wire.CompsReply).comps.comps
        expect(names).to_have_text([comp.name for comp in comps])

    page = client.one(wire.Comp(comps[0].name, set=16), wire.CompReply).comp
    names.first.click()
    expect(player.page.locator(".part").first).to_contain_text(page.when_to_roll[0])
    player.button("Load").click()
    expect(player.page.locator(":is(.piece, .unit-card) .name")).to_have_count(len(comps[0].units))
    expect(player.page.locator("[open] .steps li")).to_have_count(len(page.levels))
    player.button("中文").click()
    in_chinese = client.one(wire.Comp(comps[0].name, set=16, lang="zh"), wire.CompReply).comp.comp.name
    expect(player.page.locator(".aim")).to_contain_text(in_chinese)


def test_the_tier_list_keeps_one_style(play, daemon):
    player = play(set=18)
    player.button("Tier list").click()
    for label, style in (("Reroll", "reroll"), ("Fast 9", "fast9"), ("All styles", None)):
        player.button(label).dblclick()
        comps = daemon.client().comps(style=style, set=18).comps
        expect(player.page.locator("td > .link")).to_have_text([comp.name for comp in comps])


def test_strength_is_called_an_estimate_where_no_matches_measure_it(play):
    for set, heading in ((18, "Estimate"), (16, "Strength")):
        player = play(f"set {set}\nlevel 8\nAhri 2 Blue Buff\nSett 2", set=set)
        expect(player.page.locator(".strength b")).to_have_text(heading)


def test_a_reload_keeps_the_comp_and_the_filters(play):
    player = play(set=17)
    player.button("Explore").click()
    player.box("Filter").fill("jhin")
    player.button("Count").click()
    player.button("Tier list").click()
    player.button("Fast 9").click()
    player.button("Fast 9 Vex").click()
    player.page.reload()
    expect(player.page.locator(".card h2")).to_have_text("Fast 9 Vex")
    player.button("← Tier list").click()
    expect(player.button("Fast 9")).to_have_attribute("aria-pressed", "true")
    player.button("Explore").click()
    expect(player.page.locator(".card h2")).to_have_text("Jhin")
    expect(player.page.locator("main")).to_contain_text("of these games record this")


def test_back_and_forward_go_through_the_screens_and_keep_the_undo(play):
    player = play("set 17\nJhin", set=17)
    page, heading = player.page, player.page.locator(".card h2")
    player.button("Clear the board").click()
    player.button("Tier list").dblclick()
    player.button("Fast 9 Vex").click()
    expect(heading).to_have_text("Fast 9 Vex")
    page.go_back()
    expect(player.button("All styles")).to_be_visible()
    page.go_forward()
    expect(heading).to_have_text("Fast 9 Vex")
    page.go_back()
    page.go_back()
    player.button("Undo").click()
    expect(page.locator(".piece .name")).to_have_text(["Jhin"])


def test_the_filters_outlast_an_empty_result_and_the_count_follows_them(play, daemon):
    player = play(set=17)
    player.button("Tier list").click()
    patch, region = (player.page.get_by_label(name, exact=True) for name in ("Patch", "Region"))
    patch.select_option("17.1")
    region.select_option("br1")
    expect(player.page.get_by_role("alert")).to_contain_text("br1")
    patch.select_option("all")
    client = daemon.client()
    there, anywhere = (client.one(wire.Comps("all", each, set=17), wire.CompsReply).comps for each in ("br1", None))
    assert 0 < there.boards < anywhere.boards
    expect(player.page.locator(".scope")).to_have_text(f"{there.boards:,} boards · All patches · br1")


def test_the_explorer_counts_narrows_and_refuses(play, daemon):
    player = play()
    player.button("Explore").click()
    player.box("Filter").fill("yunara")
    player.button("Count").click()
    found = daemon.client().one(wire.Explore(set=16, text="yunara", by="item"), wire.Explored)
    expect(player.page.locator(".card")).to_contain_text(f"{found.games:,}")
    expect(player.page.locator("tbody tr").first).to_contain_text(f"{found.rows[0].avg_without:.2f}")
    player.button(found.rows[0].name).click()
    expect(player.page.locator(".card")).to_contain_text(f"{found.rows[0].games:,}")
    player.box("Filter").fill("qqqq")
    player.button("Count").click()
    expect(player.page.get_by_role("alert")).to_contain_text("qqqq")


def test_a_double_click_does_not_reach_the_screen_that_it_opens(play):
    player = play()
    player.button("Explore").click()
    player.box("Filter").fill("yunara")
    player.button("Count").click()
    expect(player.page.locator(".card h2")).to_have_text("Yunara")
    player.button("Kraken's Fury").dblclick(delay=100)
    expect(player.page.locator(".card h2")).to_have_text("Yunara with Kraken's Fury")
    expect(player.button(re.compile("×$"))).to_have_count(1)
    expect(player.button("Kraken's Fury")).to_have_count(0)  # every board has it now


def test_facts_list_recipes_and_answer_for_components_in_chinese(play):
    player = play(locale="zh-CN")
    player.button("资料").click()
    expect(player.page.locator("tr", has_text="无尽之刃")).to_contain_text("暴风之剑")
    player.box("要查的内容").fill("大剑 拳套")
    player.button("查询").click()
    expect(player.page.locator(".part")).to_contain_text("无尽之刃")


def test_a_dropped_or_chosen_file_is_reviewed(play):
    player, games = play(), matches(4)
    dropped = base64.b64encode(jsonl(games, zipped=True)).decode()
    player.page.evaluate(
        """(data) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt())], "对局.jsonl.gz"));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        dropped,
    )
    player.button("Secret 2#KR1").first.click()
    seats = [next(p for p in game["info"]["participants"] if p["riotIdGameName"] == "Secret 2") for game in games]
    expect(player.page.locator(".figures")).to_contain_text(f"{sum(seat['placement'] for seat in seats) / 4:.2f}")

    def choose(name, content):
        player.page.locator("[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})

    choose("notes.json", b"{broken")
    expect(player.page.get_by_role("alert")).to_contain_text("notes.json")
    choose("huge.json", bytes(11 << 20))
    expect(player.page.get_by_role("alert")).to_contain_text("hexcoach review")
    choose("one.json", jsonl(games[:1]).decode().encode("utf-16"))
    player.button("Secret 2#KR1").click()
    player.button("中文").click()
    expect(player.page.locator(".game > p").first).to_contain_text("阵容")
    player.button("English").click()
    player.button("Open on the board").click()
    expect(player.page.locator(":is(.piece, .unit-card) .name")).to_have_count(len(seats[0]["units"]))


def test_a_players_games_are_fetched_and_the_corpus_is_watched(start_daemon, visit):
    with RiotServer(matches(3)) as riot:
        daemon = start_daemon(f'[riot]\napi_key = "{KEY}"\nregion = "kr"\nbase_url = "{riot.base_url}"\n')
        with Ui(daemon.env, "--set", 16) as ui:
            player = visit(f"{ui.url}&mode=review")
            player.box("Riot ID").fill("Secret 2#KR1")
            player.button("Fetch games").click()
            expect(player.page.locator(".game")).to_have_count(3)

            daemon.write("few.jsonl", jsonl(matches(5)))
            expect(player.page.locator(".tool.data")).to_have_text("5 matches wait")
            daemon.write("cut.json", '{"info": ')
            player.button(re.compile("1 problem")).click()
            expect(player.page.get_by_role("dialog")).to_contain_text("cut.json")
