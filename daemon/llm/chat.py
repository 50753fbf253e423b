"""One attempt at a streamed chat completion. Importing this takes half a second, so do it off the loop."""

import logging
import re
from collections.abc import AsyncGenerator
from typing import Any

import openai

from ...engine.messages.jobs import model as say
from ...engine.narration.tokens import estimate_tokens
from ...engine.plain import printable
from ..config import LlmConfig
from .calls import Messages, ModelFailure, Usage
from .presets import Preset, origin

_OUR_HEADERS = {"host", "accept", "accept-encoding", "content-length", "content-type", "user-agent"}
_CAPS = ("max_tokens", "max_completion_tokens")
_PAUSE_S = 0.25
_MAX_DETAIL = 200

logging.getLogger("httpx2").setLevel(logging.WARNING)  # it logs each URL, and a gateway's may hold a secret


class Chat:
    def __init__(self, config: LlmConfig, preset: Preset) -> None:
        self._config = config
        self._server = origin(config.base_url)
        self._cap = preset.cap
        self._options = {"stream_options": {"include_usage": True}, **preset.no_thinking}
        # A proxy sees nothing inside https, but it would read a key sent over plain http.
        http = openai.DefaultAsyncHttpxClient(
            follow_redirects=False, trust_env=self._server.startswith("https"), event_hooks={"request": [self._sign]}
        )
        client = openai.AsyncOpenAI(
            base_url=config.base_url, api_key="see _sign", max_retries=0, timeout=None, http_client=http
        )
        self._completions = client.chat.completions  # its first use imports much of the SDK

    async def attempt(self, messages: Messages, max_tokens: int, usage: Usage) -> AsyncGenerator[str]:
        """The content as it comes, thinking tags and all."""
        request: dict[str, Any] = {"model": self._config.model, "messages": [dict(each) for each in messages]}
        extra = {self._cap: max_tokens, **self._options}
        try:
            async with await self._completions.create(**request, stream=True, extra_body=extra) as chunks:
                usage.prompt_tokens = sum(estimate_tokens(each["content"]) for each in messages)
                async for chunk in chunks:
                    if text := _read(chunk, usage):
                        yield text
        except openai.APIStatusError as error:
            raise self._refused(error, extra) from None
        except openai.APIConnectionError:
            what = say.CONNECTION_LOST if usage.prompt_tokens else say.UNREACHABLE
            raise ModelFailure(what, _PAUSE_S, server=self._server) from None
        except openai.APIError as error:
            raise ModelFailure(say.REPORTED, _PAUSE_S, server=self._server, said=self._safe(error.message)) from None
        except (ValueError, TypeError, AttributeError, LookupError):
            raise ModelFailure(say.NOT_A_STREAM, server=self._server) from None
        if usage.finish not in ("stop", "length", "eos", "end_turn"):
            reason = f" ({self._safe(usage.finish)})" if usage.finish else ""
            raise ModelFailure(say.CUT_SHORT, None if reason else _PAUSE_S, server=self._server, reason=reason)

    async def _sign(self, request: Any) -> None:
        """The SDK adds keys and headers from the environment, which were not meant for this endpoint."""
        for name in set(request.headers) - _OUR_HEADERS:
            del request.headers[name]
        if self._config.api_key:
            request.headers["authorization"] = f"Bearer {self._config.api_key}"
        request.headers["connection"] = "close"  # calls are rare, and an idle socket would outlive a change of settings

    def _refused(self, error: openai.APIStatusError, sent: dict[str, object]) -> ModelFailure:
        status = error.status_code
        said = str(error.body.get("message", error.body) if isinstance(error.body, dict) else error.body or "")
        pause: float | None = None
        if status in (400, 422) and self._adapt(said, sent):
            pause = 0
        elif status in (408, 429) or status >= 500:
            asked = error.response.headers.get("retry-after", "")
            pause = int(asked) if asked.isdecimal() else _PAUSE_S
        what = (
            say.REDIRECTS if status < 400 else {401: say.KEY_REFUSED, 404: say.NOT_FOUND}.get(status, say.HTTP_STATUS)
        )
        detail = f": {self._safe(said)}".removesuffix(": ")
        return ModelFailure(what, pause, server=self._server, status=status, said=detail)

    def _adapt(self, complaint: str, sent: dict[str, object]) -> bool:
        """Stop sending what this model refuses by name: models differ even within one provider."""
        named = [option for option in sent if option in complaint.lower()]
        for option in named:
            self._options.pop(option, None)
            if option in _CAPS:
                self._cap = _CAPS[1 - _CAPS.index(option)]
        return bool(named)

    def _safe(self, said: str) -> str:
        """A provider's words, less any that hold part of the key: some quote it, whole or masked."""
        key = self._config.api_key
        parts = {key[at : at + 6] for at in range(max(1, len(key) - 5))} if key else set()
        words = printable(_encodable(said[: 10 * _MAX_DETAIL])).split()
        masked = ["[key]" if re.search(r"\*{3}", word) or any(p in word for p in parts) else word for word in words]
        return " ".join(masked)[:_MAX_DETAIL]


def _read(chunk: Any, usage: Usage) -> str:
    """A chunk's text. The SDK does not validate chunks, so any field may be missing."""
    text = ""
    for choice in (chunk.choices or [])[:1]:
        usage.finish = str(choice.finish_reason or usage.finish)
        text = (choice.delta and choice.delta.content) or ""
        if not isinstance(text, str):
            raise TypeError
        if text or getattr(choice.delta, "reasoning_content", None) or getattr(choice.delta, "reasoning", None):
            usage.completion_tokens += max(1, estimate_tokens(text))
    if counted := chunk.usage:
        usage.prompt_tokens = int(counted.prompt_tokens or usage.prompt_tokens)
        usage.completion_tokens = int(counted.completion_tokens or usage.completion_tokens)
        usage.cost = float(getattr(counted, "cost", None) or 0)
    return _encodable(text)


def _encodable(text: str) -> str:
    """JSON can spell half of an emoji, which no client could be sent."""
    return text.encode(errors="ignore").decode()
