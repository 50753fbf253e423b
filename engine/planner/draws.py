"""The chance of finding copies of a unit, from a table, for the search. `game.odds` is exact, and slower.

Each copy in a pool is as likely to be drawn as any other, so the copies found are binomial. The exposure is how often
any one copy is expected to be drawn.
"""

from bisect import bisect_right
from functools import cache
from math import comb, sqrt

import numpy as np
from numpy.typing import NDArray

MOST_LEFT, MOST_NEEDED = 40, 9
_STEPS, _ROOT_STEP = 39, 1.3 / 39
# Finest near zero, where a few shops lie. The last is beyond any purse, and has the chances of the one before.
EXPOSURES = (*[(step * _ROOT_STEP) ** 2 for step in range(_STEPS + 1)], 1e4)


@cache
def chances() -> NDArray[np.float64]:
    """By `row` and exposure: the chance of at least the copies needed."""
    found = 1 - np.exp(-np.minimum(EXPOSURES, EXPOSURES[_STEPS]))
    table = np.ones((MOST_LEFT + 1, MOST_NEEDED + 1, len(EXPOSURES)))
    for left in range(MOST_LEFT + 1):
        for copies in range(MOST_NEEDED):
            exactly = comb(left, copies) * found**copies * (1 - found) ** max(left - copies, 0)
            table[left, copies + 1] = table[left, copies] - exactly
    return np.maximum(table, 0).reshape(-1, len(EXPOSURES))


def row(left: int, needed: int) -> int:
    """Of `chances`, for this many copies left in the pool."""
    return (left if left < MOST_LEFT else MOST_LEFT) * (MOST_NEEDED + 1) + needed


def chance(left: int, needed: int, exposure: float) -> float:
    at = bisect_right(EXPOSURES, exposure, 0, _STEPS + 1) - 1
    table, number = chances(), row(left, needed)
    low: float = table.item(number, at)
    along = (exposure - EXPOSURES[at]) / (EXPOSURES[at + 1] - EXPOSURES[at])
    return low + along * (table.item(number, at + 1) - low)


def nearest_exposure(exposure: float) -> int:
    step = int(sqrt(exposure) / _ROOT_STEP + 0.5)
    return step if step < _STEPS else _STEPS
