"""Fetching files over HTTP: through the user's proxy, within limits, and with progress."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

import httpx
from socksio import SOCKSError

from .. import __version__
from ..engine.errors import Refusal
from ..engine.game.gameset import Lang
from ..engine.messages.jobs import downloads as say

STALL_S, TOTAL_S = 30, 3600
NETWORK_ERRORS = (httpx.HTTPError, SOCKSError)  # httpx lets a SOCKS proxy's bad answer through as it is
_PROGRESS_STEP = 1 << 19

OnProgress = Callable[[int, int | None], None]  # bytes so far, and in all

logging.getLogger("httpx").setLevel(logging.WARNING)  # it logs each URL, and these hold player ids and tokens


class DownloadFailed(Exception):
    """Its text is the reason, for the user. After an outage, other files on that server are not worth trying."""

    def __init__(self, reason: str, *, is_outage: bool = False) -> None:
        super().__init__(reason)
        self.is_outage = is_outage


def http_client(lang: Lang, headers: Mapping[str, str] | None = None, *, use_proxy: bool = True) -> httpx.AsyncClient:
    """Building one loads certificates, so do it off the loop."""
    for name, value in list(os.environ.items()):
        if name.lower().endswith("_proxy") and value.startswith("socks://"):  # GNOME's spelling, which httpx refuses
            os.environ[name] = value.replace("socks", "socks5", 1)
    try:
        headers = {"User-Agent": f"hexcoach/{__version__}", **(headers or {})}
        return httpx.AsyncClient(headers=headers, timeout=STALL_S, trust_env=use_proxy)
    except (ValueError, httpx.InvalidURL):
        raise Refusal("bad_proxy", say.BAD_PROXY(lang)) from None


class Downloader:
    def __init__(self, client: httpx.AsyncClient, lang: Lang) -> None:
        self._client, self._lang = client, lang

    async def read(self, url: str, megabytes: int, on_progress: OnProgress | None = None) -> bytes:
        chunks: list[bytes] = []
        await self.stream(url, chunks.append, megabytes, on_progress)
        return b"".join(chunks)

    async def stream(
        self,
        url: str,
        write: Callable[[bytes], object],
        megabytes: int,
        on_progress: OnProgress | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> httpx.Response:
        """Gives the closed response, whose status is 304 if `headers` asked only for a changed file."""
        try:
            async with (
                asyncio.timeout(TOTAL_S),
                self._client.stream("GET", url, headers=headers, follow_redirects=True) as response,
            ):
                if headers and response.status_code == httpx.codes.NOT_MODIFIED:
                    return response
                if response.status_code != httpx.codes.OK:
                    raise DownloadFailed(f"HTTP {response.status_code}")
                total, size = int(response.headers.get("content-length", 0)) or None, 0
                check_size(total or 0, megabytes, self._lang)
                async for chunk in response.aiter_bytes(_PROGRESS_STEP):
                    size += len(chunk)
                    check_size(size, megabytes, self._lang)
                    write(chunk)
                    if on_progress:
                        on_progress(response.num_bytes_downloaded, total)
                return response
        except (TimeoutError, httpx.TimeoutException):
            raise DownloadFailed(say.TIMED_OUT(self._lang), is_outage=True) from None
        except (*NETWORK_ERRORS, httpx.InvalidURL, ValueError) as error:
            raise DownloadFailed(str(error).rstrip(".") or type(error).__name__, is_outage=True) from None


@asynccontextmanager
async def downloader(lang: Lang) -> AsyncIterator[Downloader]:
    async with await asyncio.to_thread(http_client, lang) as client:
        yield Downloader(client, lang)


def check_size(size: int, megabytes: int, lang: Lang) -> None:
    if size > megabytes << 20:
        raise DownloadFailed(say.TOO_LARGE(lang, megabytes=megabytes))
