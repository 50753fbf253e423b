"""The whole plan, and how the board stands: its strength, outlook, leads, layout and opponents."""

from ....game.hexes import FRONT_ROWS
from ....game.income import SURVIVORS, base_damage
from ....messages.findings import economy, lineup
from ....messages.findings.items import SECOND_CARRY_BARE
from ....messages.prose import board_answers as say
from ....messages.prose import statements as stated
from ....questions.query import Subject
from ..one_comp import add_layout, contest
from .spot import Spot

_AVERAGE_PLACE = 4.5
_CLEAR_LEAD = 0.5  # places
_CONTENDING = 2.5  # the expected place of a board that may well win
_STANDINGS = (lineup.BEHIND_RIVAL, lineup.AHEAD_OF_RIVALS, lineup.LEVEL_WITH_RIVAL)


def plan(spot: Spot) -> None:
    spot.quote(lambda it: it.role in ("step", "choices", "main"))


def strength(spot: Spot) -> None:
    spot.quote_findings(lineup.WEAK_BOARD, lineup.BOARD_STRENGTH, *_STANDINGS)
    if (place := spot.report.plan.place) is not None:
        spot.say(say.STANDING[_side(place)], place=place)
    spot.quote_findings(lineup.ONE_STAR_CARRY, economy.LOW_STARS, economy.FEW_UPGRADES, economy.BEHIND_IN_LEVELS)
    if not spot.sheet.facts:
        spot.say(say.TOO_LITTLE_KNOWN)


def outlook(spot: Spot) -> None:
    place = spot.report.plan.place
    if place is None:
        return spot.say(say.TOO_LITTLE_KNOWN)
    if spot.question.order == "wins":
        spot.say(say.FIRST_PLACE[place <= _CONTENDING])
    else:
        spot.say(say.TOP_FOUR[_side(place)])
    spot.say(say.EXPECTED, place=place)
    spot.quote(lambda it: it.role == "step")
    return None


def health(spot: Spot) -> None:
    team, losses = spot.team, spot.report.economy.rounds_left
    if not losses or not team.stage:
        return spot.say(say.TOO_LITTLE_KNOWN)
    spot.say(stated.CUSHION if losses > 1 else stated.LAST_LOSS, hp=team.hp, losses=losses)
    return spot.say(say.A_LOSS, hp=base_damage(spot.game.rules.stage_damage, team.stage) + SURVIVORS)


def roles(spot: Spot) -> None:
    asks_if_enough = "tank" in spot.question.kinds and not spot.units and spot.question.noun != "unit"
    if asks_if_enough:
        _add_front_line(spot)
    for role in spot.question.kinds:
        leads = [unit.id for unit in spot.report.plan.units if unit.role == role]
        spot.say(say.LEADS[role] if leads else say.NO_LEAD[role], units=spot.listed(leads))
        if others := [id for id in spot.units if id not in leads]:
            spot.say(say.NOT_THE_LEAD, units=spot.listed(others))
    for line in spot.report.comps[:1] if "carry" in spot.question.kinds else ():
        spot.quote_findings(SECOND_CARRY_BARE)
        spot.say(say.LATER_CARRY, comp=line.name, units=spot.listed(each.unit for each in line.carries))
    if spot.question.yes_or_no and not spot.units:  # as in "is my damage enough"
        strength(spot)


def layout(spot: Spot) -> None:
    report = spot.report
    ours = [id for id in spot.units if spot.piece(id) or any(each.id == id for each in report.layout)]
    spot.quote_findings(lineup.EXPOSED_CARRY, lineup.THIN_FRONT, lineup.TANK_BEHIND, lineup.BETTER_LAYOUT)
    if not spot.quote_findings(lineup.LAYOUT_AGAINST) and (spot.question.against or ours != spot.units):
        spot.say(say.NO_THREAT)  # a unit that the player lacks is an opponent's
    elif {(it.unit.id, it.row, it.col) for it in spot.team.pieces} == {(it.id, it.row, it.col) for it in report.layout}:
        spot.say(say.WELL_PLACED)
    asked = ours or [unit.id for unit in report.plan.units if unit.role in spot.question.kinds]
    for id in asked:
        if all(each.id != id for each in report.layout):
            spot.say(say.NOT_PLACED, unit=id)
    spot.sheet.group = say.SUGGESTED_LAYOUT(spot.lang)
    add_layout(spot.sheet, [each for each in report.layout if each.id in asked or not asked], spot.source)
    spot.sheet.group = ""
    if not asked:
        spot.quote_steps("field")


async def lobby(spot: Spot) -> None:
    if not spot.report.rivals:
        spot.say(say.NO_OPPONENTS)
        carries = spot.units or [line.units[0] for line in spot.report.comps]
        return await contest(spot.sheet.narrowed(about=Subject(units=(carries[0],)))) if carries else None
    for id in spot.units:
        spot.say(say.TAKEN, unit=id, count=spot.report.economy.taken.get(id, 0))
    if not spot.quote_findings(lineup.CONTESTED, lineup.HEAVILY_CONTESTED) and not spot.units:
        spot.say(say.UNCONTESTED)
    spot.quote(lambda it: it.topic == "lobby" and not it.code)
    return None


def matchup(spot: Spot) -> None:
    for rival in spot.report.rivals:
        spot.say(say.AGAINST[spot.report.strength.score > rival.score], name=rival.name)
    if not spot.report.rivals:
        spot.say(say.NO_OPPONENTS)
    spot.quote_findings(*_STANDINGS, lineup.LAYOUT_AGAINST)


def _add_front_line(spot: Spot) -> None:
    """Numbers alone do not make it sturdy."""
    spot.quote_findings(lineup.THIN_FRONT, lineup.FEW_TANKS)
    placed = {each.id for each in spot.report.layout if each.row < FRONT_ROWS}
    if front := [unit for unit in spot.report.plan.units if unit.id in placed]:
        upgraded, armed = sum((unit.star or 1) > 1 for unit in front), sum(bool(unit.items) for unit in front)
        units = spot.listed(unit.id for unit in front)
        spot.say(say.FRONT_LINE, units=units, count=len(front), upgraded=upgraded, armed=armed)


def _side(place: float) -> int:
    """-1 for clearly better than average, 1 for clearly worse, or else 0."""
    return (place > _AVERAGE_PLACE + _CLEAR_LEAD) - (place < _AVERAGE_PLACE - _CLEAR_LEAD)
