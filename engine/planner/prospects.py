"""What each further copy of each unit is worth to one board, and what rolling for them all would bring."""

from array import array
from collections.abc import Mapping
from functools import reduce
from operator import add, itemgetter, mul

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from ..game.odds import TIERS
from ..game.team import Team
from ..once import once
from .aims import UNIT_COST, Aims
from .draws import EXPOSURES, chance, chances, nearest_exposure
from .lines import COLLECTING
from .stock import AT_ONCE, COPIES, IN_TIME, SOON, Kind, Stock, held_says, purchase_says, stars_ahead
from .tables import Floats, UnitTables, cells_of

_MOST_TARGETS = 12
_ROOM_TO_GROW = 1.5  # each upgrade is a smaller share of a stronger board, so their sum levels off here
_NEWCOMERS_AT_ONCE, _LEAST_ROOM = 1.15, 0.01  # they all count on the same few weak places
_REALISED = 0.95  # of what rolling promises, in simulated games: the bench and the purse cannot keep every copy

# The fielded units and the newcomers each have a curve of score by exposure for every tier, at once and in time.
# These are laid end to end, so that one interpolation reads them all.
_CURVES, _SPAN = 2 * 2 * TIERS, 2 * EXPOSURES[-1]
_END_TO_END = np.add.outer(_SPAN * np.arange(_CURVES), EXPOSURES).ravel()
_STARTS = _SPAN * np.arange(_CURVES).reshape(2, 2, TIERS)[:, [0, 1, 1]].ravel()  # by group, horizon and tier
# A product is the quickest sum.
_OVER_TIERS, _OVER_STARS = np.eye(2 * 3).repeat(TIERS, 1), np.ones(2 * len(COPIES), np.float32)
_BY_HORIZON = np.array([[1, 0, 0] * 2, [_REALISED * say for say in (AT_ONCE, SOON, IN_TIME)] * 2])

Doubles = NDArray[np.float64]


class Rolls(Struct, frozen=True):
    """What some numbers of shops bring, on average."""

    now: list[float]  # score on the board at once
    lasting: list[float]  # the same, with the change in what the copies held promise


class _Wants(Struct, frozen=True):
    """The units whose next copy is worth its price. Those of one kind are as easy to find, so they count together."""

    # By kind and whether it is fielded, and then by unit: its column of `BoardValue.star_gains`.
    gains: dict[tuple[Kind, bool], dict[str, list[float]]]
    copies: list[int]  # by tier, in the pool
    gold: list[int]  # their price


