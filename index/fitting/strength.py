"""A score for boards, fitted so that within each lobby the higher score tends to finish higher."""

from bisect import bisect_right
from itertools import accumulate, combinations

import numpy as np
from msgspec import structs
from scipy import optimize, sparse, special

from ...engine.knowledge.digest import PLACES, Scale
from ...engine.knowledge.from_matches.net_inputs import COUNTS, LATE_LEVEL, STARS
from ...engine.knowledge.meta import TYPICAL_SCORE
from .boards import NONE, Array, Boards
from .nets import as_matrix

MIN_LOBBIES = 20
MIN_FOR_PERCENTILES = 50
COSTS = 7
STEPS = 60

# Log-odds of outlasting another board, rounded from a fit on 27,000 matches. Each fit starts from these, and keeps
# them where its own matches say nothing.
_BODY = np.array(  # by cost and stars
    [(0.15, 0.4, 0.8), (0.2, 0.55, 1.05), (0.25, 0.6, 1.3), (0.4, 1, 4), (0.6, 1.3, 6), (0.8, 1.8, 7), (0.8, 2, 8)]
)
_ITEM_BY_STARS = (-0.07, 0.04, 0.16)
_ITEM, _COMPONENT = 0.42, 0.1
_LEVEL = 0.6
_TRAIT_UNIT = 0.1
_BLIND_SAY = 0.3  # of a lobby without items, beside one with them
_LEAST = 0.02  # that a unit or a star adds

# How firmly each kind of weight is held to its start: the more particular, the more evidence it needs.
_FIRMNESS = {
    "grade": 60,
    "unit": 180,
    "unit_star": 200,
    "grade_item": 120,
    "holder": 1000,
    "item": 150,
    "unit_item": 800,
    "tier": 100,
    "level": 15,
    "blind": 1,
    "emptied": 1,
}


def fit_strength(boards: Boards) -> Scale | None:
    usual = usual_stars(boards)
    contested = boards[np.bincount(boards.match)[boards.match] > 1]
    lobbies = len(np.unique(contested.match))
    if lobbies < MIN_LOBBIES:
        return None
    if (listed := contested.has_items).any():  # the few lobbies that show items must be heard, however old
        weight = np.where(listed, contested.weight / contested.weight[listed].max(), _BLIND_SAY * contested.weight)
        contested = structs.replace(contested, weight=weight)
    terms = _Terms(boards)
    matrix = sparse.vstack([as_matrix(terms.rows(part, usual), terms.size) for part in contested.chunks()], "csr")
    scale = terms.tables(_rank(matrix, contested, terms), lobbies, usual)

    full = boards[boards.has_items]
    typical = float(scores(scale, full if len(full) else boards).mean())
    factor = TYPICAL_SCORE / typical if typical > 0 else 1.0
    scale = structs.replace(
        scale, **{name: getattr(scale, name) * factor for name in ("bodies", "items", "traits", "levels")}
    )
    starred = boards[np.flatnonzero(boards.stars.any(axis=1))]
    views = {
        "items": full,
        "stars": structs.replace(starred, items=np.full_like(starred.items, NONE)),
        "units": structs.replace(boards, items=np.full_like(boards.items, NONE), stars=np.zeros_like(boards.stars)),
    }
    return structs.replace(scale, percentiles={shown: _percentiles(scale, view) for shown, view in views.items()})


def scores(scale: Scale, boards: Boards) -> Array:
    """What `Weigher.weigh` gives, for each board."""
    bodies = np.pad(scale.bodies, ((0, 1), (0, 0)))
    items = np.pad(scale.items.astype(np.float32), ((0, 1), (0, 0), (0, 1)))
    usual, traits = np.array([*scale.usual_stars, 1], np.int8), np.arange(len(scale.traits))

    def of(part: Boards) -> Array:
        star = stars_of(part, usual) - 1
        return np.asarray(
            bodies[part.units, star].sum(axis=1)
            + items[part.units[..., None], star[..., None], part.items].sum(axis=(1, 2))
            + scale.traits[traits, np.minimum(part.trait_counts(), COUNTS - 1)].sum(axis=1)
            + scale.levels[_levels(part)]
        )

    return np.concatenate([of(part) for part in boards.chunks()])


