"""What a clause orders, forbids or says of the board."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, product

from ...messages.prose.cues import ACTIONS, STATES, Cue, NameKind
from ..statement import YOURS, Claim, Ids, Mood
from .clauses import Clause, first, is_slight, names, up_to
from .scanner import Word

SPENDING: tuple[Cue, ...] = ("roll", "level-up", "save", "all-in")
AREAS: tuple[Cue, ...] = ("front", "back", "left", "centre", "right")
PLACES: tuple[Cue, ...] = ("board", "bench", "shop", "loose", "holds", *AREAS)
# What a move does with its unit, in the terms of the statements' claims.
_EFFECTS: dict[Cue, Cue] = {"buy": "buy", "sell": "sell", "field": "board", "unfield": "bench"}
# What each state is said of, where that is not a unit.
_ABOUT: dict[Cue, tuple[NameKind, ...]] = {
    "complete": ("comp",),
    "active": ("trait",),
    "loose": ("item",),
    "carry": ("unit", "comp"),
    "lacking": ("unit", "comp"),
    "winning": (),
    "losing": (),
}
_NO_BARE_VERB = re.compile(r"(?:[^s]s|\w{3}ing|ly|ed)$")


def claims(word: Word, clause: Clause) -> Iterator[Claim]:
    for cue in sorted(word.cues):
        if cue in ACTIONS:
            yield from _moves(cue, word, clause)
        elif cue in STATES and cue != "holds":
            yield from _states(cue, word, clause)
    if word.means("item") and not word.means("trait"):
        yield from _holders(word, names([word], "item"), clause)
    elif word.means("it") and clause.has("unit") and not clause.has("item"):
        yield from _holders(word, clause.inherited("item"), clause)
    elif word.means("advised", "unwise") and not clause.has(*ACTIONS, *AREAS, "item", "than", "rival"):
        yield from _opinions(word, clause)


def ordering_word(clause: Clause) -> Word | None:
    """The word that makes the clause an order: "should", or a bare English verb at its start."""
    if clause.has("note", "if", "supposed", "thinks"):
        return None
    if urging := first(clause.words, "urged"):
        return urging
    opening = dropwhile(lambda word: word.means("break", "not", "lead-in"), clause.words)
    verb, following = next(opening, None), next(opening, None)
    if not verb or not verb.is_english or verb.inflected:
        return None
    takes_object = following and following.means("article", "every", "pronoun", "unit", "item", "comp")
    unknown = verb.is_unread and takes_object and not _NO_BARE_VERB.search(verb.text)
    return verb if unknown or verb.means(*ACTIONS) else None


def _moves(cue: Cue, verb: Word, clause: Clause) -> Iterator[Claim]:
    if first(clause.before(verb), "lobby"):  # an opponent's move
        return
    mood, denied, units = _move_mood(verb, clause), _is_opposed(verb, clause), _objects(verb, "unit", clause)
    if cue in ("roll", "level-up") and first(clause.after(verb)[:1], "later"):  # so not now
        yield Claim(cue, (), "order", denied=True)
    elif cue == "roll" and mood == "order" and not denied and (targets := names(clause.after(verb), "unit")):
        yield from (Claim(cue, (ids,), mood) for ids in targets)
    elif cue in SPENDING:
        yield Claim(cue, (), mood, denied)
    elif cue == "aim":
        yield from (Claim(cue, (ids,), mood, denied) for ids in _objects(verb, "comp", clause))
    elif cue == "keep" and first(clause.after(verb)[:3], "gold"):
        yield Claim("save", (), mood, denied)
    elif cue == "keep":  # to keep a unit where it is forbids the move that would take it away
        away: Cue = "buy" if clause.has("shop") else "board" if clause.has("bench") else "bench"
        yield from (Claim(away, (ids,), mood, not denied) for ids in units)
        for ids in units:  # a spare copy may be sold while you "stay on" a unit
            yield Claim("owned", (ids,)) if verb.means("aim") else Claim("sell", (ids,), mood, not denied)
    elif cue in _EFFECTS:
        yield from (Claim(_EFFECTS[cue], (ids,), mood, denied) for ids in units)
    if cue == "unfield" and names(clause.after(verb), "unit"):  # in "Vi replaces Sion", Vi comes in
        yield from (Claim("board", (ids,), "mention") for ids in names(clause.before(verb), "unit"))


def _objects(verb: Word, kind: NameKind, clause: Clause) -> Sequence[Ids]:
    """The names after the verb, or else those before it, or else those that it leaves out."""
    if _has_subject(verb):  # in "Vi adds damage", nobody adds Vi
        return names(clause.after(verb)[:2], kind)
    after = up_to(clause.after(verb), "faces")
    following = first(after, "pronoun", kind)
    if following and following.means("pronoun") and clause.inherited(kind):
        return clause.inherited(kind)
    left_out = clause.inherited(kind) if verb.means("buy", "sell", "keep") or clause.has("pronoun") else []
    return names(after, kind) or names(clause.before(verb), kind) or left_out


def _move_mood(verb: Word, clause: Clause) -> Mood:
    """To speak of a move is to advise it, unless the sentence plainly only weighs it."""
    if clause.has("note") or (clause.has("later") and not verb.means("keep")):
        return "mention"
    is_invited = first(clause.before(verb)[:2], "able") and not verb.means("field", "unfield")  # "you can roll"
    if is_invited or ordering_word(clause) or clause.has("advised", "unwise"):
        return "order"
    has_figure = any(word.precision < 1 or (word.value and clause.has("price")) for word in clause.words)
    is_weighed = has_figure or clause.has("supposed", "if", "than", "drawback", "place")
    is_noun = verb.is_english and first(clause.before(verb)[:1], "article")
    return "mention" if is_weighed or is_noun or _has_subject(verb) else "order"


def _has_subject(verb: Word) -> bool:
    return verb.inflected and verb.text.endswith("s")


def _is_opposed(word: Word, clause: Clause) -> bool:
    """As in "do not roll", "rolling is a mistake", "rolling is not worth it" and "better than rolling"."""
    opinion = first(clause.after(word), "advised", "unwise")
    outdone = bool(clause.has("advised", "better") and first(clause.before(word), "than"))
    return (clause.denies(opinion or word) != clause.has("unwise")) != outdone


def _opinions(word: Word, clause: Clause) -> Iterator[Claim]:
    """With no move named, as in "so it is the right call", the opinion is of what the sentence began with."""
    denied = _is_opposed(word, clause)
    topic = first(clause.words, "comp", "unit") or first(clause.earlier, "choice", "comp", "unit", "item")
    if topic and topic.means("choice"):
        yield from (Claim(cue, (), "order", denied) for cue in SPENDING if topic.means(cue))
    elif topic and topic.means("comp"):
        yield Claim("aim", (topic.ids,), "order", denied)
    elif topic and topic.means("unit"):  # it is worth buying, or else worth keeping
        is_offered = denied or first([*clause.earlier, *clause.words], "shop")
        yield Claim("buy", (topic.ids,), "order", denied) if is_offered else Claim("sell", (topic.ids,), "order", True)


def _states(cue: Cue, word: Word, clause: Clause) -> Iterator[Claim]:
    mood = _state_mood(cue, word, clause)
    if (mood != "fact" and cue not in (*PLACES, "active")) or _has_another_sense(cue, word, clause):
        return
    kinds = _ABOUT.get(cue, ("unit",))
    about = [clause.subjects(word, kind) for kind in kinds]
    if kinds and not about[0] and cue not in ("owned", "lacking", "board", "contested"):
        about[0] = clause.inherited(kinds[0])
    if cue == "carry" and first([word, *clause.before(word)[:1]], "your"):
        about[1] = [frozenset({YOURS})]
    if not about or about[0] or cue == "complete":
        yield from (Claim(cue, each, mood, clause.denies(word)) for each in product(*filter(None, about)))


def _state_mood(cue: Cue, word: Word, clause: Clause) -> Mood:
    """Whether the clause says how things stand, how they should, or how they might."""
    if cue in ("carry", "tank", "locked", "bare"):  # no move changes these
        return "mention" if clause.has("supposed", "if") else "fact"
    if ordering_word(clause) or clause.has("advised", "unwise", "better", "move", "keep"):
        return "order" if cue in AREAS and not clause.has("supposed") else "mention"
    if cue in AREAS and not clause.has("is"):  # "Vi takes the left" may be where she is or where she should be
        return "mention"
    caused = cue == "active" and bool(first(clause.before(word), "unit", "pronoun"))  # "she activates Freljord"
    return "mention" if caused or clause.has("supposed", "later", "if", *ACTIONS) else "fact"


def _has_another_sense(cue: Cue, word: Word, clause: Clause) -> bool:
    match cue:
        case "front" | "back" if not clause.has("unit", "pronoun"):  # "the front line gets stronger"
            return True
        case "complete":
            return clause.has("item", "unit", "trait", "gear") and not clause.has("comp")
        case "lacking" if clause.has("unit") and clause.has("comp"):
            return False
        case "owned" | "lacking":  # these verbs have many uses, so the name must stand right by them
            return not first(list(dropwhile(is_slight, clause.after(word)))[:1], "unit", "comp")
    return bool(first(clause.before(word)[:2], "faces") or first(clause.before(word), "than"))


def _holders(item: Word, items: Sequence[Ids], clause: Clause) -> Iterator[Claim]:
    """An item beside a unit says that the unit holds it, or should."""
    units = clause.subjects(item, "unit") or ([] if clause.has("loose") else clause.inherited("unit"))
    denied = _is_opposed(item, clause)
    mood: Mood = "order" if denied or ordering_word(clause) else "mention"
    if clause.has("holds") and _state_mood("holds", item, clause) == "fact":
        mood = "fact"
    holders: list[tuple[Ids, ...]] = [(unit,) for unit in units] or [()] * denied
    yield from (Claim("holds", (ids, *holder), mood, denied) for ids, holder in product(items, holders))
