"""Lines that go on describing the unit above them, as when a page is copied with one item a line."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise

from msgspec import Struct

from ...game.board import ITEM_SLOTS
from ...game.pack import Item, Unit
from .cursor import Cursor

_DETAILS = ("name", "unknown", "stars", "hex", "square", "times", "separator")
_LINE_STARTS = ("stars", "hex", "square", "separator", "unknown")  # besides an item, what such a line starts with
_BESIDE_A_UNIT = ("filler", "items", "units", "front", "back", "star", "row", "col")
_LEAST_DOUBLE_SPACED = 4  # lines


class _Summary(Struct):
    """What one line names."""

    at: int
    units: int
    items: int
    components: int
    is_details: bool  # it has items or stars, and nothing else
    is_labelled: bool  # it starts with `items`
    starts_a_side: bool  # an opponent's, or the player's own again
    indent: int


def continuing_lines(cursors: Sequence[Cursor]) -> set[int]:
    """By their place in `cursors`. A lone `items` line, and components that would have combined, stay loose."""
    firsts = [(each, each.peek()) for each in cursors[1:]]
    labels = [term for _, term in firsts if (term.kind, term.key) == ("keyword", "items")]
    has_labels = len(labels) > 1 or any(term.start for term in labels)
    if not has_labels and not any(
        term.kind in _LINE_STARTS or term.key == "filler" or here.is_item(term) for here, term in firsts
    ):
        return set()
    filled = [at for at, each in enumerate(cursors) if each.terms]
    is_double_spaced = len(filled) >= _LEAST_DOUBLE_SPACED and all(b - a > 1 for a, b in pairwise(filled))
    lines = [_summary(at, each) for at, each in enumerate(cursors) if each.terms or not is_double_spaced]
    sides = list(accumulate(line.starts_a_side for line in lines))
    labelled_builds = Counter(
        side
        for side, (above, line) in zip(sides, pairwise(lines), strict=False)
        if above.units == 1 and line.is_labelled
    )
    found, holder = set(), None
    for side, line, below in zip(sides, lines, [*lines[1:], None], strict=False):
        if holder and line.is_details and holder.items + line.items <= ITEM_SLOTS:
            if line.is_labelled:
                is_held = labelled_builds[side] > 1 or line.indent > holder.indent
            else:
                goes_on = below is not None and (below.units == 1 or below.is_details)
                is_held = holder.components + line.components <= (1 if goes_on or line.items > line.components else 0)
            if is_held:
                found.add(line.at)
                holder.items, holder.components = holder.items + line.items, holder.components + line.components
                continue
        holder = line if line.units == 1 else None
    return found


def _summary(at: int, here: Cursor) -> _Summary:
    terms = here.terms
    is_labelled = bool(terms) and (terms[0].kind, terms[0].key) == ("keyword", "items")
    units = items = components = 0
    for place, term in enumerate(terms):
        found = here.meanings(term, (Unit, Item))
        item = next((each for each in found if isinstance(each, Item)), None)
        if item and not (place == 0 and len(terms) > 1 and any(isinstance(each, Unit) for each in found)):
            items, components = items + 1, components + (item.kind == "component")
        elif found:
            units += 1
    others = [each for each in terms[is_labelled:] if each.kind not in _DETAILS and each.key != "filler"]
    is_details = not units and not others and bool(items or (len(terms) == 1 and terms[0].kind == "stars"))
    is_a_list = any(each.kind == "keyword" and each.key not in _BESIDE_A_UNIT for each in terms)
    starts_a_side = any(each.kind == "keyword" and each.key in ("opponents", "me") for each in terms)
    indent = terms[0].start if terms else 0
    return _Summary(at, 0 if is_a_list else units, items, components, is_details, is_labelled, starts_a_side, indent)
