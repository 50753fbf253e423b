"""What each unit on a team is there for, going by its role, its range and the items that it holds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from ..game.gameset import GameSet
from ..game.pack import Item, Unit
from ..game.team import Piece
from ..knowledge.meta import Meta

Stance = Literal["tank", "melee", "ranged"]

# A rule of thumb for fighting strength: a second star is worth about two steps of cost.
_BY_COST = (0.0, 1.0, 1.4, 1.9, 2.7, 3.6)
_BY_STAR = (1.0, 1.0, 1.8, 3.4, 5.0)
_BY_STANCE = {"ranged": 1.0, "melee": 0.7, "tank": 0.3}
_DAMAGE_TAGS = frozenset({"ad", "ap", "speed"})
_RANGED_FROM = 3
_MELEE_SHARE = 0.2  # of a unit's items: ranged units seldom need those that keep them alive
_MAX_CARRIES = 3


class Member(Struct):
    """A fielded piece, sized up."""

    piece: Piece
    stance: Stance
    might: float
    promise: float  # how good a carry it would make, items aside
    offence: float  # items that add damage; a component counts half
    defence: float


class Roles:
    def __init__(self, game: GameSet, meta: Meta) -> None:
        comps = meta.comps
        builds = [(build, 1) for comp in comps for build in comp.carries]
        builds += [(build, -1) for comp in comps for build in comp.tanks]
        leaning: Counter[str] = Counter()  # above zero for what carries; it stands in for what the pack lacks
        for build, sign in builds:
            for id in (build.unit, *build.items):
                leaning[id] += sign
        self.stances = {id: _stance(unit, meta.item_shares(id), game, leaning[id]) for id, unit in game.units.items()}
        leads = {comp.carries[0].unit for comp in comps if comp.carries}
        self._promise = {id: _BY_STANCE[stance] * (1.3 if id in leads else 1) for id, stance in self.stances.items()}
        self._uses = {
            stance: {id: _use(item, stance, leaning[id]) for id, item in game.items.items()}
            for stance in ("tank", "melee", "ranged")
        }

    def members(self, pieces: Sequence[Piece]) -> list[Member]:
        """The pieces that stand on a hex."""
        members = []
        for piece in pieces:
            unit = piece.unit
            if unit.counts_from_bench:
                continue
            stance = self.stances.get(unit.id, "melee")
            offence = defence = 0.0
            for item in piece.items:
                use = self._uses[stance].get(item.id, 0.0)
                if use > 0:
                    offence += use
                else:
                    defence -= use
            size = might(unit, piece.star)
            members.append(Member(piece, stance, size, size * self._promise[unit.id], offence, defence))
        return members

    def suits(self, item: Item, unit: Unit) -> bool:
        """Whether this is the kind of item that the unit is built with."""
        stance = self.stances.get(unit.id, "melee")
        use = self._uses[stance].get(item.id, 0.0)
        if stance == "tank":
            return use <= 0
        scales = {"ad", "ap"}.intersection(item.tags)
        wrong_scaling = unit.damage in ("ad", "ap") and bool(scales) and unit.damage not in scales
        return use >= 0 and not (wrong_scaling and len(item.tags) == 1)


def might(unit: Unit, star: int | None) -> float:
    return 1.0 if unit.summon else _BY_COST[unit.cost if unit.cost < 5 else 5] * _BY_STAR[star or 0]


def carries_of(members: Sequence[Member], carry_cost: int) -> list[Member]:
    """Those built for damage, then, until there are two, the dealers dear enough to deserve items."""
    dealers = [
        member
        for member in members
        if member.offence >= member.defence
        and (member.offence >= 2 or (member.stance != "tank" and not member.piece.unit.summon))
    ]
    dealers.sort(key=_threat, reverse=True)
    carries = dealers[:1]
    for member in dealers[1:]:
        deserves = len(carries) < 2 and (member.piece.unit.cost >= carry_cost or (member.piece.star or 0) >= 3)
        if (member.offence >= 2 or deserves) and len(carries) < _MAX_CARRIES:
            carries.append(member)
    return carries


def main_tank(members: Sequence[Member]) -> Member | None:
    best, most = None, 0.0
    for member in members:
        if member.defence > member.offence if member.stance == "melee" else _is_tanking(member):
            bulk = member.might * (1 + 1.5 * member.defence + 0.1 * len(member.piece.items))
            if bulk > most:
                best, most = member, bulk
    return best


def _is_tanking(member: Member) -> bool:
    return member.stance == "tank" and (member.offence < 2 or member.offence < member.defence)


def _threat(member: Member) -> tuple[bool, float]:
    """Items come first: they show whom the player has chosen."""
    return member.offence >= 2, 3.5 * min(member.offence, 3) + member.promise


def _stance(unit: Unit, given: Mapping[str, float], game: GameSet, leaning: int) -> Stance:
    """How players build a unit says more than the role that Riot gives it, and stands in for an unknown range."""
    if unit.range is not None and unit.range >= _RANGED_FROM:
        return "ranged"
    tagged = [(share, game.items[id].tags) for id, share in given.items() if id in game.items and game.items[id].tags]
    total = sum(share for share, _ in tagged)
    by_role = unit.role == "tank" if unit.role else leaning <= 0
    if sum(share for share, tags in tagged if "tank" in tags) > total / 2 if total else by_role:
        return "tank"
    lasting = sum(share for share, tags in tagged if "tank" in tags or "sustain" in tags)
    in_melee = unit.range is not None or unit.role in ("fighter", "assassin") or lasting > _MELEE_SHARE * total
    return "melee" if in_melee else "ranged"


def _use(item: Item, stance: str, leaning: int) -> float:
    """Above zero if the item makes this kind of unit hit harder, below if it makes it last longer."""
    size = 0.5 if item.kind == "component" else 1.0
    tags = item.tags
    if item.trait or item.extra_slots or item.fills_holder:
        return 0.0
    if not tags:
        return size * ((leaning > 0) - (leaning < 0) if leaning else -1 if stance == "tank" else 1)
    if "tank" not in tags:
        return size
    helps = bool(_DAMAGE_TAGS.intersection(tags)) or (stance == "ranged" and "mana" in tags)
    return size if helps and stance != "tank" else -size
