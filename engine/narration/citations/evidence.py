"""The statements as the check holds them, and what they bear out."""

from collections.abc import Sequence

from msgspec import structs

from ...messages.prose.cues import Cue, NameKind
from ..statement import YOURS, Claim, Figure, Ids, Statement
from .claims import SPENDING, claims
from .clauses import Clause, clauses, first
from .figures import figures, is_aside, may_be, rounds_to
from .scanner import Scanner, Word

_A_PHRASE = 3  # words
_DOWN: tuple[Cue, ...] = ("worse", "less")


class Reading:
    """One statement. If it came as text, its figures and claims are read as a model's are."""

    def __init__(self, statement: Statement, scanner: Scanner) -> None:
        self.statement, self.words = statement, scanner.words(statement.text)
        self.clauses = clauses(self.words)
        in_labels = [word for label in statement.labels for part in label.split() for word in scanner.words(part)]
        self.names = frozenset(id for word in [*self.words, *in_labels] for id in word.ids)
        self.is_general = not self.names - {*SPENDING}
        self.figures, self.claims = statement.figures or (), statement.claims
        if statement.figures is None:
            self.figures = tuple(self._own(figure) for clause in self.clauses for _, figure in figures(clause))
            read = [claim for clause in self.clauses for word in clause.words for claim in claims(word, clause)]
            self.claims += tuple(structs.replace(each, mood="mention") if statement.note else each for each in read)

    def bears_on(self, step: "Reading") -> bool:
        mine, spends = self.statement, step.statement.section == "economy"
        if mine.explains:
            return mine.explains == step.statement.code
        if mine.topic in ("data", "lobby"):
            return spends and mine.topic == "lobby"
        if mine.role == "step" or mine.urgent or not (mine.topic or self.names):
            return True
        return bool((self.names & step.names) - {*SPENDING}) or (spends and mine.section == "economy")

    def is_akin(self, other: "Reading") -> bool:
        mine, theirs = self.statement, other.statement
        is_general = mine.explains or theirs.explains or mine.urgent or theirs.urgent
        return other is not self and bool(self.names & other.names or mine.section == theirs.section or is_general)

    def _own(self, figure: Figure) -> Figure:
        """Verbs such as "roll" own no figure, and only a step's figures are still to come."""
        owners: dict[NameKind, Ids] = {kind: ids for kind, ids in figure.owners.items() if kind != "choice"}
        return Figure(figure.value, figure.measures | ({"now"} if self.statement.role != "step" else set()), owners)


