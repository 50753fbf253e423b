"""The reviewer: it demands a source for each of the model's points, and checks the point against that source."""

import asyncio
import re
from collections.abc import AsyncIterator, Mapping, Sequence

from msgspec import Struct

from ...bus.agent import agent
from ...game.gameset import GameSet, Lang
from ...messages.prose import brief as say
from ...messages.prose.text import HAS_MARKUP
from ..messages import Challenge, Challenges, Fact, Facts, Point, Points, Rewording, Ruling, Task, by_id
from ..model_budget import ModelBudget
from .prompts import REVIEWER, listed, prompt, with_cites

_EVEN_PLACE = "The average place in a lobby is 4.5."
_STATISTIC = re.compile(r"\d+\.\d+%?|\d+%")
_LINK = re.compile(r"https?:|www\.", re.IGNORECASE)
_OBJECTION = re.compile(r"^\W*(\d{1,2})\W+NO\b\W*(.*)", re.IGNORECASE | re.MULTILINE)


class AllSets(Struct, frozen=True):
    """A seed: every set's names, for the fact check."""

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
            facts=listed(dict.fromkeys(facts[id] for point in sound for id in point.cites), 900),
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
    """In a thread, as the first fact check loads every set's names."""
    return await asyncio.to_thread(lambda: {p: fault for p in points if (fault := _objection(p, found, packs, lang))})


def _objection(point: Point, found: list[Facts], packs: AllSets, lang: Lang) -> str | None:
    """Only the facts that a point cites count as its evidence."""
    if not point.by_model:
        return None
    from ...narration.factcheck import FactCheck  # slow to import, and of no use without a model

    facts = by_id(found)
    if not point.cites or not all(id in facts and facts[id].source for id in point.cites):
        return say.NO_SOURCE(lang)
    if _LINK.search(point.text):
        return HAS_MARKUP(lang)
    set = next((each.set for each in found if each.set), None)
    comps = [fact.standing.name for fact in facts.values() if fact.standing and fact.standing.kind == "comp"]
    evidence = [*(facts[id].line for id in point.cites), *(each.title for each in found), *[_EVEN_PLACE] * bool(set)]
    check = FactCheck("\n".join(evidence), packs.games, set, lang, comps)
    reasons = [dropped.reason for dropped in check.keep(point.text)[1]]
    return reasons[0] if reasons else _misattributed(point, facts, lang)


def _misattributed(point: Point, facts: Mapping[str, Fact], lang: Lang) -> str | None:
    """A cited rate or average must belong to the subject that was last named before it."""
    heads = sorted({fact.head for fact in facts.values() if fact.head and not fact.quoted}, key=len, reverse=True)
    cited = {figure for id in point.cites if facts[id].head for figure in _STATISTIC.findall(facts[id].text)}
    _, *parts = re.split(f"(?<![A-Za-z])({'|'.join(map(re.escape, heads))})(?![a-z])", point.text) if heads else [""]
    for head, rest in zip(parts[::2], parts[1::2], strict=True):
        own = {figure for fact in facts.values() if head in fact.line for figure in _STATISTIC.findall(fact.text)}
        for figure in _STATISTIC.findall(rest):
            if figure in cited - own:
                return say.NOT_ITS_FIGURE(lang, figure=figure, name=head)
    return None
