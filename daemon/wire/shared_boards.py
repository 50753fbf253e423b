"""Named boards, and the subscribers who follow them."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from msgspec import Struct

from ...engine.answers import TextOutcome
from ...engine.errors import Refusal
from ...engine.game.board import Board
from ...engine.game.gameset import Lang
from ...engine.report import Report
from ..protocol import Invalid, Put, ReportReply, Subscribe, Text
from .peer import Call, as_refusal

MAX_DOCS = 512

Advise = Callable[[Board | str, Lang, int | None], ReportReply]
Narrate = Callable[[Report, Lang, Callable[[str], None]], Coroutine[Any, Any, TextOutcome]]


class _Snapshot(Struct):
    put: Put
    version: int


class _Follower(Struct, eq=False):
    call: Call
    request: Subscribe
    narration: "asyncio.Task[None] | None" = None

    def hush(self) -> None:
        if self.narration:
            self.narration.cancel()


class SharedBoards:
    def __init__(self, advise: Advise, narrate: Narrate, first_version: int) -> None:
        self._advise = advise
        self._narrate = narrate
        self._floor = first_version  # above every version of a doc that is no longer held
        self._snapshots: dict[str, _Snapshot] = {}  # oldest put first
        self._followers: dict[_Follower, None] = {}
        self._stale: dict[_Follower, None] = {}
        self._pushing = False

    @property
    def names(self) -> list[str]:
        return list(reversed(self._snapshots))

    @property
    def subscriptions(self) -> int:
        return len(self._followers)

    def put(self, put: Put) -> int:
        held = self._snapshots.get(put.doc)
        if held and put.restores is not None and put.restores <= (held.put.restores or held.version):
            return held.version
        if held is None and len(self._snapshots) >= MAX_DOCS:
            self._make_room()
        self._snapshots.pop(put.doc, None)
        snapshot = self._snapshots[put.doc] = _Snapshot(put, (held.version if held else self._floor) + 1)
        for follower in self._followers:
            if follower.request.doc == put.doc:
                self._outdate(follower)
        return snapshot.version

    def subscribe(self, request: Subscribe, call: Call) -> None:
        call.peer.check_room()
        follower = _Follower(call, request)
        self._followers[follower] = None
        call.on_end = lambda: self._unsubscribe(follower)
        self._outdate(follower)

    def refresh(self) -> None:
        for follower in self._followers:
            self._outdate(follower)

    def push_soon(self) -> None:
        if not self._pushing:
            self._pushing = True
            asyncio.get_running_loop().call_soon(self._push)

    def _make_room(self) -> None:
        followed = {follower.request.doc for follower in self._followers}
        unwatched = next((name for name in self._snapshots if name not in followed), None)
        if unwatched is None:
            raise Refusal("too_many", f"at most {MAX_DOCS} docs can be followed at once")
        self._floor = max(self._floor, self._snapshots.pop(unwatched).version)

    def _unsubscribe(self, follower: _Follower) -> None:
        follower.hush()
        del self._followers[follower]
        self._stale.pop(follower, None)

    def _outdate(self, follower: _Follower) -> None:
        follower.hush()
        if follower.request.doc in self._snapshots:
            self._stale[follower] = None
            self.push_soon()

    def _push(self) -> None:
        """One report a turn of the loop. A client that is behind gets only the newest, once it has caught up."""
        self._pushing = False
        ready = [follower for follower in self._stale if not follower.call.peer.backlog_bytes]
        if not ready:
            return
        self.push_soon()
        doc, lang = ready[0].request.doc, ready[0].request.lang
        reply = self._reply(self._snapshots[doc], lang)
        for follower in ready:
            if follower.request.doc == doc and follower.request.lang == lang:
                del self._stale[follower]
                follower.call.send(reply)
                if follower.request.text and isinstance(reply, ReportReply):
                    follower.narration = asyncio.create_task(self._tell(follower.call, reply.report, lang))

    def _reply(self, snapshot: _Snapshot, lang: Lang) -> ReportReply | Invalid:
        put = snapshot.put
        try:
            reply = self._advise(put.board, lang, put.set)
        except Exception as error:
            refusal = as_refusal(error)
            return Invalid(snapshot.version, refusal.code, refusal.message, put.board)
        reply.version, reply.board = snapshot.version, put.board
        return reply

    async def _tell(self, call: Call, report: Report, lang: Lang) -> None:
        task = asyncio.current_task()

        def emit(delta: str) -> None:
            if task and not task.cancelling():  # a superseded text must not trail after the next report
                call.send(Text(delta))

        try:
            outcome = await self._narrate(report, lang, emit)
        except Exception as error:
            outcome = TextOutcome(source="template", error=as_refusal(error).message)
        call.send(Text("", outcome))
