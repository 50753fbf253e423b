"""What a set's pack says: recipes, unlocks, descriptions, and lists of units and items."""

from itertools import groupby

from ...game.pack import Entity
from ...lookups.facts import facts_about, facts_on_topic
from ...messages import facts as words
from ...messages.descriptions import description, how_to_unlock
from ...messages.prose import answers as say
from ...messages.prose import understood
from ...messages.prose.glossary import MEANINGS
from ...pages import SetFacts
from .kinds import damage_of, item_filter, unit_filter
from .sheet import Sheet


async def recipe(sheet: Sheet) -> None:
    _add(sheet, facts_about(sheet.game, _named(sheet), sheet.lang))


async def plain_facts(sheet: Sheet) -> None:
    if not sheet.about.ids:
        _add(sheet, facts_on_topic(sheet.game, "traits", sheet.lang))
    await recipe(sheet)
    for id in sheet.about.units:
        if sheet.game.units[id].damage:
            add_damage(sheet, id)


def add_damage(sheet: Sheet, unit: str) -> None:
    kind, *other = damage_of(sheet.game.units[unit], sheet)
    phrase = say.DEALS_EITHER if other else say.DEALS
    sheet.say(phrase, sheet.pack, unit=sheet.names[unit], kind=understood.KINDS[kind](sheet.lang))


async def ability(sheet: Sheet) -> None:
    """The description comes first, or that hexcoach lacks it."""
    named = _named(sheet)
    if untold := [each.id for each in named if not description(each, sheet.lang)]:
        sheet.say(words.NO_TEXT, names=sheet.voice.listed(untold))
    _add(sheet, facts_about(sheet.game, named, sheet.lang), with_text=True)


async def unlock(sheet: Sheet) -> None:
    fits = unit_filter(sheet)
    units = [sheet.game.units[id] for id in sheet.about.units]
    if not units and not any(unit.locked for unit in sheet.game.shop_units):
        return sheet.say(words.NO_LOCKS, sheet.pack)
    levels = sheet.question.levels
    locked = [
        it for it in sheet.game.shop_units if it.locked and fits(it) and (not levels or it.unlock_level in levels)
    ]
    for unit in units or sorted(locked, key=lambda each: each.cost):
        phrase = words.TO_UNLOCK if unit.locked else words.NOT_LOCKED
        sheet.say(phrase, sheet.pack, unit=sheet.names[unit.id], how=how_to_unlock(unit, sheet.lang))
    return None


async def unit_list(sheet: Sheet) -> None:
    units = sorted(
        filter(unit_filter(sheet), sheet.game.shop_units), key=lambda unit: (unit.cost, sheet.names[unit.id])
    )
    if not units:
        return sheet.say(say.NO_SUCH_UNITS, sheet.pack)
    for id, count in sheet.about.traits.items():
        if count:
            most = sum(unit.trait_amounts.get(id, 1) for unit in units)
            sheet.say(say.TO_REACH, sheet.pack, count=count, trait=sheet.names[id], most=most)
    sheet.group = say.UNIT_COUNT(sheet.lang, count=len(units))
    for cost, alike in groupby(units, key=lambda unit: unit.cost):
        sheet.add_list(words.COST(sheet.lang, cost=cost), [unit.id for unit in alike], sheet.pack)
    sheet.add_list(say.NEEDS_UNLOCK(sheet.lang), [unit.id for unit in units if unit.locked], sheet.pack)
    return None


async def item_list(sheet: Sheet) -> None:
    if not sheet.question.kinds:
        return _add(sheet, facts_on_topic(sheet.game, "recipes", sheet.lang))
    for kind, phrase in (*say.EFFECTS.items(), *MEANINGS.items()):
        if kind in sheet.question.kinds:
            sheet.say(phrase, sheet.rules_of_thumb)
    items = {sheet.names[item.id]: item for item in filter(item_filter(sheet), sheet.game.pack.items)}.values()
    for item in (each for each in items if len(each.recipe) == 2):
        first, second = (sheet.names[id] for id in item.recipe)
        sheet.say(words.RECIPE, sheet.pack, item=sheet.names[item.id], first=first, second=second)
    sheet.add_list(say.NOT_CRAFTED(sheet.lang), [item.id for item in items if len(item.recipe) != 2], sheet.pack)
    return None if items else sheet.say(say.NO_SUCH_ITEMS)


def _named(sheet: Sheet) -> list[Entity]:
    return [*filter(None, (sheet.game.by_id(id) for side in sheet.question.sides for id in side.ids))]


def _add(sheet: Sheet, found: SetFacts, with_text: bool = False) -> None:
    """Riot's descriptions are long, so they are given, or missed, only where they were asked for."""
    texts = [text for each in _named(sheet) if (text := description(each, sheet.lang))]
    untold = [each.id for each in _named(sheet) if not description(each, sheet.lang)]
    no_text = words.NO_TEXT(sheet.lang, names=sheet.voice.listed(dict.fromkeys(untold)), set=found.set)
    sheet.group = ""
    for line in found.lines:
        if with_text or not any(text in line for text in texts):
            sheet.add("", line, source=sheet.pack)
    for line in found.lacking:
        if line != no_text:
            sheet.add("", line, source=None)
