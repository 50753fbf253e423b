"""The texts in a match file, which may be gzipped or a zip archive. Memory stays bounded whatever its size."""

import codecs
import gzip
import io
import os
import zipfile
import zlib
from collections.abc import Iterator
from itertools import chain
from pathlib import PurePosixPath
from typing import IO

from ...engine.messages.jobs import matches as say
from ...engine.plain import encoding_of
from .faults import BROKEN, OTHER_FILE, UNREADABLE, Fault, FaultError
from .file_types import HEAD_BYTES, MATCH_ENDINGS

MAX_FILE_BYTES = 4 << 30  # on disk; for an archive, also of its match files together
MAX_MEMBERS = 200_000
MAX_EXPANSION = 300  # real matches expand 15 to 80 times
FREE_EXPANSION_BYTES = 32 << 20

_CHUNK = 1 << 20
_GZIP_MARK, _ZIP_MARK = b"\x1f\x8b", b"PK"
_ENCRYPTED = 1  # a flag of a zip member
_DAMAGE = (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile)
_DAMAGED = Fault.of(BROKEN, say.DAMAGED_ARCHIVE)
OTHER_MEMBER = Fault.of(OTHER_FILE, say.OTHER_FILE)


class Text:
    """One file's text, in chunks with plain line ends. If it ends early, `fault` then says why."""

    def __init__(self, stream: IO[bytes], budget: "_Budget") -> None:
        self.fault: Fault | None = None
        self._budget = budget
        rest = self._decoded(self._bytes(stream))
        self.head = next(rest, "")
        self.chunks: Iterator[str] = chain([self.head], rest)

    def _decoded(self, chunks: Iterator[bytes]) -> Iterator[str]:
        head = b""
        while len(head) < HEAD_BYTES and (chunk := next(chunks, b"")):
            head += chunk
        # Ids and figures are ASCII, so a stray byte can only spoil a player's name.
        characters = codecs.getincrementaldecoder(encoding_of(head[:HEAD_BYTES]))("replace")
        decoder = io.IncrementalNewlineDecoder(characters, translate=True)
        yield from map(decoder.decode, chain([head], chunks))
        yield decoder.decode(b"", final=True)

    def _bytes(self, stream: IO[bytes]) -> Iterator[bytes]:
        try:
            is_gzip = stream.read(2) == _GZIP_MARK
            stream.seek(0)
            read = gzip.GzipFile(fileobj=stream).read1 if is_gzip else stream.read
            while chunk := read(_CHUNK):
                if not self._budget.allows(len(chunk)):
                    self.fault = Fault.of(UNREADABLE, say.EXPANDS, times=MAX_EXPANSION)
                    return
                yield chunk
        except _DAMAGE:
            self.fault = _DAMAGED


def texts_in(file: IO[bytes]) -> Iterator[tuple[str, Text | Fault]]:
    """Each with its name in the archive; a file that is no archive gives one, with no name. Names are not trusted:
    gzip and zip are told by their content. Raises FaultError for a file past a limit.
    """
    _check_size(file.seek(0, os.SEEK_END))
    file.seek(0)
    is_zip, budget = file.read(2) == _ZIP_MARK, _Budget(file)
    file.seek(0)
    if not is_zip:
        yield "", Text(file, budget)
        return
    try:
        archive = zipfile.ZipFile(file)
    except (*_DAMAGE, ValueError, NotImplementedError):
        yield "", _DAMAGED
        return
    members = sorted((each for each in archive.infolist() if not each.is_dir()), key=lambda each: each.header_offset)
    if len(members) > MAX_MEMBERS:
        raise FaultError(UNREADABLE, say.TOO_MANY_MEMBERS, most=MAX_MEMBERS)
    _check_size(sum(member.file_size for member in members if _may_hold_matches(member.filename)))
    for member in members:
        if budget.is_spent:
            return
        yield member.filename, _opened(archive, member, budget)


def _opened(archive: zipfile.ZipFile, member: zipfile.ZipInfo, budget: "_Budget") -> Text | Fault:
    if not _may_hold_matches(member.filename):
        return OTHER_MEMBER
    if member.filename.lower().endswith(".zip"):
        return Fault.of(UNREADABLE, say.NESTED_ARCHIVE)
    # Python unpacks the other methods with no bound on memory.
    if member.flag_bits & _ENCRYPTED or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return Fault.of(UNREADABLE, say.LOCKED_MEMBER)
    if member.header_offset < 0:
        return _DAMAGED
    try:
        return Text(archive.open(member), budget)
    except (*_DAMAGE, ValueError, NotImplementedError):
        return _DAMAGED


def _may_hold_matches(name: str) -> bool:
    is_hidden = any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(name).parts)
    return not is_hidden and name.lower().endswith((*MATCH_ENDINGS, ".txt"))


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise FaultError(UNREADABLE, say.TOO_LARGE, gigabytes=MAX_FILE_BYTES >> 30)


class _Budget:
    """How much may be unpacked, given how much of the file has been read. All of an archive's members share it."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._unpacked = file, 0
        self.is_spent = False

    def allows(self, size: int) -> bool:
        self._unpacked += size
        self.is_spent = self._unpacked > FREE_EXPANSION_BYTES + MAX_EXPANSION * self._file.tell()
        return not self.is_spent
