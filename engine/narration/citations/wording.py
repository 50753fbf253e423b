"""The names, topics and words that a sentence may not bring in from outside its statements."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, product

from ...messages.prose.cues import STATES, TOPICS, Cue, NameKind
from ...messages.prose.plain_words import PLAIN_WORDS
from .clauses import Clause, Verdict, first
from .evidence import Evidence, Reading
from .scanner import Word, stem

_MOST_UNKNOWN = 1  # English words or Chinese characters, in one sentence
_QUOTE = 4  # words in a row
_REVERSIBLE: tuple[Cue, ...] = ("data", "tested", "live", "time", "locked")
_TIES: tuple[tuple[NameKind, NameKind], ...] = (("trait", "unit"), ("rival", "unit"), ("rival", "comp"))


def uncited_names(words: Sequence[Word], evidence: Evidence) -> Iterator[Word]:
    """Names from a pack, and other words with a capital inside a sentence."""
    for previous, word in pairwise([Word("."), *words]):
        if word.ids and not word.means("choice"):
            if not any(word.ids & each.names for each in evidence.cited):
                yield word
        elif word.is_unread and word.text[0].isupper() and previous.text not in ":.!?" and not evidence.spells(word):
            yield word


def foreign_words(sentence: Sequence[Clause], borne_out: set[Word], evidence: Evidence) -> list[Word]:
    """A claim from the model's memory shows by its topic, or by words that are neither the report's nor plain ones."""
    asserting = [clause for clause in sentence if not clause.has("unsaid")]
    words = [word for clause in asserting for word in clause.words]
    told = {cue for each in evidence.cited for word in each.words for cue in word.cues}
    told |= {"lobby"} if "rival" in told else set()
    untold = [word for word in words if word.means("untold", *TOPICS.keys() - told) and not evidence.spells(word)]
    known = _plain_stems().union(*(each.stems for each in evidence.report))
    unknown = [word for word in words if word.is_unread and stem(word.text) not in known]
    # Models recall most about units, items and traits, so a mere remark on these may have no such word at all.
    remarks = {word for clause in asserting if borne_out.isdisjoint(clause.words) for word in clause.words}
    recalled = [word for word in unknown if word in remarks and first(words, "unit", "item", "trait")]
    return untold + recalled + unknown[_MOST_UNKNOWN:]


def echoes(words: Sequence[Word], cited: Reading) -> bool:
    """It repeats a phrase of the statement, or two of its names and states."""
    if cited.statement.note or not (cited.names or cited.figures):  # such prose may be put in any words
        return True
    told = {cue for word in cited.words for cue in word.cues if cue in STATES and cue != "holds"}
    states = {cue for word in words for cue in word.cues & told}
    names = {word.ids for word in words if word.ids & cited.names}
    return len(states) + len(names) > 1 or bool(_phrases(words) & _phrases(cited.words))


def topic_verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    """Such as "tested", where the statements have only "untested"."""
    parts = [part for each in evidence.cited for part in each.clauses]
    for cue, word in product(_REVERSIBLE, () if clause.has("unit", "if", "maybe") else clause.words):
        if word.means(cue) and (given := {p.denies(each) for p in parts for each in p.words if each.means(cue)}):
            yield word, clause.denies(word) in given


def tie_verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    """Whether a trait or an opponent has anything to do with the unit or comp that it is tied to."""
    units = evidence.game.units if evidence.game else {}
    for kind, other in () if clause.has("carry", "tank", "not") else _TIES:
        for word in (each for each in clause.words if each.means(kind)):
            for ids in clause.subjects(word, other) or (clause.inherited(other) if clause.has("pronoun") else []):
                together = any(word.ids & each.names and ids & each.names for each in evidence.report)
                yield word, together or any(word.ids.intersection(units[id].traits) for id in ids if id in units)


def recipe_verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    """Whether the components that are said to make an item do."""
    word = first(clause.words, "equip", "recipe")
    if word and evidence.game:
        named = [evidence.game.items[id] for each in clause.words for id in each.ids if id in evidence.game.items]
        parts = {part for item in named for part in item.recipe}
        yield from ((word, item.id in parts) for item in named if parts and item.kind == "component")


def _phrases(words: Sequence[Word]) -> set[tuple[str, ...]]:
    spelt = [word.text.lower() for word in words if word.text[0].isalnum()]
    return {tuple(spelt[at : at + _QUOTE]) for at in range(max(len(spelt) - _QUOTE, 0) + 1)}


@cache
def _plain_stems() -> frozenset[str]:
    return frozenset([*map(stem, PLAIN_WORDS.en.split()), *PLAIN_WORDS.zh])
