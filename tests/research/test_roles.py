import asyncio

import pytest

from hexcoach.engine.research.facts.sources import Sources
from hexcoach.engine.research.messages import Point, by_id
from hexcoach.engine.research.model_budget import MAX_TOKENS
from hexcoach.engine.research.roles.reviewer import AllSets, objections
from hexcoach.engine.research.run import ROLES
from hexcoach.engine.research.subtasks import read_plan
from support.advice import library
from support.notes import with_notes
from support.research import Actor, echo, facts_in, plan, run

OPEN = "Why is Draven better than Jinx?"
TWO_LINES = plan(
    ("a", "researcher", "Draven"),
    ("b", "researcher", "Jinx"),
    ("c", "analyst", "Judge the first", "a"),
    ("d", "analyst", "Judge the second", "b"),
    ("e", "writer", "", "c", "d"),
)


def test_only_the_researcher_can_reach_the_sources():
    assert ROLES.subscribers[Sources] == ["researcher"]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_brief_with_a_model(lang):
    model = Actor()
    page = run("brief", lang=lang, model=model)
    assert (model.roles, page.written_by, page.dropped) == (["analyst", "reviewer", "writer"], "mixed", [])
    assert page.conclusions.calls == run("brief", lang=lang).conclusions.calls


@pytest.mark.parametrize(
    "claim",
    [
        "Yunara wins 93.7% of games. [A1]",
        "Aurelion Sol is on 15.7% of boards. [A1]",  # true, but not in the fact that it cites
        "Yunara thrives with Star Guardian Rakan. [A1]",
        "Yunara is unbeatable.",
        "Yunara is unbeatable. [A99]",
        "Read https://example.invalid now. [A1]",
    ],
)
def test_an_unsupported_point_is_never_shown(claim):
    model = Actor(analyst=f"IMPACT: {claim}", revision=f"1 {claim}")
    page = run("brief", model=model)
    words = claim.partition(" [")[0]
    assert words not in page.markdown
    assert "Needs a person" in page.markdown
    assert [each.sentence for each in page.dropped] == [words]
    assert model.roles == ["analyst", "revision"]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("kind", "question"), [("brief", ""), ("ask", OPEN), ("ask", "Why build Infinity Edge, and are Noxus comps good?")]
)
def test_every_fact_bears_itself_out(kind, question, lang):
    found = run(kind, question, lang=lang).work.found
    points = [Point(text=fact.line, cites=(id,), by_model=True) for id, fact in by_id(found).items() if fact.source]
    assert len(points) > 5
    faults = asyncio.run(objections(points, found, AllSets(library().games), lang))
    assert [(point.text, fault) for point, fault in faults.items()] == []


def test_the_notes_that_went_to_the_model_are_listed():
    notes = with_notes({"draven.md": "# Draven in Set 16\nDraven wants Infinity Edge more than Jinx does."})
    model = Actor(director=TWO_LINES)
    page = run("ask", OPEN, model=model, library=notes)
    sent = [message["content"] for _, messages in model.calls for message in messages]
    assert [source.partition(":")[0] for source in page.notes_in(sent)] == ["draven.md"]
    assert page.notes_in(sent[:2]) == []  # the director is given only the question


def test_two_subjects_cannot_swap_figures():
    first, second = [fact for fact in run("brief").work.found[0].facts if fact.standing][:2]

    def dropped(one, other):
        claim = f"{first.head} places {one.standing.after.place:.2f}, {second.head} {other.standing.after.place:.2f}."
        return run("brief", model=Actor(analyst=f"{claim} [{first.id}, {second.id}]")).dropped

    assert not dropped(first, second)
    assert dropped(second, first)


def test_the_second_round():
    model = Actor(
        analyst="IMPACT: The lobby has changed. [A1]\nIMPACT: Players are bored. [A1]\nWATCH: Play on. [A1]",
        reviewer="1 NO too vague\n2. NO: no fact says so\n3 NO",
        revision="1 Much changed by more than chance. [A1]\n2 DROP\n3 Play on. [A1]",
    )
    text = run("brief", model=model).markdown
    assert "- Much changed by more than chance. [1]" in text
    assert "bored" not in text
    assert "The lobby has changed" not in text
    assert "**Needs a person**, as analyst and reviewer still disagree: Play on. [1]" in text
    assert "no fact says so" in model.calls[-1][1][1]["content"]


def test_the_writer_is_checked_too():
    page = run("brief", model=Actor(writer="Yunara wins 93.7% of games. [A1]"))
    assert "93.7" not in page.markdown
    assert "rose most" in page.markdown


def test_the_breaker_returns_what_there_is():
    run("brief")  # so that the time goes to waiting, not to loading
    page = run("brief", model=Actor(reviewer=None), breaker_s=1)
    assert page.markdown.replace("*Time ran out, so this is what was ready.*\n\n", "") == run("brief").markdown
    assert not page.work.in_time


def test_each_analyst_sees_only_what_it_needs():
    model = Actor(director=TWO_LINES, analyst=echo(2, "IMPACT: "))
    page = run("ask", OPEN, model=model)
    seen = [{id[0] for id, _ in facts_in(messages)} for role, messages in model.calls if role == "analyst"]
    assert sorted(seen, key=sorted) == [{"A"}, {"B"}]
    assert model.roles == ["director", "analyst", "analyst", "writer"]
    assert "**Evidence**" in page.markdown


@pytest.mark.parametrize(
    ("replies", "researchers"),
    [
        ([TWO_LINES], 2),
        ([f"Sure {{here}}:\n```json\n{TWO_LINES}\n```"], 2),
        (["I cannot.", TWO_LINES], 2),
        (["I cannot.", '{"subtasks": [' * 200], 1),
    ],
)
def test_the_plan_is_read_directly_then_from_prose_then_asked_again_then_fixed(replies, researchers):
    model = Actor(director=list(replies))
    page = run("ask", OPEN, model=model)
    assert model.roles.count("director") == len(replies)
    assert sum(step.agent.startswith("researcher") for step in page.steps) == researchers
    if len(replies) == 2:
        assert "no JSON object" in model.calls[1][1][-1]["content"]


@pytest.mark.parametrize(
    ("steps", "error"),
    [
        ([("a", "analyst", "", "b"), ("b", "analyst", "", "a")], "wait for each other"),
        ([("a", "oracle", "")], "must be one of researcher, analyst"),
        ([("a", "analyst", "", "z")], "not in the plan"),
        ([("a", "writer", ""), ("b", "researcher", "", "a")], "reads nothing from a writer"),
        ([("a", "researcher", "")] * 2, "same id"),
        ([(n, "researcher", "") for n in range(6)], "1 to 5"),
        ([("a", "writer", "")], "needs a researcher"),
    ],
)
def test_a_bad_plan_is_told_why(steps, error):
    with pytest.raises(ValueError, match=error):
        read_plan(plan(*steps), ROLES)


def test_the_widest_plan_keeps_to_the_budget():
    wide = plan(
        ("a", "researcher", "Draven Jinx Lux Noxus Zaun Demacia comps"), *((n, "analyst", "", "a") for n in range(4))
    )
    page = run("ask", OPEN, model=Actor(director=wide))
    assert MAX_TOKENS / 2 < sum(step.tokens for step in page.steps) <= MAX_TOKENS
