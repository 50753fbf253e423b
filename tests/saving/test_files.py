"""Boards that have a file."""

import json
import subprocess
import sys

import pytest

from hexcoach.daemon import protocol as wire
from hexcoach.engine.errors import Refusal
from hexcoach.engine.game.board import Board
from support.daemon import HEXCOACH
from support.saved import current, kept, put
from support.waiting import wait_until

SWAIN, SHEN, JHIN = (f"set 16  # mine\n{unit}\n" for unit in ("Swain", "Shen", "Jhin"))


class BoardFile:
    def __init__(self, client, path):
        self.client, self.path, self.doc = client, path, str(path.resolve())

    def write(self, text):
        self.path.write_bytes(text.encode())
        self.client.one(wire.Load(self.doc), wire.Done)

    def edit(self, board):
        return put(self.client, self.doc, board)

    def save(self, base=None):
        self.client.one(wire.Save(self.doc, base), wire.Done)

    def state(self):
        reply = current(self.client, self.doc)
        return reply.board, reply.unsaved


@pytest.fixture
def file(daemon, tmp_path):
    with daemon.client() as client:
        opened = BoardFile(client, tmp_path / "我的 board.tft")
        opened.write(SWAIN)
        yield opened


def test_a_save_replaces_only_a_board_without_edits_of_its_own(file):
    file.write(SHEN)
    assert file.state() == (SHEN, None)
    file.edit(JHIN)
    file.write(SHEN.replace("\n", "\r\n"))  # opened again, or saved unchanged
    assert file.state() == (JHIN, wire.Unsaved(SHEN, clash=False))
    file.write(SHEN + "Vi")
    assert file.state() == (JHIN, wire.Unsaved(SHEN + "Vi", clash=True))
    assert SHEN + "Vi" in kept(file.client, file.doc)
    file.client.one(wire.Load(file.doc, force=True), wire.Done)
    assert file.state() == (SHEN + "Vi", None)
    assert JHIN in kept(file.client, file.doc)


def test_typing_on_after_a_save_is_no_clash(file):
    file.edit(SHEN), file.edit(JHIN)
    file.write(SHEN)
    assert file.state() == (JHIN, wire.Unsaved(SHEN, clash=False))


def test_a_save_that_nothing_watched_is_found_by_the_next_subscriber(file):
    file.path.write_bytes(SHEN.encode())
    wait_until(lambda: file.state() == (SHEN, None))


def test_saving_keeps_comments_and_permissions(file):
    file.path.chmod(0o644)
    file.edit(Board(set=16, units=["Swain", "Shen 2"]))
    file.save()
    assert file.path.read_text() == SWAIN + "Shen 2\n"
    assert file.state() == (SWAIN + "Shen 2\n", None)
    assert sys.platform == "win32" or file.path.stat().st_mode & 0o777 == 0o644


def test_a_json_file_stays_json(file):
    file.write('{"set": 16, "units": ["Swain"]}')
    file.edit(SHEN)
    file.save()
    assert json.loads(file.path.read_text())["units"] == [{"id": "TFT16_Shen"}]
    assert file.state()[1] is None


def test_saving_overwrites_nothing_unseen(file):
    seen = file.edit(SHEN)
    newest = file.edit(JHIN)
    with pytest.raises(Refusal, match="changed elsewhere"):
        file.save(seen)
    file.path.write_bytes(b"set 16\nVi")
    with pytest.raises(Refusal, match="changed on disk"):
        file.save(newest)
    assert file.path.read_text() == "set 16\nVi"
    file.save(newest)
    assert file.path.read_text() == JHIN
    assert "set 16\nVi" in kept(file.client, file.doc)


def test_only_a_file_that_was_opened_is_written(file, tmp_path):
    other = BoardFile(file.client, tmp_path / "diary.txt")
    other.edit(SWAIN)
    with pytest.raises(Refusal, match="not opened from a file"):
        other.save()
    assert not other.path.exists()


def test_watching_leaves_newer_edits_alone_and_says_how_to_pick(daemon, file):
    file.edit(SHEN)
    command = [*HEXCOACH, "advise", file.doc, "--watch", "--no-text"]
    with subprocess.Popen(command, env=daemon.env, stdout=subprocess.PIPE, encoding="utf-8") as watching:
        try:
            for wanted in ("not in the file", "- Swain", "+ Shen", "hexcoach boards save"):
                assert any(wanted in line for line in watching.stdout)
            assert file.state()[0] == SHEN
            daemon.cli("boards", "save", file.path.name, cwd=file.path.parent)
            assert file.path.read_text() == SHEN
            file.path.write_text(JHIN)
            assert any("Jhin" in line for line in watching.stdout)
        finally:
            watching.terminate()
