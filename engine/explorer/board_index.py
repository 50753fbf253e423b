"""A set's final boards as bitsets, so that a filter is a few ANDs and a split is a count of bits.

Boards are ordered by patch, then band, then place, and each such run fills whole 64-bit words. So a patch is a slice,
and the bits counted in each run give a spread of places for each band. A band holds boards whose level and value
predict about the same place; comparing within bands is what "like for like" means.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise
from operator import and_, or_
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ..knowledge.counts import ALL_PATCHES
from ..knowledge.digest import PLACES
from ..queries import MAX_ROWS, Condition, Split
from .contrasts import BANDS, Whole
from .source import ID_JOINER, Counted, Coverage, Detail, details_of, subject_of

WORD = 64
CELLS = BANDS * PLACES  # the runs of one patch
NO_ITEM = -1
REPEATS = "repeats"  # the label, among the details, of boards that field some unit twice
_MATCHED_ON = ("stars", "level")  # these make up a board's band, so like for like would cancel them out
_FEW_A_WORD = 4  # boards that pass a filter; up to here, reading their units is quicker than counting every unit's bits
_WORDS_AT_ONCE = 1 << 16  # a block of this size stays in the processor's cache

Array = NDArray[Any]
Bits = NDArray[np.uint64]


class Labels(Struct, frozen=True, kw_only=True):
    """What the arrays of an index stand for."""

    coverage: Coverage
    rows: dict[str, dict[str, int]]  # by kind and id, the row of `bits`; a trait has one for each count that it reaches
    tiers: dict[str, tuple[int, ...]]


class Arrays(Struct, frozen=True, kw_only=True):
    """A loadout is a unit with certain stars and items. Loadouts are ordered by unit."""

    bits: Bits  # by row, then board
    run_starts: NDArray[np.intp]  # the first word of each run, and the end of the last
    board_units: NDArray[np.unsignedinteger[Any]]  # by board: the number of each of its units, from 1; then zeros
    first_loadout: NDArray[np.intp]  # by unit, and the end of the last
    loadout_star: NDArray[np.int8]
    loadout_items: NDArray[np.int16]  # by slot, then loadout; each loadout's items are in descending order
    first_copy: NDArray[np.intp]  # by loadout, and the end of the last
    copy_board: NDArray[np.int32]


class BoardIndex:
    """A `Source` that can count anything."""

    def __init__(self, labels: Labels, arrays: Arrays) -> None:
        self.labels, self.arrays, self.coverage = labels, arrays, labels.coverage
        self._rows = labels.rows
        self._unit_ids, self._item_ids = list(labels.rows["unit"]), list(labels.rows["item"])
        self._units = {id: number for number, id in enumerate(self._unit_ids)}
        self._items = {id: number for number, id in enumerate(self._item_ids)}
        run_words = np.diff(arrays.run_starts)
        self._word_cell = np.repeat(np.arange(len(run_words)) % CELLS, run_words)
        self._fields: dict[tuple[str, frozenset[Detail]], Whole] = {}

    def count(self, where: Sequence[Condition], by: Split, patch: str) -> Counted:
        runs, details, split_details = self._runs(patch), details_of(where), details_of((), by)
        chosen = self._row("detail", "units").copy()
        chosen[: runs[0]] = chosen[runs[-1] :] = 0
        for condition in where:
            found = self._holds(condition)
            chosen &= self._showing(details_of([condition])) & ~found if condition.negated else found
        cells = self._cells(chosen, runs)
        places, contrast = cells.sum(axis=0).tolist(), None
        if details.isdisjoint(_MATCHED_ON):
            (contrast,) = self._field(patch, frozenset(details)).contrasts(cells[None])
        if not by:
            return Counted(places, contrast)
        if not split_details <= details:
            chosen &= self._showing(split_details)
            cells = self._cells(chosen, runs)
        ids, row_cells, min_games = self._split(chosen, sum(places), runs, by, subject_of(where, by))
        row_places = row_cells.sum(axis=1, dtype=row_cells.dtype)
        games = row_places.sum(axis=1)
        by_id = np.array(sorted(range(len(ids)), key=ids.__getitem__), np.intp)
        commonest = by_id.take((-games.take(by_id)).argsort(kind="stable"))[: np.count_nonzero(games)]
        order = commonest.tolist()
        contrasts = Whole(cells).contrasts(row_cells) if split_details.isdisjoint(_MATCHED_ON) else [None] * len(ids)
        rows = [ids[row] for row in order], row_places.take(commonest, 0).tolist(), [contrasts[row] for row in order]
        return Counted(places, contrast, cells.sum(axis=0).tolist(), *rows, min_games)

    def _holds(self, condition: Condition) -> Bits:
        if condition.unit:
            if not (condition.star or condition.items):
                return self._row("unit", condition.unit)
            return self._bits_of(self._copies(self._loadouts(condition))[0])
        if condition.items:
            return reduce(and_, [self._anywhere(*each) for each in Counter(condition.items).items()])
        if condition.trait:
            if not condition.count:
                return self._row("detail", "units")
            return self._row("trait", f"{condition.trait}{ID_JOINER}{condition.count}")
        if level := condition.level:
            higher = [id for id in self._rows["level"] if condition.or_more and int(id) > level]
            return reduce(or_, [self._row("level", id) for id in (str(level), *higher)])
        if condition.comp:
            return self._row("comp", condition.comp)
        return self._row("patch", condition.patch) if condition.patch else self._row("region", condition.region)

    def _loadouts(self, condition: Condition) -> Array:
        """Those of the condition's unit, or else of any, that have its stars and items."""
        arrays = self.arrays
        if (condition.unit and condition.unit not in self._units) or not self._items.keys() >= {*condition.items}:
            return np.zeros(0, np.intp)
        unit = self._units.get(condition.unit)
        start, end = (0, len(arrays.loadout_star)) if unit is None else arrays.first_loadout[unit : unit + 2].tolist()
        fits = np.ones(end - start, np.bool_)
        if condition.star:
            stars = arrays.loadout_star[start:end]
            fits &= stars >= condition.star if condition.or_more else stars == condition.star
        for item in set(condition.items):
            holding = arrays.loadout_items[:, start:end] == self._items[item]
            fits &= holding.view(np.int8).sum(axis=0, dtype=np.int8) >= condition.items.count(item)
        return fits.nonzero()[0] + start

    def _copies(self, loadouts: Array) -> tuple[Array, Array]:
        """The board of each copy that has one of these loadouts, and where each loadout's copies end among them."""
        starts, stops = self.arrays.first_copy.take(loadouts), self.arrays.first_copy[1:].take(loadouts)
        sizes = stops - starts
        ends = sizes.cumsum()
        positions = (stops - ends).repeat(sizes)
        positions += np.arange(len(positions))
        return self.arrays.copy_board.take(positions), ends

    def _anywhere(self, item: str, times: int) -> Bits:
        if times == 1 or item not in self._items:
            return self._row("item", item)
        loadouts = self._loadouts(Condition(items=(item,)))
        held = (self.arrays.loadout_items[:, loadouts] == self._items[item]).sum(axis=0)
        boards, counts = np.unique(self._copies(np.repeat(loadouts, held))[0], return_counts=True)
        return self._bits_of(boards[counts >= times])

    def _split(
        self, chosen: Bits, boards: int, runs: Array, by: Split, subject: Condition | None
    ) -> tuple[list[str], Array, int]:
        """The rows' ids, their counts by band and place, and the fewest games that a row needed to be kept."""
        if subject:
            ids, loadouts, loadout_rows = self._rows_of_loadouts(by, subject)
            kept, cells, min_games = self._count_copies(chosen, loadouts, loadout_rows, len(ids))
            return self._row_ids(by, ids.take(kept).tolist()), cells, min_games
        if by == "unit" and boards <= _FEW_A_WORD * (runs[-1] - runs[0]):
            return self._unit_ids, self._count_units(chosen, runs), 1
        if by != "trait":
            return list(self._rows[by]), self._count_bits(list(self._rows[by].values()), chosen, runs), 1
        reached = self._rows["trait"]
        tiers = [(trait, f"{trait}{ID_JOINER}{n}") for trait, counts in self.labels.tiers.items() for n in counts]
        tiers = [(trait, id) for trait, id in tiers if id in reached]
        cells = self._count_bits([reached[id] for _, id in tiers], chosen, runs)
        lower = np.flatnonzero([tier[0] == above[0] for tier, above in pairwise(tiers)])
        cells[lower] -= cells[lower + 1]  # a board counts in its highest tier alone
        return [id for _, id in tiers], cells, 1

    def _rows_of_loadouts(self, by: Split, subject: Condition) -> tuple[Array, Array, Array]:
        """A number for each row, the loadouts to count, and in one or more layers the row of each; -1 for none."""
        arrays = self.arrays
        loadouts = self._loadouts(
            Condition(items=subject.items[:1]) if by == "holder" else Condition(unit=subject.unit)
        )
        items = arrays.loadout_items.take(loadouts, 1)
        if by == "holder":
            return np.arange(len(self._units)), loadouts, arrays.first_loadout.searchsorted(loadouts, "right")[None] - 1
        if by == "star":
            stars = arrays.loadout_star[loadouts]
            return np.arange(1, stars.max(initial=0) + 1), loadouts, stars[None] - 1
        if by == "item":
            items[1:][items[1:] == items[:-1]] = NO_ITEM
            armed = np.flatnonzero(items[0] != NO_ITEM)
            return np.arange(len(self._items)), loadouts.take(armed), items.take(armed, 1)
        full = items[-1] != NO_ITEM
        builds, rows = np.unique(np.ravel_multi_index(items[:, full], self._build_shape()), return_inverse=True)
        return builds, loadouts[full], rows[None]

    def _row_ids(self, by: Split, numbers: list[int]) -> list[str]:
        if by == "star":
            return [*map(str, numbers)]
        ids = self._unit_ids if by == "holder" else self._item_ids
        if by != "build":
            return [ids[number] for number in numbers]
        builds = np.transpose(np.unravel_index(np.array(numbers, np.intp), self._build_shape())).tolist()
        return [ID_JOINER.join(sorted([ids[item] for item in build])) for build in builds]

    def _build_shape(self) -> tuple[int, ...]:
        return (max(len(self._items), 1),) * len(self.arrays.loadout_items)

    def _count_copies(self, chosen: Bits, loadouts: Array, loadout_rows: Array, rows: int) -> tuple[Array, Array, int]:
        """The commonest rows, their counts by band and place, and the fewest games that one needed."""
        boards, ends = self._copies(loadouts)
        (inside,) = _flags(chosen).take(boards).nonzero()
        boards, copy_rows = boards.take(inside), (loadout_rows + 1).take(ends.searchsorted(inside, "right"), axis=1)
        # Two copies on one board may give the same row, which must count once.
        (twice,) = _flags(self._row("detail", REPEATS)).take(boards).nonzero()
        pairs = (boards.take(twice).astype(np.int64) * (rows + 1) + copy_rows.take(twice, 1)).ravel()
        by_pair = pairs.argsort()
        pairs = pairs.take(by_pair)
        layer, again = np.divmod(by_pair[1:][pairs[1:] == pairs[:-1]], len(twice))
        copy_rows[layer, twice.take(again)] = 0

        kept, min_games = np.arange(rows), 1
        if rows > MAX_ROWS:
            games = np.bincount(copy_rows.ravel(), minlength=rows + 1)[1:]
            min_games = int(np.sort(games)[-MAX_ROWS - 1]) + 1
            kept = np.flatnonzero(games >= min_games)
            renumbered = np.zeros(rows + 1, np.intp)
            renumbered[kept + 1] = np.arange(len(kept)) + 1
            copy_rows = renumbered.take(copy_rows)
        return kept, self._count_rows(boards, copy_rows, len(kept)), min_games

    def _count_units(self, chosen: Bits, runs: Array) -> Array:
        """By unit, band and place."""
        boards = _boards_in(chosen[runs[0] : runs[-1]]) + runs[0] * WORD
        return self._count_rows(boards, self.arrays.board_units.take(boards, 0).T, len(self._units))

    def _count_rows(self, boards: Array, board_rows: Array, rows: int) -> Array:
        """By row, band and place. Each layer of `board_rows` gives each board a row from 1, or 0 for none."""
        keys = board_rows.astype(np.intp, order="C")
        keys += self._word_cell.take(boards // WORD) * (rows + 1)
        # The rows are innermost in memory, so that sums over bands or places run along long stretches of it.
        counts = np.zeros((BANDS, PLACES, rows + 1), np.int32)
        np.add.at(counts.ravel(), keys.ravel(), np.int32(1))
        return counts.transpose(2, 0, 1)[1:]

    def _count_bits(self, rows: list[int], chosen: Bits, runs: Array) -> Array:
        """By row, band and place."""
        start, end = runs[0], runs[-1]
        counts, step = np.empty((len(rows), len(runs) - 1), np.int32), max(1, _WORDS_AT_ONCE // (end - start))
        for at in range(0, len(rows), step):
            block = self.arrays.bits[rows[at : at + step], start:end]
            block &= chosen[start:end]
            np.add.reduceat(np.bitwise_count(block), runs[:-1] - start, 1, np.int32, counts[at : at + step])
        by_patch = counts.reshape(len(rows), len(runs) // CELLS, BANDS, PLACES)
        return by_patch[:, 0] if len(runs) == CELLS + 1 else np.add.reduce(by_patch, 1, np.int32)

    def _cells(self, chosen: Bits, runs: Array) -> Array:
        """By band and place."""
        counts = np.add.reduceat(np.bitwise_count(chosen[: runs[-1]]), runs[:-1], dtype=np.int64)
        return np.asarray(counts.reshape(-1, BANDS, PLACES).sum(axis=0))

    def _field(self, patch: str, details: frozenset[Detail]) -> Whole:
        """All of a patch's boards that show these details."""
        if (patch, details) not in self._fields:
            self._fields[patch, details] = Whole(self._cells(self._showing(details), self._runs(patch)))
        return self._fields[patch, details]

    def _runs(self, patch: str) -> Array:
        if patch == ALL_PATCHES:
            return self.arrays.run_starts
        first = self.coverage.patches.index(patch) * CELLS
        return self.arrays.run_starts[first : first + CELLS + 1]

    def _showing(self, details: Iterable[Detail]) -> Bits:
        """A board whose export has no items neither holds an item nor lacks it."""
        showing = self._row("detail", "units")
        for detail in details:
            showing = showing & self._row("detail", detail)
        return showing

    def _row(self, kind: str, id: str) -> Bits:
        row = self._rows[kind].get(id)
        return np.zeros(self.arrays.bits.shape[1], np.uint64) if row is None else self.arrays.bits[row]

    def _bits_of(self, boards: Array) -> Bits:
        return bits_of(boards, self.arrays.bits.shape[1])


def bits_of(boards: Array, words: int) -> Bits:
    flags = np.zeros(words * WORD, np.bool_)
    flags[boards.astype(np.intp, copy=False)] = True  # NumPy is slower to convert them as it goes
    return np.packbits(flags, bitorder="little").view(np.uint64)


def _boards_in(bits: Bits) -> Array:
    """Empty bytes are dropped first, as NumPy finds flags several times as fast where they are dense."""
    octets = bits.view(np.uint8)
    (used,) = octets.astype(np.bool_).nonzero()
    (found,) = _flags(octets.take(used)).nonzero()
    return np.asarray(used.take(found >> 3) << 3 | found & 7)


def _flags(bits: Array) -> NDArray[np.bool_]:
    return np.unpackbits(bits.view(np.uint8), bitorder="little").view(np.bool_)
