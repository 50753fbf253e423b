"""What sort of answer a question expects: a unit, an item, a time, a verdict, and so on."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from ...game.pack import Unit
from ...messages.prose import question_words as catalogue
from ..senses import IDLE, NONE
from ..senses import Sense as S
from ..words import Word, senses_of
from .slots import SORTS

_ASKING = S.WHAT | S.HOW | S.WHO | S.WHEN | S.MANY | S.MUCH | S.WHY
_LEANING = _ASKING | IDLE | S.STOP | S.AND | S.ME | S.SHOULD | S.CAN | S.BETTER | S.GUIDE | S.WANT
_NOUNS = {
    S.HOLDER | S.UNIT: S.WHICH_UNIT,
    S.ITEM | S.COMPONENT: S.WHICH_ITEM,
    S.COMP: S.WHICH_COMP,
    S.TRAIT: S.WHICH_TRAIT,
    S.LEVEL | S.ROUND: S.WHICH_TIME,
}
# These stand for a noun only where none follows: "which tank", against "which tank items".
_QUALIFIERS = {S.CARRY | S.TANK: S.WHICH_UNIT, S.EMBLEM | S.ARTIFACT: S.WHICH_ITEM}
_BEFORE_A_NOUN = SORTS | S.GOOD | S.BAD | S.MOST | S.COST | S.STAR | S.POPULAR | S.NEXT | S.FIRST | S.EARLY | S.LATE
# The first that a yes-or-no question holds says what is in doubt.
_DOUBTS = {
    S.GOOD | S.BAD: S.WHETHER_GOOD,
    S.ADVICE: S.WHETHER_TO,
    S.CAN: S.WHETHER_ABLE,
    S.WANT: S.WHETHER_NEEDED,
    S.BETTER: S.WHETHER_GOOD,
    S.GET | S.HAVE: S.WHETHER_SO,  # "do I get interest", against "do I level"
    S.SHOULD: S.WHETHER_TO,
}


def sought(words: Sequence[Word]) -> S:
    """Of every clause, so that no answer meets one half of a question and drops the other."""
    return reduce(or_, (each for clause in clauses_of(words) for each in _sought_by(clause)), NONE)


def clauses_of(words: Sequence[Word]) -> list[list[Word]]:
    """Each keeps the stop that ends it. With no stop, one begins only where a question or a reason plainly does."""
    clauses: list[list[Word]] = [[]]
    for at, word in enumerate(words):
        if word.means(S.STOP) and not clauses[-1] and at:  # as in "!!"
            clauses[-2].append(word)
            continue
        if _opens_a_clause(clauses[-1], words[at:]):
            clauses.append([])
        clauses[-1].append(word)
        joins = word.means(S.AND) and not word.means(S.ADD) and words[at - 1].senses != S.ME  # 我还有 is "I have"
        if word.means(S.STOP) or (joins and _opens_a_question(words[at + 1 : at + 3])):
            clauses.append([])
    return [clause for clause in clauses if clause]


def asks(clause: Sequence[Word]) -> bool:
    return (
        bool(senses_of(clause) & (_ASKING | S.SHOULD | S.OR | S.GUIDE | S.BETTER))
        or _asks_where(clause)
        or _is_yes_or_no(clause)
        or clause[-1].text == "?"
    )


def is_a_question(clause: Sequence[Word]) -> bool:
    """It asks something of its own, where "is he right?" and "which is better?" lean on the clause before."""
    is_own = any(word.meanings or not word.means(_LEANING) for word in clause if not word.is_unknown)
    return is_own and (bool(senses_of(clause) & _ASKING) or _asks_where(clause) or _is_yes_or_no(clause))


def looks_back(clause: Sequence[Word]) -> bool:
    """On another set, as "I have not played since set 10" does."""
    said = senses_of(clause)
    return S.SET | S.PLAY in said and bool(said & (S.NOT | S.NEXT)) and not asks(clause)


def _sought_by(clause: Sequence[Word]) -> Iterator[S]:
    if _is_yes_or_no(clause):
        said = senses_of(word for word in clause if not word.means(S.FILLER) or word.means(S.GOOD | S.WANT))
        if any(not word.means(IDLE | S.STOP) for word in clause) or said & S.GOOD:  # "is he right?" adds nothing
            yield S.A_YES_OR_NO | next((doubt for sense, doubt in _DOUBTS.items() if said & sense), S.WHETHER_SO)
        return
    if re.search(catalogue.WHAT_IS, _text_of(clause)):
        yield S.A_DEFINITION
    is_bare = not senses_of(clause) & _ASKING
    for at, word in enumerate(clause):
        if word.means(S.WHO):
            yield S.WHICH_UNIT
        elif word.means(S.WHEN):
            yield S.WHICH_TIME
        elif word.means(S.WHAT) or (is_bare and S.GOOD | S.MOST in word.senses):
            implied = S.WHICH_COMP if word.means(S.COMP) else S.WHICH_UNIT if _follows_two_units(clause[:at]) else NONE
            yield _noun_of(clause[at + 1 :]) or implied
        elif word.means(S.MANY) and senses_of(clause[at + 1 : at + 2]) & S.LEVEL and not word.text.isascii():
            yield S.WHICH_TIME  # 几级 is which level, and not how many


def _follows_two_units(words: Sequence[Word]) -> bool:
    """As 哪个 does in 卡莎和芸阿娜哪个, where it picks one of them."""
    units = [word for word in words if word.meanings and isinstance(word.meanings[0], Unit)]
    return len(units) > 1 and units[-1] is words[-1] and any(word.means(S.AND) for word in words)


def _noun_of(words: Sequence[Word]) -> S:
    found = NONE
    for before, word, after in zip([Word(), *words], words, [*words[1:], Word()], strict=False):
        if word.means(S.ODDS):  # "what is the 4-cost chance" seeks no unit
            return NONE
        if word.means(S.FILLER | S.PATCH) or word.text.lower() in catalogue.AUXILIARIES:
            break
        if word.means(S.PARTICLE) and found:
            break
        noun = next((each for sense, each in _NOUNS.items() if word.means(sense)), NONE)
        if noun and not (noun == S.WHICH_TIME and after.number):
            return noun
        if word.senses and not word.means(_BEFORE_A_NOUN | S.PARTICLE | noun) and before.senses != S.MOST:
            break
        found = next((each for sense, each in _QUALIFIERS.items() if word.means(sense)), found)
        found = S.WHICH_UNIT if word.number and (word.senses | after.senses) & S.COST else found
    return found


def _opens_a_question(words: Sequence[Word]) -> bool:
    return bool(senses_of(words[:1]) & _ASKING) or bool(re.match(catalogue.OPENS_YES_OR_NO, _text_of(words)))


def _opens_a_clause(clause: Sequence[Word], rest: Sequence[Word]) -> bool:
    """A question after a story, as in "hit Tristana 3 now what", or a reason after a question."""
    if len(clause) < 3:
        return False
    return bool(re.match(catalogue.OPENS_A_REASON if asks(clause) else catalogue.OPENS_A_QUESTION, _text_of(rest[:4])))


def _asks_where(clause: Sequence[Word]) -> bool:
    return bool(re.search(catalogue.ASKS_WHERE, _text_of(clause)))


def _is_yes_or_no(clause: Sequence[Word]) -> bool:
    text = _text_of(clause)
    return bool(re.search(catalogue.YES_OR_NO, text) and not re.search(catalogue.NOT_YES_OR_NO, text))


def _text_of(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words).lower()
