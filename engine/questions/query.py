"""A question as a typed query. Code reads one from the words, or a model fills one in."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from ..game.board import ITEM_SLOTS
from ..game.gameset import GameSet
from ..report import Style
from .senses import Sense

Want = Literal[
    "items", "holders", "early_holders", "comps", "units", "partners", "traits", "record", "stars", "comparison",
    "trend", "guide", "lineup", "early_board", "late_board", "leads", "layout", "contest", "timing", "odds",
    "shop_odds", "pool", "copies", "xp", "pace", "interest", "streaks", "income", "damage", "sale", "rounds",
    "gold_advice", "item_rules", "trait_rules", "scaling", "stats", "styles", "glossary", "profile", "recipe",
    "team_size", "bench", "shop", "unlocking", "item_sources", "slamming", "item_order", "pivoting", "placing",
    "stages", "carousel", "scouting", "strategy",
    "unlock", "ability", "unit_facts", "trait_facts", "unit_list", "item_list", "board_plan", "board_gold",
    "board_level", "board_timing", "board_upgrade", "board_streak", "board_income", "board_sell", "board_interest",
    "board_weakest", "board_best", "board_buy", "board_units", "board_fit", "board_slot", "board_items",
    "board_holder", "board_stand_in", "board_carousel", "board_layout", "board_comp", "board_traits",
    "board_strength", "board_outlook", "board_hp", "board_roles", "board_lobby", "board_matchup", "notes", "counters",
    "augments", "skill", "openers", "open",
]  # fmt: skip
Order = Literal["best", "played", "wins", "top4", "sleeper", "overrated", "rising", "falling"]
Kind = Literal[
    "emblem", "artifact", "radiant", "component", "tank", "carry", "ad", "ap", "antiheal", "armor_shred",
    "resist_shred", "mana", "speed", "sustain",
]  # fmt: skip
Term = Literal[
    "reroll", "roll", "carry", "tank", "star", "econ", "pivot", "contested", "holder", "item", "emblem", "artifact",
    "radiant", "ad", "ap", "trait", "streak", "record", "add",
]  # fmt: skip
Noun = Literal["comp", "unit", "item"]
Action = Literal["roll", "level", "save"]
Zone = Literal["bench", "shop"]
Cost = Annotated[int, Meta(ge=1, le=7)]
Small = Annotated[int, Meta(ge=0, le=30)]

RANKINGS: tuple[Want, ...] = ("items", "holders", "comps", "units", "partners", "traits")
KINDS: dict[Kind, Sense] = {
    "emblem": Sense.EMBLEM,
    "artifact": Sense.ARTIFACT,
    "radiant": Sense.RADIANT,
    "component": Sense.COMPONENT | Sense.CAROUSEL,
    "tank": Sense.TANK,
    "carry": Sense.CARRY,
    "ad": Sense.AD,
    "ap": Sense.AP,
    "antiheal": Sense.ANTIHEAL,
    "armor_shred": Sense.SUNDER,
    "resist_shred": Sense.SHRED,
    "mana": Sense.MANA,
    "speed": Sense.SPEED,
    "sustain": Sense.SUSTAIN,
}
STYLES: dict[Style, Sense] = {"reroll": Sense.REROLL, "fast8": Sense.FAST8, "fast9": Sense.FAST9}
TERMS: dict[Term, Sense] = {term: Sense.INCOME if term == "econ" else Sense[term.upper()] for term in get_args(Term)}
NOUNS: dict[Noun, Sense] = {"comp": Sense.COMP, "item": Sense.ITEM, "unit": Sense.UNIT}
ACTIONS: dict[Action, Sense] = {"roll": Sense.ROLL, "level": Sense.LEVEL | Sense.XP, "save": Sense.SAVE}
ZONES: dict[Zone, Sense] = {"bench": Sense.BENCH, "shop": Sense.SHOP}
ORDERS: dict[Order, Sense] = {
    "rising": Sense.RISING,
    "falling": Sense.FALLING,
    "wins": Sense.WINS,
    "top4": Sense.TOP4,
    "played": Sense.POPULAR,
    "sleeper": Sense.RARE,
}


class Subject(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Things that are named together, by id. The star and the items are those of the first unit."""

    units: tuple[str, ...] = ()
    star: Annotated[int, Meta(ge=1, le=4)] | None = None
    items: tuple[str, ...] = ()
    traits: dict[str, Small] = {}  # with its count, or 0

    @property
    def ids(self) -> tuple[str, ...]:
        return (*self.units, *self.items, *self.traits)


