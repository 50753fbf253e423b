"""Makes a pack from CommunityDragon's data.

Upstream has rosters, costs, traits and recipes. Mechanics, odds, unlocks, nicknames and item tags are carried over from
the packs already known: all of them from this set's own, and those that outlive a set from the others.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from msgspec.structs import replace

from ...engine.game.pack import Item, ItemKind, Pack, Role, Trait, Unit
from .cdragon import COMMUNITY_DRAGON, Champion, Export, Planner, PlannerUnit, SetData, TraitRecord
from .identity import Identities, label_of
from .item_import import import_items, old_id_test
from .records import AnyRecord, Lineage, Translations
from .shipped import blank_pack

_TOP_TIER, _SUMMON_COST = 5, 11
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
    importer = _Importer(exports, before, known)
    traits = importer.traits()
    units = importer.units(traits, {each.character_id.lower(): each for each in planner.get(f"TFTSet{number}", [])})
    given = {trait for unit in units for trait in unit.traits}
    # A placeholder with no tiers of its own stays only if a unit counts for it.
    traits = [replace(trait, tiers=trait.tiers or (1,)) for trait in traits if trait.tiers or trait.id in given]
    items = importer.items(traits)
    return _without_loose_ends(
        replace(
            before,
            source=COMMUNITY_DRAGON,
            as_of=as_of,
            test_server=False,
            provisional=False,
            units=tuple(sorted(units, key=lambda unit: (unit.summon, unit.cost, unit.id))),
            traits=tuple(sorted(traits, key=lambda trait: trait.id)),
            items=tuple(sorted(items, key=lambda item: (get_args(ItemKind).index(item.kind), item.id))),
        )
    )


def traits_without_tiers(data: SetData, pack: Pack) -> list[str]:
    """The shared traits whose thresholds upstream left blank, and that no pack could supply."""
    blank = {each.api_name for each in data.traits if _has_blank_tiers(each)}
    shared = (trait for trait in pack.traits if sum(trait.id in unit.traits for unit in pack.units) > 1)
    return [trait.id for trait in shared if trait.id in blank and trait.tiers == (1,)]


def role_and_damage(label: str | None) -> tuple[Role | None, Literal["ad", "ap", "hybrid"] | None]:
    """From upstream's labels, such as APTank or AttackMarksman."""
    label = (label or "").lower()
    role = next((role for word, role in _ROLE_WORDS.items() if word in label), None)
    return role, next((damage for words, damage in _DAMAGE_WORDS.items() if label.startswith(words)), None)


class _Importer:
    def __init__(self, exports: Mapping[str, Export], before: Pack, known: Sequence[Pack]) -> None:
        self.english, self.before, self.known = exports["en"], before, known
        self.data = self.english.standard_sets()[before.set]
        self.translations = Translations(exports, before.set)
        self.is_old = old_id_test(self.data)

    def traits(self) -> list[Trait]:
        lineage = Lineage(self.before.traits, [each for pack in self.known for each in pack.traits], self.translations)
        traits = []
        for group in lineage.grouped(self._in_use(self.data.traits), self.is_old):
            record, own = group[0], lineage.find(group[0])
            tiers = tuple(sorted({each.min_units for each in record.effects if each.min_units}))
            if _has_blank_tiers(record) and (earlier := own or lineage.known.with_id(record.api_name)):
                tiers = earlier.tiers
            trait = replace(own or Trait(id="", names={}, tiers=()), tiers=tiers)
            traits.append(lineage.named(trait, group, record.api_name))
        return traits

    def units(self, traits: Sequence[Trait], planner: Mapping[str, PlannerUnit]) -> list[Unit]:
        lineage = Lineage(self.before.units, [each for pack in self.known for each in pack.units], self.translations)
        named_traits = Identities(traits)
        forms = {form.id for unit in self.before.units for form in unit.forms}
        # Monsters and props have no traits.
        champions = [each for each in self.data.champions if any(each.traits) and each.api_name not in forms]
        units: list[Unit] = []
        taken: set[str] = set()
        for group in lineage.grouped(self._in_use(champions), self.is_old):
            record, own = group[0], lineage.find(group[0])
            own = own if own and own.id not in taken else None  # a second unit of that name starts afresh
            taken.update([own.id] if own else [])
            labels = filter(None, map(label_of, record.traits))
            unit = _unit(record, own, [next((each.id for each in named_traits.named(name)), name) for name in labels])
            if planned := planner.get(record.api_name.lower()):
                amounts = {trait.id: trait.amount for trait in planned.traits if trait.amount > 1}
                code = planned.team_planner_code or unit.planner_code
                unit = replace(unit, planner_code=code, trait_amounts=unit.trait_amounts | amounts)
            units.append(lineage.named(unit, group, record.api_name))
        return _told_apart(units, traits) + [unit for unit in self.before.units if unit.summon and unit.id not in taken]

    def items(self, traits: Sequence[Trait]) -> list[Item]:
        lineage = Lineage(self.before.items, [each for pack in self.known for each in pack.items], self.translations)
        listed = set(self.data.items)
        records = [each for each in self.english.items if not listed or each.api_name in listed]
        return import_items(self._in_use(records), traits, self.before.items, lineage, self.is_old)

    def _in_use(self, records: Sequence[AnyRecord]) -> list[AnyRecord]:
        return [each for each in records if each.api_name not in self.before.retired]


def _has_blank_tiers(record: TraitRecord) -> bool:
    return not record.effects or any(each.min_units is None for each in record.effects)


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
        range=round(record.stats.range) if record.stats and record.stats.range else unit.range,
        role=role or unit.role,
        damage=damage or unit.damage,
    )


def _without_loose_ends(pack: Pack) -> Pack:
    """Drops carried-over mechanics whose trait or unit has left the set."""
    traits = {id: trait.id for trait in pack.traits for id in (trait.id, *trait.other_ids)}
    units = {id: unit.id for unit in pack.units for id in (unit.id, *unit.other_ids)}

    def current(amounts: Mapping[str, int]) -> dict[str, int]:
        return {traits[id]: amount for id, amount in amounts.items() if id in traits}

    def tied(unit: Unit) -> Unit:
        forms = tuple(replace(form, traits=current(form.traits)) for form in unit.forms)
        unit = replace(unit, traits=tuple(dict.fromkeys(traits.get(id, id) for id in unit.traits)))
        excludes = tuple(units[id] for id in unit.excludes if id in units)
        return replace(unit, trait_amounts=current(unit.trait_amounts), forms=forms, excludes=excludes)

    items = tuple(replace(item, trait=traits.get(item.trait or "")) for item in pack.items)
    return replace(pack, units=tuple(map(tied, pack.units)), items=items)
