"""Which of a board's versions are worth keeping."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

RECENT = 100
LANDMARKS = 100
PAUSE_S = 600


class Stamp(NamedTuple):
    """A version, without its board."""

    version: int
    time: float
    by: str
    set: int | None
    aside: bool


def expired(stamps: Sequence[Stamp]) -> list[Stamp]:
    """`stamps` are oldest first.

    An editor makes a version of each keystroke, so the recent ones alone would soon push out everything else. The end
    of each stretch of work is kept for longer, and the last board of each set for good.
    """
    landmarks = [stamp for stamp, following in pairwise(stamps) if _ends_a_stretch(stamp, following)]
    last_of_each_set = {(stamp.set, stamp.aside): stamp for stamp in stamps}
    kept = {*stamps[-RECENT:], *landmarks[-LANDMARKS:], *last_of_each_set.values()}
    return [stamp for stamp in stamps if stamp not in kept]


def _ends_a_stretch(stamp: Stamp, following: Stamp) -> bool:
    same_work = (stamp.by, stamp.set, stamp.aside) == (following.by, following.set, following.aside)
    return not same_work or following.time - stamp.time > PAUSE_S
