"""The requests about named boards. One that changes a board ends only once the change is stored."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path
from typing import Any, assert_never

from ...engine.answers import Edited
from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.messages.boards import NOT_STORED
from .. import protocol as wire
from ..boards.files import BoardFiles
from ..boards.named import NamedBoards
from ..boards.store import BoardStore
from .peer import Call
from .subscriptions import Advise, Narrate, Subscriptions


class SharedBoards:
    def __init__(
        self, path: Path, first_version: int, advise: Advise, narrate: Narrate, apply: Callable[[wire.Apply], Edited]
    ) -> None:
        self._store = BoardStore(path)
        self._boards = NamedBoards(self._store, first_version, lambda doc: self.subscriptions.refresh(doc))
        self._files = BoardFiles(self._boards, apply)
        self._tasks: set[asyncio.Task[None]] = set()
        self.subscriptions: Subscriptions = Subscriptions(self._boards.find, advise, narrate)

    @property
    def names(self) -> list[str]:
        return self._boards.names

    @property
    def problems(self) -> list[str | None]:
        return [self._store.damage, self._store.problem]

    def handle(self, request: wire.BoardRequest, call: Call) -> None:
        boards, lang = self._boards, request.lang
        match request:
            case wire.Put():
                self._put(request, call)
            case wire.Subscribe(doc):
                self.subscriptions.subscribe(request, call)
                if (record := boards.current(doc)) and record.file is not None:
                    self._start(self._look_again(doc))
            case wire.Boards():
                call.answer(wire.BoardsReply(boards.listing()))
            case wire.Versions():
                call.continue_with(lambda: self._send_versions(request, call))
            case wire.Delete(doc):
                self._end_once_stored(call, boards.delete(doc, lang), lang)
            case wire.Rename(doc, to):
                self._change(call, lambda: boards.rename(doc, to, lang), lang)
            case wire.Restore(doc, version, base):
                self._change(call, lambda: boards.restore(doc, version, base, lang), lang)
            case wire.Load():
                self._change(call, lambda: self._files.load(request), lang)
            case wire.Save():
                self._change(call, lambda: self._files.save(request), lang)
            case _:
                assert_never(request)

    async def flush(self) -> None:
        await self._store.flush()

    def _put(self, put: wire.Put, call: Call) -> None:
        outcome: int | Refusal
        try:
            outcome = self._boards.put(put)
        except Refusal as refusal:
            outcome = refusal
        stored = self._end_once_stored(call, outcome, put.lang)
        if put.base is None:
            # A simple client waits for its `done` and only then for the report. Others get the report at once.
            self.subscriptions.pause(call.peer)
            stored.add_done_callback(lambda _: self.subscriptions.resume(call.peer))

    def _change(self, call: Call, work: Callable[[], Awaitable[int]], lang: Lang) -> None:
        """The work goes on if its client leaves, as half of a save must not be dropped."""

        async def run() -> None:
            try:
                self._end_once_stored(call, await work(), lang)
            except Exception as error:
                self._end_once_stored(call, error, lang)

        call.peer.check_room()
        self._start(run())

    def _end_once_stored(self, call: Call, outcome: int | Exception, lang: Lang) -> "asyncio.Future[None]":
        """A refusal waits too, as a refused board is kept among the versions."""

        def end(stored: "asyncio.Future[None]") -> None:
            if isinstance(error := stored.exception() or outcome, Exception):
                call.fail(error)
            elif isinstance(outcome, int):
                problem = self._store.problem
                call.end(wire.Done(version=outcome, warning=problem and NOT_STORED(lang, reason=problem)))

        stored = self._store.write()
        stored.add_done_callback(end)
        return stored

    async def _send_versions(self, request: wire.Versions, call: Call) -> None:
        call.send(wire.VersionsReply(await self._boards.versions(request.doc, request.lang)))

    async def _look_again(self, doc: str) -> None:
        await self._files.look_again(doc)
        await self._store.write()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
