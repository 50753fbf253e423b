"""The units that fit the board best, each with what it would do there."""

from bisect import insort
from collections.abc import Iterator
from typing import Literal

from ..bus.agent import agent
from ..game.pack import Unit
from ..game.steps import TOP_STAR
from ..game.team import Piece, Team, own_amounts
from ..knowledge.meta import Appraisal
from ..messages.findings import plan as say
from ..messages.voice import Voice
from ..planner.aims import VETO
from ..planner.evaluation import Evaluation
from ..planner.fielding import LEAST_GAIN
from ..planner.playbook import TOP_LEVEL, Playbook
from ..report import Finding, NextUnit, TraitChange
from ..rounding import rounded
from .messages import Decision, Roster
from .traits import tier_changes, worded_changes

_SHOWN = 5
_UNLOCKING = 0.3  # how much a unit still fits when it has to be unlocked first
_OFF_PLAN = 0.3

Source = Literal["bench", "shop", "pool"]
Offer = tuple[Source, int]  # where a unit is to be had, and with how many stars
_IN_THE_POOL: Offer = "pool", 1


@agent
def roster(
    team: Team, appraisal: Appraisal, decision: Decision, book: Playbook, voice: Voice
) -> Iterator[Roster | Finding]:
    turn = decision.turn
    at_hand, bias = _at_hand(team) if team.shop or team.bench else {}, turn.first.aims.bias
    heading = turn.comp.units if turn.comp else ()
    ranked = _by_fit(team, appraisal, at_hand, heading if team.stage and team.stage[0] >= 3 else (), book)
    listed = [
        _weighed(unit, -misfit, at_hand.get(unit.id, _IN_THE_POOL), turn.first)
        for misfit, _, unit in ranked
        if not bias or bias.get(unit.id, 0) > VETO
    ]
    leaving = turn.leaving()
    yield Roster(listed, min(leaving) if leaving else None)

    after, free = turn.after, decision.squad.free_slots
    if turn.rolls or (free is not None and free <= 0 and (after.level or 0) >= TOP_LEVEL):
        return
    dealt_with = after.fielded.union([step.unit for step in decision.plan.steps])
    options = [each for each in listed if each.id not in dealt_with and not each.locked]
    if not options:
        return
    best = ([each for each in options if each.id in heading] or options)[0]
    unit = team.game.units[best.id]
    yield voice.finding(
        say.NEXT_UNIT if free is None else say.EMPTY_SLOT if free > 0 else say.NEXT_SLOT,
        [unit.id],
        unit=say.SOURCES[best.source](voice.lang, unit=voice.names[unit.id]),
        free=free,
        level=after.level,
        traits=worded_changes(_trait_changes(after, Piece(unit), None), voice),
    )


def _at_hand(team: Team) -> dict[str, Offer]:
    at_hand: dict[str, Offer] = {
        unit.id: ("shop", 1) for unit in team.shop if team.gold is None or unit.cost <= team.gold
    }
    for piece in sorted(team.bench, key=lambda piece: piece.star or 1):
        at_hand[piece.unit.id] = "bench", min(piece.star or 1, TOP_STAR)
    return at_hand


def _weighed(unit: Unit, fit: float, offer: Offer, judged: Evaluation) -> NextUnit:
    """On a full board, it takes the place where it gains most, or else waits for a slot."""
    team, board, id, (source, star) = judged.team, judged.board, unit.id, offer
    full = team.level is not None and unit.slots > board.free_slots
    if full and (swaps := board.swaps(id, star)) and (gain := max(swaps)) > LEAST_GAIN:
        leaving = team.pieces[swaps.index(gain)]
    else:
        gain, leaving = board.added(id, star), None
    return NextUnit(
        id=id,
        fit=rounded(fit, 1000),
        effect=judged.book.meta.unit_effect(id),
        source=source,
        locked=unit.locked and source == "pool" and id not in team.unlocked,
        replaces=leaving.unit.id if leaving else None,
        traits=_trait_changes(team, Piece(unit, star), leaving),
        needs_slot=full and not leaving,
        gain=judged.aims.prices.in_places(gain) if gain > 0 else 0.0,
    )


def _trait_changes(team: Team, piece: Piece, leaving: Piece | None) -> list[TraitChange]:
    added = own_amounts(team.game, piece)
    if leaving and team.ids.count(leaving.unit.id) == 1:
        added = {**added}
        for id, amount in own_amounts(team.game, leaving).items():
            added[id] = added.get(id, 0) - amount
    return tier_changes(team, added)


def _by_fit(
    team: Team, appraisal: Appraisal, at_hand: dict[str, Offer], comp: tuple[str, ...], book: Playbook
) -> list[tuple[float, int, Unit]]:
    """The best fits, discounted for being hard to come by and, in a game under way, for straying from the comp.

    Each is given with its fit negated and its place in the appraisal, which is the order that they come in.
    """
    level = team.level or _shop_level(team, book)
    reach, units, free = book.reach(level), team.game.units, team.free_slots or 0
    # Finished boards come without their unlocks listed, and by then most unlocks are within reach.
    unlocking = _UNLOCKING if level < 7 or team.unlocked or team.stage else 1.0
    excluded: tuple[str, ...] = ()
    for piece in team.pieces:
        excluded += piece.unit.excludes
    best: list[tuple[float, int, Unit]] = []
    to_beat = -1.0
    for at, (id, fit) in enumerate(appraisal.units):
        if fit <= to_beat:
            break
        unit = units[id]
        if id not in at_hand:
            if not (odds := reach.get(id)):
                continue
            fit *= odds * unlocking if unit.locked and id not in team.unlocked else odds
        if comp and id not in comp:
            fit *= _OFF_PLAN
        if fit > to_beat and id not in excluded and not 0 < free < unit.slots:
            insort(best, (-fit, at, unit))
            if len(best) >= _SHOWN:
                to_beat = -best[_SHOWN - 1][0]
    return best[:_SHOWN]


def _shop_level(team: Team, book: Playbook) -> int:
    """The lowest at which this board could have been bought."""
    ids = [piece.unit.id for piece in team.pieces if not piece.unit.summon]
    standing = sum([not piece.unit.counts_from_bench for piece in team.pieces])
    level = max(standing, 3, team.stage[0] + 3 if team.stage and team.stage[0] > 1 else 0)
    while level < 8 and not all(book.reach(level).get(id) for id in ids):
        level += 1
    return min(level, TOP_LEVEL)
