"""The strength model as arrays over a set's shop units, so that all of them can be weighed at once."""

import numpy as np

from ..game.gameset import GameSet
from ..game.odds import TIERS, tier
from ..game.steps import TOP_STAR
from ..game.team import Piece, trait_amounts
from ..knowledge.strength import StrengthModel

STARS = range(1, TOP_STAR + 1)
ITEM_WORTH = 0.13  # the score that a good item gives a finished board
SLOT_WORTH = 0.2  # the same for one more unit
# How an upgrade lasts, beside the usual one whose fading the table of places allows for. Short of three stars, a cheap
# unit is mostly replaced by a dearer one. A 3-star unit stays to the end.
_STAYING, _THIRD_STAR_STAYING = (0.6, 0.75, 0.9, 1.0, 1.0), 1.6


class UnitTables:
    """Arrays by star hold the first star at 0. A side is offence, then defence."""

    def __init__(self, game: GameSet, model: StrengthModel) -> None:
        weights = model.weights
        self.units = game.shop_units
        self.column = {unit.id: column for column, unit in enumerate(self.units)}
        self.cost = np.array([unit.cost for unit in self.units], np.float32)
        self.slots = np.array([unit.slots for unit in self.units], np.float32)
        self.odd_sizes = [(column, unit.slots) for column, unit in enumerate(self.units) if unit.slots != 1]
        self.tier = np.array([max(tier(unit.cost), 1) - 1 for unit in self.units], np.intp)
        self.in_tier = (self.tier == np.arange(TIERS)[:, None]).astype(np.float32)  # by tier and unit
        self.unlocked = np.array([not unit.locked for unit in self.units], np.bool_)
        self.staying = np.full((TOP_STAR, len(self.units)), _THIRD_STAR_STAYING, np.float32)
        self.staying[:-1] = np.array(_STAYING)[self.tier]
        self.pool = np.array(game.rules.pool or [0] * TIERS, np.intp)[self.tier]

        weight_row = {id: row for row, id in enumerate(weights.units)}
        rows = [weight_row[unit.id] for unit in self.units]
        self.bodies = np.exp(weights.bodies[rows, :TOP_STAR].transpose(2, 1, 0)).copy()  # by side, star and unit
        factors = np.exp(weights.gains[rows].transpose(1, 2, 0))  # by item, side and unit
        self.item_factors = np.concatenate([factors, np.ones_like(factors[:1])])  # the last stands for no item
        self.item_row = {id: row for row, id in enumerate(weights.items)}

        self.trait_row = {id: row for row, id in enumerate(weights.traits)}
        self.bonuses = weights.bonuses
        # A gift is what one piece adds to one trait.
        given = [trait_amounts(game, Piece(unit, star)).items() for star in STARS for unit in self.units]
        gifts = sorted({gift for each in given for gift in each})
        self.gift_trait = np.array([self.trait_row[trait] for trait, _ in gifts], np.intp)
        self.gift_amount = np.array([amount for _, amount in gifts], np.intp)
        self.gives = np.array([[gift in each for each in given] for gift in gifts], np.float32).reshape(-1, len(given))

        self._weights, self._weight_row = weights, weight_row
        self._lifts: dict[str, dict[str, list[float]]] = {}
        self._qualities: dict[str, dict[str, float]] = {}
        self._crafted = [item.id for item in game.items.values() if item.kind == "completed" and not item.fills_holder]

    def lifts(self, unit: str) -> dict[str, list[float]]:
        """By item: the share by which it raises this unit's offence, and its defence."""
        if unit not in self._lifts:
            raised = np.expm1(self._weights.gains[self._weight_row[unit]]).tolist()
            self._lifts[unit] = dict(zip(self._weights.items, raised, strict=True))
        return self._lifts[unit]

    def qualities(self, unit: str) -> dict[str, float]:
        """By item: its use to this unit, where the best that can be built has 1."""
        if unit not in self._qualities:
            uses = {item: sum(lift) for item, lift in self.lifts(unit).items()}
            best = max([uses[item] for item in self._crafted], default=0) or 1
            self._qualities[unit] = {item: min(use / best, 1) for item, use in uses.items()}
        return self._qualities[unit]
