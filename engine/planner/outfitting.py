"""What a team's items lack or waste."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import chain

from msgspec import Struct

from ..game.board import ITEM_SLOTS
from ..game.pack import Item
from ..game.team import Team
from .crafting import Craft, Makeable, can_hold, room
from .evidence import harmful
from .playbook import Playbook
from .roles import Member

_ITEMS_BEFORE_GAPS = 4  # finished items; before that, any good item comes first
_RARE_SHARE = 0.02
_SHRED = {"ad": "armor_shred", "ap": "resist_shred"}


class Gap(Struct, frozen=True):
    tag: str
    item: str
    unit: str


class Handover(Struct, frozen=True):
    old: Member
    new: Member
    items: list[str]


def gap(
    members: Sequence[Member],
    carry: Member | None,
    tank: Member | None,
    coming: Mapping[str, list[Item]],
    book: Playbook,
) -> Gap | None:
    """Anti-heal, or shred for the carry's kind of damage, if no item gives it. `coming` is what is advised already."""
    held = [item for member in members for item in member.piece.items if item.kind != "component"]
    if len(held) < _ITEMS_BEFORE_GAPS:
        return None
    tags: set[str] = set()
    for item in chain(held, *coming.values()):
        tags.update(item.tags)
    for tag in ("antiheal", _SHRED.get(carry.piece.unit.damage or "") if carry else None):
        if tag and tag not in tags and (found := _filler(tag, members, tank, coming, book)):
            return found
    return None


def _filler(
    tag: str, members: Sequence[Member], tank: Member | None, coming: Mapping[str, list[Item]], book: Playbook
) -> Gap | None:
    """The item and holder that players most often pair, among units with a slot to spare. Tank items go together."""
    best, most = None, _RARE_SHARE
    for member in members:
        unit, held = member.piece.unit, member.piece.items
        if len(held) >= ITEM_SLOTS or unit.summon:
            continue
        shares, weight = book.meta.item_shares(unit.id), min(member.might / 3, 1.5) * (2 if member is tank else 1)
        for item in book.crafted_with[tag]:
            appeal = shares.get(item.id, 0.0) * weight
            if (
                appeal > most
                and room(held) > len(coming.get(unit.id, ()))
                and not harmful(book.meta.item_effect(unit.id, item.id))
            ):
                best, most = Gap(tag, item.id, unit.id), appeal
    return best


def handover(carries: Sequence[Member], book: Playbook) -> Handover | None:
    """A cheap unit still holds items that a far stronger, bare carry would use."""
    if not carries or carries[0].piece.unit.cost > 2 or (carries[0].piece.star or 3) >= 3:
        return None
    old = carries[0]
    for new in carries[1:]:
        if not new.piece.items and new.might >= 1.4 * old.might:
            moving = [item.id for item in old.piece.items if not item.trait and book.roles.suits(item, new.piece.unit)]
            if len(moving) >= 2:
                return Handover(old, new, moving)
    return None


def misfit(carry: Member, book: Playbook) -> Item | None:
    """An item of the wrong kind for a carry, that few build on it and that no match vouches for."""
    unit = carry.piece.unit
    if carry.stance == "tank":
        return None
    shares = book.meta.item_shares(unit.id)
    for item in carry.piece.items:
        if item.kind == "completed" and shares.get(item.id, 0.0) < _RARE_SHARE and not book.roles.suits(item, unit):
            effect = book.meta.item_effect(unit.id, item.id)
            if effect is None or effect.thin or effect.delta > 0:
                return item
    return None


def best_emblem(
    team: Team, members: Sequence[Member], key: Sequence[Member], made: Makeable, book: Playbook
) -> Craft | None:
    """The best extra slot or emblem that is loose, or that is worth building, and who should hold it."""
    best = None
    for item, used in made.values():
        if not (item.trait or item.extra_slots):
            continue
        count = team.traits.get(item.trait or "", 0)
        gains = bool(item.extra_slots) or reaches_tier(team, item)
        holders = [
            each for each in members if not each.piece.unit.summon and can_hold(item, each.piece, each.piece.items)
        ]
        score = 100 * item.extra_slots + 50 * gains + count
        if holders and (gains or used == (item,)) and (best is None or score > best.score):
            best = Craft(item, _bearer(item, holders, key, book).piece, used, score)
    return best


def reaches_tier(team: Team, emblem: Item) -> bool:
    if emblem.trait is None:
        return False
    tiers, count = team.game.traits[emblem.trait].tiers, team.traits.get(emblem.trait, 0)
    return bisect_right(tiers, count + 1) > bisect_right(tiers, count)


def _bearer(item: Item, holders: Sequence[Member], key: Sequence[Member], book: Playbook) -> Member:
    """Where players put it; failing that, a strong unit whose item slots are not spoken for."""

    def appeal(member: Member) -> float:
        share = book.meta.item_shares(member.piece.unit.id).get(item.id, 0.0) if item.trait else 0.0
        return share + 0.001 * member.might - 0.01 * any(member is each for each in key)

    return max(holders, key=appeal)
