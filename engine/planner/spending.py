"""Roll, level or save: each way to treat the gold, judged by the final place that it leads to."""

from collections.abc import Iterator
from math import inf
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from ..game.income import DANGER, FULL_BANK, GOLD_PER_INTEREST, XP_PURCHASE, gain_xp, gold_to_level, interest
from ..game.odds import REROLL
from .aims import UNIT_COST
from .evaluation import Evaluation
from .forecast import Forecast

PROBE_SHOPS = 8  # over which a board's gain from rolling is measured
_PROJECT_SHOPS = 30  # about what a third star takes
_MOST_SHORTFALL = 2.3
_LEVELS_AT_ONCE = 2
_LATER_SLOT = 0.8  # of what the slot before it gave
# Saved gold can still be spent, and the best of many estimates is an overestimate. So spending has to win by a margin,
# in places: for rolling into the bank, and for each point of interest given up. It shrinks with the time left.
_MARGIN, _MARGIN_PER_INTEREST, _LOSSES_PER_MARGIN = 0.008, 0.012, 4
# Early losses also bring the first pick at a carousel, and augments are yet to come. The table knows neither.
_OPENING_ENDS, _OPENING_MARGIN = (3, 2), 0.25
_URGENCY = 0.002  # for each gold spent near the end, where the table would rather gamble on a miracle
_CLEARLY_WORSE = 0.05  # in places: each shop brings less than the last, so a roll that is this far behind stays behind
_PLACE = attrgetter("place")

Action = Literal["roll", "level", "save"]


class Spending(Struct, frozen=True, kw_only=True):
    action: Action  # what is done first
    place: float
    level: int  # at the end of the turn
    gold: int  # the same
    purchases: int = 0  # of XP
    shops: float = 0.0
    rolled: int = 0  # the gold that goes to rerolls and copies


class _Stop(Struct, frozen=True):
    """Where the player stands once some XP, or none, is bought."""

    level: int
    xp: int
    gold: int
    purchases: int
    score: float
    unfilled: float  # the score of the slots that only a new shop can fill
    outlook: float


class _Rolling(Struct, frozen=True):
    """One reroll, and then down to each step of interest."""

    floors: list[int]  # the gold left
    shops: list[float]
    now: list[float]  # score gained at once
    lasting: list[float]  # outlook gained, before `credit`
    credit: float
    net: float  # the gold that a shop really costs: the rest is tied up in copies for now, and comes back

    @property
    def per_gold(self) -> float:
        return self.lasting[0] / self.net


def weigh_spending(judged: Evaluation, forecast: Forecast, next_slot: tuple[float, float]) -> list[Spending]:
    """The best way of each kind that the gold allows, the best first. `next_slot` is `Evaluation.next_slot`."""
    best: dict[str, Spending] = {}
    for way in _ways(judged, forecast, next_slot):
        if way.action not in best or way.place < best[way.action].place:
            best[way.action] = way
    return sorted(best.values(), key=_PLACE)


def _ways(judged: Evaluation, forecast: Forecast, next_slot: tuple[float, float]) -> Iterator[Spending]:
    first, *_ = stops = _stops(judged, forecast, next_slot)
    for stop in stops:
        place = forecast.place(stop.level, stop.xp, stop.gold, stop.score, stop.outlook)
        place += _margin(forecast, first.gold, stop.gold, rolls=False)
        action: Action = "save" if stop is first else "level"
        yield Spending(action=action, place=place, level=stop.level, gold=stop.gold, purchases=stop.purchases)
        there = _rolling(judged, forecast, stop, stop.gold)
        here = there if stop is first else _rolling(judged, forecast, first, stop.gold)
        if there and there is not here:
            # Whoever means to level and to roll should start where a shop is worth more.
            action = "roll" if here and here.per_gold >= there.per_gold else "level"
            yield _best_roll(action, there, stop, forecast, first.gold)
        if here:
            yield _best_roll("roll", here, stop, forecast, first.gold)


