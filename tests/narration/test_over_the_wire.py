"""The text and `hexcoach config`, through a real daemon."""

import os
import stat
import threading
import tomllib

import pytest

from hexcoach.daemon import protocol as wire
from support.model_server import FINISH, HANG, USAGE, ModelServer, Status
from support.reports import ANSWER, BOARD, sections_of
from support.waiting import wait_until

KEY = "sk-made-up-0123456789abcdef"


def text_of(replies):
    """Up to the end of one text."""
    deltas = []
    for reply in replies:
        if isinstance(reply, wire.Text):
            deltas.append(reply.delta)
        if outcome := getattr(reply, "outcome", None) or (isinstance(reply, wire.Done) and reply.text):
            return "".join(deltas), outcome
    raise AssertionError("the text never ended")


def test_without_a_model_the_text_comes_from_templates(daemon):
    text, outcome = text_of(daemon.client().stream(wire.Analyze(BOARD, lang="zh")))
    assert list(sections_of(text)) == ["场面", "计划", "经济", "装备与站位"]
    assert (outcome.source, outcome.error) == ("template", None)


def test_one_call_is_checked_counted_shared_and_closed(start_daemon):
    go_on = threading.Event()
    lying = ANSWER.replace("## Plan\n", "## Plan\nGo for 4 Vanguard [1]. ")
    with ModelServer([go_on, lying, FINISH, USAGE], ["## Board\nThe report does not say how [1].\n", HANG]) as server:
        daemon = start_daemon(config=server.config(api_key=KEY, input_price=1))
        client = daemon.client()
        replies = client.stream(wire.Analyze(BOARD))
        assert isinstance(next(replies), wire.ReportReply)  # while the model has said nothing
        go_on.set()
        text, outcome = text_of(replies)
        assert sections_of(text)["Plan"].endswith("The report does not say when.")
        assert [each.sentence for each in outcome.dropped] == ["Go for 4 Vanguard."]

        client.one(wire.Put("board", BOARD), wire.Done)
        following = daemon.client().stream(wire.Subscribe("board"))
        assert text_of(following)[0] == text
        daemon.write("bread.md", "# Bread\nFlour and water.")
        assert text_of(following)[0] == text
        model = daemon.status().model
        assert (model.calls, model.tokens, model.cost) == (1, 120, pytest.approx(1e-4))

        abandoned = client.stream(wire.Analyze("set 16\nJhin"))
        next(reply for reply in abandoned if isinstance(reply, wire.Text))
        abandoned.close()
        wait_until(lambda: server.calls[1].hung_up)


def test_config_sets_tries_and_guards_a_key(start_daemon):
    daemon = start_daemon(config="# mine\nidle_minutes = 5  # short\n")
    shown = []

    def config(*args, input="", check=True):
        done = daemon.cli("config", *args, input=input, check=check)
        shown.append(done.stdout + done.stderr)
        return shown[-1]

    with ModelServer("ready", "ready", Status(403, f"{KEY} is banned")) as first, ModelServer("ready") as second:
        assert "It answers" in config("deepseek", "--base-url", first.url, input=f'"{KEY}"\r\n')
        config("--model", "other")
        assert [call.headers["authorization"] for call in first.calls] == [f"Bearer {KEY}"] * 2
        assert first.calls[1].body["model"] == "other"
        assert "HTTP 403" in config("key", input=KEY, check=False)
        assert "other" in config()
        saved = daemon.home.config.read_text("utf-8")
        assert saved.startswith("# mine\nidle_minutes = 5  # short\n")
        assert os.name == "nt" or stat.S_IMODE(daemon.home.config.stat().st_mode) == 0o600

        daemon.home.config.write_text(saved.replace(f'base_url = "{first.url}', f'base_url = "{second.url}'), "utf-8")
        assert "another endpoint" in text_of(daemon.client().stream(wire.Analyze(BOARD)))[1].error
        assert "is removed" in config("custom", "--base-url", second.url, "--model", "m")
        assert ["authorization" in call.headers for call in second.calls] == [False]
    files = [path.read_bytes() for path in daemon.root.rglob("*") if path.is_file() and path.suffix != ".lock"]
    assert KEY not in "".join(shown) + str(daemon.status())
    assert not any(KEY.encode() in content for content in files)


def test_config_changes_nothing_on_bad_input(start_daemon):
    daemon = start_daemon(start=False)
    for args, typed, said in [
        (["openai", "--no-try"], "", "No key was given"),
        (["riot-key", "--no-try"], "two words", "not a key"),
        (["riot-key", KEY, "--no-try"], "", "shell's history"),
        (["ollama", "--no-try"], "", "--model NAME"),
        (["region", "moon"], "", "no region"),
    ]:
        assert said in daemon.cli("config", *args, input=typed, check=False).stderr
    assert not daemon.home.config.exists()
    assert "已保存" in daemon.cli("config", "lang", "zh").stdout
    daemon.cli("config", "region", "EUW")
    assert tomllib.loads(daemon.home.config.read_text("utf-8")) == {"lang": "zh", "riot": {"region": "euw1"}}


def test_a_key_that_comes_back_as_the_answer_reaches_no_client(start_daemon):
    with ModelServer(f"Error: {KEY} has no credit.") as server:
        client = start_daemon(config=server.config(api_key=KEY)).stranger()
        for replies in (client.call("analyze", board=BOARD), client.call("probe")):
            assert "[key] has no credit" in str(replies)
            assert KEY not in str(replies)


def test_the_command_line_streams_a_models_text_and_lists_the_notes_that_it_was_sent(start_daemon):
    note = {"draven.md": "# Draven in Set 16\nDraven wants Infinity Edge and Last Whisper in Noxus."}
    with ModelServer(ANSWER) as server:
        daemon = start_daemon(server.config(), note)
        advice = daemon.cli("advise", "-", input=BOARD).stdout
        asked = daemon.cli("ask", "Why does Draven want Infinity Edge?", "--set", "16").stderr
    assert "## Plan\n\nThe report does not say when.\n" in advice
    assert "Your notes that went to the model: draven.md:" in advice
    assert "Your notes that went to the model: draven.md:" in asked
