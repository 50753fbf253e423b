"""One team, judged for one set of aims."""

from ..game.team import Team
from ..once import once
from .aims import Aims
from .board_value import BoardValue
from .outfitting import held_worth
from .playbook import Playbook
from .prospects import Prospects
from .tables import STARS


class Evaluation:
    def __init__(self, team: Team, aims: Aims, book: Playbook, board: BoardValue | None = None) -> None:
        self.team, self.aims, self.book = team, aims, book
        self.board = board or BoardValue(team, aims, book)

    def after(self, team: Team, aims: Aims | None = None) -> "Evaluation":
        """Another team, by default for the same aims. The board is judged again only if that could differ."""
        old = self.team
        if team is old and aims is None:
            return self
        same = (team.pieces, team.loose_items, team.level) == (old.pieces, old.loose_items, old.level)
        same = same and (aims is None or aims.values_boards_as(self.aims))
        return Evaluation(team, aims or self.aims, self.book, self.board if same else None)

    @once
    def prospects(self) -> Prospects:
        return Prospects(self.team, self.board.star_gains, self.aims, self.book.tables)

    @once
    def outlook(self) -> float:
        """The score, with what has yet to reach the board: copies held, loose items and empty slots."""
        board = self.board
        return board.score + self.prospects.potential() + held_worth(board.outfitted) + board.empty_slots

    def next_slot(self) -> tuple[float, float]:
        """What one more slot adds to the score with a unit at hand, and what it adds to the outlook."""
        column, board = self.book.tables.column, self.board
        at_hand = [(piece.unit.id, min(piece.star or 1, len(STARS))) for piece in self.team.bench]
        at_hand += [(unit.id, 1) for unit in self.team.shop]
        best = max([0.0, *[board.added(id, star) for id, star in at_hand if id in column]])
        best = best if self.team.shop else max(best, board.filler)  # a shop that is not shown still has units
        return best, (board.filler + max(best, board.filler)) / 2
