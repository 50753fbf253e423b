"""A board's strength as a weighted sum: its units by cost and stars, their items, and its traits."""

from bisect import bisect_right
from collections.abc import Iterator

from ...game.gameset import GameSet
from ...game.pack import Trait
from ...game.team import Piece, Team
from ...report import Strength
from ..priors import Priors

_COUNTS = 64


class Scales:
    def __init__(self, game: GameSet, priors: Priors) -> None:
        self._weights = priors.strength_weights
        self._quantiles = priors.strength_quantiles
        self._traits = {
            id: [sum(self._weights.get(term, 0) * x for term, x in _trait_terms(trait, n)) for n in range(_COUNTS)]
            for id, trait in game.traits.items()
        }

    def weigh(self, team: Team) -> tuple[Strength, list[float]]:
        """The team's strength, and what it would lose without each piece."""
        weights, values = self._weights, self._traits
        counts = {id: min(count, _COUNTS - 1) for id, count in team.traits.items()}
        score = sum([values[id][count] for id, count in counts.items()])
        ids = [piece.unit.id for piece in team.pieces]
        worth = []
        for piece in team.pieces:
            unit = piece.unit
            own = 0.0
            for term in _piece_terms(piece):
                own += weights.get(term, 0)
            score += own
            if ids.count(unit.id) == 1:
                for id in {*unit.traits, *[i.trait for i in piece.items if i.trait]} if piece.items else unit.traits:
                    amount = (piece.star or 1) if team.game.traits[id].counts_stars else unit.trait_amounts.get(id, 1)
                    count = counts.get(id, 0)
                    own += values[id][count] - values[id][max(count - amount, 0)]
            worth.append(own)
        score = round(score, 2)
        quantiles = self._quantiles.get(team.level or 0)
        if quantiles is None or any(piece.star is None for piece in team.pieces):
            return Strength(score), worth
        return Strength(score, _percentile(score, quantiles), team.level), worth


def strength_terms(team: Team) -> Iterator[tuple[str, float]]:
    """What the weights multiply."""
    for piece in team.pieces:
        yield from ((term, 1.0) for term in _piece_terms(piece))
    for id, count in team.traits.items():
        yield from _trait_terms(team.game.traits[id], count)


def _piece_terms(piece: Piece) -> list[str]:
    cost = max(1, min(piece.unit.cost, 5))
    star = min(piece.star or (2 if cost < 5 else 1), 3)
    terms = _BODIES[cost, star] * max(piece.unit.slots, 1)
    for item in piece.items[:3]:
        terms += _COMPONENT if item.kind == "component" else _ITEMS[star]
    return terms


def _trait_terms(trait: Trait, count: int) -> list[tuple[str, float]]:
    tier = bisect_right(trait.tiers, count)
    if not tier:
        return []
    units = trait.tiers[tier - 1] / (2 if trait.counts_stars else 1)
    return [("unique trait", 1)] if units <= 1 else [("units in traits", units), ("past five", max(units - 5, 0))]


def _percentile(score: float, quantiles: list[float]) -> int:
    above = min(max(bisect_right(quantiles, score), 1), len(quantiles) - 1)
    low, high = quantiles[above - 1], quantiles[above]
    steps = above - 1 + (score - low) / max(high - low, 1e-9)
    return min(max(round(100 * steps / (len(quantiles) - 1)), 1), 99)


# Each step up in cost or stars adds a term, and no weight is negative: so an upgrade never lowers the score.
_BODIES = {
    (cost, star): [f"{c}-cost {s}-star" for c in range(1, cost + 1) for s in range(1, star + 1)]
    for cost in range(1, 6)
    for star in range(1, 4)
}
_COMPONENT = ["component"]
_ITEMS = {star: ["component", *(f"item on {s}-star" for s in range(1, star + 1))] for star in range(1, 4)}
