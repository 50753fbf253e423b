import pytest
from msgspec.structs import replace

from hexcoach.engine.errors import Refusal
from hexcoach.engine.game.board import Board, BoardUnit, Edit
from hexcoach.engine.lookups.catalog import catalog
from hexcoach.engine.reading.editing import apply_edits
from support.boards import GAMES, clean, read, shown


def edited(board, *edits, set=16, lang="en", to=None):
    return apply_edits(board, edits, GAMES, lang, set, to)


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("# mine\nvi ★★  # tank\n\nitems bow\n", Edit("add", "Sion"), "# mine\nvi ★★  # tank\nSion\n\nitems bow\n"),
        ("Vi\r\nbench Sion, Sion 2 dclaw\r\n", Edit("add", "Sion"), "Vi\r\nSion 2 dclaw\r\nbench Sion\r\n"),
        ("Vi\nshop Sion  # cheap\nAshe", Edit("add", "Sion", row=0, col=1), "Vi\n# cheap\nAshe\nSion @0,1\n"),
        ("Vi\nopponent Bo\nAshe\n", Edit("add", "Sion"), "Vi\nSion\nopponent Bo\nAshe\n"),
        ("Vi 2\nVi @0,0\nbench Ashe\n", Edit("remove", "Vi"), "Vi 2\nbench Ashe, Vi\n"),
        ("Vi 2\nVi\n", Edit("remove", "Vi", copy=0), "Vi\nbench Vi 2\n"),
        ("Vi, Sion, Ashe", Edit("remove", "Sion"), "Vi, Ashe\nbench Sion\n"),
        ("德莱文 3 无尽  # 主C\n", Edit("move", "Draven", row=3, col=0), "德莱文 3 无尽 @3,0  # 主C\n"),
        ("Vi @0,0\nSion @0,1\n", Edit("move", "Vi", row=0, col=1), "Vi @0,1\nSion @0,0\n"),
        ("Vi 2\nitems ie, rod\n", Edit("equip", "Vi", "Infinity Edge"), "Vi 2 ie\nitems rod\n"),
        ("Vi 2\nitems sword, glove\n", Edit("equip", "Vi", "ie"), "Vi 2 Infinity Edge\n"),
        ("Vi 2 sword\nitems glove, sword\n", Edit("equip", "Vi", "ie"), "Vi 2 Infinity Edge\nitems sword\n"),
        ("Vi 2 (bt gs lw)\nVi 1\n", Edit("give", "Vi", "ie", copy=1), "Vi 2 (bt gs lw)\nVi 1 Infinity Edge\n"),
        ("Vi 2 (bt)\n", Edit("give", "Vi", "ie"), "Vi 2 bt, Infinity Edge\n"),
        ("Kindrd ★★  ie # x\n", Edit("rename", "Kindrd", text="Kindred"), "Kindred ★★  ie # x\n"),
        ("Vi\ntarget Old one # x\n", Edit("target", text="Zaun Vi"), "Vi\ntarget Zaun Vi # x\n"),
    ],
)
def test_an_edit_changes_only_its_part_of_a_text(before, edit, after):
    assert edited(before, edit).text == after


def test_steps_spend_gold_and_keep_what_is_unknown():
    board = "level 3 xp 2 gold 9  # poor\nVi 1 Frostmourne\nKindrd 2\nbench Vi 1\nshop Vi, Sion\n"
    after = edited(board, Edit("buy", "vi"), Edit("xp")).text
    assert after == "level 4 xp 0 gold 3  # poor\nVi 2 Frostmourne\nKindrd 2\nshop Sion\n"


def test_moves_go_through_the_copies():
    moves = [Edit("move", "Vi", row=0, col=col) for col in (3, 4)]
    assert shown(clean(edited("Vi 2, Vi 1", *moves).board)) == "Vi*2 @0,3; Vi*1 @0,4"


def test_a_board_can_start_from_nothing():
    assert edited(Board(units=[]), set=None).board == Board(set=19, units=[])
    assert edited(Board(units=[]), Edit("add", "vi")).board == Board(set=16, units=[BoardUnit("TFT16_Vi")])
    assert edited("", Edit("add", "vi")).text == "Vi\n"


def test_an_edit_never_changes_the_inferred_set():
    assert edited("Kindred\nSwain\n", Edit("remove", "Kindred"), set=None).text == "Swain\nbench Kindred\n"
    assert edited("Kindred\nSwain\n", to=Board(units=["Swain"]), set=None).text == "set 16\nSwain\n"


def test_a_text_becomes_another_board_and_keeps_its_comments():
    text = "level 7  gold 3  # poor\nvi ★★ dclaw\nSion\n\nopponent Bo: Ashe  # first\n"
    board = edited(text).board
    wanted = replace(board, gold=9, hp=40, units=board.units[:1], opponents=[Board(name="Al", units=["Lux 2"])])
    assert (
        edited(text, to=wanted).text == "level 7  gold 9  hp 40  # poor\nvi ★★ dclaw\n\n# first\nopponent Al:\nLux 2\n"
    )


def test_conversions():
    result = edited(Board(level=8, streak=-2, units=["vi 2 ie @0,1", "Kindrd"], bench=["Sion"]), lang="zh")
    assert result.text == "赛季 16\n等级 8  连败 2\n蔚 2星 无尽之刃 @0,1\nKindrd\n备战席 赛恩\n"
    assert result.board.units == [BoardUnit("TFT16_Vi", 2, ["TFT_Item_InfinityEdge"], 0, 1), BoardUnit("Kindrd")]
    assert edited(result.planner_code, set=None).text == "set 16\nVi\n"


@pytest.mark.parametrize("board", ["Vi\nKindrd 2 Infinity Egde", Board(units=["Vi", "Kindrd 2 Infinity Egde"])])
def test_the_fixes_of_findings_apply(board):
    edits = [edit for finding in read(board).findings for edit in finding.fixes[0].edits]
    assert shown(clean(edited(board, *edits).board)) == "Vi; Kindred*2 [Infinity Edge]"


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (Edit("equip", "Xayah", "emblem"), "could be Blackthorn Emblem, Blossom Emblem"),
        (Edit("give", "Ahri", "ie"), "no room"),
        (Edit("equip", "Xayah", "ie"), "Infinity Edge is not loose"),
        (Edit("buy", "Xayah"), "not in the shop"),
        (Edit("remove", "Vi"), "not on the board"),
        (Edit("add", "Xayha"), "Did you mean Xayah"),
        (Edit("move", "Xayah", row=1), "a row and a column"),
    ],
)
def test_an_edit_that_cannot_be_made(edit, said):
    with pytest.raises(Refusal, match=said):
        edited("Xayah\nAhri tg", edit, set=18)


def test_catalog():
    listed = catalog(GAMES, 17, "zh")
    entries = {each.id: each for each in (*listed.units, *listed.traits, *listed.items)}
    assert (listed.sets, catalog(GAMES, None, "en").set) == ([19, 18, 17, 16], 19)
    assert (entries["TFT17_Urgot"].name, entries["TFT17_Urgot"].forms) == ("厄加特", {"transformed": "变形"})
    assert {"Infinity Edge", "ie"} <= set(entries["TFT_Item_InfinityEdge"].aliases)
    assert entries["TFT17_Item_DarkStarEmblemItem"].traits == ["TFT17_DarkStar"]
    assert "备战席" in listed.keywords
