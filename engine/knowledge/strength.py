"""How hard a board fights, at any stage: log(Σ offence) + log(Σ defence) + trait bonuses.

A team's damage counts for as long as the team lasts, so the two sums multiply. The weights come from a set's matches
(`index.fitting.strength`) or from its pack alone (`from_pack.strength`), on one scale.
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from math import e, log
from typing import Any, Literal

import numpy as np
from msgspec import Struct, structs
from numpy.typing import NDArray

from ..game.gameset import GameSet
from ..game.items import lasting_items
from ..game.pack import Item
from ..game.team import Team
from ..report import Strength
from ..rounding import rounded

MAX_STARS = 4
TRAIT_COUNTS = 64
FLOOR = 0.5  # half a one-star 1-cost, so that an empty board has a score
TYPICAL_LEVEL = 8
TYPICAL_RATING = 100
RATED_LEVELS = range(7, 12)  # final boards say next to nothing about the levels below
PERCENTS = (1, *range(5, 100, 5), 99)

_SURELY_ONE_STAR_TO_LEVEL = 4
TEAM_EFFECTS = frozenset({"antiheal", "armor_shred", "resist_shred"})

Shown = Literal["items", "stars", "units"]  # the most that a board tells


class Yardstick(Struct, frozen=True, kw_only=True):
    """Where real final boards stand.

    Those who last longer have more levels, items and upgrades, whatever these do in a fight. `levels` and `signs` say
    so in the report's rating, which predicts the finishing order. They are no part of the score, which guides choices.
    """

    typical: float = 0.0  # the mean score at TYPICAL_LEVEL
    par: float = 0.0  # the same, with `levels` and `signs` added
    levels: tuple[float, ...] = (0.0,) * len(RATED_LEVELS)
    signs: tuple[float, ...] = (0.0, 0.0, 0.0)  # for each of `signs_of_lasting`
    percentiles: dict[Shown, dict[int, list[float]]] = {}  # by level: the rating at each of PERCENTS

    def rating(self, total: Any) -> Any:
        """On the players' scale, for one board or an array. Twice the rating is like twice the units."""
        return TYPICAL_RATING * e ** ((total - self.par) / 2)


class Weights(Struct, frozen=True, kw_only=True):
    """The last axis of `bodies` and `gains` is offence, then defence. Both hold logarithms, so they add."""

    units: tuple[str, ...]
    items: tuple[str, ...]
    traits: tuple[str, ...]
    bodies: NDArray[np.float32]  # by unit, and stars less one
    gains: NDArray[np.float32]  # by holder and item; never below zero
    bonuses: NDArray[np.float32]  # by trait and count; never falling
    usual_stars: NDArray[np.int8]  # by unit
    yardstick: Yardstick


class Measure(Struct, frozen=True):
    """A board's score, with its parts."""

    stars: list[int]  # by piece
    powers: list[tuple[float, float]]  # by piece: its offence and its defence
    offence: float
    defence: float
    score: float


