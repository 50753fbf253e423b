"""The subscribers who follow named boards, and the reports that are pushed to them."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any

from msgspec import Struct

from ...engine.answers import TextOutcome
from ...engine.game.board import Board
from ...engine.game.gameset import Lang
from ...engine.report import Report
from ..boards.named import unsaved
from ..boards.store import Record
from ..protocol import Invalid, Missing, ReportReply, Subscribe, Text
from .peer import Call, Peer, as_refusal

Advise = Callable[[Board | str, Lang, int | None], ReportReply]
Narrate = Callable[[Report, Lang, Callable[[str], None]], Coroutine[Any, Any, TextOutcome]]


class _Follower(Struct, eq=False):
    call: Call
    request: Subscribe
    narration: "asyncio.Task[None] | None" = None

    def hush(self) -> None:
        if self.narration:
            self.narration.cancel()


class Subscriptions:
    def __init__(self, find: Callable[[str], Record | None], advise: Advise, narrate: Narrate) -> None:
        self._find = find
        self._advise = advise
        self._narrate = narrate
        self._followers: dict[_Follower, None] = {}
        self._stale: dict[_Follower, None] = {}
        self._paused: Counter[Peer] = Counter()
        self._pushing = False

    def __len__(self) -> int:
        return len(self._followers)

    def subscribe(self, request: Subscribe, call: Call) -> None:
        call.peer.check_room()
        follower = _Follower(call, request)
        self._followers[follower] = None
        call.on_end = lambda: self._unsubscribe(follower)
        self._outdate(follower)

    def refresh(self, doc: str | None = None) -> None:
        """After a change to one board, or to the corpus that all reports rest on."""
        for follower in self._followers:
            if follower.request.doc == doc or (doc is None and self._exists(follower.request.doc)):
                self._outdate(follower)

    def pause(self, peer: Peer) -> None:
        self._paused[peer] += 1

    def resume(self, peer: Peer) -> None:
        self._paused -= Counter([peer])
        self.push_soon()

    def push_soon(self) -> None:
        if not self._pushing:
            self._pushing = True
            asyncio.get_running_loop().call_soon(self._push)

    def _exists(self, doc: str) -> bool:
        record = self._find(doc)
        return record is not None and not record.deleted

    def _unsubscribe(self, follower: _Follower) -> None:
        follower.hush()
        del self._followers[follower]
        self._stale.pop(follower, None)

    def _outdate(self, follower: _Follower) -> None:
        follower.hush()
        if follower.request.missing or self._exists(follower.request.doc):
            self._stale[follower] = None
            self.push_soon()

    def _push(self) -> None:
        """One report a turn of the loop. A client that is behind gets only the newest, once it has caught up."""
        self._pushing = False
        ready = [each for each in self._stale if not (each.call.peer.backlog_bytes or each.call.peer in self._paused)]
        if not ready:
            return
        self.push_soon()
        doc, lang = ready[0].request.doc, ready[0].request.lang
        reply = self._reply(self._find(doc), lang)
        for follower in ready:
            if follower.request.doc == doc and follower.request.lang == lang:
                del self._stale[follower]
                if follower.request.missing or not isinstance(reply, Missing):
                    follower.call.send(reply)
                if follower.request.text and isinstance(reply, ReportReply):
                    follower.narration = asyncio.create_task(self._tell(follower.call, reply.report, lang))

    def _reply(self, record: Record | None, lang: Lang) -> ReportReply | Invalid | Missing:
        if record is None or record.deleted:
            return Missing(record.version, record.renamed_to) if record else Missing()
        head = record.head
        try:
            reply = self._advise(head.board, lang, head.set)
        except Exception as error:
            refusal = as_refusal(error)
            return Invalid(record.version, refusal.code, refusal.message, head.board, unsaved(record))
        reply.version, reply.board, reply.unsaved = record.version, head.board, unsaved(record)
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
