"""Moves strength weights, within bounds, toward what orders each lobby as it finished."""

from collections.abc import Container, Mapping
from itertools import accumulate, combinations

import numpy as np
from msgspec import Struct, structs
from scipy import optimize, special

from ...engine.knowledge.digest import PLACES
from ...engine.knowledge.from_pack.item_gains import with_derived_items
from ...engine.knowledge.strength import (
    MAX_STARS,
    RATED_LEVELS,
    TRAIT_COUNTS,
    Weights,
)
from .boards import Array, Boards
from .strength_matrices import MOST_EMPTY, BoardMatrices

STEPS = 40
_SHARPNESS = 4.0  # log-odds of outlasting another board, for each point of score
_FLUKES = 0.02  # pairs that finish the wrong way round whatever their boards, as when a player leaves
_ANCHOR = 30_000  # holds the mean score to the pack's: lobbies show only differences, and all sets share one scale


class _Leash(Struct, frozen=True):
    """How far one kind of weight may move from the pack's, and how much evidence that takes."""

    firmness: float
    down: float = np.inf
    up: float = np.inf
    common: float = 0.0  # on a smaller share of boards than this, `up` shrinks


# Bodies move by a log factor; items and tiers by a share of their own size.
WEIGHTS = {
    "unit": _Leash(150, 0.4, 0.3, 0.05),
    "unit_star": _Leash(200, 0.3, 0.25, 0.02),
    "item": _Leash(300, 0.4, 0.25, 0.05),
    "holder": _Leash(200, 0.3, 0.3, 0.05),
    "unit_item": _Leash(300, 0.3, 0.2, 0.01),
    "tier": _Leash(25, 0.4, 1.0, 0.01),
}
# These take up what would mislead the weights above.
CONTROLS = {
    "level": _Leash(100, 0),  # by the step from the level below
    "signs": _Leash(1000, 0),
    "blind": _Leash(10),  # the level, where the export has no items and so it says more
    "emptied": _Leash(10),  # winners sell units for fun
    "sharpness": _Leash(20, 1.5, 1.5),  # without items, and with
}


