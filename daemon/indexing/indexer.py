"""Keeps the revision in step with the corpus folder."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from ...engine.plain import printable
from ...index.corpus.batches import Progress, merged_table
from ...index.corpus.cache import Cache
from ...index.corpus.listing import Listing, list_corpus
from ...index.corpus.revision import Contents, Revision
from ...index.corpus.survey import Inputs
from ...index.corpus.texts import NoteFiles, PackFiles
from ...index.matches.table import MatchTable
from ..home import Home
from ..status import CorpusStatus
from .learner import Learner
from .watcher import watch_folder
from .worker import Worker

log = logging.getLogger(__name__)

RESCAN_S = 60  # network drives and linked files may send no events
CLOCK_TICK_S = 0.02
MANY_PASSAGES = 300  # more than this take too long to index inside a request
MOST_PROBLEMS = 20

_Result = TypeVar("_Result")


class Indexer:
    def __init__(self, home: Home, starter: bool, on_revision: Callable[[Revision], None]) -> None:
        self._folder, self._starter, self._on_revision = home.corpus, starter, on_revision
        self._cache = Cache(home.cache / "corpus")
        self.revision = Revision(0, Contents(starter=starter))
        self._listing = Listing()
        self._notes, self._packs = NoteFiles(self._folder), PackFiles(self._folder, self._cache)
        self._learner = Learner(self._folder, self._cache, self._publish)
        self._worker = Worker()
        self._hint, self._ready, self._publishing = asyncio.Event(), asyncio.Event(), asyncio.Lock()
        self._syncs: list[asyncio.Future[int]] = []
        self._warming: asyncio.Task[None] | None = None
        self._failure = ""

    async def run(self) -> None:
        """Until cancelled."""
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        await self._learner.restore()
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(self._keep_scanning())
                group.create_task(self._learner.run())
                await self._ready.wait()
                group.create_task(watch_folder(self._folder, self._hint.set))
        finally:
            self._worker.stop()

    async def ready(self) -> None:
        """The notes, packs and cached digests are in. This never waits for matches to be read or fitted."""
        await self._ready.wait()

    async def sync(self, progress: Progress | None = None) -> None:
        """All that was on disk at the call is indexed and fitted."""
        scanned: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._syncs.append(scanned)
        self._hint.set()
        listener = progress or (lambda *_: None)
        self._learner.listeners.append(listener)
        try:
            await self._learner.settled(await scanned)
        finally:
            self._learner.listeners.remove(listener)

    def set_starter(self, starter: bool) -> None:
        if starter != self._starter:
            self._starter = starter
            self._hint.set()

    async def in_worker(
        self, function: Callable[..., _Result], *args: object, progress: Progress | None = None
    ) -> _Result:
        """For a job's heavy work; see `Worker.call`."""
        return await self._worker.call(function, *args, progress=progress)

    async def table(self, set: int) -> MatchTable | None:
        """The corpus's matches of one set as last read, whether or not advice rests on them."""
        survey = self._learner.survey
        if set not in survey.sets:
            return None
        return await self.in_worker(merged_table, self._folder, self._cache.folder, survey.batches, set)

    def matches(self) -> dict[int, int]:
        """How many the corpus has of each set."""
        return {number: holding.matches for number, holding in self._learner.survey.sets.items()}

    @property
    def busy(self) -> bool:
        """Matches are being read or fitted, or wait to be. Unlike `status`, this loads no set."""
        return bool(self._learner.working_on)

    def status(self) -> CorpusStatus:
        survey, listing, revision = self._learner.survey, self._listing, self.revision
        skipped = {"file of another type": listing.others, "unreadable note": len(self._notes.problems)}
        general = filter(None, [self._failure, self._cache.problem, *listing.problems])
        problems = [*dict.fromkeys([*general, *self._packs.problems, *self._learner.problems, *self._notes.problems])]
        if len(problems) > MOST_PROBLEMS:
            problems[MOST_PROBLEMS:] = [f"and {len(problems) - MOST_PROBLEMS:,} more"]
        return CorpusStatus(
            folder=str(self._folder),
            revision=revision.number,
            working_on=printable(self._learner.working_on),
            files=len(listing.files),
            matches=sum(self.matches().values()),
            left_out=dict((survey.left_out() + Counter(skipped)).most_common()),
            outweighed={number: holding.matches for number, holding in survey.sets.items() if not holding.used},
            passages=len(revision.passages),
            sets={number: revision.meta(number).basis for number in revision.games},
            problems=[printable(problem) for problem in problems],
        )

    async def _keep_scanning(self) -> None:
        hinted = True
        while True:
            self._hint.clear()
            syncs, self._syncs = self._syncs, []
            try:
                await self._scan()
                self._failure = ""
            except Exception as error:
                log.exception("The corpus could not be scanned")
                self._failure = f"The corpus could not be scanned: {error}"
            inputs = Inputs(self._listing.matches, self._packs.packs, self._starter)
            ticket = self._learner.want(inputs, retry=hinted)
            self._ready.set()
            for sync in syncs:
                if not sync.done():
                    sync.set_result(ticket)
            with suppress(TimeoutError):
                async with asyncio.timeout(RESCAN_S):  # wait_for can swallow a cancellation
                    await self._hint.wait()
            hinted = self._hint.is_set()

    async def _scan(self) -> None:
        before, self._listing = self._listing, await asyncio.to_thread(self._read_texts)
        touched = (before.notes, before.packs) != (self._listing.notes, self._listing.packs)
        if touched or self._contents() != self.revision.contents:
            await self._publish()

    def _read_texts(self) -> Listing:
        listing = list_corpus(self._folder)
        now = time.time()
        if any(abs(now - file.modified_ns / 1e9) < CLOCK_TICK_S for file in listing.files):
            time.sleep(CLOCK_TICK_S)  # a second write in the same tick would leave the file's times as they are
        self._notes.update(listing.notes)
        self._packs.update(listing.packs)
        return listing

    def _contents(self) -> Contents:
        learned = self._learner.learned
        return Contents(
            starter=self._starter,
            passages=self._notes.passages,
            packs=self._packs.packs | {number: each.pack for number, each in learned.items() if each.pack},
            digests={number: each.digest for number, each in learned.items()},
        )

    async def _publish(self) -> None:
        async with self._publishing:
            revision = Revision(self.revision.number + 1, self._contents(), self.revision)
            for number in [*revision.asked_for]:
                await asyncio.to_thread(_warm, revision, number)
            self.revision = revision
            try:
                self._on_revision(revision)
            except Exception:
                log.exception("Revision %s could not be announced", revision.number)
            if len(revision.passages) > MANY_PASSAGES and (self._warming is None or self._warming.done()):
                self._warming = asyncio.create_task(asyncio.to_thread(self._warm_others))

    def _warm_others(self) -> None:
        done = None
        while done is not self.revision:
            done = self.revision
            for number in done.games:
                if done is self.revision:
                    _warm(done, number)


def _warm(revision: Revision, set: int) -> None:
    try:
        revision.warm(set)
    except Exception:
        log.exception("Set %s of revision %s could not be loaded", set, revision.number)
