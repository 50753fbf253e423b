"""What to build, who should hold it, and which component to look for."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from msgspec import structs

from ....game.board import ITEM_SLOTS
from ....game.items import obstacle
from ....game.pack import Item
from ....game.team import Piece, Team
from ....messages.findings.items import GAPS
from ....messages.prose import board_answers as say
from ....messages.prose.answers import USUAL_BUILD
from ..items import items as items_in_general
from ..kinds import item_filter
from .spot import Spot

_SHOWN = 3
_USUAL = 8  # of a unit's commonest items, which are those that suit it


async def items(spot: Spot) -> None:
    question, game = spot.question, spot.game
    named = [item for side in question.sides for item in _made_of([game.items[id] for id in side.items], spot)]
    roles = [kind for kind in question.kinds if kind in ("carry", "tank")]
    units = spot.units or [unit.id for role in roles for unit in spot.report.units if unit.role == role]
    if named:
        _add_choice(spot, named, units)
        for item in {item.id: item for item in named}.values():
            (_component if item.kind == "component" else _item)(spot, item, units)
    elif units and not all(map(spot.piece, units)):
        spot.say(say.NOT_OWNED, unit=next(id for id in units if not spot.piece(id)))
        await items_in_general(spot.sheet)
    elif units:
        for piece in filter(None, map(spot.piece, units)):
            _for_piece(spot, piece)
    elif question.kinds:
        _of_a_kind(spot)
    else:
        if not spot.quote_steps("equip"):
            spot.say(say.BUILD_NOTHING if spot.team.loose_items else say.NOTHING_LOOSE)
        _add_craftable(spot)
        if question.yes_or_no or not spot.team.loose_items:
            _add_misfits(spot)
        spot.quote(lambda it: it.topic == "items" and bool(it.code))
        if spot.after_plan.loose_items == spot.team.loose_items:
            for advice in spot.report.items_to_show():
                spot.say(say.NEXT_ITEMS, unit=advice.unit, items=spot.listed(each.id for each in advice.suggestions))


def holder(spot: Spot) -> None:
    """Of the units named, who does most with the items that they hold and those that are loose.

    One that is named alone is weighed against the carry.
    """
    carries = [unit.id for unit in spot.report.units if unit.role == "carry" and unit.id not in spot.units]
    units = [*spot.units, *carries][: max(len(spot.units), 2)]
    pieces = [spot.piece(id) or Piece(spot.game.units[id], 1) for id in units]
    at_hand = [*(item for piece in pieces for item in piece.items), *spot.team.loose_items]
    gear = tuple(item for item in at_hand if item.kind != "component")[:ITEM_SLOTS]
    fielded = [piece for piece in pieces if piece in spot.team.pieces]

    def gain(taker: Piece) -> float:
        """One from the bench takes the place of a fielded one."""
        others = [structs.replace(piece, items=()) for piece in fielded if piece is not taker]
        equipped = structs.replace(taker, items=gear or _usual_build(spot, taker.unit.id))
        return spot.gain(spot.changed(fielded, equipped, *others[taker not in fielded :]))

    planned = [step.unit for step in spot.steps("equip") if step.unit in spot.units]
    best = planned[0] if len({*planned}) == 1 and units == spot.units else max(pieces, key=gain).unit.id
    spot.say(say.BEST_OF_THEM, units=spot.listed(units), unit=best)
    if not spot.quote_steps("equip"):
        spot.say(say.NO_ITEM_MOVES)


def stand_in(spot: Spot) -> None:
    """Who else does most with the items that a unit holds, or else usually holds."""
    for id in spot.units:
        owned = spot.piece(id)
        gear = (owned.items if owned else ()) or _usual_build(spot, id)
        others = [piece for piece in spot.team.pieces if piece.unit.id != id and not piece.unit.summon]
        ranked = sorted(others, key=lambda piece: -_gain_with(spot, piece, gear))
        ranked.sort(key=lambda piece: -sum(_suits(spot, item, piece.unit.id) for item in gear))
        for piece in ranked[: bool(gear)]:
            held = spot.listed(item.id for item in gear)
            spot.say(say.STAND_IN, unit=id, items=held, holder=spot.names[piece.unit.id])
    spot.quote_steps("equip")


def carousel(spot: Spot) -> None:
    """A component that completes an item comes before one that starts it."""
    team = spot.after_plan
    spare = {item.id for item in team.loose_items}
    picks: dict[str, tuple[bool, str, Item]] = {}
    for piece, item in _wishes(spot, team):
        for part, other in (item.recipe, item.recipe[::-1]):
            completes = other in spare or any(held.id == other for held in piece.items)
            if part not in picks or completes > picks[part][0]:
                picks[part] = completes, piece.unit.id, item
    named = [id for side in spot.question.sides for id in side.items]
    ranked = [id for id in sorted(picks, key=lambda id: not picks[id][0]) if id in named or not named]
    for rank, part in enumerate(ranked[:_SHOWN]):
        completes, unit, item = picks[part]
        names = {"item": item.id, "unit": unit, "other": item.recipe[item.recipe[0] == part]}
        use = (say.COMPLETES if completes else say.STARTS)(spot.lang, **{k: spot.names[id] for k, id in names.items()})
        spot.say(say.OR_TAKE if rank else say.TAKE, item=part, use=use)
    for id in named:
        if id not in picks:
            spot.say(say.NO_USE, item=id)
    spot.sheet.group = say.ALREADY_SPENT(spot.lang)
    spot.quote_steps("equip")


def _made_of(named: list[Item], spot: Spot) -> list[Item]:
    """Two components that are named together stand for what they make."""
    whole = spot.game.recipes.get((named[0].id, named[1].id)) if len(named) == 2 else None
    return [whole] if whole else named


def _suited(spot: Spot, piece: Piece) -> list[Item]:
    """What it could add, the report's choices first."""
    advised = [each.id for advice in spot.report.items if advice.unit == piece.unit.id for each in advice.suggestions]
    usual = [id for id in spot.sheet.meta.item_shares(piece.unit.id) if id in spot.game.items]
    whole = [item for item in piece.items if item.kind != "component"]
    found = (spot.game.items[id] for id in dict.fromkeys([*advised, *usual]))
    return [item for item in found if item not in whole and not obstacle(item, piece.unit, whole)]


