"""Changes that make the board stronger at once: upgrades, new units, and sales that move items.

Tables suggest a few moves, and each is then played out by the rules and judged.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from ..game.board import BENCH_SLOTS, Edit
from ..game.pack import Unit
from ..game.steps import TOP_STAR, IllegalStep, sold_by
from ..game.team import Piece, Team, count_traits
from .aims import UNIT_COST, Aims
from .evaluation import Evaluation
from .parts import Part, starting_from
from .stock import AT_ONCE, COPIES
from .trading import make_room

LEAST_GAIN = 0.005  # in score; less is not worth a step
_WORTH_A_SALE = 0.005  # a sale cannot be undone
_MOVES_TRIED = 4
# Playing a move out takes long, so one is given up if the tables find it this much too weak. They do not see all that
# its items could do.
_UNSEEN = 0.025
_MOST_FROM_MOVING_AN_ITEM = 0.035  # in simulated games, hardly any hand-over that paid needed more
_UPGRADES = tuple(enumerate(COPIES, 1))[1:]  # each star past the first, and its copies


class Move(Struct, frozen=True):
    part: Part
    after: Evaluation


class _Idea(Struct, frozen=True):
    worth: float  # as the tables see it
    unit: Unit | None = None  # to field or upgrade
    star: int = 1
    bought: int = 0
    leaving: Piece | None = None


def best_move(judged: Evaluation) -> Move | None:
    team = judged.team
    if not (team.bench or (team.shop and team.gold is not None)):
        return None
    ideas = sorted(_ideas(judged), key=lambda idea: -idea.worth)
    for idea in ideas[:_MOVES_TRIED]:
        if move := _tried(idea, judged):
            return move
    return _whole_comp(judged)


def _ideas(judged: Evaluation) -> Iterator[_Idea]:
    team, board, offers = judged.team, judged.board, _offers(judged)
    fielded, per_gold = team.fielded, UNIT_COST * judged.aims.prices.gold
    for unit, star, bought in offers:
        price = per_gold * unit.cost * bought
        if bought and star > 1 and unit.id in fielded:
            worth = judged.prospects.purchase(unit.id, bought) - price
            if worth > 0:
                yield _Idea(worth / AT_ONCE, unit, star, bought)
        if unit.slots <= board.free_slots:
            twin = unit.id in fielded and star == 1  # it brings no trait, but beats an empty slot
            yield _Idea(max(board.added(unit.id, star), 2 * LEAST_GAIN * twin) - price + 1, unit, star, bought)
        elif unit.id in fielded:
            if star > 1 and not bought:
                weakest = min((piece for piece in team.pieces if piece.unit.id == unit.id), key=_weakness)
                if weakest.star and star > weakest.star:
                    yield _Idea(1, unit, star, 0, weakest)
        elif board.best_swap(unit.id, star) - price > LEAST_GAIN:
            gain, leaving = _best_place(unit, star, judged)
            if gain - price > LEAST_GAIN:
                yield _Idea(gain - price, unit, star, bought, leaving)
    yield from _handovers(judged, [offer for offer in offers if offer[0].id not in fielded])
    for piece in team.bench:
        if piece.items:
            yield _Idea(2 * LEAST_GAIN * len(piece.items), piece.unit, piece.star or 1, 0, _least_missed(judged))
            yield _Idea(LEAST_GAIN * len(piece.items), leaving=piece)


def _offers(judged: Evaluation) -> list[tuple[Unit, int, int]]:
    """Each piece that is on the bench or that the shop would make: its unit, its stars and the copies to buy."""
    team, units, column = judged.team, judged.team.game.units, judged.book.tables.column
    offers = {(piece.unit.id, min(piece.star or 1, TOP_STAR)): 0 for piece in team.bench}
    owned, shop = team.copies, [unit.id for unit in team.shop] if team.gold is not None else []
    for id in shop:
        if judged.aims.allows("buy", id):
            offers.setdefault((id, 1), 1)
            have, shown = owned.get(id, 0), shop.count(id)
            for star, whole in _UPGRADES if have + shown > 1 else ():
                if have < whole <= have + shown:
                    offers[id, star] = whole - have
    return [(units[id], star, bought) for (id, star), bought in offers.items() if id in column]


def _best_place(unit: Unit, star: int, judged: Evaluation) -> tuple[float, Piece]:
    """The most that a unit gains in a piece's place, and that piece. One that holds items would be sold for them."""
    gains, pieces = judged.board.swaps(unit.id, star), judged.team.pieces
    charged = set()  # a sale takes long to price, so only a place that is the best without it is charged for it
    while pieces[at := gains.index(max(gains))].items and at not in charged and gains[at] > LEAST_GAIN:
        gains[at] -= _attachment(pieces[at], judged)
        charged.add(at)
    return gains[at], pieces[at]


