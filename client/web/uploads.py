"""Match files from the page. A browser gives no paths, so the bytes go to temporary files for the daemon to read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from msgspec import Meta, Struct, field, structs

from ...daemon import protocol as wire

MAX_FRAME_BYTES = 16 << 20
_LONGEST_NAME = 60


class Upload(Struct):
    name: str
    data: bytes


class PageReview(wire.Review, tag="review"):
    files: Annotated[list[str], Meta(max_length=0)] = field(default_factory=list)  # a page may not name a file
    uploads: tuple[Upload, ...] = ()


@contextmanager
def as_daemon_request(request: wire.Request) -> Iterator[wire.Request]:
    if not isinstance(request, PageReview):
        yield request
        return
    fields = structs.asdict(request)
    with TemporaryDirectory(prefix="hexcoach-", ignore_cleanup_errors=True) as folder:
        uploads = enumerate(fields.pop("uploads"))
        fields["files"] = [_saved(upload, Path(folder, str(number))) for number, upload in uploads]
        yield wire.Review(**fields)


def _saved(upload: Upload, folder: Path) -> str:
    """Under its own name as far as that is safe, as messages quote the name and its ending gives the format."""
    folder.mkdir()
    path = folder / (re.sub(r"[^\w .-]", "_", upload.name[-_LONGEST_NAME:]).strip(". ") or "match")
    path.write_bytes(upload.data)
    return str(path)
