"""What the daemon does with each request."""

import asyncio
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from time import monotonic
from typing import Literal

from msgspec import structs

from .. import __version__
from ..engine.answers import Edited, TextOutcome
from ..engine.errors import Refusal
from ..engine.game.board import Board
from ..engine.game.gameset import Lang
from ..engine.lookups.catalog import catalog
from ..engine.lookups.explain import explain
from ..engine.lookups.facts import facts
from ..engine.lookups.odds import roll_odds
from ..engine.lookups.tier_list import tier_list
from ..engine.lookups.unit_stats import unit_stats
from ..engine.queries import Exploration
from ..engine.reading.editing import apply_edits
from ..engine.report import Report
from . import protocol as wire
from .config import Config
from .explorer import Explorer, Later
from .home import Home
from .indexing.indexer import Indexer
from .jobs.job import Job
from .jobs.loading import load_job
from .llm.model import Model
from .llm.narrator import Narrator
from .practice.requests import PracticeRequests
from .startup.plugins import load_plugins
from .startup.schedule import Schedule
from .startup.settings import Settings
from .startup.waiting import WaitingRequests
from .status import DaemonStatus
from .wire.peer import Call
from .wire.router import Router
from .wire.shared_boards import SharedBoards

TICK_S = 1.0
# These need neither the settings nor the corpus.
_AT_ONCE = frozenset({
    wire.Hello, wire.Status, wire.Cancel, wire.Shutdown, wire.Explain,
    wire.Put, wire.Boards, wire.Versions, wire.Restore, wire.Rename, wire.Delete, wire.Load,
})  # fmt: skip

Ending = Literal["stop", "restart", "idle"]

log = logging.getLogger(__name__)


