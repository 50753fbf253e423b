"""Scripted players. They field and buy as the planner does, but level and roll by the usual timetables."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ..game.board import Edit
from ..game.income import DANGER, FULL_BANK, XP_PURCHASE, gold_to_level, losses_left, round_number
from ..game.odds import REROLL
from ..game.team import Team, copies_for
from ..knowledge.meta import Comp
from ..planner.aims import Prices
from ..planner.evaluation import Evaluation
from ..planner.lines import ROLL_DOWN_LEVEL
from ..planner.playbook import Playbook
from ..planner.trading import Trades
from ..planner.turn import aims_for, first_comp, improve
from .lobby import Lobby, Seat

_TIMETABLE = {4: (2, 1), 5: (2, 5), 6: (3, 2), 7: (3, 6), 8: (4, 2), 9: (5, 3), 10: (6, 2)}
_LAST_REROLL = (5, 1)
_GOLD_PRICE_BY_STAGE = (0.02, 0.02, 0.012, 0.008, 0.006)
_TO_BUY_WITH = 3
_LAST_SPLURGE = 16


class Style(Struct, frozen=True):
    late: int  # rounds behind the timetable
    floor: int  # the gold kept in a roll-down
    singles: int  # 1-star units that it puts up with before it saves for level 9
    splurge: int = -1  # a round in which it rolls down, whatever its level

    @classmethod
    def drawn(cls, luck: Random, *, erratic: bool = False) -> "Style":
        floor = luck.choice((0, 10, 20, 30))
        if erratic:
            return cls(luck.randint(-4, 4), floor, luck.choice((0, 2, 9)), luck.randrange(_LAST_SPLURGE))
        return cls(luck.choice((-1, 0, 0, 1, 2)), floor, luck.choice((1, 2, 3)))


class Played(Struct, frozen=True):
    first: Evaluation  # after the free shop
    last: Evaluation
    rerolls: int


def play_turn(lobby: Lobby, seat: Seat, style: Style, book: Playbook) -> Played:
    comp = first_comp(seat.team, book)
    seat.team = with_unlocks(seat.team, comp)
    first = judged = _shop(seat, Evaluation(seat.team, aims_for(seat.team, comp, _prices(seat.team), book), book))
    while times := _xp_due(seat.team, style, comp):
        lobby.play(seat, Edit("xp", times=times))
        judged = _shop(seat, judged.after(seat.team))
    rerolls, floor = 0, _floor(seat.team, style, comp)
    while (seat.team.gold or 0) - REROLL >= max(floor, _TO_BUY_WITH):
        lobby.play(seat, Edit("reroll"))
        judged, rerolls = _shop(seat, judged.after(seat.team)), rerolls + 1
    for step in judged.board.equips:
        lobby.play(seat, step)
    return Played(first, judged, rerolls)


def with_unlocks(team: Team, comp: Comp | None) -> Team:
    """Quests are not simulated. The locked units of a seat's comp open once it has their level."""
    units = [team.game.units[id] for id in comp.units] if comp else []
    due = {unit.id for unit in units if unit.locked and (unit.unlock_level or unit.cost + 3) <= (team.level or 0)}
    return team if due <= team.unlocked else replace(team, unlocked=team.unlocked | due)


def _shop(seat: Seat, judged: Evaluation) -> Evaluation:
    judged = improve(judged)[1]
    seat.team = Trades(judged).for_interest().after
    return judged.after(seat.team)


def _prices(team: Team) -> Prices:
    stage, losses = (team.stage or (2, 1))[0], _losses(team)
    gold = _GOLD_PRICE_BY_STAGE[min(stage, len(_GOLD_PRICE_BY_STAGE)) - 1]
    return Prices.with_losses_left(losses, gold=gold)


def _xp_due(team: Team, style: Style, comp: Comp | None) -> int:
    level, gold = team.level or 1, team.gold or 0
    price = gold_to_level(team.game.rules, level, team.xp or 0)
    if not price or level + 1 not in _TIMETABLE or (comp and _is_rerolling(team, comp)):
        return 0
    due = round_number(team.stage or (2, 1)) >= round_number(_TIMETABLE[level + 1]) + style.late
    kept = 0 if _losses(team) <= DANGER or level < 6 else style.floor // 2 + 10
    return price // XP_PURCHASE if gold - price >= (kept if due else FULL_BANK) else 0


def _floor(team: Team, style: Style, comp: Comp | None) -> int:
    """The gold to roll down to."""
    if _losses(team) <= DANGER - (team.level == ROLL_DOWN_LEVEL) or round_number(team.stage or (2, 1)) == style.splurge:
        return 0
    if (comp and _is_rerolling(team, comp)) or team.level not in team.game.rules.xp_to_next:
        return FULL_BANK if team.level != max(_TIMETABLE) else style.floor
    singles = sum([piece.star == 1 and piece.unit.cost < (team.level or 1) - 3 for piece in team.pieces])
    if (team.level or 1) >= ROLL_DOWN_LEVEL and singles > style.singles:
        return style.floor
    return team.gold or 0


def _is_rerolling(team: Team, comp: Comp) -> bool:
    if comp.style != "reroll" or team.level != comp.level or (team.stage or _LAST_REROLL) >= _LAST_REROLL:
        return False
    return copies_for(2) <= team.copies.get(comp.carries[0].unit, 0) < copies_for(3)


def _losses(team: Team) -> int:
    return losses_left(team.game.rules.stage_damage, team.stage or (2, 1), team.hp or 1)
