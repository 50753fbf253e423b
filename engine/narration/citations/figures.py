"""The figures in a text: how much, of what, and whose."""

from collections.abc import Iterator, Sequence
from itertools import product, takewhile, zip_longest

from msgspec import Struct

from ...messages.prose.cues import ACTIONS, Cue, NameKind
from ..statement import Figure, Ids
from .clauses import NAME_KINDS, Clause, first, is_slight, names
from .scanner import Word

_UNITS: frozenset[Cue] = frozenset(
    {"gold", "hp", "xp", "level", "stage", "set", "star", "cost", "games", "rounds", "count", "percent"}
)
_RATES: tuple[Cue, ...] = ("top4", "win", "played", "better", "worse")
# What a figure in each unit can measure.
_SENSES: dict[Cue, tuple[Cue, ...]] = {
    "percent": (*_RATES, "chance"),
    "gold": ("interest", "income", "floor", "price"),
    "count": ("locked", "lacking", "whole", "owned"),
    "rounds": ("winning", "losing", "lacking"),
}
_SCALES: frozenset[Cue] = _UNITS | {"place"}
_COUNTS: frozenset[Cue] = frozenset({"count", "rounds", "games"})
_ROUGH_SHARE = 0.1  # how far off "about 50" or "over 50" may be
_REACH = 4  # words between a figure and the word before it that says what it is
_SMALL = 3

Owners = Sequence[tuple[NameKind, Ids]]


class WrittenFigure(Struct, frozen=True):
    word: Word
    span: tuple[float, float]  # the values that it would be a fair way to say
    measures: frozenset[Cue]
    owners: dict[NameKind, Sequence[Ids]]

    def verdict(self, cited: Sequence[Figure]) -> bool | None:
        """Said of several names, it must hold for each. None for a loose amount that nothing contradicts."""
        named = ([(kind, ids) for ids in listed] for kind, listed in self.owners.items())
        verdicts = {self._verdict_for(owners, cited) for owners in product(*named)}
        return False if False in verdicts else None if None in verdicts else True

    def as_known(self) -> Figure:
        owners = {kind: frozenset().union(*ids) for kind, ids in self.owners.items()}
        owners.pop("choice", None)
        return Figure(self.word.value or 0, self.measures - {"member"}, owners)

    def _verdict_for(self, owners: Owners, cited: Sequence[Figure]) -> bool | None:
        """A cited figure has this value, and no other is more plainly the one that the words describe."""
        alike = [(self.span[0] <= each.value <= self.span[1], self._shared(each, owners)) for each in cited]
        fits = [shared for equal, shared in alike if equal and shared is not None]
        others = [shared for equal, shared in alike if not equal and shared and shared & _SCALES]
        if fits:
            return any(not any(fit < other for other in others) for fit in fits)
        described = self.measures - {"member"}
        if self.word.means("vague"):
            return False if any(described <= other for other in others) else None
        # "The two bench units" counts what no statement counts.
        casual = not self.word.text[0].isdigit() and self.span[0] < _SMALL and described & _SCALES <= _COUNTS
        return None if casual and (described <= _COUNTS or not any(described <= each for each in others)) else False

    def _shared(self, known: Figure, owners: Owners) -> set[Cue] | None:
        """The measures and kinds of owner that they have in common, or None if they cannot be the same figure."""
        shared = self.measures & known.measures
        if (
            ("percent" in self.measures ^ known.measures)
            or ("member" in self.measures and "group" in known.measures)
            or (self.measures & _SCALES and known.measures & _SCALES and not shared & _SCALES)
            or (known.measures.intersection(_RATES) and shared.isdisjoint(_RATES))
            or ("chance" in known.measures and self.measures & {"top4", "win"} - shared)
            or any(kind in known.owners and not ids & known.owners[kind] for kind, ids in owners)
        ):
            return None
        return {*shared, *(kind for kind, _ in owners if kind in known.owners)}


def figures(clause: Clause) -> Iterator[WrittenFigure]:
    for word in clause.words:
        if word.value is None or (word.span and (clause.denies(word) or clause.has("if", "unwise", "drawback"))):
            continue
        before, after = (list(takewhile(_no_figure, side)) for side in (clause.before(word), clause.after(word)))
        measures = _units(word, before, after)
        measures |= word.cues - _UNITS - {"vague"} or _senses(measures, before, after)
        if "percent" in measures and measures.isdisjoint(
            (*_RATES, "chance")
        ):  # as for the 13 of "wins 8%, against 13%"
            measures |= {rate for rate in _RATES for each in clause.sentence if each.has(rate)}
        owners = {kind: ids for kind, ids in _owners(word, clause).items() if "level" not in measures or kind == "comp"}
        if "price" in measures and (goal := levels(clause.words)):
            owners["next-level"] = goal[-1:]
        if _is_present(before, clause) and not measures & {"lacking", "income", "whole"}:
            measures |= {"now"}
        if _is_of_a_member(measures, clause):
            measures |= {"member"}
        slack = word.precision / 2
        if first([*before[:1], *after[:2]], "roughly") and word.value >= 10 and word.value % 5 == 0:
            slack = word.value * _ROUGH_SHARE
        yield WrittenFigure(word, word.span or (word.value - slack - 1e-9, word.value + slack + 1e-9), measures, owners)


