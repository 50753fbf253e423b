"""Comps from a pack alone: for each likely carry and each of its traits, the best board around them."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from ...game.pack import Unit
from ...report import Build
from ..comp_names import roll_level, trait_and_carry
from ..meta import Comp
from .item_fit import ItemFit
from .levels import boards_by_level
from .lineups import BARRED, Lineups, Matrix

_MOST_COMPS = 48  # past these, only carries that have no comp yet
_SAME_COMP = 0.75  # Jaccard similarity of two boards
_MAIN_TRAIT, _CARRY_TRAIT = 2.1, 1.25  # emphasis
_CROWDING = 3.0  # the appeal that a unit would lose by being in every comp

# By the carry's cost: the size of the finished board, and how much each cost from 1 to 5 appeals in it.
_STYLES_OF_PLAY = {
    1: (8, (0.7, 0.6, 0.7, 0.9, 0.0)),
    2: (8, (0.2, 0.9, 0.8, 1.0, 0.1)),
    3: (8, (0.0, 0.4, 1.2, 1.2, 0.6)),
    4: (9, (0.0, 0.3, 0.8, 1.7, 1.9)),
    5: (9, (0.0, 0.3, 0.8, 1.9, 2.9)),
}
_LIKELY_CARRY = {1: 0.55, 2: 0.65, 3: 0.85, 4: 1.0, 5: 0.75}


class _Line(Struct, frozen=True):
    carry: Unit
    trait: str
    board: frozenset[int]
    quality: float  # about 1 for the best


def solved_comps(lineups: Lineups, item_fit: ItemFit) -> list[tuple[Comp, float]]:
    """Best first, each with its quality: about 1 for the best."""
    lines, families = _distinct(_solve(lineups))
    boards = [_core_first(lineups, line) for line in lines]
    levels = boards_by_level(lineups, [[unit.id for unit in board] for board in boards])
    parts = zip(lines, boards, families, levels, strict=True)
    return [(_comp(lineups, item_fit, *each), each[0].quality) for each in parts]


def _solve(lineups: Lineups) -> list[_Line]:
    traits = len(lineups.trait_index)
    members = np.count_nonzero(lineups.amounts, axis=0)
    seeds = [
        (i, trait)
        for i, unit in enumerate(lineups.units)
        if not lineups.tank[i] and lineups.slots[i] and 1 <= unit.cost <= 5
        for trait in unit.traits
        if members[lineups.trait_index[trait]] >= 3
    ]
    if not seeds:
        return []
    carries = [lineups.units[i] for i, _ in seeds]
    sizes = np.array([_STYLES_OF_PLAY[carry.cost][0] for carry in carries], np.float32)
    appeal = np.array([_STYLES_OF_PLAY[carry.cost][1] for carry in carries], np.float32)[:, lineups.cost - 1]
    appeal[:, [unit.cost > 5 for unit in lineups.units]] = BARRED  # too rare to plan on
    mains = [lineups.trait_index[trait] for _, trait in seeds]
    plain = lineups.emphasis(len(seeds))
    emphasis = plain.copy()
    emphasis[:, :traits][lineups.amounts[[i for i, _ in seeds], :traits] > 0] = _CARRY_TRAIT
    emphasis[np.arange(len(seeds)), mains] = _MAIN_TRAIT
    kept = lineups.rows([[carry.id] for carry in carries])
    boards = lineups.fill(kept, sizes, appeal, _toward(emphasis, mains))
    # A well-connected unit fits everywhere, but a lobby cannot all play it, and plans should differ.
    appeal -= _CROWDING * boards.mean(axis=0) ** 1.5
    boards = lineups.improve(boards, kept, sizes, appeal, emphasis, swaps=12)

    # Values compare only within one style of play.
    values = lineups.value(boards, appeal, plain).astype(float)
    costs = np.array([carry.cost for carry in carries])
    shortfall = np.array([values[costs == cost].max() for cost in costs]) - values
    counts = boards @ lineups.amounts
    lines = []
    for row, (carry, (_, trait)) in enumerate(zip(carries, seeds, strict=True)):
        count, tiers = counts[row, mains[row]], lineups.game.traits[trait].tiers
        if count >= max(3, min(tiers, default=0)):
            quality = _LIKELY_CARRY[carry.cost] * (0.85 if carry.locked else 1) * np.exp(-shortfall[row] / 20)
            lines.append(_Line(carry, trait, frozenset(np.flatnonzero(boards[row]).tolist()), round(float(quality), 3)))
    return sorted(lines, key=lambda line: -line.quality)


def _toward(emphasis: Matrix, mains: Sequence[int]) -> Matrix:
    """The search starts deep in the main trait: single swaps can leave a tier, but cannot climb one."""
    start = emphasis.copy()
    start[np.arange(len(mains)), mains] *= 2
    return start


def _distinct(lines: Sequence[_Line]) -> tuple[list[_Line], list[int]]:
    """Each carry's best line and those that are no near copy of a better one, and its family: one for each carry."""

    def likeness(a: _Line, b: _Line) -> float:
        return len(a.board & b.board) / len(a.board | b.board)

    kept: list[_Line] = []
    for line in lines:
        rivals = [other for other in kept if other.carry is line.carry or other.carry.cost == line.carry.cost]
        first = all(other.carry is not line.carry for other in rivals)
        if first or (len(kept) < _MOST_COMPS and all(likeness(line, other) < _SAME_COMP for other in rivals)):
            kept.append(line)
    carries = list(dict.fromkeys(line.carry.id for line in kept))
    return kept, [carries.index(line.carry.id) for line in kept]


