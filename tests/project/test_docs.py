"""The docs and the product must not part."""

import json
import re
import shlex
from itertools import chain
from pathlib import Path
from typing import get_args

import jsonschema
import msgspec
import pytest

from hexcoach.client.cli.main import COMMANDS, build_parser
from hexcoach.daemon import protocol as wire
from hexcoach.daemon.config import Config
from hexcoach.engine.game.board import Board
from hexcoach.engine.report import Report

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
README = PAGES[0].read_text("utf-8")
PROTOCOL = (ROOT / "docs/protocol.md").read_text("utf-8")


def shape(message):
    fields = [name for name in message.__struct_fields__ if name != "id"]
    return message.__struct_config__.tag, frozenset(fields)


def documented(heading):
    section = PROTOCOL.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"`(\w+) \{(.*?)\}`", section)
    return {(tag, frozenset(re.findall(r"(?:^|, )(\w+)", fields))) for tag, fields in rows}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_protocol_page_lists_exactly_the_messages_and_their_fields():
    assert documented("Requests") == set(map(shape, get_args(wire.Request)))
    assert documented("Replies") == set(map(shape, get_args(wire.Reply)))


@pytest.mark.parametrize("struct", [Board, Report])
def test_the_protocol_page_names_every_field(struct):
    assert [name for name in struct.__struct_fields__ if f"`{name}`" not in PROTOCOL] == []


def test_real_traffic_fits_the_schema(daemon):
    validator = jsonschema.Draft202012Validator(json.loads(daemon.cli("schema").stdout))
    request = {"type": "analyze", "id": 1, "board": {"set": 16, "units": [{"id": "Swain", "star": 2}]}}
    for message in (request, *daemon.stranger().call(**request), *daemon.stranger().call("status")):
        validator.validate(json.loads(msgspec.json.encode(message)))
    assert not validator.is_valid({**request, "board": {}})
    assert not validator.is_valid({"type": "hello"})


def test_every_command_and_setting_is_documented():
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    settings = msgspec.to_builtins(Config())
    keys = chain(settings, *(section for section in settings.values() if isinstance(section, dict)))
    assert [name for name in COMMANDS if f"`{name}" not in page] == []
    assert [key for key in keys if not re.search(rf"^\[?{key}\b", page, re.MULTILINE)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_parse(page):
    text, parser = page.read_text("utf-8"), build_parser()
    for link, _, anchor in re.findall(r"\]\((?!http)([^)#]*)(#([^)]+))?\)", text):
        target = page.parent / link if link else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), f"{link}#{anchor}"
    for line in re.findall(r"^(?:\$ )?hexcoach ([a-z].*)", "\n".join(text.split("```")[1::2]), re.MULTILINE):
        assert parser.parse_args(shlex.split(re.split(r"\s[<>|]|\s\s", line)[0], comments=True)).run


def test_the_readme_commands_run(daemon):
    commands = re.findall(r"(?:^|run --no-dev )hexcoach ((?:advise|comps|odds|unit|ask) .*)", README, re.MULTILINE)
    assert len(commands) >= 4
    for command in commands:
        assert daemon.cli(*shlex.split(command, comments=True), cwd=ROOT).stdout


def look_ups_in(page):
    """Its example commands that change nothing and need nothing but what ships."""
    shown = "\n".join(page.read_text("utf-8").split("```")[1::2])
    commands = re.findall(
        r"^(?:\$ )?hexcoach ((?:advise|comps?|odds|unit|facts|explore|ask|brief) [^>\n]*)", shown, re.M
    )
    return [command for command in commands if "needs your own" not in command]


@pytest.mark.parametrize("command", sorted({command for page in PAGES for command in look_ups_in(page)}))
def test_the_manual_s_look_ups_run(daemon, command):
    assert daemon.cli(*shlex.split(command, comments=True), cwd=ROOT).stdout


def test_the_readme_program_runs(daemon, monkeypatch, capsys):
    monkeypatch.setenv("HEXCOACH_HOME", str(daemon.root))
    exec(README.split("```python\n")[1].split("```")[0], {})
    assert capsys.readouterr().out
