"""An indexer on a loop of its own, for tests that look inside revisions."""

import asyncio
import threading
from contextlib import suppress

from hexcoach.daemon.home import Home
from hexcoach.daemon.indexing.indexer import Indexer


class Running:
    def __init__(self, root, starter=False):
        self.home = Home.under(root)
        self.revisions = []
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.indexer = Indexer(self.home, starter, self.revisions.append)
        self._task = self.call(self._start())
        self.call(self.indexer.loaded())

    async def _start(self):
        return asyncio.create_task(self.indexer.run())

    async def _stop(self):
        self._task.cancel()
        with suppress(asyncio.CancelledError):
            await self._task

    def begin(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def call(self, coroutine):
        return self.begin(coroutine).result(100)

    def sync(self):
        """What it said that it was doing."""
        heard = []
        self.call(self.indexer.sync(lambda message, done, total: heard.append(message)))
        return heard

    @property
    def revision(self):
        return self.indexer.revision

    def texts(self):
        return [passage.text for passage in self.revision.with_private_notes().passages]

    def status(self):
        async def status():
            return self.indexer.status()

        return self.call(status())

    def write(self, name, content):
        write(self.home.corpus / name, content)

    def close(self):
        if self._loop.is_running():
            self.call(self._stop())
            self.call(self._loop.shutdown_default_executor())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
