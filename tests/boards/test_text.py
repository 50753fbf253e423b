import unicodedata
from pathlib import Path

import pytest

from hexcoach.engine.errors import Refusal
from hexcoach.engine.game.board import MAX_BOARD_TEXT, Span
from hexcoach.engine.game.pack import Unit
from hexcoach.engine.messages.findings import reading as reading_messages
from hexcoach.engine.messages.voice import Rule
from hexcoach.engine.reading.names import find_unit, fold, spellings
from support.boards import GAMES, clean, codes, names, read, shown, traits

BOARD = """\
set 16
stage 4-2  level 8  gold 42  hp 55
Kindred 2 Guinsoo's Rageblade, Kraken's Fury
swain ★★ bramble dclaw
德莱文 3星 无尽 轻语
"""
UNITS = (
    "Kindred*2 [Guinsoo's Rageblade, Kraken's Fury]; Swain*2 [Bramble Vest, Dragon's Claw]; "
    "Draven*3 [Infinity Edge, Last Whisper]"
)
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        BOARD.upper(),
        BOARD.translate(WIDE),
        "\ufeff" + BOARD.replace("\n", "\r\n"),
        BOARD.replace("\n", "\r"),
        BOARD.replace("\n", "  \n\n"),
        BOARD.replace(" ", "\t"),
        BOARD.replace(" ", "\xa0").replace("'", "’").replace("-", "–"),
        BOARD.replace("'", ""),
        BOARD.replace("\n", " "),
        BOARD.replace("\n", "; "),
        BOARD.replace("\n", "  # Garen 3\n"),
        BOARD.replace("swain", "\x1b[1;31mswain\x1b[0m"),
        f"```tft\n{BOARD}```",
        "Set: 16\nStage: 4-2, Level: 8, Gold: 42, HP: 55\n- Kindred (2*): guinsoo / kraken\n"
        "* **Swain** 2-star with Bramble Vest and Dragon's Claw\n3. Draven ⭐️⭐️⭐️ [IE + LW]",
        "S16 4-2 lv8 42g 55hp 2★ Kindred rageblade kraken 2★ Swain bramble dclaw 3★ Draven ie lw",
        "第16赛季，4-2，8级，42金币，55血，两星千珏羊刀海妖，二星乌鸦带反甲龙牙，三星德莱文无尽轻语。",
        "第16赛季 4-2 八级四十二块 血量五十五 两星千珏羊刀海妖 二星乌鸦反甲龙牙 三星德莱文无尽轻语",
        "세트 16 스테이지 4-2 레벨 8 골드 42 체력 55\n"
        "킨드레드 2성 구인수 크라켄\n스웨인 2성 덤불 조끼, 용발\n드레이븐 3성 인피 라위",
        "set 16 4-2 level 8 gold 42 hp 55/100\n"
        "Kindred 2\n  guinsoo\n  kraken\nSwain *2 items: bramble, dclaw\nDraven,3,ie,lw",
    ],
)
def test_one_board_however_it_is_typed(text):
    team = clean(text, set=None)
    assert (team.game.number, team.stage, team.level, team.gold, team.hp) == (16, (4, 2), 8, 42, 55)
    assert shown(team) == UNITS


def test_korean_as_macos_saves_it():
    assert shown(clean(unicodedata.normalize("NFD", "스웨인 2 무한의 대검"))) == "Swain*2 [Infinity Edge]"


@pytest.mark.parametrize("hex", ["@3,0", "@ 3 0", "@3-0", "(3, 0)", "r3c0", "3,0", "row 3 col 0", "D1", "back col 0"])
def test_hexes(hex):
    assert shown(clean(f"Kindred 2 {hex} ie")) == "Kindred*2 [Infinity Edge] @3,0"


def test_rows_as_headings():
    assert shown(clean("front: Swain, Garen @1,2\nback:\nKindred\n\nVi")) == (
        "Swain @0,None; Garen @1,2; Kindred @3,None; Vi"
    )


@pytest.mark.parametrize(
    ("text", "streak"),
    [
        ("streak -2", -2),
        ("streak +3", 3),
        ("streak L4", -4),
        ("streak 3 losses", -3),
        ("streak 2L", -2),
        ("3连败", -3),
        ("连胜 5", 5),
    ],
)
def test_streaks(text, streak):
    assert clean(f"{text}\nVi").streak == streak


def test_what_is_not_written_is_unknown():
    team = clean("Vi")
    assert (team.level, team.gold, team.hp, team.stage, team.pieces[0].star) == (None,) * 5


def test_lists():
    team = clean(
        "Kindred\nbench Vi x2, Sion 2 ie\nshop: Lulu Ashe\nitems 2x bow, rod x2, belt\n"
        "unlocked Bard\nbonus Noxus +1, Void\nZaun +2\ntarget Noxus Draven  # for now\nxp 10"
    )
    assert shown(team, team.bench) == "Vi; Vi; Sion*2 [Infinity Edge]"
    assert names(team, team.shop) == ["Lulu", "Ashe"]
    assert names(team, team.loose_items) == ["Recurve Bow"] * 2 + ["Needlessly Large Rod"] * 2 + ["Giant's Belt"]
    assert (team.unlocked, team.target, team.xp) == ({"TFT16_Bard"}, "Noxus Draven", 10)
    assert traits(team) == {"Noxus": 1, "Void": 1, "Zaun": 2, "Eternal": 1, "Quickstriker": 1}


