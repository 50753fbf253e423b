"""What the pool holds for one player, and how soon its copies can be expected."""

from array import array
from functools import lru_cache
from operator import attrgetter, mul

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
_ID = attrgetter("id")
# How an upgrade lasts, beside the usual one whose fading the table of places allows for. Short of three stars, a cheap
# unit is mostly replaced by a dearer one. A 3-star unit stays to the end.
_STAYING, _THIRD_STAR_STAYING = (0.6, 0.75, 0.9, 1.0, 1.0), 3.0

Kind = tuple[int, int, int]  # of a unit: its tier from 0, its copies left in the pool, and its copies owned


class Stock:
    """Units that nobody holds share a kind with the rest of their tier. Lists of exposures are by tier."""

    def __init__(self, team: Team, aims: Aims, tables: UnitTables) -> None:
        self._odds, self.copies = team.game.rules.shop_odds, team.copies
        self.kinds = kinds = tables.kinds[:]
        self.kind = kind = tables.kind[:]  # by column: an index into `kinds`
        self.collects = False
        sizes, columns, pool, held = tables.tier_sizes[:], tables.column, tables.pool, team.copies
        offered = [*map(_ID, team.shop)]
        for id in team.game.locked.intersection([*held, *team.unlocked, *offered]):
            if id in columns:
                tier = kind[columns[id]] = tables.tier[columns[id]]
                sizes[tier] += pool[tier]
        if team.opponents:
            held = team.taken | {id: owned + team.taken.get(id, 0) for id, owned in held.items()}
        for id, count in held.items():
            column = columns.get(id)
            if column is not None and (tier := kind[column]) < TIERS:
                owned, gone = self.copies.get(id, 0), count if count < pool[tier] else pool[tier]
                sizes[tier] -= gone
                kind[column] = len(kinds)
                kinds.append((tier, pool[tier] - gone, owned))
                if tier < _DEAREST_REROLL and owned + offered.count(id) >= COLLECTING and owned < COPIES[-1]:
                    self.collects = True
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
            self._exposures[level] = [*map(mul, self._per_slot, self._odds.get(level, _NO_ODDS))]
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


@lru_cache(maxsize=4096)
def stars_ahead(kind: Kind) -> tuple[tuple[int, int, int, float], ...]:
    """Each star that is yet to be made, from 0, with the copies that it needs, their `row` and how it lasts.

    A bench cannot collect every unit, so a third star counts only for one that has its second.
    """
    tier, left, owned = kind
    staying = _STAYING[tier], _STAYING[tier], _THIRD_STAR_STAYING
    needs = [whole - owned for whole in (COPIES if owned >= COPIES[1] else COPIES[:-1])]
    return tuple((star, needed, row(left, needed), staying[star]) for star, needed in enumerate(needs) if needed > 0)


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
def purchase_says(pool: int, owned: int, more: int, horizons: tuple[int, int]) -> "array[float]":
    """What more copies add to the say of each of `BoardValue.star_gains`."""
    made = [AT_ONCE * (owned < whole <= owned + more) for whole in COPIES]
    before, after = held_says(pool, owned, horizons), held_says(pool, owned + more, horizons)
    return array("f", [*made, *[then - now for now, then in zip(before, after, strict=True)]])
