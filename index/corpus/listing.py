"""What is in the corpus folder. The watcher's events are only hints; this is the truth."""

import os
import stat
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from ..matches.file_types import MATCH_ENDINGS, text_file_holds_matches

MAX_FILES = 200_000
_UNFINISHED = (".tmp", ".part", ".partial", ".crdownload", ".swp", ".bak", "~")
_AGENT_ENDINGS = (".agent.toml", ".agent.json", ".agent.csv", ".agent.txt")
_CLUTTER = {"__macosx", "node_modules", "thumbs.db", "desktop.ini"}


class File(Struct, frozen=True, order=True, array_like=True, gc=False):
    """One state of one file. Any write or rename makes another."""

    raw_name: bytes  # within the corpus; bytes, as a name need not be valid Unicode
    size: int
    modified_ns: int
    changed_ns: int

    @property
    def name(self) -> str:
        return self.raw_name.decode(errors="replace")

    def path(self, folder: Path) -> Path:
        return folder / os.fsdecode(self.raw_name)


class Listing(Struct, frozen=True):
    """Each kind in order of name."""

    notes: tuple[File, ...] = ()
    packs: tuple[File, ...] = ()  # and overrides
    matches: tuple[File, ...] = ()
    agent_files: tuple[File, ...] = ()
    others: int = 0
    problems: tuple[str, ...] = ()

    @property
    def files(self) -> tuple[File, ...]:
        return (*self.notes, *self.packs, *self.matches, *self.agent_files)


def list_corpus(folder: Path) -> Listing:
    """Links are followed. A missing folder is an empty one."""
    notes: list[File] = []
    packs: list[File] = []
    matches: list[File] = []
    agent_files: list[File] = []
    others: list[File] = []
    problems: list[str] = []
    for file in _walk(folder, problems):
        name = file.name.lower()
        if agent_file_name(file):
            agent_files.append(file)
        elif name.endswith((".pack.json", ".toml")):
            packs.append(file)
        elif name.endswith(MATCH_ENDINGS) or (name.endswith(".txt") and _is_an_export(folder, file)):
            matches.append(file)
        else:
            (notes if name.endswith((".md", ".markdown", ".txt")) else others).append(file)
    return Listing(tuple(notes), tuple(packs), tuple(matches), tuple(agent_files), len(others), tuple(problems))


def agent_file_name(file: File) -> str:
    """The NAME of NAME.agent.toml. Empty for a file that is not an agent's."""
    name = file.name.rpartition("/")[2].lower()
    return name.rpartition(".agent.")[0] if name.endswith(_AGENT_ENDINGS) else ""


@lru_cache(maxsize=MAX_FILES)
def _is_an_export(folder: Path, file: File) -> bool:
    """Each state of a file is opened once."""
    return text_file_holds_matches(file.path(folder))


def _walk(root: Path, problems: list[str]) -> list[File]:
    files, seen, folders = [], set(), [""]
    while folders:
        prefix = folders.pop()
        try:
            if (real := os.path.realpath(root / prefix)) in seen:
                continue
            seen.add(real)
            with os.scandir(root / prefix) as found:
                entries = sorted((entry.name, entry.path) for entry in found if is_wanted(entry.name))
        except OSError as error:
            if not isinstance(error, FileNotFoundError):
                problems.append(f"{os.fsencode(prefix).decode(errors='replace') or root}: {error.strerror}")
            continue
        for name, path in entries:
            try:
                info = os.stat(path)  # noqa: PTH116 - on Windows a folder entry's own figures lag while a file is open
            except OSError:
                continue
            if stat.S_ISDIR(info.st_mode):
                folders.append(f"{prefix}{name}/")
            elif stat.S_ISREG(info.st_mode):
                times = info.st_mtime_ns % 2**63, info.st_ctime_ns % 2**63  # Windows' year 1601 overflows MessagePack
                files.append(File(os.fsencode(prefix + name), info.st_size, *times))
        if len(files) + len(seen) > MAX_FILES:
            problems.append(f"The corpus holds over {MAX_FILES:,} files and the rest are not read; use JSON Lines.")
            break
    return sorted(files)[:MAX_FILES]


def is_wanted(name: str) -> bool:
    name = name.lower()
    return not (name.startswith((".", "~$")) or name.endswith(_UNFINISHED) or name in _CLUTTER)
