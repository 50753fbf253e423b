"""The web server behind `hexcoach ui`: the page's files and one socket, on loopback."""

import asyncio
import mimetypes
import secrets
import socket
from pathlib import Path
from urllib.parse import urlencode

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from ...daemon.home import Home
from ...engine.errors import Refusal
from ..aio import AsyncClient
from .bridge import bridge
from .guard import guarded
from .icons import icon_routes
from .uploads import MAX_FRAME_BYTES

HOST = "127.0.0.1"
# Browsers keep a page's storage by port, so a steady one finds unsent edits. The rest are for a second copy.
USUAL_PORTS = (*range(27814, 27819), 0)
# Resolved, as an editable install links each file here from elsewhere, which StaticFiles would refuse.
STATIC = Path(__file__).resolve().parent / "static"


class Site:
    """Listens from the moment that it is made. `opening` says what the page shows first: doc, set, lang."""

    def __init__(self, port: int | None, opening: dict[str, str]) -> None:
        self._listener = _listen(port)
        self._port: int = self._listener.getsockname()[1]
        self._token = secrets.token_urlsafe(24)
        self._entrance = f"/#{urlencode({'token': self._token, **opening})}"
        self._tickets: set[str] = set()
        self.url = f"http://{HOST}:{self._port}{self._entrance}"

    def one_time_url(self) -> str:
        """For starting a browser, whose command line the machine's other users can read."""
        self._tickets.add(ticket := secrets.token_urlsafe(24))
        return f"http://{HOST}:{self._port}/enter/{ticket}"

    def serve(self) -> None:
        """Until interrupted."""
        # The default loop on Windows closes the listener for good if a browser drops a connection as it is accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        # The Windows registry often calls these text/plain, and browsers then refuse them.
        for kind, ending in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
            mimetypes.add_type(kind, ending)
        async with AsyncClient() as client, AsyncClient(start=False) as watcher:

            async def connect(tab: WebSocket) -> None:
                await bridge(tab, client, watcher, self._token)

            routes = [
                WebSocketRoute("/wire", connect),
                Route("/enter/{ticket}", self._enter),
                *icon_routes(Home.find().icons),
                Mount("/", StaticFiles(directory=STATIC, html=True)),
            ]
            config = uvicorn.Config(
                guarded(Starlette(routes=routes), self._port),
                log_level="error",
                lifespan="off",
                proxy_headers=False,
                server_header=False,
                ws_max_size=MAX_FRAME_BYTES,
                ws_per_message_deflate=False,
                timeout_graceful_shutdown=1,
            )
            await uvicorn.Server(config).serve([self._listener])

    async def _enter(self, request: Request) -> RedirectResponse:
        ticket = request.path_params["ticket"]
        valid = ticket in self._tickets
        self._tickets.discard(ticket)
        return RedirectResponse(self._entrance if valid else "/", 303)


def _listen(port: int | None) -> socket.socket:
    for each in USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((HOST, each))
        except (OSError, OverflowError) as error:
            problem = error
        else:
            # asyncio leaves this off on a socket made this way, and each reply would wait 40 ms for the one before.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise Refusal("bad_port", f"cannot listen on port {port}: {problem}. Pick another with --port, or leave it out")
