"""What is worked out once for a set and its metagame, so that no request pays for it."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeVar

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ..game.gameset import GameSet, Lang
from ..game.odds import shop_percent
from ..game.pack import Unit
from ..game.team import Team
from ..knowledge.meta import Comp, Meta
from ..knowledge.places import PlaceTable
from ..knowledge.strength import StrengthModel
from ..report import ReportComp
from .comp_sheet import CompOutline, CompSheet, comp_outline, comp_sheet
from .forecast import Forecast
from .lineup import Lineup
from .roles import Roles
from .tables import UnitTables

TOP_LEVEL = 10
_FAIR_ODDS = 5  # percent of shop slots
_OFTEN, _COMMON_ODDS = 15, 25
_MAX_SHEETS, _LINEUPS_KEPT = 2000, 4
# A cheap unit is on a final board only where it fits, so matches flatter it for any other board. By cost, in logs.
_FLATTERED = {1: 0.18, 2: 0.18, 3: 0.09}
_FLATTERED_STARS = (1, 1, 0, 0)  # a 3-star unit is what its board was built around, here as in the matches

T = TypeVar("T")
_CompKey = tuple[str, tuple[str, ...]]  # its name and its units


class Playbook:
    def __init__(self, game: GameSet, meta: Meta, places: PlaceTable) -> None:
        self.places = places
        self.game = game
        self.meta = meta
        self.roles = Roles(game, meta)
        self.strength = _for_planning(meta.strength, game)
        self.tables = UnitTables(game, self.strength)
        self.crafted_with = {
            tag: [item for item in game.items.values() if item.recipe and tag in item.tags]
            for tag in ("antiheal", "armor_shred", "resist_shred")
        }
        # A turn asks for the same one many times.
        self.forecast = lru_cache(1)(partial(Forecast, places, game.rules, meta.strength.typical))
        self._lineups: tuple[Lineup, ...] = ()
        self._common: dict[int, NDArray[np.intp]] = {}
        self._reach: dict[int, dict[str, float]] = {}
        self._sheets: dict[_CompKey, CompSheet] = {}
        self._outlines: dict[_CompKey, CompOutline] = {}
        self._names: dict[tuple[str, ...], dict[str, str]] = {}

    def lineup(self, team: Team) -> Lineup:
        """A plan comes back to the same few boards."""
        for lineup in self._lineups:
            if lineup.is_of(team):
                return lineup
        self._lineups = Lineup(team, self.strength, self.tables), *self._lineups[: _LINEUPS_KEPT - 1]
        return self._lineups[0]

    def common_at(self, level: int) -> NDArray[np.intp]:
        """The columns of the unlocked units that a shop often shows."""
        if level not in self._common:
            known, rules = level in self.game.rules.shop_odds, self.game.rules
            often = [not known or shop_percent(rules, level, unit.cost) >= _OFTEN for unit in self.tables.units]
            self._common[level] = np.flatnonzero(np.array(often) & [not unit.locked for unit in self.tables.units])
        return self._common[level]

    def reach(self, level: int) -> dict[str, float]:
        """How readily the shop offers each unit at a level, from 0 (do not wait for it) to 1."""
        if level not in self._reach:
            self._reach[level] = {unit.id: self._reach_of(unit, level) for unit in self.game.shop_units}
        return self._reach[level]

    def sheet(self, comp: Comp) -> CompSheet:
        return _remembered(
            self._sheets, comp, lambda: comp_sheet(comp, self.game, self.strength, self.tables, self.meta.basis)
        )

    def outline(self, comp: Comp) -> CompOutline:
        return _remembered(self._outlines, comp, lambda: comp_outline(comp, self.game))

    def names_in(self, line: ReportComp, lang: Lang) -> dict[str, str]:
        """The name of each of a line's units and items."""
        key = (line.name, lang, *line.units)
        if (names := self._names.get(key)) is None:
            if len(self._names) >= _MAX_SHEETS:
                self._names.clear()
            builds = line.carries + line.tanks
            ids = [*line.units, *(id for build in builds for id in (build.unit, *build.items))]
            names = self._names[key] = {id: self.game.names[lang].get(id, id) for id in ids}
        return names

    def _reach_of(self, unit: Unit, level: int) -> float:
        if (unit.unlock_level or 0) > level:
            return 0.0
        odds = self.game.rules.shop_odds.get(level)
        if not odds:
            return 1.0
        percent = odds[min(max(unit.cost, 1), len(odds)) - 1]
        if level >= 7:  # players roll from here on, and meet even the rare costs
            return min(1.0, percent / 3)
        return min(1.0, percent / _COMMON_ODDS) if percent >= _FAIR_ODDS else 0.0


def _remembered(known: dict[_CompKey, T], comp: Comp, work_out: Callable[[], T]) -> T:
    key = (comp.names["en"], comp.units)
    if (found := known.get(key)) is None:
        if len(known) >= _MAX_SHEETS:
            known.clear()
        found = known[key] = work_out()
    return found


def _for_planning(model: StrengthModel, game: GameSet) -> StrengthModel:
    weights = model.weights
    flattery = np.array([_FLATTERED.get(game.units[id].cost, 0) if id in game.units else 0 for id in weights.units])
    discount = np.multiply.outer(flattery, _FLATTERED_STARS)[..., None]
    return StrengthModel(game, replace(weights, bodies=(weights.bodies - discount).astype(np.float32)))
