"""Whether a comparison points the right way."""

from collections.abc import Iterator, Mapping
from itertools import product

from ...messages.prose.cues import Cue, NameKind
from ..statement import YOURS, Ids
from .clauses import Clause, Verdict, first
from .evidence import Evidence
from .scanner import Word

# What can be compared, the most telling word first, and whether more of it is better.
_MEASURES: dict[Cue, bool] = {
    "top4": True,
    "win": True,
    "games": True,
    "lacking": False,
    "gold": False,
    "fit": True,
    "place": False,
}
_YOU = frozenset({YOURS})
_FAR = 0.15  # places
_KINDS: tuple[NameKind, ...] = ("comp", "choice", "rival", "unit")


def comparison_verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    word = first(clause.words[::-1], "better", "worse", "more", "less")
    if word is None or any(each.value for each in clause.before(word)[:1]):  # "3 more" compares nothing
        return
    for kind, one, other in _compared(word, clause):
        given = (each for each in _MEASURES if _values(each, kind, evidence) and (kind, each) != ("choice", "gold"))
        named = next((each for each in given if first([e for e in clause.words if e.text != "more"], each)), None)
        if not named and kind != "rival" and word.means("more", "less"):
            continue
        # "Your best comp" may be the one that fits best or the one that places best.
        either: list[Cue] = ["place", "fit"] if kind == "comp" and not other else ["place"]
        measures: list[Cue] = ["fit"] if kind == "rival" else [named] if named else either
        verdicts = {_holds(word, clause, each, _values(each, kind, evidence), one, other) for each in measures}
        if verdicts != {None}:
            yield word, True in verdicts


def direction_verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    """Whether a trait is said to rise where a statement has "Jazz 2→3" or "Vi would make 3 Jazz", and not to fall."""
    if (word := first(clause.words, "rises", "falls")) and not clause.has("not"):
        for trait, each in product(clause.subjects(word, "trait"), evidence.cited):
            if first(each.words, "unit") and (counts := each.counts(trait)):
                yield word, (counts[-1] > [0, *counts][-2]) == word.means("rises")


def _compared(word: Word, clause: Clause) -> Iterator[tuple[NameKind, Ids, Ids | None]]:
    """What is compared, and with what, if that is said."""
    than = first(clause.words, "than")
    for kind in _KINDS:
        one = first(clause.before(than) if than else [*clause.before(word), *clause.after(word)], kind)
        other = first(clause.after(than), kind) if than else None
        if kind == "rival" and (one or other):
            yield kind, one.ids if one else _YOU, other.ids if other else _YOU
        elif other or ((kind != "unit" or clause.has("star")) and (not than or clause.has("others"))):
            unspoken = (
                [] if (clause.has("item", "keep", *_KINDS) or kind == "unit") and not other else clause.inherited(kind)
            )
            yield from ((kind, ids, other.ids if other else None) for ids in ([one.ids] if one else unspoken))


def _values(measure: Cue, kind: NameKind, evidence: Evidence) -> dict[str, float]:
    if measure == "fit" and kind == "unit":  # the fewer copies it lacks, the closer it is
        return {name: -value for name, value in _values("lacking", kind, evidence).items()}
    if measure == "fit":
        given = (each.statement for each in evidence.report if (kind == "rival") == (YOURS in each.statement.merits))
        return {name: merit for each in given for name, merit in each.merits.items()}
    # The first for each name wins, as the report's own figures come before those that are read from findings.
    owned = [
        each
        for each in reversed([figure for each in evidence.report for figure in each.figures])
        if measure in each.measures and kind in each.owners
    ]
    return {min(each.owners[kind]): each.value for each in owned if kind != "unit" or "comp" not in each.owners}


def _holds(
    word: Word, clause: Clause, measure: Cue, values: Mapping[str, float], one: Ids, other: Ids | None
) -> bool | None:
    """None where the figures do not tell."""
    upward = word.means("more") if word.means("more", "less") else word.means("better") == _MEASURES[measure]
    own = [value for name, value in values.items() if name in one]
    others = [value for name, value in values.items() if (name in other if other else name not in one)]
    if not own or not others:
        return None
    margin = _FAR if measure == "place" and clause.has("far") and not clause.has("not") else 0
    wins = [(mine - theirs if upward else theirs - mine) >= margin for mine in own for theirs in others]
    return (all(wins) if clause.has("most", "others") else any(wins)) != clause.denies(word)
