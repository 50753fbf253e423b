"""What a "not" or an "instead" rules out."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from ...game.pack import Item, Trait, Unit
from ...report import Style
from ..query import STYLES
from ..senses import IDLE, NONE
from ..senses import Sense as S
from ..words import Word, senses_of
from .slots import SORTS, THINGS, Slot, Slots

_BETWEEN_NOT_AND_NAME = IDLE | S.HAVE | S.WITH | S.GET | S.PLAY | S.WANT
_STYLE_THAT_NEEDS: dict[object, Style] = {("star", 3): "reroll", ("level", 9): "fast9"}
_LUCKY = S.ARTIFACT | S.RADIANT
_TURNED_BY_NOT = S.GOOD | S.BAD | S.BUILD | S.WITH | S.PLAY | S.POPULAR | S.SHOULD | S.WANT | S.MAKE | S.RECIPE


def negate(slots: Slots) -> None:
    """A "not" rules out the names that it leads to. One that leads to none is left for the frame."""
    for at, slot in enumerate(slots.all):
        if slot.means(S.NOT) and slots.said & S.ODDS and slots.next(at, IDLE | S.AT).means(S.GET | S.ROLL):
            slot.word.senses = S.MISS
        elif slot.means(S.CONTESTED | S.OTHERS) and _seeks_another(slots) and (theirs := _theirs(slots, at)):
            for each in slots.all:
                each.negated |= any(each is name for name in theirs)
                each.used |= each.means(S.CONTESTED | S.OTHERS)
        elif slot.means(S.NOT | S.INSTEAD | S.MISS) and not slots.said & S.ODDS:
            is_a_verdict = slots.next(at).means(S.GOOD) and not (slot.means(S.NOT) and slots.next(at).means(S.MOST))
            seeks_another = slot.means(S.WHAT) and slots.said & (S.OTHERS | S.CONTESTED | S.PLAY)
            if (is_a_verdict and not seeks_another) or slot.means(S.NEXT):
                continue
            is_subject = slot.means(S.WHAT) and slots.next(at, IDLE | S.CAN).means(S.WITH)  # "what else uses Shojin"
            if is_subject and slots.next(at, IDLE | S.CAN | S.WITH).word.meanings:
                slot.word.senses = S.WHAT
                continue
            ruled_out = list(_names_after(slots, at, S.AT if slot.means(S.INSTEAD) else NONE))
            if not ruled_out and slot.means(S.INSTEAD) and not any(each.negated for each in slots.all):
                ruled_out = _given_up(slots, at)
            if (
                isinstance(slots.at(at - 1).entity, Item)
                and slots.at(at + 1).word.senses in S.STOP | S.CAN
                and not ruled_out
            ):
                ruled_out = [slots.at(at - 1)]  # "when Shojin isn't available"
            for each in ruled_out:
                each.negated = True
            if ruled_out and not slot.means(S.INSTEAD):
                slot.used = True
            elif not ruled_out and slot.means(S.NOT):
                _negate_word(slots, at)


def _seeks_another(slots: Slots) -> bool:
    return all(slots.said & each for each in (S.WHAT, S.PLAY | S.PIVOT, S.ME | S.SHOULD | S.CONTESTED))


def _theirs(slots: Slots, at: int) -> list[Slot]:
    """The names in the clause that tells what others play, as in "the lobby is all Ionia, what do I play"."""

    def is_inside(slot: Slot) -> bool:
        return not slot.means(S.STOP | S.WHAT | S.ME)

    after, before = (
        [slot for slot in takewhile(is_inside, side) if isinstance(slot.entity, Unit | Trait)]
        for side in (slots.all[at:], slots.all[:at][::-1])
    )
    return after or before


def _given_up(slots: Slots, at: int) -> list[Slot]:
    """What "instead" or "what else" looks back to. What one has or wants is kept, unless others have it."""
    earlier = slots.all[:at]
    rivals = [slot for slot in earlier if slot.means(S.OTHERS | S.CONTESTED)]
    named = [slot for slot in earlier if slot.entity]
    for slot in rivals:
        slot.used |= bool(named)
    said = senses_of(slot.word for slot in earlier)
    is_kept = said & S.HAVE or (said & S.WANT and not said & (S.NOT | S.MISS))
    return [] if not rivals and is_kept else named[-1:]


def _negate_word(slots: Slots, at: int) -> None:
    """A "not" may rule out a style or a cost, or turn round the ranking that the last clause asks for."""
    slot, verb = slots.all[at], slots.next(at, IDLE | S.ME | S.AT)
    rest = (
        each
        for each in slots.all[at + 1 :]
        if each.job or each.means(SORTS) or not each.means(_BETWEEN_NOT_AND_NAME | S.AT)
    )
    target = next(rest, Slot(Word()))
    if style := next((style for style, sense in STYLES.items() if target.means(sense)), None):
        slot.used, target.used, slots.sorts["other_than"] = True, True, style
    elif (style := _STYLE_THAT_NEEDS.get((target.job, target.word.number))) and slots.said & S.COMP:
        slot.used, target.job, slots.sorts["other_than"] = True, "spare", style
    elif verb.means(S.ROLL) and (slots.said & (S.LEVEL | S.SAVE) or any(each.job == "level" for each in slots.all)):
        slot.used, verb.used = True, True  # "go 9 without rolling" is of the level
    elif target.means(S.UNLOCK) and not any(each.entity for each in slots.all):
        slot.used, target.used, slots.sorts["locked"] = True, True, False
    elif target.means(S.TANK | S.CARRY) and slots.said & (S.ADD | S.PLAY) and not slots.said & (S.COMP | S.ITEM):
        slot.used = True  # "no front line, who do I add" seeks one
    elif target.means(S.EMBLEM) and (slots.said & S.COMP or any(each.job == "count" for each in slots.all)):
        slot.used, target.used, slots.sorts["without_emblems"] = True, True, True
    elif target.means(_LUCKY) and slots.said & (S.ITEM | S.BUILD):  # those that can be crafted come first anyway
        for each in slots.all[at:]:
            each.used |= each is slot or each.means(_LUCKY | S.OR)
    elif target.means(S.TOP4) and verb.means(S.WANT) and slots.said & S.WINS:  # "I don't care about top 4"
        slot.used, verb.used, target.used = True, True, True
    elif target.word.senses in (S.AD, S.AP) and not slots.said & (S.ITEM | S.BUILD):
        slot.used, target.word.senses = True, (S.AD | S.AP) & ~target.word.senses  # a carry is one or the other
    elif target.job == "cost":
        slot.used, target.job = True, "without_cost"
    elif verb.means(S.LOSE | S.COUNTER) and slots.said & (S.POSITION | S.CAN):
        slot.used = True  # "so that she doesn't die" is the aim of any advice
    elif verb.means(S.BAD):
        slot.used, verb.word.senses = True, S.GOOD
    elif target.means(S.CONTESTED | S.POPULAR):
        slot.used, target.word.senses = True, S.RARE
    elif (
        target.means(SORTS | THINGS)
        or verb.means(S.MOST)  # "besides the best" leaves one out, and turns nothing round
        or not verb.means(_TURNED_BY_NOT)
        or any(each.means(S.GOOD) for each in slots.all[:at])
        or any(one.means(S.STOP) and other.word.senses for one, other in pairwise(slots.all[at:]))
    ):
        slots.stray.append(slot.word.text)


def _names_after(slots: Slots, at: int, also_skipping: S) -> Iterator[Slot]:
    skipping, kind = _BETWEEN_NOT_AND_NAME | also_skipping, None
    for slot in slots.all[at + 1 :]:
        if slot.entity and skipping and kind in (None, type(slot.entity)):
            yield slot
            skipping, kind = NONE, type(slot.entity)
        elif kind and slot.means(S.AND | S.OR):
            skipping = IDLE
        elif not slot.means(skipping) or (slot.means(S.AT) and not also_skipping):
            return
