"""Opens an SQLite file that holds the user's own work."""

import sqlite3
from pathlib import Path


def open_database(path: Path, schema: str, format: int) -> sqlite3.Connection:
    """`schema` fills a new file, and must set its `user_version` to `format`. A newer file is refused."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)  # SQLite would make it readable by all
    db = sqlite3.connect(path)
    try:
        (found,) = db.execute("PRAGMA user_version").fetchone()
        if found > format:
            raise sqlite3.NotSupportedError("it is from a newer hexcoach")
        # A commit then outlives a kill without waiting for the disk. A power cut can cost the last few, never the file.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        if not found:
            db.executescript(schema)
    except sqlite3.Error:
        db.close()
        raise
    return db
