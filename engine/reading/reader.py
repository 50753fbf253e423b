"""The one reader behind every front end: any form of a board in, a team out."""

from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from ..errors import Refusal
from ..game.board import MAX_BOARD_TEXT, Board, BoardUnit
from ..game.gameset import GameSet, Lang
from ..game.pack import Item, Unit
from ..game.team import Team, count_traits
from ..messages.findings import reading as say
from ..report import Finding, Mention
from .names import fold, game_of, lexicon
from .resolver import resolve
from .sheet import ReadingFindings, Sheet, span_of, too_big
from .snapshot import is_json, parse_snapshot
from .text.parser import parse_text
from .text.scanner import Line, match_names, scan
from .text.tables import with_tables_read
from .text.values import number_of

_PROBLEMS_SHOWN, _TYPOS_WEIGHED = 3, 5


class Reading(Struct, frozen=True):
    team: Team
    findings: list[Finding]
    mentions: list[Mention]
    sheet: Sheet


def read_board(board: Board | str, games: Mapping[int, GameSet], lang: Lang, set: int | None = None) -> Reading:
    """`set` applies when the board names none. Only a malformed board, or one with nothing known, is refused."""
    sheet, notes = read_sheet(board, games, lang, set)
    team = resolve(sheet.board, notes, sheet.is_text)
    if sheet.is_text:
        notes.findings.sort(key=lambda each: (each.span.line, each.span.start) if each.span else (MAX_BOARD_TEXT, 0))
    if not team.pieces and not team.bench:
        problems = [each.message for each in notes.findings if each.severity == "warning"][:_PROBLEMS_SHOWN]
        if sheet.board.units or sheet.board.bench:
            raise Refusal("empty_board", say.NOTHING_KNOWN(lang, problems=" ".join(problems)).strip())
        if not (team.level or team.stage or team.shop):  # with these, there is still advice on what to field
            raise Refusal("empty_board", " ".join([say.NO_UNITS(lang), *problems]))
    if sheet.stated_traits:
        team = _with_stated_traits(team, sheet.stated_traits)
    return Reading(team, notes.findings, notes.mentions, sheet)


def read_sheet(
    board: Board | str, games: Mapping[int, GameSet], lang: Lang, set: int | None
) -> tuple[Sheet, ReadingFindings]:
    """The board as written, and the set that it is read in."""
    if isinstance(board, Board):
        return Sheet(board), _notes_for(board, games, lang, set)
    if len(board) > MAX_BOARD_TEXT:
        raise too_big("characters", MAX_BOARD_TEXT, lang)
    if is_json(board):
        snapshot = parse_snapshot(board, lang)
        notes = _notes_for(snapshot.sheet.board, games, lang, set)
        for key in snapshot.misspelt:
            notes.unread(key, span_of(key), say.NO_SUCH_FIELD(lang))
        if snapshot.ignored:
            notes.ignored(snapshot.ignored, span_of(snapshot.ignored[0]))
        if snapshot.seat is not None:
            notes.add(say.SEAT_ASSUMED, None, seat=snapshot.seat)
        return snapshot.sheet, notes
    lines = scan(board, lang)
    notes = _in_set(next(_sets_named(lines), set), games, lang, lambda game: _unknown_words(lines, game))
    return parse_text(with_tables_read(board, lines, notes), notes), notes


def _notes_for(board: Board, games: Mapping[int, GameSet], lang: Lang, set: int | None) -> ReadingFindings:
    number = set if board.set is None else board.set
    if number is None:
        # An id belongs to one set, so the older packs need not even be loaded.
        ids = [each if isinstance(each, str) else each.id for each in board.units]
        number = next((game.number for game in games.values() if ids and all(map(game.by_id, ids))), None)
    return _in_set(number, games, lang, lambda game: _unknown_names(board, game, lang))


def _in_set(
    number: int | None, games: Mapping[int, GameSet], lang: Lang, unknown: Callable[[GameSet], list[str]]
) -> ReadingFindings:
    """Without a number, the set that leaves the least unknown. Of several, the newest."""
    if number is not None:
        return ReadingFindings(games, game_of(games, number, lang), lang)
    missed = {game: unknown(game) for game in games.values()}
    best = _lowest(list(missed), lambda game: sum(map(len, missed[game])))
    if len(best) > 1 and missed[best[0]]:
        best = _lowest(best, lambda game: -sum(_is_a_typo(name, game) for name in missed[game][:_TYPOS_WEIGHED]))
    newest, *others = sorted(best, key=lambda game: (game.pack.provisional, -game.number))
    notes = ReadingFindings(games, newest, lang)
    if others:
        listed = ", ".join(str(game.number) for game in others)
        notes.add(say.SET_ASSUMED, None, set=newest.number, others=listed, other=others[0].number)
    return notes


def _lowest(games: list[GameSet], cost: Callable[[GameSet], int]) -> list[GameSet]:
    costs = [cost(game) for game in games]
    return [game for game, each in zip(games, costs, strict=True) if each == min(costs)]


def _is_a_typo(name: str, game: GameSet) -> bool:
    return any(likeness >= 80 for likeness, _ in lexicon(game).scored(name)[:1])


def _sets_named(lines: list[Line]) -> Iterator[int]:
    for line in lines:
        for token in line.tokens:
            if token.kind == "set":
                yield number_of(token)
            elif token.kind == "code":
                yield int(token.key.rpartition("t")[2])


def _unknown_words(lines: list[Line], game: GameSet) -> list[str]:
    names = lexicon(game)
    return [term.key for line in lines for term in match_names(line, names) if term.kind == "unknown"]


def _unknown_names(board: Board, game: GameSet, lang: Lang) -> list[str]:
    names, unknown = lexicon(game), []
    for entry in (*board.units, *board.bench, *board.shop):
        if isinstance(entry, BoardUnit):
            unknown += [] if names.meanings(fold(entry.id), (Unit,)) else [fold(entry.id)]
            # An item's id can be longer than a unit's name, but says less about the set.
            unknown += ["?" for item in entry.items if not names.meanings(fold(item), (Item,))]
        else:
            unknown += _unknown_words(scan(entry, lang), game)
    return unknown


def _with_stated_traits(team: Team, stated: Mapping[str, int]) -> Team:
    """Riot's trait counts include augments and chosen traits, so what the units do not explain becomes a bonus."""
    bonus = dict(team.bonus_traits)
    for id, count in stated.items():
        trait = team.game.by_id(id)
        if trait and trait.id in team.game.traits and (extra := count - team.traits.get(trait.id, 0)) > 0:
            bonus[trait.id] = bonus.get(trait.id, 0) + extra
    return replace(team, bonus_traits=bonus, traits=count_traits(team.game, team.pieces, bonus))
