"""What held one final board back: plain faults, and swaps that fit the rest of it and are known to place better."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import hypot

from msgspec import Struct, structs

from ..game.board import ITEM_SLOTS
from ..game.odds import shop_percent
from ..game.pack import Item, Unit
from ..game.team import Piece, Team, count_traits
from ..knowledge.meta import Comp, Meta
from ..knowledge.strength import TEAM_EFFECTS
from ..messages.findings import review as say
from ..messages.voice import Rule, Voice
from ..report import Effect, Finding, Strength

UNSPENT_GOLD = 20
_LEAST_GAIN = 0.03  # in places, at the interval's weak end: of many swaps tried, some clear zero by chance
_COMMON_ITEM = 0.1  # the share of a unit's builds from which an item is a real option
_UNITS_TRIED = 5  # of those that players most often add to such a board
_LEAST_SHOP_PERCENT = 10
_UPGRADED_COST = 4  # a dearer carry is often played at one star


class FinalBoard(Struct, frozen=True, kw_only=True, eq=False):
    place: int
    team: Team
    comp: Comp | None
    strength: Strength
    kept_up: bool  # it was as strong as a typical board in the round in which it went out
    has_won: bool
    gold_left: int | None
    is_whole: bool  # every unit on it is known
    shows_items: bool  # some exports leave them out


def faults(board: FinalBoard, others: Sequence[FinalBoard], meta: Meta, voice: Voice) -> list[Finding]:
    """Plain facts first, then item swaps by the least that they are worth. A winner has no plain faults."""
    plain = [] if board.has_won else [*_plain_faults(board, others, voice)]
    swaps = sorted(_item_swaps(board.team, meta, voice), key=lambda swap: swap.effect.high if swap.effect else 0)
    return plain + swaps


def unit_swap(board: FinalBoard, meta: Meta, voice: Voice) -> list[Finding]:
    """At most one: a unit that the shop offered, for one without items, at no cost in traits or strength."""
    team = board.team
    if not board.is_whole or not team.level or board.has_won:
        return []
    game, score, tiers = team.game, meta.strength.score(team), _tiers(team)
    offered = [
        unit
        for unit in (game.units[id] for id, _ in meta.appraise(team).units[:_UNITS_TRIED])
        if not unit.locked and shop_percent(game.rules, team.level, unit.cost) >= _LEAST_SHOP_PERCENT
    ]
    swaps: list[tuple[Effect, Unit, Unit]] = []
    for old in (piece for piece in team.pieces if not piece.items and not piece.unit.summon):
        for new in (unit for unit in offered if unit.slots == old.unit.slots):
            if effect := _gain(meta.unit_effect(old.unit.id), meta.unit_effect(new.id)):
                star = old.star and (min(old.star, 2) if new.cost <= old.unit.cost else 1)
                after = _replaced(team, old, Piece(new, star))
                kept = _tiers(after)
                if meta.strength.score(after) > score and all(kept.get(id, 0) >= tier for id, tier in tiers.items()):
                    swaps.append((effect, old.unit, new))
    if not swaps:
        return []
    effect, gone, new = min(swaps, key=lambda swap: swap[0].high)
    return [_measured(say.BETTER_UNIT, [gone.id, new.id], effect, gone.id, new.id, voice)]


def _plain_faults(board: FinalBoard, others: Sequence[FinalBoard], voice: Voice) -> Iterator[Finding]:
    team = board.team
    if (board.gold_left or 0) >= UNSPENT_GOLD:
        yield voice.finding(say.UNSPENT, gold=board.gold_left)
    if board.is_whole and (free := team.free_slots or 0) > 0:
        yield voice.finding(say.EMPTY_SLOT, used=team.slots_used, slots=team.slots_used + free)
    carry = max(team.pieces, key=lambda piece: (_damage_items(piece), piece.price))
    if not board.shows_items:
        return
    id, name = carry.unit.id, voice.names[carry.unit.id]
    if _damage_items(carry) < 2:
        yield voice.finding(say.NO_CARRY)
        return
    has_full_build = any(len(piece.items) == ITEM_SLOTS and _damage_items(piece) >= 2 for piece in team.pieces)
    if not has_full_build and sum(map(_damage_items, team.pieces)) > _damage_items(carry) + 1:
        yield voice.finding(say.ITEMS_SPREAD, [id], unit=name)
    if carry.star == 1 and carry.unit.cost <= _UPGRADED_COST:
        yield voice.finding(say.CARRY_ONE_STAR, [id], unit=name)
    usual = dict(zip(board.comp.units, board.comp.stars, strict=True)).get(id, 2) if board.comp else 2
    held = [copies for other in others if (copies := other.team.copies.get(id))]
    if carry.star and carry.star < usual and len(held) >= 2:
        yield voice.finding(say.CARRY_CONTESTED, [id], unit=name, others=len(held), copies=sum(held))


def _damage_items(piece: Piece) -> int:
    if any(item.fills_holder for item in piece.items):
        return 0
    return sum(item.kind not in ("component", "emblem") and "tank" not in item.tags for item in piece.items)


def _item_swaps(team: Team, meta: Meta, voice: Voice) -> Iterator[Finding]:
    """At most one for each unit that was given a build."""
    offered: set[str] = set()  # the team effects that earlier swaps bring
    for piece in {piece.unit.id: piece for piece in team.pieces if len(piece.items) > 1}.values():
        id = piece.unit.id
        shares = meta.item_shares(id)
        common = [team.game.items[item] for item, share in shares.items() if share >= _COMMON_ITEM]
        swaps = [
            (effect, old, new)
            for old in piece.items
            for new in common
            if 2 * shares[new.id]
            >= shares.get(old.id, 0)  # a core item is seldom missing, so its effect is a poor guide
            if (effect := _gain(meta.item_effect(id, old.id), meta.item_effect(id, new.id)))
            if offered.isdisjoint(new.tags) and _fits(team, piece, old, new) and _suits(team, piece, old, new, meta)
        ]
        if swaps:
            effect, old, new = min(swaps, key=lambda swap: swap[0].high)
            offered |= TEAM_EFFECTS.intersection(new.tags)
            yield _measured(say.BETTER_ITEM, [id], effect, old.id, new.id, voice)


def _fits(team: Team, piece: Piece, old: Item, new: Item) -> bool:
    """Both are crafted, from a shared component. The team keeps its wound and shreds, and gets none twice."""
    if not old.kind == new.kind == "completed" or new.fills_holder or new in piece.items:
        return False
    rest = [item for each in team.pieces for item in each.items]
    rest.remove(old)
    covered = {tag for item in rest for tag in TEAM_EFFECTS.intersection(item.tags)}
    is_kept = TEAM_EFFECTS.intersection(old.tags) <= covered.union(new.tags)
    return is_kept and covered.isdisjoint(new.tags) and not {*old.recipe}.isdisjoint(new.recipe)


def _suits(team: Team, piece: Piece, old: Item, new: Item, meta: Meta) -> bool:
    """It makes the holder stronger, and beside its other items players choose it at least half as often."""
    kept = list(piece.items)
    kept.remove(old)
    swapped, freed = (_replaced(team, piece, structs.replace(piece, items=items)) for items in ((*kept, new), (*kept,)))
    if meta.strength.score(swapped) < meta.strength.score(team):
        return False
    chosen = dict(meta.appraise(freed).items[team.pieces.index(piece)])
    return new.id in chosen and 2 * chosen[new.id] >= chosen.get(old.id, 0)


def _replaced(team: Team, old: Piece, new: Piece) -> Team:
    pieces = tuple(new if piece is old else piece for piece in team.pieces)
    return structs.replace(team, pieces=pieces, traits=count_traits(team.game, pieces))


def _tiers(team: Team) -> dict[str, int]:
    """A trait that one unit has to itself leaves with that unit."""
    traits = team.game.traits
    return {id: bisect_right(traits[id].tiers, count) for id, count in team.traits.items() if traits[id].tiers != (1,)}


def _gain(old: Effect | None, new: Effect | None) -> Effect | None:
    """The effect of the swap, if it is clearly for the better."""
    if not old or not new or old.thin or new.thin:
        return None
    delta, margin = new.delta - old.delta, hypot(old.high - old.low, new.high - new.low) / 2
    effect = Effect(min(old.games, new.games), round(delta, 3), round(delta - margin, 3), round(delta + margin, 3))
    return effect if effect.high <= -_LEAST_GAIN else None


def _measured(rule: Rule, about: list[str], effect: Effect, old: str, new: str, voice: Voice) -> Finding:
    names = {"unit": voice.names[about[0]], "old": voice.names[old], "new": voice.names[new]}
    figures = {"gain": -effect.delta, "margin": effect.high - effect.delta, "games": effect.games}
    return voice.finding(rule, about, effect=effect, fixes=(), **names, **figures)
