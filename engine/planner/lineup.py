"""The fielded pieces, and what one change to them does to the board's score."""

from math import log

import numpy as np
from numpy.typing import NDArray

from ..game.board import ITEM_SLOTS
from ..game.pack import Item
from ..game.team import Piece, Team, trait_amounts
from ..knowledge.strength import MAX_STARS, TRAIT_COUNTS, StrengthModel, repeat_share
from .tables import STARS, UnitTables

_SURELY_ONE_STAR_TO_LEVEL = 4
_TOP_COUNT = TRAIT_COUNTS - MAX_STARS - 1  # leaves room to add one more piece


class Lineup:
    def __init__(self, team: Team, model: StrengthModel, tables: UnitTables) -> None:
        self.team, self._model, self._tables = team, model, tables
        early = team.level is not None and team.level <= _SURELY_ONE_STAR_TO_LEVEL
        self.stars = [piece.star or (1 if early else model.usual_star(piece.unit.id)) for piece in team.pieces]
        self.powers = [
            model.power(piece.unit.id, star, tuple([item.id for item in piece.items]))
            for piece, star in zip(team.pieces, self.stars, strict=True)
        ]
        self.offence = model.floor + sum([power[0] for power in self.powers])
        self.defence = model.floor + sum([power[1] for power in self.powers])
        bonus = model.trait_bonus
        traits = sum([bonus[id][count if count < _TOP_COUNT else _TOP_COUNT] for id, count in team.traits.items()])
        self.score = log(self.offence * self.defence) + traits

    def item_gain(self, at: int, item: Item) -> float:
        """From one more item on the piece at this index."""
        piece, (offence, defence) = self.team.pieces[at], self.powers[at]
        hits, lasts = self._tables.lifts(piece.unit.id)[item.id]
        gain = log((1 + offence * hits / self.offence) * (1 + defence * lasts / self.defence))
        if piece.items and item in piece.items:
            gain *= repeat_share(item) ** piece.items.count(item)
        if item.trait and item.trait not in piece.unit.traits:
            bonus, count = self._model.trait_bonus[item.trait], min(self.team.traits.get(item.trait, 0), _TOP_COUNT)
            amount = trait_amounts(self.team.game, Piece(piece.unit, piece.star, (item,)))[item.trait]
            gain += bonus[count + amount] - bonus[count]
        return gain

    def share(self, at: int) -> float:
        """Of the board's offence, plus that of its defence."""
        return self.powers[at][0] / self.offence + self.powers[at][1] / self.defence

    def items_worth(self, at: int) -> float:
        """What the board would lose if the piece at this index held nothing, emblems' traits aside."""
        offence, defence = self._model.power(self.team.pieces[at].unit.id, self.stars[at])
        lost = self.powers[at][0] - offence, self.powers[at][1] - defence
        return -log((1 - lost[0] / self.offence) * (1 - lost[1] / self.defence))

    def swap_gains(self) -> NDArray[np.float32]:
        """By piece, star and shop unit: the gain if the unit took that piece's place and its items.

        One more row at the end is for a slot of its own.
        """
        team, tables = self.team, self._tables
        size, ids = len(team.pieces), [piece.unit.id for piece in team.pieces]
        items = np.full((size + 1, ITEM_SLOTS), -1)
        whole = [0] * len(tables.trait_row)
        for id, count in team.traits.items():
            whole[tables.trait_row[id]] = min(count, _TOP_COUNT)
        counts = np.array([whole] * (size + 1))
        for at, piece in enumerate(team.pieces):
            for slot, item in enumerate(piece.items[:ITEM_SLOTS]):
                items[at, slot] = tables.item_row[item.id]
            if ids.count(ids[at]) == 1:
                for id, amount in trait_amounts(team.game, Piece(piece.unit, piece.star)).items():
                    counts[at, tables.trait_row[id]] = max(whole[tables.trait_row[id]] - amount, 0)

        powers = np.array([*self.powers, (0, 0)], np.float32)
        carried = tables.item_factors[items].prod(axis=1)  # by piece, side and unit
        rest = np.array([self.offence, self.defence], np.float32) - powers
        sides = rest[:, :, None, None] + carried[:, :, None] * tables.bodies
        gains = np.log(sides[:, 0] * sides[:, 1] / np.float32(self.offence * self.defence))

        kept = tables.bonuses[np.arange(len(whole)), counts]
        raised = tables.bonuses[tables.gift_trait, counts[:, tables.gift_trait] + tables.gift_amount]
        totals = kept.sum(axis=1)
        from_traits = (raised - kept[:, tables.gift_trait]) @ tables.gives + (totals - totals[-1])[:, None]
        return np.asarray(gains + from_traits.reshape(size + 1, len(STARS), -1))
