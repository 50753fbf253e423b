"""Turns a board's names into a team, with a finding for each thing that is unknown or impossible."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from ..game.board import ITEM_SLOTS, MAX_UNITS, Board, BoardUnit
from ..game.income import LAST_LEVEL_WITHOUT_STARS
from ..game.pack import Entity, Item, Trait, Unit
from ..game.steps import TOP_STAR
from ..game.team import Piece, Team, copies_for, in_form, team_with
from ..messages.findings import reading as say
from ..messages.voice import Rule
from .forms import with_likely_forms
from .names import Named, fold, form_of, lexicon, name_of_form
from .sheet import ReadingFindings, Written, span_of, too_big
from .text.keywords import BASE_FORM, KEYWORDS
from .text.parser import parse_unit_line
from .unknown_names import report_ambiguous, report_unknown

_NO_ITEM = "_emptybag"  # how Riot's ids for an empty slot end


def resolve(board: Board, notes: ReadingFindings, is_text: bool = False, is_own: bool = True) -> Team:
    game, names = notes.game, _Resolver(notes, is_text)
    pieces = names.pieces(board.units)
    unsettled = names.unsettled[:]
    bench = names.pieces(board.bench) if board.bench else []
    if bench:
        pieces += [piece for piece in bench if piece.unit.counts_from_bench]
        bench = [replace(piece, row=None, col=None) for piece in bench if not piece.unit.counts_from_bench]
    bonus: dict[str, int] = {}
    for name, amount in board.bonus_traits.items():
        if (trait := names.find(name, Trait)) and amount:
            bonus[trait.id] = bonus.get(trait.id, 0) + amount
    if unsettled:
        # An opponent's forms are assumed in the same way, but are not worth a finding.
        pieces = with_likely_forms(
            pieces, unsettled, board.level, bonus, notes if is_own else ReadingFindings({}, game, "en")
        )
    if is_text and board.level and board.gold is not None:
        pieces = _with_single_stars(pieces, board.level)
    _check_together(pieces, bench, notes)
    if bench:
        _check_merged(pieces + bench, notes)
    opponents = []
    for each in board.opponents if is_own else ():
        if (opponent := resolve(each, notes, is_text, is_own=False)).pieces:
            opponents.append(opponent)
    return team_with(
        board,
        game,
        pieces,
        bonus,
        bench=tuple(bench),
        shop=tuple([piece.unit for piece in names.pieces(board.shop)]) if board.shop else (),
        loose_items=tuple(names.all(board.items, Item)) if board.items else (),
        unlocked=frozenset([unit.id for unit in names.all(board.unlocked, Unit)] if board.unlocked else ()),
        opponents=tuple(opponents),
    )


def known(name: str, kind: type[Named], notes: ReadingFindings, is_text: bool = False) -> list[Entity]:
    """What a name can mean. A line of text does not say whether a word is a unit or an item."""
    if isinstance(entity := notes.game.by_id(name), kind):
        return [entity]
    return lexicon(notes.game).meanings(fold(name), (Unit, Item) if is_text and kind is not Trait else (kind,))


def is_no_item(name: str) -> bool:
    return not name.strip() or name.lower().endswith(_NO_ITEM)


def unit_line(line: str, notes: ReadingFindings) -> list[BoardUnit]:
    """A bare string in a list of units."""
    if len(known(line, Unit, notes)) == 1:
        return [BoardUnit(line)]
    units = parse_unit_line(line, notes)
    if span := span_of(line):
        for unit in units:
            unit.id, unit.items = Written.at(unit.id, span), [Written.at(name, span) for name in unit.items]
    return units


class _Resolver:
    def __init__(self, notes: ReadingFindings, is_text: bool) -> None:
        self.notes, self.is_text = notes, is_text
        self.unsettled: list[Piece] = []  # those that could be in a form that the board does not state

    def pieces(self, listed: Sequence[BoardUnit | str]) -> list[Piece]:
        units, pieces = self.notes.game.units, []
        for entry in listed:
            if isinstance(entry, str):
                pieces += self.pieces(unit_line(entry, self.notes))
                if len(pieces) > MAX_UNITS:
                    raise too_big("units", MAX_UNITS, self.notes.lang)
                continue
            name = entry.id
            unit = units.get(name) or self.find(name, Unit)
            held = self._items(entry.items) if entry.items else ()
            if unit is None:
                continue
            if len(held) > 1:
                held = self._checked(held, unit, name)
            span = name.span if type(name) is Written else None
            if unit.counts_from_bench:
                pieces.append(Piece(unit, entry.star, held, span=span))
                continue
            piece = Piece(unit, entry.star, held, entry.row, entry.col, span)
            pieces.append(self._formed(piece, entry) if unit.forms or entry.form else piece)
        return pieces

    def all(self, names: Sequence[str], kind: type[Named]) -> list[Named]:
        return [entity for name in names if (entity := self.find(name, kind))]

    def find(self, name: str, kind: type[Named]) -> Named | None:
        found = known(name, kind, self.notes, self.is_text)
        if len(found) == 1 and isinstance(found[0], kind):
            return found[0]
        if len(found) > 1:
            report_ambiguous(name, found, self.notes)
        elif not is_no_item(name):
            report_unknown(name, kind, self.notes)
        return None

    def _items(self, names: Sequence[str]) -> tuple[Item, ...]:
        known_ids, found = self.notes.game.items, []
        for name in names:
            if item := known_ids.get(name) or self.find(name, Item):
                found.append(item)
        return tuple(found)

    def _checked(self, held: tuple[Item, ...], unit: Unit, name: str) -> tuple[Item, ...]:
        notes = self.notes
        for at, item in enumerate(held):
            if item.fills_holder:
                return (item,)  # the others are what it rolled this round
            if item.unique and item in held[:at]:
                notes.add(say.UNIQUE_TWICE, span_of(name), [unit.id], unit=notes.name(unit), item=notes.name(item))
        if len(held) > ITEM_SLOTS:
            notes.add(say.TOO_MANY_ITEMS, span_of(name), [unit.id], unit=notes.name(unit), count=len(held))
        return held

    def _formed(self, piece: Piece, entry: BoardUnit) -> Piece:
        notes, unit, stated = self.notes, piece.unit, entry.form or entry.id
        if stated != unit.id and (form := form_of(unit, fold(stated))):
            return replace(piece, unit=in_form(unit, form))
        if not entry.form:
            self.unsettled.append(piece)
        elif KEYWORDS.get(fold(stated)) != BASE_FORM:
            choices = say.either([name_of_form(form, notes.lang) for form in unit.forms], notes.lang)
            hint = say.DID_YOU_MEAN(notes.lang, choices=choices) if choices else ""
            notes.add(say.UNKNOWN_FORM, piece.span, [unit.id], unit=notes.name(unit), name=entry.form, hint=hint)
        return piece


def _with_single_stars(pieces: list[Piece], level: int) -> list[Piece]:
    """Whoever types a game under way leaves only 1-star units unmarked. A late board with no upgrade gives no stars."""
    if level > LAST_LEVEL_WITHOUT_STARS and all((piece.star or 1) == 1 for piece in pieces):
        return pieces
    return [piece if piece.star or piece.unit.summon else replace(piece, star=1) for piece in pieces]


def _check_together(pieces: list[Piece], bench: list[Piece], notes: ReadingFindings) -> None:
    """Reports units that exclude each other or share a hex. The later of two on a hex loses its place."""
    taken: dict[int, Piece] = {}
    for at, piece in enumerate(pieces):
        if piece.row is not None and piece.col is not None:
            other = taken.setdefault(piece.row << 3 | piece.col, piece)
            if other is not piece:
                _add_pair(say.SHARED_HEX, piece, other, notes)
                pieces[at] = replace(piece, row=None, col=None)
    owned = pieces + bench
    for piece in owned:
        for rival in owned if piece.unit.excludes else ():
            if rival.unit.id in piece.unit.excludes:
                _add_pair(say.EXCLUSIVE_UNITS, rival, piece, notes)
                return


def _check_merged(owned: list[Piece], notes: ReadingFindings) -> None:
    seen = Counter[tuple[str, int]]()
    for piece in owned:
        unit, star = piece.unit, piece.star or 1
        seen[unit.id, star] += 1
        if seen[unit.id, star] == copies_for(2) and star < TOP_STAR and not unit.summon:
            notes.add(say.UNMERGED_COPIES, piece.span, [unit.id], unit=notes.name(unit), star=star, merged=star + 1)


def _add_pair(rule: Rule, piece: Piece, other: Piece, notes: ReadingFindings) -> None:
    about = [piece.unit.id, other.unit.id]
    notes.add(rule, piece.span, about, unit=notes.name(piece.unit), other=notes.name(other.unit))
