"""Sentences, as in a pasted guide: their names and values are read, and their other words are set aside."""

import re
from itertools import zip_longest

from ...game.board import MAX_NAME, Span
from ...game.pack import Item, Unit
from ...messages.findings import reading as say
from ...messages.punctuation import LIST_COMMA
from ..names import lexicon
from ..sheet import ReadingFindings
from .keywords import FREE_TEXT_WORDS, VALUE_WORDS
from .scanner import SYLLABLE, Line, Term, is_misspelt_name

_PROSE_WORDS = 3  # ordinary words that make a line a sentence
_CHARACTERS_A_WORD = 2  # in Chinese and Korean
_BEFORE_A_HOLDER = re.compile(r"(?:\b(?:on|onto|for|to)|给)$", re.IGNORECASE)
_SYLLABLE = re.compile(f"[{SYLLABLE}]")
_LINKS = ("keyword", "unknown", "prose")
_NUMBERS = ("number", "pair")


def is_prose(terms: list[Term], line: Line, notes: ReadingFindings) -> bool:
    words = 0.0
    for term, after in zip_longest(counted := _outside_free_text(terms, line), counted[1:]):
        if term.kind == "unknown" and not is_misspelt_name(term, notes) and not notes.elsewhere(term.key, Unit):
            text = line.text[term.start : term.end]
            words += max(len(text.split()), len(_SYLLABLE.findall(text)) / _CHARACTERS_A_WORD)
            words -= after is not None and after.kind in _NUMBERS  # it may be a misspelt keyword
    return words >= _PROSE_WORDS


def without_prose(terms: list[Term], line: Line, notes: ReadingFindings) -> list[Term]:
    """Each run of ordinary words becomes one term of the kind `prose`, and one finding quotes them all."""
    kept: list[Term] = []
    for at, term in enumerate(terms):
        before, after = kept[-1] if kept else None, terms[at + 1] if at + 1 < len(terms) else None
        if not _is_ordinary(term, before, after, line, notes):
            kept.append(term)
        elif before and before.kind == "prose":
            kept[-1] = Term("prose", "", before.start, term.end)
        else:
            kept.append(Term("prose", "", term.start, term.end))
    runs = [term for term in kept if term.kind == "prose"]
    if runs:
        words = LIST_COMMA[notes.lang].join(say.QUOTED(notes.lang, text=line.text[run.start : run.end]) for run in runs)
        shown = words if len(words) <= 2 * MAX_NAME else words[: 2 * MAX_NAME] + "…"
        notes.add(say.PROSE, Span(line.number, runs[0].start, runs[-1].end), words=shown)
    return kept


def with_holders_first(terms: list[Term], line: Line, notes: ReadingFindings) -> list[Term]:
    """`IE and LW on Draven` becomes `Draven IE and LW`."""
    names = lexicon(notes.game)

    def means(term: Term, kind: type[Unit | Item]) -> bool:
        return term.kind == "name" and bool(names.meanings(term.key, (kind,)))

    ordered: list[Term] = []
    for term in terms:
        link = ordered[-1] if len(ordered) > 1 and ordered[-1].kind in _LINKS else None
        if link and means(term, Unit) and _BEFORE_A_HOLDER.search(line.text[link.start : link.end]):
            first = at = len(ordered) - 1
            while at and (means(ordered[at - 1], Item) or (first < len(ordered) - 1 and _joins(ordered[at - 1]))):
                at -= 1
                first = at if ordered[at].kind == "name" else first
            if first < len(ordered) - 1:
                ordered[first:] = [term, *ordered[first:-1]]
                continue
        ordered.append(term)
    return ordered


def _joins(term: Term) -> bool:
    return term.key == "," or (term.kind == "keyword" and term.key == "filler")


def _outside_free_text(terms: list[Term], line: Line) -> list[Term]:
    """A comp's or a player's name may be any words."""
    for at, term in enumerate(terms):
        if term.kind == "keyword" and term.key in FREE_TEXT_WORDS and (at == 0 or terms[at - 1].kind != "unknown"):
            colon = max(line.text.find(each, term.end) for each in ":：") if term.key == "opponents" else line.end
            return [*terms[:at], *(each for each in terms[at:] if each.start > colon)]
    return terms


def _is_ordinary(term: Term, before: Term | None, after: Term | None, line: Line, notes: ReadingFindings) -> bool:
    follows_prose = before is not None and before.kind == "prose"
    match term.kind:
        case "unknown":
            return not notes.elsewhere(term.key, Unit)
        case "number":
            return not any(
                each and (each.kind == "keyword" and each.key in VALUE_WORDS) for each in (before, after)
            ) and (before is None or before.kind != "name")
        case "keyword" if term.key in VALUE_WORDS:
            return not any(each and each.kind in _NUMBERS for each in (before, after))
        case "keyword" if term.key == "filler":
            return follows_prose
        case "keyword":
            is_a_label = line.text[term.end : term.end + 1] in (":", "：")
            opens_a_list = (before is None or before.kind == "separator") and after is not None and after.kind == "name"
            return not (is_a_label or opens_a_list)
        case "name":
            return _is_an_everyday_word(term, line, notes) if follows_prose else _is_only_a_trait(term, before, notes)
        case "dash" | "at":
            return True
    return False


def _is_an_everyday_word(term: Term, line: Line, notes: ReadingFindings) -> bool:
    """Such as the `miss` of "don't miss it", which on a board is short for Miss Fortune."""
    names, text = lexicon(notes.game), line.text[term.start : term.end]
    found = names.meanings(term.key, (Unit, Item))
    is_component = all(isinstance(each, Item) and each.kind == "component" for each in found)
    return not found or (text.isalpha() and text.islower() and (is_component or term.key not in names.spellings))


def _is_only_a_trait(term: Term, before: Term | None, notes: ReadingFindings) -> bool:
    """Straight after a unit, a trait may be its form."""
    return not lexicon(notes.game).meanings(term.key, (Unit, Item)) and (before is None or before.kind != "name")
