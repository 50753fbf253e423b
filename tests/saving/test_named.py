"""Named boards on the wire and on the command line."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing

import pytest

from hexcoach.client.aio import AsyncClient
from hexcoach.daemon import protocol as wire
from hexcoach.daemon.boards import history
from hexcoach.engine.errors import Refusal
from hexcoach.engine.game.board import Board
from support.saved import current, kept, put, versions

SWAIN, SHEN, JHIN = (f"set 16\n{unit}\n" for unit in ("Swain", "Shen", "Jhin"))


@pytest.fixture
def client(daemon):
    with daemon.client() as opened:
        yield opened


@pytest.fixture
def doc(request):
    return request.node.name


def refusal(client, request):
    with pytest.raises(Refusal) as refused:
        client.one(request, wire.Done)
    return refused.value


def test_boards_their_versions_and_their_deletion_outlive_a_kill(start_daemon):
    daemon = start_daemon()
    with daemon.client() as client:
        put(client, "gone", JHIN)
        client.one(wire.Delete("gone"), wire.Done)
        put(client, "阵容", Board(units=["Swain"]), set=16)
        version = put(client, "阵容", SHEN)
    daemon.kill()
    client = daemon.client()
    after = current(client, "阵容")
    assert (after.board, after.version > version) == (SHEN, True)
    assert kept(client, "阵容") == [SHEN, Board(units=["Swain"])]
    put(client, "gone", JHIN, restores=1)  # as a client of 0.1.0 does on reconnecting
    assert daemon.status().docs == ["阵容"]
    assert put(client, "阵容", JHIN, base=version) > after.version
    assert sys.platform == "win32" or daemon.home.boards.stat().st_mode & 0o077 == 0


def test_a_put_on_an_old_base_replaces_nothing_and_is_kept(client, doc):
    first = put(client, doc, SWAIN, base=0)
    second = put(client, doc, SHEN, base=first)
    for base in (first, 0, second + 100):
        assert refusal(client, wire.Put(doc, JHIN, base=base)).code == "conflict"
    assert "已在别处被修改" in refusal(client, wire.Put(doc, JHIN, base=first, lang="zh")).message
    assert (current(client, doc).board, current(client, doc).version) == (SHEN, second)
    assert (kept(client, doc)[0], versions(client, doc)[0].aside) == (JHIN, True)

    assert put(client, doc, SHEN, base=first) == second  # sent again, as its answer was lost
    put(client, doc, SHEN)  # a new version of the same board is no conflict
    put(client, doc, JHIN, base=second)
    assert current(client, doc).board == JHIN


def test_what_a_put_without_a_base_replaces_can_be_restored_by_either_client(daemon, client, doc):
    first = put(client, doc, SWAIN)
    put(client, doc, SHEN)
    assert refusal(client, wire.Restore(doc, first, base=first)).code == "conflict"
    assert refusal(client, wire.Restore(doc, first + 99)).code == "no_version"

    async def restore():
        async with AsyncClient(daemon.home) as other:
            await other.one(wire.Restore(doc, first), wire.Done)

    asyncio.run(restore())
    assert current(client, doc).board == SWAIN
    assert SHEN in kept(client, doc)


def test_typing_does_not_push_out_the_board_that_it_began_from(client, doc):
    put(client, doc, SWAIN, by="page")
    for keys in range(history.RECENT + 40):
        put(client, doc, f"{SHEN}# {keys}", by="editor")
    boards = kept(client, doc)
    assert boards[-1] == SWAIN
    assert history.RECENT < len(boards) < history.RECENT + 20


def test_the_last_board_of_each_set_is_kept_for_good():
    stamps = [history.Stamp(n, 1000.0 * n, "page", 16 if n < 2 else 19, False) for n in range(500)]
    assert [stamp.version for stamp in history.expired(stamps)] == [0, *range(2, 399)]


def test_only_a_subscriber_who_asks_hears_that_its_board_is_missing(daemon, client, doc):
    plain, asking = daemon.stranger(), client.stream(wire.Subscribe(doc, text=False, missing=True))
    plain.send("subscribe", doc=doc, text=False)
    assert isinstance(next(asking), wire.Missing)
    put(client, doc, SWAIN)
    assert next(asking).board == plain.receive()["board"] == SWAIN
    client.one(wire.Rename(doc, f"{doc} 2"), wire.Done)
    assert next(asking).renamed_to == f"{doc} 2"
    put(client, doc, SHEN)
    assert next(asking).board == plain.receive()["board"] == SHEN
    client.one(wire.Delete(doc), wire.Done)
    assert next(asking).renamed_to is None
    assert [reply["type"] for reply in plain.call("hello")] == ["welcome", "done"]


def test_a_client_that_follows_its_own_put_gets_done_before_the_report(daemon, doc):
    stranger = daemon.stranger()
    stranger.send("subscribe", doc=doc, text=False)
    for board in (SWAIN, SHEN, JHIN):
        assert [reply["type"] for reply in stranger.call("put", doc=doc, board=board)] == ["done"]
        assert stranger.receive()["board"] == board


def test_a_rename_takes_the_versions_along_and_replaces_no_board(client, doc):
    other = f"{doc} 8/9"
    put(client, doc, SWAIN), put(client, doc, SHEN), put(client, other, JHIN)
    assert refusal(client, wire.Rename(doc, other)).code == "name_taken"
    client.one(wire.Delete(other), wire.Done)
    for _ in range(2):  # the second as after a lost answer
        client.one(wire.Rename(doc, other), wire.Done)
    assert kept(client, other) == [SHEN, SWAIN, JHIN]
    assert refusal(client, wire.Versions(doc)).code == "no_board"


def test_a_disk_that_is_stuck_holds_up_only_the_put(start_daemon):
    daemon = start_daemon()
    client, editor = daemon.client(), daemon.stranger()
    version = put(client, "board", SWAIN)
    editor.send("subscribe", doc="board", text=False)
    editor.receive()
    with closing(sqlite3.connect(daemon.home.boards)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        editor.send("put", doc="board", board=SHEN, base=version)
        assert editor.receive()["board"] == SHEN
        assert [reply["type"] for reply in editor.call("hello")] == ["welcome", "done"]
    done = editor.receive()
    assert (done["version"], done["warning"]) == (version + 1, None)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_is_named_and_the_boards_are_stored_once_there_is_room(start_daemon):
    import resource

    daemon = start_daemon()
    client = daemon.client()
    daemon.process.rlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    assert "cannot be stored" in client.one(wire.Put("first", SWAIN), wire.Done).warning
    assert any("boards.sqlite" in problem for problem in daemon.status().problems)
    assert kept(client, "first") == [SWAIN]
    daemon.process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert client.one(wire.Put("second", SHEN), wire.Done).warning is None
    daemon.kill()
    assert current(client, "first").board == SWAIN


def test_a_damaged_store_is_kept_and_a_newer_one_left_alone(start_daemon):
    daemon = start_daemon(start=False)
    daemon.home.boards.write_bytes(b"not a database" * 100)
    client = daemon.client()
    assert client.one(wire.Put("board", SWAIN), wire.Done).warning is None
    [damaged] = daemon.root.glob("boards.sqlite.damaged-*")
    assert any(damaged.name in problem for problem in daemon.status().problems)

    daemon.cli("stop")
    with closing(sqlite3.connect(daemon.home.boards)) as db:
        db.execute("PRAGMA user_version = 99")
    before = daemon.home.boards.read_bytes()
    assert "newer hexcoach" in client.one(wire.Put("board", SHEN), wire.Done).warning
    assert current(client, "board").board == SHEN
    assert daemon.home.boards.read_bytes() == before


def test_the_command_line_lists_renames_deletes_and_restores(daemon, client):
    put(client, "scrim", Board(set=16, units=["Swain 2"]), by="page")
    put(client, "scrim", SHEN)
    daemon.cli("boards", "rename", "scrim", "快 8/9")
    listed = daemon.cli("boards", "versions", "快 8/9", "--lang", "zh").stdout.splitlines()
    assert "+ Shen" in listed[1]
    assert "浏览器" in listed[2]
    daemon.cli("boards", "delete", "快 8/9")
    assert [each["deleted"] for each in json.loads(daemon.cli("boards", "--json").stdout) if "快" in each["doc"]] == [
        True
    ]
    daemon.cli("boards", "restore", "快 8/9", listed[2].split()[0])
    assert "Swain 2" in daemon.cli("boards", "show", "快 8/9").stdout
    assert "no board named “scrim”" in daemon.cli("boards", "show", "scrim", check=False).stderr
