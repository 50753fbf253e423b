"""What the agents may ask about a set's metagame, whether it comes from matches or from the pack alone."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from ..game.team import Team
from ..report import Basis, Build, Effect, Strength
from .strength import StrengthModel

THIN_GAMES = 100  # a sample of fewer is called thin
FAMILIES_OFFERED = 5  # in an appraisal


class Tally(Struct, frozen=True):
    games: int
    avg_place: float
    top4: float
    win: float


class Comp(Struct, frozen=True, kw_only=True):
    names: dict[str, str]  # by language; unique within the set
    units: tuple[str, ...]  # the finished board, core units first
    stars: tuple[int, ...]  # the usual stars of each
    carries: tuple[Build, ...]
    tanks: tuple[Build, ...]
    family: int  # variants of one line share it
    levels: dict[int, tuple[str, ...]]  # the board at each level from 4 up, of units that the shop offers by then
    tally: Tally | None = None
    effect: Effect | None = None


class Appraisal(Struct, frozen=True):
    """One pass of the models over one team. Each ranking is best first, with a fit from 0 to 1."""

    units: Sequence[tuple[str, float]]  # every shop unit that is not fielded; the fit ignores shop odds
    comps: Sequence[tuple[Comp, float]]  # the best of each of the nearest few families, and the team's target
    items: Sequence[Sequence[tuple[str, float]]]  # for each piece, a few crafted items to add; none if it is full
    worth: Sequence[float]  # for each piece, the score that the team would lose without it
    strength: Strength


class Meta(Protocol):
    @property
    def basis(self) -> Basis: ...

    @property
    def comps(self) -> Sequence[Comp]: ...

    @property
    def strength(self) -> StrengthModel: ...

    def appraise(self, team: Team) -> Appraisal: ...

    def item_shares(self, unit: str) -> Mapping[str, float]:
        """The share of this unit's builds that hold each item, emblems included, commonest first."""

    def builds(self, unit: str) -> Sequence[Build]:
        """This unit's usual three-item builds, commonest first."""

    def unit_tally(self, unit: str) -> Tally | None: ...

    def unit_effect(self, unit: str) -> Effect | None: ...

    def item_effect(self, unit: str, item: str) -> Effect | None: ...
