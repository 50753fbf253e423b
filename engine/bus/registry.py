"""A fixed group of agents, checked to form a DAG."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from msgspec import Struct

from .agent import Agent


class WiringError(ValueError):
    pass


class Inputs(Struct, frozen=True):
    """An agent's reads, arranged so that a bus can hand them over in one go."""

    kinds: tuple[type, ...]
    needed: tuple[type, ...]  # it is skipped without any of these
    gathered: tuple[int, ...]  # the positions of those that it takes as lists


class Registry:
    def __init__(self, agents: Iterable[Agent], seeds: Iterable[type]) -> None:
        """`seeds` are the message types that each run starts with."""
        self.agents: dict[str, Agent] = {}
        for agent in agents:
            if self.agents.setdefault(agent.name, agent) is not agent:
                raise WiringError(f"two agents are named {agent.name}")
        self.seeds = frozenset(seeds)
        self.needs = {name: self._publishers_for(agent) for name, agent in self.agents.items()}
        self.order = [self.agents[name] for name in in_dependency_order(self.needs)]
        self.inputs = {name: _inputs(agent, self.seeds) for name, agent in self.agents.items()}
        self.subscribers: dict[type, list[str]] = {}
        for agent in self.order:
            for read in agent.reads:
                self.subscribers.setdefault(read.kind, []).append(agent.name)
        self.health = dict.fromkeys(self.agents, "ok")  # the outcome of each agent's latest turn

    def _publishers_for(self, agent: Agent) -> list[str]:
        needed = []
        for read in agent.reads:
            publishers = [other.name for other in self.agents.values() if read.kind in other.publishes]
            if not publishers and read.kind not in self.seeds and read.need != "all":
                raise WiringError(f"{agent.name} reads {read.kind.__name__}, which nobody publishes")
            needed += publishers
        return needed


def _inputs(agent: Agent, seeds: frozenset[type]) -> Inputs:
    return Inputs(
        tuple(read.kind for read in agent.reads),
        tuple(read.kind for read in agent.reads if read.need == "one" and read.kind not in seeds),
        tuple(at for at, read in enumerate(agent.reads) if read.need == "all"),
    )


def in_dependency_order(needs: Mapping[str, Iterable[str]]) -> list[str]:
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        raise WiringError("these wait for each other: " + " -> ".join(error.args[1])) from None
