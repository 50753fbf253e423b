"""Which units to add, field, buy and drop."""

from collections.abc import Iterator
from math import exp
from typing import Literal

from msgspec import Struct

from ..bus.agent import agent
from ..game.gameset import Lang
from ..game.pack import Unit
from ..game.team import Team, copies_for
from ..knowledge.meta import Appraisal
from ..messages.findings import lineup as common
from ..messages.findings import plan as say
from ..messages.voice import Voice
from ..planner.evidence import clearly_better, evidence, harmful
from ..planner.playbook import TOP_LEVEL, Playbook
from ..planner.swaps import Swap, Swaps
from ..report import Finding, Fix, NextUnit, TraitChange
from .messages import Roster, Squad, Target

_SHOWN = 5
_IN_REACH = 0.5
_UNLOCKING = 0.3  # how much a unit still counts when it has to be unlocked first
_OFF_PLAN = 0.3
_EFFECT_WEIGHT = 1.5  # half a place better is worth twice the fit
_SWAP_GAIN = 0.5
_POOL_SWAP_GAIN = 1.0  # a unit that has yet to be found must be worth more

Source = Literal["bench", "shop", "pool"]


class _Offer(Struct):
    """A unit that the player can field this round."""

    unit: Unit
    star: int | None
    source: Source


@agent
def roster(
    team: Team, appraisal: Appraisal, squad: Squad, target: Target | None, book: Playbook, voice: Voice
) -> Iterator[Roster | Finding]:
    offers = _offers(team) if team.bench or team.shop else {}
    planned = target.comp.units if target and target.committed else ()
    full = squad.free_slots is not None and squad.free_slots <= 0
    leaning = target.comp.units if target and team.stage and team.stage[0] >= 3 else ()
    # Early on the ranking stays open to other lines, but the one change advised must not stray from the one named.
    heading = target.comp.units if target and (team.stage or (team.level and team.level < 7)) else planned
    swaps = Swaps(team, planned or leaning, book)
    if full:
        swaps.release(squad.members, _kept(squad, target), heading, appraisal.worth)

    def weigh(unit: Unit, fit: float) -> tuple[NextUnit, Swap]:
        source: Source = "pool"
        if offer := offers.get(unit.id):
            deal, source = swaps.weigh(unit, offer.star, _SWAP_GAIN, at_hand=True), offer.source
        else:
            deal = swaps.weigh(unit, 1, _POOL_SWAP_GAIN, at_hand=False)
        locked = unit.locked and not offer and unit.id not in team.unlocked
        effect, waits = book.meta.unit_effect(unit.id), full and unit.slots > 0 and not deal.replaces
        return NextUnit(unit.id, round(fit, 3), effect, source, locked, deal.replaces, deal.traits, waits), deal

    ranked = [weigh(unit, fit) for unit, fit in _ranked(team, appraisal, squad, offers, leaning, book)]
    listed = [entry for entry, _ in ranked]
    if target and heading and not any(entry.id in heading for entry in listed):
        ranked += [weigh(unit, 0.0) for unit in _lacking(team, target, squad, book)[:1]]
    at_hand = []
    if offers:
        fitting = {id: offer.unit for id, offer in offers.items() if _has_room(offer.unit, squad)}
        at_hand = [weigh(fitting[id], fit) for id, fit in appraisal.units if id in fitting]
    choice = _choice(team, ranked, at_hand, squad, heading)
    if choice and all(entry.id != choice.id for entry in listed):
        listed.append(choice)
    yield Roster(listed, choice.replaces if choice and choice.source != "pool" else None)

    if choice:
        needed = choice.id in planned and (team.level or 0) < 9
        doubtful = harmful(choice.effect) and not needed and _near_the_end(team, squad)
        if not (choice.needs_slot and (doubtful or (team.level or 0) >= TOP_LEVEL)):
            yield _recommend(choice, listed[0], team, squad, target, book, voice)
    if team.shop:
        yield from _purchases(team, planned, choice, voice)


def _kept(squad: Squad, target: Target | None) -> list[str]:
    armed = [member for member in (*squad.carries[1:], squad.tank) if member and member.piece.items]
    kept = [member.piece.unit.id for member in (*squad.carries[:1], *armed)]
    return [*kept, target.comp.carries[0].unit] if target and target.comp.carries else kept


