"""The roles' one way to the model: it keeps the budget, the bill and the replies."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Protocol

from ..bus.trace import Trace
from ..errors import Refusal
from ..narration.tokens import estimate_tokens

MAX_TOKENS = 8000  # for a whole run, prompts and replies together

Prompt = Sequence[Mapping[str, str]]


class ModelReply(Protocol):
    @property
    def text(self) -> str: ...

    @property
    def tokens(self) -> int: ...

    @property
    def cost(self) -> float: ...


Complete = Callable[[Prompt, int], Awaitable[ModelReply]]


class ModelBudget:
    """A seed. With `recorded` replies and no model, it replays a run."""

    def __init__(
        self, trace: Trace, complete: Complete | None = None, recorded: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.replies: dict[str, list[str]] = {}
        self.sent: list[str] = []  # every message that went to the model
        self.problem: str | None = None
        self._trace = trace
        self._complete = complete
        self._recorded = recorded or {}
        self._committed = 0

    @property
    def staffed(self) -> bool:
        return bool(self._complete or self._recorded)

    async def ask(self, agent: str, prompt: Prompt, max_tokens: int) -> str | None:
        """None without a model, past the budget, or once a call has failed: the role then works from code."""
        turn = len(self.replies.get(agent, ()))
        recorded = self._recorded.get(agent, ())
        text = recorded[turn] if turn < len(recorded) else await self._call(agent, prompt, max_tokens)
        if text is not None:
            self.replies.setdefault(agent, []).append(text)
        return text

    async def _call(self, agent: str, prompt: Prompt, max_tokens: int) -> str | None:
        if self._complete is None:
            return None
        # Calls run side by side, so each reserves its worst case before it starts.
        worst = max_tokens + sum(estimate_tokens(message["content"]) for message in prompt)
        if self._committed + worst > MAX_TOKENS:
            self.problem = f"{agent} worked from code, to keep the run under {MAX_TOKENS} tokens"
            return None
        self._committed += worst
        self.sent += [message["content"] for message in prompt]
        try:
            reply = await self._complete(prompt, max_tokens)
        except Refusal as failure:
            self._complete, self.problem = None, failure.message
            return None
        self._committed += reply.tokens - worst
        self._trace.spent(agent, reply.tokens, reply.cost)
        return reply.text
