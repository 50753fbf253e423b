"""Findings as diagnostics."""

from lsprotocol import types as lsp

from ...engine.errors import Refusal
from ...engine.game.board import Span
from ...engine.game.gameset import Lang
from ...engine.report import Finding, Report
from ..differences import differences
from ..messages.editor import CONFLICT
from .positions import Positions

_SEVERITIES = {
    "warning": lsp.DiagnosticSeverity.Warning,
    "info": lsp.DiagnosticSeverity.Information,
    "hint": lsp.DiagnosticSeverity.Hint,
}


def diagnostics(page: Positions, outcome: Report | Refusal) -> list[lsp.Diagnostic]:
    if isinstance(outcome, Report):
        return [diagnostic(page, outcome, finding) for finding in outcome.findings]
    # A board that has no unit yet is only unfinished.
    severity = lsp.DiagnosticSeverity.Information if outcome.code == "empty_board" else lsp.DiagnosticSeverity.Error
    return [lsp.Diagnostic(page.range(page.first_line()), outcome.message, severity, outcome.code, source="hexcoach")]


def diagnostic(page: Positions, report: Report, finding: Finding) -> lsp.Diagnostic:
    where = page.range(span_of(finding, report) or page.first_line())
    return lsp.Diagnostic(where, finding.message, _SEVERITIES[finding.severity], finding.code, source="hexcoach")


def conflict_diagnostic(page: Positions, other: str, lang: Lang) -> lsp.Diagnostic:
    message = CONFLICT(lang, lines=differences(page.text, other))
    where = page.range(page.first_line())
    return lsp.Diagnostic(where, message, lsp.DiagnosticSeverity.Error, "conflict", source="hexcoach")


def span_of(finding: Finding, report: Report) -> Span | None:
    named = (mention.span for id in finding.units for mention in report.mentions if mention.id == id)
    return finding.span or next(named, None)
