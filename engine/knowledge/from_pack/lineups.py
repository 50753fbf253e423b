"""The search for good boards. It works on many boards at once, each a row of zeros and ones over the shop's units.

A board is worth the appeal of its units plus a value for the count of each group. The groups are the set's traits and
a few of our own (tanks, ranged units, legendaries...), whose values fall off so that a board stays balanced.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ...game.gameset import GameSet
from ...game.pack import Trait, Unit
from .styles import is_melee

Matrix = NDArray[np.float32]

BARRED = -1000.0
_COUNTS = 32  # more than any board reaches
_UNIQUE_TRAIT = 0.5
_DEPTH = 1.25  # above 1, so that one trait of six beats three of two
_PROMISE = 0.55  # of the next tier's value, shared among the units on the way to it, while a board is being filled


class Lineups:
    def __init__(self, game: GameSet, tanks: Iterable[str] | None = None) -> None:
        """Without `tanks`, they are the units with that role, or the melee units that have none."""
        self.game = game
        self.units = units = game.shop_units
        self.index = {unit.id: i for i, unit in enumerate(units)}
        self.trait_index = {id: i for i, id in enumerate(game.traits)}
        self.cost = np.array([unit.cost for unit in units], int).clip(1, 5)
        self.locked = np.array([unit.locked for unit in units], bool)
        self.slots = np.array([0 if unit.counts_from_bench else unit.slots for unit in units], np.float32)
        melee = np.array([is_melee(unit) for unit in units], bool)
        named = {u.id for u in units if u.role == "tank" or (not u.role and is_melee(u))} if tanks is None else {*tanks}
        self.tank = np.array([unit.id in named for unit in units], bool)

        traits = list(game.traits.values())
        n = np.arange(_COUNTS)
        groups = [
            (self.tank, -0.30 * n**2 + 1.5 * np.minimum(n, 2)),
            (~self.tank, -0.20 * n**2),
            (~melee, 1.5 * np.minimum(n, 2)),
            (melee & ~self.tank, -0.12 * n**2),
            (self.tank & (self.cost >= 4), 1.2 * np.minimum(n, 1)),
            (self.cost == 5, -0.6 * np.maximum(n - 1, 0) ** 2),
            (self.cost == 4, -0.5 * np.maximum(n - 3, 0) ** 2),
            (self.locked, -0.22 * n**2),
            *((self.rows([(u.id, *u.excludes)])[0], BARRED * np.maximum(n - 1, 0)) for u in units if u.excludes),
        ]
        self.amounts = np.zeros((len(units), len(traits) + len(groups)), np.float32)
        for i, unit in enumerate(units):
            for trait in unit.traits:
                self.amounts[i, self.trait_index[trait]] = usual_amount(unit, game.traits[trait])
        self.amounts[:, len(traits) :] = np.transpose([members for members, _ in groups])
        balance = [values for _, values in groups]
        members = np.count_nonzero(self.amounts, axis=0)
        exact = [_tier_values(trait, members[i] == 1) for i, trait in enumerate(traits)]
        self._exact = np.array([steps for steps, _ in exact] + balance, np.float32)
        self._hopeful = np.array([steps + _PROMISE * (slope - steps) for steps, slope in exact] + balance, np.float32)
        self._givers = [(int(k), (k == self.amounts.T).astype(np.float32)) for k in np.unique(self.amounts) if k]

    def rows(self, boards: Sequence[Iterable[str]]) -> Matrix:
        rows = np.zeros((len(boards), len(self.units)), np.float32)
        for row, board in zip(rows, boards, strict=True):
            row[[self.index[id] for id in board if id in self.index]] = 1
        return rows

    def emphasis(self, boards: int) -> Matrix:
        """Weights that favour no group; raise a trait's to build around it."""
        return np.ones((boards, self.amounts.shape[1]), np.float32)

    def fill(self, kept: Matrix, slots: Matrix, appeal: Matrix, emphasis: Matrix) -> Matrix:
        """Add the most promising unit to each board until its slots are taken."""
        return self._fill(kept.copy(), slots, appeal, emphasis, self._hopeful)

    def improve(
        self, boards: Matrix, kept: Matrix, slots: Matrix, appeal: Matrix, emphasis: Matrix, swaps: int
    ) -> Matrix:
        """Try replacing each board's units in turn, the weakest first, but never those that are `kept`."""
        boards = boards.copy()
        values = self.value(boards, appeal, emphasis)
        every, tried = np.arange(len(boards)), kept.copy()
        for turn in range(swaps):
            spent = ~(boards > tried).any(axis=1)
            tried[spent] = kept[spent]
            losses = self._changes(boards, emphasis, self._exact, -1) - appeal
            order = np.where(boards > tried, -losses.round(3), np.inf).argsort(axis=1, kind="stable")
            tried[every, order[:, 0]] = 1
            trial = boards.copy()
            for weakest in order[:, : 1 + turn % 2].T:  # two at a time can reach a tier that one cannot
                trial[every, weakest] = kept[every, weakest]
            trial = self._fill(trial, slots - 1, appeal, emphasis, self._hopeful)
            trial = self._fill(trial, slots, appeal, emphasis, self._exact)
            trial_values = self.value(trial, appeal, emphasis)
            better = trial_values > values + 1e-3
            boards[better], values[better] = trial[better], trial_values[better]
        return boards

    def value(self, boards: Matrix, appeal: Matrix, emphasis: Matrix) -> Matrix:
        groups = self._exact.take(self._cells(boards))
        return np.asarray((groups * emphasis).sum(axis=1) + (boards * appeal).sum(axis=1))

    def _fill(self, boards: Matrix, slots: Matrix, appeal: Matrix, emphasis: Matrix, table: Matrix) -> Matrix:
        open_ = np.flatnonzero(boards @ self.slots < slots)
        while len(open_):
            part = boards[open_]
            free = slots[open_] - part @ self.slots
            gains = (self._changes(part, emphasis[open_], table, 1) + appeal[open_]) / np.maximum(self.slots, 1)
            gains[(part > 0) | (self.slots > free[:, None]) | (self.slots == 0)] = BARRED
            best = gains.round(3).argmax(axis=1)  # rounded, so that ties fall the same way on every processor
            found = gains[np.arange(len(best)), best] > BARRED / 4
            boards[open_[found], best[found]] = 1
            open_ = open_[found & (free > self.slots[best])]
        return boards

    def _changes(self, boards: Matrix, emphasis: Matrix, table: Matrix, sign: int) -> Matrix:
        """What adding each unit (sign 1) or removing it (-1) would do to the groups' value."""
        cells = self._cells(boards)
        now = table.take(cells)
        changes = np.zeros_like(boards)
        for amount, givers in self._givers:
            changes += ((table.take(cells + sign * amount, mode="clip") - now) * emphasis) @ givers
        return changes

    def _cells(self, boards: Matrix) -> NDArray[np.intp]:
        counts = np.minimum(boards @ self.amounts, _COUNTS - 5).astype(np.intp)
        return np.asarray(counts + np.arange(self.amounts.shape[1]) * _COUNTS)


def usual_amount(unit: Unit, trait: Trait) -> int:
    """What the unit adds to the trait on a finished board."""
    if trait.counts_stars:
        return 2 if unit.cost < 5 else 1
    return min(unit.trait_amounts.get(trait.id, 1), 4)


def _tier_values(trait: Trait, unique: bool) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The trait's value at each count: by the tiers reached, and as a slope through them."""
    counts = np.arange(_COUNTS)
    tiers = np.array([0, *trait.tiers])
    units = tiers / (2 if trait.counts_stars else 1)
    values = np.where(tiers == 0, 0, _UNIQUE_TRAIT if unique else np.where(units <= 1, 0.4, 0.82 * units**_DEPTH))
    return values[np.searchsorted(tiers, counts, side="right") - 1], np.interp(counts, tiers, values)
