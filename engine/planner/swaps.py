"""What fielding a unit does to a team, in a free slot or in another's place."""

from collections.abc import Container, Sequence

from msgspec import Struct

from ..game.pack import Unit
from ..game.team import Piece, Team, count_traits
from ..report import TraitChange
from .playbook import Playbook
from .roles import Member, might

_PLAN_WORTH = 0.7  # in might
_FRONT_SHARE = 0.4
_CONSIDERED = 2  # how many of the least missed units a unit from the pool is weighed against


class Swap(Struct):
    gain: float
    traits: list[TraitChange]
    replaces: str | None = None


class _Spare(Struct):
    """A unit that could make room."""

    piece: Piece
    holds_the_line: bool
    planned: bool
    price: float  # what the team loses with it, traits aside
    without: dict[str, int] | None = None  # the trait counts that change when it leaves, once they are needed


class Swaps:
    """Weighs units for one team. `planned` holds what its target comp needs."""

    def __init__(self, team: Team, planned: Container[str], book: Playbook) -> None:
        self._team, self._planned, self._book = team, planned, book
        self._spare: list[_Spare] = []

    def release(
        self, members: Sequence[Member], kept: Container[str], named: Container[str], worth: Sequence[float]
    ) -> None:
        """Allow swaps for those that can be spared. Of two copies of a unit, one always can.

        Those `named` in the report's comp give way only to a unit at hand.
        """
        worths = dict(zip(map(id, self._team.pieces), worth, strict=True))
        ids, front, light = [], 0, []
        for at, member in enumerate(members):
            piece = member.piece
            ids.append(piece.unit.id)
            front += member.stance != "ranged"
            if not piece.unit.summon and (
                not piece.items or (len(piece.items) == 1 and not piece.items[0].extra_slots)
            ):
                light.append((worths[id(piece)], at, member))
        light.sort()
        short = front <= 2 or front <= _FRONT_SHARE * len(members)
        for _, at, member in light:
            alone = ids.count(ids[at]) == 1
            if not (alone and ids[at] in kept):
                planned = alone and ids[at] in named
                price = member.might + _PLAN_WORTH * (planned and ids[at] in self._planned)
                self._spare.append(_Spare(member.piece, short and member.stance != "ranged", planned, price))

    def weigh(self, unit: Unit, star: int | None, least: float, *, at_hand: bool) -> Swap:
        """The swap that gains most, if that is `least` or more; otherwise the unit in a slot of its own."""
        size = might(unit, star) + _PLAN_WORTH * (unit.id in self._planned)
        best = added = self._trade(unit, star, size, {})
        for spare in self._spare if at_hand else self._spare[:_CONSIDERED]:
            if added.gain - spare.price < least or not 0 < unit.slots <= spare.piece.unit.slots:
                continue
            if spare.planned and not at_hand:
                continue
            if spare.holds_the_line and self._book.roles.stances[unit.id] == "ranged":
                continue
            if spare.without is None:
                spare.without = self._without(spare.piece)
            swap = self._trade(unit, star, size - spare.price, spare.without.copy())
            if swap.gain > least:
                best, least, swap.replaces = swap, swap.gain, spare.piece.unit.id
        return best

    def _trade(self, unit: Unit, star: int | None, gain: float, counts: dict[str, int]) -> Swap:
        now, tables = self._team.traits, self._book.tier_worth
        for trait in unit.traits:
            amount = unit.trait_amounts.get(trait, 1)
            if star and star > 1 and self._team.game.traits[trait].counts_stars:
                amount = star
            counts[trait] = (counts[trait] if trait in counts else now.get(trait, 0)) + amount
        changes = []
        for trait, after in counts.items():
            table, before = tables[trait], now.get(trait, 0)
            if before < len(table) > after and (table[after] != table[before] or trait in self._book.star_traits):
                gain += table[after] - table[before]
                changes += [TraitChange(trait, before, after)] * (before != after)
        return Swap(gain, changes)

    def _without(self, piece: Piece) -> dict[str, int]:
        team, unit = self._team, piece.unit
        twins = [other for other in team.pieces if other.unit.id == unit.id and other is not piece]
        given = count_traits(team.game, [piece, *twins])
        kept = count_traits(team.game, twins) if twins else {}
        return {trait: team.traits[trait] - amount + kept.get(trait, 0) for trait, amount in given.items()}
