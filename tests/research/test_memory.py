import json
import os
import sqlite3
from contextlib import closing

import pytest

from hexcoach.daemon.protocol import Run
from hexcoach.daemon.research import memory as module
from hexcoach.daemon.research.memory import Memory
from hexcoach.engine.research.messages import Conclusions

RUN = Run(id=0, kind="ask", subject="x" * 3000, started="", outcome="ok", steps=[])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "云顶 home" / "memory.sqlite"


def test_it_is_bounded(path, monkeypatch):
    monkeypatch.setattr(module, "MAX_RUNS", 3)
    monkeypatch.setattr(module, "MAX_BRIEFS", 2)
    memory = Memory(path)
    for number in range(30):
        memory.record(RUN, None)
        memory.conclude("set", Conclusions(written=str(number), period=str(number // 2)))
    assert [run.id for run in memory.runs()] == [30, 29, 28]
    assert [brief.written for brief in Memory(path).past("set")] == ["29", "27"]
    assert path.stat().st_size < 60_000
    assert memory.runs(10**19) == []
    assert memory.problem is None


@pytest.mark.skipif(os.name == "nt", reason="Windows has no mode bits")
def test_it_is_the_owners_before_sqlite_writes_a_byte(path, monkeypatch):
    modes, connect = [], sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda *a, **k: modes.append(path.stat().st_mode & 0o777) or connect(*a, **k)
    )
    Memory(path).record(RUN, None)
    assert modes == [0o600]


@pytest.mark.parametrize("damage", [lambda data: b"not a database" * 99, lambda data: data[:4096] + b"\xff" * 9000])
def test_a_damaged_file_is_kept(path, damage):
    Memory(path).record(RUN, None)
    path.write_bytes(damaged := damage(path.read_bytes()))
    memory = Memory(path)
    memory.record(RUN, None)
    (kept,) = path.parent.glob("*.damaged-*")
    assert kept.read_bytes() == damaged
    assert kept.name in memory.problem
    assert len(memory.runs()) == 1


def test_a_newer_file_is_left_alone(path):
    Memory(path).record(RUN, None)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before, memory = path.read_bytes(), Memory(path)
    memory.record(RUN, None)
    assert (memory.runs(), path.read_bytes(), list(path.parent.iterdir())) == ([], before, [path])
    assert "newer hexcoach" in memory.problem


def test_a_file_in_use_is_not_taken_for_damaged(path):
    Memory(path).record(RUN, None)
    memory = Memory(path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("BEGIN EXCLUSIVE")
        memory.record(RUN, None)
    assert "locked" in memory.problem
    assert len(memory.runs()) == 1


def test_a_query_that_fails_is_not_taken_for_damage(path):
    Memory(path).record(RUN, None)
    with closing(sqlite3.connect(path)) as db:
        db.execute("DROP TABLE briefs")
    memory = Memory(path)
    assert (memory.past("set"), len(memory.runs()), list(path.parent.iterdir())) == ([], 1, [path])
    assert "no such table" in memory.problem


def test_a_recording_of_format_1_opens_and_stays_while_its_note_does(path):
    fact = {"part": "moved", "text": "A tuba.", "source": {"label": "r.md:1", "date": "", "url": ""}, "quoted": True}
    work = {
        "commission": {"kind": "topic", "lang": "en", "today": "2026-12-01", "set": None, "subject": "rivals"},
        "found": [{"facts": [fact], "step": "researcher-1"}],
        "drafts": [{"points": [{"text": "A tuba.", "cites": ["A1"], "section": "watch"}], "step": ""}],
        **dict.fromkeys(["route", "review", "ruling", "summary"]),
        "in_time": True,
        "failures": {},
    }
    memory = Memory(path)
    memory.record(RUN, None)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE runs SET recording = ?", (json.dumps({"work": work, "replies": {}, "text": ""}).encode(),))
    memory.forget(lambda *quote: quote == ("r.md", "A tuba."))
    assert memory.recording(1).work.task.subject == "rivals"
    memory.forget(lambda *_: False)
    assert (memory.recording(1), len(memory.runs())) == (None, 1)
