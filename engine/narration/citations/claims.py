"""What a sentence orders, forbids or says of the board."""

from collections.abc import Iterator
from itertools import dropwhile, product

from ...messages.prose.cues import ACTIONS, STATES, Cue, NameKind
from ..statement import YOURS, Claim, Mood
from .clauses import Clause
from .scanner import Word

AREAS: tuple[Cue, ...] = ("front", "back", "left", "centre", "right")
PLACES: tuple[Cue, ...] = ("board", "bench", "shop", "loose", "holds", *AREAS)
SPENDING: tuple[Cue, ...] = ("roll", "level-up", "save", "all-in")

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
        acts = _is_action(word, clause) and not any(each.means("rival") for each in clause.before(word))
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


def ordering_word(clause: Clause) -> Word | None:
    """The word that makes the clause an order, whether or not its verb is a known one."""
    if clause.has("supposed", "later", "thinks"):
        return None
    if urging := next((word for word in clause.words if word.means("urged")), None):
        return urging
    nudge = next((word for word in clause.words if word.means("nudge")), None)
    if nudge and not clause.has("remark", "verb", "pronoun") and all(word.value is None for word in clause.words):
        return None if any(word.means("unit", "item", "choice") for word in clause.before(nudge)) else nudge
    verb, following, *_ = [*dropwhile(_leads_in, clause.words), None, None]
    if not (verb and verb.is_english and _is_bare(verb, clause)):
        return None
    unknown = not verb.cues and not verb.ids and verb.value is None and not verb.text.endswith(("ing", "ly", "ed"))
    takes_object = following and following.means("article", "pronoun", "unit", "item", "comp", "particle")
    plural = verb.text.endswith("s") and not verb.text.endswith(("ss", "us"))
    return (
        verb if _is_action(verb, clause) or (unknown and verb.text.isalpha() and takes_object and not plural) else None
    )


def _leads_in(word: Word) -> bool:
    return word.means("break", "and", "not", "lead-in") and not word.means(*ACTIONS)


def _is_bare(verb: Word, clause: Clause) -> bool:
    """It opens its clause with no subject, here or in the clause that this one carries on."""
    lead = clause.before(verb)
    if verb.inflected or not all(map(_leads_in, lead)) or any(each.means("with", "pronoun") for each in lead):
        return False
    carries_on = lead and lead[-1].text.isalpha() and clause.earlier and not lead[-1].text.istitle()
    return not carries_on or bool(clause.earlier and ordering_word(clause.earlier))


def _is_action(word: Word, clause: Clause) -> bool:
    """Not a noun or a description, as in "on the bench", "the build" or "she holds"."""
    if word.means("bench", "board"):
        return word.means(*ACTIONS) and any(each.means("unit", "pronoun") for each in clause.after(word)[:1])
    noun = word.is_english and not word.inflected and any(each.means("article") for each in clause.before(word)[:1])
    return word.means(*ACTIONS) and not noun and not word.means("holds")


def _is_judged(clause: Clause) -> bool:
    """It calls something wise or unwise. A comparison by a measure is checked against the figures instead."""
    return clause.has("urged", "advised", "unwise") or (
        clause.has("better") and not clause.has("than", "place", "fit", "comp", "supposed")
    )


def _is_opposed(word: Word, clause: Clause) -> bool:
    """As in "do not roll", "rolling is a mistake" and "rolling is not worth it"."""
    judging = [each for each in clause.after(word) if each.means("advised", "unwise", "nothing")][:1]
    denials = clause.denies(word) + sum(each.means("unwise", "nothing") for each in clause.words)
    return bool(
        (denials + sum(clause.denies(each) != clause.denies(word) for each in judging) * (not word.means("un"))) % 2
    )


def _verdicts(name: Word, clause: Clause) -> Iterator[Claim]:
    """A unit or a comp that is praised or spurned with no action named."""
    if clause.has("advised", "unwise", "avoid") and _is_opposed(name, clause):
        yield Claim("aim" if name.means("comp") else "buy", (name.ids,), "mention", denied=True)
    elif name.means("unit") and clause.has("advised", "praise") and not clause.has("not", "rival", "faces"):
        yield Claim("advised", (name.ids,), "mention")
    elif (
        name.means("comp")
        and not clause.has("not", "supposed", "thinks", "than", "fit")
        and clause.has("advised", "urged")
    ):
        yield Claim("aim", (name.ids,), "order")


