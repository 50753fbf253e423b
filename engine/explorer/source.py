"""What the explorer needs of a body of boards, be it the user's matches or the starter's stored answers."""

from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from ..game.pack import Names
from ..knowledge.counts import ALL_PATCHES
from ..queries import Condition, Split
from ..report import Basis

ENOUGH_BOARDS = 2400  # 300 matches: with fewer, most rows of most splits are thin
ID_JOINER = "+"  # a build's row id is its items' ids; a trait's is its id and the count at which the tier starts

Detail = Literal["units", "stars", "items", "level"]  # some exports show only the first
Contrast = tuple[int, int]  # a like-for-like difference and its 95% margin, in hundredths of a place

_DETAIL_OF_SPLIT: dict[Split, Detail] = {
    "item": "items",
    "build": "items",
    "holder": "items",
    "star": "stars",
    "level": "level",
}


class Coverage(Struct, frozen=True, kw_only=True):
    basis: Basis
    patches: tuple[str, ...]  # oldest first; "" where unknown
    regions: tuple[str, ...]
    comps: tuple[Names, ...]  # a comp's id is its English name
    boards: dict[Detail, list[int]]  # by patch, how many show each detail

    def default_patch(self, details: Iterable[Detail] = ()) -> str:
        """The newest on which enough boards show these details."""
        counts = zip(self.patches, *(self.boards[detail] for detail in ("units", *details)), strict=True)
        enough = [patch for patch, *boards in counts if patch and min(boards) >= ENOUGH_BOARDS]
        return enough[-1] if enough else ALL_PATCHES

    def boards_on(self, patch: str) -> int:
        counts = self.boards["units"]
        return sum(counts) if patch == ALL_PATCHES else counts[self.patches.index(patch)]


class Counted(Struct, frozen=True, array_like=True):
    """One query's counts by place. The rows are commonest first."""

    places: list[int]
    contrast: Contrast | None
    split_places: list[int] = []  # of the boards that show what the rows are about
    ids: list[str] = []
    row_places: list[list[int]] = []
    row_contrasts: list[Contrast | None] = []
    min_games: int = 1


class Source(Protocol):
    @property
    def coverage(self) -> Coverage: ...

    def count(self, where: Sequence[Condition], by: Split, patch: str) -> Counted | None:
        """The conditions hold ids. None if only the matches themselves could tell."""


def details_of(where: Iterable[Condition], by: Split = "") -> set[Detail]:
    """What a board must show for these conditions and this split to be judged on it."""
    details = {_DETAIL_OF_SPLIT[by]} if by in _DETAIL_OF_SPLIT else set()
    for each in where:
        if each.star:
            details.add("stars")
        if each.items:
            details.add("items")
        if each.level:
            details.add("level")
    return details


def subject_of(where: Iterable[Condition], by: Split) -> Condition | None:
    """The condition whose unit a split by item, build or star is about, or whose item a split by holder is about."""
    if by == "holder":
        return next((each for each in where if each.items and not each.negated), None)
    if by in ("item", "build", "star"):
        return next((each for each in where if each.unit and not each.negated), None)
    return None
