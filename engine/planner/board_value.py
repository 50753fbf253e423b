"""The fielded board with its loose items in use, and what every unit at every star would add to it."""

from math import inf
from operator import sub

import numpy as np

from ..game.team import Team
from .aims import VETO, Aims
from .outfitting import outfit
from .playbook import TOP_LEVEL, Playbook
from .tables import STARS, Floats, cells_of

_NEXT_SLOT = np.float32(0.3)  # the say of a unit's worth in the next level's slot
_NEWCOMER = 0.78  # of its gain: the place that it would take may be filled, or upgraded, before it comes
_BEST_OF_A_SHOP = 0.85  # where the best of five stands among the common units
_NEVER = 100.0  # more than any unit gives
_NONE = np.float32(0)
# From a newcomer's gain at each star to what each star adds, for both halves of `star_gains`.
_PER_STAR = np.kron(np.eye(2), _NEWCOMER * (np.eye(len(STARS)) - np.eye(len(STARS), k=-1))).astype(np.float32)


class BoardValue:
    def __init__(self, team: Team, aims: Aims, book: Playbook) -> None:
        self._team, self._aims, self._book = team, aims, book
        self.equips, self.outfitted = outfit(team, aims, book)
        self.lineup = book.lineup(self.outfitted)
        self.free_slots = max(team.free_slots or 0, 0)
        self.score = self.lineup.score
        leanings = {piece.unit.id: aims.leaning(piece.unit.id) for piece in team.pieces}
        self.worth = self.score + sum(sorted(leanings.values()))
        # What each piece's leaving costs beyond the score, and the units that cannot join.
        self._leaving: list[float] = []
        self._barred = set(leanings)
        for piece in team.pieces:
            unit = piece.unit
            self._leaving.append(leanings[unit.id] if unit.slots and not unit.summon else _NEVER)
            if unit.excludes:
                self._barred.update(unit.excludes)
        self._filler: float | None = None
        self._star_gains: Floats | None = None

    def swaps(self, id: str, star: int) -> list[float]:
        """What a unit gains in each piece's place, with the aims' leanings."""
        tables = self._book.tables
        column = tables.column[id]
        slots = tables.units[column].slots
        if id in self._barred or not slots:
            return [-inf] * len(self._leaving)
        arriving = self._aims.leaning(id) - (self.filler * (slots - 1) if slots > 1 else 0)
        gains = self.lineup.swap_gains[:-1, star - 1, column].tolist()
        return [gain + arriving for gain in map(sub, gains, self._leaving)]

    def added(self, id: str, star: int) -> float:
        """What it gains in a slot of its own."""
        if id in self._barred:
            return -inf
        return self.lineup.swap_gains.item(-1, star - 1, self._book.tables.column[id]) + self._aims.leaning(id)

    @property
    def empty_slots(self) -> float:
        """What filling them would add. Each further unit adds less than the one before."""
        return self.filler * self.free_slots**0.8 if self.free_slots else 0.0

    @property
    def filler(self) -> float:
        """What one more slot gives with the best that a shop is likely to offer for it."""
        if self._filler is None:
            gains = sorted(self.lineup.swap_gains[-1, 0].take(self._book.common_at(self._team.level or 0)).tolist())
            self._filler = gains[int(len(gains) * _BEST_OF_A_SHOP)] if gains else 0.0
        return self._filler

    @property
    def star_gains(self) -> Floats:
        """By unit, what each star adds to the one before: three rows for at once, and three for in time."""
        if self._star_gains is None:
            gains: Floats = _PER_STAR.dot(self._newcomers())
            self._put_upgrades(gains)
            self._star_gains = gains
        return self._star_gains

    def _newcomers(self) -> Floats:
        """The gain at each star in the best place on this board, and then with the next level's slot in view."""
        tables, aims, filler, swaps = self._book.tables, self._aims, self.filler, self.lineup.swap_gains
        # A slot of its own is worth what it adds over a filler.
        places = swaps - np.array([*self._leaving, filler], np.float32)[:, None, None]
        arriving = aims.comp.members * np.float32(aims.loyalty) if aims.comp else np.zeros_like(tables.cost)
        amounts = cells_of(arriving)
        for column, slots in tables.odd_sizes:
            amounts[column] -= filler * (slots - 1)
            if not slots:
                places[:-1, :, column] = places[-1, :, column]
        for id, amount in aims.bias.items():
            if id in tables.column:
                amounts[tables.column[id]] += amount
        for id in self._barred:
            if id in tables.column:
                amounts[tables.column[id]] = -_NEVER
        gains = np.empty((2, *swaps.shape[1:]), np.float32)
        np.maximum.reduce(places if self.free_slots or len(places) == 1 else places[:-1], out=gains[0])
        gains[1] = places[-1]
        gains += arriving
        np.maximum(gains[0], _NONE, out=gains[0])
        np.maximum(gains[0], gains[1] * (_NEXT_SLOT if (self._team.level or 0) < TOP_LEVEL else _NONE), out=gains[1])
        return gains.reshape(-1, len(arriving))

    def _put_upgrades(self, gains: Floats) -> None:
        """Fills in the fielded units' further stars, and raises the comp's units to what they will be worth in it."""
        tables, aims, width = self._book.tables, self._aims, gains.shape[1]
        best: dict[int, tuple[int, int]] = {}  # by column: the stars and the index of a unit's best fielded copy
        for at, (piece, star) in enumerate(zip(self._team.pieces, self.lineup.stars, strict=True)):
            column = tables.column.get(piece.unit.id)
            if column is not None and (column not in best or star > best[column][0]):
                # A unit whose stars were not given may have them all already.
                best[column] = star if piece.star or star == 1 else len(STARS), at
        cells, swaps, later = cells_of(gains), cells_of(self.lineup.swap_gains), len(STARS) * width
        for column, (reached, at) in best.items():
            for cell in range(reached * width + column, later, width):
                cells[cell] = cells[later + cell] = swaps[at * later + cell] - swaps[at * later + cell - width]
        for column, in_comp in aims.comp.star_gains.items() if aims.comp else ():
            for star in range(best[column][0] if column in best else 0, len(in_comp)):
                cell, gain = later + star * width + column, aims.commitment * in_comp[star]
                if gain > cells[cell]:
                    cells[cell] = gain
        for id, amount in aims.bias.items():
            if amount <= VETO and id in tables.column:
                gains[:, tables.column[id]] = 0
