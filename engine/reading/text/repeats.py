"""A unit that is named twice may be two copies, or one that is first listed and then described."""

from collections import Counter, defaultdict

from msgspec import Struct

from ...game.board import MAX_HELD, Board, BoardUnit
from ...messages.findings import reading as say
from ..sheet import ReadingFindings, Sheet, SheetEntry, span_of

_DETAILS = ("star", "row", "col", "form")
_LEAST_LATE_ROSTER = 3  # units on a line that sums up those described above it


class Naming(Struct):
    """One place in the text that fields a unit."""

    unit: BoardUnit
    board: Board
    entry: SheetEntry | None  # None on an opponent's board
    line: int
    paragraph: int
    has_colon: bool = False
    in_prose: bool = False
    is_counted: bool = False  # with `x1` or `x2`, which always mean copies of their own


def merge_repeats(namings: list[Naming], sheet: Sheet, notes: ReadingFindings) -> None:
    on_line = Counter(each.line for each in namings)
    kept: defaultdict[tuple[int, str], list[Naming]] = defaultdict(list)  # by board and unit
    merged_on: set[tuple[int, int]] = set()  # `Vi, Vi` on a later line is still two
    for later in namings:
        same = kept[id(later.board), later.unit.id]
        free = (each for each in same if later.in_prose or (id(each), later.line) not in merged_on)
        first = next((each for each in free if _is_the_same(each, later, on_line)), None)
        if first is None:
            same.append(later)
            continue
        merged_on.add((id(first), later.line))
        _merge(first, later, sheet)
        if on_line[first.line] == on_line[later.line] == 1 and not (later.has_colon or later.in_prose):
            name = notes.game.names[notes.lang].get(first.unit.id, first.unit.id)
            notes.add(say.SAME_UNIT, span_of(later.unit.id), unit=name)


def _is_the_same(first: Naming, later: Naming, on_line: Counter[int]) -> bool:
    pairs = [(getattr(first.unit, field), getattr(later.unit, field)) for field in _DETAILS]
    if later.is_counted or any(_is_set(old) and _is_set(new) and old != new for old, new in pairs):
        return False
    if later.in_prose or first.in_prose:
        return True
    if first.line == later.line or (first.unit.items and later.unit.items):
        return False
    if on_line[first.line] > 1:
        return bool(later.unit.items) or later.has_colon or any(_is_set(new) and old != new for old, new in pairs)
    if on_line[later.line] >= _LEAST_LATE_ROSTER:
        return True
    return bool(later.unit.items) and (later.has_colon or later.paragraph > first.paragraph or not later.unit.star)


def _is_set(detail: object) -> bool:
    return detail not in (None, "")


def _merge(first: Naming, later: Naming, sheet: Sheet) -> None:
    for field in _DETAILS:
        if _is_set(value := getattr(later.unit, field)):
            setattr(first.unit, field, value)
    added = Counter(later.unit.items) - Counter(first.unit.items)
    first.unit.items = [*first.unit.items, *added.elements()][:MAX_HELD]
    later.board.units[:] = [each for each in later.board.units if each is not later.unit]
    if first.entry and later.entry:
        first.entry.spans = [*first.entry.spans, *later.entry.spans]
        sheet.entries[:] = [each for each in sheet.entries if each is not later.entry]
