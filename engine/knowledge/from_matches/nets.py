"""The nets' guesses: the next unit for a team, and the next item for each of its pieces."""

import numpy as np
from numpy.typing import NDArray

from ...game.gameset import GameSet
from ...game.team import Team
from ..digest import Net
from .net_inputs import HELD, NetRows

ITEMS_OFFERED = 6

Ranking = list[tuple[str, float]]
_NEVER = -1e4  # a logit


class _Layers:
    """The net in single precision, with only the choices that the pack still has."""

    def __init__(self, net: Net, allowed: set[str]) -> None:
        kept = [index for index, id in enumerate(net.choices) if id in allowed]
        self.ids = np.array([net.choices[index] for index in kept], object)
        self.column = {id: column for column, id in enumerate(self.ids)}
        # Two more rows: the bias, so that one sum covers it, and zeros to pad with.
        self.first = np.vstack([net.first, net.first_bias, 0 * net.first_bias]).astype(np.float32)
        self.bias_row, self.zero_row = len(net.first), len(net.first) + 1
        self.second = np.ascontiguousarray(net.second[:, kept], np.float32)
        self.second_bias = net.second_bias[kept].astype(np.float32)

    def summed(self, rows: list[int]) -> NDArray[np.float32]:
        summed: NDArray[np.float32] = np.add.reduce(self.first.take([*rows, self.bias_row], 0))
        return summed

    def logits(self, hidden: NDArray[np.float32]) -> NDArray[np.float32]:
        logits: NDArray[np.float32] = np.maximum(hidden, 0, out=hidden).dot(self.second)
        logits += self.second_bias
        return logits


class UnitNet:
    def __init__(self, game: GameSet, net: Net) -> None:
        self._layers = _Layers(net, {unit.id for unit in game.shop_units})
        self._unseen = [(unit.id, 0.0) for unit in game.shop_units if unit.id not in self._layers.column]

    def rank(self, team: Team, rows: list[int]) -> Ranking:
        layers = self._layers
        column, fielded = layers.column, team.fielded
        taken = [column[id] for id in fielded if id in column]
        unseen = [entry for entry in self._unseen if entry[0] not in fielded]
        if len(taken) == len(column):
            return unseen
        logits = layers.logits(layers.summed(rows))
        logits.put(taken, _NEVER)
        order = (-logits).argsort(kind="stable")[: len(column) - len(taken)]
        chances = logits.take(order)
        chances = np.exp(chances - chances[0])
        chances /= np.add.reduce(chances)
        return [*zip(layers.ids.take(order).tolist(), chances.tolist(), strict=True), *unseen]


class ItemNet:
    def __init__(self, game: GameSet, net: Net, layout: NetRows) -> None:
        self._layers = _Layers(net, set(game.items))
        self._layout = layout
        self._offsets = np.arange(64)[:, None] * len(self._layers.ids)

    def rank(self, team: Team, rows: list[int]) -> list[Ranking]:
        """Nothing for a piece that is full, a bare summon, or one that the digest never saw."""
        layers, layout = self._layers, self._layout
        items, width, padding = layout.items, len(layers.ids), [layers.zero_row] * (HELD - 2)
        open_: list[int] = []
        own: list[int] = []
        barred: list[int] = []
        for at, piece in enumerate(team.pieces):
            unit = layout.units.get(piece.unit.id)
            if unit is None or len(piece.items) >= HELD - 1 or (piece.unit.summon and not piece.items):
                continue
            if not piece.items:
                own += (layout.holder + unit, layout.held_count, *padding)
            elif any(item.fills_holder for item in piece.items):
                continue
            else:
                held = [layout.held + items[item.id] for item in piece.items if item.id in items]
                own += (layout.holder + unit, layout.held_count + len(held), *held, *padding[len(held) :])
                unique = (item.id for item in piece.items if item.unique and item.id in layers.column)
                barred += [len(open_) * width + layers.column[id] for id in unique]
            open_.append(at)
        rankings: list[Ranking] = [[] for _ in team.pieces]
        if not open_ or not width:
            return rankings
        hidden = np.add.reduce(layers.first.take(own, 0).reshape(len(open_), HELD, -1), 1)
        hidden += layers.summed(rows)
        logits = layers.logits(hidden)
        if barred:
            logits.put(barred, _NEVER)
        chances = np.exp(logits, dtype=np.float64)
        best = (-logits).argsort()[:, :ITEMS_OFFERED]
        fits = chances.take(best + self._offsets[: len(open_)]) / np.add.reduce(chances, 1, keepdims=True)
        for at, ids, fit in zip(open_, layers.ids.take(best).tolist(), fits.tolist(), strict=True):
            rankings[at] = [*zip(ids, fit, strict=True)]
        return rankings
