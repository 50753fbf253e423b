"""The text form, line by line. docs/boards.md describes it."""

from ...errors import Refusal
from ...game.board import MAX_HELD, MAX_ITEMS, MAX_OPPONENTS, MAX_UNITS, ROWS, Board, BoardUnit, Span
from ...game.pack import Item, Trait, Unit
from ...messages.findings import reading as say
from ..names import fold, form_of
from ..planner_codes import planner_numbers
from ..sheet import ReadingFindings, Sheet, SheetEntry, too_big
from ..unknown_names import report_unknown
from . import doubts
from .continuations import continuing_lines
from .cursor import Cursor
from .keywords import BASE_FORM, LIST_FIELDS, UNIT_LISTS, VALUE_WORDS
from .repeats import Naming, merge_repeats
from .scanner import Line, Term, scan
from .values import RANGES, hex_of, number_of, stage_of, stars_of

_OF_A_UNIT = ("star", "row", "col")
_ROWS = {"front": 0, "back": ROWS - 1}
_NO_HEADING = ("units", None)


def parse_text(lines: list[Line], notes: ReadingFindings, located: bool = True) -> Sheet:
    parser = _Parser(notes, located)
    cursors = [Cursor(line, notes, located) for line in lines]
    continuing = continuing_lines(cursors)
    for at, cursor in enumerate(cursors):
        parser.read(cursor, at in continuing)
    merge_repeats(parser.namings, parser.sheet, notes)
    return parser.sheet


def parse_unit_line(text: str, notes: ReadingFindings) -> list[BoardUnit]:
    """A bare string in a snapshot's list of units. If it holds anything but units, it is taken as one unknown name."""
    lines = scan(text, notes.lang)
    notes.count_words(sum(len(line.tokens) for line in lines))
    board = parse_text(lines, notes, located=False).board
    units = [each for each in board.units if isinstance(each, BoardUnit)]
    return units if board == Board(units=board.units, set=board.set) else [BoardUnit(text)]


