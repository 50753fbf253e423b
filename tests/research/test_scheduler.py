import asyncio
from collections.abc import AsyncIterator, Iterator

from hexcoach.engine.bus.agent import agent
from hexcoach.engine.bus.bus import Bus
from hexcoach.engine.bus.concurrent import run_concurrently
from hexcoach.engine.bus.registry import Registry


@agent
async def left(meeting: asyncio.Barrier) -> AsyncIterator[int]:
    yield 1
    await meeting.wait()


@agent
async def right(meeting: asyncio.Barrier) -> AsyncIterator[int]:
    await meeting.wait()
    yield 2


@agent
def total(numbers: list[int]) -> Iterator[str]:
    yield str(sum(numbers))


@agent
def broken(numbers: list[int]) -> Iterator[float]:
    raise ValueError("no")


def run(agents, seconds, needs=None):
    async def main():
        bus = Bus(Registry(agents, [asyncio.Barrier]), [asyncio.Barrier(2)])
        return bus, await run_concurrently(bus, asyncio.get_running_loop().time() + seconds, needs)

    return asyncio.run(main())


def test_independent_agents_overlap_and_the_rest_wait():
    bus, in_time = run([total, broken, left, right], 60)
    assert (in_time, bus.last(str), bus.failures) == (True, "3", {"broken": "ValueError: no"})


def test_the_deadline_keeps_what_was_published():
    bus, in_time = run([total, left], 0.05)
    assert (in_time, bus.all(int), bus.last(str), list(bus.failures)) == (False, [1], None, ["left"])


def test_an_agent_can_wait_for_fewer():
    bus, _ = run([total, left], 0.05, {"total": []})
    assert bus.last(str) == "1"
