"""Which differences between two periods are more than chance."""

from collections.abc import Sequence
from math import erfc, sqrt

from msgspec.structs import replace

from ...knowledge.counts import Count
from ..messages import PeriodSample, Standing

ALPHA = 0.05
MIN_GAMES = 30  # fewer, and the normal approximation does not hold


def beyond_chance(standings: Sequence[Standing]) -> tuple[list[Standing], int]:
    """Each standing with the changes that pass Holm's correction, and the number of tests.

    Holm keeps the chance of even one false change, over all the tests together, under ALPHA.
    """
    tests = [
        (z, index, field)
        for index, each in enumerate(standings)
        for field, z in (
            ("share_change", share_z(each.before, each.after)),
            ("place_change", place_z(each.before, each.after)),
        )
        if z is not None
    ]
    marked = list(standings)
    for rank, (z, index, field) in enumerate(sorted(tests, key=lambda test: -abs(test[0]))):
        if p_value(z) > ALPHA / (len(tests) - rank):
            break
        marked[index] = replace(marked[index], **{field: z})
    return marked, len(tests)


def sample(count: Count | None, boards: int) -> PeriodSample:
    if count is None:
        return PeriodSample(0, boards, 0.0, 0.0, 0.0)
    place = count.place_sum / count.games
    variance = (count.place_squares - count.games * place**2) / max(count.games - 1, 1)
    return PeriodSample(count.games, boards, place, max(variance, 0.0), count.top4 / count.games)


def share_z(before: PeriodSample, after: PeriodSample) -> float | None:
    """Two proportions, pooled."""
    if not (before.boards and after.boards):
        return None
    pooled = (before.games + after.games) / (before.boards + after.boards)
    if min(pooled, 1 - pooled) * min(before.boards, after.boards) < MIN_GAMES / 3:
        return None
    return (after.share - before.share) / sqrt(pooled * (1 - pooled) * (1 / before.boards + 1 / after.boards))


def place_z(before: PeriodSample, after: PeriodSample) -> float | None:
    """Two means, each with its own variance. Above zero is better."""
    if min(before.games, after.games) < MIN_GAMES or not before.variance + after.variance:
        return None
    return (before.place - after.place) / sqrt(before.variance / before.games + after.variance / after.games)


def above_average_z(played: PeriodSample) -> float:
    """How clearly it places better than the 4.5 that a lobby averages."""
    if played.games < MIN_GAMES or not played.variance:
        return 0.0
    return (4.5 - played.place) / sqrt(played.variance / played.games)


def p_value(z: float) -> float:
    return erfc(abs(z) / sqrt(2))
