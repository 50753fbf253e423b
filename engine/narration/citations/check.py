"""Whether a model's sentence may be shown. docs/model.md says what still gets through."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import structs

from ...game.gameset import GameSet, Lang
from ...messages.prose import text as say
from ...messages.prose.cues import NameKind
from ..sentences import MAX_SENTENCE
from ..statement import Claim, Figure, Statement
from .claims import AREAS, PLACES, claims
from .clauses import NAME_KINDS, Clause, clauses
from .comparisons import wrong_comparison
from .figures import figures
from .moods import SPENDING, ordering_word
from .scanner import Scanner, Word


class _Evidence:
    """A statement, with the names that it has. One that came as text has its figures read from its words."""

    def __init__(self, statement: Statement, scanner: Scanner) -> None:
        self.statement, self.words = statement, scanner.words(statement.text)
        in_label = {
            label: [word for part in label.split() for word in scanner.words(part)] for label in statement.labels
        }
        words = [*self.words, *(word for parts in in_label.values() for word in parts)]
        self.names = frozenset(id for word in words for id in word.ids)
        named = {kind: ids for kind in NAME_KINDS[:-1] if (ids := _ids(word for word in words if word.means(kind)))}
        given = statement.figures
        if given is None:
            given = tuple(
                Figure(
                    each.word.value or 0,
                    each.measures,
                    {kind: frozenset().union(*ids) for kind, ids in each.owners.items() if kind != "choice"},
                )
                for each in figures(list(clauses(self.words)))
                if not each.word.span
            )
        self.figures = [structs.replace(each, owners=named | each.owners) for each in given]
        # "Stay on Draven" aims for Noxus Draven.
        self.claims = [
            structs.replace(each, about=(each.about[0] | _ids(in_label.get(min(each.about[0]), ())),))
            if each.cue == "aim"
            else each
            for each in statement.claims
        ]

    def speaks_of(self, claim: Claim) -> bool:
        """For text, it is enough to have the claim's names and its word."""
        if any((each.cue, each.denied) == (claim.cue, claim.denied) and _same(claim, each) for each in self.claims):
            return True
        worded = claim.cue == "holds" or any(word.means(claim.cue) for word in self.words)
        is_text = self.statement.figures is None and self.statement.role != "step"
        return is_text and worded and all(ids & self.names for ids in claim.about)


