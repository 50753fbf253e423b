"""What to keep on the bench: the copies worth buying for later, and those worth more as gold or as room."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..game.board import BENCH_SLOTS, Edit
from ..game.income import FULL_BANK, GOLD_PER_INTEREST
from ..game.pack import Unit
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
            self._ladders, _ = _cut_down(_ladders(judged, team.shop), -team.gold, BENCH_SLOTS - team.bench_used())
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
    team = judged.team
    ladders = [ladder for ladder in _ladders(judged, ()) if ladder[0].unit not in keeping]
    ladders = [ladder if ladder[-1].bought == 0 else [*ladder, _Holding(ladder[0].unit)] for ladder in ladders]
    ladders, loss = _cut_down(ladders, gold, -slots)
    return _carried_out(ladders, team)[0], max(loss, 0)


def _ladders(judged: Evaluation, shop: Sequence[Unit]) -> list[list[_Holding]]:
    """For each unit on the bench or in the shop: the ways to treat it, from selling it up to the best."""
    team, aims, prospects = judged.team, judged.aims, judged.prospects
    price = UNIT_COST * aims.prices.gold
    ladders: dict[str, list[_Holding]] = {}
    benched: dict[str, list[Piece]] = {}
    for piece in team.bench:
        benched.setdefault(piece.unit.id, []).append(piece)
    for id, pieces in benched.items():
        if not pieces[0].unit.summon and aims.allows("sell", id):
            have, gold = prospects.copies[id], sum(map(sale_price, pieces))
            lost = prospects.promise(id, have) - prospects.promise(id, have - sum([piece.copies for piece in pieces]))
            sale = _Holding(id, -1, price * gold - lost - _WORTH_A_CLICK, gold, -len(pieces))
            ladders[id] = [sale] if sale.worth >= 0 else [sale, _Holding(id)]
    offered = [unit.id for unit in shop if not unit.summon]
    for id in dict.fromkeys(offered):
        cost, rungs = team.game.units[id].cost, [_Holding(id)]
        sale = ladders.get(id, rungs)[0]
        best, kept = max(sale.worth, 0), 0
        for more in range(1, offered.count(id) + 1 if aims.allows("buy", id) else 1):
            worth = prospects.purchase(id, more) - price * cost * more - _WORTH_A_CLICK
            rungs.append(_Holding(id, more, worth, -cost * more, more))
            if worth > best:
                best, kept = worth, more
        if kept:
            singles = sum([piece.unit.id == id and (piece.star or 1) == 1 for piece in team.pieces + team.bench])
            merged = [
                replace(rung, slots=rung.bought - 2 * ((singles + rung.bought) // 3)) for rung in rungs[1 : kept + 1]
            ]
            ladders[id] = [*([sale] if sale.bought else []), rungs[0], *merged]
    return [ladders[id] for id in sorted(ladders)]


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
