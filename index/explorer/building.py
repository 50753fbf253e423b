"""From a table of matches to the explorer's index."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from threadpoolctl import threadpool_limits

from ...engine.explorer.board_index import CELLS, REPEATS, WORD, Arrays, BoardIndex, Labels, bits_of
from ...engine.explorer.contrasts import BANDS
from ...engine.explorer.source import ID_JOINER, Coverage, Detail
from ...engine.game.gameset import GameSet
from ...engine.game.team import copies_for
from ...engine.knowledge.digest import PLACES, Digest
from ...engine.report import Basis
from ..fitting.boards import NONE, Array, Boards, membership, resolve, vocabulary_of
from ..fitting.recount import comps_played
from ..matches.table import MatchTable

_KINDS = ("detail", "unit", "item", "trait", "level", "comp", "rivals", "patch", "region")
_MOST_STARS = 4
_MOST_RIVALS = 2  # more count as this many


def build_index(
    table: MatchTable, game: GameSet, digest: Digest | None, kind: Literal["starter", "corpus"], source: str
) -> BoardIndex:
    """`digest` says which comps there are."""
    with threadpool_limits(1):  # threads would sum in another order each time, and crowd out the daemon
        comps = tuple(comp.names for comp in digest.comps) if digest else ()
        played = comps_played(resolve(table, game, digest.vocabulary), digest.variants) if digest else np.zeros(0)
        boards = resolve(table, game, vocabulary_of(table, game))
        patch, region = table.match_patch[boards.match], table.match_region[boards.match]
        details: dict[Detail, Array] = {
            "units": np.ones(len(boards), np.bool_),
            "stars": boards.stars.max(axis=1) > 0,
            "items": boards.has_items,
            "level": boards.level > 0,
        }
        run = patch.astype(np.int32) * CELLS + _bands(boards, details) * PLACES + boards.place - 1
        position, run_starts = _positions(run, len(table.patches) * CELLS)

        def facts() -> Iterator[tuple[str, str, Array]]:
            yield from (("detail", detail, shown) for detail, shown in details.items())
            yield from _board_facts(boards)
            yield from (("comp", names["en"], played == number) for number, names in enumerate(comps))
            yield from _rival_facts(boards, played) if digest else ()
            yield from (("patch", id, patch == number) for number, id in enumerate(table.patches) if id)
            yield from (("region", id, region == number) for number, id in enumerate(table.regions) if id)

        rows: dict[str, dict[str, int]] = {each: {} for each in _KINDS}
        bits: list[Array] = []
        for fact_kind, id, holds in facts():
            rows[fact_kind][id] = len(bits)
            bits.append(bits_of(position[holds], run_starts[-1]))

    newest = table.match_time.max(initial=0)
    coverage = Coverage(
        basis=Basis(
            kind=kind,
            source=source,
            matches=len(table.match_key),
            patches=tuple(filter(None, table.patches)),
            newest=str(newest.astype("datetime64[ms]").astype("datetime64[D]")) if newest else "",
        ),
        patches=table.patches,
        regions=tuple(filter(None, table.regions)),
        comps=comps,
        boards={
            detail: np.bincount(patch[shown], minlength=len(table.patches)).tolist()
            for detail, shown in details.items()
        },
    )
    labels = Labels(coverage=coverage, rows=rows, tiers={id: trait.tiers for id, trait in game.traits.items()})
    units = _board_units(boards, position, run_starts[-1] * WORD)
    arrays = Arrays(bits=np.array(bits), run_starts=run_starts, board_units=units, **_loadouts(boards, position))
    return BoardIndex(labels, arrays)


def _board_units(boards: Boards, position: Array, size: int) -> Array:
    """A unit that is fielded twice stands once."""
    numbers = np.sort((boards.units + 1).astype(np.min_scalar_type(len(boards.vocabulary.units))), axis=1)
    numbers[:, 1:][numbers[:, 1:] == numbers[:, :-1]] = 0
    numbers.sort(axis=1)
    width = np.count_nonzero(numbers.any(axis=0))
    placed = np.zeros((size, width), numbers.dtype)
    placed[position] = numbers[:, ::-1][:, :width]
    return placed


def _bands(boards: Boards, details: dict[Detail, Array]) -> Array:
    """Equal shares of the boards with stars, by the place that their level, units' gold and number of items predict."""
    bands, starred = np.zeros(len(boards), np.int32), details["stars"]
    if not starred.any():
        return bands
    price = boards.per_unit(lambda unit: unit.cost * (not unit.summon))
    copies = np.array([copies_for(star) for star in range(_MOST_STARS + 1)], np.int16)
    gold = [(price[part.units] * copies[np.minimum(part.stars, _MOST_STARS)]).sum(axis=1) for part in boards.chunks()]
    value = np.log1p(np.concatenate(gold))
    columns = *details.values(), boards.level, boards.held().sum(axis=1), value, value**2
    terms = np.array([column[starred] for column in columns], np.float64)
    weights = np.linalg.lstsq(terms @ terms.T, terms @ boards.place[starred], rcond=1e-10)[0]
    predicted = (weights @ terms).round(6)
    bands[starred] = 1 + np.searchsorted(np.quantile(predicted, np.arange(1, BANDS - 1) / (BANDS - 1)), predicted)
    return bands


