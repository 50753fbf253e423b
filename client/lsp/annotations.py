"""What is shown on and beside names: hovers, hints and colours."""

from collections import Counter

from lsprotocol import types as lsp

from ...daemon import protocol as wire
from ...engine.answers import UnitStats
from ...engine.game.gameset import Lang
from ...engine.messages.voice import Voice
from ...engine.report import Mention, Report, ReportTrait
from ..cli.report_view import effect_text
from ..messages import editor, labels
from .daemon import Daemon
from .document import Document
from .markdown import literal
from .plan import plan_hint, plan_line, plan_text

TOKEN_TYPES = {"unit": "type", "item": "string", "trait": "enumMember"}


async def hover(document: Document, position: lsp.Position) -> lsp.Hover | None:
    page, report = await document.analysis()
    line, column = page.cursor(position)
    on_line = [mention for mention in report.mentions if mention.span.line == line] if report else []
    so_far = sorted((each for each in on_line if each.span.start <= column), key=lambda each: each.span.start)
    if report is None:
        return None
    if not so_far or column > so_far[-1].span.end:
        text = plan_text(report, document.daemon.lang) if line == plan_line(page, report) else ""
        return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, text)) if text else None
    mention, daemon = so_far[-1], document.daemon
    if mention.kind == "unit":
        blocks = _about_unit(await _stats(daemon, mention, report), daemon.lang)
    else:
        holder = next((each for each in reversed(so_far) if each.kind == "unit"), None)
        blocks = await _about_item_or_trait(daemon, mention, holder, report)
    text = "\n\n".join(filter(None, blocks))
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, text), page.range(mention.span))


async def inlay_hints(document: Document, wanted: lsp.Range) -> list[lsp.InlayHint]:
    """Each fielded unit's traits, with their counts on this board, and the plan."""
    page, report = await document.analysis()
    if report is None:
        return []
    traits_of = {unit.id: unit.traits for unit in (await document.daemon.catalog(report.set)).units}
    mentions = [mention for mention in report.mentions if mention.kind == "unit"]
    on_line = Counter(mention.span.line for mention in mentions)
    hints = []
    for id in dict.fromkeys(unit.id for unit in report.units):
        span = next((mention.span for mention in mentions if mention.id == id), None)
        label = " · ".join(f"{report.names[t.id]} {_progress(t)}" for t in report.traits if t.id in traits_of[id])
        if span and label and wanted.start.line <= span.line <= wanted.end.line:
            column = span.end if on_line[span.line] > 1 else len(page.lines[span.line])
            hints.append(lsp.InlayHint(page.position(span.line, column), label, padding_left=True))
    plan = plan_hint(page, report, document.daemon.lang)
    return [*hints, plan] if plan and wanted.start.line <= plan.position.line <= wanted.end.line else hints


async def colours(document: Document) -> lsp.SemanticTokens:
    """Only names that were understood get one."""
    page, report = await document.analysis()
    data: list[int] = []
    last = lsp.Position(0, 0)
    for mention in sorted(report.mentions if report else (), key=lambda each: (each.span.line, each.span.start)):
        where = page.range(mention.span)
        start = where.start
        offset = start.character - (last.character if start.line == last.line else 0)
        length = where.end.character - start.character
        data += [start.line - last.line, offset, length, list(TOKEN_TYPES).index(mention.kind), 0]
        last = start
    return lsp.SemanticTokens(data)


async def _stats(daemon: Daemon, unit: Mention, report: Report) -> UnitStats:
    return (await daemon.look_up(wire.Unit(unit.id, set=report.set), wire.UnitReply)).unit


def _about_unit(unit: UnitStats, lang: Lang) -> list[str]:
    voice = Voice(lang, {id: literal(name) for id, name in unit.names.items()})
    record = ""
    if unit.avg_place is not None:
        record = _dotted(
            labels.UNIT_RECORD(lang, games=unit.games, place=unit.avg_place), effect_text(unit.effect, lang)
        )
    items = [
        _dotted(voice.names[i.id] + (f" {i.share:.0%}" if i.share else ""), effect_text(i.effect, lang))
        for i in unit.items[:5]
    ]
    return [
        _dotted(f"**{voice.names[unit.id]}**", labels.COST(lang, n=unit.cost), voice.listed(unit.traits)),
        record,
        _bullets(labels.BUILDS(lang), [voice.listed(build.items) for build in unit.builds[:3]]),
        _bullets(editor.ITEMS(lang), items),
        _bullets(labels.COMPS(lang), [literal(name) for name in unit.comps[:3]]),
        labels.EFFECT_KEY(lang) if unit.basis.matches else labels.without_matches(unit.basis, lang),
    ]


async def _about_item_or_trait(daemon: Daemon, mention: Mention, holder: Mention | None, report: Report) -> list[str]:
    catalog, lang = await daemon.catalog(report.set), daemon.lang
    entries = {entry.id: entry for entry in (*catalog.units, *catalog.traits, *catalog.items)}
    voice = Voice(lang, {id: literal(entry.name) for id, entry in entries.items()})
    entry, title = entries[mention.id], f"**{voice.names[mention.id]}**"
    if mention.kind == "trait":
        members = [unit.id for unit in catalog.units if entry.id in unit.traits]
        return [_dotted(title, "/".join(map(str, entry.tiers))), voice.listed(members)]
    blocks = [_dotted(title, " + ".join(voice.names[id] for id in entry.recipe))]
    if holder:
        for item in (await _stats(daemon, holder, report)).items:
            if item.id == entry.id and item.share:
                share = editor.SHARE_OF_BUILDS(lang, share=item.share, unit=voice.names[holder.id])
                blocks.append(_dotted(share, effect_text(item.effect, lang)))
    return blocks


def _progress(trait: ReportTrait) -> str:
    return f"{trait.count}{f'/{trait.next}' if trait.next else ''}{' ✓' if trait.tier else ''}"


def _bullets(title: str, lines: list[str]) -> str:
    return "\n".join([f"**{title}**", *(f"- {line}" for line in lines)]) if lines else ""


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
