"""Which items combine, and which a unit can hold."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal

from msgspec import Struct

from .board import ITEM_SLOTS
from .gameset import GameSet
from .pack import Item, Unit

Obstacle = Literal["no_room", "has_trait", "unique", "second_component"]


class Equipping(Struct, frozen=True):
    item: Item  # what the unit ends up with
    used: tuple[Item, ...]  # of the loose items
    kept: tuple[Item, ...]  # of those that it held


def ways_to_equip(game: GameSet, held: tuple[Item, ...], loose: Sequence[Item]) -> dict[str, Equipping]:
    """By the id to ask for: a loose item, else one made with a held component, else one of two loose components.

    As in the game, a loose component combines with a held one.
    """
    parts = [item for item in loose if item.kind == "component"]
    ways = {}
    for first, second in combinations(parts, 2):
        if whole := game.recipes.get((first.id, second.id)):
            ways[whole.id] = Equipping(whole, (first, second), held)
    for item in loose:
        ways[item.id] = Equipping(item, (item,), held)
    if half := held_component(held):
        at = held.index(half)
        for part in parts:
            if whole := game.recipes.get((half.id, part.id)):
                ways[part.id] = Equipping(whole, (part,), held[:at] + held[at + 1 :])
                if whole not in loose:
                    ways[whole.id] = ways[part.id]
    return ways


def obstacle(item: Item, unit: Unit, held: Sequence[Item]) -> Obstacle | None:
    """Why the unit cannot take the item beside those that it holds, if it cannot."""
    if item.trait and item.trait in unit.traits:
        return "has_trait"
    if not held:
        return None
    if len(held) >= ITEM_SLOTS or item.fills_holder or lasting_items(tuple(held))[0].fills_holder:
        return "no_room"
    if (item.unique or item.trait) and item in held:
        return "unique"
    if item.kind == "component" and held_component(held):
        return "second_component"
    return None


def held_component(items: Sequence[Item]) -> Item | None:
    for item in items:
        if item.kind == "component":
            return item
    return None


def lasting_items(items: tuple[Item, ...]) -> tuple[Item, ...]:
    """Matches list what Thief's Gloves rolled beside them, but the roll changes every round."""
    for item in items:
        if item.fills_holder:
            return (item,)
    return items
