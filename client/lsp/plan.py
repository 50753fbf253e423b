"""The turn's plan and the choices behind it, shown on the line that gives the gold."""

from lsprotocol import types as lsp
from msgspec import structs

from ...engine.game.gameset import Lang
from ...engine.messages.punctuation import LIST_COMMA
from ...engine.report import Finding, Report, TurnPlan
from ..messages import editor as say
from .markdown import literal
from .positions import Positions


def step_findings(report: Report) -> list[Finding]:
    return [finding for finding in report.findings if finding.topic == "step"]


def plan_line(page: Positions, report: Report) -> int:
    about_gold = (step.span for step in reversed(step_findings(report)) if step.section == "economy" and step.span)
    return next(about_gold, page.first_line()).line


def plan_hint(page: Positions, report: Report, lang: Lang) -> lsp.InlayHint | None:
    if not (text := plan_text(report, lang)):
        return None
    line = plan_line(page, report)
    label = " · ".join(
        filter(None, [say.PLAN_HINT(lang, steps=len(step_findings(report))), _places(report.plan, lang)])
    )
    tooltip = lsp.MarkupContent(lsp.MarkupKind.Markdown, text)
    return lsp.InlayHint(page.position(line, len(page.lines[line])), label, tooltip=tooltip, padding_left=True)


def plan_text(report: Report, lang: Lang) -> str:
    """As Markdown. Empty if there is nothing to do."""
    steps = [f"{number}. {literal(step.message)}" for number, step in enumerate(step_findings(report), 1)]
    blocks = [f"**{say.PLAN(lang)}**", "\n".join(steps), _places(report.plan, lang)]
    return "\n\n".join(filter(None, blocks)) if steps else ""


def _places(plan: TurnPlan, lang: Lang) -> str:
    choices = [say.CHOICE[each.action](lang, **structs.asdict(each)) for each in plan.choices]
    return say.PLACES(lang, choices=LIST_COMMA[lang].join(choices)) if choices else ""
