"""Running the roles for a client: progress out, the page out, and the run into memory."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from time import monotonic

from msgspec.structs import replace

from ...engine.answers import TextOutcome
from ...engine.bus.trace import Trace
from ...engine.game.gameset import Lang
from ...engine.game.team import Team
from ...engine.messages.prose.brief import DOING
from ...engine.report import Report
from ...engine.research.facts.sources import Sources
from ...engine.research.messages import Task
from ...engine.research.model_budget import ModelBudget
from ...engine.research.run import BREAKER_S, RunResult, work
from ...engine.research.write_up import WriteUp
from ...index.corpus.revision import Revision
from ..jobs.job import Job
from ..protocol import Run, Text
from .memory import Memory, Recording


class ResearchRun:
    """One task, from start to remembered."""

    def __init__(self, task: Task, job: Job) -> None:
        self.memory = Memory(job.home.memory)
        self.trace = Trace()
        self._task, self._job = task, job
        self._budget = ModelBudget(
            self.trace, partial(job.model.complete, lang=task.lang) if job.model.configured else None
        )
        self._started = datetime.now().astimezone().isoformat(timespec="seconds")
        self._deadline = monotonic() + BREAKER_S

    async def run(
        self, library: Revision, report: Report | None = None, team: Team | None = None
    ) -> tuple[RunResult, WriteUp]:
        sources = Sources(
            library=library,
            digest=library.digest,
            report=report,
            team=team,
            explorer=self._job.explorer,
            past=self.memory.past,
        )
        if endpoint := self._job.config.brief.searxng:
            from .searxng import search

            sources = replace(sources, web=partial(search, endpoint))
        listeners = (self.trace, _Progress(self._job, self._task.lang))
        try:
            done = await work(self._task, sources, self._budget, listeners, breaker_s=self._deadline - monotonic())
        except BaseException as error:
            outcome = "cancelled" if isinstance(error, asyncio.CancelledError) else f"failed: {error}"
            await asyncio.to_thread(self._remember, self._task.subject, outcome, None)
            raise
        page = WriteUp(done)
        outcome = "out of time" if not done.in_time else "partly failed" if done.failures else "ok"
        if self._budget.problem:
            outcome += f"; model: {self._budget.problem}"
        await asyncio.to_thread(
            self._remember, page.title, outcome, Recording(done, self._budget.replies, page.markdown)
        )
        if library.contents.notes is not self._job.indexer.revision.contents.notes:  # one may have gone meanwhile
            await self._job.indexer.forget_deleted_notes()
        return done, page

    def outcome(self, page: WriteUp, *problems: str) -> TextOutcome:
        return TextOutcome(
            source=page.written_by,
            dropped=page.dropped,
            notes_sent=page.notes_in(self._budget.sent),
            error="; ".join(filter(None, (self._budget.problem, self.memory.problem, *problems))) or None,
            tokens=sum(step.tokens for step in self.trace.steps),
            cost=sum(step.cost for step in self.trace.steps),
        )

    def _remember(self, subject: str, outcome: str, recording: Recording | None) -> None:
        kind, steps = self._task.kind, self.trace.steps
        self.memory.record(
            Run(id=0, kind=kind, subject=subject, started=self._started, outcome=outcome, steps=steps), recording
        )


def send_page(page: WriteUp, job: Job) -> None:
    for index, block in enumerate(page.blocks, 1):
        job.send(Text(block + ("\n\n" if index < len(page.blocks) else "\n")))


class _Progress:
    """A listener that tells the client which role is at work."""

    def __init__(self, job: Job, lang: Lang) -> None:
        self._job, self._lang = job, lang
        self._said: set[str] = set()

    def started(self, agent: str) -> None:
        role = agent.partition("-")[0]
        if role in DOING and role not in self._said:
            self._said.add(role)
            self._job.progress(DOING[role](self._lang))

    def published(self, sender: str, message: object, receivers: Sequence[str]) -> None:
        pass

    def finished(self, agent: str, outcome: str) -> None:
        pass
