"""Practice, as a client that knows only the documented wire sees it."""

import sqlite3
from contextlib import closing

import pytest

REROLL = {"op": "reroll"}


def ask(stranger, do, **fields):
    reply = stranger.call("practice", do=do, **fields)[0]
    return reply if reply["type"] == "error" else reply["game"] or reply["history"]


def test_a_game_outlives_a_kill_in_the_middle_of_a_turn(start_daemon):
    daemon = start_daemon()
    stranger = daemon.stranger()
    killed, twin = (ask(stranger, "start", set=16, seed=5)["id"] for _ in range(2))
    for id in (twin, killed):
        ask(stranger, "end", game=id)
        before = ask(stranger, "play", game=id, steps=[REROLL])
    expected = ask(stranger, "end", game=twin, steps=[REROLL])
    daemon.kill()
    daemon.cli("start")
    stranger = daemon.stranger()
    assert ask(stranger, "show", game=killed) == before
    assert ask(stranger, "end", game=killed, steps=[REROLL]) == {**expected, "id": killed}
    assert [game["id"] for game in ask(stranger, "history")["games"]] == [killed, twin]


def test_a_refused_request_changes_nothing(daemon):
    stranger = daemon.stranger()
    game = ask(stranger, "start", set=16)
    refused = ask(stranger, "end", game=game["id"], steps=[REROLL, {"op": "xp", "times": 50}], lang="zh")
    assert (refused["code"], refused["message"]) == ("bad_edit", "金币不够。")
    assert ask(stranger, "play", game=game["id"], steps=[{"op": "add", "unit": "TFT16_Swain"}])["code"] == "bad_edit"
    assert ask(stranger, "end", game=game["id"], version=game["version"] + 1)["code"] == "conflict"
    assert ask(stranger, "replay", game=game["id"], stage="4-2")["code"] == "no_turn"
    assert ask(stranger, "start", set=3)["code"] == "unknown_set"
    assert ask(stranger, "start", set=16, board="level 1\nJhin\nShen\nBraum")["code"] == "bad_board"
    assert ask(stranger, "show", game=game["id"]) == game


def test_a_watcher_follows_the_game_until_it_is_deleted(daemon):
    player, watcher = daemon.stranger(), daemon.stranger()
    id = ask(player, "start", set=16, board="stage 2-3\ngold 30\nJhin 2: Infinity Edge")["id"]
    watcher.send("practice", do="watch", game=id, lang="zh")
    assert watcher.receive()["game"]["board"]["gold"] == 30
    ask(player, "play", game=id, steps=[REROLL])
    seen = watcher.receive()["game"]
    assert (seen["board"]["gold"], seen["rivals"][0]["board"]["name"]) == (28, "对手 1")
    assert "gold" not in seen["rivals"][0]["board"]
    assert id not in [game["id"] for game in ask(player, "delete", game=id)["games"]]
    assert watcher.receive()["code"] == "no_game"
    assert ask(player, "start", set=16)["id"] > id


def test_other_requests_are_answered_while_a_drill_is_dealt(daemon):
    stranger = daemon.stranger()
    stranger.send("practice", do="start", set=16, drill="nine")
    assert [reply["type"] for reply in stranger.call("hello")] == ["welcome", "done"]
    assert stranger.receive()["game"]["stage"] == "5-1"


def test_a_file_that_cannot_be_used_is_named_and_left_alone(start_daemon):
    daemon = start_daemon()
    path, stranger = daemon.home.practice, daemon.stranger()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    for content, reason in ((path.read_bytes(), "newer hexcoach"), (b"no database" * 99, "not a database")):
        path.write_bytes(content)
        message = ask(stranger, "start")["message"]
        assert str(path) in message and reason in message
        assert path.read_bytes() == content
    path.unlink()
    assert ask(stranger, "start")["id"] == 1


@pytest.mark.parametrize("fields", [{"seed": -1}, {"game": 2**63}, {"drill": "board"}])
def test_values_out_of_range_are_bad_requests(daemon, fields):
    assert ask(daemon.stranger(), "show", **fields)["code"] == "bad_request"
