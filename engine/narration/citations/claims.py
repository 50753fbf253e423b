"""What a text orders, forbids or says of the board."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, product

from ...messages.prose.cues import ACTIONS, STATES, Cue, NameKind
from ..statement import YOURS, Claim, Mood
from .clauses import Clause
from .scanner import Word

PLACES: tuple[Cue, ...] = ("board", "bench", "shop", "loose", "holds", "front", "back", "left", "right")

# What each cue is said of, where that is not a unit.
_ABOUT: dict[Cue, tuple[NameKind, ...]] = {
    "aim": ("comp",),
    "complete": ("comp",),
    "active": ("trait",),
    "loose": ("item",),
    "carry": ("unit", "comp"),
    "tank": ("unit", "comp"),
    "lacking": ("unit", "comp"),
}
_NEVER_OF_A_NAME: tuple[Cue, ...] = ("level-up", "save", "all-in", "winning", "losing", "data")
_SAID_ALONE: tuple[Cue, ...] = ("roll", "sell", "complete", "contested", *_NEVER_OF_A_NAME)


def claims(clauses: Sequence[Clause]) -> Iterator[tuple[Claim, Word]]:
    """Each with the word that makes it."""
    for clause in clauses:
        for word in clause.words:
            acts = _is_action(word, clause)
            for cue in sorted(word.cues):
                if cue in ACTIONS and acts and cue not in ("equip", "move"):
                    yield from ((claim, word) for claim in _actions(cue, word, clause))
                elif cue in STATES and cue != "holds" and not (acts and word.means("unfield", "field")):
                    yield from ((claim, word) for claim in _states(cue, word, clause))
            if word.means("item"):
                yield from ((claim, word) for claim in _holders(word, clause))


def _is_action(word: Word, clause: Clause) -> bool:
    """Not a noun or a description, as in "on the bench", "the build" or "she holds"."""
    if word.means("bench", "board"):
        return word.means(*ACTIONS) and any(each.means("unit", "pronoun") for each in clause.after(word)[:1])
    noun = (
        word.is_english
        and word.text.isalpha()
        and not word.inflected
        and any(each.means("article") for each in clause.before(word)[:1])
    )
    return word.means(*ACTIONS) and not noun and not word.means("holds")


def _mood(word: Word, clause: Clause) -> Mood:
    """An order is a bare verb, or an action that is called wise or unwise. Chinese verbs are bare unless weighed."""
    before, after = clause.before(word), clause.after(word)
    if any(each.means("supposed") for each in before) or clause.has("later"):
        return "mention"
    if clause.has("advised", "unwise"):
        return "order"
    if word.is_english:
        has_subject = any(each.means("to", "unit", "item", "comp") for each in before[:1])
        return "mention" if word.inflected or has_subject else "order"
    weighed = any(each.means("supposed", "place", "chance", "lacking") or each.precision < 1 for each in after)
    noun = any(each.means("article") for each in after[:1])
    return "mention" if weighed or noun or clause.has("than", "better", "worse") else "order"


def _actions(cue: Cue, word: Word, clause: Clause) -> Iterator[Claim]:
    after = clause.after(word)
    from_a_not = dropwhile(lambda each: not each.means("not"), after)
    condemned = any(each.means("unwise") for each in after) != any(each.means("advised") for each in from_a_not)
    denied, mood = clause.denies(word) != condemned, _mood(word, clause)
    kind = _ABOUT.get(cue, ("unit",))[0]
    names = clause.objects(word, kind)
    if cue == "keep":  # not to part with it, which needs no order of its own
        items = clause.objects(word, "item")
        parting: list[Cue] = (
            ["buy"] if clause.has("shop") else ["sell"] if clause.has("bench") or denied else ["sell", "bench"]
        )
        if not (names and items):
            yield from (Claim(each, (ids,), "mention", not denied) for each in parting for ids in names)
            yield from (Claim("holds", (ids,), "mention", not denied) for ids in items)
    elif cue in _NEVER_OF_A_NAME or (cue == "roll" and (denied or mood != "order")):
        yield Claim(cue, (), mood, denied, later=clause.has("later"))
    elif cue == "unfield":
        others = [each.ids for each in clause.words if each.means("unit") and each.ids not in names]
        yield from (Claim("bench", (ids,), mood, denied) for ids in names)
        yield from (Claim("board", (ids,), "mention") for ids in others if names and not denied)
    elif not (cue == "field" and clause.has("item")):
        for about in product(names) if names or cue not in _SAID_ALONE else [()]:
            yield Claim("board" if cue == "field" else cue, about, mood, denied)


def _states(cue: Cue, word: Word, clause: Clause) -> Iterator[Claim]:
    mood: Mood = "mention" if _is_unreal(clause) else "fact"
    if mood == "mention" and cue not in PLACES and (cue not in ("carry", "tank") or clause.has("supposed")):
        return
    if (
        cue == "carry"
        and word.means("holds")
        and (clause.has("item", "bare", "count") or not _follows_a_unit(word, clause))
    ):
        return  # "carries" has other senses
    if cue == "shop" and clause.has("supposed"):  # any unit may turn up there
        return
    kinds = () if cue in _NEVER_OF_A_NAME else _ABOUT.get(cue, ("unit",))
    names = [clause.nearest(word, kind) for kind in kinds]
    if cue in ("owned", "lacking"):  # these verbs have many uses, so the name must stand right by them
        following = next(dropwhile(_is_slight, clause.after(word)), None)
        subject = next(dropwhile(_is_slight, clause.before(word)), None)
        if following and (following.means("unit") or (following.means("item") and cue == "owned")):
            names[0] = clause.objects(word, "unit" if following.means("unit") else "item")
        elif following or not (subject and subject.means("unit") and word.is_english):
            return
    for at, kind in enumerate(kinds):
        if not names[at] and clause.refers_back and not (at and cue != "lacking"):
            names[at] = clause.inherited(kind)
    if (cue in ("carry", "tank") and any(each.means("your") for each in (word, *clause.before(word)[:1]))) or (
        cue == "lacking" and not names[1] and clause.has("your")
    ):
        names[1] = [frozenset({YOURS})]
    if cue in _SAID_ALONE or names[0]:
        yield from (Claim(cue, about, mood, clause.denies(word)) for about in product(*filter(None, names)))


def _holders(item: Word, clause: Clause) -> Iterator[Claim]:
    """An item beside a unit says that the unit holds it, or should."""
    verb = next((word for word in clause.words if word.means("equip") and _is_action(word, clause)), None)
    follows = (clause.refers_back or clause.words[0].means("with")) and not clause.has("owned", "loose")
    units = clause.nearest(item, "unit") or (clause.inherited("unit") if follows else [])
    mood = _mood(verb, clause) if verb else "fact" if clause.has("holds") and not _is_unreal(clause) else "mention"
    yield from (Claim("holds", (item.ids, ids), mood, clause.denies(item)) for ids in units)
    if not units and verb and (mood == "order" or clause.denies(item)):
        yield Claim("holds", (item.ids,), mood, clause.denies(item))


def _is_unreal(clause: Clause) -> bool:
    """It speaks of what might be or is to be, and not of how things stand."""
    acts = any(_is_action(word, clause) and not word.means("place") for word in clause.words)
    return acts or clause.has("supposed", "advised", "later")


def _follows_a_unit(word: Word, clause: Clause) -> bool:
    return any(each.means("unit") for each in clause.before(word)[:1])


def _is_slight(word: Word) -> bool:
    return word.value is not None or word.means("article", "filler", "star", "count", "verb")
