"""A set's metagame as its matches tell it."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Literal

from msgspec import structs

from ...game.gameset import GameSet
from ...game.team import Piece, Team
from ...report import Basis, Build, Effect
from ..comp_book import CompBook
from ..comp_profiles import from_variants
from ..counts import tallies
from ..digest import Digest, UnitBuilds
from ..from_pack.meta import PackMeta
from ..meta import Appraisal, Comp, Tally
from ..rankings import ByPiece, Ranking, blended
from ..strength import StrengthModel, covers, overlaid
from .net_inputs import NetRows, is_early
from .nets import ITEMS_OFFERED, ItemNet, UnitNet

# How much evidence earns the matches an equal say with the fallback.
_EVEN_BOARDS = 500
_EVEN_HOLDERS = 25
_FULL_TRUST = 0.85  # from here the fallback is not asked
_PARTIAL_TRUST = 0.75  # only the fallback can speak for units that the matches lack
_EARLY_TRUST = 0.4  # final boards know what a unit leads to, and the traits know what helps now
_FEW_BOARDS = 2000  # too few to have met every comp


class MatchMeta:
    """A `Meta` from a digest. `fallback` gives what the matches lack, and has a say wherever they are thin."""

    def __init__(self, game: GameSet, digest: Digest, kind: Literal["starter", "corpus"], fallback: PackMeta) -> None:
        self.digest = digest
        self.layouts = fallback.layouts  # matches have no hexes
        self._game, self._fallback = game, fallback
        by_comp, self._tallies = tallies(digest)
        variants = [structs.replace(comp, tally=by_comp.get(comp.family)) for comp in digest.variants.comps]
        self._played = from_variants(game, digest.vocabulary, digest.variants, variants)
        self._unit_builds = {id: _within(game, digest.unit_builds.get(id, UnitBuilds())) for id in game.units}

        self._rows = NetRows(digest.vocabulary)
        self._units = UnitNet(game, digest.next_unit) if digest.next_unit else None
        self._items = ItemNet(game, digest.next_item, self._rows) if digest.next_item else None

        self._boards = boards = sum(cell.boards for cell in digest.cells)
        self._few = boards < _FEW_BOARDS or not self._played.comps
        self._book = self._wider_book if self._few else CompBook(game, fallback.written, (), self._played, boards)
        self.basis = Basis(
            kind=kind,
            source=digest.source,
            matches=digest.matches,
            patches=digest.patches,
            newest=digest.newest,
            listing=fallback.basis.listing if any(comp.origin == "listed" for comp in self._book.comps) else None,
            guides=fallback.basis.guides,
        )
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
        return [comp for comp in self._book.comps if comp.origin != "made_up"] or self._book.comps

    @cached_property
    def strength(self) -> StrengthModel:
        weights = self.digest.strength
        if weights is None:
            return self._fallback.strength
        if not covers(weights, self._game):
            weights = overlaid(self._fallback.strength.weights, weights)
        return StrengthModel(self._game, weights)

    def appraise(self, team: Team) -> Appraisal:
        rows, comps = self._rows.of_team(team), self.nearest_comps(team)
        units = self._units.rank(team, rows) if self._units else []
        trust = self._unit_trust * (_EARLY_TRUST if is_early(team) else 1)
        if self._unseen and team.pieces:
            trust *= (1 - sum([id in self._unseen for id in team.ids]) / len(team.ids)) ** 2
        if trust < 1:
            units = blended(units, self._fallback.next_units(team, comps), trust)
        return Appraisal(units, comps, ByPiece(team.pieces, partial(self._next_items, rows)), self.strength.rate(team))

    def nearest_comps(self, team: Team) -> Sequence[tuple[Comp, float]]:
        return (self._book if self._unseen.isdisjoint(team.fielded) else self._wider_book).nearest(team)

    def item_shares(self, unit: str) -> Mapping[str, float]:
        return self._unit_builds[unit].item_shares if self.counts_items(unit) else self._fallback.item_shares(unit)

    def counts_items(self, unit: str) -> bool:
        return self._unit_builds[unit].holders >= _EVEN_HOLDERS

    def builds(self, unit: str) -> Sequence[Build]:
        return self._unit_builds[unit].builds or self._fallback.builds(unit)

    def unit_tally(self, unit: str) -> Tally | None:
        return self._tallies.get(unit)

    def unit_effect(self, unit: str) -> Effect | None:
        return self._unit_builds[unit].effect

    def item_effect(self, unit: str, item: str) -> Effect | None:
        return self._unit_builds[unit].item_effects.get(item)

    def _next_items(self, rows: list[int], piece: Piece) -> Ranking:
        items, trust = self._items.rank(piece, rows) if self._items else [], self._item_trust[piece.unit.id]
        return items if trust == 1 else blended(items, self._fallback.next_items(piece), trust)[:ITEMS_OFFERED]

    @cached_property
    def _wider_book(self) -> CompBook:
        """With made-up comps, for what the matches never met."""
        return CompBook(self._game, self._fallback.written, self._fallback.made_up, self._played, self._boards)


def _trust(seen: int, even: int) -> float:
    return min(seen / (seen + even) / _FULL_TRUST, 1)


def _within(game: GameSet, unit_builds: UnitBuilds) -> UnitBuilds:
    """Without the items that the pack has lost since the digest was fitted."""
    known = game.items.keys()
    return structs.replace(
        unit_builds,
        item_shares={id: share for id, share in unit_builds.item_shares.items() if id in known},
        builds=tuple(build for build in unit_builds.builds if known >= set(build.items)),
    )
