"""Whether a model's sentence may be shown: each word that says something must be borne out by a cited statement.

docs/model.md says what still gets through.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ...game.gameset import GameSet, Lang
from ...messages.prose import text as say
from ...messages.prose.cues import ACTIONS, MEASURES, UNITS, Cue, NameKind
from ..sentences import MAX_SENTENCE
from ..statement import Statement
from .claims import AREAS, claims
from .clauses import Clause, Verdict, clauses, first
from .evidence import Evidence, Reading
from .figures import figures, is_casual
from .relations import comparison_verdicts, tie_verdicts
from .scanner import Scanner, Word, stem

_MOST_WORDS = 150  # reading takes quadratic time, and a model may loop on one word
# Beside a figure or a comparison, these were checked with it.
_OF_FIGURES: tuple[Cue, ...] = (*UNITS, *MEASURES, "lacking", "owned", "rises", "falls", "more", "board", "cap", "keep")
_EXACT: tuple[Cue, ...] = ("star", "cost", "level", "gold", "lacking", "winning", "losing")
_CONCLUDING: tuple[Cue, ...] = (
    *ACTIONS, "equip", "move", "item", "advised", "urged", "supposed", "better", "worse", "contested",
)  # fmt: skip


class CitationCheck:
    """`statements` are by the marks that cite them. Without a `set`, no name of the game is looked for."""

    def __init__(
        self, statements: Mapping[str, Statement], games: Mapping[int, GameSet], set: int | None, lang: Lang
    ) -> None:
        self._lang = lang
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
        evidence = Evidence([self._readings[mark] for mark in marks], [*self._readings.values()])
        if name := next(_uncited_names(words, evidence), None):
            return say.UNCITED_NAME(self._lang, name=name.text)
        earlier = self._scanner.words(after[:MAX_SENTENCE]) if first(words[:1], "pronoun") else []
        verdicts = [verdict for clause in clauses(words, earlier) for verdict in _verdicts(clause, evidence)]
        for word, stands in verdicts:
            if not stands:
                return (say.UNCITED_CLAIM if word.value is None else say.UNCITED_FIGURE)(self._lang, words=word.text)
        return say.NOTHING_TO_CHECK(self._lang) if evidence.is_of_a_board and not verdicts else None


def _uncited_names(words: Sequence[Word], evidence: Evidence) -> Iterator[Word]:
    """Names from a pack, and other words with a capital inside a sentence."""
    spelt = {stem(word.text) for each in evidence.cited for word in each.words}
    for previous, word in pairwise([Word("."), *words]):
        if word.ids and not word.means("choice"):
            if not any(word.ids & each.names for each in evidence.cited):
                yield word
        elif word.is_unread and word.text[0].isupper() and previous.text not in ":.!?" and stem(word.text) not in spelt:
            yield word


def _verdicts(clause: Clause, evidence: Evidence) -> list[Verdict]:
    if evidence.quotes(clause):
        return [(clause.words[0], evidence.are_connected() or not first(clause.sentence, "so", "because"))]
    verdicts = [
        (word, stands)
        for word, written in figures(clause)
        if (stands := evidence.gives(word, written, clause))
        or not (is_casual(word) and written.measures.isdisjoint(_EXACT))
    ]
    if first(clause.sentence, "unsaid") and not first([*clause.earlier, *clause.words], "turn"):
        return [*verdicts, (clause.words[0], True)]  # "the statements do not say ..." may go on in any words
    verdicts += comparison_verdicts(clause, evidence)
    is_measured = bool(verdicts) and not clause.has("set")
    verdicts += tie_verdicts(clause, evidence)
    if not evidence.is_of_a_board:  # a brief or an open question has no advice to contradict
        return verdicts
    for word in clause.words:
        verdicts += [
            (word, evidence.allows(claim) or (claim.mood != "order" and evidence.is_in_a_rule(word, clause)))
            for claim in claims(word, clause)
        ]
        if word.means("lacking") and clause.has("only") and evidence.lacks_more(word, clause):
            verdicts.append((word, False))
    judged = [word for word, _ in verdicts]
    verdicts += [
        (word, evidence.echoes(word, clause))
        for word in clause.words
        if word not in judged and _needs_an_echo(word, clause, is_measured)
    ]
    return [*verdicts, *_grammar_verdicts(clause, [word for word, _ in verdicts], evidence)]


def _needs_an_echo(word: Word, clause: Clause, is_measured: bool) -> bool:
    if word.is_grammar or word.value is not None or (word.ids and not word.means("choice")):
        return False
    return not (is_measured and word.means(*_OF_FIGURES)) and not (
        word.means("keep") and clause.has(*AREAS, "carry", "tank")
    )


def _grammar_verdicts(clause: Clause, judged: list[Word], evidence: Evidence) -> Iterator[Verdict]:
    """Words such as "not", "should", "than" and "so" must bear on something that was checked."""
    turned = [word for word in clause.words if word.means("glue", "advised") and evidence.is_opposite(word, clause)]
    if len(turned) > 1 or first(turned, "advised"):
        yield turned[0], False
    for word in clause.words:
        after = clause.after(word)
        is_idle = bool(after) and not any(each in judged for each in (after if word.means("not") else clause.words))
        if word.means("not", "urged", "advised") and is_idle and word not in judged:
            yield word, evidence.echoes(word, clause)
        elif word.means("than") and not any(each.value for each in clause.before(word)[:1]):  # "54 against 15"
            yield word, not evidence.reverses(word, clause)
        elif word.means("so", "because") and not evidence.are_connected():
            yield word, False
        elif word.means("so"):  # and one statement's plain fact does not follow from another's
            concludes = len(evidence.cited) == 1 or first(clause.sentence[clause.sentence.index(word) :], *_CONCLUDING)
            yield word, bool(concludes) and not (is_idle and clause.has("pronoun", "unit", "up", "move"))
