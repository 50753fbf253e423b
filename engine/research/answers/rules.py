"""The rules of gold, XP and HP, and the rules of thumb for a question that comes without a board."""

from ...game import income as rules
from ...game.odds import REROLL, TIERS
from ...game.pack import Unit
from ...game.steps import TOP_STAR, sale_price
from ...game.team import Piece, copies_for
from ...knowledge.comp_names import FAST_EIGHT, FAST_NINE
from ...messages.comp_page import TEMPO
from ...messages.findings import economy, steps
from ...messages.prose import answers as say
from ...messages.prose import ask, understood
from ...messages.punctuation import LIST_COMMA
from .sheet import Sheet

_FIRST_FULL_STAGE = (2, 2)


def note_disputed(sheet: Sheet, field: str) -> None:
    if not getattr(sheet.game.rules, field):
        sheet.say(say.NOT_IN_PACK)
    elif any(each.startswith(field) for each in sheet.game.rules.unconfirmed):
        sheet.say(say.DISPUTED)


async def copies(sheet: Sheet) -> None:
    sheet.say(say.COPIES, sheet.pack, two=copies_for(2), three=copies_for(3))
    for cost in _costs(sheet):
        sheet.say(say.COPIES_PRICE, sheet.pack, cost=cost, two=cost * copies_for(2), three=cost * copies_for(3))


async def xp(sheet: Sheet) -> None:
    """One level is the one to reach. Of two, the way from the lower to the higher."""
    table, levels, lang = sheet.game.rules.xp_to_next, sheet.question.levels, sheet.lang
    low, high = (min(min(levels), max(levels) - 1), max(levels)) if levels else (2, max(table, default=0) + 1)
    spans = [(level, level + 1) for level in range(low, high) if level in table]
    for start, end in spans + [(low, high)] * (len(spans) == high - low > 1 and bool(levels)):
        needed = sum(table[level] for level in range(start, end))
        gold = rules.xp_price(needed)
        sheet.add(say.XP_STEP(lang, low=start, high=end), say.XP(lang, xp=needed, gold=gold), source=sheet.pack)
    sheet.say(say.XP_RULE, sheet.pack, price=rules.XP_PURCHASE, free=rules.FREE_XP)
    note_disputed(sheet, "xp_to_next")


async def pace(sheet: Sheet) -> None:
    question, thumb = sheet.question, sheet.rules_of_thumb
    if question.stage:
        stage = question.stage[0], question.stage[1] or 1
        if rules.due_by(level := rules.usual_level(stage)):  # the table starts after the first rounds
            sheet.say(say.USUAL_LEVEL, thumb, stage=rules.stage_name(stage), level=level)
    fast = {"fast8": FAST_EIGHT, "fast9": FAST_NINE}.get(question.style or "")
    for level in () if fast else question.levels or range(4, FAST_NINE):
        if due := rules.due_by(level):
            sheet.say(say.DUE_BY, thumb, level=level, stage=rules.stage_name(due))
    for level in [fast] if fast else [min(each, FAST_NINE) for each in question.levels if each >= FAST_EIGHT]:
        sheet.say(TEMPO[level], thumb, units=say.ANY_CARRY(sheet.lang))


async def interest(sheet: Sheet) -> None:
    if (gold := sheet.question.gold) is not None:
        sheet.say(say.INTEREST_ON, sheet.pack, gold=gold, interest=rules.interest(gold))
    sheet.say(say.INTEREST, sheet.pack, step=rules.GOLD_PER_INTEREST, most=rules.MAX_INTEREST, bank=rules.FULL_BANK)


async def streaks(sheet: Sheet) -> None:
    if length := sheet.question.streak:
        sheet.say(say.STREAK_OF, sheet.pack, length=length, gold=rules.streak_gold(sheet.game.rules, length))
    _add_streak_gold(sheet)
    sheet.add_reasons(economy.LOSS_STREAK, economy.COSTLY_STREAK, economy.WIN_STREAK)
    sheet.say(say.STREAK_TEMPO, sheet.rules_of_thumb)
    note_disputed(sheet, "streak_gold")


async def income(sheet: Sheet) -> None:
    sheet.say(say.INCOME, sheet.pack, base=rules.income(sheet.game.rules, _FIRST_FULL_STAGE, 0, None))
    await interest(sheet)
    _add_streak_gold(sheet)
    sheet.say(say.REROLL, sheet.pack, gold=REROLL)


async def damage(sheet: Sheet) -> None:
    question, table, lang = sheet.question, sheet.game.rules.stage_damage, sheet.lang
    for stage in ([question.stage[0]] if question.stage else range(2, len(table) + 1)) if table else ():
        sheet.add(
            say.STAGE(lang, stage=stage), say.DAMAGE(lang, hp=rules.base_damage(table, (stage, 1))), source=sheet.pack
        )
    if table and question.hp and question.stage:
        losses = rules.losses_left(table, (question.stage[0], question.stage[1] or 1), question.hp)
        sheet.say(say.LOSSES_LEFT, sheet.pack, hp=question.hp, losses=losses)
    note_disputed(sheet, "stage_damage")


async def sale(sheet: Sheet) -> None:
    lang, stars = sheet.lang, [sheet.about.star] if sheet.about.star else range(1, TOP_STAR + 1)
    for cost in _costs(sheet) or range(1, TIERS + 1):
        unit = Unit(id="", names={}, cost=cost)
        prices = LIST_COMMA[lang].join(say.SALE(lang, star=star, gold=sale_price(Piece(unit, star))) for star in stars)
        sheet.add(understood.FIGURES["cost"](lang, n=cost), ask.sentence(prices, lang), source=sheet.pack)


async def rounds(sheet: Sheet) -> None:
    for phrase in say.ROUNDS:
        sheet.say(phrase, sheet.pack)


async def gold_advice(sheet: Sheet) -> None:
    question = sheet.question
    sheet.say(say.DEPENDS_ON_BOARD)
    if question.stage and question.stage[0] < 4:
        sheet.add_reasons(economy.LOSS_STREAK)
    if question.stage or question.levels:
        await pace(sheet)
    sheet.say(say.WHEN_TO_ROLL, sheet.rules_of_thumb)
    sheet.add_reasons(economy.BEHIND_IN_LEVELS, economy.IDLE_GOLD, economy.COSTLY_STREAK, steps.ALL_IN)


def _add_streak_gold(sheet: Sheet) -> None:
    for length, gold in sheet.game.rules.streak_gold.items():
        sheet.say(say.STREAK, sheet.pack, length=length, gold=gold)


def _costs(sheet: Sheet) -> list[int]:
    return [sheet.game.units[id].cost for id in sheet.about.units] or [*filter(None, [sheet.question.cost])]
