"""The statements as the check holds them, and which claims they allow."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from ...game.gameset import GameSet
from ...messages.prose.cues import Cue
from ..statement import Claim, Figure, Ids, Statement
from .clauses import NAME_KINDS, clauses, first, names
from .figures import figures, levels
from .scanner import Scanner, Word, stem

SPENDING: tuple[Cue, ...] = ("roll", "level-up", "save", "all-in")
AREAS: tuple[Cue, ...] = ("front", "back", "left", "centre", "right")
PLACES: tuple[Cue, ...] = ("board", "bench", "shop", "loose", "holds", *AREAS)
_LISTED: tuple[Cue, ...] = ("lacking", "locked", "holds", "contested", "loose")


class Reading:
    """One statement. If it came as text, its figures are read from its words."""

    def __init__(self, statement: Statement, scanner: Scanner) -> None:
        self.statement, self.words = statement, scanner.words(statement.text)
        self.clauses = clauses(self.words)
        self.stems = frozenset(stem(word.text) for word in self.words)
        in_labels = [word for label in statement.labels for part in label.split() for word in scanner.words(part)]
        self.names = _ids([*self.words, *in_labels])
        given = statement.figures
        if given is None:
            given = tuple(each.as_known() for part in self.clauses for each in figures(part) if not each.word.span)
        self.figures = [self._owned(each) for each in given]
        self.claims = list(statement.claims)
        names_the_goal = statement.role == "choices" or first(self.words[:1], "level-up")
        if names_the_goal and Claim("level-up", mood="order") in self.claims:
            self.claims.append(Claim("level-up", tuple(levels(self.words)[:1]), "order"))

    def speaks_of(self, claim: Claim) -> bool:
        """For text, it is enough to have the claim's names and its word."""
        if any(_is_among(claim, each) for each in self.claims):
            return True
        if claim.cue == "active":
            return bool(self.counts(claim.about[0]))
        if claim.cue != "usual" and (self.statement.figures is not None or self.statement.role == "step"):
            return False
        if claim.cue in AREAS:
            placed = (
                names(part.words, "unit") or part.inherited("unit") for part in self.clauses if part.has(claim.cue)
            )
            return any(claim.about[0] & ids for units in placed for ids in units)
        worded = claim.cue == "holds" or first(self.words, claim.cue)
        return bool(worded) and all(ids & self.names for ids in claim.about)

    def counts(self, trait: Ids) -> list[float]:
        return [
            each.value for each in self.figures if "count" in each.measures and trait & each.owners.get("trait", set())
        ]

    def _owned(self, figure: Figure) -> Figure:
        """It can belong only to what the statement names. One that covers several units belongs to none of them."""
        named = {kind: _ids(word for word in self.words if word.means(kind)) for kind in NAME_KINDS[:-1]}
        named["next-level"] = frozenset().union(*levels(self.words))
        shared = "chance" in figure.measures or ("price" in figure.measures and "comp" in figure.owners)
        group: set[Cue] = {"group"} if shared and len(named["unit"]) > 1 else set()
        return Figure(
            figure.value, figure.measures | group, {kind: ids for kind, ids in named.items() if ids} | figure.owners
        )


class Evidence:
    """What one sentence is held against: the statements that it cites, and all those of the report."""

    def __init__(self, cited: Sequence[Reading], report: Sequence[Reading], game: GameSet | None) -> None:
        self.cited, self.report, self.game = cited, report, game
        self._claims = [claim for each in report for claim in each.claims]
        self.is_of_a_board = bool(self._claims)

    def allows(self, claim: Claim) -> bool:
        """It must agree with the whole report. A place must also be in a cited statement."""
        said = self.cites(claim)
        if not self.is_of_a_board:
            return said or claim.cue != "holds" or claim.denied
        if claim.denied:
            return claim.mood == "mention" or not self._has(structs.replace(claim, denied=False))
        if claim.cue == "advised":
            return any(_is_among(Claim(cue, claim.about), each) for cue in ("board", "owned") for each in self._claims)
        if claim.mood == "mention":
            return said or claim.cue in (*SPENDING, "aim")
        unplaced = claim.cue in AREAS and not any(self._has(Claim(cue, claim.about)) for cue in AREAS)
        agrees = unplaced or self._has(claim) or (claim.cue == "holds" and self._has(Claim("holds", claim.about)))
        return agrees and (said or claim.cue not in PLACES)

    def cites(self, claim: Claim) -> bool:
        return any(each.speaks_of(claim) for each in self.cited)

    def lists_more(self, claim: Claim, named: Ids) -> bool:
        """A cited statement says the same of something that is not named, so "only" is wrong."""
        lists = [each.claims for each in self.cited if any(_is_among(claim, known) for known in each.claims)]
        alike = [each for listed in lists for each in listed if (each.cue, each.mood) == (claim.cue, "fact")]
        return claim.cue in _LISTED and any(not each.about[0] & named for each in alike)

    def spells(self, word: Word) -> bool:
        return any(stem(word.text) in each.stems for each in self.cited)

    def _has(self, claim: Claim) -> bool:
        return any(each.mood == claim.mood and _is_among(claim, each) for each in self._claims)


def _is_among(claim: Claim, known: Claim) -> bool:
    """The known claim says the same of all the claim's names, in whatever mood."""
    alike = (claim.cue, claim.denied) == (known.cue, known.denied)
    return alike and all(any(ids & other for other in known.about) for ids in claim.about)


def _ids(words: Iterable[Word]) -> Ids:
    return frozenset(id for word in words for id in word.ids)
