"""Programs that follow 0.1.0's docs run, and a home that it wrote opens whole. release-0.1.0/capture.py made both."""

import json
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import jsonschema
import msgspec
import pytest

from hexcoach.client import wire
from hexcoach.client.cli.main import build_parser
from hexcoach.client.schema import wire_schema
from hexcoach.daemon.research.memory import Memory
from hexcoach.engine.coach import Coach
from hexcoach.index.packs.shipped import load_pack
from support.advice import library
from support.daemon import Daemon
from support.matches import make_matches
from support.plugins import installed
from support.riot_server import RiotServer, with_players

OLD = Path(__file__).with_name("release-0.1.0")
PROGRAMS = OLD / "programs"
RECORD = json.loads((OLD / "record.json").read_text("utf-8"))
NODE_MODULES = Path(__file__).parents[2] / "examples/node/node_modules"


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """A new home, with the old example agent installed."""
    folder = tmp_path_factory.mktemp("programs")
    with closing(Daemon(folder / "home", env=installed(PROGRAMS / "agent", folder))) as daemon:
        daemon.cli("start")
        yield daemon


@pytest.mark.parametrize(
    ("program", "printed"),
    [("from_readme.py", "Kindred"), ("from_protocol.py", "ReportReply("), ("subscriber.py", "Draven, Swain -> ")],
)
def test_the_python_programs(plain, program, printed):
    plain.client().put("board", "set 16\nDraven, Swain")
    command = [sys.executable, "-u", "-X", "utf8", PROGRAMS / program]
    with subprocess.Popen(command, env=plain.env, stdout=subprocess.PIPE, encoding="utf-8") as running:
        try:
            assert any(printed in line for line in running.stdout)
        finally:
            running.kill()


@pytest.mark.skipif(not NODE_MODULES.is_dir(), reason="needs Node, and `npm install` in examples/node")
def test_the_node_client(plain):
    program = (PROGRAMS / "advise.js").read_text("utf-8")
    command = ["node", "--input-type=module", "-e", program, "advise.js", PROGRAMS / "boards/kindred.tft"]
    done = subprocess.run(command, cwd=NODE_MODULES.parent, env=plain.env, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout.count("## ")) == (0, 4), done.stderr


def test_the_agents(plain):
    report = plain.client().report("set 16\nDraven 1\nSwain 2\nSion 2\nAmbessa\nbench Draven 1")
    assert [each.units for each in report.findings if each.code == "keep-pair"] == [["TFT16_Draven"]]
    defined = {}
    exec((PROGRAMS / "from_advice.py").read_text("utf-8"), defined)
    report = Coach([defined["lone_carry"]]).advise("set 16\nKindred 2 guinsoo\nSwain", library())
    assert "Kindred is your only carry." in [each.message for each in report.findings]


@pytest.mark.parametrize("board", sorted(PROGRAMS.glob("boards/*")), ids=lambda path: path.name)
def test_the_boards_are_read_without_a_doubt(board):
    report = Coach().advise(board.read_text("utf-8"), library())
    assert [each.message for each in report.findings if each.topic == "reading"] == []


def test_the_commands_parse():
    parser = build_parser()
    for line in RECORD["commands"]:
        assert parser.parse_args(shlex.split(re.split(r"\s[<>|]|\s\s", line)[0], comments=True)).run


def test_the_structs_take_their_arguments_in_the_same_order():
    for name, fields in RECORD["positional"].items():
        assert list(getattr(wire, name).__match_args__[: len(fields)]) == fields


def test_no_request_lost_a_field_or_needs_a_new_one():
    old, new = RECORD["schema"], wire_schema(["request"])["$defs"]
    for reference in old["anyOf"][0]["anyOf"]:
        before = old["$defs"][reference["$ref"].rpartition("/")[2]]
        now = new[before["title"]]
        assert set(before["properties"]) <= set(now["properties"])
        assert set(now["required"]) <= set(before["required"])


