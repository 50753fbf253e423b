"""The nets' guesses: the next unit for a team, and the next item for each of its pieces."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...game.gameset import GameSet
from ...game.team import Piece, Team
from ..digest import Net
from ..rankings import Ranking
from .net_inputs import HELD, NetRows

ITEMS_OFFERED = 6

Floats = NDArray[np.float32]
_NEVER = -1e4  # a logit


class _Ranked(Sequence[tuple[str, float]]):
    """A `Ranking` that pairs an id with its chance only when it is read. A report reads the first few."""

    def __init__(self, ids: list[str], order: Sequence[int], chances: Sequence[float]) -> None:
        self._ids, self._order, self._chances = ids, order, chances

    def __len__(self) -> int:
        return len(self._order)

    def __iter__(self) -> Iterator[tuple[str, float]]:
        return zip(map(self._ids.__getitem__, self._order), self._chances, strict=False)

    def __getitem__(self, at: Any) -> Any:
        return list(self)[at]


class _Layers:
    """The net in single precision, with only the choices that the pack still has."""

    def __init__(self, net: Net, allowed: set[str]) -> None:
        kept = [index for index, id in enumerate(net.choices) if id in allowed]
        self._ids = [net.choices[index] for index in kept]
        self.column = {id: column for column, id in enumerate(self._ids)}
        self._first = np.vstack([net.first, net.first_bias]).astype(np.float32)
        self._none = np.zeros(len(net.first_bias), np.float32)
        self._second = np.ascontiguousarray(net.second[:, kept], np.float32)
        self._second_bias = net.second_bias[kept].astype(np.float32)

    def rank(self, rows: list[int], barred: list[int], most: int) -> Ranking:
        """The likeliest choices with their chances, from the inputs' rows."""
        hidden = _ones(len(rows) + 1).dot(self._first.take([*rows, -1], 0))  # the last row is the bias
        logits = np.maximum(hidden, self._none).dot(self._second)
        logits += self._second_bias
        cells = logits.data
        for column in barred:
            cells[column] = _NEVER
        order = logits.argsort()[::-1]
        chances = logits[order]
        chances -= chances[0]
        np.exp(chances, chances)
        chances /= chances.dot(_ones(len(chances)))
        return _Ranked(self._ids, order.data[:most], chances.data)


class UnitNet:
    def __init__(self, game: GameSet, net: Net) -> None:
        self._layers = _Layers(net, {unit.id for unit in game.shop_units})
        self._unseen = [(unit.id, 0.0) for unit in game.shop_units if unit.id not in self._layers.column]

    def rank(self, team: Team, rows: list[int]) -> Ranking:
        column, fielded = self._layers.column, team.fielded
        taken = [column[id] for id in fielded if id in column]
        ranked = self._layers.rank(rows, taken, len(column) - len(taken)) if len(taken) < len(column) else []
        return [*ranked, *[entry for entry in self._unseen if entry[0] not in fielded]] if self._unseen else ranked


class ItemNet:
    def __init__(self, game: GameSet, net: Net, layout: NetRows) -> None:
        self._layers = _Layers(net, set(game.items))
        self._layout = layout

    def rank(self, piece: Piece, rows: list[int]) -> Ranking:
        """`rows` are its team's. Nothing for a piece that is full, a bare summon, or one that the digest never saw."""
        layout, column = self._layout, self._layers.column
        unit = layout.units.get(piece.unit.id)
        if unit is None or not column or len(piece.items) >= HELD - 1 or (piece.unit.summon and not piece.items):
            return []
        held, barred = [], []
        for item in piece.items:
            if item.fills_holder:
                return []
            if item.id in layout.items:
                held.append(layout.held + layout.items[item.id])
            if item.unique and item.id in column:
                barred.append(column[item.id])
        own = layout.holder + unit, layout.held_count + len(held)
        return self._layers.rank([*rows, *held, *own], barred, ITEMS_OFFERED)


@cache
def _ones(count: int) -> Floats:
    """On arrays this small, a product with these sums three times as fast as `sum`."""
    return np.ones(count, np.float32)
