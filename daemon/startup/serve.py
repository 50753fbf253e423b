"""From a new process to a serving daemon: take the lock, then bind, then write the connection file."""

import asyncio
import gc
import logging
import os
import signal
import sys
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler

import msgspec
from filelock import FileLock, Timeout

from ... import __version__
from ...engine.errors import Refusal
from ...index.files import write_atomically
from ..code import CODE_FOLDER
from ..home import ConnectionFile, Home
from ..protocol import PROTOCOL
from ..server import Ending, Server
from .restart import new_code, start_again

LOG_BYTES, LOG_BACKUPS = 1 << 20, 2
COUNTS_PER_RUN = 10**9
QUIET_LOAD_S = 1.5  # after this, clients are let in to see the loading

log = logging.getLogger(__name__)


def run_daemon(home: Home, service: bool, stamp: str) -> None:
    home.state.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(home.lock, mode=0o600)
    try:
        # The service waits its turn. Others wait only for a client that is checking whether the lock is held.
        lock.acquire(timeout=-1 if service else 0.5, poll_interval=0.5 if service else 0.01)
    except Timeout:
        return
    _start_log(home)
    sys.setswitchinterval(0.001)  # each socket call waits this long to get back in while a thread indexes a note
    for mark in (home.stopped, home.restarting):
        with suppress(OSError):
            mark.unlink()
    status, ending = 0, None
    try:
        # The default loop on Windows cannot wait on ZeroMQ's sockets.
        ending = asyncio.SelectorEventLoop().run_until_complete(_serve(home, service, stamp))
    except Exception:
        log.exception("the daemon failed")
        traceback.print_exc()  # for the client that is waiting
        status = 1
    with suppress(OSError):
        home.connection.unlink()
    logging.shutdown()
    if ending == "restart":
        try:
            start_again()
        except OSError:
            status = 1
    os._exit(status)  # the lock goes with the process, and no hung thread holds it up


async def _serve(home: Home, service: bool, stamp: str) -> Ending:
    server = Server(home, service, first_count=_count_run(home) * COUNTS_PER_RUN)
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(server.end, "stop"))
    watching = asyncio.create_task(server.indexer.run())
    await asyncio.wait([asyncio.create_task(server.indexer.caches_read())], timeout=QUIET_LOAD_S)
    router = server.router
    found_at = ConnectionFile(
        PROTOCOL, router.endpoint, router.server_key, os.getpid(), __version__, CODE_FOLDER, stamp
    )
    write_atomically(home.connection, msgspec.json.encode(found_at))
    staying = asyncio.create_task(_stay_findable(home, found_at))
    log.info("hexcoach %s listens on %s", __version__, found_at.endpoint)
    gc.freeze()  # collections then skip the modules, which keeps the slowest replies quick
    upgrading = asyncio.create_task(_restart_on_new_code(server, stamp))
    ending = await server.run()
    if ending != "idle":
        with suppress(OSError):  # before any client hears, as it then decides whether to start another
            (home.restarting if ending == "restart" else home.stopped).touch()
    router.close(Refusal("shutdown", "the daemon is restarting" if ending == "restart" else "the daemon was stopped"))
    for task in (staying, upgrading, watching):
        task.cancel()
    await asyncio.wait([watching], timeout=2)
    log.info("restarting" if ending == "restart" else "stopped")
    return ending


async def _restart_on_new_code(server: Server, stamp: str) -> None:
    await new_code(stamp, lambda: server.jobs_running > 0)
    server.end("restart")


async def _stay_findable(home: Home, found_at: ConnectionFile) -> None:
    """Put back a connection file that was deleted. If the lock file went too, it guards nothing now: leave."""
    lock, written = home.lock.stat(), msgspec.json.encode(found_at)
    while True:
        await asyncio.sleep(1)
        with suppress(OSError):
            if not (home.lock.exists() and os.path.samestat(lock, home.lock.stat())):
                log.warning("%s was deleted", home.lock)
                os._exit(0)  # the files there are now another daemon's
            if not home.connection.exists() or home.connection.read_bytes() != written:
                write_atomically(home.connection, written)


def _count_run(home: Home) -> int:
    """How many daemons came before, so that versions and revisions go on rising across restarts."""
    path, earlier = home.state / "runs", 0
    with suppress(OSError, ValueError):
        earlier = int(path.read_bytes())
    with suppress(OSError):
        write_atomically(path, b"%d" % (earlier + 1))
    return earlier


def _start_log(home: Home) -> None:
    handler = RotatingFileHandler(home.log, maxBytes=LOG_BYTES, backupCount=LOG_BACKUPS, encoding="utf-8", delay=True)
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("hexcoach").setLevel(logging.INFO)
    logging.raiseExceptions = False  # a full disk costs the log, not the daemon
