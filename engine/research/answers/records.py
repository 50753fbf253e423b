"""How units, items, traits and comps place: alone, in a ranking, side by side, or over time."""

from collections.abc import Sequence
from math import hypot

from msgspec import Struct, structs

from ...errors import Refusal
from ...explorer.source import ID_JOINER
from ...lookups.tier_list import tier_comp
from ...messages.prose import answers as say
from ...messages.prose import understood
from ...queries import Condition, Exploration
from ...questions.query import Subject
from ..facts.metagame import changes
from .comps import add_comp
from .kinds import unit_filter
from .one_comp import comp_of
from .sheet import Sheet, conditions


class _Side(Struct, frozen=True):
    name: str
    found: Exploration


async def record(sheet: Sheet) -> None:
    await _add_side(sheet, sheet.about)
    if sheet.about.star:
        await stars(sheet, besides=sheet.about.star)
    elif (
        sheet.has_matches
        and [*sheet.about.traits.values()] == [0]
        and not (sheet.about.ids[1:] or sheet.question.without)
    ):
        await traits(sheet)  # how deep it goes matters more than whether it is there
    _add_roles(sheet)


async def stars(sheet: Sheet, besides: int | None = None) -> None:
    unit = sheet.about.units[0] if sheet.about.units else ""
    if unit and (found := await sheet.explore([Condition(unit=unit, items=sheet.about.items)], "star")):
        rows = sorted((row for row in found.rows if row.id != str(besides)), key=lambda row: row.id)
        sheet.add_rows(sheet.names[unit], rows, found)
        sheet.say(say.STAR_CAVEAT)
    elif besides is None:
        sheet.say_unmeasured()


async def comparison(sheet: Sheet) -> None:
    subjects, sides = sheet.question.sides, list[_Side]()
    if "tank" in sheet.question.kinds:
        sheet.say(say.NO_TOUGHNESS)
    for subject in subjects:
        # Whoever compares 5 of a trait with 7 means 5 and not 7.
        higher = [
            Condition(trait=id, count=min(counts), negated=True)
            for id, count in subject.traits.items()
            if count and (counts := [other.traits[id] for other in subjects if other.traits.get(id, 0) > count])
        ]
        if side := await _add_side(sheet, subject, higher, sides[0].found.patch if sides else ""):
            sides.append(side)
    if len(sides) == len(subjects):
        _add_verdict(sheet, sides)
    _add_roles(sheet)


def _add_roles(sheet: Sheet) -> None:
    """A unit's figures do not tell its role, but the comp that it leads does."""
    subjects = sheet.question.sides
    if {"carry", "tank"} & {*sheet.question.kinds} and all(each.ids == each.units != () for each in subjects):
        sheet.say(say.ANY_ROLE)
        sheet.group = say.LED_BY(sheet.lang)
        for subject in subjects if "carry" in sheet.question.kinds else ():
            _add_led(sheet, subject.units[0], 1)


async def units(sheet: Sheet) -> None:
    fits, known, star = unit_filter(sheet), sheet.game.units, sheet.about.star
    if not (found := await sheet.explore([], "unit")):
        return sheet.say_unmeasured()
    rows = [row for row in found.rows if row.id in known and fits(known[row.id])]
    if "tank" in sheet.question.kinds:
        sheet.say(say.NO_TOUGHNESS)
    if star:
        starred = [(row, await sheet.explore([Condition(unit=row.id, star=star)])) for row in rows]
        rows = [
            structs.replace(
                row,
                **{field: getattr(own, field) for field in ("games", "avg_place", "top4", "win")},
                like_for_like=None,
            )
            for row, own in starred
            if own and own.games
        ]
    return sheet.add_rows("", sheet.ranked(rows)[: sheet.shown], found)


async def partners(sheet: Sheet) -> None:
    fits, known, named = unit_filter(sheet), sheet.game.units, sheet.about.units
    if found := await sheet.explore([Condition(unit=id) for id in named], "unit"):
        rows = [row for row in found.rows if row.id not in named and row.id in known and fits(known[row.id])]
        if sheet.question.order == "best" and not sheet.question.reverse:
            return sheet.add_rows(
                say.FIELDED_WITH(sheet.lang, name=sheet.voice.listed(named)), rows[: sheet.shown], found
            )
        return sheet.add_rows("", sheet.ranked(rows)[: sheet.shown], found)
    if sheet.question.reverse:
        return sheet.say_unmeasured()
    comp = comp_of(sheet, sheet.about).comp
    others = [id for id in comp.units if id not in named and fits(known[id])]
    return sheet.add_list(say.THE_COMP(sheet.lang, name=comp.names[sheet.lang]), others, sheet.matches)


async def traits(sheet: Sheet) -> None:
    """A trait that one unit has to itself would only rank that unit."""
    if not (found := await sheet.explore([], "trait")):
        return sheet.say_unmeasured()
    asked = sheet.about.traits or [id for id, trait in sheet.game.traits.items() if len(trait.tiers) > 1]
    rows = [row for row in found.rows if row.id.partition(ID_JOINER)[0] in asked]
    return sheet.add_rows("", sheet.ranked(rows)[: sheet.shown], found)


