"""Where practice starts: at 2-1, at a drill or at a given board. Scripts play the lobby up to there."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ..errors import Refusal
from ..game.board import BENCH_SLOTS
from ..game.gameset import Lang
from ..game.income import START_HP, Stage, usual_hp, usual_level, usual_stage
from ..game.steps import IllegalStep, receive
from ..game.team import Team, count_traits
from ..knowledge.meta import Comp
from ..messages import practice as say
from ..planner.playbook import Playbook
from .answers import Drill
from .table import Table

_FIRST_STAGE, _LATEST_START = (2, 1), (7, 7)
_FEWEST_SEATS = 4  # from fewer, one more round could end the game
_COPIES_AT_FIRST, _COPIES_AT_THE_DRILL = 3, 6  # of a reroll comp's carry
_USUAL_GOLD = 30


class Setup(Struct, frozen=True):
    """The player takes the seat that `suits` the drill best, brought within these bounds."""

    first: Stage
    last: Stage | None
    suits: Callable[[Team], float] = lambda team: 0
    least_gold: int = 0
    least_level: int = 1
    least_hp: int = 1
    most_hp: int = START_HP


def _healthiest_at(level: int) -> Callable[[Team], float]:
    return lambda team: (team.hp or 0) - START_HP * abs((team.level or 1) - level)


SETUPS: dict[Drill, Setup] = {
    "game": Setup(_FIRST_STAGE, None),
    "opener": Setup(_FIRST_STAGE, (2, 7)),
    "reroll": Setup((3, 2), (3, 7), least_gold=50),
    "rolldown": Setup((4, 2), (4, 3), _healthiest_at(7), least_gold=70, least_level=7, least_hp=45),
    "low_hp": Setup((4, 5), (5, 2), lambda team: -(team.hp or 0), least_gold=50, least_hp=10, most_hp=18),
    "nine": Setup((5, 1), (5, 6), _healthiest_at(8), least_gold=60, least_level=8, least_hp=50),
}


def check_playable(book: Playbook, lang: Lang) -> None:
    rules = book.game.rules
    if not (rules.shop_odds and rules.xp_to_next and rules.pool and rules.stage_damage):
        raise Refusal("no_rules", say.NO_RULES(lang, set=book.game.number))


def at_drill(drill: Drill, book: Playbook, seed: int, lang: Lang) -> Table:
    table, setup = Table(book, seed), SETUPS[drill]
    comp = _reroll_comp(book, seed, lang) if drill == "reroll" else None
    if comp:
        table.player.team = _collecting(table.player.team, comp, _COPIES_AT_FIRST)
    _play_until(table, setup.first)
    _take_seat(table, setup.suits)
    team = _collecting(table.player.team, comp, _COPIES_AT_THE_DRILL) if comp else table.player.team
    if (team.level or 1) < setup.least_level:
        team = replace(team, level=setup.least_level, xp=0)
    hp = min(max(team.hp or 0, setup.least_hp), setup.most_hp)
    table.player.team = replace(team, gold=max(team.gold or 0, setup.least_gold), hp=hp)
    return table


def at_board(team: Team, book: Playbook, seed: int, lang: Lang) -> Table:
    """What the board leaves out is taken to be usual. Its opponents give way to the simulated ones."""
    levels = book.game.rules.shop_odds
    level = team.level or max(team.slots_used, usual_level(team.stage) if team.stage else 1, 3)
    level = min(max(level, min(levels)), max(levels))
    stage = min(max(team.stage or usual_stage(level), _FIRST_STAGE), _LATEST_START)
    stars = book.lineup(team).stars
    pieces = tuple([replace(piece, star=star, span=None) for piece, star in zip(team.pieces, stars, strict=True)])
    team = replace(
        team,
        pieces=pieces,
        traits=count_traits(team.game, pieces, team.bonus_traits),
        bench=tuple([replace(piece, star=piece.star or 1, span=None) for piece in team.bench]),
        stage=stage,
        level=level,
        xp=team.xp or 0,
        gold=_USUAL_GOLD if team.gold is None else team.gold,
        hp=team.hp or usual_hp(stage),
        streak=team.streak or 0,
        opponents=(),
    )
    if (team.free_slots or 0) < 0 or team.bench_used() > BENCH_SLOTS:
        raise Refusal("bad_board", say.TOO_MANY_UNITS(lang, level=level))
    table = Table(book, seed)
    _play_until(table, stage)
    _take_seat(table, lambda other: -abs((other.hp or 0) - (team.hp or 0)))
    table.player.team = team
    if not team.shop:
        table.lobby.deal(table.player)
    return table


def _play_until(table: Table, stage: Stage) -> None:
    """A stage that this lobby would not last until is reached by skipping rounds."""
    lobby = table.lobby
    while lobby.stage < stage and len(lobby.alive) >= _FEWEST_SEATS:
        table.play_scripts(for_player=True)
        table.end_round()
    lobby.stage = stage
    for seat in lobby.alive:
        seat.team = replace(seat.team, stage=stage)


def _take_seat(table: Table, suits: Callable[[Team], float]) -> None:
    best = max(table.lobby.alive, key=lambda seat: suits(seat.team))
    table.lobby.seats.sort(key=lambda seat: seat is not best)


def _reroll_comp(book: Playbook, seed: int, lang: Lang) -> Comp:
    """One that rolls at a level reached in stage 3, if the set has any."""
    units = book.game.units
    comps = [comp for comp in book.meta.comps if comp.style == "reroll" and comp.carries]
    comps = [comp for comp in comps if not units[comp.carries[0].unit].locked]
    if not comps:
        raise Refusal("no_drill", say.NO_REROLL_COMP(lang, set=book.game.number))
    early = [comp for comp in comps if comp.level <= usual_level(SETUPS["reroll"].first)]
    return Random(seed).choice(early or comps)


def _collecting(team: Team, comp: Comp, copies: int) -> Team:
    carry = team.game.units[comp.carries[0].unit]
    with suppress(IllegalStep):  # the bench is full
        for _ in range(copies - team.copies.get(carry.id, 0)):
            team = receive(team, carry)
    return replace(team, target=comp.names["en"])