@pytest.mark.parametrize(
    "text",
    ["bench:\nVi\nSion\n\nKindred", "bench\n  Vi\n  Sion\nKindred", "bench Vi Sion\nshop: none\nitems -\nKindred"],
)
def test_where_a_heading_ends(text):
    team = clean(text)
    assert (shown(team), shown(team, team.bench)) == ("Kindred", "Vi; Sion")


def test_opponents():
    team = clean(
        "opponent Vi fan#EUW: Garen 2, Lux\nKindred\nopponent Bo\nlevel 7\nSion\nbench Vi\n\nSwain\n"
        "对手 阿狸\nvs\nZoe\nme\nAshe"
    )
    assert (shown(team), team.level, team.bench) == ("Kindred; Swain; Ashe", None, ())
    assert [(each.name, each.level, shown(each)) for each in team.opponents] == [
        ("Vi fan#EUW", None, "Garen*2; Lux"),
        ("Bo", 7, "Sion"),
        ("", None, "Ahri"),
        ("", None, "Zoe"),
    ]


def test_items_with_no_holder_are_loose_and_say_so():
    reading = read("Kindred\nbow, rod")
    assert [each.code for each in reading.findings] == ["items-taken-as-loose"]
    assert (len(reading.team.loose_items), reading.team.pieces[0].items) == (2, ())


def test_short_forms_of_emblems_and_radiants():
    assert shown(clean("Vi void spat, 光明羊刀, rad ie")) == (
        "Vi [Void Emblem, Radiant Guinsoo's Rageblade, Radiant Infinity Edge]"
    )


def test_a_trait_and_an_item_with_one_name():
    team = clean("Ahri Ionic Spark\nbonus Ionic Spark +1", set=19)
    assert (shown(team), traits(team)["Ionic Spark"]) == ("Ahri [Ionic Spark]", 1)


@pytest.mark.parametrize(
    ("text", "code", "typed", "first_choice"),
    [
        ("Vi\n  Kindrd 2", "unknown-unit", "Kindrd", "Kindred"),
        ("Vi Swian", "unknown-unit", "Swian", "Swain"),
        ("Vi\nKindre", "unknown-unit", "Kindre", "Kindred"),
        ("Vi 2 Infinity Egde, lw", "unknown-item", "Infinity Egde", "Infinity Edge"),
        ("Vi 2 bramble vets", "unknown-item", "bramble vets", "Bramble Vest"),
        ("德莱文 3星 鬼索的狂暴之刀 轻语", "unknown-item", "鬼索的狂暴之刀", "Guinsoo's Rageblade"),
        ("Vi\n德来文 3星", "unknown-unit", "德来文", "Draven"),
        ("德莱文 无进", "unknown-item", "无进", "Infinity Edge"),
        ("Vi Demacia", "unknown-item", "Demacia", "Demacia Emblem"),
        ("Vi claw", "ambiguous-name", "claw", "Dragon's Claw"),
        ("Vi\nbonus Noxos +1", "unknown-trait", "Noxos", "Noxus"),
    ],
)
def test_a_doubtful_name_is_never_guessed(text, code, typed, first_choice):
    [finding] = read(text).findings
    line = text.split("\n")[finding.span.line]
    assert (finding.code, line[finding.span.start : finding.span.end]) == (code, typed)
    assert f"Line {finding.span.line + 1}, column {finding.span.start + 1}" in finding.message
    assert first_choice in finding.message
    assert [(edit.op, edit.unit, edit.text) for edit in finding.fixes[0].edits] == [("rename", typed, first_choice)]


def test_each_chinese_typo_on_a_line_gets_its_own_choices():
    unit, item = read("Vi\n德来文 海腰之怒").findings
    assert "Draven" in unit.message
    assert "Kraken's Fury" in item.message


def test_an_emblem_needs_its_trait():
    [finding] = read("Xayah emblem", set=18).findings
    assert len(finding.fixes) == sum(item.kind == "emblem" for item in GAMES[18].pack.items)
    assert "Coven Emblem" in finding.message


def test_the_two_akalis():
    assert codes("Ahri\nAkali", set=19) == codes("Ahri\n阿卡丽", set=19) == ["ambiguous-name"]
    assert codes("KDA Akali\nbench Akali (True Damage)", set=19) == ["exclusive-units"]


def test_three_equal_copies_are_pointed_out():
    assert codes("Jhin 2\nbench Jhin 2, Jhin 2") == ["unmerged-copies"]
    assert codes("Jhin 2\nbench Jhin, Jhin") == []


def test_a_unit_of_another_set_keeps_its_items_to_itself():
    reading = read("Vi Zed ie")
    assert shown(reading.team) == "Vi"
    assert "It is in Set 17" in reading.findings[0].message


