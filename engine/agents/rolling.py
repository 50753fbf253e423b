"""Roll now, level first or save: the odds of each for the copies that the board most wants, and which to choose."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from ..bus.agent import agent
from ..game.income import (
    FREE_XP,
    FULL_BANK,
    due_by,
    gold_after,
    gold_to_level,
    income,
    interest,
    losses_left,
    usual_level,
)
from ..game.odds import Hunt, hunt, tier
from ..game.pack import Unit
from ..game.team import Piece, Team, copies_for
from ..messages.findings import rolling as say
from ..messages.punctuation import CLAUSE_COMMA
from ..messages.voice import Rule, Voice
from ..report import Economy, Finding, Option
from .economy import GamePhase
from .messages import Target

SAVING_ROUNDS = 3
# Counted in fights that the player can still lose.
DANGER, PRESSURE, BLEEDING = 2, 4, 6
# By cost: the level at which players roll for a unit, and the gold that makes a roll-down worth starting.
_ROLL_LEVEL = (0, 5, 6, 7, 8, 9)
_ROLL_DOWN = 30
_WORTH_SPENDING = 10
_LONG_SHOT = 0.15


class _Spot(Struct, frozen=True):
    """All that the choice rests on."""

    wanted: Hunt
    third_star: bool
    losses: int | None
    roll: Option
    level: Option | None  # None if the gold does not reach
    save: Option | None  # None if the next loss ends the game


@agent
def rolling(team: Team, voice: Voice, phase: GamePhase, target: Target | None) -> Iterator[Economy | Finding]:
    rules, gold, level = team.game.rules, team.gold, team.level
    losses = _losses(team)
    summary = Economy(rounds_left=losses if team.stage else None)
    if gold is not None:
        summary.interest, summary.income = interest(gold), income(rules, team.stage, gold, team.streak)
    if level and team.xp is not None:
        summary.gold_to_level = gold_to_level(rules, level, team.xp)
    owned = _count((*team.pieces, *team.bench))
    taken = _count([piece for rival in team.opponents for piece in (*rival.pieces, *rival.bench)])
    summary.owned, summary.taken = owned, taken
    found = _most_wanted(team, target, summary, (losses or 99) <= PRESSURE) if rules.pool else None
    if found:
        summary.wanted = {found[0].id: found[1].copies}
    if found and gold is not None and level in rules.shop_odds:
        unit, wanted, spent = found
        third_star = owned.get(unit.id, 0) >= 3
        spot = _Spot(wanted, third_star, losses, *_options(team, wanted, gold - spent, losses))
        summary.options = [option for option in (spot.roll, spot.level, spot.save) if option]
        rule, choice = _choose(team, phase, spot)
        summary.best = choice.action
        yield _recommendation(team, voice, unit, unit.id in owned, spot, rule, choice)
    elif finding := _without_odds(team, voice, phase, losses, summary):
        yield finding
    yield summary


def _losses(team: Team) -> int | None:
    """Without a stage, those that the mildest stage in which games end would allow."""
    damage = team.game.rules.stage_damage
    return losses_left(damage, team.stage or (4, 1), team.hp) if damage and team.hp else None


def _count(pieces: Iterable[Piece]) -> dict[str, int]:
    held: dict[str, int] = {}
    for piece in pieces:
        id = piece.unit.id
        held[id] = held.get(id, 0) + copies_for(piece.star)
    return held


def _most_wanted(team: Team, target: Target | None, summary: Economy, pressed: bool) -> tuple[Unit, Hunt, int] | None:
    """The first want that the open shop does not meet and the pool can, and the gold that goes to that shop first.

    A unit of unknown stars may already be upgraded.
    """
    owned, taken, level, units = summary.owned, summary.taken, team.level or 0, team.game.units
    wants = list(target.wanted.items()) if target else []
    if pressed or level >= 8:
        singles = [piece for piece in team.pieces if piece.star == 1 and 0 < piece.unit.cost <= level - 4 + pressed]
        if target and level == 8 and not pressed:
            singles = [piece for piece in singles if piece.items or piece.unit.id in target.comp.units]
        singles.sort(key=lambda piece: (-len(piece.items), -owned[piece.unit.id], abs(piece.unit.cost - 4)))
        wants += [(piece.unit.id, 3 - owned[piece.unit.id]) for piece in singles if level < 8 or piece.unit.cost >= 3]
    if level and len(wants) > 1:
        # The plan can wait for a far level, but not under pressure, and level 9 is a long way from 8.
        reach = level if level >= 8 else level + (1 if pressed else 2)
        wants.sort(key=lambda want: _ROLL_LEVEL[tier(units[want[0]].cost)] > reach)
    held = {id: owned.get(id, 0) + taken.get(id, 0) for id in (*owned, *taken)} if taken else owned
    spent, met = 0, set()
    for id, count in wants:
        if id in met or any(piece.star is None and piece.unit.id == id for piece in team.pieces):
            continue
        met.add(id)
        unit = units[id]
        if team.shop and (bought := min(count, team.shop.count(unit), ((team.gold or 0) - spent) // unit.cost)) > 0:
            count, spent, held = count - bought, spent + bought * unit.cost, held | {id: held.get(id, 0) + bought}
        if count > 0 and (wanted := hunt(team.game, unit, count, held, (*team.unlocked, *owned))).left >= count:
            return unit, wanted, spent
    return None


def _options(team: Team, wanted: Hunt, gold: int, losses: int | None) -> tuple[Option, Option | None, Option | None]:
    """Unknown XP counts as none, the dearest case, and the finding says so."""
    rules, level, xp = team.game.rules, team.level or 0, team.xp or 0
    roll = Option("roll", level, gold, round(wanted.chance(rules, level, gold), 4))
    price = gold_to_level(rules, level, xp) if level + 1 in rules.shop_odds else None
    levelled = None
    if price is not None and price <= gold:
        levelled = Option("level", level + 1, gold - price, round(wanted.chance(rules, level + 1, gold - price), 4))
    rounds = min(SAVING_ROUNDS, losses - 1) if losses else SAVING_ROUNDS
    if not rounds:
        return roll, levelled, None
    bank = gold_after(gold, rounds)
    chance = wanted.chance(rules, level, bank, free_shops=rounds)
    if price is not None and level < _ROLL_LEVEL[tier(wanted.cost)]:
        rest = bank - (gold_to_level(rules, level, xp + FREE_XP * rounds) or 0)
        if (higher := wanted.chance(rules, level + 1, rest)) > chance:
            level, bank, chance = level + 1, rest, higher
    return roll, levelled, Option("save", level, bank, round(chance, 4), rounds)


def _choose(team: Team, phase: GamePhase, spot: _Spot) -> tuple[Rule, Option]:
    roll, level, losses = spot.roll, spot.level, spot.losses or 99
    # A level also fields one more unit, which is worth a slightly worse chance.
    best = level if level and level.chance >= 0.85 * roll.chance else roll
    if losses <= DANGER or spot.save is None:
        if roll.gold < _WORTH_SPENDING:
            return say.LAST_STAND, best
        if best.chance < _LONG_SHOT:
            return say.ANY_UPGRADE, best
        return (say.ALL_IN if best is roll else say.LEVEL_ALL_IN), best

    pressed = losses <= PRESSURE
    roll_level = _ROLL_LEVEL[tier(spot.wanted.cost)]
    rerolling = spot.third_star and spot.wanted.cost <= 3
    if level and team.stage and roll.level < usual_level(team.stage) and (roll.level < roll_level or not rerolling):
        return (say.LEVEL_AND_ROLL if pressed and level.chance >= 0.3 else say.LEVEL_UP), level
    if phase.phase == "early" and not pressed and not (level and level.gold >= FULL_BANK):
        return say.SAVE_EARLY, spot.save
    if roll.level < roll_level or (phase.phase == "early" and not pressed and not rerolling):
        if level and level.level == roll_level and not spot.third_star and level.gold >= _ROLL_DOWN - 10 * pressed:
            return say.LEVEL_AND_ROLL, level
        if pressed and best.chance >= 0.3:
            return (say.ROLL_NOW if best is roll else say.LEVEL_AND_ROLL), best
        if pressed and roll.gold >= _ROLL_DOWN:
            return say.STABILISE, roll
        if level and level.gold >= FULL_BANK:
            return say.LEVEL_UP, level
        return say.SAVE_FOR_LEVEL, spot.save

    # While the bank still has many rounds to earn in, only a near certainty is worth emptying it.
    patient = not pressed and phase.phase != "late" and (team.stage is None or team.stage[0] < 4)
    # A roll-down for a second star upgrades the rest of the board on the way, which the odds leave out.
    urgent = pressed or (losses <= BLEEDING and not spot.third_star and roll.gold >= _ROLL_DOWN)
    enough = 0.9 if patient else (0.75 if spot.third_star else 0.5) - 0.25 * urgent
    if best.chance >= enough:
        return (say.ROLL_NOW if best is roll else say.LEVEL_AND_ROLL), best
    if roll.gold >= FULL_BANK:
        return say.SLOW_ROLL, roll
    return say.SAVE_GOLD, spot.save


def _recommendation(
    team: Team, voice: Voice, unit: Unit, owned: bool, spot: _Spot, rule: Rule, choice: Option
) -> Finding:
    lang, roll, level, save = voice.lang, spot.roll, spot.level, spot.save
    odds = [say.IF_ROLL(lang, chance=say.percent(roll.chance))]
    if level:
        phrase = say.IF_LEVEL if team.xp is not None else say.IF_LEVEL_FROM_NOTHING
        odds.append(phrase(lang, chance=say.percent(level.chance), level=level.level))
    if save:
        rounds = save.rounds
        odds.append((say.IF_SAVE if rounds > 1 else say.IF_WAIT)(lang, chance=say.percent(save.chance), rounds=rounds))
    name = voice.names[unit.id]
    locked = unit.locked and not owned and unit.id not in team.unlocked
    comparison = (say.ODDS_ONCE_UNLOCKED if locked else say.ODDS)(
        lang, copies=spot.wanted.copies, unit=name, odds=CLAUSE_COMMA[lang].join(odds)
    )
    telling = _LONG_SHOT if rule is say.SAVE_FOR_LEVEL else 0.01  # nobody was going to roll for less
    due = due_by(roll.level + 1)
    pace = say.PACE(lang, level=roll.level + 1, stage=due) if due and team.stage and team.stage < due else ""
    return voice.finding(
        rule,
        [unit.id],
        unit=name,
        level=choice.level,
        gold=choice.gold,
        roll_level=_ROLL_LEVEL[tier(unit.cost)],
        danger=_danger(team, voice, spot.losses),
        pace=pace,
        odds=comparison if any(option.chance >= telling for option in (roll, level, save) if option) else "",
    )


def _without_odds(team: Team, voice: Voice, phase: GamePhase, losses: int | None, summary: Economy) -> Finding | None:
    """With nothing known to roll for, gold goes to the next level."""
    gold, level = team.gold, team.level
    if danger := _danger(team, voice, losses):
        rich = gold is not None and gold >= _WORTH_SPENDING
        return voice.finding(say.ANY_UPGRADE if rich else say.LAST_STAND, danger=danger, odds="")
    price = gold_to_level(team.game.rules, level, team.xp or 0) if level and level < 10 else None
    if gold is None or level is None or price is None:
        return None
    unknown = [piece for piece in team.pieces if piece.star is None]
    if phase.phase != "early" and (len(unknown) == len(team.pieces) or any(piece.items for piece in unknown)):
        return None
    behind = team.stage is not None and level < usual_level(team.stage)
    urgent = behind or phase.phase == "late" or (losses or 99) <= PRESSURE
    if gold - price >= (0 if urgent else FULL_BANK if level < 7 else _ROLL_DOWN):
        summary.best = "level"
        return voice.finding(say.BOARD_DONE, level=level + 1)
    summary.best = "save"
    return voice.finding(say.SAVE_EARLY if phase.phase == "early" else say.SAVE_FOR_NEXT, level=level + 1)


def _danger(team: Team, voice: Voice, losses: int | None) -> str:
    if losses is None or losses > DANGER:
        return ""
    return (say.ONE_LIFE if losses == 1 else say.FEW_LIVES)(voice.lang, hp=team.hp, losses=losses)