async def trend(sheet: Sheet) -> None:
    question = sheet.question
    task = structs.replace(sheet.task, set=sheet.game.number, by="week" if question.weekly else "patch")
    rising = {"rising": True, "falling": False}.get(question.order)
    if question.region or question.patch not in ("", *sheet.meta.basis.patches[-1:]):
        return sheet.say(say.NEWEST_CHANGES_ONLY)
    sheet.facts += changes(task, sheet.sources, sheet.about.ids, question.noun or "comp", rising, question.limit)
    return None


async def _add_side(sheet: Sheet, subject: Subject, also: Sequence[Condition] = (), patch: str = "") -> _Side | None:
    question, name = sheet.question, sheet.worded(subject)
    where = [*conditions(subject), *also]
    as_named = len(subject.units) == len(subject.traits) == 1 and not any(subject.traits.values())
    is_narrower = subject.items or subject.star or any(subject.traits.values())
    is_a_comp = (question.noun == "comp" or question.style or as_named) and not is_narrower
    try:
        chosen = comp_of(sheet, subject) if is_a_comp else None
    except Refusal:
        chosen = None
        sheet.say(say.NO_COMP_OF_ITS_OWN, name=name)
    if chosen and question.versus and chosen.comp.units[0] not in subject.units:  # the style was another side's
        chosen = comp_of(sheet.narrowed(style=None), subject)
    if chosen and chosen.is_loose:
        sheet.say(say.NO_COMP_OF_ITS_OWN, name=name)
    elif chosen:
        name, where = chosen.comp.names[sheet.lang], [Condition(comp=chosen.comp.names["en"])]
        if chosen.comp.origin != "matches":
            add_comp(sheet, tier_comp(sheet.game, chosen.comp, sheet.lang))
            return None
    for id in question.without:
        holder = subject.units[0] if subject.units and id in sheet.game.items else ""
        trait = id if id in sheet.game.traits else ""
        unit = id if id in sheet.game.units else holder
        where.append(Condition(unit=unit, items=(id,) * (id in sheet.game.items), trait=trait, negated=True))
    if question.without:
        name += understood.PART_GAP(sheet.lang) + understood.WITHOUT(
            sheet.lang, names=sheet.voice.listed(question.without)
        )
    if not (found := await sheet.explore(where, patch=patch)):
        sheet.say_unmeasured(name)
        _add_suitability(sheet, subject)
        return None
    if len(subject.units) == 1 and len(subject.items) == 1:  # against the same unit with other items
        split = await sheet.explore([Condition(unit=subject.units[0], star=subject.star)], "item", found.patch)
        effect = next((row.like_for_like for row in split.rows if row.id == subject.items[0]), None) if split else None
        found.like_for_like = effect
    sheet.add_record(name, found, found, say.PLAYED(sheet.lang, share=found.share) if found.games else "")
    return _Side(name, found) if found.games else None


def _add_suitability(sheet: Sheet, subject: Subject) -> None:
    """What can be said without its own matches."""
    if len(subject.units) != 1 or (sheet.has_matches and not subject.items):
        return
    unit = subject.units[0]
    if subject.items:
        usual = [*sheet.meta.item_shares(unit)][: sheet.shown]
        sheet.add_list(say.SUGGESTED_ITEMS(sheet.lang, name=sheet.names[unit]), usual, sheet.matches)
    else:
        _add_led(sheet, unit, 2)


def _add_led(sheet: Sheet, unit: str, most: int) -> None:
    for comp in [each for each in sheet.meta.comps if each.units[0] == unit and (each.tally or each.standing)][:most]:
        add_comp(sheet, tier_comp(sheet.game, comp, sheet.lang))


def _add_verdict(sheet: Sheet, sides: Sequence[_Side]) -> None:
    """Of the two that lead."""
    rates = {"played": "games", "wins": "win", "top4": "top4"}
    source = sheet.source_of(sides[0].found)
    if rate := rates.get(sheet.question.order):
        return sheet.say(say.LEADS_IN, source, name=max(sides, key=lambda side: getattr(side.found, rate)).name)
    effects = [side.found.like_for_like for side in sides]
    by_stars = any(subject.star for subject in sheet.question.sides)
    is_fair = not by_stars and all(effect and not effect.thin for effect in effects)
    figures = sorted(
        (effect.delta, effect.high - effect.delta, side.name)
        if effect and is_fair
        else (side.found.avg_place or 0, side.found.margin or 0, side.name)
        for side, effect in zip(sides, effects, strict=True)
    )
    (best, margin, name), (second, other_margin, _) = figures[:2]
    if second - best <= hypot(margin, other_margin):
        return sheet.say(say.TOO_CLOSE, source)
    return sheet.say(say.AHEAD if is_fair else say.AHEAD_RAW, source, name=name, places=second - best)
