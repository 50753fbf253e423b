"""Roll odds, shop odds, the pool, and the level at which to roll."""

from msgspec import structs

from ...answers import RollOdds
from ...errors import Refusal
from ...game.odds import REROLL, TIERS, Hunt, hunt, shop_percent, tier
from ...game.team import copies_for
from ...lookups.odds import roll_odds
from ...messages.descriptions import how_to_unlock
from ...messages.facts import TO_UNLOCK
from ...messages.findings.rolling import odds_in_words, percent
from ...messages.prose import answers as say
from ...messages.prose import ask, understood
from ...messages.punctuation import LIST_COMMA
from ...report import Style
from .one_comp import comp_of, comp_timing
from .rules import note_disputed
from .sheet import Sheet

_USUAL_GOLD = 50
_ROLLED_AT = {1: (4, 5, 6), 2: (5, 6, 7), 3: (6, 7, 8), 4: (7, 8, 9), 5: (8, 9, 10)}  # by cost


async def odds(sheet: Sheet) -> None:
    question, report, lang = sheet.question, sheet.sources.report, sheet.lang
    levels = question.levels or ([report.level] if report and report.level else [])
    gold = question.gold if question.gold is not None or not report else report.gold
    if question.floor is not None:
        gold = max((_USUAL_GOLD if gold is None else gold) - question.floor, 0)
    caveats = [] if levels else [say.ASSUMED_LEVELS(lang)]
    for unit, cost in _hunted(sheet):
        economy, opens_at = report.economy if report else None, _add_unlock(sheet, unit)
        owned = question.owned if question.owned is not None else economy.owned.get(unit, 0) if economy else 0
        taken = question.taken if question.taken is not None else economy.taken.get(unit, 0) if economy else 0
        if question.copies and sheet.about.star and question.owned is None and not economy:
            owned = max(copies_for(sheet.about.star) - question.copies, 0)  # three short of 3 stars is six held
        team = sheet.sources.team
        in_shop = sum(each.id == unit for each in team.shop) if team and sheet.about.star else 0
        owned += in_shop
        caveats += [say.SHOP_BOUGHT(lang)] * bool(in_shop)
        copies = question.copies or (copies_for(sheet.about.star) - owned if sheet.about.star else 1)
        if copies < 1:
            sheet.say(say.ALREADY_THERE, unit=sheet.names.get(unit, ""))
            continue
        budget = question.rolls * REROLL + copies * cost if question.rolls else _USUAL_GOLD if gold is None else gold
        budget = max(budget - in_shop * cost, 0)
        for level in sorted({max(each, opens_at) for each in levels or _ROLLED_AT[tier(cost)]}):
            found = roll_odds(
                sheet.sources.library.games, unit, sheet.game.number, lang, level, budget, copies, owned, taken
            )
            missing = say.MISS(lang, chance=percent(1 - found.chance)) if question.reverse else ""
            per_shop = _per_shop(sheet, found) if gold is None and copies == 1 and not question.rolls else ""
            sheet.add("", missing, odds_in_words(found, lang), per_shop, source=sheet.pack)
            caveats.append(found.caveat)
    caveats += [say.ASSUMED_GOLD(lang, gold=_USUAL_GOLD)] * (gold is None and not question.rolls)
    caveats += [say.EACH_ALONE(lang)] * (len(sheet.about.units) > 1)
    if any(caveats):
        sheet.add("", *dict.fromkeys(caveats), source=None)


async def shop_odds(sheet: Sheet) -> None:
    question, rules, report, lang = sheet.question, sheet.game.rules, sheet.sources.report, sheet.lang
    levels = question.levels or (
        [report.level] if report and report.level else [each for each in rules.shop_odds if each > 1]
    )
    sheet.group = say.SLOT_ODDS(lang)
    for level in (each for each in levels if each in rules.shop_odds):
        costs = [question.cost] if question.cost else range(1, TIERS + 1)
        chances = (say.COST_ODDS(lang, cost=cost, percent=shop_percent(rules, level, cost)) for cost in costs)
        sheet.add(
            say.AT_LEVEL(lang, level=level), ask.sentence(LIST_COMMA[lang].join(chances), lang), source=sheet.pack
        )
    note_disputed(sheet, "shop_odds")


