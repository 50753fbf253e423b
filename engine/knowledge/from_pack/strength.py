"""Strength weights from what a pack tells: costs, roles, item tags and trait tiers. A fit on matches starts here."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from ...game.gameset import GameSet
from ...game.pack import Trait, Unit
from ..strength import TRAIT_COUNTS, Weights, Yardstick
from .item_gains import item_gains, postures_of
from .styles import StyleChances

# Beside a 1-cost. These and the trait bonuses lie between the game's own numbers and a fit on Set 16.
_BY_COST = {1: 1.0, 2: 1.14, 3: 1.28, 4: 1.75, 5: 2.15, 7: 2.7}
_BY_POSTURE = np.array([(0.35, 1.7), (0.92, 0.85), (1.5, 0.3)])  # offence and defence of a tank, fighter, back-liner
_PER_STAR = (1.65, 1.8)  # the game's own 1.8 for health; its 1.5 for damage, and more for abilities
_THIRD_STAR = {1: 1.0, 2: 1.0, 3: 1.0, 4: 2.0, 5: 3.5, 7: 3.5}  # on top: a dear unit's ability then leaps
_FOURTH_STAR = 1.4
_PER_SLOT = 0.5  # what a second slot adds
_SLOTTED_SUMMON = 3  # the cost that it fights like
_FREE_SUMMON = 0.02  # its trait's bonus counts it already, and players seldom list it

_PER_TRAIT_UNIT = 0.027
_ACTIVE_TRAIT = 0.03  # on top: a first tier reaches half of an early board, which final boards do not show
_PER_DEEP_UNIT = 0.02  # on top, past _DEEP units: most of the board then shares the bonus
_DEEP = 4
_PRISMATIC, _PRISMATIC_FROM = 0.3, 10
_UNIQUE_TRAIT = 0.02


def pack_weights(
    game: GameSet, styles: StyleChances, shares: Callable[[str], Mapping[str, float]], yardstick: Yardstick
) -> Weights:
    """`shares` gives, for a unit, the share of its builds that hold each item."""
    units, items, traits = game.pack.units, game.pack.items, game.pack.traits
    built = np.array([[held.get(item.id, 0.0) for item in items] for held in (shares(unit.id) for unit in units)])
    built = built.reshape(len(units), len(items))
    postures = postures_of(game, styles, built)
    sizes = np.array([_by_stars(unit) for unit in units]).reshape(len(units), 4, 2)
    return Weights(
        units=tuple(unit.id for unit in units),
        items=tuple(item.id for item in items),
        traits=tuple(trait.id for trait in traits),
        bodies=np.log(sizes * (postures @ _BY_POSTURE)[:, None]).astype(np.float32),
        gains=item_gains(game, styles, postures, built).astype(np.float32),
        bonuses=np.array([_by_count(trait) for trait in traits], np.float32).reshape(len(traits), TRAIT_COUNTS),
        usual_stars=np.array([2 if unit.cost < 5 else 1 for unit in units], np.int8),
        yardstick=yardstick,
    )


def grade_of(unit: Unit) -> int:
    """The cost whose units this one fights like."""
    return _SLOTTED_SUMMON if unit.summon else max(cost for cost in _BY_COST if cost <= max(unit.cost, 1))


def _by_stars(unit: Unit) -> NDArray[np.float64]:
    grade = grade_of(unit)
    size = _BY_COST[grade] * (1 + _PER_SLOT * max(unit.slots - 1, 0))
    if unit.summon and not unit.slots:
        size *= _FREE_SUMMON
    star = np.array(_PER_STAR)
    steps = np.array([(1, 1), star, star * _THIRD_STAR[grade], (_FOURTH_STAR, _FOURTH_STAR)])
    return np.asarray(size * np.cumprod(steps, axis=0))


def _by_count(trait: Trait) -> list[float]:
    by_tier = [0.0, *accumulate((_tier_bonus(trait, count) for count in trait.tiers), max)]
    return [by_tier[bisect_right(trait.tiers, count)] for count in range(TRAIT_COUNTS)]


def _tier_bonus(trait: Trait, count: int) -> float:
    units = count / 2 if trait.counts_stars else count
    if units <= 1:
        return _UNIQUE_TRAIT
    deep = _PER_DEEP_UNIT * max(units - _DEEP, 0) + _PRISMATIC * (units >= _PRISMATIC_FROM)
    return _ACTIVE_TRAIT + _PER_TRAIT_UNIT * units + deep
