"""What each further copy of each unit is worth to one board, and what rolling for them all would bring."""

from array import array
from collections.abc import Mapping
from itertools import chain
from operator import itemgetter, mul

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from ..game.odds import TIERS
from ..game.team import Team
from .aims import UNIT_COST, Aims
from .draws import EXPOSURES, chance, chances, nearest_exposure, row
from .lines import COLLECTING
from .stock import AT_ONCE, COPIES, IN_TIME, SOON, Stock, held_says, purchase_says, stars_in_view
from .tables import Floats, UnitTables, cells_of

_MOST_TARGETS = 12
_ROOM_TO_GROW = 1.5  # each upgrade is a smaller share of a stronger board, so their sum levels off here
_NEWCOMERS_AT_ONCE, _LEAST_ROOM = 1.15, 0.01  # they all count on the same few weak places
_REALISED = 0.95  # of what rolling promises, in simulated games: the bench and the purse cannot keep every copy
# How an upgrade lasts, beside the usual one whose fading the table of places allows for. Short of three stars, a cheap
# unit is mostly replaced by a dearer one. A 3-star unit stays to the end.
_STAYING, _THIRD_STAR_STAYING = (0.6, 0.75, 0.9, 1.0, 1.0), 3.0

# The fielded units and the newcomers each have a curve of score by exposure for every tier, at once and in time.
# These are laid end to end, so that one interpolation reads them all.
_CURVES, _SPAN = 2 * 2 * TIERS, 2 * EXPOSURES[-1]
_END_TO_END = np.add.outer(_SPAN * np.arange(_CURVES), EXPOSURES).ravel()
_STARTS = _SPAN * np.arange(_CURVES).reshape(2, 2, TIERS, 1)[:, [0, 1, 1]]  # by group, horizon and tier
_BY_HORIZON = np.array([[1, 0, 0] * 2, [_REALISED * say for say in (AT_ONCE, SOON, IN_TIME)] * 2])

Doubles = NDArray[np.float64]


class Rolls(Struct, frozen=True):
    """What some numbers of shops bring, on average."""

    now: list[float]  # score on the board at once
    lasting: list[float]  # the same, with the change in what the copies held promise


class _Upgrade(Struct, frozen=True):
    """One star of a unit whose next copy is worth its price."""

    id: str
    fielded: bool
    tier: int
    row: int  # of `chances`
    needed: int
    now: float
    later: float


class _Wants(Struct, frozen=True):
    upgrades: list[_Upgrade]
    copies: list[int]  # by tier: of the wanted units, in the pool
    gold: list[int]  # their price
    best_newcomer: float