class CitationCheck:
    """`statements` are by the marks that cite them. Without a `set`, no name of the game is looked for."""

    def __init__(
        self, statements: Mapping[str, Statement], games: Mapping[int, GameSet], set: int | None, lang: Lang
    ) -> None:
        self._lang, self._game = lang, games[set] if set is not None else None
        labels: dict[str, NameKind] = {name: kind for each in statements.values() for name, kind in each.labels.items()}
        self._scanner = Scanner(games, set, labels)
        self._evidence = {mark: _Evidence(each, self._scanner) for mark, each in statements.items()}
        self._claims = [claim for each in self._evidence.values() for claim in each.claims]
        self._figures = [figure for each in self._evidence.values() for figure in each.figures]
        self._merits: dict[NameKind, dict[str, float]] = {}
        for name, merit in (pair for each in statements.values() for pair in each.merits.items()):
            self._merits.setdefault(labels.get(name, "rival"), {})[name] = merit

    def problem(self, sentence: str, marks: Sequence[str], after: str = "") -> str | None:
        """Why the sentence must go, if it must. `after` is the sentence before, which a pronoun may point at."""
        if not marks or any(mark not in self._evidence for mark in marks):
            return say.NOT_CITED(self._lang)
        if len(sentence) > MAX_SENTENCE:
            return say.TOO_LONG(self._lang)
        words = self._scanner.words(sentence)
        points_back = any(word.means("pronoun") for word in words[:1])
        earlier = Clause(self._scanner.words(after[:MAX_SENTENCE]), None) if points_back else None
        read = list(clauses(words, earlier))
        return next(self._problems(read, [self._evidence[mark] for mark in marks]), None)

    def _problems(self, read: list[Clause], cited: list[_Evidence]) -> Iterator[str]:
        lang = self._lang
        for word in _uncited_names(read, cited, of_a_board=bool(self._claims)):
            yield say.UNCITED_NAME(lang, name=word.text)
        given = [figure for each in cited for figure in each.figures]
        for figure in figures(read):
            if not figure.follows_from(given, self._figures if self._claims else given):
                yield say.UNCITED_FIGURE(lang, figure=figure.word.text)
        for clause in read:
            made = list(claims(clause))
            wrong = next((word for claim, word in made if not self._stands(claim, cited)), None)
            if not wrong and self._claims and not any(claim.mood == "order" or claim.denied for claim, _ in made):
                wrong = _unknown_order(clause, cited)
            if wrong := wrong or wrong_comparison(clause, self._figures, self._merits) or self._unlinked(clause):
                yield say.UNCITED_CLAIM(lang, words=wrong.text)

    def _stands(self, claim: Claim, cited: list[_Evidence]) -> bool:
        """It must agree with the whole report. An order or a place must also be in a statement that it cites."""
        said = any(each.speaks_of(claim) for each in cited)
        if not self._claims:  # the statements are not about a board
            return said or claim.cue != "holds" or claim.denied
        if claim.mood == "order":
            return said and self._has(claim)
        if claim.denied:
            return not self._has(Claim(claim.cue, claim.about, "fact" if claim.mood == "fact" else "order"))
        if claim.cue == "owned" and claim.mood == "mention":
            return self._has(structs.replace(claim, mood="fact")) or self._has(Claim("buy", claim.about, "order"))
        if claim.cue == "advised":
            return any(each.cue in ("board", "owned") and _same(claim, each) for each in self._claims)
        if claim.mood == "mention":
            return said or claim.cue in SPENDING
        unplaced = claim.cue in AREAS and not any(self._has(Claim(cue, claim.about)) for cue in AREAS)
        return (unplaced or self._has(claim)) and (said or claim.cue not in PLACES)

    def _has(self, claim: Claim) -> bool:
        return any(
            (each.cue, each.mood, each.denied) == (claim.cue, claim.mood, claim.denied) and _same(claim, each)
            for each in self._claims
        )

    def _unlinked(self, clause: Clause) -> Word | None:
        """A trait or an opponent that is tied to a unit or comp that it has nothing to do with."""
        ties: tuple[tuple[NameKind, NameKind], ...] = (("trait", "unit"), ("rival", "unit"), ("rival", "comp"))
        for kind, other in () if clause.has("carry", "tank", "not") else ties:
            for word in (each for each in clause.words if each.means(kind)):
                for ids in clause.nearest(word, other) or (clause.inherited(other) if clause.has("pronoun") else []):
                    units = [self._game.units[id] for id in ids if self._game and id in self._game.units]
                    if not any(word.ids.intersection(unit.traits) for unit in units) and not any(
                        word.ids & each.names and ids & each.names for each in self._evidence.values()
                    ):
                        return word
        return None


def _uncited_names(read: Sequence[Clause], cited: list[_Evidence], of_a_board: bool) -> Iterator[Word]:
    """Names from a pack, terms for what no report tells, and other words with a capital inside a sentence."""
    spelt = _spelt(cited)
    previous = None
    for word in (word for clause in read for word in clause.words):
        unseen = word.text.lower().removesuffix("'s") not in spelt
        opens = previous is None or previous.text in ":.!?"
        if word.ids and not word.means("choice"):
            if not any(word.ids & each.names for each in cited):
                yield word
        elif word.means("untold"):
            # A finding names such a thing when the board lacks it.
            owned = previous is not None and previous.means("owned", "holds")
            if (unseen or owned) and of_a_board and not any(each.has("unsaid") for each in read):
                yield word
        elif word.text.removesuffix("'s").istitle() and unseen and not word.cues and word.value is None and not opens:
            yield word
        previous = word


def _unknown_order(clause: Clause, cited: list[_Evidence]) -> Word | None:
    """An order that says nothing the check can follow stands only in the words of a cited statement."""
    word = ordering_word(clause)
    if word is None:
        return None
    quoted = _spelt(each for each in cited if not each.statement.note)
    return None if word.text.lower() in quoted else word


def _spelt(cited: Iterable[_Evidence]) -> set[str]:
    return {word.text.lower().removesuffix("'s") for each in cited for word in each.words}


def _ids(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(id for word in words for id in word.ids)


def _same(claim: Claim, known: Claim) -> bool:
    return all(any(ids & other for other in known.about) for ids in claim.about)
