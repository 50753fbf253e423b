"""Every way in which a provider's stream has been seen to behave, against a loopback server."""

import asyncio
import logging
from contextlib import aclosing

import pytest

from hexcoach.daemon.config import LlmConfig
from hexcoach.daemon.llm.calls import ModelFailure
from hexcoach.daemon.llm.model import ATTEMPTS, Model
from hexcoach.daemon.llm.presets import PRESETS, resolve
from support.model_server import DONE, DROP, FINISH, HANG, USAGE, ModelServer, Status, pieces

ASK = [{"role": "user", "content": "Say something."}]
KEY = "sk-made-up-0123456789abcdef"


def model_at(server, **settings):
    model = Model()
    model.configure(LlmConfig(**{"base_url": server.url, "model": "loopback", **settings}))
    return model


def complete(model):
    return asyncio.run(model.complete(ASK, 50))


def failure(model):
    with pytest.raises(ModelFailure) as caught:
        complete(model)
    return caught.value.message


def delta(**fields):
    return {"choices": [{"index": 0, "delta": fields}]}


def test_empty_choices_null_content_comments_and_late_usage():
    steps = [b": keep-alive\n\n", {"choices": []}, delta(role="assistant", content=None), "Hold ", {"choices": None}]
    with ModelServer([*steps, {"choices": [{"index": 0}]}, "on.", FINISH, USAGE, DONE]) as server:
        model = model_at(server, input_price=1, output_price=10)
        answer = complete(model)
    assert (answer.text, answer.tokens, answer.cost) == ("Hold on.", 120, pytest.approx(300e-6))
    assert (model.status().calls, model.status().tokens, model.status().problem) == (1, 120, "")


def test_a_cost_from_the_provider_is_used_and_missing_counts_are_estimated():
    billed = {"choices": [], "usage": {"prompt_tokens": 3, "completion_tokens": 2, "cost": 0.25}}
    with ModelServer(["Yes.", FINISH, billed], ["Yes.", FINISH]) as server:
        assert complete(model_at(server)).cost == 0.25
        assert complete(model_at(server)).tokens > 0


def test_a_character_split_between_packets():
    event = 'data: {"choices": [{"delta": {"content": "存钱。"}}]}\n\n'.encode()
    with ModelServer([*pieces(event, 5), FINISH]) as server:
        assert complete(model_at(server)).text == "存钱。"


def test_half_an_emoji_is_left_out():
    with ModelServer([rb'data: {"choices": [{"delta": {"content": "Go\ud83d."}}]}' + b"\n\n", FINISH]) as server:
        assert complete(model_at(server)).text == "Go."


@pytest.mark.parametrize("size", [1, 3, 100])
def test_think_tags_are_removed_however_they_are_split(size):
    with ModelServer([*pieces("<think>a < b</think>\n\nRoll if 1 < 2.", size), FINISH]) as server:
        assert complete(model_at(server)).text == "Roll if 1 < 2."


@pytest.mark.parametrize("thinking", [delta(reasoning_content="Hmm"), "<think>Hmm"])
def test_thinking_that_spends_the_cap_is_a_failure(thinking):
    with ModelServer([thinking, {"choices": [{"delta": {}, "finish_reason": "length"}]}]) as server:
        assert "gave no text" in failure(model_at(server))
    assert len(server.calls) == 1


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        ([{"error": {"message": "overloaded"}}], "overloaded"),
        ([DONE], "cut short"),
        ([], "cut short"),
        ([DROP], "lost the connection"),
        ([{"choices": [{"delta": {}, "finish_reason": "content_filter"}]}], "content_filter"),
        ([b"data: <html>\n\n"], "not a chat completion"),
        ([delta(content=[1])], "not a chat completion"),
    ],
)
def test_a_failure_after_text_is_reported_and_not_retried(ending, said):
    with ModelServer(["Hold ", *ending]) as server:
        model = model_at(server)
        assert said in failure(model)
    assert len(server.calls) == 1
    assert said in model.status().problem


@pytest.mark.parametrize("fault", [Status(429, headers={"Retry-After": "0"}), Status(503), [{"error": {"code": 502}}]])
def test_a_failure_before_text_is_retried(fault):
    with ModelServer(fault, "Hold on.") as server:
        assert complete(model_at(server)).text == "Hold on."


def test_retries_are_bounded_and_skip_a_wait_past_the_deadline():
    with ModelServer(Status(500, headers={"Retry-After": "0"})) as server:
        assert "HTTP 500" in failure(model_at(server))
    assert len(server.calls) == ATTEMPTS
    with ModelServer(Status(429, headers={"Retry-After": "3600"})) as server:
        assert "HTTP 429" in failure(model_at(server))
    assert len(server.calls) == 1


