"""The figures in a text: how much, of what, and whose."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, product, takewhile, zip_longest

from msgspec import Struct, structs

from ...messages.prose.cues import Cue, NameKind
from .clauses import NAME_KINDS, Clause, Ids
from .scanner import Word

_UNITS: frozenset[Cue] = frozenset(
    {"gold", "hp", "xp", "level", "stage", "set", "star", "cost", "games", "rounds", "count", "percent"}
)
# What a figure in each unit can measure.
_SENSES: dict[Cue, tuple[Cue, ...]] = {
    "percent": ("top4", "win", "played", "better", "worse", "chance"),
    "gold": ("interest", "income", "floor"),
    "count": ("lacking", "whole", "owned"),
    "place": ("better", "worse"),
    "rounds": ("winning", "losing"),
}
_STREAKS: tuple[Cue, ...] = ("winning", "losing")
_ALWAYS_NAMED: tuple[Cue, ...] = ("top4", "win", "interest", "income", "lacking", *_STREAKS)  # by every statement
_OF_THE_BOARD: frozenset[Cue] = frozenset({"gold", "hp", "level", "star", "trait"})
_ROUGH_POINTS, _ROUGH_SHARE, _BOUND_SHARE = 5, 0.1, 0.3
_REACH = 4  # words between a figure and the word before it that says what it is


class Figure(Struct, frozen=True):
    written: str
    value: float
    span: tuple[float, float]  # the values that it would be a fair way to say
    units: frozenset[Cue]  # all that it may be in
    sense: Cue | None
    owners: dict[NameKind, list[Ids]]
    present: bool  # said of the board as it stands
    supposed: bool

    def follows_from(self, known: Sequence["Figure"]) -> bool:
        """Said of several names, it must hold for each."""
        agreeing = [each.owners for each in known if self._agrees_with(each)]
        return all(
            any(
                all(not theirs.get(kind) or any(ids & each for each in theirs[kind]) for kind, ids in ours)
                for theirs in agreeing
            )
            for ours in product(*([(kind, ids) for ids in names] for kind, names in self.owners.items() if names))
        )

    def _agrees_with(self, known: "Figure") -> bool:
        if not self.span[0] <= known.value <= self.span[1] or ("percent" in self.units) != ("percent" in known.units):
            return False
        if self.units and known.units and not self.units & known.units:
            return False
        if self.sense not in (known.sense, "whole") and (
            self.sense in _ALWAYS_NAMED or known.sense in _STREAKS or (self.sense and known.sense)
        ):
            return False
        return known.present or not (self.present and self.units & _OF_THE_BOARD and not self.sense)


def figures(clauses: Sequence[Clause]) -> Iterator[Figure]:
    rate: Cue | None = None
    for clause in clauses:
        for word in clause.words:
            if word.value is not None and (figure := _figure(word, word.value, clause, clauses)):
                if "percent" in figure.units:  # in "wins 8%, against 13%", both are win rates
                    rate = rate if rate and figure.sense in (None, "better", "worse") else figure.sense
                    figure = structs.replace(figure, sense=rate)
                yield figure


def _figure(word: Word, value: float, clause: Clause, sentence: Sequence[Clause]) -> Figure | None:
    before, after = (list(takewhile(_no_figure, side)) for side in (clause.before(word), clause.after(word)))
    ratio = _ratio(word, clause)
    units: frozenset[Cue] = frozenset({"percent"}) if ratio else _units(word, before, after)
    spelt = not word.text[0].isdigit()
    if ratio == 0 or (spelt and value in (1, 2) and not units and not word.cues):
        return None
    sense = None if "trait" in units else _sense(word, units, before, after)
    if spelt and value == 1 and not units & {"star", "cost", "level", "gold"} and not (sense and "count" in units):
        return None  # "one" is more often a word than a figure
    stated = any(
        each.means("now") or (each.means("verb") and units & {"star", "trait"}) for each in clause.before(word)[:_REACH]
    )
    near = [word, *before[:2], *after[:2]]
    return Figure(
        word.text,
        ratio or value,
        _span(ratio or value, word, "percent" in units, near, rough=bool(ratio)),
        units,
        sense,
        _owners(word, clause, sentence),
        present=stated and not clause.has("supposed", "later", "lacking", "advised", "choice", "buy"),
        supposed=clause.has("supposed"),
    )


def _no_figure(word: Word) -> bool:
    return word.value is None


def _ratio(word: Word, clause: Clause) -> float | None:
    """The percentage, for the 4 of "4 times in 5"; 0 for its 5; None for any other figure."""
    pair = [each for each in clause.words if each.value][-2:]
    if word not in pair or len(pair) < 2:
        return None
    between = list(takewhile(_no_figure, clause.after(pair[0])))
    part, whole = (each.value or 0 for each in pair)
    counted = clause.has("count", "comp", "owned")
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
    if any(each.means("trait") for each in (*after[:1], *before[:3])):
        return frozenset({"trait", "count"})
    if (following and following.means("unit", "item")) or any(each.means("whole", "lacking") for each in after[:1]):
        return frozenset({"count"})
    if following and following.means("winning", "losing"):
        return frozenset({"rounds"})
    named = next((each for each in (*after[:1], *before[:_REACH]) if each.means(*_UNITS, "interest", "income")), None)
    return (named.cues & _UNITS or frozenset({"gold"})) if named else frozenset()


def _sense(word: Word, units: frozenset[Cue], before: list[Word], after: list[Word]) -> Cue | None:
    senses = [sense for unit, each in _SENSES.items() if unit in units or not units for sense in each]
    if "percent" in units:  # "a 46% chance of a top four" is a top-four rate
        near = [each for pair in zip_longest(after, before) for each in pair if each]
        near.sort(key=lambda each: each.means("chance"))
    else:
        attached = list(takewhile(lambda each: each.means(*_UNITS, *senses, "filler", "place"), after))
        # "Of" stands before the whole in English, and its Chinese counterparts on either side.
        near = [each for each in attached if not (each.means("whole") and each.is_english)] + before[:_REACH]
    return next((sense for each in near for sense in senses if each.means(sense)), None)


def _span(value: float, word: Word, percent: bool, near: list[Word], rough: bool) -> tuple[float, float]:
    digits = str(int(value))
    slack = (
        word.precision / 2 if value < 1000 else max(word.precision, 10 ** (len(digits) - len(digits.rstrip("0")))) / 2
    )
    if any(each.means("over", "under") for each in near) and value > 0:
        over = any(each.means("over") for each in near)
        return (value, value * (1 + _BOUND_SHARE)) if over else (value * (1 - _BOUND_SHARE), value)
    if (
        (rough or any(each.means("roughly") for each in near))
        and value >= 10
        and (value % 5 == 0 or rough or word.cues)
    ):
        slack = max(slack, _ROUGH_POINTS if percent else value * _ROUGH_SHARE)
    return value - slack - 1e-9, value + slack + 1e-9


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
    if owners or any(each.means("than", "not") for each in clause.before(word)):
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
