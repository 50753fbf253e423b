"""The general guard: what a frame might pass over in silence must be of a kind that its checked questions have.

That is a light word, a word that may also mean something for which the frame has no use, and each kind of name and
figure. Words are of one kind if they have the same senses, so a synonym needs no case of its own.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from .frames.board.frame import AS_SHOWN
from .frames.frame import Frame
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


def gives(frame: Frame, sought: S) -> bool:
    """Whether it has answered with that sort of thing, such as a unit for "who". If not, another frame is tried."""
    return not unfamiliar(frame, [Word(senses=each) for each in sought])


def unfamiliar(frame: Frame, words: Sequence[Word]) -> list[Word]:
    free = _FREE_ON_A_BOARD if frame.want.startswith("board_") and _has_topic(words) else NONE
    strange = (word for word, kind in kinds_of(frame.want, words) if kind not in _precedents(frame.want))
    return [word for word in strange if word.senses not in free and not is_in_use(word, frame)]


def kinds_of(want: Want, words: Sequence[Word]) -> Iterator[tuple[Word, str]]:
    """Of each word that can be a precedent.

    Where no word names a topic, the small ones decide and are no longer alike: "what on Jhin" is not "Jhin into what".
    """
    for word in () if want in _WHATEVER_THE_REST else words:
        if not word.means(IDLE) and word.senses not in _FREE and word.senses != _THIS_SET:
            yield word, "+".join(str(sense.name) for sense in word.senses)
        if word.means(_LINKS) and not word.means(IDLE) and not _has_topic(words):
            yield word, word.text.lower().replace(" ", "_")


def is_in_use(word: Word, frame: Frame) -> bool:
    """It names a topic, and the frame has a use for it whichever of its senses is meant."""
    return bool(word.text) and word.means(~LIGHT) and word.senses in frame.uses | LIGHT


def _has_topic(words: Sequence[Word]) -> bool:
    return any(word.text and not word.means(LIGHT) for word in words)


@cache
def _precedents(want: Want) -> set[str]:
    return set(PRECEDENTS.get(want, "").split())
