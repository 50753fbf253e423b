"""A text of several clauses: more than one question, or a question among things that are only told."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..game.gameset import GameSet
from ..game.pack import Item
from ..messages.prose.question_words import POINTING_BACK
from .binding.asking import asks, clauses_of, is_a_question, looks_back
from .binding.binder import bind
from .fitting import fitted
from .query import Question
from .senses import LIGHT
from .senses import Sense as S
from .words import Word, senses_of

_MOST_PARTS = 3
_ASKING = S.WHAT | S.HOW | S.WHO | S.WHEN | S.MANY | S.MUCH | S.SHOULD
_TOPICS = S.ITEM | S.COMP | S.TRAIT | S.POSITION | S.GUIDE | S.UNLOCK | S.ABILITY | S.RECIPE | S.RECORD | S.COST
_SMALL_TALK = LIGHT | S.LAST_PLACE | S.SAVE | S.LOSE | S.SKILL | S.NOT | S.FIRST | S.MAKE
_SHOWN_BY_A_BOARD = (
    S.BOARD | S.BENCH | S.SHOP | S.COPIES | S.STAR | S.LEVEL | S.GOLD | S.HP | S.LEAST | S.STREAK | S.ROUND | S.COST
    | S.EVENT | S.ITEM | S.COMPONENT | S.BAD | S.MISS | S.WINS
)  # fmt: skip
_OWNING = S.HAVE | S.GET | S.WANT | S.WITH  # what follows these is a condition, even if it is an unknown word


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
        names = _names_in(words)
        if not names and _points_back(halves[1]):  # at something that its own reading would not have
            continue
        first, rest = (half if any(each.meanings for each in half) else [*names, *half] for half in halves)
        if opening := fitted(bind(first, game), game, context).question:
            closing = fitted(bind(rest, game), game, context).question
            if others := (closing,) if closing else in_parts(rest, game, context, most - 1):
                return others if opening in others else (opening, *others)
    return ()


def asks_twice(words: Sequence[Word]) -> bool:
    """Two clauses that each ask something are never read as one, which would lose one of them."""
    return sum(map(is_a_question, clauses_of(words))) > 1


def without_small_talk(
    words: Sequence[Word], has_board: bool, is_read: bool
) -> Iterator[tuple[list[Word], list[list[Word]]]]:
    """The words that are left, and the clauses that only tell how the player's games go or what the board shows.

    Their names are kept, as they may be what the question is about, and then dropped if the board has them anyway.
    Of a text that `is_read` as a whole, only clauses that tell of no name and nothing in the game are left out.
    """
    clauses = clauses_of(words)
    aside = [clause for clause in clauses if not asks(clause) and _is_small_talk(clause, has_board and not is_read)]
    aside = [clause for clause in aside if not (is_read and any(word.meanings for word in clause))]
    kept = [clause for clause in clauses if clause not in aside]
    if not (aside and kept and (any(map(asks, kept)) or kept[-1] is clauses[-1])):
        return
    told, question = ([word for clause in each for word in clause] for each in (aside, kept))
    may_drop_names = has_board and not _points_back(question) and not senses_of(told) & (S.WANT | S.PLAY)
    has_items = any(isinstance(each, Item) for word in told for each in word.meanings)
    if may_drop_names and not has_items and all(word.means(LIGHT | S.DO | S.GUIDE) for word in question):
        yield question, aside  # "now what" is of the whole board
    if not (_points_back(question) and senses_of(told) & S.COST):
        yield [it for each in clauses for it in each if each in kept or it.meanings or it.means(S.STOP)], aside
    if may_drop_names:
        yield question, aside


def is_only_told(senses: S, words: Sequence[Word]) -> bool:
    """Whether they stand only beside the question, as the augment in "I took an augment, what do I build" does."""
    asking = [clause for clause in clauses_of(words) if asks(clause)]
    is_own = any(word.meanings or not word.means(LIGHT | S.OR) for clause in asking for word in clause)
    return is_own and bool(senses_of(words) & senses) and not any(senses_of(clause) & senses for clause in asking)


def _is_a_condition(half: Sequence[Word], other: Sequence[Word]) -> bool:
    """As the first half is in "among level 9 boards, which carry wins"."""
    return not any(map(asks, clauses_of(half))) and any(map(is_a_question, clauses_of(other)))


def _names_in(words: Sequence[Word]) -> list[Word]:
    """With the word that makes an emblem of a trait's name."""
    return [
        word
        for before, word in pairwise([Word(), *words])
        if word.meanings or (before.meanings and word.means(S.EMBLEM))
    ]


def _points_back(words: Sequence[Word]) -> bool:
    return any(word.text.lower() in POINTING_BACK for word in words)


def _may_ask(words: Sequence[Word]) -> bool:
    """A clause that only gives names and figures belongs to the question beside it."""
    said = senses_of(words)
    has_topic = any(word.senses and not word.means(LIGHT) for word in words)
    return bool((said & _ASKING and has_topic) or (said & _TOPICS and not said & (S.HAVE | S.GET)))


def _is_small_talk(clause: Sequence[Word], has_board: bool) -> bool:
    said, known = senses_of(clause), [word for word in clause if not word.is_unknown]
    is_named, is_known = any(word.meanings for word in clause), len(known) == len(clause)
    if looks_back(clause):
        return True
    if (is_named and (said & S.NOT or not is_known)) or said & S.NEXT:
        return False
    if not is_known and (said & _OWNING or all(word.means(S.STOP) for word in known)):
        return False
    if has_board:
        return all(not word.senses or word.means(_SMALL_TALK | _SHOWN_BY_A_BOARD) for word in known)
    return all(word.meanings or word.means(_SMALL_TALK) for word in known)