class Server:
    def __init__(self, home: Home, service: bool, first_count: int) -> None:
        self.jobs_running = 0
        self._ended = asyncio.Event()
        self._ending: Ending = "idle"
        self._home = home
        self._service = service
        self._first_count = first_count
        self._started = monotonic()
        self._settings = Settings(home.config)
        config = self._settings.last_good() or Config()  # without good settings, no request gets as far as using these
        self._model = Model()
        self._narrator = Narrator(self._model)
        self._plugins = load_plugins()
        self._coach = self._plugins.coach
        self._boards = SharedBoards(home.boards, first_count, self._advise, self._narrate_settled, self._apply)
        self._schedule = Schedule(home.state, lambda request: self._run_job(request, lambda _: None))
        self.indexer = Indexer(home, config.starter, lambda _: self._boards.subscriptions.refresh())
        self._explorer = Explorer(self.indexer)
        self._practice = PracticeRequests(home.practice, self.indexer)
        self._model.configure(config.llm)
        self._settings.on_change = self._configure
        self._waiting = WaitingRequests(self.indexer, self._handle)
        self.router = Router(self._admit, self._boards.subscriptions.push_soon)

    async def run(self) -> Ending:
        busy = monotonic()
        while not self._ended.is_set():
            config = self._settings.last_good()
            if config and not self.indexer.loading:
                self._schedule.start_what_is_due(config)
            idle_minutes = (config or Config()).idle_minutes
            if self._has_work():
                busy = monotonic()
            if not self._service and monotonic() - max(busy, self.router.last_request) > idle_minutes * 60:
                log.info("idle for %g minutes", idle_minutes)
                break
            with suppress(TimeoutError):
                async with asyncio.timeout(TICK_S):
                    await self._ended.wait()
        await self._boards.flush()
        return self._ending

    def end(self, how: Ending) -> None:
        self._ending = how
        self._ended.set()

    def _has_work(self) -> bool:
        open_requests = any(peer.calls for peer in self.router.peers.values())
        return bool(open_requests or self._schedule.running or self.indexer.working_on)

    def _admit(self, request: wire.Request, call: Call) -> None:
        """An answer is right or it waits: for good settings by a refusal, and for the corpus in a queue."""
        if type(request) in _AT_ONCE:
            self._handle(request, call)
            return
        self._settings.current()
        if isinstance(request, wire.Sync):  # it waits by itself, and shows progress
            self._handle(request, call)
        else:
            self._waiting.handle_when_loaded(request, call)

    def _handle(self, request: wire.Request, call: Call) -> None:
        """Quick requests are answered here and now. Those that wait go on as tasks."""
        library = self.indexer.revision
        match request:
            case wire.Analyze():
                self._analyze(request, call)
            case wire.Put() | wire.Subscribe() | wire.Boards() | wire.Versions() | wire.Restore():
                self._boards.handle(request, call)
            case wire.Rename() | wire.Delete() | wire.Load() | wire.Save():
                self._boards.handle(request, call)
            case wire.Cancel(target):
                if target != call.id and target in call.peer.calls:
                    call.peer.calls[target].end(wire.Done(cancelled=True))
                call.end(wire.Done())
            case wire.Search(query, set, k, lang):
                searched = library.with_private_notes() if request.private else library
                call.answer(wire.Hits(searched.search(query, set, k, lang)))
            case wire.Apply():
                call.answer(wire.Applied(self._apply(request)))
            case wire.Catalog():
                call.answer(wire.CatalogReply(catalog(library.games, request.set, request.lang)))
            case wire.Comps(patch, region, sort, style):
                tiers = tier_list(library, request.set, patch, region, request.lang, sort, style)
                call.answer(wire.CompsReply(tiers))
            case wire.Comp():
                call.continue_with(lambda: self._comp_page(request, call))
            case wire.Facts(about):
                call.answer(wire.FactsReply(facts(library.games, about, request.set, request.lang)))
            case wire.Unit(unit):
                call.answer(wire.UnitReply(unit_stats(library, unit, request.set, request.lang)))
            case wire.Odds():
                pool = (request.level, request.gold, request.copies, request.owned, request.taken, request.others_taken)
                odds = roll_odds(library.games, request.unit, request.set, request.lang, *pool, request.board)
                call.answer(wire.OddsReply(odds))
            case wire.Explore():
                self._explore(request, call)
            case wire.Practice():
                call.continue_with(lambda: self._practice.handle(request, call))
            case wire.Explain(code):
                call.answer(wire.Explanations(explain(code, request.lang, self._plugins.rules)))
            case wire.Sync():
                job = self._job(call.send)
                call.continue_with(lambda: self.indexer.sync(job.progress if request.progress else None))
            case wire.Hello(protocol):
                if protocol != wire.PROTOCOL:
                    raise Refusal("version", f"hexcoach {__version__} speaks protocol {wire.PROTOCOL}, not {protocol}")
                call.answer(wire.Welcome(wire.PROTOCOL, __version__))
            case wire.Status():
                call.answer(wire.StatusReply(self._status(request.lang)))
            case wire.Shutdown():
                call.end(wire.Done())
                self.end("restart" if request.restart else "stop")
            case _:
                job_request: wire.JobRequest = request
                call.continue_with(lambda: self._run_asked_job(job_request, call.send))

    def _analyze(self, request: wire.Analyze, call: Call) -> None:
        reply = self._advise(request.board, request.lang, request.set, request.question, request.trace)
        if request.text:
            narrate = partial(self._narrator.narrate, reply.report, self.indexer.revision, request.lang)
            call.continue_with(lambda: narrate(request.question, lambda delta: call.send(wire.Text(delta)), False))
            call.send(reply)
        else:
            call.answer(reply)
        self._coach.tidy()

    def _apply(self, request: wire.Apply) -> Edited:
        games = self.indexer.revision.games
        return apply_edits(request.board, request.edits, games, request.lang, request.set, to=request.to)

    def _advise(
        self, board: Board | str, lang: Lang, set: int | None, question: str = "", trace: bool = False
    ) -> wire.ReportReply:
        library = self.indexer.revision
        report = self._coach.advise(board, library, lang, set=set, question=question, trace=trace, today=date.today())
        return wire.ReportReply(self._first_count + library.number, report)

    async def _narrate_settled(self, report: Report, lang: Lang, emit: Callable[[str], None]) -> TextOutcome:
        self._settings.current()
        return await self._narrator.narrate(report, self.indexer.revision, lang, "", emit, True)

    async def _run_asked_job(self, request: wire.JobRequest, send: Callable[[wire.Reply], None]) -> TextOutcome | None:
        with self._schedule.asked_for(request, self._settings.current):
            return await self._run_job(request, send)

    def _explore(self, request: wire.Explore, call: Call) -> None:
        def answer(found: Exploration) -> None:
            call.answer(wire.Explored(**structs.asdict(found)))

        async def wait_for(later: Later) -> None:
            answer(await later())

        found = self._explorer.answer_or_defer(request, request.lang, lambda doing: call.send(wire.Progress(doing)))
        if isinstance(found, Exploration):
            answer(found)
        else:
            call.continue_with(lambda: wait_for(found))

    async def _comp_page(self, request: wire.Comp, call: Call) -> None:
        page = await self._explorer.comp_page(
            request.comp, request.set, request.lang, lambda doing: call.send(wire.Progress(doing))
        )
        call.answer(wire.CompReply(page))

    async def _run_job(self, request: wire.JobRequest, send: Callable[[wire.Reply], None]) -> TextOutcome | None:
        self.jobs_running += 1
        try:
            run = await asyncio.to_thread(load_job, request)
            return await run(self._job(send))
        finally:
            self.jobs_running -= 1

    def _job(self, send: Callable[[wire.Reply], None]) -> Job:
        return Job(self._home, self._settings.current(), self.indexer, self._explorer, self._coach, self._model, send)

    def _configure(self, config: Config) -> None:
        self._model.configure(config.llm)
        self.indexer.set_starter(config.starter)

    def _status(self, lang: Lang) -> DaemonStatus:
        self._settings.last_good()
        corpus, model, agents = self.indexer.status(lang), self._model.status(lang), dict(self._coach.registry.health)
        corpus.revision += self._first_count
        problems = [
            self._settings.problem,
            *corpus.problems,
            model.problem,
            *self._boards.problems,
            *self._plugins.problems,
            *(f"agent {name} {health}" for name, health in agents.items() if health.startswith("failed")),
            *self._schedule.problems.values(),
            *("a client has left too many replies unread" for peer in self.router.peers.values() if peer.swamped),
        ]
        return DaemonStatus(
            version=__version__,
            pid=os.getpid(),
            uptime_s=round(monotonic() - self._started, 1),
            service=self._service,
            clients=len(self.router.peers),
            subscriptions=len(self._boards.subscriptions),
            docs=self._boards.names,
            agents=agents,
            corpus=corpus,
            model=model,
            problems=[problem for problem in problems if problem],
        )
