"""Whom to swap in, or to add with the next level."""

from collections.abc import Iterator

from msgspec import structs

from ....game.odds import shop_percent
from ....game.team import Piece, Team
from ....messages.descriptions import how_to_unlock
from ....messages.facts import TO_UNLOCK
from ....messages.prose import board_answers as say
from ....questions.query import Subject
from ..kinds import unit_filter
from .comps import comp
from .spot import Spot
from .trades import add_rank, by_worth, sell

_SHOWN = 3
_IN_REACH = 10  # percent of shop slots that a unit's cost must fill
_CLEAR_GAIN = 0.02  # in the board's score


def swap(spot: Spot) -> None:
    """The board says which of the units named would come in, and which would leave."""
    coming = [id for id in spot.units if not spot.fielded(id)]
    leaving = [*filter(None, map(spot.fielded, spot.units))]
    if spot.question.versus and all(_stands_for_its_comp(spot, id) for id in spot.units):
        comp(spot)
        return
    for id in coming:
        if (unit := spot.game.units[id]).locked and id not in spot.team.unlocked and not spot.piece(id):
            spot.say(TO_UNLOCK, unit=id, how=how_to_unlock(unit, spot.lang))
    planned = [
        step
        for step in spot.steps("field")
        if (not coming or step.unit in coming) and (not leaving or step.replaces in spot.units)
    ]
    if len(leaving) > 1 and not coming:
        for id in spot.units:
            add_rank(spot, id)
        return
    if planned:
        spot.quote_steps("field", [step.unit for step in planned])
        return
    spot.say(say.NO_SUCH_SWAP if spot.units else say.NO_SWAP)
    if spot.question.zone == "bench":
        coming = coming or [piece.unit.id for piece in spot.team.bench if not spot.fielded(piece.unit.id)]
    by_gain = sorted(_swaps(spot, [_at_hand(spot, id) for id in coming], leaving), key=lambda each: -each[0])
    if spot.question.versus and len(coming) > 1 and by_gain:
        spot.say(say.BETTER_UNIT, unit=by_gain[0][1].unit.id)
    for id in coming:
        for _, new, old, team in [each for each in by_gain if each[1].unit.id == id][:1]:
            _add_swap(spot, new, old, team)
    if not coming and spot.question.zone != "bench":
        options = _swaps(spot, list(_in_reach(spot, spot.team.level or len(spot.team.pieces))), leaving)
        best = {new.unit.id: (gain, new, old, team) for gain, new, old, team in sorted(options, key=lambda x: x[0])}
        for gain, new, old, team in sorted(best.values(), key=lambda each: -each[0])[:_SHOWN]:
            if gain > _CLEAR_GAIN or leaving:
                _add_swap(spot, new, old, team)
    spot.quote_steps("field")


def fit(spot: Spot) -> None:
    """To play a unit is to field it, and if it leads a comp, to play that."""
    for id in spot.units:
        part = spot.narrowed(Subject(units=(id,)))
        if not spot.fielded(id) and not _stands_for_its_comp(spot, id):
            swap(part)
        if spot.piece(id):
            sell(part)
        if _leads_a_comp(spot, id):
            comp(part)


def next_slot(spot: Spot) -> None:
    """For a slot of its own. Each level on the way to the one asked for takes the best unit that is left."""
    team, free = spot.team, max(spot.team.free_slots or 0, 0)
    now = team.level or len(team.pieces)
    goal = max(spot.question.levels, default=now + (not free))
    added: list[Piece] = []
    for level in range(min(now + (not free), goal), goal + 1):
        options = [_at_hand(spot, id) for id in spot.units] or _in_reach(spot, level)
        ranked = sorted(
            (piece for piece in options if piece not in added),
            key=lambda piece: -spot.gain(spot.changed((), *added, piece)),
        )
        at_hand = [piece for piece in ranked if _whereabouts(spot, piece) != "pool"]
        shown = dict.fromkeys(piece.unit.id for piece in [*ranked[:_SHOWN], *at_hand[:1]])
        for rank, id in enumerate(list(shown)[: None if level == goal else 1]):
            piece = _at_hand(spot, id)
            where = say.WHEREABOUTS[_whereabouts(spot, piece)](spot.lang)
            traits = spot.traits_changed(spot.changed((), *added, piece))
            spot.say(say.OR_ADD if rank else say.ADD, level=level, unit=id, where=where, traits=traits)
        added += ranked[:1]
    if not spot.question.levels:
        spot.sheet.group = say.FOR_NOW(spot.lang)
        spot.quote_steps("field")


def _leads_a_comp(spot: Spot, id: str) -> bool:
    return any(each.units[0] == id for each in spot.sheet.meta.comps)


def _stands_for_its_comp(spot: Spot, id: str) -> bool:
    """To play a carry that is not at hand is to aim for its comp."""
    return _leads_a_comp(spot, id) and _whereabouts(spot, _at_hand(spot, id)) == "pool"


def _at_hand(spot: Spot, id: str) -> Piece:
    """With the stars that the player has it at, or else those that the question gives it."""
    owned = spot.piece(id)
    told = next((side.star for side in spot.question.sides if side.units[:1] == (id,)), None)
    return Piece(spot.game.units[id], (owned and owned.star) or told or 1)


def _whereabouts(spot: Spot, piece: Piece) -> str:
    return "bench" if spot.piece(piece.unit.id) else "shop" if piece.unit in spot.team.shop else "pool"


def _in_reach(spot: Spot, level: int) -> Iterator[Piece]:
    """The units of the kind asked for that are at hand, or that the shop often offers at this level."""
    for unit in filter(unit_filter(spot.sheet), spot.game.shop_units):
        piece, is_open = _at_hand(spot, unit.id), not unit.locked or unit.id in spot.team.unlocked
        is_common = spot.question.cost or shop_percent(spot.game.rules, level, unit.cost) >= _IN_REACH
        where = _whereabouts(spot, piece)
        is_near = where == spot.question.zone if spot.question.zone else where != "pool" or (is_open and is_common)
        if is_near and not spot.fielded(unit.id):
            yield piece


def _swaps(spot: Spot, coming: list[Piece], leaving: list[Piece]) -> Iterator[tuple[float, Piece, Piece, Team]]:
    """The newcomer takes over the items."""
    for new in coming:
        for old in leaving or by_worth(spot):
            team = spot.changed([old], structs.replace(new, items=old.items))
            yield spot.gain(team), new, old, team


def _add_swap(spot: Spot, new: Piece, old: Piece, team: Team) -> None:
    """The plan has weighed each swap with a unit at hand, so one that gains has lost to its price or to another."""
    gain = spot.gain(team)
    stronger = say.STRONGER if _whereabouts(spot, new) == "pool" else say.STRONGER_AT_A_PRICE
    effect = stronger if gain > _CLEAR_GAIN else say.WEAKER if gain < -_CLEAR_GAIN else say.AS_STRONG
    spot.say(
        say.SWAP,
        unit=new.unit.id,
        where=say.WHEREABOUTS[_whereabouts(spot, new)](spot.lang),
        old=spot.names[old.unit.id],
        effect=effect(spot.lang),
        traits=spot.traits_changed(team),
    )
