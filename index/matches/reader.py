"""A match file as tables of its ranked matches, with an account of the rest."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from ...engine.messages.jobs import matches as say
from .columns import MAX_IDS, Columns, TooManyIds
from .entries import matches_in_file
from .faults import OTHER_FILE, UNREADABLE, Fault
from .riot import Match, set_of, why_left_out
from .table import MatchTable

DUPLICATE = "duplicate"
_ENTRIES_BETWEEN_REPORTS = 500


class MatchFile(Struct, frozen=True):
    tables: dict[int, MatchTable]
    left_out: dict[str, int]  # reason -> matches, lines or an archive's files
    problem: str = ""  # what is wrong with the file, if anything


def read_matches(path: Path, progress: Callable[[int], None] | None = None) -> MatchFile:
    """All that can be used of the file; `progress` hears how many of its bytes are read. Raises only OSError."""
    sets: dict[int, Columns] = {}
    left_out: Counter[str] = Counter()
    try:
        problem = _read_into(sets, left_out, path, progress)
        tables = {number: columns.table() for number, columns in sorted(sets.items())}
    except TooManyIds:
        return MatchFile({}, {UNREADABLE: 1}, f"more than {MAX_IDS:,} different ids in one set")
    left_out[DUPLICATE] = sum(len(sets[number]) - len(table.match_key) for number, table in tables.items())
    if problem and tables:
        problem += f" ({sum(len(table.match_key) for table in tables.values()):,} of its matches are used)"
    return MatchFile(tables, dict(+left_out), problem)


def _read_into(
    sets: dict[int, Columns], left_out: Counter[str], path: Path, progress: Callable[[int], None] | None
) -> str:
    """Gives the fault that ended the reading, or else the first, with a count of the others."""
    named, faults = None, 0
    with path.open("rb") as file:
        for count, entry in enumerate(matches_in_file(file), 1):
            if reason := entry.reason if isinstance(entry, Fault) else _gather(entry, sets):
                left_out[reason] += 1
            if isinstance(entry, Fault) and reason != OTHER_FILE:
                named, faults = entry if named is None or reason == UNREADABLE else named, faults + 1
            if progress and count % _ENTRIES_BETWEEN_REPORTS == 0:
                progress(file.tell())
    if named is None:
        return ""
    return (named.within(say.AND_MORE, count=faults - 1) if faults > 1 else named).text["en"]


def _gather(match: Match, sets: dict[int, Columns]) -> str | None:
    if reason := why_left_out(match):
        return reason
    if (number := set_of(match)) is None:
        return "set unknown"
    if number not in sets:
        sets[number] = Columns(number)
    sets[number].add(match)
    return None
