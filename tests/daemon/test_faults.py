"""Whatever else breaks, the rule report works and `status` names the cause."""

import socket
import sys
import textwrap

import pytest

from hexcoach.daemon import protocol as wire
from support.waiting import wait_until

BOARD = "set 16\nlevel 8\nKindred 2 Guinsoo's Rageblade\nSwain"
PLUGIN_HEAD = """
import threading
from collections.abc import Iterator
from hexcoach.engine.bus.agent import agent
from hexcoach.engine.game.team import Team
from hexcoach.engine.report import Finding
"""


def with_plugin(start_daemon, tmp_path, source):
    (tmp_path / "odd_agent.py").write_text(PLUGIN_HEAD + textwrap.dedent(source))
    (info := tmp_path / "odd_agent-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: odd-agent\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[hexcoach.agents]\nodd = odd_agent:odd\n")
    return start_daemon(env={"PYTHONPATH": str(tmp_path)})


def odd(body, reads="Team"):
    return f"@agent\ndef odd(team: {reads}) -> Iterator[Finding]:\n    {body}\n    yield from ()"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (odd("raise KeyError('oops')"), "oops"),
        (odd("raise SystemExit(1)"), "SystemExit"),
        (odd("threading.Event().wait()"), "still busy"),
        (odd("yield Finding(code=3, severity='dire', message='', units=[])"), "ValidationError"),
        (odd("pass", reads="complex"), "which nobody publishes"),
        ("import not_installed", "not_installed"),
    ],
)
def test_a_bad_third_party_agent(start_daemon, tmp_path, source, cause):
    daemon = with_plugin(start_daemon, tmp_path, source)
    client = daemon.client()
    assert client.report(BOARD).comps
    wait_until(lambda: client.report(BOARD).comps and any(cause in each for each in daemon.status().problems))


def test_a_broken_config_keeps_the_last_good_one_and_a_mended_one_counts_at_once(start_daemon):
    daemon = start_daemon("starter = false")
    client = daemon.client()
    daemon.home.config.write_text("starter = true\n[llm\n")
    assert "config.toml" in daemon.status().problems[0]
    assert "line 2" in daemon.cli("doctor", check=False).stdout
    assert client.report(BOARD).basis.kind == "pack"
    daemon.home.config.write_text("starter = true\n", "utf-8-sig", newline="\r\n")
    client.one(wire.Sync(), wire.Done)
    assert client.report(BOARD).basis.kind == "starter"
    assert daemon.status().problems == []


def test_a_broken_corpus_file(start_daemon):
    daemon = start_daemon(corpus={"half.jsonl.gz": b"\x1f\x8b\x08 not really", "bad.pack.json": "{"})
    client = daemon.client()
    client.one(wire.Sync(), wire.Done)
    assert client.report(BOARD).comps
    said = daemon.cli("status").stdout
    assert "half.jsonl.gz" in said
    assert "bad.pack.json" in said


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_disk_that_takes_no_more(start_daemon):
    import resource

    from hexcoach.index.packs.shipped import load_pack
    from support.matches import jsonl, make_matches

    daemon = start_daemon("starter = false")
    daemon.process.rlimit(resource.RLIMIT_FSIZE, (0, 0))  # its workers inherit this
    daemon.write("games.jsonl", jsonl(make_matches(load_pack(16), 60)))
    client = daemon.client()
    client.one(wire.Sync(), wire.Done)
    assert client.report(BOARD).basis.matches == 60
    assert any("too large" in problem for problem in daemon.status().problems)


def test_a_client_that_floods_and_never_reads_takes_bounded_memory_and_holds_up_no_other(start_daemon):
    daemon = start_daemon()
    polite, flooder = daemon.client(), daemon.stranger(sndhwm=0, rcvhwm=1, rcvbuf=4096)
    polite.report(BOARD)
    before = daemon.process.memory_info().rss
    last = [flooder.send("catalog", set=16) for _ in range(3000)][-1]  # over 100 MB of replies
    flooder.send("put", doc="the flood is over", board=BOARD)
    assert polite.report(BOARD).comps
    polite.one(wire.Put("polite", BOARD), wire.Done)
    assert "the flood is over" not in daemon.status().docs  # the polite client did not wait for the flood
    wait_until(lambda: any("unread" in problem for problem in daemon.status().problems))
    assert daemon.process.memory_info().rss - before < 60 << 20
    ends = [each for each in flooder.until(lambda reply: reply["id"] > last) if each["type"] != "catalog"]
    assert [each["id"] for each in ends] == list(range(1, last + 2))
    assert {each.get("code") for each in ends} == {None, "slow_client"}


def test_a_subscriber_that_stops_reading_catches_up_on_the_newest_board(start_daemon):
    daemon = start_daemon()
    editor, sleeper = daemon.stranger(), daemon.stranger(rcvhwm=1, rcvbuf=4096)
    sleeper.send("subscribe", doc="board", text=False)
    sleeper.call("hello")
    padded = BOARD + "\n# " + "x" * 100_000
    newest = [editor.call("put", doc="board", board=padded)[0]["version"] for _ in range(400)][-1]
    assert len(sleeper.until(lambda reply: reply["version"] == newest)) < 200


def test_a_dead_model(start_daemon):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))  # ours, and never listening
        daemon = start_daemon(f'[llm]\nbase_url = "http://127.0.0.1:{unheard.getsockname()[1]}/v1"\nmodel = "gone"')
        printed = daemon.cli("advise", "-", input=BOARD).stdout
    assert printed.count("\n## ") == 4
    assert "The model failed" in printed
    assert daemon.status().model.problem in daemon.status().problems
