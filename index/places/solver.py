"""Works back from the last round: the best final place to expect at each XP, HP, gold and lead."""

from itertools import accumulate

import numpy as np

from ...engine.game.income import (
    FREE_XP,
    START_HP,
    XP_PURCHASE,
    base_damage,
    has_fight,
    income,
    stage_of,
    streak_gold,
)
from ...engine.game.pack import Rules
from ...engine.knowledge import places
from ...engine.knowledge.places import (
    GOLD_MARKS,
    GOLD_STEP,
    HP_MARKS,
    LEAD_MARKS,
    LEAD_STEP,
    LEAST_LEAD,
    XP_MARKS,
    PlaceTable,
    between,
)
from ...engine.simulation.lobby import loot
from .dynamics import LEVELS, ROUNDS, Array, Dynamics, Rate

_STEP = 2  # of gold and of XP
_FINER = 2  # leads are solved this many times finer than they ship
_HEAVY_LOSS = 0.3  # from this margin the winner keeps half of its units
_HP = np.array(sorted({*HP_MARKS, *range(4, 52, 7), *range(46, START_HP, 13)}))
_GOLD = np.arange(0, GOLD_STEP * (GOLD_MARKS - 1) + 1, _STEP)
_LEADS = LEAST_LEAD + LEAD_STEP / _FINER * np.arange((LEAD_MARKS - 1) * _FINER + 1)
_THREE_POINTS = np.array([-1.22, 0, 1.22])  # with the variance of a normal curve
# A real board is stronger or weaker than it scores, by its augments, positions and abilities. This is by how much.
_UNSEEN = 0.3
_AS_SEEN = np.mean([between(_LEADS[::_FINER] + each, _LEADS) for each in _UNSEEN * _THREE_POINTS], axis=0).T


