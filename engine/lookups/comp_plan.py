"""The parts of a comp's page that final boards cannot show: when to roll, who holds items early, where units stand."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import hypot

from ..game.gameset import GameSet
from ..game.odds import hunt
from ..game.pack import Item
from ..game.team import Piece, copies_for, count_traits, slots_used
from ..knowledge.comp_names import FAST_EIGHT, FAST_NINE
from ..knowledge.meta import Comp, Meta
from ..messages import comp_page as say
from ..messages.voice import Voice
from ..planner.formation import formation, side_of
from ..planner.roles import Roles
from ..report import Build, Hex, ReportTrait

HOLDERS_SHOWN = 3
EMBLEMS_SUGGESTED = 3
_EARLY_COST = 3  # the dearest that is found before the roll at level 8
_SAME_ITEMS = 0.5  # the cosine from which two units are built alike
_ON_THE_WAY = 0.25  # added to that for a unit that the comp's early boards field anyway


def when_to_roll(game: GameSet, comp: Comp, voice: Voice) -> Iterator[str]:
    lang, carry, level = voice.lang, game.units[comp.units[0]], min(max(comp.level, min(say.TEMPO)), FAST_NINE)
    reroll = level < FAST_EIGHT
    if reroll:
        wanted = [id for id, star in zip(comp.units, comp.stars, strict=True) if star == 3]
    else:
        least_cost = 4 if level == FAST_EIGHT else 5
        wanted = [build.unit for build in (*comp.carries, *comp.tanks) if game.units[build.unit].cost >= least_cost]
        wanted = [id for id in wanted if level == FAST_NINE or game.units[id].cost == least_cost]
    yield say.TEMPO[level](lang, units=voice.listed(wanted or [carry.id]))
    owned = copies_for(2) if reroll else 0
    found_at = level if carry.cost >= 5 else min(level, FAST_EIGHT)
    if game.rules.pool and found_at in game.rules.shop_odds:
        copies = copies_for(3 if reroll else 2) - owned
        if gold := hunt(game, carry, copies, {carry.id: owned}).expected_gold(game.rules, found_at):
            phrase = say.THIRD_STAR_COST if reroll else say.SECOND_STAR_COST
            yield phrase(lang, level=found_at, unit=voice.names[carry.id], gold=round(gold / 5) * 5)
    if (size := slots_used(pieces_of(game, comp))) > level:
        yield say.THEN_LEVEL(lang, size=size)


def early_holders(game: GameSet, meta: Meta, roles: Roles, comp: Comp, lead: Build) -> list[str]:
    """Cheaper units that are built as the lead is. Those that the comp fields on the way are preferred."""
    unit = game.units[lead.unit]
    dearest = min(unit.cost - 1, _EARLY_COST)
    if unit.cost < _EARLY_COST:
        if not unit.locked:
            return []
        dearest = unit.cost
    on_the_way = {id for level, ids in comp.levels.items() if level < FAST_EIGHT for id in ids}
    armed = {build.unit for build in (*comp.carries, *comp.tanks)}
    wanted = Counter(lead.items) + Counter(meta.item_shares(unit.id))
    is_tank = lead in comp.tanks
    likeness = {
        each.id: _cosine(wanted, meta.item_shares(each.id))
        for each in game.shop_units
        if each.cost <= dearest and each.id not in armed and (each.id in on_the_way or not each.locked)
        if is_tank or (roles.stances[each.id] != "tank" and {each.damage, unit.damage} != {"ad", "ap"})
    }
    alike = [id for id, cosine in likeness.items() if cosine >= _SAME_ITEMS]
    return sorted(alike, key=lambda id: -likeness[id] - _ON_THE_WAY * (id in on_the_way))[:HOLDERS_SHOWN]


def layout(game: GameSet, meta: Meta, roles: Roles, comp: Comp) -> list[Hex]:
    members = {member.piece.unit.id: member for member in roles.members(pieces_of(game, comp))}
    carries, tanks = ([members[b.unit] for b in builds if b.unit in members] for builds in (comp.carries, comp.tanks))
    side = side_of(comp.hexes.get(comp.units[0], (0, None))[1])
    placed = formation([*members.values()], carries, next(iter(tanks), None), side, comp.hexes, meta.layouts)
    return [Hex(each.member.piece.unit.id, each.row, each.col) for each in placed]


def active_traits(game: GameSet, comp: Comp) -> list[ReportTrait]:
    """Deepest first."""
    traits = [
        ReportTrait(id, count, sum(count >= tier for tier in tiers), next((n for n in tiers if n > count), None))
        for id, count in count_traits(game, pieces_of(game, comp)).items()
        if count >= min(tiers := game.traits[id].tiers, default=1)
    ]
    return sorted(traits, key=lambda trait: (-trait.count, -trait.tier))


def useful_emblems(game: GameSet, comp: Comp) -> list[Item]:
    """Those in its builds, then those that would take an active trait to its next tier."""
    built = [game.items[id] for build in (*comp.carries, *comp.tanks) for id in build.items]
    nearly = [trait.id for trait in active_traits(game, comp) if trait.next == trait.count + 1]
    by_trait = {item.trait: item for item in reversed(game.pack.items) if item.kind == "emblem"}
    emblems = [item for item in built if item.kind == "emblem"] + [by_trait[id] for id in nearly if id in by_trait]
    return [*{item.trait: item for item in emblems}.values()][:EMBLEMS_SUGGESTED]


def components_of(game: GameSet, items: Sequence[str]) -> dict[str, int]:
    return dict(Counter(part for id in items for part in game.items[id].recipe).most_common())


def pieces_of(game: GameSet, comp: Comp) -> list[Piece]:
    held = {build.unit: tuple(game.items[id] for id in build.items) for build in (*comp.carries, *comp.tanks)}
    return [Piece(game.units[id], star, held.get(id, ())) for id, star in zip(comp.units, comp.stars, strict=True)]


def _cosine(one: Mapping[str, float], other: Mapping[str, float]) -> float:
    lengths = hypot(*one.values()) * hypot(*other.values())
    return sum(share * other.get(id, 0) for id, share in one.items()) / lengths if lengths else 0
