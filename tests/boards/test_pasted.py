"""Boards as they are copied from guides, spreadsheets and other tools."""

import pytest
from msgspec.structs import replace

from hexcoach.engine.errors import Refusal
from hexcoach.engine.game.board import Board, BoardUnit
from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.reading.editing import apply_edits
from hexcoach.engine.reading.names import find_unit
from hexcoach.engine.reading.reader import read_board
from support.boards import GAMES, clean, codes, names, read, shown

BUILDS = "Lux [Jeweled Gauntlet, Blue Buff]; Garen [Warmog's Armor]; Sona"


@pytest.mark.parametrize(
    "text",
    [
        "Comp: Lux, Garen, Sona\n\nLux: JG, Blue Buff\nGaren: Warmogs",
        "Lux: JG, Blue Buff\nGaren: Warmogs\nTeam: Lux, Garen, Sona",
        "- Lux\n- Garen\n- Sona\n\nItems:\n- Lux: JG, Blue Buff\n- Garen: Warmogs",
        "阵容：拉克丝、盖伦、娑娜\n拉克丝：法爆 蓝霸符\n盖伦：狂徒",
        "Lux\nJeweled Gauntlet\nBlue Buff\nGaren\nWarmog's Armor\nSona",
        "Lux\n\nJeweled Gauntlet\n\nBlue Buff\n\nGaren\n\nWarmog's Armor\n\nSona",
        "Lux\nItems: JG, Blue Buff\nGaren\nItems: Warmogs\nSona",
        "JG and Blue Buff on Lux\nWarmogs on Garen\nSona",
        "Lux (4-cost) JG, Blue Buff\n盖伦 4费 狂徒\nSona cost 1",
        'Champion,Stars,Items\nLux,,"JG, Blue Buff"\nGaren,,Warmogs\nSona,,',
        '```csv\n"Champion","Stars","Items"\n"Lux","","JG, Blue Buff"\n"Garen","","Warmogs"\n"Sona","",""\n```',
        "Unit | Items\nLux | JG, Blue Buff\n\nItems | Unit\nWarmogs | Garen\n- | Sona",
        "Item 1\tItem 2\tUnit\nJG\tBlue Buff\tLux\nWarmogs\t\tGaren\n\t\tSona",
    ],
)
def test_a_team_and_its_builds_however_a_guide_lays_them_out(text):
    assert shown(clean(text)) == BUILDS


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("Vi\nVi", "Vi; Vi"),
        ("Vi 2\nVi 2 ie", "Vi*2; Vi*2 [Infinity Edge]"),
        ("Vi 1, Lux\nVi 2 ie", "Vi*1; Lux; Vi*2 [Infinity Edge]"),
        ("Vi\nVi x1 ie", "Vi; Vi [Infinity Edge]"),
    ],
)
def test_a_second_copy_stays_a_second_copy(text, units):
    assert shown(clean(text)) == units


def test_a_written_board_keeps_its_second_copy():
    board = Board(set=16, units=[BoardUnit("TFT16_Vi"), BoardUnit("TFT16_Vi", items=["TFT_Item_InfinityEdge"])])
    assert shown(clean(apply_edits(board, [], GAMES, "en").text)) == "Vi; Vi [Infinity Edge]"


def test_an_item_line_that_the_unit_above_cannot_hold_is_loose():
    team = read("Lux JG, Blue Buff, Deathcap\nInfinity Edge\nGaren\n\nWarmogs").team
    assert names(team, team.loose_items) == ["Infinity Edge", "Warmog's Armor"]


@pytest.mark.parametrize(
    ("text", "ignored"),
    [
        (
            "| Unit | Cost | Build |\n|---|---|---|\n|Lux|4|JG, Blue Buff|\n|Garen|4|Warmogs|\n|Sona|1||",
            "Cost",
        ),
        ("Unit,Rank,Items\nLux,#1,JG,Blue Buff\nGaren,#N/A,Warmogs\nSona,#3,", "Rank"),
        ("费用;英雄;装备\n4;拉克丝;法爆、蓝霸符\n4;盖伦;狂徒\n1;娑娜;", "费用"),
        ("Champion  Items         Notes\nLux  JG, Blue Buff  or else Vi\nGaren  Warmogs\nSona", "Notes"),
    ],
)
def test_a_column_is_read_by_its_heading_or_named(text, ignored):
    reading = read(text)
    assert shown(reading.team) == BUILDS
    assert [(each.code, f'"{ignored}"' in each.message) for each in reading.findings] == [("ignored", True)]


def test_stars_hexes_and_the_bench_from_columns():
    team = clean("Unit | Level | Position\nLux | 2 | 3,0\nGaren | ★★★ | front\nSona | 1 | bench\nlevel 8")
    assert (shown(team), shown(team, team.bench), team.level) == ("Lux*2 @3,0; Garen*3 @0,None", "Sona*1", 8)


GRID = [["", "Garen 2", *[""] * 5], [""] * 7, ["", "", "", "Vi", "", "", ""], ["Lux JG", *[""] * 5, "Sona"]]
RULE = "|---" * 7 + "|"


