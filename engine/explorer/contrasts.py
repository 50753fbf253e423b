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


def contrasts(parts: NDArray[Any], whole: NDArray[Any]) -> list[Contrast | None]:
    """Of each part against the rest of the whole: a regression of place with a fixed effect for each band.

    `whole` counts boards by band and place, and `parts` by part too.
    """
    games, total, squares = (whole[1:] @ _MOMENTS).T
    per_game = 1 / np.maximum(games, 1)
    freedom = games.sum() - np.count_nonzero(games)
    noise = ((squares - total**2 * per_game).sum() + LOBBY_VARIANCE * PRIOR_GAMES) / (freedom + PRIOR_GAMES)
    moments = (parts.reshape(-1, PLACES).astype(np.float64) @ _MOMENTS[:, :2]).reshape(-1, BANDS, 2)
    own, own_total = moments[:, 1:, 0], moments[:, 1:, 1]
    information = (own * (1 - own * per_game)).sum(axis=1)
    divisor = np.maximum(information, _LEAST_INFORMATION)
    delta = (own_total.sum(axis=1) - own @ (total * per_game)) / divisor
    deltas, margins = np.rint([100 * delta, 100 * Z_95 * np.sqrt(noise / divisor)]).astype(int).tolist()
    compared = (information >= _LEAST_INFORMATION).tolist()
    return [(delta, margin) if known else None for delta, margin, known in zip(deltas, margins, compared, strict=True)]
