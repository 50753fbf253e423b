"""Telling whether the code on disk is still the code that a daemon loaded."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

CODE_FOLDER = str(Path(__file__).parents[1])
_PARTS = ("daemon", "engine", "index")


def code_stamp(folder: str) -> str:
    """From the files' names, sizes and times, so that it takes about a millisecond. Empty if they are gone."""
    try:
        version = Path(folder, "__init__.py").stat()
        files = sorted(file for part in _PARTS for file in _files(f"{folder}/{part}"))
    except OSError:
        return ""
    return f"{zlib.crc32(repr((version.st_mtime_ns, files)).encode()):08x}"


def _files(folder: str) -> Iterator[tuple[str, int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith((".", "__pycache__")):
                continue
            if entry.is_dir():
                yield from _files(entry.path)
            else:
                with suppress(FileNotFoundError):
                    info = entry.stat()
                    yield entry.name, info.st_size, info.st_mtime_ns
