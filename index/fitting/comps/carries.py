"""Who holds the items on each board."""

import numpy as np

from ..boards import NONE, Array, Boards

_CARRY_HOLDS = 2  # damage items


def item_loads(boards: Boards) -> tuple[Array, Array]:
    """Board by position: how many damage items each unit holds, and how many tank items."""

    def held(table: Array) -> Array:
        each = table[boards.items]
        return np.asarray(each[..., 0] + each[..., 1] + each[..., 2])

    damage = boards.per_item(lambda i: i.kind not in ("component", "emblem") and "tank" not in i.tags, np.int8)
    return held(damage), held(boards.per_item(lambda item: "tank" in item.tags, np.int8))


def main_carries(boards: Boards) -> Array:
    """The champion with the most damage items on each board, or NONE.

    A tie goes to the one that is usually worth more gold as a carry. Its stars on this board would send every reroll
    that hit to one comp, and every one that missed to another.
    """
    damage = item_loads(boards)[0] * boards.sold()[boards.units]
    carrying, costs = damage >= _CARRY_HOLDS, boards.per_unit(lambda unit: unit.cost)
    holder, copies = boards.units[carrying], np.array([1, 1, 3, 9, 9])[np.minimum(boards.stars[carrying], 4)]
    usual = (np.bincount(holder, copies, len(costs)) + 3) / (np.bincount(holder, minlength=len(costs)) + 1)
    gold = (costs * usual).astype(np.int16)[boards.units]
    board, best = np.arange(len(boards)), (damage.astype(np.int16) * 100 + gold).argmax(axis=1)
    return np.where(damage[board, best] >= _CARRY_HOLDS, boards.units[board, best], NONE)
