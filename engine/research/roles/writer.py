"""The writer: the conclusion, from the points that the reviewer approved."""

from collections.abc import AsyncIterator

from ...bus.agent import agent
from ...narration.prompt import as_data
from ..messages import Challenge, Challenges, Facts, Summary, Task, by_id
from ..model_budget import ModelBudget
from .prompts import LANGUAGES, WRITER, listed, prompt, read_points, with_cites
from .reviewer import AllSets, objections

_MOST_SENTENCES = 4


@agent
async def writer(
    task: Task, review: Challenges, found: list[Facts], packs: AllSets, budget: ModelBudget
) -> AsyncIterator[Summary]:
    """It does not wait for the second round, which keeps a run to three calls in a row."""
    points = [point for point in review.approved if point.by_model]
    if not points:
        return
    facts = by_id(found)
    messages = prompt(
        WRITER,
        facts=listed((facts[id] for point in points for id in point.cites), 700),
        points="\n".join(map(with_cites, points)),
        subject=as_data(task.subject, 250),
        language=LANGUAGES[task.lang],
    )
    written = [point for _, point in read_points(await budget.ask("writer", messages, 240) or "")][:_MOST_SENTENCES]
    faults = await objections(written, found, packs, task.lang)
    yield Summary(
        tuple(point for point in dict.fromkeys(written) if point not in faults),
        tuple(Challenge(point, fault) for point, fault in faults.items()),
    )
