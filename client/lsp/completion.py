"""Completion: what may stand at the cursor, best first."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from lsprotocol import types as lsp
from msgspec import Struct

from ...daemon import protocol as wire
from ...engine.answers import CatalogEntry, SetCatalog
from ...engine.game.board import MAX_NAME, Board, BoardUnit, Span
from ...engine.game.gameset import Lang
from ...engine.report import Report
from ..messages import labels
from .document import Document

_PROBE = "zzq_xj"  # shaped like an id, so the reader keeps it on the board, and like no real name
_START = re.compile(r"(?<![\w'’])\w|[\u3400-\u9fff\uac00-\ud7a3]")  # Chinese needs no space before a name
_LAST_WORD = re.compile(r"[^\W\d][\w'’]*$|$")
_ITEM_KINDS = ("completed", "component", "emblem", "artifact", "radiant", "special")


class _Offer(Struct, frozen=True):
    name: str
    kind: lsp.CompletionItemKind
    detail: str = ""
    aliases: Sequence[str] = ()


async def complete(document: Document, position: lsp.Position) -> lsp.CompletionList:
    page, report = await document.analysis()
    daemon = document.daemon
    line, column = page.cursor(position)

    async def read(text: str, set: int | None) -> Board:
        return (await daemon.look_up(wire.Apply(text, set=set), wire.Applied)).edited.board

    set = report.set if report else (await read(page.text, None)).set
    catalog = await daemon.catalog(set)
    keywords = [_Offer(word, lsp.CompletionItemKind.Keyword) for word in catalog.keywords]
    comps = [_Offer(comp.name, lsp.CompletionItemKind.Module) for comp in report.comps] if report else []
    traits = [_Offer(each.name, lsp.CompletionItemKind.Enum, aliases=each.aliases) for each in catalog.traits]
    units = _units(catalog, report, daemon.lang)
    before = page.lines[line][:column]
    span = Span(line, _start_of_name(before, [*units, *_items(catalog, []), *traits, *comps, *keywords]), column)
    typed = before[span.start :]

    # The grammar is the reader's: put a made-up name at the cursor, and see what it is taken for.
    board = await read(page.with_span(span, f" {_PROBE} " if span.start else f"{_PROBE} "), set)
    sides = (board, *board.opponents)
    pieces = [each for side in sides for each in (*side.units, *side.bench, *side.shop) if isinstance(each, BoardUnit)]
    if holder := next((piece for piece in pieces if _probed(piece.items)), None):
        best = (
            [item.id for each in report.items if each.unit == holder.id for item in each.suggestions] if report else []
        )
        if any(unit.id == holder.id for unit in catalog.units):
            best += [
                item.id for item in (await daemon.look_up(wire.Unit(holder.id, set=set), wire.UnitReply)).unit.items
            ]
        offers = _items(catalog, best) + (units if typed else [])
    elif _probed(piece.id for piece in pieces) or _probed(board.unlocked):
        offers = units + keywords + (_items(catalog, []) if typed and span.start else [])
    elif _probed(item for side in sides for item in side.items):
        offers = _items(catalog, [item.id for item in catalog.items if item.kind == "component"])
    elif _probed(trait for side in sides for trait in side.bonus_traits):
        offers = traits
    else:
        offers = comps if _probed([board.target]) else []

    edit_range = page.range(span)
    items = [
        lsp.CompletionItem(
            offer.name,
            kind=offer.kind,
            detail=offer.detail or None,
            sort_text=f"{rank:04}",
            filter_text=typed or None,  # the editor knows no nicknames, so it must keep what was matched here
            text_edit=lsp.TextEdit(edit_range, offer.name),
        )
        for rank, offer in enumerate(offer for offer in offers if _matches(typed, offer))
    ]
    return lsp.CompletionList(is_incomplete=True, items=items)


def _units(catalog: SetCatalog, report: Report | None, lang: Lang) -> list[_Offer]:
    names = {trait.id: trait.name for trait in catalog.traits}
    return [
        _Offer(
            unit.name,
            lsp.CompletionItemKind.Class,
            " · ".join([labels.COST(lang, n=unit.cost), *(names[id] for id in unit.traits)]),
            unit.aliases,
        )
        for unit in _first([unit.id for unit in report.next_units] if report else [], catalog.units)
    ]


def _items(catalog: SetCatalog, best: Sequence[str]) -> list[_Offer]:
    names = {item.id: item.name for item in catalog.items}
    usual = sorted(catalog.items, key=lambda item: _ITEM_KINDS.index(item.kind))
    return [
        _Offer(item.name, lsp.CompletionItemKind.Property, " + ".join(names[id] for id in item.recipe), item.aliases)
        for item in _first(best, usual)
    ]


def _first(ids: Sequence[str], entries: Iterable[CatalogEntry]) -> list[CatalogEntry]:
    return sorted(entries, key=lambda entry: ids.index(entry.id) if entry.id in ids else len(ids))


def _start_of_name(before: str, offers: Sequence[_Offer]) -> int:
    """Names hold spaces, so the one being typed starts as far back as some name still fits."""
    for start in _START.finditer(before, max(len(before) - MAX_NAME, 0)):
        if any(_matches(before[start.start() :], offer) for offer in offers):
            return start.start()
    word = _LAST_WORD.search(before, max(len(before) - MAX_NAME, 0))
    return word.start() if word else len(before)


def _matches(typed: str, offer: _Offer) -> bool:
    key = _plain(typed)
    return any(key in _plain(name) for name in (offer.name, *offer.aliases))


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """With a space in front, so that one text is found in another only at the start of a word."""
    return " " + re.sub("['’.]", "", unicodedata.normalize("NFKC", text).casefold())


def _probed(names: Iterable[str]) -> bool:
    return any(_PROBE in name for name in names)
