"""One plan for the turn.

A pass fields the best board, trades on the bench, then rolls, levels or saves. Passes repeat on their own result until
one changes nothing, so asking again after the steps gives no more steps.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..game.board import Edit
from ..game.income import LAST_LEVEL_WITHOUT_STARS, XP_PURCHASE, Stage, usual_hp, usual_stage
from ..game.team import Team
from ..knowledge.meta import Comp
from ..once import once
from .aims import Aims, Orders, Prices
from .evaluation import Evaluation
from .fielding import best_move, orders_of
from .forecast import Forecast, items_left_out
from .lines import NO_WISHES, Wishes, commitment, lines_for
from .parts import Part, starting_from
from .playbook import Playbook
from .spending import Spending, weigh_spending
from .trading import Trades

_MOST_PASSES, _MOST_MOVES, _MOST_RESTARTS = 12, 12, 12
_MOST_EMPTY_SLOTS = 2
_OPPOSITE = {"buy": "sell", "sell": "buy", "field": "bench", "bench": "field"}


class Turn(Struct, frozen=True, dict=True):
    parts: list[Part]
    after: Team  # before any reroll
    comp: Comp | None  # that it ends by playing for
    first: Evaluation
    last: Evaluation
    spendings: list[Spending]  # of the gold that there was before any XP, the best first; empty if too little is known
    chosen: Spending | None  # what is done with the gold after the steps

    @once
    def steps(self) -> list[Edit]:
        return [step for part in self.parts for step in part.steps]

    @property
    def rolls(self) -> bool:
        return self.chosen is not None and self.chosen.action == "roll"

    @property
    def then_level(self) -> int | None:
        """The level to go to once the rolling is done, if any."""
        return self.chosen.level if self.chosen and self.rolls and self.chosen.purchases else None

    @property
    def spendable(self) -> int:
        """The gold that is left for XP and rerolls once the shop and the bench are dealt with."""
        return (self.after.gold or 0) + XP_PURCHASE * sum([step.times for step in self.steps if step.op == "xp"])

    def leaving(self) -> frozenset[str]:
        """The units that the steps take off the board."""
        return self.first.team.fielded - self.after.fielded

    def changed(self, field: Literal["star", "items"]) -> set[str]:
        """The same, with those whose stars or items they change."""
        kept = [(piece.unit.id, getattr(piece, field)) for piece in self.after.pieces]
        return {piece.unit.id for piece in self.first.team.pieces if (piece.unit.id, getattr(piece, field)) not in kept}


class _Pass(Struct, frozen=True):
    """The steps of one pass, and what the next can take over from it."""

    parts: list[Part]
    judged: Evaluation  # after the moves and the trades
    spendings: list[Spending]
    next_slot: tuple[float, float] | None  # that they were weighed with, if they were weighed for `judged`

    @property
    def action(self) -> str | None:
        return self.spendings[0].action if self.spendings else None


def plan_turn(team: Team, comp: Comp | None, book: Playbook, wishes: Wishes = NO_WISHES) -> Turn:
    """`comp` is the first of `rank_lines` for this team."""
    turn, barred = _consistent(team, comp, book, wishes, frozenset())
    plain = turn
    # What was barred here is not barred when the player asks again, so look at what would be said then.
    for _ in range(_MOST_RESTARTS if barred else 0):
        if turn.rolls:
            break
        then = _consistent(turn.after, first_comp(turn.after, book, wishes), book, wishes, frozenset())[0]
        if not then.parts:
            return _followed_by(turn, then)
        undone = _undone(turn.steps + then.steps, then.after)
        if not undone:
            turn = _followed_by(turn, then)
        elif undone <= barred:  # the next report goes round the same circle, and also gives it up
            return plain
        else:
            plain, barred = _consistent(team, comp, book, wishes, barred | undone)
            turn = plain
    return turn


def _followed_by(turn: Turn, then: Turn) -> Turn:
    compared = _as_played(turn.spendings, then.chosen) if _levels(turn.parts) else then.spendings
    return replace(then, parts=turn.parts + then.parts, first=turn.first, spendings=compared)


def _consistent(team: Team, comp: Comp | None, book: Playbook, wishes: Wishes, barred: Orders) -> tuple[Turn, Orders]:
    """Starts again without each order that a later step undoes."""
    while True:
        turn = _settled(team, comp, book, wishes, barred)
        undone = _undone(turn.steps, turn.after)
        if undone <= barred:
            return turn, barred
        barred |= undone


def first_comp(team: Team, book: Playbook, wishes: Wishes = NO_WISHES) -> Comp | None:
    ranked = lines_for(team, wishes, book)
    return ranked[0][0] if ranked else None


def aims_for(team: Team, comp: Comp | None, prices: Prices, book: Playbook) -> Aims:
    return Aims(book.sheet(comp), commitment(comp, team), prices) if comp else Aims(None, 0, prices)


def improve(judged: Evaluation) -> tuple[list[Part], Evaluation]:
    """Makes the board as strong as what is at hand allows."""
    parts = []
    for _ in range(_MOST_MOVES):
        move = best_move(judged)
        if move is None:
            break
        parts.append(replace(move.part, gain=move.after.board.score - judged.board.score))
        judged = move.after
    return parts, judged


def forecast_for(team: Team, book: Playbook) -> Forecast | None:
    """A stage or HP that is not given is taken to be the usual one."""
    rules = team.game.rules
    if team.level is None or not (rules.stage_damage and rules.pool):
        return None
    stage: Stage = team.stage or usual_stage(team.level)
    return book.forecast(stage, team.hp or usual_hp(stage), team.streak or 0, items_left_out(team, stage))


def _settled(team: Team, comp: Comp | None, book: Playbook, wishes: Wishes, barred: Orders) -> Turn:
    first = Evaluation(team, _aimed(team, comp, book, wishes.bias, barred), book)
    done = _one_pass(first, comp, None)
    parts, compared = done.parts[:], done.spendings
    for _ in range(_MOST_PASSES - 1):
        if not done.parts or done.action == "roll":
            break
        team = parts[-1].after
        former, comp = comp, first_comp(team, book, wishes)
        is_judged = team is done.judged.team and comp is former
        done = _one_pass(done.judged if is_judged else _judged_anew(team, comp, done.judged), comp, done)
        if not _levels(parts):
            compared = done.spendings
        parts += done.parts
    chosen = done.spendings[0] if done.spendings else None
    if compared is not done.spendings:
        compared = _as_played(compared, chosen)
    return Turn(parts, parts[-1].after if parts else team, comp, first, done.judged, compared, chosen)


def _aimed(team: Team, comp: Comp | None, book: Playbook, bias: Mapping[str, float], barred: Orders) -> Aims:
    if team.level and (forecast := forecast_for(team, book)):
        gold = 20 if team.gold is None else team.gold
        prices = forecast.prices(team.level, team.xp or 0, gold, book.lineup(team).score)
    else:
        prices = Prices()
    return replace(aims_for(team, comp, prices, book), bias=bias, barred=barred)


def _judged_anew(team: Team, comp: Comp | None, earlier: Evaluation) -> Evaluation:
    """As a new report on this team would judge it."""
    return earlier.after(team, _aimed(team, comp, earlier.book, earlier.aims.bias, earlier.aims.barred))


def _levels(parts: Sequence[Part]) -> bool:
    return any(step.op == "xp" for part in parts for step in part.steps)


def _as_played(compared: list[Spending], last: Spending | None) -> list[Spending]:
    """The best way ends as the later passes found that it does, and the others keep their distance from it."""
    if not (compared and last):
        return compared
    shift = last.place - compared[0].place
    return [replace(last, action=compared[0].action), *[replace(way, place=way.place + shift) for way in compared[1:]]]


def _one_pass(start: Evaluation, comp: Comp | None, last: _Pass | None) -> _Pass:
    """The gold is weighed as the next pass would weigh it, so a pass that finds nothing more to do is spared that."""
    parts, fielded = improve(start)
    market = Trades(fielded)
    trades = market.best
    judged = start if trades.after is start.team else _judged_anew(trades.after, comp, fielded)
    team, next_slot, spendings = judged.team, None, []
    if team.level and team.gold is not None and _says_enough(team) and (forecast := forecast_for(team, start.book)):
        next_slot = fielded.next_slot()
        if last and last.judged is judged and last.next_slot == next_slot:
            spendings = last.spendings
        else:
            spendings = weigh_spending(judged, forecast, next_slot)
    action = spendings[0].action if spendings else None
    if action in ("save", None) and (trades := market.for_interest()).after is not team:
        judged = start if trades.after is start.team else _judged_anew(trades.after, comp, fielded)
        spendings, next_slot = [replace(way, gold=trades.after.gold) for way in spendings[:1]] + spendings[1:], None
    elif action == "level" and spendings[0].purchases * XP_PURCHASE <= (fielded.team.gold or 0):
        trades = starting_from(fielded.team)  # the new slot may want what would be sold
    if trades.steps:
        parts.append(replace(trades, on_the_bench=trades.after.pieces is fielded.team.pieces))
    if action == "level":  # items wait for the unit that the new slot takes
        parts.append(starting_from(trades.after).then([Edit("xp", times=spendings[0].purchases)]))
    elif judged.board.equips:
        parts += _equipping(judged)
    if action == "roll":
        team = parts[-1].after if parts else team
        parts.append(Part([Edit("reroll")], [team, team]))  # the new shop is not known
    return _Pass(parts, judged, spendings, next_slot)


def _equipping(judged: Evaluation) -> Iterator[Part]:
    team, book = judged.team, judged.book
    for step in judged.board.equips:
        part = starting_from(team).then([step])
        team = part.after
        yield replace(part, gain=book.lineup(team).score - book.lineup(part.before).score)


def _says_enough(team: Team) -> bool:
    """Gold is spent only from stage 2, on a board that gives most of its stars, and its shop or most of its units."""
    if (team.stage and team.stage[0] == 1) or (not team.shop and (team.free_slots or 0) > _MOST_EMPTY_SLOTS):
        return False
    starred = sum([piece.star is not None for piece in team.pieces])
    return 2 * starred >= len(team.pieces) or (team.level or 0) <= LAST_LEVEL_WITHOUT_STARS


def _undone(steps: Sequence[Edit], after: Team) -> Orders:
    """The orders that a later one in the same plan undoes. Selling the spare copy of a fielded unit undoes nothing."""
    given: set[tuple[str, str]] = set()
    undone = set()
    for step in steps:
        for op, unit in orders_of(step):
            if (opposite := _OPPOSITE.get(op, ""), unit) in given:
                undone.add((opposite, unit))
            if op in ("field", "equip") and unit not in after.fielded:
                undone.add((op, unit))
            given.add((op, unit))
    return frozenset(undone)
