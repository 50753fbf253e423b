"""A question, with or without a board."""

import asyncio
from datetime import date

from ...engine.answers import TextOutcome
from ...engine.errors import Refusal
from ...engine.messages.prose.ask import NO_QUESTION
from ...engine.reading.reader import read_board
from ...engine.research.messages import Task
from ..protocol import Ask
from ..research.runs import ResearchRun, send_page
from .job import Job


async def run(request: Ask, job: Job) -> TextOutcome:
    if not (question := request.question.strip()):
        raise Refusal("bad_request", NO_QUESTION(request.lang))
    library, today, report, team = job.indexer.revision, date.today(), None, None
    if request.board:
        report = await asyncio.to_thread(job.coach.advise, request.board, library, request.lang, set=request.set)
        team = read_board(request.board, library.games, request.lang, request.set).team
    task = Task(kind="ask", lang=request.lang, today=today.isoformat(), set=request.set, subject=question)
    research_run = ResearchRun(task, job)
    _, page = await research_run.run(library, report, team)
    send_page(page, job)
    return research_run.outcome(page)
