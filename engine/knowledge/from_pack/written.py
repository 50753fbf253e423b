"""What the guides and listed comps say about units and items, on top of what the pack suggests."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from ...game.team import Piece, Team
from ...report import Build
from ..from_matches.net_inputs import is_early
from ..meta import Comp
from ..rankings import Ranking, blended
from .item_fit import ItemFit

_ITEM_SAY = 0.65  # of a unit's item shares; the rest comes from its style
_UNIT_SAY = 0.7  # of the next units' fit, for a team that is wholly within a written comp
_GUIDE_WEIGHT = 1.0  # a listed comp weighs its share of boards, so the user's own guide comes first
_SHARP = 4  # how much more a nearer comp counts


class WrittenItems:
    def __init__(self, comps: Sequence[Comp], item_fit: ItemFit) -> None:
        self._item_fit = item_fit
        self._builds: dict[str, dict[Build, float]] = defaultdict(lambda: defaultdict(float))
        for comp in comps:
            for build in (*comp.carries, *comp.tanks):
                if build.items:
                    self._builds[build.unit][build] += comp.standing.share if comp.standing else _GUIDE_WEIGHT
        self._shares = {unit: self._shares_of(unit) for unit in self._builds}

    def item_shares(self, unit: str) -> Mapping[str, float]:
        return self._shares.get(unit) or self._item_fit.shares(unit)

    def builds(self, unit: str) -> list[Build]:
        weights = self._builds.get(unit, {})
        written = sorted(weights, key=lambda build: -weights[build])
        whole = [build for build in (*written, *self._item_fit.builds(unit)) if len(build.items) == 3]
        return [
            build for at, build in enumerate(whole) if all(sorted(build.items) != sorted(b.items) for b in whole[:at])
        ]

    def next_items(self, piece: Piece) -> Ranking:
        usual = self._item_fit.suggest(piece)
        if not usual or piece.unit.id not in self._builds:
            return usual
        held = Counter(item.id for item in piece.items)
        wanted: dict[str, float] = defaultdict(float)
        for build, weight in self._builds[piece.unit.id].items():
            lacking = Counter(build.items) - held
            for id in lacking:
                if self._item_fit.is_crafted(id):
                    wanted[id] += weight * _SHARP ** (len(build.items) - lacking.total())
        return blended(_ranked(wanted), usual, _ITEM_SAY)[: len(usual)]

    def _shares_of(self, unit: str) -> dict[str, float]:
        builds, total = self._builds[unit], sum(self._builds[unit].values())
        shares = {id: (1 - _ITEM_SAY) * share for id, share in self._item_fit.shares(unit).items()}
        for build, weight in builds.items():
            for id in dict.fromkeys(build.items):
                shares[id] = shares.get(id, 0) + _ITEM_SAY * weight / total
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
