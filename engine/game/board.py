"""A board as clients send it. A missing value is unknown, never zero."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

ROWS, COLUMNS = 4, 7
ITEM_SLOTS = 3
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
    """One change to a board.

    add: put `unit` on the board, from the bench or shop if it is there. remove: take it to the bench.
    move: put it on `row`, `col`. equip: give it `item`, using up the loose item or its loose components.
    rename: write `text` for the name `unit`. target: aim for the comp `text`.
    Of several copies of `unit`, `copy` picks one, from 0 in board order. Without it, remove takes the weakest,
    equip the strongest with room, and each move the next that has not moved.
    """

    op: Literal["buy", "sell", "field", "equip", "xp", "move", "reroll", "add", "remove", "rename", "target"]
    unit: Name = ""
    item: Name = ""
    text: Name = ""
    row: Annotated[int, Meta(ge=0, lt=ROWS)] | None = None
    col: Annotated[int, Meta(ge=0, lt=COLUMNS)] | None = None
    copy: Annotated[int, Meta(ge=0, lt=MAX_UNITS)] | None = None
    star: Annotated[int, Meta(ge=1, le=4)] | None = None
    replaces: Name = ""
    times: Annotated[int, Meta(ge=1, le=99)] = 1
