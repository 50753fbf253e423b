"""What to keep on the bench: the copies worth buying for later, and those worth more as gold or as room."""

from collections.abc import Collection
from contextlib import suppress

from msgspec import Struct

from ..game.board import BENCH_SLOTS, Edit
from ..game.income import FULL_BANK, GOLD_PER_INTEREST
from ..game.steps import IllegalStep, sale_price, sold_by
from ..game.team import Piece, Team
from .aims import UNIT_COST
from .evaluation import Evaluation
from .parts import Part, starting_from

_WORTH_A_CLICK = 0.001


class _Holding(Struct, frozen=True):
    """One way to treat one unit, measured against leaving it alone."""

    unit: str
    bought: int = 0  # below zero: its copies on the bench are sold
    worth: float = 0.0
    gold: int = 0
    slots: int = 0


class Trades:
    """The sales and then the purchases."""

    def __init__(self, judged: Evaluation) -> None:
        team = self._team = judged.team
        self._gold_price = judged.aims.prices.gold
        self._ladders: list[list[_Holding]] = []
        if team.gold is not None and (team.bench or team.shop):
            self._ladders, _ = _cut_down(_ladders(judged), -team.gold, BENCH_SLOTS - team.bench_used())
        self.best = _carried_out(self._ladders, team)

    def for_interest(self) -> Part:
        """If the gold is to be saved, the next step of interest may be worth a few copies."""
        held = self._team.gold or 0
        gold = held + sum([ladder[-1].gold for ladder in self._ladders])
        if gold >= FULL_BANK or not self._ladders:
            return self.best
        leaner, loss = _cut_down(self._ladders, gold + GOLD_PER_INTEREST - gold % GOLD_PER_INTEREST - held, BENCH_SLOTS)
        return _carried_out(leaner, self._team) if loss < self._gold_price else self.best


def make_room(judged: Evaluation, gold: int, slots: int, keeping: Collection[str]) -> tuple[Part, float]:
    """The least missed sales that free this much gold and bench, and the worth that they lose."""
    ladders = [[sale, _Holding(id)] for id, sale in sorted(_sales(judged).items()) if id not in keeping]
    ladders, loss = _cut_down(ladders, gold, -slots)
    return _carried_out(ladders, judged.team), max(loss, 0)


def _ladders(judged: Evaluation) -> list[list[_Holding]]:
    """For each unit that could be sold or is worth buying: the ways to treat it, from selling it up to the best."""
    sales, purchases = _sales(judged), _purchases(judged)
    ladders = []
    for id in sorted(sales.keys() | purchases.keys()):
        ladder = [sales[id], _Holding(id)] if id in sales else [_Holding(id)]
        ladder += purchases.get(id, ())
        worths = [holding.worth for holding in ladder]
        ladders.append(ladder[: worths.index(max(worths)) + 1])
    return ladders


def _sales(judged: Evaluation) -> dict[str, _Holding]:
    """Of all of each unit's copies on the bench."""
    prospects, price = judged.prospects, UNIT_COST * judged.aims.prices.gold
    benched: dict[str, tuple[int, int, int]] = {}
    for piece in judged.team.bench:
        if not piece.unit.summon:
            copies, gold, slots = benched.get(piece.unit.id, (0, 0, 0))
            benched[piece.unit.id] = copies + piece.copies, gold + sale_price(piece), slots + 1
    return {
        id: _Holding(id, -1, price * gold - prospects.sale(id, copies) - _WORTH_A_CLICK, gold, -slots)
        for id, (copies, gold, slots) in benched.items()
        if judged.aims.allows("sell", id)
    }


def _purchases(judged: Evaluation) -> dict[str, list[_Holding]]:
    """Of one copy and of more, for the units of which some number is worth its price."""
    team, prospects, price = judged.team, judged.prospects, UNIT_COST * judged.aims.prices.gold
    worths: dict[str, list[float]] = {}
    for unit in team.shop:
        if not unit.summon:
            by_count = worths.setdefault(unit.id, [])
            more = len(by_count) + 1
            by_count.append(prospects.purchase(unit.id, more) - price * unit.cost * more - _WORTH_A_CLICK)
    purchases = {}
    for id, by_count in worths.items():
        if max(by_count) > 0 and judged.aims.allows("buy", id):
            cost = team.game.units[id].cost
            singles = sum([(piece.star or 1) == 1 for piece in team.pieces + team.bench if piece.unit.id == id])
            purchases[id] = [
                _Holding(id, more, worth, -cost * more, more - 2 * ((singles + more) // 3))
                for more, worth in enumerate(by_count, 1)
            ]
    return purchases


def _cut_down(ladders: list[list[_Holding]], gold: int, slots: int) -> tuple[list[list[_Holding]], float]:
    """Steps down the ladders, the cheapest step first, until they gain `gold` and take at most `slots`.

    Also gives the worth lost, which is infinite if that cannot be done.
    """
    ladders, loss = ladders[:], 0.0
    while True:
        poor, crowded = gold, -slots
        for ladder in ladders:
            poor -= ladder[-1].gold
            crowded += ladder[-1].slots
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


def _carried_out(ladders: list[list[_Holding]], team: Team) -> Part:
    part = starting_from(team)
    holdings = [ladder[-1] for ladder in ladders if ladder[-1].bought]
    for holding in sorted(holdings, key=lambda each: (each.bought >= 0, each.slots, -each.worth)):
        if holding.bought < 0:
            for piece in [piece for piece in part.after.bench if piece.unit.id == holding.unit]:
                step = Edit("sell", holding.unit, star=piece.star or 1)
                if _is_benched(sold_by(part.after, step), part.after):
                    part = part.then([step])
        else:
            with suppress(IllegalStep):  # the bench has room for the merged copies, but not on the way there
                part = part.then([Edit("buy", holding.unit)] * holding.bought)
    return part


def _is_benched(piece: Piece, team: Team) -> bool:
    """A sale names a unit and its stars, and could fall on a fielded twin with fewer items."""
    return any(piece is each for each in team.bench)
