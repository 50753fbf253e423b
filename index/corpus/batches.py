"""Match files are read once. Their tables wait in the cache, in batches."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from ..matches.faults import UNREADABLE
from ..matches.merging import merge
from ..matches.reader import DUPLICATE, MatchFile, read_matches
from ..matches.table import MatchTable
from .cache import Cache, key_of
from .listing import File

BATCH_PREFIX = "tables-"
SMALL_FILE_BYTES = 64 << 10
MANY_FILES = 64
BATCH_FILES = 256

Progress = Callable[[str, int, int], None]


class Batch(Struct, frozen=True, kw_only=True):
    """One file; or, for tools that save each match by itself, many small ones that came together."""

    key: str
    files: tuple[File, ...]
    matches: dict[int, int]  # by set
    left_out: dict[str, int]
    problems: tuple[str, ...]
    retry: bool  # a file could not be opened, as happens on Windows while it is being copied


def update_batches(
    folder: Path, cache: Cache, files: Sequence[File], known: Iterable[Batch], progress: Progress
) -> list[Batch]:
    """Those of the known batches whose files stand unchanged, and new ones for the other files."""
    present = set(files)
    batches = [batch for batch in known if not batch.retry and present.issuperset(batch.files)]
    new = sorted(present.difference(*(batch.files for batch in batches)))
    done, total = 0, sum(file.size for file in new)
    for group in _groups(new):

        def report(position: int, name: str = group[0].name, before: int = done) -> None:
            progress(f"Reading {name}", before + position, total)

        report(0)
        saved = cache.load(BATCH_PREFIX + key_of(group), _Entry)  # a kill may have come before the survey was saved
        batches.append((saved if saved and not saved.batch.retry else _read(folder, cache, group, report)).batch)
        done += sum(file.size for file in group)
    return sorted(batches, key=lambda batch: batch.files[0])


def merged_table(folder: Path, cache_folder: Path, batches: Sequence[Batch], set: int) -> MatchTable | None:
    """All of one set's matches. A batch that the cache has lost is read again."""
    cache, tables = Cache(cache_folder), []
    for batch in batches:
        if set in batch.matches:
            entry = cache.load(BATCH_PREFIX + batch.key, _Entry) or _read(folder, cache, batch.files, None)
            if set in entry.tables:
                tables.append(entry.tables[set])
    return merge(tables) if tables else None


class _Entry(Struct, frozen=True):
    batch: Batch
    tables: dict[int, MatchTable]


def _groups(files: list[File]) -> list[tuple[File, ...]]:
    small = [file for file in files if file.size <= SMALL_FILE_BYTES]
    if len(small) < MANY_FILES:
        return [(file,) for file in files]
    together = [tuple(small[start : start + BATCH_FILES]) for start in range(0, len(small), BATCH_FILES)]
    return [*together, *((file,) for file in files if file.size > SMALL_FILE_BYTES)]


def _read(folder: Path, cache: Cache, files: tuple[File, ...], progress: Callable[[int], None] | None) -> _Entry:
    parts: dict[int, list[MatchTable]] = defaultdict(list)
    left_out: Counter[str] = Counter()
    problems, retry = [], False
    for file in files:
        try:
            found = read_matches(file.path(folder), progress)
        except OSError as error:
            found, retry = MatchFile({}, {UNREADABLE: 1}, error.strerror or str(error)), True
        left_out.update(found.left_out)
        if found.problem:
            problems.append(f"{file.name}: {found.problem}")
        for number, table in found.tables.items():
            parts[number].append(table)
    tables = {number: merge(each) if len(each) > 1 else each[0] for number, each in parts.items()}
    matches = {number: len(table.match_key) for number, table in tables.items()}
    left_out[DUPLICATE] += sum(len(table.match_key) for each in parts.values() for table in each) - sum(
        matches.values()
    )
    batch = Batch(
        key=key_of(files), files=files, matches=matches, left_out=dict(+left_out), problems=tuple(problems), retry=retry
    )
    entry = _Entry(batch, tables)
    cache.save(BATCH_PREFIX + batch.key, entry)
    return entry
