"""The typed methods of both clients."""

import asyncio
import json
import re
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from typing import get_args

import pytest

import hexcoach.client
from hexcoach.client import AsyncClient, Client, Condition, Refusal, channel, wire
from hexcoach.client.arguments import request_of
from hexcoach.client.requests import Requests
from hexcoach.index.packs.shipped import load_pack
from support.matches import make_matches
from support.waiting import wait_until

BOARD = "set 16\nlevel 8 gold 30\nKindred 2\nSwain"
PROGRAMS = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8"), re.S)


@contextmanager
def frozen(daemon):
    daemon.process.suspend()
    try:
        yield
    finally:
        daemon.process.resume()


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code


@pytest.mark.parametrize("kind", get_args(wire.Request), ids=lambda kind: kind.__name__)
def test_each_request_has_a_method_in_requests_py(kind):
    assert getattr(Requests, kind.__struct_config__.tag).request is kind


def test_one_import_gives_each_name_and_costs_nothing_until_then():
    assert all(getattr(hexcoach.client, name) for name in hexcoach.client.__all__)
    check = "import sys; from hexcoach.client import Client; assert 'asyncio' not in sys.modules"
    subprocess.run([sys.executable, "-P", "-c", check], check=True)


def test_methods_return_what_was_asked_for(daemon):
    client, pieces = daemon.client(), []
    analysis = client.analyze(BOARD, on_text=pieces.append)
    assert analysis.report == client.report(BOARD)
    assert analysis.text == "".join(pieces) == client.text(BOARD)
    assert (analysis.text.count("## "), analysis.outcome.source) == (4, "template")
    assert client.hello().protocol == wire.PROTOCOL
    assert client.status().pid == daemon.process.pid
    assert "Draven" in client.search("draven", set=16, k=1)[0].title
    assert client.catalog(set=17).set == 17
    best = client.comps(set=16).comps[0]
    assert client.comp(best.name, set=16).comp.name == best.name
    assert client.facts("Noxus", set=16).traits[0].members
    assert client.unit("德莱文", set=16).id == "TFT16_Draven"
    assert client.odds("4", 8, 20, set=16).chance < client.odds("4", 8, 60, set=16).chance
    assert client.explain("low-stars")[0].code == "low-stars"
    assert client.apply(BOARD).board.gold == 30
    assert client.brief(set=16, html=True).html.lower().startswith("<!doctype")
    progress = []
    assert "Draven" in client.ask("what should I build on Draven?", set=16, on_progress=progress.append).text
    assert progress
    assert client.trace()[0].kind == "ask"


def test_arguments_as_python_has_them_at_hand(daemon, tmp_path, monkeypatch):
    client = daemon.client()
    assert client.odds(4, 8, set=16) == client.odds("4", 8, set=16)

    typed = client.explore(text="yunara 2", set=16)
    assert client.explore("yunara 2", set=16).where == client.explore(where=["yunara 2"], set=16).where == typed.where
    assert client.explore(Condition(unit="yunara", star=2), set=16).games == typed.games
    assert client.explore(where=["yunara 1"], versus=["yunara 2"], set=16).versus.games == typed.games

    (match,) = make_matches(load_pack(16), 1)
    monkeypatch.chdir(tmp_path)
    Path("game#1.json").write_text(text := json.dumps(match))
    expected = client.review(text, place=5)
    for given in (match, [match], text.encode(), "game#1.json", Path("game#1.json")):
        assert client.review(given, place=5) == expected
    assert client.review(files=Path().glob("*.json"), place=5) == expected
    assert request_of(wire.Review, ["Name#Tag"], {}) == wire.Review(player="Name#Tag")

    assert client.apply("# mine\n" + BOARD, to="Kindred 3\nSion").text.split("\n")[:3] == [
        "# mine",
        "set 16",
        "Kindred 3",
    ]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda client: client.explore("yunara", by="items"), r"explore\(\).*'items'.*`by` takes .*'item' "),
        (lambda client: client.explore(Condition(unit="Sett"), versus=["ahri"]), "list.Condition.*follows .vs."),
        (lambda client: client.apply(BOARD, ["buy Ambessa"]), r"`edits` takes list\[Edit\]"),
        (lambda client: client.apply(BOARD, to="json"), "`to` takes the board to become"),
        (lambda client: client.odds("4", "8"), "`level` takes int. The player's level."),
        (lambda client: client.report(object()), "object"),
        (lambda client: client.review([{"padding": "x" * (1 << 20)}]), "pass `files`"),
    ],
)
def test_a_refused_argument_says_what_is_wanted(daemon, call, said):
    with pytest.raises(Refusal, match=said):
        call(daemon.client())


