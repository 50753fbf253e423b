"""The phase of the game, and what the bank, the streak and the level say about it."""

from collections.abc import Iterator

from msgspec import Struct

from ..bus.agent import agent
from ..game.income import FULL_BANK, GOLD_PER_INTEREST, gold_to_level, interest, stage_name, streak_gold, usual_level
from ..game.team import Team
from ..messages.findings import economy as say
from ..messages.voice import Voice
from ..report import Finding, Phase

LOW_STARS = 1.5
_NEAR_INTEREST = 2  # gold


class GamePhase(Struct, frozen=True):
    phase: Phase
    carry_cost: int  # units from this cost up should hold items


_PHASES = (GamePhase("early", 4), GamePhase("mid", 4), GamePhase("late", 3))


@agent
def economy(team: Team, voice: Voice) -> Iterator[GamePhase | Finding]:
    phase = _phase(team)
    yield phase
    for finding in (_stars(team, phase.phase, voice), _bank(team, voice), _streak(team, voice), _pace(team, voice)):
        if finding:
            yield finding


def _phase(team: Team) -> GamePhase:
    """Whichever of stage and level is further on. Without a level, the board shows how high it is at least."""
    level = team.level or team.slots_used
    progress = (level >= 6) + (level >= 8)
    if team.stage:
        progress = max(progress, (team.stage[0] >= 3) + (team.stage[0] >= 5))
    elif not team.level:
        costs = [piece.unit.cost for piece in team.pieces]
        progress = max(progress, sum(cost >= 4 for cost in costs) >= 2, 2 * (sum(cost >= 5 for cost in costs) >= 2))
    return _PHASES[progress]


def _stars(team: Team, phase: Phase, voice: Voice) -> Finding | None:
    if phase == "early":
        return None
    stars = [piece.star for piece in team.pieces if not piece.unit.summon]
    if not stars or None in stars:
        return None
    average = sum(filter(None, stars)) / len(stars)
    if average >= LOW_STARS:
        return None
    singles = [piece for piece in team.pieces if piece.star == 1 and not piece.unit.summon]
    singles.sort(key=lambda piece: (-len(piece.items), piece.unit.cost))
    first = list(dict.fromkeys([piece.unit.id for piece in singles]))[:3]
    rule = say.LOW_STARS if phase == "late" else say.FEW_UPGRADES
    # Rounded down, so that 1.46 is not shown as the 1.5 that it falls short of.
    return voice.finding(rule, first, average=int(average * 10) / 10, units=voice.listed(first))


def _bank(team: Team, voice: Voice) -> Finding | None:
    gold = team.gold
    if gold is None:
        return None
    if gold >= FULL_BANK + 20:
        return voice.finding(say.IDLE_GOLD, gold=gold, spare=gold - FULL_BANK)
    short = -gold % GOLD_PER_INTEREST
    if gold >= FULL_BANK or not 0 < short <= _NEAR_INTEREST or not team.bench:
        return None
    return voice.finding(say.NEAR_INTEREST, short=short, gold=gold + short, interest=interest(gold + short))


def _streak(team: Team, voice: Voice) -> Finding | None:
    pay = streak_gold(team.game.rules, team.streak) if team.streak else 0
    if not pay or not team.streak:
        return None
    if team.streak > 0:
        return voice.finding(say.WIN_STREAK, length=team.streak, gold=pay)
    if team.hp is None:
        return None
    affordable = team.hp >= 50 and (team.stage is None or team.stage[0] <= 3)
    if not affordable and team.streak > -3:  # nobody plays to keep two losses going
        return None
    return voice.finding(
        say.LOSS_STREAK if affordable else say.COSTLY_STREAK, length=-team.streak, gold=pay, hp=team.hp
    )


def _pace(team: Team, voice: Voice) -> Finding | None:
    if team.stage is None or team.level is None:
        return None
    usual = usual_level(team.stage)
    if team.level >= usual or _rerolling(team):
        return None
    price = gold_to_level(team.game.rules, team.level, team.xp or 0)
    if price is None:
        return None
    said = (say.AT_MOST if team.xp is None else say.GOLD)(voice.lang, gold=price)
    stage = stage_name(team.stage)
    return voice.finding(say.BEHIND_IN_LEVELS, level=team.level, stage=stage, usual=usual, price=said)


def _rerolling(team: Team) -> bool:
    """Staying low is the plan for a player who collects a cheap unit past two stars."""
    return any(3 < count < 9 and team.game.units[id].cost <= 3 for id, count in team.copies.items())
