"""The one reader of matches, for the corpus and for reviews: each match, and a fault for each thing that is not one."""

from collections.abc import Iterator
from typing import IO

from ...engine.messages.jobs import matches as say
from .csv_text import entries_in_csv, find_header
from .faults import BROKEN, NOT_A_MATCH, UNREADABLE, Fault, FaultError
from .file_types import HEAD_BYTES, holds_matches, starts_as_json
from .json_text import entries_in_json
from .riot import Match
from .rows import with_rows_joined
from .shapes import NO_MATCH, Entry
from .unpacking import OTHER_MEMBER, Text, texts_in

MAX_FAULTS_IN_A_ROW = 10_000


def matches_in_file(file: IO[bytes]) -> Iterator[Match | Fault]:
    """Raises only OSError."""
    return with_rows_joined(_in_file(file))


def matches_in_text(text: str) -> Iterator[Match | Fault]:
    return with_rows_joined(_in_text(text[:HEAD_BYTES], iter([text])))


def _in_file(file: IO[bytes]) -> Iterator[Entry]:
    has_match_files = False
    try:
        for name, text in texts_in(file):
            if name and isinstance(text, Text) and not text.fault and not holds_matches(text.head[:HEAD_BYTES]):
                text = OTHER_MEMBER
            has_match_files |= text is not OTHER_MEMBER
            for entry in _until_cut(text) if isinstance(text, Text) else [text]:
                yield entry.within(say.IN_FILE, name=name[-100:]) if name and isinstance(entry, Fault) else entry
    except FaultError as error:
        yield error.fault
        return
    if not has_match_files:
        yield Fault.of(NOT_A_MATCH, say.NO_MATCH_FILES)


def _until_cut(text: Text) -> Iterator[Entry]:
    """Where compressed data ends early, that is the fault, and the JSON that it cut is not a second one."""
    for entry in _in_text(text.head[:HEAD_BYTES], text.chunks):
        if not (text.fault and isinstance(entry, Fault) and entry.reason == BROKEN):
            yield entry
    if text.fault:
        yield text.fault


def _in_text(head: str, chunks: Iterator[str]) -> Iterator[Entry]:
    header = None if starts_as_json(head) else find_header(head)
    if not header and "{" not in head and not _is_empty(head):
        yield NO_MATCH
        return
    in_a_row = 0
    for number, entry in enumerate(entries_in_csv(chunks, header) if header else entries_in_json(chunks), 1):
        in_a_row = in_a_row + 1 if isinstance(entry, Fault) else 0
        if in_a_row > MAX_FAULTS_IN_A_ROW:
            yield Fault.of(UNREADABLE, say.MOSTLY_JUNK, most=MAX_FAULTS_IN_A_ROW)
            return
        yield entry.within(say.IN_ENTRY, number=number) if isinstance(entry, Fault) and not header else entry


def _is_empty(head: str) -> bool:
    """Nothing, or empty arrays. One that is never closed was cut short."""
    return not head.strip("[]\ufeff \t\r\n") and head.count("[") == head.count("]")
