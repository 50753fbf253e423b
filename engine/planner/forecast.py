"""The final place to expect at the end of a turn: this round's fight played out, and the table for all that follows."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..game.income import (
    FREE_XP,
    Stage,
    base_damage,
    components_by,
    has_fight,
    income,
    losses_left,
    round_number,
    streak_gold,
)
from ..game.pack import Rules
from ..game.team import Team
from ..knowledge import places
from ..knowledge.places import GOLD_MARKS, GOLD_STEP, HP_MARKS, LEAD_MARKS, LEAD_STEP, LEAST_LEAD, PlaceTable
from .aims import Prices
from .tables import ITEM_WORTH

# Where the game is as good as won or lost, more strength must still count as better.
_TIE_BREAK = 0.02
_GOLD_PRICES = 0.001, 0.03  # the least and the most score that one gold is worth
_STREAK_FIGHTS = 3  # looked ahead
_LEAST_ITEMS = 0.8  # the share of the usual components that even an unlucky player has

Plane = list[float]  # places by gold and lead


class Forecast:
    """For one round and one player's HP and streak."""

    def __init__(self, table: PlaceTable, typical: float, team: Team, stage: Stage, hp: int) -> None:
        self._table, self._rules, self._stage, self._hp = table, team.game.rules, stage, max(hp, 1)
        self._streak = team.streak or 0
        self._round = now = min(round_number(stage), len(table.places) - 1)
        typical -= _items_left_out(team, stage)
        self.losses_left = losses_left(self._rules.stage_damage, stage, self._hp)
        self._field_score, self._field_outlook = typical + table.field_score[now], typical + table.field_outlook[now]
        self._planes: dict[tuple[int, int], list[Plane]] = {}

    def place(self, level: int, xp: int, gold: float, score: float, outlook: float) -> float:
        """`score` fights this round, and `outlook` is what the rest of the game starts from."""
        table, rules, now = self._table, self._rules, self._round
        if (level, xp) not in self._planes:
            self._planes[level, xp] = self._after_the_fight(level, xp)
        won, narrow, heavy = self._planes[level, xp]
        lead = outlook - self._field_outlook
        purse = gold + income(rules, self._stage, int(gold), None)
        if has_fight(self._stage):
            win, near, far = places.fight_chances(score - self._field_score, table.spread[now], table.heavy_loss)
            if_won = purse + 1 + _streak_ahead(rules, max(self._streak, 0) + 1, win)
            if_lost = purse + _streak_ahead(rules, min(self._streak, 0) - 1, 1 - win)
            place = win * _at(won, if_won, lead) + near * _at(narrow, if_lost, lead) + far * _at(heavy, if_lost, lead)
        else:
            place = _at(won, purse + streak_gold(rules, self._streak), lead)
        return place - _TIE_BREAK * (score - self._field_score + lead) / 2

    def usual_gains(self, level: int, outlook: float) -> tuple[float, float]:
        """What the table expects a board like this to get from its next slot, and from each gold that it rolls."""
        table, row = self._table, min(max(level, places.FIRST_LEVEL), places.LAST_LEVEL) - places.FIRST_LEVEL
        across = min(max((outlook - self._field_outlook - LEAST_LEAD) / LEAD_STEP, 0), LEAD_MARKS - 1.001)
        at = int(across)
        slot, rolled = (gains[self._round, row, at : at + 2].tolist() for gains in (table.level_gains, table.roll_gains))
        return slot[0] + (across - at) * (slot[1] - slot[0]), rolled[0] + (across - at) * (rolled[1] - rolled[0])

    def prices(self, level: int, xp: int, gold: int, score: float) -> Prices:
        """The slopes of the forecast, for decisions too small to need the whole of it."""
        start = self._slice(max(self._round - 1, 0), level, xp, _hp_weights(self._hp, ()))[0]
        lead = min(max(score - self._field_score, LEAST_LEAD + LEAD_STEP), -LEAST_LEAD - 2 * LEAD_STEP)
        strength = (_at(start, gold, lead - LEAD_STEP) - _at(start, gold, lead + LEAD_STEP)) / (2 * LEAD_STEP)
        poorer = max(min(gold, GOLD_STEP * (GOLD_MARKS - 2)) - GOLD_STEP, 0)
        per_gold = (_at(start, poorer, lead) - _at(start, poorer + 2 * GOLD_STEP, lead)) / (2 * GOLD_STEP)
        strength = max(strength, 0) + _TIE_BREAK
        return Prices.with_losses_left(
            self.losses_left,
            gold=min(max(per_gold / strength, _GOLD_PRICES[0]), _GOLD_PRICES[1]),
            strength=strength,
        )

    def _after_the_fight(self, level: int, xp: int) -> list[Plane]:
        base = base_damage(self._rules.stage_damage, self._stage)
        weights = _hp_weights(self._hp, tuple([base + survivors for survivors in places.SURVIVORS]))
        return self._slice(self._round, level, xp, weights)

    def _slice(self, number: int, level: int, xp: int, hp_weights: NDArray[np.float32]) -> list[Plane]:
        first = 2 * (min(max(level, places.FIRST_LEVEL), places.LAST_LEVEL) - places.FIRST_LEVEL)
        ends = hp_weights @ self._table.places[number, first : first + 2].reshape(
            -1, len(HP_MARKS), GOLD_MARKS * LEAD_MARKS
        )
        along = min(xp / max(self._rules.xp_to_next.get(level, 0) - FREE_XP, 1), 1)
        planes: list[Plane] = (ends[0] + np.float32(along) * (ends[-1] - ends[0])).tolist()
        return planes


def _items_left_out(team: Team, stage: Stage) -> float:
    """Everyone gets about as many components. A board that shows far fewer has not listed them all."""
    items = [*team.loose_items, *[item for piece in team.pieces + team.bench for item in piece.items]]
    shown = sum([1 if item.kind == "component" else 2 for item in items])
    return max(_LEAST_ITEMS * components_by(stage) - shown, 0) * ITEM_WORTH / 2


@lru_cache(maxsize=2048)
def _hp_weights(hp: int, damages: tuple[int, ...]) -> NDArray[np.float32]:
    """For no damage and then each of these: the say of each HP mark. It also turns stored numbers into places."""
    weights = [places.between(hp, HP_MARKS), *[places.hp_after(hp, damage, HP_MARKS) for damage in damages]]
    return np.asarray(np.array(weights) / places.PER_PLACE, np.float32)


def _at(plane: Plane, gold: float, lead: float) -> float:
    down = min(max(gold / GOLD_STEP, 0), GOLD_MARKS - 1.001)
    across = min(max((lead - LEAST_LEAD) / LEAD_STEP, 0), LEAD_MARKS - 1.001)
    row, column = int(down), int(across)
    at, across = row * LEAD_MARKS + column, across - column
    upper = plane[at] + across * (plane[at + 1] - plane[at])
    at += LEAD_MARKS
    return upper + (down - row) * (plane[at] + across * (plane[at + 1] - plane[at]) - upper)


def _streak_ahead(rules: Rules, streak: int, keeping: float) -> float:
    """The gold of this streak next round, and its lead over a fresh one for as long as it is kept."""
    gold, chance = float(streak_gold(rules, streak)), 1.0
    for fights in range(1, _STREAK_FIGHTS + 1):
        chance *= keeping
        gold += chance * (streak_gold(rules, abs(streak) + fights) - streak_gold(rules, fights + 1))
    return gold
