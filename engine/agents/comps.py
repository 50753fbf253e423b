"""The lines that the player could take, and the one to go for."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from ..bus.agent import agent
from ..game.board import Edit
from ..game.team import Team, copies_for
from ..knowledge.meta import THIN_GAMES, Appraisal, Comp
from ..messages.findings import plan as say
from ..messages.findings.lineup import COMMA
from ..messages.voice import Voice
from ..planner.evidence import clearly_better
from ..planner.playbook import TOP_LEVEL, Playbook
from ..planner.roll_targets import COLLECTING, has_the_job, is_chosen, is_far_reroll, wanted_copies
from ..report import Finding, Fix, ReportComp
from .messages import Carries, Plan, Target

_LINES = 3
_SAME_LINE = 0.7  # the share of units in common from which two comps are one line
# One swap can move the lead by two units, so a lead of three is never a matter of one unit.
_LEAD_TO_PIVOT = 3
_SETTLED_LEVEL = 9  # too late to change line for a better average
_POOR_PLACE = 5.0
_FAR_REROLL = 0.7
_LAST_EARLY_LEVEL = 6
_WITHIN_REACH = 4  # missing units
_GAIN_PER_UNIT = 0.2  # places

Ranked = list[tuple[Comp, float]]


@agent
def comps(
    team: Team, appraisal: Appraisal, carries: Carries | None, book: Playbook, voice: Voice
) -> Iterator[Plan | Target | Finding]:
    if not appraisal.comps:
        return
    owned = _owned(team)
    aimed = _aimed_at(team.target, appraisal.comps)
    ranked = _distinct(_steady(_by_fit(appraisal, team, carries, owned), aimed, owned), book)
    fielded = [piece.unit.id for piece in team.pieces if not piece.unit.summon]
    lines = [_line(comp, fit, team, owned, fielded, book, voice) for comp, fit in ranked]
    first = ranked[0][0]
    committed = first is aimed or _is_under_way(lines[0], team, carries, owned)
    dealers = carries.pieces if carries else ()
    wanted = wanted_copies(first, committed, team, owned, dealers, carries.tank if carries else None)
    yield Plan(lines)
    yield Target(first, tuple(lines[0].missing), wanted, committed)

    if dealers and (finding := _reroll_first(dealers[0].unit.id, lines[0], wanted, owned, voice)):
        yield finding
    yield _plan(lines[0], committed, team, book, voice)
    if aimed and aimed is not first:
        yield voice.finding(
            say.PIVOT,
            fixes=[_aim(lines[0], voice)],
            comp=lines[0].name,
            target=_name(aimed, voice),
            owned=_overlap(first, owned),
            behind=_overlap(aimed, owned),
        )
    elif team.target and not aimed:
        yield voice.finding(say.UNKNOWN_TARGET, fixes=[_aim(lines[0], voice)], target=team.target, comp=lines[0].name)
    elif (team.level or 0) < _SETTLED_LEVEL and (finding := _stronger(lines, team, owned, voice)):
        yield finding


def _owned(team: Team) -> dict[str, int]:
    """Copies of each unit on the board and bench."""
    owned: dict[str, int] = {}
    for piece in team.pieces + team.bench:
        owned[piece.unit.id] = owned.get(piece.unit.id, 0) + copies_for(piece.star)
    return owned


def _is_under_way(line: ReportComp, team: Team, carries: Carries | None, owned: dict[str, int]) -> bool:
    """Its carry is being collected, or over half of it is held and it keeps the player's carry.

    Early on, its own carry must be there too.
    """
    if line.carries and owned.get(line.carries[0].unit, 0) >= COLLECTING:
        return True
    if carries and carries.pieces and has_the_job(carries.pieces[0]) and carries.pieces[0].unit.id not in line.units:
        return False
    early = team.level is not None and team.level <= _LAST_EARLY_LEVEL
    lacks_carry = bool(line.carries) and line.carries[0].unit in line.missing
    return 2 * len(line.missing) < len(line.units) and not (early and lacks_carry)


def _aimed_at(target: str, ranked: Sequence[tuple[Comp, float]]) -> Comp | None:
    wanted = target.strip().casefold()
    if not wanted:
        return None
    return next((comp for comp, _ in ranked if any(name.casefold() == wanted for name in comp.names.values())), None)


def _by_fit(appraisal: Appraisal, team: Team, carries: Carries | None, owned: dict[str, int]) -> Ranked:
    """The models say what such boards end as. In a game under way, what is in hand and how a comp places count too."""
    if team.stage is None and team.level is None and not team.bench:
        return list(appraisal.comps)
    main = carries.pieces[0] if carries and carries.pieces and carries.pieces[0].items else None
    carry = main.unit.id if main else None
    chosen = main is not None and is_chosen(main, team, owned)
    ranked, held = [], set(owned)
    for comp, fit in appraisal.comps:
        fit = 0.6 * fit + 0.3 * len(held.intersection(comp.units)) / len(comp.units)
        for at, build in enumerate(comp.carries):
            if build.unit == carry:
                fit += 0.25 if chosen and not at else 0.1
        if comp.carries and is_far_reroll(comp.carries[0], team, owned):
            fit *= _FAR_REROLL
        if comp.tally and comp.tally.avg_place > _POOR_PLACE:
            fit *= 1 - 0.2 * (comp.tally.avg_place - _POOR_PLACE)
        ranked.append((comp, fit))
    return sorted(ranked, key=itemgetter(1), reverse=True)


def _steady(ranked: Ranked, aimed: Comp | None, owned: dict[str, int]) -> Ranked:
    """The player's target goes first, or second if the best fit leads it by a margin."""
    if aimed is None or aimed is ranked[0][0]:
        return ranked
    entry = ranked.pop(next(at for at, (comp, _) in enumerate(ranked) if comp is aimed))
    beaten = _overlap(ranked[0][0], owned) - _overlap(aimed, owned) >= _LEAD_TO_PIVOT
    ranked.insert(int(beaten), entry)
    return ranked