def _handovers(judged: Evaluation, offers: list[tuple[Unit, int, int]]) -> Iterator[_Idea]:
    """Holders whose items would do more on the others, each with the best stand-in for it."""
    board, pieces = judged.board, judged.team.pieces
    holders = [at for at, piece in enumerate(pieces) if piece.items and piece.star and not piece.unit.summon]
    if not (holders and offers):
        return
    added = [board.added(unit.id, star) for unit, star, _ in offers]
    unit, star, bought = offers[added.index(max(added))]
    for at, swap in zip(holders, board.bare_swaps(holders, unit.id, star), strict=True):
        piece = pieces[at]
        if swap + _MOST_FROM_MOVING_AN_ITEM * len(piece.items) < 0:
            continue
        gain, least = board.lineup.handover_gain(at), max(-swap - _UNSEEN, 0)
        if gain - _WORTH_A_SALE > least and (gain := gain - _attachment(piece, judged)) > least:
            yield _Idea(gain / 2, unit, star, bought, piece)


def _tried(idea: _Idea, judged: Evaluation) -> Move | None:
    team, aims, unit = judged.team, judged.aims, idea.unit
    part, bar = starting_from(team), LEAST_GAIN
    try:
        if unit and idea.bought:
            short = unit.cost * idea.bought - (team.gold or 0)
            crowded = team.bench_used() + idea.bought - (idea.star > 1) - BENCH_SLOTS
            if short > 0 or crowded > 0:
                part, lost = make_room(judged, short, crowded, [unit.id])
                bar += lost
            part = part.then([Edit("buy", unit.id)] * idea.bought)
            bar += UNIT_COST * aims.prices.gold * unit.cost * idea.bought * (unit.slots > judged.board.free_slots)
        part = part.then(_placing(idea, part.after, judged))
    except IllegalStep:
        return None
    if not _is_allowed(part.steps, aims):
        return None
    if idea.leaving and idea.leaving.items:
        bar += _attachment(idea.leaving, judged)
    after = judged.after(part.after)
    return Move(part, after) if after.board.worth - judged.board.worth > bar else None


def _placing(idea: _Idea, team: Team, judged: Evaluation) -> Iterator[Edit]:
    """The steps that follow the purchase. A piece that leaves with items is sold for them."""
    unit, leaving = idea.unit, idea.leaving
    if unit and any(piece.unit.id == unit.id and min(piece.star or 1, TOP_STAR) == idea.star for piece in team.bench):
        room = judged.board.free_slots + (leaving.unit.slots if leaving else 0)
        if leaving and unit.slots > room and (spare := _least_missed(judged, leaving)):
            yield Edit("sell", spare.unit.id, star=spare.star or 1)
        yield Edit("field", unit.id, replaces=leaving.unit.id if leaving else "")
    if leaving and leaving.items and not (unit and unit.id == leaving.unit.id):
        sale = Edit("sell", leaving.unit.id, star=leaving.star or 1)
        twins = [
            piece for piece in team.bench + team.pieces if (piece.unit.id, piece.star or 1) == (sale.unit, sale.star)
        ]
        # A sale takes the copy with the fewest items, so its bare twins have to go first.
        yield from [sale] * (1 if sold_by(team, sale).items else len(twins))


