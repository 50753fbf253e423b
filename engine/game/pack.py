"""A set pack: everything about one set that is a fact rather than a statistic."""

from typing import Literal

from msgspec import Struct, field

PACK_FORMAT = 1

Names = dict[str, str]  # by language: en, zh, ko
Role = Literal["tank", "fighter", "assassin", "caster", "marksman", "specialist"]
ItemKind = Literal["component", "completed", "emblem", "artifact", "radiant", "special"]
ItemTag = Literal["ad", "ap", "speed", "mana", "tank", "sustain", "antiheal", "armor_shred", "resist_shred"]


class Form(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A state that the player puts a unit in, which changes what it counts for."""

    id: str
    names: Names
    traits: dict[str, int]  # what it then counts for, on top of its other traits
    slots: int | None = None
    is_unit: bool = False  # Riot uses `id` as a unit's id


class Unit(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    names: Names
    cost: int  # in gold: 0 for a summon, and a 7-gold unit is in the 5-cost pool
    traits: tuple[str, ...] = ()
    range: int | None = None
    role: Role | None = None
    damage: Literal["ad", "ap", "hybrid"] | None = None
    other_ids: tuple[str, ...] = ()
    nicknames: tuple[str, ...] = ()
    slots: int = 1
    trait_amounts: dict[str, int] = {}  # traits that it counts more than once for, or (at 1) that upstream omits
    counts_from_bench: bool = False  # never fielded: takes no slot and no hex
    summon: bool = False  # never in a shop or a comp
    locked: bool = False
    unlock_level: int | None = None
    unlock: Names = {}  # what else it takes to unlock, as a clause
    excludes: tuple[str, ...] = ()
    planner_code: int | None = None
    forms: tuple[Form, ...] = ()
    text: Names = {}  # its ability; Riot's own words, so only a downloaded pack has any


class Trait(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    names: Names
    tiers: tuple[int, ...]  # the count at which each tier starts
    counts_stars: bool = False
    extra_slot_at: int | None = None  # the count from which the team may field one more unit
    other_ids: tuple[str, ...] = ()
    nicknames: tuple[str, ...] = ()
    text: Names = {}


class Item(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    names: Names
    kind: ItemKind
    recipe: tuple[str, ...] = ()
    trait: str | None = None
    tags: tuple[ItemTag, ...] = ()
    unique: bool = False  # at most one on a unit
    extra_slots: int = 0
    fills_holder: bool = False  # takes all three item slots
    other_ids: tuple[str, ...] = ()
    nicknames: tuple[str, ...] = ()
    text: Names = {}


Entity = Unit | Trait | Item


class Rules(Struct, frozen=True, kw_only=True):
    shop_odds: dict[int, tuple[int, ...]] = {}  # level -> percent for costs 1 to 5
    xp_to_next: dict[int, int] = {}
    pool: tuple[int, ...] = ()  # copies of each unit, for costs 1 to 5
    streak_gold: dict[int, int] = {}  # shortest streak that earns it -> gold
    stage_damage: tuple[int, ...] = ()  # from stage 1
    unconfirmed: tuple[str, ...] = ()  # fields on which the sources disagree


class Pack(Struct, frozen=True, kw_only=True):
    format: int = PACK_FORMAT
    set: int
    names: Names = {}
    source: str = ""
    as_of: str = ""  # ISO date
    test_server: bool = False
    provisional: bool = False  # too little is known of the set for it to be the default
    units: tuple[Unit, ...]
    traits: tuple[Trait, ...] = ()
    items: tuple[Item, ...] = ()
    rules: Rules = field(default_factory=Rules)
    retired: tuple[str, ...] = ()  # ids that CommunityDragon still lists, but that the set does not use