def _stops(judged: Evaluation, forecast: Forecast, next_slot: tuple[float, float]) -> list[_Stop]:
    """As things are, and then at each further level that the gold reaches."""
    team, board = judged.team, judged.board
    level, xp, gold, purchases = team.level or 1, team.xp or 0, team.gold or 0, 0
    unfilled = board.empty_slots if team.shop else 0.0
    score, outlook = board.score + board.empty_slots - unfilled, judged.outlook
    stops = [_Stop(level, xp, gold, purchases, score, unfilled, outlook)]
    for gained in range(_LEVELS_AT_ONCE):
        price = gold_to_level(team.game.rules, level, xp)
        if not price or price > gold:
            break
        # A slot is worth the same bought now or later, so the outlook takes the table's own figure for it.
        outlook += forecast.slot_gain(level, outlook)
        if (prospects := judged.prospects).stock.collects:  # and the new level shows fewer cheap units
            outlook += prospects.copies_promise(level + 1) - prospects.copies_promise(level)
        level, xp = gain_xp(team.game.rules, level, xp, price)
        gold, purchases = gold - price, purchases + price // XP_PURCHASE
        at_hand, lasting = next_slot if not gained and not board.free_slots else (0.0, _LATER_SLOT * board.filler)
        score, unfilled = score + at_hand, unfilled + max(lasting - at_hand, 0)
        stops.append(_Stop(level, xp, gold, purchases, score, unfilled, outlook))
    return stops


def _rolling(judged: Evaluation, forecast: Forecast, at: _Stop, gold: int) -> _Rolling | None:
    """What this much gold finds at a stop's level. None if it cannot be rolled."""
    # Without a fight, the bank is better rolled next round: after its interest, and still before any fight.
    least = 0 if forecast.fights else FULL_BANK
    if gold <= REROLL or gold - REROLL < least or at.level not in judged.team.game.rules.shop_odds:
        return None
    prospects = judged.prospects
    copies, price = prospects.spent_per_shop(at.level)
    spare = gold - price  # a shop is no use without the gold to buy from it
    if spare < REROLL:
        return None
    floors, shops, most = [gold - REROLL], [1.0], spare + copies
    for floor in range(FULL_BANK, least - 1, -GOLD_PER_INTEREST):
        if floor < gold - REROLL:
            floors.append(floor)
            shops.append(max(min(gold - floor, most) / (REROLL + copies), 1))
    shops += PROBE_SHOPS, _PROJECT_SHOPS
    found, net = prospects.rolls(at.level, shops), REROLL + UNIT_COST * copies
    # Copies keep, so a few shops toward a far star are worth their share of the whole way there.
    per_shop = found.lasting[-1] / _PROJECT_SHOPS
    lasting = [max(gain, per_shop * min(seen, _PROJECT_SHOPS)) for seen, gain in zip(shops, found.lasting, strict=True)]
    # The table promises usual shops to whoever waits, but a board that gains less than usual now mostly will then too.
    # Crediting the shortfall to rolling now keeps such a board from waiting for ever.
    rate = lasting[-2] / (PROBE_SHOPS * net)
    credit = min(max(forecast.roll_gain(at.level, at.outlook) / rate, 1), _MOST_SHORTFALL) if rate > 0 else 1
    return _Rolling(floors, shops, found.now, lasting, credit, net)


def _best_roll(action: Action, rolling: _Rolling, stop: _Stop, forecast: Forecast, held: int) -> Spending:
    """`held` is the gold before any XP."""
    level, xp, gold, score = stop.level, stop.xp, stop.gold, stop.score + stop.unfilled
    best, least = 0, inf
    for at, floor in enumerate(rolling.floors):
        outlook = stop.outlook + rolling.credit * rolling.lasting[at]
        benched = gold - floor - rolling.shops[at] * rolling.net
        place = forecast.place(level, xp, floor, score + rolling.now[at], outlook, benched)
        place += _margin(forecast, held, floor, rolls=True)
        if place < least:
            best, least = at, place
        elif place > least + _CLEARLY_WORSE:
            break
    floor, shops = rolling.floors[best], rolling.shops[best]
    return Spending(
        action=action, place=least, level=level, gold=floor, purchases=stop.purchases, shops=shops, rolled=gold - floor
    )


def _margin(forecast: Forecast, held: int, left: int, *, rolls: bool) -> float:
    """What is added to the place of a way that leaves this much of the gold held."""
    if forecast.losses_left <= DANGER:
        return -_URGENCY * (held - left) * forecast.fights
    if left >= held or left >= FULL_BANK:
        return 0.0
    patience = (forecast.losses_left - DANGER) / _LOSSES_PER_MARGIN
    margin = patience * _MARGIN_PER_INTEREST * (interest(held) - interest(left))
    return margin + (patience * _MARGIN + _OPENING_MARGIN * (forecast.stage < _OPENING_ENDS)) if rolls else margin
