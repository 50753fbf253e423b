"""The page loses no board: to another tab, a file, an import, an old link or an upgrade."""

import json
import re
from pathlib import Path

import msgspec
import pytest
from playwright.sync_api import expect

from hexcoach.daemon import protocol as wire
from hexcoach.engine.game.board import Board
from support.saved import current, kept, put
from support.waiting import wait_until
from support.web import Ui

# All that the page of release 0.1.0 had in localStorage after some building, the last edit made with its server away.
OLD_STORAGE = json.loads(Path(__file__).with_name("storage-0.1.0.json").read_text("utf-8"))


def stored_with(client, doc, unit):
    return wait_until(lambda: unit in str(getattr(current(client, doc), "board", "")))


def test_two_tabs_that_edit_while_the_server_is_away_are_shown_both_boards(daemon, visit, doc):
    client = daemon.client()
    put(client, doc, "set 16\nSwain\n")
    with Ui(daemon.env, "--doc", doc) as ui:
        first = visit(ui.url)
        second = first.new_tab(ui.url)
        for tab in (first, second):
            expect(tab.pieces).to_have_text(["Swain"])
    for tab, undone, unit in ((first, "Lulu", "Shen"), (second, "Sona", "Jhin")):
        expect(tab.page.get_by_role("alert")).to_contain_text("Lost touch")
        for click in (tab.tile(undone), tab.button("Undo"), tab.tile(unit)):
            click.click()

    with Ui(daemon.env, "--doc", doc, "--set", 16, port=ui.port) as again:
        third = first.new_tab(again.url)
        [late] = wait_until(lambda: [tab for tab in (first, second) if tab.pick.count()])
        mine, other = ("Shen", "Jhin") if late is first else ("Jhin", "Shen")
        expect(late.pick.locator(".differs")).to_have_text([mine, other])
        expect(third.pieces).to_have_text(["Swain", other])
        late.button("Keep mine").click()
        for tab in (first, second, third):
            expect(tab.pieces).to_have_text(["Swain", mine])
            expect(tab.pick).to_have_count(0)
        for unit in (other, "Lulu", "Sona"):
            assert any(unit in board for board in kept(client, doc))

        yesterday = first.new_tab(f"{ui.url}&set=19")
        expect(yesterday.pieces).to_have_text(["Swain", mine])
        first.page.reload()
        expect(first.pieces).to_have_text(["Swain", mine])


def test_a_files_board_says_when_it_differs_saves_and_asks_when_both_changed(daemon, visit, tmp_path):
    path = tmp_path / "duo.tft"
    path.write_text("set 16  # mine\nSwain\n")
    with Ui(daemon.env, path) as ui:
        player = visit(ui.url)
        expect(player.pieces).to_have_text(["Swain"])
        player.tile("Shen").click()
        player.button("Save to file").click()
        expect(player.button("Differs from its file")).to_have_count(0)
        assert path.read_text() == "set 16  # mine\nSwain\nShen\n"
        player.tile("Jhin").click()
        expect(player.button("Differs from its file")).to_be_visible()

    path.write_text("set 16\nTaric\n")
    with Ui(daemon.env, path) as ui:  # on another port
        player = visit(ui.url)
        expect(player.pick).to_contain_text("both changed")
        expect(player.pieces).to_have_text(["Swain", "Shen", "Jhin"])
        player.button("Use the file").click()
        expect(player.pieces).to_have_text(["Taric"])
        expect(player.pick).to_have_count(0)


def test_boards_are_named_renamed_deleted_and_restored(play, daemon):
    player, client = play(), daemon.client()
    page, picker = player.page, player.page.get_by_label("Board to show")
    page.once("dialog", lambda prompt: prompt.accept("fast 8/9"))
    picker.select_option(label="New board…")
    wait_until(lambda: "fast 8/9" in daemon.status().docs)
    for unit in ("Shen", "Jhin"):
        player.tile(unit).click()
        stored_with(client, "fast 8/9", unit)

    player.button("Boards and versions").click()
    page.once("dialog", lambda prompt: prompt.accept("<b>duo"))
    player.button("Rename fast 8/9").click()
    expect(picker).to_have_value("<b>duo")
    player.button("Delete <b>duo").click()
    expect(player.pieces).to_have_count(0)
    page.locator(".boards li", has_text="<b>duo").get_by_role("button", name="Bring back").click()
    expect(player.pieces).to_have_count(2)
    page.locator(".versions li", has=page.locator("ins", has_text="Shen")).get_by_role("button").click()
    expect(player.pieces).to_have_text(["Shen"])


