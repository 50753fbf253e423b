"""What is worked out once for a set and its metagame, so that no request pays for it."""

from msgspec import Struct

from ..game.board import Edit
from ..game.gameset import GameSet, Lang
from ..game.pack import Item, Trait, Unit
from ..game.team import copies_for
from ..knowledge.meta import Comp, Meta
from ..reading.planner_codes import planner_code
from ..report import LevelBoard, ReportComp
from .roles import Roles

TOP_LEVEL = 10
_STEPS = 3
_FAIR_ODDS = 5  # percent of shop slots
_COMMON_ODDS = 25
_TIER, _LONE_TIER = 0.8, 0.2  # a tier is about the gap between a 1-cost and a 3-cost
_MAX_SHEETS = 2000


class CompSheet(Struct, frozen=True):
    """One comp, arranged for reports."""

    units: frozenset[str]
    prices: dict[str, int]  # of each unit at its usual stars, in the comp's order
    locked: list[str]
    steps_after: list[list[LevelBoard]]  # by level: the boards of the next few
    planner_code: str | None


class Playbook:
    def __init__(self, game: GameSet, meta: Meta) -> None:
        self.game = game
        self.meta = meta
        self.roles = Roles(game, meta)
        self.adding = {id: Edit("add", unit=id) for id in game.units}
        self.removing = {id: Edit("remove", unit=id) for id in game.units}
        self.recipes: dict[tuple[str, ...], Item] = {}
        for item in game.items.values():
            if len(item.recipe) == 2:
                self.recipes.setdefault(tuple(sorted(item.recipe)), item)
        self.crafted_with = {
            tag: [item for item in self.recipes.values() if tag in item.tags]
            for tag in ("antiheal", "armor_shred", "resist_shred")
        }
        self.tier_worth = {id: _tier_worth(trait) for id, trait in game.traits.items()}
        self.star_traits = {id for id, trait in game.traits.items() if trait.counts_stars}
        self._reach: dict[int, dict[str, float]] = {}
        self._sheets: dict[tuple[str, tuple[str, ...]], CompSheet] = {}
        self._names: dict[tuple[str, ...], dict[str, str]] = {}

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
            units = self.game.units
            steps = [LevelBoard(level, list(ids)) for level, ids in sorted(comp.levels.items())]
            sheet = self._sheets[key] = CompSheet(
                frozenset(comp.units),
                {id: units[id].cost * copies_for(star) for id, star in zip(comp.units, comp.stars, strict=True)},
                [id for id in comp.units if units[id].locked],
                [[step for step in steps if 0 < step.level - level <= _STEPS] for level in range(TOP_LEVEL + 1)],
                planner_code(self.game, comp.units),
            )
        return sheet

    def names_in(self, line: ReportComp, lang: Lang) -> dict[str, str]:
        """The name of each of a line's units and items."""
        key = (line.name, lang, *line.units)
        if (names := self._names.get(key)) is None:
            builds = line.carries + line.tanks
            ids = [*line.units, *(id for build in builds for id in (build.unit, *build.items))]
            names = self._names[key] = {id: self.game.names[lang].get(id, id) for id in ids}
        return names

    def stacks(self, unit: str, item: str) -> bool:
        """Whether one of the unit's usual builds holds two of the item."""
        return any(build.items.count(item) > 1 for build in self.meta.builds(unit))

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


def _tier_worth(trait: Trait) -> list[float]:
    """What a trait is worth at each count, in might. Deep tiers give more; a lone unit's is priced into the unit."""
    tiers, each = trait.tiers, 2 if trait.counts_stars else 1
    steps = [(start, _LONE_TIER if start == 1 else _TIER * max(1, start / each / 2)) for start in tiers]
    return [sum(worth for start, worth in steps if start <= count) for count in range(max(tiers, default=0) + 10)]
