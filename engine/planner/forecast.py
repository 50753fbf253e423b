"""The final place to expect at the end of a turn: this round's fight played out, and the table for all that follows."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..game.income import (
    FREE_XP,
    START_HP,
    Stage,
    base_damage,
    components_by,
    has_fight,
    income,
    interest,
    losses_left,
    round_number,
    streak_gold,
)
from ..game.pack import Rules
from ..game.team import Team
from ..knowledge import places
from ..knowledge.places import GOLD_MARKS, GOLD_STEP, HP_MARKS, LEAD_MARKS, LEAD_STEP, LEAST_LEAD, XP_MARKS, PlaceTable
from ..report import Basis
from ..rounding import rounded
from .aims import Prices
from .tables import ITEM_WORTH

# Where the game is as good as won or lost, more strength must still count as better.
_TIE_BREAK = 0.02
_GOLD_PRICES = 0.003, 0.04  # the least and the most score that one gold is worth
_MOST_GOLD = GOLD_STEP * (GOLD_MARKS - 1)
_LEAST_ITEMS = 0.8  # the share of the usual components that even an unlucky player has
# The table takes the best of many estimates in every round, so games end worse than it says. This many places were
# measured in simulated games. They fade over the last rounds, and over the last places, which leave no room.
_OPTIMISM, _OPTIMISM_WITHOUT_MATCHES = 1.0, 1.5
_FADED_BY, _FADING_ROUNDS, _FADING_PLACES = round_number((6, 6)), 12, 3
_BEST_PLACE, _WORST_PLACE = 1, 8

Planes = Sequence[float]  # places by gold and lead, end to end: after a win, a narrow loss and a heavy loss
_PLANE = GOLD_MARKS * LEAD_MARKS
_SLICES_KEPT = 16


class Forecast:
    """For one round and one player's HP and streak."""

    def __init__(
        self, table: PlaceTable, rules: Rules, typical: float, stage: Stage, hp: int, streak: int, left_out: float
    ) -> None:
        """`left_out` is `items_left_out`."""
        self._table, self._rules, self.stage, self.fights = table, rules, stage, has_fight(stage)
        self._base_income, self._streak_gold = income(rules, stage, 0, None), streak_gold(rules, streak)
        self._on_a_win, self._on_a_loss = _streaks_ahead(tuple(rules.streak_gold.items()), streak)
        self._round = now = table.round_of(stage)
        hp, typical = max(hp, 1), typical - left_out
        self.losses_left = losses_left(rules.stage_damage, stage, hp)
        self._field_score, self._field_outlook = typical + table.field_score[now], typical + table.field_outlook[now]
        self._hp_weights = _hp_weights(base_damage(rules.stage_damage, stage))[min(hp, START_HP)]
        self._planes: dict[tuple[int, int, int], Planes] = {}

    def place(self, level: int, xp: int, gold: int, score: float, outlook: float, benched: float = 0.0) -> float:
        """`score` fights this round, and `outlook` is what the rest of the game starts from.

        `benched` is gold that earns no interest this round.
        """
        table, planes = self._table, self._slice(self._round, level, xp)
        margin, lead = score - self._field_score + table.edge, outlook - self._field_outlook
        column, across = _among_leads(lead)
        purse = gold + benched + self._base_income + interest(gold)
        if self.fights:
            win, near, far = places.fight_chances(margin, table.spread[self._round], table.heavy_loss)
            if_won, if_lost = purse + 1 + _series(self._on_a_win, win), purse + _series(self._on_a_loss, 1 - win)
            place = win * _at(planes, if_won, column, across) + near * _at(planes, if_lost, column + _PLANE, across)
            place += far * _at(planes, if_lost, column + 2 * _PLANE, across)
        else:
            place = _at(planes, purse + self._streak_gold, column, across)
        return place - _TIE_BREAK * (margin + lead) / 2

    def slot_gain(self, level: int, outlook: float) -> float:
        """The outlook that the table expects a board like this to get from the next level's slot."""
        return self._usual(self._table.slot_gains, level, outlook)

    def roll_gain(self, level: int, outlook: float) -> float:
        """The same for each gold that it rolls."""
        return self._usual(self._table.roll_gains, level, outlook)

    def prices(self, level: int, xp: int, gold: int, score: float) -> Prices:
        """The slopes of the forecast, for decisions too small to need the whole of it."""
        start = self._slice(max(self._round - 1, 0), level, xp)
        lead = min(max(score - self._field_score, LEAST_LEAD + 1.001 * LEAD_STEP), -LEAST_LEAD - 2.001 * LEAD_STEP)
        at, across = _among_leads(lead)
        strength = (_at(start, gold, at - 1, across) - _at(start, gold, at + 1, across)) / (2 * LEAD_STEP)
        poorer = max(min(gold, GOLD_STEP * (GOLD_MARKS - 2)) - GOLD_STEP, 0)
        per_gold = (_at(start, poorer, at, across) - _at(start, poorer + 2 * GOLD_STEP, at, across)) / (2 * GOLD_STEP)
        strength = max(strength, 0) + _TIE_BREAK
        return Prices.with_losses_left(
            self.losses_left,
            gold=min(max(per_gold / strength, _GOLD_PRICES[0]), _GOLD_PRICES[1]),
            strength=strength,
        )

    def _usual(self, gains: NDArray[np.float32], level: int, outlook: float) -> float:
        row, (at, along) = _level_row(level), _among_leads(outlook - self._field_outlook)
        return (1 - along) * gains.item(self._round, row, at) + along * gains.item(self._round, row, at + 1)

    def _slice(self, number: int, level: int, xp: int) -> Planes:
        if (planes := self._planes.get((number, level, xp))) is None:
            marks, at = self._table.places[number], float(XP_MARKS * _level_row(level))
            if xp and level < places.LAST_LEVEL:
                at += (XP_MARKS - 1) * min(xp / max(self._rules.xp_to_next.get(level, 0) - FREE_XP, 1), 1)
            here = self._hp_weights.dot(marks[int(at)].reshape(-1, _PLANE))
            if at % 1:
                here += (self._hp_weights.dot(marks[int(at) + 1].reshape(-1, _PLANE)) - here) * (at % 1)
            if len(self._planes) == _SLICES_KEPT:
                self._planes.clear()
            planes = self._planes[number, level, xp] = here.ravel().data
        return planes


