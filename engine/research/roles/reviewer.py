"""The reviewer: it demands a source for each of the model's points, and checks the point against that source."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence

from msgspec import Struct

from ...bus.agent import agent
from ...game.gameset import GameSet, Lang
from ...messages.prose import brief as say
from ...messages.prose.text import HAS_MARKUP
from ...narration.sentences import sentences
from ...narration.statement import Statement
from ..messages import Challenge, Challenges, Facts, Point, Points, Rewording, Ruling, Task, by_id
from ..model_budget import ModelBudget
from .prompts import REVIEWER, listed, prompt, with_cites

_COMMON = "*"  # marks what any point may rest on without citing it
_LINK = re.compile(r"https?:|www\.", re.IGNORECASE)
_OBJECTION = re.compile(r"^\W*(\d{1,2})\W+NO\b\W*(.*)", re.IGNORECASE | re.MULTILINE)


class AllSets(Struct, frozen=True):
    """A seed: every set's names, for the citation check."""

    games: Mapping[int, GameSet]


@agent
async def reviewer(
    task: Task, drafts: list[Points], found: list[Facts], packs: AllSets, budget: ModelBudget
) -> AsyncIterator[Challenges]:
    points = list(dict.fromkeys(point for each in sorted(drafts, key=lambda each: each.step) for point in each.points))
    faults = await objections(points, found, packs, task.lang)
    challenged = [Challenge(point, fault) for point, fault in faults.items()]
    sound = [point for point in points if point.by_model and point not in faults]
    # A question has spent one of its three calls in a row on the plan, so code alone reviews it.
    if sound and task.kind != "ask":
        facts = by_id(found)
        messages = prompt(
            REVIEWER,
            facts=listed((facts[id] for point in sound for id in point.cites), 900),
            points="\n".join(f"{n} {with_cites(point)}" for n, point in enumerate(sound, 1)),
        )
        doubts = {int(n): reason for n, reason in _OBJECTION.findall(await budget.ask("reviewer", messages, 160) or "")}
        challenged += [Challenge(point, doubts[n], sound=True) for n, point in enumerate(sound, 1) if n in doubts]
    doubted = {challenge.point for challenge in challenged}
    yield Challenges(tuple(point for point in points if point not in doubted), tuple(challenged))


@agent
async def ruling(task: Task, revised: Rewording, found: list[Facts], packs: AllSets) -> AsyncIterator[Ruling]:
    """The reviewer's second and last round."""
    faults = await objections([point for _, point in revised.answers if point], found, packs, task.lang)
    approved, undecided = [], []
    for challenge, point in revised.answers:
        if point is None:
            continue
        if point == challenge.point:
            undecided.append(challenge)
        elif fault := faults.get(point):
            undecided.append(Challenge(point, fault))
        else:
            approved.append(point)
    yield Ruling(tuple(approved), tuple(undecided))


async def objections(points: Sequence[Point], found: list[Facts], packs: AllSets, lang: Lang) -> dict[Point, str]:
    """For the model's points, in a thread, as the first check loads every set's names."""
    written = [point for point in points if point.by_model]
    return await asyncio.to_thread(lambda: dict(_objections(written, found, packs, lang))) if written else {}


def _objections(points: Sequence[Point], found: list[Facts], packs: AllSets, lang: Lang) -> Iterator[tuple[Point, str]]:
    from ...narration.citations.check import CitationCheck  # of no use without a model

    set = next((each.set for each in found if each.set), None)
    statements = {id: fact.stated for id, fact in by_id(found).items() if fact.source}
    common = [*(each.title for each in found), *[say.EVEN_PLACE(lang)] * bool(set)]
    statements[_COMMON] = Statement("; ".join(common))
    check = CitationCheck(statements, packs.games, set, lang)
    for point in points:
        marks, previous = (*point.cites, _COMMON) if point.cites else (), ""
        for sentence in sentences(point.text):
            if fault := HAS_MARKUP(lang) if _LINK.search(sentence) else check.problem(sentence, marks, previous):
                yield point, fault
                break
            previous = sentence