def _core_first(lineups: Lineups, line: _Line) -> list[Unit]:
    """The carry, the main tank, a second carry, then the main trait's units before the rest."""
    reroll = line.carry.cost <= 3

    def lead(unit: Unit) -> tuple[float, ...]:
        standing = {4: 4.6, 5: 4.0 if reroll else 4.5}.get(unit.cost, unit.cost)
        return (5 if reroll and unit.cost == line.carry.cost else standing) + 0.3 * (
            line.trait in unit.traits
        ), -unit.locked

    rest = sorted((lineups.units[i] for i in sorted(line.board)), key=lead, reverse=True)
    rest.remove(line.carry)
    tanks = [unit for unit in rest if lineups.tank[lineups.index[unit.id]]]
    leads = [*tanks[:1], *[unit for unit in rest if unit not in tanks][:1]]
    others = sorted((unit for unit in rest if unit not in leads), key=lambda unit: line.trait not in unit.traits)
    return [line.carry, *leads, *others]


def _comp(
    lineups: Lineups, item_fit: ItemFit, line: _Line, board: list[Unit], family: int, levels: dict[int, tuple[str, ...]]
) -> Comp:
    def star(unit: Unit) -> int:
        if unit in board[:3] and unit.cost == line.carry.cost <= 3:
            return 3
        return 2 if unit.cost < 5 or unit is line.carry else 1

    builds = [build for unit in board[:3] for build in item_fit.builds(unit.id, star(unit))[:2]]
    chosen: dict[str, Build] = {}
    for build in builds:  # two carries of one style do not get the same three items
        if build.unit not in chosen and all(build.items != other.items for other in chosen.values()):
            chosen[build.unit] = build
    leads = [chosen.get(unit.id, Build(unit.id, (), star(unit))) for unit in board[:3]]
    return Comp(
        names=trait_and_carry(lineups.game, line.trait, line.carry),
        units=tuple(unit.id for unit in board),
        stars=tuple(map(star, board)),
        carries=tuple(build for build in leads if not lineups.tank[lineups.index[build.unit]]),
        tanks=tuple(build for build in leads if lineups.tank[lineups.index[build.unit]]),
        family=family,
        level=roll_level(board, reroll=True),
        levels=levels,
        origin="made_up",
    )
