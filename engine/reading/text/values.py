"""The numbers in a board's text."""

import re

from msgspec import inspect

from ...game.board import COLUMNS, ROWS, Board, BoardUnit
from ..numerals import value_of
from .scanner import Term

_DIGITS = re.compile(r"[0-9]+")


def _ranges() -> dict[str, tuple[int, int]]:
    """Taken from the snapshot's fields, so that any text that is read is also a valid snapshot."""
    ranges = {"copies": (1, 9)}
    for struct in inspect.multi_type_info([Board, BoardUnit]):
        for field in struct.fields if isinstance(struct, inspect.StructType) else ():
            kind = field.type
            if isinstance(kind, inspect.UnionType | inspect.DictType):
                kind = kind.types[0] if isinstance(kind, inspect.UnionType) else kind.value_type
            if isinstance(kind, inspect.IntType):
                ranges[field.name] = (kind.ge or 0, kind.le or (kind.lt or 0) - 1)
    return ranges


RANGES = _ranges()


def number_of(term: Term) -> int:
    number = int(_DIGITS.findall(term.key)[0])
    return -number if term.key[0] == "-" else number


def stars_of(term: Term) -> int:
    if _DIGITS.search(term.key):
        return number_of(term)
    return value_of(term.key[0]) or term.key.count("★") + term.key.count("*") or term.key.count("☆")


def stage_of(term: Term) -> str | None:
    stage = "-".join(each.lstrip("0") for each in _DIGITS.findall(term.key))
    return stage if re.fullmatch("[1-9]-[1-7]", stage) else None


def hex_of(term: Term) -> tuple[int, int] | None:
    """`@3,0` counts from 0 like a snapshot. `D1` is the same hex as guides write it."""
    if term.kind == "square":
        row, col = "abcd".index(term.key[-2]), int(term.key[-1]) - 1
    else:
        row, col = map(int, _DIGITS.findall(term.key))
    return (row, col) if row < ROWS and 0 <= col < COLUMNS else None
