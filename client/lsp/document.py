"""One open file, kept in step with the daemon's doc of the same name."""

import asyncio
from contextlib import aclosing, suppress
from operator import attrgetter
from pathlib import Path
from time import monotonic

from lsprotocol import types as lsp
from msgspec import Struct
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from ...daemon import protocol as wire
from ...engine.errors import Refusal
from ...engine.report import Report
from ..messages import editor as say
from .daemon import Daemon
from .diagnostics import conflict_diagnostic, diagnostics
from .positions import Positions

QUIET_S = 0.5  # a change from elsewhere waits this long after a keystroke
EDITOR_DEADLINE_S = 2.0
RETRY_S = 2.0


class OtherBoard(Struct):
    """A board from elsewhere, as the text that the buffer would hold."""

    text: str
    version: int


class Document:
    """Each put names the version that the buffer was made from. If the daemon refuses it, the player picks."""

    def __init__(self, editor: LanguageServer, daemon: Daemon, opened: lsp.TextDocumentItem) -> None:
        self.daemon = daemon
        self.uri = opened.uri
        self.name = str(Path(path).resolve()) if (path := to_fs_path(self.uri)) else self.uri
        self.page = Positions(opened.text, editor.workspace.position_codec)
        self.touched = monotonic()
        self._editor = editor
        self._editor_version = opened.version
        self._analysed: tuple[Positions, Report | None] | None = None
        self._published: tuple[Positions, Report | Refusal, str | None] | None = None
        self._base = 0  # the version that the buffer was made from
        self._shared: str | None = None  # the buffer's text when the daemon last had all of it
        self._refused: Positions | None = None  # the text that met a conflict, until that is settled
        self._heard: wire.ReportReply | wire.Invalid | wire.Missing | None = None
        self._other: OtherBoard | None = None
        self._just_saved = False
        self._warned = False
        self._hold_until = 0.0
        self._wake = asyncio.Event()
        self._tasks = [asyncio.create_task(self._keep_in_step()), asyncio.create_task(self._listen())]

    @property
    def conflict(self) -> OtherBoard | None:
        """The board that the buffer would replace, while the player has to pick."""
        return self._other if self._refused else None

    def change(self, text: str, version: int) -> None:
        self.page = Positions(text, self._editor.workspace.position_codec)
        self._editor_version, self.touched = version, monotonic()
        if self._other and self.page.says(self._other.text):
            self._agree(self.page, self._other.version)
            self._hold_until = 0
        else:
            self._hold_until = monotonic() + QUIET_S
        self._wake.set()

    def save(self) -> None:
        self._just_saved = True
        self._wake.set()

    def keep_mine(self, over: int) -> None:
        """Replace the version that the player was shown."""
        self._base, self._shared, self._refused, self._other = over, None, None, None
        self._wake.set()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._editor.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(self.uri, []))

    async def analysis(self) -> tuple[Positions, Report | None]:
        """The text as it is now, and its report if it can be read."""
        if self._analysed and self._analysed[0] is self.page:
            return self._analysed
        return await self._analyse()

    def edit(self, page: Positions, text: str) -> lsp.WorkspaceEdit | None:
        """The change from `page` to this text, unless the buffer has moved on."""
        if page is not self.page or not (edits := page.edits_to(text)):
            return None
        if self.editor_can("workspace.workspace_edit.document_changes"):
            versioned = lsp.OptionalVersionedTextDocumentIdentifier(self.uri, self._editor_version)
            return lsp.WorkspaceEdit(document_changes=[lsp.TextDocumentEdit(versioned, edits)])
        return lsp.WorkspaceEdit(changes={self.uri: edits})

    def editor_can(self, capability: str) -> bool:
        with suppress(AttributeError):  # a whole group of capabilities is None
            return bool(attrgetter(capability)(self._editor.client_capabilities))
        return False

    async def _listen(self) -> None:
        is_loaded = await self._load()
        while True:
            try:
                request = wire.Subscribe(self.name, self.daemon.lang, text=False, missing=True)
                async with aclosing(self.daemon.client.stream(request)) as replies:
                    async for reply in replies:
                        if is_loaded and not self._heard and isinstance(reply, wire.ReportReply | wire.Invalid):
                            self._start_from_file(reply)
                        if isinstance(reply, wire.ReportReply | wire.Invalid | wire.Missing):
                            self._hear(reply)
            except Refusal as refusal:
                self._show(self.page, refusal)
            await asyncio.sleep(RETRY_S)

    async def _load(self) -> bool:
        with suppress(Refusal):  # a new buffer has no file yet
            await self.daemon.client.load(self.name, self.daemon.set)
            return True
        return False

    def _start_from_file(self, reply: wire.ReportReply | wire.Invalid) -> None:
        """A buffer that holds just the file takes the board's newer edits, unless the file has new ones too."""
        if not reply.unsaved:
            self._base, self._shared = reply.version or 0, str(reply.board)
        elif not reply.unsaved.clash and self.page.says(reply.unsaved.file):
            self._shared = self.page.text
            self._tell(say.TOOK_UNSAVED(self.daemon.lang, name=Path(self.name).name), lsp.MessageType.Info)

    def _hear(self, reply: wire.ReportReply | wire.Invalid | wire.Missing) -> None:
        if isinstance(reply, wire.ReportReply):
            self.daemon.heard_of(reply.revision)
        self._heard = reply
        if isinstance(reply, wire.Missing):
            if not reply.version:  # the daemon has never had it, so the buffer is the only copy
                self._base, self._shared = 0, None
        elif reply.board == self.page.text:
            self._show(self.page, _outcome(reply))  # at once, while the put may still be on its way to the disk
        self._wake.set()

    async def _keep_in_step(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            try:
                await self._step()
            except Refusal as refusal:
                self._show(self.page, refusal)

    async def _step(self) -> None:
        page, heard = self.page, self._heard
        if heard is None:
            return
        is_current = not isinstance(heard, wire.Missing) and (heard.version or 0) >= self._base
        if not isinstance(heard, wire.Missing) and is_current and heard.board == page.text:
            self._agree(page, heard.version or 0)
            self._show(page, _outcome(heard))
        elif page.text != self._shared and (page is not self._refused or isinstance(heard, wire.Missing)):
            await self._send(page)
        elif isinstance(heard, wire.Missing) or heard.version == self._base:
            await self._analyse()
        elif is_current:
            await self._follow(page, heard)
        if self._just_saved:
            self._just_saved = False
            await self._load()

    async def _send(self, page: Positions) -> None:
        put = wire.Put(self.name, page.text, self.daemon.set, base=self._base, by="editor", lang=self.daemon.lang)
        try:
            done = await self.daemon.client.one(put, wire.Done)
        except Refusal as refusal:
            if refusal.code != "conflict":
                raise
            if put.base == self._base:  # or else the player has picked meanwhile
                if not self._refused:
                    self._tell(say.PICK(self.daemon.lang, name=Path(self.name).name), lsp.MessageType.Warning)
                self._refused = page
        else:
            self._agree(page, done.version or 0)
            if done.warning and not self._warned:
                self._tell(done.warning, lsp.MessageType.Warning)
            self._warned = bool(done.warning)
        self._wake.set()

    async def _follow(self, page: Positions, heard: wire.ReportReply | wire.Invalid) -> None:
        """The daemon holds a newer board that is not the buffer's."""
        if not self._refused and (wait := self._hold_until - monotonic()) > 0:
            asyncio.get_running_loop().call_later(wait, self._wake.set)
            return
        text = heard.board or ""
        if not isinstance(text, str):
            set = heard.report.set if isinstance(heard, wire.ReportReply) else None
            text = (await self.daemon.look_up(wire.Apply(page.text, to=text, set=set), wire.Applied)).edited.text
        self._other = OtherBoard(text, heard.version or 0)
        if page.says(text):
            self._agree(page, self._other.version)
        elif not self._refused and await self._take(page, text):
            return
        await self._analyse()

    async def _take(self, page: Positions, text: str) -> bool:
        edit = self.edit(page, text)
        if edit is None or not self.editor_can("workspace.apply_edit"):
            return False
        self._hold_until = monotonic() + EDITOR_DEADLINE_S  # until the editor reports the change
        with suppress(JsonRpcException, TimeoutError):
            asked = self._editor.workspace_apply_edit_async(lsp.ApplyWorkspaceEditParams(edit, "hexcoach"))
            return (await asyncio.wait_for(asyncio.shield(asked), EDITOR_DEADLINE_S)).applied
        return False

    def _agree(self, page: Positions, version: int) -> None:
        self._base, self._shared, self._refused, self._other = version, page.text, None, None

    def _tell(self, message: str, kind: lsp.MessageType) -> None:
        self._editor.window_show_message(lsp.ShowMessageParams(kind, message))

    async def _analyse(self) -> tuple[Positions, Report | None]:
        page, daemon = self.page, self.daemon
        try:
            request = wire.Analyze(page.text, daemon.lang, text=False, set=daemon.set)
            reply = await daemon.client.one(request, wire.ReportReply)
        except Refusal as refusal:
            self._show(page, refusal)
            return page, None
        daemon.heard_of(reply.revision)
        self._show(page, reply.report)
        return page, reply.report

    def _show(self, page: Positions, outcome: Report | Refusal) -> None:
        if page is not self.page or self._tasks[0].done():
            return
        before, report = self._analysed, outcome if isinstance(outcome, Report) else None
        self._analysed = page, report
        other = self.conflict.text if self.conflict else None
        if self._published == (page, outcome, other):
            return
        self._published = page, outcome, other
        found = diagnostics(page, outcome)
        if other is not None:
            found.insert(0, conflict_diagnostic(page, other, self.daemon.lang))
        self._editor.text_document_publish_diagnostics(
            lsp.PublishDiagnosticsParams(self.uri, found, self._editor_version)
        )
        if before and before[0] is page and before[1] != report:  # no keystroke makes the editor ask again
            if self.editor_can("workspace.inlay_hint.refresh_support"):
                self._editor.workspace_inlay_hint_refresh(None)
            if self.editor_can("workspace.semantic_tokens.refresh_support"):
                self._editor.workspace_semantic_tokens_refresh(None)


def _outcome(reply: wire.ReportReply | wire.Invalid) -> Report | Refusal:
    return reply.report if isinstance(reply, wire.ReportReply) else Refusal(reply.code, reply.message)
