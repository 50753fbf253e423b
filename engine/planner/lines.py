"""The comps that a team could go for, in order, and how set it is on the first."""

from collections.abc import Mapping, Sequence
from math import inf
from operator import attrgetter, itemgetter

from msgspec import Struct
from msgspec.structs import replace

from ..game.odds import tier
from ..game.team import Piece, Team, copies_for, count_traits
from ..knowledge.meta import Comp
from .playbook import Playbook

COLLECTING = 5  # copies: nobody holds this many by accident
ROLL_DOWN_LEVEL = 8
_NEARLY_THERE = 7  # copies: with fewer, a player who has reached that level has given up on a cheap third star
_LINES = 3
_SAME_LINE = 0.7  # the share of units in common from which two comps are one line
# One swap can move the lead by two units, so a lead of three is never a matter of one unit.
_LEAD_TO_PIVOT = 3
# What ranks a comp in a game under way: how such boards end, what is in hand, and whether it keeps the carry.
_MODEL_SAY, _HELD_SAY, _OWN_CARRY, _KEPT_CARRY = 0.6, 0.3, 0.25, 0.1
_PER_PLACE = 0.2  # the share of its fit that a comp loses for each place of its average
_EVEN_PLACE = 4.5
_FAR_REROLL, _OUT_OF_REACH, _CARRY_LOCKED, _UNIT_LOCKED = 0.7, 0.01, 0.55, 0.92
_UNTRIED = 0.35  # for a made-up comp, which suits the score by design and may not suit the game
_UNLISTED = 0.4  # the say of locks on a board that lists no unlock, as its player may have left them out
_SPARE_COPIES = 1.5  # in the pool for each one needed; with fewer, nobody finds them all
_LEAST_COMMITMENT, _WHOLLY_HELD, _SETTLED_LEVEL = 0.2, 0.9, 7
_PROPOSED, _FAVOURED = 0.4, 1.0  # added to a fit
_UNIT = attrgetter("unit")

Ranked = list[tuple[Comp, float]]


class Wishes(Struct, frozen=True):
    """What third-party agents ask of the plan. Comps are named in lower case."""

    proposed: tuple[Comp, ...] = ()
    favoured: frozenset[str] = frozenset()
    vetoed: frozenset[str] = frozenset()
    bias: Mapping[str, float] = {}  # for units and items, as in `Aims`


NO_WISHES = Wishes()


def rank_lines(team: Team, nearest: Sequence[tuple[Comp, float]], wishes: Wishes, book: Playbook) -> Ranked:
    """Up to three that differ. The player's target stays first until another leads it by a margin."""
    owned = team.copies
    under_way = team.stage or team.level or team.bench or team.opponents
    if nearest and is_gone(nearest[0][0], team, owned):
        pivots = book.meta.nearest_comps(_uncontested(team))
        known = {comp.family for comp, _ in pivots}
        nearest = [*pivots, *[each for each in nearest if each[0].family not in known]]
    ranked = _in_this_game(nearest, team, owned) if under_way else list(nearest)
    if wishes.proposed or wishes.favoured or wishes.vetoed:
        ranked = _as_wished(ranked, wishes, owned, book)
    aimed = aimed_at(team.target, ranked)
    if aimed and aimed is not ranked[0][0]:
        entry = ranked.pop(next(at for at, (comp, _) in enumerate(ranked) if comp is aimed))
        beaten = overlap(ranked[0][0], owned) - overlap(aimed, owned) >= _LEAD_TO_PIVOT or is_gone(aimed, team, owned)
        ranked.insert(int(beaten), entry)
    return _distinct(ranked)


def lines_for(team: Team, wishes: Wishes, book: Playbook) -> Ranked:
    """The same for a team that has not been appraised."""
    return rank_lines(team, book.meta.nearest_comps(team), wishes, book)


def commitment(comp: Comp, team: Team) -> float:
    """The chance that the game ends in this comp: it grows with the part of it that is held, and with the level."""
    owned = team.copies
    if is_named(comp, team.target) or is_collecting(comp, team, owned):
        return 1.0
    held = overlap(comp, owned) / len(comp.units)
    settled = min(max((team.level or _SETTLED_LEVEL) - 2, 1) / (_SETTLED_LEVEL - 2), 1)
    return min(_LEAST_COMMITMENT * settled + held / _WHOLLY_HELD, 1) * settled * (1 - _contest(comp, team, owned))


def aimed_at(target: str, ranked: Sequence[tuple[Comp, float]]) -> Comp | None:
    return next((comp for comp, _ in ranked if is_named(comp, target)), None) if target else None


def is_named(comp: Comp, name: str) -> bool:
    return bool(name) and name.strip().casefold() in map(str.casefold, comp.names.values())


def overlap(comp: Comp, owned: Mapping[str, int]) -> int:
    return len(owned.keys() & comp.units)


def is_gone(comp: Comp, team: Team, owned: Mapping[str, int]) -> bool:
    """Opponents hold so many of its carry that the stars it needs would take most of what is left."""
    if not (team.opponents and comp.carries):
        return False
    lead = comp.carries[0]
    have, taken = owned.get(lead.unit, 0), team.taken.get(lead.unit, 0)
    needed = copies_for(max(lead.star, 2)) - have
    return needed > 0 and taken > 0 and _pool(team, lead.unit) - have - taken < _SPARE_COPIES * needed


