"""The coach's column: what it shows is the daemon's, and one click applies it."""

import re
import threading

from msgspec.structs import replace
from playwright.sync_api import expect

from hexcoach.daemon import protocol as wire
from hexcoach.engine.game.board import Board, BoardUnit
from support.advice import library
from support.model_server import DONE, FINISH, HANG, ModelServer, Status
from support.waiting import wait_until
from support.web import Ui

EXPOSED = Board(
    set=16,
    stage="4-2",
    level=8,
    gold=42,
    units=[
        BoardUnit("Yunara", 1, ["Infinity Edge", "Giant Slayer"], 0, 5),
        BoardUnit("Swain", 2, ["Bramble Vest"], 0, 3),
        BoardUnit("Shen", 2, [], 0, 2),
        BoardUnit("Ahri", 2, [], 3, 2),
    ],
)


TURN = """stage 4-1 level 7 xp 30 gold 66 hp 58
Jhin 2
Shen 2
Xin Zhao 2
Ahri 1
Kennen 2
Yasuo 2
bench Swain, Ashe
shop Ahri, Yunara, Lulu, Shen, Wukong
items sword, bow, rod"""


def test_the_plan_stands_first_and_no_finding_is_lost_in_either_language(play, daemon):
    player = play(TURN)
    for lang, switch in (("en", "中文"), ("zh", "English")):
        report = daemon.client().report(f"set 16\n{TURN}", lang)
        steps = [each.message for each in report.findings if each.topic == "step"]
        expect(player.page.locator("#coaching > :first-child .finding > p")).to_contain_text(steps)
        expect(player.page.locator(".plan header")).to_contain_text(f"≈ {report.plan.place:.2f}")
        for finding in report.findings:
            expect(player.page.locator("#coaching")).to_contain_text(finding.message.replace("`", ""))
        assert not re.search("`|棋子", player.page.locator("body").text_content())
        player.button(switch).click()
    player.button("Why does this matter?").first.click()
    expect(player.page.locator(".why")).not_to_be_empty()


def test_a_double_click_plays_one_step_and_play_all_the_rest(play, daemon, doc):
    client, player = daemon.client(), play(TURN)

    def after(board, edits):
        return client.one(wire.Apply(board, edits, set=16), wire.Applied).edited

    first = next(each for each in client.report(f"set 16\n{TURN}").findings if each.topic == "step")
    played = after(TURN, first.fixes[0].edits).board
    player.button("Play").first.dblclick(delay=100)
    expect(player.page.locator(".plan")).not_to_contain_text(first.message)
    expect(player.box("Gold")).to_have_value(str(played.gold))

    finished = after(played, client.report(played).plan.steps).board
    player.button("Play all").click()
    expect(player.box("Gold")).to_have_value(str(finished.gold))
    expect(player.pieces).to_have_count(len(finished.units))
    player.button("Undo").click()
    expect(player.box("Gold")).to_have_value(str(played.gold))


def test_a_chinese_browser_starts_in_chinese(play):
    player = play(EXPOSED, locale="zh-CN")
    expect(player.pieces.filter(has_text="阿狸")).to_have_count(1)
    expect(player.page.locator("html")).to_have_attribute("lang", "zh-Hans")


def test_every_label_has_both_languages_with_the_same_blanks(play):
    strings = play().page.evaluate("import('/js/strings.js').then((module) => module.STRINGS)")
    for key, (english, chinese) in strings.items():
        assert set(re.findall(r"\{(\w+)", english)) == set(re.findall(r"\{(\w+)", chinese)), key


def test_a_suggestion_obeys_the_game_and_a_comp_is_set_up_freely(play, daemon):
    player, report = play(EXPOSED), daemon.client().report(EXPOSED)
    expect(player.page.locator("button.item-choice, .nextUnits .fix")).to_have_count(0)  # no items, and no shop
    player.button(re.compile("Use this layout")).click()
    for place in report.layout:
        expect(player.hex(place.row, place.col)).to_have_attribute("aria-label", re.compile(report.names[place.id]))
    expect(player.page.locator(".layout")).to_have_count(0)

    wanted = report.next_units[0].id
    player.enter(f"shop {wanted}")
    player.button(f"Buy: {report.names[wanted]}").click()
    expect(player.pieces).to_have_count(5)
    gold = str(42 - library().games[16].units[wanted].cost)
    expect(player.box("Gold")).to_have_value(gold)

    player.tab("Plans")
    player.button("Set it up for level 8").first.click()
    expect(player.pieces).to_have_count(8)
    expect(player.box("Gold")).to_have_value(gold)
    expect(player.page.locator(".aim")).to_contain_text(player.page.locator(".card h2").first.inner_text())


