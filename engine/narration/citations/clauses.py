"""A row of words, cut into clauses, and which names each word speaks of."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from msgspec import structs

from ...messages.prose.cues import ACTIONS, STATES, Cue, NameKind
from ..statement import Ids
from .scanner import Word

NAME_KINDS: tuple[NameKind, ...] = ("unit", "item", "trait", "comp", "rival", "choice")
_NEAR = 3

Verdict = tuple[Word, bool]  # a word that asserts something, and whether the statements bear it out


class Clause:
    def __init__(self, words: list[Word], earlier: "Clause | None", sentence: list["Clause"]) -> None:
        """It joins the other clauses of its `sentence`."""
        self.words, self.earlier, self.sentence = words, earlier, sentence
        sentence.append(self)

    def has(self, *cues: Cue) -> bool:
        return first(self.words, *cues) is not None

    def before(self, word: Word) -> list[Word]:
        """The nearest first."""
        return self.words[: self.words.index(word)][::-1]

    def after(self, word: Word) -> list[Word]:
        return self.words[self.words.index(word) + 1 :]

    def denies(self, word: Word) -> bool:
        reach = self.before(word)[: _NEAR if word.inflected else None]  # not "nothing is lost by selling"
        return (sum(each.means("not") for each in reach) + word.means("un")) % 2 == 1

    def subjects(self, word: Word, kind: NameKind) -> Sequence[Ids]:
        """What it is said of: the names that it stands right in front of, or else the nearest before or after it."""
        adjacent = list(dropwhile(is_slight, self.after(word)))[:1]
        return names(adjacent, kind) or names(self.before(word), kind) or names(self.after(word), kind)

    def objects(self, verb: Word, kind: NameKind) -> Sequence[Ids]:
        """What the verb acts on: the names after it, or else those before it."""
        if first(self.after(verb)[:1], "pronoun") and self.inherited(kind):
            return self.inherited(kind)
        has_subject = verb.inflected and verb.text.endswith("s")  # in "Vi adds damage", nobody adds Vi
        return names(self.after(verb), kind) or ([] if has_subject else names(self.before(verb), kind))

    def inherited(self, kind: NameKind) -> Sequence[Ids]:
        """What a pronoun or a missing subject may mean: any such name in the last or the first clause that has one."""
        named, clause = [], self.earlier
        while clause:
            named += [clause] * clause.has(kind)
            clause = clause.earlier
        ids = [id for each in (*named[:1], *named[-1:]) for word in each.words if word.means(kind) for id in word.ids]
        return [frozenset(ids)] if ids else []


def clauses(words: Sequence[Word], earlier: Clause | None = None) -> list[Clause]:
    words = _with_lists_joined(words)
    found: list[Clause] = []
    for at, word in enumerate(words):
        divides = word.means("break") or (word.means("and") and word.is_english)  # Chinese "and" joins only names
        if not found or (divides and not all(each.means("break", "and") for each in found[-1].words)):
            same_sentence = found[-1].sentence if found and word.text not in ".。" else []
            found.append(Clause([], found[-1] if found else earlier, same_sentence))
        found[-1].words.append(_in_context(word, found[-1].words[-1:], words[at + 1 : at + 3]))
    return found


def first(words: Sequence[Word], *cues: Cue) -> Word | None:
    return next((word for word in words if word.means(*cues)), None)


def names(words: Sequence[Word], kind: NameKind) -> Sequence[Ids]:
    """The first name or list of that kind, on this side of any comparison."""
    found = first(list(takewhile(lambda word: not word.means("than"), words)), kind)
    return found.listed or [found.ids] if found else []


def is_slight(word: Word) -> bool:
    return word.value is not None or word.means("article", "filler", "star", "count")


def _with_lists_joined(words: Sequence[Word]) -> list[Word]:
    """A list such as "Sion, Vi and Ashe" becomes one word, so that what is said of it is said of each."""
    joined: list[Word] = []
    for at, word in enumerate(words):
        gap = list(takewhile(lambda each: each.means("and", "or"), reversed(joined)))
        head = joined[-len(gap) - 1] if 0 < len(gap) < len(joined) else None
        # After a comma and "and", it may as well be the subject of a new clause.
        is_subject = len(gap) > 1 and (first(words[at + 1 : at + 2], "verb") or not (head and head.listed))
        if head and head.ids and word.ids and head.cues & word.cues and not is_subject:
            listed = () if first(words, "respectively") else (*(head.listed or [head.ids]), word.ids)
            joined[-len(gap) - 1 :] = [
                structs.replace(head, cues=head.cues | word.cues, ids=head.ids | word.ids, listed=listed)
            ]
        else:
            joined.append(word)
    return joined


def _in_context(word: Word, previous: Sequence[Word], following: Sequence[Word]) -> Word:
    """To "go 9" is to level up, but there is no action in "level 8", "the build", "she holds" or "on the bench"."""
    numbered = bool(following) and following[0].value is not None
    counts = first(following[1:], "star", "count", "trait", "gold") or any(each.value for each in previous)
    if word.means("up") and numbered and not counts:
        return structs.replace(word, cues=frozenset({"level-up", "choice", "level"}), ids=frozenset({"level-up"}))
    may_be_verb = not numbered and all(each.means("lead-in", "and", "urged") for each in previous)
    if word.text.lower() == "level" and not may_be_verb:
        return Word(word.text, frozenset({"level"}))
    if word.means("unfield") and first(following[:1], "unit", "pronoun"):
        return structs.replace(word, cues=word.cues - STATES.keys())
    noun = not word.inflected and not word.means("choice") and word.is_english and first(previous, "article")
    if word.means(*ACTIONS) and (noun or word.means("holds", "bench", "board")):
        return structs.replace(word, cues=word.cues - ACTIONS.keys() | {"plain"})
    return word
