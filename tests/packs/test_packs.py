import json
from importlib.resources import files

import msgspec
import pytest
from msgspec.structs import replace

from hexcoach.engine.errors import Refusal
from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.reading.reader import read_board
from hexcoach.index.packs.cdragon import COMMUNITY_DRAGON, Export, Planner
from hexcoach.index.packs.downloaded import choose_pack
from hexcoach.index.packs.importer import import_pack
from hexcoach.index.packs.overrides import apply_override, parse_override, parse_pack
from hexcoach.index.packs.shipped import encode_pack, load_pack, shipped_sets
from hexcoach.index.packs.validation import validate_update
from support.boards import GAMES, shown
from support.cdragon import export_of

KNOWN = [load_pack(number) for number in shipped_sets()]


def imported(export, number, planner=None, **others):
    exports = {lang: msgspec.convert(each, Export) for lang, each in {"en": export, **others}.items()}
    return import_pack(exports, msgspec.convert(planner or {}, Planner), number, KNOWN, "2030-01-01")


def overridden(toml, number=16):
    return apply_override(load_pack(number), parse_override(toml.encode()))


def by_id(pack):
    return {each.id: each for each in (*pack.units, *pack.traits, *pack.items)}


@pytest.mark.parametrize("pack", KNOWN, ids=lambda pack: pack.set)
def test_shipped_packs_are_whole(pack):
    data = (files("hexcoach.index") / f"data/packs/set{pack.set}.pack.json").read_bytes()
    assert validate_update(parse_pack(data), None) == pack
    assert encode_pack(pack) == data
    assert not any(each.text for each in by_id(pack).values())
    assert all({"en", "zh"} <= set(unit.names) for unit in pack.units if not unit.summon)
    assert len([item for item in pack.items if item.recipe]) == len(
        {frozenset(i.recipe) for i in pack.items} - {frozenset()}
    )
    for tag in ("antiheal", "armor_shred", "resist_shred"):
        assert any(tag in item.tags and item.kind == "completed" for item in pack.items)


def test_crafted_items_carry_over_from_older_sets():
    for item in GAMES[16].pack.items:
        if item.kind in ("component", "completed", "radiant"):
            assert GAMES[18].by_id(item.id).tags == GAMES[19].by_id(item.id).tags == item.tags


@pytest.mark.parametrize("pack", KNOWN, ids=lambda pack: pack.set)
def test_an_import_keeps_all_that_upstream_lacks(pack):
    again = imported(export_of(pack), pack.set)
    assert by_id(again) == by_id(pack)
    assert (again.rules, again.test_server, again.as_of) == (pack.rules, False, "2030-01-01")


@pytest.mark.parametrize("number", [16, 17])
def test_the_real_files_give_the_shipped_pack(shared, number):
    export = json.loads((shared / f"data/sets/set{number}/cdragon_en_us.json").read_bytes())
    found = by_id(imported(export, number))
    assert {id: replace(each, text={}) for id, each in found.items()} == by_id(load_pack(number))
    texts = [each.text["en"] for each in found.values() if each.text]
    assert len(texts) > 0.9 * len(found)
    assert [text for text in texts if any(mark in text for mark in ("@", "</", "%i:", "&nbsp"))] == []


def test_an_import_follows_new_ids_and_values():
    export = json.loads(
        json.dumps(export_of(load_pack(19))).replace("DA_KDA19", "Live_KDA").replace("DA_Ahri19", "Live_Ahri")
    )
    next(each for each in export["setData"][0]["champions"] if each["apiName"] == "Live_Ahri")["cost"] = 3
    planned = {"character_id": "Live_Ahri", "team_planner_code": 7, "traits": [{"id": "Live_KDA", "amount": 2}]}
    game = GameSet(validate_update(imported(export, 19, {"TFTSet19": [planned]}), load_pack(19)))
    ahri = game.by_id("DA_Ahri19")
    assert (ahri.id, ahri.cost, ahri.planner_code, ahri.trait_amounts) == ("Live_Ahri", 3, 7, {"Live_KDA": 2})
    assert "狐狸" in ahri.nicknames
    assert game.traits["Live_KDA"].counts_stars