def barred(*cells):
    return f"| {' | '.join(cells)} |"


@pytest.mark.parametrize(
    "lines",
    [
        [barred(*GRID[0]), RULE, *(barred(*row) for row in GRID[1:])],
        [
            barred("", *"1234567"),
            "|-" * 8 + "|",
            *(barred(label, *row) for label, row in zip("ABCD", GRID, strict=True)),
        ],
        ["\t".join(row) for row in GRID],
        [",".join(row) for row in GRID],
    ],
)
def test_a_grid_gives_hexes(lines):
    assert shown(clean("\n".join(lines))) == "Garen*2 @0,1; Vi @2,3; Lux [Jeweled Gauntlet] @3,0; Sona @3,6"


def test_a_list_in_a_wide_spreadsheet_is_no_grid():
    assert shown(clean("Lux,,,,,,\nVi,,,,,,\nSona,,,,,,\nGaren,,,,,,")) == "Lux; Vi; Sona; Garen"


@pytest.mark.parametrize(
    "text",
    [
        "This comp is great for climbing. Play Lux with Jeweled Gauntlet and Blue Buff, and don't miss a top 4."
        " Against enemy assassins, Warmog's goes on Garen. Keep Sona near Lux.",
        "这套阵容适合上分，法爆和蓝霸符给拉克丝，盖伦带狂徒抗伤害，注意破甲，前期可以用娑娜打工。",
    ],
)
def test_a_paragraph_gives_only_its_names(text):
    assert (shown(read(text).team), codes(text)) == (BUILDS, ["prose"])
    assert len(apply_edits(text, [], GAMES, "en", 16).board.units) == 3


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("level 9 gld 30", '"gld 30" is left out: it may be meant for "gold"'),
        ("level 9\nfor", '"for" is not a unit'),
        ("level 9\nLate game:", '"Late game" is left out'),
        ("level 9\nTier 1", '"Tier" is not a unit'),
        ("level 9\nQwxz 2 ie", '"Qwxz" is not a unit'),
        ("level 9\n02fff" + "0" * 27 + "TFTSet16", "planner number 4095"),
        ("stage 4-2 level 15", '"level 15" is left out'),
    ],
)
def test_a_stray_word_is_named_and_stays_off_the_board(text, said):
    board = apply_edits(text, [], GAMES, "en", 16).board
    assert (board.units, board.items) == ([], [])
    assert [said in each.message for each in read(text).findings] == [True]


def test_one_character_of_a_longer_word_is_no_item():
    assert shown(read("盖伦 狂徒 用来叠甲\n蔚 甲").team) == "Garen [Warmog's Armor]; Vi [Chain Vest]"


@pytest.mark.parametrize("text", ["蔚 2星 泰坦\n泰坦 2星", "蔚 泰坦 2星\n2星泰坦", "蔚 2 泰坦 泰坦 2"])
def test_a_nickname_with_stars_of_its_own_is_a_unit(text):
    assert shown(clean(text)) == "Vi*2 [Titan's Resolve]; Nautilus*2"


def test_traditional_chinese():
    team = clean("賽季 16 等級 8 金幣 30\n蓋倫 兩星 無盡之刃 後排\n備戰席 賽恩", set=None)
    assert (shown(team), shown(team, team.bench)) == ("Garen*2 [Infinity Edge] @3,None", "Sion")
    assert (team.level, team.gold, find_unit(GAMES, "德萊文", 16, "zh")[1].id) == (8, 30, "TFT16_Draven")


def test_korean_short_forms():
    assert shown(clean("럭스 2성 무대 피바 거학\n가렌 태불망 워모그")) == (
        "Lux*2 [Infinity Edge, Bloodthirster, Giant Slayer]; Garen [Sunfire Cape, Warmog's Armor]"
    )


def test_a_snapshot_reads_level_as_stars_and_values_beside_its_board_and_names_the_rest():
    reading = read(
        '{"gold": 30, "mood": "ok", "board": {"level": 7, "units": [{"name": "Vi", "level": 2, "cost": 2}]}}'
    )
    assert (shown(reading.team), reading.team.gold, reading.team.level) == ("Vi*2", 30, 7)
    assert [each.message.partition(": ")[2] for each in reading.findings] == ['Not read: "mood", "cost".']


def test_two_units_with_one_name_are_offered_apart():
    pack, vi = GAMES[16].pack, GAMES[16].units["TFT16_Vi"]
    games = {16: GameSet(replace(pack, units=(*pack.units, replace(vi, id="DA_Vi16", planner_code=None))))}
    [finding] = read_board("Lux\nVi", games, "en", 16).findings
    assert "Vi (TFT16_Vi) or Vi (DA_Vi16)" in finding.message
    fixed = [apply_edits("Lux\nVi", fix.edits, games, "en", 16).board.units[1].id for fix in finding.fixes]
    assert fixed == ["TFT16_Vi", "DA_Vi16"]
    with pytest.raises(Refusal, match=r"Vi \(TFT16_Vi\) or Vi \(DA_Vi16\)"):
        find_unit(games, "vi", 16, "en")