def _overlap(comp: Comp, owned: dict[str, int]) -> int:
    return len(owned.keys() & comp.units)


def _distinct(ranked: Ranked, book: Playbook) -> Ranked:
    kept: Ranked = []
    seen: list[frozenset[str]] = []
    for entry in ranked:
        units = book.sheet(entry[0]).units
        for other in seen:
            if len(units & other) > _SAME_LINE * max(len(units), len(other)):
                break
        else:
            kept.append(entry)
            seen.append(units)
            if len(kept) == _LINES:
                break
    return kept


def _line(
    comp: Comp, fit: float, team: Team, owned: dict[str, int], fielded: list[str], book: Playbook, voice: Voice
) -> ReportComp:
    sheet, name, tally = book.sheet(comp), _name(comp, voice), comp.tally
    missing, gold = [], 0
    for id, price in sheet.prices.items():
        if id not in owned:
            missing.append(id)
            gold += price
    locked = [id for id in sheet.locked if id in missing and id not in team.unlocked]
    if locked and team.shop:
        locked = [id for id in locked if all(id != unit.id for unit in team.shop)]
    level = team.level or len(fielded)
    now = comp.levels.get(team.level or 0, comp.units) if level < len(comp.units) else comp.units
    edits = [Edit("target", text=name)]
    for id in fielded:
        if id not in now:
            edits.append(book.removing[id])
    for id in now:
        if id not in fielded:
            edits.append(book.adding[id])
    return ReportComp(
        name=name,
        units=list(comp.units),
        missing=missing,
        locked=locked,
        gold=gold,
        fit=round(fit, 3),
        games=tally.games if tally else 0,
        avg_place=tally.avg_place if tally else None,
        top4=tally.top4 if tally else None,
        win=tally.win if tally else None,
        effect=comp.effect,
        carries=comp.carries,
        tanks=comp.tanks,
        steps=sheet.steps_after[min(level, TOP_LEVEL)],
        planner_code=sheet.planner_code,
        apply=edits,
    )


def _plan(line: ReportComp, committed: bool, team: Team, book: Playbook, voice: Voice) -> Finding:
    lang, record = voice.lang, ""
    if line.avg_place is not None:
        phrase = say.THIN_RECORD if line.games < THIN_GAMES else say.RECORD
        record = phrase(lang, place=line.avg_place, top4=line.top4, games=line.games)
    fixes = [] if team.target else [_aim(line, voice)]
    if not line.missing:
        return voice.finding(say.COMP_COMPLETE, fixes=fixes, comp=line.name, record=record)
    if team.level and team.level <= _LAST_EARLY_LEVEL and not committed:
        reach = book.reach(team.level + 1)
        soon = [id for id in line.missing if reach.get(id)]
        if ahead := sorted(soon, key=lambda id: (id in line.locked, -reach[id]))[:3]:
            return voice.finding(
                say.ROAD,
                ahead,
                fixes=fixes,
                comp=line.name,
                missing=_with_locks(ahead, line.locked, voice),
                record=record,
            )
    return voice.finding(
        say.COMP,
        line.missing,
        fixes=fixes,
        lead=(say.GO_FOR if committed and (line.avg_place or 0) < _POOR_PLACE else say.NEAREST)(lang, comp=line.name),
        owned=len(line.units) - len(line.missing),
        size=len(line.units),
        missing=_with_locks(line.missing, line.locked, voice),
        gold=line.gold,
        record=record,
    )


def _reroll_first(
    carry: str, line: ReportComp, wanted: dict[str, int], owned: dict[str, int], voice: Voice
) -> Finding | None:
    """The gold goes to a third star on the player's carry, while the comp is built round another."""
    if carry not in wanted or owned[carry] < COLLECTING or not line.carries or line.carries[0].unit not in line.missing:
        return None
    return voice.finding(say.REROLL_FIRST, [carry], unit=voice.names[carry], copies=owned[carry], comp=line.name)


def _stronger(lines: list[ReportComp], team: Team, owned: dict[str, int], voice: Voice) -> Finding | None:
    """A line within reach that does better with boards of the same value: the farther, the more it must gain."""
    first = lines[0]
    for line in lines[1:]:
        if line.carries and is_far_reroll(line.carries[0], team, owned):
            continue
        if line.effect and first.effect and first.missing and 0 < len(line.missing) <= _WITHIN_REACH:
            gap, farther = first.effect.delta - line.effect.delta, len(line.missing) - len(first.missing)
            places_better = (line.avg_place or 0) <= (first.avg_place or 0)
            if not (places_better and clearly_better(line.effect, first.effect)) or gap < _GAIN_PER_UNIT * farther:
                continue
            return voice.finding(
                say.STRONGER_COMP,
                line.missing,
                effect=line.effect,
                fixes=[_aim(line, voice)],
                comp=line.name,
                first=first.name,
                gap=gap,
                missing=_with_locks(line.missing, line.locked, voice),
                games=line.effect.games,
            )
    return None


def _with_locks(ids: list[str], locked: list[str], voice: Voice) -> str:
    names, lang = voice.names, voice.lang
    return COMMA(lang).join([say.LOCKED(lang, unit=names[id]) if id in locked else names[id] for id in ids])


def _aim(line: ReportComp, voice: Voice) -> Fix:
    return Fix(say.AIM(voice.lang, comp=line.name), line.apply[:1])


def _name(comp: Comp, voice: Voice) -> str:
    return comp.names.get(voice.lang) or comp.names["en"]
