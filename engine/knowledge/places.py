"""The final place to expect from any state of a game, solved once from simulated games. It holds for every set.

Scores here are measured from a set's typical final board.
"""

import zlib
from math import tanh
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray

from ..game.income import Stage, round_number
from .digest import pack_array, unpack_array

FIRST_LEVEL, LAST_LEVEL = 3, 10
HP_MARKS = (0, 1, 8, 15, 22, 30, 40, 52, 66, 82, 100)  # 0 is out of the game
GOLD_STEP, GOLD_MARKS = 10, 14
LEAD_STEP, LEAD_MARKS, LEAST_LEAD = 0.3, 14, -2.1
XP_MARKS = 4  # in each level but the last, evenly from its start to its end
PER_PLACE = 2048  # places are stored as whole numbers of this fraction
SURVIVORS = (2, 6)  # of the winner's units, after a narrow and a heavy loss


class PlaceTable(Struct, frozen=True, kw_only=True):
    """A lead is a board's outlook less the field's in that round."""

    field_score: tuple[float, ...]  # by round from 2-1: the mean of those still in the game
    field_outlook: tuple[float, ...]
    spread: tuple[float, ...]  # by round: the lead in score that multiplies the odds of a win by e
    edge: float  # how far that field outscores real players, whom the fights are against
    heavy_loss: float  # how far behind in score half of the fights are lost heavily
    # By round, level and lead: the outlook that the next slot brings, and that each gold rolled does.
    slot_gains: NDArray[np.float32]
    roll_gains: NDArray[np.float32]
    # Once a round's fight is over and its gold is paid, but before its XP: by round, XP, HP, gold and lead.
    places: NDArray[np.uint16]

    def round_of(self, stage: Stage) -> int:
        """The index of a round. The last stands for all that follow it."""
        return min(round_number(stage), len(self.places) - 1)


def fight_chances(margin: float, spread: float, heavy_loss: float) -> tuple[float, float, float]:
    """Of a win, a narrow loss and a heavy loss."""
    win, not_heavy = 0.5 + tanh(margin / spread / 2) / 2, 0.5 + tanh((margin + heavy_loss) / spread / 2) / 2
    return win, not_heavy - win, 1 - not_heavy


def between(points: ArrayLike, marks: ArrayLike) -> NDArray[np.float32]:
    """By point and mark: the say of that mark's value in the value at that point."""
    grid = np.asarray(marks, float)
    at = np.interp(np.asarray(points, float), grid, np.arange(len(grid)))
    return np.asarray(np.maximum(1 - np.abs(at[..., None] - np.arange(len(grid))), 0), np.float32)


def hp_after(hp: ArrayLike, damage: int, marks: ArrayLike) -> NDArray[np.float32]:
    """`between` for the HP left after about this much damage."""
    return np.asarray(np.mean([between(np.asarray(hp) - damage + each, marks) for each in (-1, 0, 1)], axis=0))


def encode_places(table: PlaceTable) -> bytes:
    """Neighbours are alike, so their differences pack well."""
    steps = table.places
    for axis in (-1, -2):
        steps = np.diff(steps, axis=axis, prepend=np.uint16(0))
    return zlib.compress(msgspec.msgpack.encode(msgspec.structs.replace(table, places=steps), enc_hook=pack_array), 9)


def decode_places(data: bytes) -> PlaceTable:
    table = msgspec.msgpack.decode(zlib.decompress(data), type=PlaceTable, dec_hook=unpack_array)
    places: NDArray[Any] = table.places
    for axis in (-2, -1):
        places = np.cumsum(places, axis=axis, dtype=np.uint16)
    return msgspec.structs.replace(table, places=places)
