"""A plan of subtasks: read from the model's JSON, checked, or fixed."""

import json
from collections.abc import Iterator, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ..bus.registry import Registry, in_dependency_order
from .messages import Subtask

MAX_SUBTASKS = 5
_MAX_TASK = 300


class Subtasks(Struct, frozen=True):
    subtasks: tuple[Subtask, ...]


class _Drafted(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=40)] | int
    role: str
    task: str = ""
    needs: list[str | int] = []


class _Draft(Struct):
    subtasks: list[_Drafted]


def read_plan(reply: str, roles: Registry) -> Subtasks:
    """The reply as JSON, or else the first plan within its prose. Raises ValueError, worded for the model."""
    problem = ValueError('the reply holds no JSON object with "subtasks"')
    for value in json_values(reply):
        if isinstance(value, dict) and "subtasks" in value:
            try:
                return _checked(msgspec.convert(value, _Draft).subtasks, roles)
            except ValueError as error:
                problem = error
    raise problem


def fixed_chain(tasks: Sequence[str], analyse: bool = True) -> Subtasks:
    """A researcher for each task, side by side, then one analyst over all that they found."""
    research = [Subtask(f"researcher-{n}", "researcher", task) for n, task in enumerate(tasks, 1)]
    analysis = [Subtask("analyst-1", "analyst", needs=tuple(step.id for step in research))]
    return Subtasks((*research, *(analysis if analyse else ())))


def json_values(reply: str) -> Iterator[object]:
    decoder = json.JSONDecoder()
    for start in (index for index, character in enumerate(reply) if character == "{"):
        try:
            yield decoder.raw_decode(reply, start)[0]
        except (ValueError, RecursionError):
            continue


def _checked(drafted: list[_Drafted], roles: Registry) -> Subtasks:
    if not 1 <= len(drafted) <= MAX_SUBTASKS:
        raise ValueError(f"a plan has 1 to {MAX_SUBTASKS} subtasks, not {len(drafted)}")
    steps = {str(step.id): step for step in drafted}
    needs = {id: [str(need) for need in step.needs] for id, step in steps.items()}
    if len(steps) < len(drafted):
        raise ValueError("two subtasks have the same id")
    for id, step in steps.items():
        if step.role not in roles.agents:
            raise ValueError(f"the role of {id} must be one of {', '.join(roles.agents)}")
        if unknown := [need for need in needs[id] if need not in steps]:
            raise ValueError(f"{id} needs {unknown[0]}, which is not in the plan")
    in_dependency_order(needs)
    for id, step in steps.items():
        for need in needs[id]:
            if not _feeds(steps[need].role, step.role, roles):
                raise ValueError(f"{id} needs {need}, but a {step.role} reads nothing from a {steps[need].role}")
    return _completed(steps, needs)


def _feeds(earlier: str, later: str, roles: Registry) -> bool:
    return any(role == earlier or _feeds(earlier, role, roles) for role in roles.needs[later])


def _completed(steps: dict[str, _Drafted], needs: dict[str, list[str]]) -> Subtasks:
    """With names of our own, as the model's would reach the trace, and with an analyst if it planned none."""
    names: dict[str, str] = {}
    for id, step in steps.items():
        names[id] = f"{step.role}-{1 + sum(steps[other].role == step.role for other in names)}"
    research = tuple(names[id] for id, step in steps.items() if step.role == "researcher")
    if not research:
        raise ValueError("a plan needs a researcher")
    subtasks = [
        Subtask(
            names[id],
            step.role,
            step.task[:_MAX_TASK],
            tuple(names[need] for need in needs[id]) or (research if step.role == "analyst" else ()),
        )
        for id, step in steps.items()
    ]
    if all(step.role != "analyst" for step in subtasks):
        subtasks.append(Subtask("analyst-1", "analyst", needs=research))
    return Subtasks(tuple(subtasks))
