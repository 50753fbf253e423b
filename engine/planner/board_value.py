"""The fielded board with its loose items in use, and what every unit at every star would add to it."""

from math import fsum, inf

import numpy as np

from ..game.team import Team
from ..once import once
from .aims import VETO, Aims
from .outfitting import outfit
from .playbook import TOP_LEVEL, Playbook
from .tables import STARS, Floats, cells_of, spread

_NEXT_SLOT = 0.3  # the say of a unit's worth in the next level's slot
_NEWCOMER = 0.78  # of its gain: the place that it would take may be filled, or upgraded, before it comes
_BEST_OF_A_SHOP = 0.85  # where the best of five stands among the common units
_NEVER = 100.0  # more than any unit gives
# From a newcomer's gain at each star to what each star adds, for both halves of `star_gains`.
_PER_STAR = np.kron(np.eye(2), _NEWCOMER * (np.eye(len(STARS)) - np.eye(len(STARS), k=-1))).astype(np.float32)


class BoardValue:
    def __init__(self, team: Team, aims: Aims, book: Playbook) -> None:
        self._team, self._aims, self._book = team, aims, book
        self.equips, self.outfitted = outfit(team, aims, book)
        self.lineup = book.lineup(self.outfitted)
        self.free_slots = max(team.free_slots or 0, 0)
        self.score = self.lineup.score
        # What each piece's leaving costs beyond the score, and the units that cannot join.
        self._leaving: list[float] = []
        self._barred, self._leanings = team.fielded, aims.leanings
        for piece in team.pieces:
            unit = piece.unit
            self._leaving.append(self._leanings.get(unit.id, 0.0) if unit.slots and not unit.summon else _NEVER)
            if unit.excludes:
                self._barred = self._barred.union(unit.excludes)

    @once
    def worth(self) -> float:
        """The score, with the aims' leanings."""
        return self.score + fsum([amount for id, amount in self._leanings.items() if id in self._team.fielded])

    def swaps(self, id: str, star: int) -> list[float]:
        """What a unit gains in each piece's place, with the aims' leanings."""
        column = self._book.tables.column[id]
        if id in self._barred or not self._book.tables.units[column].slots:
            return [-inf] * len(self._leaving)
        gains: list[float] = self._places[:-1, star - 1, column].tolist()
        return gains

    def best_swap(self, id: str, star: int) -> float:
        """The most of `swaps`, or nothing if they all lose."""
        column = self._book.tables.column[id]
        return self._best_swaps.item(star - 1, column) if self._book.tables.units[column].slots else 0.0

    def bare_swaps(self, places: list[int], id: str, star: int) -> list[float]:
        """What it gains in these pieces' places, apart from what becomes of their items."""
        gains, leaning = self.lineup.bare_swap_gains(places, id, star), self._leanings.get(id, 0.0)
        return [gain + leaning - self._leaving[at] for at, gain in zip(places, gains, strict=True)]

    def added(self, id: str, star: int) -> float:
        """What it gains in a slot of its own."""
        if id in self._barred:
            return -inf
        return self.lineup.swap_gains.item(-1, star - 1, self._book.tables.column[id]) + self._leanings.get(id, 0.0)

    @property
    def empty_slots(self) -> float:
        """What filling them would add. Each further unit adds less than the one before."""
        return self.filler * self.free_slots**0.8 if self.free_slots else 0.0

    @once
    def filler(self) -> float:
        """What one more slot gives with the best that a shop is likely to offer for it."""
        gains = sorted(self.lineup.swap_gains[-1, 0].take(self._book.common_at(self._team.level or 0)).tolist())
        return gains[int(len(gains) * _BEST_OF_A_SHOP)] if gains else 0.0

    @once
    def star_gains(self) -> Floats:
        """By unit, what each star adds to the one before: three rows for at once, and three for in time."""
        aims, column = self._aims, self._book.tables.column
        gains: Floats = _PER_STAR.dot(self._newcomers())
        if aims.comp:  # its units count for what they will be worth in it
            later = gains[len(STARS) :]
            np.maximum(later, aims.comp.star_gains * aims.commitment, out=later)
        self._put_upgrades(gains)
        for id, amount in aims.bias.items():
            if amount <= VETO and id in column:
                gains[:, column[id]] = 0
        return gains

    @once
    def _places(self) -> Floats:
        """`Lineup.swap_gains` with the aims' leanings. A slot of its own is worth what it adds over a filler."""
        tables, aims, filler = self._book.tables, self._aims, self.filler
        arriving = aims.comp.members * np.float32(aims.loyalty) if aims.comp else np.zeros_like(tables.cost)
        amounts, columns = cells_of(arriving), tables.column
        for column, slots in tables.odd_sizes:
            amounts[column] -= filler * (slots - 1)
        for id, amount in aims.bias.items():
            if id in columns:
                amounts[columns[id]] += amount
        for id in self._barred:
            if id in columns:
                amounts[columns[id]] = -_NEVER
        gains = self.lineup.swap_gains
        places: Floats = gains + arriving[None].repeat(len(gains) * len(STARS), 0).reshape(gains.shape)
        places -= spread([*self._leaving, filler], places)
        for column, slots in tables.odd_sizes:
            if not slots:
                places[:-1, :, column] = places[-1, :, column]
        return places

    @once
    def _best_swaps(self) -> Floats:
        best: Floats = np.maximum.reduce(self._places[:-1], initial=0)
        return best

    def _newcomers(self) -> Floats:
        """The gain at each star in the best place on this board, and then with the next level's slot in view."""
        places, now = self._places, self._best_swaps
        if self.free_slots or len(places) == 1:
            now = np.maximum(now, places[-1])
        later = np.maximum(now, places[-1] * _NEXT_SLOT) if (self._team.level or 0) < TOP_LEVEL else now
        return np.concatenate((now, later))

    def _put_upgrades(self, gains: Floats) -> None:
        """A fielded unit gains nothing from the stars that it has, and gains the next ones in its own place."""
        columns, width = self._book.tables.column, gains.shape[1]
        cells, swaps, later = cells_of(gains), cells_of(self.lineup.swap_gains), len(STARS) * width
        reached: dict[int, int] = {}  # by column: the stars of the unit's best fielded copy
        start = 0  # of the piece's swaps
        for piece, star in zip(self._team.pieces, self.lineup.stars, strict=True):
            column = columns.get(piece.unit.id)
            if column is not None and star > reached.get(column, 0):
                # A unit whose stars were not given may have them all already.
                reached[column] = star = star if piece.star or star == 1 else len(STARS)
                for cell in range(column, later, width):
                    if cell < star * width:
                        cells[cell] = cells[later + cell] = 0.0
                    else:
                        cells[cell] = gain = swaps[start + cell] - swaps[start + cell - width]
                        if gain > cells[later + cell]:
                            cells[later + cell] = gain
            start += later
