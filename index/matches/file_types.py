"""Which files hold matches."""

import re
from pathlib import Path

from .csv_text import find_header

MATCH_ENDINGS = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".gz", ".zip")
HEAD_BYTES = 64 << 10

_JSON_START = re.compile(r'[\s\ufeff]*(?:\[[\s\[]*)?"?\{\s*\\?"')
_MATCH_KEY = re.compile(r'"(?:participants|placement|character_?id|u)\\?"\s*:', re.IGNORECASE)
_HEADER_CHARS = 2000


def starts_as_json(head: str) -> bool:
    return bool(_JSON_START.match(head))


def holds_matches(head: str) -> bool:
    """By the start of a text whose name does not tell."""
    if starts_as_json(head):
        return bool(_MATCH_KEY.search(head))
    header = find_header(head[:_HEADER_CHARS]) if "_" in head else None  # every id has one, and few notes do
    return bool(header and header.describes_boards and header.delimiter != "|")  # a Markdown table is a note's


def text_file_holds_matches(path: Path) -> bool:
    """Whether a .txt file is an export and not a note. The names of fields are ASCII in any encoding."""
    try:
        with path.open("rb") as file:
            return holds_matches(file.read(HEAD_BYTES).replace(b"\0", b"").decode("ascii", "ignore"))
    except OSError:
        return False
