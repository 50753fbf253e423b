"""Fetch high-level matches into the corpus."""

import asyncio

from filelock import FileLock, Timeout

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.messages.jobs import riot as say
from ...index.riot.api import RiotApi
from ...index.riot.crawler import CrawlResult, crawl
from ...index.riot.regions import find_region
from ...index.riot.store import CrawlStore
from ..protocol import Crawl, Text
from .job import Job

_WORTH_SAYING_S = 3


async def run(request: Crawl, job: Job) -> None:
    lang, folder, haul = request.lang or job.config.lang, job.home.corpus / "crawl", CrawlResult()
    try:
        with FileLock(job.home.state / "crawl.lock", timeout=0, thread_local=False):
            await _crawl(request, job, await asyncio.to_thread(CrawlStore, folder), haul, lang)
    except Timeout:
        raise Refusal("busy", say.BUSY(lang)) from None
    except OSError as error:
        raise Refusal("cannot_save", say.CANNOT_SAVE(lang, folder=folder, reason=error.strerror)) from None
    except Refusal as refusal:
        raise Refusal(
            refusal.code, refusal.message + say.KEPT(lang, fetched=haul.fetched) * bool(haul.fetched)
        ) from None
    summary = (say.CRAWLED if haul.fetched else say.NOTHING_NEW)(
        lang, fetched=haul.fetched, ranked=haul.ranked, folder=folder
    )
    job.send(Text(summary + say.SKIPPED(lang, skipped=haul.skipped) * bool(haul.skipped)))


async def _crawl(request: Crawl, job: Job, store: CrawlStore, haul: CrawlResult, lang: Lang) -> None:
    riot = job.config.riot
    region = find_region(request.region or riot.region, lang)

    def on_wait(seconds: float) -> None:
        if seconds >= _WORTH_SAYING_S:
            job.progress(say.WAITING(lang, seconds=seconds), haul.fetched, request.matches)

    def on_match() -> None:
        job.progress(say.FETCHING(lang, region=region.platform), haul.fetched, request.matches)

    async with await asyncio.to_thread(RiotApi, riot.base_url, riot.api_key, region, lang) as api:
        api.on_wait = on_wait
        job.progress(say.READING_LADDER(lang, region=region.platform))
        await crawl(api, store, request.matches, haul, on_match)
