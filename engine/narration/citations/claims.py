"""What a sentence orders, forbids or says of the board."""

from collections.abc import Iterator
from itertools import dropwhile, product

from ...messages.prose.cues import ACTIONS, STATES, Cue, NameKind
from ..statement import YOURS, Claim, Ids, Mood
from .clauses import Clause
from .moods import SPENDING, action_mood, is_action, is_judged, is_opposed, ordering_word, state_mood
from .scanner import Word

AREAS: tuple[Cue, ...] = ("front", "back", "left", "centre", "right")
PLACES: tuple[Cue, ...] = ("board", "bench", "shop", "loose", "holds", *AREAS)

# What each cue is said of, where that is not a unit.
_ABOUT: dict[Cue, tuple[NameKind, ...]] = {
    "complete": ("comp",),
    "active": ("trait",),
    "loose": ("item",),
    "carry": ("unit", "comp"),
    "tank": ("unit", "comp"),
    "lacking": ("unit", "comp"),
    "winning": (),
    "losing": (),
    "data": (),
}


def claims(clause: Clause) -> Iterator[tuple[Claim, Word]]:
    """Each with the word that makes it."""
    for word in clause.words:
        acts = is_action(word, clause) and not any(each.means("rival") for each in clause.before(word))
        for cue in sorted(word.cues):
            if cue in ACTIONS and acts:
                yield from ((claim, word) for claim in _actions(cue, word, clause))
            elif cue in STATES and cue != "holds" and not (acts and word.means("unfield", "field")):
                yield from ((claim, word) for claim in _states(cue, word, clause))
        if word.means("item") and not word.means("trait"):
            yield from ((claim, word) for claim in _holders(word, clause))
        elif word.means("unit") and any(each.means("your") for each in clause.before(word)[:1]):
            yield Claim("owned", (word.ids,), "mention"), word
        elif word.means("unit", "comp") and not clause.has(*ACTIONS, "item", *AREAS):
            yield from ((claim, word) for claim in _verdicts(word, clause))


def _verdicts(name: Word, clause: Clause) -> Iterator[Claim]:
    """A unit or a comp that is praised or spurned with no action named."""
    if clause.has("advised", "unwise", "avoid") and is_opposed(name, clause):
        yield Claim("aim" if name.means("comp") else "buy", (name.ids,), "mention", denied=True)
    elif name.means("unit") and clause.has("advised", "praise") and not clause.has("not", "rival", "faces"):
        yield Claim("advised", (name.ids,), "mention")
    elif (
        name.means("comp")
        and not clause.has("not", "supposed", "thinks", "than", "fit")
        and clause.has("advised", "urged")
    ):
        yield Claim("aim", (name.ids,), "order")


def _actions(cue: Cue, word: Word, clause: Clause) -> Iterator[Claim]:
    denied, mood = is_opposed(word, clause), action_mood(word, clause)
    if denied and not (ordering_word(clause) or (not word.is_english and clause.has("avoid"))):
        mood = "mention"  # to call it needless is not to forbid it
        denied = is_judged(clause) or not clause.has("if")
    if cue in ("buy", "sell") and clause.has("better", "more"):
        denied ^= any(each.means("than") for each in clause.before(word))
    units = clause.objects(word, "unit")
    if word.means("keep") and not (word.means("aim") and clause.has("comp", "trait")):
        yield from _keeping(word, clause, mood, denied)
    elif cue in SPENDING and cue != "save" and clause.has("later"):
        yield Claim(cue, (), "mention", not denied)  # so not now
    elif cue in SPENDING:
        targets = units if cue == "roll" and mood == "order" and not denied else []
        yield from [Claim(cue, (ids,), mood, denied) for ids in targets] or [Claim(cue, (), mood, denied)]
    elif cue == "aim" and (mood == "order" or denied):
        by_part = [] if word.means("field") or clause.has("item") else clause.objects(word, "trait") or units
        yield from (Claim(cue, (ids,), mood, denied) for ids in clause.objects(word, "comp") or by_part)
    elif cue == "unfield":
        others = [each.ids for each in clause.words if each.means("unit") and each.ids not in units]
        yield from (Claim("bench", (ids,), mood, denied) for ids in units)
        yield from (Claim("board", (ids,), "mention") for ids in others if units and not denied)
    elif cue in ("buy", "sell"):
        unspoken = [] if word.is_english or clause.has("hp") else clause.inherited("unit")  # Chinese leaves out "him"
        yield from (Claim(cue, (ids,), mood, denied) for ids in units or unspoken)
    elif cue == "field" and not clause.has("item") and (mood == "order" or not clause.has("trait")):
        unspoken = clause.inherited("unit") if mood == "order" and not word.is_english else []
        yield from (Claim("board", (ids,), mood, denied) for ids in units or unspoken)


def _keeping(verb: Word, clause: Clause, mood: Mood, denied: bool) -> Iterator[Claim]:
    """To keep a thing is not to part with it, which needs no order of its own."""
    units, items = clause.objects(verb, "unit"), clause.objects(verb, "item")
    if clause.has(*AREAS, "if", "maybe") or (units and items) or (verb.inflected and clause.before(verb)):
        return
    if clause.has("gold", "interest") and mood == "order" and all(each.value is None for each in clause.words):
        yield Claim("save", (), mood, denied)
    parting: list[Cue] = ["buy"] if clause.has("shop") else ["sell"] if clause.has("bench") else ["sell", "bench"]
    if verb.means("aim"):  # "stay on" a unit that one has, though a spare copy may go
        parting = ["bench"]
        yield from (Claim("owned", (ids,)) for ids in units)
    yield from (Claim(each, (ids,), "mention", not denied) for each in parting for ids in units)
    yield from (Claim("holds", (ids,), "mention", not denied) for ids in items)


