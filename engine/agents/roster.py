"""The units that fit the board best, each with what it would do there."""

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
from ..report import Finding, NextUnit
from ..rounding import rounded
from .messages import Decision, Roster
from .traits import tier_changes, worded_changes

_SHOWN = 5
_UNLOCKING = 0.3  # how much a unit still fits when it has to be unlocked first
_OFF_PLAN = 0.3

Source = Literal["bench", "shop", "pool"]


@agent
def roster(
    team: Team, appraisal: Appraisal, decision: Decision, book: Playbook, voice: Voice
) -> Iterator[Roster | Finding]:
    turn = decision.turn
    at_hand: dict[str, tuple[Source, int]] = {
        unit.id: ("shop", 1) for unit in team.shop if team.gold is None or unit.cost <= team.gold
    }
    for piece in sorted(team.bench, key=lambda piece: piece.star or 1):
        at_hand[piece.unit.id] = "bench", min(piece.star or 1, TOP_STAR)
    heading = turn.comp.units if turn.comp and team.stage and team.stage[0] >= 3 else ()
    ranked = _by_fit(team, appraisal, at_hand, heading, book)
    ranked = [(unit, fit) for unit, fit in ranked if turn.first.aims.bias.get(unit.id, 0) > VETO]
    listed = [_weighed(unit, fit, *at_hand.get(unit.id, ("pool", 1)), turn.first) for unit, fit in ranked]
    yield Roster(listed, min(turn.leaving(), default=None))

    after, free = turn.after, decision.squad.free_slots
    dealt_with = {step.unit for step in turn.steps} | after.fielded
    options = [each for each in listed if each.id not in dealt_with and not each.locked]
    options.sort(key=lambda each: not (turn.comp and each.id in turn.comp.units))
    if not options or turn.rolls or (free is not None and free <= 0 and (after.level or 0) >= TOP_LEVEL):
        return
    unit = team.game.units[options[0].id]
    yield voice.finding(
        say.NEXT_UNIT if free is None else say.EMPTY_SLOT if free > 0 else say.NEXT_SLOT,
        [unit.id],
        unit=say.SOURCES[options[0].source](voice.lang, unit=voice.names[unit.id]),
        free=free,
        level=after.level,
        traits=worded_changes(tier_changes(after, _counts_with(after, Piece(unit), None)), voice),
    )


def _weighed(unit: Unit, fit: float, source: Source, star: int, judged: Evaluation) -> NextUnit:
    """On a full board, it takes the place where it gains most, or else waits for a slot."""
    team = judged.team
    gain = judged.board.added(unit.id, star)
    full, leaving = team.level is not None and unit.slots > judged.board.free_slots, None
    swaps = judged.board.swaps(unit.id, star) if full else []
    if swaps and (best := max(swaps)) > LEAST_GAIN:
        gain, leaving = best, team.pieces[swaps.index(best)]
    return NextUnit(
        id=unit.id,
        fit=rounded(fit, 1000),
        effect=judged.book.meta.unit_effect(unit.id),
        source=source,
        locked=unit.locked and source == "pool" and unit.id not in team.unlocked,
        replaces=leaving.unit.id if leaving else None,
        traits=tier_changes(team, _counts_with(team, Piece(unit, star), leaving)),
        needs_slot=full and not leaving,
        gain=judged.aims.prices.in_places(max(gain, 0)),
    )


def _counts_with(team: Team, piece: Piece, leaving: Piece | None) -> dict[str, int]:
    """The trait counts that would change."""
    counts = {id: team.traits.get(id, 0) + amount for id, amount in own_amounts(team.game, piece).items()}
    if leaving and team.ids.count(leaving.unit.id) == 1:
        for id, amount in own_amounts(team.game, leaving).items():
            counts[id] = counts.get(id, team.traits[id]) - amount
    return counts


def _by_fit(
    team: Team, appraisal: Appraisal, at_hand: dict[str, tuple[Source, int]], comp: tuple[str, ...], book: Playbook
) -> list[tuple[Unit, float]]:
    """The best fits, discounted for being hard to come by and, in a game under way, for straying from the comp."""
    level = _shop_level(team, book)
    reach, units, free = book.reach(level), team.game.units, team.free_slots or 0
    # Finished boards come without their unlocks listed, and by then most unlocks are within reach.
    unlocking = _UNLOCKING if level < 7 or team.unlocked or team.stage else 1.0
    excluded = {id for piece in team.pieces for id in piece.unit.excludes}
    best: list[tuple[float, int, Unit]] = []
    for at, (id, fit) in enumerate(appraisal.units):
        if len(best) == _SHOWN and fit <= -best[-1][0]:
            break
        unit = units[id]
        if id not in at_hand:
            if not reach.get(id):
                continue
            fit *= reach[id] * (unlocking if unit.locked and id not in team.unlocked else 1.0)
        if comp and id not in comp:
            fit *= _OFF_PLAN
        if id not in excluded and not 0 < free < unit.slots:
            best.append((-fit, at, unit))
            best.sort()
            del best[_SHOWN:]
    return [(unit, -fit) for fit, _, unit in best]


def _shop_level(team: Team, book: Playbook) -> int:
    """Without a level, the lowest at which this board could have been bought."""
    if team.level:
        return team.level
    ids = [piece.unit.id for piece in team.pieces if not piece.unit.summon]
    standing = sum([not piece.unit.counts_from_bench for piece in team.pieces])
    level = max(standing, 3, team.stage[0] + 3 if team.stage and team.stage[0] > 1 else 0)
    while level < 8 and not all(book.reach(level).get(id) for id in ids):
        level += 1
    return min(level, TOP_LEVEL)
