"""What a finding points at in a board's text, and how an editor shows the plan."""

import json
import subprocess
from contextlib import closing

import pytest

from hexcoach.engine.coach import Coach
from support.advice import library
from support.daemon import HEXCOACH
from support.neovim import Neovim
from support.waiting import wait_until

THIRD_COPY = (
    "# my game\nset 16\nstage 2-5 level 3 gold 12 hp 80\nAmbessa 1, Swain 2, Sion 2\nbench Ambessa 1\nshop Ambessa"
)


def underlined(text, wanted):
    """Each wanted finding's line, with its span in brackets."""
    lines = text.splitlines()
    spans = [each.span for each in Coach().advise(text, library()).findings if wanted(each)]
    return [
        s and f"{lines[s.line][: s.start]}[{lines[s.line][s.start : s.end]}]{lines[s.line][s.end :]}" for s in spans
    ]


def does(op):
    return lambda finding: finding.topic == "step" and finding.fixes and finding.fixes[0].edits[-1].op == op


def has_code(code):
    return lambda finding: finding.code == code


@pytest.mark.parametrize(
    ("text", "wanted", "expected"),
    [
        (THIRD_COPY, does("buy"), "shop [Ambessa]"),
        ("set 16\nlevel 3 gold 5\nJhin 2, Shen 2\nshop Yasuo\nvs Yasuo", does("field"), "shop [Yasuo]"),
        (
            "set 16\nlevel 3\nJhin 2, Shen 2\nbench Yasuo 1, Yasuo 2\nshop Yasuo",
            does("field"),
            "bench Yasuo 1, [Yasuo] 2",
        ),
        (
            "set 16\nstage 4-2 level 2 gold 9 hp 90\nSion 2, Jhin 2\nbench Sion 1, Jhin 1, Lulu",
            does("sell"),
            "bench [Sion] 1, Jhin 1, Lulu",
        ),
        ("set 16\nbench Jhin 1\nlevel 2\nJhin 2, Shen 2\nitems ie", does("equip"), "[Jhin] 2, Shen 2"),
        (
            "赛季 16\n阶段 3-2 等级 3 金币 70 血量 80\n烬 2, 慎 2, 亚索 2",
            does("xp"),
            "阶段 3-2 [等级 3] 金币 70 血量 80",
        ),
        (
            "set 16\nstage 5-5 level 4 gold 30 hp 1\nJhin 1, Shen 1, Yasuo 1, Lulu 1",
            does("reroll"),
            "stage 5-5 level 4 [gold 30] hp 1",
        ),
        ("set 16\ngold 75 streak 4\nJhin 2", has_code("win-streak"), "gold 75 [streak 4]"),
        ("set 16\ngold 75 streak 4\nJhin 2", has_code("idle-gold"), "[gold 75] streak 4"),
        ("set 16\nJhin 1, Jhin 1\nshop Shen, Jhin", has_code("star-in-shop"), "shop Shen, [Jhin]"),
        (
            '{"set": 16, "level": 2, "gold": 5, "units": ["Shen 2"],\n"shop": ["jhin"]}',
            does("field"),
            '"shop": ["[jhin]"]}',
        ),
        ("set 16\nKindred 2 ie\nvs Jhin", has_code("ahead-of-rivals"), "[vs Jhin]"),
    ],
)
def test_a_finding_points_at_what_it_is_about(text, wanted, expected):
    assert expected in underlined(text, wanted)


def test_a_suggestion_does_not_point_at_an_opponent_s_unit():
    board = "set 16\nDraven 2, Swain 2"
    suggested = Coach().advise(board, library()).next_units
    rival = "vs " + ", ".join(unit.id for unit in suggested)
    places = underlined(f"{board}\n{rival}", lambda finding: finding.topic == "units")
    assert places
    assert not [place for place in places if place and place.startswith("vs")]


def test_an_editor_shows_the_plan_and_underlines_no_comment(daemon, tmp_path):
    report = daemon.client().report(THIRD_COPY)
    steps = [each for each in report.findings if each.topic == "step"]
    with closing(Neovim(daemon, tmp_path)) as nvim:
        nvim.open(THIRD_COPY.replace("set 16", "set 16  // of last year"))
        found = nvim.underlined()
        assert (steps[0].code, 5, "Ambessa") in found
        assert not [text for _, line, text in found if line == 0 or "//" in text]
        messages = {each["message"] for each in nvim.lua("return vim.diagnostic.get(0)")}
        assert {f"({n}/{len(steps)}) {step.message}" for n, step in enumerate(steps, 1)} <= messages

        hints = wait_until(lambda: nvim.lua("vim.wait(5); return vim.lsp.inlay_hint.get({ bufnr = 0 })"))
        [label] = [each["inlay_hint"]["label"] for each in hints if each["inlay_hint"]["position"]["line"] == 2]
        assert report.plan.choices
        assert all(f"{choice.place:.2f}" in label for choice in report.plan.choices)
        assert f"1. {steps[0].message}" in nvim.ask("textDocument/hover", 2, "gol")["contents"]["value"]


@pytest.mark.parametrize(("methods", "status"), [(["shutdown"], 0), ([], 1)])
def test_exit_without_shutdown_is_a_failure(daemon, methods, status):
    messages = [
        {"id": 0, "method": "initialize", "params": {"capabilities": {}}},
        *({"id": 1, "method": method} for method in methods),
        {"method": "exit"},
    ]
    bodies = [json.dumps({"jsonrpc": "2.0", **message}).encode() for message in messages]
    with subprocess.Popen([*HEXCOACH, "lsp"], env=daemon.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdin.write(b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies))
        server.stdin.flush()
        assert server.wait(30) == status
