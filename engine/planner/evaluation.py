"""One team, judged for one set of aims."""

from functools import cached_property

from ..game.team import Team
from .aims import Aims
from .board_value import BoardValue
from .outfitting import held_worth
from .playbook import Playbook
from .prospects import Prospects


class Evaluation:
    def __init__(self, team: Team, aims: Aims, book: Playbook, board: BoardValue | None = None) -> None:
        self.team, self.aims, self.book = team, aims, book
        self.board = board or BoardValue(team, aims, book)

    def after(self, team: Team) -> "Evaluation":
        """Another team, for the same aims. The board is judged again only if it has changed."""
        old = self.team
        if team is old:
            return self
        same = (team.pieces, team.loose_items, team.level) == (old.pieces, old.loose_items, old.level)
        return Evaluation(team, self.aims, self.book, self.board if same else None)

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.team, *self.board.star_gains, self.aims, self.book)

    @cached_property
    def outlook(self) -> float:
        """The score, with what has yet to reach the board: copies held, loose items and empty slots."""
        board = self.board
        return board.score + self.prospects.potential + held_worth(board.lineup) + board.empty_slots

    def next_slot(self) -> tuple[float, float]:
        """What one more slot adds to the score with a unit at hand, and what it adds to the outlook."""
        column, added = self.book.tables.column, self.board.swaps[-1]
        at_hand = [(piece.unit.id, min(piece.star or 1, len(added))) for piece in self.team.bench]
        at_hand += [(unit.id, 1) for unit in self.team.shop]
        best = max([0.0, *[added.item(star - 1, column[id]) for id, star in at_hand if id in column]])
        best = best if self.team.shop else max(best, self.board.filler)  # a shop that is not shown still has units
        return best, (self.board.filler + max(best, self.board.filler)) / 2
