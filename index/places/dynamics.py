"""How a game goes from one round to the next, measured on simulated games."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec import Struct, structs
from numpy.typing import NDArray
from sklearn.linear_model import PoissonRegressor

from ...engine.knowledge.places import FIRST_LEVEL, LAST_LEVEL
from ...engine.knowledge.strength import TYPICAL_LEVEL
from ...engine.simulation.lobby import FIGHT_NOISE, SEATS
from .games import Finish, TurnNote

ROUNDS = 38  # to 7-3; few games last longer
LEVELS = range(FIRST_LEVEL, LAST_LEVEL + 1)
_LOGISTIC_PER_NORMAL = 0.588  # a logistic curve with this share of a normal one's deviation lies closest to it
_ENOUGH = 40  # notes, for a mean
_ROUND_LIVED = 0.04  # places; while any exit means eighth, a later one still counts as better
# Simulated final boards outscore real ones, but only in part by being better: they are built to please that score.
_REAL_EDGE = 0.5
_LEADS_SEEN = 0.6  # beyond this far behind, a board finds upgrades no faster

Array = NDArray[Any]


class Rate(Struct, frozen=True):
    """A gain that shrinks as a board gets stronger, with one slope below the usual lead and another above it."""

    by_level: Array
    by_round: Array
    usual_by_level: Array  # these two add up to the usual lead
    usual_by_round: Array
    below: float
    above: float

    def at(self, level: Any, round: Any, lead: Array) -> Array:
        """`level` counts from the first."""
        over = lead - self.usual_by_level[level] - self.usual_by_round[round]
        slopes = self.below * np.clip(over, -_LEADS_SEEN, 0) + self.above * np.maximum(over, 0)
        return np.asarray(np.exp(self.by_level[level] + self.by_round[round] + slopes))


class Dynamics(Struct, frozen=True, kw_only=True):
    """Arrays are by round. Gains are in outlook, and a lead is an outlook less the field's."""

    edge: float  # of the simulated field over real players
    field_score: Array
    field_outlook: Array
    spread: Array
    roll_gain: Rate  # for each gold
    level_gain: Rate
    shop_gold: Array  # by level: what a reroll and its copies cost
    drift: Array  # what a round brings, beyond what its free shop would as a reroll
    fading: Array  # the share of a lead that this takes back
    drift_spread: float
    free_shop_gold: Array
    place_if_out: Array
    game_ends: Array  # the chance that one who survives the round is the last one left


def measure(turns: Sequence[TurnNote], finishes: Sequence[Finish]) -> Dynamics:
    note = dict(zip(TurnNote.__struct_fields__, np.array([structs.astuple(turn) for turn in turns]).T, strict=True))
    rounds = np.minimum(note["round"].astype(int), ROUNDS)
    levels, last_levels = (note[name].astype(int) - FIRST_LEVEL for name in ("first_level", "level"))

    def by_round(values: Array) -> Array:
        return _means(rounds, values, ROUNDS + 1)

    field_score, field_outlook = by_round(note["score"]), by_round(note["outlook"])
    leads, last_leads = (note[name] - field_outlook[rounds] for name in ("first_outlook", "outlook"))
    shop_gold = _means(levels, note["shop_gold"], len(LEVELS))
    # Boards are probed both before and after they roll, which shows how fast the upgrades run out.
    per_gold = np.r_[note["shop_gain"] / shop_gold[levels], note["last_shop_gain"] / shop_gold[last_levels]]
    roll_gain = _rate(np.r_[levels, last_levels], np.r_[rounds, rounds], np.r_[leads, last_leads], per_gold)

    before = leads - note["free_shop_gain"]
    beyond = note["free_shop_gain"] - roll_gain.at(levels, rounds, before) * shop_gold[levels]
    drift, before = by_round(beyond), before - by_round(before)[rounds]
    fading = -by_round((beyond - drift[rounds]) * before) / by_round(before**2)

    places, last = np.array([(finish.place, finish.round) for finish in finishes]).T
    won = np.bincount(last[places == 1], minlength=ROUNDS + 1)[: ROUNDS + 1]
    later = np.array([(last > round).sum() for round in range(ROUNDS + 1)])
    same = np.bincount(last, minlength=ROUNDS + 1)[: ROUNDS + 1]
    return Dynamics(
        edge=_REAL_EDGE * float(np.mean([finish.score for finish in finishes if finish.level == TYPICAL_LEVEL])),
        field_score=field_score,
        field_outlook=field_outlook,
        spread=_LOGISTIC_PER_NORMAL * np.sqrt(by_round((note["score"] - field_score[rounds]) ** 2) + FIGHT_NOISE**2),
        roll_gain=roll_gain,
        level_gain=_rate(levels, rounds, leads, note["level_gain"]),
        shop_gold=shop_gold,
        drift=drift,
        fading=fading,
        drift_spread=float(np.nanstd(beyond - drift[rounds] + fading[rounds] * before)),
        free_shop_gold=by_round(note["free_shop_gold"]),
        place_if_out=np.maximum(1 + (SEATS - 1) * (later + same / 2) / len(last), 2)
        + _ROUND_LIVED * (later == len(last))[::-1].cumsum()[::-1],
        game_ends=won / np.maximum(later + won, 1),
    )


def realised_share(turns: Sequence[TurnNote]) -> float:
    """What rerolls really brought, of what the planner expected. The table and the planner both rest on the latter."""
    rolled = [turn for turn in turns if turn.rerolls and turn.level == turn.first_level]
    return sum([turn.outlook - turn.first_outlook for turn in rolled]) / sum([turn.expected_gain for turn in rolled])


def _rate(levels: Array, rounds: Array, leads: Array, gains: Array) -> Rate:
    groups = np.column_stack([np.eye(len(LEVELS))[levels], np.eye(ROUNDS + 1)[rounds]])
    usual = np.linalg.lstsq(groups, leads, rcond=None)[0]
    over = leads - groups @ usual
    features = np.column_stack([groups, np.clip(over, -_LEADS_SEEN, 0), np.maximum(over, 0)])
    fit = PoissonRegressor(alpha=1e-8, fit_intercept=False, solver="newton-cholesky", tol=1e-8)
    weights = fit.fit(features, np.maximum(gains, 0)).coef_

    def by_level(values: Array) -> Array:
        return _means(levels, values[levels], len(LEVELS))

    def by_round(values: Array) -> Array:
        return _means(rounds, values[len(LEVELS) + rounds], ROUNDS + 1)

    return Rate(by_level(weights), by_round(weights), by_level(usual), by_round(usual), *weights[-2:].tolist())


def _means(groups: Array, values: Array, size: int) -> Array:
    """A group with too few values takes its neighbours' mean."""
    known = ~np.isnan(values) & (groups < size)
    counts = np.bincount(groups[known], minlength=size)
    enough = np.flatnonzero(counts >= min(_ENOUGH, counts.max()))
    sums = np.bincount(groups[known], values[known], size)
    return np.interp(np.arange(size), enough, sums[enough] / counts[enough])