def solve(game: Dynamics, rules: Rules) -> PlaceTable:
    """Values are arrays by XP, HP, gold and lead."""
    starts = list(accumulate([rules.xp_to_next[level] // _STEP for level in LEVELS[:-1]], initial=0))
    spans = [slice(start, end) for start, end in zip(starts, [*starts[1:], starts[-1] + 1], strict=True)]
    marks = [mark for span in spans[:-1] for mark in np.linspace(span.start, span.stop - 1, XP_MARKS)]
    shipped = between([*marks, starts[-1]], range(starts[-1] + 1))
    # After the last round, one more fight decides.
    last_fight = [2 - places.fight_chances(lead, game.spread[-1], _HEAVY_LOSS)[0] for lead in _LEADS + game.edge]
    value = np.broadcast_to(
        np.array(last_fight, np.float32), (starts[-1] + 1, len(_HP), len(_GOLD), len(_LEADS))
    ).copy()
    table = []
    for round in reversed(range(ROUNDS)):
        arriving = _before_the_free_shop(value, game, round + 1, spans)
        arriving = (1 - game.game_ends[round]) * arriving + game.game_ends[round]
        arriving[:, 0] = game.place_if_out[round]
        arriving = _with_xp(arriving.astype(np.float32), FREE_XP, _new_slots(game, round), spans)
        coarse = arriving[:, np.searchsorted(_HP, HP_MARKS), :: GOLD_STEP // _STEP] @ _AS_SEEN
        table.append(np.tensordot(shipped, coarse, 1))
        value = _after_spending(_before_the_fight(arriving, game, rules, round), game, round, spans)
    return PlaceTable(
        field_score=tuple(game.field_score[:ROUNDS].round(3).tolist()),
        field_outlook=tuple(game.field_outlook[:ROUNDS].round(3).tolist()),
        spread=tuple(game.spread[:ROUNDS].round(3).tolist()),
        edge=game.edge,
        heavy_loss=_HEAVY_LOSS,
        slot_gains=_tabled(game.level_gain),
        roll_gains=_tabled(game.roll_gain),
        places=(np.array(table[::-1]) * places.PER_PLACE).round().astype(np.uint16),
    )


def _tabled(rate: Rate) -> Array:
    leads = _LEADS[::_FINER]
    return np.array(
        [[rate.at(level, round, leads) for level in range(len(LEVELS))] for round in range(ROUNDS)], np.float32
    )


def _before_the_free_shop(value: Array, game: Dynamics, round: int, spans: list[slice]) -> Array:
    """From the value once a round's loot and free shop are in, to the value just after the fight before it."""
    value = between(_GOLD + loot(stage_of(round)) - game.free_shop_gold[round], _GOLD) @ value
    behind = _LEADS + game.field_outlook[round - 1] - game.field_outlook[round]
    luck = game.drift_spread * _THREE_POINTS
    for level, span in enumerate(spans):
        after = behind + game.drift[round] - game.fading[round] * _LEADS
        after += game.shop_gold[level] * game.roll_gain.at(level, round, behind)
        value[span] = value[span] @ np.mean([between(after + each, _LEADS) for each in luck], axis=0).T
    return value


def _before_the_fight(arriving: Array, game: Dynamics, rules: Rules, round: int) -> Array:
    stage = stage_of(round)
    purse = _GOLD + np.array([income(rules, stage, gold, None) for gold in _GOLD.tolist()])
    margins = _LEADS + game.edge
    chances = np.array([places.fight_chances(each, game.spread[round], _HEAVY_LOSS) for each in margins], np.float32)
    value = np.zeros_like(arriving)
    base = base_damage(rules.stage_damage, stage)
    for at, (win, *losses) in enumerate(chances):
        plane, streaks = arriving[..., at], _streak_gold(rules, win)
        if not has_fight(stage):
            value[..., at] = plane @ between(purse + streaks, _GOLD).T
            continue
        hurt = sum(
            chance * places.hp_after(_HP, base + left, _HP)
            for chance, left in zip(losses, places.SURVIVORS, strict=True)
        )
        value[..., at] = win * plane @ between(purse + streaks + 1, _GOLD).T
        value[..., at] += hurt @ plane @ between(purse + streaks, _GOLD).T
    return value


def _after_spending(value: Array, game: Dynamics, round: int, spans: list[slice]) -> Array:
    """The best of stopping, one more reroll and one more purchase of XP, from an empty purse upward."""
    gains = [game.roll_gain.at(level, round, _LEADS) for level in range(len(spans))]
    rolls = [between(_LEADS + _STEP * gain, _LEADS).T for gain in gains]
    slots = _new_slots(game, round)
    by_gold = np.moveaxis(value, 2, 0).copy()
    for at in range(1, len(_GOLD)):
        for span, roll in zip(spans, rolls, strict=True):
            np.minimum(by_gold[at, span], by_gold[at - 1, span] @ roll, out=by_gold[at, span])
        if at >= XP_PURCHASE // _STEP:
            bought = _with_xp(by_gold[at - XP_PURCHASE // _STEP], XP_PURCHASE, slots, spans)
            np.minimum(by_gold[at], bought, out=by_gold[at])
    return np.moveaxis(by_gold, 0, 2)


def _with_xp(value: Array, xp: int, slots: list[Array], spans: list[slice]) -> Array:
    """The value at each XP, if this much more is about to come. A new level brings a slot."""
    steps = xp // _STEP
    ahead = value[np.minimum(np.arange(len(value)) + steps, len(value) - 1)]
    for span, slot in zip(spans[:-1], slots, strict=True):
        ahead[span.stop - steps : span.stop] @= slot
    return np.asarray(ahead)


def _new_slots(game: Dynamics, round: int) -> list[Array]:
    """For each level but the last, the matrix that moves leads up by what the next slot brings."""
    return [between(_LEADS + game.level_gain.at(level, round, _LEADS), _LEADS).T for level in range(len(LEVELS) - 1)]


def _streak_gold(rules: Rules, win: float) -> float:
    """A round's average, for one who wins this share of fights."""
    steps = [(length, streak_gold(rules, length) - streak_gold(rules, length - 1)) for length in rules.streak_gold]
    return sum([gold * (win**length + (1 - win) ** length) for length, gold in steps])
