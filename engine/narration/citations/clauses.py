"""A row of words, cut into clauses, and which names each word speaks of."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from msgspec import structs

from ...messages.prose.cues import ACTIONS, Cue, NameKind
from ..statement import Ids
from .scanner import Word

NAME_KINDS: tuple[NameKind, ...] = ("unit", "item", "trait", "comp", "rival", "choice")
_NEAR = 3
_PREDICATES: tuple[Cue, ...] = ("holds", "lacking", "locked", "bare", "active")


class Clause:
    def __init__(self, words: list[Word], earlier: "Clause | None") -> None:
        self.words, self.earlier = words, earlier

    def has(self, *cues: Cue) -> bool:
        return any(word.means(*cues) for word in self.words)

    def before(self, word: Word) -> list[Word]:
        """The nearest first."""
        return self.words[: self.words.index(word)][::-1]

    def after(self, word: Word) -> list[Word]:
        return self.words[self.words.index(word) + 1 :]

    def denies(self, word: Word) -> bool:
        reach = self.before(word)[: _NEAR if word.inflected else None]  # not "nothing is lost by selling"
        return (sum(each.means("not") for each in reach) + word.means("un")) % 2 == 1

    def nearest(self, word: Word, kind: NameKind) -> list[Ids]:
        """The nearest list of such names, on this side of any comparison."""
        sides = [_first_list(side, kind, "than") for side in (self.before(word), self.after(word))]
        if sides[0][1] and any(each.means("and") for each in self.after(word)[: sides[1][0]]):
            return sides[0][1]
        return min(sides, key=lambda side: (not side[1], side[0]))[1]

    def subjects(self, word: Word, kind: NameKind) -> list[Ids]:
        """What it is said of: the names that it stands right in front of, or else those before it."""
        ahead = list(dropwhile(lambda each: each.means("article", "filler", "verb"), self.after(word)))
        (gap, following), (_, earlier) = (_first_list(side, kind, "than") for side in (ahead, self.before(word)))
        return following if (following and not gap) or not earlier else earlier

    def objects(self, verb: Word, kind: NameKind) -> list[Ids]:
        """What the verb acts on: the names after it, or else before it, short of any other action."""
        ahead, behind = (_first_list(side, kind, "than", *ACTIONS)[1] for side in (self.after(verb), self.before(verb)))
        if marker := next((each for each in self.before(verb) if each.means("passive")), None):
            return _first_list(self.before(marker), kind)[1]
        if any(each.means("pronoun") for each in self.after(verb)[:1]):
            return behind or self.inherited(kind)
        passive = verb.inflected and verb.text.endswith("ed") and any(e.means("verb") for e in self.before(verb)[:2])
        return (behind if passive else ahead or behind) or (self.inherited(kind) if self.has("pronoun") else [])

    def inherited(self, kind: NameKind) -> list[Ids]:
        """What a pronoun or a missing subject may mean: any such name in the last or the first clause that has one."""
        named, clause = [], self.earlier
        while clause:
            named += [clause] * clause.has(kind)
            clause = None if named and any(word.text in ".。" for word in clause.words[:1]) else clause.earlier
        words = [word for each in (*named[:1], *named[-1:]) for word in each.words if word.means(kind)]
        return [frozenset(id for word in words for id in word.ids)] if words else []

    @property
    def refers_back(self) -> bool:
        """It has a pronoun, or starts with a verb or as an aside, so its subject stands in an earlier clause."""
        opening = next((word for word in self.words if not word.means("break", "and", "filler", "not")), None)
        return self.has("pronoun") or bool(opening and opening.means("verb", "now", *_PREDICATES))


def clauses(words: Sequence[Word], earlier: Clause | None = None) -> Iterator[Clause]:
    current: list[Word] = []
    for at, word in enumerate(words):
        if not all(each.means("break", "and") for each in current) and _starts_clause(word, current, words[at + 1 :]):
            yield (earlier := Clause(current, earlier))
            current = []
        current.append(_in_context(word, current[-1:], words[at + 1 : at + 3]))
    if current:
        yield Clause(current, earlier)


def _starts_clause(word: Word, before: Sequence[Word], after: Sequence[Word]) -> bool:
    """Chinese joins names and clauses with different words. English uses "and" and commas for both."""
    if word.means("with") and any(each.means("unfield") for each in before):
        return False
    if word.means("and") and word.is_english:
        return not (before[-1].is_english and _joins_names(before, after))
    return word.means("break")


def _in_context(word: Word, previous: Sequence[Word], following: Sequence[Word]) -> Word:
    """To "go 9" is to level up, but there is no action in "level 8", "your level" or "a full bank"."""
    if word.means("choice") and any(each.means("not") for each in previous):  # no figure is that of "not rolling"
        word = structs.replace(word, cues=word.cues - {"choice"}, ids=frozenset())
    numbered = bool(following) and following[0].value is not None
    if (
        word.means("up")
        and numbered
        and not any(each.value is not None or each.means("trait") for each in previous)
        and not any(each.means("star", "count", "trait", "gold") for each in following[1:])
    ):
        return Word(
            word.text, frozenset({"level-up", "choice", "level"}), frozenset({"level-up"}), inflected=word.inflected
        )
    if word.means("up") and not word.is_english and any(each.means("unit") for each in following[:1]):
        return Word(word.text, frozenset({"field"}))
    if word.means("level", "save") and word.text.isalpha() and word.is_english and not word.inflected:
        verbal = all(each.means("break", "and", "to", "or", "not", "lead-in", "urged", "supposed") for each in previous)
        noun = not verbal or (numbered and word.means("level"))
        return Word(word.text, word.cues & {"level"}) if noun else word
    return word


def _first_list(words: Sequence[Word], kind: NameKind, *stops: Cue) -> tuple[int, list[Ids]]:
    """How far away the first such name is, and it with those that are listed with it."""
    reach = list(takewhile(lambda word: word.means(kind) or not word.means(*stops), words))
    rest = list(dropwhile(lambda word: not word.means(kind), reach))
    listed = takewhile(lambda word: _in_list(word, kind), rest)
    return len(reach) - len(rest), [word.ids for word in listed if word.means(kind)]


def _in_list(word: Word, kind: NameKind) -> bool:
    counted = word.value is not None and kind not in ("comp", "choice")
    return counted or word.means(kind, "and", "or", "article", "star", "count") or word.text == "-"


def _joins_names(before: Sequence[Word], after: Sequence[Word]) -> bool:
    """As in "Sion and Vi are benched", but not in "the tank is Sion and Vi is benched"."""
    kind = next((kind for kind in NAME_KINDS[:-1] if before[-1].means(kind)), None)
    if kind is None:
        return False
    listed = list(takewhile(lambda word: _in_list(word, kind), after))
    lead = list(dropwhile(lambda word: _in_list(word, kind), reversed(before)))
    two_subjects = any(word.means("verb") for word in after[len(listed) : len(listed) + 1]) and any(
        word.cues - {"break", "pronoun"} for word in lead
    )
    return any(word.means(kind) for word in listed) and not two_subjects
