"""The researcher: facts with their sources, found by code. No other role sees a search hit."""

import asyncio
from collections.abc import AsyncIterator

from msgspec.structs import replace

from ...bus.agent import agent
from ...messages.prose import ask as say
from ..facts.lookups import Lookups
from ..facts.metagame import metagame
from ..facts.notes import excerpt, topic_notes
from ..facts.periods import comparison
from ..facts.question import Question, read_question
from ..facts.sources import Sources
from ..facts.web import from_the_web
from ..messages import Fact, Facts, Subtask, Task

# The tasks that code sets. Any other is a question.
BRIEF, WEB, DIRECT = "<brief>", "<web>", "<direct>"

_NOTES = 3


@agent
async def researcher(step: Subtask, task: Task, sources: Sources) -> AsyncIterator[Facts]:
    if step.task != WEB:
        found = await asyncio.to_thread(_at_home, step.task, task, sources)
    elif sources.web:
        queries = await asyncio.to_thread(_queries, task, sources)
        found = Facts(facts=tuple(await from_the_web(sources.web, queries, task.lang)))
    else:
        return
    letter = chr(ord("A") + int(step.id.rpartition("-")[2]) - 1)
    numbered = tuple(replace(fact, id=f"{letter}{n}") for n, fact in enumerate(found.facts, 1))
    yield replace(found, facts=numbered, step=step.id)


def question_of(text: str, task: Task, sources: Sources) -> Question:
    set = sources.report.set if sources.report else task.set
    return read_question(text, sources.library.games, set, task.lang, fixed=sources.report is not None)


def direct_answer(question: Question, lookups: Lookups) -> list[Fact]:
    """That of the first intent that has one. A bare name asks what there is to know about it."""
    answers = (lookups.answering(intent) for intent in question.intents)
    return next(filter(None, answers), None) or (lookups.profiles() if question.only_names else [])


def _at_home(topic: str, task: Task, sources: Sources) -> Facts:
    if topic == BRIEF:
        return (metagame if task.kind == "brief" else topic_notes)(task, sources)
    question = question_of(task.subject, task, sources)
    if topic == DIRECT:
        lookups = Lookups(question, task, sources)
        return Facts(facts=lookups.labelled(direct_answer(question, lookups)), set=question.game.number)
    if topic.strip() and topic != task.subject:  # a part of the question, and so of its set
        part = read_question(topic, sources.library.games, question.game.number, task.lang, fixed=True)
        question = replace(part, set_given=question.set_given, figures=question.figures | part.figures)
    return Facts(facts=_everything_on(question, task, sources), set=question.game.number)


def _everything_on(question: Question, task: Task, sources: Sources) -> tuple[Fact, ...]:
    lookups, lang = Lookups(question, task, sources), task.lang
    asked = [fact for intent in question.intents for fact in lookups.answering(intent)]
    set = question.game.number if question.set_given else None
    notes = [
        replace(excerpt(passage, question.text), group=say.FROM_NOTES(lang))
        for passage in sources.library.search_notes(question.text, set, _NOTES)
    ]
    distinct = {fact.line: fact for fact in (*asked, *notes, *lookups.board(), *lookups.profiles())}
    distinct |= {fact.line: fact for fact in lookups.rules_of_thumb()}
    return lookups.labelled(list(distinct.values()))


def _queries(task: Task, sources: Sources) -> list[str]:
    lang = task.lang
    if task.kind == "ask":
        return [say.WEB_QUESTION(lang, question=task.subject)]
    if task.kind == "topic":
        return [query(lang, topic=task.subject) for query in say.WEB_TOPIC]
    compared = comparison(task, sources)
    return [query(lang, set=compared.game.number, patch=compared.digest.patches[-1]) for query in say.WEB_PATCH]
