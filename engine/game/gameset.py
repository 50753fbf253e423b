"""A pack, arranged for quick look-ups."""

from typing import Literal

from .pack import Entity, Item, Pack

Lang = Literal["en", "zh"]


class GameSet:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.number = pack.set
        self.rules = pack.rules
        self.units = {unit.id: unit for unit in pack.units}
        self.traits = {trait.id: trait for trait in pack.traits}
        self.items = {item.id: item for item in pack.items}
        self.recipes: dict[tuple[str, ...], Item] = {}  # by its two components, in either order
        for item in pack.items:
            if len(item.recipe) == 2:
                self.recipes.setdefault(item.recipe, item)
                self.recipes.setdefault(item.recipe[::-1], item)
        self.shop_units = tuple(unit for unit in pack.units if not unit.summon)
        self.locked = frozenset([unit.id for unit in pack.units if unit.locked])
        self.star_traits = frozenset([trait.id for trait in pack.traits if trait.counts_stars])
        # What a unit adds to its traits, where neither its stars nor a form can change that.
        self.fixed_amounts = {
            unit.id: {trait: unit.trait_amounts.get(trait, 1) for trait in unit.traits}
            for unit in pack.units
            if not unit.forms and self.star_traits.isdisjoint(unit.traits)
        }
        self.slot_traits = tuple((trait.id, trait.extra_slot_at) for trait in pack.traits if trait.extra_slot_at)
        entities: tuple[Entity, ...] = (*pack.units, *pack.traits, *pack.items)
        self.names: dict[str, dict[str, str]] = {
            lang: {each.id: each.names.get(lang) or each.names.get("en", each.id) for each in entities}
            for lang in ("en", "zh")
        }
        forms: dict[str, Entity] = {form.id.lower(): unit for unit in pack.units for form in unit.forms if form.is_unit}
        self._by_id = forms | {id.lower(): each for each in entities for id in (*each.other_ids, each.id)}

    def by_id(self, id: str) -> Entity | None:
        """What any of Riot's ids means, in any letter case."""
        return self._by_id.get(id.lower())
