"""The language server: which function answers which request."""

from collections.abc import Awaitable
from typing import BinaryIO, TypeVar

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from ... import __version__
from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ..aio import AsyncClient
from ..messages.editor import NO_BOARD
from .actions import COACH_COMMAND, KEEP_COMMAND, coach, code_actions
from .annotations import TOKEN_TYPES, colours, hover, inlay_hints
from .completion import complete
from .daemon import Daemon
from .document import Document

T = TypeVar("T")


def serve(client: AsyncClient, lang: Lang, set: int | None, output: BinaryIO) -> int:
    """The exit status is 1 unless the editor sent `shutdown` first. pygls works that out too, but swallows it."""
    server, status = _build_server(client, lang, set), 1

    @server.feature(lsp.SHUTDOWN)
    def _shutdown(_: None) -> None:
        nonlocal status
        status = 0

    server.start_io(stdout=output)
    return status


def _build_server(client: AsyncClient, lang: Lang, set: int | None) -> LanguageServer:
    # Boards are short, so whole texts cost less than keeping track of ranges.
    server = LanguageServer("hexcoach", __version__, lsp.TextDocumentSyncKind.Full)
    daemon = Daemon(client, lang, set)
    documents: dict[str, Document] = {}

    @server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
    def _open(params: lsp.DidOpenTextDocumentParams) -> None:
        if before := documents.get(params.text_document.uri):
            before.close()
        documents[params.text_document.uri] = Document(server, daemon, params.text_document)

    @server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def _change(params: lsp.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        documents[uri].change(server.workspace.get_text_document(uri).source, params.text_document.version)

    @server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
    def _save(params: lsp.DidSaveTextDocumentParams) -> None:
        documents[params.text_document.uri].save()

    @server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
    def _close(params: lsp.DidCloseTextDocumentParams) -> None:
        documents.pop(params.text_document.uri).close()

    @server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[",", "，", "、"]))
    async def _complete(params: lsp.CompletionParams) -> lsp.CompletionList | None:
        return await _unless_refused(complete(documents[params.text_document.uri], params.position))

    @server.feature(lsp.TEXT_DOCUMENT_HOVER)
    async def _hover(params: lsp.HoverParams) -> lsp.Hover | None:
        return await _unless_refused(hover(documents[params.text_document.uri], params.position))

    @server.feature(lsp.TEXT_DOCUMENT_INLAY_HINT)
    async def _hints(params: lsp.InlayHintParams) -> list[lsp.InlayHint] | None:
        return await _unless_refused(inlay_hints(documents[params.text_document.uri], params.range))

    @server.feature(lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, lsp.SemanticTokensLegend(list(TOKEN_TYPES.values()), []))
    async def _colours(params: lsp.SemanticTokensParams) -> lsp.SemanticTokens:
        return await colours(documents[params.text_document.uri])

    @server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION)
    async def _actions(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
        return await code_actions(documents[params.text_document.uri], params.range)

    @server.command(KEEP_COMMAND)
    def _keep_mine(uri: str, over: str) -> None:
        documents[uri].keep_mine(int(over))

    @server.command(COACH_COMMAND)
    async def _coach(*uris: str) -> str:
        """Without an argument, for the board last opened or changed."""
        document = (
            documents.get(uris[0]) if uris else max(documents.values(), key=lambda each: each.touched, default=None)
        )
        if document is None:
            raise JsonRpcException(NO_BOARD(lang), lsp.LSPErrorCodes.RequestFailed)
        try:
            return await coach(server, document)
        except Refusal as refusal:
            raise JsonRpcException(refusal.message, lsp.LSPErrorCodes.RequestFailed) from None

    return server


async def _unless_refused(answer: Awaitable[T]) -> T | None:
    """The diagnostics already say why; an error here would raise a pop-up at each keystroke."""
    try:
        return await answer
    except Refusal:
        return None
