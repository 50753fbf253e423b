"""A set's strength weights: the pack's, moved so that within each lobby the higher score tends to finish higher.

Final boards flatter whatever only the long-lived can have. So the pack's weights set the scale, each move is held
back and bounded, and what is rare may hardly move up at all.
"""

from collections.abc import Container, Mapping
from itertools import accumulate, combinations

import numpy as np
from msgspec import Struct, structs
from scipy import optimize, sparse, special

from ...engine.knowledge.digest import PLACES, UnitBuilds
from ...engine.knowledge.from_pack.item_gains import with_derived_items
from ...engine.knowledge.from_pack.meta import PackMeta
from ...engine.knowledge.strength import (
    FLOOR,
    MAX_STARS,
    PERCENTS,
    RATED_LEVELS,
    TRAIT_COUNTS,
    TYPICAL_LEVEL,
    Shown,
    Weights,
    Yardstick,
    item_size,
    repeat_share,
    signs_of_lasting,
)
from .boards import NONE, Array, Boards
from .nets import as_matrix

MIN_LOBBIES = 20
MIN_BOARDS = 50  # for a level's percentiles, and for the typical score
STEPS = 40

_EVEN_HOLDERS = 25  # builds that earn a unit's own items an equal say with its style's
_BLIND_SAY = 0.03  # of a lobby without items, beside one with them: it credits a unit with its stars and items
_SHARPNESS = 4.0  # log-odds of outlasting another board, for each point of score
_FLUKES = 0.02  # pairs that finish the wrong way round whatever their boards, as when a player leaves
_ANCHOR = 30_000  # holds the mean score to the pack's: lobbies show only differences, and all sets share one scale
_BOARDS_MEASURED = 40_000
_MOST_EMPTY = 12


class _Leash(Struct, frozen=True):
    """How far one kind of weight may move from the pack's, and how much evidence that takes."""

    firmness: float
    down: float = np.inf
    up: float = np.inf
    common: float = 0.0  # on a smaller share of boards than this, `up` shrinks


# Bodies move by a log factor; items and tiers by a share of their own size.
_WEIGHTS = {
    "unit": _Leash(700, 0.22, 0.18, 0.05),
    "unit_star": _Leash(700, 0.15, 0.08, 0.02),
    "item": _Leash(1000, 0.15, 0.15, 0.05),
    "holder": _Leash(600, 0.2, 0.2, 0.05),
    "unit_item": _Leash(1000, 0.1, 0.1, 0.01),
    "tier": _Leash(25, 0.4, 1.0, 0.01),
}
# These take up what would mislead the weights above.
_CONTROLS = {
    "level": _Leash(100, 0),  # by the step from the level below
    "signs": _Leash(1000, 0),
    "blind": _Leash(10),  # the level, where the export has no items and so it says more
    "emptied": _Leash(10),  # winners sell units for fun
    "sharpness": _Leash(20, 1.5, 1.5),  # without items, and with
}


def fit_strength(boards: Boards, solved: PackMeta, unit_builds: Mapping[str, UnitBuilds]) -> Weights | None:
    contested = _contested(boards)
    if contested is None:
        return None

    def shares(unit: str) -> dict[str, float]:
        own, usual = unit_builds.get(unit, UnitBuilds()), solved.item_shares(unit)
        say = own.holders / (own.holders + _EVEN_HOLDERS)
        return {
            id: say * own.item_shares.get(id, 0) + (1 - say) * usual.get(id, 0) for id in {*own.item_shares, *usual}
        }

    start = structs.replace(solved.strength_weights(shares), usual_stars=usual_stars(boards)[:-1])
    weights = _Fit(contested, start).solve(_WEIGHTS | _CONTROLS)
    return structs.replace(weights, yardstick=_measured(boards, weights))


def fit_yardstick(boards: Boards, weights: Weights) -> Yardstick:
    """Where these boards stand by weights that stay as they are."""
    if contested := _contested(boards):
        weights = _Fit(contested, weights).solve(_CONTROLS)
    return _measured(boards, weights)


def usual_stars(boards: Boards) -> Array:
    """By unit: one or two, whichever is commoner. A third star is never taken for granted."""
    size = len(boards.vocabulary.units) + 1
    ones, more = (np.bincount(boards.units[mask], minlength=size) for mask in (boards.stars == 1, boards.stars > 1))
    cheap = boards.per_unit(lambda unit: unit.cost < 5)
    return np.where(more + 5 * cheap > ones + 5 * (1 - cheap), 2, 1).astype(np.int8)


