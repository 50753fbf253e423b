"""A pack for matches that have none, or that hold ids which theirs lacks."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from msgspec.structs import replace

from ...engine.game.gameset import GameSet
from ...engine.game.pack import Item, ItemKind, Pack, Unit
from ...engine.reading.names import Named, fold, lexicon
from ..matches.table import MatchTable
from ..packs.identity import Identities, name_in
from ..packs.shipped import blank_pack, load_pack, shipped_sets

SUMMON_RARITY = 8
MIDDLE_COST = 3
# What it takes to believe in a shop unit that the pack lacks. The least played real units pass both.
SHOP_UNIT_SHARE, SHOP_UNIT_BOARDS = 0.005, 20
MATCHES_FOR_DEFAULT = 50  # from here on, a set that is known only from its matches may be the default

_CRAFTED_SHARE = 0.02  # of the commonest item's uses
_KINDS: tuple[ItemKind, ...] = ("emblem", "radiant", "artifact")


def complete_pack(table: MatchTable, pack: Pack | None) -> Pack:
    """An unknown id that spells a known name joins that unit or item. The rest are named after their ids."""
    base = pack or replace(blank_pack(table.set, load_pack(shipped_sets()[0])), source="ids in the matches")
    game = GameSet(base)
    whole = replace(
        base,
        units=_units(table, game),
        items=_items(table, game),
        provisional=base.provisional and len(table.match_key) < MATCHES_FOR_DEFAULT,
    )
    return pack if pack and whole == pack else whole


def _units(table: MatchTable, game: GameSet) -> tuple[Unit, ...]:
    units, known, has_pack = dict(game.units), Identities(game.pack.units), bool(game.units)
    boards = np.bincount(table.unit_id, minlength=len(table.unit_ids)).tolist()
    enough = max(SHOP_UNIT_SHARE * len(table.board_place), SHOP_UNIT_BOARDS * has_pack)
    rarities = _usual_rarities(table)
    # Riot has numbered the five costs both 0, 1, 2, 3, 4 and 0, 1, 2, 4, 6.
    costs = {0: 1, 1: 2, 2: 3, 3: 4, 4: 5 if 3 in rarities else 4, 5: 5, 6: 5, 7: 7}
    for index, id in _unknown(table.unit_ids, boards, game):
        name, rarity = name_in(id), rarities[index]
        # A further word, as in NidaleeCougar, marks a form if the cost agrees, and otherwise that unit's summon.
        stem = [each for each in known.named(name.rpartition(" ")[0]) if each.cost == costs.get(rarity)]
        same = known.spelt_like(id) or stem
        if len(same) == 1:
            units[same[0].id] = _also_called(units[same[0].id], id)
        elif not same and not lexicon(game).meanings(fold(name), (Unit, Item)):
            summon = rarity >= SUMMON_RARITY or "Summon" in name.split() or (has_pack and rarity < 0)
            cost = costs.get(rarity, MIDDLE_COST)
            units[id] = Unit(id=id, names={"en": name}, cost=cost, summon=summon or boards[index] < enough)
            known.add(units[id])
    return tuple(units.values())


def _usual_rarities(table: MatchTable) -> list[int]:
    """For each unit id; -1 where no match states one."""
    rated = (table.unit_rarity >= 0) & (table.unit_rarity < 16)
    cells = table.unit_id[rated].astype(np.int32) * 16 + table.unit_rarity[rated]
    seen = np.bincount(cells, minlength=len(table.unit_ids) * 16).reshape(-1, 16)
    return list(np.where(seen.any(axis=1), seen.argmax(axis=1), -1).tolist())


def _items(table: MatchTable, game: GameSet) -> tuple[Item, ...]:
    """Without a pack, an item that no set knows is taken for a crafted one if it is common."""
    items, known = dict(game.items), Identities(game.pack.items)
    uses = np.bincount(table.unit_items.ravel() + 1, minlength=len(table.item_ids) + 1)[1:].tolist()
    unknown = list(_unknown(table.item_ids, uses, game))
    if not unknown:
        return game.pack.items
    elsewhere = Identities(item for number in shipped_sets() for item in load_pack(number).items)
    for index, id in unknown:
        # Another set's name for the id comes first, as an old id may spell a name that now belongs to another item.
        earlier = elsewhere.with_id(id)
        name = earlier.names["en"] if earlier else name_in(id)
        same = known.named(name) if earlier else known.spelt_like(id)
        if len(same) == 1:
            items[same[0].id] = _also_called(items[same[0].id], id)
        elif not same and not lexicon(game).meanings(fold(name), (Unit, Item)):
            crafted = not game.items and uses[index] >= _CRAFTED_SHARE * max(uses)
            kind = next((kind for kind in _KINDS if kind in id.lower()), "completed" if crafted else "special")
            item = earlier or Item(id=id, names={"en": name}, kind=kind)
            items[id] = replace(item, id=id, trait=None, other_ids=(), recipe=() if game.items else item.recipe)
            known.add(items[id])
    return tuple(_with_parts_of_this_set(item, items, known, elsewhere) for item in items.values())


def _with_parts_of_this_set(
    item: Item, items: Mapping[str, Item], known: Identities[Item], elsewhere: Identities[Item]
) -> Item:
    if all(id in items for id in item.recipe):
        return item
    parts = [known.find(part.id, part.names["en"]) for part in filter(None, map(elsewhere.with_id, item.recipe))]
    return replace(item, recipe=tuple(part.id for part in parts if part) if all(parts) else ())


def _unknown(ids: Sequence[str], uses: Sequence[int], game: GameSet) -> Iterator[tuple[int, str]]:
    """Commonest first, so that of two ids for one new thing the usual one leads."""
    ordered = sorted(enumerate(ids), key=lambda each: -uses[each[0]])
    return ((index, id) for index, id in ordered if not game.by_id(id))


def _also_called(entity: Named, id: str) -> Named:
    return replace(entity, other_ids=(*entity.other_ids, id))