def _states(cue: Cue, word: Word, clause: Clause) -> Iterator[Claim]:
    mood = state_mood(clause)
    if cue in ("locked", "contested", "carry", "tank", "bare"):  # no advice changes these
        imagined = clause.has("supposed") and (word.means("un") or cue not in ("locked", "contested"))
        mood = "mention" if imagined else "fact"
    if (mood != "fact" and cue not in PLACES) or _has_another_sense(cue, word, clause):
        return
    names = _said_of(cue, word, clause)
    if names and not names[0] and cue not in ("contested", "complete"):
        return
    if cue in PLACES and cue not in AREAS and mood == "order":
        mood = "mention"  # "the Vi on your bench is worth fielding" orders nobody to the bench
        if cue == "bench" and not clause.has("sell", "field", "unfield", "not"):
            yield from (Claim("board", (ids,), mood, denied=True) for ids in names[0])
    yield from (Claim(cue, about, mood, clause.denies(word)) for about in product(*filter(None, names)))


def _has_another_sense(cue: Cue, word: Word, clause: Clause) -> bool:
    lead = clause.before(word)[:2]
    if any(each.means("faces") for each in lead):
        return True
    match cue:
        case "data":  # a sample's size, which is checked as a figure
            return any(each.value is not None for each in lead[:1]) and not clause.has("set")
        case "shop":  # any unit may turn up there
            return clause.has("if", "later", "maybe")
        case "carry":
            return word.means("holds") and (clause.has("item", "bare", "count") or not clause.has("unit"))
        case "complete":
            return clause.has("item", "unit", "trait", "gear") and not clause.has("comp")
    return cue in AREAS and _is_whole_row(word, clause)


def _said_of(cue: Cue, word: Word, clause: Clause) -> list[list[Ids]]:
    """For each kind of name that the state takes, the names."""
    kinds, lead = _ABOUT.get(cue, ("unit",)), clause.before(word)[:2]
    names = [clause.subjects(word, kind) for kind in kinds]
    if cue in ("owned", "lacking"):  # these verbs have many uses, so the name must stand right by them
        following = next(dropwhile(_is_slight, clause.after(word)), None)
        subject = next(dropwhile(_is_slight, clause.before(word)), None)
        if following and (following.means("unit") or (following.means("item") and cue == "owned")):
            names[0] = clause.objects(word, "unit" if following.means("unit") else "item")
        elif following or not (subject and subject.means("unit") and word.is_english):
            return [[]]
    if clause.refers_back or cue == "locked" or any(each.means("move", "particle", "to", "stands") for each in lead):
        for at, kind in enumerate(kinds if cue == "lacking" else kinds[:1]):
            names[at] = names[at] or clause.inherited(kind)
    yours = cue in ("carry", "tank") and any(each.means("your") for each in (word, *lead[:1]))
    if yours or (cue == "lacking" and not names[1] and clause.has("your")):
        names[1] = [frozenset({YOURS})]
    return names


def _holders(item: Word, clause: Clause) -> Iterator[Claim]:
    """An item beside a unit says that the unit holds it, or should."""
    verb = next((word for word in clause.words if word.means("equip", "move") and is_action(word, clause)), None)
    lead = clause.before(item)[:2]
    if len(lead) == 2 and lead[0].means("faces") and lead[1].means("item"):
        return  # a recipe, as in "Chain Vest for Sunfire Cape"
    follows = (clause.refers_back or clause.words[0].means("with")) and not clause.has("owned", "loose")
    units = clause.nearest(item, "unit") or (clause.inherited("unit") if follows else [])
    rest = clause.after(item)[:2]  # in "Void Staff has an effect on him", nobody holds it
    has_effect = len(rest) == 2 and rest[0].means("holds") and rest[1].means("article") and not rest[1].means("your")
    held = clause.has("holds") and not has_effect and state_mood(clause) == "fact"
    mood = action_mood(verb, clause) if verb else "fact" if held else "mention"
    denied = clause.denies(item) or (mood != "fact" and is_opposed(item, clause))
    yield from (Claim("holds", (item.ids, ids), mood, denied) for ids in units)
    if not units and verb and (mood == "order" or denied):
        yield Claim("holds", (item.ids,), mood, denied)


def _is_whole_row(area: Word, clause: Clause) -> bool:
    """As in "firms up your front line", which puts no unit there."""
    lead = clause.before(area)[:2]
    if area.is_english:
        return any(each.means("your") for each in lead[:1]) and not any(each.means("in", "verb") for each in lead)
    placed = any(each.means("stands", "move", "to", "unit", *AREAS) for each in lead)
    return not placed and not any(each.means("unit", "verb") for each in clause.after(area)[:2])


def _is_slight(word: Word) -> bool:
    return word.value is not None or word.means("article", "filler", "star", "count", "verb")
