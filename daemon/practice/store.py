"""Practice games on disk: one SQLite file, used from one thread."""

import sqlite3
from functools import cached_property
from pathlib import Path

import msgspec

from ...engine.practice.saved import Progress, SavedGame
from ..database import open_database

FORMAT = 1
GAMES_LISTED = 100

# An id is never used twice, so that a tab left open cannot act on another game.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, played REAL NOT NULL, progress BLOB, game BLOB);
CREATE INDEX games_in_order ON games (played);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class GameStore:
    """Raises `OSError`, `sqlite3.Error` or `msgspec.DecodeError`. A change that returns will outlive a kill."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def get(self, id: int) -> SavedGame | None:
        row = self._db.execute("SELECT game FROM games WHERE id = ?", (id,)).fetchone()
        return msgspec.json.decode(row[0], type=SavedGame) if row else None

    def put(self, id: int | None, game: SavedGame, time: float) -> int:
        """Without `id`, a new game. Gives the id."""
        row = id, time, msgspec.json.encode(game.progress), msgspec.json.encode(game)
        with self._db as db:
            return db.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?)", row).lastrowid or 0

    def delete(self, id: int) -> None:
        with self._db as db:
            db.execute("DELETE FROM games WHERE id = ?", (id,))

    def recent(self) -> dict[int, Progress]:
        """The last played first."""
        rows = self._db.execute("SELECT id, progress FROM games ORDER BY played DESC, id DESC LIMIT ?", (GAMES_LISTED,))
        return {id: msgspec.json.decode(progress, type=Progress) for id, progress in rows}

    @cached_property
    def _db(self) -> sqlite3.Connection:
        return open_database(self.path, _SCHEMA, FORMAT)
