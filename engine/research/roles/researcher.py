"""The researcher: facts with their sources, found by code. No other role sees a search hit."""

import asyncio
from collections.abc import AsyncIterator

from msgspec.structs import replace

from ...bus.agent import agent
from ...messages.prose import ask as say
from ...questions.reader import read_question
from ..answers.answer import answer, background, not_understood, notes_on
from ..facts.metagame import metagame
from ..facts.notes import topic_notes
from ..facts.periods import comparison
from ..facts.sources import Sources
from ..facts.web import from_the_web
from ..messages import Facts, Route, Subtask, Task

# The tasks that code sets. Any other is a question.
BRIEF, WEB, DIRECT = "<brief>", "<web>", "<direct>"


@agent
async def researcher(step: Subtask, task: Task, route: Route, sources: Sources) -> AsyncIterator[Facts]:
    if step.task == BRIEF:
        found = await asyncio.to_thread(metagame if task.kind == "brief" else topic_notes, task, sources)
    elif step.task != WEB:
        found = await _on_a_question(step.task, task, route, sources)
    elif sources.web:
        queries = await asyncio.to_thread(_queries, task, sources)
        found = Facts(facts=tuple(await from_the_web(sources.web, queries, task.lang)))
    else:
        return
    letter = chr(ord("A") + int(step.id.rpartition("-")[2]) - 1)
    numbered = tuple(replace(fact, id=f"{letter}{n}") for n, fact in enumerate(found.facts, 1))
    yield replace(found, facts=numbered, step=step.id)


async def _on_a_question(topic: str, task: Task, route: Route, sources: Sources) -> Facts:
    games, lang = sources.library.games, task.lang
    reading = route.reading or read_question(task.subject, games, task.set, lang)
    if topic == DIRECT and reading.questions:
        facts = await answer(reading, task, sources, route.by_model)
    elif topic == DIRECT:
        facts = [*not_understood(reading, games[reading.set], lang)]
        facts += notes_on(task.subject, reading.set if reading.set_given else None, lang, sources)
    else:
        topic = topic.strip() or task.subject
        if topic != task.subject:  # a part of the question, and so of its set
            part = await asyncio.to_thread(read_question, topic, games, reading.set, lang, route.board)
            reading = replace(part, set_given=reading.set_given)
        facts = await background(reading, topic, task, sources)
    return Facts(facts=tuple(facts), set=reading.set)


def _queries(task: Task, sources: Sources) -> list[str]:
    lang = task.lang
    if task.kind == "ask":
        return [say.WEB_QUESTION(lang, question=task.subject)]
    if task.kind == "topic":
        return [query(lang, topic=task.subject) for query in say.WEB_TOPIC]
    compared = comparison(task, sources)
    return [query(lang, set=compared.game.number, patch=compared.digest.patches[-1]) for query in say.WEB_PATCH]