def expected_place(forecast: float, stage: Stage, basis: Basis) -> float:
    """What a player is told to expect, for a figure from `Forecast.place`. The order of any two stays the same."""
    forecast = min(forecast, _WORST_PLACE)
    time = min(max(_FADED_BY - round_number(stage), 0) / _FADING_ROUNDS, 1)
    room = min((_WORST_PLACE - forecast) / _FADING_PLACES, 1)
    optimism = _OPTIMISM if basis.matches else _OPTIMISM_WITHOUT_MATCHES
    return rounded(max(forecast + optimism * time * room, _BEST_PLACE), 100)


def items_left_out(team: Team, stage: Stage) -> float:
    """In score. Everyone gets about as many components, so a board that shows far fewer has not listed them all."""
    return max(_LEAST_ITEMS * components_by(stage) - team.components, 0) * ITEM_WORTH / 2


def _level_row(level: int) -> int:
    return min(max(level, places.FIRST_LEVEL), places.LAST_LEVEL) - places.FIRST_LEVEL


@lru_cache(maxsize=32)
def _hp_weights(base: int) -> NDArray[np.float32]:
    """By HP and the fight's outcome: the say of each HP mark. It also turns stored numbers into places."""
    hp = np.arange(START_HP + 1)
    losses = [places.hp_after(hp, base + survivors, HP_MARKS) for survivors in places.SURVIVORS]
    return np.asarray(np.stack([places.between(hp, HP_MARKS), *losses], axis=1) / places.PER_PLACE, np.float32)


def _among_leads(lead: float) -> tuple[int, float]:
    """The mark below it, and how far it is toward the next."""
    at = (lead - LEAST_LEAD) / LEAD_STEP
    return (0, 0.0) if at < 0 else (int(at), at % 1) if at < LEAD_MARKS - 1 else (LEAD_MARKS - 2, 1.0)


def _at(planes: Planes, gold: float, at: int, across: float) -> float:
    """`at` is the lead's mark at no gold."""
    down = gold / GOLD_STEP if gold < _MOST_GOLD else GOLD_MARKS - 1.001
    at += (row := int(down)) * LEAD_MARKS
    poorer, richer = planes[at], planes[at + LEAD_MARKS]
    poorer += across * (planes[at + 1] - poorer)
    richer += across * (planes[at + LEAD_MARKS + 1] - richer)
    return poorer + (down - row) * (richer - poorer)


@lru_cache(maxsize=256)
def _streaks_ahead(pays: tuple[tuple[int, int], ...], streak: int) -> list[tuple[int, ...]]:
    """After a win and after a loss: the next round's pay, and then the lead over a fresh streak after each fight."""
    rules, ahead = Rules(streak_gold=dict(pays)), []
    for length in (max(streak, 0) + 1, max(-streak, 0) + 1):
        later = [streak_gold(rules, length + fights) - streak_gold(rules, fights + 1) for fights in range(1, 4)]
        ahead.append((streak_gold(rules, length), *later))
    return ahead


def _series(gold: tuple[int, ...], keeping: float) -> float:
    """The gold to expect of `_streaks_ahead`, if each fight keeps the streak with this chance."""
    return gold[0] + keeping * (gold[1] + keeping * (gold[2] + keeping * gold[3]))
