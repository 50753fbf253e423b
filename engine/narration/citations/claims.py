"""What a clause orders, forbids or says of the board."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, product

from ...messages.prose.cues import ACTIONS, STATES, Cue, NameKind
from ..statement import YOURS, Claim, Ids, Mood
from .clauses import Clause, Verdict, first, is_slight, names
from .evidence import AREAS, PLACES, SPENDING, Evidence
from .figures import levels
from .scanner import Word
from .stance import action_mood, is_opposed, ordering_word, state_mood

# What each state is said of, where that is not a unit.
_ABOUT: dict[Cue, tuple[NameKind, ...]] = {
    "complete": ("comp",),
    "active": ("trait",),
    "loose": ("item",),
    "carry": ("unit", "comp"),
    "tank": ("unit", "comp"),
    "lacking": ("unit", "comp"),
    "winning": (),
    "losing": (),
}


def claim_verdicts(clause: Clause, evidence: Evidence) -> Iterator[Verdict]:
    made = [(claim, word) for word in clause.words for claim in _claims(word, clause)]
    order = ordering_word(clause)
    named = frozenset(id for each in clause.sentence for word in each.words for id in word.ids)
    for claim, word in made:
        if not evidence.allows(claim) or (clause.has("only") and evidence.lists_more(claim, named)):
            yield word, False
        elif evidence.cites(claim) or claim.mood == "fact":
            yield word, True
    followed = any(claim.mood == "order" and (claim.denied or evidence.cites(claim)) for claim, _ in made)
    followed = followed or (clause.has("not") and clause.has("aim"))
    if order and not followed and evidence.is_of_a_board:  # then it stands only in the report's own words
        yield order, evidence.spells(order) and not any(each.statement.note for each in evidence.cited)


def _claims(word: Word, clause: Clause) -> Iterator[Claim]:
    for cue in sorted(word.cues):
        if cue in ACTIONS and not first(clause.before(word), "rival"):
            yield from _actions(cue, word, clause)
        elif cue in STATES and cue != "holds":
            yield from _states(cue, word, clause)
    if word.means("item") and not word.means("trait"):
        yield from _holders(word, names([word], "item"), clause)
    elif word.means("equip", "move", "holds") and _leaves_out_its_item(word, clause):
        yield from _holders(word, clause.inherited("item"), clause)
    elif word.means("advised", "unwise") and not clause.has(*ACTIONS, *AREAS, "item", "than", "rival"):
        yield from _opinions(word, clause)


def _leaves_out_its_item(verb: Word, clause: Clause) -> bool:
    """As in "Jhin holds it" or "it belongs on him". Chinese needs no pronoun."""
    it = first(clause.after(verb)[:1] if verb.means("holds") else clause.words, "it")
    return not clause.has("item", *AREAS) and bool(it or (clause.has("unit") and not clause.after(verb)))


def _actions(cue: Cue, verb: Word, clause: Clause) -> Iterator[Claim]:
    mood, denied = action_mood(verb, clause), is_opposed(verb, clause)
    omits_object = not verb.is_english and cue in ("buy", "sell", "keep")  # Chinese leaves out "him"
    unspoken = clause.has("pronoun") or (omits_object and not clause.has("item", "gold"))
    units = clause.objects(verb, "unit") or (clause.inherited("unit") if unspoken else [])
    if cue in ("roll", "level-up") and first([*clause.before(verb)[:2], *clause.after(verb)[:1]], "later"):
        yield Claim(cue, (), "order", denied=True)  # so not now
    elif cue in SPENDING:
        goals = {"roll": names(clause.after(verb), "unit"), "level-up": levels(clause.words)[-1:]}
        targets = goals.get(cue, []) if mood == "order" and not denied else []
        yield from [Claim(cue, (ids,), mood, denied) for ids in targets] or [Claim(cue, (), mood, denied)]
    elif cue == "aim":
        comps = clause.objects(verb, "comp") or ([] if units or (denied and not unspoken) else clause.inherited("comp"))
        yield from (Claim(cue, (ids,), mood, denied) for ids in comps)
    elif cue == "keep" and not clause.has(*AREAS) and not verb.text.endswith("s"):
        # To keep a thing is not to part with it.
        yield from (Claim("owned", (ids,)) for ids in units if verb.means("aim"))
        parting: list[Cue] = ["board"] if clause.has("bench") else ["bench"]
        parting += ["sell"] * (not verb.means("aim"))  # a spare copy may go while you "stay on" a unit
        yield from (Claim(each, (ids,), mood, not denied) for each in parting for ids in units)
        yield from (Claim("holds", (ids,), mood, not denied) for ids in clause.objects(verb, "item") if not units)
    elif cue == "unfield" and (verb.inflected or not verb.is_english or first(clause.after(verb), "unit", "pronoun")):
        leaving = names(clause.words, "unit") if clause.has("passive") else units
        yield from (Claim("bench", (ids,), mood, denied) for ids in leaving)
        others = [each.ids for each in clause.words if each.means("unit") and not each.ids & set().union(*leaving)]
        yield from (Claim("board", (ids,), "mention") for ids in others)
    elif cue in ("buy", "sell"):
        yield from (Claim(cue, (ids,), mood, denied) for ids in units)
    elif cue == "field" and not clause.has("item"):
        yield from (Claim("board", (ids,), mood, denied) for ids in units)


def _opinions(word: Word, clause: Clause) -> Iterator[Claim]:
    """With no action named, as in "so it is the right call", the opinion is of what was last spoken of."""
    denied = is_opposed(word, clause)
    spoken = [each for part in clause.sentence[: clause.sentence.index(clause) + 1] for each in part.words]
    if topic := first(clause.words, "comp", "unit") or first(spoken[::-1], "choice", "comp", "unit", "item"):
        for cue in (each for each in SPENDING if topic.means(each)):
            yield Claim(cue, (), "order", denied)
        if topic.means("comp") and not clause.has("supposed"):
            yield Claim("aim", (topic.ids,), "order", denied)
        elif topic.means("unit"):
            yield Claim("buy", (topic.ids,), "order", True) if denied else Claim("advised", (topic.ids,), "mention")


def _states(cue: Cue, word: Word, clause: Clause) -> Iterator[Claim]:
    mood = state_mood(clause)
    if cue in ("locked", "contested", "carry", "tank", "bare"):  # no advice changes these
        imagined = clause.has("supposed", "if", "lacking") and (word.means("un") or cue != "locked")
        mood = "mention" if imagined else "fact"
    elif cue in AREAS and (verb := first(clause.words, "move")) and (verb.inflected or not verb.is_english):
        mood = action_mood(verb, clause)
    elif mood == "fact" and cue in AREAS and not clause.has("verb", "already"):
        mood = "mention"  # "Vi takes the left" may be where she is or where she should be
    elif mood == "order" and cue not in AREAS:
        mood = "mention"  # "the Vi on your bench is worth fielding" orders nobody to the bench
    if (mood != "fact" and cue not in (*PLACES, "active")) or _has_another_sense(cue, word, clause):
        return
    about = _said_of(cue, word, clause)
    if not about or about[0] or cue in ("contested", "complete"):
        yield from (Claim(cue, each, mood, clause.denies(word)) for each in product(*filter(None, about)))


def _has_another_sense(cue: Cue, word: Word, clause: Clause) -> bool:
    match cue:
        case "shop":  # any unit may turn up there
            return clause.has("if")
        case "carry" if word.means("holds"):
            return clause.has("item", "count")
        case "front" | "back" if not clause.has("left", "centre", "right", "advised", "urged"):
            return not first(clause.before(word)[:2], "at", "verb", "move")  # "the front line gets stronger"
        case "complete":
            return clause.has("item", "unit", "trait", "gear") and not clause.has("comp")
        case "owned" | "lacking":  # these verbs have many uses, so the name must stand right by them
            following = list(dropwhile(is_slight, clause.after(word)))[:1]
            has_object = bool(following) or any(each.value for each in clause.after(word))
            return has_object and not first(following, "unit", "comp")
    return bool(first(clause.before(word)[:2], "faces") or first(clause.before(word), "than"))


def _said_of(cue: Cue, word: Word, clause: Clause) -> list[Sequence[Ids]]:
    """For each kind of name that the state takes, the names."""
    kinds = _ABOUT.get(cue, ("unit",))
    about = [clause.subjects(word, kind) for kind in kinds]
    if kinds and not about[0] and cue not in ("owned", "lacking"):
        about[0] = clause.inherited(kinds[0])
    if cue in ("carry", "tank") and first([word, *clause.before(word)[:1]], "your"):
        about[1] = [frozenset({YOURS})]
    return about


def _holders(word: Word, items: Sequence[Ids], clause: Clause) -> Iterator[Claim]:
    """An item beside a unit says that the unit holds it, or should."""
    units = clause.subjects(word, "unit") or ([] if clause.has("owned", "loose") else clause.inherited("unit"))
    denied, verb = is_opposed(word, clause), first(clause.words, "equip", "move")
    mood: Mood = "order" if denied else "mention"
    if clause.has("usual"):
        yield from (Claim("usual", (ids, unit), "mention", clause.has("not")) for ids, unit in product(items, units))
        return
    if clause.has("holds") and state_mood(clause) == "fact":
        mood = "fact"
    elif verb and not denied:
        mood = action_mood(verb, clause)
    holders: list[tuple[Ids, ...]] = [(unit,) for unit in units] or [()] * (mood == "order")
    yield from (Claim("holds", (ids, *holder), mood, denied) for ids, holder in product(items, holders))
