"""A match table resolved against a pack, with one padded row for each board."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from msgspec import Struct, structs
from numpy.typing import NDArray

from ...engine.game.gameset import GameSet
from ...engine.game.pack import Item, Unit
from ...engine.knowledge.counts import patch_weights
from ...engine.knowledge.digest import Vocabulary
from ..matches.table import MatchTable

NONE = -1  # pads units and items; look-up tables keep their last entry for it
MAX_WIDTH = 15
CHUNK = 20_000

Array = NDArray[Any]


class Boards(Struct, frozen=True, kw_only=True):
    game: GameSet
    vocabulary: Vocabulary

    match: NDArray[np.int32]
    place: NDArray[np.int8]
    level: NDArray[np.int8]  # 0 if unknown
    weight: NDArray[np.float32]  # 1 on the newest patch, less on older ones
    has_items: NDArray[np.bool_]
    units: NDArray[np.int16]  # board by position
    stars: NDArray[np.int8]  # 0 if unknown
    items: NDArray[np.int16]  # board by position by item slot

    def __len__(self) -> int:
        return len(self.place)

    def __getitem__(self, chosen: Array | slice) -> "Boards":
        return structs.replace(self, **{name: getattr(self, name)[chosen] for name in self.__struct_fields__[2:]})

    def chunks(self) -> Iterator["Boards"]:
        """For work whose memory grows with the number of boards."""
        return (self[start : start + CHUNK] for start in range(0, max(len(self), 1), CHUNK))

    def per_unit(self, fact: Callable[[Unit], float], dtype: type = np.int16) -> Array:
        """A table to index with `units`. It gives zero for padding."""
        known = self.game.units
        return np.array([*(fact(known[id]) if id in known else 0 for id in self.vocabulary.units), 0], dtype)

    def per_item(self, fact: Callable[[Item], float], dtype: type = np.int16) -> Array:
        known = self.game.items
        return np.array([*(fact(known[id]) if id in known else 0 for id in self.vocabulary.items), 0], dtype)

    def sold(self) -> NDArray[np.bool_]:
        """Which units come from the shop."""
        return self.per_unit(lambda unit: not unit.summon, np.bool_)

    def crafted(self) -> NDArray[np.bool_]:
        """Which items make up builds."""
        return self.per_item(lambda i: i.kind == "completed" and not (i.fills_holder or i.extra_slots), np.bool_)

    def with_champions(self) -> "Boards":
        return self[np.flatnonzero(self.sold()[self.units].any(axis=1))]

    def held(self) -> NDArray[np.int8]:
        """How many items each unit holds."""
        filled = (self.items != NONE).view(np.int8)
        return np.asarray(filled[..., 0] + filled[..., 1] + filled[..., 2])

    def slots(self) -> Array:
        """How many team slots each board fills."""
        return np.asarray(self.per_unit(lambda unit: unit.slots)[self.units].sum(axis=1))

    def champions(self) -> NDArray[np.bool_]:
        """Board by unit: which shop units it has."""
        present: NDArray[np.bool_] = membership(self.units, len(self.vocabulary.units)) & self.sold()[:-1]
        return present

    def trait_counts(self) -> NDArray[np.int16]:
        """Board by trait, as `count_traits` gives them."""
        traits = [self.game.traits[id] for id in self.vocabulary.traits]
        units = [self.game.units[id] for id in self.vocabulary.units]
        amounts = np.array(
            [[unit.trait_amounts.get(trait.id, 1) * (trait.id in unit.traits) for trait in traits] for unit in units],
            np.float32,
        )
        counts = membership(self.units, len(units)).astype(np.float32) @ amounts
        by_stars = [index for index, trait in enumerate(traits) if trait.counts_stars]
        if by_stars:
            stars = np.zeros((len(self), len(units) + 1), np.float32)
            np.maximum.at(stars, (np.arange(len(self))[:, None], self.units), np.maximum(self.stars, 1))
            counts[:, by_stars] = stars[:, :-1] @ (amounts[:, by_stars] > 0)
        index = {trait.id: number for number, trait in enumerate(traits)}
        granted = self.per_item(lambda item: index.get(item.trait or "", NONE) + 1)[self.items] - 1
        board, position, slot = np.nonzero(granted != NONE)
        trait, unit = granted[board, position, slot], self.units[board, position]
        once = np.unique((board * len(units) + unit) * len(traits) + trait, return_index=True)[1]
        star = np.where(np.isin(trait, by_stars), np.maximum(self.stars[board, position], 1), 1)
        np.add.at(counts, (board[once], trait[once]), (star * (amounts[unit, trait] == 0))[once])
        return counts.astype(np.int16)


def vocabulary_of(table: MatchTable, game: GameSet) -> Vocabulary:
    """Every unit and trait of the pack, and those of its items that the matches hold."""
    held = np.flatnonzero(np.bincount(table.unit_items.ravel() + 1)[1:])
    seen = {item.id for index in held if isinstance(item := game.by_id(table.item_ids[index]), Item)}
    return Vocabulary(tuple(game.units), tuple(id for id in game.items if id in seen), tuple(game.traits))


def resolve(table: MatchTable, game: GameSet, vocabulary: Vocabulary) -> Boards:
    """Ids outside the vocabulary become padding."""
    count = len(table.board_place)
    sizes = np.bincount(table.unit_board, minlength=count)
    width = int(min(sizes.max(initial=1), MAX_WIDTH))
    unit = _indices(table.unit_ids, game, vocabulary.units)[table.unit_id]
    item = _indices(table.item_ids, game, vocabulary.items)[table.unit_items]

    position = np.arange(len(unit)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    spare = count * width  # one cell past the end takes what is not kept
    cell = np.where((position < width) & (unit != NONE), table.unit_board.astype(np.int64) * width + position, spare)

    def padded(values: Array, padding: int) -> Array:
        cells = np.full((spare + 1, *values.shape[1:]), padding, values.dtype)
        cells[cell] = values
        return cells[:-1].reshape(count, width, *values.shape[1:])

    return Boards(
        game=game,
        vocabulary=vocabulary,
        match=table.board_match,
        place=table.board_place,
        level=table.board_level,
        weight=match_weights(table)[table.board_match],
        has_items=table.board_has_items,
        units=padded(unit, NONE),
        stars=padded(table.unit_star, 0),
        items=padded(item, NONE),
    )


def match_weights(table: MatchTable) -> NDArray[np.float32]:
    used, patch = np.unique(table.match_patch, return_inverse=True)
    return patch_weights(len(used))[patch].astype(np.float32)


def chunked(rows: Array) -> list[Array]:
    """Cut as `Boards.chunks` cuts its boards."""
    return np.split(rows, range(CHUNK, len(rows), CHUNK))


def usual_stars(boards: Boards) -> Array:
    """By unit: one or two, whichever is commoner. A third star is never taken for granted."""
    size = len(boards.vocabulary.units) + 1
    ones, more = (np.bincount(boards.units[mask], minlength=size) for mask in (boards.stars == 1, boards.stars > 1))
    cheap = boards.per_unit(lambda unit: unit.cost < 5)
    return np.where(more + 5 * cheap > ones + 5 * (1 - cheap), 2, 1).astype(np.int8)


def stars_of(boards: Boards, usual: Array, most: int = 3) -> Array:
    return np.where(boards.stars > 0, np.minimum(boards.stars, most), usual[boards.units])


def membership(indices: Array, size: int) -> NDArray[np.bool_]:
    """For each row, which of `size` values it holds."""
    present = np.zeros((len(indices), size + 1), np.bool_)
    present[np.arange(len(indices)).reshape(-1, *[1] * (indices.ndim - 1)), indices] = True
    return present[:, :-1]


def _indices(ids: Sequence[str], game: GameSet, known: Sequence[str]) -> NDArray[np.int16]:
    index = {id: number for number, id in enumerate(known)}
    found = (game.by_id(id) for id in ids)
    return np.array([*(index.get(each.id, NONE) if each else NONE for each in found), NONE], np.int16)
