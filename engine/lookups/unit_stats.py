"""One unit's record, items and comps."""

from ..answers import ItemStats, UnitStats
from ..game.gameset import Lang
from ..knowledge.library import Library
from ..messages.descriptions import description, how_to_unlock
from ..messages.prose.learned import MADE_UP
from ..reading.names import find_unit
from .tier_list import ids_in, tier_comp

ITEMS_SHOWN, COMPS_SHOWN = 12, 5


def unit_stats(library: Library, name: str, set: int | None, lang: Lang) -> UnitStats:
    game, unit = find_unit(library.games, name, set, lang)
    meta = library.meta(game.number)
    tally, builds = meta.unit_tally(unit.id), list(meta.builds(unit.id))
    shares = list(meta.item_shares(unit.id).items())[:ITEMS_SHOWN]
    comps = [comp for comp in meta.comps if unit.id in comp.units]
    comps = [comp for comp in comps if comp.origin != "made_up" or comp.units[0] == unit.id] or comps
    comps.sort(key=lambda c: (c.units[0] != unit.id, all(build.unit != unit.id for build in (*c.carries, *c.tanks))))
    carried = [tier_comp(game, comp, lang) for comp in comps if comp.units[0] == unit.id][:COMPS_SHOWN]
    counted = meta.counts_items(unit.id)
    ids = [unit.id, *unit.traits, *dict(shares), *(id for build in builds for id in build.items)]
    ids += [id for row in carried for id in ids_in(row)]
    return UnitStats(
        set=game.number,
        id=unit.id,
        cost=unit.cost,
        traits=list(unit.traits),
        unlock=how_to_unlock(unit, lang),
        text=description(unit, lang),
        games=tally.games if tally else 0,
        avg_place=tally.avg_place if tally else None,
        effect=meta.unit_effect(unit.id),
        items=[ItemStats(id, share if counted else None, meta.item_effect(unit.id, id)) for id, share in shares],
        builds=builds,
        comps=[comp.names[lang] + MADE_UP(lang) * (comp.origin == "made_up") for comp in comps[:COMPS_SHOWN]],
        carries=carried,
        basis=meta.basis,
        names={id: game.names[lang][id] for id in ids},
    )
