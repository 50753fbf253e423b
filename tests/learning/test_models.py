import copy
import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.knowledge.digest import decode_digest, encode_digest
from hexcoach.engine.knowledge.from_matches.net_inputs import NetRows
from hexcoach.index.carryover.sample import sample_of
from hexcoach.index.fitting.boards import NONE, resolve, vocabulary_of
from hexcoach.index.fitting.nets import board_rows
from hexcoach.index.fitting.packless import complete_pack
from hexcoach.index.fitting.starter import load_starter
from hexcoach.index.packs.shipped import load_pack
from hexcoach.index.priors import pack_meta
from support.learning import GAME, LINES, PACK, fitted, meta_of, players, team, units_only
from support.matches import make_matches, table_of

STARTER = meta_of(load_starter(16))
pieces = st.tuples(
    st.sampled_from(sorted(GAME.units)),
    st.sampled_from([None, 1, 2, 3, 4]),
    st.lists(st.sampled_from(sorted(GAME.items)), max_size=3),
).map(lambda spec: (*spec[:2], *spec[2]))


def test_the_missing_unit_and_item_come_first(meta):
    for ids, items, _ in LINES:
        assert meta.appraise(team(*ids[1:8], level=8)).units[0][0] == ids[0]
        appraisal = meta.appraise(team((ids[0], 2, *items[:2]), (ids[1], 2, *items), *ids[2:8]))
        assert appraisal.items[0][0][0] == items[2]
        assert not appraisal.items[1]


@pytest.mark.parametrize("number", [16, 19])
def test_fitting_and_answering_describe_a_board_alike(number):
    game, rng = GameSet(load_pack(number)), random.Random(0)
    matches = make_matches(game.pack, 25)
    emblems = [item.id for item in game.pack.items if item.trait]
    for player in players(matches):
        player["level"] = rng.choice([5, player["level"], player["level"]])
        player["units"][-1]["itemNames"] = [rng.choice(emblems)]
        player["units"].append({"character_id": rng.choice(game.pack.units).id, "itemNames": [], "tier": 4})
    table = table_of(matches)
    boards = resolve(table, game, vocabulary_of(table, game))
    boards = boards[(boards.match * 8 + boards.place).argsort()]
    teams = [each for lobby in sample_of(game, table, 25).lobbies for each in lobby]
    layout = NetRows(boards.vocabulary)
    for each, rows in zip(teams, board_rows(boards), strict=True):
        assert sorted(layout.of_team(each)) == sorted(rows[rows != NONE])


@settings(max_examples=150)
@given(st.lists(pieces, max_size=14), st.sampled_from([None, 1, 4, 8, 11]), st.booleans())
def test_any_team_gets_a_sound_appraisal(meta, specs, level, thin):
    each = team(*specs, level=level)
    appraisal = (meta if thin else STARTER).appraise(each)
    assert sorted(dict(appraisal.units)) == sorted({unit.id for unit in GAME.shop_units} - {id for id, *_ in specs})
    for ranking in (appraisal.units, *appraisal.items):
        fits = [fit for _, fit in ranking]
        assert fits == sorted(fits, reverse=True) and all(0 <= fit <= 1.0001 for fit in fits)
    assert len(appraisal.items) == len(specs)
    assert appraisal.comps and all(0 <= fit <= 1.0001 for _, fit in appraisal.comps)
    assert math.isfinite(appraisal.strength.score)


@settings(max_examples=100)
@given(st.lists(pieces, min_size=1, max_size=9, unique_by=lambda spec: spec[0]))
def test_stars_and_items_never_weaken_a_board(specs):
    def score(*specs):
        return STARTER.strength.score(team(*specs, level=9))

    (id, _, *items), *rest = specs
    assert score((id, 1, *items), *rest) < score((id, 2, *items), *rest) < score((id, 3, *items), *rest)
    assert score((id, 2), *rest) <= score((id, 2, *items), *rest)


def test_percentiles_compare_with_boards_seen_the_same_way():
    comp = STARTER.comps[0]
    level = len(comp.units)
    bare = STARTER.appraise(team(*comp.units, level=level)).strength
    assert bare.level == level and 15 < bare.percentile < 90
    assert STARTER.appraise(team(*[(id, 1) for id in comp.units], level=level)).strength.percentile < 10
    assert STARTER.appraise(team(*[(id, 3) for id in comp.units], level=level)).strength.percentile == 99
    assert STARTER.appraise(team(*comp.levels[4], level=4)).strength.percentile is None


def test_an_early_board_heads_for_a_comp_of_its_trait():
    early = team("TFT16_RekSai", "TFT16_ChoGath", "TFT16_KogMaw", level=4)
    assert STARTER.appraise(early).comps[0][0].names["en"].startswith("Void")


