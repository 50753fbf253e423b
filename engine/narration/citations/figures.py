"""The figures in a text: how much, of what, and whose."""

from collections.abc import Iterator, Sequence
from itertools import product, takewhile, zip_longest

from msgspec import structs

from ...messages.prose.cues import ACTIONS, UNITS, Cue, NameKind
from ..statement import Figure, Ids
from .clauses import NAME_KINDS, Clause, Verdict, first, is_slight, names, up_to
from .scanner import Word

_RATES: tuple[Cue, ...] = ("top4", "win", "played", "better", "worse", "chance")
# What a figure in each unit can measure.
_SENSES: dict[Cue, tuple[Cue, ...]] = {
    "percent": _RATES,
    "gold": ("interest", "income", "floor", "price"),
    "count": ("lacking", "whole", "owned"),
    "rounds": ("winning", "losing", "lacking"),
}
_SCALES: frozenset[Cue] = frozenset({*UNITS, "place"})
_REACH = 4  # words between a figure and the word before it that says what it is
_FEW = 3


def figure_verdicts(clause: Clause, cited: Sequence[Sequence[Figure]]) -> Iterator[Verdict]:
    """`cited` has the figures of each statement."""
    in_digits = [word for word in clause.words if word.text[0].isdigit()]
    if len(in_digits) > 1 and not clause.has("than", "to", *ACTIONS):  # "your 46 gold earns 4 interest" is one fact
        cited = [given for given in cited if all(any(_rounds_to(each, word) for each in given) for word in in_digits)]
    for word, written in figures(clause):
        stands = _is_given(word, written, clause, [figure for given in cited for figure in given])
        # "One swap" and "the two bench units" count what no statement counts.
        is_few = written.value <= (1 if clause.has("unit", "trait", "comp") else _FEW)
        is_casual = is_few and word not in in_digits and written.measures <= {"count", "rounds", "games", "now"}
        if stands or not is_casual:
            yield word, stands


def figures(clause: Clause) -> Iterator[tuple[Word, Figure]]:
    """One that is said of a list of names comes once for each."""
    for word in clause.words:
        if word.value is not None:
            owners, measures = _owners(word, clause), _measures(word, clause)
            for ids in product(*owners.values()):
                yield word, Figure(word.value, measures, dict(zip(owners, ids, strict=True)))


def figures_in(text: Sequence[Clause]) -> Iterator[Figure]:
    """Those of a finding or a note. Its verbs, such as "roll", own none of them."""
    for _, figure in (each for clause in text for each in figures(clause)):
        yield structs.replace(figure, owners={kind: ids for kind, ids in figure.owners.items() if kind != "choice"})


def _is_given(word: Word, written: Figure, clause: Clause, cited: Sequence[Figure]) -> bool:
    """A cited figure has this value, and no other is more plainly the one that the words describe."""
    equal, others = [], []
    for known in cited:
        if not _may_be(written, known):
            continue
        shared = {*written.measures & known.measures, *filter(clause.has, written.owners.keys() & known.owners.keys())}
        if _rounds_to(known, word):
            equal.append(shared)
        elif shared & _SCALES:
            others.append(shared)
    return any(not any(shared < other for other in others) for shared in equal)


def _rounds_to(known: Figure, word: Word) -> bool:
    return abs(known.value - (word.value or 0)) <= word.precision / 2 + 1e-9


def _may_be(written: Figure, known: Figure) -> bool:
    """They do not differ in unit, in kind of rate or in owner."""
    for group in (_SCALES, frozenset(_RATES), {"any", "every"}):
        one, other = written.measures & group, known.measures & group
        if one and other and not one & other:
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
        near = [*_by_turns(before, after), *clause.earlier[::-1]]
        near.sort(key=lambda each: each.means("chance", "better", "worse"))
    else:
        near = [*takewhile(lambda each: each.means(*UNITS, *senses, "filler"), after)]
        near = [each for each in near if not (each.means("whole") and each.is_english)]  # "5 of 8"
        near += up_to(before[:_REACH], "to", "supposed", "your", "faces")
    measures = units | set([sense for each in near for sense in senses if each.means(sense)][:1])
    if "chance" in measures and clause.has("any", "every", "unit"):  # of one of several units, or of particular ones
        measures |= {"any" if clause.has("any") else "every"}
    tense = first(clause.before(word), "now", "holds", "board", "supposed", "lacking", "to", *ACTIONS)
    is_present = tense and tense.means("now", "holds", "board") and measures.isdisjoint({"whole", "lacking", "income"})
    return measures | {"now"} if is_present and units else measures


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
    is_part = first(after[:1], "whole") or (len(before) == 1 and before[0].means("whole"))  # "5 of 8"
    if is_part or first(following, "trait", "unit", "item") or first(before[:3], "trait", "unit", "arrow", "lacking"):
        return frozenset({"count"})
    named = first([*following, *before[:_REACH]], *UNITS, "interest", "income")
    return (named.cues & _SCALES or frozenset({"gold"})) if named else frozenset()


def _owners(word: Word, clause: Clause) -> dict[NameKind, Sequence[Ids]]:
    """The nearest names in its clause, or else those that came before."""
    ahead = [each for each in up_to(clause.after(word), "than", "to", "and") if not is_slight(each)]
    near = _by_turns(up_to(clause.before(word), "than"), ahead)
    owners = {kind: found for kind in NAME_KINDS if (found := names(near, kind))}
    if owners or first(clause.before(word), "than", "not", "your"):
        return owners
    if first(clause.after(word), "than"):  # in "A beats B, 4.3 against 4.6", the first figure is A's
        return {kind: found for kind in NAME_KINDS if (found := names(clause.earlier, kind))}
    return {kind: found for kind in NAME_KINDS if (found := clause.inherited(kind))}


def _by_turns(one: Sequence[Word], other: Sequence[Word]) -> list[Word]:
    return [word for pair in zip_longest(one, other) for word in pair if word]