def usual_stars(boards: Boards) -> Array:
    """By unit: one or two, whichever is commoner. A third star is never taken for granted."""
    size = len(boards.vocabulary.units) + 1
    ones, more = (np.bincount(boards.units[mask], minlength=size) for mask in (boards.stars == 1, boards.stars > 1))
    cheap = boards.per_unit(lambda unit: unit.cost < 5)
    return np.where(more + 5 * cheap > ones + 5 * (1 - cheap), 2, 1).astype(np.int8)


def stars_of(boards: Boards, usual: Array) -> Array:
    return np.where(boards.stars > 0, np.minimum(boards.stars, STARS), usual[boards.units])


class _Terms:
    """The weights, from the general (a `grade` is a cost and a number of stars) to the particular.

    The last two soak up what would mislead the rest, and are then dropped. `blind` is what a board's level says of
    its items, where the export has none. `emptied` is for boards with free slots: winners sell units for fun.
    """

    def __init__(self, boards: Boards) -> None:
        units, items, traits = map(len, structs.astuple(boards.vocabulary))
        self.shapes = {
            "grade": (COSTS, STARS),
            "unit": (units,),
            "unit_star": (units, STARS),
            "grade_item": (COSTS, STARS),
            "holder": (units,),
            "item": (items,),
            "unit_item": (units, items),
            "tier": (traits, COUNTS),
            "level": (COUNTS,),
            "blind": (COUNTS,),
            "emptied": (COUNTS,),
        }
        self.sizes = [int(np.prod(shape)) for shape in self.shapes.values()]
        *starts, self.size = accumulate(self.sizes, initial=0)
        self.at = dict(zip(self.shapes, starts, strict=True))
        self.cost = boards.per_unit(lambda unit: min(max(unit.cost, 1), COSTS) - 1, np.int32)
        self.item_start = boards.per_item(lambda item: _COMPONENT if item.kind == "component" else _ITEM, float)[:-1]
        tiers = [(0, *boards.game.traits[id].tiers) for id in boards.vocabulary.traits]
        reached = [[steps[bisect_right(steps, count) - 1] for count in range(COUNTS)] for steps in tiers]
        self.reached = np.array(reached, np.int32).reshape(traits, COUNTS)  # the count at which its tier started

    def rows(self, boards: Boards, usual: Array) -> Array:
        at, units, star = self.at, boards.units.astype(np.int32), stars_of(boards, usual) - 1
        traits, items = np.arange(len(self.reached)), boards.items.astype(np.int32)
        reached = self.reached[traits, np.minimum(boards.trait_counts(), COUNTS - 1)]
        grade, holder, level = self.cost[units] * STARS + star, units[..., None], _levels(boards)
        empty = level - boards.slots()
        by_unit = [at["grade"] + grade, at["unit"] + units, at["unit_star"] + units * STARS + star]
        by_item = [
            at["grade_item"] + grade[..., None],
            at["holder"] + holder,
            at["item"] + items,
            at["unit_item"] + holder * self.shapes["item"][0] + items,
        ]
        return np.column_stack(
            [
                *(np.where(units != NONE, block, NONE) for block in by_unit),
                *(np.where(items != NONE, block, NONE).reshape(len(boards), -1) for block in by_item),
                np.where(reached > 0, at["tier"] + traits * COUNTS + reached, NONE),
                at["level"] + level,
                np.where(boards.has_items, NONE, at["blind"] + level),
                np.where(empty > 1, at["emptied"] + empty, NONE),
            ]
        )

    def start(self) -> Array:
        weights = np.zeros(self.size)
        parts = self._parts(weights)
        parts["grade"][:] = _BODY
        parts["level"][:] = _LEVEL * np.arange(COUNTS)
        parts["item"][:] = self.item_start
        parts["grade_item"][:] = _ITEM_BY_STARS
        parts["tier"][:] = _TRAIT_UNIT * np.arange(COUNTS)
        return weights

    def floors(self) -> Array:
        """A trait that one unit brings could otherwise go below zero, and that unit up by as much."""
        return np.repeat([0 if name == "tier" else -np.inf for name in self.shapes], self.sizes)

    def firmness(self) -> Array:
        return np.repeat([_FIRMNESS[name] for name in self.shapes], self.sizes)

    def tables(self, weights: Array, lobbies: int, usual: Array) -> Scale:
        part = self._parts(weights)
        cost = self.cost[:-1]
        bodies = part["grade"][cost] + part["unit"][:, None] + part["unit_star"]
        items = (part["grade_item"][cost] + part["holder"][:, None])[..., None] + (part["item"] + part["unit_item"])[
            :, None
        ]
        traits = np.take_along_axis(part["tier"], self.reached, axis=1)
        return Scale(
            lobbies=lobbies,
            bodies=(_rising(bodies) + _LEAST * np.arange(1, STARS + 1)).astype(np.float32),
            items=_rising(items).astype(np.float16),
            traits=_rising(traits).astype(np.float32),
            levels=_rising(part["level"][None])[0].astype(np.float32),
            usual_stars=tuple(usual[:-1].tolist()),
            percentiles={},
        )

    def _parts(self, weights: Array) -> dict[str, Array]:
        parts = np.split(weights, list(self.at.values())[1:])
        return {name: part.reshape(shape) for (name, shape), part in zip(self.shapes.items(), parts, strict=True)}


