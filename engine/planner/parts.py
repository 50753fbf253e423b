"""The pieces that a plan is put together from."""

from collections.abc import Iterable

from msgspec import Struct

from ..game.board import Edit
from ..game.steps import play
from ..game.team import Team


class Part(Struct, frozen=True):
    """Steps that belong together, and the score that they gain."""

    steps: list[Edit]
    teams: list[Team]  # before each step and after the last, so that nobody has to play them again
    gain: float = 0.0
    on_the_bench: bool = False  # they only buy and sell what waits there

    @property
    def before(self) -> Team:
        return self.teams[0]

    @property
    def after(self) -> Team:
        return self.teams[-1]

    def then(self, steps: Iterable[Edit]) -> "Part":
        """With these steps played too. Raises `IllegalStep`."""
        played, teams = self.steps[:], self.teams[:]
        for step in steps:
            played.append(step)
            teams.append(play(teams[-1], step))
        return Part(played, teams)

    def joined(self, following: "Part") -> "Part":
        return Part(self.steps + following.steps, self.teams + following.teams[1:], self.gain + following.gain)


def starting_from(team: Team) -> Part:
    return Part([], [team])
