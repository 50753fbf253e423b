"""What a turn is played for: the comp ahead, what gold and the next fight are worth, and third parties' wishes."""

from collections.abc import Mapping

from msgspec import Struct

from ..once import once
from ..rounding import rounded
from .comp_sheet import CompSheet

UNIT_COST = 0.25  # the share of a unit's price that is really spent: the rest comes back when it is sold
VETO = -10.0  # more than any unit or item gives
# Each copy that the comp still needs is worth this much gold besides, so it is not traded for a round's interest.
_GOLD_FOR_A_COPY = 1.0
_FIGHTS_AWAITED = 3  # before the next components drop
_LEAST_HASTE = 0.16
_LONGEST_WAIT = 6
_MOST_PLACES = 7

Orders = frozenset[tuple[str, str]]  # each an op and a unit


class Prices(Struct, frozen=True):
    """The defaults are typical of the middle of a game, and serve a board that does not say where it stands."""

    strength: float = 3.0  # places that one point of score gains
    gold: float = 0.008  # score that one gold is worth
    haste: float = 0.25  # the share of an item's worth that lies in the next few fights
    rounds: int = _LONGEST_WAIT  # that it is worth waiting for a copy

    @classmethod
    def with_losses_left(cls, losses: int, *, gold: float, strength: float = 3.0) -> "Prices":
        haste = min(max(_FIGHTS_AWAITED / (2 * losses + 1), _LEAST_HASTE), 1)
        return cls(strength, gold, haste, min(losses + 1, _LONGEST_WAIT))

    def in_places(self, score: float) -> float:
        """What a change in score gains. Large ones level off, as there are only so many places to climb."""
        places = self.strength * score
        return rounded(places / (1 + abs(places) / _MOST_PLACES), 100)


class Aims(Struct, frozen=True, dict=True):
    comp: CompSheet | None
    commitment: float  # the chance that the game ends in that comp
    prices: Prices
    bias: Mapping[str, float] = {}  # score added for a unit or item on the board
    barred: Orders = frozenset()  # that the plan may not give

    @property
    def loyalty(self) -> float:
        """The score added for each unit of the comp on the board."""
        return self.comp.loyalty * self.commitment if self.comp else 0.0

    def for_the_comp(self, id: str, fewer: int, more: int) -> float:
        """The score added for holding `more` copies of a unit in place of `fewer`."""
        needed = self.comp.units.get(id, 0) if self.comp else 0
        if needed <= fewer:
            return 0.0
        return (min(more, needed) - fewer) * _GOLD_FOR_A_COPY * self.commitment**2 * self.prices.gold

    @once
    def leanings(self) -> Mapping[str, float]:
        """All that is added for each unit on the board; nothing for the others."""
        added = dict.fromkeys(self.comp.units if self.comp else (), self.loyalty)
        for id, amount in self.bias.items():
            added[id] = added.get(id, 0) + amount
        return added

    def values_boards_as(self, other: "Aims") -> bool:
        """The prices of gold and of strength bear only on what is bought."""
        mine = self.commitment, self.prices.haste, self.bias, self.barred
        return self.comp is other.comp and mine == (other.commitment, other.prices.haste, other.bias, other.barred)

    def allows(self, op: str, unit: str) -> bool:
        vetoed = unit in self.bias and self.bias[unit] <= VETO and op in ("buy", "field")
        return not (vetoed or (self.barred and (op, unit) in self.barred))
