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

    unit: Name = ""  # a unit that is fielded
    star: Annotated[int, Meta(ge=1, le=4)] | None = None  # that unit's stars
    items: Annotated[tuple[Name, ...], Meta(max_length=ITEM_SLOTS)] = ()  # on one copy of `unit`, or else anywhere
    emblem: Name = ""  # a trait, as another way to name its emblem
    trait: Name = ""  # a trait that the board has
    count: Annotated[int, Meta(ge=0, le=99)] | None = None  # the trait's least count; by default its first tier
    level: Annotated[int, Meta(ge=1, le=11)] | None = None  # the player's last level
    comp: Name = ""  # the comp that the board is of
    patch: Name = ""  # the patch that it was played on
    region: Name = ""  # the region that it was played in
    or_more: bool = False  # whether a higher `star` or `level` passes too
    negated: bool = field(default=False, name="not")  # turns the condition round


Conditions = Annotated[list[Condition], Meta(max_length=MAX_CONDITIONS)]


class Query(Struct, kw_only=True):
    """Count the final boards on which every condition holds."""

    set: Count | None = None  # by default the newest that has matches and knows the names
    where: Conditions = []  # the conditions; `text` takes them as players type them
    by: Split = ""  # what to split the boards by, into rows
    patch: Name = ""  # a number or "all"; by default the newest with enough games
    text: Annotated[str, Meta(max_length=MAX_FILTER_TEXT)] = ""  # more conditions, as players type them
    versus: Conditions = []  # a second filter, to set beside `where`; in `text`, it follows "vs"
    sort: Order = "games"  # the order of the rows
    # The fewest games of a row; by default, only a ranking leaves thin rows out.
    min_games: Annotated[int, Meta(ge=1)] | None = None
    limit: Annotated[int, Meta(ge=1, le=MAX_ROWS)] = MAX_ROWS  # the most rows to give
    source: Literal["", "corpus", "starter"] = ""  # whose matches to count; by default yours, unless they are few


class Record(Struct, kw_only=True):
    """How some boards placed. With no games, the figures are null."""

    games: int  # how many boards the figures rest on
    avg_place: float | None  # the average final place, from 1 to 8
    margin: float | None  # the 95% interval is `avg_place` give or take this
    top4: float | None  # the share of games that ended in the top four, from 0 to 1
    win: float | None  # the share of games that were won, from 0 to 1
    places: list[int]  # how many came first, second and so on
    like_for_like: Effect | None  # against the other boards of a like level and value


class Row(Record, kw_only=True):
    """The filter's boards that have one thing, against those of its boards that lack it."""

    id: str  # of the thing
    name: str  # the same, for people
    games_without: int  # how many of the filter's boards lack it
    avg_without: float | None  # their average place
    delta: float | None  # `avg_place` less `avg_without`


class Filtered(Record, kw_only=True):
    """The boards of one filter."""

    understood: str  # the filter in words
    where: list[Condition]  # the filter with ids, which can be sent again
    share: float  # of all boards of the patch
    rows: list[Row]  # the boards, split as was asked
    min_games: int  # rows with fewer games are left out
    split_games: int = 0  # the boards that the rows divide: fewer than `games` if some matches do not record the split


class Exploration(Filtered, kw_only=True):
    """The boards of a filter, with what they were counted in."""

    set: int  # the set's number
    patch: str  # a number, or "all"
    by: Split  # what the rows are split by
    versus: Filtered | None  # the boards of the second filter
    difference: Effect | None  # in average place, of the first filter less the second
    regions: list[str]  # those that the matches were played in
    basis: Basis
    names: dict[str, str]  # of the ids in the filters
