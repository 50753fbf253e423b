"""Whether a clause advises something, opposes it, or only weighs it."""

import re
from itertools import dropwhile

from ...messages.prose.cues import ACTIONS
from ..statement import Mood
from .clauses import Clause, first
from .scanner import Word

_NO_BARE_VERB = re.compile(r"(?:[^s]s|\w{3}ing|ly|ed)$")


def ordering_word(clause: Clause) -> Word | None:
    """The word that makes the clause an order: "should", or a bare English verb at its start."""
    if clause.has("note", "if", "thinks"):
        return None
    if urging := first(clause.words, "urged"):
        return None if clause.has("supposed") else urging
    opening = dropwhile(lambda word: word.means("break", "and", "not", "lead-in"), clause.words)
    verb, following = next(opening, None), next(opening, None)
    # In "he would join and replace Vi", the second verb has the first one's subject.
    carries_on = clause.words[0].text == "and" and clause.earlier and not ordering_word(clause.earlier)
    if not verb or not verb.is_english or verb.inflected or carries_on:
        return None
    takes_object = following and following.means("article", "pronoun", "unit", "item", "comp")
    unknown = verb.is_unread and takes_object and not _NO_BARE_VERB.search(verb.text)
    return verb if unknown or verb.means(*ACTIONS) else None


def action_mood(verb: Word, clause: Clause) -> Mood:
    """To speak of a move is to advise it, unless the sentence plainly only weighs it."""
    if clause.has("later", "note"):
        return "mention"
    invited = verb.means("choice", "buy", "sell") and first(clause.before(verb), "able")
    if invited or ordering_word(clause) or clause.has("advised", "unwise"):
        return "order"
    on_it = [word for each in clause.sentence if each is clause or not each.has(*ACTIONS) for word in each.words]
    weighed = any(word.means("drawback", "place", "worse") or word.precision < 1 for word in on_it)
    describes = not verb.is_english and first(clause.after(verb)[:2], "article")  # 存下的金币 is gold that was saved
    return "mention" if weighed or describes or clause.has("supposed", "if", "than", "price") else "order"


def state_mood(clause: Clause) -> Mood:
    """Whether the clause says how things stand, how they should, or how they might."""
    if ordering_word(clause) or clause.has("advised", "unwise") or (clause.has("better") and not clause.has("already")):
        return "order"
    # In "she activates Freljord", the trait need not be active yet.
    caused = clause.has("rises") and any(each.has("unit", "pronoun") for each in clause.sentence)
    return "mention" if caused or clause.has("supposed", "later", "if", *ACTIONS) else "fact"


def is_opposed(word: Word, clause: Clause) -> bool:
    """As in "do not roll", "rolling is a mistake", "rolling is not worth it" and "better than rolling"."""
    verdict = first(clause.after(word), "advised", "unwise")
    outdone = bool(clause.has("advised", "better") and first(clause.before(word), "than"))
    return (clause.denies(verdict or word) != clause.has("unwise")) != outdone
