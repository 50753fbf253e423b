"""What is remembered between runs: each brief's conclusions, and each run's trace."""

import logging
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from ...engine.research.facts.notes import fingerprint
from ...engine.research.messages import Conclusions, Source
from ...engine.research.run import RunResult
from ..protocol import Run

FORMAT = 1
MAX_RUNS, MAX_BRIEFS = 200, 500

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, run BLOB NOT NULL, recording BLOB);
CREATE TABLE briefs (id INTEGER PRIMARY KEY, series TEXT NOT NULL, period TEXT NOT NULL, conclusions BLOB NOT NULL,
                     UNIQUE (series, period));
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_lock = threading.Lock()  # so that no thread has the file open while another sets it aside

T = TypeVar("T")
log = logging.getLogger(__name__)


class Recording(Struct, frozen=True):
    """All that a replay needs."""

    work: RunResult
    replies: dict[str, list[str]]
    text: str


class Memory:
    """Its calls block, and never raise: where the file cannot be used, `problem` says why and nothing is kept."""

    def __init__(self, path: Path) -> None:
        self.problem: str | None = None
        self._path = path

    def past(self, series: str) -> list[Conclusions]:
        """The latest written first."""
        rows = self._rows("SELECT conclusions FROM briefs WHERE series = ? ORDER BY id DESC", series)
        return [_without_text(brief) for (data,) in rows if (brief := _decoded(data, Conclusions))]

    def conclude(self, series: str, conclusions: Conclusions) -> None:
        """A later brief on the same period takes the earlier one's place."""

        def write(db: sqlite3.Connection) -> None:
            row = (series, conclusions.period, msgspec.json.encode(_without_text(conclusions)))
            db.execute("INSERT OR REPLACE INTO briefs (series, period, conclusions) VALUES (?, ?, ?)", row)
            db.execute(
                "DELETE FROM briefs WHERE id IN (SELECT id FROM briefs ORDER BY id DESC LIMIT -1 OFFSET ?)",
                (MAX_BRIEFS,),
            )

        self._use(write)

    def record(self, run: Run, recording: Recording | None) -> None:
        def write(db: sqlite3.Connection) -> None:
            row = (msgspec.json.encode(run), recording and msgspec.json.encode(recording))
            newest = db.execute("INSERT INTO runs (run, recording) VALUES (?, ?)", row).lastrowid or 0
            db.execute("DELETE FROM runs WHERE id <= ?", (newest - MAX_RUNS,))

        self._use(write)

    def forget(self, still_says: Callable[[str, str], bool]) -> None:
        """Drop each recording that quotes what a note, by its file name, no longer says. The run stays listed."""

        def erase(db: sqlite3.Connection) -> None:
            for id, data in db.execute("SELECT id, recording FROM runs WHERE recording IS NOT NULL").fetchall():
                if not all(still_says(*each) for each in _quotes(data)):
                    db.execute("UPDATE runs SET recording = NULL WHERE id = ?", (id,))
            for id, data in db.execute("SELECT id, conclusions FROM briefs").fetchall():
                if (brief := _decoded(data, Conclusions)) and (bare := _without_text(brief)) != brief:
                    db.execute("UPDATE briefs SET conclusions = ? WHERE id = ?", (msgspec.json.encode(bare), id))
            db.commit()
            # Release 0.1.0 did not always overwrite what it deleted.
            if db.total_changes or db.execute("PRAGMA freelist_count").fetchone()[0]:
                db.execute("VACUUM")

        self._use(erase)

    def runs(self, id: int | None = None, most: int = 20) -> list[Run]:
        """The newest first."""
        id = id and min(max(id, 0), 1 << 62)  # SQLite's integers end there
        rows = self._rows("SELECT id, run FROM runs WHERE id = coalesce(?, id) ORDER BY id DESC LIMIT ?", id, most)
        return [msgspec.structs.replace(run, id=id) for id, data in rows if (run := _decoded(data, Run))]

    def recording(self, id: int) -> Recording | None:
        rows = self._rows("SELECT recording FROM runs WHERE id = ? AND recording IS NOT NULL", id)
        return _decoded(rows[0][0], Recording) if rows else None

    def _rows(self, query: str, *values: object) -> list[Any]:
        return (self._use(lambda db: db.execute(query, values).fetchall()) if self._path.exists() else None) or []

    def _use(self, action: Callable[[sqlite3.Connection], T]) -> T | None:
        try:
            with _lock:
                try:
                    return self._transact(action)
                except sqlite3.DatabaseError as error:
                    if error.sqlite_errorcode & 0xFF not in _DAMAGE:
                        raise
                    self._set_aside()
                    return self._transact(action)
        except (OSError, sqlite3.Error) as error:
            self._report(f"{self._path} cannot be used ({error}), so this run is not remembered")
            return None

    def _transact(self, action: Callable[[sqlite3.Connection], T]) -> T | None:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite would create the file readable by all. Its journal takes the file's permissions.
        os.close(os.open(self._path, os.O_CREAT | os.O_RDWR, 0o600))
        with closing(sqlite3.connect(self._path, timeout=2)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                self._report(f"{self._path} is from a newer hexcoach; it is left as it is, and runs are not remembered")
                return None
            db.execute("PRAGMA secure_delete = ON")
            if not version:
                db.executescript(_SCHEMA)
            with db:
                return action(db)

    def _set_aside(self) -> None:
        kept = self._path.with_name(f"{self._path.name}.damaged-{time.time_ns()}")
        self._path.rename(kept)
        with suppress(FileNotFoundError):
            Path(f"{self._path}-journal").rename(f"{kept}-journal")
        self._report(f"{self._path} was damaged; it is kept as {kept.name}, and memory starts afresh")

    def _report(self, problem: str) -> None:
        self.problem = problem
        log.warning("%s", problem)


def _without_text(conclusions: Conclusions) -> Conclusions:
    """The next brief only needs to know what it has seen before."""
    return msgspec.structs.replace(conclusions, seen=tuple(map(fingerprint, conclusions.seen)))


def _quotes(recording: bytes) -> Iterator[tuple[str, str]]:
    """Each note's file name and words. This reads no more than it must, so that any release's recording serves."""
    found = _decoded(recording, _QuotingRecording)
    for facts in found.work.found if found else ():
        for fact in facts.facts:
            if fact.quoted and fact.source and not fact.source.url:
                yield fact.source.label.rpartition(":")[0], fact.text


class _QuotingFact(Struct):
    text: str
    source: Source | None = None
    quoted: bool = False


class _QuotingFacts(Struct):
    facts: list[_QuotingFact]


class _QuotingWork(Struct):
    found: list[_QuotingFacts]


class _QuotingRecording(Struct):
    work: _QuotingWork


def _decoded(data: bytes, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(data, type=kind)
    except (ValueError, TypeError):
        return None
