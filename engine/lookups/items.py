"""Who holds an item, the usual items of a kind, and what components make."""

from collections import Counter
from collections.abc import Collection

from ..answers import ItemStats
from ..game.gameset import GameSet
from ..game.pack import Item, ItemTag
from ..knowledge.meta import Meta

_CARRY_COST = 4  # without matches, holders of about this cost come first


def holders(game: GameSet, meta: Meta, item: str) -> list[ItemStats]:
    """By unit, those that hold it in the most games first."""
    shares = {unit: share for unit in game.units if (share := meta.item_shares(unit).get(item))}
    rows = [
        ItemStats(unit.id, shares[unit.id] if meta.counts_items(unit.id) else None, meta.item_effect(unit.id, item))
        for unit in game.shop_units
        if unit.id in shares
    ]

    def rank(row: ItemStats) -> tuple[int, float, int]:
        return -row.effect.games if row.effect else 0, -shares[row.id], abs(game.units[row.id].cost - _CARRY_COST)

    return sorted(rows, key=rank)


def items_of_kind(game: GameSet, meta: Meta, kind: ItemTag) -> list[Item]:
    """By how often they are built; for AD and AP, on the units that deal that damage, so mana items count too."""
    damage = kind in ("ad", "ap")
    built: Counter[str] = Counter()
    for unit in game.shop_units:
        if not damage or (unit.damage == kind and unit.role != "tank"):
            games = tally.games if (tally := meta.unit_tally(unit.id)) else 1
            built.update({id: round(1000 * share * games) for id, share in meta.item_shares(unit.id).items()})
    crafted = [item for item in game.pack.items if item.recipe and item.tags]
    fitting = [item for item in crafted if ("tank" not in item.tags if damage and built else kind in item.tags)]
    return sorted(fitting, key=lambda item: -built[item.id])


def made_from(game: GameSet, components: Collection[str]) -> list[Item]:
    """What different ones of these make with each other."""
    return [item for item in game.pack.items if len(set(item.recipe)) == 2 and set(components) >= set(item.recipe)]
