"""Which unit belongs on a board: a softmax over the shop's units, on features that mean the same in every set."""

from bisect import bisect_right
from math import log

import numpy as np
from numpy.typing import NDArray

from ...game.pack import Trait
from ...game.team import Team
from ..priors import Priors
from .lineups import Lineups
from .styles import is_melee

COUNTS = 24
CUES = ("always", "level", "mean cost", "spare tanks", "spare ranged")
QUALITIES = ("cost", "4-cost", "5-cost", "tank", "ranged", "locked")


class UnitFit:
    """A unit's score is the sum of a value for each of its traits, and of each cue times each of its qualities."""

    def __init__(self, lineups: Lineups, priors: Priors) -> None:
        self._lineups = lineups
        self._ids = np.array([unit.id for unit in lineups.units], object)
        ranged = [not is_melee(unit) for unit in lineups.units]
        cost = lineups.cost
        self._facts = list(zip((cost - 3).tolist(), lineups.tank.tolist(), ranged, strict=True))
        self.qualities = np.array([cost - 3, cost == 4, cost == 5, lineups.tank, ranged, lineups.locked], float)
        self.members = (lineups.amounts[:, : len(lineups.trait_index)].T > 0).astype(float)
        self.trait_terms = [
            [_trait_terms(trait, int(members.sum()), count) for count in range(COUNTS)]
            for trait, members in zip(lineups.game.traits.values(), self.members, strict=True)
        ]
        self._trait_values = [
            [sum(priors.trait_weights.get(term, 0) * x for term, x in terms.items()) for terms in by_count]
            for by_count in self.trait_terms
        ]
        self._absent = [values[0] for values in self._trait_values]
        weights = [[priors.board_weights.get(cue, {}).get(quality, 0) for quality in QUALITIES] for cue in CUES]
        self._scores = np.vstack([self.members, np.array(weights) @ self.qualities])

    def rank(self, team: Team) -> list[tuple[str, float]]:
        values = self._absent.copy()
        for id, count in team.traits.items():
            trait = self._lineups.trait_index[id]
            values[trait] = self._trait_values[trait][min(count, COUNTS - 1)]
        fielded = self.fielded(team)
        chances: NDArray[np.float64] = np.exp(np.array(values + self.cues(team, fielded)) @ self._scores)
        chances[fielded] = 0
        order = (-chances).argsort(kind="stable")[: len(chances) - len(fielded)]
        return list(zip(self._ids[order].tolist(), (chances[order] / chances.sum()).tolist(), strict=True))

    def fielded(self, team: Team) -> list[int]:
        index = self._lineups.index
        return list({index[piece.unit.id] for piece in team.pieces if piece.unit.id in index})

    def cues(self, team: Team, fielded: list[int]) -> list[float]:
        size = len(fielded)
        cost, tanks, ranged = map(sum, zip((0, 0, 0), *[self._facts[i] for i in fielded], strict=True))
        level = min(team.level or size + 1, 11)
        return [1, level - 8, cost / max(size, 1), tanks - 0.4 * size, ranged - 0.4 * size]


def _trait_terms(trait: Trait, members: int, count: int) -> dict[str, float]:
    """What one more unit would mean to a trait that stands at `count`."""
    if members <= 1:
        return {"unique": 1}
    step = 2 if trait.counts_stars else 1
    tier, after = bisect_right(trait.tiers, count), bisect_right(trait.tiers, count + step)
    if not count:
        return {"new and active" if after else "new": 1}
    units = max(count / step, 1)
    terms = {"share of members": min(units / members, 1)}
    if after > tier:
        climb = trait.tiers[after - 1] - (trait.tiers[tier - 1] if tier else 0)
        return terms | {"tier": 1, "tier depth": log(units + 1), "tier of several units": climb > step}
    if tier == len(trait.tiers):
        return terms | {"past the top": 1}
    if count in trait.tiers:
        return terms | {"off a tier": 1, "off a tier, depth": log(units)}
    return terms | {"between tiers": 1}
