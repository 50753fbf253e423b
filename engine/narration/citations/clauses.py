"""A row of words, cut into clauses, and which names each word speaks of."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile, takewhile, zip_longest

from msgspec import Struct, structs

from ...messages.prose.cues import Cue, NameKind
from ..statement import Ids
from .scanner import Word

NAME_KINDS: tuple[NameKind, ...] = ("unit", "item", "trait", "comp", "rival", "choice")

Verdict = tuple[Word, bool]  # a word that asserts something, and whether the statements bear it out


class Clause(Struct):
    words: list[Word]
    earlier: list[Word]  # all that was said before it
    sentence: Sequence[Word]

    def has(self, *cues: Cue) -> bool:
        return first(self.words, *cues) is not None

    @property
    def lead(self) -> list[Word]:
        """The words that it goes on from, the nearest first."""
        return up_to([*self.earlier, self.words[0]][::-1], "turn")

    @property
    def is_supposed(self) -> bool:
        """By a word of its own, or of the clause that it goes on from."""
        return self.has("supposed", "if") or first(self.lead, "would") is not None

    def before(self, word: Word) -> list[Word]:
        """The nearest first."""
        return self.words[: self.words.index(word)][::-1]

    def after(self, word: Word) -> list[Word]:
        return self.words[self.words.index(word) + 1 :]

    def sides(self, word: Word) -> tuple[list[Word], list[Word]]:
        """What is compared with what."""
        ahead = up_to([*self.before(word), *self.earlier[::-1]], "turn")
        return up_to(ahead, "and") or ahead, self.after(word)

    def denies(self, word: Word) -> bool:
        return (sum(each.means("not") for each in self.before(word)) + word.means("un")) % 2 == 1

    def subjects(self, word: Word, kind: NameKind) -> Sequence[Ids]:
        """What it is said of: the names that it stands right in front of, or else the nearest before or after it."""
        adjacent = list(dropwhile(is_slight, self.after(word)))[:1]
        return names(adjacent, kind) or names(self.before(word), kind) or names(self.after(word), kind)

    def beside(self, word: Word) -> dict[NameKind, Sequence[Ids]]:
        """The nearest names of each kind."""
        ahead = [each for each in up_to(self.after(word), "than", "and") if not is_slight(each)]
        near = by_turns(up_to(self.before(word), "than"), ahead)
        return {kind: found for kind in NAME_KINDS if (found := names(near, kind))}

    def owners(self, word: Word) -> dict[NameKind, Sequence[Ids]]:
        """The names beside it, or else those that came before the clause."""
        owners = self.beside(word)
        if owners or first(self.before(word), "than", "not", "your"):
            return owners
        if first(self.after(word), "than"):  # in "A beats B, 4.3 against 4.6", the first figure is A's
            return {kind: found for kind in NAME_KINDS if (found := names(self.earlier, kind))}
        return {kind: found for kind in NAME_KINDS if (found := self.inherited(kind))}

    def inherited(self, kind: NameKind) -> Sequence[Ids]:
        """What a pronoun or a missing subject may mean: the first such name that came before, or the last."""
        named = [word for word in self.earlier if word.means(kind)]
        return [named[0].ids | named[-1].ids] if named else []


def clauses(words: Sequence[Word], earlier: Sequence[Word] = ()) -> list[Clause]:
    words = _with_lists_joined(words)
    found: list[Clause] = []
    for at, word in enumerate(words):
        divides = word.means("break") or (word.means("and") and word.is_english)  # Chinese "and" joins only names
        if not found or divides:
            found.append(Clause([], [*earlier, *words[:at]], words))
        found[-1].words.append(word)
    return found


def first(words: Iterable[Word], *cues: Cue) -> Word | None:
    return next((word for word in words if word.means(*cues)), None)


def up_to(words: Iterable[Word], *cues: Cue) -> list[Word]:
    return list(takewhile(lambda word: not word.means(*cues), words))


def names(words: Iterable[Word], kind: NameKind) -> Sequence[Ids]:
    """The first name or list of that kind, on this side of any comparison."""
    found = first(up_to(words, "than"), kind)
    return found.listed or [found.ids] if found else []


def by_turns(one: Sequence[Word], other: Sequence[Word]) -> list[Word]:
    return [word for pair in zip_longest(one, other) for word in pair if word]


def is_slight(word: Word) -> bool:
    return word.value is not None or word.means("article", "filler", "star", "count")


def _with_lists_joined(words: Sequence[Word]) -> list[Word]:
    """A list such as "Sion, Vi and Ashe" becomes one word, so that what is said of it is said of each."""
    joined: list[Word] = []
    for word in words:
        gap = len(list(takewhile(lambda each: each.means("and", "or"), reversed(joined))))
        head = joined[-gap - 1] if 0 < gap < len(joined) else Word("")
        # Chinese lists have a comma of their own, and ", and" after one name or a finished list starts a clause.
        ends_at_a_comma = not word.is_english or (gap > 1 and not head.is_open_list)
        is_parted = head.ids and joined[-gap].text == "," and ends_at_a_comma
        if head.ids and word.ids and (head.cues & word.cues) - {"choice"} and not is_parted:
            listed = (*(head.listed or [head.ids]), word.ids)
            is_open = joined[-1].text == ","
            joined[-gap - 1 :] = [structs.replace(head, ids=head.ids | word.ids, listed=listed, is_open_list=is_open)]
        else:
            joined.append(word)
    return joined
