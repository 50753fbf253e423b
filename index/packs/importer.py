"""Makes a pack from CommunityDragon's data.

Upstream has rosters, costs, traits and recipes. Mechanics, odds, unlocks, nicknames and item tags are carried over from
the packs already known: all of them from this set's own, and those that outlive a set from the others.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypeVar, get_args

from msgspec.structs import replace

from ...engine.game.pack import Entity, Item, ItemKind, Names, Pack, Role, Trait, Unit
from ...engine.reading.names import Named
from .cdragon import Champion, Export, ItemRecord, Planner, PlannerUnit, Record, SetData
from .shipped import blank_pack

SOURCE = "CommunityDragon"

R = TypeVar("R", bound=Record)

_TOP_TIER, _SUMMON_COST = 5, 11
# Upstream shows most item tags only as hashes.
_KIND_TAGS: dict[str, ItemKind] = {"component": "component", "{44ace175}": "artifact", "{6ef5c598}": "radiant"}
_KIND_WORDS: dict[str, ItemKind] = {"_component_": "component", "_artifact_": "artifact", "radiant$": "radiant"}
_ROLE_WORDS: dict[str, Role] = {"carry": "marksman", "reaper": "assassin", **{role: role for role in get_args(Role)}}
_DAMAGE_WORDS: dict[tuple[str, ...], Literal["ad", "ap", "hybrid"]] = {
    ("ad", "attack"): "ad",
    ("ap", "magic"): "ap",
    ("h",): "hybrid",
}


def import_pack(
    exports: Mapping[str, Export], planner: Planner, number: int, known: Sequence[Pack], as_of: str
) -> Pack:
    """`exports` is by language and has English; `known` is newest first."""
    before = next((pack for pack in known if pack.set == number), None) or blank_pack(number, known[0])
    importer = _Importer(exports, exports["en"].standard_sets()[number], before, known)
    traits = importer.traits()
    units = importer.units(traits, {each.character_id.lower(): each for each in planner.get(f"TFTSet{number}", [])})
    given = {trait for unit in units for trait in unit.traits}
    # A placeholder with no tiers of its own stays only if a unit counts for it.
    traits = [replace(trait, tiers=trait.tiers or (1,)) for trait in traits if trait.tiers or trait.id in given]
    items = importer.items(traits)
    return _without_loose_ends(
        replace(
            before,
            source=SOURCE,
            as_of=as_of,
            test_server=False,
            provisional=False,
            units=tuple(sorted(units, key=lambda unit: (unit.summon, unit.cost, unit.id))),
            traits=tuple(sorted(traits, key=lambda trait: trait.id)),
            items=tuple(sorted(items, key=lambda item: (get_args(ItemKind).index(item.kind), item.id))),
        )
    )


def role_and_damage(label: str | None) -> tuple[Role | None, Literal["ad", "ap", "hybrid"] | None]:
    """From upstream's labels, such as APTank or AttackMarksman."""
    label = (label or "").lower()
    role = next((role for word, role in _ROLE_WORDS.items() if word in label), None)
    return role, next((damage for words, damage in _DAMAGE_WORDS.items() if label.startswith(words)), None)


