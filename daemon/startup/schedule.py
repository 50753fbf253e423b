"""Jobs that run by the clock."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..config import Config
from ..protocol import Brief, Crawl, Feed, JobRequest
from ..wire.peer import as_refusal

FIRST_RETRY_S = 120.0  # it doubles with each failure in a row, up to the job's own interval
CLOCK_SLACK_S = 60.0

Scheduled = Crawl | Feed | Brief

log = logging.getLogger(__name__)


class Schedule:
    def __init__(self, folder: Path, run: Callable[[Scheduled], Awaitable[object]]) -> None:
        self.problems: dict[str, str] = {}
        self.running: dict[str, asyncio.Task[None]] = {}
        self._folder = folder
        self._run = run
        self._finished: dict[str, float] = {}  # for when the stamp cannot be written
        self._failures: dict[str, tuple[int, float]] = {}  # how many in a row, and when the last was
        self._by_hand: Counter[str] = Counter()
        self._feed_url: str | None = None

    @contextmanager
    def asked_for(self, request: JobRequest, settings: Callable[[], Config]) -> Iterator[None]:
        """A crawl or a feed check that the user starts stands in for the scheduled one."""
        name = "crawl" if isinstance(request, Crawl) else "feed" if isinstance(request, Feed) else ""
        self._by_hand[name] += 1
        try:
            yield
        finally:
            self._by_hand[name] -= 1
        if _intervals(settings()).get(name):
            self._note_success(name)

    def start_what_is_due(self, config: Config) -> None:
        if self._feed_url not in (None, config.feed.url):  # a new address is due at once
            self._failures["feed"] = 1, 0.0
        self._feed_url = config.feed.url
        hours = _intervals(config)
        self._start_if_due("feed", hours["feed"], Feed())
        self._start_if_due("crawl", hours["crawl"], Crawl())
        self._start_if_due("brief", config.brief.every_hours, Brief(lang=config.lang))

    def _start_if_due(self, name: str, hours: float, request: Scheduled) -> None:
        if not hours:
            self.problems.pop(name, None)
        elif name not in self.running and not self._by_hand[name] and self._is_due(name, hours * 3600):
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

    async def _keep(self, name: str, request: Scheduled) -> None:
        log.info("scheduled %s begins", name)
        try:
            await self._run(request)
        except Exception as error:
            self.problems[name] = f"the scheduled {name} failed, and will be tried again: {as_refusal(error).message}"
            self._failures[name] = self._failures.get(name, (0, 0.0))[0] + 1, time.time()
        else:
            self._note_success(name)
        finally:
            del self.running[name]

    def _note_success(self, name: str) -> None:
        self._finished[name] = time.time()
        self._failures.pop(name, None)
        self.problems.pop(name, None)
        with suppress(OSError):
            self._stamp(name).touch()


def _intervals(config: Config) -> dict[str, float]:
    """In hours; 0 for never."""
    return {"crawl": config.riot.every_hours, "feed": config.feed.every_hours if config.feed.url else 0}
