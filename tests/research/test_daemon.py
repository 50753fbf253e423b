import json
import threading
from urllib.parse import parse_qs, urlsplit

import pytest

from hexcoach.daemon import protocol as wire
from hexcoach.engine.errors import Refusal
from hexcoach.engine.narration.tokens import estimate_tokens
from hexcoach.index.packs.shipped import load_pack
from support.matches import jsonl, lines_of, make_matches
from support.model_server import DONE, FINISH, HANG, JsonHandler, Loopback, ModelServer, Status
from support.research import Actor, echo
from support.waiting import wait_until


def stream(client, request):
    replies = list(client.stream(request))
    return "".join(reply.delta for reply in replies if isinstance(reply, wire.Text)), replies


def test_without_a_model(start_daemon):
    daemon = start_daemon()
    brief = daemon.cli("brief", "--set", 16)
    (saved,) = daemon.home.briefs.iterdir()
    assert saved.read_text("utf-8") == brief.stdout
    assert "Gathering facts" in brief.stderr

    saved.write_text("my own edit")
    assert daemon.cli("brief", "--set", 16, "--html").stdout.startswith("<!doctype html>")
    assert saved.read_text() == "my own edit"
    assert sorted(path.suffix for path in daemon.home.briefs.iterdir()) == [".html", ".md", ".md"]

    board = "set 16\nstage 4-2 level 8 gold 50\nLux 1 jg, shojin"
    assert "给拉克丝升星的概率" in daemon.cli("ask", "要不要搜牌", "-", input=board).stdout
    assert "does not have two patches" in daemon.cli("brief", "--set", 19, check=False).stderr
    runs = json.loads(daemon.cli("trace", "--json").stdout)
    assert [(run["kind"], run["outcome"][:6]) for run in runs] == [
        ("brief", "failed"),
        ("ask", "ok"),
        *[("brief", "ok")] * 2,
    ]
    assert "Facts → analyst-1" in daemon.cli("trace", 1).stdout
    assert "gave the same text" in daemon.cli("trace", 3, "--replay").stdout
    for request in (wire.Trace(99), wire.Trace(4, True), wire.Trace(None, True), wire.Ask(" ")):
        with pytest.raises(Refusal):
            stream(daemon.client(), request)


def test_the_longest_brief_is_three_calls_in_a_row_and_replays_without_the_model(start_daemon):
    actor = Actor(analyst=echo(6, "IMPACT: "), reviewer="1 NO\n2 NO\n3 NO", revision=echo(1, "1 "), writer=echo(3))
    side_by_side = threading.Barrier(2, timeout=30)

    def reply(body):
        text = actor.reply(body["messages"])
        if len(actor.calls) > 2:
            side_by_side.wait()
        return [text, FINISH, DONE]

    with ModelServer(reply) as server:
        client = start_daemon(server.config(input_price=1)).client()
        text, replies = stream(client, wire.Brief(set=16))
        assert (actor.roles[:2], sorted(actor.roles[2:])) == (["analyst", "reviewer"], ["revision", "writer"])
        outcome = replies[-1].text
        assert (outcome.source, outcome.error) == ("mixed", None)
        assert sum(estimate_tokens(call.prompt) for call in server.calls) < outcome.tokens <= 8000
        (run,) = client.one(wire.Trace(), wire.Runs).runs
        assert sum(step.cost for step in run.steps) == outcome.cost > 0
        assert stream(client, wire.Trace(run.id, replay=True))[0] == text
        assert len(server.calls) == 4


def test_a_failing_model_costs_one_call_and_a_cancel_closes_the_stream(start_daemon):
    with ModelServer(Status(401), [HANG]) as server:
        client = start_daemon(server.config()).client()
        text, replies = stream(client, wire.Ask("Why is Draven better than Jinx?", set=16))
        assert "**Draven**: average place" in text
        assert (len(server.calls), replies[-1].text.source, bool(replies[-1].text.error)) == (1, "template", True)

        running = client.stream(wire.Brief(set=16))
        next(running)
        wait_until(lambda: len(server.calls) == 2)
        running.close()
        wait_until(lambda: server.calls[1].hung_up)
        wait_until(lambda: client.one(wire.Trace(), wire.Runs).runs[0].outcome == "cancelled")


def test_a_brief_follows_up_the_last_one_on_the_users_own_matches(start_daemon):
    pack = load_pack(16)
    lines = lines_of(pack)

    def patch(number, played):
        return jsonl(make_matches(pack, 150, seed=number, version=f"Version 16.{number}.1", lines=played))

    daemon = start_daemon(
        "starter = false", {"a.jsonl": patch(1, lines), "b.jsonl": patch(2, [*lines, *[lines[0]] * 4])}
    )
    first, _ = stream(daemon.client(), wire.Brief())
    assert "patch 16.3 (150 matches) with patch 16.2" in first
    assert "rose most" in first
    daemon.write("c.jsonl", patch(3, lines))
    assert "How the calls on patch 16.3 turned out" in stream(daemon.client(), wire.Brief())[0]


class Searxng(JsonHandler):
    def do_GET(self):
        owner, asked = self.server.owner, parse_qs(urlsplit(self.path).query)
        owner.asked.append(asked)
        owner.together.wait()
        results = [
            {"url": f"https://www.example.invalid/news/?utm_source={len(asked['q'][0])}", "title": "Acme cuts prices",
             "content": f"Now $3 for {asked['q'][0]}.", "publishedDate": "2026-12-30T08:00:00"},
            {"url": "https://example.invalid/other", "title": "Other", "content": None, "publishedDate": None},
        ]  # fmt: skip
        self.answer(owner.status, {"results": results})


def test_web_searches_run_side_by_side_and_a_refusal_is_explained(start_daemon):
    with Loopback(Searxng) as web:
        web.asked, web.together, web.status = [], threading.Barrier(2, timeout=8), 200
        client = start_daemon(f'[brief]\nsearxng = "{web.address}/"').client()
        text, _ = stream(client, wire.Brief(topic="acme & co"))
        assert text.count("**Acme cuts prices**: “Now") == 1
        assert "[1] example.invalid, 2026-12-30 <https://www.example.invalid/news/" in text
        assert {"q": ["acme & co"], "format": ["json"]} in web.asked
        stream(client, wire.Ask("what is strong"))
        assert len(web.asked) == 2
        web.status = 403
        assert "add json to search.formats" in stream(client, wire.Brief(set=16))[0]


def test_the_daemon_writes_a_brief_on_a_schedule(start_daemon):
    daemon = start_daemon("[brief]\nevery_hours = 168")
    wait_until(lambda: list(daemon.home.briefs.glob("*-set17-patch-*.md")))
