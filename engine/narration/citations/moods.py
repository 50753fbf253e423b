"""Whether a clause orders something, opposes it, or only speaks of it."""

from itertools import dropwhile

from ...messages.prose.cues import ACTIONS, Cue
from ..statement import Mood
from .clauses import Clause
from .scanner import Word

SPENDING: tuple[Cue, ...] = ("roll", "level-up", "save", "all-in")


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
    unknown = verb.text.isalpha() and not verb.cues and not verb.ids and verb.value is None
    base_form = verb.text.endswith(("ss", "us")) or not verb.text.endswith(("s", "ing", "ly", "ed"))
    takes_object = following and following.means("article", "pronoun", "unit", "item", "comp", "particle")
    return verb if is_action(verb, clause) or (unknown and base_form and takes_object) else None


def action_mood(verb: Word, clause: Clause) -> Mood:
    """English orders with a bare verb. A Chinese verb is an order unless something is said of it."""
    before, after = clause.before(verb), clause.after(verb)
    if clause.has("later", "unsaid", "note", "if") or (clause.has("thinks") and not clause.has("urged")):
        return "mention"
    if verb.means(*SPENDING) and any(each.means("allowed") for each in before[:1]):
        return "order"
    if any(each.means("supposed") for each in before) and not (verb.means(*SPENDING) and clause.has("advised")):
        return "mention"
    if verb.is_english:
        return "order" if _is_bare(verb, clause) or is_judged(clause) else "mention"
    weighed = any(
        each.means("supposed", "place", "chance", "lacking", "remark") or each.precision < 1 for each in after
    )
    noun = any(each.means("article") for each in after[:1]) or clause.has("than", "worse")
    return "order" if clause.has("urged") or (not noun and (is_judged(clause) or not weighed)) else "mention"


def state_mood(clause: Clause) -> Mood:
    """Whether the clause says how things stand, how they should, or how they might."""
    if ordering_word(clause) or clause.has("avoid") or (is_judged(clause) and not clause.has("supposed", "later")):
        return "order"
    verbs = [each for each in clause.words if is_action(each, clause) and not each.means("place")]
    if any(action_mood(verb, clause) == "order" for verb in verbs):
        return "order"
    return "mention" if verbs or clause.has("supposed", "later") else "fact"


def is_action(word: Word, clause: Clause) -> bool:
    """Not a noun or a description, as in "on the bench", "the build" or "she holds"."""
    if word.means("bench", "board"):
        return word.means(*ACTIONS) and any(each.means("unit", "pronoun") for each in clause.after(word)[:1])
    noun = word.is_english and not word.inflected and any(each.means("article") for each in clause.before(word)[:1])
    return word.means(*ACTIONS) and not noun and not word.means("holds")


def is_judged(clause: Clause) -> bool:
    """It calls something wise or unwise. A comparison by a measure is checked against the figures instead."""
    return clause.has("urged", "advised", "unwise") or (
        clause.has("better") and not clause.has("than", "place", "fit", "comp", "supposed")
    )


def is_opposed(word: Word, clause: Clause) -> bool:
    """As in "do not roll", "rolling is a mistake" and "rolling is not worth it"."""
    verdict = next((each for each in clause.after(word) if each.means("advised", "unwise", "nothing")), None)
    denied = clause.denies(verdict if verdict and not word.means("un") else word)
    return denied != clause.has("unwise", "nothing")


def _leads_in(word: Word) -> bool:
    return word.means("break", "and", "not", "lead-in") and not word.means(*ACTIONS)


def _is_bare(verb: Word, clause: Clause) -> bool:
    """It opens its clause with no subject, here or in the clause that this one carries on."""
    lead = clause.before(verb)
    if verb.inflected or not all(map(_leads_in, lead)) or any(each.means("with", "pronoun") for each in lead):
        return False
    carries_on = lead and lead[-1].text.isalpha() and clause.earlier and not lead[-1].text.istitle()
    return not carries_on or bool(clause.earlier and ordering_word(clause.earlier))
