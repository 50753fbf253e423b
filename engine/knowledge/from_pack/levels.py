"""The boards that lead up to a comp."""

from collections.abc import Sequence

import numpy as np

from .lineups import BARRED, Lineups, Matrix

FIRST_LEVEL = 4
_FAIR_ODDS = 10  # percent; a unit that the shop offers less often is no plan
_KEEPER = 2.4  # the appeal of a unit that stays to the end
_FIRST_UNIT = 1.5  # and more for the comp's first
_KINSHIP = 1.2  # for sharing a trait that the comp has three units of; twice that from four


def boards_by_level(lineups: Lineups, comps: Sequence[Sequence[str]]) -> list[dict[int, tuple[str, ...]]]:
    """For each comp (its units, core first), a board at every level from 4 to its own size.

    An earlier board holds the comp's units that the shop offers by then, and stand-ins that share its traits and keep
    a front line. Stand-ins are never locked units. Pass all the comps at once: they are solved together.
    """
    finals = lineups.rows(comps)
    sizes = (finals @ lineups.slots).astype(int)
    keepers = finals * _KEEPER + lineups.rows([comp[:1] for comp in comps]) * _FIRST_UNIT
    emphasis = lineups.emphasis(len(comps))
    traits = len(lineups.trait_index)
    depth = np.minimum(finals @ lineups.amounts, 6)[:, :traits]
    emphasis[:, :traits] += 0.12 * depth
    keepers += _KINSHIP * np.clip(depth - 2, 0, 2) @ (lineups.amounts[:, :traits] > 0).T

    plans: list[dict[int, tuple[str, ...]]] = [{} for _ in comps]
    later = finals.copy()
    for level in range(int(sizes.max(initial=0)) - 1, FIRST_LEVEL - 1, -1):
        rows = np.flatnonzero(sizes > level)
        # Units of the next board appeal too, so that few are bought only to be sold a level later.
        appeal = _ease(lineups, level) + keepers[rows] + 0.8 * later[rows]
        appeal[(finals[rows] == 0) & lineups.locked] = BARRED
        slots = np.full(len(rows), level, np.float32)
        empty = np.zeros_like(appeal)
        boards = lineups.fill(empty, slots, appeal, emphasis[rows])
        later[rows] = lineups.improve(boards, empty, slots, appeal, emphasis[rows], swaps=4)
        for row in rows.tolist():
            ids = [lineups.units[i].id for i in np.flatnonzero(later[row])]
            plans[row][level] = (*(id for id in comps[row] if id in ids), *(id for id in ids if id not in comps[row]))
    return [
        dict(sorted(plan.items())) | ({int(size): tuple(comp)} if size >= FIRST_LEVEL else {})
        for plan, comp, size in zip(plans, comps, sizes, strict=True)
    ]


def _ease(lineups: Lineups, level: int) -> Matrix:
    """How readily each unit is found at this level."""
    odds = lineups.game.rules.shop_odds.get(level)
    if odds is None:
        odds = tuple(25 if cost <= (level + 1) // 2 else 0 for cost in range(1, 6))
    percent = np.array(odds, float)[lineups.cost - 1]
    # Cheap units stay within reach once their odds fall: the player has them already.
    passed = lineups.cost <= np.argmax(odds)
    ease = np.where(passed, 0, 1.2 * np.log(np.maximum(percent, 1) / max(odds))) + 0.15 * lineups.cost
    too_early = np.array([unit.locked and (unit.unlock_level or unit.cost + 3) > level for unit in lineups.units], bool)
    return np.where(((percent < _FAIR_ODDS) & ~passed) | too_early, BARRED, ease - lineups.locked).astype(np.float32)
