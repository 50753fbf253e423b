"""Matches reach the daemon as files, since a history is larger than a message may be."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO


@contextmanager
def as_file(stream: IO[bytes], name: str) -> Iterator[str]:
    """The path of a private copy of the stream, for as long as the request runs."""
    with tempfile.TemporaryDirectory(prefix="hexcoach-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, name)
        with path.open("wb") as file:
            shutil.copyfileobj(stream, file)
        yield str(path)
