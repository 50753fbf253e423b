"""Work already done, kept on disk. Any entry may be missing, damaged or unwritable, and that only costs time."""

import time
import zlib
from collections.abc import Collection
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar

from ... import __version__
from ...engine.knowledge.digest import DIGEST_FORMAT
from ..files import write_atomically
from .codec import packed, unpacked

CACHE_FORMAT = 2
_HEADER = f"hexcoach {__version__} cache {CACHE_FORMAT} digest {DIGEST_FORMAT}\n".encode()
_ABANDONED_S = 3600

_Value = TypeVar("_Value")


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problem = ""

    def load(self, name: str, kind: type[_Value]) -> _Value | None:
        try:
            data = memoryview((self.folder / name).read_bytes())
            body = data[len(_HEADER) + 4 :]
            return unpacked(body, kind) if data[: len(_HEADER) + 4] == _seal(body) else None
        except (OSError, ValueError):
            return None

    def save(self, name: str, value: object) -> None:
        body = packed(value)
        try:
            write_atomically(self.folder / name, _seal(body) + body)
        except OSError as error:
            self.problem = f"The cache in {self.folder} cannot be written ({error.strerror}), so indexing is slower."

    def names(self, prefix: str) -> list[str]:
        """Newest first."""
        dated = []
        with suppress(OSError):
            for path in self.folder.glob(f"{prefix}*"):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime_ns, path.name))
        return [name for _, name in sorted(dated, reverse=True)]

    def prune(self, prefix: str, keep: Collection[str], spare: int = 0) -> None:
        """Remove such entries, but for those to keep and the newest few; and what a killed writer left behind."""
        for name in [name for name in self.names(prefix) if name not in keep][spare:]:
            with suppress(OSError):
                (self.folder / name).unlink()
        for name in self.names(".*.tmp"):
            with suppress(OSError):
                if (self.folder / name).stat().st_mtime < time.time() - _ABANDONED_S:
                    (self.folder / name).unlink()


def key_of(*values: object) -> str:
    return blake2b(packed(values), digest_size=12).hexdigest()


def _seal(body: bytes | memoryview) -> bytes:
    return _HEADER + zlib.crc32(body).to_bytes(4, "little")
