"""A set's metagame as its matches tell it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Literal

from msgspec import structs

from ...game.gameset import GameSet
from ...game.team import Team
from ...report import Basis, Build, Effect
from ..counts import tallies
from ..digest import Digest, UnitBuilds
from ..meta import Appraisal, Comp, Meta, Tally
from ..strength import StrengthModel, covers, overlaid
from .nearest_comps import NearestComps, is_playable
from .net_inputs import NetRows, is_early
from .nets import ITEMS_OFFERED, ItemNet, UnitNet

# How much evidence earns the matches an equal say with the fallback.
_EVEN_BOARDS = 500
_EVEN_HOLDERS = 25
_FULL_TRUST = 0.85  # from here the fallback is not asked
_PARTIAL_TRUST = 0.75  # only the fallback can speak for units that the matches lack
_EARLY_TRUST = 0.4  # final boards know what a unit leads to, and the traits know what helps now
_FEW_BOARDS = 2000  # too few to have met every comp

Ranking = Sequence[tuple[str, float]]


class MatchMeta:
    """A `Meta` from a digest. `fallback` gives what the matches lack, and has a say wherever they are thin."""

    def __init__(self, game: GameSet, digest: Digest, kind: Literal["starter", "corpus"], fallback: Meta) -> None:
        self.digest = digest
        self.basis = Basis(
            kind=kind, source=digest.source, matches=digest.matches, patches=digest.patches, newest=digest.newest
        )
        self._game, self._fallback = game, fallback
        by_comp, self._tallies = tallies(digest)
        variants = [structs.replace(comp, tally=by_comp.get(comp.family)) for comp in digest.variants.comps]
        heads = {comp.family: comp for comp in reversed(variants) if is_playable(game, comp)}
        self._comps = [heads[family] for family in sorted(heads)]
        self._names = {name for comp in self._comps for name in comp.names.values()}
        self._unit_builds = {id: _within(game, digest.unit_builds.get(id, UnitBuilds())) for id in game.units}

        self._rows = NetRows(digest.vocabulary)
        self._nearest = NearestComps(game, digest.vocabulary, digest.variants, variants)
        self._units = UnitNet(game, digest.next_unit) if digest.next_unit else None
        self._items = ItemNet(game, digest.next_item, self._rows) if digest.next_item else None

        boards = sum(cell.boards for cell in digest.cells)
        self._few = boards < _FEW_BOARDS or not self._comps
        self._unit_trust = _trust(digest.next_unit.seen if digest.next_unit else 0, _EVEN_BOARDS)
        self._item_trust = {
            id: 1 if game.units[id].summon else _trust(unit_builds.holders if digest.next_item else 0, _EVEN_HOLDERS)
            for id, unit_builds in self._unit_builds.items()
        }
        self._unseen = {unit.id for unit in game.shop_units if unit.id not in self._tallies}
        if self._unseen:
            self._unit_trust = min(self._unit_trust, _PARTIAL_TRUST)

    @property
    def comps(self) -> Sequence[Comp]:
        return self._comps or self._fallback.comps

    @cached_property
    def strength(self) -> StrengthModel:
        weights = self.digest.strength
        if weights is None:
            return self._fallback.strength
        if not covers(weights, self._game):
            weights = overlaid(self._fallback.strength.weights, weights)
        return StrengthModel(self._game, weights)

    def appraise(self, team: Team) -> Appraisal:
        rows = self._rows.of_team(team)
        units: Ranking = self._units.rank(team, rows) if self._units else []
        items: Sequence[Ranking] = self._items.rank(team, rows) if self._items else [[] for _ in team.pieces]
        comps = self._nearest.rank(team)
        strength, worth = self.strength.rate(team), self.strength.worth(team)

        trust = self._unit_trust * (_EARLY_TRUST if is_early(team) else 1)
        strangers = [piece for piece in team.pieces if piece.unit.id in self._unseen] if self._unseen else []
        if strangers:
            trust *= (1 - len(strangers) / len(team.pieces)) ** 2
        item_trusts = [self._item_trust[piece.unit.id] if len(piece.items) < 3 else 1 for piece in team.pieces]
        if not self._few and min([trust, *item_trusts]) == 1:
            return Appraisal(units, comps, items, worth, strength)

        other = self._fallback.appraise(team)
        return Appraisal(
            units=_blended(units, other.units, trust),
            comps=self._with_unmet(team, comps, other.comps) if self._few or strangers else comps,
            items=[_blended(*each)[:ITEMS_OFFERED] for each in zip(items, other.items, item_trusts, strict=True)],
            worth=worth,
            strength=strength,
        )

    def item_shares(self, unit: str) -> Mapping[str, float]:
        unit_builds = self._unit_builds[unit]
        return unit_builds.item_shares if unit_builds.holders >= _EVEN_HOLDERS else self._fallback.item_shares(unit)

    def builds(self, unit: str) -> Sequence[Build]:
        return self._unit_builds[unit].builds or self._fallback.builds(unit)

    def unit_tally(self, unit: str) -> Tally | None:
        return self._tallies.get(unit)

    def unit_effect(self, unit: str) -> Effect | None:
        return self._unit_builds[unit].effect

    def item_effect(self, unit: str, item: str) -> Effect | None:
        return self._unit_builds[unit].item_effects.get(item)

    def _with_unmet(
        self, team: Team, ours: Sequence[tuple[Comp, float]], theirs: Sequence[tuple[Comp, float]]
    ) -> list[tuple[Comp, float]]:
        """The fallback's comps come after those that were played, unless its best has clearly more of the team."""
        theirs = [entry for entry in theirs if self._names.isdisjoint(entry[0].names.values())]
        fielded = {piece.unit.id for piece in team.pieces}
        if ours and theirs and len(fielded & {*theirs[0][0].units}) > len(fielded & {*ours[0][0].units}) + 1:
            return [theirs[0], *ours, *theirs[1:]]
        return [*ours, *theirs]


def _trust(seen: int, even: int) -> float:
    return min(seen / (seen + even) / _FULL_TRUST, 1)


def _blended(ours: Ranking, theirs: Ranking, trust: float) -> Ranking:
    if trust == 1 or not theirs:
        return ours
    if trust == 0 or not ours:
        return theirs
    fits = {id: fit * trust for id, fit in ours}
    for id, fit in theirs:
        fits[id] = fits.get(id, 0) + fit * (1 - trust)
    return sorted(fits.items(), key=itemgetter(1), reverse=True)


def _within(game: GameSet, unit_builds: UnitBuilds) -> UnitBuilds:
    """Without the items that the pack has lost since the digest was fitted."""
    known = game.items.keys()
    return structs.replace(
        unit_builds,
        item_shares={id: share for id, share in unit_builds.item_shares.items() if id in known},
        builds=tuple(build for build in unit_builds.builds if known >= set(build.items)),
    )
