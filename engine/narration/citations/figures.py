"""The figures in a text: how much, of what, and whose."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, product, takewhile, zip_longest

from msgspec import Struct

from ...messages.prose.cues import Cue, NameKind
from ..statement import Figure, Ids
from .clauses import NAME_KINDS, Clause
from .scanner import Word

_UNITS: frozenset[Cue] = frozenset(
    {"gold", "hp", "xp", "level", "stage", "set", "star", "cost", "games", "rounds", "count", "percent"}
)
_RATES: tuple[Cue, ...] = ("top4", "win", "played", "better", "worse")
# What a figure in each unit can measure.
_SENSES: dict[Cue, tuple[Cue, ...]] = {
    "percent": (*_RATES, "chance"),
    "gold": ("interest", "income", "floor", "price"),
    "count": ("lacking", "whole", "owned"),
    "rounds": ("winning", "losing", "lacking"),
}
_SCALES: frozenset[Cue] = _UNITS | {"place"}
_EXCLUSIVE = (_SCALES, frozenset(_RATES))  # a figure has only one of each
_ROUGH_POINTS, _ROUGH_SHARE, _BOUND_SHARE = 5, 0.1, 0.3
_REACH = 4  # words between a figure and the word before it that says what it is
_SMALL = 3

Owners = Sequence[tuple[NameKind, Ids]]


class WrittenFigure(Struct, frozen=True):
    word: Word
    span: tuple[float, float]  # the values that it would be a fair way to say
    measures: frozenset[Cue]
    owners: dict[NameKind, list[Ids]]
    casual: bool  # as in "the two bench units" or "plenty of HP", which need only not be contradicted

    def follows_from(self, cited: Sequence[Figure], known: Sequence[Figure]) -> bool:
        """Said of several names, it must hold for each."""
        names = ([(kind, ids) for ids in listed] for kind, listed in self.owners.items())
        return all(self._holds_for(owners, cited, known) for owners in product(*names))

    def _holds_for(self, owners: Owners, cited: Sequence[Figure], known: Sequence[Figure]) -> bool:
        """A cited figure has this value, and no other is more plainly the one that the words describe."""
        fits = [fit for each in cited if self._covers(each) and (fit := self._shared(each, owners)) is not None]
        if fits:
            rivals = known if "now" in self.measures and (owners or "count" not in self.measures) else cited
            others = [self._shared(each, owners) or set() for each in rivals if not self._covers(each)]
            plainer = [other for other in others if other & _SCALES]
            return any(not any(fit < other and self.measures & (other - fit) for other in plainer) for fit in fits)
        described = {*self.measures, *(kind for kind, _ in owners if kind != "choice" and not self.word.span)}
        contradicted = any(described <= (self._shared(each, owners) or set()) for each in cited)
        return self.casual and (self.measures <= _SCALES - {"hp"} or not contradicted)

    def _covers(self, known: Figure) -> bool:
        return self.span[0] <= known.value <= self.span[1]

    def _shared(self, known: Figure, owners: Owners) -> set[Cue] | None:
        """The measures and kinds of owner that they have in common, or None if they cannot be the same figure."""
        shared = self.measures & known.measures
        if (
            ("percent" in self.measures ^ known.measures)
            or "streak" in known.measures - self.measures
            or any(self.measures & group and known.measures & group and not shared & group for group in _EXCLUSIVE)
            or any(kind in known.owners and not ids & known.owners[kind] for kind, ids in owners)
        ):
            return None
        return {*shared, *(kind for kind, _ in owners if kind in known.owners)}


def figures(clauses: Sequence[Clause]) -> Iterator[WrittenFigure]:
    rate: frozenset[Cue] = frozenset()
    for clause in clauses:
        for word in (each for each in clause.words if each.value is not None):
            ratio = _ratio(word, clause)
            if ratio == 0 or (word.span and clause.denies(word)):
                continue
            before, after = (list(takewhile(_no_figure, side)) for side in (clause.before(word), clause.after(word)))
            units: frozenset[Cue] = frozenset({"percent"}) if ratio else _units(word, before, after)
            senses = _senses(word, units, before, after)
            if "percent" in units:  # in "wins 8%, against 13%", both are win rates
                senses = rate = rate if rate and senses <= {"better", "worse"} else senses
            if units & {"level", "star"} and (
                clause.has("locked") or (clause.earlier and clause.earlier.has("locked"))
            ):
                senses |= {"locked"}
            if units <= {"rounds", "games"} and clause.has("streak", "winning", "losing"):
                senses |= {"streak"}
            owners = _owners(word, clause, clauses)
            value = ratio or word.value or 0
            small = not word.text[0].isdigit() and value <= _SMALL and units <= {"count", "rounds", "games", "level"}
            yield WrittenFigure(
                word,
                word.span or _span(value, word, "percent" in units, [*before[:1], *after[:2]], rough=bool(ratio)),
                units | senses | ({"now"} if _is_present(before, units | senses, clause) else frozenset()),
                {
                    kind: ids
                    for kind, ids in owners.items()
                    if "level" not in units or kind == "comp" or (kind == "unit" and "locked" in senses)
                },
                casual=small or word.means("vague"),
            )


def _no_figure(word: Word) -> bool:
    return word.value is None or (word.value == 1 and not word.text.isdigit())  # "one" is as often a mere word


def _is_present(before: list[Word], measures: frozenset[Cue], clause: Clause) -> bool:
    near = [each for each in before if each.means("now") or not each.means("filler", "article", "level")][:2]
    near = near if near and near[0].means("verb") and not near[0].is_english else near[:1]
    if "interest" in measures:
        near = [each for each in clause.words if each.means("now")]
    stated = any(each.means("now", "holds", "active") or (each.means("verb") and "star" in measures) for each in near)
    return (
        stated
        and not measures & {"lacking", "income", "whole"}
        and not clause.has("supposed", "later", "advised", "choice")
    )


def _ratio(word: Word, clause: Clause) -> float | None:
    """The percentage, for the 4 of "4 times in 5"; 0 for its 5; None for any other figure."""
    pair = [each for each in clause.words if each.value][-2:]
    if word not in pair or len(pair) < 2:
        return None
    between = list(takewhile(_no_figure, clause.after(pair[0])))
    part, whole = (each.value or 0 for each in pair)
    counted = any(each.means("count") for each in clause.after(pair[0])) or clause.has("owned")
    if not (0 < len(between) <= 2 and between[-1].means("in")) or counted or part % 1 or not part < whole <= 20:
        return None
    return 100 * part / whole if word is pair[0] else 0


def _units(word: Word, before: list[Word], after: list[Word]) -> frozenset[Cue]:
    if word.cues & _UNITS:
        return word.cues & _UNITS
    for lead in [each for each in before[:2] if not each.means("to")][:1]:
        if lead.is_english and lead.means("level", "stage", "set", "level-up") and word.precision == 1:
            return lead.cues & _UNITS or frozenset({"level"})
    following = next((each for each in after if each.cues & _UNITS or not each.means("filler", "more")), None)
    if following and following.cues & _UNITS and (word.precision >= 1 or following.means("percent", "star", "gold")):
        return following.cues & _UNITS
    if word.precision < 1:
        return frozenset({"place"})
    stepped = any(each.text in ("→", "/") for each in (*before[:1], *after[:1]))  # as in "Bruiser 1→2"
    if stepped or any(each.means("trait", "unit", "item", "whole", "lacking") for each in after[:1]):
        return frozenset({"count"})
    if following and following.means("winning", "losing"):
        return frozenset({"rounds"})
    if not word.text[0].isdigit():
        return frozenset()
    named = next((each for each in (*after[:1], *before[:_REACH]) if each.means(*_UNITS, *_SENSES["gold"][:2])), None)
    if any(each.means("trait") for each in before[:3]):
        return frozenset({"count"})
    return (named.cues & _UNITS or frozenset({"gold"})) if named else frozenset()


def _senses(word: Word, units: frozenset[Cue], before: list[Word], after: list[Word]) -> frozenset[Cue]:
    senses = [sense for unit, each in _SENSES.items() if unit in units for sense in each]
    if "percent" in units:  # "a 46% chance of a top four" is a top-four rate
        near = [word, *(each for pair in zip_longest(after, before) for each in pair if each)]
        near.sort(key=lambda each: each.means("chance"))
    else:
        attached = list(takewhile(lambda each: each.means(*_UNITS, *senses, "filler"), after))
        # "Of" stands before the whole in English, and its Chinese counterparts on either side.
        near = [each for each in attached if not (each.means("whole") and each.is_english)]
        near += takewhile(
            lambda each: not each.ids and not each.means("to", "supposed"),
            before[: 2 if any(each.means("gold") for each in attached) else _REACH],
        )
    return frozenset([sense for each in near for sense in senses if each.means(sense)][:1])


def _span(value: float, word: Word, percent: bool, near: list[Word], rough: bool) -> tuple[float, float]:
    digits = str(int(value))
    zeros = len(digits) - len(digits.rstrip("0")) if value >= 1000 else 0
    slack = (max(word.precision, 10**zeros) if zeros else word.precision) / 2
    if (rough or any(each.means("roughly") for each in near)) and value >= 10 and (value % 5 == 0 or rough):
        slack = max(slack, _ROUGH_POINTS if percent else value * _ROUGH_SHARE)
    above, below = (value * _BOUND_SHARE * any(each.means(cue) for each in near) for cue in ("over", "under"))
    if word.precision < 1:  # "over 4.19" compares two places more often than it bounds one
        above = below = 0
    return value - max(slack, below) - 1e-9, value + max(slack, above) + 1e-9


def _owners(word: Word, clause: Clause, sentence: Sequence[Clause]) -> dict[NameKind, list[Ids]]:
    """The name that it labels; else the nearest in its clause; else those of the clause before."""
    after = clause.after(word)
    labelled = next(dropwhile(lambda each: each.means(*_UNITS) or each.text == "-", after), None)
    if labelled and labelled.means("unit"):
        return {"unit": [labelled.ids]}
    if labelled and labelled.means("trait") and not any(each.means("star", "cost") for each in after[:2]):
        return {"trait": [labelled.ids]}
    owners = {kind: names for kind in NAME_KINDS if (names := clause.nearest(word, kind))}
    if paired := _respectively(word, sentence):
        return owners | paired
    if owners or any(
        each.means("than", "not") or (each.means("and") and not each.is_english) for each in clause.before(word)
    ):
        return owners
    named = clause.earlier
    while named and not named.has(*NAME_KINDS):
        named = named.earlier
    return {kind: clause.inherited(kind) for kind in NAME_KINDS if named and named.has(kind)}


def _respectively(word: Word, sentence: Sequence[Clause]) -> dict[NameKind, list[Ids]]:
    """In "A beats B, 4.3 against 4.6", the figures go with the names in their order."""
    row = [each for clause in sentence for each in clause.words if each.ids or each.value is not None]
    for at in range(len(row) - 3):
        first, second, one, other = row[at : at + 4]
        if word in (one, other) and not (one.ids or other.ids) and one.precision == other.precision:
            words = [each for clause in sentence for each in clause.words]
            link = words[words.index(one) + 1 : words.index(other)]
            if all(each.means(*_UNITS, "than", "and", "to") for each in link):
                kinds = [kind for kind in NAME_KINDS if first.means(kind) and second.means(kind)]
                return {kind: [(first if word is one else second).ids] for kind in kinds}
    return {}
