"""The lobby as practice plays it: the first seat is the player's, and scripts play the others.

All luck is drawn from the seed and the moment. So none has to be stored, and players who share a seed meet the same
luck in each round, however differently they played the ones before.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from ..game.board import Edit
from ..game.hexes import CELLS, MIDDLE
from ..game.team import Team
from ..planner.playbook import Playbook
from ..planner.turn import first_comp
from ..simulation.lobby import Fight, Lobby, Seat
from ..simulation.rivals import Style, play_turn, with_unlocks
from .saved import SavedSeat, board_of, team_of

_MELEE_RANGE = 2


class Table:
    def __init__(self, book: Playbook, seed: int, seats: Sequence[SavedSeat] = ()) -> None:
        """Without `seats`, a new game."""
        self.book, self.seed = book, seed
        seated = [Seat(team_of(seat.board, book.game), Random(), seat.place) for seat in seats]
        self.lobby = Lobby(book.game, book.meta.strength, seed, seated)

    @property
    def player(self) -> Seat:
        return self.lobby.seats[0]

    def saved(self) -> list[SavedSeat]:
        return [SavedSeat(board_of(seat.team), seat.place) for seat in self.lobby.seats]

    def as_seen(self, team: Team) -> Team:
        """With the rivals' boards, which the player can look at too."""
        return replace(team, opponents=tuple([seat.team for seat in self.lobby.alive if seat is not self.player]))

    def play(self, step: Edit, rerolls: int) -> None:
        """The player's step, after this many rerolls in the turn. Raises `IllegalStep`."""
        self.player.luck = self._luck("reroll", rerolls)
        self.lobby.play(self.player, step)
        self.player.team = _on_hexes(self.player.team)

    def show_shop(self) -> None:
        """Quests are not simulated, so the player's locked units open as the rivals' do."""
        team = self.player.team
        self.player.team = _on_hexes(with_unlocks(team, first_comp(team, self.book)))

    def play_scripts(self, *, for_player: bool = False) -> None:
        for at, seat in enumerate(self.lobby.seats):
            if seat.place is None and (at or for_player):
                seat.luck = self._luck("turn", at)
                play_turn(self.lobby, seat, Style.drawn(Random(f"{self.seed} style {at}")), self.book)

    def end_round(self) -> list[Fight]:
        self.lobby.luck = self._luck("fights", 0)
        for at, seat in enumerate(self.lobby.seats):
            seat.luck = self._luck("round", at)
        return self.lobby.end_round()

    def _luck(self, purpose: str, number: int) -> Random:
        return Random(f"{self.seed} {self.lobby.stage} {purpose} {number}")


def _on_hexes(team: Team) -> Team:
    """A fielded unit without a hex takes a free one: in front if it fights up close, or else at the back."""
    taken = {(piece.row, piece.col) for piece in team.pieces}
    pieces = []
    for piece in team.pieces:
        if None in (piece.row, piece.col) and not piece.unit.counts_from_bench:
            depth = 1 if (piece.unit.range or 1) <= _MELEE_RANGE else -1
            free = [cell for cell in CELLS if cell not in taken] or [CELLS[0]]
            row, col = min(free, key=lambda cell: (depth * cell[0], abs(cell[1] - MIDDLE)))
            taken.add((row, col))
            piece = replace(piece, row=row, col=col)
        pieces.append(piece)
    return replace(team, pieces=tuple(pieces))
