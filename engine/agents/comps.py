"""The lines that the player could take, and the one to go for."""

from collections.abc import Container, Iterator

from ..bus.agent import agent
from ..game.income import DANGER, losses_left
from ..game.team import Team
from ..knowledge.meta import Appraisal, Comp
from ..messages.descriptions import how_to_unlock
from ..messages.findings import plan as say
from ..messages.punctuation import LIST_COMMA, SPACE
from ..messages.voice import Voice
from ..planner.lines import (
    Ranked,
    aimed_at,
    is_carrying,
    is_collecting,
    is_far_reroll,
    is_gone,
    is_named,
    lines_for,
    overlap,
    rank_lines,
)
from ..planner.playbook import Playbook
from ..report import Effect, Finding, Fix, ReportComp
from .comp_lines import CompLines, name_of
from .lobby import contest
from .messages import CompPreference, Decision, Pivot, Plan, Rivals, Target
from .preferences import wishes_of

_SETTLED_LEVEL = 9  # too late to change line for a better average
_POOR_PLACE = 5.0
_LAST_EARLY_LEVEL = 6
_WITHIN_REACH = 4  # missing units
_CLEAR_GAIN, _GAIN_PER_UNIT = 0.1, 0.2  # places


@agent
def comps(
    team: Team, appraisal: Appraisal, preferences: list[CompPreference], table: CompLines, voice: Voice
) -> Iterator[Plan | Target | Finding]:
    ranked = rank_lines(team, appraisal.comps, wishes_of(preferences, (), table.book), table.book)
    if not ranked:
        return
    plan = _plan(ranked, team, table, voice)
    first, line = plan.comps[0], plan.lines[0]
    committed = _is_committed(first, line, team)
    yield plan
    yield Target(first, tuple(line.missing), table.lacking(first, team, voice.lang), committed)
    yield from _findings(team, plan, committed, (), appraisal, table, voice)


@agent
def pivot(
    team: Team,
    appraisal: Appraisal,
    plan: Plan,
    target: Target,
    decision: Decision,
    rivals: Rivals | None,
    preferences: list[CompPreference],
    table: CompLines,
    voice: Voice,
) -> Iterator[Pivot | Finding]:
    """A report must not advise or defend a comp that its own steps give up, nor send for a unit that they buy.

    Findings from here take the place of those from `comps`.
    """
    after = decision.turn.after
    if decision.turn.comp is target.comp:
        if not after.copies.keys().isdisjoint(target.missing):
            yield from _findings(team, plan, target.committed, after.copies, appraisal, table, voice)
    elif ranked := lines_for(after, wishes_of(preferences, (), table.book), table.book):
        plan = _plan(ranked, team, table, voice)
        contesting, finding = contest(after, rivals.rivals if rivals else [], decision.squad.leads(), plan.lines, voice)
        yield Pivot(plan.lines, contesting)
        committed = _is_committed(plan.comps[0], plan.lines[0], team)
        yield from _findings(team, plan, committed, after.copies, appraisal, table, voice)
        if finding:
            yield finding


def _plan(ranked: Ranked, team: Team, table: CompLines, voice: Voice) -> Plan:
    plan = Plan([], [])
    for comp, fit in ranked:
        plan.lines.append(table.line(comp, fit, team, voice.lang))
        plan.comps.append(comp)
    return plan


def _findings(
    team: Team,
    plan: Plan,
    committed: bool,
    held_later: Container[str],
    appraisal: Appraisal,
    table: CompLines,
    voice: Voice,
) -> Iterator[Finding]:
    """`held_later` has the units that the player holds after the steps, if those are known."""
    lines, owned, first = plan.lines, team.copies, plan.comps[0]
    if lines[0].missing and _is_ending(team):
        return
    aimed = aimed_at(team.target, [*[(comp, 0) for comp in plan.comps], *appraisal.comps]) if team.target else None
    yield from _direction(lines[0], table.record(first, voice.lang), committed, held_later, team, table.book, voice)
    left = aimed or appraisal.comps[0][0] if appraisal.comps else first
    if left is not first and is_gone(left, team, owned) and not is_gone(first, team, owned):
        carry = left.carries[0].unit
        yield voice.finding(
            say.CARRY_GONE,
            [carry],
            fixes=[_aim(lines[0], voice)],
            taken=team.taken[carry],
            unit=voice.names[carry],
            old=name_of(left, voice.lang),
            comp=lines[0].name,
        )
    elif aimed and aimed is not first:
        yield voice.finding(
            say.PIVOT,
            fixes=[_aim(lines[0], voice)],
            comp=lines[0].name,
            target=name_of(aimed, voice.lang),
            owned=overlap(first, owned),
            behind=overlap(aimed, owned),
        )
    elif team.target and not aimed:
        yield voice.finding(say.UNKNOWN_TARGET, fixes=[_aim(lines[0], voice)], target=team.target, comp=lines[0].name)
    elif (team.level or 0) < _SETTLED_LEVEL:
        near = [line for comp, line in zip(plan.comps, lines, strict=True) if not is_far_reroll(comp, team, owned)]
        yield from _stronger(lines[0], near, voice)


