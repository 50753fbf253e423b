"""Fetch what is new at the configured feed into the corpus."""

import asyncio
from functools import partial

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.messages.jobs import feed as say
from ...engine.messages.jobs.riot import CANNOT_SAVE
from ...index.downloads import DownloadFailed, downloader
from ...index.feed.checking import check_download
from ...index.feed.following import FeedResult, Follower
from ..llm.presets import origin
from ..protocol import Feed, Text
from .job import Job

# Setting a feed starts a scheduled check and the user's own at once. They take turns, and both hear the progress.
_turn = asyncio.Lock()
_listeners: list[Job] = []


async def run(request: Feed, job: Job) -> None:
    lang, url, folder = request.lang or job.config.lang, job.config.feed.url.strip(), job.home.corpus / "feed"
    if not (address := origin(url)):  # the rest of it may hold a token
        raise Refusal("bad_config", (say.NOT_AN_ADDRESS if url else say.NO_FEED)(lang))
    job.progress(say.ASKING(lang, address=address))
    try:
        result = await _follow(url, job, lang)
    except DownloadFailed as error:
        raise Refusal("feed_failed", say.FAILED(lang, address=address, reason=error)) from None
    except OSError as error:
        raise Refusal("cannot_save", CANNOT_SAVE(lang, folder=folder, reason=error.strerror)) from None
    if not result.matches:
        problem = say.FAILED if result.failures else say.NO_MATCHES
        raise Refusal("feed_failed", problem(lang, address=address, reason=next(iter(result.failures), "")))
    await job.indexer.sync(job.progress)
    counts = {"matches": result.matches, "changed": result.changed, "files": result.files}
    summary = (say.CHANGED if result.changed else say.UNCHANGED)(lang, folder=folder, **counts)
    if result.failures:  # an error, so that a schedule tries again soon
        partly = say.PARTLY(lang, count=len(result.failures), first=result.failures[0])
        raise Refusal("feed_failed", say.CHANGED(lang, folder=folder, **counts) + partly)
    job.send(Text(summary))


async def _follow(url: str, job: Job, lang: Lang) -> FeedResult:
    _listeners.append(job)
    try:
        async with _turn, downloader(lang) as http:
            check = partial(job.indexer.in_worker, check_download)
            return await Follower(job.home.corpus / "feed", http, check, _tell_listeners, lang).follow(url)
    finally:
        _listeners.remove(job)


def _tell_listeners(message: str, done: int | None, total: int | None) -> None:
    for job in _listeners:
        job.progress(message, done, total)
