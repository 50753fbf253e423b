"""Riot's Data Dragon, for a set that CommunityDragon lacks. It has names, costs and icons, all sets mixed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal
from urllib.parse import quote

from msgspec import Struct, field
from msgspec.structs import replace

from ...engine.game.pack import Pack, Unit
from ...engine.reading.names import Named
from .identity import Identities, label_of, renamed
from .shipped import blank_pack

DATA_DRAGON = "Data Dragon"
VERSIONS_PATH = "api/versions.json"  # newest first
LOCALES = {"en": "en_US", "zh": "zh_CN", "ko": "ko_KR"}

Group = Literal["tft-champion", "tft-trait", "tft-item"]
GROUPS: tuple[Group, ...] = ("tft-champion", "tft-trait", "tft-item")
_SHOP_COSTS = range(1, 11)


class Image(Struct):
    full: str = ""
    icon: str = ""  # a champion's square portrait, from patch 19.1


class Entry(Struct):
    id: str = ""
    name: str | None = None
    cost: int | None = None
    tier: int | None = None
    image: Image = field(default_factory=Image)


class Listing(Struct):
    """One file. Up to Set 18 a champion's key is a path that names its set; from 19.1 it is the id."""

    data: dict[str, Entry]

    def of_set(self, number: int) -> list[Entry]:
        return [entry for key, entry in self.data.items() if _set_of(key, entry) == number]


Listings = Mapping[tuple[Group, str], Listing]  # by group and language


def listing_path(version: str, group: Group, lang: str) -> str:
    return f"cdn/{quote(version, safe='')}/data/{LOCALES[lang]}/{group}.json"


def shop_sizes(listings: Listings) -> dict[int, int]:
    """How many units with a price each set has."""
    sizes: dict[int, int] = {}
    for key, entry in listings["tft-champion", "en"].data.items():
        if (number := _set_of(key, entry)) and _cost(entry):
            sizes[number] = sizes.get(number, 0) + 1
    return sizes


def refresh_pack(listings: Listings, number: int, known: Sequence[Pack]) -> Pack:
    """The set's last pack with these names, costs and ids. A set without one gets a roster and the last set's items.

    Its date stays, as its traits are no newer: any later release of the pack then takes over.
    """
    before = next((pack for pack in known if pack.set == number), None)
    before = before or replace(blank_pack(number, known[0]), items=tuple(i for i in known[0].items if not i.trait))
    units = [*before.units, *_new_units(listings["tft-champion", "en"].of_set(number), before.units)]
    costs = {
        unit.id: _cost(entries[0], unit.cost) for unit, entries in _matched(listings, "tft-champion", number, units)
    }
    units = [unit if unit.summon else replace(unit, cost=costs.get(unit.id) or unit.cost) for unit in units]
    return replace(
        before,
        source=DATA_DRAGON,
        units=_refreshed(listings, "tft-champion", number, units),
        traits=_refreshed(listings, "tft-trait", number, before.traits),
        items=_refreshed(listings, "tft-item", number, before.items),
    )


def icon_paths(listings: Listings, version: str, pack: Pack) -> dict[str, str]:
    """By the pack's ids."""

    def paths(group: Group, entities: Sequence[Named]) -> Iterator[tuple[str, str]]:
        for entity, (entry, *_) in _matched(listings, group, pack.set, entities):
            if file := entry.image.icon or entry.image.full:
                yield entity.id, f"cdn/{quote(version, safe='')}/img/{group}/{quote(file, safe='')}"

    return dict([*paths("tft-champion", pack.units), *paths("tft-trait", pack.traits), *paths("tft-item", pack.items)])


def _set_of(key: str, entry: Entry) -> int | None:
    """Events and revivals, such as TFTSet4_Act2, have none."""
    pattern, text = (r"/TFTSet(\d+)/", key) if "/TFTSet" in key else (r"(?<!\d)(\d\d?)(?=_|$)", entry.id)
    found = re.search(pattern, text)
    return int(found[1]) if found else None


def _cost(entry: Entry, known: int = 0) -> int:
    """`tier` stops at 5, so it cannot correct a dearer unit."""
    cost = entry.cost if entry.cost is not None else known if known > 5 else entry.tier
    return cost if cost is not None and cost in _SHOP_COSTS else 0


def _new_units(entries: Sequence[Entry], before: Sequence[Unit]) -> Iterator[Unit]:
    known, forms = Identities(before), {form.id for unit in before for form in unit.forms}
    for entry in sorted(entries, key=lambda each: len(each.id)):
        name = label_of(entry.name)
        is_known = entry.id in forms or known.with_id(entry.id) or known.named(name) or known.spelt_like(entry.id)
        if name and _cost(entry) and not is_known:
            unit = Unit(id=entry.id, names={"en": name}, cost=_cost(entry))
            known.add(unit)
            yield unit


def _matched(
    listings: Listings, group: Group, number: int, entities: Sequence[Named]
) -> list[tuple[Named, list[Entry]]]:
    """Each entity's English entries, the likeliest first. A name counts only within the set, as others reuse it."""
    listing, known = listings.get((group, "en"), Listing({})), Identities(entities)
    found: dict[str, list[Entry]] = {}
    for key, entry in listing.data.items():
        entity = known.with_id(entry.id)
        if entity is None and _set_of(key, entry) == number:
            alike = known.spelt_like(entry.id)
            entity = known.find(entry.id, label_of(entry.name)) or (alike[0] if len(alike) == 1 else None)
        if entity:
            found.setdefault(entity.id, []).append(entry)
    return [
        (each, sorted(found[each.id], key=lambda entry: (entry.id != each.id, not _cost(entry), len(entry.id))))
        for each in entities
        if each.id in found
    ]


def _refreshed(listings: Listings, group: Group, number: int, entities: Sequence[Named]) -> tuple[Named, ...]:
    labels = {
        lang: {entry.id: label_of(entry.name) for entry in listing.data.values()}
        for (its_group, lang), listing in listings.items()
        if its_group == group
    }
    forms = {form.id for each in entities for form in getattr(each, "forms", ())}
    matched = {entity.id: entries for entity, entries in _matched(listings, group, number, entities)}

    def refreshed(entity: Named, entries: Sequence[Entry]) -> Named:
        names = {lang: name for lang in labels if (name := labels[lang].get(entries[0].id))}
        ids = dict.fromkeys([*entity.other_ids, *(each.id for each in entries)])
        other_ids = tuple(id for id in ids if id != entity.id and id not in forms)
        return replace(entity, names=renamed(entity.names, names), other_ids=other_ids)

    return tuple(refreshed(each, matched[each.id]) if each.id in matched else each for each in entities)