def _offers(team: Team) -> dict[str, _Offer]:
    offers = {unit.id: _Offer(unit, 1, "shop") for unit in team.shop if team.gold is None or unit.cost <= team.gold}
    for piece in sorted(team.bench, key=lambda piece: piece.star or 1):
        offers[piece.unit.id] = _Offer(piece.unit, piece.star, "bench")
    for piece in team.pieces if offers else ():
        for id in piece.unit.excludes:
            offers.pop(id, None)
    return offers


def _ranked(
    team: Team, appraisal: Appraisal, squad: Squad, offers: dict[str, _Offer], plan: tuple[str, ...], book: Playbook
) -> list[tuple[Unit, float]]:
    """The best fits, discounted for being hard to come by and, in a game under way, for straying from the plan."""
    level = _shop_level(team, squad, book)
    reach, units = book.reach(level), team.game.units
    # Finished boards come without their unlocks listed, and by then most unlocks are within reach.
    unlocking = _UNLOCKING if level < 7 or team.unlocked or team.stage else 1.0
    excluded = {id for piece in team.pieces for id in piece.unit.excludes}
    best: list[tuple[float, int, Unit]] = []
    for at, (id, fit) in enumerate(appraisal.units):
        if len(best) == _SHOWN and fit <= -best[-1][0]:
            break
        unit = units[id]
        if id not in offers:
            if not reach.get(id):
                continue
            fit *= reach[id] * (unlocking if unit.locked and id not in team.unlocked else 1.0)
        if plan and id not in plan:
            fit *= _OFF_PLAN
        if id not in excluded and _has_room(unit, squad):
            best.append((-fit, at, unit))
            best.sort()
            del best[_SHOWN:]
    return [(unit, -fit) for fit, _, unit in best]


def _lacking(team: Team, target: Target, squad: Squad, book: Playbook) -> list[Unit]:
    """What the target comp lacks and the shop offers, core units first."""
    reach = book.reach(_shop_level(team, squad, book))
    units = [team.game.units[id] for id in target.missing if reach.get(id, 0) >= _IN_REACH]
    barred = [id for piece in team.pieces for id in piece.unit.excludes]
    return [unit for unit in units if not unit.locked and unit.id not in barred and _has_room(unit, squad)]


def _shop_level(team: Team, squad: Squad, book: Playbook) -> int:
    """Without a level, the lowest at which this board could have been bought."""
    if team.level:
        return team.level
    level = max(len(squad.members), 3, team.stage[0] + 3 if team.stage and team.stage[0] > 1 else 0)
    ids = [piece.unit.id for piece in team.pieces if not piece.unit.summon]
    while level < 8 and not all(book.reach(level).get(id) for id in ids):
        level += 1
    return min(level, TOP_LEVEL)


def _has_room(unit: Unit, squad: Squad) -> bool:
    return squad.free_slots is None or not 0 < squad.free_slots < unit.slots


Weighed = list[tuple[NextUnit, Swap]]


def _choice(team: Team, ranked: Weighed, at_hand: Weighed, squad: Squad, planned: tuple[str, ...]) -> NextUnit | None:
    """The one change to recommend: what can be done now comes before what has to be found."""
    units = team.game.units
    open_slot = squad.free_slots is not None and squad.free_slots > 0
    doable = [entry for entry in at_hand if entry[0].replaces or (squad.free_slots is None or open_slot)]
    doable = [entry for entry in doable if not units[entry[0].id].counts_from_bench]
    if doable:
        return max(doable, key=lambda entry: entry[1].gain + entry[0].fit)[0]
    options = [entry for entry, _ in ranked if not (open_slot and units[entry.id].counts_from_bench)]
    weight = _EFFECT_WEIGHT if _near_the_end(team, squad) else 0.0
    if not weight:
        options = [entry for entry in options if entry.id in planned and not entry.locked] or options
    return max(options, key=lambda entry: _appeal(entry, planned, weight), default=None)


def _near_the_end(team: Team, squad: Squad) -> bool:
    """Effects come from final boards, and say little of a unit that is only passing through."""
    return (team.level or len(squad.members)) >= 7