def test_importing_another_sets_code_leaves_that_sets_board_one_undo_away(play, daemon):
    code = daemon.client().one(wire.Apply("set 16\nJhin\nShen"), wire.Applied).edited.planner_code
    player = play("Swain 3")
    sets = player.page.get_by_label("Set", exact=True)
    sets.select_option("19")
    expect(player.pieces).to_have_count(0)
    player.paste(code)
    expect(player.pieces).to_have_count(2)
    player.button("Undo").click()
    expect(player.pieces).to_have_text(["★★★Swain"])


def test_a_unit_keeps_its_stars_and_items_whatever_is_dropped(play):
    player = play("Swain 2 bramble @0,0\nJhin 3 @3,0\nshop Shen")
    player.drag(player.place("shop 0"), player.hex(0, 0))
    expect(player.pieces.first).to_contain_text("Shen")
    player.drag(player.tile("Anivia"), player.hex(3, 0))
    player.drag(player.tile("Lulu"), player.place("bench 0"))
    for place, holds in (("0", "Lulu"), ("1", "Jhin, 3 stars"), ("2", "Swain, 2 stars, Bramble Vest")):
        expect(player.place(f"bench {place}")).to_have_attribute("aria-label", re.compile(f": {holds}$"))
    expect(player.pieces).to_have_text(["★Shen", "Anivia"])
    expect(player.page.locator(".shop .filled")).to_have_count(0)


def test_opponents_outlast_an_import_and_a_comp_and_an_eighth_is_refused(play, daemon, doc):
    player = play(Board(units=["Swain"], opponents=[Board(name=f"rival {n}", units=["Vi"]) for n in range(7)]))
    player.paste("set 16\nJhin\nShen")
    expect(player.pieces).to_have_count(2)
    player.button("Tier list").click()
    player.button("Load").first.click()
    player.button("Import").click()
    player.page.get_by_label("Code or board").fill("Kindred 3")
    player.button("Add as an opponent").click()
    expect(player.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("only 7 opponents")
    client = daemon.client()
    wait_until(lambda: len(current(client, doc).board.units) > 2)
    assert [rival.name for rival in current(client, doc).board.opponents] == [f"rival {n}" for n in range(7)]


@pytest.mark.parametrize("name_is_taken", [False, True])
def test_the_boards_that_0_1_0_left_in_the_browser_are_taken_over_whole(start_daemon, visit, name_is_taken):
    daemon = start_daemon()
    client, mine = daemon.client(), "My board (2)" if name_is_taken else "board"
    if name_is_taken:
        put(client, "board", "set 16\nVi")
    with Ui(daemon.env) as ui:
        items = [{"name": name, "value": value} for name, value in OLD_STORAGE.items()]
        player = visit(ui.url, storage_state={"origins": [{"origin": ui.origin, "localStorage": items}]})
        player.findings.first.wait_for()
        assert set(daemon.status().docs) == {"board", mine, "fast 8/9", "空的", "old set", "scrim"}
        for doc, name in (("board", mine), ("fast 8/9", "fast 8/9")):
            stored = json.loads(OLD_STORAGE[f"hexcoach/1/doc/{doc}"])["board"]
            assert current(client, name).board == msgspec.convert(stored, Board)
        assert current(client, "scrim").board == "set 16  # keep me\nswain 2 dclaw\nJhin\n"
        assert not name_is_taken or current(client, "board").board == "set 16\nVi"

        for doc, set_, shown in ((mine, "19", "★★Ahri"), ("old set", "16", "★★★Garen")):
            player.page.get_by_label("Board to show").select_option(doc)
            expect(player.page.get_by_label("Set", exact=True)).not_to_have_value(set_)
            player.page.get_by_label("Set", exact=True).select_option(set_)
            expect(player.pieces).to_have_text([shown])

        client.one(wire.Delete("scrim"), wire.Done)
        player.page.reload()
        player.findings.first.wait_for()
        assert "scrim" not in daemon.status().docs
