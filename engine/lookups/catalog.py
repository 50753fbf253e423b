"""A set's units, traits and items, as pickers and completion show them."""

from collections.abc import Mapping

from ..answers import CatalogEntry, SetCatalog
from ..game.gameset import GameSet, Lang
from ..game.pack import Entity
from ..messages.descriptions import description, how_to_unlock
from ..reading.names import game_of, name_of_form
from ..reading.text.keywords import line_starts


def catalog(games: Mapping[int, GameSet], set: int | None, lang: Lang) -> SetCatalog:
    game = game_of(games, set, lang)
    pack, names = game.pack, game.names[lang]

    def aliases(entity: Entity) -> list[str]:
        return [each for each in dict.fromkeys([*entity.names.values(), *entity.nicknames]) if each != names[entity.id]]

    units = [
        CatalogEntry(
            id=unit.id,
            name=names[unit.id],
            aliases=aliases(unit),
            cost=unit.cost,
            kind=unit.role or "",
            traits=list(unit.traits),
            locked=unit.locked,
            unlock=how_to_unlock(unit, lang),
            text=description(unit, lang),
            summon=unit.summon,
            counts_from_bench=unit.counts_from_bench,
            forms={form.id: name_of_form(form, lang) for form in unit.forms},
        )
        for unit in pack.units
    ]
    traits = [
        CatalogEntry(
            id=each.id, name=names[each.id], aliases=aliases(each), tiers=list(each.tiers), text=description(each, lang)
        )
        for each in pack.traits
    ]
    items = [
        CatalogEntry(
            id=item.id,
            name=names[item.id],
            aliases=aliases(item),
            kind=item.kind,
            traits=[item.trait] if item.trait else [],
            recipe=list(item.recipe),
            text=description(item, lang),
        )
        for item in pack.items
    ]
    return SetCatalog(
        set=game.number,
        sets=sorted(games, reverse=True),
        name=pack.names.get(lang) or pack.names.get("en", ""),
        units=sorted(units, key=lambda each: (each.summon, each.cost, each.name)),
        traits=sorted(traits, key=lambda each: each.name),
        items=items,
        keywords=line_starts(lang),
    )
