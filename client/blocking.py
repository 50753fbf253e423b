"""The blocking Python client."""

from collections.abc import Callable, Generator
from contextlib import closing
from queue import Empty, SimpleQueue
from typing import Self

from ..daemon import protocol as wire
from ..daemon.home import Home
from .channel import Channel, accepted
from .methods import Deadline, R, Replies, T, Update
from .requests import Requests

_LONGEST_WAIT_S = 0.2  # on Windows, Ctrl+C cannot end a longer wait


class Client(Requests):
    """Starts the daemon if none runs, reconnects if it goes, and may be shared between threads.

    `timeout` is in seconds, for each call that gives none. Streams and subscriptions do not use it.
    """

    def __init__(self, home: Home | None = None, *, start: bool = True, timeout: float | None = None) -> None:
        self._channel = Channel(home or Home.find(), start)
        self._timeout = timeout

    def stream(self, request: wire.Request, *, timeout: float | None = None) -> Generator[wire.Reply, None, None]:
        """The replies, up to and including Done, with `timeout` for each. Closing it cancels the request."""
        return self._replies(request, timeout, for_each=True)

    def one(self, request: wire.Request, kind: type[R], *, timeout: float | None = None) -> R:
        """The first reply of this kind, once the request is done."""
        return self._call(lambda got: got.first(kind), request, Replies(), timeout)

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _call(self, read: Callable[[Replies], T], request: wire.Request, got: Replies, timeout: float | None) -> T:
        with closing(self._replies(request, self._timeout if timeout is None else timeout)) as replies:
            for reply in replies:
                got.keep(reply)
        return read(got)

    def _follow(self, request: wire.Request, got: Replies, timeout: float | None) -> Generator[Update, None, None]:
        with closing(self.stream(request, timeout=timeout)) as replies:
            for reply in replies:
                got.tell(reply)
                if isinstance(reply, Update):
                    yield reply

    def _replies(
        self, request: wire.Request, timeout: float | None, for_each: bool = False
    ) -> Generator[wire.Reply, None, None]:
        replies: SimpleQueue[wire.Reply] = SimpleQueue()
        id, deadline = self._channel.submit(request, replies.put), Deadline(timeout)
        reply = None
        try:
            while not isinstance(reply, wire.Done):
                try:
                    reply = accepted(replies.get(timeout=deadline.left(_LONGEST_WAIT_S)))
                except Empty:
                    continue
                yield reply
                if for_each:
                    deadline.restart()
        finally:
            if not isinstance(reply, wire.Done):
                self._channel.cancel(id)