class StrengthModel:
    """No star, item or unit ever lowers the score. `weights` must cover the whole pack."""

    def __init__(self, game: GameSet, weights: Weights, *, estimated: bool = False) -> None:
        self.weights = weights
        self._estimated = estimated
        self.typical = weights.yardstick.typical
        self.trait_bonus: dict[str, list[float]] = dict(zip(weights.traits, weights.bonuses.tolist(), strict=True))
        self._usual_stars: dict[str, int] = dict(zip(weights.units, weights.usual_stars.tolist(), strict=True))
        by_star = zip(weights.units, np.exp(weights.bodies).tolist(), strict=True)
        # By unit, and stars less one: its offence and its defence without items.
        self.bodies = {id: [(offence, defence) for offence, defence in bodies] for id, bodies in by_star}
        # A unit's row plus an item's column is the index of the factor on its offence. That on its defence is next.
        self._factors: Sequence[float] = np.exp(weights.gains).ravel().data
        self._row = {id: 2 * len(weights.items) * row for row, id in enumerate(weights.units)}
        self._column = {id: 2 * column for column, id in enumerate(weights.items)}

    def power(self, unit: str, star: int, items: tuple[Item, ...] = ()) -> tuple[float, float]:
        """Its offence and its defence."""
        offence, defence = self.bodies[unit][star - 1]
        factors, row, columns = self._factors, self._row[unit], self._column
        seen: list[int] = []
        for item in lasting_items(items):
            at = row + columns[item.id]
            if at in seen:
                share = repeat_share(item) ** seen.count(at)
                offence, defence = offence * factors[at] ** share, defence * factors[at + 1] ** share
            else:
                offence, defence = offence * factors[at], defence * factors[at + 1]
            seen.append(at)
        return offence, defence

    def item_gains(self, item: str, holders: Iterable[tuple[str, float, float]]) -> list[float]:
        """The score that the item adds on each unit, which comes with its share of a board's offence and defence."""
        factors, rows, column, gains = self._factors, self._row, self._column[item], []
        for unit, offence, defence in holders:
            at = rows[unit] + column
            gains.append(log((1.0 + offence * (factors[at] - 1.0)) * (1.0 + defence * (factors[at + 1] - 1.0))))
        return gains

    def measure(self, team: Team) -> Measure:
        """A star that is not given is 1 early on, and later the usual one."""
        stars, powers, early = [], [], is_surely_one_star(team)
        offence = defence = FLOOR
        for piece in team.pieces:
            id = piece.unit.id
            star = piece.star or (1 if early else self._usual_stars[id])
            hits, lasts = power = self.power(id, star, piece.items) if piece.items else self.bodies[id][star - 1]
            stars.append(star)
            powers.append(power)
            offence += hits
            defence += lasts
        bonuses, from_traits = self.trait_bonus, 0.0
        for id, count in team.traits.items():
            if count > 0:
                from_traits += bonuses[id][count if count < TRAIT_COUNTS else -1]
        return Measure(stars, powers, offence, defence, log(offence * defence) + from_traits)

    def score(self, team: Team) -> float:
        return self.measure(team).score

    def rate(self, team: Team) -> Strength:
        """The percentile is among final boards seen as this one is: with items, with stars only, or as bare units."""
        yardstick, measure = self.weights.yardstick, self.measure(team)
        level = team.level or team.slots_used
        total = measure.score + yardstick.levels[min(max(level - RATED_LEVELS[0], 0), len(RATED_LEVELS) - 1)]
        shown: Shown = "units"
        per_item, per_upgrade, per_third_star = yardstick.signs
        for piece, star in zip(team.pieces, measure.stars, strict=True):
            if piece.items:
                shown = "items"
                for item in lasting_items(piece.items):
                    total += per_item * item_size(item)
            elif piece.star and shown == "units":
                shown = "stars"
            if star > 1:
                _, upgraded, third_star = signs_of_lasting(piece.unit.cost, star, 0)
                total += per_upgrade * upgraded + per_third_star * third_star
        rating = rounded(yardstick.rating(total), 100)
        marks = yardstick.percentiles.get(shown, {}).get(level)
        if not marks:
            return Strength(rating, estimated=self._estimated)
        return Strength(rating, _percentile(rating, marks), level, self._estimated)


def is_surely_one_star(team: Team) -> bool:
    """Whether a unit is, if its stars are not given."""
    return team.level is not None and team.level <= _SURELY_ONE_STAR_TO_LEVEL


def repeat_share(item: Item) -> float:
    """What a further copy on one holder gives, of what the copy before it gave. Wounds and shreds do not stack."""
    return 0.4 if item.unique or TEAM_EFFECTS.intersection(item.tags) else 0.75


def item_size(item: Item) -> float:
    """In crafted items. A Tactician's item shows in the unit that it makes room for."""
    return 0.0 if item.extra_slots else 0.5 if item.kind == "component" else 1.0


def signs_of_lasting(cost: Any, star: Any, items: Any) -> tuple[Any, ...]:
    """What a piece shows of how long its player has lasted. It takes numbers or arrays."""
    return items, (star >= 2) & (cost >= 4), star >= 3


def covers(weights: Weights, game: GameSet) -> bool:
    return (
        {*weights.units} >= {*game.units} and {*weights.items} >= {*game.items} and {*weights.traits} >= {*game.traits}
    )


def overlaid(base: Weights, fitted: Weights) -> Weights:
    """`fitted`, with what `base` says of the units, items and traits that it lacks."""

    def shared(ours: tuple[str, ...], theirs: tuple[str, ...]) -> NDArray[np.intp]:
        at: Mapping[str, int] = {id: index for index, id in enumerate(theirs)}
        return np.array([(index, at[id]) for index, id in enumerate(ours) if id in at], np.intp).reshape(-1, 2).T

    units, items = shared(base.units, fitted.units), shared(base.items, fitted.items)
    traits = shared(base.traits, fitted.traits)
    bodies, gains, bonuses, stars = base.bodies.copy(), base.gains.copy(), base.bonuses.copy(), base.usual_stars.copy()
    bodies[units[0]] = fitted.bodies[units[1]]
    gains[np.ix_(units[0], items[0])] = fitted.gains[np.ix_(units[1], items[1])]
    bonuses[traits[0]] = fitted.bonuses[traits[1]]
    stars[units[0]] = fitted.usual_stars[units[1]]
    return structs.replace(
        base, bodies=bodies, gains=gains, bonuses=bonuses, usual_stars=stars, yardstick=fitted.yardstick
    )


def _percentile(rating: float, marks: list[float]) -> int:
    above = bisect_right(marks, rating)
    if not 0 < above < len(marks):
        return PERCENTS[-1 if above else 0]
    along = (rating - marks[above - 1]) / (marks[above] - marks[above - 1])
    return int(PERCENTS[above - 1] + along * (PERCENTS[above] - PERCENTS[above - 1]))
