"""Who carries and who tanks in each cluster, and at what stars."""

from collections.abc import Callable, Sequence

import numpy as np
from msgspec import Struct

from ....engine.game.pack import Unit
from ....engine.knowledge.comp_names import FAST_EIGHT, REROLL_LEVELS, comp_names, main_trait, roll_level
from ....engine.knowledge.from_pack.meta import PackMeta
from ..boards import Array, Boards
from .clusters import Cluster

CARRY_ITEMS = 0.5  # the least that a carry holds on average
LEAD_ITEMS = 1.3  # and a second carry or tank
ALWAYS_LEADS = 0.85  # a unit that is the main carry of this share of boards has no rival
REROLLED = 0.25  # of a cheap carry's boards that have it at three stars; the others were trying

_USUAL_ITEMS = (0.0, 0.4, 0.8, 1.2, 2.2, 1.6)  # by cost
_BUILT_ROUND = 1.3  # a 3-star or a unit above five gold is what a board is for, even if another holds a little more
_PRIOR_BOARDS = 4  # the say that a wider average has in a cluster's own


class CompLine(Struct, frozen=True):
    """A cluster, with its units' parts."""

    cluster: Cluster
    names: dict[str, str]
    trait: str | None
    level: int  # at which it rolls
    leading: Array  # by unit: the chance that it is a board's main carry
    units: tuple[Unit, ...]  # the main carry, the main tank, the other leads, then the commonest
    stars: tuple[int, ...]  # the median of each
    carries: tuple[Unit, ...]
    tanks: tuple[Unit, ...]

    @property
    def is_reroll(self) -> bool:
        return self.level < FAST_EIGHT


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

    leads = _per_board(sum(cluster.led for cluster in clusters), seen, guess * ~is_tank / 4)
    dearest = np.array([unit.cost > 5 for unit in units])

    def read(cluster: Cluster) -> CompLine:
        stars = cluster.stars[:, 1:] + usual
        stars = stars.cumsum(axis=1) / stars.sum(axis=1, keepdims=True)
        median = 1 + (stars < 0.5).sum(axis=1)
        damages = _per_board(cluster.damage_items, cluster.itemised, damage)
        tanks = _per_board(cluster.tank_items, cluster.itemised, tank)
        leading = cluster.units * _per_board(cluster.led, cluster.itemised, leads)
        carrying, tanking = _parts(cluster, damages, tanks, np.where((median == 3) | dearest, _BUILT_ROUND, 1), leading)
        order = list(dict.fromkeys([carrying[0], *tanking[:1], *carrying, *tanking, *cluster.board]))
        board = tuple(units[i] for i in order)
        level = roll_level(board, reroll=1 - stars[order[0], 1] >= REROLLED)
        return CompLine(
            cluster,
            names=comp_names(boards.game, board, level),
            trait=main_trait(boards.game, board)[0],
            level=level,
            leading=leading,
            units=board,
            stars=tuple(int(median[i]) for i in order),
            carries=tuple(units[i] for i in carrying),
            tanks=tuple(units[i] for i in tanking),
        )

    return read


def stars_to_aim_for(line: CompLine) -> tuple[int, ...]:
    """Three for a reroll line's carry, and for the cheap units that usually get there with it. Else at most two."""
    most = [3 if line.is_reroll and unit.cost in REROLL_LEVELS else 2 for unit in line.units]
    return (most[0], *map(min, line.stars[1:], most[1:]))


def _per_board(items: Array | int, boards: Array | int, otherwise: Array) -> Array:
    return np.asarray((items + _PRIOR_BOARDS * otherwise) / (boards + _PRIOR_BOARDS))


def _parts(
    cluster: Cluster, damage: Array, tank: Array, standing: Array, leading: Array
) -> tuple[list[int], list[int]]:
    """The carries and the tanks, one or two of each."""
    load = damage + tank

    def leads(among: Sequence[int], claim: Array) -> list[int]:
        ranked = sorted(among, key=lambda i: -claim[i])
        return ranked[:1] + [i for i in ranked[1:2] if load[i] >= LEAD_ITEMS]

    claim = cluster.units * load * standing * np.where(leading > ALWAYS_LEADS, 2, 1)
    dealers = [i for i in cluster.board if damage[i] >= tank[i] and load[i] >= CARRY_ITEMS]
    carries = leads(dealers, claim) or [max(cluster.board, key=lambda i: cluster.units[i] * damage[i])]
    return carries, leads([i for i in cluster.board if tank[i] > damage[i] and i not in carries], cluster.units * load)