def test_an_object_on_the_bench_is_named_and_the_rest_is_read():
    reading = read("Vi\nbench Sion, Training Dummy, Ashe")
    assert shown(reading.team, reading.team.bench) == "Sion; Ashe"
    assert ['"Training Dummy"' in each.message for each in reading.findings] == [True]


@pytest.mark.parametrize(
    "fault", ["level 80", "gold -5", "stage 4-9", "hp", "Ashe 7", "Ashe @4,0", "Ashe A8", "xp 2.5", "17", "Ashe x40"]
)
def test_a_bad_value_is_reported_and_stays_unknown(fault):
    reading = read(f"Vi\n{fault}")
    team = reading.team
    assert [(each.code, each.span.line) for each in reading.findings] == [("unread", 1)]
    assert (team.level, team.gold, team.stage, team.hp, team.xp) == (None,) * 5
    assert shown(team) in ("Vi", "Vi; Ashe")


def test_of_two_values_the_first_stands():
    reading = read("level 7\nlevel 8\nVi")
    assert (reading.team.level, [each.code for each in reading.findings]) == (7, ["unread"])


def test_spans_count_the_original_characters():
    reading = read("# 😀\r\n😀 德莱文３星　ＩＥ")
    assert [(each.kind, each.span) for each in reading.mentions] == [("unit", Span(1, 2, 5)), ("item", Span(1, 8, 10))]
    assert reading.team.pieces[0].span == Span(1, 2, 5)


def test_the_set_comes_from_the_board_then_the_request_then_the_units():
    assert clean("set 17\nKindred", set=16).game.number == 17
    assert clean("Kindred", set=16).game.number == 16
    assert clean("Kindred Swain", set=None).game.number == 16
    reading = read("Ahri Leona", set=None)
    assert (reading.team.game.number, [each.code for each in reading.findings]) == (19, ["set-assumed"])


def test_a_typo_does_not_change_the_set():
    assert read("Kindrd\nSwain", set=None).team.game.number == 16


def test_findings_in_chinese():
    assert read("Vi\nKindrd", lang="zh").findings[0].message == (
        "第 2 行第 1 列：S16 没有名为“Kindrd”的弈子，已略过。你是不是想写千珏？"
    )


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("# nothing\nset 16", "empty_board", "no units"),
        ("\n\n Kindrd", "empty_board", "Line 3, column 2"),
        ("set 13\nVi", "unknown_set", "16, 17, 18, 19"),
        ("02335018TFTSet16", "bad_board", "30 hex digits"),
        ("Vi\n" * 41, "board_too_big", "Line 41"),
        ("opponent Vi\n" * 8, "board_too_big", "7 opponents"),
        ("x " * 6000, "board_too_big", "3000 words"),
        (" " * (MAX_BOARD_TEXT + 1), "board_too_big", "characters"),
    ],
    ids=range(8),
)
def test_refusals(text, code, said):
    with pytest.raises(Refusal, match=said) as refusal:
        read(text)
    assert refusal.value.code == code


@pytest.mark.parametrize("number", GAMES)
def test_every_name_and_nickname_reads_as_its_owner(number):
    game = GAMES[number]
    holder = game.shop_units[0].id
    for entity in (*game.pack.units, *game.pack.items):
        twins = [game.units[id] for id in getattr(entity, "excludes", ())]
        own = [name for name in entity.nicknames if all(name not in twin.nicknames for twin in twins)]
        for name in (entity.id, *entity.names.values(), *own):
            reading = read(f"{holder}\n{'' if isinstance(entity, Unit) else 'items'} {name}", number)
            assert [each.id for each in reading.mentions] == [holder, entity.id], name


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parents[2].glob("examples/boards/*")), ids=lambda path: path.name
)
def test_the_examples(path):
    team = clean(path.read_text("utf-8"), set=None)
    assert len(team.pieces) == team.level


def test_each_finding_is_shown_by_its_example():
    rules = [each for each in vars(reading_messages).values() if isinstance(each, Rule) and each.example]
    assert len(rules) > 10
    for rule in rules:
        assert codes(rule.example, set=None) == [rule.code]


def test_look_ups_by_name():
    assert fold("Ｋai’Sa é") == "kaisae"
    assert [each.id for each in spellings(GAMES[16])["羊刀"]] == ["TFT_Item_GuinsoosRageblade"]
    assert find_unit(GAMES, "kindred", None, "en")[1].id == "TFT17_Kindred"
    with pytest.raises(Refusal, match="Did you mean Kindred"):
        find_unit(GAMES, "kindrd", None, "en")
    with pytest.raises(Refusal, match="True Damage"):
        find_unit(GAMES, "akali", 19, "en")


def test_a_low_level_after_a_unit_could_be_its_stars_so_it_is_not_guessed():
    reading = read("Kindred lvl 2")
    assert (reading.team.level, reading.team.pieces[0].star) == (None, None)
    assert "for stars" in reading.findings[0].message
    assert clean("Kindred level 8").level == 8
