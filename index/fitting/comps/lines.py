"""Who carries and who tanks in each cluster, and at what stars."""

from collections.abc import Callable, Sequence

import numpy as np
from msgspec import Struct

from ....engine.game.gameset import GameSet
from ....engine.game.pack import Unit
from ....engine.knowledge.from_pack.meta import PackMeta
from ..boards import Array, Boards
from .clusters import Cluster
from .naming import comp_names, main_trait

CARRY_ITEMS = 0.5  # the least that a carry holds on average
LEAD_ITEMS = 1.3  # and a second carry or tank

_USUAL_ITEMS = (0.0, 0.4, 0.8, 1.2, 2.2, 1.6)  # by cost
_PRIOR_BOARDS = 4  # the say that a wider average has in a cluster's own


class CompLine(Struct, frozen=True):
    """A cluster, with its units' parts."""

    cluster: Cluster
    names: dict[str, str]
    trait: str | None
    units: tuple[Unit, ...]  # the main carry, the main tank, the other leads, then the commonest
    stars: tuple[int, ...]
    carries: tuple[Unit, ...]
    tanks: tuple[Unit, ...]


def line_reader(boards: Boards, clusters: Sequence[Cluster], solved: PackMeta) -> Callable[[Cluster], CompLine]:
    """Where a cluster's boards say little of a unit, its builds elsewhere fill in; failing those, its cost and role."""
    units = [boards.game.units[id] for id in boards.vocabulary.units]
    lineups = solved.lineups
    is_tank = np.array([not unit.summon and lineups.tank[lineups.index[unit.id]] for unit in units])
    guess = np.array([_USUAL_ITEMS[min(unit.cost, 5)] for unit in units])
    seen = sum(cluster.itemised for cluster in clusters)
    damage = _per_board(sum(cluster.damage_items for cluster in clusters), seen, guess * ~is_tank)
    tank = _per_board(sum(cluster.tank_items for cluster in clusters), seen, guess * is_tank)
    usual = np.array([(0, 1, 0) if unit.cost < 5 else (1, 0, 0) for unit in units])
    usual = usual + sum(cluster.stars[:, 1:] for cluster in clusters)
    usual = usual / usual.sum(axis=1, keepdims=True)

    def read(cluster: Cluster) -> CompLine:
        stars = (cluster.stars[:, 1:] + usual).cumsum(axis=1)
        return _line(
            boards.game,
            units,
            cluster,
            _per_board(cluster.damage_items, cluster.itemised, damage),
            _per_board(cluster.tank_items, cluster.itemised, tank),
            1 + (stars < stars[:, -1:] / 2).sum(axis=1),  # the median
        )

    return read


def _per_board(items: Array | int, boards: Array | int, otherwise: Array) -> Array:
    return np.asarray((items + _PRIOR_BOARDS * otherwise) / (boards + _PRIOR_BOARDS))


def _line(game: GameSet, units: Sequence[Unit], cluster: Cluster, damage: Array, tank: Array, stars: Array) -> CompLine:
    load = damage + tank

    def leads(among: Sequence[int]) -> list[int]:
        ranked = sorted(among, key=lambda i: -cluster.units[i] * load[i] * (1.3 if stars[i] == 3 else 1))
        return ranked[:1] + [i for i in ranked[1:2] if load[i] >= LEAD_ITEMS]

    dealers = [i for i in cluster.board if damage[i] >= tank[i] and load[i] >= CARRY_ITEMS]
    carries = leads(dealers) or [max(cluster.board, key=lambda i: cluster.units[i] * damage[i])]
    tanks = leads([i for i in cluster.board if tank[i] > damage[i] and i not in carries])
    order = list(dict.fromkeys([carries[0], *tanks[:1], *carries, *tanks, *cluster.board]))
    board = tuple(units[i] for i in order)
    return CompLine(
        cluster,
        names=comp_names(game, board),
        trait=main_trait(game, board)[0],
        units=board,
        stars=tuple(int(stars[i]) for i in order),
        carries=tuple(units[i] for i in carries),
        tanks=tuple(units[i] for i in tanks),
    )
