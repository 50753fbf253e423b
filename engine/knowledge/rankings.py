"""Ids with their fits, best first."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from ..game.team import Piece

Ranking = Sequence[tuple[str, float]]


class ByPiece(Sequence[Ranking]):
    """A ranking for each piece, worked out when it is read. A report reads few of them."""

    def __init__(self, pieces: Sequence[Piece], rank: Callable[[Piece], Ranking]) -> None:
        self._pieces, self._rank = pieces, rank

    def __len__(self) -> int:
        return len(self._pieces)

    def __getitem__(self, at: Any) -> Any:
        return ByPiece(self._pieces[at], self._rank) if type(at) is slice else self._rank(self._pieces[at])


def blended(ours: Ranking, theirs: Ranking, trust: float) -> Ranking:
    """`trust`, from 0 to 1, is the say of the first."""
    if trust == 1 or not theirs:
        return ours
    if trust == 0 or not ours:
        return theirs
    fits = {id: fit * trust for id, fit in ours}
    for id, fit in theirs:
        fits[id] = fits.get(id, 0) + fit * (1 - trust)
    return sorted(fits.items(), key=itemgetter(1), reverse=True)