def test_deadlines():
    with ModelServer([b": keep-alive\n\n", HANG]) as server:
        assert "first_token_s" in failure(model_at(server, first_token_s=0.2))
    with ModelServer(["Hold ", HANG]) as server:
        assert "total_s" in failure(model_at(server, total_s=0.5))


def test_a_server_that_ignores_the_cap_is_cut_off():
    with ModelServer(["word " * 20] * 100 + [HANG]) as server:
        assert len(complete(model_at(server)).text) < 1000


def test_closing_the_stream_closes_the_connection():
    async def leave_early(server):
        async with aclosing(model_at(server).stream(ASK, 50)) as deltas:
            assert await anext(deltas) == "Hold "
        async with asyncio.timeout(20):
            while not server.calls[0].hung_up:
                await asyncio.sleep(0.01)

    with ModelServer(["Hold ", HANG]) as server:
        asyncio.run(leave_early(server))


@pytest.mark.parametrize(
    ("preset", "fields"),
    [
        ("", {"max_tokens": 50}),
        ("openai", {"max_completion_tokens": 50, "reasoning_effort": "none"}),
        ("DeepSeek", {"max_tokens": 50, "thinking": {"type": "disabled"}}),
        ("qwen", {"max_tokens": 50, "enable_thinking": False}),
        ("openrouter", {"max_tokens": 50, "reasoning": {"enabled": False}}),
        ("ollama", {"max_tokens": 50, "reasoning_effort": "none"}),
        ("llama.cpp", {"max_tokens": 50, "chat_template_kwargs": {"enable_thinking": False}}),
    ],
)
def test_each_preset_sends_its_cap_and_its_switch_and_no_temperature(preset, fields):
    with ModelServer("Yes.") as server:
        complete(model_at(server, preset=preset))
    common = {"model": "loopback", "messages": ASK, "stream": True, "stream_options": {"include_usage": True}}
    assert server.calls[0].body == common | fields


def test_a_preset_is_recognised_by_its_server():
    assert resolve(LlmConfig(base_url="http://localhost:11434/v1/"))[1] is PRESETS["ollama"]


def test_an_option_that_the_model_refuses_is_not_sent_again():
    async def twice(model):
        return [await model.complete(ASK, 50) for _ in range(2)]

    refusals = Status(400, "Unsupported parameter: 'max_tokens'"), Status(400, "Unknown: reasoning_effort")
    with ModelServer(*refusals, "Yes.") as server:
        asyncio.run(twice(model_at(server, preset="ollama")))
    assert len(server.calls) == 4
    assert server.calls[-1].body.keys() & {"max_tokens", "reasoning_effort", "max_completion_tokens"} == {
        "max_completion_tokens"
    }


@pytest.mark.parametrize(
    "reply", [Status(401, f"Bad key {KEY}"), Status(403, f"key={KEY[:10]}... is banned"), [{"error": {"message": KEY}}]]
)
def test_a_quoted_key_reaches_no_error_status_or_log(reply, caplog):
    caplog.set_level(logging.DEBUG)
    with ModelServer(reply) as server:
        model = model_at(server, api_key=KEY)
        seen = failure(model) + model.status().problem + caplog.text
    assert server.calls[0].headers["authorization"] == f"Bearer {KEY}"
    assert KEY[:10] not in seen


def test_nothing_from_the_environment_is_sent(monkeypatch):
    with ModelServer("Yes.") as server, ModelServer("No.") as proxy:
        for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
            monkeypatch.setenv(name, "ambient")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Api-Key: ambient")
        monkeypatch.setenv("http_proxy", proxy.address)
        monkeypatch.setenv("no_proxy", "")
        assert complete(model_at(server)).text == "Yes."
    assert "ambient" not in str(server.calls[0].headers)
    assert "authorization" not in server.calls[0].headers


def test_a_key_follows_no_redirect():
    with ModelServer("No.") as other:
        with ModelServer(Status(307, headers={"Location": f"{other.url}/chat/completions"})) as server:
            assert "redirect" in failure(model_at(server, api_key=KEY))
        assert not other.calls


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, ""),
        ({"preset": "skynet"}, "one of openai"),
        ({"preset": "openai"}, "api_key"),
        ({"preset": "ollama"}, "needs a model"),
        ({"base_url": "example", "model": "m"}, "http://"),
        ({"preset": "llamacpp", "api_key": KEY, "key_for": "http://127.0.0.1:1/v1"}, "another endpoint"),
        ({"preset": "llamacpp", "api_key": "密钥"}, "paste it again"),
    ],
)
def test_incomplete_settings_say_what_is_missing(settings, said):
    model = Model()
    model.configure(LlmConfig(**settings))
    assert not model.configured
    assert said in model.status().problem
    assert bool(said) == bool(model.status().problem)
