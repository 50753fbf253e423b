"""Keeps the revision in step with the corpus folder."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ...engine.game.gameset import Lang
from ...engine.messages.jobs import corpus as say
from ...engine.plain import printable
from ...index.corpus.agent_files import AgentFileReader
from ...index.corpus.batches import Progress, merged_table
from ...index.corpus.cache import Cache
from ...index.corpus.listing import Listing, list_corpus
from ...index.corpus.pack_files import PackFiles, current_pack
from ...index.corpus.revision import Contents, Revision
from ...index.corpus.survey import Inputs, Survey, with_nicknames
from ...index.matches.table import MatchTable
from ..home import Home
from ..status import CorpusStatus
from .activity import Activity
from .learner import Learner
from .note_indexer import NoteIndexer
from .watcher import watch_folder
from .worker import Worker

log = logging.getLogger(__name__)

RESCAN_S = 60  # network drives and linked files may send no events
CLOCK_TICK_S = 0.02
MANY_NOTES = 100  # with more, every set is loaded ahead, as loading one inside a request would hold up the others
MOST_PROBLEMS = 8  # of each kind, so that many of one cannot hide another

_Result = TypeVar("_Result")


class Indexer:
    def __init__(self, home: Home, starter: bool, on_revision: Callable[[Revision], None]) -> None:
        self._folder, self._memory, self._starter, self._on_revision = home.corpus, home.memory, starter, on_revision
        self._cache = Cache(home.cache / "corpus")
        self.revision = Revision(0, Contents(starter=starter))
        self._listing = Listing()
        self._notes, self._packs = NoteIndexer(self._folder, self._cache), PackFiles(self._folder, self._cache)
        self._agent_files = AgentFileReader(self._folder)
        self._learner = Learner(self._folder, self._cache, self._publish)
        self._worker = Worker()
        self._hint, self._publishing = asyncio.Event(), asyncio.Lock()
        self._loaded, self._unloaded = asyncio.Event(), asyncio.Event()
        self._syncs: list[asyncio.Future[int]] = []
        self._reading_notes: Activity | None = None
        self._failure = ""

    async def run(self) -> None:
        """Until cancelled."""
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        await self._learner.restore()
        try:
            async with asyncio.TaskGroup() as group:
                first_scan = self._next_scan()
                group.create_task(self._keep_scanning())
                group.create_task(self._learner.run())
                group.create_task(self._keep_loading(first_scan))
                await asyncio.wait([first_scan])
                group.create_task(watch_folder(self._folder, self._hint.set, lambda: bool(self._listing.files)))
        finally:
            self._worker.stop()
            self._notes.stop()

    @property
    def loading(self) -> bool:
        """The revision lacks some of what the corpus held at the start, so an answer from it could be wrong."""
        return not self._loaded.is_set()

    async def loaded(self) -> None:
        await self._loaded.wait()

    async def sync(self, progress: Progress | None = None) -> None:
        """All that was on disk at the call is indexed and fitted."""
        listener = progress or (lambda *_: None)
        self._learner.listeners.append(listener)
        try:
            await self._learner.settled(await self._next_scan())
            await self.loaded()
        finally:
            self._learner.listeners.remove(listener)

    def set_starter(self, starter: bool) -> None:
        """It decides what each set rests on, so the corpus loads again."""
        if starter != self._starter:
            self._starter = starter
            self._loaded.clear()
            self._unloaded.set()

    async def forget_deleted_notes(self) -> None:
        """Take out of the research memory whatever it quotes that the notes no longer say."""
        if self._memory.exists():
            await asyncio.to_thread(self._forget_deleted_notes)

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

    @property
    def survey(self) -> Survey:
        """The corpus's matches as last read. It is replaced whole, never filled in bit by bit."""
        return self._learner.survey

    @property
    def folders(self) -> tuple[Path, Path]:
        """The corpus, and its cache."""
        return self._folder, self._cache.folder

    def matches(self) -> dict[int, int]:
        """How many the corpus has of each set."""
        return {number: holding.matches for number, holding in self._learner.survey.sets.items()}

    @property
    def working_on(self) -> list[Activity]:
        """Empty when nothing is being read or fitted, or waits to be. Unlike `status`, this loads no set."""
        return self._long_work() or ([Activity(say.LOADING)] if self.loading else [])

    async def caches_read(self) -> None:
        """Until the corpus is loaded, or is found to need more than its caches."""
        while self.loading and not self._long_work():
            with suppress(TimeoutError):
                async with asyncio.timeout(CLOCK_TICK_S):
                    await self.loaded()

    def _long_work(self) -> list[Activity]:
        return [*filter(None, [self._reading_notes]), *self._learner.activities]

    def status(self, lang: Lang = "en") -> CorpusStatus:
        survey, listing, revision = self._learner.survey, self._listing, self.revision
        notes, unreadable = revision.contents.notes, self._notes.problems
        skipped = {"file of another type": listing.others + self._packs.foreign, "unreadable note": len(unreadable)}
        kinds = (
            [self._failure, self._cache.problem, *listing.problems],
            self._packs.problems,
            self._agent_files.problems,
            self._learner.problems,
            [f"{name}: {problem}" for name, problem in unreadable.items()],
        )
        return CorpusStatus(
            folder=str(self._folder),
            revision=revision.number,
            loading=self.loading,
            working_on="; ".join(activity.worded(lang) for activity in self.working_on),
            files=len(listing.files),
            matches=sum(self.matches().values()),
            left_out=dict((survey.left_out() + Counter(skipped)).most_common()),
            outweighed={number: holding.matches for number, holding in survey.sets.items() if not holding.used},
            passages=sum(len(part.passages) for part in (*notes.about_game, *notes.private)),
            private_passages=sum(len(part.passages) for part in notes.private),
            sets={} if self.loading else {number: revision.meta(number).basis for number in revision.games},
            problems=[*dict.fromkeys(printable(problem) for kind in kinds for problem in _first_few(kind))],
        )

    def _next_scan(self) -> "asyncio.Future[int]":
        """The learner's ticket for what a scan that starts after this call finds."""
        scanned: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._syncs.append(scanned)
        self._hint.set()
        return scanned

    async def _keep_loading(self, scan: "asyncio.Future[int]") -> None:
        while True:
            await self._learner.usable(await scan)
            if not self._unloaded.is_set():
                self._loaded.set()
                self._announce()
            await self._unloaded.wait()
            self._unloaded.clear()
            scan = self._next_scan()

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
            for sync in syncs:
                if not sync.done():
                    sync.set_result(ticket)
            with suppress(TimeoutError):
                async with asyncio.timeout(RESCAN_S):  # wait_for can swallow a cancellation
                    await self._hint.wait()
            hinted = self._hint.is_set()

    async def _scan(self) -> None:
        before, self._listing = self._listing, await asyncio.to_thread(self._list_and_read_small_files)
        notes = self._notes.notes
        try:
            await self._notes.update(self._listing.notes, self._packs.packs, self._note_progress)
        finally:
            self._reading_notes = None
            if before.packs != self._listing.packs or self._contents() != self.revision.contents:
                await self._publish()
        if self.loading or notes is not self._notes.notes:
            await self.forget_deleted_notes()

    def _list_and_read_small_files(self) -> Listing:
        listing = list_corpus(self._folder)
        now = time.time()
        if any(abs(now - file.modified_ns / 1e9) < CLOCK_TICK_S for file in listing.files):
            time.sleep(CLOCK_TICK_S)  # a second write in the same tick would leave the file's times as they are
        self._packs.update(listing.packs)
        self._agent_files.update(listing.agent_files)
        return listing

    def _note_progress(self, message: str, done: int, total: int) -> None:
        self._reading_notes = Activity(say.READING_NOTES, share=done / total)
        for listener in self._learner.listeners:
            listener(message, done, total)

    def _forget_deleted_notes(self) -> None:
        from ..research.memory import Memory

        notes = self._notes
        Memory(self._memory).forget(lambda file, quote: file in notes.problems or notes.notes.says(file, quote))

    def _contents(self) -> Contents:
        learned, packs = self._learner.learned, self._packs.packs
        completed = {n: with_nicknames(each.pack, current_pack(n, packs)) for n, each in learned.items() if each.pack}
        return Contents(
            starter=self._starter,
            notes=self._notes.notes,
            packs=packs | completed,
            digests={number: each.digest for number, each in learned.items()},
            agent_files=self._agent_files.read,
        )

    async def _publish(self) -> None:
        async with self._publishing:
            revision = Revision(self.revision.number + 1, self._contents(), self.revision)
            many_notes = len(self._listing.notes) > MANY_NOTES
            for number in [*(revision.games if many_notes else revision.asked_for)]:
                await asyncio.to_thread(_warm, revision, number)
            self.revision = revision
            if not self.loading:
                self._announce()

    def _announce(self) -> None:
        try:
            self._on_revision(self.revision)
        except Exception:
            log.exception("Revision %s could not be announced", self.revision.number)


def _first_few(problems: list[str]) -> Iterator[str]:
    problems = [*filter(None, problems)]
    yield from problems[:MOST_PROBLEMS]
    if more := problems[MOST_PROBLEMS:]:
        yield more[0] + (f"; and {len(more) - 1:,} more" if more[1:] else "")


def _warm(revision: Revision, set: int) -> None:
    try:
        revision.warm(set)
    except Exception:
        log.exception("Set %s of revision %s could not be loaded", set, revision.number)
