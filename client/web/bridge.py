"""Carries one tab's requests to the daemon and the replies back: the wire protocol, as JSON on a WebSocket."""

import asyncio
from contextlib import aclosing, suppress
from secrets import compare_digest

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from ...daemon import protocol as wire
from ...engine.errors import Refusal
from ..aio import AsyncClient
from .uploads import PageReview, as_daemon_request

# Nothing that stops the daemon, opens a file or starts a crawl. `save` writes only a file that the user has opened.
PageRequest = (
    wire.Put | wire.Subscribe | wire.Apply | wire.Catalog | wire.Comps | wire.Odds | wire.Unit | wire.Explain
    | wire.Boards | wire.Versions | wire.Restore | wire.Rename | wire.Delete | wire.Save
    | wire.Comp | wire.Facts | wire.Analyze | wire.Ask | wire.Status | wire.Practice | wire.Cancel
    | wire.Explore | PageReview
)  # fmt: skip
DENIED = 4401
TOKEN_WAIT_S = 10
MAX_RUNNING = 200

_requests: msgspec.json.Decoder[PageRequest] = msgspec.json.Decoder(PageRequest)


class _Envelope(msgspec.Struct):
    id: int = 0


async def bridge(socket: WebSocket, client: AsyncClient, watcher: AsyncClient, token: str) -> None:
    """The first message must be the token. A cookie would go to every other server on this machine too.

    The page asks for the status on a timer, so that goes by `watcher`, which never starts a daemon.
    """
    await socket.accept()
    running: dict[int, asyncio.Task[None]] = {}
    try:
        if not compare_digest(await asyncio.wait_for(_receive(socket), TOKEN_WAIT_S), token.encode()):
            await socket.close(DENIED)
            return
        await socket.send_json({"type": "admitted"})
        while True:
            frame = await _receive(socket)
            running = {id: task for id, task in running.items() if not task.done()}
            try:
                request = _requests.decode(frame)
            except (ValueError, RecursionError) as error:
                await _send(socket, wire.Error("bad_request", str(error)), _id_of(frame))
                continue
            if isinstance(request, wire.Cancel):
                if task := running.get(request.target):
                    task.cancel()
            elif request.id in running or len(running) >= MAX_RUNNING:
                await _send(socket, wire.Error("busy", "this tab has too many requests running"), request.id)
            else:
                carrier = watcher if isinstance(request, wire.Status) else client
                running[request.id] = asyncio.create_task(_relay(socket, carrier, request))
    except (WebSocketDisconnect, TimeoutError):
        pass
    finally:
        for task in running.values():
            task.cancel()


async def _relay(socket: WebSocket, client: AsyncClient, request: PageRequest) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the tab has gone
        try:
            with as_daemon_request(request) as passed_on:
                async with aclosing(client.stream(passed_on)) as replies:
                    async for reply in replies:
                        await _send(socket, reply, request.id)
        except Refusal as refusal:
            await _send(socket, wire.Error(refusal.code, refusal.message), request.id)


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("bytes") or (message.get("text") or "").encode()


async def _send(socket: WebSocket, reply: wire.Reply, id: int) -> None:
    await socket.send_text(msgspec.json.encode(msgspec.structs.replace(reply, id=id)).decode())


def _id_of(frame: bytes) -> int:
    try:
        return msgspec.json.decode(frame, type=_Envelope).id
    except (ValueError, RecursionError):
        return 0
