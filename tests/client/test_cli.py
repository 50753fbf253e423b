import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hexcoach.client.cli.main import COMMANDS, build_parser
from support.daemon import HEXCOACH

BOARD = "set 16\nstage 4-2 level 8 gold 42 hp 55\nKindred 2 Guinsoo's Rageblade\n斯维因 ★★ 反甲\n"


@pytest.mark.parametrize(
    ("lang", "parts"),
    [
        ("en", ["Set 16", "Kindred", "What to do\n", "Comps", "missing", "Next items", "Data: ", "## Board"]),
        ("zh", ["S16", "千珏", "现在做什么\n", "阵容", "还缺", "数据：", "## "]),
    ],
)
def test_advice_comes_in_order_and_plain_when_piped(daemon, lang, parts):
    rest = printed = daemon.cli("advise", "-", "--full", "--lang", lang, input=BOARD).stdout
    for part in parts:
        assert part in rest
        rest = rest[rest.index(part) :]
    assert "\x1b" not in printed


def test_a_drawing_of_the_board_after_the_steps_says_so(daemon):
    board = "set 16\nlevel 4\nJhin 2, Shen 2, Yasuo 2"
    assert "\nTraits: 3 Ionia\n" in daemon.cli("advise", "-", input=board).stdout
    printed = daemon.cli("advise", "-", input=board + "\nbench Xin Zhao").stdout
    assert "layout after the steps" in printed and "\nTraits before the steps: 3 Ionia\n" in printed


def test_advice_fits_one_screen_and_says_nothing_twice(daemon):
    board = Path(__file__).parents[2] / "examples/boards/kindred.tft"
    short, full = (daemon.cli("advise", board, *options).stdout for options in ([], ["--full"]))
    assert len(short.splitlines()) <= 40
    assert "## " not in short
    findings = daemon.client().report(board.read_text("utf-8")).findings
    printed = [finding.message for finding in findings if finding.topic in ("step", "data")]
    assert printed
    assert {(short.count(message), full.count(message)) for message in printed} == {(1, 1)}


@pytest.mark.parametrize("options", [[], ["--full"]])
def test_the_lack_of_matches_is_told_once(daemon, options):
    printed = daemon.cli("advise", Path(__file__).parents[2] / "examples/boards/kda.tft", *options).stdout
    assert printed.count("No Set 19 matches yet") == 1


def test_a_reader_that_leaves_early_is_no_error(daemon):
    read, write = os.pipe()
    os.close(read)
    with os.fdopen(write, "wb") as unread:
        done = subprocess.run([*HEXCOACH, "comps"], env=daemon.env, stdout=unread, stderr=subprocess.PIPE, timeout=100)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_file_reads_the_same_however_windows_saved_it(daemon, tmp_path, encoding):
    (tmp_path / "我的 board.tft").write_text(BOARD, encoding, newline="\r\n")
    report = json.loads(daemon.cli("advise", tmp_path / "我的 board.tft", "--json").stdout)
    assert [(unit["id"], unit["star"]) for unit in report["units"]] == [("TFT16_Kindred", 2), ("TFT16_Swain", 2)]


