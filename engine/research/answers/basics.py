"""How items and traits work in any set, and what a unit scales with."""

from ...game.board import ITEM_SLOTS
from ...messages import facts as words
from ...messages.descriptions import description
from ...messages.prose import answers as say
from ...messages.prose import understood
from ...messages.prose.glossary import BASICS, MEANINGS
from .items import items
from .set_facts import add_damage, recipe
from .sheet import Sheet

_SHOWN = 3


async def item_rules(sheet: Sheet) -> None:
    named = [sheet.game.items[id] for id in dict.fromkeys(sheet.about.items)]
    for item in named:
        if item.fills_holder:
            sheet.say(say.FILLS_HOLDER, sheet.pack, item=sheet.names[item.id])
        elif len(named) == 1:
            sheet.say(say.TWO_OF[bool(item.unique or item.trait)], sheet.pack, item=sheet.names[item.id])
    shared = [tag for tag in say.EFFECTS if named and all(tag in item.tags for item in named)]
    for tag in shared:
        sheet.say(say.SAME_EFFECT, sheet.pack, effect=understood.KINDS[tag](sheet.lang))
    if named[1:] and not shared:
        sheet.say(say.NO_SAME_EFFECT, sheet.pack, items=sheet.voice.listed(item.id for item in named))
    if not named:
        for phrase in say.ITEM_RULES:
            sheet.say(phrase, sheet.pack, slots=ITEM_SLOTS)


async def trait_rules(sheet: Sheet) -> None:
    sheet.say(say.TRAIT_RULE, sheet.pack)
    odd = [unit.id for unit in sheet.game.shop_units if unit.counts_from_bench]
    sheet.add_list(say.COUNT_FROM_BENCH(sheet.lang), odd, sheet.pack)
    odd = [unit.id for unit in sheet.game.shop_units if max(unit.trait_amounts.values(), default=1) > 1]
    sheet.add_list(say.COUNT_FOR_MORE(sheet.lang), odd, sheet.pack)


async def scaling(sheet: Sheet) -> None:
    for id in sheet.about.units:
        add_damage(sheet, id)
    await items(sheet.narrowed(kinds=(), limit=_SHOWN))


async def stats(sheet: Sheet) -> None:
    """Only Riot's description could hold such a figure."""
    sheet.say(say.NO_STATS)
    for each in filter(None, map(sheet.game.by_id, sheet.about.ids)):
        if text := description(each, sheet.lang):
            sheet.add(sheet.names[each.id], text, source=sheet.pack)
        else:
            sheet.say(words.NO_TEXT, names=sheet.names[each.id])
    await recipe(sheet)


async def basic(sheet: Sheet) -> None:
    sheet.say(BASICS[sheet.question.want], sheet.rules_of_thumb)


async def glossary(sheet: Sheet) -> None:
    terms = sheet.question.terms
    for term in ("star",) if sheet.about.star else terms[:1] if "reroll" in terms else terms:
        sheet.say(MEANINGS[term], sheet.rules_of_thumb)
