"""Where players stand each unit, from boards with hexes. A unit that none of them had stands like its kind."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ..game.board import COLUMNS, ROWS
from ..game.hexes import CELLS, FRONT_ROWS, MIDDLE, Cell

_KIND_SAY = 3  # the boards' worth of say that a unit's kind has beside the unit's own boards
_KIND_SAY_ON_COLUMNS = 10  # a column depends more on the rest of the board than a row does
_CLEAR_SHARE = 0.7  # of its boards, for a unit to leave the half that its range suggests

Grid = list[list[float]]  # boards, by row and column, turned so that the back line is on the left


class HexCounts(Struct, frozen=True, kw_only=True):
    source: str = ""
    kinds: dict[str, Grid] = {}
    units: dict[str, Grid] = {}


class Layouts:
    def __init__(self, counts: HexCounts) -> None:
        self._counts = counts
        self._ranked: dict[tuple[str, str, int], tuple[Cell, ...]] = {}

    def hexes(self, unit: str, kind: str, plain_row: int) -> tuple[Cell, ...]:
        """Every hex, with the unit's usual row first. `plain_row` decides where no board does."""
        key = unit, kind, plain_row
        if key not in self._ranked:
            self._ranked[key] = self._rank(*key)
        return self._ranked[key]

    def _rank(self, unit: str, kind: str, plain_row: int) -> tuple[Cell, ...]:
        blank = np.zeros((ROWS, COLUMNS))
        own, usual = np.array(self._counts.units.get(unit, blank)), np.array(self._counts.kinds.get(kind, blank), float)
        usual[plain_row] += 0.5 / COLUMNS  # less than any one unit that was seen
        usual /= usual.sum()
        by_row = (own + _KIND_SAY * usual).sum(axis=1)
        by_hex = own + _KIND_SAY_ON_COLUMNS * usual
        in_front = _in_front(by_row, plain_row)

        def order(cell: Cell) -> tuple[bool, float, int, float, int]:
            row, col = cell
            return (row < FRONT_ROWS) != in_front, -by_row[row], abs(row - plain_row), -by_hex[cell], abs(col - MIDDLE)

        return tuple(sorted(CELLS, key=order))


def _in_front(by_row: NDArray[np.float64], plain_row: int) -> bool:
    front = float(by_row[:FRONT_ROWS].sum() / by_row.sum())
    return front > 1 - _CLEAR_SHARE if plain_row < FRONT_ROWS else front >= _CLEAR_SHARE
