"""Replies that this client does not know, from a stand-in for a later release."""

import os
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
import zmq
from filelock import FileLock

from hexcoach.client.blocking import Client
from hexcoach.daemon import protocol as wire
from hexcoach.daemon.home import ConnectionFile, Home
from hexcoach.engine.errors import Refusal


def test_an_unknown_reply_is_skipped_and_an_unreadable_one_fails_only_its_request(tmp_path):
    home, (public, secret) = Home.under(tmp_path), zmq.curve_keypair()
    with FileLock(home.lock), zmq.Context.instance().socket(zmq.ROUTER) as socket, Client(home, start=False) as client:
        socket.curve_server, socket.curve_secretkey, socket.linger, socket.rcvtimeo = True, secret, 0, 30_000
        endpoint = f"tcp://127.0.0.1:{socket.bind_to_random_port('tcp://127.0.0.1')}"
        home.connection.write_bytes(msgspec.json.encode(ConnectionFile(1, endpoint, public.decode(), os.getpid())))

        def hello(*replies):
            with ThreadPoolExecutor(1) as pool:
                asked = pool.submit(client.one, wire.Hello(), wire.Welcome)
                request = {"type": None}
                while request["type"] != "hello":
                    peer, frame = socket.recv_multipart()
                    request = msgspec.msgpack.decode(frame)
                socket.send_multipart([peer, b"\xc1"])
                for reply in (*replies, {"type": "done"}):
                    socket.send_multipart([peer, msgspec.msgpack.encode({**reply, "id": request["id"]})])
                return asked.result()

        with pytest.raises(Refusal, match="`welcome` cannot be read"):
            hello({"type": "welcome", "protocol": "one"})
        assert hello({"type": "fanfare"}, {"type": "welcome", "protocol": 1, "version": "9"}).version == "9"
