"""Which lines are variants of one comp.

A line's early, usual and topped-off boards cluster apart. Left so, the last would take all the wins and the first all
the losses, though no player can choose between them. So the most alike are joined, for as long as any are alike enough.
"""

from collections.abc import Callable, Sequence

import numpy as np
from msgspec import Struct, structs

from .clusters import Cluster
from .lines import CompLine

# The weighted Jaccard similarity from which two lines are one comp.
SAME_NAME = 0.2
SAME_KIND = 0.3  # with one main trait, or with one carry
OTHERWISE = 0.55

WITHIN = 0.6  # of a line's units, that another holds when the first is only a step toward it
RARE = 0.004  # of top-4 boards
STRAY = 0.001  # of all boards
HOPELESS, FEW = 0.1, 0.01  # a top-4 rate, and a share of all boards
USUAL_SLOTS = 9
FAILING = 0.25  # a top-4 rate


class Family(Struct, frozen=True):
    whole: CompLine  # of all its boards together
    variants: list[CompLine]  # the most typical first


def families_of(lines: Sequence[CompLine], joined: Callable[[Cluster, Cluster], CompLine]) -> list[Family]:
    """Commonest first. Boards of the lines that are left out count toward the nearest comp."""
    families = {number: Family(line, [line]) for number, line in enumerate(lines)}
    likenesses = np.full((len(lines), len(lines)), -1.0)

    def compare(number: int) -> None:
        for other, family in families.items():
            if other != number:
                likenesses[number, other] = likenesses[other, number] = _kinship(families[number].whole, family.whole)

    for number in families:
        compare(number)
    while likenesses.max(initial=-1) >= 0:
        first, second = divmod(int(likenesses.argmax()), len(lines))
        one, other = families[first], families.pop(second)
        families[first] = Family(joined(one.whole.cluster, other.whole.cluster), one.variants + other.variants)
        likenesses[second] = likenesses[:, second] = -1
        compare(first)

    wholes = [family.whole for family in families.values()]
    boards = sum(line.cluster.boards for line in lines)
    sound = [family for family in families.values() if not _is_an_accident(family.whole.cluster, boards)]
    kept = [_offered(family) for family in sound if not _is_a_step(family.whole, wholes, RARE)]
    return sorted(kept, key=lambda family: -family.whole.cluster.share)


def _kinship(one: CompLine, other: CompLine) -> float:
    """Their likeness if it is enough, or else -1."""
    if (one.is_reroll or other.is_reroll) and one.level != other.level:
        return -1
    same_carry = one.carries[0] is other.carries[0]
    same_trait = one.trait and one.trait == other.trait
    needed = SAME_NAME if one.names == other.names else SAME_KIND if same_carry or same_trait else OTHERWISE
    likeness = _likeness(one, other)
    return likeness if likeness >= needed else -1


def _offered(family: Family) -> Family:
    """A variant goes by its comp's name, so it must field that carry."""
    whole = family.whole
    fielding = [line for line in family.variants if whole.carries[0] in line.units] or [whole]
    variants = [line for line in fielding if not _is_a_step(line, fielding, 0)]
    named = [line for line in variants if line.carries[0] is whole.carries[0]] or variants
    named = [line for line in named if sum(unit.slots for unit in line.units) <= USUAL_SLOTS] or named
    head = max(named, key=lambda line: _likeness(line, whole) * line.cluster.share**0.3)  # typical, and not rare
    ordered = [head, *sorted((line for line in variants if line is not head), key=lambda line: -line.cluster.share)]
    return Family(whole, [_led_by(whole, line) for line in ordered])


def _led_by(whole: CompLine, line: CompLine) -> CompLine:
    """A variant is played as its comp is: for the same carry, at the same level."""
    carry = whole.carries[0]
    stars = dict(zip((unit.id for unit in line.units), line.stars, strict=True))
    carries = (carry, *(unit for unit in line.carries if unit is not carry))[:2]
    units = (carry, *(unit for unit in line.units if unit is not carry))
    tanks = tuple(unit for unit in line.tanks if unit is not carry)
    in_order = tuple(stars[unit.id] for unit in units)
    return structs.replace(line, units=units, stars=in_order, carries=carries, tanks=tanks, level=whole.level)


def _is_an_accident(cluster: Cluster, boards: int) -> bool:
    """Such as the boards of players who left the game."""
    return cluster.boards < boards * (FEW if cluster.top4 < HOPELESS else STRAY)


def _is_a_step(line: CompLine, others: Sequence[CompLine], rare: float) -> bool:
    """Whether it is a failing or rare line that is mostly part of a sounder one. A rare reroll is no such step."""
    own, rare = line.cluster, 0 if line.is_reroll else rare
    sounder = (other.cluster for other in others if other.cluster.top4 >= FAILING and other.cluster.share > own.share)
    return (own.top4 < FAILING or own.share < rare) and any(
        len({*other.board} & {*own.board}) >= WITHIN * len(own.board) for other in sounder
    )


def _likeness(one: CompLine, other: CompLine) -> float:
    shares = one.cluster.units, other.cluster.units
    return float(np.minimum(*shares).sum() / np.maximum(*shares).sum())
