"""Icons, kept in the user's own data as one PNG for each id."""

import asyncio
from collections.abc import Callable, Mapping
from pathlib import Path

from ..downloads import Downloader, DownloadFailed
from ..files import write_atomically

MAX_MEGABYTES = 4
_AT_ONCE = 6
_PNG = b"\x89PNG\r\n\x1a\n"


async def fetch_icons(
    urls: Mapping[str, str], folder: Path, downloader: Downloader, on_progress: Callable[[int, int], None]
) -> int:
    """Fetches those not yet there, and gives how many are there now. A lost connection ends it early."""
    paths = {id: folder / f"{id}.png" for id in urls if id.isascii() and id.isidentifier()}
    waiting = [id for id, path in paths.items() if not path.exists()]
    total = len(waiting)

    async def work() -> None:
        while waiting:
            id = waiting.pop(0)
            try:
                if (data := await downloader.read(urls[id], MAX_MEGABYTES)).startswith(_PNG):
                    await asyncio.to_thread(write_atomically, paths[id], data)
            except (DownloadFailed, OSError) as error:
                if isinstance(error, OSError) or error.is_outage:
                    return
            on_progress(total - len(waiting), total)

    await asyncio.gather(*(work() for _ in range(_AT_ONCE)))
    return sum(path.exists() for path in paths.values())
