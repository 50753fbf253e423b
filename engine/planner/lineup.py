"""The fielded pieces, and what one change to them does to the board's score."""

from array import array
from math import log

import numpy as np

from ..game.board import ITEM_SLOTS
from ..game.items import obstacle
from ..game.pack import Item
from ..game.team import Piece, Team, own_amounts, trait_amounts
from ..knowledge.strength import StrengthModel, repeat_share
from .tables import TOP_COUNT, Floats, UnitTables


class Lineup:
    def __init__(self, team: Team, model: StrengthModel, tables: UnitTables) -> None:
        self._game, self._model, self._tables = team.game, model, tables
        self.pieces, self._traits, self.stars = team.pieces, team.traits, model.stars_of(team)
        self._swap_gains: Floats | None = None
        self._handovers: dict[int, float] = {}
        self.powers: list[tuple[float, float]] = []
        offence = defence = model.floor
        for piece, star in zip(team.pieces, self.stars, strict=True):
            power = model.power(piece.unit.id, star, piece.items)
            self.powers.append(power)
            offence += power[0]
            defence += power[1]
        self.offence, self.defence = offence, defence
        self.score = log(offence * defence) + model.trait_score(team.traits)

    def is_of(self, team: Team) -> bool:
        return self.pieces == team.pieces and self._traits == team.traits and self.stars == self._model.stars_of(team)

    def item_gain(self, at: int, item: Item) -> float:
        """From one more item on the piece at this index."""
        piece, (offence, defence) = self.pieces[at], self.powers[at]
        hits, lasts = self._model.lifts(piece.unit.id, item.id)
        gain = log((1 + offence * hits / self.offence) * (1 + defence * lasts / self.defence))
        if piece.items and item in piece.items:
            gain *= repeat_share(item) ** piece.items.count(item)
        if item.trait and item.trait not in piece.unit.traits:
            bonus, count = self._model.trait_bonus[item.trait], min(self._traits.get(item.trait, 0), TOP_COUNT)
            amount = trait_amounts(self._game, Piece(piece.unit, piece.star, (item,)))[item.trait]
            gain += bonus[count + amount] - bonus[count]
        return gain

    def share(self, at: int) -> float:
        """Of the board's offence, plus that of its defence."""
        return self.powers[at][0] / self.offence + self.powers[at][1] / self.defence

    def bare_share(self, at: int) -> float:
        """The same without its items."""
        offence, defence = self._model.power(self.pieces[at].unit.id, self.stars[at])
        return offence / self.offence + defence / self.defence

    def handover_gain(self, at: int) -> float:
        """If each item of the piece at this index went to the other piece that it helps most."""
        if at not in self._handovers:
            piece = self.pieces[at]
            offence, defence = self._model.power(piece.unit.id, self.stars[at])
            lost = self.powers[at][0] - offence, self.powers[at][1] - defence
            gain = log((1 - lost[0] / self.offence) * (1 - lost[1] / self.defence))
            self._handovers[at] = gain + sum([self._best_use(item, at) for item in piece.items])
        return self._handovers[at]

    def swap_gains(self) -> Floats:
        """By piece, star and shop unit: the gain if the unit took that piece's place and its items.

        One more row at the end is for a slot of its own.
        """
        if self._swap_gains is None:
            self._swap_gains = self._gains_in_power()
            self._swap_gains += self._gains_in_traits()
        return self._swap_gains

    def _best_use(self, item: Item, holder: int) -> float:
        best = 0.0
        for at, piece in enumerate(self.pieces):
            if at != holder and not obstacle(item, piece.unit, piece.items):
                best = max(best, self.item_gain(at, item))
        return best

    def _gains_in_power(self) -> Floats:
        tables, rows = self._tables, len(self.pieces) + 1
        held = [-1] * (ITEM_SLOTS * rows)
        others = array("f", [self.offence] * rows + [self.defence] * rows)
        for at, piece in enumerate(self.pieces):
            others[at] -= self.powers[at][0]
            others[rows + at] -= self.powers[at][1]
            for slot, item in enumerate(piece.items[:ITEM_SLOTS]):
                held[slot * rows + at] = tables.item_row[item.id]
        factors = tables.item_factors.take(held, 1).reshape(2, ITEM_SLOTS, rows, 1, -1)
        sides = factors[:, 0] * factors[:, 1] * factors[:, 2] * tables.bodies
        sides += np.frombuffer(others, np.float32).reshape(2, rows, 1, 1)
        gains: Floats = np.log(sides[0] * sides[1])
        return gains

    def _gains_in_traits(self) -> Floats:
        """What each gift is worth once a piece has left, summed over the gifts that each unit brings.

        The last column is for all units alike: what the leaving piece takes away, and the board's power before.
        """
        tables, traits, bonuses = self._tables, self._traits, self._model.trait_bonus
        worth = tables.first_gifts[:]
        for trait, count in traits.items():
            for column, by_count in tables.gifts[trait]:
                worth[column] = by_count[count if count < TOP_COUNT else TOP_COUNT]
        width, worth[-1] = len(worth), -log(self.offence * self.defence)
        worth *= len(self.pieces) + 1
        ids = [piece.unit.id for piece in self.pieces]
        for at, piece in enumerate(self.pieces):
            if ids.count(ids[at]) > 1:
                continue
            for trait, amount in own_amounts(self._game, piece).items():
                count = traits[trait] if traits[trait] < TOP_COUNT else TOP_COUNT
                without = count - amount if count > amount else 0
                for column, by_count in tables.gifts[trait]:
                    worth[at * width + column] = by_count[without]
                worth[(at + 1) * width - 1] += bonuses[trait][without] - bonuses[trait][count]
        gains: Floats = np.frombuffer(worth, np.float32).reshape(-1, width).dot(tables.gives)
        return gains.reshape(len(gains), -1, len(tables.units))
