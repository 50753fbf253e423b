"""What the coach would do from the middle of a decision."""

from collections import Counter

from msgspec.structs import replace

from ..game.team import Piece, Team
from ..planner.playbook import Playbook
from ..planner.turn import Turn
from .grading import coach_turn


def hinted_turn(dealt: Team, team: Team, book: Playbook) -> Turn:
    """A player who is on the line that grades them gets the rest of it. Planned afresh, it could end differently."""
    turn, now = coach_turn(dealt, book), _position(team)
    for at, part in enumerate(turn.parts):
        for done, before in enumerate(part.teams[:-1]):
            if _position(before) == now:
                rest = replace(part, steps=part.steps[done:], teams=part.teams[done:])
                return replace(turn, parts=[rest, *turn.parts[at + 1 :]])
    return replace(turn, parts=[]) if _position(turn.after) == now else coach_turn(team, book)


def _position(team: Team) -> tuple[object, ...]:
    """Without hexes, or the order of anything."""

    def counted(pieces: tuple[Piece, ...]) -> Counter[tuple[object, ...]]:
        return Counter((each.unit.id, each.star, *sorted([item.id for item in each.items])) for each in pieces)

    at_hand = Counter(each.id for each in team.shop), Counter(each.id for each in team.loose_items)
    return team.gold, team.level, team.xp, counted(team.pieces), counted(team.bench), at_hand
