"""The analyst: what matters and why, from the researcher's facts alone."""

import re
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence

from msgspec.structs import replace

from ...bus.agent import agent
from ...game.gameset import Lang
from ...messages.prose import brief as say
from ...messages.voice import Phrase
from ...narration.prompt import as_data
from ..facts.changes import above_average_z
from ..facts.notes import LOOKS_AHEAD
from ..messages import Challenges, Fact, Facts, Point, Points, Prediction, Rewording, Standing, Subtask, Task, by_id
from ..model_budget import ModelBudget
from .prompts import ANALYST, LANGUAGES, REVISER, listed, prompt, read_points, with_cites

_FACT_TOKENS, _POINT_TOKENS, _MOST_POINTS = 1400, 380, 6
_CLEAR = 3  # standard errors; these comps were picked as the extremes of many
_WORTH_PICKING = 0.52  # top-4 rate

_Comp = tuple[Standing, str]  # with the id of its fact


@agent
async def analyst(step: Subtask, task: Task, found: list[Facts], budget: ModelBudget) -> AsyncIterator[Points]:
    facts = [fact for fact in by_id(found).values() if fact.source and fact.part != "record"]
    yield Points(tuple(plain_points(task, facts)))
    if facts and budget.staffed:
        # Comps are what a player acts on, so they come first where not everything fits.
        facts.sort(key=lambda fact: bool(fact.standing and fact.standing.kind != "comp"))
        messages = prompt(
            ANALYST,
            facts=listed(_in_turns(facts) if task.kind == "ask" else facts, _FACT_TOKENS),
            subject=as_data(task.subject, 250) or "What this Teamfight Tactics patch means for a ranked player",
            task=as_data(step.task, 80),
            language=LANGUAGES[task.lang],
        )
        if reply := await budget.ask(step.id, messages, _POINT_TOKENS):
            yield Points(tuple(dict.fromkeys(point for _, point in read_points(reply)))[:_MOST_POINTS], step.id)


@agent
async def revision(task: Task, review: Challenges, found: list[Facts], budget: ModelBudget) -> AsyncIterator[Rewording]:
    """The analyst's second and last round. A point that it does not answer for stays as it was."""
    if not review.challenged:
        return
    facts = by_id(found)
    cited = [facts[id] for challenge in review.challenged for id in challenge.point.cites if id in facts]
    messages = prompt(
        REVISER,
        facts=listed([*cited, *(fact for fact in facts.values() if fact.source)], 600),
        points="\n".join(
            f"{n} {with_cites(challenge.point)} Challenge: {as_data(challenge.reason, 40)}"
            for n, challenge in enumerate(review.challenged, 1)
        ),
        language=LANGUAGES[task.lang],
    )
    replies = dict(read_points(await budget.ask("revision", messages, 280) or ""))
    answers = []
    for n, challenge in enumerate(review.challenged, 1):
        new = replace(replies.get(n, challenge.point), section=challenge.point.section)
        answers.append((challenge, None if new.text.upper().startswith("DROP") and not new.cites else new))
    yield Rewording(tuple(answers))


def plain_points(task: Task, facts: Sequence[Fact]) -> Iterator[Point]:
    """What code can say without a model."""
    lang = task.lang
    if task.kind == "topic":
        yield from _from_notes(facts, lang)
    elif task.kind == "brief":
        comps = [(fact.standing, fact.id) for fact in facts if fact.standing and fact.standing.kind == "comp"]
        yield from _impact(comps, lang)
        yield from _calls(comps, lang)


def _impact(comps: Sequence[_Comp], lang: Lang) -> Iterator[Point]:
    good, bad = _good_and_bad(comps)
    picks = [comp for comp in good if comp[0].after.top4 >= _WORTH_PICKING]
    said = _first_of_each(
        (say.SUREST, picks),
        (say.WORTH_LEARNING, [comp for comp in picks if comp[0].place_change > 0]),
        (say.ALSO_GOOD, picks),
        (say.STOP_FORCING, [comp for comp in bad if comp[0].place_change < 0]),
        (say.AVOID, bad),
    )
    yield from (Point(text=_about(phrase, comp, lang), cites=(id,)) for (comp, id), phrase in said.items())
    for comp, id in sorted(comps, key=lambda comp: -comp[0].after.share)[:1]:
        if (rivals := 7 * comp.after.share) >= 0.5:
            text = say.CONTESTED(lang, comp=comp, rivals=rivals, build="" if (comp, id) in said else comp.build)
            yield Point(text=text.strip(), cites=(id,))


def _calls(comps: Sequence[_Comp], lang: Lang) -> Iterator[Point]:
    """None says that a good, rare comp will spread: on real patches those were nerfed first."""
    good, bad = _good_and_bad(comps)
    risers = sorted((comp for comp in good if comp[0].share_change > 0), key=lambda comp: -comp[0].share_change)
    for (comp, id), phrase in _first_of_each(
        (say.WILL_HOLD, risers), (say.WILL_STAY, good), (say.WILL_FADE, bad)
    ).items():
        call = Prediction(
            name=comp.name, units=comp.ids, expects="less" if phrase is say.WILL_FADE else "good", sample=comp.after
        )
        yield Point(text=_about(phrase, comp, lang), cites=(id,), section="watch", call=call)


def _good_and_bad(comps: Sequence[_Comp]) -> tuple[list[_Comp], list[_Comp]]:
    """Those that clearly place better and worse than average, the clearest first."""
    ranked = sorted(comps, key=lambda comp: -abs(above_average_z(comp[0].after)))
    clear = [comp for comp in ranked if abs(above_average_z(comp[0].after)) > _CLEAR]
    return [comp for comp in clear if comp[0].after.place < 4.5], [comp for comp in clear if comp[0].after.place > 4.5]


def _first_of_each(*choices: tuple[Phrase, Sequence[_Comp]]) -> dict[_Comp, Phrase]:
    """For each thing to say, the first comp that fits it and has not been spoken of."""
    said: dict[_Comp, Phrase] = {}
    for phrase, fitting in choices:
        said |= dict.fromkeys([comp for comp in fitting if comp not in said][:1], phrase)
    return said


def _about(phrase: Phrase, comp: Standing, lang: Lang) -> str:
    return phrase(lang, comp=comp, after=comp.after, before=comp.before).strip()


def _from_notes(facts: Sequence[Fact], lang: Lang) -> Iterator[Point]:
    """Code cannot weigh prose, but it can point to the figures and to what is announced."""
    quoted = sorted((fact for fact in facts if fact.quoted), key=lambda fact: fact.part != "background")
    ahead = [fact for fact in quoted if LOOKS_AHEAD.search(fact.text)]
    figures = [fact for fact in quoted if fact not in ahead and re.search(r"\d", fact.text)]
    for fact in figures[:4]:
        yield Point(text=say.QUOTED(lang, head=fact.head, text=fact.text), cites=(fact.id,))
    for fact in ahead[:4]:
        yield Point(text=say.QUOTED(lang, head=fact.head, text=fact.text), cites=(fact.id,), section="watch")


def _in_turns(facts: Iterable[Fact]) -> list[Fact]:
    """Each researcher's first fact, then each one's second, so that none is crowded out."""
    return sorted({fact.line: fact for fact in facts}.values(), key=lambda fact: (int(fact.id[1:]), fact.id))
