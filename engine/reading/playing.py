"""Plays a step of the game on a board as it was written. Names that the set does not know go through unharmed."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..game.board import Board, BoardUnit, Edit
from ..game.gameset import GameSet
from ..game.pack import Item, Unit
from ..game.steps import play, settle
from ..game.team import Piece, Team, count_traits, in_form
from .text.writing import units_of


def play_on(board: Board, step: Edit, game: GameSet) -> None:
    """Changes the board, whose known names must be ids. Raises `IllegalStep`."""
    forms: dict[int, str] = {}  # by the identity of a piece's unit, which every step keeps

    def item(id: str) -> Item:
        return game.items.get(id) or Item(id=id, names={}, kind="special")

    def pieces(listed: Sequence[BoardUnit | str]) -> list[Piece]:
        found = []
        for entry in units_of(listed):
            unit = game.units.get(entry.id) or Unit(id=entry.id, names={}, cost=0)
            if entry.form:
                form = next((form for form in unit.forms if form.id == entry.form), None)
                unit = in_form(unit, form) if form else replace(unit)
                forms[id(unit)] = entry.form
            found.append(Piece(unit, entry.star, tuple(map(item, entry.items)), entry.row, entry.col))
        return found

    def entry(piece: Piece) -> BoardUnit:
        items = [item.id for item in piece.items]
        return BoardUnit(piece.unit.id, piece.star, items, piece.row, piece.col, forms.get(id(piece.unit), ""))

    listed, waiting = pieces(board.units), pieces(board.bench)
    fielded = (*listed, *[piece for piece in waiting if piece.unit.counts_from_bench])
    bonus = {id: count for id, count in board.bonus_traits.items() if id in game.traits}
    before = Team(
        game=game,
        pieces=fielded,
        traits=count_traits(game, fielded, bonus),
        level=board.level,
        xp=board.xp,
        gold=board.gold,
        bench=tuple([piece for piece in waiting if not piece.unit.counts_from_bench]),
        shop=tuple([piece.unit for piece in pieces(board.shop)]),
        loose_items=tuple(map(item, board.items)),
        bonus_traits=bonus,
    )
    after = settle(before) if step.op == "settle" else play(before, step)
    among_units = {piece.unit.id for piece in listed}
    aside = [piece for piece in after.pieces if piece.unit.counts_from_bench and piece.unit.id not in among_units]
    board.units = [entry(piece) for piece in after.pieces if piece not in aside]
    if step.op != "move":
        board.bench = [entry(piece) for piece in (*after.bench, *aside)]
    if after.shop != before.shop:
        board.shop = [BoardUnit(unit.id) for unit in after.shop]
    board.unlocked = [*board.unlocked, *after.unlocked.difference(board.unlocked)]
    board.items = [item.id for item in after.loose_items]
    board.level, board.xp, board.gold = after.level, after.xp, after.gold