class _Importer:
    def __init__(self, exports: Mapping[str, Export], data: SetData, before: Pack, known: Sequence[Pack]) -> None:
        self.english, self.data, self.before, self.known = exports["en"], data, before, known
        self.names: dict[str, Names] = {}
        for lang, export in exports.items():
            for record in _records(export, before.set):
                if record.label:
                    self.names.setdefault(record.api_name, {})[lang] = record.label

    def traits(self) -> list[Trait]:
        traits = []
        earlier = [trait for pack in self.known for trait in pack.traits]
        for record, other_ids in self._one_per_name(self.data.traits, self.before.traits):
            tiers = tuple(sorted({each.min_units for each in record.effects if each.min_units}))
            trait = _own(self.before.traits, record) or Trait(id="", names={}, tiers=())
            traits.append(self._named(replace(trait, tiers=tiers), record, other_ids, earlier))
        return traits

    def units(self, traits: Sequence[Trait], planner: Mapping[str, PlannerUnit]) -> list[Unit]:
        trait_ids = {trait.names["en"]: trait.id for trait in traits}
        earlier = [unit for pack in self.known for unit in pack.units]
        forms = {form.id for unit in self.before.units for form in unit.forms}
        # Monsters and props have no traits.
        champions = [each for each in self.data.champions if any(each.traits) and each.api_name not in forms]
        units = []
        for record, other_ids in self._one_per_name(champions, self.before.units):
            labels = (" ".join(name.split()) for name in record.traits if name)
            unit = _unit(record, _own(self.before.units, record), [trait_ids.get(name, name) for name in labels])
            if planned := planner.get(record.api_name.lower()):
                amounts = {trait.id: trait.amount for trait in planned.traits if trait.amount > 1}
                code = planned.team_planner_code or unit.planner_code
                unit = replace(unit, planner_code=code, trait_amounts=unit.trait_amounts | amounts)
            units.append(self._named(unit, record, other_ids, earlier))
        found = {unit.id for unit in units}
        return _told_apart(units, traits) + [unit for unit in self.before.units if unit.summon and unit.id not in found]

    def items(self, traits: Sequence[Trait]) -> list[Item]:
        trait_ids = {id: trait.id for trait in traits for id in (trait.id, *trait.other_ids)}
        trait_ids |= {f"{trait.names['en']} Emblem": trait.id for trait in traits}
        listed = set(self.data.items)
        records = [each for each in self.english.items if not listed or each.api_name in listed]
        components = {each.api_name for each in records if _kind(each, set(), trait_ids) == "component"}
        kinds = {}
        for record in records:
            own = _own(self.before.items, record)
            if kind := own.kind if own else _kind(record, components, trait_ids):
                kinds[record.api_name] = kind
        earlier = [item for pack in self.known for item in pack.items]
        items = []
        for record, other_ids in self._one_per_name([r for r in records if r.api_name in kinds], self.before.items):
            item = _own(self.before.items, record) or _inherited(_namesake(earlier, record))
            trait = next((trait_ids[id] for id in _grants(record) if id in trait_ids), item.trait)
            recipe = tuple(record.composition or ())
            unique = item.unique if record.unique is None else record.unique
            item = replace(item, kind=kinds[record.api_name], recipe=recipe, trait=trait, unique=unique)
            items.append(self._named(item, record, other_ids, earlier))
        # Matches hold items that upstream's lists lack.
        found = {key for item in items for key in (item.id, *item.other_ids, item.names["en"])}
        lacking = [item for item in self.before.items if not found & {item.id, item.names["en"]}]
        return items + [item for item in lacking if not item.recipe and item.kind != "emblem"]

    def _one_per_name(self, records: Sequence[R], before: Sequence[Named]) -> Iterator[tuple[R, list[str]]]:
        """Records that share a name are one thing, unless their traits or the pack tell them apart."""
        known, aliases = {each.id for each in before}, {id for each in before for id in each.other_ids}
        groups: dict[str, list[R]] = {}
        # The pack's own id leads, or else the plainest.
        for record in sorted(records, key=lambda each: (each.api_name not in known, len(each.api_name), each.api_name)):
            if record.label and record.api_name not in self.before.retired:
                name = record.label.lower()
                differs = name in groups and _traits_of(record) != _traits_of(groups[name][0])
                is_apart = (name in groups and record.api_name in known) or (differs and record.api_name not in aliases)
                groups.setdefault(record.api_name if is_apart else name, []).append(record)
        for first, *others in groups.values():
            yield first, [each.api_name for each in others]

    def _named(self, entity: Named, record: Record, other_ids: Sequence[str], earlier: Sequence[Named]) -> Named:
        names, nicknames = self.names[record.api_name], entity.nicknames
        if namesake := _namesake(earlier, record):
            nicknames = nicknames or namesake.nicknames
        inherited = {
            lang: name for each in reversed(earlier) if _is_named(each, record) for lang, name in each.names.items()
        }
        if entity.names.get("en", "").startswith(f"{record.label} ("):
            names = {}  # the pack's own names tell two namesakes apart
        ids = (id for id in (entity.id, *entity.other_ids, *other_ids) if id and id != record.api_name)
        return replace(
            entity,
            id=record.api_name,
            names=dict(sorted((inherited | entity.names | names).items())),
            other_ids=tuple(dict.fromkeys(ids)),
            nicknames=nicknames,
        )


def _records(export: Export, number: int) -> list[Record]:
    data = export.standard_sets().get(number, SetData())
    return [*export.items, *data.traits, *data.champions]


