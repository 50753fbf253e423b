"""Where each unit should stand. A unit that already stands well stays, so that the moves are few."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import chain, filterfalse
from typing import Literal

from msgspec import Struct

from ..game.board import COLUMNS, ROWS
from ..game.hexes import CELLS, FRONT_ROWS, MIDDLE, Cell, neighbours
from ..knowledge.layouts import HexCounts, Layouts
from .roles import Member

Side = Literal["left", "right"]

MIN_FRONT = 2  # units that take the first blows

_PLAIN_ROW = {"tank": 0, "melee": 0, "ranged": ROWS - 1}
_POST_BY_ROW = ("wall", "flank", "back", "back")
_MIRRORED = {(row, col): (row, COLUMNS - 1 - col) for row, col in CELLS}
_UNLEARNED = Layouts(HexCounts())

# With the carry on the left, best first.
_CORNER = (ROWS - 1, 0)
_MAIN_TANK = ((0, 3), (0, 2), (0, 1), (0, 4))
_WALL = ((0, 3), (0, 1), (0, 4), (0, 2), (0, 5), (0, 0), (0, 6))


class Placing(Struct, frozen=True):
    member: Member
    post: str
    row: int
    col: int
    moved: bool


class _Order(Struct, frozen=True):
    member: Member
    hexes: Sequence[Cell]  # best first
    post: str = ""  # of one that the formation hangs on: only its own hexes will do


def formation(
    members: Sequence[Member],
    carries: Sequence[Member],
    tank: Member | None,
    side: Side,
    guide: Mapping[str, Cell] | None = None,
    layouts: Layouts = _UNLEARNED,
) -> list[Placing]:
    """The first ranged carry in the corner with a unit beside it, the main tank in the middle, and the rest where
    players stand them. A hex that `guide` gives a unit comes before all that, on whichever side it is.
    """
    placed: list[Placing] = []
    taken: set[Cell] = set()

    def place(order: _Order, cell: Cell) -> None:
        member = order.member
        post = order.post if order.post and cell in order.hexes else _POST_BY_ROW[cell[0]]
        taken.add(cell)
        placed.append(Placing(member, post, cell[0], cell[1], cell != (member.piece.row, member.piece.col)))

    members = members[: len(CELLS)]
    key, rest = _orders(members, carries, tank, side, guide or {}, layouts)
    if guide:
        unplaced = dict(guide)
        for order in key + rest:
            if (cell := unplaced.pop(order.member.piece.unit.id, None)) in CELLS and cell not in taken:
                place(order, cell)
        guided = {id(each.member) for each in placed}
        key, rest = ([order for order in group if id(order.member) not in guided] for group in (key, rest))

    for group in (key, rest):
        moving = []
        for order in group:
            row, col = order.member.piece.row, order.member.piece.col
            if row is not None and col is not None and (row, col) not in taken and _stands_well(order, (row, col)):
                place(order, (row, col))
            else:
                moving.append(order)
        for order in moving:
            hexes = turned(_usual_hexes(order.member, layouts) if order.post else order.hexes, side)
            place(order, next(filterfalse(taken.__contains__, chain(order.hexes, hexes) if order.post else hexes)))
    return placed


def side_of(col: int | None) -> Side:
    return "right" if col is not None and col > MIDDLE else "left"


def kind_of(member: Member) -> str:
    """Units of one kind stand alike in every set."""
    unit = member.piece.unit
    if member.stance != "melee":
        return member.stance
    return "reach" if (unit.range or 1) > 1 else "assassin" if unit.role == "assassin" else "fighter"


def _orders(
    members: Sequence[Member],
    carries: Sequence[Member],
    tank: Member | None,
    side: Side,
    guided: Container[str],
    layouts: Layouts,
) -> tuple[list[_Order], list[_Order]]:
    """Those that the formation hangs on, on their side; and the others, as if that were the left."""
    key = []
    cornered = next((carry for carry in carries if carry.stance == "ranged"), None)
    if cornered:
        corner = [*turned([_CORNER], side)]
        key.append(_Order(cornered, corner, "corner"))
        # The corners are not mirror images: the left one touches three hexes, the right one two.
        screen = sorted(neighbours(corner[0]), reverse=True)
        free = [member for member in members if member.stance == "ranged" and member.piece.unit.id not in guided]
        supports = [member for member in free if member is not cornered]
        if supports and cornered.piece.unit.id not in guided:
            guard = min(supports, key=lambda m: ((m.piece.row, m.piece.col) not in screen, m.offence, m.might))
            key.append(_Order(guard, screen, "screen"))
    if tank:
        key.append(_Order(tank, [*turned(_MAIN_TANK, side)], "wall"))

    posted = {id(order.member) for order in key}
    rest = [_Order(member, _usual_hexes(member, layouts)) for member in members if id(member) not in posted]
    # However a unit usually stands, it steps forward when too few others do.
    lacking = MIN_FRONT - (tank is not None) - sum([order.hexes[0][0] == 0 for order in rest])
    if lacking > 0:
        behind = [at for at, order in enumerate(rest) if order.hexes[0][0] and order.member.stance != "ranged"]
        for at in sorted(behind, key=lambda at: (rest[at].member.offence, rest[at].hexes[0][0]))[:lacking]:
            rest[at] = _Order(rest[at].member, (*_WALL, *rest[at].hexes))
    return key, sorted(rest, key=lambda order: -len(order.member.piece.items))


def _usual_hexes(member: Member, layouts: Layouts) -> tuple[Cell, ...]:
    return layouts.hexes(member.piece.unit.id, kind_of(member), _PLAIN_ROW[member.stance])


def _stands_well(order: _Order, cell: Cell) -> bool:
    """In its usual half or, for a melee unit that players often hold back, in front as well."""
    if order.post:
        return cell in order.hexes
    if cell[0] < FRONT_ROWS:
        return order.hexes[0][0] < FRONT_ROWS or order.member.stance != "ranged"
    return order.hexes[0][0] >= FRONT_ROWS


def turned(hexes: Iterable[Cell], side: Side) -> Iterable[Cell]:
    return hexes if side == "left" else map(_MIRRORED.__getitem__, hexes)
