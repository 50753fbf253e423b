"""Finding, starting and stopping the daemon."""

import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from .. import __version__
from ..daemon.code import code_stamp
from ..daemon.home import ConnectionFile, Home
from ..daemon.protocol import Request, Shutdown, Status
from ..engine.errors import Refusal
from .link import Link

if TYPE_CHECKING:
    from subprocess import Popen

T = TypeVar("T")

START_TIMEOUT_S = 60.0
STOP_TIMEOUT_S = 15.0
RESTART_S = 10.0  # after this, a daemon that was to come back by itself is started by a client
_GLANCE_S = 0.1  # a live daemon shakes hands in about a millisecond


def connect(home: Home, start: bool = True) -> Link | None:
    """A link to this version's daemon. With `start`, launch one if need be, replacing an outdated one."""
    link = Link.open(home, _GLANCE_S)
    if link and _is_current(link.daemon):
        return link
    if link:
        link.close()
    if not start:
        return Link.open(home, 2) if is_running(home) else None
    from filelock import FileLock, Timeout

    try:
        home.state.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(home.start_lock, mode=0o600).acquire(START_TIMEOUT_S, poll_interval=0.02):
            return _connect_or_launch(home)
    except Timeout:
        raise silent(home) from None
    except OSError as error:
        raise Refusal("no_daemon", f"the daemon cannot start: {error}") from None


def is_running(home: Home) -> bool:
    """The lock is the only sign of life: the system frees it however the daemon ends."""
    from filelock import FileLock, Timeout

    try:
        if home.state.is_dir():
            with FileLock(home.lock, mode=0o600).acquire(timeout=0):
                pass
    except Timeout:
        return True
    return False


def stop(home: Home) -> bool:
    """Return once the daemon is gone, and say whether there was one."""
    link = _wait(home, lambda: Link.open(home, 2) or not (is_running(home) or _restarting(home)), STOP_TIMEOUT_S)
    if isinstance(link, Link):
        _shut_down(home, link, restart=False)
    return isinstance(link, Link)


def wait_for_daemon(home: Home) -> None:
    """For one that something else is starting."""
    _wait(home, lambda: Link.open(home, 2), START_TIMEOUT_S).close()


def daemon_command(python: str = sys.executable) -> list[str]:
    return [python, "-P", "-m", "hexcoach.daemon"]  # -P: a folder named `daemon` or `numpy` here must not be imported


def detach(command: list[str], errors: int, environment: dict[str, str] | None = None) -> "Popen[bytes]":
    """Start a process that outlives this one, its terminal and its folder."""
    from subprocess import DEVNULL, Popen
    from threading import Thread

    def launch(flags: int = 0) -> "Popen[bytes]":
        return Popen(
            command,
            env=environment,
            cwd=os.sep,
            stdin=DEVNULL,
            stdout=DEVNULL,
            stderr=errors,
            creationflags=flags,
            start_new_session=True,
        )

    if sys.platform == "win32":
        from subprocess import CREATE_BREAKAWAY_FROM_JOB, CREATE_NO_WINDOW

        try:
            child = launch(CREATE_NO_WINDOW | CREATE_BREAKAWAY_FROM_JOB)
        except OSError:  # this process's job forbids breaking away
            child = launch(CREATE_NO_WINDOW)
    else:
        child = launch()
    Thread(target=child.wait, daemon=True).start()  # a long-lived client must leave no zombie
    return child


def _connect_or_launch(home: Home) -> Link:
    child: Popen[bytes] | None = None
    service = False  # the daemon that was replaced was one

    def attempt() -> Link | None:
        nonlocal child, service
        if child and child.poll():
            said = home.crash_log.read_text("utf-8", "replace").strip().splitlines() or [f"status {child.returncode}"]
            raise Refusal("no_daemon", f"the daemon did not start: {said[-1]}")
        if (child is None or child.returncode == 0) and not is_running(home) and not _restarting(home):
            child = _launch(home, service)
        if not (link := Link.open(home, 2)):
            return None
        if _is_current(daemon := link.daemon):
            return link
        upgraded_in_place = _code_now(daemon) not in ("", daemon.code_stamp)
        if not upgraded_in_place and _numbers(daemon.version) > _numbers(__version__):
            link.close()
            raise Refusal(
                "version",
                f"hexcoach {daemon.version} is running and this is {__version__}: "
                "upgrade this copy, or run `hexcoach stop` first",
            )
        service = _ask(link, Status(id=1)).get("status", {}).get("service", False)
        _shut_down(home, link, restart=upgraded_in_place)
        if service and not upgraded_in_place:
            _hand_to_service_manager(home)
        return None

    return _wait(home, attempt, START_TIMEOUT_S)


def _is_current(daemon: ConnectionFile) -> bool:
    return daemon.version == __version__ and bool(daemon.code_stamp) and _code_now(daemon) == daemon.code_stamp


def _code_now(daemon: ConnectionFile) -> str:
    """The daemon's own folder is what counts, so that two copies of one version do not keep replacing each other."""
    return code_stamp(daemon.code_folder) if daemon.code_folder else ""


def _ask(link: Link, request: Request) -> dict[str, Any]:
    """The first reply, untyped, as the daemon may be of any version."""
    link.socket.send(msgspec.msgpack.encode(request))
    reply: dict[str, Any] = {}
    if link.socket.poll(int(STOP_TIMEOUT_S * 1e3)):
        reply = msgspec.msgpack.decode(link.socket.recv())
    return reply


def _shut_down(home: Home, link: Link, restart: bool) -> None:
    link.socket.send(msgspec.msgpack.encode(Shutdown(restart=restart, id=2)))
    link.events.poll(int(STOP_TIMEOUT_S * 1e3))
    link.close()
    _wait(home, lambda: not is_running(home) or _replaced(home, link), STOP_TIMEOUT_S)


def _hand_to_service_manager(home: Home) -> None:
    """The login entry may name the copy that has just been replaced."""
    from .autostart import autostart_for

    entry = autostart_for(home)
    if entry.location():
        entry.install()
        home.restarting.touch()
        if not entry.start_now():
            home.restarting.unlink(missing_ok=True)


def _restarting(home: Home) -> bool:
    try:
        return abs(time.time() - home.restarting.stat().st_mtime) < RESTART_S
    except OSError:
        return False


def _launch(home: Home, service: bool) -> "Popen[bytes]":
    """Where the service is installed, any daemon is one, or its schedules would end when it is next idle."""
    from .autostart import autostart_for

    with suppress(OSError):  # on Windows, not while another client reads it; a stale one only costs time
        home.connection.unlink()
    environment = {name: value for name, value in os.environ.items() if name != "HEXCOACH_HOME"} | home.environment()
    options = ["--service"] if service or autostart_for(home).location() else []
    errors = os.open(home.crash_log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    try:
        return detach([*daemon_command(), *options], errors, environment)
    finally:
        os.close(errors)


def _replaced(home: Home, old: Link) -> bool:
    link = Link.open(home, _GLANCE_S)
    if link:
        link.close()
    return link is not None and link.daemon != old.daemon


def _wait(home: Home, attempt: Callable[[], T | None], timeout_s: float) -> T:
    deadline = time.monotonic() + timeout_s
    while not (result := attempt()):
        if time.monotonic() > deadline:
            raise silent(home)
        time.sleep(0.005)
    return result


def silent(home: Home) -> Refusal:
    return Refusal("no_daemon", f"the daemon does not answer; end the process named in {home.connection}")


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
