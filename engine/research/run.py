"""One run of the roles: a task in, and what they published out."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from ..bus.agent import Agent
from ..bus.bus import Bus, Listener
from ..bus.concurrent import run_concurrently
from ..bus.registry import Registry
from ..errors import Refusal
from .facts.sources import Sources
from .messages import Challenges, Facts, Points, Route, Ruling, Subtask, Summary, Task, in_plan_order
from .model_budget import ModelBudget
from .roles.analyst import analyst, revision
from .roles.director import director, entry
from .roles.researcher import BRIEF, WEB, researcher
from .roles.reviewer import AllSets, reviewer, ruling
from .roles.writer import writer
from .subtasks import Subtasks, fixed_chain

BREAKER_S = 300

_SEEDS = (Task, Sources, AllSets, ModelBudget, Registry)
ROLES = Registry([researcher, analyst, reviewer, writer], (*_SEEDS, Route, Subtask))


class RunResult(Struct, frozen=True, kw_only=True):
    task: Task = field(name="commission")  # its name in the memory's format
    route: Route | None
    found: list[Facts]
    drafts: list[Points]
    review: Challenges | None
    ruling: Ruling | None
    summary: Summary | None
    in_time: bool
    failures: dict[str, str]


async def work(
    task: Task,
    sources: Sources,
    budget: ModelBudget,
    listeners: Sequence[Listener] = (),
    *,
    earlier: RunResult | None = None,
    breaker_s: float = BREAKER_S,
) -> RunResult:
    """It always ends: the rounds are steps of a DAG, not a loop.

    To replay `earlier` work, its route and facts stand in for the corpus, which may have changed.
    """
    deadline = asyncio.get_running_loop().time() + breaker_s
    seeds = (task, sources, AllSets(sources.library.games), budget, ROLES)
    plan, route, failures = fixed_chain([BRIEF]), None, {}
    if task.kind == "ask":
        first = _replaying("entry", Route, [earlier.route]) if earlier and earlier.route else entry
        bus = _Bus(Registry([first, director], _SEEDS), seeds, listeners)
        await run_concurrently(bus, deadline - breaker_s / 2)  # leave time to look something up
        bus.raise_refusal()
        plan, route, failures = bus.last(Subtasks) or fixed_chain([task.subject]), bus.last(Route), bus.failures
    if sources.web or any(each.step == _WEB_STEP.id for each in (earlier.found if earlier else ())):
        plan = _with_web(plan)
    bus = _Bus(Registry(_staff(plan, earlier), (*_SEEDS, Route)), (*seeds, route or Route(simple=False)), listeners)
    in_time = await run_concurrently(bus, deadline, {s.id: s.needs for s in plan.subtasks if s.role == "analyst"})
    if not any(each.step != _WEB_STEP.id and each.facts for each in bus.all(Facts)):
        bus.raise_refusal()
        if in_time and bus.failures:
            raise Refusal("internal", "; ".join(f"{name}: {error}" for name, error in bus.failures.items()))
    return RunResult(
        task=task,
        route=route,
        found=in_plan_order(bus.all(Facts)),
        drafts=bus.all(Points),
        review=bus.last(Challenges),
        ruling=bus.last(Ruling),
        summary=bus.last(Summary),
        in_time=in_time,
        failures=failures | bus.failures,
    )


class _Bus(Bus):
    """A role's refusal is for the user, where any other error only costs that role's part."""

    refusal: Refusal | None = None

    def finish(self, agent: Agent, error: BaseException | None = None) -> None:
        super().finish(agent, error)
        if isinstance(error, Refusal):
            self.refusal = self.refusal or error

    def raise_refusal(self) -> None:
        if self.refusal:
            raise self.refusal


_WEB_STEP = Subtask("researcher-8", "researcher", WEB)  # after any that a plan can hold


def _with_web(plan: Subtasks) -> Subtasks:
    if all(step.role != "analyst" for step in plan.subtasks):
        return plan  # a simple question stays on this machine
    steps = [
        replace(step, needs=(*step.needs, _WEB_STEP.id)) if step.role == "analyst" else step for step in plan.subtasks
    ]
    return Subtasks((_WEB_STEP, *steps))


def _staff(plan: Subtasks, earlier: RunResult | None) -> Iterator[Agent]:
    """One agent for each research and analysis step. No plan can leave out the review."""
    for step in plan.subtasks:
        if step.role == "researcher" and earlier:
            yield _replaying(step.id, Facts, [each for each in earlier.found if each.step == step.id])
        elif step.role in ("researcher", "analyst"):
            yield _assigned(ROLES.agents[step.role], step)
    if any(step.role == "analyst" for step in plan.subtasks):
        yield from (reviewer, revision, ruling, writer)


def _assigned(role: Agent, step: Subtask) -> Agent:
    """The role with its subtask, and with the facts of no other steps than those that it needs."""

    def run(*view: Any) -> Any:
        narrowed = [[f for f in mail if f.step in step.needs] if isinstance(mail, list) else mail for mail in view]
        return role.run(step, *narrowed)

    return Agent(step.id, role.reads[1:], role.publishes, run)


def _replaying(name: str, kind: type, messages: Sequence[object]) -> Agent:
    return Agent(name, (), (kind,), lambda: messages)
