"""Rolling, levelling, saving, streaks and income, on the player's board."""

from ....game import income as rules
from ....game.team import copies_for
from ....messages.findings import economy
from ....messages.findings.rolling import percent
from ....messages.prose import board_answers as say
from ....messages.prose import statements as stated
from ....messages.prose.answers import DUE_BY
from ....messages.prose.understood import STYLES
from ....messages.punctuation import LIST_COMMA
from ....questions.query import Action, Subject
from .. import odds
from ..rules import streaks
from .spot import Spot

_NAMED = 6
_LONGEST_WAIT = 21  # rounds


def gold(spot: Spot) -> None:
    question = spot.question
    _add_verdict(spot)
    if "level" in question.actions or question.levels:
        _add_level(spot)
    # The gold that is left to spend follows from the plan's purchases and sales.
    spot.quote(lambda it: it.section != "items" and it.role in ("step", "choices"))
    if question.floor is not None and spot.team.gold is not None:
        kept = min(question.floor, spot.team.gold)
        spot.say(say.AT_FLOOR, floor=kept, spent=spot.team.gold - kept, interest=rules.interest(kept))


def level(spot: Spot) -> None:
    """Whether and when a level can be had, which may be later than this turn."""
    _add_level(spot)
    _add_verdict(spot)
    spot.quote(lambda it: it.role == "choices")
    for goal in spot.question.levels:
        if (due := rules.due_by(goal)) and goal > (spot.team.level or 0):
            spot.sheet.say(DUE_BY, spot.sheet.rules_of_thumb, level=goal, stage=rules.stage_name(due))


def timing(spot: Spot) -> None:
    rolls = bool(spot.steps("reroll"))
    if rolls:
        _add_spending(spot)
    for line in spot.report.comps[:1]:
        spot.say(say.ROLLS_AT, comp=line.name, style=STYLES[line.style](spot.lang), level=line.level)
    if not rolls:
        _add_verdict(spot)
        if losses := spot.report.economy.rounds_left:
            spot.say(say.ROLL_SOONER, hp=spot.team.hp, losses=losses)
    if spot.question.style in ("fast8", "fast9"):
        _add_level(spot)


async def upgrade(spot: Spot) -> None:
    """Whether to roll for a unit, or else which to roll for."""
    report, rolls = spot.report, bool(spot.steps("reroll"))
    wanted, owned = report.economy.wanted, spot.team.copies
    three_starred = [
        id for comp in report.comps[:1] for id, star in zip(comp.units, comp.stars, strict=True) if star > 2
    ]
    for_three = spot.sheet.about.star == 3 or spot.question.style == "reroll"
    if len(spot.units) > 1 and (first := next((id for id in wanted if id in spot.units), None)):
        spot.say(say.MATTERS_MOST, unit=first)
    for id in spot.units:
        held = owned.get(id, 0)
        is_worth = id in wanted and (not for_three or held + wanted[id] >= copies_for(3))
        if is_worth or (for_three and id in three_starred):
            verdict = say.ROLL_FOR if rolls else say.ROLL_LATER
        else:
            verdict = say.NO_THIRD_STAR if for_three else say.NOT_ROLLED_FOR
        star = 3 if for_three or held >= copies_for(2) else 2
        for phrase in (verdict, say.COPIES_SHORT)[:: 1 if spot.question.yes_or_no else -1]:
            spot.say(phrase, unit=id, held=held, more=max(copies_for(star) - held, 0), star=star)
        spot.quote_steps("buy", [id])
    if wanted and not for_three:
        needs = (say.COPIES_OF(spot.lang, unit=spot.names[id], n=count) for id, count in [*wanted.items()][:_NAMED])
        spot.say(say.WANTED, units=LIST_COMMA[spot.lang].join(needs))
    elif not spot.units and for_three and three_starred:
        spot.say(say.THIRD_STARS, comp=report.comps[0].name, units=spot.listed(three_starred))
    elif not spot.units:
        spot.say(say.NO_THIRD_STARS if for_three else say.NONE_WANTED)
    for id in spot.units:
        goal = 3 if for_three else spot.sheet.about.star
        await odds.odds(
            spot.sheet.narrowed(about=Subject(units=(id,), star=goal), copies=None if goal else wanted.get(id))
        )
    if not spot.units:
        for option in report.economy.options[: not rolls]:
            spot.say(say.CHANCE_OF_ANY, gold=option.gold, chance=percent(option.chance))
        _add_spending(spot)


