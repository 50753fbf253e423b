"""The connection behind both Python clients: one thread that owns the socket and outlasts the daemon."""

import itertools
import socket
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from time import monotonic
from typing import get_args

import msgspec
import zmq

from ..daemon import protocol as wire
from ..daemon.home import Home
from ..engine.errors import Refusal
from .launcher import connect, silent
from .link import Link

MAX_ATTEMPTS = 3  # a request that keeps killing the daemon must not restart it for ever
LOOK_AGAIN_MS = 250
# A request may rightly take hours, so a quiet daemon is asked whether it is there. The questions are counted, not the
# seconds, so that a computer's sleep does not count as silence.
PING_S, MOST_PINGS_UNANSWERED = 3.0, 10
_POLLIN = int(zmq.POLLIN)
_REPLY_TYPES = {reply.__struct_config__.tag for reply in get_args(wire.Reply)}


class _Envelope(msgspec.Struct):
    type: str
    id: int


class _Pending(msgspec.Struct):
    request: wire.Request
    frame: bytes
    deliver: Callable[[wire.Reply], object]
    attempts: int = 0
    answered: bool = False


class Channel:
    """A thread rather than zmq.asyncio, which fails on the default loop on Windows."""

    def __init__(self, home: Home, start: bool) -> None:
        self._home = home
        self._may_start = start
        self._ids = itertools.count(1)
        self._inbox: deque[_Pending | int] = deque()  # requests, and ids to cancel
        self._bell, self._ringer = socket.socketpair()
        self._ringer.setblocking(False)
        self._closed = False
        self._link: Link | None = None
        self._stopped = False  # on purpose: subscriptions wait for the next daemon and do not start it
        self._pending: dict[int, _Pending] = {}
        self._ping_at, self._pings_unanswered = 0.0, 0
        self._decoder: msgspec.msgpack.Decoder[wire.Reply] = msgspec.msgpack.Decoder(wire.Reply)
        self._thread = threading.Thread(target=self._run, name="hexcoach client", daemon=True)
        self._thread.start()

    def submit(self, request: wire.Request, deliver: Callable[[wire.Reply], object]) -> int:
        """`deliver` gets each reply on the channel's thread, up to exactly one Done or Error."""
        if self._closed:
            raise Refusal("closed", "the client is closed")
        request = msgspec.structs.replace(request, id=next(self._ids))
        try:
            frame = msgspec.msgpack.encode(request)
        except (UnicodeError, OverflowError) as error:
            raise Refusal("bad_request", str(error)) from None
        if len(frame) > wire.MAX_MESSAGE_BYTES:
            raise Refusal("too_large", f"a message may be at most {wire.MAX_MESSAGE_BYTES} bytes")
        self._post(_Pending(request, frame, deliver))
        return request.id

    def cancel(self, id: int) -> None:
        self._post(id)

    def close(self) -> None:
        self._closed = True
        self._post(0)
        self._thread.join(1)

    def _post(self, order: _Pending | int) -> None:
        self._inbox.append(order)
        with suppress(OSError):  # already ringing, or closed
            self._ringer.send(b"\0")

    def _run(self) -> None:
        try:
            while not self._closed:
                self._turn()
        finally:
            self._closed = True
            self._take_orders()
            self._fail_all(Refusal("closed", "the client is closed"))
            if self._link:
                self._link.close(linger_ms=100)
            self._bell.close()
            self._ringer.close()

    def _turn(self) -> None:
        self._take_orders()
        if self._pending and not self._link:
            self._connect()
        link, bell = self._link, self._bell.fileno()
        poller = zmq.Poller()
        for each in (bell, link.socket, link.events) if link else (bell,):
            poller.register(each, _POLLIN)
        awaited = any(self._awaited())
        ready = dict(poller.poll(LOOK_AGAIN_MS if awaited or (self._pending and not link) else None))
        if not (link and awaited):
            self._end_silence()
        if bell in ready:
            self._bell.recv(4096)
        if link:
            with suppress(zmq.Again):
                while True:
                    self._read(link.socket.recv(zmq.DONTWAIT))
            if link.events in ready:
                self._lose(link)
            elif monotonic() > self._ping_at:
                self._ping()

    def _awaited(self) -> Iterator[int]:
        """The requests that must come to an end, unlike subscriptions."""
        return (id for id, pending in self._pending.items() if not isinstance(pending.request, wire.Subscribe))

    def _end_silence(self) -> None:
        self._ping_at, self._pings_unanswered = monotonic() + PING_S, 0

    def _ping(self) -> None:
        if self._pings_unanswered < MOST_PINGS_UNANSWERED:
            self._ping_at, self._pings_unanswered = monotonic() + PING_S, self._pings_unanswered + 1
            self._send_unheeded(wire.Hello())
            return
        refusal = silent(self._home)
        for id in list(self._awaited()):
            self._pending.pop(id).deliver(wire.Error(refusal.code, refusal.message, id=id))
            self._send_unheeded(wire.Cancel(id))

    def _take_orders(self) -> None:
        while self._inbox:
            order = self._inbox.popleft()
            if isinstance(order, _Pending):
                self._pending[order.request.id] = order
                self._stopped = False
                self._send(order)
            elif self._pending.pop(order, None):
                self._send_unheeded(wire.Cancel(order))

    def _connect(self) -> None:
        try:
            self._link = connect(self._home, self._may_start and not self._stopped)
            if not self._link and not self._stopped:
                raise Refusal("not_running", "the daemon is not running")
        except Refusal as refusal:
            self._fail_all(refusal)
        if self._link:
            self._stopped = False
            self._end_silence()
            for pending in self._pending.values():
                self._send(pending)

    def _send(self, pending: _Pending) -> None:
        if self._link:
            pending.attempts += 1
            with suppress(zmq.Again):  # the link has just been lost, and the next turn sees to it
                self._link.socket.send(pending.frame, zmq.DONTWAIT)

    def _send_unheeded(self, request: wire.Request) -> None:
        request.id = next(self._ids)
        self._send(_Pending(request, msgspec.msgpack.encode(request), bool))

    def _read(self, frame: bytes) -> None:
        """Kinds of reply that only a newer daemon knows are skipped. A known kind that is unreadable is an error."""
        self._end_silence()
        try:
            self._receive(self._decoder.decode(frame))
        except msgspec.DecodeError as error:
            with suppress(msgspec.DecodeError):
                envelope = msgspec.msgpack.decode(frame, type=_Envelope)
                if envelope.type in _REPLY_TYPES and envelope.id in self._pending:
                    message = f"the daemon's `{envelope.type}` cannot be read ({error}); upgrade this client"
                    self._receive(wire.Error("bad_reply", message, id=envelope.id))
                    self._send_unheeded(wire.Cancel(envelope.id))

    def _receive(self, reply: wire.Reply) -> None:
        pending = self._pending.get(reply.id)
        if pending is None:
            return
        request = pending.request
        if isinstance(reply, wire.Error) and reply.code == "shutdown" and isinstance(request, wire.Subscribe):
            self._stopped = True
            return
        if isinstance(reply, wire.Done | wire.Error):
            del self._pending[reply.id]
        pending.answered, pending.attempts = True, 0
        pending.deliver(reply)

    def _lose(self, link: Link) -> None:
        """Subscriptions go on with the next daemon, and so do requests that have had no reply."""
        link.close()
        self._link = None
        for id, pending in list(self._pending.items()):
            lasting = isinstance(pending.request, wire.Subscribe)
            if isinstance(pending.request, wire.Shutdown):
                self._pending.pop(id).deliver(wire.Done(id=id))
            elif (pending.answered and not lasting) or pending.attempts >= MAX_ATTEMPTS:
                self._pending.pop(id).deliver(wire.Error("disconnected", "the daemon went away; try again", id=id))
            elif not lasting:
                self._stopped = False

    def _fail_all(self, refusal: Refusal) -> None:
        while self._pending:
            id, pending = self._pending.popitem()
            pending.deliver(wire.Error(refusal.code, refusal.message, id=id))


def accepted(reply: wire.Reply) -> wire.Reply:
    if isinstance(reply, wire.Error):
        raise Refusal(reply.code, reply.message)
    return reply
