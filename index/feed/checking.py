"""What a download holds, found out before the corpus sees it. This runs in a worker process."""

import shutil
import tarfile
import zipfile
import zlib
from pathlib import Path

from msgspec import Struct

from ..matches.file_types import MATCH_ENDINGS
from ..matches.reader import read_matches
from ..matches.unpacking import MAX_FILE_BYTES, MAX_MEMBERS

_ENDINGS = {b"PK": ".zip", b"\x1f\x8b": ".gz"}


class Checked(Struct, frozen=True):
    matches: int  # ranked
    ending: str = ""  # by content, so that no feed can plant a note or a pack
    problem: str = ""


def check_download(path: Path) -> Checked:
    """A tar archive, as code hosts serve them, is first turned into a zip, which the corpus reads."""
    try:
        if tarfile.is_tarfile(path):
            _repack(path)
    except (tarfile.TarError, EOFError, zlib.error) as error:
        return Checked(0, problem=str(error))
    read = read_matches(path)
    with path.open("rb") as file:
        ending = _ENDINGS.get(file.read(2), ".jsonl")
    return Checked(sum(len(table.match_key) for table in read.tables.values()), ending, read.problem)


def _repack(path: Path) -> None:
    zipped = path.with_suffix(".zip.tmp")
    try:
        with tarfile.open(path) as tar, zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for count, member in enumerate(tar):
                if member.offset_data + member.size > MAX_FILE_BYTES or count > MAX_MEMBERS:
                    raise tarfile.TarError("the archive unpacks to too much")
                is_wanted = member.isfile() and not member.issparse() and member.name.lower().endswith(MATCH_ENDINGS)
                if is_wanted and (source := tar.extractfile(member)):
                    name = member.name.removeprefix("./").encode(errors="replace").decode()
                    with archive.open(name, "w", force_zip64=True) as target:
                        shutil.copyfileobj(source, target)
        zipped.replace(path)
    finally:
        zipped.unlink(missing_ok=True)
