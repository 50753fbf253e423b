"""What the agents may ask about a set's metagame, whether it comes from matches or from the pack alone."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from ..game.team import Team
from ..report import Basis, Build, Effect, Origin, Strength, Style
from .layouts import Layouts
from .strength import StrengthModel

THIN_GAMES = 100  # a sample of fewer is called thin
FAMILIES_OFFERED = 6  # in an appraisal


class Tally(Struct, frozen=True):
    games: int
    avg_place: float
    top4: float
    win: float
    share: float = 0.0  # of boards


class Standing(Struct, frozen=True):
    """What every published list says of a comp."""

    games: int
    avg_place: float
    share: float


class Comp(Struct, frozen=True, kw_only=True):
    names: dict[str, str]  # by language; a name stands for one board within the set
    units: tuple[str, ...]  # the finished board: the main carry, then the other core units
    stars: tuple[int, ...]  # to aim for; only a reroll line has a 3
    carries: tuple[Build, ...]
    tanks: tuple[Build, ...]
    family: int  # variants of one line share it, and its carry, level and record
    level: int  # at which it rolls: 5 to 7 for a reroll line, else 8 or 9
    levels: dict[int, tuple[str, ...]]  # the board at each level from 4 up, of units that the shop offers by then
    hexes: dict[str, tuple[int, int]] = {}  # row and column, for the units that its guide places
    origin: Origin = "matches"
    source: str = ""  # a guide's file, or whose figures these are if they are not from our matches
    tally: Tally | None = None
    standing: Standing | None = None  # of a listed comp, which has a tally too if the list gives its rates
    effect: Effect | None = None

    @property
    def share(self) -> float:
        """Of all boards, as far as anyone has counted."""
        record = self.tally or self.standing
        return record.share if record else 0

    @property
    def style(self) -> Style:
        return "reroll" if self.level < 8 else "fast8" if self.level == 8 else "fast9"


class Appraisal(Struct, frozen=True):
    """One pass of the models over one team. Each ranking is best first, with a fit from 0 to 1."""

    units: Sequence[tuple[str, float]]  # every shop unit that is not fielded; the fit ignores shop odds
    comps: Sequence[tuple[Comp, float]]  # the best of each of the nearest few families, and the team's target
    items: Sequence[Sequence[tuple[str, float]]]  # for each piece, a few crafted items to add; none if it is full
    strength: Strength


class Meta(Protocol):
    @property
    def basis(self) -> Basis: ...

    @property
    def comps(self) -> Sequence[Comp]: ...

    @property
    def strength(self) -> StrengthModel: ...

    @property
    def layouts(self) -> Layouts: ...

    def appraise(self, team: Team) -> Appraisal: ...

    def nearest_comps(self, team: Team) -> Sequence[tuple[Comp, float]]:
        """The comps of `appraise`, without the cost of the rest."""

    def item_shares(self, unit: str) -> Mapping[str, float]:
        """The share of this unit's builds that hold each item, emblems included, commonest first."""

    def counts_items(self, unit: str) -> bool:
        """Whether this unit's item shares were counted in matches. If not, they are only a guess at an order."""

    def builds(self, unit: str) -> Sequence[Build]:
        """This unit's usual three-item builds, commonest first."""

    def unit_tally(self, unit: str) -> Tally | None: ...

    def unit_effect(self, unit: str) -> Effect | None: ...

    def item_effect(self, unit: str, item: str) -> Effect | None: ...