def test_a_new_set_inherits_only_what_outlives_a_set():
    source = load_pack(19)
    chinese = export_of(source, "zh", number=20)
    chinese["setData"][0]["champions"][0]["name"] = "新名字"
    chinese["setData"][0]["champions"][1]["name"] = "TFT_untranslated_key"
    english = export_of(source, number=20)
    for item in english["items"]:
        item.pop("incompatibleTraits", None)
    pack = validate_update(imported(english, 20, zh=chinese), None)
    new, first, second = by_id(pack), *source.units[:2]
    assert (new[first.id].names["zh"], new[second.id].names["zh"]) == ("新名字", second.names["zh"])
    assert new["DA_Morellonomicon"] == by_id(source)["DA_Morellonomicon"]
    assert not any(unit.locked or unit.planner_code or unit.slots != 1 for unit in pack.units)
    assert (new["DA_KDA19_Emblem"].kind, new["DA_KDA19_Emblem"].trait) == ("emblem", "DA_KDA19")
    akalis = [new[id].names["en"] for id in ("DA_AkaliKDA19", "DA_Akali_TrueDamage19")]
    assert akalis == ["Akali (K/DA)", "Akali (True Damage)"]
    assert "shop_odds" in pack.rules.unconfirmed
    assert not {"TFT_Krug", "Old_Blade", "Any_Augment_Radiant"} & set(new)


def test_an_override_changes_any_field():
    pack = overridden(
        """
        set = 19
        test_server = false
        [rules]
        pool = [29, 22, 18, 10, 9]
        shop_odds.7 = [19, 30, 40, 10, 1]
        [units.ahri]
        cost = 3
        traits = ["K/DA", "Newness"]
        [units.Zoe]
        remove = true
        [units.New_Vel]
        names.en = "Vel'Koz"
        cost = 2
        [traits.Newness]
        names.en = "Newness"
        tiers = [2, 4]
        [items."Ionic Spark"]
        unique = true
        """,
        19,
    )
    new, rules = by_id(pack), pack.rules
    assert (rules.shop_odds[7], rules.shop_odds[8], rules.pool[0]) == ((19, 30, 40, 10, 1), (15, 20, 32, 30, 3), 29)
    assert "shop_odds" not in rules.unconfirmed
    assert (new["DA_Ahri19"].cost, new["DA_Ahri19"].traits) == (3, ("DA_KDA19", "Newness"))
    assert (new["DA_IonicSpark"].unique, new["New_Vel"].cost, "DA_Zoe19" in new, pack.test_server) == (
        True,
        2,
        False,
        False,
    )


def test_nicknames_add_up_in_every_set_that_has_the_name():
    toml = '[nicknames]\nKindred = ["lamb", "羊羊"]\nZed = "ninja"\n"Infinity Edge" = "crit"\nVi = "pal"\nSion = "pal"'
    games = {16: GameSet(overridden(toml))}
    assert (
        shown(read_board("lamb crit, 羊羊, 永猎双子", games, "en").team) == "Kindred [Infinity Edge]; Kindred; Kindred"
    )
    assert "could be Sion or Vi" in read_board("lamb\npal", games, "en").findings[0].message


def test_an_override_as_windows_saves_it():
    toml = '[nicknames]\r\n"千珏" = "羊羊羊，我的最爱"\r\n'
    for encoding in ("utf-8", "utf-8-sig"):
        assert parse_override(toml.encode(encoding)) == parse_override(toml.encode())


@pytest.mark.parametrize(
    ("toml", "said"),
    [
        ("set = 16\n[rules.shop_odds]\n7 = [1, 2, 3, 4, 5]", "level 7 must be 5 percentages"),
        ("set = 16\n[rules]\nshop_ods = 1", "no field `shop_ods`"),
        ("set = 16\n[units.Kindrd]\ncost = 4", "Did you mean Kindred"),
        ("set = 16\n[units.Vi]\ncost = 'dear'", r"Vi: Expected `int`.*cost"),
        ("set = 16\n[units.Vi]\ntraits = ['Mecha']", "unknown trait Mecha"),
        ("set = 16\n[traits.Zaun]\nremove = true", "unknown trait TFT16_Zaun"),
        ("set = 16\n[traits.Zaun]\ntiers = [5, 3]", "must rise"),
        ("set = 16\n[unit.Vi]\ncost = 4", "unknown field `unit`"),
        ("format = 2", "format"),
        ("set = 16\ncost =", "line 2|end of document"),
    ],
)
def test_a_bad_override_says_why(toml, said):
    with pytest.raises(Refusal, match=said):
        overridden(toml)


def test_which_pack_wins():
    shipped = load_pack(19)
    mine, stale = replace(shipped, source="me", as_of=""), replace(shipped, source=COMMUNITY_DRAGON, as_of="2020-01-01")
    assert (choose_pack(shipped, mine), choose_pack(shipped, stale)) == (mine, shipped)
    with pytest.raises(Refusal, match="only 2 playable units"):
        choose_pack(shipped, replace(mine, units=mine.units[:2]))
