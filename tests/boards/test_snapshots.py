"""JSON in its several shapes, and planner codes."""

import json
from collections.abc import Mapping

import pytest

from hexcoach.engine.errors import Refusal
from hexcoach.engine.game.board import Board, BoardUnit, Span
from hexcoach.engine.reading.planner_codes import planner_code
from hexcoach.engine.reading.reader import read_board
from support.boards import GAMES, clean, codes, read, shown, traits


def seat(place, *units, **fields):
    listed = [{"character_id": id, "tier": 2, "name": "", "rarity": 1, "itemNames": items} for id, *items in units]
    return {"placement": place, "level": 8, "units": listed, **fields}


@pytest.mark.parametrize(
    "text",
    [
        '{"stage": "4-2", "gold": 42, "units": ['
        '{"id": "TFT16_Vi", "star": 2, "items": ["ie", "lw"], "row": 3, "col": 0}]}',
        '\ufeff{"Stage": "４–２", "GOLD": "42", "hp": null, "level": "", "Units": [\r\n'
        '{"Name": " vi ", "Stars": "★★", "Items": "IE, LW", "position": [3, 0]}, null]}',
        '// mine\n{"stage": 4.2, "gold": 42.0, /* more */ "name": "a//b,]", "units": ["Vi 2 ie lw @3,0",],}',
        '```json\n{"board": {"stage": "4-2", "gold": 42, "champions": ["蔚 2星 无尽 轻语 D1"]}}\n```',
    ],
)
def test_one_snapshot_however_it_is_typed(text):
    team = clean(text)
    assert (team.stage, team.gold, team.hp, team.level) == ((4, 2), 42, None, None)
    assert shown(team) == "Vi*2 [Infinity Edge, Last Whisper] @3,0"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"units": [{"id": "Vi", "star": 7}]}', r"units\[0\]\.star"),
        ('{"units": ["Vi"], "gold": "lots"}', r"\$\.gold"),
        ('{"units": ["Vi"], "level": true}', r"\$\.level"),
        ('{"level": 8}', "`units`"),
        ('{"units": ["Vi"], "level": 7, "level": 8}', "`level` is given twice"),
        ('{"units": ["Vi"], "level": 7, "lvl": 8}', "`lvl` is given twice"),
        ('{"units": [\n{"id" "Vi"}]}', "Line 2, column 7"),
        ('{"units": ["\\ud800"]}', "not valid JSON"),
        ('{"units":' + "[" * 50_000, "not valid JSON"),
    ],
    ids=range(9),
)
def test_a_malformed_snapshot_names_the_fault(text, said):
    with pytest.raises(Refusal, match=said):
        read(text)


def test_a_misspelt_key_or_name_is_found_in_the_text():
    key, name = read('{"glod": 3,\n "units": ["Vi", {"id": "Kindrd"}]}').findings
    assert (key.code, key.span) == ("unread", Span(0, 2, 6))
    assert (name.code, name.span) == ("unknown-unit", Span(1, 25, 31))


def test_a_bare_string_is_a_line_with_no_place():
    reading = read(Board(units=["Vi 2 ie", "", "Kindrd 2", BoardUnit("sion")]))
    assert shown(reading.team) == "Vi*2 [Infinity Edge]; Sion"
    assert [(each.code, each.span) for each in reading.findings] == [("unknown-unit", None)]


def test_what_riot_lists_beside_champions_and_items_is_not_unknown():
    units = [
        BoardUnit("tft16_atakhan", 1),
        BoardUnit("TFT16_Vi", 2, ["TFT_Item_ThiefsGloves", "TFT_Item_EmptyBag", "TFT_Item_Deathblade"]),
        BoardUnit("TFT16_Illaoi", 2, ["TFT16_Item_Bilgewater_CaptainsBrew", "TFT_Item_EmptyBag"]),
    ]
    team = clean(Board(units=units), set=None)
    assert shown(team) == "Atakhan*1; Vi*2 [Thief's Gloves]; Illaoi*2 [Captain's Brew]"
    assert team.pieces[0].unit.summon


def test_an_empty_board_at_a_known_level_is_read():
    assert (clean(Board(level=3, units=[])).pieces, clean("level 3").level) == ((), 3)
    with pytest.raises(Refusal, match="Kindrd"):
        read(Board(level=3, units=["Kindrd"]))


def test_an_old_item_id_works_in_a_new_set():
    team = clean(Board(units=[BoardUnit("DA_Ahri19", items=["TFT_Item_GuardianAngel"])]), set=None)
    assert team.pieces[0].items[0].id == "DA_EdgeOfNight"


@pytest.mark.parametrize(
    "board", [Board(set=19, units=["Ahri"]), Board(units=[BoardUnit("DA_Ahri19")]), "set 19\nAhri"]
)
def test_a_known_set_loads_no_other(board):
    asked = set()

    class Watched(Mapping):
        def __getitem__(self, number):
            asked.add(number)
            return GAMES[number]

        def __iter__(self):
            return iter(GAMES)

        def __len__(self):
            return len(GAMES)

    read_board(board, Watched(), "en")
    assert asked == {19}


def test_a_participant_keeps_the_traits_that_riot_counted():
    player = seat(3, ["TFT16_Vi"], last_round=20, gold_left=7, traits=[{"name": "TFT16_Zaun", "num_units": 2}])
    team = clean(json.dumps(player), set=None)
    assert (team.stage, team.gold, traits(team)["Zaun"]) == ((4, 2), 7, 2)


def test_a_match_is_its_winner_against_the_rest():
    seats = [seat(2, ["TFT16_Vi"]), seat(1, ["TFT16_Sion", "TFT_Item_RedBuff"]), seat(3)]
    reading = read(json.dumps({"info": {"tft_set_number": 16, "participants": seats}}), set=None)
    assert [each.code for each in reading.findings] == ["seat-assumed"]
    assert [shown(each) for each in (reading.team, *reading.team.opponents)] == ["Sion*2 [Sunfire Cape]", "Vi*2"]


@pytest.mark.parametrize("number", GAMES)
def test_every_unit_goes_through_a_planner_code(number):
    ids = [unit.id for unit in GAMES[number].shop_units]
    for start in range(0, len(ids), 10):
        team = read(planner_code(GAMES[number], ids[start : start + 10]), set=None).team
        assert [piece.unit.id for piece in team.pieces] == ids[start : start + 10]


def test_a_code_never_loses_a_unit_silently():
    ids = [unit.id for unit in GAMES[16].shop_units]
    assert planner_code(GAMES[16], ids[:11]) is None
    assert planner_code(GAMES[16], ["TFT16_Vi", "TFT16_Vi", "TFT16_Atakhan"]) == "0234b" + "0" * 27 + "TFTSet16"
    assert codes("0234bfff" + "0" * 24 + "TFTSet16") == ["unread"]


def test_real_planner_codes(shared):
    for each in json.loads((shared / "data/boards/planner-codes.json").read_bytes()):
        team = read(each["code"], set=None).team
        assert [piece.unit.id for piece in team.pieces] == each["champions"]
        assert planner_code(team.game, each["champions"]) == each["code"]


def test_real_matches_hold_no_unknown_names(shared):
    paths = sorted((shared / "data/matches/samples").glob("set1[678]-ranked*"))
    assert len(paths) == 4
    for path in paths:
        assert not [code for code in codes(path.read_text("utf-8"), set=None) if "unknown" in code]
