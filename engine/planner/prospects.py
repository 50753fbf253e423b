"""What each further copy of each unit is worth to one board, and what rolling for them all would bring."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from ..game.board import SHOP_SLOTS
from ..game.odds import TIERS
from ..game.team import Team
from .aims import Aims
from .draws import EXPOSURES, MOST_LEFT, MOST_NEEDED, between_exposures, chances, nearest_exposure
from .lines import COLLECTING
from .playbook import Playbook

Floats = NDArray[np.float32]

COPIES = (1, 3, 9)  # by star
UNIT_COST = 0.3  # the share of a unit's price that is really spent: the rest comes back when it is sold
# An upgrade that has yet to come counts by its chance within a few shops and by its chance in the long run. It never
# counts in full, as the fights until then go without it and the board may move on.
SOON, IN_TIME = 0.3, 0.35
_SOON_SHOPS, _ROLL_DOWN_SHOPS, _REROLL_SHOPS = 3, 14, 35
_ROLL_DOWN_LEVEL = 8
_MOST_TARGETS = 12
_ROOM_TO_GROW = 1.2  # each upgrade is a smaller share of a stronger board, so their sum levels off here
_NEWCOMERS_AT_ONCE, _LEAST_ROOM = 1.5, 0.01  # they all count on the same few weak places
_REALISED = 0.95  # of what rolling promises, in simulated games: the bench and the purse cannot keep every copy

_COPIES = np.array(COPIES)[:, None]
_SAYS = np.array([1 - SOON - IN_TIME, SOON, IN_TIME])
# Curves are laid end to end, so that one interpolation reads them all.
_SPAN = 2 * EXPOSURES[-1]
_TIER_OFFSETS = _SPAN * np.arange(TIERS)[:, None]
_CURVE_OFFSETS = _SPAN * TIERS * np.array([[0, 1, 1], [2, 3, 3]])[..., None, None]
_END_TO_END = (EXPOSURES + _SPAN * np.arange(4 * TIERS)[:, None]).ravel()


class Rolls(Struct, frozen=True):
    """What some numbers of shops bring, on average."""

    now: list[float]  # score on the board at once
    lasting: list[float]  # the same, with the change in what the copies held promise


class Prospects:
    """`now` and `later` are `BoardValue.star_gains`."""

    def __init__(self, team: Team, now: Floats, later: Floats, aims: Aims, book: Playbook) -> None:
        self._team, self._now, self._later, self._aims, self._tables = team, now, later, aims, book.tables
        tables, self._book = book.tables, book
        self.copies = team.copies()
        self._owned = self._by_unit(self.copies)
        self._fielded = self._by_unit({piece.unit.id: 1 for piece in team.pieces}) > 0
        held = self._owned + self._by_unit(team.taken()) if team.opponents else self._owned
        offered = tables.unlocked | (self._owned > 0)
        for id in (*team.unlocked, *[unit.id for unit in team.shop]):
            if id in tables.column:
                offered[tables.column[id]] = True
        self.left = np.minimum(np.maximum(tables.pool - held, 0), MOST_LEFT) * offered
        self._per_slot = SHOP_SLOTS / 100 / np.maximum(tables.in_tier @ self.left, 1)
        self._needed = np.maximum(_COPIES - self._owned, 0)
        self._exposures: dict[int, Floats] = {}
        self._promises: dict[tuple[str, int], float] = {}

        units = team.game.units
        self.collects = any(COLLECTING <= n < COPIES[-1] and units[id].cost <= 3 for id, n in self.copies.items())
        self.level = team.level or max(len(team.pieces), 1)
        self._soon = min(_SOON_SHOPS, aims.prices.rounds) * self._exposure(self.level)
        self._in_time = self._long_run()
        self._horizons = nearest_exposure(np.array([self._soon, self._in_time]))[:, tables.tier]

    def promise(self, id: str, copies: int) -> float:
        """What this many copies of a unit are worth, beyond what is on the board and beyond holding none."""
        if (id, copies) not in self._promises:
            self._promises[id, copies] = self._promise(id, copies) if copies and id in self._tables.column else 0.0
        return self._promises[id, copies]

    def _promise(self, id: str, copies: int) -> float:
        column = self._tables.column[id]
        table, (soon, in_time) = chances(), self._horizons[:, column].tolist()
        pool = self.left.item(column) + self.copies.get(id, 0)
        left, none_held = min(max(pool - copies, 0), MOST_LEFT), min(pool, MOST_LEFT)
        worth = 0.0
        for whole, gain in zip(COPIES, self._later[:, column].tolist(), strict=True):
            if gain:
                needed = max(whole - copies, 0)
                worth += gain * SOON * (table.item(left, needed, soon) - table.item(none_held, whole, soon))
                worth += gain * IN_TIME * (table.item(left, needed, in_time) - table.item(none_held, whole, in_time))
        return worth

    def purchase(self, id: str, more: int) -> float:
        """What buying copies adds: to the promise, and to the board if they make a star."""
        column, have = self._tables.column[id], self.copies.get(id, 0)
        made = [self._now.item(star, column) for star, whole in enumerate(COPIES) if have < whole <= have + more]
        return self.promise(id, have + more) - self.promise(id, have) + (1 - SOON - IN_TIME) * sum(made)

    def copies_promise(self, level: int) -> float:
        """What the cheap units that are being collected would promise at this level."""
        there = Prospects(replace(self._team, level=level), self._now, self._later, self._aims, self._book)
        return sum([there.promise(id, copies) for id, copies in self.copies.items() if copies >= COLLECTING])

    @cached_property
    def potential(self) -> float:
        """The promise of every copy held."""
        held = (self._chance_now - self._chance(self.left, _COPIES)) * self._later
        return _levelled(float(held.sum()))

    @cached_property
    def wanted(self) -> NDArray[np.bool_]:
        """The units whose next copy is worth its price."""
        closer = self._chance(np.maximum(self.left - 1, 0), np.maximum(self._needed - 1, 0))
        worth = (closer - self._chance_now) * self._later
        worth += (1 - SOON - IN_TIME) * self._now * (self._needed == 1)
        price = UNIT_COST * self._aims.prices.gold * self._tables.cost
        return np.asarray((worth.sum(axis=0) > price) & (self.left > 0))

    def spent_per_shop(self, level: int) -> tuple[float, float]:
        """The gold for the wanted copies that one shop shows, and the mean price of one: infinite if there is none."""
        gold, copies = (self._wanted_by_tier @ self._exposure(level)).tolist()
        return gold, gold / copies if copies else float("inf")

    def rolls(self, level: int, shops: list[float]) -> Rolls:
        curves, rooms = self._curves
        ahead = np.array([0 * self._soon, self._soon, self._in_time])[..., None]
        exposure = np.minimum(ahead + self._exposure(level)[:, None] * np.array([0, *shops]), EXPOSURES[-1])
        at = exposure + _TIER_OFFSETS + _CURVE_OFFSETS  # by group, horizon, tier and number of shops
        sums = np.interp(at, _END_TO_END, curves).sum(axis=2)
        gains = (sums / (1 + sums / rooms)).sum(axis=0)
        gains = gains[:, 1:] - gains[:, :1]
        return Rolls(gains[0].tolist(), (_REALISED * _SAYS @ gains).tolist())

    def targets(self, level: int, shops: float) -> list[tuple[str, int, float]]:
        """Each wanted unit, the copies for the star that it is wanted at, and what rolling brings of it. Best first."""
        exposure = shops * self._exposure(level) + np.array([0 * self._soon, self._soon, self._in_time])
        at = nearest_exposure(exposure)[:, None, self._tables.tier]
        rows = (self.left * (MOST_NEEDED + 1) + self._needed) * len(EXPOSURES)
        found = (_SAYS @ chances().take(rows + at).reshape(len(_SAYS), -1)).reshape(rows.shape) - self._chance_now
        expected = found * self._later * self._tables.staying * ((self._needed > 0) & self.wanted)
        stars, totals = expected.argmax(axis=0), expected.sum(axis=0)
        return [
            (self._tables.units[column].id, self._needed.item(stars[column], column), totals.item(column))
            for column in (-totals).argsort()[: min(np.count_nonzero(totals > 0), _MOST_TARGETS)].tolist()
        ]

    def chance_of_any(self, wanted: Mapping[str, int], level: int, shops: float) -> float:
        """That at least one of these units is found in the copies that it needs."""
        tables, missed = self._tables, 1.0
        table, exposure = chances(), (shops * self._exposure(level)).tolist()
        for id, copies in wanted.items():
            column = tables.column[id]
            at, along = between_exposures(exposure[tables.tier.item(column)])
            low, high = table[self.left.item(column), copies, at : at + 2].tolist()
            missed *= 1 - low - along * (high - low)
        return 1 - missed

    @cached_property
    def _wanted_by_tier(self) -> Floats:
        """The price of all the wanted copies in the pool, and their number."""
        copies = self.wanted * self.left
        return np.asarray(np.array([copies * self._tables.cost, copies]) @ self._tables.in_tier.T)

    @cached_property
    def _curves(self) -> tuple[Floats, Floats]:
        """The score to expect by exposure, laid end to end, and the score at which each group's sum levels off.

        The groups are the fielded units and the newcomers. Each has a curve for every tier, at once and in time.
        """
        stars, columns = np.nonzero((self._later > 0) & (self._needed > 0) & self.wanted)
        found = chances()[self.left[columns], self._needed[stars, columns]]
        gains = (
            np.array([self._now[stars, columns], self._later[stars, columns]]) * self._tables.staying[stars, columns]
        )
        fielded = self._fielded[columns]
        weights = np.array([fielded, ~fielded])[:, None, None] * gains[:, None] * self._tables.in_tier[:, columns]
        best = max(self._later[:2, ~self._fielded & self.wanted].sum(axis=0).max(initial=0), _LEAST_ROOM)
        return (weights @ found).ravel(), np.array([_ROOM_TO_GROW, _NEWCOMERS_AT_ONCE * best])[:, None, None]

    @cached_property
    def _chance_now(self) -> Floats:
        return self._chance(self.left, self._needed)

    def _chance(self, left: NDArray[np.intp], needed: NDArray[np.intp]) -> Floats:
        """By star and unit: the say of an upgrade that needs this many more copies."""
        rows = (left * (MOST_NEEDED + 1) + needed) * len(EXPOSURES)
        soon, in_time = chances().take(rows + self._horizons[:, None])
        return np.asarray(SOON * soon + IN_TIME * in_time)

    def _exposure(self, level: int) -> Floats:
        """By tier: how often one shop draws any one copy."""
        if level not in self._exposures:
            self._exposures[level] = self._per_slot * self._team.game.rules.shop_odds.get(level, (0,) * TIERS)
        return self._exposures[level]

    def _long_run(self) -> Floats:
        """The free shops, and for each tier the better of rolling at this level and rolling at the comp's."""
        comp, rounds, here = self._aims.comp, self._aims.prices.rounds, self._exposure(self.level)
        purse = (self._team.gold or 0) / 3 + 3 * rounds  # in shops
        rolled = np.zeros(TIERS)
        if self.level >= _ROLL_DOWN_LEVEL - 2:
            there = self._exposure(max(self.level, _ROLL_DOWN_LEVEL))
            rolled = min(_ROLL_DOWN_SHOPS, purse) * np.maximum(here / 2, there)
        shops = min(_REROLL_SHOPS, 2 * purse)
        if self.collects and self.level < _ROLL_DOWN_LEVEL:
            rolled = np.maximum(rolled, shops * here)
        elif comp and max(self.level, comp.level) < _ROLL_DOWN_LEVEL:
            shops *= self._aims.commitment
            rolled = np.maximum(rolled, shops * self._exposure(max(self.level, comp.level)))
        return np.asarray(rounds * here + rolled)

    def _by_unit(self, copies: Mapping[str, int]) -> NDArray[np.intp]:
        counts, column = np.zeros(len(self._tables.units), np.intp), self._tables.column
        for id, count in copies.items():
            if id in column:
                counts[column[id]] = count
        return counts


def _levelled(gain: float) -> float:
    return gain / (1 + gain / _ROOM_TO_GROW) if gain > 0 else gain
