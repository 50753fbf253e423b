"""Follows the corpus's matches: counts at once in one worker, models in good time in another."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ...engine.errors import Refusal
from ...engine.messages.jobs import corpus as say
from ...index.corpus.batches import Progress
from ...index.corpus.cache import Cache, key_of
from ...index.corpus.survey import FittedSet, Inputs, Survey, fit_set, restore, take_survey
from .activity import Activity
from .worker import Worker

QUIET_S = 1.5  # files often arrive in a burst, and one fit should cover it
LONGEST_WAIT_S = 30.0  # for a quiet that a crawl may never give
REST_AFTER_FIT = 4  # times its length, so that a trickle of matches takes a fifth of a core at most

_Result = TypeVar("_Result")


class Learner:
    """Each `want` has a ticket, which is settled once the models cover those inputs or later ones.

    A fit is never abandoned for newer matches, so a steady trickle cannot starve it: they are counted on its result.
    """

    def __init__(self, folder: Path, cache: Cache, on_change: Callable[[], Awaitable[None]]) -> None:
        self._folder, self._cache, self._on_change = folder, cache, on_change
        self.survey = Survey()
        self.learned: dict[int, FittedSet] = {}
        self.listeners: list[Progress] = []
        self._reader, self._fitter = Worker(), Worker()
        self._doing: dict[Worker, Activity] = {}
        self._inputs, self._retry = Inputs(), False
        self._wanted = self._counted = self._fitted = 0  # tickets
        self._awaited: list[int] = []  # the tickets that someone is waiting for
        self._changed_at = 0.0
        self._read_failure = ""
        self._fit_failures: dict[str, str] = {}  # by content
        self._counting = asyncio.Lock()
        self._pulse = asyncio.Event()

    @property
    def activities(self) -> list[Activity]:
        return [*self._doing.values()] or [Activity(say.TO_BE_FITTED, number) for number in self._unfitted()]

    @property
    def problems(self) -> list[str]:
        failures = [self._fit_failures.get(holding.content, "") for holding in self.survey.sets.values()]
        files = [problem for batch in self.survey.batches for problem in batch.problems]
        return [*filter(None, [self._read_failure, *failures, self.survey.cache_problem]), *files]

    async def restore(self) -> None:
        self.survey, self.learned = await asyncio.to_thread(restore, self._cache)

    def want(self, inputs: Inputs, *, retry: bool) -> int:
        """`retry` tries again the files that could not be opened."""
        self._inputs, self._retry = inputs, self._retry or retry
        self._wanted += 1
        self._notify()
        return self._wanted

    async def settled(self, ticket: int) -> None:
        await self._awaiting(
            ticket, lambda: self._fitted >= ticket or (self._counted >= ticket and not self._unfitted())
        )

    async def usable(self, ticket: int) -> None:
        """Those inputs are counted, and each set that rests on the corpus has models, if only older ones."""

        def modelled() -> bool:
            return self._counted >= ticket and all(number in self.learned for number in self._unfitted())

        await self._until(lambda: self._counted >= ticket)
        if not modelled():
            await self._awaiting(ticket, lambda: self._fitted >= ticket or modelled())

    async def _awaiting(self, ticket: int, condition: Callable[[], bool]) -> None:
        """While someone waits, a fit does not."""
        self._awaited.append(ticket)
        self._notify()
        try:
            await self._until(condition)
        finally:
            self._awaited.remove(ticket)

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(self._keep_counting())
                group.create_task(self._keep_fitting())
        finally:
            self._reader.stop()
            self._fitter.stop()

    async def _keep_counting(self) -> None:
        while True:
            await self._until(lambda: self._wanted > self._counted)
            await self._count({})

    async def _count(self, fresh: dict[int, FittedSet]) -> None:
        async with self._counting:
            ticket, inputs, retry, self._retry = self._wanted, self._inputs, self._retry, False
            before = self.survey, self.learned
            learned = self.learned | {number: each for number, each in fresh.items() if self._uses(number)}
            if self._needs_survey(inputs, learned, retry):
                try:
                    arguments = self._folder, self._cache.folder, inputs, self.survey, learned
                    self.survey, learned = await self._call(
                        self._reader, Activity(say.READING_MATCHES), take_survey, *arguments
                    )
                    self._read_failure = ""
                except Refusal as refusal:
                    self._read_failure = f"The corpus's matches could not be read: {refusal}"
            self.learned = learned
            if self.survey.sets != before[0].sets:
                self._changed_at = time.monotonic()
            if self.survey.inputs != before[0].inputs or learned != before[1]:
                await self._on_change()
            self._counted = ticket
            self._notify()

    def _needs_survey(self, inputs: Inputs, learned: dict[int, FittedSet], retry: bool) -> bool:
        survey = self.survey
        if not inputs.files and not survey.batches:
            return False
        if retry and any(batch.retry for batch in survey.batches):
            return True
        behind = any(each.content != survey.sets[number].content for number, each in learned.items())
        return behind or survey.inputs != key_of(inputs)

    async def _keep_fitting(self) -> None:
        rested_at = 0.0
        while True:
            await self._until(lambda: self._counted > 0 and bool(self._unfitted()))
            await self._good_moment(rested_at)
            ticket, began = self._counted, time.monotonic()
            for number in self._unfitted():
                if number in self._unfitted():
                    await self._fit(number)
            self._fitted = ticket
            self._notify()
            rested_at = time.monotonic() + REST_AFTER_FIT * (time.monotonic() - began)

    async def _good_moment(self, rested_at: float) -> None:
        latest = time.monotonic() + LONGEST_WAIT_S
        while not any(self._fitted < ticket <= self._counted for ticket in self._awaited):
            moment = min(self._changed_at + QUIET_S, latest)
            if all(number in self.learned for number in self._unfitted()):  # a set with no models does not wait
                moment = max(moment, rested_at)
            if moment <= time.monotonic():
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(moment - time.monotonic()):
                    await self._pulse.wait()

    async def _fit(self, number: int) -> None:
        content = self.survey.sets[number].content
        arguments = self._folder, self._cache.folder, self.survey.batches, number, self._inputs.packs
        try:
            learned = await self._call(self._fitter, Activity(say.FITTING, number), fit_set, *arguments)
            if learned is None:
                raise Refusal("no_matches", "its files are gone")
        except Refusal as refusal:
            self._fit_failures[content] = f"Set {number} could not be fitted to the corpus's matches: {refusal}"
            async with self._counting:  # a cold start would have no old models either
                if self.learned.pop(number, None):
                    await self._on_change()
        else:
            await self._count({number: learned})

    def _uses(self, number: int) -> bool:
        return number in self.survey.sets and self.survey.sets[number].used

    def _unfitted(self) -> list[int]:
        """Newest first."""
        fitted = {each.content for each in self.learned.values() if each.fitted} | self._fit_failures.keys()
        return [n for n, each in reversed(self.survey.sets.items()) if each.used and each.content not in fitted]

    async def _call(self, worker: Worker, doing: Activity, function: Callable[..., _Result], *args: object) -> _Result:
        def progress(message: str, done: int, total: int) -> None:
            doing.share = done / total if total > 1 else None
            for listener in self.listeners:
                listener(message, done, total)

        self._doing[worker] = doing
        try:
            return await worker.call_with_retry(function, *args, progress=progress)
        finally:
            del self._doing[worker]

    def _notify(self) -> None:
        self._pulse.set()
        self._pulse = asyncio.Event()

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            await self._pulse.wait()