def _levels(boards: Boards) -> Array:
    return np.minimum(np.where(boards.level > 0, boards.level, boards.slots()), COUNTS - 1).astype(np.int32)


def _rising(table: Array) -> Array:
    """Never below zero, and never falling along its second axis."""
    return np.maximum.accumulate(np.maximum(table, 0), axis=1)


def _rank(matrix: sparse.csr_array, boards: Boards, terms: _Terms) -> Array:
    """Logistic regression on every pair of boards in a lobby, without ever building the pairs' rows."""
    start, firmness = terms.start(), terms.firmness()
    _, lobby = np.unique(boards.match, return_inverse=True)
    seat = lobby * PLACES + boards.place - 1
    taken = np.zeros((lobby.max() + 1, PLACES), np.float32)
    taken.flat[seat] = np.sqrt(boards.weight)
    better, worse = np.array(list(combinations(range(PLACES), 2))).T
    pair_weights = taken[:, better] * taken[:, worse]
    contrast = np.eye(PLACES, dtype=np.float32)[:, better] - np.eye(PLACES, dtype=np.float32)[:, worse]
    step = (firmness + 0.5 * (matrix.T @ boards.weight)) ** -0.5  # evens out the curvature, so that few steps do

    def loss(moves: Array) -> tuple[float, Array]:
        change = moves * step
        seats = np.zeros_like(taken)
        seats.ravel()[seat] = matrix @ (start + change).astype(np.float32)
        chances = np.maximum(special.expit(seats @ contrast), 1e-30)
        slopes = ((chances - 1) * pair_weights @ contrast.T).ravel()[seat]
        misfit = -(np.log(chances) * pair_weights).sum(dtype=np.float64)
        return misfit + firmness @ change**2 / 2, (matrix.T @ slopes + firmness * change) * step

    bounds = optimize.Bounds((terms.floors() - start) / step, np.inf)
    fitted = optimize.minimize(loss, 0 * start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": STEPS})
    return np.asarray(start + fitted.x * step)


def _percentiles(scale: Scale, boards: Boards) -> dict[int, Array]:
    """For each level, the scores that part its boards into hundredths."""
    values = scores(scale, boards)
    by_level = {level: values[boards.level == level] for level in range(LATE_LEVEL, COUNTS)}
    return {
        level: np.percentile(found, np.arange(1, 100)).astype(np.float32)
        for level, found in by_level.items()
        if len(found) >= MIN_FOR_PERCENTILES
    }
