"""The lines that the player could take, and the one to go for."""

from collections.abc import Iterator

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
from .messages import CompPreference, Decision, Pivot, Plan, Target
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
    first = ranked[0][0]
    lines = [table.line(comp, fit, team, voice.lang) for comp, fit in ranked]
    committed = _is_committed(first, lines[0], team)
    yield Plan(lines)
    yield Target(first, tuple(lines[0].missing), table.lacking(first, team, voice.lang), committed)
    yield from _findings(team, ranked, lines, committed, appraisal, table, voice)


@agent
def pivot(
    team: Team,
    appraisal: Appraisal,
    target: Target,
    decision: Decision,
    preferences: list[CompPreference],
    table: CompLines,
    voice: Voice,
) -> Iterator[Pivot | Finding]:
    """A report must not tell the player to go for a comp that its own steps give up."""
    if decision.turn.comp is target.comp:
        return
    if ranked := lines_for(decision.turn.after, wishes_of(preferences, (), table.book), table.book):
        lines = [table.line(comp, fit, team, voice.lang) for comp, fit in ranked]
        yield Pivot(lines)
        yield from _findings(team, ranked, lines, _is_committed(ranked[0][0], lines[0], team), appraisal, table, voice)


def _findings(
    team: Team,
    ranked: Ranked,
    lines: list[ReportComp],
    committed: bool,
    appraisal: Appraisal,
    table: CompLines,
    voice: Voice,
) -> Iterator[Finding]:
    if lines[0].missing and _is_ending(team):
        return
    owned, first, aimed = team.copies, ranked[0][0], aimed_at(team.target, [*ranked, *appraisal.comps])
    yield from _direction(lines[0], table.record(first, voice.lang), committed, team, table.book, voice)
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
        near = [line for (comp, _), line in zip(ranked, lines, strict=True) if not is_far_reroll(comp, team, owned)]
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
    line: ReportComp, record: str, committed: bool, team: Team, book: Playbook, voice: Voice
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
        missing=_with_locks(named or line.missing, line.locked, voice),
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


def _with_locks(ids: list[str], locked: list[str], voice: Voice) -> str:
    names, lang = voice.names, voice.lang
    return LIST_COMMA[lang].join([say.LOCKED(lang, unit=names[id]) if id in locked else names[id] for id in ids])


def _aim(line: ReportComp, voice: Voice) -> Fix:
    return Fix(say.AIM(voice.lang, comp=line.name), line.apply[:1])
