"""The statements as the check holds them, and which claims they allow."""

from collections.abc import Sequence

from msgspec import structs

from ...messages.prose.cues import Cue, NameKind
from ..statement import YOURS, Claim, Ids, Statement
from .claims import AREAS, PLACES, SPENDING
from .clauses import clauses, first
from .figures import figures_in
from .scanner import Scanner, stem


class Reading:
    """One statement. If it came as text, its figures are read from its words."""

    def __init__(self, statement: Statement, scanner: Scanner) -> None:
        self.statement, self.words = statement, scanner.words(statement.text)
        self.clauses = clauses(self.words)
        in_labels = [word for label in statement.labels for part in label.split() for word in scanner.words(part)]
        self.names = frozenset(id for word in [*self.words, *in_labels] for id in word.ids)
        self.figures = tuple(figures_in(self.clauses)) if statement.figures is None else statement.figures
        runs = zip(self.words, self.words[1:], self.words[2:], self.words[3:], strict=False)
        self.rises = {  # for each trait in a step such as "Bruiser 1→2"
            id: (new.value or 0) > (old.value or 0)
            for trait, old, arrow, new in runs
            for id in trait.ids
            if arrow.means("arrow")
        }

    def speaks_of(self, claim: Claim) -> bool:
        """For a finding or a note, it is enough to have the claim's names and its word."""
        if any(_is_among(claim, each) for each in self.statement.claims):
            return True
        is_text = self.statement.figures is None and self.statement.role != "step"
        worded = claim.cue == "active" or (is_text and (claim.cue == "holds" or first(self.words, claim.cue)))
        return bool(worded) and all(ids & self.names for ids in claim.about)


class Evidence:
    """What one sentence is held against: the statements that it cites, and all those of the report."""

    def __init__(self, cited: Sequence[Reading], report: Sequence[Reading]) -> None:
        self.cited, self._report = cited, report
        self._claims = [claim for each in report for claim in each.statement.claims]
        self.is_of_a_board = bool(self._claims)

    def allows(self, claim: Claim) -> bool:
        """It must agree with the whole report. A place must also be in a cited statement."""
        said = self.cites(claim)
        if not self.is_of_a_board:
            return said or claim.cue != "holds" or claim.denied
        if claim.denied:
            return claim.mood == "mention" or not self._has(structs.replace(claim, denied=False))
        if claim.mood == "mention":
            return said or claim.cue in (*SPENDING, "aim")
        unplaced = claim.cue in AREAS and not any(self._has(Claim(cue, claim.about)) for cue in AREAS)
        return (unplaced or self._has(claim)) and (said or claim.cue not in PLACES)

    def cites(self, claim: Claim) -> bool:
        return any(each.speaks_of(claim) for each in self.cited)

    def lists_more(self, claim: Claim, named: Ids) -> bool:
        """A cited statement says the same of something that is not named."""
        lists = [each.statement.claims for each in self.cited if each.speaks_of(claim)]
        alike = [each for listed in lists for each in listed if (each.cue, each.mood) == (claim.cue, "fact")]
        return any(not each.about[0] & named for each in alike)

    def spells(self, text: str) -> bool:
        return stem(text) in {stem(word.text) for each in self.cited for word in each.words}

    def ties(self, names: Sequence[Ids]) -> bool:
        return any(all(ids & each.names for ids in names) for each in self._report)

    def values(self, measure: Cue, kind: NameKind) -> dict[str, float]:
        """By name. The first wins, as the report's own figures come before those that are read from findings."""
        if measure == "fit":
            merits = (each.statement.merits for each in self._report)
            return {
                name: merit for each in merits if (kind == "rival") == (YOURS in each) for name, merit in each.items()
            }
        given = [figure for each in self._report[::-1] for figure in each.figures if measure in figure.measures]
        return {id: figure.value for figure in given for id in figure.owners.get(kind, ())}

    def _has(self, claim: Claim) -> bool:
        return any(each.mood == claim.mood and _is_among(claim, each) for each in self._claims)


def _is_among(claim: Claim, known: Claim) -> bool:
    """The known claim says the same of all the claim's names, in whatever mood."""
    alike = (claim.cue, claim.denied) == (known.cue, known.denied)
    return alike and all(any(ids & other for other in known.about) for ids in claim.about)
