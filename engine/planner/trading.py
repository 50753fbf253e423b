"""What to keep on the bench: the copies worth buying for later, and those worth more as gold or as room."""

from collections import Counter
from collections.abc import Collection, Iterator

from msgspec import Struct

from ..game.board import BENCH_SLOTS, Edit
from ..game.income import GOLD_PER_INTEREST, interest
from ..game.steps import IllegalStep, play, sale_price, sold_by
from ..game.team import Piece, Team
from .evaluation import Evaluation
from .prospects import UNIT_COST

_WORTH_A_CLICK = 0.001


class _Holding(Struct, frozen=True):
    """One way to treat one unit, measured against leaving it alone."""

    unit: str
    bought: int  # below zero: its copies on the bench are sold
    worth: float
    gold: int
    slots: int


def trade(judged: Evaluation, *, for_interest: bool) -> tuple[list[Edit], Team]:
    """The sales and then the purchases, and the team after them."""
    team = judged.team
    if team.gold is None or not (team.bench or team.shop):
        return [], team
    ladders = [_ladder(judged, id, count) for id, count in _units_at_hand(team).items()]
    ladders, _ = _cut_down(ladders, -team.gold, BENCH_SLOTS - team.bench_used())
    gold = team.gold + sum([ladder[-1].gold for ladder in ladders])
    if for_interest and interest(gold + GOLD_PER_INTEREST) > interest(gold):
        goal = gold + GOLD_PER_INTEREST - gold % GOLD_PER_INTEREST
        leaner, loss = _cut_down(ladders, goal - team.gold, BENCH_SLOTS)
        if loss < judged.aims.prices.gold:
            ladders = leaner
    return _carried_out([ladder[-1] for ladder in ladders], team)


def make_room(judged: Evaluation, gold: int, slots: int, keeping: Collection[str]) -> tuple[list[Edit], float]:
    """The least missed sales that free this much gold and bench, and the worth that they lose."""
    team = judged.team
    ids = dict.fromkeys(piece.unit.id for piece in team.bench if piece.unit.id not in keeping)
    ladders = [[*_sale(judged, id), _Holding(id, 0, 0.0, 0, 0)] for id in ids]
    ladders, loss = _cut_down(ladders, gold, -slots)
    return _carried_out([ladder[-1] for ladder in ladders], team)[0], max(loss, 0)


def _units_at_hand(team: Team) -> dict[str, int]:
    """With the copies that the shop shows."""
    shown = Counter(unit.id for unit in team.shop if not unit.summon)
    return {id: shown[id] for id in sorted({*shown, *(piece.unit.id for piece in team.bench)})}


def _ladder(judged: Evaluation, id: str, shown: int) -> list[_Holding]:
    """From selling the unit up to the best way to treat it."""
    team, price = judged.team, UNIT_COST * judged.aims.prices.gold
    ladder = [*_sale(judged, id), _Holding(id, 0, 0.0, 0, 0)]
    singles = sum([piece.unit.id == id and (piece.star or 1) == 1 for piece in team.pieces + team.bench])
    cost = team.game.units[id].cost
    for more in range(1, shown + 1 if judged.aims.allows("buy", id) else 1):
        worth = judged.prospects.purchase(id, more) - price * cost * more - _WORTH_A_CLICK
        ladder.append(_Holding(id, more, worth, -cost * more, more - 2 * ((singles + more) // 3)))
    best = max(range(len(ladder)), key=lambda at: ladder[at].worth)
    return ladder[: best + 1]


def _sale(judged: Evaluation, id: str) -> Iterator[_Holding]:
    pieces = [piece for piece in judged.team.bench if piece.unit.id == id]
    if not pieces or pieces[0].unit.summon or not judged.aims.allows("sell", id):
        return
    prospects, price = judged.prospects, judged.aims.prices.gold
    have, copies = prospects.copies[id], sum([piece.copies for piece in pieces])
    gold = sum(map(sale_price, pieces))
    lost = prospects.promise(id, have) - prospects.promise(id, have - copies)
    yield _Holding(id, -1, UNIT_COST * price * gold - lost - _WORTH_A_CLICK, gold, -len(pieces))


def _cut_down(ladders: list[list[_Holding]], gold: int, slots: int) -> tuple[list[list[_Holding]], float]:
    """Steps down the ladders, the cheapest step first, until they gain `gold` and take at most `slots`.

    Also gives the worth lost, which is infinite if that cannot be done.
    """
    ladders, loss = ladders[:], 0.0
    while True:
        poor = gold - sum([ladder[-1].gold for ladder in ladders])
        crowded = sum([ladder[-1].slots for ladder in ladders]) - slots
        if poor <= 0 and crowded <= 0:
            return ladders, loss
        options = []
        for at, ladder in enumerate(ladders):
            for rung, lower in enumerate(ladder[:-1]):
                freed = min(lower.gold - ladder[-1].gold, poor) if poor > 0 else ladder[-1].slots - lower.slots
                if freed > 0:
                    options.append(((ladder[-1].worth - lower.worth) / freed, at, rung))
        if not options:
            return ladders, float("inf")
        _, at, rung = min(options)
        loss += ladders[at][-1].worth - ladders[at][rung].worth
        ladders[at] = ladders[at][: rung + 1]


def _carried_out(holdings: list[_Holding], team: Team) -> tuple[list[Edit], Team]:
    steps: list[Edit] = []
    for holding in sorted(holdings, key=lambda each: (each.bought >= 0, each.slots, -each.worth)):
        if holding.bought < 0:
            for piece in [piece for piece in team.bench if piece.unit.id == holding.unit]:
                step = Edit("sell", holding.unit, star=piece.star or 1)
                if _is_benched(sold_by(team, step), team):
                    steps.append(step)
                    team = play(team, step)
        elif holding.bought:
            purchases, after = [Edit("buy", holding.unit)] * holding.bought, team
            try:
                for step in purchases:
                    after = play(after, step)
            except IllegalStep:  # the bench has room for the merged copies, but not on the way there
                continue
            steps, team = steps + purchases, after
    return steps, team


def _is_benched(piece: Piece, team: Team) -> bool:
    """A sale names a unit and its stars, and could fall on a fielded twin with fewer items."""
    return any(piece is each for each in team.bench)
