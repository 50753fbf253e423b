"""Ids with their fits, best first."""

from collections.abc import Sequence
from operator import itemgetter

Ranking = Sequence[tuple[str, float]]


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
