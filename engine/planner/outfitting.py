"""Which loose items to put on whom, and which components to hold for something better."""

from collections.abc import Iterator

from ..game.board import ITEM_SLOTS, Edit
from ..game.items import Equipping, obstacle, ways_to_equip
from ..game.steps import play
from ..game.team import Piece
from ..knowledge.strength import repeat_share
from .aims import Aims
from .lineup import Lineup
from .playbook import Playbook
from .tables import ITEM_WORTH, SLOT_WORTH

_AWAITED = 0.7  # the quality that an item or a pair of components comes to, on average, if it is held
_TIED_DOWN = 0.15  # the quality that a lone component loses once it is on a unit


def outfit(lineup: Lineup, aims: Aims, book: Playbook) -> tuple[list[Edit], Lineup]:
    """The `equip` steps that are worth taking now, best first, and the lineup after them."""
    steps = []
    while lineup.team.loose_items:
        best = max(_options(lineup, aims, book), key=lambda option: option[0], default=None)
        if best is None:
            break
        _, piece, way = best
        steps.append(Edit("equip", piece.unit.id, way.item.id, star=piece.star or 1))
        lineup = book.lineup(play(lineup.team, steps[-1]))
    return steps, lineup


def held_worth(lineup: Lineup) -> float:
    """The score that the loose items will give once they are used."""
    return sum([ITEM_WORTH * _AWAITED / (2 if item.kind == "component" else 1) for item in lineup.team.loose_items])


def _options(lineup: Lineup, aims: Aims, book: Playbook) -> Iterator[tuple[float, Piece, Equipping]]:
    """Each use of the loose items that beats holding them: what it gives now, and what it is worth in the end."""
    team, haste = lineup.team, aims.prices.haste
    from_loose = ways_to_equip(team.game, (), team.loose_items)
    for at, piece in _holders(team.pieces, aims):
        has_part = any(item.kind == "component" for item in piece.items)
        ways = ways_to_equip(team.game, piece.items, team.loose_items) if has_part else from_loose
        keeps = _keeps_its_items(piece, lineup.stars[at], aims)
        for id, way in ways.items():
            item = way.item
            if id != item.id:
                continue
            gain = lineup.item_gain(at, item)
            if item.kind == "component":
                gain, lasting = min(gain, ITEM_WORTH / 4), -_TIED_DOWN
            elif item.extra_slots:
                # It works on anyone, so it goes where an item would do least.
                gain, lasting = SLOT_WORTH - lineup.share(at) / 10, 1.0
            elif keeps and not item.trait:
                lasting = book.tables.qualities(piece.unit.id)[id] * repeat_share(item) ** piece.items.count(item)
                lasting -= _AWAITED
            elif way.used == (item,):
                lasting = 0  # selling the holder gives it back
            else:
                lasting = max(aims.comp.item_quality[id] if aims.comp else _AWAITED, min(gain / ITEM_WORTH / 2, 1))
                lasting -= _AWAITED
            worth = haste * gain + (1 - haste) * ITEM_WORTH * lasting
            if (
                worth + aims.bias.get(id, 0) > 0
                and gain > 0.005
                and not obstacle(item, piece.unit, way.kept if has_part else piece.items)
            ):
                yield gain + worth + aims.bias.get(id, 0), piece, way


def _holders(pieces: tuple[Piece, ...], aims: Aims) -> Iterator[tuple[int, Piece]]:
    """Those with room that a step can name: of twins, it means the one with more items."""
    named = set()
    for at in sorted(range(len(pieces)), key=lambda at: -len(pieces[at].items)):
        piece = pieces[at]
        if (piece.unit.id, piece.star or 1) in named:
            continue
        named.add((piece.unit.id, piece.star or 1))
        has_room = len(piece.items) < ITEM_SLOTS or any(item.kind == "component" for item in piece.items)
        if has_room and piece.unit.slots and aims.allows("equip", piece.unit.id):
            yield at, piece


def _keeps_its_items(piece: Piece, star: int, aims: Aims) -> bool:
    """Only a sale frees items, and this piece is too good to sell."""
    return star >= 3 or (star == 2 and piece.unit.cost >= 4) or bool(aims.comp and piece.unit.id in aims.comp.leads)