class Prospects:
    """`gains` are `BoardValue.star_gains`."""

    def __init__(self, team: Team, gains: Floats, aims: Aims, tables: UnitTables) -> None:
        self._team, self._gains, self._aims, self._tables = team, gains, aims, tables
        self.stock = Stock(team, aims, tables)
        self.copies = self.stock.copies
        self._cells = cells_of(gains)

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
        gain = float(sum(map(mul, says, self._cells[column :: len(self._tables.units)])))
        return gain + self._aims.for_the_comp(id, owned, owned + more)

    def sale(self, id: str, sold: int) -> float:
        """What selling copies loses, beyond what they give on the board."""
        have = self.copies[id]
        return self.promise(id, have) - self.promise(id, have - sold) + self._aims.for_the_comp(id, have - sold, have)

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
        wants, exposure = self._wants, self.stock.exposure(level)
        gold, copies = sum(map(mul, wants.gold, exposure)), sum(map(mul, wants.copies, exposure))
        return gold, gold / copies if copies else float("inf")

    def rolls(self, level: int, shops: list[float]) -> Rolls:
        curves, starts, rooms = self._curves
        at = np.array(self.stock.exposure(level) * len(_OVER_TIERS))[:, None].dot(np.array([[0.0, *shops]]))
        at += starts
        sums = _OVER_TIERS.dot(np.interp(at, _END_TO_END, curves))  # by group and horizon, and by number of shops
        sums *= rooms / (rooms + sums)
        (start, *now), (lasting_start, *lasting) = _BY_HORIZON.dot(sums).tolist()
        return Rolls([each - start for each in now], [each - lasting_start for each in lasting])

    def targets(self, level: int, shops: float) -> list[tuple[str, int, float]]:
        """Each wanted unit, the copies for the star that it is wanted at, and what rolling brings of it. Best first."""
        stock, table = self.stock, chances().ravel().data
        exposure = stock.exposure(level)
        reached: dict[int, list[int]] = {}  # by tier: each horizon's exposure after the rolling
        targets = []
        for (kind, _), units in self._wants.gains.items():
            if (tier := kind[0]) not in reached:
                rolled = shops * exposure[tier]
                ahead = rolled, rolled + stock.soon[tier], rolled + stock.in_time[tier]
                reached[tier] = [*map(nearest_exposure, ahead)]
            (now, sooner, in_the_end), (soon, in_time), says = reached[tier], stock.horizons[tier], []
            for star, needed, at, staying in stars_ahead(kind):
                at *= len(EXPOSURES)
                say = AT_ONCE * table[at + now] + SOON * (table[at + sooner] - table[at + soon])
                say += IN_TIME * (table[at + in_the_end] - table[at + in_time])
                says.append((len(COPIES) + star, needed, say * staying))
            for id, gains in units.items():
                total, most, copies = 0.0, 0.0, 0
                for later, needed, say in says:
                    total += (gain := say * gains[later])
                    if gain > most:
                        most, copies = gain, needed
                if total > 0:
                    targets.append((id, copies, total))
        return sorted(targets, key=itemgetter(2), reverse=True)[:_MOST_TARGETS]

    def chance_of_any(self, wanted: Mapping[str, int], level: int, shops: float) -> float:
        """That at least one of these units is found in the copies that it needs."""
        stock, columns, missed = self.stock, self._tables.column, 1.0
        exposure = stock.exposure(level)
        for id, copies in wanted.items():
            tier, left, _ = stock.kinds[stock.kind[columns[id]]]
            missed *= 1 - chance(left, copies, shops * exposure[tier])
        return 1 - missed

    @once
    def _wants(self) -> _Wants:
        kinds, kind_of, horizons, tables = self.stock.kinds, self.stock.kind, self.stock.horizons, self._tables
        by_kind = b"".join([purchase_says(left + owned, owned, 1, horizons[tier]) for tier, left, owned in kinds])
        says = np.frombuffer(by_kind, np.float32).reshape(len(kinds), -1).take(np.frombuffer(kind_of, np.int64), 0)
        by_unit = self._gains.T.copy()
        says *= by_unit
        columns = (says.dot(_OVER_STARS) > tables.cost * (UNIT_COST * self._aims.prices.gold)).nonzero()[0]
        wanted: dict[tuple[Kind, bool], dict[str, list[float]]] = {}
        copies, gold, fielded = [0] * TIERS, [0] * TIERS, self._team.fielded
        for column, gains in zip(columns.tolist(), by_unit.take(columns, 0).tolist(), strict=True):
            tier, left, _ = kind = kinds[kind_of[column]]
            if left:
                unit = tables.units[column]
                wanted.setdefault((kind, unit.id in fielded), {})[unit.id] = gains
                copies[tier] += left
                gold[tier] += left * unit.cost
        return _Wants(wanted, copies, gold)

    @once
    def _curves(self) -> tuple[Doubles, Doubles, Doubles]:
        """The curves, where each horizon starts on them, and the score at which each group's sum levels off."""
        stock, best_newcomer = self.stock, _LEAST_ROOM
        weights = array("d", [0]) * (_CURVES * len(COPIES) * len(self._wants.gains))
        rows: list[int] = []
        for (kind, is_fielded), units in self._wants.gains.items():
            curve, summed = kind[0], reduce(_added, units.values())
            if not is_fielded:
                curve += 2 * TIERS
                best_newcomer = max(best_newcomer, *[first + second for _, _, _, first, second, _ in units.values()])
            for star, _, at, staying in stars_ahead(kind):
                cell = len(rows) * _CURVES + curve
                weights[cell], weights[cell + TIERS] = staying * summed[star], staying * summed[len(COPIES) + star]
                rows.append(at)
        found = chances().take(rows, 0) if rows else chances()[:0]
        return (
            np.frombuffer(weights).reshape(-1, _CURVES)[: len(rows)].T.dot(found).ravel(),
            (_STARTS + np.array([*[0.0] * TIERS, *stock.soon, *stock.in_time] * 2))[:, None],
            np.array([_ROOM_TO_GROW] * 3 + [_NEWCOMERS_AT_ONCE * best_newcomer] * 3)[:, None],
        )


def _added(first: list[float], second: list[float]) -> list[float]:
    return [*map(add, first, second)]