def _mood(verb: Word, clause: Clause) -> Mood:
    """English orders with a bare verb. A Chinese verb is an order unless something is said of it."""
    before, after = clause.before(verb), clause.after(verb)
    if clause.has("later", "thinks", "unsaid", "note", "if"):
        return "mention"
    if any(each.means("supposed") for each in before) and not (verb.means(*SPENDING) and clause.has("advised")):
        return "mention"
    if verb.is_english:
        return "order" if _is_bare(verb, clause) or _is_judged(clause) else "mention"
    weighed = any(
        each.means("supposed", "place", "chance", "lacking", "remark") or each.precision < 1 for each in after
    )
    noun = any(each.means("article") for each in after[:1]) or clause.has("than", "worse")
    return "order" if clause.has("urged") or (not noun and (_is_judged(clause) or not weighed)) else "mention"


def _actions(cue: Cue, word: Word, clause: Clause) -> Iterator[Claim]:
    denied, mood = _is_opposed(word, clause), _mood(word, clause)
    if denied and not (ordering_word(clause) or (not word.is_english and clause.has("avoid"))):
        mood = "mention"  # to call it needless is not to forbid it
        denied = _is_judged(clause) or not clause.has("if")
    if (
        cue in ("buy", "sell")
        and clause.has("better", "more")
        and any(each.means("than") for each in clause.before(word))
    ):
        denied = not denied
    units = clause.objects(word, "unit")
    if word.means("keep") and word.means("aim") and not clause.has("comp", "trait"):  # "stay on" a unit that one has
        yield from (
            each for ids in units for each in (Claim("owned", (ids,)), Claim("bench", (ids,), "mention", not denied))
        )
    elif cue == "keep" and not clause.has(*AREAS):
        items = clause.objects(word, "item")
        parting: list[Cue] = ["buy"] if clause.has("shop") else ["sell"] if clause.has("bench") else ["sell", "bench"]
        if clause.has("gold", "interest") and mood == "order" and all(each.value is None for each in clause.words):
            yield Claim("save", (), mood, denied)
        elif not (units and items) and not clause.has("if") and (not word.inflected or not clause.before(word)):
            yield from (Claim(each, (ids,), "mention", not denied) for each in parting for ids in units)
            yield from (Claim("holds", (ids,), "mention", not denied) for ids in items)
    elif cue in SPENDING and cue != "save" and clause.has("later"):
        yield Claim(cue, (), "mention", not denied)  # so not now
    elif cue in SPENDING:
        targets = units if cue == "roll" and mood == "order" and not denied else []
        yield from [Claim(cue, (ids,), mood, denied) for ids in targets] or [Claim(cue, (), mood, denied)]
    elif cue == "aim":
        names = clause.objects(word, "comp") or (
            [] if word.means("field") or clause.has("item") else clause.objects(word, "trait") or units
        )
        yield from (Claim(cue, (ids,), mood, denied) for ids in names if mood == "order" or denied)
    elif cue == "unfield":
        others = [each.ids for each in clause.words if each.means("unit") and each.ids not in units]
        yield from (Claim("bench", (ids,), mood, denied) for ids in units)
        yield from (Claim("board", (ids,), "mention") for ids in others if units and not denied)
    elif cue in ("buy", "sell") or (cue == "field" and not clause.has("item", "trait")):
        units = units or (
            clause.inherited("unit")
            if not word.is_english and (mood == "order" or cue != "field") and not clause.has("hp")
            else []
        )
        yield from (Claim("board" if cue == "field" else cue, (ids,), mood, denied) for ids in units)
    elif cue == "field" and mood == "order" and not clause.has("item"):
        yield from (Claim("board", (ids,), mood, denied) for ids in units)