class Question(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    want: Want
    about: Subject = Subject()
    versus: tuple[Subject, ...] = ()  # the other sides of a comparison
    without: tuple[str, ...] = ()
    noun: Noun | None = None  # what the names stand for, or what to list, where the want leaves that open
    order: Order = "best"
    reverse: bool = False  # the worst first; of odds, the chance to miss
    kinds: tuple[Kind, ...] = ()
    terms: tuple[Term, ...] = ()  # jargon to explain
    style: Style | None = None
    other_than: Style | None = None
    cost: Cost | None = None
    without_cost: Cost | None = None
    locked: bool | None = None  # only with units that must be unlocked, or only without
    without_emblems: bool = False
    early: bool = False
    levels: tuple[Annotated[int, Meta(ge=1, le=11)], ...] = ()
    gold: Annotated[int, Meta(ge=0, le=999)] | None = None
    floor: Annotated[int, Meta(ge=0, le=999)] | None = None  # the gold to stop rolling at
    rolls: Annotated[int, Meta(ge=1, le=250)] | None = None
    copies: Annotated[int, Meta(ge=1, le=9)] | None = None
    owned: Small | None = None
    taken: Small | None = None
    stage: tuple[Annotated[int, Meta(ge=1, le=9)], Annotated[int, Meta(ge=0, le=7)]] | None = None  # round 0: any
    hp: Annotated[int, Meta(ge=1, le=200)] | None = None
    streak: Small | None = None
    limit: Annotated[int, Meta(ge=1, le=30)] | None = None
    patch: str = ""
    region: str = ""
    weekly: bool = False
    yes_or_no: bool = False
    actions: tuple[Action, ...] = ()  # the uses of gold that are weighed
    zone: Zone | None = None  # where the units are that it is about
    later: bool = False  # it is about a later round
    against: bool = False  # it is to take account of opponents

    @property
    def sides(self) -> tuple[Subject, ...]:
        return (self.about, *self.versus)


def supplied(question: Question, game: GameSet) -> Iterator[Sense]:
    """What its names and figures are, as senses that a frame has to use."""
    for side in question.sides:
        components = [game.items[id].kind == "component" for id in side.items]
        named = {
            Sense.A_UNIT: side.units,
            Sense.MORE_UNITS: side.units[1:],
            Sense.A_STAR: side.star,
            Sense.A_COMPONENT: any(components),
            Sense.AN_ITEM: not all(components),
            Sense.MORE_ITEMS: components.count(False) > (ITEM_SLOTS if side.units else 1),
            Sense.A_TRAIT: side.traits,
            Sense.MORE_TRAITS: len(side.traits) > 1,
            Sense.A_COUNT: any(side.traits.values()),
        }
        yield from (sense for sense, value in named.items() if value)
    sorts_ruled_out = question.other_than, question.without_cost, question.locked is False, question.without_emblems
    given = {
        Sense.TWO_SIDES: question.versus,
        Sense.ONE_UNIT: question.versus and len({side.units for side in question.sides}) == 1,
        Sense.AN_EXCLUSION: {*question.without} - game.items.keys(),
        Sense.AN_ITEM_RULED_OUT: {*question.without} & game.items.keys(),
        Sense.A_COST: question.cost,
        Sense.A_SORT_RULED_OUT: any(sorts_ruled_out),
        Sense.A_LEVEL: question.levels,
        Sense.A_BUDGET: question.gold is not None or question.rolls or question.floor is not None,
        Sense.A_HOLDING: (question.copies, question.owned, question.taken) != (None, None, None),
        Sense.A_STAGE: question.stage,
        Sense.AN_HP: question.hp,
        Sense.A_STREAK: question.streak,
        Sense.A_LIMIT: question.limit,
        Sense.A_SCOPE: question.patch or question.region,
    }
    yield from (sense for sense, value in given.items() if value)
