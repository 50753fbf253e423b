"""A board with every name resolved: what the agents reason about."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..once import once
from .board import Board, Span
from .gameset import GameSet
from .pack import Form, Item, Unit

_COPIES = (1, 1, 3, 9, 9)  # by stars, from unknown; a fourth star is granted, not bought


class Piece(Struct, frozen=True):
    """One copy of a unit that a player owns."""

    unit: Unit  # in a form, it has the form's traits and slots
    star: int | None = None
    items: tuple[Item, ...] = ()
    row: int | None = None
    col: int | None = None
    span: Span | None = None

    @property
    def copies(self) -> int:
        return _COPIES[self.star or 0]

    @property
    def price(self) -> int:
        """Of all its copies in the shop."""
        return self.unit.cost * self.copies


class Team(Struct, frozen=True, kw_only=True, dict=True):
    """What is worked out from its fields is kept, so callers must not change it."""

    game: GameSet
    pieces: tuple[Piece, ...]  # fielded, and those that count from the bench
    traits: Mapping[str, int]  # from count_traits
    name: str = ""
    stage: tuple[int, int] | None = None
    level: int | None = None
    xp: int | None = None
    gold: int | None = None
    hp: int | None = None
    streak: int | None = None
    bench: tuple[Piece, ...] = ()
    shop: tuple[Unit, ...] = ()
    loose_items: tuple[Item, ...] = ()
    bonus_traits: Mapping[str, int] = {}
    unlocked: frozenset[str] = frozenset()
    target: str = ""
    opponents: tuple["Team", ...] = ()

    @once
    def ids(self) -> list[str]:
        """Of each piece's unit."""
        return [piece.unit.id for piece in self.pieces]

    @once
    def fielded(self) -> frozenset[str]:
        return frozenset(self.ids)

    @once
    def copies(self) -> dict[str, int]:
        """How many copies of each unit are on the board and the bench."""
        return _copies(self.pieces + self.bench)

    @once
    def taken(self) -> dict[str, int]:
        """The same for all the opponents together."""
        return _copies([piece for opponent in self.opponents for piece in opponent.pieces + opponent.bench])

    @once
    def components(self) -> int:
        """In all its items, held or loose. A finished item counts as two."""
        items = self.loose_items
        for piece in self.pieces + self.bench:
            items += piece.items
        return 2 * len(items) - [item.kind for item in items].count("component")

    @once
    def slots_used(self) -> int:
        return slots_used(self.pieces)

    @once
    def free_slots(self) -> int | None:
        """None if the level is unknown, and below zero on a board that is too full."""
        if self.level is None:
            return None
        return self.level + extra_slots(self.game, self.pieces, self.traits) - self.slots_used

    def bench_used(self) -> int:
        return len(self.bench) + sum([piece.unit.counts_from_bench for piece in self.pieces])


def team_with(board: Board, game: GameSet, pieces: Sequence[Piece], bonus: Mapping[str, int], **resolved: Any) -> Team:
    """A board's plain values, with the pieces and other fields whose names the caller has resolved."""
    return Team(
        game=game,
        pieces=tuple(pieces),
        traits=count_traits(game, pieces, bonus),
        bonus_traits=bonus,
        name=board.name,
        stage=(int(board.stage[0]), int(board.stage[2])) if board.stage else None,
        level=board.level,
        xp=board.xp,
        gold=board.gold,
        hp=board.hp,
        streak=board.streak,
        target=board.target,
        **resolved,
    )


def _copies(pieces: Iterable[Piece]) -> dict[str, int]:
    held: dict[str, int] = {}
    for piece in pieces:
        id, copies = piece.unit.id, _COPIES[piece.star or 0]
        held[id] = held[id] + copies if id in held else copies
    return held


def copies_for(star: int | None) -> int:
    return _COPIES[star or 0]


def own_amounts(game: GameSet, piece: Piece) -> Mapping[str, int]:
    """What a piece adds to each of its unit's traits, if it is the only copy."""
    return game.fixed_amounts.get(piece.unit.id) or _amounts(game, piece, piece.unit.traits)


def trait_amounts(game: GameSet, piece: Piece) -> Mapping[str, int]:
    """The same, with its emblems."""
    amounts = own_amounts(game, piece)
    for item in piece.items:
        if item.trait:
            amounts = {**amounts, **_amounts(game, piece, [item.trait])}
    return amounts


def _amounts(game: GameSet, piece: Piece, traits: Iterable[str]) -> dict[str, int]:
    stars, given = piece.star or 1, piece.unit.trait_amounts
    return {trait: stars if trait in game.star_traits else given.get(trait, 1) for trait in traits}


def count_traits(game: GameSet, pieces: Iterable[Piece], bonus: Mapping[str, int] | None = None) -> dict[str, int]:
    """Each trait's count: distinct units, emblem holders that lack it, and bonuses."""
    by_unit: dict[str, Mapping[str, int]] = {}
    for piece in pieces:
        id, amounts = piece.unit.id, trait_amounts(game, piece) if piece.items else own_amounts(game, piece)
        if id in by_unit:
            twins = by_unit[id]
            amounts = {**twins, **{trait: max(amount, twins.get(trait, 0)) for trait, amount in amounts.items()}}
        by_unit[id] = amounts
    counts = dict(bonus) if bonus else {}
    for amounts in by_unit.values():
        for trait, amount in amounts.items():
            counts[trait] = counts[trait] + amount if trait in counts else amount
    return counts


def slots_used(pieces: Iterable[Piece]) -> int:
    return sum([piece.unit.slots for piece in pieces])


def extra_slots(game: GameSet, pieces: Iterable[Piece], traits: Mapping[str, int]) -> int:
    """Slots beyond the player's level, from items and traits."""
    extra = 0
    for piece in pieces:
        for item in piece.items:
            extra += item.extra_slots
    for id, count in game.slot_traits:
        extra += traits.get(id, 0) >= count
    return extra


def in_form(unit: Unit, form: Form) -> Unit:
    amounts = {trait: unit.trait_amounts.get(trait, 1) for trait in unit.traits} | form.traits
    return replace(
        unit,
        traits=tuple(amounts),
        trait_amounts={trait: amount for trait, amount in amounts.items() if amount > 1},
        slots=unit.slots if form.slots is None else form.slots,
    )