async def streak(spot: Spot) -> None:
    if spot.quote_findings(economy.COSTLY_STREAK):
        spot.say(say.END_STREAK)
    elif spot.quote_findings(economy.LOSS_STREAK, economy.WIN_STREAK):
        spot.say(say.KEEP_STREAK)
    elif not spot.question.streak:
        spot.say(say.WHICH_STREAK)
    _add_verdict(spot)
    if length := abs(spot.team.streak or spot.question.streak or 0):
        pay, then = (rules.streak_gold(spot.game.rules, length + more) for more in (0, 1))
        spot.say(say.STREAK_PAYS, length=length, gold=pay, then=then)
        _add_spending(spot)
    else:
        spot.say(say.NO_STREAK)
        await streaks(spot.sheet)


def income(spot: Spot) -> None:
    gold, summary = spot.team.gold, spot.report.economy
    if gold is None:
        return spot.say(say.TOO_LITTLE_KNOWN)
    spot.say(stated.INCOME, gold=gold, interest=summary.interest, income=summary.income)
    if gold < rules.FULL_BANK:
        spot.say(say.TO_INTEREST, short=rules.GOLD_PER_INTEREST - gold % rules.GOLD_PER_INTEREST)
        rounds = next(n for n in range(_LONGEST_WAIT) if rules.gold_after(gold, n) >= rules.FULL_BANK)
        spot.say(say.TO_FULL_BANK, bank=rules.FULL_BANK, rounds=rounds, s="s" * (rounds > 1))
    return None


def _add_spending(spot: Spot) -> None:
    spot.quote(lambda it: it.section == "economy" and it.role == "step")


def _add_verdict(spot: Spot) -> None:
    """It names the action, as a bare yes would depend on how the question was turned."""
    if not spot.report.plan.choices:
        spot.say(say.TOO_LITTLE_KNOWN)
        spot.quote(lambda it: it.section == "economy" and it.topic in ("gold", "stars") and bool(it.code))
        return None
    ops: dict[Action, str] = {"level": "xp", "roll": "reroll"}
    planned: list[Action] = [action for action, op in ops.items() if spot.steps(op)] or ["save"]
    doing = LIST_COMMA[spot.lang].join(say.ACTIONS[each](spot.lang) for each in planned)
    match spot.question.actions:
        case [asked] if asked not in planned:
            return spot.say(say.INSTEAD, asked=say.ACTIONS[asked](spot.lang), doing=doing)
    return spot.say(say.THIS_TURN, doing=doing)


def _add_level(spot: Spot) -> None:
    team, table = spot.team, spot.game.rules.xp_to_next
    if team.level is None or team.gold is None:
        return spot.say(say.TOO_LITTLE_KNOWN)
    goal = max(spot.question.levels, default={"fast8": 8, "fast9": 9}.get(spot.question.style or "", team.level + 1))
    if goal <= team.level:
        return spot.say(say.AT_LEVEL_ALREADY, level=team.level)
    if any(level not in table for level in range(team.level, goal)):
        return spot.say(say.NO_SUCH_LEVEL, level=goal)
    needed = sum(table[level] for level in range(team.level, goal)) - (team.xp or 0)
    price = rules.xp_price(needed)
    if price <= team.gold:
        left = team.gold - price
        return spot.say(
            say.CAN_LEVEL, level=goal, price=price, gold=team.gold, left=left, interest=rules.interest(left)
        )
    rounds, fights, stage = 0, 0, team.stage
    while rules.gold_after(team.gold, rounds) < rules.xp_price(needed - rules.FREE_XP * rounds):
        rounds += 1
        if stage:
            fights, stage = fights + rules.has_fight(stage), rules.next_round(stage)
    when = say.AT_STAGE(spot.lang, stage=rules.stage_name(stage)) if stage else ""
    spot.say(say.CANNOT_LEVEL, level=goal, price=price, gold=team.gold, rounds=rounds, s="s" * (rounds > 1), when=when)
    if losses := spot.report.economy.rounds_left:
        spot.say(say.LASTS_TO_LEVEL[losses > fights], hp=team.hp, losses=losses, fights=fights)
    return None
