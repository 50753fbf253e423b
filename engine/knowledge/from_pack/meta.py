"""A set's metagame without matches: what its pack can tell, and what people have written."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from ...game.gameset import GameSet
from ...game.team import Piece, Team
from ...report import Basis, Build, Listing
from ..comp_book import CompBook
from ..guides import Guide, comps_of
from ..layouts import HexCounts, Layouts
from ..meta import Appraisal, Comp
from ..priors import Priors
from ..rankings import ByPiece, Ranking
from ..strength import StrengthModel, Weights
from .comps import solved_comps
from .item_fit import ItemFit
from .lineups import Lineups
from .strength import pack_weights
from .styles import StyleChances, style_chances, tanks_of
from .unit_fit import UnitFit
from .written import WrittenItems, toward_written


class PackMeta:
    """A `Meta` without tallies or effects. Each part is set up on first use, so a fallback costs nothing until then."""

    def __init__(self, game: GameSet, priors: Priors, hexes: HexCounts | None = None) -> None:
        self.game = game
        self.basis = Basis(kind="pack", source=game.pack.source)
        self.layouts = Layouts(hexes or HexCounts())
        self._priors = priors
        self._guides: Sequence[Guide] = ()

    def with_guides(self, guides: Sequence[Guide], listing: Listing | None = None) -> "PackMeta":
        """A copy that knows these comps too. What was worked out from the pack is shared, not worked out again."""
        if not guides:
            return self
        guided = PackMeta(self.game, self._priors)
        guided.layouts, guided._guides = self.layouts, guides
        guided.lineups, guided.unit_fit, guided.item_fit = self.lineups, self.unit_fit, self.item_fit
        guided.made_up = self.made_up
        guided.basis = replace(self.basis, listing=listing, guides=sum(guide.origin == "guide" for guide in guides))
        return guided

    @property
    def comps(self) -> Sequence[Comp]:
        return self._book.comps

    def appraise(self, team: Team) -> Appraisal:
        comps = self.nearest_comps(team)
        return Appraisal(
            units=self.next_units(team, comps),
            comps=comps,
            items=ByPiece(team.pieces, self.next_items),
            strength=self.strength.rate(team),
        )

    def nearest_comps(self, team: Team) -> Sequence[tuple[Comp, float]]:
        return self._book.nearest(team)

    def next_units(self, team: Team, nearest: Sequence[tuple[Comp, float]]) -> Ranking:
        return toward_written(team, self.unit_fit.rank(team), nearest)

    def next_items(self, piece: Piece) -> Ranking:
        return self._written_items.next_items(piece)

    def item_shares(self, unit: str) -> Mapping[str, float]:
        return self._written_items.item_shares(unit)

    def counts_items(self, unit: str) -> bool:
        return False

    def builds(self, unit: str) -> Sequence[Build]:
        return self._written_items.builds(unit)

    def unit_tally(self, unit: str) -> None:
        return None

    def unit_effect(self, unit: str) -> None:
        return None

    def item_effect(self, unit: str, item: str) -> None:
        return None

    @cached_property
    def lineups(self) -> Lineups:
        return Lineups(self.game, tanks_of(self.game, self._styles))

    @cached_property
    def unit_fit(self) -> UnitFit:
        return UnitFit(self.lineups, self._priors)

    @cached_property
    def item_fit(self) -> ItemFit:
        return ItemFit(self.game, self._priors, self._styles)

    @cached_property
    def strength(self) -> StrengthModel:
        return StrengthModel(self.game, self.strength_weights(self.item_shares), estimated=True)

    def strength_weights(self, item_shares: Callable[[str], Mapping[str, float]]) -> Weights:
        """The pack's weights, if its units are built like this."""
        return pack_weights(self.game, self._styles, item_shares, self._priors.yardstick)

    @cached_property
    def _styles(self) -> StyleChances:
        return style_chances(self.game, self._priors.styles_by_name)

    @cached_property
    def made_up(self) -> list[tuple[Comp, float]]:
        return solved_comps(self.lineups, self.item_fit)

    @cached_property
    def written(self) -> list[Comp]:
        return comps_of(self._guides, self.lineups, self.item_fit) if self._guides else []

    @cached_property
    def _written_items(self) -> WrittenItems:
        return WrittenItems(self.written, self.item_fit, tanks_of(self.game, self._styles))

    @cached_property
    def _book(self) -> CompBook:
        return CompBook(self.game, self.written, self.made_up)
