"""Past research runs, and a replay of one."""

import asyncio

from msgspec.structs import replace

from ...engine.answers import TextOutcome
from ...engine.bus.trace import Trace as Listener
from ...engine.errors import Refusal
from ...engine.messages.prose import ask as say
from ...engine.research.facts.sources import Sources
from ...engine.research.model_budget import ModelBudget
from ...engine.research.run import work
from ...engine.research.write_up import WriteUp
from ..protocol import Run, Runs, Trace
from ..research.memory import Memory
from ..research.runs import send_page
from .job import Job


async def run(request: Trace, job: Job) -> TextOutcome | None:
    memory, lang = Memory(job.home.memory), request.lang
    if request.replay and request.run is None:
        raise Refusal("bad_request", say.WHICH_RUN(lang))
    runs = await asyncio.to_thread(memory.runs, request.run)
    if memory.problem:
        raise Refusal("no_memory", memory.problem)
    if request.run is not None and not runs:
        raise Refusal("unknown_run", say.NO_SUCH_RUN(lang, run=request.run))
    if request.replay:
        return await _replay(runs[0], memory, request, job)
    job.send(Runs(runs))
    return None


async def _replay(past: Run, memory: Memory, request: Trace, job: Job) -> TextOutcome:
    """The roles run again on the recorded facts and replies: no model, search or corpus is consulted."""
    recording = await asyncio.to_thread(memory.recording, past.id)
    if recording is None:
        raise Refusal("unknown_run", say.CANNOT_REPLAY(request.lang, run=past.id))
    library, trace = job.indexer.revision, Listener()
    budget = ModelBudget(trace, recorded=recording.replies)
    sources = Sources(library=library, digest=library.digest)
    page = WriteUp(await work(recording.work.task, sources, budget, [trace], earlier=recording.work))
    verdict = say.SAME_AGAIN if page.markdown == recording.text else say.DIFFERENT
    send_page(page, job)
    job.send(Runs([replace(past, outcome=verdict(request.lang, run=past.id), steps=trace.steps)]))
    return TextOutcome(source=page.written_by, dropped=page.dropped)
