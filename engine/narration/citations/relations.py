"""What a clause says of names together: which is better, which belongs with which, and which way a trait moves."""

from collections.abc import Iterator
from itertools import product

from ...messages.prose.cues import Cue, NameKind
from ..statement import YOURS
from .clauses import Clause, Verdict, first
from .evidence import Evidence
from .scanner import Word

# What can be compared, the most telling word first, and whether more of it is better.
_MEASURES: dict[Cue, bool] = {"top4": True, "win": True, "games": True, "lacking": False, "gold": False, "fit": True}
_COMPARED: tuple[NameKind, ...] = ("comp", "choice", "rival")
_TIES: tuple[tuple[NameKind, NameKind], ...] = (
    ("trait", "unit"),
    ("item", "unit"),
    ("rival", "unit"),
    ("rival", "comp"),
)
_RECIPE = 3  # two components and what they make


def comparison_verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    """Between comps, between choices for the gold, or between an opponent and you."""
    if word := first(clause.words[::-1], "better", "worse", "more", "less"):
        for kind in _COMPARED:
            if (measure := _measure(word, kind, clause)) and (pairs := _pairs(measure, kind, clause, evidence)):
                is_better = word.means("better") == _MEASURES.get(measure, False)  # a place is better when lower
                upward = word.means("more") if word.means("more", "less") else is_better
                wins = [(one - other if upward else other - one) > 0 for one, other in pairs]
                yield word, (all(wins) if word.means("most") else any(wins)) != clause.denies(word)


def tie_verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    """Names that it ties together, such as a unit and its trait, must stand together in some statement."""
    for (kind, other), word in product(_TIES, () if clause.has("carry", "tank", "not") else clause.words):
        for ids in clause.subjects(word, other) if word.means(kind) else ():
            yield word, evidence.ties([word.ids, ids])
    items = [ids for word in clause.words if word.means("item") for ids in word.listed or [word.ids]]
    if (verb := first(clause.words, "recipe")) and len(items) >= _RECIPE:
        yield verb, evidence.ties(items)


def _measure(word: Word, kind: NameKind, clause: Clause) -> Cue | None:
    if kind == "rival":
        return "fit"
    if word.means("lacking") and not clause.has("than"):  # "24 gold more" compares nothing
        return None
    telling = [each for each in clause.words if not each.means("more")]
    named = next((each for each in _MEASURES if kind == "comp" and first(telling, each)), None)
    return named or (None if word.means("more", "less") else "place")


def _pairs(measure: Cue, kind: NameKind, clause: Clause, evidence: Evidence) -> list[tuple[float, float]]:
    """The value of its subject, beside that of the name after "than", or else of each other one."""
    values, than = evidence.values(measure, kind), first(clause.words, "than")
    one = first(clause.before(than) if than else clause.words, kind)
    other = first(clause.after(than), kind) if than else None
    if kind == "rival" and than and (one or other):
        subject, rest = one.ids if one else {YOURS}, other.ids if other else {YOURS}
    elif other:
        subject, rest = one.ids if one else set().union(*clause.inherited(kind)) - other.ids, other.ids
    elif not than and kind != "rival" and (one := one or (first(clause.earlier, kind) if clause.has("most") else None)):
        subject, rest = one.ids, values.keys() - one.ids
    else:
        return []
    return [(values[a], values[b]) for a, b in product(subject, rest) if a != b and {a, b} <= values.keys()]
