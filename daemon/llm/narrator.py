"""The coaching text for a report: from the model, checked, or else from templates."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import aclosing
from functools import partial

from msgspec import Struct, structs

from ...engine.answers import Dropped, TextOutcome
from ...engine.game.gameset import Lang
from ...engine.knowledge.library import Library
from ...engine.narration.draft import Draft
from ...engine.narration.prompt import MAX_ANSWER_TOKENS, Prompt, build_prompt
from ...engine.narration.statement import Statement
from ...engine.narration.statements import statements
from ...engine.narration.templates import bodies, heads, template
from ...engine.report import Report
from ..config import LlmConfig
from .calls import ModelFailure, Usage
from .model import Model

SETTLE_S = 0.7  # longer than the pause between two keystrokes or drops
LINGER_S = 0.25  # a subscription lets go of its call just before it asks again
MAX_KEPT = 64


class _Key(Struct, frozen=True):
    settings: LlmConfig
    asked: tuple[str, ...]  # the prompt's messages


class _SharedCall:
    """One call, and everyone who listens to it."""

    task: asyncio.Task[TextOutcome]

    def __init__(self) -> None:
        self.text = ""
        self.listeners: list[Callable[[str], None]] = []

    def say(self, delta: str) -> None:
        if delta:
            self.text += delta
            for listener in list(self.listeners):
                listener(delta)


class Narrator:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._running: dict[_Key, _SharedCall] = {}
        self._told: OrderedDict[_Key, tuple[str, TextOutcome]] = OrderedDict()

    async def narrate(
        self, report: Report, library: Library, lang: Lang, question: str, emit: Callable[[str], None], settle: bool
    ) -> TextOutcome:
        """Requests with the same evidence share one call. `settle` waits out a burst of edits before a new one."""
        said = statements(report, lang, library.games[report.set])
        if not self._model.configured:
            emit(template(said, lang, question))
            return TextOutcome(source="template", error=self._model.status(lang).problem or None)
        prompt = build_prompt(said, lang, question)
        key = _Key(self._model.settings, tuple(message["content"] for message in prompt.messages))
        if settle and key not in self._running and key not in self._told:
            await asyncio.sleep(SETTLE_S)
            key = _Key(self._model.settings, key.asked)
        if key in self._told:
            self._told.move_to_end(key)
            text, outcome = self._told[key]
            emit(text)
            return structs.replace(outcome, tokens=0, cost=0.0)
        if key not in self._running:
            telling = self._running[key] = _SharedCall()
            start = partial(_draft, said, prompt, library, report.set, lang)
            telling.task = asyncio.create_task(self._tell(key, telling, prompt, start, lang))
        return await self._listen(key, emit, LINGER_S if settle else 0)

    async def _listen(self, key: _Key, emit: Callable[[str], None], linger: float) -> TextOutcome:
        telling = self._running[key]
        telling.listeners.append(emit)
        try:
            if telling.text:
                emit(telling.text)
            return await asyncio.shield(telling.task)
        finally:
            telling.listeners.remove(emit)
            if not telling.task.done():
                asyncio.get_running_loop().call_later(linger, self._abandon, key, telling)

    def _abandon(self, key: _Key, telling: _SharedCall) -> None:
        if not telling.listeners and self._running.get(key) is telling:
            del self._running[key]
            telling.task.cancel()

    async def _tell(
        self, key: _Key, telling: _SharedCall, prompt: Prompt, start: Callable[[], Draft], lang: Lang
    ) -> TextOutcome:
        try:
            draft = await asyncio.to_thread(start)
            usage, error = Usage(), None
            try:
                async with aclosing(self._model.stream(prompt.messages, MAX_ANSWER_TOKENS, usage, lang)) as deltas:
                    async for delta in deltas:
                        telling.say(draft.feed(delta))
                        if draft.hopeless:
                            break
            except ModelFailure as failure:
                error = failure.message
            telling.say(draft.close(whole=not error and usage.finish not in ("length", "")))
        finally:
            if self._running.get(key) is telling:
                del self._running[key]
        masked = self._model.masked
        dropped = [Dropped(masked(each.sentence), masked(each.reason)) for each in draft.dropped]
        outcome = TextOutcome(
            source=draft.source,
            dropped=dropped,
            notes_sent=prompt.notes,
            error=error,
            tokens=usage.tokens,
            cost=usage.cost,
        )
        if not error:
            self._told[key] = telling.text, outcome
            if len(self._told) > MAX_KEPT:
                self._told.popitem(last=False)
        return outcome


def _draft(said: list[Statement], prompt: Prompt, library: Library, set: int, lang: Lang) -> Draft:
    """For a thread: the first one loads the check and every set's names."""
    from ...engine.narration.citations.check import CitationCheck

    check = CitationCheck(prompt.statements, library.games, set, lang)
    return Draft(check, heads(said, lang), bodies(said, lang, prompt.question), lang)
