"""A turn's steps as a few findings, in the order in which they are played."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import groupby

from ..game.board import Edit
from ..game.income import DANGER, FULL_BANK, XP_PURCHASE, gold_to_level
from ..game.odds import REROLL
from ..game.steps import IllegalStep, play_all
from ..game.team import Team
from ..messages.findings import steps as say
from ..messages.findings.lineup import ASIDE
from ..messages.findings.rolling import percent
from ..messages.punctuation import CLAUSE_COMMA, LIST_COMMA, counted
from ..messages.voice import Rule, Voice
from ..planner.parts import Part
from ..planner.turn import Turn
from ..report import Economy, Finding, Fix
from .traits import worded_between

_UNITS_NAMED = 4
_FAINT_CHANCE = 0.03  # of finishing a star; below it, the copies on the way are the reason to roll
_OPENING_LEVEL = 3  # nobody rolls in stage 1


def plan_findings(team: Team, turn: Turn, economy: Economy, voice: Voice) -> Iterator[Finding]:
    done: list[Edit] = []
    for part in _in_lines(turn.parts):
        rolls = part.steps[0].op == "reroll"
        finding = _rolling(turn, economy, voice) if rolls else _worded(part, voice)
        finding.fixes = [Fix(say.REROLL(voice.lang) if rolls else finding.message, _playable(team, done, part.steps))]
        finding.gain = turn.first.aims.prices.in_places(part.gain) if part.gain > 0 else None
        done += part.steps
        yield finding
    if turn.chosen and not turn.rolls and turn.after.gold:
        yield _saving(turn.after, voice)
    elif not turn.chosen and economy.options and turn.after.level and turn.after.level > _OPENING_LEVEL:
        named = list(economy.wanted)[:_UNITS_NAMED]
        roll = economy.options[0]
        yield voice.finding(
            say.ODDS_ONLY, named, units=voice.listed(named), gold=roll.gold, chance=percent(roll.chance)
        )
    elif team.gold is None and team.shop:
        yield from _upgrades_on_offer(team, voice)


def _in_lines(parts: Sequence[Part]) -> Iterator[Part]:
    """All the items in a row make one line, and so do the levels, the trades, and units fielded from the bench."""
    for op, group in groupby(parts, key=lambda part: "trade" if part.on_the_bench else part.steps[0].op):
        same = list(group)
        if op in ("equip", "xp", "trade") or all(step.op == "field" for part in same for step in part.steps):
            yield reduce(Part.joined, same)
        else:
            yield from same


def _playable(team: Team, earlier: list[Edit], steps: list[Edit]) -> list[Edit]:
    """A fix that needs the steps before it brings them along."""
    if earlier:
        try:
            play_all(team, steps)
        except IllegalStep:
            return earlier + steps
    return steps


def _worded(part: Part, voice: Voice) -> Finding:
    steps, before, after = part.steps, part.before, part.after
    if steps[0].op == "xp":
        times = sum([step.times for step in steps])
        phrase = say.XP_PRICE if before.xp is not None else say.XP_PRICE_FROM_NOTHING
        return voice.finding(say.LEVEL_UP, level=after.level, price=phrase(voice.lang, gold=times * XP_PURCHASE))
    *earlier, last = _clauses(part, voice)
    traits = "" if after.traits is before.traits else worded_between(before, after, voice)
    said = say.THEN(voice.lang).join(filter(None, (CLAUSE_COMMA[voice.lang].join(earlier), last)))
    about = dict.fromkeys([id for step in _main_first(steps) for id in (step.unit, step.replaces) if id])
    return voice.finding(_rule(part), list(about), steps=said[0].upper() + said[1:], traits=traits)


def _main_first(steps: list[Edit]) -> list[Edit]:
    return sorted(steps, key=lambda step: step.op == "sell")


def _rule(part: Part) -> Rule:
    ops, after = {step.op for step in part.steps}, part.after
    if "equip" in ops:
        made = any(step.item not in [item.id for item in part.before.loose_items] for step in part.steps)
        return say.BUILD if made else say.EQUIP
    if len(after.loose_items) > len(part.before.loose_items) and "sell" in ops:
        return say.HAND_OVER
    if "field" in ops:
        return say.SWAP if any(step.replaces for step in part.steps) else say.FIELD
    if after.pieces != part.before.pieces:
        return say.UPGRADE
    return say.COLLECT if "buy" in ops else say.SELL


def _clauses(part: Part, voice: Voice) -> Iterator[str]:
    """One for each run of steps that do the same thing."""
    lang, names, end = voice.lang, voice.names, 0
    for (op, _), group in groupby(part.steps, key=lambda step: (step.op, step.op == "equip" and step.unit)):
        run = list(group)
        start, end = end, end + len(run)
        before, team = part.teams[start], part.teams[end]
        if op == "equip":
            items = [_item(part.steps[at].item, part.teams[at], voice) for at in range(start, end)]
            yield say.GIVE(lang, unit=names[run[0].unit], items=LIST_COMMA[lang].join(counted(items)))
        elif op == "field" and len(run) > 1 and not any(step.replaces for step in run):
            yield say.FIELD_IN_A_SLOT(lang, unit=LIST_COMMA[lang].join([names[step.unit] for step in run]))
        elif op == "field":
            for step in run:
                just_bought = start > 0 and part.steps[start - 1].op == "buy"
                phrase = say.FIELD_FOR if step.replaces else say.FIELD_IN_A_SLOT
                yield phrase(lang, unit=say.IT(lang) if just_bought else names[step.unit], old=names.get(step.replaces))
        elif op == "sell":
            kept = team.fielded
            sold = [say.SPARE(lang, unit=names[id]) if id in kept else names[id] for id in _units(run)]
            freed = len(team.loose_items) > len(before.loose_items)
            yield (say.SELL_FOR_ITEMS if freed else say.SELL_UNITS)(lang, units=LIST_COMMA[lang].join(sold))
        else:
            bought = [_bought(id, run, before, team, voice) for id in _units(run)]
            yield say.BUY(lang, units=LIST_COMMA[lang].join(bought))


def _units(steps: Iterable[Edit]) -> list[str]:
    return list(dict.fromkeys([step.unit for step in steps]))


def _item(id: str, team: Team, voice: Voice) -> str:
    """With its components, if the team has to make it."""
    item, name = team.game.items[id], voice.names[id]
    if item in team.loose_items:
        return name
    return name + ASIDE(voice.lang, text=" + ".join([voice.names[part] for part in item.recipe]))


def _bought(id: str, steps: list[Edit], before: Team, after: Team, voice: Voice) -> str:
    count = sum([step.unit == id for step in steps])
    said = say.COPIES(voice.lang, count=count, unit=voice.names[id]) if count > 1 else voice.names[id]
    star = _best_star(after, id)
    return say.TO_STARS(voice.lang, unit=said, star=star) if star > max(_best_star(before, id), 1) else said


def _best_star(team: Team, id: str) -> int:
    return max([piece.star or 1 for piece in team.pieces + team.bench if piece.unit.id == id], default=0)


def _rolling(turn: Turn, economy: Economy, voice: Voice) -> Finding:
    lang, team, way = voice.lang, turn.after, turn.chosen
    assert way is not None
    named = list(economy.wanted)[:_UNITS_NAMED]
    units = voice.listed(named) + (say.AND_MORE(lang) if len(economy.wanted) > len(named) else "")
    floor = (team.gold or 0) - way.rolled
    in_danger = economy.rounds_left is not None and economy.rounds_left <= DANGER
    once = way.rolled == REROLL
    rule = say.ALL_IN if in_danger and not floor else say.SLOW_ROLL if floor >= FULL_BANK and not once else say.ROLL
    chance = turn.last.prospects.chance_of_any(economy.wanted, team.level or 1, way.shops)
    odds = (say.CHANCE_OF_ANY if len(named) > 1 else say.CHANCE_OF_ONE)(lang, chance=percent(chance))
    if chance < _FAINT_CHANCE and not in_danger:
        odds = say.FOR_A_LATER_STAR(lang)
    return voice.finding(
        rule,
        named,
        units=units or say.COPIES_FOR_LATER(lang),
        floor=floor,
        once=say.ONCE(lang) if once else "",
        hp=team.hp,
        odds=odds if named else "",
        then=say.THEN_LEVEL(lang, level=turn.then_level) if turn.then_level else "",
    )


def _saving(team: Team, voice: Voice) -> Finding:
    price = gold_to_level(team.game.rules, team.level or 0, team.xp or 0)
    ahead = ""
    if price and (team.xp is not None or (team.gold or 0) > FULL_BANK):  # gold past a full bank needs a reason
        phrase = say.NEXT_LEVEL_AT_MOST if team.xp is None else say.NEXT_LEVEL
        ahead = phrase(voice.lang, level=(team.level or 0) + 1, gold=price)
    return voice.finding(say.SAVE, gold=team.gold, next=ahead)


def _upgrades_on_offer(team: Team, voice: Voice) -> Iterator[Finding]:
    """No step may spend gold that is not known, but the player should still hear of a star in the shop."""
    owned = team.copies
    for unit in {unit.id: unit for unit in team.shop}.values():
        for star, whole in ((2, 3), (3, 9)):
            if 0 < (short := whole - owned.get(unit.id, 0)) <= team.shop.count(unit) and unit.id in owned:
                name = voice.names[unit.id]
                yield voice.finding(say.STAR_IN_SHOP, [unit.id], unit=name, star=star, gold=short * unit.cost)
