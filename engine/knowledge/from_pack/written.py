"""What the guides and listed comps say about units and items, on top of what the pack suggests."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from ...game.team import Piece, Team
from ...report import Build
from ..from_matches.net_inputs import is_early
from ..meta import Comp
from ..rankings import Ranking, blended
from .item_fit import ItemFit

_ITEM_SAY = 0.65  # of a unit's item shares; the rest comes from its style
_UNIT_SAY = 0.7  # of the next units' fit, for a team that is wholly within a written comp
_GUIDE_WEIGHT = 1.0  # a listed comp weighs its share of boards, so the user's own guide comes first
_MOSTLY = 0.5
_SHARP = 4  # how much more a nearer comp counts


class WrittenItems:
    """A build against a unit's role, such as a tank's as a three-star carry, belongs to the comps that list it. So it
    speaks for the unit only as far as those are the comps that field it, or once the unit holds a part of it."""

    def __init__(self, comps: Sequence[Comp], item_fit: ItemFit, tanks: Collection[str]) -> None:
        self._item_fit = item_fit
        self._builds: dict[str, dict[Build, float]] = defaultdict(lambda: defaultdict(float))
        self._against_role: set[Build] = set()
        self._fielded: dict[str, float] = defaultdict(float)
        for comp in comps:
            weight = comp.standing.share if comp.standing else _GUIDE_WEIGHT
            for unit in comp.units:
                self._fielded[unit] += weight
            for build in (each for each in (*comp.carries, *comp.tanks) if each.items):
                self._builds[build.unit][build] += weight
                if (build in comp.tanks) != (build.unit in tanks):
                    self._against_role.add(build)
        self._shares = {unit: self._shares_of(unit) for unit in self._builds}

    def item_shares(self, unit: str) -> Mapping[str, float]:
        return self._shares.get(unit) or self._item_fit.shares(unit)

    def builds(self, unit: str) -> list[Build]:
        says = self._says(unit)
        written = sorted(says, key=lambda build: -says[build])
        rare = [build for build in written if build in self._against_role and says[build] < _MOSTLY]
        usual = [build for build in written if build not in rare]
        whole = [build for build in (*usual, *self._item_fit.builds(unit), *rare) if len(build.items) == 3]
        return [
            build for at, build in enumerate(whole) if all(sorted(build.items) != sorted(b.items) for b in whole[:at])
        ]

    def next_items(self, piece: Piece) -> Ranking:
        usual = self._item_fit.suggest(piece)
        if not usual or piece.unit.id not in self._builds:
            return usual
        held = Counter(item.id for item in piece.items)
        says = self._says(piece.unit.id, held)
        wanted: dict[str, float] = defaultdict(float)
        for build, say in says.items():
            lacking = Counter(build.items) - held
            for id in lacking:
                if self._item_fit.is_crafted(id):
                    wanted[id] += say * _SHARP ** (len(build.items) - lacking.total())
        return blended(_ranked(wanted), usual, _ITEM_SAY * sum(says.values()))[: len(usual)]

    def _says(self, unit: str, held: Collection[str] = ()) -> dict[Build, float]:
        """Each written build's share of the unit's builds. What is left of 1 is not written."""
        builds = self._builds.get(unit, {})
        built = sum(builds.values())
        unlikely = {build for build in builds if build in self._against_role and {*held}.isdisjoint(build.items)}
        return {
            build: weight / (self._fielded[unit] if build in unlikely else built) for build, weight in builds.items()
        }

    def _shares_of(self, unit: str) -> dict[str, float]:
        says = self._says(unit)
        unwritten = 1 - _ITEM_SAY * sum(says.values())
        shares = {id: unwritten * share for id, share in self._item_fit.shares(unit).items()}
        for build, say in says.items():
            for id in dict.fromkeys(build.items):
                shares[id] = shares.get(id, 0) + _ITEM_SAY * say
        return {id: round(shares[id], 3) for id in sorted(shares, key=lambda id: -shares[id])}


def toward_written(team: Team, usual: Ranking, nearest: Sequence[tuple[Comp, float]]) -> Ranking:
    """The next units, leaning to those of the nearest written comps: their board of the next level, early on."""
    fielded = team.fielded
    wanted: dict[str, float] = defaultdict(float)
    within = 0.0
    for comp, fit in nearest:
        if comp.origin in ("guide", "listed") and fielded:
            level = (team.level or len(fielded)) + 1
            board = comp.levels.get(level, comp.units) if is_early(team) else comp.units
            within = max(within, len(fielded.intersection(board)) / len(fielded))
            for id in board:
                if id not in fielded:
                    wanted[id] += fit**_SHARP
    return blended(_ranked(wanted), usual, _UNIT_SAY * within**2)


def _ranked(weights: Mapping[str, float]) -> Ranking:
    total = sum(weights.values())
    return [(id, weight / total) for id, weight in weights.items()] if total else []
