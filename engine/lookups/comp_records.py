"""What the explorer measures for a comp's page. The starter stores the answers to these same queries."""

from collections.abc import Sequence

from msgspec import Struct

from ..errors import Refusal
from ..explorer.source import Source, details_of
from ..game.gameset import GameSet, Lang
from ..knowledge.counts import ALL_PATCHES
from ..knowledge.meta import THIN_GAMES, Comp
from ..queries import Condition, Query, Row, Split
from .explore import NEEDS_MATCHES, explore

LEAST_GAMES = 20  # of a row, so that each is a figure about many boards and not a record of one
_ENOUGH_GAMES = 500  # for the newest patch to fill a page by itself
_UNIT_SPLITS: tuple[Split, ...] = ("build", "item", "star")


class UnitRows(Struct, frozen=True):
    builds: list[Row]
    items: list[Row]
    stars: list[Row]


class CompRecords(Struct, frozen=True, kw_only=True):
    patch: str
    item_patch: str  # of the items and builds; some exports show only units
    units: list[Row]
    items: list[Row]
    levels: list[Row]
    units_by_level: dict[int, list[Row]]  # from the level at which it rolls
    rivals: list[Row]
    leads: dict[str, UnitRows]


def comp_records(game: GameSet, source: Source, comp: Comp, leads: Sequence[str], lang: Lang) -> CompRecords:
    """`comp` is one of those that the source sorted its boards into."""
    playing = Condition(comp=comp.names["en"])

    def scope(by: Split) -> str:
        patch = source.coverage.default_patch(details_of((), by))
        counted = source.count([playing], "", patch)
        return patch if counted and sum(counted.places) >= _ENOUGH_GAMES else ALL_PATCHES

    def rows(by: Split, *narrower: Condition) -> list[Row]:
        where = [*narrower, playing]
        try:
            return explore(Query(where=where, by=by, patch=scope(by), min_games=LEAST_GAMES), game, source, lang).rows
        except Refusal as refusal:
            if refusal.code not in (NEEDS_MATCHES, "no_matches"):
                raise
            return []

    levels = rows("level")
    ended_at = [int(row.id) for row in levels if row.games >= THIN_GAMES and int(row.id) >= comp.level]
    return CompRecords(
        patch=scope("unit"),
        item_patch=scope("item"),
        units=rows("unit"),
        items=rows("item"),
        levels=levels,
        units_by_level={level: rows("unit", Condition(level=level)) for level in ended_at},
        rivals=rows("rivals"),
        leads={unit: UnitRows(*(rows(by, Condition(unit=unit)) for by in _UNIT_SPLITS)) for unit in leads},
    )


def leads_of(comp: Comp) -> list[str]:
    return [build.unit for build in (*comp.carries, *comp.tanks)]
