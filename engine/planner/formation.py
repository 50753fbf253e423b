"""Where each unit should stand. A unit that already stands well stays, so that the moves are few."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from ..game.board import COLUMNS
from ..game.hexes import CELLS, MIDDLE, Cell, neighbours
from .roles import Member

Side = Literal["left", "right"]


class Placing(Struct, frozen=True):
    member: Member
    post: str
    row: int
    col: int
    moved: bool


# For each post, with the carry on the left: the hexes that will do, best first.
_BACK = [(3, 1), (3, 2), (3, 3), (3, 4), (3, 6), (3, 5), (2, 0), (2, 1), (2, 2), (2, 3), (2, 4), (2, 5), (2, 6), (3, 0)]
_WALL = [(0, 3), (0, 1), (0, 4), (0, 2), (0, 5), (0, 0), (0, 6)]
_SECOND = [(1, 1), (1, 2), (1, 3), (1, 0), (1, 4), (1, 5), (1, 6)]
_POSTS: dict[str, list[Cell]] = {
    "corner": [(3, 0)],
    "tank": [(0, 2), (0, 1), (0, 0), (0, 3)],
    "back": _BACK,
    "wall": _WALL + _SECOND,
    "flank": _SECOND + _WALL,
}


def _posts(side: Side) -> dict[str, dict[Cell, None]]:
    """Dicts, as ordered sets."""
    posts = {
        post: dict.fromkeys((row, col if side == "left" else COLUMNS - 1 - col) for row, col in cells)
        for post, cells in _POSTS.items()
    }
    # The corners are not mirror images: the left one touches three hexes, the right one two.
    posts["screen"] = dict.fromkeys(sorted(neighbours(next(iter(posts["corner"]))), reverse=True))
    return posts


_BY_SIDE = {side: _posts(side) for side in ("left", "right")}


def formation(members: Sequence[Member], carries: Sequence[Member], tank: Member | None, side: Side) -> list[Placing]:
    """The first ranged carry in the corner with a unit beside it, the main tank on that side, and the rest in line."""
    posts = _BY_SIDE[side]
    placed, taken = [], set()
    for group in _assign(members[: len(CELLS)], carries, tank, posts["screen"]):
        moving = []
        for member, post in group:
            row, col = member.piece.row, member.piece.col
            if row is not None and col is not None and (row, col) in posts[post] and (row, col) not in taken:
                taken.add((row, col))
                placed.append(Placing(member, post, row, col, False))
            else:
                moving.append((member, post))
        for member, post in moving:
            cell = _first_free(posts[post], taken)
            taken.add(cell)
            placed.append(Placing(member, post, cell[0], cell[1], cell != (member.piece.row, member.piece.col)))
    return placed


def side_of(col: int | None) -> Side:
    return "right" if col is not None and col > MIDDLE else "left"


Posting = list[tuple[Member, str]]


def _assign(
    members: Sequence[Member], carries: Sequence[Member], tank: Member | None, screen: dict[Cell, None]
) -> tuple[Posting, Posting]:
    """The posts that the formation hangs on, and the others."""
    cornered = next((carry for carry in carries if carry.stance == "ranged"), None)
    key: Posting = [(cornered, "corner")] if cornered else []
    rest: Posting = []
    supports, melee = [], []
    for member in members:
        if member is tank:
            key.append((member, "tank"))
        elif member.stance == "ranged":
            if member is not cornered:
                supports.append(member)
        elif member.stance == "tank":
            rest.append((member, "wall"))
        else:
            melee.append(member)
    if cornered and supports:
        guard = min(
            supports, key=lambda each: ((each.piece.row, each.piece.col) not in screen, each.offence, each.might)
        )
        key.insert(1, (guard, "screen"))
        supports = [member for member in supports if member is not guard]
    # A melee carry starts a row back, so that the tanks draw the first blows, if there are tanks enough.
    shielded = len(rest) + (tank is not None) >= 2
    for member in melee:
        sheltered = shielded and (member.offence > 0 or (member.piece.unit.range or 1) > 1)
        rest.append((member, "flank" if sheltered else "wall"))
    rest += [(member, "back") for member in supports]
    return key, rest


def _first_free(cells: dict[Cell, None], taken: set[Cell]) -> Cell:
    for cell in cells:
        if cell not in taken:
            return cell
    return next(cell for cell in CELLS if cell not in taken)
