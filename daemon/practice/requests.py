"""The socket loop's side of practice: it hands each request to a thread, and tells those who watch a game."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..indexing.indexer import Indexer
from ..protocol import Practice, PracticeReply
from ..wire.peer import Call

if TYPE_CHECKING:
    from .games import Games

_CHANGES = ("play", "hint", "end", "go_on", "delete")


class PracticeRequests:
    """One thread carries them out in the order in which they came, as a round is too long for the loop."""

    def __init__(self, path: Path, indexer: Indexer) -> None:
        self._path, self._indexer = path, indexer
        self._thread = ThreadPoolExecutor(1, "practice")
        self._watchers: dict[asyncio.Event, int] = {}  # and the game of each

    async def handle(self, request: Practice, call: Call) -> None:
        if request.do == "watch":
            await self._watch(request, call)
        else:
            call.send(await self._answer(request))

    async def _watch(self, request: Practice, call: Call) -> None:
        changed = asyncio.Event()
        self._watchers[changed] = request.game
        try:
            while True:
                changed.clear()
                call.send(await self._answer(request))
                await changed.wait()
        finally:
            del self._watchers[changed]

    async def _answer(self, request: Practice) -> PracticeReply:
        library = self._indexer.revision
        try:
            return await asyncio.wrap_future(self._thread.submit(lambda: self._games.answer(request, library)))
        finally:  # a request that is cancelled may still be carried out
            for changed, game in self._watchers.items():
                if game == request.game and request.do in _CHANGES:
                    changed.set()

    @cached_property
    def _games(self) -> "Games":
        """Loaded on first use, so that a daemon that is never asked pays nothing."""
        from .games import Games

        return Games(self._path)
