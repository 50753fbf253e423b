"""The fielded pieces, and what one change to them does to the board's score."""

from collections.abc import Sequence
from math import log

import numpy as np

from ..game.board import ITEM_SLOTS
from ..game.items import obstacle
from ..game.pack import Item
from ..game.team import Piece, Team, own_amounts, trait_amounts
from ..knowledge.strength import StrengthModel, is_surely_one_star, repeat_share
from ..once import once
from .tables import STARS, TOP_COUNT, Floats, UnitTables, spread


class Lineup:
    def __init__(self, team: Team, model: StrengthModel, tables: UnitTables) -> None:
        self._game, self._model, self._tables = team.game, model, tables
        self.pieces, self._traits, self._early = team.pieces, team.traits, is_surely_one_star(team)
        self._ids, measure = team.ids, model.measure(team)
        self.stars, self.powers, self.score = measure.stars, measure.powers, measure.score
        self.offence, self.defence = measure.offence, measure.defence
        self._handovers: dict[int, float] = {}

    def is_of(self, team: Team) -> bool:
        same = self.pieces is team.pieces or self.pieces == team.pieces
        return same and self._traits == team.traits and self._early == is_surely_one_star(team)

    def item_gains(self, item: Item, holders: Sequence[int]) -> list[float]:
        """From one more item on the piece at each of these indexes."""
        gains = self._model.item_gains(item.id, map(self._shares.__getitem__, holders))
        for at in self._holding.get(item.id, ()):
            if at in holders:
                gains[holders.index(at)] *= repeat_share(item)
        if item.trait:
            bonus, count = self._model.trait_bonus[item.trait], min(self._traits.get(item.trait, 0), TOP_COUNT)
            for number, piece in enumerate(map(self.pieces.__getitem__, holders)):
                if item.trait not in piece.unit.traits:
                    amount = trait_amounts(self._game, Piece(piece.unit, piece.star, (item,)))[item.trait]
                    gains[number] += bonus[count + amount] - bonus[count]
        return gains

    def share(self, at: int) -> float:
        """Of the board's offence, plus that of its defence."""
        return self._shares[at][1] + self._shares[at][2]

    def bare_swap_gains(self, places: list[int], id: str, star: int) -> list[float]:
        """As `swap_gains` for a few places, but with their items counted as they are now, whoever holds them."""
        (hits, lasts), traits = self._model.bodies[id][star - 1], self._gains_in_traits
        column, gains = self._tables.column[id], []
        for at in places:
            offence, defence = self._model.bodies[self._ids[at]][self.stars[at] - 1]
            power = (self.offence - offence + hits) * (self.defence - defence + lasts)
            gains.append(log(power) + traits.item(at, star - 1, column))
        return gains

    def handover_gain(self, at: int) -> float:
        """If each item of the piece at this index went to the other piece that it helps most."""
        if at not in self._handovers:
            piece = self.pieces[at]
            offence, defence = self._model.bodies[piece.unit.id][self.stars[at] - 1]
            lost = self.powers[at][0] - offence, self.powers[at][1] - defence
            gain = log((1 - lost[0] / self.offence) * (1 - lost[1] / self.defence))
            others = [other for other, each in enumerate(self.pieces) if other != at and len(each.items) < ITEM_SLOTS]
            for item in piece.items:
                gain += self._best_use(item, others)
            self._handovers[at] = gain
        return self._handovers[at]

    @once
    def swap_gains(self) -> Floats:
        """By piece, star and shop unit: the gain if the unit took that piece's place and its items.

        One more row at the end is for a slot of its own.
        """
        gains = self._gains_in_power()
        gains += self._gains_in_traits
        return gains

    @once
    def _shares(self) -> list[tuple[str, float, float]]:
        """Each piece's unit, and its share of the board's offence and of its defence."""
        offence, defence = self.offence, self.defence
        return [(id, hits / offence, lasts / defence) for id, (hits, lasts) in zip(self._ids, self.powers, strict=True)]

    @once
    def _holding(self) -> dict[str, list[int]]:
        """By item: the index of the holder of each copy."""
        holding: dict[str, list[int]] = {}
        for at, piece in enumerate(self.pieces):
            for item in piece.items:
                holding.setdefault(item.id, []).append(at)
        return holding

    def _best_use(self, item: Item, holders: list[int]) -> float:
        gains = self.item_gains(item, holders)
        while gains and (best := max(gains)) > 0:
            piece = self.pieces[holders[number := gains.index(best)]]
            if not obstacle(item, piece.unit, piece.items):
                return best
            gains[number] = 0.0
        return 0.0

    def _gains_in_power(self) -> Floats:
        tables, rows = self._tables, len(self.pieces) + 1
        held, item_row = [-1] * (ITEM_SLOTS * rows), tables.item_row
        offences, defences = [self.offence] * rows, [self.defence] * rows  # of all but that row's piece
        for at, piece in enumerate(self.pieces):
            offences[at] -= self.powers[at][0]
            defences[at] -= self.powers[at][1]
            for item in piece.items[:ITEM_SLOTS]:
                held[at] = item_row[item.id]
                at += rows
        by_slot = tables.item_factors.take(held, 0).reshape(ITEM_SLOTS, rows, 2, 1, -1)
        sides = (by_slot[0] * by_slot[1] * by_slot[2]).swapaxes(0, 1).repeat(len(STARS), 2)  # side, piece, star, unit
        sides *= tables.bodies.repeat(rows, 1)
        sides += spread(offences + defences, sides)
        gains: Floats = np.log(sides[0] * sides[1])
        return gains

    @once
    def _gains_in_traits(self) -> Floats:
        """What each gift is worth once a piece has left, summed over the gifts that each unit brings.

        The last column is for all units alike: what the leaving piece takes away, and the board's power before.
        """
        tables, bonuses, game, ids = self._tables, self._model.trait_bonus, self._game, self._ids
        gifts, worth, counts = tables.gifts, tables.first_gifts[:], {}
        for trait, count in self._traits.items():
            counts[trait] = count = count if count < TOP_COUNT else TOP_COUNT
            for column, by_count in gifts[trait]:
                worth[column] = by_count[count]
        width, before = len(worth), -log(self.offence * self.defence)
        worth[-1] = before
        worth *= len(self.pieces) + 1
        start, has_twins = 0, len(set(ids)) < len(ids)
        for piece in self.pieces:
            if not (has_twins and ids.count(piece.unit.id) > 1):
                lost = before
                for trait, amount in own_amounts(game, piece).items():
                    count, bonus = counts[trait], bonuses[trait]
                    without = count - amount if count > amount else 0
                    lost += bonus[without] - bonus[count]
                    for column, by_count in gifts[trait]:
                        worth[start + column] = by_count[without]
                worth[start + width - 1] = lost
            start += width
        gains: Floats = np.frombuffer(worth, np.float32).reshape(-1, width).dot(tables.gives)
        by_star = gains.reshape(len(gains), -1, len(tables.units))  # one for all, unless a trait counts stars
        return by_star.repeat(len(STARS) // by_star.shape[1], 1)
