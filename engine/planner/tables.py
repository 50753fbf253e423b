"""The strength model as arrays over a set's shop units, so that all of them can be weighed at once."""

from array import array
from collections.abc import MutableSequence

import numpy as np
from numpy.typing import NDArray

from ..game.gameset import GameSet
from ..game.odds import TIERS, tier
from ..game.steps import TOP_STAR
from ..game.team import Piece, trait_amounts
from ..knowledge.strength import MAX_STARS, TRAIT_COUNTS, StrengthModel

Floats = NDArray[np.float32]

STARS = range(1, TOP_STAR + 1)
TOP_COUNT = TRAIT_COUNTS - MAX_STARS - 1  # leaves room to add one more piece
ITEM_WORTH = 0.13  # the score that a good item gives a finished board
SLOT_WORTH = 0.2  # the same for one more unit


class UnitTables:
    """Arrays by star hold the first star at 0. A side is offence, then defence."""

    def __init__(self, game: GameSet, model: StrengthModel) -> None:
        weights = self._weights = model.weights
        self.units = game.shop_units
        self.column = {unit.id: column for column, unit in enumerate(self.units)}
        self.cost = np.array([unit.cost for unit in self.units], np.float32)
        self.odd_sizes = [(column, unit.slots) for column, unit in enumerate(self.units) if unit.slots != 1]
        self.tier = [max(tier(unit.cost), 1) - 1 for unit in self.units]
        self.pool = game.rules.pool or (0,) * TIERS
        # An untouched unit is as easy to find as any other of its tier. One that is locked is of a kind after those.
        self.kind = array("q", [TIERS if unit.locked else self.tier[at] for at, unit in enumerate(self.units)])
        self.kinds = [*[(at, copies, 0) for at, copies in enumerate(self.pool)], (0, 0, 0)]
        self.tier_sizes = [self.kind.count(at) * copies for at, copies in enumerate(self.pool)]

        self._weight_row = {id: row for row, id in enumerate(weights.units)}
        rows = [self._weight_row[unit.id] for unit in self.units]
        # By side, star and unit, with an axis for the pieces after the first.
        self.bodies = np.exp(weights.bodies[rows, :TOP_STAR].transpose(2, 1, 0))[:, None].copy()
        factors = np.exp(weights.gains[rows].transpose(1, 2, 0))  # by item, side and unit
        self.item_factors = np.concatenate([factors, np.ones_like(factors[:1])]).copy()  # the last stands for none
        self.item_row = {id: row for row, id in enumerate(weights.items)}

        # A gift is what one piece adds to one trait. For each trait: its gifts' columns, and their worth by count.
        stars = STARS if game.star_traits else STARS[:1]
        given = [trait_amounts(game, Piece(unit, star)).items() for star in stars for unit in self.units]
        gifts = sorted({gift for each in given for gift in each})
        self.gifts: dict[str, list[tuple[int, list[float]]]] = {trait: [] for trait in weights.traits}
        self.first_gifts = array("f", [0] * (len(gifts) + 1))
        for column, (trait, amount) in enumerate(gifts):
            bonus = model.trait_bonus[trait]
            self.gifts[trait].append((column, [more - less for less, more in zip(bonus, bonus[amount:], strict=False)]))
            self.first_gifts[column] = bonus[amount] - bonus[0]
        self.gives = np.array([*[[gift in each for each in given] for gift in gifts], [1] * len(given)], np.float32)

        self._crafted = [item.id for item in game.items.values() if item.kind == "completed" and not item.fills_holder]
        self._qualities: dict[str, dict[str, float]] = {}

    def qualities(self, unit: str) -> dict[str, float]:
        """By item: its use to this unit, where the best that can be built has 1."""
        if unit not in self._qualities:
            lifts = np.expm1(self._weights.gains[self._weight_row[unit]]).sum(axis=1)
            uses = dict(zip(self._weights.items, lifts.tolist(), strict=True))
            best = max([uses[item] for item in self._crafted], default=0) or 1
            self._qualities[unit] = {item: min(use / best, 1) for item, use in uses.items()}
        return self._qualities[unit]


def spread(values: list[float], like: Floats) -> Floats:
    """Each value over its share of an array's cells. At these sizes, to repeat is much quicker than to broadcast."""
    return np.array(values, np.float32).repeat(like.size // len(values)).reshape(like.shape)


def cells_of(values: Floats) -> MutableSequence[float]:
    """A flat view, in which single numbers are several times quicker to reach."""
    return values.ravel().data  # type: ignore[return-value]
