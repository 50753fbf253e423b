"""The game's steps as pure rules. The planner, `apply` and the simulated lobby all play by these.

A value that the board leaves unknown limits nothing and stays unknown.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from .board import BENCH_SLOTS, Edit
from .income import XP_PURCHASE, gain_xp
from .items import Equipping, Obstacle, lasting_items, obstacle, ways_to_equip
from .odds import REROLL
from .pack import Item, Unit
from .team import Piece, Team, count_traits

Reason = (
    Literal["no_gold", "not_in_shop", "bench_full", "board_full", "not_owned", "not_fielded", "not_benched"]
    | Literal["no_parts", "top_level", "needs_hex", "excluded", "summon", "not_a_step"]
    | Obstacle
)
TOP_STAR = 3  # that copies merge into


class IllegalStep(Exception):
    def __init__(self, reason: Reason, unit: str = "", item: str = "") -> None:
        super().__init__(reason, unit, item)
        self.reason, self.unit, self.item = reason, unit, item


def play(team: Team, step: Edit) -> Team:
    """The team after one step, whose names are ids. A reroll leaves the shop empty, for the caller to deal."""
    match step.op:
        case "buy":
            return _buy(team, step.unit)
        case "sell":
            return _sell(team, sold_by(team, step))
        case "field":
            return _field(team, step)
        case "bench":
            return _bench(team, _chosen(team.pieces, step, "not_fielded", best=False))
        case "equip":
            return _equip(team, step)
        case "xp":
            return _buy_xp(team, step.times)
        case "move":
            return _move(team, _chosen(team.pieces, step, "not_fielded", best=True), step)
        case "reroll":
            return replace(team, gold=_paid(team, REROLL), shop=())
    raise IllegalStep("not_a_step")


def play_all(team: Team, steps: Iterable[Edit]) -> Team:
    for step in steps:
        team = play(team, step)
    return team


def receive(team: Team, unit: Unit) -> Team:
    """One more copy, on the bench. Three of a kind merge, onto the board if one of them is there."""
    piece = Piece(unit, 1)
    after = _with(team, (*team.pieces, piece)) if unit.counts_from_bench else replace(team, bench=(*team.bench, piece))
    after = _merged(after, unit.id)
    if (used := after.bench_used()) > BENCH_SLOTS and used > team.bench_used():
        raise IllegalStep("bench_full")
    return after


def settle(team: Team) -> Team:
    """A team that was set up by hand, as the game would have it: components combined and copies merged."""
    pieces, bench = ([_combined(team, piece) for piece in each] for each in (team.pieces, team.bench))
    team = _with(team, pieces, bench=tuple(bench))
    for id in dict.fromkeys([piece.unit.id for piece in pieces + bench if piece.unit.cost and not piece.unit.summon]):
        team = _merged(team, id)
    return team


def equipped(team: Team, piece: Piece, way: Equipping) -> Team:
    """After an `equip` step that is known to be legal."""
    armed, loose = replace(piece, items=(*way.kept, way.item)), _less(team.loose_items, way.used)
    pieces, bench = tuple(_swapped(team.pieces, piece, armed)), tuple(_swapped(team.bench, piece, armed))
    if way.item.trait:
        return _with(team, pieces, bench=bench, loose_items=loose)
    return replace(team, pieces=team.pieces if pieces == team.pieces else pieces, bench=bench, loose_items=loose)


def sale_price(piece: Piece) -> int:
    return piece.price - ((piece.star or 1) > 1 and piece.unit.cost > 1)


def sold_by(team: Team, step: Edit) -> Piece:
    """Of equally weak copies, one on the bench goes first."""
    owned = team.bench + team.pieces if step.copy is None else team.pieces + team.bench
    return _chosen(owned, step, "not_owned", best=False)


def _merged(team: Team, id: str) -> Team:
    if len([piece for piece in team.pieces + team.bench if piece.unit.id == id]) < 3:
        return team
    pieces, bench, loose = list(team.pieces), list(team.bench), list(team.loose_items)
    for star in range(1, TOP_STAR):
        while len(same := [each for each in pieces + bench if each.unit.id == id and (each.star or 1) == star]) >= 3:
            kept, second, third = same[:3]
            held = list(kept.items)
            for item in lasting_items(second.items) + lasting_items(third.items):
                (loose if obstacle(item, kept.unit, held) else held).append(item)
            merged = replace(kept, star=star + 1, items=tuple(held))
            pieces = _swapped(_without(_without(pieces, second), third), kept, merged)
            bench = _swapped(_without(_without(bench, second), third), kept, merged)
    return _with(team, pieces, bench=tuple(bench), loose_items=tuple(loose))


def _combined(team: Team, piece: Piece) -> Piece:
    """Components whose item the unit could not hold stay as they are."""
    held: tuple[Item, ...] = ()
    for item in piece.items:
        way = ways_to_equip(team.game, held, [item])[item.id]
        held = (*held, item) if obstacle(way.item, piece.unit, way.kept) else (*way.kept, way.item)
    return replace(piece, items=held)


def _buy(team: Team, id: str) -> Team:
    for at, unit in enumerate(team.shop):
        if unit.id == id:
            return receive(replace(team, gold=_paid(team, unit.cost), shop=team.shop[:at] + team.shop[at + 1 :]), unit)
    raise IllegalStep("not_in_shop", id)


def _sell(team: Team, piece: Piece) -> Team:
    if piece.unit.summon:
        raise IllegalStep("summon", piece.unit.id)
    return _with(
        team,
        _without(team.pieces, piece),
        bench=tuple(_without(team.bench, piece)),
        loose_items=team.loose_items + lasting_items(piece.items),
        gold=None if team.gold is None else team.gold + sale_price(piece),
        # Owning it was the only sign that it is unlocked.
        unlocked=team.unlocked | {piece.unit.id} if piece.unit.locked else team.unlocked,
    )


def _field(team: Team, step: Edit) -> Team:
    new = _chosen(team.bench, step, "not_benched", best=True)
    bench = _without(team.bench, new)
    old = _replaced(team, step)
    if old:
        pieces = _swapped(team.pieces, old, replace(new, star=new.star or 1, row=old.row, col=old.col))
        bench.append(replace(old, row=None, col=None))
    else:
        pieces = [*team.pieces, replace(new, star=new.star or 1, row=step.row, col=step.col)]
    if new.unit.excludes and any(piece.unit.id in new.unit.excludes for piece in pieces):
        raise IllegalStep("excluded", new.unit.id)
    after = _with(team, pieces, bench=tuple(bench))
    if (free := after.free_slots or 0) < 0 and free < (team.free_slots or 0):
        raise IllegalStep("board_full", new.unit.id)
    return after


def _replaced(team: Team, step: Edit) -> Piece | None:
    """Whoever stands on the step's hex, or else the weakest copy of the unit that it names."""
    standing = [piece for piece in team.pieces if not piece.unit.counts_from_bench]
    old = _on_hex(standing, step)
    if old is None and step.replaces:
        old = _chosen(standing, Edit("field", step.replaces), "not_fielded", best=False)
    if old and old.unit.summon and not old.unit.slots:
        raise IllegalStep("summon", old.unit.id)
    return old


