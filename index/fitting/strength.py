"""A set's strength weights: the pack's, moved so that within each lobby the higher score tends to finish higher.

Final boards flatter whatever only the long-lived can have. So the pack's weights set the scale, each move is held
back and bounded, and what is rare may hardly move up at all.
"""

from collections.abc import Mapping

import numpy as np
from msgspec import structs

from ...engine.knowledge.digest import UnitBuilds
from ...engine.knowledge.from_pack.meta import PackMeta
from ...engine.knowledge.strength import (
    PERCENTS,
    RATED_LEVELS,
    TYPICAL_LEVEL,
    Shown,
    Weights,
    Yardstick,
)
from .boards import NONE, Boards, usual_stars
from .strength_matrices import BoardMatrices
from .strength_regression import CONTROLS, WEIGHTS, Regression

MIN_LOBBIES = 20
MIN_BOARDS = 50  # for a level's percentiles, and for the typical score

_EVEN_HOLDERS = 25  # builds that earn a unit's own items an equal say with its style's
_BLIND_SAY = 0.03  # of a lobby without items, beside one with them: it credits a unit with its stars and items
_BOARDS_MEASURED = 40_000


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
    # Items and upgrades win fights, so the weights get the first claim on them. The signs of lasting take what is left.
    unsigned = structs.replace(start.yardstick, signs=Yardstick().signs)
    weights = Regression(contested, structs.replace(start, yardstick=unsigned)).solve({*WEIGHTS, *CONTROLS} - {"signs"})
    weights = Regression(contested, weights).solve(CONTROLS)
    return structs.replace(weights, yardstick=_measured(boards, weights))


def fit_yardstick(boards: Boards, weights: Weights) -> Yardstick:
    """Where these boards stand by weights that stay as they are."""
    if contested := _contested(boards):
        weights = Regression(contested, weights).solve(CONTROLS)
    return _measured(boards, weights)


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
        matrices = BoardMatrices(view, weights)
        scores = matrices.scores(weights.bodies, weights.gains, weights.bonuses)[0].astype(np.float64)
        totals = scores + np.array(yardstick.levels)[matrices.level] + matrices.signs @ yardstick.signs
        if shown == "items" and (usual := view.level == TYPICAL_LEVEL).sum() >= MIN_BOARDS:
            typical, par = (round(float(each[usual].mean()), 3) for each in (scores, totals))
            yardstick = structs.replace(yardstick, typical=typical, par=par)
        ratings = yardstick.rating(totals)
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
