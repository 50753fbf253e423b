"""Which lines are variants of one comp.

A line's early, usual and topped-off boards cluster apart. Left so, the last would take all the wins and the first all
the losses, though no player can choose between them. So the most alike are joined, for as long as any are alike enough.
"""

from collections.abc import Callable, Sequence

import numpy as np
from msgspec import Struct, structs

from ....engine.game.pack import Unit
from .clusters import Cluster
from .lines import CompLine

# The weighted Jaccard similarity from which two lines are one comp.
SAME_NAME = 0.2
SAME_KIND = 0.3  # with one main trait and one way to play, or with one carry
OTHERWISE = 0.55

WITHIN = 0.6  # of a line's units, that another holds when the first is only a step toward it
RARE = 0.004  # of top-4 boards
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
    kept = [_offered(family) for family in families.values() if not _is_a_step(family.whole, wholes, RARE)]
    return sorted(kept, key=lambda family: -family.whole.cluster.share)


def _kinship(one: CompLine, other: CompLine) -> float:
    """Their likeness if it is enough, or else -1."""
    same_carry = one.carries[0] is other.carries[0]
    same_way = one.trait and one.trait == other.trait and (one.stars[0] == 3) == (other.stars[0] == 3)
    needed = SAME_NAME if one.names == other.names else SAME_KIND if same_carry or same_way else OTHERWISE
    likeness = _likeness(one, other)
    return likeness if likeness >= needed else -1


def _offered(family: Family) -> Family:
    """A variant goes by its comp's name, so it must field that carry."""
    whole = family.whole
    fielding = [line for line in family.variants if whole.carries[0] in line.units] or [whole]
    variants = [line for line in fielding if not _is_a_step(line, fielding, 0)]
    named = [line for line in variants if line.carries[0] is whole.carries[0]] or variants
    head = max(named, key=lambda line: _likeness(line, whole) * line.cluster.share**0.3)  # typical, and not rare
    ordered = [head, *(line for line in variants if line is not head)]
    return Family(whole, [_led_by(whole.carries[0], line) for line in ordered])


def _led_by(carry: Unit, line: CompLine) -> CompLine:
    """The unit in a comp's name is always among its carries, if only the second."""
    if carry in line.carries:
        return line
    stars = dict(zip((unit.id for unit in line.units), line.stars, strict=True))
    carries = (line.carries[0], carry)
    units = (*carries, *(unit for unit in line.units if unit not in carries))
    tanks = tuple(unit for unit in line.tanks if unit is not carry)
    return structs.replace(line, units=units, stars=tuple(stars[u.id] for u in units), carries=carries, tanks=tanks)


def _is_a_step(line: CompLine, others: Sequence[CompLine], rare: float) -> bool:
    """Whether it is a failing or rare line that is mostly part of a sounder one."""
    own = line.cluster
    sounder = (other.cluster for other in others if other.cluster.top4 >= FAILING and other.cluster.share > own.share)
    return (own.top4 < FAILING or own.share < rare) and any(
        len({*other.board} & {*own.board}) >= WITHIN * len(own.board) for other in sounder
    )


def _likeness(one: CompLine, other: CompLine) -> float:
    shares = one.cluster.units, other.cluster.units
    return float(np.minimum(*shares).sum() / np.maximum(*shares).sum())
