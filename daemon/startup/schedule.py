"""Jobs that run by the clock."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from ..config import Config
from ..protocol import Brief, Crawl
from ..wire.peer import as_refusal

FIRST_RETRY_S = 120.0  # it doubles with each failure in a row, up to the job's own interval
CLOCK_SLACK_S = 60.0

log = logging.getLogger(__name__)


class Schedule:
    def __init__(self, folder: Path, run: Callable[[Crawl | Brief], Awaitable[object]]) -> None:
        self.problems: dict[str, str] = {}
        self.running: dict[str, asyncio.Task[None]] = {}
        self._folder = folder
        self._run = run
        self._finished: dict[str, float] = {}  # for when the stamp cannot be written
        self._failures: dict[str, tuple[int, float]] = {}  # how many in a row, and when the last was

    def start_what_is_due(self, config: Config) -> None:
        self._start_if_due("crawl", config.riot.every_hours, Crawl())
        self._start_if_due("brief", config.brief.every_hours, Brief(lang=config.lang))

    def _start_if_due(self, name: str, hours: float, request: Crawl | Brief) -> None:
        if not hours:
            self.problems.pop(name, None)
        elif name not in self.running and self._is_due(name, hours * 3600):
            self.running[name] = asyncio.create_task(self._keep(name, request))

    def _is_due(self, name: str, interval_s: float) -> bool:
        last = self._finished.get(name, 0.0)
        if name in self._failures:
            failures, last = self._failures[name]
            interval_s = min(interval_s, FIRST_RETRY_S * 2 ** min(failures - 1, 20))
        elif not last:
            with suppress(OSError):
                last = self._stamp(name).stat().st_mtime
        # A time in the future means that the clock was wrong, and says nothing about when the job last ran.
        return not -CLOCK_SLACK_S < time.time() - last < interval_s

    def _stamp(self, name: str) -> Path:
        return self._folder / f"last-{name}"

    async def _keep(self, name: str, request: Crawl | Brief) -> None:
        log.info("scheduled %s begins", name)
        try:
            await self._run(request)
        except Exception as error:
            self.problems[name] = f"the scheduled {name} failed, and will be tried again: {as_refusal(error).message}"
            self._failures[name] = self._failures.get(name, (0, 0.0))[0] + 1, time.time()
        else:
            self._finished[name] = time.time()
            self._failures.pop(name, None)
            self.problems.pop(name, None)
            with suppress(OSError):
                self._stamp(name).touch()
        finally:
            del self.running[name]
