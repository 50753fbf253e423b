"""The last guard: a reading stands only if each of its words is of a kind that checked questions of that sort have.

Frames are written ahead of the questions that they will meet, and a misreading most often holds a word that was never
seen with its answer. Words are of one kind if they have the same senses, so a synonym needs no case of its own.
"""

from collections.abc import Sequence
from functools import cache

from .precedents import PRECEDENTS
from .query import Want
from .senses import IDLE
from .senses import Sense as S

_FREE = S.STOP | S.ME | S.AT | S.AND | S.WHAT | S.A_BOARD | S.A_YES_OR_NO | S.A_DEFINITION
_WHATEVER_THE_REST: tuple[Want, ...] = ("open", "augments", "counters", "notes")


def unfamiliar(want: Want, senses: Sequence[S]) -> list[int]:
    """The places in `senses` that have no precedent."""
    return [at for at, each in enumerate(senses) if needs_precedent(want, each) and each not in _precedents(want)]


def needs_precedent(want: Want, senses: S) -> bool:
    return want not in _WHATEVER_THE_REST and not senses & IDLE and senses not in _FREE


@cache
def _precedents(want: Want) -> set[S]:
    return {S(sum(S[name].value for name in kind.split("+"))) for kind in PRECEDENTS.get(want, "").split()}