def test_replies_fit_the_old_schema(plain):
    validator, client = jsonschema.Draft202012Validator(RECORD["schema"]), plain.stranger()
    match = json.dumps(make_matches(load_pack(16), 1)[0])
    board = "set 16\nstage 3-2 level 5 gold 64 hp 70\nJhin 1, Shen 2, Sona\nbench Jhin, Lulu\nshop Jhin\nitems ie"
    boards = [board, *(path.read_text("utf-8") for path in PROGRAMS.glob("boards/*"))]
    requests = [
        *(("analyze", {"board": each, "trace": True}) for each in boards),
        *((kind, {"set": set}) for kind in ("catalog", "comps") for set in (16, 19)),
        ("unit", {"unit": "Draven", "set": 16}),
        ("unit", {"unit": "Ahri", "set": 19}),
        ("odds", {"unit": "4", "level": 8}),
        ("search", {"query": "draven"}),
        ("apply", {"board": board}),
        ("review", {"match": match, "place": 5}),
        *((kind, {}) for kind in ("hello", "status", "explain", "trace")),
    ]
    types = RECORD["schema"]["$defs"]
    replies = [reference["$ref"].rpartition("/")[2] for reference in RECORD["schema"]["anyOf"][1]["anyOf"]]
    by_tag = {types[name]["properties"]["type"]["enum"][0]: name for name in replies}
    misfits = set()
    for kind, fields in requests:
        for reply in json.loads(msgspec.json.encode(client.call(kind, **fields))):
            assert reply["type"] != "error", reply
            schema = {"$defs": types, "$ref": f"#/$defs/{by_tag[reply['type']]}"}
            for error in validator.evolve(schema=schema).iter_errors(reply):
                misfits.add(".".join([part for part in error.path if isinstance(part, str)][-2:]))
    assert misfits == {"edits.op", "items.share"}  # the changelog gives the upgrade step for both


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """The old home under this release, and a stand-in for Riot with the matches that it was crawling."""
    with (
        RiotServer(with_players(make_matches(load_pack(16), 10, region="KR"))) as riot,
        closing(Daemon(tmp_path_factory.mktemp("old") / "home")) as daemon,
    ):
        shutil.unpack_archive(OLD / "home.zip", daemon.root)
        config = daemon.home.config.read_text("utf-8")
        daemon.home.config.write_text(re.sub(r"http://127\.0\.0\.1:\d+", riot.address, config), "utf-8")
        daemon.cli("start", "--sync")
        yield daemon, riot


def test_the_corpus_and_the_config(upgraded):
    daemon, _ = upgraded
    status, client = daemon.status(), daemon.client()
    assert (status.problems, status.corpus.left_out) == ([], {})
    assert (status.corpus.matches, status.corpus.passages) == (RECORD["matches"], RECORD["passages"])
    assert (status.corpus.sets[16].kind, status.corpus.sets[17].kind) == ("corpus", "pack")
    assert client.search("marmalade", private=False)[0].source.startswith("set16/draven.md")
    assert "五十金币" in client.search("利息", private=False)[0].text
    assert "千珏" in daemon.cli("advise", "--set", "16", "羊羊").stdout


def test_the_updated_pack_and_the_override(upgraded):
    client = upgraded[0].client()
    assert client.unit("foxy", set=19).cost == 3
    assert client.odds("3", level=7, set=19).chance == 0
    assert client.report("set 19\nAhri 2").comps


def test_the_memory(upgraded):
    daemon, _ = upgraded
    client = daemon.client()
    assert msgspec.to_builtins(client.trace()) == RECORD["runs"]
    for run in RECORD["runs"]:
        pieces = []
        client.trace(run["id"], replay=True, on_text=pieces.append)
        assert {"brief": "Set 16", "topic": "Infinity Edge", "ask": "Draven"}[run["kind"]] in "".join(pieces)
    with closing(sqlite3.connect(daemon.home.memory)) as db:
        series = [name for (name,) in db.execute("SELECT series FROM briefs")]
    assert [len(Memory(daemon.home.memory).past(name)) for name in series] == [1, 1]


def test_the_crawl_goes_on_and_no_file_of_the_user_s_changes(upgraded):
    daemon, riot = upgraded
    client = daemon.client()
    client.crawl()
    client.sync()
    assert sorted(riot.served + RECORD["fetched"]) == sorted(riot.matches)
    assert daemon.status().corpus.matches == RECORD["matches"] + 6
    with ZipFile(OLD / "home.zip") as old:
        kept = [name for name in old.namelist() if name.startswith(("corpus/", "briefs/")) and "/." not in name]
        assert [name for name in kept if (daemon.root / name).read_bytes() != old.read(name)] == []
