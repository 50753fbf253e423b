"""What a word is taken for when it names nothing."""

from ...game.pack import Item, Trait, Unit
from ..names import likeliest
from .cursor import Cursor
from .keywords import KEYWORDS, VALUE_WORDS
from .scanner import Term, is_misspelt_name
from .values import RANGES, number_of

_ABOUT_A_UNIT = ("stars", "hex", "square")
_ONE_LETTER_IN_FOUR = 75  # how alike two words are, out of 100, when they differ by that much
_SHORT_WORD_BYTES = 3
_VALUE_SPELLINGS = [word for word, meaning in KEYWORDS.items() if meaning in VALUE_WORDS and len(word) > 2]


def misspelt_keyword(here: Cursor, term: Term) -> str | None:
    """The `gold` of `gld 30`."""
    from rapidfuzz import fuzz, process

    if here.peek().kind not in ("number", "pair"):
        return None
    found = process.extractOne(term.key, _VALUE_SPELLINGS, scorer=fuzz.ratio, score_cutoff=_ONE_LETTER_IN_FOUR)
    return found[0] if found else None


def _has_unit_details(here: Cursor) -> bool:
    """Whether stars or a hex come next."""
    following = here.peek()
    if following.kind == "number":
        return 1 <= number_of(following) <= RANGES["star"][1] and here.peek(1).key not in VALUE_WORDS
    return following.kind in _ABOUT_A_UNIT


def is_taken_for_a_unit(here: Cursor, term: Term, held: list[str] | None) -> bool:
    """Of an unknown name. `held` has the items of the unit before it, if there is one."""
    if here.notes.elsewhere(term.key, Unit):
        return True
    if close := likeliest(here.notes.close(term.key), (Unit, Item)):
        return isinstance(close[0], Unit) or held is None
    return held is None or here.peek().kind in ("stars", "number") or (here.follows_separator() and not held)


def stands_like_a_unit(here: Cursor) -> bool:
    """Whether the word just taken has stars, a hex or items after it, or is a whole entry of a list."""
    is_whole = here.peek().kind in ("end", "separator") and here.previous().kind in ("end", "separator", "keyword")
    return is_whole or _has_unit_details(here) or here.is_item(here.peek())


def is_meant_as_a_name(here: Cursor, term: Term, as_unit: bool) -> bool:
    """Such a word stays on the board, where a fix can correct it. Any other is only reported."""
    notes = here.notes
    if "_" in here.text(term) or notes.elsewhere(term.key, Unit) or notes.elsewhere(term.key, Item):
        return True
    if here.meanings(term, (Trait,)):
        return not as_unit  # on a unit, it may be meant for the emblem
    kinds = (Unit,) if as_unit else (Unit, Item)
    likeness = max((score for score, each in notes.close(term.key) if isinstance(each, kinds)), default=0)
    if likeness and is_misspelt_name(term, notes):
        return True
    if not likeness or here.has_colon(term) or len(term.key.encode()) <= _SHORT_WORD_BYTES:
        return False
    if not term.key.isascii():
        return not as_unit or stands_like_a_unit(here)
    return likeness >= _ONE_LETTER_IN_FOUR and (not as_unit or _has_unit_details(here) or here.is_item(here.peek()))
