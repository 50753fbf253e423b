"""Brings one set's pack up to date, from CommunityDragon or from files saved from it."""

import asyncio
from pathlib import Path

import httpx

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.messages.jobs import sets as say
from ...index.packs.cdragon import PATHS, part_of
from ...index.packs.updating import Upstream, install_update
from .. import protocol as wire
from .job import Job

MAX_MEGABYTES = 150  # about six times the real files
_STALL_S, _TOTAL_S, _PROGRESS_STEP = 30, 900, 1 << 19


async def run(request: wire.Update, job: Job) -> None:
    upstream, lang, base_url = Upstream(), request.lang, job.config.update.base_url.rstrip("/")
    for name in request.files:
        await asyncio.to_thread(_read, Path(name), upstream, lang)
    skipped = [] if request.files else await _download(base_url, upstream, job, lang)
    is_test_server = not request.files and base_url.endswith("/pbe")
    job.progress(say.INSTALLING(lang))
    summary = await asyncio.to_thread(install_update, upstream, request.set, job.home.corpus, lang, is_test_server)
    await job.indexer.sync()
    job.send(wire.Text(summary + "".join(line + "\n" for line in skipped)))


def _read(path: Path, upstream: Upstream, lang: Lang) -> None:
    try:
        if path.exists() and not path.is_file():
            raise ValueError("not a file")
        _check_size(path.stat().st_size, lang)
        upstream.add(part_of(path.name), path.read_bytes())
    except (OSError, ValueError) as error:
        raise Refusal("bad_file", say.UNREADABLE(lang, name=path, reason=_reason(error))) from None


async def _download(base_url: str, upstream: Upstream, job: Job, lang: Lang) -> list[str]:
    """Only the English file is needed. Gives a line about each other one that failed."""
    skipped = []
    async with await asyncio.to_thread(httpx.AsyncClient, timeout=_STALL_S, follow_redirects=True) as client:
        for part, path in PATHS.items():
            url, name = f"{base_url}/{path}", path.rpartition("/")[2]
            try:
                async with asyncio.timeout(_TOTAL_S):
                    data = await _fetch(client, url, say.DOWNLOADING(lang, name=name), job, lang)
                await asyncio.to_thread(upstream.add, part, data)
            except (httpx.HTTPError, httpx.InvalidURL, TimeoutError, ValueError) as error:
                if part == "en":
                    raise Refusal("update_failed", say.UNREACHABLE(lang, url=url, reason=_reason(error))) from None
                skipped.append(say.SKIPPED(lang, name=name, reason=_reason(error)))
    return skipped


async def _fetch(client: httpx.AsyncClient, url: str, doing: str, job: Job, lang: Lang) -> bytes:
    job.progress(doing)
    async with client.stream("GET", url) as response:
        if response.is_error:
            raise ValueError(f"HTTP {response.status_code}")
        total, data = int(response.headers.get("content-length", 0)) or None, bytearray()
        async for chunk in response.aiter_bytes(_PROGRESS_STEP):
            data += chunk
            _check_size(len(data), lang)
            job.progress(doing, response.num_bytes_downloaded, total)
    return bytes(data)


def _check_size(size: int, lang: Lang) -> None:
    if size > MAX_MEGABYTES << 20:
        raise ValueError(say.TOO_LARGE(lang, megabytes=MAX_MEGABYTES))


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error) or type(error).__name__
