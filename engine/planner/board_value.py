"""The fielded board with its loose items in use, and what every unit at every star would add to it."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..game.team import Team
from .aims import VETO, Aims
from .outfitting import outfit
from .playbook import TOP_LEVEL, Playbook
from .prospects import Floats
from .tables import STARS

_NEXT_SLOT = 0.6  # the say of a unit's worth in the next level's slot
_NEWCOMER = 0.7  # of its gain: the place that it would take may be filled, or upgraded, before it comes
_BEST_OF_A_SHOP = 0.75  # where the best of five stands among the common units


class BoardValue:
    def __init__(self, team: Team, aims: Aims, book: Playbook) -> None:
        self._team, self._aims, self._book = team, aims, book
        self.equips, self.lineup = outfit(book.lineup(team), aims, book)
        self.free_slots = max(team.free_slots() or 0, 0)
        self.score = self.lineup.score
        self.worth = self.score + sum(map(aims.leaning, sorted({piece.unit.id for piece in team.pieces})))

    @cached_property
    def swaps(self) -> Floats:
        """`Lineup.swap_gains`, with the aims' leanings, and minus infinity for what the rules forbid."""
        tables, aims, pieces = self._book.tables, self._aims, self._team.pieces
        arriving = aims.loyalty * aims.comp.members if aims.comp else np.zeros_like(tables.cost)
        for id, amount in aims.bias.items():
            if id in tables.column:
                arriving[tables.column[id]] += amount
        for id in [id for piece in pieces for id in (piece.unit.id, *piece.unit.excludes) if id in tables.column]:
            arriving[tables.column[id]] = -np.inf
        leaving = [
            aims.leaning(each.unit.id) if each.unit.slots and not each.unit.summon else np.inf for each in pieces
        ]
        gains = self._raw_swaps + (arriving - np.array([*leaving, 0], np.float32)[:, None])[:, None]
        for column, slots in tables.odd_sizes:
            gains[:-1, :, column] -= self.filler * (slots - 1) if slots else np.inf
        return np.asarray(gains)

    @property
    def empty_slots(self) -> float:
        """What filling them would add. Each further unit adds less than the one before."""
        return self.filler * self.free_slots**0.8 if self.free_slots else 0.0

    @cached_property
    def filler(self) -> float:
        """What one more slot gives with the best that a shop is likely to offer for it."""
        gains = np.sort(self._raw_swaps[-1, 0, self._book.common_at(self._team.level or 0)])
        return float(gains[int(len(gains) * _BEST_OF_A_SHOP)]) if len(gains) else 0.0

    @cached_property
    def _raw_swaps(self) -> Floats:
        return self.lineup.swap_gains()

    @cached_property
    def star_gains(self) -> tuple[Floats, Floats]:
        """By star and unit, what that star adds to the one before: at once, and in time."""
        team, tables, aims = self._team, self._book.tables, self._aims
        added = self.swaps[-1] - self.filler * tables.slots
        now = self.swaps[:-1].max(axis=0, initial=0)
        now = np.where(tables.slots <= self.free_slots, np.maximum(now, added), now)
        later = np.maximum(now, _NEXT_SLOT * added) if (team.level or 0) < TOP_LEVEL else now.copy()
        now, later = _NEWCOMER * now, _NEWCOMER * later
        best: dict[int, tuple[int, int]] = {}  # by column: the stars and the index of a unit's best fielded copy
        for at, (piece, star) in enumerate(zip(team.pieces, self.lineup.stars, strict=True)):
            if (column := tables.column.get(piece.unit.id)) is not None and star > best.get(column, (0,))[0]:
                # A unit whose stars were not given may have them all already.
                best[column] = min(star, len(STARS)) if piece.star or star == 1 else len(STARS), at
        reached = np.zeros(len(tables.units), np.intp)
        if best:
            columns, (stars, rows) = list(best), np.array(list(best.values())).T
            own = self._raw_swaps[rows, :, columns].T
            reached[columns] = stars
            now[:, columns] = later[:, columns] = own - own[stars - 1, np.arange(len(columns))]
        now, later = _per_star(now), _per_star(later)
        if aims.comp:
            later = np.maximum(later, aims.commitment * aims.comp.star_gains)
        open = np.arange(len(STARS))[:, None] >= reached
        for id, amount in aims.bias.items():
            if amount <= VETO and id in tables.column:
                open[:, tables.column[id]] = False
        return now * open, later * open


def _per_star(gains: Floats) -> NDArray[np.float32]:
    """From the gain at each star to what each star adds."""
    rising = np.maximum.accumulate(np.maximum(gains, 0), axis=0)
    rising[1:] -= rising[:-1].copy()
    return rising
