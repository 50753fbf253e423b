"""Exports in upstream's real shapes, as packs."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from hexcoach.engine.game.gameset import GameSet
from hexcoach.index.packs.cdragon import Export, icon_paths
from hexcoach.index.packs.downloaded import choose_pack
from hexcoach.index.packs.importer import import_pack, traits_without_tiers
from hexcoach.index.packs.markup import plain_text
from hexcoach.index.packs.overrides import parse_pack
from hexcoach.index.packs.shipped import encode_pack, load_pack, shipped_sets
from hexcoach.index.packs.validation import validate_update
from support.exports import champion, community_dragon

SHIPPED = [load_pack(number) for number in shipped_sets()]


def decoded(export):
    return msgspec.json.decode(json.dumps(export), type=Export)


def imported(export, number=20, before=None):
    known = [before, *SHIPPED] if before else SHIPPED
    pack = import_pack({"en": decoded(export)}, {}, number, known, "2030-01-01")
    return GameSet(validate_update(pack, before))


NEW = imported(community_dragon())


def test_twins_are_one_item_under_the_sets_own_id_and_the_better_spelling():
    assert {item.id: (item.names["en"], item.kind) for item in NEW.pack.items} == {
        "DA_Component_GiantsBelt": ("Giant's Belt", "component"),
        "DA_Component_Spatula": ("Spatula", "component"),
        "DA_TacticiansCrown": ("Tactician's Crown", "completed"),
        "DA_WarmogsArmor": ("Warmog's Armor", "completed"),
        "DA_EmblemGuild": ("Guild Emblem", "emblem"),
        "DA_EmblemWatchAugment": ("Watch Emblem", "emblem"),
        "DA_Artifact_TinWhistle": ("Tin Whistle", "artifact"),
        "DA_TownBell": ("Town Bell", "special"),
    }
    assert NEW.by_id("TFT_Item_Tin").id == "DA_Artifact_TinWhistle"
    assert NEW.by_id("DA_GiftOfSpatula") is None
    crown = NEW.items["DA_TacticiansCrown"]
    assert (crown.recipe, crown.extra_slots) == (("DA_Component_Spatula",) * 2, 1)
    assert (len(NEW.units), NEW.items["DA_EmblemWatchAugment"].trait) == (32, "DA_Watch20")


def test_blank_thresholds_keep_the_known_ones_or_are_reported():
    export = community_dragon()
    for effect in export["setData"][1]["traits"][0]["effects"]:
        effect["minUnits"] = None
    assert imported(export, before=NEW.pack).traits["DA_Guild20"].tiers == (3, 5, 7)
    data = decoded(export).standard_sets()[20]
    assert traits_without_tiers(data, imported(export).pack) == ["DA_Guild20"]


def test_live_ids_keep_what_was_known_under_the_test_servers():
    def with_twin(export, id):
        export["setData"][1]["champions"].append(champion(id, "Abbot", 5, ["Harbor"]))
        return export

    before = imported(with_twin(community_dragon(), "DA_AbbotHarbor20")).pack
    before = replace(before, units=tuple(replace(unit, unlock_level=unit.cost) for unit in before.units))
    live = imported(with_twin(community_dragon(unit_id="DA_{number}_{name}"), "DA_20_Abbot_Harbor"), before=before)
    assert [(live.by_id(unit.id).names, live.by_id(unit.id).unlock_level) for unit in before.units] == [
        (unit.names, unit.cost) for unit in before.units
    ]
    assert (live.by_id("DA_AbbotHarbor20").id, len(live.units)) == ("DA_20_Abbot_Harbor", 33)


def test_text_and_icons():
    assert NEW.units["DA_Abbot20"].text == {"en": "Day's Work\nDeal 100/150/225.5 (AP) to ? foes."}
    assert NEW.traits["DA_Harbor20"].text["en"] == "Members gain armor.\n(2) 20% Armor\n(4) 40% Armor"
    assert NEW.items["DA_WarmogsArmor"].text["en"] == "Gain 500 health."
    paths = icon_paths(decoded(community_dragon()), NEW.pack)
    assert paths["DA_Abbot20"] == "game/assets/characters/da_abbot20/hud/da_abbot20_square.tft_set20.png"
    assert (paths["DA_Guild20"], "DA_TownBell" in paths) == ("game/assets/ux/traiticons/da_guild20.png", False)


@pytest.mark.parametrize(
    ("markup", "values", "text"),
    [
        ("<row>(@N@) one</row><br><row>(@N@) two</row>", [{"N": 2}, {"N": 4}], "(2) one\n(4) two"),
        ("Gain @a@.", [{"{e40c292c}": 7}], "Gain 7."),
        ("Heal.<br>So far: @TFTUnitProperty.:Healed@<br>{{Keyword}}", [{}], "Heal."),
        ("<ShowIf.Buff>Buffed.</ShowIf.Buff><ShowIfNot.Buff>Plain.</ShowIfNot.Buff>\x1b", [{}], "Plain."),
    ],
)
def test_markup(markup, values, text):
    assert plain_text(markup, values, "en") == text


def test_an_older_download_and_a_release_each_add_what_only_they_know():
    shipped = load_pack(19)
    units = tuple(replace(unit, unlock={}, text={"en": "Sings."}) for unit in shipped.units)
    for as_of in ("2020-01-01", "2030-01-01"):
        download = json.loads(encode_pack(replace(shipped, units=units, source="CommunityDragon", as_of=as_of)))
        del download["provisional"]  # as release 0.1.0 wrote it
        kayle = GameSet(choose_pack(shipped, parse_pack(json.dumps(download).encode()))).units["DA_Kayle19"]
        assert (kayle.text, "Pentakill" in kayle.unlock["en"]) == ({"en": "Sings."}, True)


@pytest.mark.parametrize(("name", "number", "like"), [("set18", 18, 18), ("new-set", 20, 19)])
def test_exports_rebuilt_around_real_item_records(shared, name, number, like):
    game = imported(json.loads((shared / f"cases/exports/{name}-reconstructed.json").read_bytes()), number)
    assert set(game.items) <= {item.id for item in load_pack(like).items}
    assert {item.id: item.recipe for item in game.pack.items if item.recipe} == {
        item.id: item.recipe for item in load_pack(like).items if item.recipe
    }