class Evidence:
    """What one sentence is held against: the statements that it cites, and all those of the report."""

    def __init__(self, cited: Sequence[Reading], report: Sequence[Reading]) -> None:
        self.cited, self._report = cited, report
        self._claims = [claim for each in report for claim in each.statement.claims]
        self.is_of_a_board = bool(self._claims)

    def allows(self, claim: Claim) -> bool:
        """A cited statement says the same. What the report does not say may be denied."""
        said = [known for each in self.cited for known in each.claims if _is_among(claim, known)]
        if claim.mood == "mention" and not claim.denied:
            is_on_gold = claim.cue in SPENDING and any(each.statement.section == "economy" for each in self.cited)
            return bool(said) or is_on_gold or claim.cue in ("aim", "active")
        told = [known for known in self._claims if _is_among(claim, known)]
        if any((each.mood, each.denied) == (claim.mood, claim.denied) for each in said):
            return True
        return claim.denied and not any(
            claim.mood in (each.mood, "mention") and not each.denied for each in said + told
        )

    def gives(self, word: Word, written: Figure, clause: Clause) -> bool:
        """A cited figure has this value, and no other is more plainly the one that the words describe."""
        equal, others = [], []
        for cited in self.cited:
            is_source = _is_source(cited, word, written, clause)
            for known in cited.figures:
                if not may_be(written, known) or not (is_source or is_aside(known)):
                    continue
                named = filter(clause.has, written.owners.keys() & known.owners.keys())
                shared = {*written.measures & known.measures, *named} - {"now"}
                if not rounds_to(known, word):
                    others.append(shared)
                elif "goal" not in known.measures or _says_what_it_takes(cited, word, clause):
                    equal.append(shared)
        return any(not any(shared < other for other in others) for shared in equal)

    def echoes(self, word: Word, clause: Clause) -> bool:
        """Whether they say the word, or one like it, of the same names and with the same yes or no."""
        named = [ids for kind, each in clause.beside(word).items() if kind not in ("item", "choice") for ids in each]
        return any(
            part.denies(known) == clause.denies(word)
            and _agree(clause.owners(word), part.owners(known))
            and (all(ids & each.names for ids in named) or (each.is_general and not clause.has("rival")))
            for each in self.cited
            for part in each.clauses
            for known in filter(word.is_like, part.words)
        )

    def lacks_more(self, word: Word, clause: Clause) -> bool:
        """A cited statement lacks a unit that the sentence leaves out, beside those that it names."""
        named = frozenset(id for each in clause.sentence for id in each.ids)
        lists = ([c.about[0] for c in each.statement.claims if c.cue == "lacking"] for each in self.cited)
        return any({bool(ids & named) for ids in lacking} == {True, False} for lacking in lists) and clause.has("unit")

    def is_in_a_rule(self, word: Word, clause: Clause) -> bool:
        """A statement without names has it. Beside a unit, the clause must follow that statement closely."""
        rules = (each.words for each in self.cited if each.is_general and any(map(word.is_like, each.words)))
        return any(not clause.has("unit") or _shared(clause.words, rule) >= _A_PHRASE for rule in rules)

    def quotes(self, clause: Clause) -> bool:
        """Word for word, with no figure or missing name that could be taken for another's."""
        said, is_named = _spelt(clause), clause.has("unit")
        sources = (each for each in self.cited if (is_named or each.is_general) and not each.statement.note)
        is_plain = len(said) >= _A_PHRASE and not any(word.text[0].isdigit() for word in clause.words)
        return is_plain and any(said == _spelt(part) for each in sources for part in each.clauses)

    def is_opposite(self, word: Word, clause: Clause) -> bool:
        """They have this very word, but only with the other yes or no."""
        parts = (part for each in self.cited for part in each.clauses)
        denials = {part.denies(known) for part in parts for known in part.words if known.text == word.text}
        return denials == {not clause.denies(word)}

    def are_connected(self) -> bool:
        """Whether each could be a reason for a step that is cited with it, or with no step, for another of them."""
        if steps := [each for each in self.cited if each.statement.role == "step"]:
            return all(any(each.bears_on(step) for step in steps) for each in self.cited)
        return len(self.cited) < 2 or all(any(map(each.is_akin, self.cited)) for each in self.cited)

    def reverses(self, than: Word, clause: Clause) -> bool:
        """Its two sides have more in common with a cited comparison when they are swapped."""
        one, other = clause.sides(than)
        for part in (part for each in self.cited for part in each.clauses):
            if pivot := first(part.words, "than") or (first(part.words, "more") if part.has("advised") else None):
                ahead, behind = part.sides(pivot)[:: 1 if part.has(*_DOWN) == clause.has(*_DOWN) else -1]
                if _shared(one, behind) + _shared(other, ahead) > _shared(one, ahead) + _shared(other, behind):
                    return True
        return False

    def ties(self, names: Sequence[Ids]) -> bool:
        """A statement on several opponents does not show which of them has what."""
        plain = (each for each in self._report if len({w.ids for w in each.words if w.means("rival")}) < 2)
        return any(all(ids & each.names for ids in names) for each in plain)

    def values(self, measure: Cue, kind: NameKind) -> dict[str, float]:
        """By name. The first wins, as the report's own figures come before those that are read from findings."""
        if measure == "fit":
            merits = (each.statement.merits for each in self._report)
            return {
                name: merit for each in merits if (kind == "rival") == (YOURS in each) for name, merit in each.items()
            }
        given = [figure for each in self._report[::-1] for figure in each.figures if measure in figure.measures]
        return {id: figure.value for figure in given for id in figure.owners.get(kind, ())}


def _is_source(cited: Reading, word: Word, written: Figure, clause: Clause) -> bool:
    """A clause tells one fact, so one statement has its names and its figures. An order's gold is its step's."""
    beside = clause.beside(word).keys() - {"item", *["unit"] * ("level" in written.measures)}
    beside -= {"choice"} if clause.is_supposed and "gold" in written.measures else set()
    if not all(ids & cited.names for kind, ids in written.owners.items() if kind in beside):
        return False
    moves = [claim for each in clause.words if each.means(*SPENDING) for claim in claims(each, clause)]
    is_ordered = any(each.mood == "order" for each in moves) if moves else "floor" in written.measures
    if "gold" in written.measures and (clause.has("keep") or is_ordered):
        return cited.statement.role == "step" or clause.has("better") or clause.is_supposed
    together = [each for each, figure in figures(clause) if each.text[0].isdigit() and not is_aside(figure)]
    return clause.has("than") or all(any(rounds_to(known, each) for known in cited.figures) for each in together)


def _says_what_it_takes(cited: Reading, word: Word, clause: Clause) -> bool:
    """A goal, such as the next star, comes only with what it still lacks."""
    lacking = [each for each in cited.figures if "lacking" in each.measures]
    return any(rounds_to(each, other) for each in lacking for other in clause.sentence if other is not word)


def _spelt(clause: Clause) -> list[str]:
    return [word.text.lower() for word in clause.words if not word.means("break", "and", "pronoun")]


def _shared(words: Sequence[Word], others: Sequence[Word]) -> int:
    return sum(any(map(word.is_like, others)) for word in words if not word.is_grammar)


def _agree(one: dict[NameKind, Sequence[Ids]], other: dict[NameKind, Sequence[Ids]]) -> bool:
    return all(
        any(ids & each for each in other[kind]) for kind in one.keys() & other.keys() - {"choice"} for ids in one[kind]
    )


def _is_among(claim: Claim, known: Claim) -> bool:
    """The known claim speaks of the same, and of all the claim's names."""
    return claim.cue == known.cue and all(any(ids & other for other in known.about) for ids in claim.about)
