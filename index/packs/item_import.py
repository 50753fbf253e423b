"""A set's items from CommunityDragon's list, which also holds augments, consumables and other sets' leftovers."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from ...engine.game.pack import Item, ItemKind, Trait
from .cdragon import ItemRecord, SetData
from .records import Lineage

# Upstream shows most item tags only as hashes. The last one marks support items.
_KIND_TAGS: dict[str, ItemKind] = {
    "component": "component",
    "{44ace175}": "artifact",
    "{6ef5c598}": "radiant",
    "{27557a09}": "special",
}
_KIND_WORDS: dict[str, ItemKind] = {"_component_": "component", "_artifact_": "artifact", "radiant$": "radiant"}


def old_id_test(data: SetData) -> Callable[[str], bool]:
    """Tells the ids of an earlier scheme, such as TFT_Item_… in a set whose units are DA_…."""
    schemes = Counter(_scheme(each.api_name) for each in data.champions if any(each.traits))
    current = max(schemes, key=schemes.__getitem__, default="")
    return lambda id: _scheme(id) != current


def import_items(
    records: Sequence[ItemRecord],
    traits: Sequence[Trait],
    before: Sequence[Item],
    lineage: Lineage[Item],
    is_old: Callable[[str], bool],
) -> list[Item]:
    trait_ids = {id: trait.id for trait in traits for id in (trait.id, *trait.other_ids, f"{trait.names['en']} Emblem")}
    components = {each.api_name for each in records if _kind(each, set(), trait_ids) == "component"}
    stated = {each.api_name: _kind(each, components, trait_ids) for each in records}
    held = [each for each in records if stated[each.api_name] or (not each.is_augment and lineage.find(each))]
    # Once a kind of item has moved to the new ids, one that is left with only an old id is out of the game.
    # An emblem of one of this set's traits is in it, whatever its id.
    moved = {kind for id, kind in stated.items() if not is_old(id)} - {"emblem"}
    items = []
    for group in lineage.grouped(held, is_old):
        record, own = group[0], lineage.find(group[0])
        kind = own.kind if own else stated[record.api_name]
        if kind is None or (not own and is_old(record.api_name) and kind in moved):
            continue
        item = own or _inherited(lineage.known.named(record.label))
        item = replace(
            item,
            kind=kind,
            recipe=tuple(record.composition or ()),
            trait=next((trait_ids[id] for id in _grants(record) if id in trait_ids), item.trait),
            unique=item.unique if record.unique is None else record.unique,
        )
        keeps_id = own and is_old(record.api_name) and not is_old(own.id)
        items.append(lineage.named(item, group, item.id if keeps_id else record.api_name))
    ids = {id: item.id for item in items for id in (*item.other_ids, item.id)}
    items = [replace(item, recipe=tuple(ids.get(id, id) for id in item.recipe)) for item in items]
    # Matches hold items that upstream's lists lack.
    return items + [item for item in before if item.id not in ids and not item.recipe and item.kind != "emblem"]


def _scheme(id: str) -> str:
    return re.split(r"[\d_]", id.upper())[0]


def _kind(record: ItemRecord, components: set[str], trait_ids: Mapping[str, str]) -> ItemKind | None:
    """None for what no unit holds, such as augments and consumables, and for other sets' emblems."""
    id = record.api_name.lower()
    if "augment" in id if record.is_augment is None else record.is_augment:  # older exports have no flag
        return None
    tagged = next((kind for tag, kind in _KIND_TAGS.items() if tag in (record.tags or ())), None)
    if grants := _grants(record):
        return (tagged or "emblem") if any(trait in trait_ids for trait in grants) else None
    if record.composition:
        return "completed" if components.issuperset(record.composition) else None
    return tagged or next((kind for word, kind in _KIND_WORDS.items() if re.search(word, id)), None)


def _grants(record: ItemRecord) -> list[str]:
    """An emblem's trait ids, or its own name where upstream leaves them out."""
    return record.incompatible_traits or ([record.label] if record.label.endswith(" Emblem") else [])


def _inherited(namesakes: Sequence[Item]) -> Item:
    """An item keeps its nature from set to set, and its old ids join the statistics of both. An emblem does not."""
    return namesakes[0] if namesakes and not namesakes[0].trait else Item(id="", names={}, kind="special")
