"""What each unit is given to hold."""

import numpy as np

from ...engine.knowledge.digest import UnitBuilds
from ...engine.report import Build
from .boards import NONE, Array, Boards, membership, stars_of, usual_stars
from .effects import item_contrasts, on_newest_patch, shrunk, unit_contrasts

BUILDS_KEPT = 5
MIN_SHARE = 0.002
MIN_BUILD_GAMES = 2


def fit_builds(boards: Boards, played: Array) -> dict[str, UnitBuilds]:
    """`played` is each board's comp."""
    units, items = boards.vocabulary.units, boards.vocabulary.items
    effects = shrunk(on_newest_patch(boards, lambda rows: unit_contrasts(boards[rows])))
    item_effects = iter(shrunk(on_newest_patch(boards, lambda rows: item_contrasts(boards[rows], played[rows]))))
    builds = usual_builds(boards, np.zeros(len(boards), np.int64), BUILDS_KEPT)

    board, position = np.nonzero(boards.held() > 1)  # a lone item is mostly a leftover
    holder, weight = boards.units[board, position], boards.weight[board]
    held = boards.items[board, position]
    row, item = np.nonzero(membership(held, len(items)))
    totals = np.bincount(holder, weight, len(units))
    sums = np.bincount(holder[row].astype(np.int64) * len(items) + item, weight[row], len(units) * len(items))
    shares = (sums.reshape(len(units), len(items)) / np.maximum(totals, 1e-30)[:, None]).round(3)
    holders = np.bincount(holder, minlength=len(units))
    return {
        id: UnitBuilds(
            effect=effects[index],
            holders=int(holders[index]),
            item_shares={
                items[each]: float(shares[index, each])
                for each in np.argsort(-shares[index], kind="stable")
                if shares[index, each] >= MIN_SHARE
            },
            item_effects={item: effect for item in items if (effect := next(item_effects))},
            builds=tuple(builds.get((0, id), ())),
        )
        for index, id in enumerate(units)
    }


def usual_builds(boards: Boards, group: Array, most: int) -> dict[tuple[int, str], list[Build]]:
    """For each group of boards and each unit, its commonest builds of three crafted items."""
    units, items = boards.vocabulary.units, boards.vocabulary.items
    crafted = boards.crafted()
    board, position = np.nonzero(crafted[boards.items].all(axis=2) & (group != NONE)[:, None])
    if not len(board):
        return {}
    shape = (int(group.max()) + 1, len(units), *[len(items)] * 3)
    held = np.sort(boards.items[board, position], axis=1).T
    keys = np.ravel_multi_index((group[board], boards.units[board, position], *held), shape)
    keys, build, games = np.unique(keys, return_inverse=True, return_counts=True)
    weights = np.bincount(build, boards.weight[board])
    stars = np.bincount(build, stars_of(boards, usual_stars(boards))[board, position]) / games
    order = np.argsort(-weights, kind="stable")
    order = order[games[order] >= MIN_BUILD_GAMES]
    found: dict[tuple[int, str], list[Build]] = {}
    parts = np.transpose(np.unravel_index(keys[order], shape)).tolist()
    for (within, unit, *held), star in zip(parts, stars[order].tolist(), strict=True):
        kept = found.setdefault((within, units[unit]), [])
        if len(kept) < most:
            kept.append(Build(units[unit], tuple(items[item] for item in held), round(star)))
    return found
