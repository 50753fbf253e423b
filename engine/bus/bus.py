"""The messages of one request, and the scheduler that runs rule agents over them."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeVar

from .agent import Agent
from .registry import Registry

T = TypeVar("T")


class Listener(Protocol):
    def started(self, agent: str) -> None: ...

    def published(self, sender: str, message: object, receivers: Sequence[str]) -> None: ...

    def finished(self, agent: str, outcome: str) -> None: ...


class Bus:
    def __init__(self, registry: Registry, seeds: Iterable[object], listeners: Sequence[Listener] = ()) -> None:
        self.registry = registry
        self.listeners = listeners
        self.failures: dict[str, str] = {}
        # One mailbox a type, shared by its subscribers: an agent is handed only the types that it declared.
        self._mail: dict[type, list[Any]] = {type(seed): [seed] for seed in seeds}

    def run(self) -> None:
        """Run each agent inline, after those that it waits for."""
        for agent in self.registry.order:
            view = self.begin(agent)
            if view is not None:
                try:
                    for message in agent.run(*view):
                        self.publish(agent, message)
                except Exception as error:
                    self.finish(agent, error)
                else:
                    self.finish(agent)

    def begin(self, agent: Agent) -> list[Any] | None:
        """Start an agent's turn and give its arguments, or skip it if a message that it needs never came."""
        for listener in self.listeners:
            listener.started(agent.name)
        view: list[Any] = []
        for read in agent.reads:
            mail = self._mail.get(read.kind)
            if read.need == "all":
                view.append(mail[:] if mail else [])
            elif mail:
                view.append(mail[-1])
            elif read.need == "optional":
                view.append(None)
            else:
                self._record(agent, f"skipped: no {read.kind.__name__}")
                return None
        return view

    def publish(self, sender: Agent, message: object) -> None:
        kind = type(message)
        if kind not in sender.publishes:
            raise TypeError(f"{sender.name} did not declare {kind.__name__}")
        self._mail.setdefault(kind, []).append(message)
        for listener in self.listeners:
            listener.published(sender.name, message, self.registry.subscribers.get(kind, ()))

    def finish(self, agent: Agent, error: BaseException | None = None) -> None:
        if error is not None:
            self.failures[agent.name] = f"{type(error).__name__}: {error}"
        self._record(agent, "ok" if error is None else f"failed: {self.failures[agent.name]}")

    def all(self, kind: type[T]) -> list[T]:
        return self._mail.get(kind, [])

    def last(self, kind: type[T]) -> T | None:
        mail = self._mail.get(kind)
        return mail[-1] if mail else None

    def _record(self, agent: Agent, outcome: str) -> None:
        self.registry.health[agent.name] = outcome
        for listener in self.listeners:
            listener.finished(agent.name, outcome)
