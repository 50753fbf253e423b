import json
import random
from math import sqrt

import pytest

from hexcoach.engine.errors import Refusal
from hexcoach.engine.game.odds import Hunt, hunt
from hexcoach.engine.game.pack import Rules
from hexcoach.engine.lookups.odds import roll_odds
from support.advice import library

GAME = library().games[16]
UNITS = {name: GAME.units[id] for id, name in GAME.names["en"].items() if id in GAME.units}
TRIALS = 6000


def roll_down(rng, level, gold, wanted, copies, held):
    """Plays it out with real cards, and shares no arithmetic with the engine. Gives the gold spent, or None."""
    piles = {cost: [] for cost in range(1, 6)}
    for unit in GAME.shop_units:
        if not unit.locked or unit is wanted:
            cost = min(unit.cost, 5)
            piles[cost] += [unit] * (GAME.rules.pool[cost - 1] - held.get(unit.id, 0))
    spent = 0
    while spent + 2 <= gold:
        spent += 2
        costs = rng.choices(range(1, 6), GAME.rules.shop_odds[level], k=5)
        shop = [(cost, piles[cost].pop(rng.randrange(len(piles[cost])))) for cost in costs]
        for cost, unit in shop:
            if unit is wanted and copies and spent + unit.cost <= gold:
                spent, copies = spent + unit.cost, copies - 1
            else:
                piles[cost].append(unit)
        if not copies:
            return spent
    return None


@pytest.mark.parametrize(
    ("name", "level", "gold", "copies", "held"),
    [
        ("Swain", 8, 50, 3, {}),
        ("Swain", 8, 40, 2, {"Swain": 5, "Lux": 9, "Garen": 6}),
        ("Aphelios", 6, 70, 4, {"Aphelios": 8, "Ashe": 12}),
        ("Baron Nashor", 10, 30, 1, {}),
    ],
)
def test_the_chance_agrees_with_a_simulation(name, level, gold, copies, held):
    rng, held = random.Random(1), {UNITS[name].id: count for name, count in held.items()}
    hits = sum(roll_down(rng, level, gold, UNITS[name], copies, held) is not None for _ in range(TRIALS))
    exact = hunt(GAME, UNITS[name], copies, held).chance(GAME.rules, level, gold)
    assert 0.05 < exact < 0.95
    assert hits / TRIALS == pytest.approx(exact, abs=3.5 * sqrt(exact * (1 - exact) / TRIALS))


def test_the_expected_gold_agrees_with_a_simulation():
    rng = random.Random(2)
    spent = [roll_down(rng, 8, 10_000, UNITS["Swain"], 2, {}) for _ in range(TRIALS)]
    assert sum(spent) / TRIALS == pytest.approx(
        hunt(GAME, UNITS["Swain"], 2, {}).expected_gold(GAME.rules, 8), rel=0.03
    )


def test_one_shop_by_hand():
    only_one_costs = Rules(shop_odds={1: (100, 0, 0, 0, 0)})
    assert Hunt(1, 1, left=1, pool=20).chance(only_one_costs, 1, 3) == pytest.approx(5 / 20)
    assert Hunt(1, 2, left=2, pool=20).chance(only_one_costs, 1, 4) == pytest.approx(5 / 20 * 4 / 19)
    assert Hunt(1, 2, left=2, pool=20).chance(only_one_costs, 1, 3) == 0  # the copies must be paid for too


def test_an_unlocked_unit_thins_the_odds():
    locked = next(unit for unit in GAME.shop_units if unit.locked and unit.cost == 4)
    without, with_it = (hunt(GAME, UNITS["Swain"], 1, {}, unlocked) for unlocked in ((), (locked.id,)))
    assert with_it.pool == without.pool + 10


def test_what_cannot_be_found_says_why():
    gone = roll_odds(library().games, "Swain", 16, "en", 8, 50, 3, 1, 7)
    assert (gone.chance, gone.expected_gold, gone.caveat) == (0, None, "The pool has only 2 left.")
    assert roll_odds(library().games, "5", 16, "en", 4).caveat == "A level 4 shop has no 5-costs."


@pytest.mark.parametrize(
    ("unit", "counts", "said"),
    [
        ("Swian", {}, "Swain"),
        ("Tibbers", {}, "summon"),
        ("6", {}, "no 6-cost"),
        ("Swain", {"owned": 6, "taken": 5}, "only 10 copies"),
        ("Swain", {"others_taken": 900}, "900 cannot be held"),
    ],
)
def test_refusals(unit, counts, said):
    with pytest.raises(Refusal, match=said):
        roll_odds(library().games, unit, 16, "en", 8, **counts)


def test_the_command(daemon):
    words = ["odds", "斯维因", "--level", 8, "--copies", 3, "--set", 16]
    assert daemon.cli(*words).stdout.startswith("37% to find 3 × Swain with 50 gold at level 8")
    odds = json.loads(daemon.cli(*words, "--json").stdout)
    assert [curve["level"] for curve in odds["curves"]] == [8, 9]
    assert [50, odds["chance"]] in odds["curves"][0]["points"]
    assert "level" in daemon.cli("odds", "Swain", "--level", 12, check=False).stderr


def test_a_board_takes_what_is_held_out_of_the_pool_and_puts_what_is_unlocked_in():
    def chance(board=None, **counts):
        return roll_odds(library().games, "Swain", 16, "en", 8, 40, board=board, **counts).chance

    assert chance("Jhin\nopponent\nTaric 3\nLux 2") == chance(others_taken=12) > chance()
    assert chance("Jhin\nunlocked Kai'Sa") == chance("Jhin\nshop Kai'Sa") < chance("Jhin") == chance()
