"""Quick fixes, and the command for the coaching text."""

from collections.abc import Iterator
from contextlib import suppress
from uuid import uuid4

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer

from ...daemon import protocol as wire
from ...daemon.home import Home
from ...engine.errors import Refusal
from ...engine.game.board import Edit
from ...engine.game.gameset import Lang
from ...engine.messages.findings.plan import AIM
from ...engine.messages.findings.steps import WHOLE_PLAN
from ...engine.report import Finding, Fix, Report
from ..messages import editor as say
from ..messages.labels import MODEL_FAILED, NOTES_SENT
from .diagnostics import diagnostic
from .document import Document

COACH_COMMAND = "hexcoach.coach"
KEEP_COMMAND = "hexcoach.keepMine"


async def code_actions(document: Document, selected: lsp.Range) -> list[lsp.CodeAction]:
    return [*_picks(document), *await _advice(document, selected)]


def _picks(document: Document) -> list[lsp.CodeAction]:
    """Not a pop-up, which would take the keys of someone who is typing."""
    if not (other := document.conflict):
        return []
    lang, kind = document.daemon.lang, lsp.CodeActionKind.QuickFix
    keep = lsp.Command(say.KEEP_MINE(lang), KEEP_COMMAND, arguments=[document.uri, str(other.version)])
    return [
        lsp.CodeAction(keep.title, kind, command=keep),
        lsp.CodeAction(say.USE_OTHER(lang), kind, edit=document.edit(document.page, other.text)),
    ]


async def _advice(document: Document, selected: lsp.Range) -> list[lsp.CodeAction]:
    """The fixes of the findings on these lines, then those that apply anywhere."""
    page, report = await document.analysis()
    if report is None:
        return []
    daemon = document.daemon
    here, anywhere = [], []
    for finding in report.findings:
        if selected.start.line <= (finding.span or page.first_line()).line <= selected.end.line:
            here += [(fix, finding) for fix in finding.fixes]
        else:
            anywhere += [fix for fix in finding.fixes if all(edit.op != "rename" for edit in fix.edits)]
    fixes: list[tuple[Fix, Finding | None]] = [
        *here,
        *((fix, None) for fix in (*anywhere, *_plans(report, daemon.lang))),
    ]

    actions: dict[str, lsp.CodeAction] = {}  # by the text that each leads to
    for fix, fixed in fixes:
        with suppress(Refusal):
            text = (await daemon.look_up(wire.Apply(page.text, fix.edits), wire.Applied)).edited.text
            if text not in actions and (edit := document.edit(page, text)):
                kind = lsp.CodeActionKind.QuickFix if fixed else lsp.CodeActionKind.RefactorRewrite
                actions[text] = lsp.CodeAction(
                    fix.title, kind, [diagnostic(page, report, fixed)] if fixed else None, edit=edit
                )
    title = say.SHOW_COACHING(daemon.lang)
    return [
        *actions.values(),
        lsp.CodeAction(title, command=lsp.Command(title, COACH_COMMAND, arguments=[document.uri])),
    ]


async def coach(editor: LanguageServer, document: Document) -> str:
    """Opens the text as a Markdown file where the editor allows it, and returns it too."""
    daemon, token = document.daemon, str(uuid4())
    if shows_progress := document.editor_can("window.work_done_progress"):
        await editor.work_done_progress.create_async(token)
        editor.work_done_progress.begin(token, lsp.WorkDoneProgressBegin(say.WRITING(daemon.lang)))
    text = ""
    try:
        async for reply in daemon.client.stream(wire.Analyze(document.page.text, daemon.lang, set=daemon.set)):
            if isinstance(reply, wire.Text):
                text += reply.delta
            elif isinstance(reply, wire.Done) and (outcome := reply.text):
                if outcome.error:
                    failure = MODEL_FAILED(daemon.lang, error=outcome.error)
                    editor.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Warning, failure))
                if outcome.notes_sent:  # as a message, since a file's name is not Markdown
                    sent = NOTES_SENT(daemon.lang, notes=", ".join(outcome.notes_sent))
                    editor.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Info, sent))
    finally:
        if shows_progress:
            editor.work_done_progress.end(token, lsp.WorkDoneProgressEnd())
    if document.editor_can("window.show_document.support"):
        with suppress(OSError):
            path = Home.find().cache / "coaching.md"
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
            if (
                await editor.window_show_document_async(lsp.ShowDocumentParams(path.as_uri(), take_focus=True))
            ).success:
                return text
    editor.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Info, text))
    return text


def _plans(report: Report, lang: Lang) -> Iterator[Fix]:
    """What the report offers without a finding."""
    if len(report.plan.steps) > 1:
        yield Fix(WHOLE_PLAN(lang), report.plan.steps)
    for comp in report.comps:
        yield Fix(AIM(lang, comp=comp.name), [Edit("target", text=comp.name)])