def _wishes(spot: Spot, team: Team) -> Iterator[tuple[Piece, Item]]:
    """The crafted items that the board's main units still want."""
    leads = [advice.unit for advice in spot.report.items] + [unit.id for unit in spot.report.plan.units if unit.role]
    pieces = {piece.unit.id: piece for piece in sorted(team.pieces, key=lambda piece: len(piece.items))}
    for piece in [pieces[id] for id in dict.fromkeys(leads) if id in pieces] or pieces.values():
        crafted = [item for item in _suited(spot, piece) if len(item.recipe) == 2 and item.kind == "completed"]
        yield from ((piece, item) for item in crafted[:_SHOWN])


def _for_piece(spot: Spot, piece: Piece) -> None:
    id, fits = piece.unit.id, item_filter(spot.sheet)
    held = spot.listed(item.id for item in piece.items)
    room = ITEM_SLOTS - sum(item.kind != "component" for item in piece.items)
    if not room or any(item.fills_holder for item in piece.items):
        spot.say(say.FULL, unit=id, held=held)
        spot.sheet.add_list(USUAL_BUILD(spot.lang), [item.id for item in _usual_build(spot, id)], spot.source)
    elif suited := [item.id for item in _suited(spot, piece) if fits(item)][: max(_SHOWN, room + 1)]:
        spot.say(say.HOLDS_AND_WANTS if held else say.WANTS, unit=id, held=held, items=spot.listed(suited))
        if any(step.unit == id for step in spot.steps("equip")):
            spot.sheet.group = say.FOR_NOW(spot.lang)
            spot.quote_steps("equip", [id])
        elif not _add_why_not(spot, spot.game.items[suited[0]]):
            spot.quote_steps("equip")
    name = spot.names[id]
    spot.quote(lambda it: it.topic == "items" and bool(it.code) and name in it.text and not room)


def _item(spot: Spot, item: Item, units: list[str]) -> None:
    planned = [step.unit for step in spot.steps("equip") if step.item == item.id]
    holding = [piece.unit.id for piece in spot.team.pieces if item in piece.items]
    if planned:
        if units and planned[0] not in units:
            spot.say(say.GIVE_ANOTHER, item=item.id, unit=planned[0])
        spot.quote_steps("equip", [item.id])
        return
    for id in holding:
        spot.say(say.HELD_BY, item=item.id, unit=id)
    if holding and {*units} - {*holding} and item not in spot.team.loose_items:
        spot.say(say.STUCK)
    if not holding:
        _add_why_not(spot, item)
    takers = [piece for piece in spot.team.pieces if not obstacle(item, piece.unit, piece.items)]
    takers.sort(key=lambda it: -_gain_with(spot, it, (*it.items, item)))
    takers.sort(key=lambda it: item.kind == "completed" and not _suits(spot, item, it.unit.id))
    for piece in takers[:1]:
        if not holding or item in spot.team.loose_items:
            spot.say(say.BEST_HOLDER, item=item.id, unit=piece.unit.id)
    for id in spot.units or units[:1] or holding:
        spot.say(say.SUITS[_suits(spot, item, id)], item=item.id, unit=id)
    if not holding:
        spot.quote_steps("equip")


def _add_choice(spot: Spot, named: list[Item], units: list[str]) -> None:
    """Between finished items: the one that the plan gives, or else the one that does most on any holder."""
    whole = [item for item in named if item.kind != "component"]
    if not spot.question.versus or len({item.id for item in whole}) < 2:
        return
    planned = [item for item in whole if any(step.item == item.id for step in spot.steps("equip"))]
    pieces = [*filter(None, map(spot.fielded, units))] or spot.team.pieces
    gains = [
        (_gain_with(spot, piece, (*piece.items, item)), item.id)
        for item in planned or whole
        for piece in pieces
        if not obstacle(item, piece.unit, piece.items)
    ]
    if gains:
        spot.say(say.BETTER_ITEM, item=max(gains)[1])


