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

log = logging.getLogger(__name__)


class Schedule:
    def __init__(self, folder: Path, run: Callable[[Crawl | Brief], Awaitable[object]]) -> None:
        self.problems: dict[str, str] = {}
        self.running: dict[str, asyncio.Task[None]] = {}
        self._folder = folder
        self._run = run
        self._started: dict[str, float] = {}

    def start_what_is_due(self, config: Config) -> None:
        self._start_if_due("crawl", config.riot.every_hours, Crawl())
        self._start_if_due("brief", config.brief.every_hours, Brief(lang=config.lang))

    def _start_if_due(self, name: str, hours: float, request: Crawl | Brief) -> None:
        if not hours:
            self.problems.pop(name, None)
        elif name not in self.running and time.time() - self._last_start(name) >= hours * 3600:
            self._started[name] = time.time()
            self.running[name] = asyncio.create_task(self._keep(name, request))

    def _last_start(self, name: str) -> float:
        if name not in self._started:
            with suppress(OSError):
                return self._stamp(name).stat().st_mtime
        return self._started.get(name, 0.0)

    def _stamp(self, name: str) -> Path:
        return self._folder / f"last-{name}"

    async def _keep(self, name: str, request: Crawl | Brief) -> None:
        log.info("scheduled %s begins", name)
        try:
            await self._run(request)
            self._stamp(name).touch()
            self.problems.pop(name, None)
        except Exception as error:
            self.problems[name] = f"the scheduled {name} failed: {as_refusal(error).message}"
        finally:
            del self.running[name]
