"""Hints that the corpus folder may have changed."""

import asyncio
import logging
import os
import threading
from collections.abc import Callable
from pathlib import Path

from ...index.corpus.listing import is_wanted

log = logging.getLogger(__name__)

_QUIET_MS = 50
_LONGEST_BURST_MS = 250
_EMPTY_CHECK_S = 0.1
_CHECK_MS = 300  # how soon a replaced folder is noticed


async def watch_folder(folder: Path, hint: Callable[[], None], had_files: Callable[[], bool]) -> None:
    """Call `hint` on the loop after each change, until cancelled. The folder may vanish, appear or be replaced.

    `had_files` says whether the last scan found any. It is called on another thread.
    """
    loop, stop = asyncio.get_running_loop(), threading.Event()

    def tell() -> None:
        if not stop.is_set():
            loop.call_soon_threadsafe(hint)

    thread = threading.Thread(target=_watch, args=(folder, tell, had_files, stop), name="corpus watcher", daemon=True)
    thread.start()
    try:
        await asyncio.Future()
    finally:
        stop.set()
        thread.join(1)  # a thread that is still inside watchfiles at exit can abort the interpreter


def _watch(folder: Path, tell: Callable[[], None], had_files: Callable[[], bool], stop: threading.Event) -> None:
    polling, partly = None, False
    while not stop.is_set():
        identity = _identity(folder)
        if identity is None:
            if had_files():  # they came and went between two looks, and a scan saw them
                tell()
            stop.wait(_EMPTY_CHECK_S)
            continue
        tell()
        try:
            _follow(folder, identity, polling, partly, tell, stop)
        except (OSError, RuntimeError) as error:
            if isinstance(error, PermissionError) and not partly:
                partly = True
            elif not isinstance(error, FileNotFoundError) and not polling:
                log.warning("Cannot watch %s (%s); polling it instead", folder, error)
                polling = True
            stop.wait(_CHECK_MS / 1000)
        tell()


def _follow(
    folder: Path,
    identity: tuple[int, int],
    polling: bool | None,
    partly: bool,
    tell: Callable[[], None],
    stop: threading.Event,
) -> None:
    """Until the folder is no longer the one being watched: watchfiles goes silent then.

    `partly` skips what cannot be read. It hides every other failure too, such as a folder that has just gone.
    """
    from watchfiles import Change, watch

    real, armed = folder.resolve(), False
    for changes in watch(
        real,
        watch_filter=None,  # with one, a stream of unwanted events would hold back the checks below
        debounce=_LONGEST_BURST_MS,
        step=_QUIET_MS,
        stop_event=stop,
        rust_timeout=_CHECK_MS,
        yield_on_timeout=True,
        raise_interrupt=False,
        force_polling=polling,
        poll_delay_ms=700,
        ignore_permission_denied=partly,
    ):
        wanted = any(all(map(is_wanted, Path(path).parts[len(real.parts) :])) for _, path in changes)
        if wanted or not armed:  # a change may have come just before the watch began
            tell()
        armed = True
        # A folder that is deleted and made again often gets the same inode.
        if _identity(folder) != identity or any(
            kind != Change.modified and path == str(real) for kind, path in changes
        ):
            return


def _identity(folder: Path) -> tuple[int, int] | None:
    """None while the folder is missing or empty: on Windows a watch keeps a deleted folder from going away."""
    try:
        with os.scandir(folder) as entries:
            if next(entries, None) is None:
                return None
        info = folder.stat()
    except OSError:
        return None
    return info.st_dev, info.st_ino
