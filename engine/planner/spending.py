"""Roll, level or save: each way to treat the gold, judged by the final place that it leads to."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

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


class Spending(Struct, frozen=True, kw_only=True):
    action: Literal["roll", "level", "save"]  # what is done first
    place: float
    level: int  # at the end of the turn
    gold: int  # the same
    purchases: int = 0  # of XP
    shops: float = 0.0
    rolled: int = 0  # the gold that goes to rerolls and copies


class _Roll(Struct, frozen=True):
    gold: int  # left
    shops: float
    now: float  # score gained at once
    lasting: float  # outlook gained
    benched: float  # gold that is tied up in copies for now, and comes back
    per_gold: float


def weigh_spending(judged: Evaluation, forecast: Forecast, next_slot: tuple[float, float]) -> list[Spending]:
    """The best way of each kind that the gold allows, the best first. `next_slot` is `Evaluation.next_slot`."""
    gold = judged.team.gold or 0
    patience = (forecast.losses_left - DANGER) / _LOSSES_PER_MARGIN
    opening = forecast.stage < _OPENING_ENDS
    best: dict[str, Spending] = {}
    for way in _ways(judged, forecast, next_slot):
        if way.rolled and not forecast.fights and way.gold < FULL_BANK:
            continue  # the same shops can be bought next round, after the interest and before any fight
        margin = 0.0
        if forecast.losses_left <= DANGER:
            margin = -_URGENCY * (gold - way.gold) * forecast.fights
        elif way.gold < min(gold, FULL_BANK):
            margin = patience * _MARGIN_PER_INTEREST * (interest(gold) - interest(way.gold))
            if way.rolled:
                margin += patience * _MARGIN + _OPENING_MARGIN * opening
        if way.action not in best or way.place + margin < best[way.action].place:
            best[way.action] = replace(way, place=way.place + margin)
    return sorted(best.values(), key=lambda way: way.place)


def _ways(judged: Evaluation, forecast: Forecast, next_slot: tuple[float, float]) -> Iterator[Spending]:
    team, board = judged.team, judged.board
    first_level = level = team.level or 1
    xp, gold, purchases = team.xp or 0, team.gold or 0, 0
    # `unfilled` is the score of the slots that only a new shop can fill.
    unfilled = board.empty_slots if team.shop else 0.0
    score, outlook = board.score + board.empty_slots - unfilled, judged.outlook
    for gained in range(_LEVELS_AT_ONCE + 1):
        place = forecast.place(level, xp, gold, score, outlook)
        yield Spending(action="level" if gained else "save", place=place, level=level, gold=gold, purchases=purchases)
        rolls = _rolls(judged, level, gold, forecast.roll_gain(level, outlook))
        # Whoever means to level and to roll should start where a shop is worth more.
        here = _rolls(judged, first_level, gold, forecast.roll_gain(first_level, judged.outlook)) if gained else rolls
        rolls_first = bool(here) and (not rolls or here[0].per_gold >= rolls[0].per_gold)
        for at, roll in enumerate(rolls + here if gained else rolls):
            yield Spending(
                action="roll" if rolls_first or at >= len(rolls) else "level",
                place=forecast.place(
                    level, xp, roll.gold, score + unfilled + roll.now, outlook + roll.lasting, roll.benched
                ),
                level=level,
                gold=roll.gold,
                purchases=purchases,
                shops=roll.shops,
                rolled=gold - roll.gold,
            )
        price = gold_to_level(team.game.rules, level, xp)
        if not price or price > gold:
            return
        # A slot is worth the same bought now or later, so the outlook takes the table's own figure for it.
        outlook += forecast.slot_gain(level, outlook)
        if (prospects := judged.prospects).stock.collects:  # and the new level shows fewer cheap units
            outlook += prospects.copies_promise(level + 1) - prospects.copies_promise(level)
        level, xp = gain_xp(team.game.rules, level, xp, price)
        gold, purchases = gold - price, purchases + price // XP_PURCHASE
        at_hand, lasting = next_slot if not gained and not board.free_slots else (0.0, _LATER_SLOT * board.filler)
        score, unfilled = score + at_hand, unfilled + max(lasting - at_hand, 0)


def _rolls(judged: Evaluation, level: int, gold: int, usual: float) -> list[_Roll]:
    """One reroll, and then down to each step of interest. `usual` is what the table expects of each gold rolled."""
    if level not in judged.team.game.rules.shop_odds or gold <= REROLL:
        return []
    prospects = judged.prospects
    copies, price = prospects.spent_per_shop(level)
    spare = gold - price  # a shop is no use without the gold to buy from it
    if spare < REROLL:
        return []
    floors = [floor for floor in range(FULL_BANK, -1, -GOLD_PER_INTEREST) if floor < gold - REROLL]
    shops = [1.0, *[max(min(gold - floor, spare + copies) / (REROLL + copies), 1) for floor in floors]]
    found, net = prospects.rolls(level, [*shops, PROBE_SHOPS, _PROJECT_SHOPS]), REROLL + UNIT_COST * copies
    # Copies keep, so a few shops toward a far star are worth their share of the whole way there.
    per_shop = found.lasting[-1] / _PROJECT_SHOPS
    lasting = [
        max(gain, per_shop * min(seen, _PROJECT_SHOPS))
        for seen, gain in zip([*shops, PROBE_SHOPS], found.lasting, strict=False)
    ]
    # The table promises usual shops to whoever waits, but a board that gains less than usual now mostly will then too.
    # Crediting the shortfall to rolling now keeps such a board from waiting for ever.
    rate = lasting[-1] / (PROBE_SHOPS * net)
    credit = min(max(usual / rate, 1), _MOST_SHORTFALL) if rate > 0 else 1
    return [
        _Roll(floor, seen, now, credit * gain, gold - floor - seen * net, gain / (seen * net))
        for floor, seen, now, gain in zip([gold - REROLL, *floors], shops, found.now, lasting, strict=False)
    ]
