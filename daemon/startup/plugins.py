"""Third-party agents, kept from hanging or breaking the daemon."""

import logging
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from importlib.metadata import entry_points
from typing import TypeVar

import msgspec

from ...engine.bus.agent import Agent
from ...engine.bus.registry import WiringError
from ...engine.coach import Coach
from ...engine.lookups.explain import rules_in
from ...engine.messages.voice import Rule

LOAD_DEADLINE_S = 5.0
TURN_DEADLINE_S = 0.08

T = TypeVar("T")
log = logging.getLogger(__name__)


class Plugins(msgspec.Struct, frozen=True):
    coach: Coach  # with each installed agent that loads and fits the DAG
    problems: list[str]  # why the others do not
    rules: list[Rule]  # all that their packages define


def load_plugins() -> Plugins:
    waiting, problems, packages = [], [], set()
    for entry in sorted(entry_points(group="hexcoach.agents"), key=lambda entry: entry.name):
        try:
            loaded = _in_thread(entry.load).result(LOAD_DEADLINE_S)
            if not isinstance(loaded, Agent):
                raise TypeError("it lacks the @agent decorator")
            waiting.append(_guarded(loaded))
            packages.add(entry.module.partition(".")[0])
        except Exception as error:
            log.exception("agent %s did not load", entry.name)
            problems.append(f"agent {entry.name} did not load: {type(error).__name__}: {error}")
    accepted: list[Agent] = []
    while True:
        # One may read what another publishes, so try the refused again for as long as any gets in.
        refused = {}
        for agent in list(waiting):
            try:
                Coach([*accepted, agent])
            except WiringError as error:
                refused[agent.name] = f"agent {agent.name} is left out: {error}"
            else:
                accepted.append(agent)
                waiting.remove(agent)
                break
        else:
            modules = [module for name, module in sys.modules.copy().items() if name.partition(".")[0] in packages]
            return Plugins(Coach(accepted), [*problems, *refused.values()], rules_in(modules))


def _guarded(agent: Agent) -> Agent:
    turn: Future[list[object]] | None = None

    def run(*view: object) -> list[object]:
        nonlocal turn
        if turn and not turn.done():
            raise TimeoutError("it is still busy with an earlier board")
        turn = _in_thread(lambda: list(agent.run(*view)))
        try:
            return turn.result(TURN_DEADLINE_S)
        except TimeoutError:
            raise TimeoutError(f"it took more than {TURN_DEADLINE_S * 1e3:.0f} ms") from None

    return msgspec.structs.replace(agent, run=run)


def _in_thread(work: Callable[[], T]) -> Future[T]:
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error if isinstance(error, Exception) else RuntimeError(repr(error)))

    threading.Thread(target=run, daemon=True).start()
    return future
