"""Pages to read: one comp, and the facts of a set. Plain structs, so that clients can import them cheaply."""

from typing import Literal

from msgspec import Struct

from .answers import TierComp
from .game.pack import ItemKind, Role
from .report import Basis, Effect, Hex, LevelBoard, ReportTrait


class Played(Struct, frozen=True, kw_only=True):
    """How some of a comp's boards placed. Wherever this is null, no matches measure the thing."""

    games: int
    share: (
        float  # of the comp's boards; for a unit's stars and items, of those that field it; in a trend, of all boards
    )
    avg_place: float
    top4: float
    like_for_like: Effect | None = None  # against the comp's other boards of a like level and value


class Group(Struct, frozen=True):
    """One part of a comp's boards, such as those of one patch."""

    id: str
    label: str
    played: Played


class CompUnit(Struct, frozen=True, kw_only=True):
    id: str
    cost: int
    star: int | None  # to aim for; null for a unit that is not on the usual board
    unlock: str = ""  # how, if it is locked
    played: Played | None = None


class ItemSet(Struct, frozen=True):
    """A whole build, or one item."""

    items: tuple[str, ...]
    played: Played | None = None


class Lead(Struct, frozen=True, kw_only=True):
    """A unit that the comp gives items."""

    unit: str
    role: Literal["carry", "tank"]
    builds: list[ItemSet]  # commonest first
    single_items: list[ItemSet]
    by_star: list[Group]
    components: dict[str, int]  # of the first build
    early_holders: list[str]  # who can hold its items until it is found; empty if it is there from the start


class CompPage(Struct, kw_only=True):
    set: int
    comp: TierComp  # as in the tier list
    patch: str | None  # that the records below are of, or "all"; null without matches
    when_to_roll: list[str]
    levels: list[LevelBoard]
    traits: list[ReportTrait]  # the active ones of the usual board
    core: list[CompUnit]
    flex: list[CompUnit]  # the rest of the usual board, then what players field instead or add
    leads: list[Lead]
    emblems: list[ItemSet]
    layout: list[Hex]
    by_level: list[Group]  # the player's last
    contested: list[Group]  # by how many others in the lobby ended on this comp: "0", "1" or "2" for two or more
    trend: list[Group]  # by patch, or by week if there is one patch; oldest first
    verdicts: list[str]  # what `contested` and `trend` show, in words
    caveats: list[str]  # what is worked out and not measured, and what is missing
    similar: list[str]  # other comps that the name could mean
    basis: Basis
    names: dict[str, str]


class Recipe(Struct, frozen=True):
    item: str
    components: tuple[str, ...]


class UnitFacts(Struct, frozen=True, kw_only=True):
    id: str
    cost: int
    traits: tuple[str, ...]
    role: Role | None
    range: int | None
    unlock: str  # how, or that hexcoach does not know; empty if it is not locked
    text: str  # Riot's description, once `update` has fetched it


class TraitFacts(Struct, frozen=True, kw_only=True):
    id: str
    tiers: tuple[int, ...]
    members: dict[str, int]  # unit -> cost, cheapest first
    emblem: Recipe | None  # without components if it cannot be crafted
    text: str


class ItemFacts(Struct, frozen=True, kw_only=True):
    id: str
    kind: ItemKind
    recipe: tuple[str, ...]
    makes: list[Recipe]  # if it is a component
    trait: str | None  # that it grants
    text: str


class SetFacts(Struct, kw_only=True):
    set: int
    lines: list[str]  # all that follows, in words
    units: list[UnitFacts] = []
    traits: list[TraitFacts] = []
    items: list[ItemFacts] = []
    recipes: list[Recipe] = []  # what several components make with each other
    lacking: list[str] = []  # what hexcoach does not know about these, in words
    names: dict[str, str]