async def pool(sheet: Sheet) -> None:
    question, sizes, lang = sheet.question, sheet.game.rules.pool, sheet.lang
    told, team = (question.owned or 0) + (question.taken or 0) + (question.copies or 0), sheet.sources.team
    if not _hunted(sheet):
        sheet.say(say.LOCKED_OUT_OF_POOL if question.locked else say.BACK_TO_POOL, sheet.pack)
    for unit, cost in (_hunted(sheet) or [(str(cost), cost) for cost in range(1, TIERS + 1)]) if sizes else ():
        copies = sizes[tier(cost) - 1]
        held = told or (team.copies.get(unit, 0) + team.taken.get(unit, 0) if team else 0)
        left = say.POOL_LEFT(lang, held=held, left=max(copies - held, 0)) if held else ""
        if unit in sheet.names:
            sheet.add(sheet.names[unit], say.POOL_OF(lang, cost=cost, copies=copies), left, source=sheet.pack)
        else:
            count = sum(each.cost == cost for each in sheet.game.shop_units)
            head = understood.FIGURES["cost"](lang, n=cost)
            sheet.add(head, say.POOL(lang, copies=copies, units=count), left, source=sheet.pack)
    note_disputed(sheet, "pool")


async def timing(sheet: Sheet) -> None:
    """A comp's tempo, if one is built on what is named, and what the unit costs to find at each level."""
    about, lang, asked = sheet.about, sheet.lang, sheet.question.style
    if about.ids and sheet.question.style and not _style_led(sheet):  # say how it is played instead
        sheet.question = structs.replace(sheet.question, style=None)
    opens_at = max((_add_unlock(sheet, id) for id in about.units[:1]), default=0)
    style = _style_led(sheet) if about.ids else sheet.question.style
    if about.traits or (about.units and style):
        await comp_timing(sheet)
    copies = copies_for(about.star or (3 if (style or asked) == "reroll" else 2))
    for unit, cost in _hunted(sheet)[:1]:
        games = sheet.sources.library.games
        levels = sorted({max(each, opens_at) for each in (*_ROLLED_AT[tier(cost)], *sheet.question.levels)})
        hunts = [roll_odds(games, unit, sheet.game.number, lang, level, copies=copies) for level in levels]
        hunts = [found for found in hunts if found.expected_gold]
        for found in sorted(hunts, key=lambda found: found.expected_gold or 0)[:1]:
            sheet.say(say.CHEAPEST_AT, sheet.pack, level=found.level)
        sheet.group = say.COST_BY_LEVEL(lang)
        for found in hunts:
            words = say.GOLD_TO_FIND(lang, copies=copies, unit=found.unit, gold=found.expected_gold)
            sheet.add(say.AT_LEVEL(lang, level=found.level), words, source=sheet.pack)


def _add_unlock(sheet: Sheet, id: str) -> int:
    """Returns the level below which the unit is in no shop."""
    unit, team = sheet.game.units.get(id), sheet.sources.team
    is_seen = sheet.question.owned or (team and (id in {*team.unlocked, *team.copies} or unit in team.shop))
    if not unit or not unit.locked or is_seen:
        return 0
    sheet.say(TO_UNLOCK, sheet.pack, unit=sheet.names[id], how=how_to_unlock(unit, sheet.lang))
    return unit.unlock_level or 0


def _style_led(sheet: Sheet) -> Style | None:
    """The style of the comp that is built on what is named, if there is one."""
    try:
        found = comp_of(sheet, sheet.about)
    except Refusal:
        return None
    return None if found.is_loose else found.comp.style


def _hunted(sheet: Sheet) -> list[tuple[str, int]]:
    """Each unit as `roll_odds` takes it, with its cost."""
    cost = sheet.question.cost
    return [(id, sheet.game.units[id].cost) for id in sheet.about.units] or ([(str(cost), cost)] if cost else [])


def _per_shop(sheet: Sheet, found: RollOdds) -> str:
    unit = min(
        (each for each in sheet.game.shop_units if each.cost == found.cost),
        key=lambda each: sheet.names[each.id] != found.unit,
    )
    whole = hunt(sheet.game, unit, 1, {})
    wanted = Hunt(found.cost, 1, found.left_in_pool, whole.pool - whole.left + found.left_in_pool)
    return say.PER_SHOP(sheet.lang, chance=percent(wanted.chance(sheet.game.rules, found.level, found.cost + REROLL)))
