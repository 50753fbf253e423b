"""A board as clients send it. A missing value is unknown, never zero."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

ROWS, COLUMNS = 4, 7
ITEM_SLOTS, BENCH_SLOTS, SHOP_SLOTS = 3, 9, 5
MAX_UNITS, MAX_ITEMS, MAX_OPPONENTS, MAX_NAME, MAX_BOARD_TEXT = 40, 40, 7, 120, 200_000
MAX_HELD = 6
COMMENT = r"(?:(?<![A-Za-z0-9])[\#＃]|[\#＃](?!\w)|//|／／).*"  # but not the tag of Name#Tag

Name = Annotated[str, Meta(max_length=MAX_NAME)]
Count = Annotated[int, Meta(ge=0, le=9999)]
BoardText = Annotated[str, Meta(max_length=MAX_BOARD_TEXT)]


class BoardUnit(Struct, omit_defaults=True):
    """One copy of a unit."""

    id: Name  # Riot's id, or a name
    star: Annotated[int, Meta(ge=1, le=4)] | None = None  # its stars, if known
    items: Annotated[list[Name], Meta(max_length=MAX_HELD)] = []  # ids or names of those that it holds
    row: Annotated[int, Meta(ge=0, lt=ROWS)] | None = None  # from 0, the front, to 3
    col: Annotated[int, Meta(ge=0, lt=COLUMNS)] | None = None  # from 0, the left, to 6
    form: Name = ""  # for a unit that transforms or picks a trait


Units = Annotated[list[BoardUnit | Name], Meta(max_length=MAX_UNITS)]


class Board(Struct, kw_only=True, omit_defaults=True):
    """A player's board. A missing value is unknown, never zero."""

    set: Count | None = None  # without it, the newest that knows the names
    name: Name = ""  # the player's, for an opponent
    stage: Annotated[str, Meta(pattern=r"^[1-9]-[1-7]$")] | None = None  # such as "4-2"
    level: Annotated[int, Meta(ge=1, le=11)] | None = None  # the player's level
    xp: Count | None = None  # earned toward the next level
    gold: Count | None = None  # in the bank
    hp: Count | None = None  # the player's health
    streak: Annotated[int, Meta(ge=-99, le=99)] | None = None  # wins in a row; a losing streak is negative
    units: Units  # those fielded, each a map or a line of the text form
    bench: Units = []  # the units on the bench
    shop: Units = []  # the units on offer
    items: Annotated[list[Name], Meta(max_length=MAX_ITEMS)] = []  # the loose items
    # Trait -> the count that augments add.
    bonus_traits: Annotated[dict[Name, Annotated[int, Meta(ge=0, le=30)]], Meta(max_length=MAX_ITEMS)] = {}
    unlocked: Annotated[list[Name], Meta(max_length=100)] = []  # locked units that the player has unlocked
    target: Name = ""  # the comp that the player is going for
    opponents: Annotated[list["Board"], Meta(max_length=MAX_OPPONENTS)] = []  # the other players' boards


class Span(Struct, frozen=True):
    """A place in a board's text."""

    line: int  # from 0
    start: int  # the first column, from 0, in code points
    end: int  # the column after the last


class Edit(Struct, frozen=True, omit_defaults=True):
    """One change to a board: a step of the game, which must be legal, or a free edit.

    Steps: buy, sell, field (in place of `replaces`, or on a hex), bench, equip, xp (`times`), move and reroll.
    Free edits: add puts `unit` on the board, remove takes it off, give hands it `item`, rename writes `text` for the
    name `unit`, target aims for the comp `text`, and settle merges copies and combines held components.
    """

    # What to do.
    op: Literal[
        "buy", "sell", "field", "bench", "equip", "xp", "move", "reroll",
        "add", "remove", "give", "rename", "target", "settle",
    ]  # fmt: skip
    unit: Name = ""  # the unit that it acts on
    item: Name = ""  # for equip and give
    text: Name = ""  # for rename and target
    row: Annotated[int, Meta(ge=0, lt=ROWS)] | None = None  # for field and move: from 0, the front, to 3
    col: Annotated[int, Meta(ge=0, lt=COLUMNS)] | None = None  # for field and move: from 0, the left, to 6
    # Which copy of `unit`, from 0, the board before the bench.
    copy: Annotated[int, Meta(ge=0, lt=MAX_UNITS)] | None = None
    star: Annotated[int, Meta(ge=1, le=4)] | None = None  # picks among the copies of `unit`
    replaces: Name = ""  # for field: the unit that goes to the bench
    times: Annotated[int, Meta(ge=1, le=99)] = 1  # for xp: how often to buy it
