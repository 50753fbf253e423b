"""What loose items can become, and who should hold it."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import combinations

from msgspec import Struct

from ..game.board import ITEM_SLOTS
from ..game.pack import Item
from ..game.team import Piece
from .playbook import Playbook
from .roles import Stance

_WORTH_BUILDING = 0.05  # a share of the holder's builds, times how much the holder matters
_PLANNED = 0.1  # added for an item that the target comp needs later, on the same kind of unit
_SUITS = 0.03

Makeable = dict[str, tuple[Item, tuple[Item, ...]]]


class Craft(Struct, frozen=True):
    item: Item
    holder: Piece
    loose: tuple[Item, ...]  # the loose items that it uses up
    score: float


def makeable(loose: Sequence[Item], book: Playbook) -> Makeable:
    """Each finished item that is loose or can be built from what is, with what it uses up."""
    parts = sorted((item for item in loose if item.kind == "component"), key=lambda item: item.id)
    made: Makeable = {}
    for first, second in combinations(parts, 2):
        if item := book.recipes.get((first.id, second.id)):
            made[item.id] = (item, (first, second))
    return made | {item.id: (item, (item,)) for item in loose if item.kind != "component"}


def room(held: Sequence[Item]) -> int:
    return 0 if any(item.fills_holder for item in held) else ITEM_SLOTS - len(held)


def can_hold(item: Item, piece: Piece, held: Sequence[Item]) -> bool:
    if room(held) < (ITEM_SLOTS if item.fills_holder else 1) or item.trait in piece.unit.traits:
        return False
    return not ((item.unique or item.trait) and item in held)


def crafts(
    loose: Sequence[Item],
    holders: Sequence[tuple[Piece, float]],
    coming: Mapping[str, list[Item]],
    planned: Container[tuple[str, Stance]],
    book: Playbook,
) -> Iterator[Craft]:
    """The best use of the loose items, best first. Each holder comes with how much it matters, from 0 to 1."""
    left = list(loose)
    held = [[*piece.items, *coming.get(piece.unit.id, ())] for piece, _ in holders]
    while True:
        best, taker = None, 0
        made = makeable(left, book)
        for at, (piece, weight) in enumerate(holders):
            shares, stance = book.meta.item_shares(piece.unit.id), book.roles.stances[piece.unit.id]
            for item, used, kept in _choices(made, left, held[at], book):
                if item.trait or item.extra_slots or not can_hold(item, piece, kept):
                    continue
                suits = book.roles.suits(item, piece.unit)
                want = shares.get(item.id, 0.0) + suits * (_SUITS + _PLANNED * ((item.id, stance) in planned))
                if effect := book.meta.item_effect(piece.unit.id, item.id):
                    want *= min(max(1 - effect.delta, 0.5), 1.5)
                if item in kept and not book.stacks(piece.unit.id, item.id):
                    want = 0.0
                score = weight * want * (0.3 if item in kept else 1.0)
                finished = used == (item,) and suits  # it does nothing on the bench, so anyone it suits will do
                if (finished or score >= _WORTH_BUILDING) and (best is None or score > best.score):
                    best, taker = Craft(item, piece, used, score), at
        if best is None:
            return
        yield best
        for item in best.loose:
            left.remove(item)
        if len(best.loose) == 1 and best.loose[0].kind == "component":
            held[taker] = [item for item in held[taker] if item.kind != "component"]
        held[taker].append(best.item)


def _choices(
    made: Makeable, loose: Sequence[Item], held: list[Item], book: Playbook
) -> Iterator[tuple[Item, tuple[Item, ...], list[Item]]]:
    """Each item that a holder could get, the loose items that it uses, and what the holder keeps beside it."""
    for item, used in made.values():
        yield item, used, held
    part = next((item for item in held if item.kind == "component"), None)
    if part:
        for other in loose:
            if whole := book.recipes.get(tuple(sorted((part.id, other.id)))):
                yield whole, (other,), [item for item in held if item is not part]
