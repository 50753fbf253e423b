"""The figures in a text: how much, of what, and whose."""

from collections.abc import Iterator
from itertools import product, takewhile

from ...messages.prose.cues import ACTIONS, UNITS, Cue
from ..statement import Figure
from .clauses import Clause, by_turns, first, up_to
from .scanner import Word

# What a figure in each unit can measure.
_SENSES: dict[Cue, tuple[Cue, ...]] = {
    "percent": ("top4", "win", "played", "better", "worse", "chance"),
    "gold": ("interest", "income", "floor", "price"),
    "count": ("lacking", "whole", "owned"),
    "rounds": ("winning", "losing", "lacking"),
}
_SCALES: frozenset[Cue] = frozenset({*UNITS, "place"})
_EXCLUSIVE = (_SCALES, {"any", "every"}, *map(frozenset, _SENSES.values()))
_REACH = 4  # words between a figure and the word before it that says what it is
_FEW = 3


def figures(clause: Clause) -> Iterator[tuple[Word, Figure]]:
    """One that is said of a list of names comes once for each."""
    for word in clause.words:
        if word.value is not None:
            owners, measures = clause.owners(word), _measures(word, clause)
            for ids in product(*owners.values()):
                yield word, Figure(word.value, measures, dict(zip(owners, ids, strict=True)))


def is_casual(word: Word) -> bool:
    """As in "one swap" and "the three options", it may count what no statement counts."""
    return (word.value or 0) <= _FEW and not word.text[0].isdigit()


def is_aside(figure: Figure) -> bool:
    """As in "at 12 HP, sell your 1-star Vi", it may stand beside anything."""
    return bool(figure.measures & {"cost", "stage", *({"hp", "star", "level"} if "now" in figure.measures else ())})


def rounds_to(known: Figure, word: Word) -> bool:
    return abs(known.value - (word.value or 0)) <= word.precision / 2 + 1e-9


def may_be(written: Figure, known: Figure) -> bool:
    """They do not differ in unit, in what they measure, in tense or in owner."""
    for group in _EXCLUSIVE:
        one, other = written.measures & group, known.measures & group
        if one and other and not one & other:
            return False
    if "now" in written.measures - known.measures and known.measures & {"star", "count"}:
        return False
    return all(ids & known.owners[kind] for kind, ids in written.owners.items() if kind in known.owners)


def _measures(word: Word, clause: Clause) -> frozenset[Cue]:
    """Its unit, what it measures in that unit, and "now" if it is said of the board as it stands."""
    before, after = (
        list(takewhile(lambda each: each.value is None, side)) for side in (clause.before(word), clause.after(word))
    )
    units = _units(word, before, after)
    senses = [sense for unit in sorted(units) for sense in _SENSES.get(unit, ())]
    if "percent" in units:  # "a 46% chance of a top four" is a top-four rate
        near = [*by_turns(before, after), *clause.earlier[::-1]]
        near.sort(key=lambda each: each.means("chance", "better", "worse"))
    else:
        near = [*takewhile(lambda each: each.means(*UNITS, *senses, "filler"), after)]
        near = [each for each in near if not (each.means("whole") and each.is_english)]  # "5 of 8"
        led = up_to(before[:_REACH], "to", "supposed", "your", "faces")
        near += [each for each in led if not (each.means("interest") and first(after[:1], "gold"))]
    measures = units | set([sense for each in near for sense in senses if each.means(sense)][:1])
    if "chance" in measures and clause.has("any", "every", "unit", "person"):  # of some units, or of particular ones
        measures |= {"any" if clause.has("any") else "every"}
    tense = first(clause.before(word), "now", "holds", "board", "supposed", "lacking", "to", *ACTIONS)
    is_present = tense and tense.means("now", "holds", "board") and measures.isdisjoint({"whole", "lacking", "income"})
    return measures | {"now"} if is_present else measures


def _units(word: Word, before: list[Word], after: list[Word]) -> frozenset[Cue]:
    following = [each for each in after if not each.means("filler", "more")][:1]
    lead = [each for each in before[:1] if each.is_english]
    if named := first([word], "stage") or first(following, "percent"):
        return named.cues & _SCALES
    if word.precision < 1:
        return frozenset({"place"})
    if named := first(lead, "level", "set") or first(following, *UNITS):
        return named.cues & _SCALES
    if first([*following, *before[:2]], "winning", "losing"):
        return frozenset({"rounds"})
    is_part = first([*after[:1], *before[:1]], "whole") and not first([*after[1:2], *before[1:2]], "your", "income")
    if is_part or first(following, "trait", "unit", "item", "lacking") or first(before[:3], "trait", "unit", "arrow"):
        return frozenset({"count"})
    named = first([*following, *before[:_REACH]], *UNITS, "interest", "income")
    return (named.cues & _SCALES or frozenset({"gold"})) if named else frozenset()
