"""Which comp to play from this board, and whether it can play the one named."""

from ....knowledge.meta import Comp
from ....lookups.tier_list import tier_comp
from ....messages.findings import lineup, plan
from ....messages.prose import answers
from ....messages.prose import board_answers as say
from ....messages.prose import statements as stated
from ....questions.query import Subject
from ....report import ReportComp
from ..comps import centrality, fits
from ..one_comp import contest
from .spot import Spot

_SHOWN = 3
_NEAR = 0.5  # of the comp's board at the player's level


async def comp_among_rivals(spot: Spot) -> None:
    """Rivals that only the question tells of are not in the report, so matches say what they cost."""
    if spot.question.against and not spot.report.rivals:
        if spot.sheet.about.units or spot.sheet.about.traits:
            await contest(spot.sheet)
        spot.say(say.RIVALS_UNKNOWN)
    elif spot.question.against and not spot.quote_findings(lineup.CONTESTED, lineup.HEAVILY_CONTESTED):
        spot.quote(lambda it: it.topic == "lobby" and not it.code)
    comp(spot)
    if spot.question.against and spot.sheet.about.ids:
        _add_nearest(spot.narrowed(Subject(), without=spot.sheet.about.ids))


def comp(spot: Spot) -> None:
    question, report = spot.question, spot.report
    if question.levels:
        return _add_level_boards(spot)
    if question.about.ids or question.style or question.kinds:
        for side in question.sides:
            _add_verdict(spot, side)
        if question.versus and report.comps:
            spot.say(say.NEAREST, comp=report.comps[0].name)
        return None
    lines = [line for line in report.comps if fits(line, spot.sheet)]
    lines = [line for line in lines if line is report.comps[0] or len(line.missing) < len(line.units)]
    if not lines:
        return _add_nearest(spot) if report.comps else spot.say(stated.NO_COMP)
    if lines[0] is not report.comps[0] or not spot.quote_findings(plan.PIVOT, plan.CARRY_GONE):
        spot.say(say.NEAREST if lines[0] is report.comps[0] else say.NEAREST_LEFT, comp=lines[0].name)
    if (closest := max(lines[:_SHOWN], key=lambda line: sum(map(bool, map(spot.piece, line.units))))) is not lines[0]:
        spot.say(say.MOST_HELD, comp=closest.name)
    spot.quote_findings(lineup.CONTESTED, lineup.HEAVILY_CONTESTED)
    spot.quote(lambda it: it.text == stated.NO_TIME(spot.lang))
    for line in lines[:_SHOWN]:
        _add_line(spot, line.name, line.units, line)
    spot.sheet.add_list(say.FINISHED(spot.lang, comp=lines[0].name), lines[0].units, spot.source)
    spot.quote_findings(plan.STRONGER_COMP)
    return None


def traits(spot: Spot) -> None:
    team, asked = spot.team, spot.sheet.about.traits
    if not asked:
        if not any(each.tier for each in spot.report.traits):
            spot.say(say.NO_TRAITS)
        spot.quote(lambda it: it.topic == "traits")
    for id, goal in asked.items():
        count, name = team.traits.get(id, 0), spot.names[id]
        goal = goal or next((tier for tier in spot.game.traits[id].tiers if tier > count), count)
        spot.say(
            say.TRAIT_SHORT if goal > count else say.TRAIT_REACHED,
            trait=name,
            count=count,
            goal=goal,
            more=goal - count,
        )
        others = [unit for unit in spot.game.shop_units if id in unit.traits and not spot.fielded(unit.id)]
        others.sort(key=lambda unit: (not spot.piece(unit.id), unit.locked, unit.cost))
        spot.sheet.add_list(say.OTHERS_OF(spot.lang, trait=name), [unit.id for unit in others], spot.source)


def _add_verdict(spot: Spot, side: Subject) -> None:
    """Of the comps built most on what is named, the one that the report ranks highest, or else the nearest."""
    sheet, lines = spot.sheet.narrowed(about=side), [line.name for line in spot.report.comps]
    rows = [(each, tier_comp(spot.game, each, spot.lang)) for each in sheet.meta.comps]
    rows = [(each, row) for each, row in rows if fits(row, sheet)]
    if not rows:
        return spot.say(answers.NO_COMP)
    most = max(centrality(row, sheet) for _, row in rows)
    central = [each for each, row in rows if centrality(row, sheet) == most]
    line = next((each for each in spot.report.comps if fits(each, sheet) and centrality(each, sheet) >= most), None)
    if line and (line.name == lines[0] or len(line.missing) < len(line.units)):
        spot.say(say.PLAY_IT if line.name == lines[0] else say.WITHIN_REACH, comp=line.name, first=lines[0])
        _add_line(spot, line.name, line.units, line)
        for board in line.steps[:1]:
            spot.sheet.add_list(say.AT_LEVEL_IN(spot.lang, comp=line.name, level=board.level), board.units, spot.source)
        return None
    nearest = max(central, key=lambda each: _share_held(spot, each))
    name, is_near = nearest.names[spot.lang], _share_held(spot, nearest) >= _NEAR
    spot.say(say.WITHIN_REACH if is_near else say.FAR_OFF, comp=name, first=lines[0] if lines else name)
    return _add_line(spot, name, list(nearest.units), None)


def _add_level_boards(spot: Spot) -> None:
    sheet = spot.sheet.narrowed(levels=())
    for line in [each for each in spot.report.comps if fits(each, sheet)][:1]:
        boards = {board.level: board.units for board in line.steps}
        for level in spot.question.levels:
            head = say.AT_LEVEL_IN if level in boards else say.FINISHED
            spot.sheet.add_list(
                head(spot.lang, comp=line.name, level=level), boards.get(level, line.units), spot.source
            )


def _add_nearest(spot: Spot) -> None:
    """For when the question rules out every line of the report."""
    allowed = [each for each in spot.sheet.meta.comps if fits(tier_comp(spot.game, each, spot.lang), spot.sheet)]
    for each in sorted(allowed, key=lambda each: -_share_held(spot, each))[:1]:
        spot.say(say.NEAREST_LEFT, comp=each.names[spot.lang])
        _add_line(spot, each.names[spot.lang], list(each.units), None)


def _share_held(spot: Spot, comp: Comp) -> float:
    board = comp.levels.get(spot.team.level or 0, comp.units)
    return len({*board, *comp.units} & spot.team.copies.keys()) / len(board)


def _add_line(spot: Spot, name: str, units: list[str], line: ReportComp | None) -> None:
    lang, missing = spot.lang, [id for id in units if not spot.piece(id)]
    locked = [id for id in missing if spot.game.units[id].locked and id not in spot.team.unlocked]
    spot.sheet.add(
        name,
        (say.HELD_OF if missing else say.ALL_HELD)(
            lang, held=len(units) - len(missing), size=len(units), units=spot.listed(missing)
        ),
        stated.LOCKED(lang, units=spot.listed(locked)).strip() if locked else "",
        say.PLACES(lang, it=line) if line and line.avg_place else "",
        stated.origin_of(line, lang) if line else "",
        source=spot.source,
        comp=name,
    )
