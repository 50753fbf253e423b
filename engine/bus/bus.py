"""The messages of one request, and the scheduler that runs rule agents over them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from .agent import Agent
from .registry import Registry

T = TypeVar("T")
Check = Callable[[Agent, Any], object]  # gives the message to pass on, or raises to fail its sender


class Listener(Protocol):
    def started(self, agent: str) -> None: ...

    def published(self, sender: str, message: object, receivers: Sequence[str]) -> None: ...

    def finished(self, agent: str, outcome: str) -> None: ...


class Bus:
    def __init__(
        self,
        registry: Registry,
        seeds: Iterable[object],
        listeners: Sequence[Listener] = (),
        checks: Mapping[type, Check] = {},
    ) -> None:
        """`seeds` has a message of each type that the registry was told of."""
        self.registry = registry
        self.listeners = listeners
        self.failures: dict[str, str] = {}
        self._checks = checks
        self._latest: dict[type, Any] = {type(seed): seed for seed in seeds}
        self._messages = [*self._latest.values()]

    def run(self) -> None:
        """Run each agent inline, after those that it waits for."""
        for agent in self.registry.order:
            view = self.begin(agent)
            if view is not None:
                try:
                    self.publish(agent, agent.run(*view))
                except Exception as error:
                    self.finish(agent, error)
                else:
                    self.finish(agent)

    def begin(self, agent: Agent) -> list[Any] | None:
        """Start an agent's turn and give its arguments, or skip it if a message that it needs never came."""
        for listener in self.listeners:
            listener.started(agent.name)
        inputs, latest = self.registry.inputs[agent.name], self._latest
        for kind in inputs.needed:
            if kind not in latest:
                self._record(agent, f"skipped: no {kind.__name__}")
                return None
        view: list[Any] = [*map(latest.get, inputs.kinds)]
        for at in inputs.gathered:
            view[at] = self.all(inputs.kinds[at])
        return view

    def publish(self, sender: Agent, messages: Iterable[object]) -> None:
        for message in messages:
            kind = type(message)
            if kind not in sender.publishes:
                raise TypeError(f"{sender.name} did not declare {kind.__name__}")
            if kind in self._checks:
                message = self._checks[kind](sender, message)
            self._latest[kind] = message
            self._messages.append(message)
            for listener in self.listeners:
                listener.published(sender.name, message, self.registry.subscribers.get(kind, ()))

    def finish(self, agent: Agent, error: BaseException | None = None) -> None:
        if error is not None:
            self.failures[agent.name] = f"{type(error).__name__}: {error}"
        self._record(agent, "ok" if error is None else f"failed: {self.failures[agent.name]}")

    def all(self, kind: type[T]) -> list[T]:
        return [message for message in self._messages if type(message) is kind] if kind in self._latest else []

    def last(self, kind: type[T]) -> T | None:
        return self._latest.get(kind)

    def _record(self, agent: Agent, outcome: str) -> None:
        self.registry.health[agent.name] = outcome
        for listener in self.listeners:
            listener.finished(agent.name, outcome)
