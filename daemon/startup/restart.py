"""A daemon whose code has changed starts again, as it would otherwise load new modules beside old ones."""

import asyncio
import logging
import os
import subprocess
import sys
from collections.abc import Callable
from time import monotonic

from ..code import CODE_FOLDER, code_stamp

CHECK_S = 2.0
RETRY_S = 60.0  # for code that does not load: an installer may still be fetching what it needs
_HIDDEN = getattr(subprocess, "CREATE_NO_WINDOW", 0)

log = logging.getLogger(__name__)


async def new_code(stamp: str, busy: Callable[[], bool]) -> None:
    """Return once other code is in place, has stopped changing and loads, and no job would be cut short."""
    last, rejected, rejected_at = stamp, "", 0.0
    while True:
        await asyncio.sleep(CHECK_S)
        before, last = last, await asyncio.to_thread(code_stamp, CODE_FOLDER)
        if last == rejected and monotonic() < rejected_at + RETRY_S:
            continue
        if last and last == before != stamp and not busy():
            if await asyncio.to_thread(_loads):
                return
            if last != rejected:
                log.warning("the code in %s has changed, but does not load", CODE_FOLDER)
            rejected, rejected_at = last, monotonic()


def start_again() -> None:
    """With the same options. Outside Windows the process stays the same, so a service manager goes on watching it."""
    command = [sys.executable, *sys.orig_argv[1:]]
    if sys.platform == "win32":
        subprocess.Popen(command, creationflags=_HIDDEN)
    else:
        os.execv(command[0], command)


def _loads() -> bool:
    command = [sys.executable, "-P", "-c", f"import {__package__}.serve"]
    try:
        return (
            subprocess.run(command, input=b"", capture_output=True, timeout=60, creationflags=_HIDDEN).returncode == 0
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
