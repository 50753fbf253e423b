"""The strength of many boards at once."""

import numpy as np
from scipy import sparse

from ...engine.knowledge.strength import (
    FLOOR,
    MAX_STARS,
    RATED_LEVELS,
    TRAIT_COUNTS,
    Weights,
    item_size,
    repeat_share,
    signs_of_lasting,
)
from .boards import NONE, Array, Boards, stars_of
from .nets import as_matrix

MOST_EMPTY = 12


class BoardMatrices:
    """Boards as sparse matrices, which score them all at once. Each distinct piece is worked out only once."""

    def __init__(self, boards: Boards, weights: Weights) -> None:
        units, items = len(weights.units), len(weights.items)
        column = boards.per_item(lambda item: weights.items.index(item.id) + 1, np.int64)  # zero for no item
        known = [boards.game.items[id] for id in weights.items]
        fills, sizes = np.array([False, *(item.fills_holder for item in known)]), np.array([0, *map(item_size, known)])
        repeats = np.array([0, *map(repeat_share, known)])

        present = boards.units != NONE
        star = stars_of(boards, np.append(weights.usual_stars, 1), MAX_STARS)[present]
        shape = (units * MAX_STARS, *[items + 1] * 3)
        bodies = boards.units[present].astype(np.int64) * MAX_STARS + star - 1
        keys = np.ravel_multi_index((bodies, *column[boards.items[present]].T), shape)
        keys, piece = np.unique(keys, return_inverse=True)
        self.body, *slots = np.unravel_index(keys, shape)
        rows = np.full(boards.units.shape, NONE, np.int32)
        rows[present] = piece
        self.pieces = as_matrix(rows, len(keys))  # board by piece

        held = np.column_stack(slots)
        held[fills[held].any(axis=1, keepdims=True) & ~fills[held]] = 0
        earlier = np.column_stack([(held[:, :slot] == held[:, slot, None]).sum(axis=1) for slot in range(3)])
        row, slot = np.nonzero(held)
        shares = (repeats[held[row, slot]] ** earlier[row, slot]).astype(np.float32)
        cells = self.body[row] // MAX_STARS * items + held[row, slot] - 1
        self.items = sparse.csr_array((shares, (row, cells)), (len(keys), units * items))  # piece by holder and item
        cost = boards.per_unit(lambda unit: unit.cost)[self.body // MAX_STARS]
        signs = signs_of_lasting(cost, self.body % MAX_STARS + 1, sizes[held].sum(axis=1))
        self.signs = self.pieces @ np.column_stack(signs).astype(np.float32)

        counts = np.concatenate([np.minimum(part.trait_counts(), TRAIT_COUNTS - 1) for part in boards.chunks()])
        traits = np.arange(len(weights.traits))
        active = np.where(weights.bonuses[traits, counts] > 0, traits * TRAIT_COUNTS + counts, NONE)
        self.traits = as_matrix(active, weights.bonuses.size)  # board by trait and count
        level = np.where(boards.level > 0, boards.level, boards.slots())
        self.empty = np.clip(level - boards.slots() - 1, 0, MOST_EMPTY)
        self.level = np.clip(level - RATED_LEVELS[0], 0, len(RATED_LEVELS) - 1)

    def scores(self, bodies: Array, gains: Array, bonuses: Array) -> tuple[Array, list[Array], list[Array]]:
        """What `StrengthModel.score` gives; and for offence and defence, each piece's and each board's."""
        powers = [
            np.exp(bodies[..., side].ravel()[self.body] + self.items @ gains[..., side].ravel()) for side in (0, 1)
        ]
        sums = [FLOOR + self.pieces @ power for power in powers]
        return np.log(sums[0] * sums[1]) + self.traits @ bonuses.ravel(), powers, sums
