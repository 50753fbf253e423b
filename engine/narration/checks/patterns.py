"""Reading skeletons, in which each name is one character."""

import re

from ...game.pack import Trait, Unit
from .naming import COMP, ITEM, TRAIT, UNIT, Skeleton

_PARTS = {"UNIT": UNIT, "TRAIT": TRAIT, "ITEM": ITEM, "COMP": COMP, "ROLL": "(?:搜|(?<![a-z])d(?![a-z]))"}


def pattern(source: str) -> re.Pattern[str]:
    """With each {PART} filled in."""
    return re.compile(re.sub(r"\{([A-Z]+)\}", lambda part: _PARTS[part[1]], source), re.IGNORECASE)


_CLAUSE_END = pattern(
    r"[;。—]|,(?!\d{3})| - |\b(?:while|but|then|although|though|until|before|whereas|because|since|so|versus|vs)\b"
    r"|\band\b|但|同时|然后|另外|而"
)


def clause_at(text: str, at: int) -> tuple[int, int]:
    ends = [end.span() for end in _CLAUSE_END.finditer(text)]
    return max((b for _, b in ends if b <= at), default=0), min((a for a, _ in ends if a > at), default=len(text))


def units_in(text: str, skeleton: Skeleton) -> list[list[Unit]]:
    """For each name, all the units that it may mean."""
    meant = [[each for each in skeleton.named[mark] if isinstance(each, Unit)] for mark in re.findall(UNIT, text)]
    return [choices for choices in meant if choices]


def traits_in(text: str, skeleton: Skeleton) -> list[set[str]]:
    meant = [{each.id for each in skeleton.named[mark] if isinstance(each, Trait)} for mark in re.findall(TRAIT, text)]
    return [choices for choices in meant if choices]
