"""The boards on disk: one SQLite file, written on a thread of its own."""

import asyncio
import logging
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
from msgspec import Struct

from ...engine.game.board import Board
from ..database import open_database
from ..protocol import Version
from .history import Stamp, expired

FORMAT = 1
PRUNE_EVERY = 16  # versions of one board
MAX_UNWRITTEN = 1000  # changes that wait for a full disk

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE boards (doc TEXT PRIMARY KEY, record BLOB NOT NULL);
CREATE TABLE versions (doc TEXT, version INTEGER, time REAL, source TEXT, game_set INTEGER, aside INTEGER, board BLOB);
CREATE UNIQUE INDEX versions_in_order ON versions (doc, version);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_STAMP = "version, time, source, game_set, aside"

log = logging.getLogger(__name__)
_boards: msgspec.json.Decoder[Board | str] = msgspec.json.Decoder(Board | str)


class Record(Struct, frozen=True, kw_only=True):
    """All that is known of one name, apart from its earlier versions."""

    doc: str
    head: Version
    version: int  # what clients are told. Every number from `head.version` up to this one names the same board.
    last_number: int  # versions that were set aside take numbers too
    restores: int | None = None  # of the put that made the head
    file: str | None = None  # the file's text when it was last read or written
    clash: bool = False  # the file changed while the board had edits of its own
    deleted: float | None = None  # when
    renamed_to: str | None = None


class Change(Struct, frozen=True):
    record: Record
    added: Version | None = None
    forgets_versions: bool = False


class BoardStore:
    """A failure to write never raises: `problem` says why, and the changes are tried again with the next."""

    def __init__(self, path: Path) -> None:
        self.problem: str | None = None
        self.damage: str | None = None  # found at start-up
        self._path = path
        self._db: sqlite3.Connection | None = None
        self._leave_alone = False  # the file holds boards that this run could not read
        self._unwritten: list[Change] = []  # the loop appends, and the thread takes from the front
        self._since_pruning: dict[str, int] = {}
        self._thread = ThreadPoolExecutor(1, "boards")

    def load(self, deleted_since: float) -> list[Record]:
        """Blocks, so it is for start-up. Boards that were deleted before that time go for good."""
        if not self._path.exists():
            return []
        try:
            return self._thread.submit(self._load, deleted_since).result()
        except (OSError, sqlite3.Error, msgspec.DecodeError) as error:
            self._leave_alone = True
            self.problem = f"{self._path} cannot be read, and is left as it is ({error})"
            return []

    def add(self, change: Change) -> None:
        self._unwritten.append(change)

    def write(self) -> "asyncio.Future[None]":
        """Done once every change so far would outlive a kill. Changes that come in a burst share a transaction."""
        return asyncio.wrap_future(self._thread.submit(self._write))

    async def versions(self, doc: str) -> list[Version]:
        """Newest first."""
        return await asyncio.wrap_future(self._thread.submit(self._versions, doc))

    async def flush(self) -> None:
        """Closing the file folds its log in, so that the one file is a whole copy. A later write opens it again."""
        await self.write()
        await asyncio.wrap_future(self._thread.submit(self._disconnect))

    def _load(self, deleted_since: float) -> list[Record]:
        try:
            db = self._connect()
            rows = db.execute("SELECT record FROM boards").fetchall()
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorname", "") not in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
                raise
            self._keep_damaged_file()
            return []
        records = [msgspec.json.decode(row, type=Record) for (row,) in rows]
        gone = {record.doc for record in records if record.deleted and record.deleted < deleted_since}
        with db:
            for table in ("boards", "versions"):
                db.executemany(f"DELETE FROM {table} WHERE doc = ?", [(doc,) for doc in gone])
        return [record for record in records if record.doc not in gone]

    def _write(self) -> None:
        if not (changes := self._unwritten[:]):
            return
        try:
            if not self._leave_alone:
                with self._connect() as db:
                    for change in changes:
                        self._apply(db, change)
                del self._unwritten[: len(changes)]
                self.problem = None
                return
        except (OSError, sqlite3.Error) as error:
            self.problem = f"{self._path} cannot be written ({error})"
        if len(changes) > MAX_UNWRITTEN:
            self._unwritten[: len(changes)] = {change.record.doc: change for change in changes}.values()

    def _apply(self, db: sqlite3.Connection, change: Change) -> None:
        doc = change.record.doc
        db.execute("INSERT OR REPLACE INTO boards VALUES (?, ?)", (doc, msgspec.json.encode(change.record)))
        if change.forgets_versions:
            db.execute("DELETE FROM versions WHERE doc = ?", (doc,))
        if new := change.added:
            row = (doc, new.version, new.time, new.by, new.set, new.aside, msgspec.json.encode(new.board))
            db.execute("INSERT OR REPLACE INTO versions VALUES (?, ?, ?, ?, ?, ?, ?)", row)
            count = self._since_pruning.get(doc, 0)
            self._since_pruning[doc] = (count + 1) % PRUNE_EVERY
            if not count:
                rows = db.execute(f"SELECT {_STAMP} FROM versions WHERE doc = ? ORDER BY version", (doc,))
                old = [(doc, stamp.version) for stamp in expired([Stamp(*row) for row in rows])]
                db.executemany("DELETE FROM versions WHERE doc = ? AND version = ?", old)

    def _versions(self, doc: str) -> list[Version]:
        self._write()
        query = f"SELECT {_STAMP}, board FROM versions WHERE doc = ? ORDER BY version"
        rows = self._db.execute(query, (doc,)) if self._db else ()
        stored = [
            Version(version, time, _boards.decode(board), set, by, bool(aside))
            for version, time, by, set, aside, board in rows
        ]
        waiting = [change.added for change in self._unwritten[:] if change.added and change.record.doc == doc]
        return [*stored, *waiting][::-1]

    def _connect(self) -> sqlite3.Connection:
        if self._db is None:
            self._db = open_database(self._path, _SCHEMA, FORMAT)
        return self._db

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _keep_damaged_file(self) -> None:
        self._disconnect()
        ending = f".damaged-{time.time_ns()}"
        for path in list(self._path.parent.glob(f"{self._path.name}*")):  # with its log
            if ".damaged-" not in path.name:
                path.rename(path.with_name(path.name.replace(self._path.name, self._path.name + ending)))
        self.damage = f"{self._path} was damaged; it is kept as {self._path.name}{ending}, and the boards start afresh"
        log.warning("%s", self.damage)
