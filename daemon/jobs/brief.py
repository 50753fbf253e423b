"""The brief on a patch, a week or a topic. Each one is saved."""

import asyncio
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from ...engine.answers import TextOutcome
from ...engine.messages.prose.brief import NOT_SAVED, SAVED
from ...engine.reading.names import fold
from ...engine.research.charts import as_html
from ...engine.research.messages import Task
from ...index.files import write_atomically
from ..protocol import Brief, Html
from ..research.runs import ResearchRun, send_page
from .job import Job

_INDEXING_S = 120  # a brief waits this long for new matches and notes, then goes on with what is in
_saving = asyncio.Lock()


async def run(request: Brief, job: Job) -> TextOutcome:
    lang, topic, today = request.lang, request.topic.strip(), date.today().isoformat()
    task = Task(
        kind="topic" if topic else "brief", lang=lang, today=today, set=request.set, subject=topic, by=request.by
    )
    research_run = ResearchRun(task, job)
    with suppress(TimeoutError):
        async with asyncio.timeout(_INDEXING_S):
            await job.indexer.sync(job.progress)
    library = job.indexer.revision
    work, page = await research_run.run(library.with_private_notes() if topic and request.private else library)
    files = {".md": page.markdown}
    if request.html:
        files[".html"] = await asyncio.to_thread(as_html, work, page)
    problem = ""
    if found := next((each for each in work.found if each.series), None):
        await asyncio.to_thread(research_run.memory.conclude, found.series, page.conclusions)
        period = "" if topic else "-" + ".".join(map(fold, found.period.split(".")))[:20]
        try:
            async with _saving:
                path = await asyncio.to_thread(_save, job.home.briefs, f"{today}-{found.series}{period}-{lang}", files)
            job.progress(SAVED(lang, path=path))
        except OSError as error:
            problem = NOT_SAVED(lang, problem=error)
    send_page(page, job)
    if request.html:
        job.send(Html(files[".html"]))
    return research_run.outcome(page, problem)


def _save(folder: Path, name: str, files: dict[str, str]) -> Path:
    """Under a name that holds no other text, so that no earlier brief, or the user's edit of one, is lost."""
    for number in count(1):
        stem = name if number == 1 else f"{name}-{number}"
        contents = {folder / (stem + suffix): text.encode() for suffix, text in files.items()}
        if all(not path.exists() or path.read_bytes() == data for path, data in contents.items()):
            break
    for path, data in contents.items():
        if not path.exists():
            write_atomically(path, data)
    return path