@pytest.mark.parametrize("boards", [1, 8, 24])
@pytest.mark.parametrize("has_pack", [True, False])
def test_a_handful_of_boards_is_enough_to_fit(boards, has_pack):
    matches = make_matches(PACK, max(1, boards // 8), lines=LINES)
    del matches[0]["info"]["participants"][boards:]
    pack = complete_pack(table_of(matches), PACK if has_pack else None)
    game, first = GameSet(pack), [unit["character_id"] for unit in players(matches)[0]["units"]]
    appraisal = meta_of(decode_digest(encode_digest(fitted(matches, pack))), game).appraise(team(*first[1:], game=game))
    assert len(set(appraisal.comps[0][0].units) & set(first)) > 4
    assert first[0] in dict(appraisal.units)


@pytest.mark.usefixtures("no_nets")
def test_a_few_matches_do_not_hide_the_comps_that_they_never_met():
    meta = meta_of(fitted(make_matches(PACK, 3, lines=LINES[:1])))
    other = min(pack_meta(GAME).comps, key=lambda comp: len(set(comp.units) & set(LINES[0][0])))
    first, _ = meta.appraise(team(*other.units)).comps[0]
    assert first.units == other.units and first.tally is None


def test_matches_of_units_alone_teach_units_and_leave_items_to_the_fallback(matches):
    meta, ids = meta_of(fitted(units_only(matches))), LINES[0][0]
    one, two = (meta.appraise(team(*[(id, star) for id in ids[1:8]], level=8)) for star in (1, 2))
    assert two.units[0][0] == ids[0]
    assert one.strength.score < two.strength.score
    assert [*two.items] == [*pack_meta(GAME).appraise(team(*[(id, 2) for id in ids[1:8]], level=8)).items]
    assert meta.builds(ids[0]) and all(comp.carries[0].items and comp.effect is None for comp in meta.comps)


def test_matches_without_a_pack_give_comps_units_items_and_strength(matches):
    matches = copy.deepcopy(matches)
    for unit in (unit for player in players(matches) for unit in player["units"]):
        unit["character_id"] = unit["character_id"].replace("TFT16_", "DA_") + "99"
        unit["itemNames"] = [item.replace("TFT_Item_", "XX_New") for item in unit["itemNames"]]
    pack = complete_pack(table_of(matches), None)
    game = GameSet(pack)
    assert all(unit.cost == GAME.units[f"TFT16_{unit.id[3:-2]}"].cost for unit in pack.units)
    ids = [id.replace("TFT16_", "DA_") + "99" for id in LINES[0][0]]
    items = [id.replace("TFT_Item_", "XX_New") for id in LINES[0][1]]
    appraisal = meta_of(fitted(matches, pack), game).appraise(
        team((ids[0], 2, *items[:2]), *ids[2:8], game=game, level=8)
    )
    assert (appraisal.units[0][0], appraisal.items[0][0][0]) == (ids[1], items[2])
    assert appraisal.strength.percentile
    assert game.names["en"][ids[0]] in appraisal.comps[0][0].names["en"]


def test_ids_that_a_pack_lacks_are_added_with_names_made_from_them(matches):
    assert complete_pack(table_of(matches), PACK) is PACK
    matches = copy.deepcopy(matches[:1])
    players(matches)[0]["units"] += [
        {"character_id": "TFT16_NewFace", "itemNames": ["TFT16_Item_OddEmblem"], "rarity": 4, "tier": 1},
        {"character_id": "tft16_pet", "itemNames": [], "rarity": 9, "tier": 1},
    ]
    pack = complete_pack(table_of(matches), PACK)
    assert [(u.names["en"], u.summon) for u in pack.units[-2:]] == [("New Face", True), ("Pet", True)]
    assert (pack.units[-2].cost, pack.items[-1].names["en"], pack.items[-1].kind) == (4, "Odd Emblem", "emblem")


def test_a_digest_still_serves_once_its_pack_has_gained_and_lost_units_and_items():
    first = STARTER.comps[0]
    lost, lost_item = first.units[0], first.tanks[0].items[0]
    new = structs.replace(GAME.units[lost], id="TFT16_New")
    units = (new, *(unit for unit in PACK.units if unit.id != lost))
    game = GameSet(structs.replace(PACK, units=units, items=tuple(item for item in PACK.items if item.id != lost_item)))
    meta = meta_of(STARTER.digest, game)
    appraisal = meta.appraise(team(new.id, *first.units[1:], game=game))
    assert appraisal.items[0]
    assert lost not in dict(appraisal.units) and all(lost_item not in dict(ranking) for ranking in appraisal.items)
    assert all(lost not in comp.units for comp in (*meta.comps, *(comp for comp, _ in appraisal.comps)))
    assert new.id in dict(meta.appraise(team(*first.units[1:], game=game)).units[:10])