def test_a_set_without_matches_says_so_once_and_offers_the_next_step(play):
    player = play("set 19\nSyndra 1\nNeeko 2", set=19)
    expect(player.page.locator("#coaching :is(.no-matches, .basis)", has_text="matches")).to_have_count(1)
    expect(player.page.locator(".finding", has_text="matches yet")).to_have_count(0)
    player.button("Add matches").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("hexcoach crawl")
    player.page.keyboard.press("Escape")
    player.button("Tier list").click()
    expect(player.page.locator(".origin.listed").first).to_contain_text("listed by MetaTFT")


def test_a_misspelt_name_shows_as_unknown_until_one_click_corrects_it(play):
    player = play("Shen\nKindrde 2")
    expect(player.page.locator(".unit-hex.unknown")).to_contain_text("Kindrde")
    player.page.locator(".finding", has_text="Kindrde").get_by_role("button", name="Kindred").click()
    expect(player.pieces).to_have_text(["Shen", "★★Kindred"])


def test_the_odds_count_the_board_follow_the_form_and_reset(play, daemon):
    board = replace(EXPOSED, hp=50, opponents=[Board(units=["Taric 3", "Lux 3", "Yunara 2"])], unlocked=["Kai'Sa"])
    player = play(board)
    player.hex(0, 5).click()
    player.page.locator(".inspector").get_by_role("button", name="Odds").click()
    player.box("Need").fill("2")
    asked = wire.Odds("Yunara", 8, 42, copies=2, owned=1, taken=3, set=16)
    alone, counted = (daemon.client().one(each, wire.OddsReply).odds for each in (asked, replace(asked, board=board)))
    assert f"{alone.chance:.0%}" != f"{counted.chance:.0%}"
    expect(player.page.locator(".headline b")).to_have_text(f"{counted.chance:.0%}")
    places = [f"≈ {choice.place:.2f}" for choice in daemon.client().report(board).plan.choices]
    expect(player.page.locator(".choices b")).to_have_text(places)

    player.button("Back to the board's values").click()
    expect(player.box("Need")).to_have_value("")
    player.box("Need").fill("3")
    player.hex(2, 2).focus()
    player.paste("level 7\nJhin")
    expect(player.pieces).to_have_text(["Jhin"])
    player.tab("Odds")
    expect(player.box("Need")).to_have_value("")


def test_a_question_is_answered_without_a_model(play):
    player = play()
    player.tab("Ask")
    player.page.get_by_label("Your question").fill("best items for Kindred?")
    player.button("Send").click()
    expect(player.page.locator(".prose")).to_contain_text("Guinsoo's Rageblade")


def test_markdown_gives_structure_but_never_markup_links_or_images(play):
    html = play().page.evaluate(
        """async (text) => {
            const [{ markdown }, { patch }] = [await import("/js/parts/markdown.js"), await import("/js/core/dom.js")];
            const box = document.createElement("div");
            patch(box, markdown(text));
            return box.innerHTML;
        }""",
        "## <b>Plan</b>\n---\n- **Roll** [here](/x)\n- ![a](/y) `<i>` 2\\*3",
    )
    assert html == (
        "<h3>&lt;b&gt;Plan&lt;/b&gt;</h3>"
        "<ul><li><strong>Roll</strong> [here](/x)</li><li>![a](/y) <code>&lt;i&gt;</code> 2*3</li></ul>"
    )


def test_the_model_is_called_only_when_asked_and_its_text_streams(start_daemon, visit):
    markup = "<img src=x onerror=alert()>"
    go_on = threading.Event()
    first = [
        f"## Board\nHold {markup} steady [1]. The report does not say how [1].\n",
        go_on,
        "Stay calm [1].\n",
        FINISH,
        DONE,
    ]
    with ModelServer(first, [HANG], [Status(401)]) as model:
        daemon = start_daemon(model.config(), {"note.md": f"# Kindred\nKindred and Swain `{markup}`"})
        with Ui(daemon.env, "--set", 16) as ui:
            player = visit(ui.url)
            player.tile("Kindred").click()
            player.tile("Swain").click()
            expect(player.page.locator(".trait", has_text="Noxus")).to_contain_text("1")
            player.tab("Ask")
            expect(player.page.locator(".references")).to_contain_text("onerror")
            assert not model.calls

            player.button("Talk me through this board").click()
            expect(player.page.locator(".prose")).to_contain_text("The report does not say how.")
            expect(player.button("Stop")).to_be_visible()
            go_on.set()
            expect(player.page.locator(".prose h3")).to_have_count(4)
            expect(player.page.locator("main img")).to_have_count(0)
            expect(player.page.locator(".answer")).to_contain_text("went to the model: note.md")
            assert len(model.calls) == 1

            player.tile("Shen").click()
            expect(player.page.locator(".answer")).to_contain_text("The board has changed")
            player.button("Talk me through this board").click()
            wait_until(lambda: len(model.calls) == 2)
            player.button("Stop").click()
            wait_until(lambda: model.calls[1].hung_up)
            player.button("Try again").click()
            expect(player.page.locator(".answer > :nth-child(2)")).to_contain_text("The model failed")
            expect(player.button("Try again")).to_be_visible()
