"""Items by style, carried over from other sets."""

from collections.abc import Mapping, Sequence

import numpy as np

from ...game.gameset import GameSet
from ...game.pack import Item
from ...game.team import Piece
from ...report import Build
from ..priors import Priors
from .styles import STYLES, StyleChances

_SUGGESTIONS = 6
_RARE = 0.003  # the share given to an item that a style was never seen with
_OFF_STYLE = 0.01  # the chance that a unit is played against its style, which its items can then reveal


class ItemFit:
    def __init__(self, game: GameSet, priors: Priors, styles: StyleChances) -> None:
        known = {id: item for id in priors.item_pairs if isinstance(item := game.by_id(id), Item)}
        self._items = list(known.values())
        self._column = {item.id: i for i, item in enumerate(self._items)}
        self._row = {unit.id: i for i, unit in enumerate(game.pack.units)}
        self._styles = styles
        by_style = [priors.items.get(style) for style in STYLES]
        self._shares = np.array([[max(s.shares.get(id, 0) if s else 0, _RARE) for id in known] for s in by_style])
        self._pairs = np.array([[priors.item_pairs[a].get(b, 1.0) for b in known] for a in known])
        for i, item in enumerate(self._items):
            self._pairs[i, i] *= not item.unique
        self._builds = [
            [tuple(known[id].id for id in build) for build in (s.builds if s else ()) if known.keys() >= set(build)]
            for s in by_style
        ]
        self._usual = {id: self._shares_of(row) for id, row in self._row.items()}
        self._bare = {id: self._rank(row, []) for id, row in self._row.items()}

    def suggest(self, piece: Piece) -> Sequence[tuple[str, float]]:
        if not piece.items:
            return self._bare[piece.unit.id]
        if len(piece.items) >= 3 or any(item.fills_holder for item in piece.items):
            return ()
        held = [self._column[item.id] for item in piece.items if item.id in self._column]
        return self._rank(self._row[piece.unit.id], held) if held else self._bare[piece.unit.id]

    def is_crafted(self, item: str) -> bool:
        return item in self._column

    def shares(self, unit: str) -> Mapping[str, float]:
        return self._usual.get(unit, {})

    def builds(self, unit: str, star: int = 2) -> list[Build]:
        row = self._row.get(unit)
        return [] if row is None else [Build(unit, items, star) for items in self._builds[self._styles[row].argmax()]]

    def _shares_of(self, row: int) -> dict[str, float]:
        shares = zip(self._column, (self._styles[row] @ self._shares).round(3).tolist(), strict=True)
        return {id: share for id, share in sorted(shares, key=lambda pair: -pair[1]) if share > _RARE}

    def _rank(self, row: int, held: Sequence[int]) -> list[tuple[str, float]]:
        if not self._items:
            return []
        style = self._styles[row] + (_OFF_STYLE if held else 0)
        for column in held:
            style = style * self._shares[:, column]
        fits = style @ self._shares
        for column in held:
            fits *= self._pairs[column]
        best = (-fits).argsort(kind="stable")[:_SUGGESTIONS]
        chances = (fits[best] / fits.sum()).tolist()
        return [(self._items[i].id, fit) for i, fit in zip(best.tolist(), chances, strict=True)]
