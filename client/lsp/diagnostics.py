"""Findings as diagnostics."""

from lsprotocol import types as lsp

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.report import Finding, Report
from ..differences import differences
from ..messages.editor import CONFLICT
from .plan import step_findings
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
    where = page.range(finding.span or page.first_line())
    message, steps = finding.message, step_findings(report)
    if len(steps) > 1 and finding in steps:  # editors list by place in the file, which is not the order to play in
        message = f"({steps.index(finding) + 1}/{len(steps)}) {message}"
    return lsp.Diagnostic(where, message, _SEVERITIES[finding.severity], finding.code, source="hexcoach")


def conflict_diagnostic(page: Positions, other: str, lang: Lang) -> lsp.Diagnostic:
    message = CONFLICT(lang, lines=differences(page.text, other))
    where = page.range(page.first_line())
    return lsp.Diagnostic(where, message, lsp.DiagnosticSeverity.Error, "conflict", source="hexcoach")