def _own(before: Sequence[Named], record: Record) -> Named | None:
    """The same thing in this set's last pack. Ids change between the test server and release, and names too."""
    return next((each for each in before if _has_id(each, record)), None) or _namesake(before, record)


def _namesake(entities: Sequence[Named], record: Record) -> Named | None:
    return next((each for each in entities if _is_named(each, record)), None)


def _has_id(entity: Entity, record: Record) -> bool:
    return record.api_name.lower() in map(str.lower, (entity.id, *entity.other_ids))


def _is_named(entity: Entity, record: Record) -> bool:
    return entity.names.get("en", "").lower() == record.label.lower()


def _traits_of(record: Record) -> set[str | None]:
    return set(record.traits) if isinstance(record, Champion) else set()


def _told_apart(units: Sequence[Unit], traits: Sequence[Trait]) -> list[Unit]:
    """Two units with one name each get a trait after it."""

    def named(unit: Unit) -> Unit:
        twins = [each for each in units if each is not unit and each.names["en"] == unit.names["en"]]
        own = (each for each in traits if each.id in unit.traits and all(each.id not in twin.traits for twin in twins))
        trait = max(own, key=lambda each: each.tiers, default=None) if twins else None
        if trait is None:
            return unit
        names = {lang: f"{name} ({trait.names.get(lang, trait.names['en'])})" for lang, name in unit.names.items()}
        return replace(unit, names=names)

    return [named(unit) for unit in units]


def _unit(record: Champion, own: Unit | None, traits: Sequence[str]) -> Unit:
    cost = record.cost or 0
    summon = cost >= _SUMMON_COST
    unit = own or Unit(id="", names={}, cost=0, summon=summon, slots=0 if summon else 1)
    if unit.summon or (cost == _TOP_TIER and unit.cost > _TOP_TIER):  # upstream shows a 7-gold unit's tier as its cost
        cost = unit.cost
    extra = [trait for trait, amount in unit.trait_amounts.items() if amount == 1]
    role, damage = role_and_damage(record.role)
    return replace(
        unit,
        cost=cost,
        traits=tuple(dict.fromkeys([*traits, *extra])),
        range=round(record.stats.range) if record.stats.range else unit.range,
        role=role or unit.role,
        damage=damage or unit.damage,
    )


def _kind(record: ItemRecord, components: set[str], trait_ids: Mapping[str, str]) -> ItemKind | None:
    """None for what no unit holds, such as augments and consumables, and for other sets' emblems."""
    id = record.api_name.lower()
    if record.is_augment or "augment" in id:
        return None
    tagged = next((_KIND_TAGS[tag] for tag in record.tags or () if tag in _KIND_TAGS), None)
    if grants := _grants(record):
        return (tagged or "emblem") if any(trait in trait_ids for trait in grants) else None
    if record.composition:
        return "completed" if components.issuperset(record.composition) else None
    return tagged or next((kind for word, kind in _KIND_WORDS.items() if re.search(word, id)), None)


def _grants(record: ItemRecord) -> list[str]:
    """An emblem's trait ids, or its own name where upstream leaves them out."""
    return record.incompatible_traits or ([record.label] if record.label.endswith(" Emblem") else [])


def _inherited(item: Item | None) -> Item:
    """An item keeps its nature from set to set, and its old ids join the statistics of both. An emblem does not."""
    return item if item and not item.trait else Item(id="", names={}, kind="special")


def _without_loose_ends(pack: Pack) -> Pack:
    """Drops carried-over mechanics whose trait or unit has left the set."""
    traits = {id: trait.id for trait in pack.traits for id in (trait.id, *trait.other_ids)}
    units = {id: unit.id for unit in pack.units for id in (unit.id, *unit.other_ids)}

    def current(amounts: Mapping[str, int]) -> dict[str, int]:
        return {traits[id]: amount for id, amount in amounts.items() if id in traits}

    def tied(unit: Unit) -> Unit:
        forms = tuple(replace(form, traits=current(form.traits)) for form in unit.forms)
        excludes = tuple(units[id] for id in unit.excludes if id in units)
        return replace(unit, trait_amounts=current(unit.trait_amounts), forms=forms, excludes=excludes)

    items = tuple(replace(item, trait=traits.get(item.trait or "")) for item in pack.items)
    return replace(pack, units=tuple(map(tied, pack.units)), items=items)
