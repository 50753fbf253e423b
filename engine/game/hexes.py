"""One player's half of the arena: four rows of seven hexes, with odd rows set half a hex to the right."""

from functools import cache

from .board import COLUMNS, ROWS

Cell = tuple[int, int]  # row from the front, column from the left

CELLS = tuple((row, col) for row in range(ROWS) for col in range(COLUMNS))
FRONT_ROWS = 2
MIDDLE = COLUMNS // 2


def distance(a: Cell, b: Cell) -> int:
    """The steps from one hex to another."""
    rows = b[0] - a[0]
    diagonals = (b[1] - b[0] // 2) - (a[1] - a[0] // 2)
    return max(abs(rows), abs(diagonals), abs(rows + diagonals))


@cache
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    return tuple(other for other in CELLS if distance(cell, other) == 1)


def facing(col: int) -> int:
    """The column of yours that an opponent's column faces: their half is yours, turned round."""
    return COLUMNS - 1 - col