def _appeal(entry: NextUnit, planned: tuple[str, ...], effect_weight: float) -> float:
    """Fit and effect together. The advice should pull one way, so what the target comp lacks comes well ahead."""
    appeal = 3 * entry.fit + 0.3 if entry.id in planned else entry.fit
    if entry.effect and not entry.effect.thin:
        appeal *= exp(-effect_weight * entry.effect.delta)
    return appeal / 2 if entry.locked else appeal


def _recommend(
    choice: NextUnit, top: NextUnit, team: Team, squad: Squad, target: Target | None, book: Playbook, voice: Voice
) -> Finding:
    lang, name = voice.lang, voice.names[choice.id]
    edits, title = [book.adding[choice.id]], say.ADD(lang, unit=name)
    dropped = voice.names[choice.replaces] if choice.replaces else ""
    if choice.replaces:
        edits, title = [book.removing[choice.replaces], *edits], say.REPLACE(lang, unit=name, dropped=dropped)
        rule = say.LOOK_FOR_SWAP if choice.source == "pool" else say.SWAP
    elif squad.free_slots is not None and squad.free_slots > 0:
        rule = say.EMPTY_SLOT
    elif (squad.free_slots is None and not (target and not target.missing)) or team.game.units[
        choice.id
    ].counts_from_bench:
        rule = say.NEXT_UNIT
    else:
        rule = say.NEXT_SLOT
    late = _near_the_end(team, squad)
    proof = evidence(choice.effect, lang) if late else ""
    if late and target and choice.id in target.missing and (effect := choice.effect) and harmful(effect):
        proof = say.NEEDED_BUT_WORSE(lang, size=effect.delta, games=effect.games)
    passed_over = harmful(top.effect) and not harmful(choice.effect) and clearly_better(choice.effect, top.effect)
    if choice.source == "pool" and passed_over and late:
        proof += say.COMMON_BUT_WORSE(lang, name=voice.names[top.id], size=top.effect.delta if top.effect else 0)
    return voice.finding(
        rule,
        [choice.id, choice.replaces] if choice.replaces else [choice.id],
        effect=choice.effect,
        fixes=[Fix(title, edits)],
        get=say.SOURCES["locked" if choice.locked else choice.source](lang, unit=name),
        dropped=dropped,
        free=squad.free_slots,
        level=team.level,
        traits=_changes(choice.traits, voice.names, lang),
        evidence=proof,
    )


def _changes(changes: list[TraitChange], names: dict[str, str], lang: Lang) -> str:
    listed = common.COMMA(lang).join(
        [f"{names[each.id]} {each.before}→{each.after}" for each in changes if each.before + each.after > 1]
    )
    return common.ASIDE(lang, text=listed) if listed else ""


def _purchases(team: Team, planned: tuple[str, ...], choice: NextUnit | None, voice: Voice) -> Iterator[Finding]:
    """Shop units worth buying even if they do not go straight onto the board."""
    owned = team.pieces + team.bench
    purse = team.gold if team.gold is not None else 999
    if choice and choice.source == "shop":
        purse -= team.game.units[choice.id].cost
    keep, fielded = [], [piece.unit.id for piece in team.pieces if piece.unit.id != (choice and choice.replaces)]
    for unit in {unit.id: unit for unit in team.shop}.values():
        mine = [piece for piece in owned if piece.unit.id == unit.id]
        singles, total = sum(piece.star in (1, None) for piece in mine), sum(copies_for(piece.star) for piece in mine)
        short = 3 - singles % 3
        if singles and total + short in (3, 9) and team.shop.count(unit) >= short and short * unit.cost <= purse:
            purse -= short * unit.cost
            star = 3 if total + short >= 9 else 2
            yield voice.finding(
                say.UPGRADE_IN_SHOP, [unit.id], unit=voice.names[unit.id], star=star, gold=short * unit.cost
            )
        elif (unit.cost <= 3 and 3 < total < 9) or (total < 3 and (unit.id in planned or unit.id in fielded)):
            keep.append(unit)
    ids = []
    for unit in keep:
        if unit.cost <= purse and not (choice and unit.id == choice.id):
            purse -= unit.cost
            ids.append(unit.id)
    if ids:
        yield voice.finding(say.WORTH_BUYING, ids, units=voice.listed(ids))
