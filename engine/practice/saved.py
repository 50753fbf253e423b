"""A game as it is stored. It holds positions and finished grades, so it opens the same after any upgrade.

A new field needs a default, as games of earlier releases lack it.
"""

from collections.abc import Iterable

from msgspec import Struct

from ..game.board import MAX_ITEMS, Board, BoardUnit, Edit
from ..game.gameset import GameSet, Lang
from ..game.income import Stage, stage_name
from ..game.pack import Item
from ..game.team import Piece, Team, in_form, team_with
from .answers import MistakeKind, Start

_MOST_GOLD = 9999  # that a `Board` can hold


class SavedSeat(Struct, frozen=True, omit_defaults=True):
    board: Board
    place: int | None = None


class SavedShop(Struct, frozen=True, kw_only=True):
    """A graded decision. Its words are kept in each language, as another planner would give another line."""

    number: int
    board: Board
    played: dict[Lang, str]
    steps: list[Edit]
    words: dict[Lang, list[str]]
    losses: dict[MistakeKind, float]

    @property
    def loss(self) -> float:
        return sum(self.losses.values())


class SavedRound(Struct, frozen=True, kw_only=True):
    stage: Stage
    place: float
    losses: dict[MistakeKind, float]
    hinted: bool

    @property
    def loss(self) -> float:
        return sum(self.losses.values())


class SavedTurn(Struct, kw_only=True):
    """Enough to review a turn, and to play it again."""

    stage: Stage
    seats: list[SavedSeat]  # at its start
    shops: list[SavedShop] = []
    losses: dict[MistakeKind, float] = {}
    rerolls: int = 0
    hinted: bool = False


class SavedFight(Struct, frozen=True):
    against: int  # a seat
    damage: int


class Progress(Struct, kw_only=True):
    """The part of a game that a list of games needs."""

    set: int
    start: Start
    seed: int
    stage: Stage
    last_stage: Stage | None = None  # of a drill
    place: int | None = None
    rounds: list[SavedRound] = []

    @property
    def over(self) -> bool:
        return self.place is not None or (self.last_stage is not None and self.stage > self.last_stage)


class SavedGame(Struct, kw_only=True):
    progress: Progress
    seats: list[SavedSeat]  # the player's first
    turn: SavedTurn
    dealt: Board  # the player's, when the shop was dealt
    shop: list[str | None]
    version: int = 1
    fight: SavedFight | None = None
    hint_shown: bool = False
    reviewed: list[SavedTurn] = []  # the costliest turns, and the last
    first_loss: float | None = None


def board_of(team: Team) -> Board:
    return Board(
        set=team.game.number,
        stage=stage_name(team.stage) if team.stage else None,
        level=team.level,
        xp=team.xp,
        gold=min(team.gold or 0, _MOST_GOLD),
        hp=max(team.hp or 0, 0),
        streak=team.streak,
        units=[_entry(piece, team.game) for piece in team.pieces],
        bench=[_entry(piece, team.game) for piece in team.bench],
        shop=[unit.id for unit in team.shop],
        items=[item.id for item in team.loose_items[:MAX_ITEMS]],
        bonus_traits=dict(team.bonus_traits),
        unlocked=sorted(team.unlocked),
        target=team.target,
    )


def team_of(board: Board, game: GameSet) -> Team:
    """The reverse of `board_of`. A unit or item that an update has taken out of the set is left out."""
    return team_with(
        board,
        game,
        _pieces(board.units, game),
        {id: count for id, count in board.bonus_traits.items() if id in game.traits},
        bench=_pieces(board.bench, game),
        shop=tuple([piece.unit for piece in _pieces(board.shop, game)]),
        loose_items=_items(board.items, game),
        unlocked=frozenset(board.unlocked).intersection(game.units),
    )


def _entry(piece: Piece, game: GameSet) -> BoardUnit:
    plain = game.units[piece.unit.id]
    form = next((form.id for form in plain.forms if plain != piece.unit == in_form(plain, form)), "")
    return BoardUnit(plain.id, piece.star, [item.id for item in piece.items], piece.row, piece.col, form)


def _pieces(entries: Iterable[BoardUnit | str], game: GameSet) -> tuple[Piece, ...]:
    pieces = []
    for entry in [BoardUnit(each) if isinstance(each, str) else each for each in entries]:
        if unit := game.units.get(entry.id):
            unit = next((in_form(unit, form) for form in unit.forms if form.id == entry.form), unit)
            pieces.append(Piece(unit, entry.star, _items(entry.items, game), entry.row, entry.col))
    return tuple(pieces)


def _items(ids: Iterable[str], game: GameSet) -> tuple[Item, ...]:
    return tuple([game.items[id] for id in ids if id in game.items])
