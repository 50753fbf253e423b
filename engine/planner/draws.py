"""The chance of copies of every unit at once, for the search. `game.odds` is exact for one unit, and slower.

Each copy in a pool is as likely to be drawn as any other, so the copies found are binomial. The exposure is how often
any one copy is expected to be drawn.
"""

from bisect import bisect_right
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

MOST_LEFT, MOST_NEEDED = 40, 9
EXPOSURES = (np.linspace(0, 1.3, 40) ** 2).astype(np.float32)  # finest near zero, where a few shops lie
_MARKS: list[float] = EXPOSURES.tolist()


@cache
def chances() -> NDArray[np.float32]:
    """By copies left in the pool, copies needed and exposure: the chance of at least that many."""
    found = 1 - np.exp(-EXPOSURES.astype(np.float64))
    table = np.ones((MOST_LEFT + 1, MOST_NEEDED + 1, len(EXPOSURES)))
    for left in range(MOST_LEFT + 1):
        for copies in range(MOST_NEEDED):
            exactly = comb(left, copies) * found**copies * (1 - found) ** max(left - copies, 0)
            table[left, copies + 1] = table[left, copies] - exactly
    return np.maximum(table, 0).astype(np.float32)


def nearest_exposure(exposure: NDArray[np.float32]) -> NDArray[np.intp]:
    last = len(EXPOSURES) - 1
    return np.asarray(np.minimum(np.sqrt(exposure / EXPOSURES[last]) * last + 0.5, last), np.intp)


def between_exposures(exposure: float) -> tuple[int, float]:
    """The entry below this exposure, and how far it is toward the next."""
    at = min(bisect_right(_MARKS, exposure), len(_MARKS) - 1) - 1
    return at, min((exposure - _MARKS[at]) / (_MARKS[at + 1] - _MARKS[at]), 1)
