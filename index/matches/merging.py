"""Joining and cutting tables."""

import zlib
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from .patches import patch_order
from .table import NO_ITEM, MatchTable


def merge(tables: Sequence[MatchTable]) -> MatchTable:
    """One set's tables as one: each match once, oldest first, with ids sorted.

    The result does not depend on how the matches were spread over files. Of two copies of a match, the fuller stays.
    """
    joined = _concatenated(tables)
    _, kept = np.unique(joined.match_key, return_index=True)
    if len(kept) < len(joined.match_key):
        ranked = _fullest_first(joined)
        kept = ranked[np.unique(joined.match_key[ranked], return_index=True)[1]]
    return _without_unused_ids(_take(joined, kept[np.argsort(joined.match_time[kept], kind="stable")]))


def select(table: MatchTable, match_mask: NDArray[np.bool_]) -> MatchTable:
    """Some of the matches. The ids, patches and regions keep their numbers, so that the parts of a split agree."""
    return _take(table, np.flatnonzero(match_mask))


def _fullest_first(table: MatchTable) -> NDArray[np.intp]:
    """Copies that are equally full but differ are ranked by a checksum, so that their order does not matter."""

    def per_board(values: NDArray[Any]) -> NDArray[np.int64]:
        starts = np.searchsorted(table.unit_board, np.arange(len(table.board_match), dtype=np.int32))
        return np.add.reduceat(values, starts, dtype=values.dtype).astype(np.int64)

    def per_match(values: NDArray[Any]) -> NDArray[Any]:
        return np.bincount(table.board_match, values, len(table.match_key))

    def codes(ids: tuple[str, ...]) -> NDArray[np.uint32]:
        return np.array([zlib.crc32(id.lower().encode()) for id in (*ids, "")], np.uint32)

    unit_codes = codes(table.unit_ids)[table.unit_id] + table.unit_star.astype(np.uint32)
    for items in table.unit_items.T:
        unit_codes = (unit_codes ^ codes(table.item_ids)[items]) * np.uint32(2654435761)
    checksum = per_match((per_board(unit_codes) + table.board_level) * table.board_place)
    with_stars = per_match(per_board(table.unit_star > 0))
    boards, with_items = per_match(np.ones(len(table.board_match))), per_match(table.board_has_items)
    return np.lexsort((table.match_patch, checksum, -table.match_time, -boards, -with_stars, -with_items))


def _concatenated(tables: Sequence[MatchTable]) -> MatchTable:
    if len({table.set for table in tables}) != 1:
        raise ValueError("merge takes one or more tables of one set")

    def column(name: str) -> NDArray[Any]:
        return np.concatenate([getattr(table, name) for table in tables])

    def renumbered(names: str, name: str, order: Callable[[str], Any]) -> tuple[tuple[str, ...], NDArray[np.int16]]:
        spellings = sorted({id for table in tables for id in getattr(table, names)}, reverse=True)
        ids = tuple(sorted({id.lower(): id for id in spellings}.values(), key=order))
        number = {id.lower(): index for index, id in enumerate(ids)}
        parts = []
        for table in tables:
            new = np.array([*(number[id.lower()] for id in getattr(table, names)), NO_ITEM], np.int16)
            parts.append(new[getattr(table, name)])  # NO_ITEM is -1, so it picks the last entry
        return ids, np.concatenate(parts)

    def shifted(name: str, parent: str) -> NDArray[np.int32]:
        offsets = np.cumsum([0, *(len(getattr(table, parent)) for table in tables)]).tolist()
        return np.concatenate([getattr(table, name) + offset for table, offset in zip(tables, offsets, strict=False)])

    unit_ids, unit_id = renumbered("unit_ids", "unit_id", str.lower)
    item_ids, unit_items = renumbered("item_ids", "unit_items", str.lower)
    patches, match_patch = renumbered("patches", "match_patch", patch_order)
    regions, match_region = renumbered("regions", "match_region", str.lower)
    return MatchTable(
        set=tables[0].set,
        unit_ids=unit_ids,
        item_ids=item_ids,
        patches=patches,
        regions=regions,
        match_key=column("match_key"),
        match_time=column("match_time"),
        match_patch=match_patch,
        match_region=match_region,
        board_match=shifted("board_match", "match_key"),
        board_place=column("board_place"),
        board_level=column("board_level"),
        board_has_items=column("board_has_items"),
        unit_board=shifted("unit_board", "board_match"),
        unit_id=unit_id,
        unit_star=column("unit_star"),
        unit_rarity=column("unit_rarity"),
        unit_items=unit_items,
    )


def _take(table: MatchTable, matches: NDArray[np.integer]) -> MatchTable:
    boards, board_match = _children(table.board_match, len(table.match_key), matches)
    units, unit_board = _children(table.unit_board, len(table.board_match), boards)
    return replace(
        table,
        match_key=table.match_key[matches],
        match_time=table.match_time[matches],
        match_patch=table.match_patch[matches],
        match_region=table.match_region[matches],
        board_match=board_match,
        board_place=table.board_place[boards],
        board_level=table.board_level[boards],
        board_has_items=table.board_has_items[boards],
        unit_board=unit_board,
        unit_id=table.unit_id[units],
        unit_star=table.unit_star[units],
        unit_rarity=table.unit_rarity[units],
        unit_items=np.take(table.unit_items, units, axis=0),
    )


def _children(
    parent_of: NDArray[np.int32], parents: int, chosen: NDArray[np.integer]
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The rows that belong to the chosen parents, in their order, and each row's new parent."""
    starts = np.searchsorted(parent_of, np.arange(parents + 1, dtype=np.int32))
    counts = np.diff(starts)[chosen]
    shifts = (starts[chosen] - (np.cumsum(counts) - counts)).astype(np.int32)
    new_parent = np.repeat(np.arange(len(chosen), dtype=np.int32), counts)
    return np.arange(len(new_parent), dtype=np.int32) + np.repeat(shifts, counts), new_parent


def _without_unused_ids(table: MatchTable) -> MatchTable:
    """Drops the ids that only a discarded duplicate used, so that the table does not depend on it."""
    changes: dict[str, Any] = {}
    pairs = {"unit_ids": "unit_id", "item_ids": "unit_items", "patches": "match_patch", "regions": "match_region"}
    for names, name in pairs.items():
        ids, column = getattr(table, names), getattr(table, name)
        used = np.zeros(len(ids) + 1, bool)
        used[column] = True
        if not used[:-1].all():
            new = np.append(np.cumsum(used[:-1]) - 1, NO_ITEM).astype(np.int16)
            changes |= {names: tuple(id for id, keep in zip(ids, used, strict=False) if keep), name: new[column]}
    return replace(table, **changes)
