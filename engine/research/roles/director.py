"""The entry step, which reads a question and picks its route, and the director, which plans an open one."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import TypeVar

from msgspec import structs

from ...bus.agent import agent
from ...bus.registry import Registry
from ...game.gameset import GameSet
from ...narration.prompt import as_data
from ...questions.filling import INSTRUCTIONS, filled_question
from ...questions.query import Question
from ...questions.reader import read_question
from ..facts.sources import Sources
from ..messages import Route, Task
from ..model_budget import ModelBudget, Prompt
from ..subtasks import MAX_SUBTASKS, Subtasks, fixed_chain, json_values, read_plan
from .prompts import DIRECTOR, DUTIES, TRY_AGAIN, prompt
from .researcher import DIRECT

_PLAN_TOKENS, _QUERY_TOKENS, _QUESTION_TOKENS = 300, 160, 250

Read = TypeVar("Read")


@agent
async def entry(task: Task, sources: Sources, budget: ModelBudget) -> AsyncIterator[Route]:
    """Code reads the question. The model is asked only where code could not account for every word."""
    games, has_board = sources.library.games, sources.report is not None
    set = sources.report.set if sources.report else task.set
    rivals = [each.name for each in sources.team.opponents] if sources.team else []
    reading = await asyncio.to_thread(read_question, task.subject, games, set, task.lang, has_board, rivals)
    filled = None
    if not reading.questions and not reading.ambiguous:
        messages = prompt(
            INSTRUCTIONS, question=as_data(task.subject, _QUESTION_TOKENS), board="given" if has_board else "none"
        )
        read = partial(_read_query, text=task.subject, game=games[reading.set], has_board=has_board)
        if filled := await _ask_twice(budget, "entry", messages, _QUERY_TOKENS, read):
            reading = structs.replace(reading, questions=(filled,))
    await asyncio.to_thread(sources.library.meta, reading.set)  # slow the first time, and the answers run on the loop
    yield Route(not reading.is_open, has_board, reading, by_model=filled is not None)


@agent
async def director(task: Task, route: Route, roles: Registry, budget: ModelBudget) -> AsyncIterator[Subtasks]:
    if route.simple:
        yield fixed_chain([DIRECT], analyse=False)
        return
    duties = "\n".join(f"- {name}: {DUTIES[name]}" for name in roles.agents)
    messages = prompt(
        DIRECTOR.format(most=MAX_SUBTASKS, roles=duties),
        question=as_data(task.subject, _QUESTION_TOKENS),
        board="given" if route.board else "none",
    )
    plan = await _ask_twice(budget, "director", messages, _PLAN_TOKENS, partial(read_plan, roles=roles))
    yield plan or fixed_chain([task.subject])


async def _ask_twice(
    budget: ModelBudget, role: str, messages: Prompt, max_tokens: int, read: Callable[[str], Read]
) -> Read | None:
    """A reply that cannot be read is asked for once more, with the error."""
    for _ in range(2):
        reply = await budget.ask(role, messages, max_tokens)
        if reply is None:
            break
        try:
            return read(reply)
        except ValueError as error:
            correction = TRY_AGAIN.format(error=as_data(str(error), 60))
            messages = [*messages, {"role": "assistant", "content": reply}, {"role": "user", "content": correction}]
    return None


def _read_query(reply: str, text: str, game: GameSet, has_board: bool) -> Question:
    for value in json_values(reply):
        if isinstance(value, dict) and "want" in value:
            return filled_question(value, text, game, has_board)
    raise ValueError('the reply holds no JSON object with "want"')
