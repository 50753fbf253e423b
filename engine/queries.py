"""What the explorer is asked, and what it answers. Plain structs, so that clients can import them cheaply."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from .game.board import ITEM_SLOTS, Count, Name
from .report import Basis, Effect

MAX_CONDITIONS, MAX_FILTER_TEXT, MAX_ROWS = 24, 500, 500

Split = Literal["", "unit", "item", "build", "star", "holder", "trait", "level", "comp", "rivals", "patch", "region"]
Order = Literal["games", "place", "delta", "like_for_like"]


class Condition(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One fact about a final board: a unit, items, an emblem, a trait, a level, a comp, a patch or a region.

    Names may be ids, names in any language, or nicknames. A misspelt field is refused, as it would widen the filter.
    """

    unit: Name = ""
    star: Annotated[int, Meta(ge=1, le=4)] | None = None
    items: Annotated[tuple[Name, ...], Meta(max_length=ITEM_SLOTS)] = ()  # on one copy of `unit`, or else anywhere
    emblem: Name = ""  # a trait, as another way to name its emblem
    trait: Name = ""
    count: Annotated[int, Meta(ge=0, le=99)] | None = None  # at least; by default the trait's first tier
    level: Annotated[int, Meta(ge=1, le=11)] | None = None
    comp: Name = ""
    patch: Name = ""
    region: Name = ""
    or_more: bool = False  # of `star` or `level`
    negated: bool = field(default=False, name="not")


Conditions = Annotated[list[Condition], Meta(max_length=MAX_CONDITIONS)]


class Query(Struct, kw_only=True):
    """Count the final boards on which every condition holds."""

    set: Count | None = None  # by default the newest that has matches and knows the names
    where: Conditions = []
    by: Split = ""
    patch: Name = ""  # a number or "all"; by default the newest with enough games
    text: Annotated[str, Meta(max_length=MAX_FILTER_TEXT)] = ""  # more conditions, as players type them
    versus: Conditions = []  # a second filter, to set beside `where`
    sort: Order = "games"
    min_games: Annotated[int, Meta(ge=1)] | None = None  # of a row; by default, only a ranking leaves thin rows out
    limit: Annotated[int, Meta(ge=1, le=MAX_ROWS)] = MAX_ROWS
    source: Literal["", "corpus", "starter"] = ""


class Record(Struct, kw_only=True):
    """How some boards placed. With no games, the figures are null."""

    games: int
    avg_place: float | None
    margin: float | None  # the 95% interval is `avg_place` give or take this
    top4: float | None
    win: float | None
    places: list[int]  # how many came first, second and so on
    like_for_like: Effect | None  # against the other boards of a like level and value


class Row(Record, kw_only=True):
    """The filter's boards that have one thing, against those of its boards that lack it."""

    id: str
    name: str
    games_without: int
    avg_without: float | None
    delta: float | None  # `avg_place` less `avg_without`


class Filtered(Record, kw_only=True):
    """The boards of one filter."""

    understood: str  # the filter in words
    where: list[Condition]  # the filter with ids, which can be sent again
    share: float  # of all boards of the patch
    rows: list[Row]
    min_games: int  # rows with fewer are left out


class Exploration(Filtered, kw_only=True):
    set: int
    patch: str  # a number, or "all"
    by: Split
    versus: Filtered | None
    difference: Effect | None  # in average place, of the first filter less the second
    regions: list[str]
    basis: Basis
    names: dict[str, str]  # of the ids in the filters
