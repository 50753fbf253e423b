"""What the pool holds for one player, and how soon its copies can be expected."""

from functools import lru_cache

from ..game.board import SHOP_SLOTS
from ..game.odds import TIERS
from ..game.team import Team
from .aims import Aims
from .draws import chances, nearest_exposure, row
from .lines import COLLECTING, ROLL_DOWN_LEVEL
from .tables import UnitTables

COPIES = (1, 3, 9)  # by star
# An upgrade that has yet to come counts by its chance within a few shops and by its chance in the long run. It never
# counts in full, as the fights until then go without it and the board may move on.
SOON, IN_TIME = 0.28, 0.32
AT_ONCE = 1 - SOON - IN_TIME
_SOON_SHOPS, _ROLL_DOWN_SHOPS, _REROLL_SHOPS = 4, 11, 35
_DEAREST_REROLL = 3
_NO_ODDS = (0,) * TIERS

Kind = tuple[int, int, int]  # of a unit: its tier from 0, its copies left in the pool, and its copies owned


class Stock:
    """Units that nobody holds share a kind with the rest of their tier. Lists of exposures are by tier."""

    def __init__(self, team: Team, aims: Aims, tables: UnitTables) -> None:
        self._odds, self.copies = team.game.rules.shop_odds, team.copies
        self.kinds: list[Kind] = [*[(tier, size, 0) for tier, size in enumerate(tables.pool)], (0, 0, 0)]
        self.kind = tables.kind[:]  # by column: an index into `kinds`
        self.collects = False
        sizes, columns, held = tables.tier_sizes[:], tables.column, self.copies
        for id in (*held, *team.unlocked, *[unit.id for unit in team.shop]):
            if id in columns and self.kind[columns[id]] == TIERS:
                tier = self.kind[columns[id]] = tables.tier[columns[id]]
                sizes[tier] += tables.pool[tier]
        if team.opponents:
            held = team.taken | {id: owned + team.taken.get(id, 0) for id, owned in self.copies.items()}
        for id, count in held.items():
            if id in columns and (tier := self.kind[columns[id]]) < TIERS:
                owned, left = self.copies.get(id, 0), max(tables.pool[tier] - count, 0)
                sizes[tier] -= tables.pool[tier] - left
                self.kind[columns[id]] = len(self.kinds)
                self.kinds.append((tier, left, owned))
                self.collects |= COLLECTING <= owned < COPIES[-1] and tier < _DEAREST_REROLL
        self._per_slot = [SHOP_SLOTS / 100 / (size or 1) for size in sizes]
        self._exposures: dict[int, list[float]] = {}

        self.level = team.level or max(len(team.pieces), 1)
        shops = min(_SOON_SHOPS, aims.prices.rounds)
        self.soon = [shops * each for each in self.exposure(self.level)]
        self.in_time = self._long_run(team.gold or 0, aims)
        self.horizons = list(zip(map(nearest_exposure, self.soon), map(nearest_exposure, self.in_time), strict=True))

    def exposure(self, level: int) -> list[float]:
        """How often one shop draws any one copy."""
        if level not in self._exposures:
            odds = self._odds.get(level, _NO_ODDS)
            self._exposures[level] = [each * percent for each, percent in zip(self._per_slot, odds, strict=True)]
        return self._exposures[level]

    def _long_run(self, gold: int, aims: Aims) -> list[float]:
        """The free shops, and for each tier the better of rolling at this level and rolling at the comp's."""
        comp, rounds, here = aims.comp, aims.prices.rounds, self.exposure(self.level)
        purse = gold / 3 + 3 * rounds  # in shops
        rolled_down = min(_ROLL_DOWN_SHOPS, purse) * (self.level >= ROLL_DOWN_LEVEL - 2)
        rerolled, rerolled_at = 0.0, here
        if self.collects and self.level < ROLL_DOWN_LEVEL:
            rerolled = min(_REROLL_SHOPS, 2 * purse)
        elif comp and max(self.level, comp.level) < ROLL_DOWN_LEVEL:
            rerolled = min(_REROLL_SHOPS, 2 * purse) * aims.commitment
            rerolled_at = self.exposure(max(self.level, comp.level))
        later = self.exposure(max(self.level, ROLL_DOWN_LEVEL))
        return [
            rounds * now + max(rolled_down * now / 2, rolled_down * then, rerolled * cheap)
            for now, then, cheap in zip(here, later, rerolled_at, strict=True)
        ]


def stars_in_view(owned: int) -> int:
    """A bench cannot collect every unit, so a third star counts only for one that has its second."""
    return len(COPIES) if owned >= COPIES[1] else len(COPIES) - 1


@lru_cache(maxsize=4096)
def held_says(pool: int, owned: int, horizons: tuple[int, int]) -> tuple[float, ...]:
    """By star: how much more of it counts with these copies than without. `pool` includes them."""
    table, (soon, in_time) = chances(), horizons

    def say(whole: int, held: int) -> float:
        at = row(max(pool - held, 0), max(whole - held, 0))
        return SOON * table.item(at, soon) + IN_TIME * table.item(at, in_time)

    first, second, third = COPIES
    toward_third = say(third, owned) - say(third, second) if owned > second else 0.0
    return say(first, owned) - say(first, 0), say(second, owned) - say(second, 0), toward_third


@lru_cache(maxsize=4096)
def purchase_says(pool: int, owned: int, more: int, horizons: tuple[int, int]) -> tuple[float, ...]:
    """What more copies add to the say of each of `BoardValue.star_gains`."""
    made = [AT_ONCE * (owned < whole <= owned + more) for whole in COPIES]
    before, after = held_says(pool, owned, horizons), held_says(pool, owned + more, horizons)
    return *made, *[then - now for now, then in zip(before, after, strict=True)]
