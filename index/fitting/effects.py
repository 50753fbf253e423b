"""Effects on placement, compared like with like.

A final board's units and items say mostly how long its player survived. So a comp is compared only with boards of the
same level and value, and so is a unit; an item, only with others on the same unit, at the same stars and number of
items. Each effect is that of the newest patch, unless it has too few games there.
"""

from collections.abc import Callable

import numpy as np
from msgspec import Struct, structs

from ...engine.knowledge.meta import THIN_GAMES
from ...engine.report import Effect
from .boards import NONE, Array, Boards, stars_of, usual_stars

MIN_GAMES = 5
THIN_MARGIN = 0.25  # places, either side, before shrinking
Z_95 = 1.96
ENOUGH_GAMES = 500  # on the newest patch, for an effect to rest on it alone

_VALUE_STEP = 1.15  # boards within this ratio of each other are of one value
_ITEM_GOLD = 5
_SPREAD = (0.12, 0.5)  # the bounds on how far true effects are taken to spread
_PLACE_VARIANCE, _PRIOR_BOARDS = 5.0, 20  # until the boards show that places vary less


class Contrasts(Struct, frozen=True):
    """For each subject, how much worse the boards with it placed than like boards without it."""

    games: Array  # 0 where there was nothing to compare with
    estimate: Array
    variance: Array


def comp_contrasts(boards: Boards, played: Array, comps: int) -> Contrasts:
    """Items are no part of the value here, as some comps earn more of them.

    Boards without stars are left out: they would make every comp of 3-star units look cheap and strong.
    """
    starred = np.flatnonzero(boards.stars.any(axis=1))
    boards, played = boards[starred], played[starred]
    group, surprise = _peers(boards, _value(boards, 0))
    (board,) = np.nonzero(played != NONE)
    return _contrasts(surprise, boards.weight, group, board, played[board], comps)


def unit_contrasts(boards: Boards) -> Contrasts:
    """Not within its comp: the few boards there that lack the carry have mostly sold it for something better."""
    group, surprise = _peers(boards, _value(boards, _ITEM_GOLD))
    board, unit = np.nonzero(boards.champions())
    return _contrasts(surprise, boards.weight, group, board, unit, len(boards.vocabulary.units))


