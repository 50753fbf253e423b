"""The general guard: a reading stands only if each of its words is of a kind that checked questions of that sort have.

Frames are written ahead of the questions that they will meet, and a misreading most often holds a word that was never
seen with its answer. Words are of one kind if they have the same senses, so a synonym needs no case of its own.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from .frames.board.frame import AS_SHOWN
from .precedents import PRECEDENTS
from .query import Want
from .senses import IDLE, LIGHT, NONE, WORDLESS
from .senses import Sense as S
from .words import Word

_FREE = S.STOP | S.ME | S.AT | S.AND | S.WHAT | S.SHOULD | S.ADVICE | S.A_BOARD | S.A_YES_OR_NO | S.A_DEFINITION
# The board itself says what these leave open.
_FREE_ON_A_BOARD = _FREE | S.BOARD | AS_SHOWN | (LIGHT & ~(WORDLESS | S.MOST))
_THIS_SET = S.SET | S.PATCH  # every answer is of it
_LINKS = S.AT | S.GET
_WHATEVER_THE_REST: tuple[Want, ...] = ("open", "augments", "counters", "notes")


def gives(want: Want, sought: S) -> bool:
    """Whether it has answered with that sort of thing, such as a unit for "who". If not, another frame is tried."""
    return not unfamiliar(want, [Word(senses=each) for each in sought])


def unfamiliar(want: Want, words: Sequence[Word]) -> list[Word]:
    free = _FREE_ON_A_BOARD if want.startswith("board_") and _has_topic(words) else NONE
    return [word for word, kind in kinds_of(want, words) if kind not in _precedents(want) and word.senses not in free]


def kinds_of(want: Want, words: Sequence[Word]) -> Iterator[tuple[Word, str]]:
    """Of each word that can be a precedent.

    Where no word names a topic, the small ones decide and are no longer alike: "what on Jhin" is not "Jhin into what".
    """
    for word in () if want in _WHATEVER_THE_REST else words:
        if not word.means(IDLE) and word.senses not in _FREE and word.senses != _THIS_SET:
            yield word, "+".join(str(sense.name) for sense in word.senses)
        if word.means(_LINKS) and not word.means(IDLE) and not _has_topic(words):
            yield word, word.text.lower().replace(" ", "_")


def _has_topic(words: Sequence[Word]) -> bool:
    return any(word.text and not word.means(LIGHT) for word in words)


@cache
def _precedents(want: Want) -> set[str]:
    return set(PRECEDENTS.get(want, "").split())
