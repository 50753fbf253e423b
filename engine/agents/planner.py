"""Decides the turn. It is the only agent that spends gold or moves a unit."""

from collections.abc import Iterator

from ..bus.agent import agent
from ..game.income import XP_PURCHASE, gold_after, gold_to_level, income, interest, losses_left
from ..game.odds import REROLL
from ..game.team import Team
from ..messages.voice import Voice
from ..planner.forecast import expected_place
from ..planner.playbook import Playbook
from ..planner.spending import Spending
from ..planner.turn import Turn, plan_turn
from ..report import Choice, Economy, Finding, Option, TurnPlan
from ..rounding import rounded
from .economy import GamePhase
from .messages import CompPreference, Decision, Preference, Squad, Target
from .plan_wording import plan_findings
from .power import UNKNOWN_PHASE, size_up
from .preferences import wishes_of

_SAVING_ROUNDS = 3
_FEWEST_SHOPS = 8  # that a unit is judged worth rolling for in
_WORTH_WANTING = 0.015  # expected score
_BESIDE_THE_BEST = 0.4  # of what the most wanted unit brings, for one that is not held


@agent
def planner(
    team: Team,
    target: Target | None,
    squad: Squad | None,
    phase: GamePhase | None,
    for_comps: list[CompPreference],
    preferences: list[Preference],
    book: Playbook,
    voice: Voice,
) -> Iterator[Decision | Economy | Finding]:
    turn = plan_turn(team, target.comp if target else None, book, wishes_of(for_comps, preferences, book))
    plan = TurnPlan(steps=turn.steps, then_level=turn.then_level)
    if turn.chosen and team.stage and team.hp:
        stage, basis = team.stage, book.meta.basis
        plan.place = expected_place(turn.chosen.place, stage, basis)
        plan.choices = [_choice(way, expected_place(way.place, stage, basis), team) for way in turn.spendings]
    if squad is None or turn.after.pieces is not team.pieces:
        squad = size_up(turn.after, phase or UNKNOWN_PHASE, book)
    economy = economy_of(team, turn)
    yield Decision(plan, turn, squad)
    yield economy
    yield from plan_findings(team, turn, economy, voice)


def _choice(way: Spending, place: float, team: Team) -> Choice:
    """A roll is described up to where it stops, whatever XP comes after it."""
    if way.action == "roll":
        return Choice("roll", place, team.level or way.level, way.gold + XP_PURCHASE * way.purchases)
    return Choice(way.action, place, way.level, way.gold)


def economy_of(team: Team, turn: Turn) -> Economy:
    rules, summary = team.game.rules, Economy(owned=team.copies, taken=team.taken)
    if rules.stage_damage and team.stage and team.hp:
        summary.rounds_left = losses_left(rules.stage_damage, team.stage, team.hp)
    if team.gold is not None:
        summary.interest, summary.income = interest(team.gold), income(rules, team.stage, team.gold, team.streak)
    if team.level and team.xp is not None:
        summary.gold_to_level = gold_to_level(rules, team.level, team.xp)
    if rules.pool and turn.after.level:
        shops = max(turn.chosen.shops if turn.chosen else 0, _FEWEST_SHOPS)
        targets = turn.last.prospects.targets(turn.after.level, shops)
        if not turn.spendings:  # on a partial board, any unit would seem to help
            targets = [target for target in targets if target[0] in summary.owned]
        best = targets[0][2] if targets else 0
        least = max(_BESIDE_THE_BEST * best, 0 if turn.rolls else _WORTH_WANTING)
        summary.wanted = {
            id: copies
            for id, copies, gain in targets
            if gain >= least or (id in summary.owned and gain >= _WORTH_WANTING / 2)
        }
    if turn.spendings:
        summary.best = turn.spendings[0].action
    if summary.wanted and team.gold is not None:
        summary.options = list(_options(team, turn, summary))
    return summary


def _options(team: Team, turn: Turn, summary: Economy) -> Iterator[Option]:
    """The chance of any wanted unit, with all the gold that the shop leaves: now, a level up, and after saving."""
    prospects, level, gold = turn.last.prospects, team.level or 1, turn.spendable

    def chance(level: int, gold: int, free_shops: int = 0) -> float:
        shops = gold / (REROLL + prospects.spent_per_shop(level)[0]) + free_shops
        return rounded(prospects.chance_of_any(summary.wanted, level, shops), 10_000)

    yield Option("roll", level, gold, chance(level, gold))
    price = gold_to_level(team.game.rules, level, team.xp or 0)
    if price is not None and price <= gold:
        yield Option("level", level + 1, gold - price, chance(level + 1, gold - price))
    if rounds := min(_SAVING_ROUNDS, summary.rounds_left - 1) if summary.rounds_left else _SAVING_ROUNDS:
        bank = gold_after(gold, rounds)
        yield Option("save", level, bank, chance(level, bank, rounds), rounds)
