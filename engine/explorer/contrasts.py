"""Like for like: how much worse some boards placed than the others of their own bands."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..knowledge.digest import PLACES
from .source import Contrast

BANDS = 20  # the first is for boards without stars: their value is unknown, so they are compared with nothing
Z_95 = 1.96
# A handful of games that all placed alike do not show that places never vary, so some games of a whole lobby's
# spread are counted in with them.
LOBBY_VARIANCE, PRIOR_GAMES = (PLACES**2 - 1) / 12, 4

_LEAST_INFORMATION = 4  # about as many boards with something to compare them with
_PLACE = np.arange(1.0, PLACES + 1)
_MOMENTS = np.stack([_PLACE**0, _PLACE, _PLACE**2], axis=1)


class Whole:
    """Some boards, counted by band and place, that parts of them can be compared with."""

    def __init__(self, cells: NDArray[Any]) -> None:
        games, total, squares = (cells[1:] @ _MOMENTS).T
        self._per_game = 1 / np.maximum(games, 1)
        self._mean = total * self._per_game
        freedom = games.sum() - np.count_nonzero(games)
        spread = (squares - total**2 * self._per_game).sum()
        self._noise = (spread + LOBBY_VARIANCE * PRIOR_GAMES) / (freedom + PRIOR_GAMES)

    def contrasts(self, parts: NDArray[Any]) -> list[Contrast | None]:
        """Of each part against the rest: a regression of place with a fixed effect for each band.

        `parts` counts boards by part, band and place.
        """
        banded = parts[:, 1:]
        own = banded.sum(axis=2, dtype=parts.dtype).astype(np.float64, order="C")
        own_total = banded.sum(axis=1, dtype=parts.dtype).dot(_PLACE)
        information = (own * (1 - own * self._per_game)).sum(axis=1)
        divisor = np.maximum(information, _LEAST_INFORMATION)
        deltas = np.rint(100 * ((own_total - own.dot(self._mean)) / divisor)).astype(int).tolist()
        margins = np.rint(100 * Z_95 * np.sqrt(self._noise / divisor)).astype(int).tolist()
        found: list[Contrast | None] = [*zip(deltas, margins, strict=True)]
        for part in (information < _LEAST_INFORMATION).nonzero()[0].tolist():
            found[part] = None
        return found
