"""Plays simulated games, and notes what each turn shows of the economy."""

from collections.abc import Iterator
from math import nan
from random import Random

from msgspec import Struct

from ...engine.game.income import round_number
from ...engine.game.odds import REROLL
from ...engine.planner.aims import UNIT_COST
from ...engine.planner.playbook import Playbook
from ...engine.planner.spending import PROBE_SHOPS
from ...engine.simulation.lobby import Lobby
from ...engine.simulation.rivals import Style, play_turn

ERRATIC_SEATS = 2  # they show what happens off the usual timetable


class TurnNote(Struct, frozen=True, kw_only=True):
    """Scores and outlooks are measured from the set's typical final board."""

    round: int
    first_level: int  # the fields up to `level_gain` are taken after the free shop
    first_outlook: float
    free_shop_gain: float  # in outlook since the last turn, from the free shop and any items; nan after a new level
    free_shop_gold: float
    shop_gain: float  # that the planner expects of each of the next few rerolls
    shop_gold: float
    level_gain: float
    level: int
    score: float
    outlook: float
    last_shop_gain: float
    rerolls: int
    expected_gain: float  # of those rerolls
    spent: int  # after the free shop


class Finish(Struct, frozen=True):
    place: int
    round: int
    level: int
    value: int  # what its board cost
    score: float


def play_game(book: Playbook, seed: int) -> Iterator[TurnNote | Finish]:
    lobby, luck, typical = Lobby(book.game, book.meta.strength, seed), Random(seed), book.meta.strength.typical
    styles = [Style.drawn(luck, erratic=at < ERRATIC_SEATS) for at in range(len(lobby.seats))]
    outlooks = [(0, 0.0)] * len(lobby.seats)  # each seat's level and outlook after its last turn
    while lobby.alive:
        for at, seat in enumerate(lobby.seats):
            if seat.place is not None:
                continue
            gold, level = seat.team.gold or 0, seat.team.level or 1
            played = play_turn(lobby, seat, styles[at], book)
            first, last = played.first, played.last
            probed, rolled = first.prospects.rolls(level, [PROBE_SHOPS, played.rerolls]).lasting
            yield TurnNote(
                round=round_number(lobby.stage),
                first_level=level,
                first_outlook=first.outlook - typical,
                free_shop_gain=first.outlook - outlooks[at][1] if outlooks[at][0] == level else nan,
                free_shop_gold=gold - (first.team.gold or 0),
                shop_gain=probed / PROBE_SHOPS,
                shop_gold=REROLL + UNIT_COST * first.prospects.spent_per_shop(level)[0],
                level_gain=first.next_slot()[1],
                level=seat.team.level or 1,
                score=last.board.score - typical,
                outlook=last.outlook - typical,
                last_shop_gain=last.prospects.rolls(last.prospects.stock.level, [PROBE_SHOPS]).lasting[0] / PROBE_SHOPS,
                rerolls=played.rerolls,
                expected_gain=rolled,
                spent=(first.team.gold or 0) - (seat.team.gold or 0),
            )
            outlooks[at] = seat.team.level or 1, last.outlook
        lobby.end_round()
    for seat in lobby.seats:
        team, value = seat.team, sum([piece.price for piece in seat.team.pieces])
        score = book.meta.strength.score(team) - typical
        yield Finish(seat.place or 0, round_number(seat.last_round or (2, 1)), team.level or 0, value, score)