def test_units_on_the_command_line_with_a_trace(daemon):
    printed = daemon.cli("advise", "--set", "16", "kindred", "2", "swain", "--trace", "--no-text").stdout
    assert "GamePhase → " in printed
    assert "## " not in printed


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["advise", "missing.tft"], "missing.tft: No such file"),
        (["advise"], "give a board"),
        (["advise", "zzzz"], "zzzz"),
        (["advise", "swain", "--set", "3"], "3"),
        (["advise", "swain", "--watch"], "needs a file"),
        (["odds", "4", "--level", "15"], "--level must be <= 11"),
        (["explain", "low-star"], "low-stars"),
    ],
)
def test_bad_input_is_a_message_and_a_status(daemon, args, said):
    done = daemon.cli(*args, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert said in done.stderr
    assert "Traceback" not in done.stderr


def test_options_may_stand_anywhere(daemon):
    report = json.loads(daemon.cli("--json", "advise", "kindred", "--set", "16", "swain").stdout)
    assert [unit["id"] for unit in report["units"]] == ["TFT16_Kindred", "TFT16_Swain"]
    assert "--watch" in daemon.cli("help", "advise").stdout


@pytest.mark.parametrize("question", [["what items", "--lang", "en"], ["what", "items"]])
def test_a_board_after_a_question_is_used(daemon, tmp_path, question):
    (tmp_path / "board.tft").write_text(BOARD, "utf-8")
    assert "Kindred" in daemon.cli("ask", *question, tmp_path / "board.tft").stdout


def test_the_commands_about_the_daemon_speak_chinese(start_daemon):
    daemon = start_daemon('[llm]\nmodel = "m"\n[riot]\nbase_url = "http://127.0.0.1:1"', {"a.json": "{}"})
    daemon.cli("start", "--sync")
    for command, said in {
        "status": "1: 不是 Riot 对局数据",
        "doctor": "故障   模型：[llm] 需要 preset",  # a model that is half set up is a fault, not an absent one
        "crawl": "需要 Riot API 密钥",
        "trace": "还没有记录",
        "advise swain": "已改用模板：[llm] 需要 preset",
        "stop": "已停止",
    }.items():
        done = daemon.cli(*command.split(), "--lang", "zh", check=False)
        assert said in done.stdout + done.stderr


def test_advice_is_refused_until_a_broken_config_is_mended(start_daemon):
    daemon = start_daemon("startr = false", start=False)
    refused = daemon.cli("advise", "swain", "--json", check=False)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "`startr`" in refused.stderr
    daemon.home.config.write_text("starter = false", "utf-8")
    assert json.loads(daemon.cli("advise", "swain", "--json").stdout)["basis"]["kind"] == "pack"


def test_look_ups(daemon):
    assert "Draven" in daemon.cli("search", "德莱文", "--set", "16").stdout
    assert "top 4" in daemon.cli("comps", "--set", "16").stdout
    assert "鬼索的狂暴之刃" in daemon.cli("unit", "draven", "--set", "16", "--lang", "zh").stdout
    assert "For example" in daemon.cli("explain", "low-stars").stdout
    assert "answers" in daemon.cli("doctor").stdout


def test_an_item_is_called_better_or_worse_only_beyond_chance(daemon):
    unit, lines = daemon.client().unit("yunara", set=16), daemon.cli("unit", "yunara", "--set", 16).stdout.splitlines()
    unclear = {unit.names[item.id]: item.effect.low <= 0 <= item.effect.high for item in unit.items}
    assert set(unclear.values()) == {True, False}
    for name, is_unclear in unclear.items():
        assert ("no clear effect" in next(line for line in lines if line.startswith(f"{name}  "))) == is_unclear


@pytest.mark.parametrize("command", ["comps", "explore"])
def test_no_rows_cannot_be_asked_for(daemon, command):
    done = subprocess.run([*HEXCOACH, command, "--top", "0"], env=daemon.env, capture_output=True, text=True)
    assert done.returncode == 2 and "1 or more" in done.stderr


def test_watch_follows_the_file_and_the_corpus(start_daemon, tmp_path):
    daemon, path = start_daemon(), tmp_path / "board.tft"
    path.write_text(BOARD, "utf-8")
    command = [*HEXCOACH, "advise", str(path), "--watch", "--json"]
    with subprocess.Popen(command, env=daemon.env, stdout=subprocess.PIPE) as watcher:
        try:
            reports = map(json.loads, watcher.stdout)
            assert next(reports)["gold"] == 42
            (tmp_path / "saving").write_text(BOARD.replace("42", "10"), "utf-8")
            (tmp_path / "saving").replace(path)
            assert any(report["gold"] == 10 for report in reports)
            daemon.write("guide.md", "# Kindred and Swain\n\nKindred wants Swain in front.")
            assert any("guide.md" in hit["source"] for report in reports for hit in report["references"])
        finally:
            watcher.kill()


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_note_cannot_drive_a_real_terminal(start_daemon):
    import pty

    trap = "\x1b]0;owned\x07 \x9b2J [bold red]markup[/] &#27;[2J"
    daemon = start_daemon(corpus={"trap.md": f"# Kindred Swain {trap}\n\nKindred and Swain {trap}"})
    daemon.cli("start", "--sync")
    for args in (["search", "kindred", "swain"], ["advise", "--set", "16", "kindred", "swain", "--full"]):
        ours, theirs = pty.openpty()
        with subprocess.Popen([*HEXCOACH, *args], env={**daemon.env, "TERM": "xterm", "COLUMNS": "300"}, stdout=theirs):
            os.close(theirs)
            shown = b"".join(iter(lambda ours=ours: _read(ours), b"")).decode()
        os.close(ours)
        assert "\x1b[" in shown  # our own colours
        assert "[bold red]markup[/]" in shown
        assert not any(code in shown for code in ("\x1b]", "\x07", "\x9b", "\x1b[2J"))


def _read(descriptor):
    try:
        return os.read(descriptor, 65536)
    except OSError:  # how Linux ends a terminal's output
        return b""


def test_json_advice_imports_nothing_heavy(daemon):
    command = [sys.executable, "-X", "importtime", *HEXCOACH[1:], "advise", "swain", "--json"]
    log = subprocess.run(command, env=daemon.env, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "zmq" in imported
    assert not imported & {"numpy", "openai", "rich"}


def test_every_command_has_help():
    commands = build_parser()._subparsers._group_actions[0].choices
    assert list(commands) == list(COMMANDS)
    assert all(len(command.description) > 40 and command.format_help() for command in commands.values())


@pytest.mark.skipif(os.name != "posix" or not shutil.which("bash"), reason="needs bash")
def test_bash_completes_commands(daemon):
    script = daemon.cli("completion", "bash").stdout
    script += '\nCOMP_WORDS=(hexcoach adv); COMP_CWORD=1; _shtab_hexcoach; echo "${COMPREPLY[@]}"'
    assert subprocess.run(["bash"], input=script, capture_output=True, text=True).stdout.split() == ["advise"]
