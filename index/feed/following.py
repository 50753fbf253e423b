"""Keeps a copy of a feed's match files in the corpus. A file is fetched only if it changed, and lands whole."""

import asyncio
import hashlib
import os
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

import httpx
import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...engine.game.gameset import Lang
from ...engine.messages.jobs import feed as say
from ...engine.messages.jobs.downloads import DOWNLOADING
from ..downloads import Downloader, DownloadFailed
from ..files import replace_file, write_atomically
from .checking import Checked
from .pages import MAX_PAGE_BYTES, is_page, links_below

MAX_FILE_MEGABYTES, MAX_MEGABYTES, MAX_ADDRESSES = 1024, 4096, 5000
_FOLDERS_DEEP = 2

Progress = Callable[[str, int | None, int | None], None]


class Copy(Struct, frozen=True):
    """What was last served at one address."""

    file: str = ""  # empty if it held no matches
    matches: int = 0
    size: int = 0
    digest: str = ""  # for servers that cannot say whether a file changed
    etag: str = ""
    modified: str = ""


class FeedResult(Struct):
    files: int = 0
    matches: int = 0
    changed: int = 0  # files
    failures: list[str] = []


class Follower:
    """One check of a feed. Its memory is a dot-file beside the copies, so deleting the folder starts afresh."""

    def __init__(
        self,
        folder: Path,
        http: Downloader,
        check: Callable[[Path], Awaitable[Checked]],
        progress: Progress,
        lang: Lang,
    ) -> None:
        self._folder, self._http, self._check, self._progress, self._lang = folder, http, check, progress, lang
        self._memory = folder / ".served"
        self._copies: dict[str, Copy] = {}  # by a hash of the address, which may hold a token
        self._result = FeedResult()
        self._bytes = 0

    async def follow(self, url: str) -> FeedResult:
        """Raises DownloadFailed if `url` itself fails; what fails below it is in the result."""
        await asyncio.to_thread(self._prepare)
        waiting = [(link, 0) for link in await self._visit(url, may_list=True)]
        for count, (link, depth) in enumerate(waiting):  # it grows as folders are opened
            if count >= MAX_ADDRESSES or self._bytes > MAX_MEGABYTES << 20:
                self._result.failures.append(say.TOO_MUCH(self._lang, files=MAX_ADDRESSES, megabytes=MAX_MEGABYTES))
                break
            try:
                below = await self._visit(link, may_list=link.endswith("/") and depth < _FOLDERS_DEEP)
            except DownloadFailed as error:
                self._result.failures.append(f"{_name(link)}: {error}")
                if error.is_outage:
                    break
            else:
                waiting += [(each, depth + 1) for each in below]
        return self._result

    def _prepare(self) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for draft in self._folder.glob(".*.tmp"):  # what a kill left
            with suppress(OSError):
                draft.unlink()
        with suppress(OSError, ValueError):
            copies = msgspec.json.decode(self._memory.read_bytes(), type=dict[str, Copy])
            self._copies = {key: each for key, each in copies.items() if (self._folder / each.file).exists()}

    async def _visit(self, url: str, may_list: bool) -> list[str]:
        """Brings the address's copy up to date, or gives its links if it is a page."""
        key = hashlib.sha256(url.encode()).hexdigest()[:12]
        old, draft = self._copies.get(key, Copy()), self._folder / f".{os.urandom(8).hex()}.tmp"
        try:
            response = await self._download(url, old, draft)
            if response.status_code != httpx.codes.NOT_MODIFIED:
                head, digest = await asyncio.to_thread(_head_and_digest, draft)
                if is_page(head):
                    return await asyncio.to_thread(links_below, head, str(response.url)) if may_list else []
                new = old if digest == old.digest else await self._take(url, key, draft, old)
                etag, modified = (response.headers.get(name, "") for name in ("etag", "last-modified"))
                self._copies[key] = replace(new, digest=digest, etag=etag, modified=modified)
                await asyncio.to_thread(write_atomically, self._memory, msgspec.json.encode(self._copies))
        finally:
            with suppress(OSError):  # on Windows a cancelled check may still hold it; the next one clears it
                draft.unlink()
        copy = self._copies[key]
        self._result.files += bool(copy.file)
        self._result.matches += copy.matches
        self._bytes += copy.size
        return []

    async def _download(self, url: str, old: Copy, draft: Path) -> httpx.Response:
        asked = {"If-None-Match": old.etag, "If-Modified-Since": old.modified}
        on_progress = partial(self._progress, DOWNLOADING(self._lang, name=_name(url)))
        with draft.open("xb") as file:
            headers = {name: value for name, value in asked.items() if value}
            return await self._http.stream(url, file.write, MAX_FILE_MEGABYTES, on_progress, headers)

    async def _take(self, url: str, key: str, draft: Path, old: Copy) -> Copy:
        self._progress(say.CHECKING(self._lang, name=_name(url)), None, None)
        size, checked = draft.stat().st_size, await self._check(draft)
        if old.matches and (not checked.matches or (checked.problem and checked.matches < old.matches)):
            raise DownloadFailed(say.WORSE(self._lang))
        if not checked.matches:
            return Copy(size=size)
        stem = re.sub(r"[^A-Za-z0-9_-]+", "_", _name(url).partition(".")[0])[:40]
        name = f"{key}-{stem}{checked.ending}"
        await asyncio.to_thread(_publish, draft, self._folder / name, key)
        self._result.changed += 1
        return Copy(name, checked.matches, size)


def _head_and_digest(path: Path) -> tuple[bytes, str]:
    with path.open("rb") as file:
        head = file.read(MAX_PAGE_BYTES)
        file.seek(0)
        return head, hashlib.file_digest(file, "sha256").hexdigest()


def _publish(draft: Path, path: Path, key: str) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    replace_file(path, draft)
    for earlier in path.parent.glob(f"{key}-*"):  # the same address, served in another format
        if earlier != path:
            earlier.unlink()


def _name(url: str) -> str:
    parts = urlsplit(url)
    return unquote(parts.path.rstrip("/").rpartition("/")[2]) or parts.hostname or ""
