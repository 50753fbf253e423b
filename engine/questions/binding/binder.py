"""From a question's words to its fields, and the words that a frame still has to use."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, cast

from msgspec import Struct, structs

from ...game.gameset import GameSet
from ...game.pack import Entity, Item, Trait, Unit
from ...messages.prose.question_words import BEFORE, EVERYONE, WHERE
from ...reading.names import fold, lexicon
from ..query import KINDS, Kind
from ..senses import IDLE, NONE
from ..senses import Sense as S
from ..words import Word, senses_of
from .asking import clauses_of, is_a_question, sought
from .figures import assign_jobs, figure_fields
from .negation import negate
from .sides import sides_of
from .slots import SORTS, Slots

_BEFORE_AN_AUXILIARY = S.WHAT | S.HOW | S.MANY | S.MUCH | S.WHEN | S.COMP | S.POSITION
_ASKS = S.WHAT | S.HOW | S.WHO | S.GOOD | S.MUCH | S.MANY | S.ITEM | S.POSITION | S.CAN
_STATS = S.AD | S.AP | S.MANA | S.SPEED | S.SUSTAIN
_RANKED = S.ITEM | S.UNIT | S.TRAIT | S.COST | S.CARRY | S.TANK


class Bound(Struct):
    """`fields` are those of a Question. `words` still have to be accounted for."""

    fields: dict[str, Any]
    words: list[Word]
    stray: list[str]  # figures with no job
    ambiguous: list[Word]
    sought: S


def bind(words: Sequence[Word], game: GameSet) -> Bound:
    slots = Slots(words)
    for at, slot in enumerate(slots.all):
        if slot.word.meanings:
            slot.entity = _entity(slots, at, game)
            if slot.entity is (before := slots.at(at - 1)).entity and fold(before.word.text) != fold(slot.word.text):
                before.entity, before.word = None, Word()  # two nicknames in a row are one name, as in 魔抗斗篷
        elif slot.word.number == 0 and _is_item(slots.next(at).word):  # "zero belts"
            slot.word.number, slot.word.senses = None, S.NOT
        else:
            slot.word.senses = _in_its_place(slots, at)
    expected = sought(slots.words)
    is_incidental = not expected & S.WHICH_UNIT and any(map(is_a_question, clauses_of(slots.words)))
    for word in slots.words if is_incidental else ():  # as in "how do I make a champion two stars"
        word.senses |= S.FILLER if word.senses == S.UNIT else NONE
    assign_jobs(slots)
    negate(slots)
    about, *versus = sides_of(slots)
    without = tuple(dict.fromkeys(slot.entity.id for slot in slots.all if slot.entity and slot.negated))
    is_either_way = bool(without) and {*without} <= {*about.ids}  # "with and without it" is what a record says
    fields = {"about": about, "versus": tuple(versus), "without": () if is_either_way else without, **slots.sorts}
    figures = figure_fields(slots)
    for slot in slots.all:
        slot.used |= "taken" in figures and slot.means(S.OTHERS | S.TAKEN | S.BOARD | S.CONTESTED)
        slot.used |= is_either_way and slot.means(S.VERSUS)
        if slot.means(S.OR) and (versus or without[1:] or figures["levels"][1:]):  # any other is left for the frame
            slot.word.senses |= S.FILLER
    stray = slots.stray + [slot.word.text for slot in slots.all if slot.word.number is not None and not slot.job]
    left = [slot.word for slot in slots.all if slot.word.senses and not (slot.used or slot.job)]
    if not (versus or without) and sum(any(map(_is_item, clause)) for clause in clauses_of(words)) > 1:
        left.append(Word(senses=S.ITEMS_APART))
    return Bound(fields | figures, left, stray, slots.ambiguous, expected)


def _in_its_place(slots: Slots, at: int) -> S:
    """The senses of a word, as its neighbours narrow them."""
    senses, before, after = slots.at(at).word.senses, slots.at(at - 1), slots.at(at + 1)
    if senses & S.FACING and (after.word.meanings or after.means(SORTS)):
        return S.COUNTER  # 约德尔怎么打 is how to play them, and 怎么打约德尔 how to beat them
    if senses == S.VERSUS and slots.said & S.POSITION and not slots.said & (S.RECORD | S.BETTER):
        return S.COUNTER  # "how do I position vs Fizz"
    if senses & S.COUNTER and after.means(S.EVENT):
        return S.LOSE  # to monsters
    if senses == S.COUNTER and after.means(S.CONTESTED):
        return S.DO  # "deal with being contested"
    other = slots.next(at, IDLE | S.ME | S.SHOULD)
    if senses & S.OR and not (other.word.meanings or other.word.number) and other.word.senses in S.STOP:
        return S.FILLER  # "or something"
    if senses & S.OR and other.means(S.BAD) and not any(slot.word.meanings for slot in slots.all[at:]):
        other.word.senses = S.GOOD  # "or is it bait" only asks again whether it is good
        return S.FILLER
    if senses == S.OTHERS and slots.said & S.POSITION and slots.at(at).word.text.lower() in EVERYONE:
        return S.UNIT  # "where should everyone stand"
    if senses & S.OTHERS and senses & (S.UNIT | S.FILLER) and before.means(S.VERSUS | S.INSTEAD | S.SELL):
        return S.UNIT if any(slot.entity for slot in slots.all) else senses  # "Ornn over someone" is of one's own units
    if S.POPULAR | S.PLAY in senses and slots.said & S.ME:
        return S.OTHERS  # 都在玩 beside "I" tells of this game's rivals
    if senses & S.OTHERS and not slots.said & (S.ME | S.SHOULD | S.CONTESTED):
        senses = _of_people(slots, at)
    if senses == S.MOST and not slots.at(at).word.text.isascii() and (_is_item(before.word) or before.means(S.ITEM)):
        return S.HAVE  # in 眼泪多玩什么, it is the items that are many
    if senses in (S.MOST, S.LEAST) and _measures_a_thing(slots, at):
        slots.stray.append(slots.at(at).word.text)
    if senses & (S.CAROUSEL | S.AUGMENT | S.EVENT) and _is_a_source(slots, at):
        return S.FILLER
    if senses == S.AUGMENT and slots.said & (S.ROLL | S.LEVEL) and before.means(S.NEXT | S.EARLY):
        return S.EVENT  # "roll before the next augment" is of a round
    if senses == S.POSITION and before.means(S.COMP) and slots.at(at).word.text.lower() == WHERE:
        return S.FILLER  # "a comp where she is the carry"
    if slots.at(at).word.text.lower() == BEFORE and (after.means(S.STOP) or at + 1 == len(slots.all)):
        return S.PREVIOUS if slots.said & S.VERSUS else S.FILLER  # "never played her before" is not of the early game
    if senses == S.INSTEAD | S.PIVOT:  # a trait that one swaps to is not ruled out
        return S.PIVOT if any(isinstance(each, Trait) for each in after.word.meanings) else S.INSTEAD
    if senses == S.WANT and slots.at(at - 2).means(S.WHAT) and after.word.senses in S.STOP and not after.word.meanings:
        return senses | S.ITEM if isinstance(before.entity, Unit) or before.word.senses == S.FILLER else senses
    if senses & S.IF and _opens_condition(slots, at):
        return S.FILLER
    if S.COMP | S.PATCH in senses and (before.means(_RANKED) or slots.next(at, S.AT).means(_RANKED)):
        return senses & ~S.COMP  # a tier list is of comps only where it is of nothing else
    if S.DO | S.WITH in senses and after.word.meanings:
        return S.WITH  # "what do you give Ornn", against "what does Ornn give"
    if senses & S.EMBLEM and senses & (S.PIVOT | S.ADD) and not before.means(S.WHAT):
        # 转 and "+1" are an emblem only after a trait, or a word that asks for one. 转给 hands items over.
        return S.TAKE_OFF if after.means(S.WITH) and slots.said & S.ITEM else senses & ~S.EMBLEM
    if senses == S.DO | S.FILLER and before.means(_BEFORE_AN_AUXILIARY) and not before.used:
        return S.FILLER
    if senses & S.DO and senses & (S.FILLER | S.RECORD) and before.entity and slots.said & S.HOW:
        return S.RECORD  # "how does Yunara do"
    return senses


def _of_people(slots: Slots, at: int) -> S:
    """ "What do people build" asks what is usual, where "the lobby is all AP" tells of one game."""
    senses = slots.at(at).word.senses
    clause = next(each for each in clauses_of(slots.words) if any(word is slots.at(at).word for word in each))
    said = senses_of(clause)
    if said & S.WHAT or (said & S.PLAY and sought(clause) & S.WHETHER_SO and not said & S.HAVE):
        return senses | S.POPULAR
    return S.FILLER if slots.at(at - 1).means(S.FILLER) and slots.at(at - 2).means(S.HOW | S.WHO) else senses


def _measures_a_thing(slots: Slots, at: int) -> bool:
    """ "The most 5-costs" and 法强最高 ask for an amount, and rankings go by results."""
    after = slots.at(at + 1)
    if not slots.at(at).word.text.isascii():
        return slots.at(at - 1).means(_STATS)
    is_cost = after.word.number and (after.means(S.COST) or slots.at(at + 2).means(S.COST))
    return bool(is_cost) or after.means(_STATS) or after.word.senses in (S.UNIT, S.ITEM, S.TRAIT)


def _is_a_source(slots: Slots, at: int) -> bool:
    """Where something came from changes nothing: "got a pan off carousel", or 海克斯给了纹章."""
    earlier = [slot for slot in slots.all[:at] if slot.entity or not slot.means(IDLE)]
    if slots.at(at + 1).means(S.HAVE):
        return bool(slots.next(at + 1, IDLE | S.COPIES).word.meanings)
    is_after_a_name = any(slot.entity for slot in earlier[-2:]) and slots.at(at - 1).means(S.FILLER)
    return is_after_a_name and any(slot.means(S.HAVE | S.GET) for slot in earlier)


def _opens_condition(slots: Slots, at: int) -> bool:
    """As in "what do I build when playing Void", where the clause has already asked something else."""
    clause = takewhile(lambda slot: not slot.means(S.STOP | S.AND), reversed(slots.all[:at]))
    has_asked = any(slot.means(_ASKS) for slot in clause)
    return has_asked and not slots.at(at + 1).means(S.SHOULD | S.CAN | S.AT)


def _entity(slots: Slots, at: int, game: GameSet) -> Entity:
    """A word for both a trait and something else is the trait only where it is counted or called one."""
    word, after = slots.all[at].word, slots.at(at + 1)
    is_alone = sum(bool(slot.word.meanings) for slot in slots.all) == 1 and not slots.said & S.UNIT
    verb = slots.next(at, IDLE | S.CAN | S.SHOULD)
    holds_another = verb.means(S.WITH) and any(_is_item(it.word) for it in slots.all[at + 1 : at + 4])
    has_items = slots.said & S.ITEM and not after.means(S.WHAT)
    if _is_item(word) and (holds_another or (is_alone and (has_items or slots.said & S.TRAIT))):
        # Only units have those: the 泰坦 of 泰坦出什么装备 is Nautilus, though elsewhere it is an item.
        word = structs.replace(word, meanings=(*lexicon(game).units_called(fold(word.text)), *word.meanings))
    is_trait = (slots.at(at - 1).word.number or 0) > 1 or after.means(S.TRAIT | S.EMBLEM)
    kinds = (Trait, Unit, Item) if is_trait else (Unit, Item, Trait)
    found = next(fitting for kind in kinds if (fitting := [x for x in word.meanings if isinstance(x, kind)]))
    if len({each.names.get("en") for each in found}) > 1:
        slots.ambiguous.append(structs.replace(word, meanings=tuple(found)))
    names_emblem = after.means(S.EMBLEM) or any(x.names.get("en") == "Spatula" for x in after.word.meanings)
    emblems = (item for item in game.pack.items if item.kind == "emblem" and item.trait == found[0].id)
    if names_emblem and (emblem := next(emblems, None)):
        after.word = Word()
        return emblem
    if isinstance(found[0], Item) and (sort := KINDS.get(cast(Kind, found[0].kind))):  # as in "the artifact Fishbones"
        for slot in slots.all[max(at - 2, 0) : at + 2]:
            slot.used |= slot.word.senses == sort
    after.used |= after.word.senses == S.TRAIT and isinstance(found[0], Trait)
    return found[0]


def _is_item(word: Word) -> bool:
    return bool(word.meanings) and all(isinstance(each, Item) for each in word.meanings)
