"""What a clause orders, forbids or says of the board."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise, product

from ...messages.prose.cues import ACTIONS, STATES, UNITS, Cue, NameKind
from ..statement import YOURS, Claim, Ids, Mood
from .clauses import Clause, first, is_slight, names, up_to
from .scanner import Word

SPENDING: tuple[Cue, ...] = ("roll", "level-up", "save", "all-in")
AREAS: tuple[Cue, ...] = ("front", "back", "left", "centre", "right")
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
# A move that is weighed or advised would change these, so beside one they tell of what may come.
_CHANGED_BY_MOVES: tuple[Cue, ...] = ("board", "holds", "owned", "lacking", "active", "loose")


def claims(word: Word, clause: Clause) -> Iterator[Claim]:
    if first(clause.before(word), "rival") and not word.means("contested"):
        return  # what an opponent does must be echoed
    for cue in sorted(word.cues):
        if cue in ACTIONS:
            yield from _moves(cue, word, clause)
        elif cue in STATES:
            yield from _states(cue, word, clause)
        elif cue in ("rises", "falls"):
            yield from (Claim(cue, (ids,), "mention", clause.denies(word)) for ids in clause.subjects(word, "trait"))
    if word.means("trait"):
        yield from _change(word, clause)
    elif word.means("item"):
        yield from _holders(word, names([word], "item"), clause)
    elif word.means("equip", "holds") and first(clause.after(word), "unit", "it") and not clause.has("item", *UNITS):
        yield from _holders(word, clause.inherited("item"), clause)  # "so she gets it"


def _moves(cue: Cue, verb: Word, clause: Clause) -> Iterator[Claim]:
    mood, denied = _move_mood(verb, clause), clause.denies(verb)
    if cue in SPENDING:
        is_put_off = bool(cue != "save" and first(clause.after(verb)[:1], "later"))
        yield Claim(cue, (), "order", denied=True) if is_put_off else Claim(cue, (), mood, denied)
    elif cue == "aim":
        yield from (Claim(cue, (ids,), mood, denied) for ids in _objects(verb, "comp", clause))
    elif cue in _EFFECTS:
        yield from (Claim(_EFFECTS[cue], (ids,), mood, denied) for ids in _objects(verb, "unit", clause))
    elif not clause.has(*AREAS):  # to keep a unit forbids the moves that would take it away
        away: tuple[Cue, ...] = ("buy",) if clause.has("shop") else ("board",) if clause.has("bench") else ("bench",)
        away += () if verb.means("aim") else ("sell",)  # a spare copy may be sold while you "stay on" a unit
        for move, ids in product(away, _objects(verb, "unit", clause)):
            yield Claim(move, (ids,), "order", not denied)
        if mood == "order" and not clause.has("unit"):  # and to keep an item is to leave it loose
            yield from (Claim("loose", (ids,), mood, denied) for ids in clause.subjects(verb, "item"))
    if cue == "unfield" and names(up_to(clause.after(verb), "by"), "unit"):  # in "Vi replaces Sion", Vi comes in
        yield from (Claim("board", (ids,), "mention") for ids in names(clause.before(verb), "unit"))


def _objects(verb: Word, kind: NameKind, clause: Clause) -> Sequence[Ids]:
    """The names after the verb, or else any before it, or else those that it leaves out."""
    if following := first(up_to(clause.after(verb), "faces", "by", *ACTIONS), "pronoun", kind):
        return names([following], kind) or clause.inherited(kind)
    before = [word for word, lead in pairwise([*clause.before(verb), verb]) if not lead.means("by")]
    meant = [names([word], kind) or clause.inherited(kind) for word in before if word.means(kind, "pronoun")]
    if len(meant) > 1 and any(meant):
        return [frozenset().union(*(ids for each in meant for ids in each))]
    needs_one = verb.means("buy", "sell", "keep") or clause.has("by")
    return meant[0] if meant else clause.inherited(kind) if needs_one else []


def _move_mood(verb: Word, clause: Clause) -> Mood:
    """To speak of a move is to advise it, unless the sentence plainly only weighs it."""
    if clause.has("note"):
        return "mention"
    if clause.has("urged") or clause.denies(verb) or (verb.means(*SPENDING) and first(clause.before(verb)[:2], "able")):
        return "order"
    is_priced = clause.has("price", "interest")
    has_figure = any(word.precision < 1 or (is_priced and word.text[0].isdigit()) for word in clause.words)
    has_subject = verb.inflected and verb.text.endswith("s")
    is_weighed = clause.is_supposed or clause.has("later", "place", "worse") or first(clause.before(verb), "than")
    return "mention" if has_figure or has_subject or is_weighed else "order"


def _states(cue: Cue, word: Word, clause: Clause) -> Iterator[Claim]:
    named_next = first(list(dropwhile(is_slight, clause.after(word)))[:1], "unit", "comp")
    is_last = cue == "owned" and not up_to(clause.after(word), "and")  # Chinese may put the names first
    if cue in ("owned", "lacking") and not (named_next or (clause.has("unit") and (is_last or clause.has("comp")))):
        return  # these verbs have many other uses
    kinds = _ABOUT.get(cue, ("unit",))
    about = [clause.subjects(word, kind) for kind in kinds]
    if kinds and not about[0] and cue not in ("owned", "lacking", "board", "contested"):
        about[0] = clause.inherited(kinds[0])
    if cue == "carry" and first([word, *clause.before(word)[:1]], "your"):
        about[1] = [frozenset({YOURS})]
    if (not about or about[0]) and not first(clause.before(word)[:2], "faces"):
        mood = _state_mood(cue, word, clause)
        denied = clause.denies(word) and not (cue == "locked" and clause.has("lacking"))  # "it needs Vi unlocked"
        yield from (Claim(cue, each, mood, denied) for each in product(*filter(None, about)))


def _state_mood(cue: Cue, word: Word, clause: Clause) -> Mood:
    """Whether the clause says how things stand, how they should, or how they might."""
    if cue not in AREAS:
        may_come = cue in _CHANGED_BY_MOVES and clause.has("urged", "advised", "supposed", "later", *ACTIONS)
        return "mention" if may_come or clause.has("if", "would") else "fact"
    if first(clause.before(word)[:3], "from"):
        return "mention"
    is_urged = first(clause.lead, "urged")  # one "should" can serve several clauses
    if is_urged or clause.has("urged", "advised", "better", "move") or (clause.has("keep") and clause.has("unit")):
        return "order"
    return "fact" if clause.has("is") else "mention"  # "Vi takes the left" may be where she is, or should be


def _change(trait: Word, clause: Clause) -> Iterator[Claim]:
    """As in "Bruiser 1→2", and "Bruiser from 1 to 2"."""
    counts = [each.value for each in up_to(clause.after(trait), "trait", "count") if each.value is not None]
    if len(counts) == 2 and not clause.has("more", "than"):
        yield Claim("rises" if counts[1] > counts[0] else "falls", (trait.ids,), "mention")


def _holders(word: Word, items: Sequence[Ids], clause: Clause) -> Iterator[Claim]:
    """An item beside a unit says that the unit holds it, should, or might."""
    mood: Mood = "mention"
    if clause.has("holds") and not first(clause.before(word), "equip"):
        mood = _state_mood("holds", word, clause)
    elif clause.has("equip") and not (clause.is_supposed or clause.has("usual", "recipe", "next", "beside")):
        mood = "order"
    units = clause.subjects(word, "unit") or clause.inherited("unit")
    yield from (Claim("holds", pair, mood, clause.denies(word)) for pair in product(items, units))
