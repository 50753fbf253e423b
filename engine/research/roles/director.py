"""The entry step, which picks a question's route, and the director, which plans the long one."""

import asyncio
import re
from collections.abc import AsyncIterator

from msgspec import Struct

from ...bus.agent import agent
from ...bus.registry import Registry
from ...errors import Refusal
from ...game.pack import Item, Unit
from ...messages.findings.reading import either
from ...messages.prose import ask as say
from ...narration.prompt import as_data
from ...reading.names import lexicon, likeliest
from ..facts.lookups import Lookups
from ..facts.question import Question
from ..facts.sources import Sources
from ..messages import Task
from ..model_budget import ModelBudget
from ..subtasks import MAX_SUBTASKS, Subtasks, fixed_chain, read_plan
from .prompts import DIRECTOR, DUTIES, TRY_AGAIN, prompt
from .researcher import DIRECT, direct_answer, question_of

_PLAN_TOKENS = 300
_TYPO = 85  # how alike a word and a name must be


class Route(Struct, frozen=True):
    simple: bool
    board: bool = False


@agent
async def entry(task: Task, sources: Sources) -> AsyncIterator[Route]:
    yield Route(await asyncio.to_thread(_is_simple, task, sources), sources.report is not None)


@agent
async def director(task: Task, route: Route, roles: Registry, budget: ModelBudget) -> AsyncIterator[Subtasks]:
    if route.simple:
        yield fixed_chain([DIRECT], analyse=False)
        return
    duties = "\n".join(f"- {name}: {DUTIES[name]}" for name in roles.agents)
    messages = prompt(
        DIRECTOR.format(most=MAX_SUBTASKS, roles=duties),
        question=as_data(task.subject, 250),
        board="given" if route.board else "none",
    )
    for _ in range(2):
        reply = await budget.ask("director", messages, _PLAN_TOKENS)
        if reply is None:
            break
        try:
            yield read_plan(reply, roles)
        except ValueError as error:
            correction = TRY_AGAIN.format(error=as_data(str(error), 60))
            messages = [*messages, {"role": "assistant", "content": reply}, {"role": "user", "content": correction}]
        else:
            return
    yield fixed_chain([task.subject])


def _is_simple(task: Task, sources: Sources) -> bool:
    """Raises Refusal where a simple question's name is ambiguous or misspelt: a guess would answer another one."""
    question = question_of(task.subject, task, sources)
    if question.open:
        return False
    lookups, lang, names = Lookups(question, task, sources), task.lang, question.game.names[task.lang]
    if not direct_answer(question, lookups):
        if {"items", "odds", "profile"}.intersection(question.intents) and not question.named:
            _refuse_typo(question, task, sources)
        return False
    for found in question.named:
        if len(choices := {names[each.id]: each for each in found.meanings if isinstance(each, Unit | Item)}) > 1:
            raise Refusal("ambiguous_name", say.WHICH_ONE(lang, name=found.text, choices=either(list(choices), lang)))
    return True


def _refuse_typo(question: Question, task: Task, sources: Sources) -> None:
    lang = task.lang
    games = [question.game] if question.set_given else sources.library.games.values()
    for word in re.findall(r"[A-Za-z']{5,}", question.text)[:12]:
        for game in games:
            if close := likeliest([hit for hit in lexicon(game).scored(word) if hit[0] >= _TYPO], (Unit,)):
                choices = either([game.names[lang][each.id] for each in close], lang)
                raise Refusal("unknown_unit", say.DID_YOU_MEAN(lang, name=word, choices=choices))
