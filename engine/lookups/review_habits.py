"""Habits: faults that are a player's own and that cost places, both beyond chance.

Nearly every fault goes with a worse place, for anyone, as those who go out early have had less time. So a fault is
a habit only if the player has it more often than those in the same lobbies who finished in the same places.
"""

from collections.abc import Collection, Sequence
from math import comb
from statistics import fmean

import numpy as np
from msgspec import Struct

from ..game.gameset import Lang
from ..knowledge.digest import PLACES
from ..messages.findings import review as say

CHANCE = 0.05  # of naming any habit in the games of a player who has none
MOST_HABITS = 3
_EVEN_PLACE = (PLACES + 1) / 2
_FEWEST_TO_COMPARE = 3  # games without the fault


class Outcome(Struct, frozen=True):
    """One player's game."""

    place: int
    faults: Collection[str]  # their codes


def habits(own: Sequence[Outcome], others: Sequence[Outcome], lang: Lang) -> list[str]:
    """The most places lost come first."""
    found = []
    for code, habit in say.HABITS.items():
        places = [each.place for each in own if code in each.faults]
        rest = [each.place for each in own if code not in each.faults]
        if not places or chance_of_as_many(code, own, others) > CHANCE / len(say.HABITS):
            continue
        if len(rest) >= _FEWEST_TO_COMPARE:
            costs, usual, wording = chance_of_as_bad(places, rest) <= CHANCE, fmean(rest), say.HABIT_COST
        else:
            costs, usual, wording = fmean(places) > _EVEN_PLACE, _EVEN_PLACE, say.HABIT_ALWAYS
        if costs:
            text = say.HABIT(
                lang, count=len(places), games=len(own), habit=habit(lang), usual=_expected(code, own, others)
            )
            found.append(
                ((usual - fmean(places)) * len(places), text + wording(lang, place=fmean(places), otherwise=usual))
            )
    return [text for _, text in sorted(found)[:MOST_HABITS]]


def chance_of_as_many(code: str, own: Sequence[Outcome], others: Sequence[Outcome]) -> float:
    """That a player like the others would have the fault this often: Fisher's exact test, place by place."""
    chances = np.ones(1)
    for place in range(1, PLACES + 1):
        mine, theirs = ([code in each.faults for each in group if each.place == place] for group in (own, others))
        games, everyone, faulty = len(mine), len(mine) + len(theirs), sum(mine) + sum(theirs)
        ways = [comb(faulty, count) * comb(everyone - faulty, games - count) for count in range(games + 1)]
        chances = np.convolve(chances, [each / comb(everyone, games) for each in ways])
    return float(chances[sum(code in each.faults for each in own) :].sum())


def chance_of_as_bad(places: Sequence[int], rest: Sequence[int]) -> float:
    """That as many games, drawn from all of them, would have gone at least this badly: an exact permutation test."""
    ways = np.zeros((len(places) + 1, PLACES * len(places) + 1))  # by games drawn, and the sum of their places
    ways[0, 0] = 1
    for place in (*places, *rest):
        ways[1:, place:] += ways[:-1, :-place]
    return float(ways[-1, sum(places) :].sum() / ways[-1].sum())


def _expected(code: str, own: Sequence[Outcome], others: Sequence[Outcome]) -> float:
    """In how many games the others would have had the fault, had they placed as this player did."""
    by_place = {
        place: [code in each.faults for each in others if each.place == place] for place in range(1, PLACES + 1)
    }
    return sum(fmean(by_place[each.place] or [0]) for each in own)
