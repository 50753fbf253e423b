"""Third-party agents, as docs/agents.md describes them."""

import re
import subprocess
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

from hexcoach.engine.coach import BUILT_IN, Coach
from hexcoach.index.corpus.agent_files import AgentFileReader
from hexcoach.index.corpus.listing import list_corpus
from hexcoach.index.corpus.revision import Contents, Revision
from support.daemon import Daemon
from support.plugins import installed

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/agents.md").read_text("utf-8")
PROGRAMS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
SHOPPING = "set 16\nlevel 3 gold 5\nJhin 2, Shen 2\nshop Yasuo"


@pytest.fixture(scope="module")
def with_example(tmp_path_factory):
    folder = tmp_path_factory.mktemp("agent")
    with closing(Daemon(folder / "home", env=installed(ROOT / "examples/agent", folder))) as daemon:
        daemon.cli("start")
        yield daemon


def bought(report):
    return [step.unit for step in report.plan.steps if step.op == "buy"]


def files_of(folder, contents):
    for name, data in contents.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    reader, listing = AgentFileReader(folder), list_corpus(folder)
    assert listing.files == listing.agent_files
    reader.update(listing.agent_files)
    return reader.read


def test_the_example_adds_a_finding_that_explain_knows(with_example):
    report = with_example.client().report("set 16\nDraven 1\nSwain 2\nSion 2\nAmbessa\nbench Draven 1")
    found = [(each.agent, each.units, each.span.line) for each in report.findings if each.code == "keep-pair"]
    assert found == [("pairs", ["TFT16_Draven"], 1)]
    assert with_example.status().agents["pairs"] == "ok"
    assert "再来一张就是二星" in with_example.cli("explain", "Keep Pair", "--lang", "zh").stdout
    assert {"keep-pair", "low-stars"} <= {each.code for each in with_example.client().explain()}


def test_a_change_to_its_data_file_reaches_subscribers(with_example):
    client = with_example.client()
    client.put("board", SHOPPING)
    updates = client.subscribe("board", text=False, timeout=30)

    def next_report(wanted):
        return next(update.report for update in updates if wanted(update.report))

    assert bought(next(updates).report) == ["TFT16_Yasuo"]
    with_example.write("dislikes.agent.toml", 'units = ["Yasuo"]')
    assert "TFT16_Yasuo" not in next_report(lambda report: not bought(report)).economy.wanted
    assert with_example.status().problems == []
    with_example.write("dislikes.agent.toml", "units = 3")
    said = "dislikes.agent.toml: Expected `array`, got `int` - at `$.units`"
    assert bought(next_report(lambda report: any(said in each.message for each in report.findings)))
    (with_example.home.corpus / "dislikes.agent.toml").unlink()
    assert bought(next_report(lambda report: "agent-failed" not in [each.code for each in report.findings]))


def test_data_files_as_people_save_them(tmp_path):
    contents = {
        "sub/My.Picks.Agent.JSON": '{"16": ["德莱文"]}'.encode("utf-16"),
        "weights.agent.toml": b"\xef\xbb\xbfdraven = 2\r\n",
        "list.agent.csv": b"a,b",
    }
    files = files_of(tmp_path, contents)
    assert files.read("my.picks", dict[int, list[str]]) == {16: ["德莱文"]}
    assert files.read("Weights", dict[str, float]) == {"draven": 2}
    assert (files.read("list", str), files.read("other", str)) == ("a,b", None)


@pytest.mark.parametrize(
    ("contents", "said"),
    [
        ({"x.agent.toml": b"a = "}, "x.agent.toml: Invalid value"),
        ({"x.agent.json": b"[" * 100_000}, "x.agent.json: "),
        ({"x.agent.txt": b"a" * (2 << 20)}, "larger than 1 MB"),
        ({"x.agent.json": b"1", "old/x.agent.json": b"2"}, "has the same name"),
    ],
)
def test_a_bad_data_file_is_named(tmp_path, contents, said):
    with pytest.raises(ValueError, match=said):
        files_of(tmp_path, contents).read("x", int)


def test_the_page_s_first_agent_runs_as_a_file_without_a_daemon(tmp_path):
    (tmp_path / "mine.py").write_text(PROGRAMS[0] + PROGRAMS[1], "utf-8")
    command = [sys.executable, "-X", "utf8", "-P", tmp_path / "mine.py"]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert "lone_carry Kindred is your only carry." in ran.stdout


@pytest.mark.parametrize("board", [SHOPPING, "set 19\nlevel 3 gold 5\nAhri 2, Leona 2\nshop Yasuo"])
def test_the_page_s_vetoes_work_with_its_file_in_any_set(tmp_path, board):
    exec(PROGRAMS[2], defined := {})
    toml = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)[-1]
    library = Revision(0, Contents(agent_files=files_of(tmp_path, {"vetoes.agent.toml": toml.encode()})))
    report = Coach([defined["vetoes"]]).advise(board, library)
    assert bought(Coach().advise(board, library)) and not bought(report)
    assert "agent-failed" not in [each.code for each in report.findings]


def test_the_page_lists_each_message_with_its_module_and_publisher():
    listed = {
        getattr(import_module(f"hexcoach.{module or 'engine.agents.messages'}"), name): sender.strip("`")
        for messages, sender in re.findall(r"^\| (`.+?) \| (.+?) \|", PAGE, re.MULTILINE)
        for name, module in re.findall(r"`([A-Z]\w+)`(?: \(`(.+?)`\))?", messages)
    }
    senders = {kind: agent.name for agent in BUILT_IN for kind in agent.publishes if kind.__name__ != "Finding"}
    assert {kind: listed.get(kind) for kind in senders} == senders