def is_collecting(comp: Comp, team: Team, owned: Mapping[str, int]) -> bool:
    """The player is well on the way to a third star of its carry."""
    copies = owned.get(comp.carries[0].unit, 0) if comp.carries else 0
    return copies >= COLLECTING and (copies >= _NEARLY_THERE or not comp.level < ROLL_DOWN_LEVEL <= (team.level or 0))


def is_far_reroll(comp: Comp, team: Team, owned: Mapping[str, int]) -> bool:
    """It rests on a 3-star carry, and the player has not started on the copies or has levelled past them."""
    if not comp.carries or comp.carries[0].star < 3:
        return False
    if (team.level or 0) <= comp.level:
        return owned.get(comp.carries[0].unit, 0) < copies_for(2)
    return not is_collecting(comp, team, owned)


def is_carrying(piece: Piece) -> bool:
    """It holds a build, and is strong enough to keep it, so it is not a temporary holder."""
    return len(piece.items) >= 2 and piece.star is not None and (piece.unit.cost >= 3 or piece.star >= 3)


def _uncontested(team: Team) -> Team:
    """What a pivot starts from: the units that no opponent holds, and all the items."""
    taken = team.taken
    free = tuple([piece for piece in team.pieces if piece.unit.id not in taken])
    items = [item for piece in team.pieces if piece.unit.id in taken for item in piece.items]
    return replace(
        team, pieces=free, traits=count_traits(team.game, free), loose_items=(*team.loose_items, *items), target=""
    )


def _contest(comp: Comp, team: Team, owned: Mapping[str, int]) -> float:
    """Of the pools of the units that it still needs stars on, the mean share that opponents hold."""
    if not team.opponents:
        return 0.0
    taken = team.taken
    short = [id for id, star in zip(comp.units, comp.stars, strict=True) if owned.get(id, 0) < copies_for(star)]
    return sum([min(taken.get(id, 0) / _pool(team, id), 1) for id in short]) / max(len(short), 1)


def _pool(team: Team, unit: str) -> float:
    sizes = team.game.rules.pool
    return sizes[tier(team.game.units[unit].cost) - 1] if sizes else inf


def _in_this_game(nearest: Sequence[tuple[Comp, float]], team: Team, owned: Mapping[str, int]) -> Ranked:
    armed = {piece.unit.id: piece for piece in team.pieces if piece.items}
    locked = team.game.locked.difference(owned, team.unlocked) if team.stage else frozenset()
    ranked = []
    for comp, fit in nearest:
        fit = _MODEL_SAY * fit + _HELD_SAY * overlap(comp, owned) / len(comp.units)
        lead = comp.carries[0].unit if comp.carries else ""
        if is_collecting(comp, team, owned) or (lead in armed and is_carrying(armed[lead])):
            fit += _OWN_CARRY
        elif not armed.keys().isdisjoint(map(_UNIT, comp.carries)):
            fit += _KEPT_CARRY
        if lacked := locked.intersection(comp.units):
            odds = _UNIT_LOCKED ** len(lacked - {lead}) * (_CARRY_LOCKED if lead in lacked else 1)
            fit *= odds if team.unlocked else odds**_UNLISTED
        if is_far_reroll(comp, team, owned):
            fit *= _FAR_REROLL if (team.level or 0) <= comp.level else _OUT_OF_REACH
        if team.opponents:
            fit *= (1 - _contest(comp, team, owned)) * (_OUT_OF_REACH if is_gone(comp, team, owned) else 1)
        if comp.origin == "made_up":
            fit *= _UNTRIED
        elif comp.tally and comp.tally.avg_place > _EVEN_PLACE:
            fit *= 1 - _PER_PLACE * (comp.tally.avg_place - _EVEN_PLACE)
        ranked.append((comp, fit))
    return sorted(ranked, key=itemgetter(1), reverse=True)


def _as_wished(ranked: Ranked, wishes: Wishes, owned: Mapping[str, int], book: Playbook) -> Ranked:
    def among(comp: Comp, names: frozenset[str]) -> bool:
        return any(is_named(comp, name) for name in names)

    known = {comp.names["en"] for comp, _ in ranked}
    more = [comp for comp in book.meta.comps if among(comp, wishes.favoured) and comp.names["en"] not in known]
    ranked = ranked + [(comp, overlap(comp, owned) / len(comp.units)) for comp in (*wishes.proposed, *more)]
    kept = [
        (comp, fit + _FAVOURED * among(comp, wishes.favoured) + _PROPOSED * (comp in wishes.proposed))
        for comp, fit in ranked
        if not among(comp, wishes.vetoed)
    ]
    return sorted(kept, key=itemgetter(1), reverse=True)


def _distinct(ranked: Ranked) -> Ranked:
    kept: Ranked = []
    for comp, fit in ranked:
        units = set(comp.units)
        for other, _ in kept:
            if len(units.intersection(other.units)) > _SAME_LINE * max(len(units), len(other.units)):
                break
        else:
            kept.append((comp, fit))
            if len(kept) == _LINES:
                break
    return kept
