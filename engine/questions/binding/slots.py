"""A question's words in a row, with what has been settled about each."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Literal

from msgspec import Struct, structs

from ...game.pack import Entity
from ..query import KINDS, STYLES
from ..senses import IDLE
from ..senses import Sense as S
from ..words import Word, senses_of

Job = Literal[
    "set", "star", "count", "times", "cost", "level", "gold", "rolls", "copies", "owned", "taken", "stage", "hp",
    "streak", "limit", "without_cost", "floor", "spare",
]  # fmt: skip

SORTS = reduce(or_, (*KINDS.values(), *STYLES.values(), S.CONTESTED))
THINGS = S.ITEM | S.COMP | S.TRAIT | S.COMPONENT | S.ARTIFACT | S.EMBLEM
LEVELS, STARS = range(2, 12), range(1, 5)


class Slot(Struct):
    word: Word
    entity: Entity | None = None
    job: Job | None = None
    used: bool = False
    negated: bool = False

    def means(self, senses: S) -> bool:
        return self.word.means(senses)


class Slots:
    def __init__(self, words: Sequence[Word]) -> None:
        self.words = [structs.replace(word) for word in words]
        self.all = [Slot(word) for word in self.words if word.senses != S.PARTICLE]
        self.said = senses_of(words)
        self.sorts: dict[str, object] = {}  # the fields of a Question that rule out a sort of comp
        self.ambiguous: list[Word] = []
        self.stray: list[str] = []  # what no frame could use, such as a figure with no job

    def at(self, at: int) -> Slot:
        """Past either end, an empty slot."""
        return self.all[at] if 0 <= at < len(self.all) else Slot(Word())

    def next(self, at: int, skipping: S = IDLE) -> Slot:
        at += 1
        while self.at(at).means(skipping) and self.at(at).word.number is None:
            at += 1
        return self.at(at)