class Regression:
    """Logistic regression on every pair of boards in a lobby, without ever building the pairs' rows."""

    def __init__(self, boards: Boards, start: Weights) -> None:
        self._boards, self._start, self._matrices = boards, start, BoardMatrices(boards, start)
        self._steps = np.diff(start.bonuses, axis=1, prepend=np.float32(0))
        # A trait that one unit brings cannot be told from that unit.
        self._free_steps = self._steps * (np.arange(TRAIT_COUNTS) > 1)
        self._shares = boards.weight / boards.weight.sum(dtype=np.float64)
        self._mean_score = float(self._shares @ self._matrices.scores(start.bodies, start.gains, start.bonuses)[0])
        self._listed = boards.has_items.astype(np.intp)

        _, lobby = np.unique(boards.match, return_inverse=True)
        self._seat = lobby * PLACES + boards.place - 1
        taken = np.zeros((lobby.max() + 1, PLACES), np.float32)
        taken.flat[self._seat] = np.sqrt(boards.weight)
        better, worse = np.array(list(combinations(range(PLACES), 2))).T
        self._pair_weights = taken[:, better] * taken[:, worse]
        self._contrast = np.eye(PLACES, dtype=np.float32)[:, better] - np.eye(PLACES, dtype=np.float32)[:, worse]

    def solve(self, loose: Container[str]) -> Weights:
        """Only the kinds of weight in `loose` move."""
        matrices, weight = self._matrices, self._boards.weight.astype(np.float32)
        by_piece = matrices.pieces.T @ weight
        by_body, by_gain = self._by_body(by_piece), (matrices.items.T @ by_piece).reshape(self._start.gains.shape[:2])
        seen = self._gathered(by_body, by_gain, self._by_step(weight), weight, weight)  # boards behind each weight
        _, powers, sums = matrices.scores(self._start.bodies, self._start.gains, self._start.bonuses)
        curvature = self._curvature(weight, powers, sums)
        ends = list(accumulate(part.size for part in seen.values()))

        def flat(parts: Mapping[str, Array | float]) -> Array:
            return np.concatenate([np.broadcast_to(parts[name], seen[name].shape).ravel() for name in seen])

        def named(moves: Array) -> dict[str, Array]:
            parts = np.split(moves.astype(np.float32), ends[:-1])
            return {name: part.reshape(seen[name].shape) for name, part in zip(seen, parts, strict=True)}

        leashes, yardstick = WEIGHTS | CONTROLS, self._start.yardstick
        firmness, down, up, common = (
            flat({name: getattr(leashes[name], field) for name in seen}) for field in _Leash.__struct_fields__
        )
        rest = flat(
            dict.fromkeys(seen, 0.0) | {"level": np.diff((0, *yardstick.levels)), "signs": np.array(yardstick.signs)}
        )
        rare = common > 0
        up[rare] *= np.sqrt(np.minimum(flat(seen)[rare] / weight.sum() / common[rare], 1))
        step = (firmness + flat(curvature)) ** -0.5  # evens out the curvature, so that few steps do
        free = np.flatnonzero(flat({name: (part > 0) & (name in loose) for name, part in curvature.items()}))

        def moves_of(point: Array) -> Array:
            moves = rest.copy()
            moves[free] += point * step[free]
            return moves

        def loss(point: Array) -> tuple[float, Array]:
            moves = moves_of(point)
            misfit, slopes = self._misfit(named(moves))
            pull = firmness * (moves - rest)
            return misfit + pull @ (moves - rest) / 2, ((flat(slopes) + pull) * step)[free]

        bounds = optimize.Bounds(((-down - rest) / step)[free], ((up - rest) / step)[free])
        options = {"maxiter": STEPS}
        found = optimize.minimize(
            loss, np.zeros(len(free)), jac=True, method="L-BFGS-B", bounds=bounds, options=options
        )
        moves = named(moves_of(found.x))
        bodies, gains, bonuses = self._tables(moves)
        levels = tuple(round(level, 3) for level in np.cumsum(moves["level"]).tolist())
        return structs.replace(
            self._start,
            bodies=bodies.round(3),
            gains=with_derived_items(self._boards.game, gains).round(3).astype(np.float32),
            bonuses=bonuses.round(3),
            yardstick=structs.replace(
                yardstick, levels=levels, signs=tuple(round(sign, 4) for sign in moves["signs"].tolist())
            ),
        )

    def _tables(self, moves: Mapping[str, Array]) -> tuple[Array, Array, Array]:
        by_star = moves["unit_star"].copy()
        by_star[:, -1] = by_star[:, -2]  # a fourth star is too rare to fit, and must stay above the third
        gains = 1 + moves["holder"][:, None] + moves["item"] + moves["unit_item"]
        return (
            self._start.bodies + (moves["unit"][:, None] + by_star)[..., None],
            self._start.gains * gains[..., None],
            np.cumsum(self._steps + self._free_steps * moves["tier"], axis=1),
        )

    def _misfit(self, moves: Mapping[str, Array]) -> tuple[float, dict[str, Array]]:
        matrices = self._matrices
        scores, powers, sums = matrices.scores(*self._tables(moves))
        drift = float(self._shares @ scores) - self._mean_score
        lasted = np.stack([moves["blind"], np.cumsum(moves["level"])])[self._listed, matrices.level]
        scores += lasted + matrices.signs @ moves["signs"] + moves["emptied"][matrices.empty]
        sharpness = (_SHARPNESS * np.exp(moves["sharpness"]))[self._listed]
        seats = np.zeros((len(self._pair_weights), PLACES), np.float32)
        seats.ravel()[self._seat] = sharpness * scores
        fair = special.expit(seats @ self._contrast)
        chances = _FLUKES + (1 - 2 * _FLUKES) * fair
        misfit = -(np.log(chances) * self._pair_weights).sum(dtype=np.float64)

        by_pair = (1 - 2 * _FLUKES) * fair * (fair - 1) / chances * self._pair_weights
        slopes = (by_pair @ self._contrast.T).ravel()[self._seat] * sharpness
        anchored = (slopes + _ANCHOR * drift * self._shares).astype(np.float32)
        by_piece = [power * (matrices.pieces.T @ (anchored / total)) for power, total in zip(powers, sums, strict=True)]
        by_body = self._by_body(by_piece[0] + by_piece[1])
        by_step = self._by_step(anchored) * self._free_steps
        parts = self._gathered(by_body, self._by_gain(by_piece, self._start.gains), by_step, slopes, slopes * scores)
        return float(misfit) + _ANCHOR * drift**2 / 2, parts

    def _curvature(self, weight: Array, powers: list[Array], sums: list[Array]) -> dict[str, Array]:
        """Roughly: how sharply the misfit turns on each weight."""
        matrices, weight = self._matrices, weight * np.float32(_SHARPNESS**2 / 2)
        by_piece = [
            power**2 * (matrices.pieces.T @ (weight / total**2)) for power, total in zip(powers, sums, strict=True)
        ]
        by_body, by_gain = self._by_body(2 * (by_piece[0] + by_piece[1])), self._by_gain(by_piece, self._start.gains**2)
        return self._gathered(by_body, by_gain, self._by_step(weight) * self._free_steps**2, weight, weight / 8)

    def _by_body(self, by_piece: Array) -> Array:
        by_body = np.bincount(self._matrices.body, by_piece, len(self._start.units) * MAX_STARS).reshape(-1, MAX_STARS)
        by_body[:, -2] += by_body[:, -1]
        by_body[:, -1] = 0
        return by_body

    def _by_gain(self, by_piece: list[Array], gains: Array) -> Array:
        offence, defence = ((self._matrices.items.T @ each).reshape(gains.shape[:2]) for each in by_piece)
        return np.asarray(offence * gains[..., 0] + defence * gains[..., 1])

    def _by_step(self, by_board: Array) -> Array:
        return _from_here_up((self._matrices.traits.T @ by_board).reshape(self._steps.shape))

    def _gathered(
        self, by_body: Array, by_gain: Array, by_step: Array, by_board: Array, by_score: Array
    ) -> dict[str, Array]:
        """Sums over the tables' cells and over the boards, for each weight that moves them."""
        matrices, levels = self._matrices, len(RATED_LEVELS)
        return {
            "unit": by_body.sum(axis=1),
            "unit_star": by_body * (np.arange(MAX_STARS) > 0),  # "unit" alone moves the first star
            "item": by_gain.sum(axis=0),
            "holder": by_gain.sum(axis=1),
            "unit_item": by_gain,
            "tier": by_step,
            "level": _from_here_up(np.bincount(matrices.level, by_board * self._listed, levels)),
            "signs": by_board @ matrices.signs,
            "blind": np.bincount(matrices.level, by_board * ~self._boards.has_items, levels),
            "emptied": np.bincount(matrices.empty, by_board, MOST_EMPTY + 1),
            "sharpness": np.bincount(self._listed, by_score, 2),
        }


def _from_here_up(table: Array) -> Array:
    return np.cumsum(table[..., ::-1], axis=-1)[..., ::-1]
