"""What a team's items lack or waste."""

from collections.abc import Sequence

from msgspec import Struct

from ..game.board import ITEM_SLOTS
from ..game.items import obstacle
from ..game.pack import Item
from .playbook import Playbook
from .roles import Member

_ITEMS_BEFORE_GAPS = 4  # finished items; before that, any good item comes first
_RARE_SHARE = 0.02
_SHRED = {"ad": "armor_shred", "ap": "resist_shred"}


class Gap(Struct, frozen=True):
    tag: str
    item: str
    unit: str


def gap(members: Sequence[Member], carry: Member | None, tank: Member | None, book: Playbook) -> Gap | None:
    """Anti-heal, or shred for the carry's kind of damage, if no item gives it."""
    held = [item for member in members for item in member.piece.items if item.kind != "component"]
    if len(held) < _ITEMS_BEFORE_GAPS:
        return None
    tags = {tag for item in held for tag in item.tags}
    for tag in ("antiheal", _SHRED.get(carry.piece.unit.damage or "") if carry else None):
        if tag and tag not in tags and (found := _filler(tag, members, tank, book)):
            return found
    return None


def _filler(tag: str, members: Sequence[Member], tank: Member | None, book: Playbook) -> Gap | None:
    """The item and holder that players most often pair, among units with a slot to spare. Tank items go together."""
    best, most = None, _RARE_SHARE
    for member in members:
        unit, held = member.piece.unit, member.piece.items
        if len(held) >= ITEM_SLOTS or unit.summon:
            continue
        shares, weight = book.meta.item_shares(unit.id), min(member.might / 3, 1.5) * (2 if member is tank else 1)
        for item in book.crafted_with[tag]:
            appeal = shares.get(item.id, 0.0) * weight
            if appeal > most and not obstacle(item, unit, held):
                best, most = Gap(tag, item.id, unit.id), appeal
    return best


def misfits(member: Member, book: Playbook) -> list[Item]:
    """The items of the wrong kind for a damage dealer, which few players build on it."""
    unit = member.piece.unit
    shares = book.meta.item_shares(unit.id)
    return [
        item
        for item in member.piece.items
        if item.kind == "completed" and shares.get(item.id, 0.0) < _RARE_SHARE and not book.roles.suits(item, unit)
    ]
