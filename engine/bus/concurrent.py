"""The scheduler for agents that wait: each starts as soon as those that it needs are over."""

import asyncio
from collections.abc import AsyncIterator, Collection, Mapping

from .agent import Agent
from .bus import Bus


async def run_concurrently(bus: Bus, deadline: float, needs: Mapping[str, Collection[str]] | None = None) -> bool:
    """False if the loop's clock reached `deadline` first; what was published by then stays on the bus.

    `needs` lets the agents that it names wait for fewer publishers than the registry found for them.
    """
    waits = {**bus.registry.needs, **(needs or {})}
    turns: dict[str, asyncio.Task[None]] = {}
    try:
        async with asyncio.timeout_at(deadline), asyncio.TaskGroup() as group:
            for agent in bus.registry.order:
                turns[agent.name] = group.create_task(_turn(bus, agent, [turns[name] for name in waits[agent.name]]))
    except TimeoutError:
        return False
    return True


async def _turn(bus: Bus, agent: Agent, earlier: list[asyncio.Task[None]]) -> None:
    if earlier:
        await asyncio.wait(earlier)
    view = bus.begin(agent)
    if view is None:
        return
    try:
        messages = agent.run(*view)
        if isinstance(messages, AsyncIterator):
            async for message in messages:
                bus.publish(agent, [message])
        else:
            bus.publish(agent, messages)
    except asyncio.CancelledError:
        bus.finish(agent, InterruptedError("stopped before it was done"))
        raise
    except Exception as error:
        bus.finish(agent, error)
    else:
        bus.finish(agent)