def _whole_comp(judged: Evaluation) -> Move | None:
    """Fields all the comp's units that wait on the bench. A trait's next tier can take several at once."""
    team, comp = judged.team, judged.aims.comp
    if comp is None or team.level is None:
        return None
    waiting = sorted((comp.units.keys() & team.copies) - team.fielded)
    if len(waiting) < 2:
        return None
    spare = [piece for piece in team.pieces if piece.unit.id not in comp.units and piece.unit.slots and piece.star]
    spare.sort(key=lambda piece: (piece.price, len(piece.items)))
    waiting.sort(key=lambda id: -team.game.units[id].cost * team.copies[id])
    bar, best = LEAST_GAIN, None
    for count in range(2, min(len(waiting), len(spare)) + 1):
        swaps = list(zip(waiting[:count], spare, strict=False))
        guess = _guess(swaps, judged) + _UNSEEN * sum([len(leaving.items) for _, leaving in swaps])
        if guess + _UNSEEN < bar or not (part := _swapped_in(swaps, judged)):
            continue
        after = judged.after(part.after)
        gain = after.board.worth - judged.board.worth
        if gain > bar + sum([_attachment(leaving, judged) for _, leaving in swaps if leaving.items]):
            best, bar = Move(part, after), gain
    return best


def _guess(swaps: list[tuple[str, Piece]], judged: Evaluation) -> float:
    """What the comp's units gain in these pieces' places, if each takes over the items there."""
    team, board = judged.team, judged.board
    pieces = list(board.outfitted.pieces)
    for unit, leaving in swaps:
        at = [piece is leaving for piece in team.pieces].index(True)
        coming = max([piece for piece in team.bench if piece.unit.id == unit], key=_weakness)
        pieces[at] = Piece(coming.unit, coming.star or 1, coming.items + pieces[at].items)
    changed = replace(team, pieces=tuple(pieces), traits=count_traits(team.game, pieces, team.bonus_traits))
    return judged.book.strength.score(changed) - board.score + judged.aims.loyalty * len(swaps)


def _swapped_in(swaps: list[tuple[str, Piece]], judged: Evaluation) -> Part | None:
    steps = []
    for unit, leaving in swaps:
        steps.append(Edit("field", unit, replaces=leaving.unit.id))
        if leaving.items:
            steps.append(Edit("sell", leaving.unit.id, star=leaving.star or 1))
    try:
        return starting_from(judged.team).then(steps) if _is_allowed(steps, judged.aims) else None
    except IllegalStep:
        return None


def orders_of(step: Edit) -> list[tuple[str, str]]:
    """What a step tells the player to do with each unit."""
    return [(step.op, step.unit), *([("bench", step.replaces)] if step.replaces not in ("", step.unit) else [])]


def _is_allowed(steps: list[Edit], aims: Aims) -> bool:
    return not (aims.bias or aims.barred) or all(aims.allows(*order) for step in steps for order in orders_of(step))


def _attachment(piece: Piece, judged: Evaluation) -> float:
    """What selling a piece loses beyond its place on the board: the stars that it leads to, and its part in a comp."""
    id, aims = piece.unit.id, judged.aims
    lost = _WORTH_A_SALE + judged.prospects.sale(id, piece.copies)
    if aims.comp and id in aims.comp.units:
        gains = aims.comp.star_gains[: piece.star or 1, judged.book.tables.column[id]].tolist()
        lost += aims.commitment * (1 - AT_ONCE) * sum(gains)
    return lost


def _least_missed(judged: Evaluation, but: Piece | None = None) -> Piece | None:
    bare = [piece for piece in judged.team.pieces if piece.unit.slots and not piece.items and piece is not but]
    return min(bare, key=lambda piece: piece.price, default=None)


def _weakness(piece: Piece) -> tuple[int, int]:
    return piece.star or 1, len(piece.items)
