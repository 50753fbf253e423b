"""What is worked out once for each comp."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from ..game.gameset import GameSet
from ..game.team import Piece, Team, copies_for, count_traits
from ..knowledge.meta import Comp
from ..knowledge.strength import StrengthModel
from ..reading.planner_codes import planner_code
from ..report import Basis, LevelBoard
from .lineup import Lineup
from .tables import ITEM_WORTH, STARS, UnitTables

_LEVELS_AHEAD = 3
_STAND_IN = 0.1  # what a unit from outside the comp would give in a member's place
# The score knows traits but not abilities, so it misses some of why a comp's units are played together. Without matches
# it cannot even tell a good unit from a poor one of the same cost, as whoever wrote a comp down can.
_LOYALTY, _LOYALTY_AS_WRITTEN = 0.03, 0.1


class CompOutline(Struct, frozen=True, kw_only=True):
    """What a report shows of any comp that it lists."""

    copies: dict[str, int]  # of each unit at its usual stars
    prices: dict[str, int]  # of those
    boards_after: dict[int, list[LevelBoard]]  # by level: those of the next few
    planner_code: str | None


class CompSheet(Struct, frozen=True, kw_only=True):
    """What the plan needs of the comp that it aims for. This takes far longer to work out."""

    units: dict[str, int]  # the copies of each at its usual stars
    members: NDArray[np.float32]  # 1 for each of its units, among the shop's
    loyalty: float  # the score added for each of them on the board of a player who is set on it
    leads: frozenset[str]  # the carries and tanks, which hold its items
    written_builds: dict[str, tuple[str, ...]]  # by unit, where no matches have taught the score what it can carry
    level: int  # at which it rolls
    star_gains: NDArray[np.float32]  # by star and column: what that star adds to the finished board
    item_quality: dict[str, float]  # for each item, its use to the finished board, where the best has 1


def comp_outline(comp: Comp, game: GameSet) -> CompOutline:
    copies = _copies(comp)
    boards = [LevelBoard(level, list(ids)) for level, ids in sorted(comp.levels.items())]
    levels = range(max(comp.levels, default=0))
    return CompOutline(
        copies=copies,
        prices={id: game.units[id].cost * count for id, count in copies.items()},
        boards_after={now: [board for board in boards if 0 < board.level - now <= _LEVELS_AHEAD] for now in levels},
        planner_code=planner_code(game, comp.units),
    )


def comp_sheet(comp: Comp, game: GameSet, model: StrengthModel, tables: UnitTables, basis: Basis) -> CompSheet:
    builds = {build.unit: tuple([game.items[id] for id in build.items]) for build in comp.carries + comp.tanks}
    stars = dict(zip(comp.units, comp.stars, strict=True))
    pieces = [Piece(game.units[id], star, builds.get(id, ())) for id, star in stars.items()]

    def lineup(at: int, *instead: Piece) -> Lineup:
        changed = (*pieces[:at], *instead, *pieces[at + 1 :])
        return Lineup(Team(game=game, pieces=changed, traits=count_traits(game, changed)), model, tables)

    star_gains = np.zeros((len(STARS), len(tables.units)), np.float32)
    uses = dict.fromkeys(game.items, 0.0)
    for at, piece in enumerate(pieces):
        if piece.unit.id in tables.column:
            scores = [
                lineup(at, replace(piece, star=star)).score for star in range(1, max(stars[piece.unit.id], 2) + 1)
            ]
            added = np.diff([lineup(at).score + _STAND_IN, *scores])[: len(STARS)]
            star_gains[: len(added), tables.column[piece.unit.id]] = np.maximum(added, 0)
    finished = lineup(len(pieces))
    for id in builds:
        for item_id, quality in tables.qualities(id).items():
            uses[item_id] = max(uses[item_id], quality)
    for item in game.items.values():
        if item.trait:
            gains = finished.item_gains(item, [at for at, piece in enumerate(pieces) if not piece.items])
            uses[item.id] = min(max(gains, default=0) / ITEM_WORTH, 1)
    is_only_written = not basis.matches and comp.origin != "made_up"
    return CompSheet(
        units=_copies(comp),
        members=np.array([unit.id in stars for unit in tables.units], np.float32),
        loyalty=_LOYALTY_AS_WRITTEN if is_only_written else _LOYALTY,
        leads=frozenset(builds),
        written_builds={build.unit: build.items for build in comp.carries if is_only_written},
        level=comp.level,
        star_gains=star_gains,
        item_quality=uses,
    )


def _copies(comp: Comp) -> dict[str, int]:
    return dict(zip(comp.units, map(copies_for, comp.stars), strict=True))
