"""Which loose items to put on whom, and which components to hold for something better."""

from collections.abc import Iterator
from operator import itemgetter

from ..game.board import ITEM_SLOTS, Edit
from ..game.items import Equipping, held_component, obstacle, ways_to_equip
from ..game.pack import Item
from ..game.steps import equipped
from ..game.team import Piece, Team
from ..knowledge.strength import repeat_share
from .aims import Aims
from .playbook import Playbook
from .tables import ITEM_WORTH, SLOT_WORTH

_AWAITED = 0.8  # the quality that an item or a pair of components comes to, on average, if it is held
_TIED_DOWN = 0.1  # the quality that a lone component loses once it is on a unit
_AS_WRITTEN = 3 * ITEM_WORTH  # enough to outbid the score, which does not know that a tank can be a comp's carry
_COMPONENT_WORTH, _LEAST_GAIN = ITEM_WORTH / 4, 0.005


def outfit(team: Team, aims: Aims, book: Playbook) -> tuple[list[Edit], Team]:
    """The `equip` steps that are worth taking now, best first, and the team after them."""
    steps = []
    while team.loose_items:
        best = max(_options(team, aims, book), key=itemgetter(0), default=None)
        if best is None:
            break
        _, piece, way = best
        steps.append(Edit("equip", piece.unit.id, way.item.id, star=piece.star or 1))
        team = equipped(team, piece, way)
    return steps, team


def held_worth(team: Team) -> float:
    """The score that the loose items will give once they are used."""
    return sum([ITEM_WORTH * _AWAITED / (2 if item.kind == "component" else 1) for item in team.loose_items])


def _options(team: Team, aims: Aims, book: Playbook) -> Iterator[tuple[float, Piece, Equipping]]:
    """Each use of the loose items that beats holding them: what it gives now, and what it is worth in the end."""
    lineup, haste, comp = book.lineup(team), aims.prices.haste, aims.comp
    lone_parts = aims.bias or _worth(_COMPONENT_WORTH, -_TIED_DOWN, haste) > 0  # or else none could be worth it
    if not (lone_parts or _can_finish_an_item(team)):
        return
    for holders, held in _by_what_they_can_make(team, aims):
        for id, way in ways_to_equip(team.game, held, team.loose_items).items():
            item = way.item
            if id != item.id or (item.kind == "component" and not lone_parts):
                continue
            for at, gain in zip(holders, lineup.item_gains(item, holders), strict=True):
                piece = team.pieces[at]
                if item.kind == "component":
                    gain, lasting = min(gain, _COMPONENT_WORTH), -_TIED_DOWN
                elif item.extra_slots:
                    # It works on anyone, so it goes where an item would do least.
                    gain, lasting = SLOT_WORTH - lineup.share(at) / 10, 1.0
                elif not item.trait and _keeps_its_items(piece, lineup.stars[at], aims):
                    lasting = book.tables.qualities(piece.unit.id)[id]
                    lasting *= repeat_share(item) ** piece.items.count(item) if item in piece.items else 1
                    lasting -= _AWAITED
                elif way.used[0] is item:
                    lasting = 0  # selling the holder gives it back
                else:
                    quality = comp.item_quality[id] if comp else _AWAITED
                    lasting = max(quality, min(gain / ITEM_WORTH / 2, 1)) - _AWAITED
                if comp and comp.written_builds.get(piece.unit.id, ()).count(id) > piece.items.count(item):
                    gain, lasting = gain + aims.commitment * _AS_WRITTEN, max(lasting, 0)
                worth = _worth(gain, lasting, haste) + aims.bias.get(id, 0)
                if worth > 0 and gain > _LEAST_GAIN:
                    own = way if held else Equipping(item, way.used, piece.items)
                    if not obstacle(item, piece.unit, own.kept):
                        yield gain + worth, piece, own


def _can_finish_an_item(team: Team) -> bool:
    """Most turns have one loose component and nothing to put it with."""
    first, *others = team.loose_items
    if others or first.kind != "component":
        return True
    return held_component([item for piece in team.pieces for item in piece.items]) is not None


def _worth(gain: float, lasting: float, haste: float) -> float:
    return haste * gain + (1 - haste) * ITEM_WORTH * lasting


def _by_what_they_can_make(team: Team, aims: Aims) -> list[tuple[list[int], tuple[Item, ...]]]:
    """The indexes of the pieces with room, in groups, each with the held items that bear on it.

    A step can name only one of twins: the one with more items.
    """
    named: dict[tuple[str, int], int] = {}
    for at, piece in enumerate(team.pieces):
        name = piece.unit.id, piece.star or 1
        if name not in named or len(piece.items) > len(team.pieces[named[name]].items):
            named[name] = at
    without_parts: list[int] = []
    groups: list[tuple[list[int], tuple[Item, ...]]] = [(without_parts, ())]
    for at in named.values():
        piece = team.pieces[at]
        if piece.unit.slots and not (aims.barred and ("equip", piece.unit.id) in aims.barred):
            if piece.items and held_component(piece.items):
                groups.append(([at], piece.items))
            elif len(piece.items) < ITEM_SLOTS:
                without_parts.append(at)
    return groups


def _keeps_its_items(piece: Piece, star: int, aims: Aims) -> bool:
    """Only a sale frees items, and this piece is too good to sell."""
    return star >= 3 or (star == 2 and piece.unit.cost >= 4) or bool(aims.comp and piece.unit.id in aims.comp.leads)
