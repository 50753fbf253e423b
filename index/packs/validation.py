"""What a pack must satisfy before anything uses it."""

from collections import Counter
from collections.abc import Iterator

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.game.pack import PACK_FORMAT, Entity, Pack, Rules
from ...engine.messages.jobs import sets as say
from ...engine.messages.voice import Phrase

MAX_ENTITIES = 2000
FEWEST_UNITS = 30  # real sets have about twice as many
_COSTS, _DEAREST, _SHOWN = 5, 10, 5


class TooFew(Refusal):
    """The pack has too little in it to be a whole set."""


def validate(pack: Pack) -> Pack:
    """The pack itself, or a Refusal that lists its faults."""
    faults = [*_entity_faults(pack), *_rule_faults(pack.rules)]
    if faults:
        more = f"; and {len(faults) - _SHOWN} more" if len(faults) > _SHOWN else ""
        raise Refusal("bad_pack", f"Set {pack.set}: {'; '.join(faults[:_SHOWN])}{more}.")
    return pack


def validate_update(pack: Pack, before: Pack | None, lang: Lang = "en") -> Pack:
    """A new set's data can be nearly empty at launch, and that must not replace a whole pack."""
    now, was = _sizes(pack), _sizes(before) if before else {}
    for what, count in now.items():
        fewest = max(was.get(what, 0) * 2 // 3, FEWEST_UNITS if what is say.UNITS and not before else 0)
        if count < fewest:
            kept = (say.LAST_GOOD_STAYS if before else say.WAIT_FOR_LAUNCH)(lang)
            raise TooFew("bad_pack", say.TOO_FEW(lang, set=pack.set, count=count, what=what(lang), kept=kept))
    return validate(pack)


def _sizes(pack: Pack) -> dict[Phrase, int]:
    return {
        say.UNITS: sum(not unit.summon for unit in pack.units),
        say.TRAITS: len(pack.traits),
        say.RECIPES: sum(bool(item.recipe) for item in pack.items),
    }


def _entity_faults(pack: Pack) -> Iterator[str]:
    if pack.format != PACK_FORMAT:
        yield f"format {pack.format} is not known to this version of hexcoach, which reads format {PACK_FORMAT}"
    entities: list[Entity] = [*pack.units, *pack.traits, *pack.items]
    if len(entities) > MAX_ENTITIES:
        yield f"more than {MAX_ENTITIES} units, traits and items"
    if all(unit.summon for unit in pack.units):
        yield "no playable units"
    yield from (f"{id} is there twice" for id, n in Counter(each.id.lower() for each in entities).items() if n > 1)
    yield from (f"{each.id} has no name" for each in entities if not any(each.names.values()))
    codes = Counter(unit.planner_code for unit in pack.units if unit.planner_code is not None)
    yield from (
        f"planner code {code} is shared or out of range" for code, n in codes.items() if n > 1 or not 0 < code < 4096
    )

    units, traits, items = ({each.id for each in group} for group in (pack.units, pack.traits, pack.items))
    for unit in pack.units:
        if not (0 if unit.summon else 1) <= unit.cost <= _DEAREST:
            yield f"{unit.id} costs {unit.cost}"
        if not 0 <= unit.slots <= 3:
            yield f"{unit.id} takes {unit.slots} slots"
        named = [*unit.traits, *unit.trait_amounts, *(trait for form in unit.forms for trait in form.traits)]
        yield from (f"{unit.id} has the unknown trait {id}" for id in named if id not in traits)
        yield from (f"{unit.id} excludes the unknown unit {id}" for id in unit.excludes if id not in units)
    for trait in pack.traits:
        if not trait.tiers or trait.tiers[0] < 1 or list(trait.tiers) != sorted(set(trait.tiers)):
            yield f"the tiers of {trait.id} must rise from 1 or more"
    for item in pack.items:
        if len(item.recipe) not in (0, 2) or not items.issuperset(item.recipe):
            yield f"the recipe of {item.id} must be two known items"
        if item.trait is not None and item.trait not in traits:
            yield f"{item.id} gives the unknown trait {item.trait}"


def _rule_faults(rules: Rules) -> Iterator[str]:
    for level, odds in rules.shop_odds.items():
        if len(odds) != _COSTS or sum(odds) != 100 or min(odds) < 0:
            yield f"shop_odds at level {level} must be {_COSTS} percentages that add up to 100"
    if rules.pool and (len(rules.pool) != _COSTS or not 0 < min(rules.pool) <= max(rules.pool) <= 100):
        yield f"pool must be {_COSTS} numbers from 1 to 100"
    if min([*rules.xp_to_next.values(), *rules.streak_gold.values(), *rules.stage_damage], default=0) < 0:
        yield "xp_to_next, streak_gold and stage_damage cannot be negative"
