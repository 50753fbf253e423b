"""What one decision cost, in expected places.

A decision runs from one shop to the next reroll or the end of the turn, so nothing new is seen within it. The state
that the player leaves and the state that the coach would leave are valued in the same way, before the next shop is
dealt or the fight is played. Luck therefore has no way into a grade.
"""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from ..game.income import interest
from ..game.odds import REROLL
from ..game.steps import play_all, sale_price
from ..game.team import Team, copies_for
from ..planner.aims import UNIT_COST, Aims
from ..planner.evaluation import Evaluation
from ..planner.forecast import Forecast, expected_place
from ..planner.playbook import Playbook
from ..planner.spending import weigh_spending
from ..planner.trading import Trades
from ..planner.turn import Turn, aims_for, first_comp, forecast_for, improve, plan_turn
from .answers import Grade, MistakeKind

LEAST_LOSS = 0.01  # in places; the forecast cannot tell smaller ones from none
# The outlook fills an empty slot with a good unit for nothing. Counted in full, that would excuse selling a fair one.
_EMPTY_SLOT = 0.5
_GRADES: tuple[tuple[float, Grade], ...] = (
    (0.5, "blunder"),
    (0.2, "mistake"),
    (0.07, "inaccuracy"),
    (LEAST_LOSS, "good"),
)


class Verdict(Struct, frozen=True):
    coach: Turn
    losses: dict[MistakeKind, float]
    place: float  # to expect if the turn ends as the player left it


def judge(dealt: Team, left: Team, rerolls: bool, book: Playbook) -> Verdict:
    """`dealt` is the team when its shop was dealt, and `left` is the team just before the reroll or the turn's end."""
    coach, forecast = coach_turn(dealt, book), forecast_for(dealt, book)
    assert forecast is not None
    # A player who goes for another comp than the coach is judged by whichever of the two is kinder.
    aims = coach.last.aims
    own = aims_for(left, first_comp(left, book), aims.prices, book)
    scales = [_Scale(forecast, each, book) for each in ([aims] if own.comp is aims.comp else [aims, own])]
    gaps = [scale.value(left, rerolls) - scale.value(coach.after, coach.rolls) for scale in scales]
    loss = min(gaps)
    scale = scales[gaps.index(loss)]
    losses = _by_kind(loss, dealt, left, rerolls, coach, scale) if loss >= LEAST_LOSS else {}
    return Verdict(coach, losses, expected_place(scale.if_ended(left), forecast.stage, book.meta.basis))


def coach_turn(team: Team, book: Playbook) -> Turn:
    return plan_turn(team, first_comp(team, book), book)


def grade_of(loss: float) -> Grade:
    return next((grade for least, grade in _GRADES if loss >= least), "best")


def items_held(team: Team) -> Counter[tuple[str, str]]:
    """By holder and item."""
    return Counter((piece.unit.id, item.id) for piece in team.pieces + team.bench for item in piece.items)


class _Scale(Struct, frozen=True):
    """Values the states of one decision. Lower is better."""

    forecast: Forecast
    aims: Aims
    book: Playbook

    def value(self, team: Team, rerolls: bool) -> float:
        """The forecast knows only the gold in hand, but most of a unit's price comes back when it is sold."""
        prices = self.aims.prices
        resale = sum([sale_price(piece) for piece in team.pieces + team.bench if not piece.unit.summon])
        place = self.if_rolled(team) if rerolls else self.if_ended(team)
        return place - (1 - UNIT_COST) * resale * prices.gold * prices.strength

    def if_ended(self, team: Team) -> float:
        """The board fights as it stands. Loose items and benched units count only from the next round."""
        tidy = self.tidied(team)
        score, outlook = self.book.lineup(team).score, tidy.outlook - (1 - _EMPTY_SLOT) * tidy.board.empty_slots
        return self.forecast.place(team.level or 1, team.xp or 0, team.gold or 0, score, outlook)

    def if_rolled(self, team: Team) -> float:
        """The best way to go on that starts with a reroll. At worst, the reroll only wastes its price."""
        tidy = self.tidied(team)
        poorer = tidy.after(replace(tidy.team, gold=max((tidy.team.gold or 0) - REROLL, 0)))
        rolling = [way for way in weigh_spending(tidy, self.forecast, tidy.next_slot()) if way.action == "roll"]
        return min([way.place for way in rolling + weigh_spending(poorer, self.forecast, poorer.next_slot())])

    def tidied(self, team: Team) -> Evaluation:
        """With the shop gone, and the best of what the player owns on the board."""
        return improve(Evaluation(replace(team, shop=()), self.aims, self.book))[1]


def _by_kind(
    loss: float, dealt: Team, left: Team, rerolls: bool, coach: Turn, scale: _Scale
) -> dict[MistakeKind, float]:
    """Each thing that could still be put right takes what that would gain. The rest goes to what cannot."""
    losses: dict[MistakeKind, float] = {}
    value = scale.value(left, rerolls)
    for kind, mended in _mendings(left, scale):
        then = scale.value(mended, rerolls)
        if (gain := min(value - then, loss)) >= LEAST_LOSS:
            losses[kind], loss, value = gain, loss - gain, then
    kind = _difference(dealt, left, rerolls, coach) if loss >= LEAST_LOSS else max(losses, key=losses.__getitem__)
    losses[kind] = losses.get(kind, 0) + loss
    return losses


def _mendings(team: Team, scale: _Scale) -> Iterator[tuple[MistakeKind, Team]]:
    """Each builds on the one before."""
    tidy = scale.tidied(team)
    yield "fielding", tidy.team
    yield "items", play_all(tidy.team, tidy.board.equips)
    parts, shopped = improve(tidy.after(replace(tidy.team, shop=team.shop)))
    trades = Trades(shopped).for_interest()
    buys = any(step.op == "buy" for part in (*parts, trades) for step in part.steps)
    yield "missed_buy" if buys else "interest", play_all(trades.after, shopped.after(trades.after).board.equips)


def _difference(dealt: Team, left: Team, rerolls: bool, coach: Turn) -> MistakeKind:
    """The weightiest way in which the player parted from the coach."""
    ours, theirs = (left.level or 1, left.xp or 0), (coach.after.level or 1, coach.after.xp or 0)
    rolled, levels_later = (coach.chosen.rolled, coach.chosen.purchases) if coach.chosen else (0, 0)
    held, kept = left.copies, coach.after.copies
    sold = max([min(count, kept.get(id, 0)) - held.get(id, 0) for id, count in dealt.copies.items()], default=0)
    if sold >= copies_for(2):
        return "selling"
    if ours > theirs and (rerolls or not levels_later):
        return "early_level"
    if rerolls and not coach.rolls:
        return "over_rolling"
    stopped = coach.rolls and not rerolls
    if ours[0] < theirs[0] and not (stopped and rolled > coach.spendable - (coach.after.gold or 0)):
        return "late_level"
    if stopped:
        return "under_rolling"
    if sold > 0:
        return "selling"
    if not rerolls and interest(left.gold or 0) < interest(coach.after.gold or 0):
        return "interest"
    same_units = left.fielded == coach.after.fielded
    return "items" if same_units and items_held(left) != items_held(coach.after) else "choice"