def levels(words: list[Word]) -> list[Ids]:
    """The levels that are named, as if each were a name."""
    numbers = ((word, _units(word, words[:at][::-1], words[at + 1 :])) for at, word in enumerate(words) if word.value)
    return [frozenset({f"level {word.value}"}) for word, units in numbers if "level" in units]


def _no_figure(word: Word) -> bool:
    return word.value is None


def _is_present(before: list[Word], clause: Clause) -> bool:
    """It is said of the board as it stands, as in "you are running 7 Demacia"."""
    near = [each for each in before if each.means("now") or not each.means("filler", "article", "level")][:1]
    stated = first(near, "now", "holds", "active", "verb") or clause.has("already")
    return bool(stated) and not clause.has("supposed", *ACTIONS)


def _is_of_a_member(measures: frozenset[Cue], clause: Clause) -> bool:
    """It is given for one unit, or as the chance of particular ones."""
    named = len(names(clause.words, "unit"))
    particular = "chance" in measures and (named > 0 or clause.has("every"))
    return (named == 1 or particular) and not clause.has("any", "comp")


def _units(word: Word, before: list[Word], after: list[Word]) -> frozenset[Cue]:
    if word.cues & _UNITS:
        return word.cues & _UNITS
    lead = first([each for each in before[:2] if not each.means("to")][:1], "level", "stage", "set", "level-up")
    if lead and lead.is_english and word.precision == 1:
        return lead.cues & _UNITS or frozenset({"level"})
    following = first([each for each in after if not each.means("filler", "more")][:1], *_UNITS)
    if word.precision < 1 and not (following and following.means("percent", "star")):
        return frozenset({"place"})
    if following:
        return following.cues & _UNITS
    if first([*after[:1], *before[:2]], "winning", "losing"):
        return frozenset({"rounds"})
    stepped = any(each.text in "→/" for each in before[:1])  # as in "Bruiser 1→2"
    if stepped or first(after[:1], "trait", "unit", "item", "whole", "lacking") or first(before[:3], "trait"):
        return frozenset({"count"})
    named = word.text[0].isdigit() and first([*after[:1], *before[:_REACH]], *_UNITS, "interest", "income")
    return (named.cues & _UNITS or frozenset({"gold"})) if named else frozenset()


def _senses(units: frozenset[Cue], before: list[Word], after: list[Word]) -> frozenset[Cue]:
    senses = [sense for unit, each in _SENSES.items() if unit in units for sense in each]
    if "percent" in units:  # "a 46% chance of a top four" is a top-four rate
        near = [each for pair in zip_longest(after, before) for each in pair if each]
        near.sort(key=lambda each: each.means("chance"))
    else:
        attached = takewhile(lambda each: each.means(*_UNITS, *senses, "filler"), after)
        # "Of" stands before the whole in English, and its Chinese counterparts on either side.
        near = [each for each in attached if not (each.means("whole") and each.is_english)]
        near += takewhile(lambda each: not each.means("to", "supposed"), before[:_REACH])
    return frozenset([sense for each in near for sense in senses if each.means(sense)][:1])


def _owners(word: Word, clause: Clause) -> dict[NameKind, Sequence[Ids]]:
    """The nearest names in its clause, or else those of the clause before."""
    owners = {kind: found for kind in NAME_KINDS if (found := _nearest(word, clause, kind))}
    if (owners := owners | _respectively(word, clause.sentence)) or first(clause.before(word), "than", "not"):
        return owners
    named = clause.earlier
    while named and not named.has(*NAME_KINDS):
        named = named.earlier
    return {kind: clause.inherited(kind) for kind in NAME_KINDS if named and named.has(kind)}


def _nearest(word: Word, clause: Clause, kind: NameKind) -> Sequence[Ids]:
    ahead = [
        each for each in takewhile(lambda each: not each.means("and", "to"), clause.after(word)) if not is_slight(each)
    ]
    sides = (takewhile(lambda each: not each.means("than"), side) for side in (clause.before(word), ahead))
    return names([each for pair in zip_longest(*sides) for each in pair if each], kind)


def _respectively(word: Word, sentence: Sequence[Clause]) -> dict[NameKind, Sequence[Ids]]:
    """In "A beats B, 4.3 against 4.6", the figures go with the names in their order."""
    words = [each for clause in sentence for each in clause.words]
    alike = [each for each in words if each.value is not None and each.precision == word.precision][-2:]
    if word not in alike or len(alike) < 2:
        return {}
    start, end = map(words.index, alike)
    if not all(each.means(*_UNITS, "than", "and", "to") and not each.means("win") for each in words[start + 1 : end]):
        return {}
    named = {
        kind: [ids for each in words[:start] if each.means(kind) for ids in each.listed or [each.ids]]
        for kind in NAME_KINDS
    }
    return {kind: [pair[alike.index(word)]] for kind, pair in named.items() if len(pair) == 2}
