"""Which names belong together, and which stand on the other side of a comparison."""

from collections.abc import Sequence

from ...game.pack import Item, Trait, Unit
from ..query import Subject
from ..senses import Sense as S
from ..words import Word, senses_of
from .asking import asks, clauses_of
from .slots import LEVELS, Slot, Slots


def sides_of(slots: Slots) -> list[Subject]:
    """One subject, or one for each side of a comparison."""
    joins = [S.OR | S.VERSUS] + [S.AND | S.STOP] * bool(slots.said & (S.VERSUS | S.BETTER | S.WHO) and _compares(slots))
    told = [word for clause in clauses_of(slots.words) if _is_at_hand(clause) and slots.said & S.OR for word in clause]
    for join in joins:
        groups: list[list[Slot]] = [[]]
        held: list[Slot] = []
        for at, slot in enumerate(slots.all):
            before, after = slots.at(at - 1).entity, slots.at(at + 1).entity
            in_list = slot.means(S.STOP) and before and type(before) is type(after) and slots.said & join
            if isinstance(slot.entity, Item) and not slot.negated and any(slot.word is word for word in told):
                held.append(slot)
            elif slot.means(join) or in_list:
                groups.append([])
            elif (slot.entity and not slot.negated) or slot.job in ("star", "count", "times"):
                groups[-1].append(slot)
        if len(groups := [group for group in groups if group]) > 1:
            return _completed(slots, [group + held for group in groups])
    return [_subject(slots, [s for s in slots.all if (s.entity and not s.negated) or s.job])]


def _is_at_hand(clause: Sequence[Word]) -> bool:
    """What it tells of is on every side, as in "she has Guinsoo's. Kraken or Deathblade?"."""
    return bool(senses_of(clause) & S.HAVE) and not asks(clause)


def _compares(slots: Slots) -> bool:
    """In "the best comp with Jinx and Vi", "and" parts no sides."""
    asking = [slot for slot in slots.all if slot.means(S.BETTER) and not slot.means(S.GOOD | S.COPIES)]
    last_name = max((at for at, slot in enumerate(slots.all) if slot.entity), default=0)
    while slots.at(last_name + 1).job == "star" or slots.at(last_name + 1).word.senses == S.STAR:
        last_name += 1
    lists = any(slot.means(S.COMP | S.UNIT | S.ITEM | S.EMBLEM) for slot in slots.all[last_name + 2 :])
    # 亚索和永恩谁当主C好 picks one of them, unless they are said to go with something.
    after, is_joint = slots.at(last_name + 1), slots.said & (S.WITH | S.HAVE | S.PARTNER)
    picks_one = (
        (after.means(S.WHO) or S.WHAT | S.BETTER in after.word.senses)
        and slots.said & (S.GOOD | S.CARRY | S.TANK | S.WINS | S.TOP4 | S.RECORD | S.POPULAR)
        and not is_joint
    )
    asks_who = asking and slots.said & S.WHO and not slots.said & (S.WITH | S.PARTNER)
    return bool(slots.said & S.VERSUS or (asking and not lists) or picks_one or asks_who)


def _completed(slots: Slots, groups: list[list[Slot]]) -> list[Subject]:
    """In "Deathblade or Giant Slayer on Draven", what only one side names holds for all."""

    def kinds(group: list[Slot]) -> set[object]:
        return {type(slot.entity) if slot.entity else slot.job for slot in group}

    if set.intersection(*map(kinds, groups)):
        for kind in (Unit, Item, Trait):
            if len(having := [group for group in groups if kind in kinds(group)]) == 1:
                shared = [slot for slot in having[0] if isinstance(slot.entity, kind)]
                stars = [slot for slot in having[0] if slot.job == "star" and kind is Unit]
                for group in groups:
                    if group is not having[0]:
                        group += shared + stars * ("star" not in kinds(group))
    last = groups[-1][-1]
    is_asked_of_all = slots.said & (S.WHAT | S.WHO) and not slots.at(slots.all.index(last) - 1).entity
    # "3-star Teemo or Tristana", and "Teemo or Tristana, which to 3-star"
    for star in (each for each in (groups[0][0], last if is_asked_of_all else None) if each and each.job == "star"):
        groups = [group if "star" in kinds(group) else [star, *group] for group in groups]
    return [_subject(slots, group) for group in groups]


def _subject(slots: Slots, group: list[Slot]) -> Subject:
    named = [slot for slot in group if slot.entity]
    place = {id(slot): at for at, slot in enumerate(slot for slot in slots.all if not slot.used)}

    def owner(figure: Slot, kind: type) -> str:
        """The nearest name of this kind; of two as near, the one that follows."""
        fitting = [slot for slot in named if isinstance(slot.entity, kind)]
        nearest = min(fitting, key=lambda s: abs(place[id(s)] - place[id(figure)] - 0.4), default=None)
        return nearest.entity.id if nearest and nearest.entity else ""

    units = [slot.entity.id for slot in named if isinstance(slot.entity, Unit)]
    items = [slot.entity.id for slot in named if isinstance(slot.entity, Item)]
    traits = {slot.entity.id: 0 for slot in named if isinstance(slot.entity, Trait)}
    star: int | None = None
    for slot in group:
        number = slot.word.number or 0
        if slot.job == "star" and star is None:
            star, units = number, [*filter(None, [owner(slot, Unit)]), *units]
        elif slot.job == "count" and (trait := owner(slot, Trait)) and not traits[trait]:
            traits[trait] = number
        elif slot.job == "times" and (item := owner(slot, Item)) and number < LEVELS[-1]:
            items += [item] * (number - 1)
        elif slot.job == "star" and number == star and slots.said & S.PLAY and not slots.said & (S.RECORD | S.ODDS):
            continue  # comps are the same for one two-star unit as for several
        elif slot.job in ("star", "count") or (slot.job == "times" and number > 1):
            slots.stray.append(slot.word.text)
    if star and len({*units}) > 1 and slots.said & S.EACH and not slots.said & S.ODDS:  # a subject has one star
        slots.stray += [slot.word.text for slot in slots.all if slot.means(S.EACH)]
    return Subject(units=tuple(dict.fromkeys(units)), star=star, items=tuple(items), traits=traits)
