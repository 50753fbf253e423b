"""Final boards as teams, and the puzzles made of them."""

import random
from collections.abc import Iterator

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ...engine.game.gameset import GameSet
from ...engine.game.pack import Item, Unit
from ...engine.game.team import Piece, Team, count_traits
from ..matches.table import NO_ITEM, MatchTable

Lobby = list[Team]  # in finishing order


class Sample(Struct, frozen=True):
    game: GameSet
    lobbies: list[Lobby]

    def top_four(self) -> Iterator[Team]:
        return (team for lobby in self.lobbies for team in lobby[:4])

    def full_builds(self) -> Iterator[Piece]:
        """Top-4 units with three ordinary crafted items."""
        for team in self.top_four():
            for piece in team.pieces:
                if sum(map(_ordinary, piece.items)) == 3:
                    yield piece

    def hidden_units(self) -> Iterator[tuple[Team, str]]:
        """Each top-4 board less one of its champions, and that champion."""
        rng = random.Random(0)
        for team in self.top_four():
            if sold := sorted({piece.unit.id for piece in team.pieces if not piece.unit.summon}):
                hidden = rng.choice(sold)
                rest = tuple(piece for piece in team.pieces if piece.unit.id != hidden)
                yield replace(team, pieces=rest, traits=count_traits(self.game, rest)), hidden


def _ordinary(item: Item) -> bool:
    return item.kind == "completed" and not item.fills_holder and not item.extra_slots


def sample_of(game: GameSet, table: MatchTable, most: int) -> Sample:
    """Up to `most` whole lobbies, spread evenly over the table."""
    units = [game.by_id(id) for id in table.unit_ids]
    items = [game.by_id(id) for id in table.item_ids]
    first_board = np.searchsorted(table.board_match, np.arange(len(table.match_key) + 1))
    first_unit = np.searchsorted(table.unit_board, np.arange(len(table.board_match) + 1))

    def team(board: int) -> Team:
        pieces = []
        for row in range(first_unit[board], first_unit[board + 1]):
            if isinstance(unit := units[table.unit_id[row]], Unit):
                held = [item for i in table.unit_items[row] if i != NO_ITEM and isinstance(item := items[i], Item)]
                pieces.append(Piece(unit, int(table.unit_star[row]) or None, tuple(held)))
        level = int(table.board_level[board]) or None
        return Team(game=game, pieces=tuple(pieces), traits=count_traits(game, pieces), level=level)

    whole = np.flatnonzero(np.diff(first_board) == 8)
    chosen = whole[np.linspace(0, len(whole) - 1, min(most, len(whole))).astype(int)]
    boards = (sorted(range(first_board[m], first_board[m + 1]), key=table.board_place.item) for m in chosen)
    return Sample(game, [[team(board) for board in lobby] for lobby in boards])
