"""What the finished boards of each comp hold: as the matches show it, or as imagined from a written comp."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ..game.gameset import GameSet
from .digest import Variants, Vocabulary
from .meta import Comp

Matrix = NDArray[np.float32]

# Guesses at the share of a written comp's boards that hold something.
_LEAD, _MEMBER, _STAND_IN, _STRANGER = 0.97, 0.85, 0.15, 0.02
_MAIN_CARRY, _OTHER_CARRY = 0.7, 0.2
_BUILT, _UNLISTED = 0.4, 0.15  # for crafted items


class Profiles(Struct, frozen=True):
    """One row for each comp. The columns are the pack's units or items, and the entries are shares of its boards."""

    comps: Sequence[Comp]
    shares: Matrix  # of all boards
    units: Matrix
    carries: Matrix  # whose main carry the unit is
    items: Matrix


def from_variants(game: GameSet, vocabulary: Vocabulary, variants: Variants, comps: Sequence[Comp]) -> Profiles:
    """`comps` stand for `variants.comps`. Those with a unit or item that the pack no longer has are left out."""
    usable = [index for index, comp in enumerate(comps) if is_playable(game, comp)]

    def columns(table: NDArray[np.floating], ids: Sequence[str], wanted: Sequence[str]) -> Matrix:
        index = {id: column for column, id in enumerate(ids)}
        padded = np.pad(table.reshape(len(comps), len(ids))[usable], ((0, 0), (0, 1)))
        return padded[:, [index.get(id, -1) for id in wanted]].astype(np.float32)

    return Profiles(
        [comps[index] for index in usable],
        variants.shares[usable],
        columns(variants.units, vocabulary.units, list(game.units)),
        columns(variants.carries, vocabulary.units, list(game.units)),
        columns(variants.items, vocabulary.items, list(game.items)),
    )


def imagined(game: GameSet, comps: Sequence[Comp], shares: Sequence[float]) -> Profiles:
    units, items = list(game.units), list(game.items)
    members = marked([comp.units for comp in comps], units)
    leads = marked([[build.unit for build in (*comp.carries, *comp.tanks)] for comp in comps], units)
    sold = np.array([not unit.summon for unit in game.units.values()])
    held = np.maximum.reduce([_LEAD * leads, _MEMBER * members, _STRANGER + _STAND_IN * kinship(game, members)]) * sold
    carries = np.maximum(
        _MAIN_CARRY * marked([[build.unit for build in comp.carries[:1]] for comp in comps], units),
        _OTHER_CARRY * marked([[build.unit for build in comp.carries] for comp in comps], units),
    )

    built = marked([[id for build in (*comp.carries, *comp.tanks) for id in build.items] for comp in comps], items)
    crafted = np.array([item.kind == "completed" for item in game.items.values()], np.float32)
    return Profiles(comps, np.array(shares, np.float32), held, carries, _BUILT * built + _UNLISTED * crafted)


def trait_depth(game: GameSet, members: Matrix) -> Matrix:
    """Comp by trait: 0 with one unit of the trait or none, and 1 from five."""
    return np.asarray(np.clip(members @ _traits(game) - 1, 0, 4) / 4)


def kinship(game: GameSet, members: Matrix) -> Matrix:
    """Comp by unit, from 0 to 1: how far the unit shares the comp's deep traits."""
    return np.asarray(np.minimum(trait_depth(game, members) @ _traits(game).T, 1))


def marked(groups: Sequence[Sequence[str]], columns: Sequence[str]) -> Matrix:
    """A row for each group, with 1 in the columns that it names."""
    return np.minimum(counted(groups, columns), 1)


def counted(groups: Sequence[Sequence[str]], columns: Sequence[str]) -> Matrix:
    index = {id: column for column, id in enumerate(columns)}
    cells = [row * len(columns) + index[id] for row, group in enumerate(groups) for id in group if id in index]
    counts = np.bincount(np.array(cells, np.int64), minlength=len(groups) * len(columns))
    return counts.reshape(len(groups), len(columns)).astype(np.float32)


def is_playable(game: GameSet, comp: Comp) -> bool:
    units = {*comp.units, *(id for board in comp.levels.values() for id in board)}
    items = {id for build in (*comp.carries, *comp.tanks) for id in build.items}
    return game.units.keys() >= units and game.items.keys() >= items


def _traits(game: GameSet) -> Matrix:
    return marked([unit.traits for unit in game.units.values()], list(game.traits))
