"""Pages to read: one comp, and the facts of a set. Plain structs, so that clients can import them cheaply."""

from typing import Literal

from msgspec import Struct

from .answers import TierComp
from .game.pack import ItemKind, Role
from .report import Basis, Effect, Hex, LevelBoard, ReportTrait


class Played(Struct, frozen=True, kw_only=True):
    """How some of a comp's boards placed. Wherever this is null, no matches measure the thing."""

    games: int  # how many boards the figures rest on
    # Of the comp's boards; for a unit's stars and items, of those that field it; in a trend, of all boards.
    share: float
    avg_place: float  # the average final place, from 1 to 8
    top4: float  # the share of games that ended in the top four, from 0 to 1
    like_for_like: Effect | None = None  # against the comp's other boards of a like level and value


class Group(Struct, frozen=True):
    """One part of a comp's boards, such as those of one patch."""

    id: str  # what sets it apart, such as the patch's number
    label: str  # the same, for people
    played: Played


class CompUnit(Struct, frozen=True, kw_only=True):
    """One unit of a comp."""

    id: str  # Riot's id
    cost: int  # the unit's price in the shop
    star: int | None  # the stars to aim for; null for a unit that is not on the usual board
    unlock: str = ""  # how to unlock it, if it is locked
    played: Played | None = None


class ItemSet(Struct, frozen=True):
    """A whole build, or one item."""

    items: tuple[str, ...]  # their ids
    played: Played | None = None


class Lead(Struct, frozen=True, kw_only=True):
    """A unit that the comp gives items."""

    unit: str  # its id
    role: Literal["carry", "tank"]  # what it is there for
    builds: list[ItemSet]  # commonest first
    single_items: list[ItemSet]  # each item by itself
    by_star: list[Group]  # its record at each star
    components: dict[str, int]  # component -> how many the first build takes
    early_holders: list[str]  # who can hold its items until it is found; empty if it is there from the start


class CompPage(Struct, kw_only=True):
    """How to play one comp, and how it does."""

    set: int  # the set's number
    comp: TierComp  # its row of the tier list
    patch: str | None  # the one that the records are of, or "all"; null without matches
    when_to_roll: list[str]  # in words
    levels: list[LevelBoard]  # its board at each level on the way
    traits: list[ReportTrait]  # the active ones of the usual board
    core: list[CompUnit]  # the units that it cannot do without
    flex: list[CompUnit]  # the rest of the usual board, then what players field instead or add
    leads: list[Lead]  # its carries and tanks
    emblems: list[ItemSet]  # those that it is played with
    layout: list[Hex]  # where each unit stands
    by_level: list[Group]  # its record by the player's last level
    contested: list[Group]  # by how many others in the lobby ended on this comp: "0", "1" or "2" for two or more
    trend: list[Group]  # by patch, or by week if there is one patch; oldest first
    verdicts: list[str]  # what `contested` and `trend` show, in words
    caveats: list[str]  # what is worked out and not measured, and what is missing
    similar: list[str]  # other comps that the name could mean
    basis: Basis
    names: dict[str, str]  # id -> name, in the language asked for


class Recipe(Struct, frozen=True):
    """An item and what it is made of."""

    item: str  # its id
    components: tuple[str, ...]  # their ids


class UnitFacts(Struct, frozen=True, kw_only=True):
    """What the set says of a unit."""

    id: str  # Riot's id
    cost: int  # the unit's price in the shop
    traits: tuple[str, ...]  # their ids
    role: Role | None  # what it is there for, if known
    range: int | None  # in hexes, if known
    unlock: str  # how to unlock it, or that hexcoach does not know; empty if it is not locked
    text: str  # Riot's description, once `update` has fetched it


class TraitFacts(Struct, frozen=True, kw_only=True):
    """What the set says of a trait."""

    id: str  # Riot's id
    tiers: tuple[int, ...]  # the counts at which its tiers start
    members: dict[str, int]  # unit -> cost, cheapest first
    emblem: Recipe | None  # its emblem, without components if that cannot be crafted
    text: str  # Riot's description, once `update` has fetched it


class ItemFacts(Struct, frozen=True, kw_only=True):
    """What the set says of an item."""

    id: str  # Riot's id
    kind: ItemKind  # what sort of item it is
    recipe: tuple[str, ...]  # ids of its components
    makes: list[Recipe]  # what it is built into, if it is a component
    trait: str | None  # the one that it grants
    text: str  # Riot's description, once `update` has fetched it


class SetFacts(Struct, kw_only=True):
    """Recipes, traits, unlocks and descriptions."""

    set: int  # the set's number
    lines: list[str]  # all that follows, in words
    units: list[UnitFacts] = []  # the units that were asked about
    traits: list[TraitFacts] = []  # the traits that were asked about
    items: list[ItemFacts] = []  # the items that were asked about
    recipes: list[Recipe] = []  # what several components make with each other
    lacking: list[str] = []  # what hexcoach does not know about these, in words
    names: dict[str, str]  # id -> name, in the language asked for
