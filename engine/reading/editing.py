"""Changes a board, and gives it back in every form."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy

import msgspec
from msgspec.structs import replace

from ..answers import Edited
from ..errors import Refusal
from ..game.board import MAX_UNITS, Board, BoardUnit, Edit
from ..game.gameset import GameSet, Lang
from ..game.pack import Item, Trait, Unit
from ..game.steps import IllegalStep
from ..messages.findings import reading as say
from ..messages.illegal_steps import refusal_of
from ..messages.punctuation import LIST_COMMA
from .names import Named, fold, form_of, likeliest
from .planner_codes import CODE_SLOTS, is_only_a_code, planner_code
from .playing import play_on
from .reader import read_sheet
from .resolver import is_no_item, known, unit_line
from .sheet import ReadingFindings, Sheet, span_of, too_big
from .text.rewriting import comments_of, rewrite, spellings_in, splice
from .text.writing import Writer, units_of


def apply_edits(
    board: Board | str,
    edits: Sequence[Edit],
    games: Mapping[int, GameSet],
    lang: Lang,
    set: int | None = None,
    to: Board | str | None = None,
) -> Edited:
    """With `to`, the board first becomes that one. A text keeps its comments and whatever did not change."""
    sheet, notes = read_sheet(board, games, lang, set)
    text = board if isinstance(board, str) and sheet.is_text and not is_only_a_code(board) else None
    renames = {fold(edit.unit): edit.text for edit in edits if edit.op == "rename"}
    if text is not None and renames:
        # A corrected name can change how its whole line reads, so the text is read again.
        spans = ((span_of(name), renames.get(fold(name))) for name in _names(sheet.board))
        text = splice(text, {span: " ".join(new.split()) for span, new in spans if span and new is not None})
        sheet, notes = read_sheet(text, games, lang, set)
        renames = {}
    before = after = _Canonical(notes, sheet.is_text, renames).board(sheet.board)
    findings = notes.findings[:]
    spellings = spellings_in(text, notes) if text is not None else {}
    if to is not None:
        target, notes = read_sheet(to, games, lang, notes.game.number)
        after = _Canonical(notes, target.is_text, renames).board(target.board)
        if isinstance(to, str):
            findings += notes.findings
            if notes.findings and after == Board(set=after.set, units=[]):  # such as "json", which would wipe the board
                raise Refusal("bad_board", say.TO_IS_NO_BOARD(lang))
    editor = _Editor(after := deepcopy(after), notes)
    for edit in edits:
        editor.apply(edit)
    try:
        after = msgspec.convert(msgspec.to_builtins(after), Board)
    except msgspec.ValidationError as error:
        raise Refusal("bad_board", say.BAD_FIELD(lang, reason=error)) from None
    if text is None:
        text = Writer(notes.game, lang).board(after)
    elif after != before:
        text = _rewritten(text, sheet, before, after, Writer(notes.game, lang, spellings), games, set)
    fielded = [unit.id for unit in units_of(after.units) if unit.id in notes.game.units]
    code = planner_code(notes.game, fielded)
    return Edited(after, text, code, findings, "" if code else _why_no_code(fielded, notes.game, lang))


def _why_no_code(fielded: Sequence[str], game: GameSet, lang: Lang) -> str:
    units = [game.units[id] for id in dict.fromkeys(fielded) if not game.units[id].summon]
    if uncoded := [game.names[lang][unit.id] for unit in units if unit.planner_code is None]:
        return say.NO_PLANNER_NUMBER(lang, units=LIST_COMMA[lang].join(uncoded))
    return say.PLANNER_SIZE(lang, most=CODE_SLOTS, count=len(units))


def _rewritten(
    text: str, sheet: Sheet, before: Board, after: Board, writer: Writer, games: Mapping[int, GameSet], set: int | None
) -> str:
    """Each try is read back. One that says something else gives way to a plainer one."""
    for old in (before, replace(before, set=sheet.board.set)):  # the second also writes down an inferred set
        new = rewrite(text, sheet, old, after, writer)
        read, notes = read_sheet(new, games, writer.lang, set)
        if _unordered(_Canonical(notes, True, {}).board(read.board)) == _unordered(after):
            return new
    return comments_of(text) + writer.board(after)


class _Canonical:
    """The same board with ids for the names that are known, and a whole entry for each unit."""

    def __init__(self, notes: ReadingFindings, is_text: bool, renames: Mapping[str, str]) -> None:
        self.notes, self.is_text, self.renames = notes, is_text, renames

    def board(self, board: Board, is_own: bool = True) -> Board:
        bonus: Counter[str] = Counter()
        for name, amount in board.bonus_traits.items():
            bonus[self._id(name, Trait)] += amount
        return replace(
            board,
            set=self.notes.game.number if is_own else None,
            units=self._units(board.units),
            bench=self._units(board.bench),
            shop=self._units(board.shop),
            items=self._ids(board.items, Item),
            bonus_traits=dict(bonus),
            unlocked=self._ids(board.unlocked, Unit),
            opponents=[self.board(each, is_own=False) for each in board.opponents] if is_own else [],
        )

    def _units(self, listed: Sequence[BoardUnit | str]) -> list[BoardUnit | str]:
        units = (unit for each in listed for unit in (unit_line(each, self.notes) if isinstance(each, str) else [each]))
        return [self._unit(unit) for unit in units if unit.id.strip()]

    def _unit(self, entry: BoardUnit) -> BoardUnit:
        id = self._id(entry.id, Unit)
        unit = self.notes.game.units.get(id)
        form = unit and form_of(unit, fold(entry.form or entry.id))
        return replace(entry, id=id, items=self._ids(entry.items, Item), form=form.id if form else entry.form)

    def _ids(self, names: Sequence[str], kind: type[Named]) -> list[str]:
        return [self._id(name, kind) for name in names if not is_no_item(name)]

    def _id(self, name: str, kind: type[Named]) -> str:
        name = self.renames.get(fold(name), name)
        found = known(name, kind, self.notes, self.is_text)
        return found[0].id if len(found) == 1 else str(name)


class _Editor:
    def __init__(self, board: Board, notes: ReadingFindings) -> None:
        self.board, self.notes = board, notes
        self.moves: Counter[str] = Counter()

    def apply(self, edit: Edit) -> None:
        match edit.op:
            case "add":
                self._add(edit)
            case "remove":
                unit = min(self._copies(edit, self.board.units)[::-1], key=_strength)
                self.board.units = [each for each in self.board.units if each is not unit]
                if unit.id in self.notes.game.units and not self.notes.game.units[unit.id].summon:
                    self.board.bench.append(replace(unit, row=None, col=None))
            case "give":
                item = self._known(edit.item, Item)
                if item.id not in self.board.items:
                    self.board.items.append(item.id)
                self._play(replace(edit, op="equip"))
            case "target":
                self.board.target = edit.text
            case "rename":
                pass  # done before the board is read
            case _:
                self._play(edit)

    def _play(self, edit: Edit) -> None:
        step = replace(edit, unit=self._id(edit.unit), replaces=self._id(edit.replaces))
        if edit.op == "equip":
            step = replace(step, item=self._known(edit.item, Item).id)
        elif edit.op == "move" and edit.copy is None:
            copies = sum([unit.id == step.unit for unit in units_of(self.board.units)])
            step = replace(step, copy=self.moves[step.unit] % max(copies, 1))  # each move takes the next copy
            self.moves[step.unit] += 1
        try:
            play_on(self.board, step, self.notes.game)
        except IllegalStep as illegal:
            raise refusal_of(illegal, self.notes.game, self.notes.lang) from None

    def _add(self, edit: Edit) -> None:
        board, id = self.board, self._known(edit.unit, Unit).id
        if len(board.units) >= MAX_UNITS:
            raise too_big("units", MAX_UNITS, self.notes.lang)
        waiting = [each for each in units_of([*board.bench, *board.shop]) if each.id == id]
        unit = max(waiting, key=_strength, default=BoardUnit(id))
        board.bench, board.shop = (
            [each for each in listed if each is not unit] for listed in (board.bench, board.shop)
        )
        unit.row = unit.col = None
        board.units.append(unit)
        if edit.row is not None or edit.col is not None:
            copy = sum([each.id == id for each in units_of(board.units)]) - 1
            self._play(Edit("move", id, row=edit.row, col=edit.col, copy=copy))

    def _id(self, name: str) -> str:
        """A name that is on the board stands for what is there, even if it is unknown or could mean another unit."""
        board = self.board
        ids = [name, *(each.id for each in known(name, Unit, self.notes))] if name else [""]
        there = {unit.id for unit in units_of([*board.units, *board.bench, *board.shop]) if unit.id in ids}
        return there.pop() if len(there) == 1 else name and self._known(name, Unit).id

    def _copies(self, edit: Edit, listed: Sequence[BoardUnit | str]) -> list[BoardUnit]:
        id = self._id(edit.unit)
        copies = [unit for unit in units_of(listed) if unit.id == id]
        if copies := copies if edit.copy is None else copies[edit.copy : edit.copy + 1]:
            return copies
        raise refusal_of(IllegalStep("not_fielded", id), self.notes.game, self.notes.lang)

    def _known(self, name: str, kind: type[Named]) -> Named:
        notes, lang = self.notes, self.notes.lang
        found = known(name, kind, notes)
        if len(found) == 1 and isinstance(found[0], kind):
            return found[0]
        choices = say.either([notes.name(each) for each in found or likeliest(notes.close(name), (kind,))], lang)
        if found:
            raise Refusal("ambiguous_name", say.AMBIGUOUS_NAME.message(lang, place="", name=name, choices=choices))
        hint = say.DID_YOU_MEAN(lang, choices=choices) if choices else ""
        rule = say.UNKNOWN_UNIT if kind is Unit else say.UNKNOWN_ITEM
        raise Refusal("bad_edit", rule.message(lang, place="", name=name, set=notes.game.number, hint=hint))


def _strength(unit: BoardUnit) -> tuple[int, int]:
    return unit.star or 1, len(unit.items)


def _names(board: Board) -> Iterator[str]:
    for unit in units_of([*board.units, *board.bench, *board.shop]):
        yield from (unit.id, *unit.items)
    yield from (*board.items, *board.bonus_traits, *board.unlocked)
    for opponent in board.opponents:
        yield from _names(opponent)


def _unordered(board: Board) -> Board:
    lists = {name: sorted(getattr(board, name), key=repr) for name in ("units", "bench", "shop", "items", "unlocked")}
    return replace(board, **lists)
