"""Gives each figure its job and each name its place: whose stars, which side of a comparison, what is ruled out."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise, takewhile
from operator import or_
from typing import Any, Literal

from msgspec import Struct, structs

from ..game.gameset import GameSet
from ..game.pack import Entity, Item, Trait, Unit
from .query import KINDS, STYLES, Subject
from .senses import IDLE, NONE
from .senses import Sense as S
from .words import Word

Job = Literal[
    "set", "star", "count", "times", "cost", "level", "gold", "rolls", "copies", "owned", "taken", "stage", "hp",
    "streak", "limit", "without_cost", "floor", "spare",
]  # fmt: skip

_MEASURES: dict[S, Job] = {
    S.STAR: "star", S.COST: "cost", S.LEVEL: "level", S.GOLD: "gold", S.HP: "hp", S.STREAK: "streak",
    S.REPEATS: "rolls", S.ROUND: "stage", S.SET: "set",
}  # fmt: skip
_LEADING = S.SET | S.LEVEL | S.ROUND | S.GOLD | S.HP | S.COST | S.STREAK  # these may come before their number too
_TRAILING = S.STAR | S.COST | S.GOLD | S.STREAK
_BETWEEN_NOT_AND_NAME = IDLE | S.HAVE | S.WITH | S.GET | S.PLAY | S.WANT
_BEFORE_AN_AUXILIARY = S.WHAT | S.HOW | S.MANY | S.MUCH | S.WHEN | S.COMP | S.POSITION
_TURNED_BY_NOT = S.GOOD | S.BAD | S.BUILD | S.WITH | S.PLAY | S.POPULAR | S.SHOULD | S.WANT | S.MAKE | S.RECIPE
_SORTS = reduce(or_, (*KINDS.values(), *STYLES.values(), S.CONTESTED))
_LEAD, _THINGS = S.CARRY | S.TANK, S.ITEM | S.BUILD | S.COMP | S.TRAIT | S.COMPONENT | S.ARTIFACT | S.EMBLEM
_LEVELS, _STARS = range(2, 12), range(1, 5)
_PARALLEL_REACH = 6  # words
_DEAREST = 7
_FIRST_SET = 10  # a lower number after "s" is something else


class Bound(Struct):
    """`fields` are those of a Question. `words` still have to be accounted for."""

    fields: dict[str, Any]
    words: list[Word]
    stray: list[str]  # figures with no job
    ambiguous: list[Word]


class _Slot(Struct):
    word: Word
    entity: Entity | None = None
    job: Job | None = None
    used: bool = False
    negated: bool = False

    def means(self, senses: S) -> bool:
        return self.word.means(senses)


def set_named(words: Sequence[Word]) -> int | None:
    for one, other in pairwise(words):
        for word, figure in ((one, other), (other, one)):
            if word.means(S.SET) and (figure.number or 0) >= _FIRST_SET:
                return figure.number
    return None


def bind(words: Sequence[Word], game: GameSet) -> Bound:
    return _Binder(words, game).bound()


def _job_of(number: int, measure: Word) -> Job | None:
    for sense, job in _MEASURES.items():
        if measure.means(sense) and measure.number is None:
            if job in ("cost", "star", "level") and number > _LEVELS[-1]:
                return "gold" if job == "cost" else None
            if job == "level" and number == 1:
                return "spare"  # one level more
            if job == "cost" and number > _DEAREST:
                return None
            return job if job != "set" or number >= _FIRST_SET else None
    return None


class _Binder:
    def __init__(self, words: Sequence[Word], game: GameSet) -> None:
        self._game = game
        self._slots = [_Slot(structs.replace(word)) for word in words if word.senses != S.PARTICLE]
        self._said = NONE
        for word in words:
            self._said |= word.senses
        self._ambiguous: list[Word] = []
        self._stray: list[str] = []
        self._other_than: str | None = None

    def bound(self) -> Bound:
        figures = [at for at, slot in enumerate(self._slots) if slot.word.number is not None]
        for at, slot in enumerate(self._slots):
            if slot.word.meanings:
                slot.entity = self._entity(at)
            elif slot.means(S.FACING) and (self._at(at + 1).word.meanings or self._at(at + 1).means(_SORTS)):
                slot.word.senses = S.COUNTER  # 约德尔怎么打 is how to play them, and 怎么打约德尔 how to beat them
            elif slot.means(S.IF) and self._opens_condition(at):
                slot.word.senses = S.FILLER
            elif slot.means(_LEAD) and self._at(at - 1).means(S.WHAT) and not self._at(at + 1).means(_THINGS):
                slot.word.senses |= S.WHO  # "which carries use AP items" asks for units
            elif S.DO | S.WITH in slot.word.senses and self._at(at + 1).word.meanings:
                slot.word.senses = S.WITH  # "what do you give Ornn", against "what does Ornn give"
            elif S.EMBLEM | S.PIVOT in slot.word.senses and not self._at(at - 1).means(S.WHAT):
                slot.word.senses = S.PIVOT  # 转 is an emblem only after a trait, or a word that asks for one
            elif (
                slot.word.senses == S.DO | S.FILLER
                and self._at(at - 1).means(_BEFORE_AN_AUXILIARY)
                and not self._at(at - 1).used
            ):
                slot.word.senses = S.FILLER
            elif (
                slot.means(S.DO) and slot.means(S.FILLER | S.RECORD) and self._at(at - 1).entity and self._said & S.HOW
            ):
                slot.word.senses = S.RECORD  # "how does Yunara do"
        for assign in (self._by_measure, self._by_name, self._by_parallel, self._by_context, self._by_parallel):
            for at in figures:
                self._slots[at].job = self._slots[at].job or assign(at)
        self._negate()
        sides = self._sides()
        fields = {"about": sides[0], "versus": tuple(sides[1:]), "other_than": self._other_than, **self._figures()}
        for slot in self._slots:
            slot.used |= "taken" in fields and slot.means(S.OTHERS | S.TAKEN | S.BOARD | S.CONTESTED)
        fields["without"] = tuple(dict.fromkeys(s.entity.id for s in self._slots if s.entity and s.negated))
        if sides[1:] or fields["without"][1:] or fields["levels"][1:]:  # any other "or" is left for the frame
            for slot in self._slots:
                slot.word.senses |= S.FILLER if slot.means(S.OR) else NONE
        self._stray += [self._slots[at].word.text for at in figures if not self._slots[at].job]
        words = [slot.word for slot in self._slots if slot.word.senses and not (slot.used or slot.job)]
        return Bound(fields, words, self._stray, self._ambiguous)

    def _at(self, at: int) -> _Slot:
        return self._slots[at] if 0 <= at < len(self._slots) else _Slot(Word())

    def _next(self, at: int, step: int, skipping: S = IDLE) -> _Slot:
        at += step
        while self._at(at).means(skipping) and self._at(at).word.number is None:
            at += step
        return self._at(at)

    def _opens_condition(self, at: int) -> bool:
        """As in "what do I build when playing Void", where the clause has already asked something else."""
        clause = takewhile(lambda slot: not slot.means(S.STOP | S.AND), reversed(self._slots[:at]))
        return any(slot.means(S.WHAT | S.HOW | S.WHO | S.GOOD) for slot in clause) and not self._at(at + 1).means(
            S.SHOULD | S.CAN | S.AT
        )

    def _entity(self, at: int) -> Entity:
        """A word for both a trait and something else is the trait only where it is counted or called one."""
        word, after = self._slots[at].word, self._at(at + 1)
        is_trait = (self._at(at - 1).word.number or 0) > 1 or after.means(S.TRAIT | S.EMBLEM)
        kinds = (Trait, Unit, Item) if is_trait else (Unit, Item, Trait)
        found = next(fitting for kind in kinds if (fitting := [x for x in word.meanings if isinstance(x, kind)]))
        if len({each.names.get("en") for each in found}) > 1:
            self._ambiguous.append(structs.replace(word, meanings=tuple(found)))
        names_emblem = after.means(S.EMBLEM) or any(x.names.get("en") == "Spatula" for x in after.word.meanings)
        emblems = (item for item in self._game.pack.items if item.kind == "emblem" and item.trait == found[0].id)
        if names_emblem and (emblem := next(emblems, None)):
            after.word = Word()
            return emblem
        after.used |= after.word.senses == S.TRAIT and isinstance(found[0], Trait)
        return found[0]

    def _by_measure(self, at: int) -> Job | None:
        """As in "3 star" and "level 8". In "level 8 50 gold", each measure serves one number."""
        slot, before, after = self._slots[at], self._at(at - 1), self._at(at + 1)
        if slot.means(S.COST | S.STAR):
            return "cost" if slot.means(S.COST) else "star"
        if before.means(S.FLOOR) and not (after.means(S.STAR | S.COST) or after.entity):
            before.word.senses = S.ROLL
            return "floor"
        if after.means(IDLE | S.COPIES) and self._at(at + 2).means(S.GOLD):  # a counter, as in 50个金币
            after = self._at(at + 2)
        leads = before.means(_LEADING) and not before.used
        is_spoken_for = after.means(_LEADING) and self._at(at + 2).word.number is not None
        for measure in (before, after) if leads and (is_spoken_for or not after.means(_TRAILING)) else (after,):
            if not measure.used and (job := _job_of(slot.word.number or 0, measure.word)):
                measure.used = True
                if job == "spare" or (job == "level" and measure is before):  # it may be a verb too
                    measure.used, measure.word.senses = False, S.LEVEL | S.FILLER
                return job
        return None

    def _by_name(self, at: int) -> Job | None:
        slot, before = self._slots[at], self._at(at - 1)
        number, counter = slot.word.number or 0, self._at(at + 1)
        after = self._next(at, 1, IDLE | S.COPIES)
        is_counted = counter.means(S.COPIES) or slot.means(S.COPIES)
        if isinstance(after.entity, Item) and not (
            isinstance(before.entity, Unit) and number in _STARS[1:] and not is_counted
        ):
            job: Job = "times"
        elif isinstance(self._at(at - 2).entity, Item) and before.means(S.COPIES):
            before.used, job = True, "times"
        elif isinstance(after.entity, Trait) or (isinstance(before.entity, Trait) and not after.entity):
            job = "count"
        elif (
            isinstance(before.entity, Unit)
            and number in _STARS
            and not is_counted
            and not counter.means(S.TAKEN | S.ITEM)
        ):
            job = "star"
        elif self._said & (S.ODDS | S.MISS | S.POOL | S.GOLD | S.MANY | S.ROLL) and (
            is_counted or isinstance(after.entity, Unit) or after.job == "cost" or after.means(S.TAKEN)
            or (counter.means(S.NEXT) and not before.means(S.AT)) or before.means(S.HAVE)
            or (before.means(S.GET | S.WANT) and number < _LEVELS[3])
        ):  # fmt: skip
            job = self._holding(at)
        else:
            return None
        counter.used |= counter.means(S.COPIES)
        return job

    def _holding(self, at: int) -> Job:
        """Whose copies: the nearest verb before them says, unless "taken" follows."""
        after = next(
            (s for s in self._slots[at + 1 :] if not (s.entity or s.means(IDLE | S.COPIES)) or s.means(S.TAKEN)), None
        )
        if after and after.means(S.TAKEN):
            return "taken"
        job: Job = "copies"
        for slot in reversed(self._slots[:at]):
            if slot.means(S.OTHERS | S.TAKEN):
                return "taken"
            if slot.means(S.STOP | S.ME) or slot.job in ("copies", "owned", "taken"):
                break
            if slot.means(S.HAVE) or (slot.means(S.WITH) and slot is self._at(at - 1) and not slot.means(S.WANT)):
                job = "owned"
            elif job == "copies" and slot.means(S.GET | S.WANT | S.ROLL | S.MISS | S.ODDS | S.NEXT):
                return job
        # With no verb, copies named beside a star to reach are those at hand, unless they are "more".
        is_held = any(slot.job == "star" for slot in self._slots) and not self._at(at + 1).means(S.NEXT | S.BETTER)
        return "owned" if is_held else job

    def _by_parallel(self, at: int) -> Job | None:
        """In "7 or 5 Demacia" and "level 7 to 8", one number says what the other is."""
        for step in (1, -1):
            if self._at(at + step).means(S.OR | S.VERSUS | S.AT | S.AND):
                beyond = (self._at(at + distance * step) for distance in range(2, _PARALLEL_REACH))
                other = next((each for each in beyond if each.word.number is not None), self._at(-1))
                is_in_range = self._slots[at].word.number in (_STARS if other.job == "star" else _LEVELS)
                is_choice = other.job in ("star", "count") and not self._at(at + step).means(S.AT)
                if is_in_range and (other.job == "level" or is_choice):
                    return other.job
        return None

    def _by_context(self, at: int) -> Job | None:
        slot, before, after = self._slots[at], self._at(at - 1), self._next(at, 1, IDLE | S.COPIES)
        number = slot.word.number or 0
        if number == 1 and not slot.word.text.isdecimal():
            return "spare"  # an article
        if self._at(at + 1).means(S.OTHERS) and number < _LEVELS[-1] and not self._said & S.EACH:
            return "spare"  # the players are accounted for only by the copies that they hold
        if number <= 3 and (
            after.means(S.ITEM | S.COMPONENT) or self._at(at + 1).means(S.ITEM) or before.means(S.NEXT)
        ):
            return "spare"  # "the other two items" are what a build is anyway
        if before.means(S.TIERS) and any(isinstance(each.entity, Trait) for each in self._slots):
            return "count"
        if before.means(S.AT | S.LEVEL) and number in _LEVELS and not after.means(S.COMP | S.UNIT | S.MOST):
            return "level"
        if before.means(S.GOOD | S.BAD | S.EARLY) or after.means(S.GOOD | S.BAD | S.MOST | S.COMP | S.UNIT | S.ITEM):
            before.used |= before.means(S.EARLY)
            self._at(at + 1).used |= self._at(at + 1).means(S.COPIES)
            return "limit"
        if self._said & (S.ODDS | S.ROLL | S.LEVEL | S.XP | S.INTEREST | S.WHEN | S.SAVE | S.GOLD | S.ROUND | S.SELL):
            if number > _LEVELS[-1] or self._said & (S.INTEREST | S.SELL):
                return "gold"
            return "level" if number > _STARS[-1] else None
        return None

    def _negate(self) -> None:
        """A "not" rules out the names that it leads to. One that leads to none is left for the frame."""
        for at, slot in enumerate(self._slots):
            if slot.means(S.NOT) and self._said & S.ODDS and self._next(at, 1, IDLE | S.AT).means(S.GET | S.ROLL):
                slot.word.senses = S.MISS
            elif slot.means(S.CONTESTED) and all(self._said & each for each in (S.WHAT, S.PLAY | S.PIVOT)):
                for each in self._given_up(at + 1) if any(each.entity for each in self._slots[:at]) else ():
                    each.negated = True  # "what do I play if Kai'Sa is contested"
            elif slot.means(S.NOT | S.INSTEAD | S.MISS) and not self._said & S.ODDS:
                if (
                    self._next(at, 1).means(S.GOOD)
                    and not (slot.means(S.WHAT) and self._said & (S.OTHERS | S.CONTESTED))
                ) or slot.means(S.NEXT):
                    continue
                ruled_out = list(self._names_after(at, S.AT if slot.means(S.INSTEAD) else NONE))
                if not ruled_out and slot.means(S.INSTEAD) and not any(each.negated for each in self._slots):
                    ruled_out = self._given_up(at)
                for each in ruled_out:
                    each.negated = True
                if ruled_out and not slot.means(S.INSTEAD):
                    slot.used = True
                elif not ruled_out and slot.means(S.NOT):
                    self._negate_word(at)

    def _given_up(self, at: int) -> list[_Slot]:
        """What "instead" or "what else" looks back to. What one has is kept, unless it is others who have it."""
        earlier = self._slots[:at]
        rivals = [slot for slot in earlier if slot.means(S.OTHERS | S.CONTESTED)]
        for slot in rivals:
            slot.used = True
        is_kept = not rivals and any(slot.means(S.HAVE) for slot in earlier)
        return [] if is_kept else [slot for slot in earlier if slot.entity][-1:]

    def _negate_word(self, at: int) -> None:
        """A "not" may rule out a style or a cost, or turn round the ranking that the last clause asks for."""
        slot, verb = self._slots[at], self._next(at, 1, IDLE | S.ME | S.AT)
        rest = (
            each
            for each in self._slots[at + 1 :]
            if each.job or each.means(_SORTS) or not each.means(_BETWEEN_NOT_AND_NAME | S.AT)
        )
        target = next(rest, _Slot(Word()))
        if style := next((style for style, sense in STYLES.items() if target.means(sense)), None):
            slot.used, target.used, self._other_than = True, True, style
        elif target.job == "cost":
            slot.used, target.job = True, "without_cost"
        elif verb.means(S.BAD):
            slot.used, verb.word.senses = True, S.GOOD
        elif target.means(S.CONTESTED | S.POPULAR):
            slot.used, target.word.senses = True, S.RARE
        elif (
            target.means(_SORTS | _THINGS & ~S.BUILD)
            or not verb.means(_TURNED_BY_NOT)
            or any(each.means(S.GOOD) for each in self._slots[:at])
            or any(one.means(S.STOP) and other.word.senses for one, other in pairwise(self._slots[at:]))
        ):
            self._stray.append(slot.word.text)

    def _names_after(self, at: int, also_skipping: S) -> Iterator[_Slot]:
        skipping, kind = _BETWEEN_NOT_AND_NAME | also_skipping, None
        for slot in self._slots[at + 1 :]:
            if slot.entity and skipping and kind in (None, type(slot.entity)):
                yield slot
                skipping, kind = NONE, type(slot.entity)
            elif kind and slot.means(S.AND | S.OR):
                skipping = IDLE
            elif not slot.means(skipping) or (slot.means(S.AT) and not also_skipping):
                return

    def _sides(self) -> list[Subject]:
        """One subject, or one for each side of a comparison."""
        joins = [S.OR | S.VERSUS] + [S.AND | S.STOP] * bool(self._said & (S.VERSUS | S.BETTER) and self._compares())
        for join in joins:
            groups: list[list[_Slot]] = [[]]
            for at, slot in enumerate(self._slots):
                before, after = self._at(at - 1).entity, self._at(at + 1).entity
                in_list = slot.means(S.STOP) and before and type(before) is type(after) and self._said & join
                if slot.means(join) or in_list:
                    groups.append([])
                elif (slot.entity and not slot.negated) or slot.job in ("star", "count", "times"):
                    groups[-1].append(slot)
            if len(groups := [group for group in groups if group]) > 1:
                return self._completed(groups)
        return [self._subject([s for s in self._slots if (s.entity and not s.negated) or s.job])]

    def _compares(self) -> bool:
        """In "the best comp with Jinx and Vi", "and" parts no sides."""
        asking = [slot for slot in self._slots if slot.means(S.BETTER) and not slot.means(S.GOOD | S.COPIES)]
        last_name = max((at for at, slot in enumerate(self._slots) if slot.entity), default=0)
        lists = any(slot.means(S.COMP | S.UNIT | S.ITEM) for slot in self._slots[last_name + 2 :])
        return bool(self._said & S.VERSUS or (asking and not lists))

    def _completed(self, groups: list[list[_Slot]]) -> list[Subject]:
        """In "Deathblade or Giant Slayer on Draven", what only one side names holds for all."""

        def kinds(group: list[_Slot]) -> set[object]:
            return {type(slot.entity) if slot.entity else slot.job for slot in group}

        if set.intersection(*map(kinds, groups)):
            for kind in (Unit, Item, Trait):
                if len(having := [group for group in groups if kind in kinds(group)]) == 1:
                    shared = [slot for slot in having[0] if isinstance(slot.entity, kind)]
                    stars = [slot for slot in having[0] if slot.job == "star" and kind is Unit]
                    for group in groups:
                        if group is not having[0]:
                            group += shared + stars * ("star" not in kinds(group))
        if groups[0][0].job == "star":  # "3-star Teemo or Tristana"
            groups = [group if "star" in kinds(group) else [groups[0][0], *group] for group in groups]
        return [self._subject(group) for group in groups]

    def _subject(self, slots: list[_Slot]) -> Subject:
        named = [slot for slot in slots if slot.entity]
        place = {id(slot): at for at, slot in enumerate(self._slots)}

        def owner(figure: _Slot, kind: type) -> str:
            """The nearest name of this kind; of two as near, the one that follows."""
            fitting = [slot for slot in named if isinstance(slot.entity, kind)]
            nearest = min(fitting, key=lambda s: abs(place[id(s)] - place[id(figure)] - 0.6), default=None)
            return nearest.entity.id if nearest and nearest.entity else ""

        units = [slot.entity.id for slot in named if isinstance(slot.entity, Unit)]
        items = [slot.entity.id for slot in named if isinstance(slot.entity, Item)]
        traits = {slot.entity.id: 0 for slot in named if isinstance(slot.entity, Trait)}
        star = None
        for slot in slots:
            number = slot.word.number or 0
            if slot.job == "star" and star in (None, number):
                star, units = number, [*filter(None, [owner(slot, Unit)]), *units]
            elif slot.job == "count" and (trait := owner(slot, Trait)) and not traits[trait]:
                traits[trait] = number
            elif slot.job == "times" and (item := owner(slot, Item)) and number < _LEVELS[-1]:
                items += [item] * (number - 1)
            elif slot.job in ("star", "count", "times"):
                self._stray.append(slot.word.text)
        return Subject(units=tuple(dict.fromkeys(units)), star=star, items=tuple(items), traits=traits)

    def _figures(self) -> dict[str, Any]:
        fields: dict[str, Any] = {
            "levels": tuple(dict.fromkeys(s.word.number for s in self._slots if s.job == "level"))
        }
        for slot in self._slots:
            word = slot.word
            given: dict[str, object] = {"stage": word.stage, "patch": word.patch, "region": word.region}
            if slot.job and slot.job not in ("set", "star", "count", "times", "level", "spare"):
                given[slot.job] = (word.number, 0) if slot.job == "stage" else word.number
            for name, value in given.items():
                if value not in (None, "") and fields.setdefault(name, value) != value:
                    self._stray.append(word.text)
        return fields
