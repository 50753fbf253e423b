"""The research roles in this process, and a model that plays them."""

import asyncio
import json
import re

from hexcoach.daemon.llm.calls import Completion
from hexcoach.engine.bus.trace import Trace
from hexcoach.engine.errors import Refusal
from hexcoach.engine.lookups.comp_finder import find_comp
from hexcoach.engine.lookups.comp_page import comp_page
from hexcoach.engine.lookups.explore import NEEDS_MATCHES, explore, understand
from hexcoach.engine.narration.tokens import estimate_tokens
from hexcoach.engine.reading.reader import read_board
from hexcoach.engine.research.facts.sources import Sources
from hexcoach.engine.research.messages import Task
from hexcoach.engine.research.model_budget import ModelBudget
from hexcoach.engine.research.run import work
from hexcoach.engine.research.write_up import WriteUp
from hexcoach.index.explorer.starter import load_answers
from support.advice import advise, library

_OPENINGS = {
    "You turn": "entry",
    "You plan": "director",
    "You are an analyst.": "analyst",
    "You are a reviewer": "reviewer",
    "You are an analyst, and": "revision",
    "You are a writer": "writer",
}


def plan(*steps):
    """Each step is (id, role, task, *needs)."""
    return json.dumps({"subtasks": [{"id": id, "role": r, "task": t, "needs": needs} for id, r, t, *needs in steps]})


def facts_in(messages):
    return re.findall(r"^\[([A-H]\d+)\] (.*)$", messages[1]["content"].partition("</facts>")[0], re.MULTILINE)


def echo(count, lead=""):
    """A model that repeats facts, which no check can fault."""
    return lambda messages: "\n".join(f"{lead}{text} [{id}]" for id, text in facts_in(messages)[-count:])


class Actor:
    """Give a role its text, a function of the messages, a list of those to take in turn, or None to hang."""

    def __init__(self, **parts):
        self.parts = {
            "entry": '{"want": "open"}',
            "director": "no",
            "analyst": echo(4, "IMPACT: "),
            "reviewer": "OK",
            "revision": "?",
            "writer": echo(1),
        }
        self.parts |= parts
        self.calls = []

    def reply(self, messages):
        role = next(role for opening, role in _OPENINGS.items() if messages[0]["content"].startswith(opening))
        self.calls.append((role, messages))
        part = self.parts[role]
        part = part.pop(0) if isinstance(part, list) else part
        return part(messages) if callable(part) else part

    async def __call__(self, messages, max_tokens):
        if (text := self.reply(messages)) is None:
            await asyncio.Event().wait()
        return Completion(text, sum(estimate_tokens(each["content"]) for each in messages) + estimate_tokens(text), 0.0)

    @property
    def roles(self):
        return [role for role, _ in self.calls]


class StarterExplorer:
    """The explorer of a daemon that has no matches of its own."""

    async def answer(self, query, lang):
        if not (answers := load_answers(query.set)):
            raise Refusal(NEEDS_MATCHES, "no matches")
        games = library().games
        return explore(understand(query, games, [], lang), games[query.set], answers, lang)

    async def comp_page(self, name, set, lang):
        return comp_page(find_comp(library(), name, set, lang), load_answers(set), lang)


def run(kind, subject="", *, lang="en", set=16, by="patch", board=None, model=None, breaker_s=300, **sources):
    """The page, with the `work` and the trace's `steps` attached."""
    task = Task(kind=kind, lang=lang, today="2027-01-02", set=set, subject=subject, by=by)
    set_index = sources.pop("library", None) or library()
    sources = {"library": set_index, "digest": set_index.digest, "explorer": StarterExplorer(), **sources}
    if board:
        sources |= {"report": advise(board, lang), "team": read_board(board, set_index.games, lang, 16).team}
    trace = Trace()
    done = asyncio.run(work(task, Sources(**sources), ModelBudget(trace, model), [trace], breaker_s=breaker_s))
    page = WriteUp(done)
    page.work, page.steps = done, trace.steps
    return page
