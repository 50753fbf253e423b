"""What each number counts: stars, a level, gold, copies held, and so on."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ...game.board import SHOP_SLOTS
from ...game.pack import Item, Trait, Unit
from ..senses import IDLE
from ..senses import Sense as S
from ..words import Word
from .asking import clauses_of, looks_back
from .slots import LEVELS, STARS, Job, Slots

_MEASURES: dict[S, Job] = {
    S.STAR: "star", S.COST: "cost", S.LEVEL: "level", S.GOLD: "gold", S.HP: "hp", S.STREAK: "streak",
    S.REPEATS: "rolls", S.ROUND: "stage", S.SET: "set",
}  # fmt: skip
_LEADING = S.SET | S.LEVEL | S.ROUND | S.GOLD | S.HP | S.COST | S.STREAK  # these may come before their number too
_TRAILING = S.STAR | S.COST | S.GOLD | S.STREAK
_LISTED = S.GOOD | S.BAD | S.MOST | S.COMP | S.UNIT | S.ITEM
_LINKS = S.OR | S.VERSUS | S.AT | S.AND
_ASKED_AGAIN = S.ME | S.WANT | S.PLAY | S.FILLER  # as in "7, or do I just play 5"
_TRENDS = S.RISING | S.FALLING | S.CHANGE
_PARALLEL_REACH = 6  # words
_DEAREST = 7
_DIVISIONS = 4  # of a rank
_FIRST_SET = 10  # a lower number after "s" is something else


def assign_jobs(slots: Slots) -> None:
    figures = [at for at, slot in enumerate(slots.all) if slot.word.number is not None]
    for job_of in (_by_measure, _by_name, _by_parallel, _by_context, _by_parallel):
        for at in figures:
            slots.all[at].job = slots.all[at].job or job_of(slots, at)


def figure_fields(slots: Slots) -> dict[str, Any]:
    fields: dict[str, Any] = {"levels": tuple(dict.fromkeys(s.word.number for s in slots.all if s.job == "level"))}
    for slot in slots.all:
        word = slot.word
        given: dict[str, object] = {"stage": word.stage, "patch": word.patch, "region": word.region}
        if slot.job and slot.job not in ("set", "star", "count", "times", "level", "spare"):
            given[slot.job] = (word.number, 0) if slot.job == "stage" else word.number
        for name, value in given.items():
            if value in (None, "") or (first := fields.setdefault(name, value)) == value:
                continue
            if name == "patch" and abs(int(first[3:]) - int(word.patch[3:])) == 1 and slots.said & _TRENDS:
                fields[name] = max(first, word.patch, key=lambda patch: int(patch[3:]))  # a trend is of two patches
            elif not (name == "stage" and slots.said & S.OR and slots.said & S.SAVE):  # "roll at 3-2 or wait till 4-1"
                slots.stray.append(word.text)
    return fields


def set_named(words: Sequence[Word]) -> int | None:
    for one, other in pairwise(word for clause in clauses_of(words) if not looks_back(clause) for word in clause):
        for word, figure in ((one, other), (other, one)):
            if word.means(S.SET) and (figure.number or 0) >= _FIRST_SET:
                return figure.number
    return None


def _job_of(number: int, measure: Word) -> Job | None:
    for sense, job in _MEASURES.items():
        if measure.means(sense) and measure.number is None:
            if job in ("cost", "star", "level") and number > LEVELS[-1]:
                return "gold" if job == "cost" else None
            if job == "level" and number == 1:
                return "spare"  # one level more
            if job == "cost" and number > _DEAREST:
                return None
            return job if job != "set" or number >= _FIRST_SET else None
    return None


def _by_measure(slots: Slots, at: int) -> Job | None:
    """As in "3 star" and "level 8". In "level 8 50 gold", each measure serves one number."""
    slot, before, after = slots.all[at], slots.at(at - 1), slots.at(at + 1)
    if slot.means(S.COST | S.STAR):
        return "cost" if slot.means(S.COST) else "star"
    if before.means(S.FLOOR) and not (after.means(S.STAR | S.COST) or after.entity):
        before.word.senses = S.ROLL
        return "floor"
    if after.means(IDLE | S.COPIES) and slots.at(at + 2).means(S.GOLD):  # a counter, as in 50个金币
        after = slots.at(at + 2)
    is_sought = before.means(S.MUCH) or slots.at(at - 2).means(S.MUCH)  # "how much gold 7 to 8"
    leads = before.means(_LEADING) and not before.used and not is_sought
    is_spoken_for = after.means(_LEADING) and slots.at(at + 2).word.number is not None
    for measure in (before, after) if leads and (is_spoken_for or not after.means(_TRAILING)) else (after,):
        if not measure.used and (job := _job_of(slot.word.number or 0, measure.word)):
            measure.used = True
            for each in (before, slots.at(at + 2)) if job in ("hp", "gold") else ():
                each.used |= each.means(S.NEXT) and not each.means(S.COPIES)  # "20 HP left"
            if job == "spare" or (job == "level" and measure is before):  # it may be a verb too
                measure.used, measure.word.senses = False, S.LEVEL | S.FILLER
            return job
    return None


def _by_name(slots: Slots, at: int) -> Job | None:
    slot, before = slots.all[at], slots.at(at - 1)
    number, counter = slot.word.number or 0, slots.at(at + 1)
    after = slots.next(at, IDLE | S.COPIES)
    is_counted = counter.means(S.COPIES) or slot.means(S.COPIES)
    if _is_a_shortfall(slots, at):
        job: Job = "spare"
    elif isinstance(after.entity, Item) and not (
        isinstance(before.entity, Unit) and number in STARS[1:] and not is_counted
    ):
        job = "times"
    elif isinstance(slots.at(at - 2).entity, Item) and before.means(S.COPIES):
        before.used, job = True, "times"
    elif isinstance(after.entity, Trait) or (isinstance(before.entity, Trait) and not after.entity):
        job = "count"
    elif isinstance(before.entity, Unit) and number in STARS and not is_counted and not counter.means(S.TAKEN | S.ITEM):
        job = "star"
    elif number == 1 and after.job == "cost" and not slots.said & (S.ODDS | S.ROLL | S.GET):
        job = "spare"  # an article, as in 一张四费卡
    elif slot.means(S.COPIES) and isinstance(after.entity, Unit) and slots.said & (S.BENCH | S.SELL):
        job = "spare"  # the board shows the pair
    elif slots.said & (S.ODDS | S.MISS | S.POOL | S.GOLD | S.MANY | S.ROLL) and (
        is_counted or isinstance(after.entity, Unit) or after.job == "cost" or after.means(S.TAKEN)
        or (counter.means(S.NEXT | S.TAKEN) and not before.means(S.AT)) or before.means(S.HAVE)
        or (before.means(S.GET | S.WANT) and number < LEVELS[3])
    ):  # fmt: skip
        job = _holding(slots, at)
    else:
        return None
    counter.used |= counter.means(S.COPIES)
    return job


def _is_a_shortfall(slots: Slots, at: int) -> bool:
    """As in "two away from three stars, do I roll", where the board shows how many."""
    is_short = slots.at(at + 1).word.senses == S.NEXT or S.NEXT | S.BAD in slots.at(at - 1).word.senses
    return is_short and any(each.job == "star" for each in slots.all) and not slots.said & (S.ODDS | S.MANY | S.MUCH)


def _holding(slots: Slots, at: int) -> Job:
    """Whose copies: the nearest verb before them says, unless "taken" follows."""
    after = next(
        (s for s in slots.all[at + 1 :] if not (s.entity or s.means(IDLE | S.COPIES)) or s.means(S.TAKEN)), None
    )
    if after and after.means(S.TAKEN):
        return "taken"
    job: Job = "copies"
    for slot in reversed(slots.all[:at]):
        if slot.means(S.OTHERS | S.TAKEN):
            return "taken"
        if slot.means(S.STOP | S.ME) or slot.job in ("copies", "owned", "taken", "star"):
            break
        if slot.means(S.HAVE) or (slot.means(S.WITH) and slot is slots.at(at - 1) and not slot.means(S.WANT)):
            job = "owned"
        elif job == "copies" and slot.means(S.GET | S.WANT | S.ROLL | S.MISS | S.ODDS | S.NEXT):
            return job
    # With no verb, copies are those at hand if they stand alone or beside a star to reach, unless they are "more".
    is_alone = slots.at(at - 1).entity and after and after.means(S.STOP)
    is_held = is_alone or any(slot.job == "star" for slot in slots.all)
    return "owned" if is_held and not slots.at(at + 1).means(S.NEXT | S.BETTER) else job


def _by_parallel(slots: Slots, at: int) -> Job | None:
    """In "7 or 5 Demacia" and "level 7 to 8", one number says what the other is."""
    for step in (1, -1):
        beyond = [slots.at(at + distance * step) for distance in range(1, _PARALLEL_REACH)]
        link = next((each for each in beyond if not each.means(_ASKED_AGAIN) or each.means(_LINKS)), beyond[0])
        if link.means(_LINKS):
            other = next((each for each in beyond if each.word.number is not None), slots.at(-1))
            is_in_range = slots.all[at].word.number in (STARS if other.job == "star" else LEVELS)
            is_choice = other.job in ("star", "count") and not link.means(S.AT)
            if is_in_range and (other.job == "level" or is_choice):
                return other.job
    return None


def _by_context(slots: Slots, at: int) -> Job | None:
    slot, before, after = slots.all[at], slots.at(at - 1), slots.next(at, IDLE | S.COPIES)
    number = slot.word.number or 0
    if number == 1 and not slot.word.text.isdecimal():
        return "spare"  # an article
    if number <= _DIVISIONS and before.means(S.SKILL):
        return "spare"  # "plat 3"
    if slots.at(at + 1).means(S.SLOT) or after.means(S.AUGMENT):
        return "spare"  # the answer gives the figure, or has none
    if slots.at(at + 1).means(S.OTHERS) and number < LEVELS[-1] and not slots.said & S.EACH:
        return "spare"  # the players are accounted for only by the copies that they hold
    if number <= 3 and (
        slots.next(at, IDLE | S.COPIES | S.HAVE).means(S.ITEM | S.COMPONENT)
        or slots.at(at + 1).means(S.ITEM)
        or before.means(S.NEXT)
    ):
        return "spare"  # "the other two items" are what a build is anyway
    if before.means(S.TIERS) and any(isinstance(each.entity, Trait) for each in slots.all):
        return "count"
    subject = slots.at(at - 4 if slots.at(at - 3).used else at - 3)
    if before.means(S.AT) and slots.at(at - 2).means(S.DO) and isinstance(subject.entity, Trait):
        return "count"  # "what does Ionia do at 5"
    is_reached = before.means(S.AT | S.LEVEL) or (before.means(S.HAVE | S.GET) and slots.said & S.ADD and number > 4)
    if is_reached and number in LEVELS and (number > _DEAREST or not after.means(S.COMP | S.UNIT | S.MOST)):
        return "level"
    if slot is slots.all[-1] and before.means(S.GOOD) and slots.said & S.CAN:
        return None  # "can I still top 2" is of a place
    if before.means(S.GOOD | S.BAD | S.EARLY) or after.means(_LISTED) or (after.means(S.PLAY) and slots.said & S.COMP):
        before.used |= before.means(S.EARLY)
        slots.at(at + 1).used |= slots.at(at + 1).means(S.COPIES)
        return "limit"
    if slots.said & (
        S.ODDS | S.ROLL | S.LEVEL | S.XP | S.INTEREST | S.WHEN | S.SAVE | S.GOLD | S.ROUND | S.SELL
    ) or before.means(S.MAKE):
        if number > LEVELS[-1] or slots.said & (S.INTEREST | S.SELL):
            return "gold"
        return "level" if number > STARS[-1] else None
    if (number == SHOP_SLOTS and slots.said & (S.BUY | S.SHOP)) or (number == 2 and slots.said & S.STACK):
        slots.at(at + 1).used |= slots.at(at + 1).means(S.COPIES)
        return "spare"  # "which of these five do I buy", and "do two Garens count twice"
    return None