def test_the_life_of_a_board(daemon):
    client = daemon.client()
    with closing(client.subscribe("life", text=False, missing=True)) as updates:
        assert isinstance(next(updates), wire.Missing)
        first = client.put("life", BOARD, base=0).version
        assert next(updates).version == first
        with refused("conflict"):
            client.put("life", "Sion", base=0)
        client.rename("life", "afterlife")
        gone = next(updates)
        assert gone.renamed_to == "afterlife"
        client.cancel(gone.id)
        assert list(updates) == []
    assert BOARD in [version.board for version in client.versions("afterlife")]
    client.delete("afterlife")
    client.restore("afterlife")
    assert "afterlife" in [board.doc for board in client.boards() if not board.deleted]


def test_a_frozen_daemon_hangs_no_call(start_daemon, monkeypatch):
    daemon = start_daemon()
    client = daemon.client()
    client.put("board", BOARD)
    updates = client.subscribe("board", text=False)
    next(updates)

    async def with_a_default():
        async with AsyncClient(daemon.home, timeout=0.05) as other:
            await other.report(BOARD)

    monkeypatch.setattr(channel, "PING_S", 0.01)
    monkeypatch.setattr(channel, "LOOK_AGAIN_MS", 10)
    with frozen(daemon):
        with refused("timeout"):
            client.report(BOARD, timeout=0.01)
        with refused("timeout"):
            asyncio.run(with_a_default())
        with refused("no_daemon"):
            client.report(BOARD)
    monkeypatch.undo()
    wait_until(daemon.status)
    version = client.put("board", "set 16\nSion").version
    assert next(updates).version == version


def test_slow_work_is_not_taken_for_a_frozen_daemon(start_daemon, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as mute:  # a model that never answers
        url = f"http://127.0.0.1:{mute.getsockname()[1]}/v1"
        client = start_daemon(f'[llm]\nbase_url = "{url}"\nmodel = "mute"\nfirst_token_s = 4').client()
        client.report(BOARD)
        monkeypatch.setattr(channel, "PING_S", 0.28)
        monkeypatch.setattr(channel, "LOOK_AGAIN_MS", 10)
        assert client.analyze(BOARD).outcome.error


def test_a_subscription_s_timeout_is_for_each_update_and_cancels_it(start_daemon):
    daemon = start_daemon()
    with Client(daemon.home) as client:
        with refused("timeout"):
            next(client.subscribe("never put", timeout=0.05))
        assert client.status().subscriptions == 0


@pytest.mark.parametrize("program", PROGRAMS, ids=["blocking", "async", "steps"])
def test_the_manual_s_programs_run(program, daemon, monkeypatch, capsys):
    monkeypatch.setenv("HEXCOACH_HOME", str(daemon.root))
    exec(program, {})
    assert capsys.readouterr().out


MISTAKES = """\
from hexcoach.client import AsyncClient, Client, wire
from hexcoach.client import Clint  # wrong

async def mistakes(client: Client, other: AsyncClient) -> None:
    chance: float = client.odds("4", 8, set=16, timeout=1).chance + (await other.odds("4", level=8)).chance
    client.odds("4")  # wrong
    client.odds(4, 8), client.review({"info": {}}, place=5), client.apply("Swain", to="Sion")
    client.explore("yunara 2", versus=["yunara 1"], by="item"), client.explore(where=["yunara 2"])
    client.odds("4", "8")  # wrong
    client.odds("4", 8, glod=3)  # wrong
    client.odds("4", 8, timeout="1")  # wrong
    client.comps(lang="fr")  # wrong
    client.report("Swain").finding  # wrong
    other.report("Swain").findings  # wrong
    next(client.subscribe("board")).report  # wrong
    async for update in other.subscribe("board", timeout=1):
        update.report  # wrong
"""


def test_mypy_accepts_the_manual_s_programs_and_finds_each_mistake(tmp_path, request):
    for number, program in enumerate([MISTAKES, *PROGRAMS]):
        (tmp_path / f"program{number}.py").write_text(program, "utf-8")
    cache = request.config.cache.mkdir("mypy")
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", cache, "."]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    wrong = {("0", str(number)) for number, line in enumerate(MISTAKES.splitlines(), 1) if line.endswith("# wrong")}
    assert set(re.findall(r"program(\d)\.py:(\d+): error", said)) == wrong, said
