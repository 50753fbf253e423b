"""What to keep on the bench: the copies worth buying for later, and those worth more as gold or as room."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from ..game.board import BENCH_SLOTS, Edit
from ..game.income import FULL_BANK, GOLD_PER_INTEREST
from ..game.steps import IllegalStep, play, sale_price, sold_by
from ..game.team import Piece, Team
from .aims import UNIT_COST
from .evaluation import Evaluation

_WORTH_A_CLICK = 0.001


class _Holding(Struct, frozen=True):
    """One way to treat one unit, measured against leaving it alone."""

    unit: str
    bought: int = 0  # below zero: its copies on the bench are sold
    worth: float = 0.0
    gold: int = 0
    slots: int = 0


class Trades:
    """The sales and then the purchases, and the team after them."""

    def __init__(self, judged: Evaluation) -> None:
        team = self._team = judged.team
        self._gold_price = judged.aims.prices.gold
        self._ladders: list[list[_Holding]] = []
        if team.gold is not None and (team.bench or team.shop):
            self._ladders, _ = _cut_down(_ladders(judged), -team.gold, BENCH_SLOTS - team.bench_used())
        self.best = _carried_out(self._ladders, team)

    def for_interest(self) -> tuple[list[Edit], Team]:
        """If the gold is to be saved, the next step of interest may be worth a few copies."""
        held = self._team.gold or 0
        gold = held + sum([ladder[-1].gold for ladder in self._ladders])
        if gold >= FULL_BANK or not self._ladders:
            return self.best
        leaner, loss = _cut_down(self._ladders, gold + GOLD_PER_INTEREST - gold % GOLD_PER_INTEREST - held, BENCH_SLOTS)
        return _carried_out(leaner, self._team) if loss < self._gold_price else self.best


def make_room(judged: Evaluation, gold: int, slots: int, keeping: Collection[str]) -> tuple[list[Edit], float]:
    """The least missed sales that free this much gold and bench, and the worth that they lose."""
    ladders = [[sale, _Holding(id)] for id, sale in sorted(_sales(judged).items()) if id not in keeping]
    ladders, loss = _cut_down(ladders, gold, -slots)
    return _carried_out(ladders, judged.team)[0], max(loss, 0)


def _ladders(judged: Evaluation) -> list[list[_Holding]]:
    """For each unit on the bench or in the shop: the ways to treat it, from selling it up to the best."""
    sales, offered = _sales(judged), [unit.id for unit in judged.team.shop if not unit.summon]
    ladders = []
    for id in sorted({*sales, *offered}):
        ladder = [sales[id], _Holding(id)] if id in sales else [_Holding(id)]
        if id in offered and judged.aims.allows("buy", id):
            ladder += _purchases(judged, id, offered.count(id))
        worths = [holding.worth for holding in ladder]
        ladders.append(ladder[: worths.index(max(worths)) + 1])
    return ladders


def _sales(judged: Evaluation) -> dict[str, _Holding]:
    """Of all of each unit's copies on the bench."""
    prospects, price = judged.prospects, UNIT_COST * judged.aims.prices.gold
    benched: dict[str, list[Piece]] = {}
    for piece in judged.team.bench:
        if not piece.unit.summon and judged.aims.allows("sell", piece.unit.id):
            benched.setdefault(piece.unit.id, []).append(piece)
    sales = {}
    for id, pieces in benched.items():
        gold, lost = sum(map(sale_price, pieces)), prospects.sale(id, sum([piece.copies for piece in pieces]))
        sales[id] = _Holding(id, -1, price * gold - lost - _WORTH_A_CLICK, gold, -len(pieces))
    return sales


def _purchases(judged: Evaluation, id: str, shown: int) -> Iterator[_Holding]:
    team, price = judged.team, UNIT_COST * judged.aims.prices.gold
    cost, singles = team.game.units[id].cost, 0
    if id in judged.prospects.copies:
        singles = sum([piece.unit.id == id and (piece.star or 1) == 1 for piece in team.pieces + team.bench])
    for more in range(1, shown + 1):
        worth = judged.prospects.purchase(id, more) - price * cost * more - _WORTH_A_CLICK
        yield _Holding(id, more, worth, -cost * more, more - 2 * ((singles + more) // 3))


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


def _carried_out(ladders: list[list[_Holding]], team: Team) -> tuple[list[Edit], Team]:
    steps: list[Edit] = []
    holdings = [ladder[-1] for ladder in ladders if ladder[-1].bought]
    for holding in sorted(holdings, key=lambda each: (each.bought >= 0, each.slots, -each.worth)):
        if holding.bought < 0:
            for piece in [piece for piece in team.bench if piece.unit.id == holding.unit]:
                step = Edit("sell", holding.unit, star=piece.star or 1)
                if _is_benched(sold_by(team, step), team):
                    steps.append(step)
                    team = play(team, step)
        else:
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
