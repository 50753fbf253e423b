import copy

import pytest

from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.knowledge.comp_names import NameBook, comp_names
from hexcoach.index.fitting.starter import load_starter
from hexcoach.index.packs.shipped import load_pack
from support.learning import GAME, LINES, PACK, comp_of, fitted, meta_of, players, team
from support.matches import make_matches

pytestmark = pytest.mark.usefixtures("no_nets")


def units(names):
    return [GAME.units[f"TFT16_{name}"] for name in names.split()]


def test_each_line_becomes_one_comp_with_its_carry_and_record(matches, meta):
    assert len(meta.comps) == len(LINES)
    for line in LINES:
        comp, (ids, carry_items, _) = comp_of(meta, line), line
        places = [p["placement"] for p in players(matches) if [u["character_id"] for u in p["units"][:2]] == ids[:2]]
        assert set(comp.units) <= set(ids)
        builds = {build.unit: set(build.items) for build in comp.carries + comp.tanks}
        assert len(builds[ids[0]]) == 3
        assert (builds[ids[0]] == set(carry_items)) != any(GAME.items[id].extra_slots for id in carry_items)
        assert comp.tally.games == pytest.approx(len(places), abs=3)
        assert comp.tally.avg_place == pytest.approx(sum(places) / len(places), abs=0.1)


def test_unfinished_attempts_count_toward_their_comp():
    matches = make_matches(PACK, 30, lines=LINES[:2])
    for player in players(matches):
        if player["placement"] > 6:
            del player["units"][5:]
    comps = meta_of(fitted(matches)).comps
    assert len(comps) == 2
    assert all(len(comp.units) >= 7 for comp in comps)
    assert sum(comp.tally.games for comp in comps) >= 238


def test_a_board_topped_off_with_legendaries_counts_toward_the_comp_that_it_grew_from():
    base = [unit.id for unit in units("Kaisa RiftHerald ChoGath KogMaw RekSai Malzahar BelVeth Swain")]
    capped = base[:5] + [unit.id for unit in units("BaronNashor Volibear Shyvana Fiddlesticks")]
    matches = make_matches(PACK, 30)
    for player in players(matches):
        ids, carry = (capped, "TFT16_BaronNashor") if player["placement"] < 3 else (base, base[0])
        player["level"] = 10 if ids is capped else 8
        player["units"] = [{"character_id": id, "tier": 2, "itemNames": LINES[1][1] * (id == carry)} for id in ids]
    meta = meta_of(fitted(matches))
    assert [(comp.names["en"], comp.tally.avg_place) for comp in meta.comps] == [("Void Kai'Sa", 4.5)]
    assert set(meta.appraise(team(*capped[:7])).comps[0][0].units) == set(capped)


def test_a_comp_that_always_loses_is_still_a_comp():
    matches = make_matches(PACK, 30, lines=LINES[:1])
    for player, loser in zip(players(matches), players(make_matches(PACK, 30, lines=LINES[1:2])), strict=True):
        if player["placement"] > 6:
            player["units"] = loser["units"]
    assert comp_of(meta_of(fitted(matches)), LINES[1]).tally.avg_place == 7.5


def test_summons_in_either_letter_case_take_no_part(matches, meta):
    matches = copy.deepcopy(matches)
    for number, player in enumerate(players(matches)):
        id = ("TFT16_Atakhan", "tft16_atakhan")[number % 2]
        player["units"].append({"character_id": id, "itemNames": [], "rarity": 9, "tier": 1})
    summoned = meta_of(fitted(matches))
    assert [(comp.units, comp.tally) for comp in summoned.comps] == [(comp.units, comp.tally) for comp in meta.comps]
    assert "TFT16_Atakhan" not in dict(summoned.appraise(team(*LINES[0][0][:7])).units)


def test_the_dearest_unit_with_three_tank_items_is_not_the_carry():
    ids = [unit.id for unit in units("Ornn Vayne Garen Poppy JarvanIV Sona XinZhao Lux Taric Swain")]
    tank = ["TFT_Item_BrambleVest", "TFT_Item_DragonsClaw", "TFT_Item_WarmogsArmor"]
    damage = ["TFT_Item_InfinityEdge", "TFT_Item_LastWhisper", "TFT_Item_Deathblade"]
    (comp,) = fitted(make_matches(PACK, 20, lines=[(ids, tank, damage)])).comps
    assert comp.names == {"en": "Demacia Vayne", "zh": "德玛西亚 薇恩"}
    assert (comp.carries[0].unit, comp.tanks[0].unit) == (ids[1], ids[0])


def test_names():
    assert comp_names(GAME, units("Kindred Ornn Zilean Shyvana Taric"), 9)["en"] == "Fast 9 Kindred"
    assert comp_names(GAME, units("Vayne Vi"), 7) == {"en": "Vayne Reroll", "zh": "赌薇恩"}
    book, names = NameBook(GAME), comp_names(GAME, units("Lux Garen Poppy"), 8)
    boards = ("Lux Garen Poppy", "Lux Garen Sona", "Lux Garen")
    assert [book.claim(names, [unit.id for unit in units(board)])["en"] for board in boards] == [
        "Demacia Lux",
        "Demacia Lux + Sona",
        "Demacia Lux without Poppy",
    ]


def test_a_reroll_line_is_a_comp_of_its_own_though_it_fields_the_same_units():
    ids = [unit.id for unit in units("Lux Vayne Garen Poppy JarvanIV Sona XinZhao Swain")]
    matches = make_matches(PACK, 30)
    for number, player in enumerate(players(matches)):
        carry, hit = ids[number % 2], number % 4 == 1
        player["level"] = 8
        player["units"] = [
            {"character_id": id, "tier": 2 + (hit and id == carry), "itemNames": LINES[1][1] * (id == carry)}
            for id in ids
        ]
    found = {
        comp.names["en"]: (comp.level, max(comp.stars), comp.tally.games) for comp in meta_of(fitted(matches)).comps
    }
    assert found == {"Demacia Lux": (8, 2, 120), "Demacia Vayne": (7, 3, 120)}  # the rerolls that missed count too


def test_four_units_point_to_their_comp_and_the_lines_are_distinct(meta):
    for line in LINES:
        found = [comp for comp, _ in meta.appraise(team(*line[0][:4])).comps]
        assert found[0].names == comp_of(meta, line).names
        assert len({comp.names["en"] for comp in found}) == len(found)


@pytest.mark.parametrize("number", [16, 17])
def test_the_starters_comps_are_whole_named_once_and_within_reach_early(number):
    game = GameSet(load_pack(number))
    meta = meta_of(load_starter(number), game)
    for lang in ("en", "zh"):
        assert len({comp.names[lang] for comp in meta.comps}) == len(meta.comps) > 15
        last = meta.comps[-1]
        aiming = team(*meta.comps[0].units, game=game, target=f" {last.names[lang].upper()}")
        assert last.names in [comp.names for comp, _ in meta.appraise(aiming).comps]
    boards = {}
    for comp in meta.digest.variants.comps:
        assert len(comp.units) >= 6
        assert (comp.style == "reroll") == (3 in comp.stars) == (comp.carries[0].star == 3)
        assert boards.setdefault(comp.names["en"], comp.units) == comp.units
        assert any(game.names["en"][build.unit] in comp.names["en"] for build in comp.carries)
        assert not any(game.units[id].summon for id in comp.units)
        assert all(game.units[id].cost <= 3 for id in comp.levels[4])
