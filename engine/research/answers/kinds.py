"""Which units and items are of the kinds that a question asks for."""

from collections.abc import Callable, Iterable

from ...game.pack import Item, ItemKind, Unit
from ...planner.roles import Roles
from ...questions.query import Kind
from .sheet import Sheet

EARLY_COST = 2
DAMAGE: tuple[Kind, ...] = ("ad", "ap")
_ROLES: tuple[Kind, ...] = ("carry", "tank", *DAMAGE)
_RARITIES: tuple[ItemKind, ...] = ("emblem", "artifact", "radiant", "component")


def item_filter(sheet: Sheet) -> Callable[[Item], bool]:
    """Crafted items, unless another sort is asked for."""
    question = sheet.question
    rarities: list[ItemKind] = [kind for kind in _RARITIES if kind in question.kinds] or ["completed"]
    roles = [kind for kind in question.kinds if kind in _ROLES]
    effects = {*question.kinds} - {*_RARITIES, *_ROLES}  # any one will do

    def has(item: Item, tag: str) -> bool:
        deals = bool(item.tags) and "tank" not in item.tags
        return deals if tag == "carry" else tag in item.tags and (deals or tag not in DAMAGE)

    def fits(item: Item) -> bool:
        is_sort = item.kind in rarities and not item.extra_slots
        is_sort = is_sort and not (effects and effects.isdisjoint(item.tags))
        return is_sort and item.id not in sheet.ruled_out and all(has(item, tag) for tag in roles)

    return fits


def needs_luck(items: Iterable[str], sheet: Sheet) -> bool:
    """Whether a build has an item that cannot be crafted, which most games do not offer."""
    return any(id not in sheet.game.items or not sheet.game.items[id].recipe for id in items)


def unit_filter(sheet: Sheet) -> Callable[[Unit], bool]:
    question = sheet.question
    stances = Roles(sheet.game, sheet.meta).stances if question.kinds else {}

    def is_a(unit: Unit, kind: str) -> bool:
        if kind == "tank" or stances[unit.id] == "tank":
            return kind == stances[unit.id]
        return kind not in DAMAGE or kind in damage_of(unit, sheet)

    def fits(unit: Unit) -> bool:
        return (
            not unit.summon
            and question.cost in (None, unit.cost)
            and unit.cost != question.without_cost
            and question.locked in (None, unit.locked)
            and not (question.early and (unit.cost > EARLY_COST or unit.locked))
            and {unit.id, *unit.traits}.isdisjoint(question.without)
            and all(trait in unit.traits for trait in question.about.traits)
            and all(is_a(unit, kind) for kind in question.kinds if kind not in _RARITIES)
        )

    return fits


def damage_of(unit: Unit, sheet: Sheet) -> tuple[Kind, ...]:
    """As the pack says. Both if it names neither, or if the unit is given more of the other's items."""
    items, shares = sheet.game.items, sheet.meta.item_shares(unit.id).items()
    given = {tag: sum(share for id, share in shares if id in items and tag in items[id].tags) for tag in DAMAGE}
    built = [tag for tag in DAMAGE if given[tag] == max(given.values()) or unit.role == "tank"]
    return tuple(tag for tag in built if tag == unit.damage) or DAMAGE