def _is_ending(team: Team) -> bool:
    """When two more losses would end the game, long-term plans are left out."""
    damage = team.game.rules.stage_damage
    return bool(damage and team.stage and team.hp and losses_left(damage, team.stage, team.hp) <= DANGER)


def _is_committed(comp: Comp, line: ReportComp, team: Team) -> bool:
    return is_named(comp, team.target) or is_collecting(comp, team, team.copies) or _is_under_way(line, team)


def _is_under_way(line: ReportComp, team: Team) -> bool:
    """Over half of it is held, and it keeps whoever carries now. Early on, its own carry must be there too."""
    carrying = {piece.unit.id for piece in team.pieces if piece.items and is_carrying(piece)}
    if carrying and carrying.isdisjoint(line.units):
        return False
    early = team.level is not None and team.level <= _LAST_EARLY_LEVEL
    lacks_carry = bool(line.carries) and line.carries[0].unit in line.missing
    return 2 * len(line.missing) < len(line.units) and not (early and lacks_carry)


def _direction(
    line: ReportComp, record: str, committed: bool, held_later: Container[str], team: Team, book: Playbook, voice: Voice
) -> Iterator[Finding]:
    lang = voice.lang
    fixes = [] if team.target else [_aim(line, voice)]
    if not line.missing:
        yield voice.finding(say.COMP_COMPLETE, fixes=fixes, comp=line.name, record=record)
        return
    named = []
    if team.level and team.level <= _LAST_EARLY_LEVEL and not committed:
        reach = book.reach(team.level + 1)
        named = sorted([id for id in line.missing if reach.get(id)], key=lambda id: (id in line.locked, -reach[id]))[:3]
    yield voice.finding(
        say.ROAD if named else say.COMP,
        named or line.missing,
        fixes=fixes,
        comp=line.name,
        lead=(say.GO_FOR if committed and (line.avg_place or 0) < _POOR_PLACE else say.NEAREST)(lang, comp=line.name),
        owned=len(line.units) - len(line.missing),
        size=len(line.units),
        missing=_marked(named or line.missing, line.locked, held_later, voice),
        gold=line.gold,
        record=record,
    )
    if locked := [id for id in named or line.missing if id in line.locked]:
        units = team.game.units
        ways = [say.HOW_TO_UNLOCK(lang, unit=voice.names[id], how=how_to_unlock(units[id], lang)) for id in locked]
        yield voice.finding(say.UNLOCKS, locked, ways=SPACE[lang].join(ways))


def _stronger(first: ReportComp, lines: list[ReportComp], voice: Voice) -> Iterator[Finding]:
    """A line within reach that does better with boards of the same value: the farther, the more it must gain."""
    for line in lines if first.missing else ():
        if line.effect and first.effect and 0 < len(line.missing) <= _WITHIN_REACH and not line.locked:
            gap, farther = first.effect.delta - line.effect.delta, len(line.missing) - len(first.missing)
            places_better = (line.avg_place or 0) <= (first.avg_place or 0)
            if (
                places_better
                and _lie_apart(line.effect, first.effect)
                and gap >= max(_CLEAR_GAIN, _GAIN_PER_UNIT * farther)
            ):
                yield voice.finding(
                    say.STRONGER_COMP,
                    line.missing,
                    effect=line.effect,
                    fixes=[_aim(line, voice)],
                    comp=line.name,
                    first=first.name,
                    gap=gap,
                    missing=voice.listed(line.missing),
                    games=line.effect.games,
                )
                return


def _lie_apart(better: Effect, worse: Effect) -> bool:
    return not (better.thin or worse.thin) and better.high < worse.low


def _marked(ids: list[str], locked: list[str], bought: Container[str], voice: Voice) -> str:
    names = []
    for id in ids:
        mark = say.BEING_BOUGHT if id in bought else say.LOCKED if id in locked else None
        names.append(mark(voice.lang, unit=voice.names[id]) if mark else voice.names[id])
    return LIST_COMMA[voice.lang].join(names)


def _aim(line: ReportComp, voice: Voice) -> Fix:
    return Fix(say.AIM(voice.lang, comp=line.name), line.apply[:1])
