"""Clauses that only tell something, and when a question can be read without them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from ..game.pack import Item, Unit
from .binding.asking import asks, clauses_of, is_a_question, looks_back
from .binding.slots import SORTS, STARS
from .clauses import names_in, points_back
from .query import RANKINGS, Question, Want
from .senses import IDLE, LIGHT
from .senses import Sense as S
from .words import Word, senses_of

_SMALL_TALK = LIGHT | S.LAST_PLACE | S.SAVE | S.LOSE | S.SKILL | S.NOT | S.FIRST | S.MAKE
_SHOWN_BY_A_BOARD = (
    S.BOARD | S.BENCH | S.SHOP | S.COPIES | S.STAR | S.LEVEL | S.GOLD | S.HP | S.LEAST | S.STREAK | S.ROUND | S.COST
    | S.EVENT | S.ITEM | S.COMPONENT | S.BAD | S.MISS | S.WINS
)  # fmt: skip
_OWNING = S.HAVE | S.GET | S.WANT | S.WITH  # what follows these is a condition, even if it is an unknown word
_NARROWING = SORTS | S.OTHERS | S.INSTEAD | S.COUNTER | S.OR | S.VERSUS | S.MISS | S.NEXT | S.AUGMENT | S.PREVIOUS
_BY_THE_SPOT: tuple[Want, ...] = ("holders", "odds", "shop_odds", "pool", "timing", "pace", "gold_advice", "damage")
# Facts of the set, which no story changes.
_FIXED: tuple[Want, ...] = ("unlock", "recipe", "ability", "unit_facts", "trait_facts", "interest", "trait_rules")
_OF_THE_NAME: tuple[Want, ...] = ("record", "trend", "guide", "lineup", "leads")
# The board shows all that these depend on, but for the player's wishes.
_FROM_THE_BOARD: tuple[Want, ...] = ("board_gold", "board_level", "board_timing", "board_outlook", "board_hp")
_AGAINST = S.NOT | S.BAD | S.LOSE | S.LAST_PLACE | S.FALLING | S.SKILL
_WISHES = S.WANT | S.PLAY | S.SAVE | S.SELL | S.NOT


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
    may_drop_names = has_board and not points_back(question) and not senses_of(told) & (S.WANT | S.PLAY)
    has_items = any(isinstance(each, Item) for word in told for each in word.meanings)
    if may_drop_names and not has_items and all(word.means(LIGHT | S.DO | S.GUIDE) for word in question):
        yield question, aside  # "now what" is of the whole board
    if points_back(question) and not any(word.meanings for word in told) and senses_of(told) & S.ITEM:
        return  # "I have spare items, who gets them"
    if not (points_back(question) and senses_of(told) & S.COST):
        yield [it for each in clauses for it in each if each in kept or it.meanings or it.means(S.STOP)], aside
    if may_drop_names:
        yield question, aside


def without_story(words: Sequence[Word]) -> Iterator[tuple[list[Word], list[list[Word]]]]:
    """The clauses that ask, with what the story names. Clauses that set a condition are the last to join the story."""
    clauses = clauses_of(words)
    if not (any(map(is_a_question, clauses)) or any(map(asks, clauses[-1:]))):
        return
    told = [clause for clause in clauses if not asks(clause) and not _may_hide_a_name(clause)]
    for story in filter(None, ([clause for clause in told if not _sets_a_condition(clause)], told)):
        yield [word for clause in clauses for word in (_subject_of(clause) if clause in story else clause)], story


def stands_without(story: Sequence[Sequence[Word]], question: Question) -> bool:
    """Whether the answer is the same whatever happened: Garen's items are, but "what should I play" is not."""
    told = [word for clause in story for word in clause]
    if question.want in _FIXED:
        return True
    if question.want in _OF_THE_NAME and len(question.about.ids) == 1:  # what went wrong with it does not rule it out
        return not senses_of(word for word in told if not word.means(IDLE)) & _NARROWING
    if question.want in _FROM_THE_BOARD and not any(word.meanings or word.is_unknown for word in told):
        return not senses_of(told) & (_WISHES & ~S.NOT | S.AUGMENT | S.NEXT | S.OR)
    if any(map(_sets_a_condition, story)):
        return False
    if question.want.startswith("board_"):
        return not senses_of(told) & (_WISHES | S.ITEM | S.COST) and not any(word.meanings for word in told)
    if question.want in _BY_THE_SPOT:
        return not any(word.number or word.stage or word.means(S.HP | S.STREAK) for word in told)
    if question.want == "comps" and senses_of(told) & _AGAINST:  # what went badly may be what to leave
        return False
    return bool(question.about.ids) or question.want not in (*RANKINGS, "openers", "trend")


