"""A team's strength, and what each of its pieces is worth."""

from bisect import bisect_left

import numpy as np

from ...game.gameset import GameSet
from ...game.pack import Unit
from ...game.team import Team
from ...report import Strength
from ..digest import Scale, Vocabulary
from .net_inputs import COUNTS, STARS


class Weigher:
    def __init__(self, game: GameSet, vocabulary: Vocabulary, scale: Scale) -> None:
        rows = {id: row for row, id in enumerate(vocabulary.units) if id in game.units}
        items = scale.items.astype(np.float32)
        # One more item stands for any that the matches lack: a middling one.
        middling = np.median(items, axis=2, keepdims=True) if items.size else np.zeros((*scale.bodies.shape, 1))
        items = np.concatenate([items, middling], axis=2, dtype=np.float32)

        def weights(unit: Unit) -> tuple[int, list[float], list[memoryview]]:
            """A unit that the digest never saw is like the others of its cost."""
            alike = (
                [rows[unit.id]]
                if unit.id in rows
                else [r for id, r in rows.items() if game.units[id].cost == unit.cost]
            )
            alike = alike or list(range(len(vocabulary.units)))
            by_star = [gains.data for gains in items[alike].mean(axis=0)]
            return scale.usual_stars[alike[0]], scale.bodies[alike].mean(axis=0).tolist(), by_star

        self._units = {id: weights(unit) for id, unit in game.units.items()}
        self._items = {id: column for column, id in enumerate(vocabulary.items)}
        known = dict(zip(vocabulary.traits, scale.traits.tolist(), strict=True))
        self._traits = {id: known.get(id, [0.0] * COUNTS) for id in game.traits}
        self._by_stars = {id for id, trait in game.traits.items() if trait.counts_stars}
        self._levels = scale.levels.tolist()
        self._percentiles = {
            shown: {level: marks.tolist() for level, marks in by_level.items()}
            for shown, by_level in scale.percentiles.items()
        }

    def weigh(self, team: Team) -> tuple[Strength, list[float]]:
        """The percentile is among final boards seen as this one is: with items, with stars only, or as bare units."""
        values, columns, top = self._traits, self._items, COUNTS - 1
        counts = {id: count if count < top else top for id, count in team.traits.items()}
        score = sum([values[id][count] for id, count in counts.items()])
        ids = [piece.unit.id for piece in team.pieces]
        worth, slots, starred, itemised = [], 0, False, False
        for piece in team.pieces:
            unit, traits = piece.unit, piece.unit.traits
            star, bodies, items = self._units[unit.id]
            if piece.star:
                star, starred = piece.star if piece.star < STARS else STARS, True
            own = bodies[star - 1]
            for item in piece.items:
                own += items[star - 1][columns.get(item.id, -1)]
                itemised = True
                if item.trait and item.trait not in traits:
                    traits = (*traits, item.trait)
            score += own
            slots += unit.slots
            for id in traits if ids.count(unit.id) == 1 else traits[len(unit.traits) :]:
                count = counts.get(id, 0)
                left = count - ((piece.star or 1) if id in self._by_stars else unit.trait_amounts.get(id, 1))
                own += values[id][count] - values[id][left if left > 0 else 0]
            worth.append(own)
        level = min(team.level or slots, top)
        score = round(score + self._levels[level], 2)
        marks = self._percentiles["items" if itemised else "stars" if starred else "units"].get(level)
        if marks is None:
            return Strength(score), worth
        return Strength(score, max(bisect_left(marks, score), 1), level), worth
