"""Requests that came while the corpus was loading."""

import asyncio
from collections.abc import Callable

from ..indexing.indexer import Indexer
from ..protocol import Request
from ..wire.peer import Call


class WaitingRequests:
    """They are handled in the order in which they came. One that is cancelled, or whose client leaves, is dropped."""

    def __init__(self, indexer: Indexer, handle: Callable[[Request, Call], None]) -> None:
        self._indexer, self._handle = indexer, handle
        self._waiting: dict[Call, Request] = {}
        self._releasing: asyncio.Task[None] | None = None

    def handle_when_loaded(self, request: Request, call: Call) -> None:
        if not self._indexer.loading and not self._waiting:
            self._handle(request, call)
            return
        call.peer.check_room()
        self._waiting[call] = request
        call.on_end = lambda: self._waiting.pop(call, None)
        if self._releasing is None or self._releasing.done():
            self._releasing = asyncio.create_task(self._release())

    async def _release(self) -> None:
        while self._waiting:
            if self._indexer.loading:
                await self._indexer.loaded()
                continue
            call = next(iter(self._waiting))
            request, call.on_end = self._waiting.pop(call), None
            try:
                self._handle(request, call)
            except Exception as error:
                call.fail(error)
            await asyncio.sleep(0)
