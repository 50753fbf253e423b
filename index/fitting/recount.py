"""Counting matches on a digest's comps. It needs no fitting library, so that new counts show at once."""

import numpy as np
from msgspec import structs
from threadpoolctl import threadpool_limits

from ...engine.game.gameset import GameSet
from ...engine.game.pack import Pack
from ...engine.knowledge.digest import MIN_OVERLAP, PLACES, Digest, Stratum, Variants
from ..matches.table import MatchTable
from .boards import NONE, Array, Boards, chunked, membership, resolve
from .comps.carries import main_carries

_STRAY = 0.003  # the chance of a unit, or a carry, that a variant was never seen with


def recount(digest: Digest, table: MatchTable, pack: Pack) -> Digest:
    """The counts of `table`, on the comps and models of `digest`."""
    days = table.match_time.astype("datetime64[ms]").astype("datetime64[D]").astype(np.int64)
    mondays = np.where(table.match_time > 0, days - (days + 3) % 7, 0)  # day 0 was a Thursday
    keys = (table.match_patch.astype(np.int64) << 48) + (table.match_region.astype(np.int64) << 32) + mondays
    _, first, cell_of = np.unique(keys, return_index=True, return_inverse=True)
    board_cell = cell_of[table.board_match]
    sizes = (np.bincount(of, minlength=len(first)) for of in (cell_of, board_cell, board_cell[table.board_has_items]))
    cells = tuple(
        Stratum(
            table.patches[table.match_patch[match]],
            _date(mondays[match]),
            table.regions[table.match_region[match]],
            *map(int, size),
        )
        for match, *size in zip(first, *sizes, strict=True)
    )
    with threadpool_limits(1):
        boards = resolve(table, GameSet(pack), digest.vocabulary)
        parts = zip(boards.chunks(), chunked(comps_played(boards, digest.variants)), strict=True)
        places = sum(_places(digest, *part, cell_of, len(cells)) for part in parts)
    return structs.replace(
        digest,
        matches=len(table.match_key),
        newest=_date(days.max(initial=0)),
        patches=tuple(dict.fromkeys(cell.patch for cell in cells if cell.patch)),
        regions=tuple(sorted({cell.region for cell in cells if cell.region})),
        cells=cells,
        places=np.ascontiguousarray(np.reshape(places, (len(cells), PLACES, -1)).swapaxes(1, 2), np.int32),
    )


def comps_played(boards: Boards, variants: Variants) -> Array:
    """The comp that each board is an attempt at, or NONE.

    Its units and its carry count. The units that it lacks and its stars do not, or a comp would lose its failures.
    """
    if not variants.comps:
        return np.full(len(boards), NONE)
    chances, prior = np.ascontiguousarray(np.log(variants.units.T + _STRAY)), np.log(variants.shares)
    carried = np.vstack([np.log(variants.carries.T.astype(np.float32) + _STRAY), np.zeros_like(prior)]) + prior
    members = np.array([[id in comp.units for id in boards.vocabulary.units] for comp in variants.comps])
    family = np.array([comp.family for comp in variants.comps])

    def of(part: Boards, carry: Array) -> Array:
        champions = part.champions()
        likelihood = champions.astype(np.float32) @ chances
        likelihood += carried[carry]
        nearest = likelihood.argmax(axis=1)
        shared = np.count_nonzero(champions & members[nearest], axis=1)
        return np.where(shared > MIN_OVERLAP * np.count_nonzero(champions, axis=1), family[nearest], NONE)

    return np.concatenate(list(map(of, boards.chunks(), chunked(main_carries(boards)))))


def _places(digest: Digest, boards: Boards, comp: Array, cell_of: Array, cells: int) -> Array:
    comps = membership(comp, len(digest.comps))
    units = membership(boards.units, len(digest.vocabulary.units))
    played = np.hstack([comps, units, membership(boards.items, len(digest.vocabulary.items))])
    board, subject = np.divmod(np.flatnonzero(played), played.shape[1])
    row = cell_of[boards.match] * PLACES + boards.place - 1
    return np.bincount(row[board] * played.shape[1] + subject, minlength=cells * PLACES * played.shape[1])


def _date(day: int) -> str:
    return str(np.datetime64(int(day), "D")) if day > 0 else ""
