"""Whether a model's sentence may be shown. docs/model.md says what still gets through."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from ...game.gameset import GameSet, Lang
from ...messages.prose import text as say
from ...messages.prose.cues import NameKind
from ..sentences import MAX_SENTENCE
from ..statement import Statement
from .claims import claim_verdicts
from .clauses import Clause, Verdict, clauses, first
from .comparisons import comparison_verdicts, direction_verdicts
from .evidence import Evidence, Reading
from .figures import figures
from .scanner import Scanner, Word
from .wording import echoes, foreign_words, recipe_verdicts, tie_verdicts, topic_verdicts, uncited_names

_MOST_WORDS = 150  # reading takes quadratic time, and a model may loop on one word
_READERS = (claim_verdicts, tie_verdicts, recipe_verdicts, topic_verdicts, comparison_verdicts, direction_verdicts)


class CitationCheck:
    """`statements` are by the marks that cite them. Without a `set`, no name of the game is looked for."""

    def __init__(
        self, statements: Mapping[str, Statement], games: Mapping[int, GameSet], set: int | None, lang: Lang
    ) -> None:
        self._lang, self._game = lang, games[set] if set is not None else None
        labels: dict[str, NameKind] = {name: kind for each in statements.values() for name, kind in each.labels.items()}
        self._scanner = Scanner(games, set, labels)
        self._readings = {mark: Reading(each, self._scanner) for mark, each in statements.items()}

    def problem(self, sentence: str, marks: Sequence[str], after: str = "") -> str | None:
        """Why the sentence must go, if it must. `after` is the sentence before, which a pronoun may point at."""
        if not marks or any(mark not in self._readings for mark in marks):
            return say.NOT_CITED(self._lang)
        words = self._scanner.words(sentence[:MAX_SENTENCE])
        if len(sentence) > MAX_SENTENCE or len(words) > _MOST_WORDS:
            return say.TOO_LONG(self._lang)
        evidence = Evidence([self._readings[mark] for mark in marks], [*self._readings.values()], self._game)
        earlier = Clause(self._scanner.words(after[:MAX_SENTENCE]), None, []) if first(words[:1], "pronoun") else None
        read = clauses(words, earlier)
        if name := next(uncited_names(words, evidence), None):
            return say.UNCITED_NAME(self._lang, name=name.text)
        borne_out = set()
        for word, stands in (verdict for clause in read for verdict in _verdicts(clause, evidence)):
            if not stands:
                return (say.UNCITED_CLAIM if word.value is None else say.UNCITED_FIGURE)(self._lang, words=word.text)
            borne_out.add(word)
        if not evidence.is_of_a_board:
            return None
        if foreign := foreign_words(read, borne_out, evidence):
            return say.UNCITED_CLAIM(self._lang, words=foreign[0].text)
        for part in ([word for clause in read for word in clause.words], *_reasons(read)):
            if borne_out.isdisjoint(part) and not any(echoes(part, each) for each in evidence.cited):
                return say.NOTHING_TO_CHECK(self._lang)
        return None


def _reasons(sentence: Sequence[Clause]) -> Iterator[list[Word]]:
    """What follows "because", and what leads up to "so"."""
    words = [word for clause in sentence for word in clause.words]
    for at, word in enumerate(words):
        if word.means("because"):
            yield list(takewhile(lambda each: not each.means("so"), words[at:]))
        elif word.means("so") and at:
            yield words[:at]


def _verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    cited = [figure for each in evidence.cited for figure in each.figures]
    for figure in figures(clause):
        if (stands := figure.verdict(cited)) is not None:
            yield figure.word, stands
    if clause.has("unsaid"):  # "the statements do not say ..."
        yield clause.words[0], True
    else:
        yield from (verdict for reader in _READERS for verdict in reader(clause, evidence))
