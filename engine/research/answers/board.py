"""Answers about the player's board: the statements of its report that bear on the question."""

from collections.abc import Callable

from msgspec import structs

from ...game.steps import sale_price
from ...game.team import Team, count_traits
from ...messages.prose import answers as say
from ...messages.prose import ask
from ...narration.statement import Statement
from ...narration.statements import statements
from ...planner.lineup import Lineup
from ...planner.tables import UnitTables
from ...questions.query import Want
from ..messages import Fact, Source
from .sheet import Sheet

_MOST = 7


def _orders(statement: Statement, *cues: str) -> bool:
    return statement.role == "step" and any(each.cue in cues and each.mood == "order" for each in statement.claims)


def _names_leads(statement: Statement) -> bool:
    return statement.topic == "units" and statement.role == "main" and statement.figures is not None


BEARING: dict[Want, Callable[[Statement], bool]] = {
    "board_plan": lambda it: it.role in ("step", "choices", "main"),
    # The gold that is left to spend follows from the plan's purchases and sales.
    "board_gold": lambda it: (
        (it.section == "economy" and it.topic in ("step", "gold", "stars")) or _orders(it, "buy", "sell")
    ),
    "board_sell": lambda it: _orders(it, "sell"),
    "board_units": lambda it: _orders(it, "buy", "board") or (it.topic == "units" and not _names_leads(it)),
    "board_items": lambda it: it.topic == "items" or (it.role == "step" and it.section == "items"),
    "board_layout": lambda it: it.topic == "position" or _orders(it, "front", "back"),
    "board_comp": lambda it: it.topic == "comp",
    "board_strength": lambda it: it.topic in ("strength", "lobby") or it.role == "choices",
    "board_traits": lambda it: it.topic == "traits",
    "board_roles": lambda it: _names_leads(it) or it.topic == "position",
    "board_lobby": lambda it: it.topic == "lobby",
}


async def about_the_board(sheet: Sheet) -> None:
    report, want = sheet.sources.report, sheet.question.want
    if report is None:
        return sheet.say(say.NEEDS_BOARD)
    source = Source(ask.BOARD_SOURCE(sheet.lang, data=sheet.matches.label), sheet.matches.date)
    bearing = list(filter(BEARING[want], statements(report, sheet.lang)))
    named = [id for side in sheet.question.sides for id in side.ids]

    def is_named(statement: Statement, *ids: str) -> bool:
        return any(sheet.names[id] in statement.text for id in ids)

    if want != "board_sell":
        bearing.sort(key=lambda each: each.role == "detail")
        if unadvised := [id for id in named if not any(is_named(each, id) for each in bearing)]:
            sheet.say(say.NOT_ADVISED, source, name=sheet.voice.listed(unadvised))
        bearing.sort(key=lambda each: not is_named(each, *named, *sheet.question.without))
    if want == "board_units" and not any(each.role == "step" for each in bearing):
        sheet.say(say.NO_PURCHASE, source)
    for statement in bearing[: None if want == "board_plan" else _MOST]:
        sheet.facts.append(Fact(part="answer", text=statement.text, source=source, statement=statement))
    if want == "board_sell" and sheet.sources.team:
        _add_sales(sheet, sheet.sources.team, named, source)
    elif not bearing:
        sheet.say(say.NO_OPPONENTS if want == "board_lobby" else say.NOTHING_TO_DO, source)
    return None


def _add_sales(sheet: Sheet, team: Team, named: list[str], source: Source) -> None:
    """Beyond the plan's own sales: the bench's spare units, and the fielded unit that adds least."""
    report, names = sheet.sources.report, sheet.names
    assert report
    if not sheet.facts:
        sheet.say(say.NO_SALE, source)
    planned = {step.unit for step in report.plan.steps}
    kept = {*report.economy.wanted, *(piece.unit.id for piece in team.pieces)}
    kept |= {id for comp in report.comps[:1] for id in comp.units}
    spare = [*dict.fromkeys(piece.unit.id for piece in team.bench if piece.unit.id not in kept | planned)]
    if spare:
        sheet.say(say.SPARE, source, units=sheet.voice.listed(spare))
    tables = UnitTables(sheet.game, sheet.meta.strength)

    def score_without(at: int) -> float:
        rest = team.pieces[:at] + team.pieces[at + 1 :]
        without = structs.replace(team, pieces=rest, traits=count_traits(team.game, rest, team.bonus_traits))
        return Lineup(without, sheet.meta.strength, tables).score

    sellable = [at for at, piece in enumerate(team.pieces) if not piece.unit.summon]
    least_missed = [team.pieces[at] for at in sorted(sellable, key=score_without, reverse=True)]
    fielded = [piece.unit.id for piece in reversed(least_missed)]
    held = [piece.unit.id for piece in team.bench if piece.unit.id not in fielded]
    for id in named or dict.fromkeys(held):
        if id in fielded:
            sheet.say(say.MISSED_RANK, source, unit=names[id], rank=fielded.index(id) + 1, size=len(fielded))
        elif id not in (*spare, *planned):
            sheet.say(say.ON_BENCH if id in team.copies() else say.NOT_OWNED, source, unit=names[id])
    for piece in least_missed[:1]:
        sheet.say(say.LEAST_MISSED, source, unit=names[piece.unit.id], gold=sale_price(piece))
