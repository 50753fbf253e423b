"""The matches in a spreadsheet's text, with a row for each match, board or unit."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from ...engine.messages.jobs import matches as say
from .faults import NOT_A_MATCH, Fault
from .fields import MATCH_ID, PLAYER_FIELDS, PLAYERS, UNIT_FIELDS, field_key, picked
from .rows import Row
from .shapes import Entry, entries_of

_DELIMITERS = ",\t;|"
_LINES_ABOVE_HEADER = 20
_LONGEST_LINE = 1 << 20
_COLUMNS = MATCH_ID | PLAYERS | PLAYER_FIELDS | UNIT_FIELDS


class Header(Struct, frozen=True):
    line: int  # from 0
    delimiter: str
    fields: frozenset[str]  # under Riot's names

    @property
    def describes_boards(self) -> bool:
        has_units = not self.fields.isdisjoint(("units", "character_id"))
        return {"match_id", "participants"} <= self.fields or ("placement" in self.fields and has_units)


def find_header(head: str) -> Header | None:
    """Of the first lines, the one that names the most fields of a match."""
    headers = [
        Header(number, delimiter, frozenset(picked(dict.fromkeys(map(field_key, line.split(delimiter))), _COLUMNS)))
        for number, line in enumerate(head.split("\n")[:_LINES_ABOVE_HEADER])
        for delimiter in _DELIMITERS
        if delimiter in line and "{" not in line
    ]
    return max((each for each in headers if each.fields), key=lambda each: len(each.fields), default=None)


def entries_in_csv(chunks: Iterator[str], header: Header) -> Iterator[Entry]:
    rows = csv.reader(islice(_lines(chunks), header.line, None), delimiter=header.delimiter, skipinitialspace=True)
    try:
        names = next(rows, [])
        for cells in rows:
            if any(map(str.strip, cells)) and cells != names:
                for entry in _entries(dict(zip(names, cells, strict=False)), header):
                    number = header.line + rows.line_num
                    yield entry.within(say.IN_LINE, number=number) if isinstance(entry, Fault) else entry
    except csv.Error as error:
        fault = Fault.of(NOT_A_MATCH, say.BROKEN_CSV, cause=error)
        yield fault.within(say.IN_LINE, number=header.line + rows.line_num)


def _entries(record: dict[str, str], header: Header) -> list[Entry]:
    entries = entries_of(record)
    if not entries:
        has_place = any(record[name].strip() for name in record if field_key(name) in PLAYER_FIELDS["placement"])
        return [Fault.of(NOT_A_MATCH, say.MISSING_FIELD, field="units" if has_place else "placement")]
    if "match_id" in header.fields and isinstance(entries[0], Row) and not entries[0].match.id:
        return [Fault.of(NOT_A_MATCH, say.MISSING_FIELD, field="match_id")]
    return entries


def _lines(chunks: Iterator[str]) -> Iterator[str]:
    unfinished = ""
    for chunk in chunks:
        lines = io.StringIO(unfinished + chunk).readlines()
        unfinished = lines.pop() if lines and not lines[-1].endswith("\n") else ""
        yield from lines
        if len(unfinished) > _LONGEST_LINE:
            raise csv.Error("a line is too long")
    yield unfinished
