"""Spending little: shared calls, remembered texts, and streams that close when nobody listens."""

import asyncio
import threading

import pytest

from hexcoach.daemon.config import LlmConfig
from hexcoach.daemon.llm import narrator
from hexcoach.daemon.llm.model import Model
from support.model_server import DROP, FINISH, HANG, USAGE, ModelServer, Status
from support.reports import ANSWER, BOARD, library, report_on, sections_of

OPENING, REST = ANSWER.split("## Plan")[0], ANSWER[ANSWER.index("## Plan") :]


class Listener:
    def __init__(self, teller, board=BOARD, settle=False):
        self.deltas = []
        self.task = asyncio.create_task(
            teller.narrate(report_on(board), library(), "en", "", self.deltas.append, settle)
        )

    @property
    def text(self):
        return "".join(self.deltas)


def with_model(scenario, *replies):
    async def run():
        model = Model()
        model.configure(LlmConfig(base_url=server.url, model="loopback"))
        async with asyncio.timeout(60):
            await scenario(narrator.Narrator(model), server)

    with ModelServer(*replies) as server:
        asyncio.run(run())
    return server.calls


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


def test_listeners_share_a_call_that_outlives_the_first_of_them_and_is_remembered():
    go_on = threading.Event()

    async def scenario(teller, _):
        first = Listener(teller)
        await until(lambda: first.text)
        late = Listener(teller)
        await until(lambda: late.text)
        first.task.cancel()
        await asyncio.wait([first.task])
        go_on.set()
        assert (await late.task).tokens == 120
        again = Listener(teller)
        assert (await again.task).tokens == 0
        assert again.text == late.text
        assert sections_of(late.text)["Plan"].endswith("The report does not say when.")

    assert len(with_model(scenario, [OPENING, go_on, REST, FINISH, USAGE])) == 1


@pytest.mark.parametrize("settle", [False, True])
def test_the_last_listener_to_leave_closes_the_stream(settle):
    async def scenario(teller, server):
        only = Listener(teller, settle=settle)
        await until(lambda: only.text)
        only.task.cancel()
        await until(lambda: server.calls[0].hung_up)

    assert with_model(scenario, [OPENING, HANG])[0].hung_up


def test_a_burst_of_edits_makes_one_call_and_unchanged_evidence_none():
    go_on = threading.Event()

    async def scenario(teller, _):
        for gold in range(30, 42):
            superseded = Listener(teller, BOARD.replace("gold 42", f"gold {gold}"), settle=True)
            await asyncio.sleep(0)
            superseded.task.cancel()
        last = Listener(teller, settle=True)
        await until(lambda: last.text)
        last.task.cancel()
        renewed = Listener(teller, BOARD + "# a comment", settle=True)
        await until(lambda: renewed.text)
        go_on.set()
        assert (await renewed.task).source == "model"

    (call,) = with_model(scenario, [OPENING, go_on, REST, FINISH])
    assert "42 gold" in call.prompt


def test_failures_fall_back_on_templates_and_are_not_remembered():
    async def scenario(teller, _):
        sources = []
        for _ in range(3):
            listener = Listener(teller)
            outcome = await listener.task
            assert all(sections_of(listener.text).values())
            sources.append((outcome.source, bool(outcome.error)))
        assert sources == [("template", True), ("mixed", True), ("model", False)]

    with_model(scenario, Status(401), [OPENING, "## Plan\nDo not", DROP], ANSWER)


def test_a_model_that_says_nothing_usable_is_not_heard_out():
    async def scenario(teller, server):
        assert (await Listener(teller).task).source == "template"
        await until(lambda: server.calls[0].hung_up)

    with_model(scenario, ["## Board\n", "Add Zed. " * 12, HANG])


def test_only_the_newest_texts_are_remembered(monkeypatch):
    monkeypatch.setattr(narrator, "MAX_KEPT", 2)

    async def scenario(teller, _):
        for gold in (1, 2, 3, 3, 2, 1):
            await Listener(teller, BOARD.replace("gold 42", f"gold {gold}")).task

    assert len(with_model(scenario, ANSWER)) == 4
