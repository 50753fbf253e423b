"""Who usually holds an item, and how much each item is built. Both work without matches."""

from collections import Counter

from ..game.gameset import GameSet
from ..knowledge.meta import Meta

_CARRY_COST = 4  # of units that an item suits alike, those of about this cost come first


def usual_holders(game: GameSet, meta: Meta, item: str) -> list[str]:
    uses = {unit.id: _use(meta, unit.id, item) for unit in game.shop_units}
    return sorted(filter(uses.get, uses), key=lambda id: (-uses[id], abs(game.units[id].cost - _CARRY_COST)))


def by_use(game: GameSet, meta: Meta) -> Counter[str]:
    built: Counter[str] = Counter()
    for unit in game.shop_units:
        built.update({id: _use(meta, unit.id, id) for id in meta.item_shares(unit.id) if id in game.items})
    return built


def _use(meta: Meta, unit: str, item: str) -> int:
    tally = meta.unit_tally(unit)
    return round(1000 * meta.item_shares(unit).get(item, 0) * (tally.games if tally else 1))
