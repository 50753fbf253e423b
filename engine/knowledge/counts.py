"""How often each comp, unit and item was played and how it placed, for any patch, week or region."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from .digest import PLACES, Digest
from .meta import Tally

ALL_PATCHES = "all"
PATCH_DECAY = 0.5  # a match counts half as much for each later patch in the corpus
ENOUGH_GAMES = 200  # from here a record's noise is less than what a patch usually changes
ENOUGH_BOARDS = 2000  # for play rates

Row = TypeVar("Row")
_PLACE = np.arange(1, PLACES + 1)
_SUMS = np.stack([_PLACE > 0, _PLACE, _PLACE**2, _PLACE <= 4, _PLACE == 1], axis=1)


class Count(Struct, frozen=True):
    """Over the boards that played something."""

    games: int
    place_sum: int
    place_squares: int
    top4: int
    wins: int


class Counts(Struct, frozen=True, kw_only=True):
    """What nobody played is left out."""

    matches: int
    boards: int
    boards_with_items: int  # the base for an item's play rate
    comps: dict[int, Count]  # by index into `Digest.comps`
    units: dict[str, Count]
    items: dict[str, Count]


def count(digest: Digest, *, patch: str | None = None, week: str | None = None, region: str | None = None) -> Counts:
    """Plain counts, with no weight for recency."""
    chosen = _chosen(digest, patch, week, region)
    cells = [digest.cells[index] for index in chosen]
    sums = (digest.places[chosen].sum(axis=0) @ _SUMS).tolist()
    comps, units, items = _by_subject(digest, [Count(*row) if row[0] else None for row in sums])
    return Counts(
        matches=sum(cell.matches for cell in cells),
        boards=sum(cell.boards for cell in cells),
        boards_with_items=sum(cell.boards_with_items for cell in cells),
        comps=comps,
        units=units,
        items=items,
    )


def weeks(digest: Digest) -> list[str]:
    """The Mondays of the weeks that have matches, oldest first."""
    return sorted({cell.week for cell in digest.cells if cell.week})


def tallies(
    digest: Digest, *, patch: str | None = None, region: str | None = None
) -> tuple[dict[int, Tally], dict[str, Tally]]:
    """Of the comps and of the units, on one patch or on ALL_PATCHES.

    By default, on the newest: a record with too few games there is topped up from the patches before, which weigh less.
    """
    if patch is None:
        groups = [_chosen(digest, each, None, region) for each in (*reversed(digest.patches), "")]
    else:
        groups = [_chosen(digest, None if patch == ALL_PATCHES else patch, None, region)]
    sums = np.array([digest.places[chosen].sum(axis=0) @ _SUMS for chosen in groups], np.float64)
    boards = np.array([sum(digest.cells[index].boards for index in chosen) for chosen in groups], np.float64)
    games = sums[..., 0]
    parts = _topped_up(games, ENOUGH_GAMES)
    used, weights = (parts * games).sum(axis=0), parts * patch_weights(len(groups))[::-1, None]
    totals = (sums * weights[..., None]).sum(axis=0)
    # A play rate is not borrowed with the record: a comp is thin on a new patch because people have left it.
    said = _topped_up(boards, ENOUGH_BOARDS)
    shares = said @ games / max(float(said @ boards), 1)
    rows = [
        Tally(round(n), round(place / of, 2), round(top4 / of, 3), round(wins / of, 3), round(share, 4)) if n else None
        for n, (of, place, _, top4, wins), share in zip(used.tolist(), totals.tolist(), shares.tolist(), strict=True)
    ]
    return _by_subject(digest, rows)[:2]


def _topped_up(sizes: NDArray[np.float64], enough: int) -> NDArray[np.float64]:
    """The part of each patch to count, newest first: all of the newest, then only as much as makes enough."""
    parts: NDArray[np.float64] = np.clip((enough - (sizes.cumsum(axis=0) - sizes)) / np.maximum(sizes, 1), 0, 1)
    parts[0] = 1
    return parts


def patch_weights(patches: int) -> NDArray[np.float64]:
    """Oldest first. An unknown patch counts as the oldest."""
    return PATCH_DECAY ** np.arange(patches - 1, -1, -1, dtype=np.float64)


def _chosen(digest: Digest, patch: str | None, week: str | None, region: str | None) -> list[int]:
    return [
        index
        for index, cell in enumerate(digest.cells)
        if patch in (None, cell.patch) and week in (None, cell.week) and region in (None, cell.region)
    ]


def _by_subject(digest: Digest, rows: Sequence[Row | None]) -> tuple[dict[int, Row], dict[str, Row], dict[str, Row]]:
    rest = iter(rows)
    return (
        {index: row for index in range(len(digest.comps)) if (row := next(rest))},
        {id: row for id in digest.vocabulary.units if (row := next(rest))},
        {id: row for id in digest.vocabulary.items if (row := next(rest))},
    )
