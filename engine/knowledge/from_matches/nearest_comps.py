"""The comps that a team is heading for.

Each variant is a guess at how the team ends up, weighed by how often its boards hold the team's units and items. A
comp's fit is then the overlap (Jaccard) to expect between its units and the finished board.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...game.gameset import GameSet
from ...game.team import Team
from ..digest import Variants, Vocabulary
from ..meta import FAMILIES_OFFERED, Comp
from .net_inputs import LATE_LEVEL, is_early

_STRAY = 0.003  # the chance of a unit on a board of a variant that was never seen with it
_BENCH = 0.4  # the say of a benched unit; a fielded one has 1
_ITEM = 0.4
_ITEMISED = 0.15  # more say for each item that a unit holds
_EARLY = 0.55  # an early board is a loose promise


class NearestComps:
    def __init__(self, game: GameSet, vocabulary: Vocabulary, variants: Variants, comps: Sequence[Comp]) -> None:
        """`comps` stand for `variants.comps`. Those with a unit that the pack no longer has are never offered."""
        usable = [index for index, comp in enumerate(comps) if is_playable(game, comp)]
        self._comps = [comps[index] for index in usable]
        self._by_name = {name.casefold(): comp.family for comp in self._comps for name in comp.names.values()}
        if not usable:
            return
        ids = vocabulary.units
        self._units = {id: row for row, id in enumerate(ids) if id in game.units and not game.units[id].summon}
        self._items = {id: len(ids) + row for row, id in enumerate(vocabulary.items)}
        self._shares, items = variants.units[usable], variants.items[usable].astype(np.float32)
        self._members = self._marked([comp.units for comp in self._comps])
        self._sizes = self._members.sum(axis=1)
        self._prior = np.log(variants.shares[usable])
        self._late = np.vstack([log_chances(self._shares), np.log(items.T + 0.02)])

        # Early on, a cheap unit also points to the comps that it leads up to, and to those that share its traits.
        ways = self._marked([[id for n in range(LATE_LEVEL) for id in comp.levels.get(n, ())] for comp in self._comps])
        traits = self._marked([[id for id in self._units if trait in game.units[id].traits] for trait in game.traits])
        kinship = np.clip(self._members @ traits.T - 1, 0, 4) @ traits / 4
        early = np.maximum.reduce([self._shares, 0.6 * ways, 0.3 * np.minimum(kinship, 1)])
        self._early = np.vstack([_EARLY * np.log(early.T + 0.02), self._late[len(ids) :]], dtype=np.float32)

    def rank(self, team: Team) -> list[tuple[Comp, float]]:
        """The best variant of each of the nearest comps, and of the team's target."""
        if not self._comps:
            return []
        units, items, early = self._units, self._items, is_early(team)
        says = {units[piece.unit.id]: _BENCH for piece in team.bench if piece.unit.id in units}
        fielded = []
        for piece in team.pieces:
            if (unit := units.get(piece.unit.id)) is not None:
                fielded.append(unit)
                says[unit] = 1 + _ITEMISED * len(piece.items)
                for item in piece.items:
                    if item.id in items:
                        says[items[item.id]] = _ITEM
        evidence = (self._early if early else self._late).take(list(says), 0)
        chances = np.array(list(says.values()), np.float32).dot(evidence)
        chances += self._prior
        chances = np.exp(np.maximum(chances - chances[chances.argmax()], -40))
        finished = chances.dot(self._shares) / np.add.reduce(chances)
        if not early:
            finished.put(fielded, 1)
        shared = self._members.dot(finished)
        fits = shared / (self._sizes + np.add.reduce(finished) - shared)

        target = self._by_name.get(team.target.strip().casefold()) if team.target else None
        found: dict[int, tuple[Comp, float]] = {}
        for index in (-fits).argsort().tolist():
            comp = self._comps[index]
            if comp.family not in found and (len(found) < FAMILIES_OFFERED or comp.family == target):
                found[comp.family] = comp, fits.item(index)
                if len(found) >= FAMILIES_OFFERED and (target is None or target in found):
                    break
        return list(found.values())

    def _marked(self, groups: Sequence[Sequence[str]]) -> NDArray[np.float32]:
        marks = np.zeros((len(groups), self._shares.shape[1]), np.float32)
        for row, group in zip(marks, groups, strict=True):
            row[[self._units[id] for id in group if id in self._units]] = 1
        return marks


def log_chances(shares: NDArray[np.float32]) -> NDArray[np.float32]:
    """From variant by unit, to unit by variant."""
    return np.ascontiguousarray(np.log(shares.T + _STRAY))


def is_playable(game: GameSet, comp: Comp) -> bool:
    units = {*comp.units, *(id for board in comp.levels.values() for id in board)}
    items = {id for build in (*comp.carries, *comp.tanks) for id in build.items}
    return game.units.keys() >= units and game.items.keys() >= items
