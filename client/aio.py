"""The async Python client."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from typing import Self

from ..daemon import protocol as wire
from ..daemon.home import Home
from .channel import Channel, accepted
from .methods import Deadline, R, Replies, T, Update
from .requests import Requests

_LONGEST_WAIT_S = 3600  # a timer cannot be set for ever


class AsyncClient(Requests):
    """Like Client, on any asyncio loop."""

    def __init__(self, home: Home | None = None, *, start: bool = True, timeout: float | None = None) -> None:
        self._channel = Channel(home or Home.find(), start)
        self._timeout = timeout

    def stream(self, request: wire.Request, *, timeout: float | None = None) -> AsyncGenerator[wire.Reply, None]:
        """The replies, up to and including Done, with `timeout` for each. Closing it cancels the request."""
        return self._replies(request, timeout, for_each=True)

    async def one(self, request: wire.Request, kind: type[R], *, timeout: float | None = None) -> R:
        """The first reply of this kind, once the request is done."""
        return await self._call(lambda got: got.first(kind), request, Replies(), timeout)

    def close(self) -> None:
        self._channel.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.close()

    async def _call(
        self, read: Callable[[Replies], T], request: wire.Request, got: Replies, timeout: float | None
    ) -> T:
        async with aclosing(self._replies(request, self._timeout if timeout is None else timeout)) as replies:
            async for reply in replies:
                got.keep(reply)
        return read(got)

    async def _follow(self, request: wire.Request, got: Replies, timeout: float | None) -> AsyncGenerator[Update, None]:
        async with aclosing(self.stream(request, timeout=timeout)) as replies:
            async for reply in replies:
                got.tell(reply)
                if isinstance(reply, Update):
                    yield reply

    async def _replies(
        self, request: wire.Request, timeout: float | None, for_each: bool = False
    ) -> AsyncGenerator[wire.Reply, None]:
        loop = asyncio.get_running_loop()
        replies: asyncio.Queue[wire.Reply] = asyncio.Queue()

        def deliver(reply: wire.Reply) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(replies.put_nowait, reply)

        id, deadline = self._channel.submit(request, deliver), Deadline(timeout)
        reply = None
        try:
            while not isinstance(reply, wire.Done):
                try:
                    async with asyncio.timeout(deadline.left(_LONGEST_WAIT_S)):
                        reply = accepted(await replies.get())
                except TimeoutError:
                    continue
                yield reply
                if for_each:
                    deadline.restart()
        finally:
            if not isinstance(reply, wire.Done):
                self._channel.cancel(id)
