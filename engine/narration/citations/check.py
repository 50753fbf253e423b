"""Whether a model's sentence may be shown. docs/model.md says what still gets through."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ...game.gameset import GameSet, Lang
from ...messages.prose import text as say
from ...messages.prose.cues import STATES, TOPICS, NameKind
from ..sentences import MAX_SENTENCE
from ..statement import Statement
from .claims import claims, ordering_word
from .clauses import Clause, Verdict, clauses, first
from .evidence import Evidence, Reading
from .figures import figure_verdicts
from .relations import change_verdicts, comparison_verdicts, tie_verdicts
from .scanner import Scanner, Word

_MOST_WORDS = 150  # reading takes quadratic time, and a model may loop on one word
_QUOTE = 3  # words in a row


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
        if evidence.is_of_a_board and not verdicts and not any(_echoes(words, each) for each in evidence.cited):
            return say.NOTHING_TO_CHECK(self._lang)
        return None


def _uncited_names(words: Sequence[Word], evidence: Evidence) -> Iterator[Word]:
    """Names from a pack, and other words with a capital inside a sentence."""
    for previous, word in pairwise([Word("."), *words]):
        if word.ids and not word.means("choice"):
            if not any(word.ids & each.names for each in evidence.cited):
                yield word
        elif (
            word.is_unread and word.text[0].isupper() and previous.text not in ":.!?" and not evidence.spells(word.text)
        ):
            yield word


def _verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    yield from figure_verdicts(clause, [each.figures for each in evidence.cited])
    if clause.has("unsaid") or first(clause.earlier[-1:], "unsaid"):  # "the statements do not say ..."
        yield clause.words[0], True
        return
    yield from _claim_verdicts(clause, evidence)
    yield from comparison_verdicts(clause, evidence)
    yield from tie_verdicts(clause, evidence)
    yield from change_verdicts(clause, evidence)
    if evidence.is_of_a_board:
        yield from _topic_verdicts(clause, evidence)


def _claim_verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    made = [(word, claim) for word in clause.words for claim in claims(word, clause)]
    named = frozenset(id for word in (*clause.earlier, *clause.words) for id in word.ids)
    for word, claim in made:
        leaves_out = claim.cue == "lacking" and clause.has("only") and evidence.lists_more(claim, named)
        if leaves_out or not evidence.allows(claim):
            yield word, False
        elif evidence.cites(claim) or claim.mood == "fact":
            yield word, True
    order = ordering_word(clause) if evidence.is_of_a_board else None
    if order and all(claim.mood != "order" for _, claim in made):  # then it stands only in the report's own words
        yield order, evidence.spells(order.text) and not any(each.statement.note for each in evidence.cited)


def _topic_verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    """It may not bring in a topic from the model's memory, nor say "tested" where a statement has "untested"."""
    parts = [part for each in evidence.cited for part in each.clauses]
    for word in clause.words:
        if word.means("untold") and not evidence.spells(word.text):
            yield word, False
        for topic in word.cues & TOPICS.keys():
            told = {part.denies(each) for part in parts for each in part.words if each.means(topic)}
            if not told and topic == "lobby":
                yield word, False
            elif told and not clause.has("if", "rival"):
                yield word, clause.denies(word) in told


def _echoes(words: Sequence[Word], cited: Reading) -> bool:
    """It repeats a phrase of the statement, or two of its names and states."""
    if cited.statement.note or not (cited.names or cited.figures):  # such prose may be put in any words
        return True
    told = {cue for word in cited.words for cue in word.cues if cue in STATES and cue != "holds"}
    states = {cue for word in words for cue in word.cues & told}
    names = {word.ids for word in words if word.ids & cited.names}
    return len(states) + len(names) > 1 or bool(_phrases(words) & _phrases(cited.words))


def _phrases(words: Sequence[Word]) -> set[tuple[str, ...]]:
    spelt = [word.text.lower() for word in words if word.text[0].isalnum()]
    return {tuple(spelt[at : at + _QUOTE]) for at in range(max(len(spelt) - _QUOTE, 0) + 1)}
