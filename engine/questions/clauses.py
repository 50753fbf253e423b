"""A text that asks more than one question."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..game.gameset import GameSet
from ..messages.prose.question_words import POINTING_BACK
from .binding.asking import asks, clauses_of, is_a_question
from .binding.binder import bind
from .fitting import fitted
from .frames.frame import RANKS
from .query import RANKINGS, Question
from .senses import LIGHT
from .senses import Sense as S
from .words import Word, senses_of

_MOST_PARTS = 3
_ASKING = S.WHAT | S.HOW | S.WHO | S.WHEN | S.MANY | S.MUCH | S.SHOULD
_TOPICS = S.ITEM | S.COMP | S.TRAIT | S.POSITION | S.GUIDE | S.UNLOCK | S.ABILITY | S.RECIPE | S.RECORD | S.COST


def in_parts(words: Sequence[Word], game: GameSet, context: S, most: int = _MOST_PARTS) -> tuple[Question, ...]:
    """Several questions in one. A part that names nothing is about what the others name."""
    for at, word in enumerate(words):
        if most < 2 or not word.means(S.AND | S.STOP):
            continue
        halves = [list(words[:at]), list(words[at + 1 :])]
        is_a_break = any(clause[-1] is word for clause in clauses_of(words))
        if not all(_may_ask(half) or (is_a_break and is_a_question(half)) for half in halves):
            continue
        if word.means(S.STOP) and any(_is_a_condition(*each) for each in (halves, halves[::-1])):
            continue
        names = names_in(words)
        if not names and points_back(halves[1]):  # at something that its own reading would not have
            continue
        first, rest = (half if any(each.meanings for each in half) else [*names, *half] for half in halves)
        if opening := fitted(bind(first, game), game, context).question:
            if not names and opening.want in RANKINGS and not senses_of(rest) & (RANKS | S.SELL):
                continue  # "the best tank, and what items" goes on from an answer that is not known yet
            closing = fitted(bind(rest, game), game, context).question
            if others := (closing,) if closing else in_parts(rest, game, context, most - 1):
                return others if opening in others else (opening, *others)
    return ()


def asks_twice(words: Sequence[Word]) -> bool:
    """Two clauses that each ask something are never read as one, which would lose one of them."""
    return sum(map(is_a_question, clauses_of(words))) > 1


def first_questions(words: Sequence[Word]) -> Iterator[tuple[list[Word], list[Word]]]:
    """The text cut before a later question, longest first. What follows may lean on it, but not the other way."""
    clauses = clauses_of(words)
    for at in reversed(range(1, len(clauses))):
        if any(map(is_a_question, clauses[:at])) and all(map(is_a_question, clauses[at:])):
            head = [word for clause in clauses[:at] for word in clause]
            if any(word.meanings for word in head) or not any(word.meanings for word in words):
                yield head[: -1 if head[-1].means(S.AND) else None], list(words[len(head) :])


def names_in(words: Sequence[Word]) -> list[Word]:
    """With the word that makes an emblem of a trait's name."""
    return [
        word
        for before, word in pairwise([Word(), *words])
        if word.meanings or (before.meanings and word.means(S.EMBLEM))
    ]


def points_back(words: Sequence[Word]) -> bool:
    picks = any(one.means(S.WHAT) and other.means(S.FIT | S.BETTER) for one, other in pairwise(words))  # "which fits"
    return picks or any(word.text.lower() in POINTING_BACK for word in words)


def _is_a_condition(half: Sequence[Word], other: Sequence[Word]) -> bool:
    """As the first half is in "among level 9 boards, which carry wins"."""
    return not any(map(asks, clauses_of(half))) and any(map(is_a_question, clauses_of(other)))


def _may_ask(words: Sequence[Word]) -> bool:
    """A clause that only gives names and figures belongs to the question beside it."""
    said = senses_of(words)
    has_topic = any(word.senses and not word.means(LIGHT) for word in words)
    return bool((said & _ASKING and has_topic) or (said & _TOPICS and not said & (S.HAVE | S.GET)))
