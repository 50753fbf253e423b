"""What is worked out once for a set and its metagame, so that no request pays for it."""

from ..game.gameset import GameSet, Lang
from ..game.pack import Unit
from ..game.team import Team
from ..knowledge.meta import Comp, Meta
from ..knowledge.places import PlaceTable
from ..report import ReportComp
from .comp_sheet import CompSheet, comp_sheet
from .lineup import Lineup
from .roles import Roles
from .tables import UnitTables

TOP_LEVEL = 10
_FAIR_ODDS = 5  # percent of shop slots
_COMMON_ODDS = 25
_MAX_SHEETS = 2000


class Playbook:
    def __init__(self, game: GameSet, meta: Meta, places: PlaceTable) -> None:
        self.places = places
        self.game = game
        self.meta = meta
        self.roles = Roles(game, meta)
        self.tables = UnitTables(game, meta.strength)
        self.crafted_with = {
            tag: [item for item in game.items.values() if item.recipe and tag in item.tags]
            for tag in ("antiheal", "armor_shred", "resist_shred")
        }
        self.star_traits = {id for id, trait in game.traits.items() if trait.counts_stars}
        self._reach: dict[int, dict[str, float]] = {}
        self._sheets: dict[tuple[str, tuple[str, ...]], CompSheet] = {}
        self._names: dict[tuple[str, ...], dict[str, str]] = {}

    def lineup(self, team: Team) -> Lineup:
        return Lineup(team, self.meta.strength, self.tables)

    def reach(self, level: int) -> dict[str, float]:
        """How readily the shop offers each unit at a level, from 0 (do not wait for it) to 1."""
        if level not in self._reach:
            self._reach[level] = {unit.id: self._reach_of(unit, level) for unit in self.game.shop_units}
        return self._reach[level]

    def sheet(self, comp: Comp) -> CompSheet:
        key = (comp.names["en"], comp.units)
        if (sheet := self._sheets.get(key)) is None:
            if len(self._sheets) >= _MAX_SHEETS:
                self._sheets.clear()
                self._names.clear()
            sheet = self._sheets[key] = comp_sheet(comp, self.game, self.meta.strength, self.tables)
        return sheet

    def names_in(self, line: ReportComp, lang: Lang) -> dict[str, str]:
        """The name of each of a line's units and items."""
        key = (line.name, lang, *line.units)
        if (names := self._names.get(key)) is None:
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
