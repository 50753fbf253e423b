"""The configured language model: deadlines, retries and the running bill."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import TYPE_CHECKING

from ...engine.game.gameset import Lang
from ...engine.messages.jobs import model as say
from ...engine.narration.thinking import ThinkingFilter
from ..config import LlmConfig
from ..status import ModelStatus
from .calls import Completion, Messages, ModelFailure, Usage
from .presets import PRESETS, Preset, origin, preset_name, resolve

if TYPE_CHECKING:
    from .chat import Chat

ATTEMPTS = 3
MAX_CALLS_AT_ONCE = 8
_MAX_CHARACTERS_PER_TOKEN = 16  # past this, the server is ignoring the cap
_SHORTEST_KEY = 12

log = logging.getLogger(__name__)


class Model:
    def __init__(self) -> None:
        self.settings, self._preset = resolve(LlmConfig())
        self._chat: asyncio.Future[Chat] | None = None
        self._slots = asyncio.Semaphore(MAX_CALLS_AT_ONCE)
        self._status = ModelStatus()
        self._problem: ModelFailure | None = None

    def configure(self, config: LlmConfig) -> None:
        """Calls under way finish on the endpoint and key that they started with."""
        settings, preset = resolve(config)
        if settings != self.settings:
            self.settings, self._preset, self._chat = settings, preset, None
            self._problem = _fault(settings, preset) if self._wanted else None

    @property
    def configured(self) -> bool:
        return not _fault(self.settings, self._preset)

    @property
    def _wanted(self) -> bool:
        return bool(self.settings.preset or self.settings.base_url or self.settings.model or self.settings.api_key)

    def status(self, lang: Lang = "en") -> ModelStatus:
        now = self._status
        model = self.settings.model if self.configured else ""
        problem = self._problem.told_in(lang).message if self._problem else ""
        return ModelStatus(model=model, calls=now.calls, tokens=now.tokens, cost=now.cost, problem=problem)

    def masked(self, said: str) -> str:
        """Some gateways send an error, key and all, as the answer. A short key is a placeholder such as "ollama"."""
        key = self.settings.api_key
        return said.replace(key, "[key]") if len(key) >= _SHORTEST_KEY else said

    async def complete(self, messages: Messages, max_tokens: int, lang: Lang = "en") -> Completion:
        usage = Usage()
        async with aclosing(self.stream(messages, max_tokens, usage, lang)) as deltas:
            text = "".join([delta async for delta in deltas])
        return Completion(self.masked(text.strip()), usage.tokens, usage.cost)

    async def stream(
        self, messages: Messages, max_tokens: int, usage: Usage | None = None, lang: Lang = "en"
    ) -> AsyncGenerator[str]:
        """The answer without its thinking, or ModelFailure. Close the generator to close the connection."""
        if not self.configured:
            raise (self._problem or ModelFailure(say.NO_MODEL)).told_in(lang)
        settings, usage = self.settings, usage or Usage()
        try:
            chat = await self._connect()
            async with self._slots, aclosing(self._retrying(chat, settings, messages, max_tokens, usage)) as deltas:
                async for delta in deltas:
                    yield delta
        except ModelFailure as failure:
            log.warning("model: %s", failure.message)
            if settings is self.settings:
                self._problem = failure.told_in("en")  # a copy, which holds no frames
            raise failure.told_in(lang) from None
        if settings is self.settings:
            self._problem = None

    async def _connect(self) -> "Chat":
        self._chat = self._chat or asyncio.ensure_future(asyncio.to_thread(_open, self.settings, self._preset))
        return await asyncio.shield(self._chat)

    async def _retrying(
        self, chat: "Chat", settings: LlmConfig, messages: Messages, max_tokens: int, total: Usage
    ) -> AsyncGenerator[str]:
        """Text that has been passed on cannot be taken back, so only a failure before it is retried."""
        clock = asyncio.get_running_loop().time
        end = clock() + settings.total_s
        first = min(end, clock() + settings.first_token_s)
        for attempts_left in reversed(range(ATTEMPTS)):
            usage, spoke = Usage(), False
            self._status.calls += 1
            try:
                async with aclosing(chat.attempt(messages, max_tokens, usage)) as raw:
                    thinking, room = ThinkingFilter(), max_tokens * _MAX_CHARACTERS_PER_TOKEN
                    while (piece := await _next(raw, end if spoke else first)) is not None:
                        if (room := room - len(piece)) < 0:
                            usage.finish = "length"
                            break
                        if text := thinking.feed(piece):
                            spoke = True
                            yield text
                if text := thinking.close():
                    yield text
                elif not spoke:
                    raise ModelFailure(say.NO_TEXT)
                return
            except TimeoutError:
                seconds = settings.total_s if spoke else min(settings.total_s, settings.first_token_s)
                setting = "total_s" if seconds == settings.total_s else "first_token_s"
                raise ModelFailure(say.UNFINISHED if spoke else say.SILENT, seconds=seconds, setting=setting) from None
            except ModelFailure as failure:
                if spoke or not attempts_left or failure.retry_in is None or clock() + failure.retry_in >= first:
                    raise
                pause = failure.retry_in
            finally:
                self._bill(settings, usage, total)
            await asyncio.sleep(pause)

    def _bill(self, settings: LlmConfig, usage: Usage, total: Usage) -> None:
        priced = usage.prompt_tokens * settings.input_price + usage.completion_tokens * settings.output_price
        cost = usage.cost or priced / 1e6
        total.prompt_tokens += usage.prompt_tokens
        total.completion_tokens += usage.completion_tokens
        total.cost += cost
        total.finish = usage.finish
        self._status.tokens += usage.tokens
        self._status.cost += cost


async def _next(pieces: AsyncGenerator[str], deadline: float) -> str | None:
    async with asyncio.timeout_at(deadline):
        return await anext(pieces, None)


def _open(settings: LlmConfig, preset: Preset) -> "Chat":
    from .chat import Chat

    try:
        return Chat(settings, preset)
    except Exception as error:  # its text may quote a proxy's password
        raise ModelFailure(say.NO_CONNECTION, cause=type(error).__name__) from None


def _fault(settings: LlmConfig, preset: Preset) -> ModelFailure | None:
    """Why these settings cannot make a call."""
    if settings.preset and preset_name(settings.preset) not in PRESETS:
        return ModelFailure(say.BAD_PRESET, known=", ".join(PRESETS))
    if not origin(settings.base_url):
        return ModelFailure(say.NEEDS_URL)
    if not settings.model:
        return ModelFailure(say.NEEDS_MODEL)
    if not (settings.api_key.isascii() and settings.api_key.isprintable()):
        return ModelFailure(say.BAD_KEY)
    if settings.api_key and settings.key_for not in ("", settings.base_url):
        return ModelFailure(say.OTHERS_KEY)
    if preset.needs_key and not settings.api_key and origin(settings.base_url) == origin(preset.base_url):
        return ModelFailure(say.NEEDS_KEY)
    return None
