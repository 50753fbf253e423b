import random
from functools import cache

import numpy as np
import pytest

from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.game.team import Piece, Team, count_traits
from hexcoach.engine.knowledge.from_pack.item_gains import is_crafted
from hexcoach.engine.knowledge.strength import PERCENTS, StrengthModel
from hexcoach.engine.planner.roles import Roles
from hexcoach.index.carryover.sample import sample_of
from hexcoach.index.fitting.boards import resolve, vocabulary_of
from hexcoach.index.fitting.starter import load_starter
from hexcoach.index.fitting.strength import fit_strength
from hexcoach.index.packs.shipped import load_pack
from hexcoach.index.priors import pack_meta
from support.learning import GAME, PACK, meta_of, players
from support.matches import make_matches, table_of

TABLES = [(16, "matches"), (17, "matches"), (16, "pack"), (17, "pack"), (18, "pack"), (19, "pack")]
every_table = pytest.mark.parametrize(("number", "source"), TABLES)


@cache
def loaded(number, source):
    game = GameSet(load_pack(number))
    return game, meta_of(load_starter(number), game) if source == "matches" else pack_meta(game)


def board(game, pieces):
    return Team(game=game, pieces=tuple(pieces), traits=count_traits(game, pieces))


def factors(model, unit, *items):
    """What Set 16 items multiply a unit's offence and defence by."""
    id = f"TFT16_{unit}"
    return np.divide(model.power(id, 2, tuple(GAME.items[f"TFT_Item_{item}"] for item in items)), model.power(id, 2))


def fit(matches, game=GAME):
    table = table_of(matches)
    return fit_strength(resolve(table, game, vocabulary_of(table, game)), pack_meta(game), {})


@every_table
def test_no_star_item_or_trait_count_lowers_anything(number, source):
    game, meta = loaded(number, source)
    model, rng = meta.strength, random.Random(0)
    for unit in game.units:
        by_star = np.array([model.power(unit, star) for star in (1, 2, 3, 4)])
        assert (by_star > 0).all() and (by_star[1:] > 1.2 * by_star[:-1]).all()
        assert 1.25 < (by_star[1] / by_star[0]).min() <= (by_star[1] / by_star[0]).max() < 2.5
        held = tuple(rng.choices([item for item in game.items.values() if not item.fills_holder], k=3))
        assert (np.diff([model.power(unit, 2, held[:count]) for count in range(4)], axis=0) >= 0).all()
    for trait in game.traits.values():
        bonus = model.trait_bonus[trait.id]
        assert len(bonus) == 64 and bonus == sorted(bonus) and bonus[0] == 0
        assert all(bonus[count] > bonus[count - 1] for count in trait.tiers[:1])


@every_table
def test_two_components_give_less_than_their_best_item(number, source):
    game, meta = loaded(number, source)
    crafted = [item for item in game.items.values() if is_crafted(item) and item.recipe]
    for unit in game.shop_units:
        best = max(crafted, key=lambda item: np.prod(meta.strength.power(unit.id, 2, (item,))))
        parts = tuple(game.items[id] for id in best.recipe)
        assert np.prod(meta.strength.power(unit.id, 2, parts)) < np.prod(meta.strength.power(unit.id, 2, (best,)))


@every_table
def test_a_board_needs_a_front_line_and_a_back_line(number, source):
    game, meta = loaded(number, source)
    stances = Roles(game, meta).stances
    tanks, ranged = (
        [Piece(unit, 2) for unit in game.shop_units if unit.cost in (2, 3) and stances[unit.id] == stance][:6]
        for stance in ("tank", "ranged")
    )
    mixed, *lopsided = (
        meta.strength.score(Team(game=game, pieces=tuple(pieces), traits={}))
        for pieces in (tanks[:3] + ranged[:3], tanks, ranged)
    )
    assert mixed > max(lopsided) + 0.15


@every_table
def test_the_same_kind_of_board_scores_alike_on_every_table(number, source):
    game, meta = loaded(number, source)
    rng = random.Random(0)
    for costs, star, below_typical in (((1, 1, 1, 2), 1, 4.2), ((2, 2, 3, 3, 4, 4, 4, 4), 2, 0.95)):
        boards = [
            [Piece(rng.choice([unit for unit in game.shop_units if unit.cost == cost]), star) for cost in costs]
            for _ in range(100)
        ]
        mean = np.mean([meta.strength.score(board(game, pieces)) for pieces in boards])
        assert meta.strength.typical - mean == pytest.approx(below_typical, abs=0.25)


@pytest.mark.parametrize("source", ["matches", "pack"])
def test_items_help_the_units_that_can_use_them(source):
    model = loaded(16, source)[1].strength
    assert factors(model, "Lux", "Deathblade")[0] < 1.05 < 1.2 < factors(model, "Lux", "JeweledGauntlet")[0]
    assert factors(model, "Jinx", "WarmogsArmor").max() < 1.05 < 1.2 < factors(model, "Braum", "WarmogsArmor")[1]
    assert factors(model, "Braum", "InfinityEdge").max() < 1.1
    assert factors(model, "Jinx", "ForceOfNature").tolist() == [1, 1]
    assert factors(model, "Jinx", "Deathblade", "Deathblade")[0] < factors(model, "Jinx", "Deathblade")[0] ** 2
    gloves = factors(model, "Jinx", "ThiefsGloves")
    assert 1.1 < gloves[0] < factors(model, "Jinx", "InfinityEdge", "GuinsoosRageblade")[0]
    assert factors(model, "Jinx", "ThiefsGloves", "Deathblade", "InfinityEdge").tolist() == gloves.tolist()


def test_a_fit_finds_a_strong_unit_but_does_not_flatter_one_that_a_few_winners_hold():
    matches, rng = make_matches(PACK, 600), random.Random(0)
    fielded = {unit["character_id"] for player in players(matches[:3]) for unit in player["units"]}
    strong, trophy = [unit.id for unit in GAME.shop_units if unit.cost == 4 and unit.id not in fielded][:2]
    for index, match in enumerate(matches):
        for player in match["info"]["participants"]:
            player["units"] = [unit for unit in player["units"] if unit["character_id"] not in (strong, trophy)]
            if rng.random() < (0.6 if player["placement"] <= 4 else 0.1):
                player["units"][-1]["character_id"] = strong
            if player["placement"] == 1 and index < 10:
                player["units"][-2]["character_id"] = trophy
    before, after = pack_meta(GAME).strength.weights, fit(matches)
    moved = dict(zip(after.units, (after.bodies - before.bodies)[:, 1, 0], strict=True))
    assert moved[strong] > 0.05 and moved[trophy] < moved[strong] / 2


@pytest.mark.parametrize("number", [16, 19])
def test_fitting_and_answering_score_a_board_alike(number):
    game, rng = GameSet(load_pack(number)), random.Random(0)
    matches = make_matches(game.pack, 40)
    for player in players(matches):
        player["units"][-1]["itemNames"] = rng.choices(list(game.items), k=2) * 2
        del player["units"][-1]["itemNames"][3:]
        player["units"].append({"character_id": rng.choice(game.pack.units).id, "itemNames": [], "tier": 4})
    weights = fit(matches, game)
    model = StrengthModel(game, weights)
    teams = [each for lobby in sample_of(game, table_of(matches), 40).lobbies for each in lobby if each.level == 8]
    assert np.mean([model.score(each) for each in teams]) == pytest.approx(model.typical, abs=0.002)
    ratings = np.percentile([model.rate(each).score for each in teams], PERCENTS)
    assert ratings == pytest.approx(weights.yardstick.percentiles["items"][8], rel=0.003)
