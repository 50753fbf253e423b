"""Comps that someone wrote down: in the user's notes, or in a published list that ships with hexcoach."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..game.gameset import GameSet
from ..game.pack import Item, Unit
from ..report import Build, Origin
from .comp_names import FAST_EIGHT, LANGS, REROLL_LEVELS, comp_names, main_trait, roll_level
from .from_pack.item_fit import ItemFit
from .from_pack.levels import FIRST_LEVEL, boards_by_level
from .from_pack.lineups import Lineups
from .meta import Comp, Standing, Tally

FEWEST_UNITS = 6
_LEADS = 2  # carries, and tanks, that are given items where the guide gives none
_CARRY_APPEAL = {4: 5, 5: 4, 3: 3, 2: 1, 1: 0}  # by cost, where nothing says who carries


class Guide(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What the writer said, in ids. The rest is worked out when it becomes a comp."""

    set: int
    name: str = ""
    units: tuple[str, ...]
    carry: str = ""
    items: dict[str, tuple[str, ...]] = {}  # by unit
    stars: dict[str, int] = {}
    hexes: dict[str, tuple[int, int]] = {}
    earlier: dict[int, tuple[str, ...]] = {}  # boards by level
    reroll: bool | None = None
    level: int | None = None  # at which it rolls
    origin: Origin = "guide"
    source: str = ""
    tally: Tally | None = None
    standing: Standing | None = None


def comps_of(guides: Sequence[Guide], lineups: Lineups, item_fit: ItemFit) -> list[Comp]:
    """Each is a family of its own, and names may repeat. What the pack does not know is left out."""
    game = lineups.game
    known = [guide for each in guides if len((guide := _within(game, each)).units) >= FEWEST_UNITS]
    boards = [_core_first(guide, lineups) for guide in known]
    levels = boards_by_level(lineups, [[unit.id for unit in board] for board in boards]) if known else []
    parts = zip(known, boards, levels, strict=True)
    return [_comp(family, *each, lineups, item_fit) for family, each in enumerate(parts)]


def _within(game: GameSet, guide: Guide) -> Guide:
    """In the pack's own ids, which an update may have changed."""

    def units(ids: Sequence[str]) -> tuple[str, ...]:
        found = (game.by_id(id) for id in ids)
        return tuple(dict.fromkeys(unit.id for unit in found if isinstance(unit, Unit) and not unit.summon))

    def items(ids: Sequence[str]) -> tuple[str, ...]:
        return tuple(item.id for id in ids if isinstance(item := game.by_id(id), Item))

    ours = {id: unit for id in guide.units for unit in units([id])}
    return replace(
        guide,
        units=units(guide.units),
        carry=ours.get(guide.carry, ""),
        items={ours[id]: held for id, ids in guide.items.items() if id in ours and (held := items(ids))},
        stars={ours[id]: star for id, star in guide.stars.items() if id in ours},
        hexes={ours[id]: hex for id, hex in guide.hexes.items() if id in ours},
        earlier={level: units(ids) for level, ids in guide.earlier.items()},
    )


def _is_tank(guide: Guide, lineups: Lineups, id: str) -> bool:
    """By the items that it is given, or else by its kind."""
    held = [item for each in guide.items.get(id, ()) if (item := lineups.game.items[each]).kind != "emblem"]
    if held:
        return 2 * sum("tank" in item.tags for item in held) > len(held)
    return bool(lineups.tank[lineups.index[id]])


def _core_first(guide: Guide, lineups: Lineups) -> list[Unit]:
    """The main carry, then those with items as the guide orders them, then the likeliest to be given some."""
    units = [lineups.game.units[id] for id in guide.units]
    trait, order = main_trait(lineups.game, units)[0], list(guide.items)

    def standing(unit: Unit) -> tuple[float, ...]:
        written = -order.index(unit.id) if unit.id in order else -len(order)
        return written, guide.stars.get(unit.id) == 3, _CARRY_APPEAL.get(unit.cost, 2) + 1.5 * (trait in unit.traits)

    def claim(unit: Unit) -> tuple[float, ...]:
        deals = not _is_tank(guide, lineups, unit.id)
        armed = len(guide.items.get(unit.id, ())) * deals
        return unit.id == guide.carry and (deals or not guide.items), deals, armed, guide.stars.get(unit.id) == 3

    units.sort(key=standing, reverse=True)
    carry = max(units, key=claim)
    return [carry, *(unit for unit in units if unit is not carry)]


def _comp(
    family: int, guide: Guide, board: list[Unit], levels: dict[int, tuple[str, ...]], lineups: Lineups, fit: ItemFit
) -> Comp:
    carry, ids = board[0], tuple(unit.id for unit in board)
    level = _level(guide, board)

    def star(unit: Unit) -> int:
        if level < FAST_EIGHT and unit is carry and unit.cost in REROLL_LEVELS:
            return 3
        usual = 2 if unit.cost < 5 or unit is carry else 1
        return min(guide.stars.get(unit.id, usual), 3 if level < FAST_EIGHT else 2)

    def builds(units: Sequence[Unit], first: Sequence[Unit] = ()) -> tuple[Build, ...]:
        """Those that the guide gives items. If it names none of this kind, the likeliest get the usual ones."""
        armed = [unit for unit in units if unit.id in guide.items or unit in first] or units[:1]
        armed = armed if guide.items else units[: len(first) + 1][:_LEADS]
        held = (guide.items.get(unit.id) or next((each.items for each in fit.builds(unit.id)), ()) for unit in armed)
        return tuple(Build(unit.id, items, star(unit)) for unit, items in zip(armed, held, strict=True))

    tanks = [unit for unit in board[1:] if _is_tank(guide, lineups, unit.id)]
    size = sum(unit.slots for unit in board)
    earlier = {at: units for at, units in guide.earlier.items() if FIRST_LEVEL <= at != size and units}
    return Comp(
        names=dict.fromkeys(LANGS, guide.name) if guide.name else comp_names(lineups.game, board, level),
        units=ids,
        stars=tuple(map(star, board)),
        carries=builds([unit for unit in board if unit not in tanks], [carry]),
        tanks=builds(tanks),
        family=family,
        level=level,
        levels=dict(sorted((levels | earlier).items())),
        hexes=guide.hexes,
        origin=guide.origin,
        source=guide.source,
        tally=guide.tally,
        standing=guide.standing,
    )


def _level(guide: Guide, board: Sequence[Unit]) -> int:
    """Unless the guide says otherwise, a cheap carry is there to be taken to three stars."""
    carry = board[0]
    if guide.level and (guide.level >= FAST_EIGHT or carry.cost in REROLL_LEVELS):
        return guide.level
    return roll_level(board, guide.stars.get(carry.id, 3) == 3 if guide.reroll is None else guide.reroll)
