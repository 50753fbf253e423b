"""Making a board by mouse, touch and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from hexcoach.engine.game.board import Board
from support.saved import current
from support.waiting import wait_until
from support.web import holds


def test_the_board_is_real_hexes_with_the_front_row_on_top(play):
    player = play()
    first, beside, below, third = (player.hex(*at).bounding_box() for at in [(0, 0), (0, 1), (1, 0), (2, 0)])
    assert below["x"] == pytest.approx((first["x"] + beside["x"]) / 2, abs=1)
    assert below["y"] - first["y"] == pytest.approx(first["height"] * 0.75, abs=1)
    assert third["x"] == pytest.approx(first["x"], abs=1)
    expect(player.page.locator(".cell")).to_have_count(28)


def test_dragging_places_swaps_benches_equips_and_removes(play):
    player = play()
    player.drag(player.tile("Jhin"), player.hex(3, 0))
    expect(player.page.locator(".trait")).to_have_text([re.compile("^1")] * 2)
    player.drag(player.tile("Shen"), player.hex(0, 3))
    expect(player.page.locator(".trait", has_text="Ionia")).to_contain_text(re.compile("^2"))

    player.drag(player.hex(3, 0), player.hex(0, 3))
    holds(player.hex(0, 3), "Jhin")
    holds(player.hex(3, 0), "Shen")

    player.hex(3, 0).dblclick()
    holds(player.hex(3, 0), "Shen, 2 stars")
    player.button("Undo").click()

    player.button("Items").click()
    player.drag(player.tile("B.F. Sword"), player.place("items 3"))
    player.drag(player.place("items 0"), player.hex(3, 0))
    holds(player.place("items 0"), "empty")
    player.drag(player.page.locator(".piece .item-badge"), player.hex(0, 3))
    holds(player.hex(3, 0), "Shen")
    player.drag(player.hex(0, 3), player.place("bench 4"))
    holds(player.place("bench 0"), "Jhin, B.F. Sword")

    player.drag(player.hex(3, 0), player.page.locator(".picker"))
    expect(player.pieces).to_have_count(0)


def test_a_board_can_be_built_with_the_keyboard_alone(play):
    player = play()
    keys = player.page.keyboard
    player.hex(0, 3).focus()
    keys.press("ArrowDown")
    keys.type("kindr\n")
    holds(player.hex(1, 3), "Kindred")
    keys.type("2guinsoo\n")
    keys.press("Shift+ArrowDown")
    holds(player.hex(2, 3), "Kindred, 2 stars, Guinsoo's Rageblade")
    keys.press("Enter")
    keys.press("ArrowLeft")
    keys.press("Enter")
    holds(player.hex(2, 2), "Kindred, 2 stars, Guinsoo's Rageblade")
    keys.press("Delete")
    expect(player.pieces).to_have_count(0)


def test_search_takes_nicknames_other_languages_and_whole_lines(play):
    player = play()
    for query, name in [("dclaw", "Dragon's Claw"), ("ＫＯＧ maw", "Kog'Maw"), ("德莱文", "Draven")]:
        player.search.fill(query)
        expect(player.page.locator(".tile .name").first).to_have_text(name)
    player.enter("kindrde")
    expect(player.page.locator(".toasts")).to_contain_text("Kindred")
    player.enter("level 8 gold 40")
    expect(player.page.get_by_label("Gold", exact=True)).to_have_value("40")
    player.enter("swain ★★ bramble dclaw")
    holds(player.page.locator(".cell.filled"), "Swain, 2 stars, Bramble Vest, Dragon's Claw")


def test_a_clicked_unit_stands_where_the_coach_would_put_it(play):
    player = play()
    player.tile("Caitlyn").click()
    player.tile("Shen").click()
    expect(player.page.get_by_label(re.compile(r"Row 4, .*Caitlyn"))).to_be_visible()
    expect(player.page.get_by_label(re.compile(r"Row 1, .*Shen"))).to_be_visible()


def test_a_finger_builds_and_plays_at_390_px(play):
    player = play("gold 9\nJhin @3,0\nshop Shen", viewport={"width": 390, "height": 844}, has_touch=True)
    player.swipe(player.tile("Anivia"), player.hex(2, 1))
    holds(player.hex(2, 1), "Anivia")
    player.hex(2, 1).tap()
    player.button("3 stars").tap()
    player.page.locator(".record .row").first.tap()  # a usual item
    expect(player.page.locator(".piece .item-badge")).to_have_count(1)
    player.button("Add item").tap()
    expect(player.tile("B.F. Sword")).to_be_in_viewport(ratio=1)
    player.hex(3, 6).tap()
    player.hex(0, 4).scroll_into_view_if_needed()
    player.swipe(player.hex(3, 6), player.hex(0, 4))
    expect(player.hex(0, 4)).to_have_attribute("aria-label", re.compile("Anivia, 3 stars"))
    player.place("shop 0").tap()
    player.place("bench 0").tap()
    expect(player.box("Gold")).to_have_value("8")

    for tab in ("Advice", "Plans", "Odds", "Ask"):
        player.tab(tab)
        assert player.page.evaluate("document.documentElement.scrollWidth") <= 390
    for mode in ("Tier list", "Explore", "Facts"):
        player.button(mode).tap()
        player.page.locator(".data-table").wait_for()
        assert player.page.evaluate("document.documentElement.scrollWidth") <= 390


def test_undo_and_redo_cover_clearing_and_changing_set(play):
    player = play()
    player.enter("jhin")
    player.button("Clear the board").click()
    expect(player.pieces).to_have_count(0)
    player.page.keyboard.press("ControlOrMeta+z")
    expect(player.pieces).to_have_text(["Jhin"])

    picker = player.page.get_by_label("Set", exact=True)
    picker.select_option("19")
    expect(player.page.locator(".welcome")).to_contain_text("No matches for this set yet")
    player.button("Undo").click()
    expect(picker).to_have_value("16")
    player.button("Redo").click()
    expect(player.pieces).to_have_count(0)
    picker.select_option("16")
    expect(player.pieces).to_have_text(["Jhin"])


def test_a_code_goes_out_and_comes_back_into_another_set(play):
    player = play("Jhin\nShen\nKindred")
    player.button("Copy code").click()
    expect(player.page.locator(".toasts")).to_contain_text("Copied")
    code = player.clipboard()
    assert re.fullmatch("02[0-9a-f]{30}TFTSet16", code)

    player.page.get_by_label("Set", exact=True).select_option("19")
    expect(player.pieces).to_have_count(0)
    player.paste(code)
    expect(player.pieces).to_have_count(3)
    expect(player.page.get_by_label("Set", exact=True)).to_have_value("16")


def test_pasted_text_fills_the_facts_and_nonsense_leaves_the_board_alone(play):
    player = play()
    player.paste("stage 4-2 level 8 gold 42\r\nKindred 2\r\nbench: Taric")
    expect(player.page.get_by_label("Gold", exact=True)).to_have_value("42")
    holds(player.place("bench 0"), "Taric")
    player.paste("qqqq wwww")
    expect(player.page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    expect(player.pieces).to_have_text(["★★Kindred"])

    player.page.get_by_label("Code or board").fill("Kindred 3\nSwain 3")
    player.button("Add as an opponent").click()
    expect(player.page.locator(".rivals")).to_contain_text("Kindred")


def test_a_box_takes_the_whole_of_what_is_typed(play):
    player = play("level 7 gold 3\nJhin")
    keys = player.page.keyboard

    def type_in(label, text):
        player.box(label).click(click_count=3)
        keys.type(text)

    type_in("Streak", "-5")
    keys.press("Tab")
    expect(player.box("Streak")).to_have_value("-5")
    type_in("Level", "12")
    keys.press("Tab")
    expect(player.toast).to_contain_text("from 1 to 11")
    expect(player.box("Level")).to_have_value("7")
    type_in("Gold", "125")
    keys.press("ControlOrMeta+z")
    expect(player.box("Gold")).to_have_value("3")

    ime = player.page.context.new_cdp_session(player.page)
    for label, typed, meant in (("Stage", "32", "3-2"), ("HP", "４５", "45")):
        player.box(label).focus()
        for length in (1, 2):
            ime.send("Input.imeSetComposition", {"text": typed[:length], "selectionStart": 1, "selectionEnd": 1})
        ime.send("Input.insertText", {"text": typed})
        keys.press("Tab")
        expect(player.box(label)).to_have_value(meant)


def test_a_line_adds_to_the_board_or_is_refused_whole(play, daemon, doc):
    player = play("Jhin @3,3")
    player.enter("level 9 gld 30")
    expect(player.toast).to_contain_text("gld 30")
    expect(player.box("Level")).to_have_value("")
    for line in ("unlocked darius", "unlocked mel"):
        player.enter(line)
        expect(player.search).to_have_value("")
    client = daemon.client()
    wait_until(lambda: "Darius, Mel" in current(client, doc).board)

    for hex, line, then, expected in (
        ((3, 3), "guinsoo lw", (3, 3), "Jhin, Guinsoo's Rageblade, Last Whisper"),
        ((3, 3), "@3,6", (3, 6), "Jhin, Guinsoo's Rageblade, Last Whisper"),
        ((1, 1), "shen 2 @3,0", (3, 0), "Shen, 2 stars"),
    ):
        player.hex(*hex).focus()
        player.page.keyboard.type(f"{line}\n")
        holds(player.hex(*then), expected)
        expect(player.search).not_to_be_focused()


def test_an_import_lists_what_it_left_out(play):
    player, notes = play(), ".import-notes"
    player.paste("level 15\nThis comp is great for climbing. Put Guinsoo on Yunara and play Shen for the frontline.")
    expect(player.page.locator(notes)).to_contain_text("level 15")
    expect(player.page.locator(".piece .name")).to_have_text(["Yunara", "Shen"])
    player.paste(f"02fff33e{'000' * 8}TFTSet16")
    expect(player.page.locator(notes)).to_contain_text("4095")
    player.paste("Jhin\nShen")
    expect(player.page.locator(notes)).to_have_count(0)


@pytest.mark.parametrize(
    "board", ["Jhin\nopponent\nbench Vi", Board(units=["Jhin"], opponents=[Board(units=[], bench=["Vi"])])]
)
def test_opponents_are_seen_named_and_edited(play, board):
    player = play(board)
    player.button("+ Opponent").click()
    player.page.reload()
    player.button("Opponent 2").click()
    player.box("Name").press_sequentially("Big Bob")
    player.enter("shen 2")
    expect(player.page.locator(".trait", has_text="Ionia")).to_contain_text("1")
    expect(player.page.locator(".rivals")).to_contain_text("Big Bob")
    player.button("Opponent 1").click()
    holds(player.place("bench 0"), "Vi")
    player.button("Remove this opponent").click()
    expect(player.pieces).to_have_text(["Jhin"])
    player.button("Big Bob").click()
    expect(player.pieces).to_have_text(["★★Shen"])


def test_a_bookmark_from_an_earlier_run_says_what_to_do(visit, ui):
    page = visit(f"{ui.origin}/#doc=board").page
    expect(page.get_by_role("alert")).to_contain_text("Open the link that hexcoach ui printed")
    expect(page.locator("main")).to_have_count(0)
