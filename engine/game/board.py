"""A board as clients send it. A missing value is unknown, never zero."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

ROWS, COLUMNS = 4, 7
ITEM_SLOTS, BENCH_SLOTS, SHOP_SLOTS = 3, 9, 5
MAX_UNITS, MAX_ITEMS, MAX_OPPONENTS, MAX_NAME, MAX_BOARD_TEXT = 40, 40, 7, 120, 200_000
MAX_HELD = 6

Name = Annotated[str, Meta(max_length=MAX_NAME)]
Count = Annotated[int, Meta(ge=0, le=9999)]
BoardText = Annotated[str, Meta(max_length=MAX_BOARD_TEXT)]


class BoardUnit(Struct, omit_defaults=True):
    id: Name
    star: Annotated[int, Meta(ge=1, le=4)] | None = None
    items: Annotated[list[Name], Meta(max_length=MAX_HELD)] = []
    row: Annotated[int, Meta(ge=0, lt=ROWS)] | None = None
    col: Annotated[int, Meta(ge=0, lt=COLUMNS)] | None = None
    form: Name = ""  # for a unit that transforms or picks a trait


Units = Annotated[list[BoardUnit | Name], Meta(max_length=MAX_UNITS)]


class Board(Struct, kw_only=True, omit_defaults=True):
    set: Count | None = None
    name: Name = ""
    stage: Annotated[str, Meta(pattern=r"^[1-9]-[1-7]$")] | None = None
    level: Annotated[int, Meta(ge=1, le=11)] | None = None
    xp: Count | None = None
    gold: Count | None = None
    hp: Count | None = None
    streak: Annotated[int, Meta(ge=-99, le=99)] | None = None
    units: Units
    bench: Units = []
    shop: Units = []
    items: Annotated[list[Name], Meta(max_length=MAX_ITEMS)] = []
    bonus_traits: Annotated[dict[Name, Annotated[int, Meta(ge=0, le=30)]], Meta(max_length=MAX_ITEMS)] = {}
    unlocked: Annotated[list[Name], Meta(max_length=100)] = []
    target: Name = ""
    opponents: Annotated[list["Board"], Meta(max_length=MAX_OPPONENTS)] = []


class Span(Struct, frozen=True):
    """A place in a board's text: the line from 0, and columns from 0 in code points."""

    line: int
    start: int
    end: int


class Edit(Struct, frozen=True, omit_defaults=True):
    """One change to a board: a step of the game, which must be legal, or a free edit.

    Steps: buy, sell, field (in place of `replaces`, or on a hex), bench, equip, xp (`times`), move and reroll.
    Free edits: add puts `unit` on the board, remove takes it off, give hands it `item`, rename writes `text` for the
    name `unit`, and target aims for the comp `text`.
    `star` and `copy` (from 0, the board before the bench) pick among several copies of `unit`.
    """

    op: Literal[
        "buy", "sell", "field", "bench", "equip", "xp", "move", "reroll", "add", "remove", "give", "rename", "target"
    ]
    unit: Name = ""
    item: Name = ""
    text: Name = ""
    row: Annotated[int, Meta(ge=0, lt=ROWS)] | None = None
    col: Annotated[int, Meta(ge=0, lt=COLUMNS)] | None = None
    copy: Annotated[int, Meta(ge=0, lt=MAX_UNITS)] | None = None
    star: Annotated[int, Meta(ge=1, le=4)] | None = None
    replaces: Name = ""
    times: Annotated[int, Meta(ge=1, le=99)] = 1
