"""Whether a model's sentence may be shown. docs/model.md says what still gets through."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import structs

from ...game.gameset import GameSet, Lang
from ...messages.prose import text as say
from ...messages.prose.cues import NameKind
from ..sentences import MAX_SENTENCE
from ..statement import Claim, Mood, Statement
from .claims import PLACES, claims
from .clauses import NAME_KINDS, Clause, clauses
from .comparisons import wrong_comparison
from .figures import figures
from .scanner import Scanner, Word


class _Evidence:
    """One statement, read in the same way as the model's sentences."""

    def __init__(self, statement: Statement, scanner: Scanner) -> None:
        self.words = scanner.words(statement.text)
        read = list(clauses(self.words))
        parts = [word for label in statement.labels for part in label.split() for word in scanner.words(part)]
        self.names = frozenset(id for word in (*self.words, *parts) for id in word.ids)
        named = {kind: [word.ids for word in self.words if word.means(kind)] for kind in NAME_KINDS}
        self.figures = [
            structs.replace(
                figure,
                owners=named | figure.owners,
                present=(statement.observed or figure.present) and not (figure.sense or figure.supposed),
            )
            for figure in figures(read)
        ]
        self.claims = list(statement.implies)
        for claim, _ in claims(read):
            mood: Mood = "mention" if statement.note or statement.role == "choices" else claim.mood
            self.claims.append(structs.replace(claim, about=(*claim.about, *named["comp"][:1]), mood=mood))
        if len(set(named["unit"])) == 1:
            mood = "order" if statement.role == "step" else "mention"
            self.claims += [Claim("holds", (item, named["unit"][0]), mood) for item in named["item"]]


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
        self._of_a_board = any(each.observed or each.role == "step" for each in statements.values())
        self._ruled_out = {claim.cue for each in statements.values() for claim in each.implies if _vetoes(claim)}
        steps = [self._evidence[mark] for mark, each in statements.items() if each.role == "step"]
        self._ruled_out -= {
            claim.cue for step in steps for claim in step.claims if claim.mood == "order" and not claim.denied
        }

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
        for word in _uncited_names(read, cited):
            yield say.UNCITED_NAME(lang, name=word.text)
        for figure in figures(read):
            if not figure.follows_from([known for each in cited for known in each.figures]):
                yield say.UNCITED_FIGURE(lang, figure=figure.written)
        for claim, word in claims(read):
            if not self._stands(claim, [known for each in cited for known in each.claims]):
                yield say.UNCITED_CLAIM(lang, words=word.text)
        for clause in read:
            if wrong := wrong_comparison(clause, self._figures, self._merits) or self._unlinked(clause):
                yield say.UNCITED_CLAIM(lang, words=wrong.text)

    def _stands(self, claim: Claim, cited: list[Claim]) -> bool:
        """Orders and places must be cited. For the rest it is enough that some statement says so."""
        if not self._of_a_board:
            return claim.cue != "holds" or claim.denied or _among(structs.replace(claim, mood="mention"), cited)
        if claim.mood == "order":
            return _among(claim, cited) and (claim.denied or claim.cue not in self._ruled_out)
        put_off = (
            claim.later and claim.cue != "save" and not any(each.later and each.cue == claim.cue for each in cited)
        )
        if (claim.denied and not _among(claim, cited)) or put_off:
            contrary = Claim(claim.cue, claim.about, "fact" if claim.mood == "fact" else "order")
            return claim.cue in self._ruled_out or not _among(contrary, self._claims)
        return _among(claim, cited if claim.cue in PLACES else self._claims)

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


def _uncited_names(read: Iterable[Clause], cited: list[_Evidence]) -> Iterator[Word]:
    """Names from a pack, and any other word with a capital that does not just open a sentence."""
    spelt = {word.text.lower().removesuffix("'s") for each in cited for word in each.words}
    previous = None
    for word in (word for clause in read for word in clause.words):
        if word.ids and not word.means("choice"):
            if not any(word.ids & each.names for each in cited):
                yield word
        elif word.text.istitle() or word.text.removesuffix("'s").istitle():
            opens = previous is None or previous.text in ":.!?"
            if not opens and not word.cues and word.value is None and word.text.lower().removesuffix("'s") not in spelt:
                yield word
        previous = word


def _vetoes(claim: Claim) -> bool:
    return claim.denied and claim.cue in ("roll", "level-up")


def _among(claim: Claim, known: Iterable[Claim]) -> bool:
    """A fact needs a fact and an order an order; a mention can rest on anything."""
    return any(
        (each.cue, each.denied) == (claim.cue, claim.denied)
        and claim.mood in ("mention", each.mood)
        and all(any(ids & other for other in each.about) for ids in claim.about)
        for each in known
    )