def is_only_told(senses: S, words: Sequence[Word]) -> bool:
    """Whether they stand only beside the question, as the augment in "I took an augment, what do I build" does."""
    asking = [clause for clause in clauses_of(words) if asks(clause)]
    is_own = any(word.meanings or not word.means(LIGHT | S.OR) for clause in asking for word in clause)
    return is_own and bool(senses_of(words) & senses) and not any(senses_of(clause) & senses for clause in asking)


def _sets_a_condition(clause: Sequence[Word]) -> bool:
    """It tells of a sort of thing, of rivals, of something lacking, or of two names whose relation would be lost."""
    said, named = senses_of(word for word in clause if not word.means(IDLE)), names_in(clause)
    units = {word.meanings[0].id for word in named if word.meanings and isinstance(word.meanings[0], Unit)}
    return bool(said & _NARROWING or len(units) > 1 or _may_rule_out(clause))


def _may_rule_out(clause: Sequence[Word]) -> bool:
    """Its name would be taken for one that is wanted, as in "Guinsoo got nerfed, what do I build on Yunara"."""
    named = [each for word in clause for each in word.meanings]
    against = _AGAINST if any(isinstance(each, Item) for each in named) else S.NOT
    return bool(named and senses_of(clause) & against)


def _may_hide_a_name(clause: Sequence[Word]) -> bool:
    """An unknown word is passed over only among plain ones, and not where a name could stand."""
    words = [word for word in clause if not word.means(S.PARTICLE | S.STOP)]
    return any(
        word.is_unknown and (len(words) < 3 or before.meanings or before.number or before.means(_OWNING | S.AND))
        for before, word in pairwise([Word(), *words])
    )


def _subject_of(clause: Sequence[Word]) -> list[Word]:
    """Its names, with their stars and counts, and the stop that ends it."""
    kept: list[Word] = []
    for at, word in enumerate(clause):
        if word.meanings:
            before = takewhile(lambda it: it.number or it.means(S.STAR), reversed(clause[:at]))
            after = takewhile(lambda it: it.number in STARS or it.means(S.STAR | S.EMBLEM), clause[at + 1 :])
            kept += [*[*before][::-1], word, *after]
    return kept + [word for word in clause[-1:] if kept and word.means(S.STOP)]


def _is_small_talk(clause: Sequence[Word], has_board: bool) -> bool:
    said, known = senses_of(clause), [word for word in clause if not word.is_unknown]
    is_named, is_known = any(word.meanings for word in clause), len(known) == len(clause)
    if looks_back(clause):
        return True
    if _may_rule_out(clause) or (is_named and not is_known) or said & S.NEXT or S.NOT | S.CARRY in said:
        return False
    if not is_known and (said & _OWNING or all(word.means(S.STOP) for word in known)):
        return False
    if has_board:
        return not (said & S.WANT and any(word.number for word in clause)) and all(
            not word.senses or word.means(_SMALL_TALK | _SHOWN_BY_A_BOARD) for word in known
        )
    ranks = [word for before, word in pairwise(clause) if before.means(S.SKILL) and word.number]  # "plat 3"
    return all(word.meanings or word.means(_SMALL_TALK) or word in ranks for word in known)