def item_contrasts(boards: Boards, played: Array) -> Contrasts:
    """Of each item on the first unit, then on the second, and so on."""
    value, held = _value(boards, _ITEM_GOLD), boards.held()
    _, surprise = _peers(boards, value, played - NONE)
    board, position = np.nonzero(held)
    unit, build = boards.units[board, position], np.sort(boards.items[board, position], axis=1)
    stars = stars_of(boards, usual_stars(boards))[board, position]
    group = _numbered(unit, stars, held[board, position], value[board].astype(np.int64) // 2)
    build[:, 1:][build[:, 1:] == build[:, :-1]] = NONE
    holder, slot = np.nonzero(build != NONE)
    units, items = len(boards.vocabulary.units), len(boards.vocabulary.items)
    subject = unit[holder].astype(np.int64) * items + build[holder, slot]
    return _contrasts(surprise[board], boards.weight[board], group, holder, subject, units * items)


def on_newest_patch(
    boards: Boards, measure: Callable[[Array | slice], Contrasts], enough: int = ENOUGH_GAMES
) -> Contrasts:
    """Over all patches for a subject with too few games there. `measure` compares the boards that it is given."""
    everywhere, (newest,) = measure(slice(None)), np.nonzero(boards.weight == boards.weight.max(initial=0))
    if not enough <= len(newest) < len(boards):
        return everywhere
    recent = measure(newest)
    pairs = zip(structs.astuple(recent), structs.astuple(everywhere), strict=True)
    return Contrasts(*(np.where(recent.games >= enough, *pair) for pair in pairs))


def shrunk(contrasts: Contrasts) -> list[Effect | None]:
    """Empirical Bayes: the noisier an estimate, the further it is pulled toward no effect."""
    games, estimate, variance = contrasts.games, contrasts.estimate, contrasts.variance
    known = games >= MIN_GAMES
    precision = 1 / (variance[known] + 0.02) ** 2
    excess = precision @ (estimate[known] ** 2 - variance[known]) / max(precision.sum(), 1e-9)
    spread = np.clip(excess, _SPREAD[0] ** 2, _SPREAD[1] ** 2) if known.sum() > 20 else _SPREAD[1] ** 2
    # Effects have long tails: one that stands clear of its noise is not held to the spread of the rest.
    spread = np.maximum(spread, estimate**2 - 9 * variance)
    trust = spread / (spread + variance)
    delta, margin = trust * estimate, Z_95 * np.sqrt(trust * variance)
    thin = (games < THIN_GAMES) | (Z_95 * np.sqrt(variance) > THIN_MARGIN)
    bounds = (np.round([delta, delta - margin, delta + margin], 2) + 0.0).T.tolist()
    return [
        Effect(count, middle, low, high, few) if count >= MIN_GAMES else None
        for count, (middle, low, high), few in zip(games.tolist(), bounds, thin.tolist(), strict=True)
    ]


def _value(boards: Boards, item_gold: int) -> Array:
    """The gold in each board, in steps of one ratio."""
    copies = 3 ** (stars_of(boards, usual_stars(boards)) - 1).astype(np.int16)
    gold = (boards.per_unit(lambda unit: unit.cost * (not unit.summon))[boards.units] * copies).sum(axis=1)
    return np.asarray(np.log1p(gold + item_gold * boards.held().sum(axis=1)) / np.log(_VALUE_STEP))


def _peers(boards: Boards, value: Array, *keys: Array) -> tuple[Array, Array]:
    """Each board's group of like boards, and how much worse than that group it placed."""
    group = _numbered(value.astype(np.int64), boards.level, boards.has_items, *keys)
    # What is left of the value within a group still tells, so its slope is taken out too.
    place, value = (_centred(each, group, boards.weight) for each in (boards.place, value))
    return group, place - value * (place @ value) / max(value @ value, 1e-9)


def _contrasts(outcome: Array, weight: Array, group: Array, row: Array, subject: Array, subjects: int) -> Contrasts:
    """A regression for each subject, with a fixed effect for each group. `row` and `subject` say who has what."""
    outcome = _centred(outcome, group, weight)
    freedom = len(outcome) - len(np.bincount(group))
    noise = (outcome @ outcome + _PLACE_VARIANCE * _PRIOR_BOARDS) / (freedom + _PRIOR_BOARDS)
    cells, cell = np.unique(group[row] * subjects + subject, return_inverse=True)
    cell_group, cell_subject = np.divmod(cells, max(subjects, 1))
    total, total_squares = (np.bincount(group, each)[cell_group] for each in (weight, weight**2))
    with_it, squares = np.bincount(cell, weight[row]), np.bincount(cell, weight[row] ** 2)
    share = with_it / total
    information = np.bincount(cell_subject, with_it * (1 - share), subjects)
    spread = np.bincount(cell_subject, squares * (1 - share) ** 2 + (total_squares - squares) * share**2, subjects)
    compared = information > 1e-9
    information = np.where(compared, information, 1)
    return Contrasts(
        games=np.bincount(subject, minlength=subjects) * compared,
        estimate=np.bincount(subject, (weight * outcome)[row], subjects) / information,
        variance=noise * spread / information**2,
    )


def _centred(values: Array, group: Array, weight: Array) -> Array:
    means = np.bincount(group, weight * values) / np.bincount(group, weight)
    return np.asarray(values - means[group])


def _numbered(*keys: Array) -> Array:
    """One number, from zero up, for each combination of the keys."""
    combined = np.zeros(len(keys[0]), np.int64)
    for key in keys:
        combined = combined * (int(key.max(initial=0)) + 1) + key
    return np.unique(combined, return_inverse=True)[1]
