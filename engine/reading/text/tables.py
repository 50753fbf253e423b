"""Tables from Markdown or a spreadsheet: a row for each unit under headings, or the board's own grid of hexes."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from ...game.board import COLUMNS, ROWS, Span
from ...game.pack import Item, Unit
from ...messages.findings import reading as say
from ..names import fold, lexicon
from ..sheet import ReadingFindings
from .keywords import COLUMN_HEADINGS
from .scanner import COLOUR, LINE_END, Line, Term, match_names, scan

_DELIMITERS = [re.compile(rf'"[^"]*"|({each})') for each in ("[|｜]", "\t", "[;；]", "[,，]", r"(?<=\S) {2,}(?=\S)")]
_BAR, _COMMA, _SPACES = _DELIMITERS[0], _DELIMITERS[3], _DELIMITERS[4]
_RULE = re.compile(r"[\s|:+]*-[-\s|:+]*")  # under a Markdown heading
_VALUE = re.compile(r"[:：]|(?<!item )(?<![^\W\d])\d", re.IGNORECASE)  # which no heading has, unless it is "Item 1"
_COLOUR = re.compile(COLOUR)
_HASH_IN_A_CELL = re.compile(r"#[^\s#]")
_EMPTY_HEX = re.compile(r"[\W_xXoO]*")
# Most boards have no table, and these two spare them the search for one.
_HEADING_MARK = re.compile("|".join(sorted({"item", *(key[:4] for key in COLUMN_HEADINGS if key.isascii())})))
_GRID_MARK = re.compile(r"[|｜\t]|[,;，；] ?[,;，；]|(?<!\S)[-._·xXoO](?!\S)")
_GRID_DELIMITERS = [*_DELIMITERS[:-1], re.compile(r"((?<=\S) +(?=\S))")]
_ITEMS_HEADING = re.compile("item|装备|아이템")


class _Cell(Struct):
    text: str
    start: int
    end: int
    tokens: list[Term]


def with_tables_read(text: str, lines: list[Line], notes: ReadingFindings) -> list[Line]:
    """Each row of a table becomes the line that a player would have typed, and its headings are dropped."""
    tables, may_have_a_grid = _Tables(text, lines, notes), _GRID_MARK.search(text)
    for number in sorted(tables.lines):
        if number not in tables.changed and _may_be_a_header(tables.texts[number]):
            tables.read_headed(number)
        if number not in tables.changed and may_have_a_grid:
            tables.read_grid(number)
    changed = tables.changed
    kept = (line for line in lines if changed.get(line.number, True))
    return [replace(line, tokens=changed[line.number]) if line.number in changed else line for line in kept]


def _may_be_a_header(text: str) -> bool:
    return not text.isascii() or bool(_HEADING_MARK.search(text.lower()))


class _Tables:
    def __init__(self, text: str, lines: list[Line], notes: ReadingFindings) -> None:
        self.notes, self.lexicon = notes, lexicon(notes.game)
        self.texts = LINE_END.split(text)
        self.lines = {line.number: line for line in lines}
        self.changed: dict[int, list[Term]] = {}  # new tokens by line; a line with none is dropped

    def read_headed(self, top: int) -> None:
        delimiter = next((each for each in _DELIMITERS if _is_split_by(self.texts[top], each)), None)
        if delimiter is None or not self._is_header(header := self._cells(top, delimiter)):
            return
        headings = [_heading(_label(cell)) for cell in header]
        rows = dict(self._rows_under(top, delimiter, len(header)))
        if not any(Unit in self._names(cell) for cells in rows.values() for cell in cells):
            return
        self.changed |= {number: [] for number in range(top, max(rows))}
        unread: dict[int, _Cell] = {}
        for number, cells in rows.items():
            parts: defaultdict[str, list[Term]] = defaultdict(list)
            for at, cell in enumerate(cells):
                column = min(at, len(header) - 1)  # items with commas spill over
                meaning = headings[column] or self._meaning_by_content(cell)
                parts[meaning] += cell.tokens
                if meaning in ("", "cost") and cell.tokens and _label(header[column]):
                    unread[column] = header[column]
            self.changed[number] = _as_typed(parts)
        if unread:
            named = [unread[column] for column in sorted(unread)]
            self.notes.ignored([_label(cell) for cell in named], Span(top, named[0].start, named[0].end))

    def read_grid(self, top: int) -> None:
        """Four rows of seven cells, perhaps with labels above and on the left."""
        widths = ((each, len(self._cells(top, each))) for each in _GRID_DELIMITERS)
        delimiter, width = next((each for each in widths if each[1] in (COLUMNS, COLUMNS + 1)), (_BAR, 0))
        rows = self._grid_rows(top, delimiter, width) if width else {}
        hexes = [cell for cells in rows.values() for cell in cells[-COLUMNS:]]
        filled = [cell for cell in hexes if not _EMPTY_HEX.fullmatch(cell.text)]
        if not 0 < len(filled) < len(hexes) or 2 * sum(Unit in self._names(cell) for cell in filled) <= len(filled):
            return
        if all(cell is cells[0] for cells in rows.values() for cell in cells if Unit in self._names(cell)):
            return  # a list in a spreadsheet's first column
        if len(rows) == ROWS and not (width > COLUMNS and any(Unit in self._names(row[0]) for row in rows.values())):
            self.changed |= {number: [] for number in range(top, max(rows))}
            for row, (number, cells) in enumerate(rows.items()):
                placed = (_on_hex(cell, row, col) for col, cell in enumerate(cells[-COLUMNS:]))
                self.changed[number] = [term for terms in placed for term in terms]
        elif len(rows) > 1:
            self.changed |= {number: self.lines[number].tokens for number in rows if number in self.lines}
            self.notes.add(say.NOT_A_GRID, Span(top, 0, len(self.texts[top])))

    def _grid_rows(self, top: int, delimiter: re.Pattern[str], width: int) -> dict[int, list[_Cell]]:
        """The lines of that width from `top` on, without a row of labels or Markdown's rule."""
        rows: dict[int, list[_Cell]] = {}
        for number, text in enumerate(self.texts[top : top + 2 * ROWS], top):
            if len(cells := self._cells(number, delimiter)) != width:
                break
            if not (_RULE.fullmatch(text) and "--" in text):
                rows[number] = cells
        if len(rows) > ROWS + 1 and _RULE.fullmatch(self.texts[top + 1]):
            rows.pop(top + 1, None)
        if len(rows) > ROWS and not any(map(self._names, rows.get(top, ()))):
            rows.pop(top, None)
        elif len(rows) > ROWS and _RULE.fullmatch(self.texts[top + 1]):
            rows.pop(top + 1, None)
        return rows

    def _is_header(self, cells: list[_Cell]) -> bool:
        known = sum(bool(_heading(_label(cell))) for cell in cells)
        values = [cell for cell in cells if _VALUE.search(_label(cell))]
        is_enough = known > len(values)
        return is_enough and not any(map(self._names, cells))

    def _rows_under(self, top: int, delimiter: re.Pattern[str], width: int) -> Iterator[tuple[int, list[_Cell]]]:
        """Up to the next header, or the next line that is typed in the usual way."""
        fewest_cells = width if delimiter is _COMMA else 1 if delimiter is _SPACES else 2
        for number, line in self.lines.items():
            if number <= top or not line.tokens or _RULE.fullmatch(line.text):
                continue
            if _HASH_IN_A_CELL.match(line.text, line.end):  # as in #1 or #N/A, which start no comment here
                line.tokens = scan(line.text.replace("#", " "), self.notes.lang)[0].tokens
            cells, first = self._cells(number, delimiter), match_names(line, self.lexicon)[0]
            if line.text.count('"') % 2 and len(cells) < fewest_cells:
                continue  # a quoted cell with a line break in it
            is_a_list = first.kind == "keyword" and line.text[first.end : cells[0].end].strip(' "')
            if is_a_list or len(cells) < fewest_cells or self._is_header(cells):
                return
            yield number, cells

    def _cells(self, number: int, delimiter: re.Pattern[str]) -> list[_Cell]:
        text, tokens = self.texts[number], self.lines[number].tokens if number in self.lines else []
        edges = [0, *(at for found in delimiter.finditer(text) if found[1] for at in found.span()), len(text)]
        cells, waiting = [], tokens[::-1]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            inside = []
            while waiting and waiting[-1].start < end:
                inside.append(waiting.pop())
            cells.append(_Cell(text[start:end], start, end, [each for each in inside if each.start >= start]))
        if delimiter is _BAR and len(cells) > 2 and not _label(cells[0]):
            return cells[1:] if _label(cells[-1]) else cells[1:-1]
        return cells

    def _names(self, cell: _Cell) -> set[type]:
        """The kinds of thing that the cell names."""
        return {type(each) for term in self._terms(cell) for each in self.lexicon.meanings(term.key, (Unit, Item))}

    def _meaning_by_content(self, cell: _Cell) -> str:
        """Under an unknown heading, only a cell of nothing but names is read."""
        if any(term.kind not in ("name", "separator", "stars") for term in self._terms(cell)):
            return ""
        kinds = self._names(cell)
        return "items" if kinds == {Item} else "unit" if kinds else ""

    def _terms(self, cell: _Cell) -> list[Term]:
        return match_names(Line(0, "", cell.tokens, 0), self.lexicon)


