"""Groups of boards that hold much the same units."""

import warnings

import numpy as np
from msgspec import Struct
from scipy import sparse
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning

from ....engine.knowledge.comp_names import REROLL_LEVELS
from ..boards import NONE, Array, Boards, chunked, membership
from .carries import item_loads, main_carries

MOST_CLUSTERS = 400
MOST_BOARDS = 60_000
SOLD_OFF = 2  # more empty slots than usual; winners often sell their board before the end
LINE_BOARDS, LINE_SHARE = 30, 0.002  # the least that a cheap carry needs to be a line of its own
BOTTOM_WEIGHT = 0.2  # boards that placed badly are mostly unfinished


class Cluster(Struct, frozen=True, kw_only=True):
    """Arrays are by unit, but for `items`."""

    share: float  # of top-4 boards
    boards: int
    weight: float
    top4: float  # of its own boards
    board: tuple[int, ...]  # the units of its typical board, commonest first
    units: Array  # the share of its boards that hold each
    items: Array
    itemised: Array  # its boards that hold the unit and list their items
    damage_items: Array  # the items on those, in all
    tank_items: Array
    led: Array  # its boards whose main carry is the unit
    stars: Array  # by unit and stars, from unknown up: its boards


def find_clusters(boards: Boards) -> list[Cluster]:
    """Commonest first. Their number grows with the corpus."""
    boards = boards.with_champions()
    if not len(boards):
        return []
    slots = boards.slots()
    empty = np.where(boards.level > 0, boards.level, np.median(slots)) - slots
    boards = boards[empty < np.median(empty) + SOLD_OFF]
    weight = boards.weight * np.where(boards.place <= 4, 1, BOTTOM_WEIGHT)
    champions, carry = boards.champions(), main_carries(boards)
    wanted = min(MOST_CLUSTERS, 1 + len(boards) // 4, 1 + 1.2 * len(boards) ** 0.5)
    line, label = _cheap_lines(boards, carry), np.zeros(len(boards), np.int64)
    for each in np.unique(line):
        (rows,) = np.nonzero(line == each)
        count = max(1, round(wanted * weight[rows].sum() / weight.sum()))
        label[rows] = label.max() + 1 + _k_means(champions[rows], weight[rows], count)
    label = np.unique(label, return_inverse=True)[1]
    return sorted(_described(boards, champions, carry, label, weight), key=lambda cluster: -cluster.share)


def _cheap_lines(boards: Boards, carry: Array) -> Array:
    """Each board's carry if it is cheap and often played, or else NONE.

    Such boards are clustered apart: a reroll line can field the same units as a comp that is played quite differently.
    Not where most boards list no items, though: their clusters would lose the few that show who carries.
    """
    cheap = boards.per_unit(lambda unit: unit.cost in REROLL_LEVELS, np.bool_)
    often = np.bincount(carry % len(cheap), minlength=len(cheap)) >= max(LINE_BOARDS, LINE_SHARE * len(boards))
    return np.where((cheap & often)[carry] & (boards.has_items.mean() > 0.5), carry, NONE)


def _k_means(champions: Array, weight: Array, count: int) -> Array:
    sample = champions
    if len(champions) > MOST_BOARDS:
        drawn = np.random.default_rng(3).choice(len(champions), MOST_BOARDS, p=weight / weight.sum())
        sample, weight = champions[drawn], np.ones(MOST_BOARDS, np.float32)
    packed = np.ascontiguousarray(np.packbits(sample, axis=1))
    _, first, copy = np.unique(packed.view(f"V{packed.shape[1]}").ravel(), return_index=True, return_inverse=True)
    model = KMeans(min(count, len(first)), n_init=1, max_iter=30, random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model.fit(sample[first].astype(np.float32), sample_weight=np.bincount(copy, weight))
    return np.concatenate([model.predict(part.astype(np.float32)) for part in chunked(champions)])


def pooled(boards: Boards, one: Cluster, other: Cluster) -> Cluster:
    summed = ("share", "boards", "weight", "itemised", "damage_items", "tank_items", "led", "stars")
    say = one.weight / (one.weight + other.weight)
    units = say * one.units + (1 - say) * other.units
    return Cluster(
        top4=(one.top4 * one.boards + other.top4 * other.boards) / (one.boards + other.boards),
        board=_typical(boards, units),
        units=units,
        items=say * one.items + (1 - say) * other.items,
        **{name: getattr(one, name) + getattr(other, name) for name in summed},
    )


def _described(boards: Boards, champions: Array, carry: Array, label: Array, weight: Array) -> list[Cluster]:
    count, size = int(label.max()) + 1, len(boards.vocabulary.units)
    members = sparse.csr_array((weight.astype(np.float32), (label, np.arange(len(label)))))
    totals = np.bincount(label, weight)
    units = members @ champions.view(np.uint8) / totals[:, None]
    items = members @ membership(boards.items, len(boards.vocabulary.items)).view(np.uint8)
    items = (items + items.sum(axis=0) / len(boards)) / (members @ boards.has_items + 1)[:, None]
    shares = np.bincount(label, boards.weight * np.where(boards.place <= 4, 1, 0.02))
    sizes = np.bincount(label)
    top4 = np.bincount(label, boards.place <= 4) / sizes

    cell = label[:, None] * (size + 1) + boards.units % (size + 1)

    def by_unit(values: Array) -> Array:
        return np.bincount(cell.ravel(), values.ravel(), count * (size + 1)).reshape(count, -1)[:, :-1]

    # Where only old matches have items, their age must not count against them.
    freshness = boards.weight[boards.has_items].mean() if boards.has_items.any() else 1
    listed = np.broadcast_to((weight * boards.has_items / freshness)[:, None], cell.shape)
    itemised, (damage, tank) = by_unit(listed), (by_unit(listed * load) for load in item_loads(boards))
    led = np.bincount(label * (size + 1) + carry % (size + 1), listed[:, 0], count * (size + 1)).reshape(count, -1)
    stars = np.stack([by_unit(weight[:, None] * (np.minimum(boards.stars, 3) == star)) for star in range(4)], axis=2)
    return [
        Cluster(
            share=float(shares[each] / shares.sum()),
            boards=int(sizes[each]),
            weight=float(totals[each]),
            top4=float(top4[each]),
            board=_typical(boards, units[each]),
            units=units[each],
            items=items[each],
            itemised=itemised[each],
            damage_items=damage[each],
            tank_items=tank[each],
            led=led[each, :-1],
            stars=stars[each],
        )
        for each in range(count)
    ]


def _typical(boards: Boards, shares: Array) -> tuple[int, ...]:
    """As many of the commonest units as its boards hold."""
    ids, chosen, barred = boards.vocabulary.units, [], set[str]()
    for index in np.argsort(-shares, kind="stable")[: np.count_nonzero(shares)].tolist():
        if ids[index] not in barred:
            chosen.append(index)
            barred.update(boards.game.units[ids[index]].excludes)
    return tuple(chosen[: max(1, round(float(shares.sum())))])