class Prospects:
    """`gains` are `BoardValue.star_gains`."""

    def __init__(self, team: Team, gains: Floats, aims: Aims, tables: UnitTables) -> None:
        self._team, self._gains, self._aims, self._tables = team, gains, aims, tables
        self.stock = Stock(team, aims, tables)
        self.copies = self.stock.copies
        self._cells = cells_of(gains)
        self._wants: _Wants | None = None
        self._curves: tuple[Doubles, Doubles, Doubles] | None = None

    def promise(self, id: str, copies: int) -> float:
        """What this many copies of a unit are worth, beyond what is on the board and beyond holding none."""
        column = self._tables.column.get(id)
        if column is None or not copies:
            return 0.0
        stock, cells, width = self.stock, self._cells, len(self._tables.units)
        tier, left, owned = stock.kinds[stock.kind[column]]
        first, second, third = held_says(left + owned, copies, stock.horizons[tier])
        at = len(COPIES) * width + column
        return first * cells[at] + second * cells[at + width] + third * cells[at + 2 * width]

    def purchase(self, id: str, more: int) -> float:
        """What buying copies adds: to the promise, and to the board if they make a star."""
        stock, column = self.stock, self._tables.column[id]
        tier, left, owned = stock.kinds[stock.kind[column]]
        says = purchase_says(left + owned, owned, more, stock.horizons[tier])
        return float(sum(map(mul, says, self._cells[column :: len(self._tables.units)])))

    def copies_promise(self, level: int) -> float:
        """What the cheap units that are being collected would promise at this level."""
        there = Prospects(replace(self._team, level=level), self._gains, self._aims, self._tables)
        return sum([there.promise(id, copies) for id, copies in self.copies.items() if copies >= COLLECTING])

    def potential(self) -> float:
        """The promise of every copy held."""
        held = sum(map(self.promise, self.copies, self.copies.values()))
        return held / (1 + held / _ROOM_TO_GROW) if held > 0 else held

    def spent_per_shop(self, level: int) -> tuple[float, float]:
        """The gold for the wanted copies that one shop shows, and the mean price of one: infinite if there is none."""
        wants, exposure = self._wants or self._weigh_wants(), self.stock.exposure(level)
        gold, copies = sum(map(mul, wants.gold, exposure)), sum(map(mul, wants.copies, exposure))
        return gold, gold / copies if copies else float("inf")

    def rolls(self, level: int, shops: list[float]) -> Rolls:
        curves, starts, rooms = self._curves or self._draw_curves()
        at = starts + np.multiply.outer(self.stock.exposure(level), [0.0, *shops])
        sums = np.add.reduce(np.interp(at, _END_TO_END, curves), 2)  # by group, horizon and number of shops
        sums *= rooms / (rooms + sums)
        (start, *now), (lasting_start, *lasting) = _BY_HORIZON.dot(sums.reshape(-1, len(shops) + 1)).tolist()
        return Rolls([each - start for each in now], [each - lasting_start for each in lasting])

    def targets(self, level: int, shops: float) -> list[tuple[str, int, float]]:
        """Each wanted unit, the copies for the star that it is wanted at, and what rolling brings of it. Best first."""
        stock, table = self.stock, chances().ravel().data
        found: dict[tuple[int, int], float] = {}
        totals: dict[str, float] = {}
        best: dict[str, tuple[float, int]] = {}
        for upgrade in (self._wants or self._weigh_wants()).upgrades:
            id, tier, at = upgrade.id, upgrade.tier, upgrade.row * len(EXPOSURES)
            if (tier, at) not in found:
                rolled, (soon, in_time) = shops * stock.exposure(level)[tier], stock.horizons[tier]
                found[tier, at] = (
                    AT_ONCE * table[at + nearest_exposure(rolled)]
                    + SOON * (table[at + nearest_exposure(rolled + stock.soon[tier])] - table[at + soon])
                    + IN_TIME * (table[at + nearest_exposure(rolled + stock.in_time[tier])] - table[at + in_time])
                )
            gain = found[tier, at] * upgrade.later
            totals[id] = totals.get(id, 0) + gain
            if id not in best or gain > best[id][0]:
                best[id] = gain, upgrade.needed
        ranked = sorted(totals.items(), key=itemgetter(1), reverse=True)[:_MOST_TARGETS]
        return [(id, best[id][1], total) for id, total in ranked if total > 0]

    def chance_of_any(self, wanted: Mapping[str, int], level: int, shops: float) -> float:
        """That at least one of these units is found in the copies that it needs."""
        stock, columns, missed = self.stock, self._tables.column, 1.0
        exposure = stock.exposure(level)
        for id, copies in wanted.items():
            tier, left, _ = stock.kinds[stock.kind[columns[id]]]
            missed *= 1 - chance(left, copies, shops * exposure[tier])
        return 1 - missed

    def _weigh_wants(self) -> _Wants:
        stock, tables = self.stock, self._tables
        by_kind = [purchase_says(left + owned, owned, 1, stock.horizons[tier]) for tier, left, owned in stock.kinds]
        says = np.frombuffer(array("f", chain.from_iterable(by_kind)), np.float32).reshape(len(by_kind), -1)
        worth = np.add.reduce(says.T.take(np.frombuffer(stock.kind, np.int64), 1) * self._gains)
        columns = (worth > np.float32(UNIT_COST * self._aims.prices.gold) * tables.cost).nonzero()[0]
        fielded = self._team.fielded
        upgrades, copies, gold, best_newcomer = [], [0] * TIERS, [0] * TIERS, _LEAST_ROOM
        for column, gains in zip(columns.tolist(), self._gains.take(columns, 1).T.tolist(), strict=True):
            unit, (tier, left, owned) = tables.units[column], stock.kinds[stock.kind[column]]
            if not left:
                continue
            copies[tier] += left
            gold[tier] += left * unit.cost
            for star in range(stars_in_view(owned)):
                if (later := gains[len(COPIES) + star]) > 0 and (needed := COPIES[star] - owned) > 0:
                    staying = _STAYING[tier] if star < len(COPIES) - 1 else _THIRD_STAR_STAYING
                    now = gains[star] * staying
                    upgrades.append(
                        _Upgrade(unit.id, unit.id in fielded, tier, row(left, needed), needed, now, later * staying)
                    )
            if (gain := gains[len(COPIES)] + gains[len(COPIES) + 1]) > best_newcomer and unit.id not in fielded:
                best_newcomer = gain
        self._wants = _Wants(upgrades, copies, gold, best_newcomer)
        return self._wants

    def _draw_curves(self) -> tuple[Doubles, Doubles, Doubles]:
        """The curves, where each horizon starts on them, and the score at which each group's sum levels off."""
        wants, stock = self._wants or self._weigh_wants(), self.stock
        count = len(wants.upgrades)
        weights = array("d", [0]) * (_CURVES * count)
        for at, upgrade in enumerate(wants.upgrades):
            curve = upgrade.tier if upgrade.fielded else upgrade.tier + 2 * TIERS
            weights[curve * count + at], weights[(curve + TIERS) * count + at] = upgrade.now, upgrade.later
        found = chances().take([upgrade.row for upgrade in wants.upgrades], 0) if count else chances()[:0]
        ahead = np.array([*[0.0] * TIERS, *stock.soon, *stock.in_time]).reshape(-1, TIERS, 1)
        self._curves = (
            np.frombuffer(weights).reshape(_CURVES, count).dot(found).ravel(),
            _STARTS + ahead,
            np.array([_ROOM_TO_GROW, _NEWCOMERS_AT_ONCE * wants.best_newcomer]).reshape(2, 1, 1),
        )
        return self._curves
