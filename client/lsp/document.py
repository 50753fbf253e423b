"""One open file, kept in step with the daemon's doc of the same name."""

import asyncio
from contextlib import aclosing, suppress
from operator import attrgetter
from pathlib import Path
from time import monotonic

from lsprotocol import types as lsp
from msgspec import Struct
from msgspec.structs import replace
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from ...daemon import protocol as wire
from ...engine.answers import SetCatalog
from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.report import Report
from ..aio import AsyncClient
from ..blocking import R
from .diagnostics import diagnostics
from .positions import Positions

QUIET_S = 0.5  # a change from elsewhere waits this long after a keystroke
EDITOR_DEADLINE_S = 2.0
RETRY_S = 2.0
_NEWEST = 2**63


class Daemon(Struct):
    """The daemon, with the language and the default set that the server was started with."""

    client: AsyncClient
    lang: Lang
    set: int | None
    catalogs: dict[int | None, SetCatalog] = {}  # of the corpus revision last heard of
    revision: int = 0

    async def look_up(self, request: wire.Apply | wire.Catalog | wire.Unit, kind: type[R]) -> R:
        return await self.client.one(replace(request, lang=self.lang, set=request.set or self.set), kind)

    async def catalog(self, set: int | None) -> SetCatalog:
        catalogs = self.catalogs
        if set not in catalogs:
            catalogs[set] = (await self.look_up(wire.Catalog(set=set), wire.CatalogReply)).catalog
        return catalogs[set]

    def heard_of(self, revision: int) -> None:
        if revision != self.revision:
            self.revision, self.catalogs = revision, {}


class Document:
    """The newest put wins, as everywhere. So typing always beats a change from elsewhere that has not yet landed."""

    def __init__(self, editor: LanguageServer, daemon: Daemon, opened: lsp.TextDocumentItem) -> None:
        self.daemon = daemon
        self.uri = opened.uri
        self.name = str(Path(path).resolve()) if (path := to_fs_path(self.uri)) else self.uri
        self.page = Positions(opened.text, editor.workspace.position_codec)
        self.touched = monotonic()
        self._editor = editor
        self._editor_version = opened.version
        self._saved: Positions | None = None  # the file, once typing has made the buffer differ from it
        self._analysed: tuple[Positions, Report | None] | None = None
        self._unsent: wire.Put | None = wire.Put(self.name, opened.text, daemon.set)
        self._version = 0  # the daemon's, for the board that the buffer holds
        self._heard: wire.ReportReply | wire.Invalid | None = None  # a board that differs from the buffer
        self._incoming: wire.Put | None = None  # a change from elsewhere that the editor has been asked to make
        self._hold_until = 0.0
        self._wake = asyncio.Event()
        self._wake.set()
        self._tasks = [asyncio.create_task(self._keep_in_step()), asyncio.create_task(self._listen())]

    def change(self, text: str, version: int) -> None:
        before, self.page = self.page, Positions(text, self._editor.workspace.position_codec)
        self._editor_version, self.touched = version, monotonic()
        incoming, self._incoming = self._incoming, None
        if incoming and self.page.says(str(incoming.board)):
            # As `restores`, this echo cannot undo a later change, and is what the client replays after a restart.
            self._unsent, self._hold_until = replace(incoming, board=text), 0
        else:
            self._unsent, self._hold_until = wire.Put(self.name, text, self.daemon.set), monotonic() + QUIET_S
            self._saved = self._saved or before
        self._wake.set()

    def save(self) -> None:
        self._saved = None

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
        while True:
            try:
                request = wire.Subscribe(self.name, self.daemon.lang, text=False)
                async with aclosing(self.daemon.client.stream(request)) as replies:
                    async for reply in replies:
                        if isinstance(reply, wire.ReportReply | wire.Invalid):
                            self._hear(reply)
            except Refusal as refusal:
                self._show(self.page, refusal)
            await asyncio.sleep(RETRY_S)
            self._put_again()

    def _hear(self, reply: wire.ReportReply | wire.Invalid) -> None:
        if isinstance(reply, wire.ReportReply):
            self.daemon.heard_of(reply.revision)
        if reply.board == self.page.text:
            self._heard, self._version = None, reply.version or 0
            self._show(
                self.page, reply.report if isinstance(reply, wire.ReportReply) else Refusal(reply.code, reply.message)
            )
        else:
            self._heard = reply
            self._wake.set()

    async def _keep_in_step(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            try:
                if put := self._unsent:
                    self._unsent = None
                    self._wake.set()
                    await self._send(put)
                elif heard := self._heard:
                    await self._consider(heard)
            except Refusal as refusal:
                self._show(self.page, refusal)

    async def _send(self, put: wire.Put) -> None:
        if put.restores is None:
            self._version = _NEWEST  # and stays so if the put is refused: no older board may replace the buffer
            self._version = (await self.daemon.client.one(put, wire.Done)).version or 0
        else:
            await self.daemon.client.one(put, wire.Done)
            await self._analyse()

    async def _consider(self, heard: wire.ReportReply | wire.Invalid) -> None:
        version = heard.version or 0
        if version > self._version and (wait := self._hold_until - monotonic()) > 0:
            asyncio.get_running_loop().call_later(wait, self._wake.set)
            return
        self._heard = None
        if version < self._version or heard.board is None:
            return
        if version == self._version:  # the corpus has changed
            await self._analyse()
            return
        page, board = self.page, heard.board
        if not isinstance(board, str):
            set = heard.report.set if isinstance(heard, wire.ReportReply) else None
            board = (await self.daemon.look_up(wire.Apply(page.text, to=board, set=set), wire.Applied)).edited.text
        self._version = version
        if self._saved and self._saved.says(board) and not page.says(board):
            self._put_again()  # another program has opened the file, which lacks what has been typed since
        elif page.says(board) or not await self._take(page, board, version):
            await self._analyse()

    async def _take(self, page: Positions, text: str, version: int) -> bool:
        edit = self.edit(page, text)
        if edit is None or not self.editor_can("workspace.apply_edit"):
            return False
        self._incoming = wire.Put(self.name, text, self.daemon.set, restores=version)
        self._hold_until = monotonic() + EDITOR_DEADLINE_S
        with suppress(JsonRpcException, TimeoutError):
            asked = self._editor.workspace_apply_edit_async(lsp.ApplyWorkspaceEditParams(edit, "hexcoach"))
            return (await asyncio.wait_for(asyncio.shield(asked), EDITOR_DEADLINE_S)).applied
        return False

    def _put_again(self) -> None:
        self._unsent = wire.Put(self.name, self.page.text, self.daemon.set)
        self._wake.set()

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
        params = lsp.PublishDiagnosticsParams(self.uri, diagnostics(page, outcome), self._editor_version)
        self._editor.text_document_publish_diagnostics(params)
        if before and before[0] is page and before[1] != report:  # no keystroke makes the editor ask again
            if self.editor_can("workspace.inlay_hint.refresh_support"):
                self._editor.workspace_inlay_hint_refresh(None)
            if self.editor_can("workspace.semantic_tokens.refresh_support"):
                self._editor.workspace_semantic_tokens_refresh(None)