class _Parser:
    def __init__(self, notes: ReadingFindings, located: bool) -> None:
        self.notes, self.located = notes, located
        self.sheet = Sheet(Board(units=[]), is_text=True)
        # These last from line to line.
        self.side = self.sheet.board
        self.heading: tuple[str, int | None] = _NO_HEADING  # the list and the row that a bare line goes to
        self.under_heading = False  # whether the heading has had a line that names something
        self.heading_indent, self.is_indented = 0, False
        self.last: tuple[list[BoardUnit], list[Span], int] | None = None  # the last line's unit, and its indent
        self.unlisted: BoardUnit | None = None  # the last unknown unit, which is not on the board
        self.paragraph = 0
        self.follows_blank = False
        self.namings: list[Naming] = []

    def read(self, here: Cursor, continues: bool) -> None:
        """A line that `continues` describes the unit above it."""
        line = here.line
        if not line.tokens:
            if self.under_heading:
                self._end_heading()
            self.paragraph, self.follows_blank = self.paragraph + 1, True
            return
        indent = line.tokens[0].start
        if self.is_indented and indent <= self.heading_indent:
            self._end_heading()
        self.here, self.board = here, self.side
        self.field, self.row = self.heading
        self.copies: list[BoardUnit] = []  # the unit being described
        self.spans: list[Span] = []  # the text of the newest entry
        self.item = ""  # what `x2` would repeat
        self.before_name: list[Term] = []  # what was said of a unit before its name
        self.opponent_at = None if self.side is self.sheet.board else line.tokens[0].start
        self.has_named = False
        is_indented_item = self.last and indent > self.last[2] and here.is_item(here.peek()) and not self.follows_blank
        if self.last and (continues or is_indented_item):
            self.copies, self.spans, indent = self.last
        self.follows_blank = False
        for term in self.here:
            self._term(term)
        self._finish(indent)

    def _finish(self, indent: int) -> None:
        sheet, line = self.sheet, self.here.line
        for term in self.before_name:
            self.here.unread(term, say.NO_OWNER)
        if not self.has_named:  # a keyword with nothing after it heads the lines below
            if (self.field, self.row) != self.heading or self.board is not self.side:
                self.under_heading, self.heading_indent, self.is_indented = False, indent, False
            self.side, self.heading = self.board, (self.field, self.row)
        elif not self.under_heading:
            self.under_heading, self.is_indented = True, indent > self.heading_indent
        if self.opponent_at is not None:
            span = Span(line.number, self.opponent_at, len(line.text[: line.end].rstrip()))
            sheet.entries.append(SheetEntry("opponents", None, [span]))
        is_free = self.side is sheet.board and self.heading == _NO_HEADING
        if is_free and ((self.copies and self.field == "units") or not sheet.board.units) and self.opponent_at is None:
            sheet.free_line = line.number + 1
        self.last = (self.copies, self.spans, indent) if self.copies else None

    def _end_heading(self) -> None:
        self.side, self.heading, self.is_indented = self.sheet.board, _NO_HEADING, False

    def _term(self, term: Term) -> None:
        match term.kind:
            case "name" | "unknown":
                self._name(term)
            case "keyword":
                self._keyword(term)
            case "number":
                self._number(term)
            case "stars" | "copies" if self._is_for_the_next(term):
                self.before_name.append(term)
            case "stars" | "copies" | "times" | "hex" | "square":
                self._describe(term)
            case "set":
                self._set_on_board("set", number_of(term), term)
            case "pair" if "-" in term.key:
                self._set_on_board("stage", stage_of(term), term)
            case "code":
                self._code(term)
            case "dash":
                self._keyword(Term("keyword", "nothing", term.start, term.end))
            case "at" if self.here.peek().kind != "number" and self.here.peek().kind != "pair":
                pass  # as in "Kindred @ Infinity Edge"
            case "at" | "pair":
                self.here.unread(self.here.with_next(term) if term.kind == "at" else term, say.NOT_A_HEX)

    def _keyword(self, term: Term) -> None:
        word, following = term.key, self.here.peek()
        if word in VALUE_WORDS or word in _OF_A_UNIT:
            if following.kind not in ("number", "pair"):
                self.here.unread(term, say.NO_VALUE)
            else:
                self._labelled(word, following, self.here.with_next(term))
        elif word in _ROWS:
            if self.copies and not self.here.has_colon(term) and not self.here.follows_separator():
                self._set_on_unit("row", _ROWS[word], term)
            else:
                self.field, self.row, self.copies = "units", _ROWS[word], []
        elif word == BASE_FORM:
            self._set_on_unit("form", BASE_FORM, term)
        elif word in ("target", "name"):
            value, whole = self.here.free_text(term)
            if value:
                self._set_on_board(word, value, whole)
        elif word == "opponents":
            self._opponent(term)
        elif word == "items" and self.copies and not self.here.follows_separator():
            pass  # "Kindred items: ..." are hers
        elif word == "nothing":
            self.has_named = self.has_named or self.field != "units"
        elif word != "filler":
            if word == "me":
                self.board = self.side = self.sheet.board
                self.opponent_at = None
            self.field = "items" if word == "loose" else word if word in LIST_FIELDS else "units"
            self.row, self.copies, self.item = None, [], ""

    def _number(self, term: Term) -> None:
        following, value = self.here.peek(), abs(number_of(term))
        could_be_stars = self.copies and self.copies[0].star is None
        if following.kind == "keyword" and following.key in (*VALUE_WORDS, *_OF_A_UNIT):
            has_its_own = self.here.peek(1).kind in ("number", "pair")
            if not has_its_own or following.start == term.end or not (could_be_stars and value <= RANGES["star"][1]):
                self._labelled(following.key, term, self.here.with_next(term))
                return
        if self.field == "bonus_traits" or (term.key[0] == "+" and self.here.meanings(following, (Trait,))):
            if following.kind in ("name", "unknown"):
                self._bonus(following, value, self.here.with_next(term))
            else:
                self.here.unread(term, say.NO_OWNER)
        elif self.field == "items" and following.kind == "name":
            self.before_name.append(Term("copies", term.key, term.start, term.end))
        elif self._is_for_the_next(term):
            self.before_name.append(Term("stars", str(value), term.start, term.end))
        else:
            self._set_on_unit("star", value, term)

    def _name(self, term: Term) -> None:
        following = self.here.peek()
        is_plus = following.kind == "number" and following.key[0] == "+" and self.here.meanings(term, (Trait,))
        if self.field == "bonus_traits" or is_plus:
            has_amount = following.kind in ("number", "times")
            amount, whole = (number_of(following), self.here.with_next(term)) if has_amount else (1, term)
            self._bonus(term, amount, whole)
            return
        unit = self.notes.game.units.get(self.copies[0].id) if self.copies else None
        if unit and (form := form_of(unit, term.key)):
            self._set_on_unit("form", form.id, term)
            return
        if any(isinstance(each, Unit) and form_of(each, term.key) for each in self.here.meanings(following, (Unit,))):
            self.before_name.append(Term("form", term.key, term.start, term.end))
            return
        holder = self.copies[0] if self.copies else None
        found = self.here.meanings(term, (Unit, Item))
        if not found:
            self._unknown(term, holder)
            return
        name, is_unit = self.here.name(term, found), all(isinstance(each, Unit) for each in found)
        if is_unit and self.field == "items":
            self.field, self.heading = "units", _NO_HEADING
        if is_unit or (self.field != "items" and holder is None and isinstance(found[0], Unit)):
            self._unit(name, term)
        else:
            self._item(name, term, is_known=len(found) == 1)

    def _unknown(self, term: Term, holder: BoardUnit | None) -> None:
        here, name = self.here, self.here.name(term, [])
        is_unit = self.field != "items" and doubts.is_taken_for_a_unit(here, term, holder.items if holder else None)
        if word := doubts.misspelt_keyword(here, term):
            here.unread(here.with_next(term), say.MISSPELT_KEYWORD, word=word)
        elif not self.located or doubts.is_meant_as_a_name(here, term, is_unit):
            if is_unit:
                self._unit(name, term)
            else:
                self._item(name, term, is_known=False)
        elif not is_unit:
            report_unknown(name, Item, self.notes, is_on_board=False)
        elif doubts.stands_like_a_unit(here) and not (here.has_colon(term) and here.peek().kind == "end"):
            report_unknown(name, Unit, self.notes, is_on_board=False)
            self._unit(name, term, is_listed=False)
        elif here.peek().kind == "number" and here.peek(1).key not in VALUE_WORDS:
            here.unread(here.with_next(term), say.NOT_A_NAME)
        else:
            here.unread(term, say.NOT_A_NAME)

    def _unit(self, name: str, term: Term, is_listed: bool = True) -> None:
        """One that is not listed still takes its stars and items, which would otherwise go to the unit before it."""
        unit = BoardUnit(name)
        known = self.notes.game.units.get(name)
        self.copies, self.spans, self.item = [], [], ""
        self._extend_span(term)
        if is_listed:
            self._add_unit(unit, self.here.has_colon(term))
        else:
            self.copies, self.unlisted, self.has_named = [unit], unit, True
        early, self.before_name = self.before_name, []
        for each in (*early, Term("form", term.key, term.start, term.end)):
            if each.kind != "form":
                self._describe(each)
            elif known and (form := form_of(known, each.key)):
                self._set_on_unit("form", form.id, each)

    def _add_unit(self, unit: BoardUnit, has_colon: bool = False) -> None:
        field = self.field if self.field in UNIT_LISTS else "units"
        listed, most = getattr(self.board, field), 100 if field == "unlocked" else MAX_UNITS
        if len(listed) >= most:
            raise too_big("units", most, self.notes.lang, self.spans[0])
        if unit.row is None:
            unit.row = self.row
        listed.append(unit.id if field == "unlocked" else unit)
        self.copies.append(unit)
        self._add_entry(field, listed[-1])
        if field == "units":
            entry = self.sheet.entries[-1] if self.board is self.sheet.board else None
            where = self.here.line.number, self.paragraph
            self.namings.append(Naming(unit, self.board, entry, *where, has_colon, self.here.is_prose))

    def _item(self, name: str, term: Term, is_known: bool) -> None:
        self.item, lang = name, self.notes.lang
        if self.copies:
            self._extend_span(term)
            if len(self.copies[0].items) >= MAX_HELD:
                self.here.unread(term, say.AT_MOST_HELD, most=MAX_HELD)
                return
            for unit in self.copies:
                unit.items.append(name)
        else:
            if self.field != "items" and is_known and not self.has_named:
                self.notes.add(say.ITEMS_TAKEN_AS_LOOSE, self.here.span(term))
            if len(self.board.items) >= MAX_ITEMS:
                raise too_big("items", MAX_ITEMS, lang, self.here.span(term))
            if not self.spans or self.spans[-1].end < term.end:
                self.spans = []
                self._extend_span(term)
            self.board.items.append(name)
            self._add_entry("items", name)
        if self.before_name and self.before_name[-1].kind == "copies":
            self._describe(self.before_name.pop())

    def _describe(self, term: Term) -> None:
        if term.kind in ("hex", "square"):
            if (hex := hex_of(term)) is None:
                self.here.unread(term, say.NOT_A_HEX)
            elif self._set_on_unit("row", hex[0], term):
                self._set_on_unit("col", hex[1], term)
        elif term.kind == "stars" or (term.kind == "times" and term.key[0] != "x" and not self.item):
            self._set_on_unit("star", stars_of(term), term)
        elif not (self.item or self.copies):
            self.here.unread(term, say.NO_OWNER)
        elif self.here.accepts("copies", number_of(term), term):
            self._extend_span(term)
            for _ in range(number_of(term) - 1):
                if self.item:
                    self._item(self.item, term, is_known=False)
                elif self.copies[0] is not self.unlisted:
                    first = self.copies[0]
                    self._add_unit(BoardUnit(first.id, first.star, first.items[:], first.row, first.col, first.form))
            for naming in self.namings[-len(self.copies) :] if not self.item else ():
                naming.is_counted |= any(naming.unit is each for each in self.copies)

    def _set_on_unit(self, field: str, value: int | str, term: Term) -> bool:
        if not self.copies:
            self.here.unread(term, say.NO_OWNER)
            return False
        self._extend_span(term)
        before = getattr(self.copies[0], field)
        if not self.here.accepts(field, value, term, None if field == "row" and before == self.row else before):
            return False
        for unit in self.copies:
            setattr(unit, field, value)
        return True

    def _labelled(self, word: str, number: Term, whole: Term) -> None:
        if word == "stage":
            self._set_on_board(word, stage_of(number), whole)
        elif number.kind == "pair":
            self.here.unread(whole, say.NOT_WHOLE)
        elif word in _OF_A_UNIT:
            self._set_on_unit(word, number_of(number), whole)
        elif word == "level" and self.copies and self.copies[0].star is None and number_of(number) <= 3:
            self.here.unread(whole, say.LEVEL_OR_STARS)  # as in "Kindred lvl 2"
        elif word == "streak" and self.here.peek().key in ("losses", "l") and self.here.peek(1).kind != "number":
            self._set_on_board("streak", -abs(number_of(number)), self.here.with_next(whole))
        elif word == "losses":
            self._set_on_board("streak", -abs(number_of(number)), whole)
        else:
            self._set_on_board(word, number_of(number), whole)

    def _set_on_board(self, field: str, value: int | str | None, term: Term) -> None:
        self.copies, self.item = [], ""
        if value is None:
            self.here.unread(term, say.NOT_A_STAGE)
        elif self.here.accepts(field, value, term, getattr(self.board, field)):
            setattr(self.board, field, value)
            if self.board is self.sheet.board:
                self.sheet.entries.append(SheetEntry(field, None, [Span(self.here.line.number, term.start, term.end)]))

    def _bonus(self, term: Term, amount: int, whole: Term) -> None:
        name, bonuses = self.here.name(term, self.here.meanings(term, (Trait,))), self.board.bonus_traits
        self.copies, self.spans, self.item = [], [], ""
        if len(bonuses) >= MAX_ITEMS:
            raise too_big("items", MAX_ITEMS, self.notes.lang, self.here.span(term))
        total = bonuses.get(name, 0) + amount
        if self.here.accepts("bonus_traits", total if amount >= 0 else amount, whole):
            bonuses[name] = total
            self._extend_span(whole)
            self._add_entry("bonus_traits", name)

    def _opponent(self, term: Term) -> None:
        opponents, name = self.sheet.board.opponents, self.here.player_name(term)
        opponent = next((each for each in opponents if name and fold(each.name) == fold(name)), None)
        if opponent is None:
            if len(opponents) >= MAX_OPPONENTS:
                raise too_big("opponents", MAX_OPPONENTS, self.notes.lang, self.here.span(term))
            opponents.append(opponent := Board(name=name, units=[]))
        self.board, self.side, self.heading = opponent, self.sheet.board, _NO_HEADING
        self.field, self.row, self.copies, self.item, self.has_named = "units", None, [], "", False
        self.opponent_at = term.start if self.opponent_at is None else self.opponent_at

    def _code(self, term: Term) -> None:
        digits, _, set = term.key.partition("tftset")
        numbers, lang = planner_numbers(digits.strip()), self.notes.lang
        if numbers is None:
            raise Refusal("bad_board", say.BAD_CODE(lang, place=say.place(self.here.span(term), lang)))
        if not self.here.accepts("set", int(set), term, self.notes.game.number):
            return
        self.sheet.board.set = int(set)
        by_number = {unit.planner_code: unit for unit in self.notes.game.pack.units}
        self.spans = []
        self._extend_span(term)
        for number in numbers:
            if number in by_number:
                self._add_unit(BoardUnit(self.here.placed(by_number[number].id, term)))
            else:
                self.here.unread(term, say.NO_SUCH_CODE, number=number)
        self.copies, self.item = [], ""

    def _is_for_the_next(self, term: Term) -> bool:
        """As in `2★ Kindred`, or `2x bow`."""
        if term.kind == "copies":
            return self.here.peek().kind in ("name", "unknown")
        is_taken = not self.copies or self.copies[0].star is not None or self.here.follows_separator()
        return is_taken and self.here.peek().kind in ("name", "unknown") and not self.here.is_item(self.here.peek())

    def _add_entry(self, field: str, value: BoardUnit | str) -> None:
        self.has_named = True
        if self.board is self.sheet.board:
            self.sheet.entries.append(SheetEntry(field, value, self.spans))

    def _extend_span(self, term: Term) -> None:
        start, end = term.start, term.end
        if self.spans and self.spans[-1].line == self.here.line.number:
            last = self.spans.pop()
            start, end = min(start, last.start), max(end, last.end)
        self.spans.append(Span(self.here.line.number, start, end))