def _bench(team: Team, piece: Piece) -> Team:
    if not piece.unit.slots:
        raise IllegalStep("summon" if piece.unit.summon else "not_fielded", piece.unit.id)
    if team.bench_used() >= BENCH_SLOTS:
        raise IllegalStep("bench_full")
    return _with(team, _without(team.pieces, piece), bench=(*team.bench, replace(piece, row=None, col=None)))


def _equip(team: Team, step: Edit) -> Team:
    fielded = step.copy is None and _meant(team.pieces, step)
    piece = _chosen(fielded or team.pieces + team.bench, step, "not_owned", best=True)
    way = ways_to_equip(team.game, piece.items, team.loose_items).get(step.item)
    if way is None:
        raise IllegalStep("no_parts", step.unit, step.item)
    if reason := obstacle(way.item, piece.unit, way.kept):
        raise IllegalStep(reason, step.unit, way.item.id)
    return equipped(team, piece, way)


def _buy_xp(team: Team, times: int) -> Team:
    for _ in range(times):
        level, xp = team.level, team.xp
        if level is not None:
            if level not in team.game.rules.xp_to_next:
                raise IllegalStep("top_level")
            level, xp = gain_xp(team.game.rules, level, xp or 0, XP_PURCHASE)  # unknown XP counts as none
        team = replace(team, gold=_paid(team, XP_PURCHASE), level=level, xp=xp)
    return team


def _move(team: Team, piece: Piece, step: Edit) -> Team:
    """Whoever stands there swaps places."""
    if step.row is None or step.col is None:
        raise IllegalStep("needs_hex")
    if piece.unit.counts_from_bench:
        raise IllegalStep("not_fielded", piece.unit.id)
    pieces = list(team.pieces)
    if (other := _on_hex(pieces, step)) and other is not piece:
        pieces = _swapped(pieces, other, replace(other, row=piece.row, col=piece.col))
    return replace(team, pieces=tuple(_swapped(pieces, piece, replace(piece, row=step.row, col=step.col))))


def _chosen(pieces: Sequence[Piece], step: Edit, missing: Reason, *, best: bool) -> Piece:
    """The step's `copy`, or the best or weakest copy by stars and then items. Of equal ones, the first."""
    copies = _meant(pieces, step)
    if step.copy is not None:
        copies = copies[step.copy : step.copy + 1]
    if not copies:
        raise IllegalStep(missing, step.unit)
    if len(copies) == 1:
        return copies[0]
    return (max if best else min)(copies, key=lambda piece: (piece.star or 1, len(lasting_items(piece.items))))


def _meant(pieces: Sequence[Piece], step: Edit) -> list[Piece]:
    unit, star = step.unit, step.star
    return [piece for piece in pieces if piece.unit.id == unit and star in (None, piece.star or 1)]


def _on_hex(pieces: Sequence[Piece], step: Edit) -> Piece | None:
    if step.row is None or step.col is None:
        return None
    return next((piece for piece in pieces if (piece.row, piece.col) == (step.row, step.col)), None)


def _paid(team: Team, price: int) -> int | None:
    if team.gold is not None and price > team.gold:
        raise IllegalStep("no_gold")
    return None if team.gold is None else team.gold - price


def _with(team: Team, pieces: Sequence[Piece], **changes: object) -> Team:
    fielded = tuple(pieces)
    if fielded == team.pieces:
        return replace(team, **changes)
    return replace(team, pieces=fielded, traits=count_traits(team.game, fielded, team.bonus_traits), **changes)


def _without(pieces: Sequence[Piece], gone: Piece) -> list[Piece]:
    return [piece for piece in pieces if piece is not gone]


def _swapped(pieces: Sequence[Piece], old: Piece, new: Piece) -> list[Piece]:
    return [new if piece is old else piece for piece in pieces]


def _less(items: Sequence[Item], used: Sequence[Item]) -> tuple[Item, ...]:
    left = list(items)
    for item in used:
        left.remove(item)
    return tuple(left)
