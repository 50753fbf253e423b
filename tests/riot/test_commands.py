"""`crawl`, `review` and `config riot-key` through a real daemon."""

import gzip
import json
import os
import subprocess

import pytest

from hexcoach.daemon import protocol as wire
from hexcoach.daemon.config import read_config
from hexcoach.engine.errors import Refusal
from hexcoach.index.packs.shipped import load_pack
from support.daemon import HEXCOACH
from support.matches import make_matches
from support.model_server import HANG
from support.riot_server import KEY, RiotServer, with_players
from support.waiting import wait_until


@pytest.fixture
def riot():
    with RiotServer(with_players(make_matches(load_pack(16), 12, region="KR"))) as server:
        yield server


def test_a_killed_crawl_loses_nothing_and_leaves_no_trace_of_a_player(start_daemon, riot):
    riot.faults = {"matches/KR": [None] * 5 + [HANG]}
    daemon = start_daemon(config=riot.config())
    daemon.stranger().send("crawl")
    wait_until(lambda: not riot.faults["matches/KR"])
    with pytest.raises(Refusal, match="running already"):
        daemon.client().one(wire.Crawl(), wire.Done)
    daemon.kill()

    done = daemon.cli("crawl")
    assert "New matches: 7" in done.stdout
    assert "Fetching kr matches" in done.stderr
    assert sorted(riot.served) == sorted(riot.matches)
    wait_until(lambda: daemon.status().corpus.matches == 12)

    assert "Habits that cost most" in daemon.cli("review", "Secret", "1#KR1", "--games", "3").stdout
    for path in daemon.root.rglob("*"):
        if path.is_file() and path != daemon.home.config and path.suffix != ".lock":
            content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
            assert b"secret-" not in content and b"Secret" not in content and KEY.encode() not in content, path


def test_a_key_is_asked_for_tried_and_then_used_on_a_schedule(start_daemon, riot):
    daemon = start_daemon(config=riot.config(api_key=""))
    assert "config riot-key" in daemon.cli("crawl", check=False).stderr
    assert "expires after 24 hours" in daemon.cli("config", "riot-key", input="RGAPI-old", check=False).stderr
    assert "accepts" in daemon.cli("config", "riot-key", input=f"{KEY}\r\n".encode("utf-8-sig")).stdout.decode()
    daemon.cli("config", "crawl-every", "12")
    wait_until(lambda: len(riot.served) == 12)


def test_review_reads_files_as_windows_saves_them(daemon, tmp_path):
    for at, match in enumerate(with_players(make_matches(load_pack(16), 2), players=8)):
        (tmp_path / f"game#{at}.json").write_text(json.dumps(match, indent=2), "utf-16", newline="\r\n")
    review = json.loads(daemon.cli("review", tmp_path / "*.json", "--player", "Secret 2#KR1", "--json").stdout)
    assert [len(game["lobby"]) for game in review["games"]] == [8, 8]
    shown = daemon.cli("review", tmp_path / "game#0.json", "--place", "4", "--lang", "zh").stdout
    assert "你是第 4 名" in shown
    assert "4 ◀" in shown


def test_one_command_goes_from_a_key_to_a_crawl_and_its_schedule(start_daemon, riot):
    riot.platform, riot.route = "euw1", "europe"
    daemon = start_daemon(config=riot.config(api_key="RGAPI-expired"), start=False)
    command = ("crawl", "--region", "EUW", "--matches", "5", "--every", "12")
    assert "refused the key" in daemon.cli(*command, input="RGAPI-wrong", check=False).stderr
    assert read_config(daemon.home.config).riot.every_hours == 0
    said = daemon.cli(*command, input=KEY).stdout
    assert "New matches: 5" in said and "every 12 hours" in said
    saved = read_config(daemon.home.config).riot
    assert (saved.api_key, saved.region, saved.every_hours) == (KEY, "euw1", 12)
    assert (daemon.home.state / "last-crawl").exists()  # so the schedule does not start another at once


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_the_first_crawl_in_a_terminal_asks_for_the_key(start_daemon, riot):
    daemon, (keyboard, terminal) = start_daemon(config=riot.config(api_key="")), os.openpty()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": terminal}
    with subprocess.Popen([*HEXCOACH, "crawl"], env=daemon.env, start_new_session=True, **pipes) as crawl:
        assert crawl.stderr.read(12) == b"Key for Riot"
        os.write(keyboard, f"{KEY}\n".encode())
        assert b"New matches: 12" in crawl.communicate()[0]
    os.close(keyboard)
    os.close(terminal)
    assert read_config(daemon.home.config).riot.every_hours == 12
