"""Where crawled matches go: first a journal, one by one, and then the corpus, in batches that never change.

The journal and the list of fetched ids are dot-files beside the batches. The watcher ignores them, and deleting the
folder starts the crawl afresh.
"""

import gzip
import hashlib
import os
import threading
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from ..files import write_atomically
from ..matches.entries import matches_in_text
from ..matches.riot import Match

_FORMAT = b"hexcoach crawl 1\n"
# Only what is listed is kept, so an identifier that Riot adds later is dropped too.
_INFO = ("endOfGameResult", "game_datetime", "game_length", "game_version", "queueId", "queue_id", "tft_set_number")
_PLAYER = ("placement", "level", "gold_left", "last_round", "time_eliminated", "traits", "units")


class CrawlStore:
    """Its methods wait for the disk. A cancelled crawl may call one while another is still running in a thread."""

    def __init__(self, folder: Path) -> None:
        self.unpublished = 0
        self.folder = folder
        self._journal, self._ledger = folder / ".journal", folder / ".fetched"
        self._lock = threading.Lock()
        self._fetched = self._read_ledger()
        self.publish()  # what a killed crawl left

    def __contains__(self, id: str) -> bool:
        return id.upper() in self._fetched

    def add(self, id: str, match: dict[str, Any] | None) -> Match | None:
        """Once this returns, the match survives a kill. One that is missing or malformed is only remembered."""
        line = msgspec.json.encode(_anonymous(id, match)) if match else b""
        parsed = next(_matches(line), None)
        with self._lock:
            if parsed:
                _append(self._journal, line)
                self.unpublished += 1
            else:
                self._remember([id.upper()])
            self._fetched.add(id.upper())
        return parsed

    def publish(self) -> None:
        """Each step can be repeated: a batch is named after its content."""
        with self._lock:
            if not self._journal.exists():
                return
            whole = {match.id: line for line in self._journal.read_bytes().splitlines() for match in _matches(line)}
            if whole:
                data = b"".join(line + b"\n" for line in whole.values())
                batch = self.folder / f"{hashlib.sha256(data).hexdigest()[:16]}.jsonl.gz"
                if not batch.exists():
                    write_atomically(batch, gzip.compress(data, mtime=0))
                self._remember(list(whole))
            self._journal.unlink()
            self.unpublished = 0

    def _remember(self, ids: list[str]) -> None:
        self._fetched.update(ids)
        if self._ledger.exists():
            _append(self._ledger, "\n".join(ids).encode())
        else:
            write_atomically(self._ledger, _FORMAT + "\n".join(self._fetched).encode())

    def _read_ledger(self) -> set[str]:
        """Rebuilt from the batches if it is missing, damaged or of another format."""
        with suppress(FileNotFoundError, UnicodeError):
            if (data := self._ledger.read_bytes()).startswith(_FORMAT):
                return set(data.removeprefix(_FORMAT).decode("ascii").split())
        self._ledger.unlink(missing_ok=True)
        ids: set[str] = set()
        for batch in self.folder.glob("*.jsonl.gz"):
            with suppress(OSError, EOFError, zlib.error), gzip.open(batch) as lines:
                ids.update(match.id for line in lines for match in _matches(line))
        return ids


def _anonymous(id: str, match: dict[str, Any]) -> dict[str, Any]:
    info = match.get("info")
    if not isinstance(info, dict) or not isinstance(info.get("participants"), list):
        return {}
    players = [
        {key: player[key] for key in _PLAYER if key in player}
        | ({"puuid": "BOT"} if player.get("puuid") == "BOT" else {})
        for player in info["participants"]
        if isinstance(player, dict)
    ]
    return {
        "metadata": {"match_id": id},
        "info": {key: info[key] for key in _INFO if key in info} | {"participants": players},
    }


def _matches(line: bytes) -> Iterator[Match]:
    return (match for match in matches_in_text(line.decode(errors="replace")) if isinstance(match, Match))


def _append(path: Path, data: bytes) -> None:
    """The line end comes first, so that a line cut by a kill spoils no other."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.write(b"\n" + data)
        file.flush()
        os.fsync(file.fileno())