def _component(spot: Spot, part: Item, units: list[str]) -> None:
    made = [step.item for step in spot.steps("equip") if part.id in (step.item, *spot.game.items[step.item].recipe)]
    for step in spot.steps("equip"):
        if units and step.item in made and step.unit not in units:
            spot.say(say.GIVE_ANOTHER, item=part.id, unit=step.unit)
    if made and spot.quote_steps("equip", made) and part not in spot.after_plan.loose_items:
        return
    if part in spot.team.loose_items and not made:
        spot.say(say.KEEP_COMPONENT, item=part.id)
    pieces = [*filter(None, map(spot.piece, units))] or [piece for piece, _ in _wishes(spot, spot.after_plan)]
    uses = {
        (it.unit.id, item.id): item for it in pieces for item in _suited(spot, it)[:_USUAL] if part.id in item.recipe
    }
    for (unit, id), item in list(uses.items())[:2]:
        other = item.recipe[item.recipe[0] == part.id]
        spot.say(say.GOES_INTO, part=spot.names[part.id], other=spot.names[other], item=id, unit=unit)
    emblems = [
        each for each in spot.game.pack.items if part.id in each.recipe and spot.team.traits.get(each.trait or "")
    ]
    emblems = sorted(emblems, key=lambda each: -spot.team.traits[each.trait or ""])[: 2 * (not uses)]
    for item in emblems:
        other, count = item.recipe[item.recipe[0] == part.id], spot.team.traits[item.trait or ""]
        spot.say(say.GOES_INTO_EMBLEM, part=spot.names[part.id], other=spot.names[other], item=item.id, count=count)
    if not uses and not emblems:
        spot.say(say.NO_USE, item=part.id)


def _of_a_kind(spot: Spot) -> None:
    """Such as anti-heal: who has it, or else the nearest way to it."""
    fits = item_filter(spot.sheet)
    held = [(piece, item) for piece in spot.team.pieces for item in piece.items if fits(item)]
    for piece, item in held:
        spot.say(say.HELD_BY, item=item.id, unit=piece.unit.id)
    loose = [item for item in spot.team.loose_items if fits(item)]
    if not held and not loose:
        spot.say(say.NONE_HELD)
        if spot.quote_findings(*[rule for tag, rule in GAPS.items() if tag in spot.question.kinds]):
            return
    crafted = [item for item in spot.game.pack.items if fits(item) and item.recipe and not held]
    crafted.sort(key=lambda item: -spot.team.traits.get(item.trait or "", 0))
    for item in loose or sorted(crafted, key=lambda item: _lacking(spot.team, item).total())[:1]:
        _item(spot, item, [])


def _add_craftable(spot: Spot) -> None:
    """All that the loose components can make, where there is a choice."""
    pairs = combinations((item.id for item in spot.team.loose_items), 2)
    made = dict.fromkeys(item.id for item in map(spot.game.recipes.get, pairs) if item)
    if len(made) > 1:
        spot.sheet.add_list(say.CRAFTABLE(spot.lang), made, spot.source)


def _add_misfits(spot: Spot) -> None:
    held = [(item, piece.unit.id) for piece in spot.team.pieces for item in piece.items if item.kind == "completed"]
    misfits = [(item, unit) for item, unit in held if not _suits(spot, item, unit)]
    for item, unit in misfits:
        spot.say(say.SUITS[False], item=item.id, unit=unit)
    if held and not misfits:
        spot.say(say.ALL_SUIT)


def _usual_build(spot: Spot, unit: str) -> tuple[Item, ...]:
    return tuple(spot.game.items[id] for build in spot.sheet.meta.builds(unit)[:1] for id in build.items)


def _gain_with(spot: Spot, piece: Piece, items: tuple[Item, ...]) -> float:
    return spot.gain(spot.changed([piece], structs.replace(piece, items=items)))


def _suits(spot: Spot, item: Item, unit: str) -> bool:
    return item in [each for each in _suited(spot, Piece(spot.game.units[unit])) if each.kind == item.kind][:_USUAL]


def _lacking(team: Team, item: Item) -> Counter[str]:
    loose = Counter(each.id for each in team.loose_items)
    return Counter() if loose[item.id] else Counter(item.recipe or [item.id]) - loose


def _add_why_not(spot: Spot, item: Item) -> bool:
    """Says why the plan does not give it, and tells whether parts are lacking."""
    lacking = _lacking(spot.team, item)
    spent = _lacking(spot.after_plan, item) - lacking
    if lacking:
        phrase = say.LACKS_PARTS if item.recipe else say.LACKS_ITEM
        spot.say(phrase, item=item.id, parts=spot.listed(lacking.elements()))
    if spent and all(step.item != item.id for step in spot.steps("equip")):
        spot.say(say.SPENT_ELSEWHERE, item=item.id, parts=spot.listed(spent))
    elif not lacking:
        spot.say(say.NOT_THIS_TURN, item=item.id)
    return bool(lacking)
