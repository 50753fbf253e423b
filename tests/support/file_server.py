"""Loopback servers for downloads: one for files, and a SOCKS5 proxy in front of it."""

import hashlib
import json
import select
import socket
import socketserver
import threading
from contextlib import contextmanager

from support.model_server import JsonHandler, Loopback

NO_PROXIES = {"http_proxy": "", "https_proxy": "", "no_proxy": ""}


class FileServer(Loopback):
    """`files` maps the end of a path to JSON, bytes, or a function of the handler. It may be changed meanwhile."""

    def __init__(self, files, etags=True):
        super().__init__(_Handler)
        self.files, self.etags = files, etags
        self.asked, self.sent = [], []

    def update_config(self, address=None):
        address = address or self.address
        return f'[update]\nbase_url = "{address}/latest"\ndata_dragon_url = "{address}/dragon"\n'


class _Handler(JsonHandler):
    def do_GET(self):
        owner = self.server.owner
        owner.asked.append(self.path)
        body = next((body for name, body in owner.files.items() if self.path.partition("?")[0].endswith(name)), None)
        if body is None:
            return self.answer(404, b"")
        if callable(body):
            return body(self)
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        etag = f'"{hashlib.sha256(data).hexdigest()}"'
        if self.headers["If-None-Match"] == etag:
            return self.answer(304, b"")
        owner.sent.append(self.path)
        return self.answer(200, data, {"ETag": etag} if owner.etags else {})


@contextmanager
def socks_proxy(target):
    """Leads every connection to the `target` server. Gives its own URL, and the host names that it was asked for."""
    hosts = []

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            near = self.request
            near.recv(16)
            near.sendall(b"\5\0")
            hosts.append(near.recv(300)[5:-2].decode())
            with socket.create_connection(("127.0.0.1", int(target.address.rpartition(":")[2]))) as far:
                near.sendall(b"\5\0\0\1" + bytes(6))
                while data := (ready := select.select([near, far], [], [])[0][0]).recv(1 << 16):
                    (far if ready is near else near).sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"socks5://127.0.0.1:{server.server_address[1]}", hosts
        finally:
            server.shutdown()