def _states(cue: Cue, word: Word, clause: Clause) -> Iterator[Claim]:
    lead = clause.before(word)[:2]
    if (cue in AREAS and _is_whole_row(word, clause)) or any(each.means("faces") for each in lead):
        return
    mood = _state_mood(clause)
    if cue == "data" and lead and lead[0].value is not None and not clause.has("set"):
        return  # a sample's size, which is checked as a figure
    if (cue in ("locked", "contested") and not (word.means("un") and clause.has("supposed"))) or (
        cue in ("carry", "tank", "bare") and not clause.has("supposed")
    ):
        mood = "fact"  # no advice changes these
    if (mood != "fact" and cue not in PLACES) or (cue == "shop" and clause.has("if", "later", "maybe")):
        return
    if cue == "carry" and word.means("holds") and (clause.has("item", "bare", "count") or not clause.has("unit")):
        return  # "carries" has other senses
    kinds = _ABOUT.get(cue, ("unit",))
    names = [clause.subjects(word, kind) for kind in kinds]
    if cue in ("owned", "lacking"):  # these verbs have many uses, so the name must stand right by them
        following = next(dropwhile(_is_slight, clause.after(word)), None)
        subject = next(dropwhile(_is_slight, clause.before(word)), None)
        if following and (following.means("unit") or (following.means("item") and cue == "owned")):
            names[0] = clause.objects(word, "unit" if following.means("unit") else "item")
        elif following or not (subject and subject.means("unit") and word.is_english):
            return
    for at, kind in enumerate(kinds):
        if (
            not names[at]
            and (
                clause.refers_back
                or cue == "locked"
                or any(each.means("move", "particle", "to", "stands") for each in lead)
            )
            and not (at and cue != "lacking")
        ):
            names[at] = clause.inherited(kind)
    if (cue in ("carry", "tank") and any(each.means("your") for each in (word, *clause.before(word)[:1]))) or (
        cue == "lacking" and not names[1] and clause.has("your")
    ):
        names[1] = [frozenset({YOURS})]
    if (
        not kinds
        or names[0]
        or cue == "contested"
        or (cue == "complete" and not clause.has("item", "unit", "trait", "gear"))
    ):
        for about in product(*filter(None, names)):
            yield Claim(
                cue, about, mood if cue in (*AREAS, "holds") or mood == "fact" else "mention", clause.denies(word)
            )


def _holders(item: Word, clause: Clause) -> Iterator[Claim]:
    """An item beside a unit says that the unit holds it, or should."""
    verb = next((word for word in clause.words if word.means("equip", "move") and _is_action(word, clause)), None)
    lead = clause.before(item)[:2]
    if len(lead) == 2 and lead[0].means("faces") and lead[1].means("item"):
        return  # a recipe, as in "Chain Vest for Sunfire Cape"
    follows = (clause.refers_back or clause.words[0].means("with")) and not clause.has("owned", "loose")
    units = clause.nearest(item, "unit") or (clause.inherited("unit") if follows else [])
    has_effect = (
        item.is_english
        and [each.means("holds", "article") for each in clause.after(item)[:2]] == [True, True]
        and not any(each.means("your") for each in clause.after(item)[:2])
    )
    held = clause.has("holds") and not has_effect and _state_mood(clause) == "fact"
    mood = _mood(verb, clause) if verb else "fact" if held else "mention"
    denied = clause.denies(item) or (mood != "fact" and _is_opposed(item, clause))
    yield from (Claim("holds", (item.ids, ids), mood, denied) for ids in units)
    if not units and verb and (mood == "order" or denied):
        yield Claim("holds", (item.ids,), mood, denied)


def _state_mood(clause: Clause) -> Mood:
    """Whether the clause says how things stand, how they should, or how they might."""
    if ordering_word(clause) or clause.has("avoid") or (_is_judged(clause) and not clause.has("supposed", "later")):
        return "order"
    verbs = [each for each in clause.words if _is_action(each, clause) and not each.means("place")]
    if any(_mood(verb, clause) == "order" for verb in verbs):
        return "order"
    return "mention" if verbs or clause.has("supposed", "later") else "fact"


def _is_whole_row(area: Word, clause: Clause) -> bool:
    """As in "firms up your front line", which puts no unit there."""
    lead = clause.before(area)[:2]
    if area.is_english:
        return any(each.means("your") for each in lead[:1]) and not any(each.means("in", "verb") for each in lead)
    placed = any(each.means("stands", "move", "to", "unit", *AREAS) for each in lead)
    return not placed and not any(each.means("unit", "verb") for each in clause.after(area)[:2])


def _is_slight(word: Word) -> bool:
    return word.value is not None or word.means("article", "filler", "star", "count", "verb")