def _positions(run: Array, runs: int) -> tuple[Array, Array]:
    """Each board's bit, and each run's first word. An empty run has a word too, as `reduceat` needs."""
    sizes = np.bincount(run, minlength=runs)
    run_starts = np.append(0, np.cumsum(np.maximum(1, -(-sizes // WORD))))
    position = np.empty(len(run), np.int32)
    shifts = run_starts[:-1] * WORD - (np.cumsum(sizes) - sizes)
    position[np.argsort(run, kind="stable")] = np.arange(len(run)) + np.repeat(shifts, sizes)
    return position, run_starts


def _board_facts(boards: Boards) -> Iterator[tuple[str, str, Array]]:
    """A kind, an id, and which boards have that."""
    vocabulary = boards.vocabulary
    ordered = np.sort(boards.units, axis=1)
    yield "detail", REPEATS, ((ordered[:, 1:] == ordered[:, :-1]) & (ordered[:, 1:] != NONE)).any(axis=1)
    for kind, ids, column in (("unit", vocabulary.units, "units"), ("item", vocabulary.items, "items")):
        packed = [np.packbits(membership(getattr(part, column), len(ids)).T, axis=1) for part in boards.chunks()]
        for id, row in zip(ids, np.hstack(packed), strict=True):  # a chunk is a whole number of bytes
            yield kind, id, np.unpackbits(row, count=len(boards)).view(np.bool_)
    counts = np.hstack([part.trait_counts().T.astype(np.int8, order="C") for part in boards.chunks()])
    for id, row in zip(vocabulary.traits, counts, strict=True):
        yield from (("trait", f"{id}{ID_JOINER}{count}", row >= count) for count in range(1, row.max(initial=0) + 1))
    yield from (("level", str(level), boards.level == level) for level in np.unique(boards.level) if level)


def _rival_facts(boards: Boards, played: Array) -> Iterator[tuple[str, str, Array]]:
    """How many others in the lobby ended on a board's comp. Only a whole lobby can tell."""
    known = (np.bincount(boards.match)[boards.match] == PLACES) & (played != NONE)
    keys = boards.match.astype(np.int64) * (played.max(initial=0) + 2) + played
    _, group, sizes = np.unique(keys, return_inverse=True, return_counts=True)
    rivals = np.minimum(sizes[group] - 1, _MOST_RIVALS)
    return (("rivals", str(count), known & (rivals == count)) for count in range(_MOST_RIVALS + 1))


def _loadouts(boards: Boards, position: Array) -> dict[str, Array]:
    """The fields of `Arrays` that say what each copy of each unit held."""
    units, slots = boards.units.ravel(), boards.items.shape[2]
    shape = (_MOST_STARS + 1, *[len(boards.vocabulary.items) + 1] * slots)
    by_unit = np.argsort(units, kind="stable")
    ends = np.cumsum(np.bincount(units + 1, minlength=len(boards.vocabulary.units) + 1))
    kinds, sizes, copy_boards = [], [], []
    for cells in np.split(by_unit, ends[:-1])[1:]:  # the first part is the padding
        items = np.sort(boards.items.reshape(-1, slots)[cells], axis=1).T[::-1] + 1
        keys = np.ravel_multi_index((np.minimum(boards.stars.ravel()[cells], _MOST_STARS), *items), shape)
        distinct, counts = np.unique(keys, return_counts=True)
        kinds.append(distinct)
        sizes.append(counts)
        at = position[cells // boards.units.shape[1]]
        copy_boards.append(at[np.lexsort((at, keys))])
    star, *held = np.unravel_index(np.concatenate(kinds), shape)
    return {
        "first_loadout": np.cumsum([0, *map(len, kinds)]),
        "loadout_star": star.astype(np.int8),
        "loadout_items": np.array(held, np.int16) - 1,
        "first_copy": np.append(0, np.cumsum(np.concatenate(sizes))),
        "copy_board": np.concatenate(copy_boards),
    }
