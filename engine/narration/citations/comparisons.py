"""Whether a comparison of two comps, choices or boards points the right way."""

from collections.abc import Mapping, Sequence

from ...messages.prose.cues import Cue, NameKind
from ..statement import YOURS, Figure, Ids
from .clauses import Clause
from .scanner import Word

Merits = Mapping[NameKind, dict[str, float]]

# What can be compared, the most telling word first, and whether more of it is better.
_MEASURES: dict[Cue, bool] = {
    "top4": True,
    "win": True,
    "chance": True,
    "games": True,
    "lacking": False,
    "gold": False,
    "fit": True,
    "place": False,
}
_KINDS: tuple[NameKind, ...] = ("comp", "choice", "rival")


def wrong_comparison(clause: Clause, known: Sequence[Figure], merits: Merits) -> Word | None:
    """The comparing word, if the figures say otherwise."""
    than = next((each for each in clause.words if each.means("than")), None)
    comparing = [each for each in clause.words if each.means("better", "worse", "more", "less")]
    word = than if than in comparing else next(reversed(comparing), None)
    if word is None or (than is None and _is_an_amount(word, clause)):
        return None
    for kind in _KINDS:
        pivot = than or word
        first = _first(clause.before(pivot), kind) or (None if than else _first(clause.after(pivot), kind))
        second = _first(clause.after(than), kind) if than else None
        if not first and (second or clause.refers_back):
            first = frozenset({YOURS}) if kind == "rival" and second else next(iter(clause.inherited(kind)), None)
        if not first or (than and not second and kind != "rival" and not clause.has("others")):
            continue
        if kind == "rival" and not second:
            second = frozenset({YOURS})
        if kind == "comp" and not than and not clause.has("most", "others"):  # a lone "better" means than the nearest
            nearest = sorted(merits.get(kind, {}), key=lambda name: -merits[kind][name])[:1]
            second = frozenset(nearest) - first or None
        measure = next(
            (
                each
                for each in _MEASURES
                if any(e.means(each) and (e is not word or each != "lacking") for e in clause.words)
            ),
            None,
        )
        if (measure is None and word.means("more", "less")) or (kind == "choice" and measure == "gold"):
            continue
        # "Your best comp" may be the one that fits best or the one that places best.
        either: list[Cue] = ["place", "fit"] if kind == "comp" and not than else ["place"]
        measures: list[Cue] = ["fit"] if kind == "rival" else [measure] if measure else either
        verdicts = [_holds(word, clause, each, _values(each, kind, known, merits), first, second) for each in measures]
        if False in verdicts and True not in verdicts:
            return word
    return None


def _is_an_amount(word: Word, clause: Clause) -> bool:
    """As in "3 more units" or "0.07 better"."""
    before = [each for each in clause.before(word) if not each.means("place", "count", "gold")]
    return any(each.value is not None for each in (*before[:1], *clause.after(word)[:1]))


def _first(words: Sequence[Word], kind: NameKind) -> Ids | None:
    return next((word.ids for word in words if word.means(kind)), None)


def _values(measure: Cue, kind: NameKind, known: Sequence[Figure], merits: Merits) -> dict[str, float]:
    if measure == "fit":
        return merits.get(kind, {})
    values: dict[str, float] = {}
    for figure in known:
        if (
            measure in figure.measures
            and kind in figure.owners
            and (measure != "lacking" or "count" in figure.measures)
        ):
            values.setdefault(min(figure.owners[kind]), figure.value)
    return values


def _holds(
    word: Word, clause: Clause, measure: Cue, values: Mapping[str, float], first: Ids, second: Ids | None
) -> bool | None:
    """None where the figures do not tell."""
    upward = word.means("more") if word.means("more", "less") else word.means("better") == _MEASURES[measure]
    own = [value for name, value in values.items() if name in first]
    others = [value for name, value in values.items() if (name in second if second else name not in first)]
    if not own or not others:
        return None
    wins = [
        (value > other if upward else value < other) or (value == other and not second)
        for value in own
        for other in others
    ]
    return (all(wins) if clause.has("most", "others") else any(wins)) != clause.denies(word)
