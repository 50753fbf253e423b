"""Build index/data/layouts.json from boards with hexes.

    python -m hexcoach.index.carryover.layouts BOARDS.jsonl --source "where they come from" --out FILE

Each line is a board: {"set": 17, "units": [{"id", "row", "col", "items"?}]}, with row 0 at the front. It also prints
how each board is laid out after learning only from boards unlike it.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean

import msgspec
import numpy as np
from msgspec import Struct, structs

from ...engine.game.board import COLUMNS, ROWS
from ...engine.game.gameset import GameSet
from ...engine.game.hexes import FRONT_ROWS, MIDDLE, Cell
from ...engine.game.pack import Item, Unit
from ...engine.game.team import Piece
from ...engine.knowledge.layouts import HexCounts, Layouts
from ...engine.planner.formation import formation, kind_of
from ...engine.planner.roles import Member, Roles, carries_of, main_tank
from ..files import write_atomically
from ..packs.shipped import load_pack
from ..priors import pack_meta

_ALIKE = 0.5  # the overlap of units from which two boards count as one comp
_CARRY_COST = 4

Standing = list[tuple[Member, Cell]]  # one board: its units, without their hexes, and the hexes


class PlacedUnit(Struct, frozen=True):
    id: str
    row: int
    col: int
    items: tuple[str, ...] | None = None


class PlacedBoard(Struct, frozen=True):
    set: int
    units: tuple[PlacedUnit, ...]


def standings(boards: Iterable[PlacedBoard]) -> list[Standing]:
    """Each distinct layout once, turned so that its back line is on the left."""
    sets: dict[int, tuple[GameSet, Roles]] = {}
    found: dict[frozenset[tuple[str, Cell]], Standing] = {}
    for board in boards:
        if board.set not in sets:
            game = GameSet(load_pack(board.set))
            sets[board.set] = game, Roles(game, pack_meta(game))
        game, roles = sets[board.set]
        standing = [
            (member, (placed.row, placed.col))
            for placed in board.units
            if isinstance(unit := game.by_id(placed.id), Unit)
            for member in roles.members([Piece(unit, None, _items(game, placed))])
        ]
        if sum((1 + member.offence) * (col - MIDDLE) for member, (_, col) in standing if member.stance == "ranged") > 0:
            standing = [(member, (row, COLUMNS - 1 - col)) for member, (row, col) in standing]
        found[frozenset((member.piece.unit.id, cell) for member, cell in standing)] = standing
    return list(found.values())


def count_hexes(boards: Iterable[Standing]) -> HexCounts:
    """Each unit has the same say in its kind, however often it was seen, so that one oddity does not sway it."""
    seen: dict[tuple[str, str], list[Cell]] = defaultdict(list)
    for board in boards:
        for member, cell in board:
            seen[member.piece.unit.id, kind_of(member)].append(cell)
    units, kinds = {}, defaultdict[str, np.ndarray](lambda: np.zeros((ROWS, COLUMNS)))
    for (id, kind), cells in sorted(seen.items()):
        grid = np.zeros((ROWS, COLUMNS), int)
        np.add.at(grid, tuple(np.transpose(cells)), 1)
        units[id] = grid.tolist()
        kinds[kind] += grid / len(cells)
    return HexCounts(kinds={kind: grid.round(2).tolist() for kind, grid in sorted(kinds.items())}, units=units)


def laid_out(board: Standing, layouts: Layouts) -> list[Cell]:
    members = [member for member, _ in board]
    placed = formation(members, carries_of(members, _CARRY_COST), main_tank(members), "left", layouts=layouts)
    cells = {id(each.member): (each.row, each.col) for each in placed}
    return [cells[id(member)] for member in members]


def agreement(boards: Sequence[Standing], proposed: Sequence[Sequence[Cell]]) -> Mapping[str, float]:
    """The shares of units in the right half, row and hex."""
    pairs = [
        (ours, real)
        for board, cells in zip(boards, proposed, strict=True)
        for ours, (_, real) in zip(cells, board, strict=True)
    ]
    return {
        "half": round(fmean((ours[0] < FRONT_ROWS) == (real[0] < FRONT_ROWS) for ours, real in pairs), 3),
        "row": round(fmean(ours[0] == real[0] for ours, real in pairs), 3),
        "hex": round(fmean(ours == real for ours, real in pairs), 3),
    }


def unlike(board: Standing, boards: Iterable[Standing]) -> list[Standing]:
    ours = {member.piece.unit.id for member, _ in board}

    def overlap(other: Standing) -> float:
        theirs = {member.piece.unit.id for member, _ in other}
        return len(ours & theirs) / len(ours | theirs)

    return [other for other in boards if overlap(other) < _ALIKE]


def _items(game: GameSet, placed: PlacedUnit) -> tuple[Item, ...]:
    return tuple(item for id in placed.items or () if isinstance(item := game.by_id(id), Item))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("boards", type=Path)
    parser.add_argument("--source", required=True, help="a credit for the boards, kept in the file")
    parser.add_argument("--out", required=True, type=Path)
    args = parser.parse_args()

    boards = standings(msgspec.json.Decoder(PlacedBoard).decode_lines(args.boards.read_bytes()))
    write_atomically(args.out, msgspec.json.encode(structs.replace(count_hexes(boards), source=args.source)) + b"\n")
    learned = [laid_out(board, Layouts(count_hexes(unlike(board, boards)))) for board in boards]
    print(f"{len(boards)} boards")
    print("  learned from unlike boards:", agreement(boards, learned))
    print("  melee in front, ranged behind:", agreement(boards, [laid_out(b, Layouts(HexCounts())) for b in boards]))


if __name__ == "__main__":
    main()