def _is_split_by(text: str, delimiter: re.Pattern[str]) -> bool:
    return any(found[1] for found in delimiter.finditer(text))


def _label(cell: _Cell) -> str:
    return _COLOUR.sub("", cell.text).strip('\ufeff \t"')


def _heading(text: str) -> str:
    key = fold(text)
    if not key:
        return "star" if text in ("★", "⭐", "*") else ""
    return COLUMN_HEADINGS.get(key) or ("items" if _ITEMS_HEADING.search(key) and not key[0].isdigit() else "")


def _as_typed(parts: dict[str, list[Term]]) -> list[Term]:
    """In the order of a typed line: the list or row, the unit, its stars, its hex, its items."""
    if not parts["unit"]:
        return []
    terms = [*(each for each in parts["position"] if each.kind == "word"), *parts["unit"]]
    terms += [replace(each, kind="stars") if each.kind == "number" else each for each in parts["star"]]
    numbers = [each for each in parts["position"] if each.kind == "number"]
    if len(numbers) == 2:
        terms.append(Term("hex", f"{numbers[0].key},{numbers[1].key}", numbers[0].start, numbers[1].end))
    terms += [each for each in parts["position"] if each.kind in ("hex", "square", "pair")]
    for field in ("row", "col"):
        for each in parts[field]:
            terms += [Term("keyword", field, each.start, each.start), each] if each.kind == "number" else [each]
    return [each for each in terms + parts["items"] if each.kind != "dash"]


def _on_hex(cell: _Cell, row: int, col: int) -> list[Term]:
    if _EMPTY_HEX.fullmatch(cell.text) or not cell.tokens:
        return []
    end = cell.tokens[-1].end
    is_placed = any(token.kind in ("hex", "square") for token in cell.tokens)
    return [
        *cell.tokens,
        *([] if is_placed else [Term("hex", f"{row},{col}", end, end)]),
        Term("separator", "|", end, end),
    ]