def stars_of(boards: Boards, usual: Array, most: int = 3) -> Array:
    return np.where(boards.stars > 0, np.minimum(boards.stars, most), usual[boards.units])


def _contested(boards: Boards) -> Boards | None:
    """Those that have another of their lobby to be compared with, if they are enough."""
    contested = boards[np.bincount(boards.match)[boards.match] > 1]
    if len(np.unique(contested.match)) < MIN_LOBBIES:
        return None
    if (listed := contested.has_items).any():  # the few lobbies that show items must be heard, however old
        weight = np.where(listed, contested.weight / contested.weight[listed].max(), _BLIND_SAY * contested.weight)
        contested = structs.replace(contested, weight=weight)
    return contested


def _measured(boards: Boards, weights: Weights) -> Yardstick:
    """The weights' yardstick, with the typical score and the percentiles of these boards wherever they are enough."""
    yardstick, percentiles = weights.yardstick, {}
    for shown, view in _views(boards).items():
        view = view[:: max(1, len(view) // _BOARDS_MEASURED)]
        design = _Design(view, weights)
        scores = design.scores(weights.bodies, weights.gains, weights.bonuses)[0].astype(np.float64)
        if shown == "items" and len(typical := scores[view.level == TYPICAL_LEVEL]) >= MIN_BOARDS:
            yardstick = structs.replace(yardstick, typical=round(float(typical.mean()), 3))
        scores += np.array(yardstick.levels)[design.level] + design.signs @ yardstick.signs
        if shown == "items" and len(typical) >= MIN_BOARDS:
            yardstick = structs.replace(yardstick, par=round(float(scores[view.level == TYPICAL_LEVEL].mean()), 3))
        ratings = yardstick.rating(scores)
        percentiles[shown] = yardstick.percentiles.get(shown, {}) | {
            level: np.percentile(found, PERCENTS).round(1).tolist()
            for level in RATED_LEVELS
            if len(found := ratings[view.level == level]) >= MIN_BOARDS
        }
    return structs.replace(yardstick, percentiles=percentiles)


def _views(boards: Boards) -> dict[Shown, Boards]:
    bare = structs.replace(boards, items=np.full_like(boards.items, NONE))
    return {
        "items": boards[boards.has_items],
        "stars": bare[np.flatnonzero(boards.stars.any(axis=1))],
        "units": structs.replace(bare, stars=np.zeros_like(boards.stars)),
    }


class _Design:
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
        self.empty = np.clip(level - boards.slots() - 1, 0, _MOST_EMPTY)
        self.level = np.clip(level - RATED_LEVELS[0], 0, len(RATED_LEVELS) - 1)

    def scores(self, bodies: Array, gains: Array, bonuses: Array) -> tuple[Array, list[Array], list[Array]]:
        """What `StrengthModel.score` gives; and for offence and defence, each piece's and each board's."""
        powers = [
            np.exp(bodies[..., side].ravel()[self.body] + self.items @ gains[..., side].ravel()) for side in (0, 1)
        ]
        sums = [FLOOR + self.pieces @ power for power in powers]
        return np.log(sums[0] * sums[1]) + self.traits @ bonuses.ravel(), powers, sums


class _Fit:
    """Logistic regression on every pair of boards in a lobby, without ever building the pairs' rows."""

    def __init__(self, boards: Boards, start: Weights) -> None:
        self._boards, self._start, self._design = boards, start, _Design(boards, start)
        self._steps = np.diff(start.bonuses, axis=1, prepend=np.float32(0))
        # A trait that one unit brings cannot be told from that unit.
        self._free_steps = self._steps * (np.arange(TRAIT_COUNTS) > 1)
        self._shares = boards.weight / boards.weight.sum(dtype=np.float64)
        self._mean_score = float(self._shares @ self._design.scores(start.bodies, start.gains, start.bonuses)[0])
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
        design, weight = self._design, self._boards.weight.astype(np.float32)
        by_piece = design.pieces.T @ weight
        by_body, by_gain = self._by_body(by_piece), (design.items.T @ by_piece).reshape(self._start.gains.shape[:2])
        seen = self._gathered(by_body, by_gain, self._by_step(weight), weight, weight)  # boards behind each weight
        _, powers, sums = design.scores(self._start.bodies, self._start.gains, self._start.bonuses)
        curvature = self._curvature(weight, powers, sums)
        ends = list(accumulate(part.size for part in seen.values()))

        def flat(parts: Mapping[str, Array | float]) -> Array:
            return np.concatenate([np.broadcast_to(parts[name], seen[name].shape).ravel() for name in seen])

        def named(moves: Array) -> dict[str, Array]:
            parts = np.split(moves.astype(np.float32), ends[:-1])
            return {name: part.reshape(seen[name].shape) for name, part in zip(seen, parts, strict=True)}

        leashes, yardstick = _WEIGHTS | _CONTROLS, self._start.yardstick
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
        design = self._design
        scores, powers, sums = design.scores(*self._tables(moves))
        drift = float(self._shares @ scores) - self._mean_score
        lasted = np.stack([moves["blind"], np.cumsum(moves["level"])])[self._listed, design.level]
        scores += lasted + design.signs @ moves["signs"] + moves["emptied"][design.empty]
        sharpness = (_SHARPNESS * np.exp(moves["sharpness"]))[self._listed]
        seats = np.zeros((len(self._pair_weights), PLACES), np.float32)
        seats.ravel()[self._seat] = sharpness * scores
        fair = special.expit(seats @ self._contrast)
        chances = _FLUKES + (1 - 2 * _FLUKES) * fair
        misfit = -(np.log(chances) * self._pair_weights).sum(dtype=np.float64)

        by_pair = (1 - 2 * _FLUKES) * fair * (fair - 1) / chances * self._pair_weights
        slopes = (by_pair @ self._contrast.T).ravel()[self._seat] * sharpness
        anchored = (slopes + _ANCHOR * drift * self._shares).astype(np.float32)
        by_piece = [power * (design.pieces.T @ (anchored / total)) for power, total in zip(powers, sums, strict=True)]
        by_body = self._by_body(by_piece[0] + by_piece[1])
        by_step = self._by_step(anchored) * self._free_steps
        parts = self._gathered(by_body, self._by_gain(by_piece, self._start.gains), by_step, slopes, slopes * scores)
        return float(misfit) + _ANCHOR * drift**2 / 2, parts

    def _curvature(self, weight: Array, powers: list[Array], sums: list[Array]) -> dict[str, Array]:
        """Roughly: how sharply the misfit turns on each weight."""
        design, weight = self._design, weight * np.float32(_SHARPNESS**2 / 2)
        by_piece = [
            power**2 * (design.pieces.T @ (weight / total**2)) for power, total in zip(powers, sums, strict=True)
        ]
        by_body, by_gain = self._by_body(2 * (by_piece[0] + by_piece[1])), self._by_gain(by_piece, self._start.gains**2)
        return self._gathered(by_body, by_gain, self._by_step(weight) * self._free_steps**2, weight, weight / 8)

    def _by_body(self, by_piece: Array) -> Array:
        by_body = np.bincount(self._design.body, by_piece, len(self._start.units) * MAX_STARS).reshape(-1, MAX_STARS)
        by_body[:, -2] += by_body[:, -1]
        by_body[:, -1] = 0
        return by_body

    def _by_gain(self, by_piece: list[Array], gains: Array) -> Array:
        offence, defence = ((self._design.items.T @ each).reshape(gains.shape[:2]) for each in by_piece)
        return np.asarray(offence * gains[..., 0] + defence * gains[..., 1])

    def _by_step(self, by_board: Array) -> Array:
        return _from_here_up((self._design.traits.T @ by_board).reshape(self._steps.shape))

    def _gathered(
        self, by_body: Array, by_gain: Array, by_step: Array, by_board: Array, by_score: Array
    ) -> dict[str, Array]:
        """Sums over the tables' cells and over the boards, for each weight that moves them."""
        design, levels = self._design, len(RATED_LEVELS)
        return {
            "unit": by_body.sum(axis=1),
            "unit_star": by_body * (np.arange(MAX_STARS) > 0),  # "unit" alone moves the first star
            "item": by_gain.sum(axis=0),
            "holder": by_gain.sum(axis=1),
            "unit_item": by_gain,
            "tier": by_step,
            "level": _from_here_up(np.bincount(design.level, by_board * self._listed, levels)),
            "signs": by_board @ design.signs,
            "blind": np.bincount(design.level, by_board * ~self._boards.has_items, levels),
            "emptied": np.bincount(design.empty, by_board, _MOST_EMPTY + 1),
            "sharpness": np.bincount(self._listed, by_score, 2),
        }


def _from_here_up(table: Array) -> Array:
    return np.cumsum(table[..., ::-1], axis=-1)[..., ::-1]
