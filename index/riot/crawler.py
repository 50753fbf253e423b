"""Fetching the recent matches of a region's best players."""

import asyncio
import random
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from msgspec import Struct

from ...engine.errors import Refusal
from ...engine.messages.jobs import riot as say
from ..matches.riot import why_left_out
from .api import RiotApi, Unavailable
from .set_boundary import SetBoundary
from .store import CrawlStore

PAGE, PAGES = 20, 5  # of each player's games
BATCH, BATCH_S = 100, 300  # each batch makes the daemon learn again
MOST_FAILURES_IN_A_ROW = 3


class CrawlResult(Struct):
    fetched: int = 0
    ranked: int = 0
    skipped: int = 0  # listed, but Riot did not give them


async def crawl(api: RiotApi, store: CrawlStore, wanted: int, haul: CrawlResult, on_match: Callable[[], None]) -> None:
    """However this ends, `haul` says what it got, and all of that is in the corpus."""
    published, failures = api.clock.now(), 0
    boundary = await asyncio.to_thread(SetBoundary, store.folder)
    finished: set[str] = set()  # players whose remaining games are from an earlier set
    try:
        async with aclosing(_new_ids(api, store, boundary, finished)) as ids:
            async for player, id in ids:
                try:
                    match = await asyncio.shield(asyncio.to_thread(store.add, id, await api.match(id)))
                    failures = 0
                except Unavailable:
                    match, failures = None, failures + 1
                    if failures == MOST_FAILURES_IN_A_ROW:
                        raise
                haul.fetched += bool(match)
                haul.skipped += not match
                if match and not why_left_out(match):  # other queues may replay an old set
                    haul.ranked += 1
                    if not await asyncio.to_thread(boundary.is_current, match):
                        finished.add(player)
                on_match()
                if haul.fetched >= wanted:
                    break
                if store.unpublished >= BATCH or api.clock.now() - published >= BATCH_S:
                    await asyncio.to_thread(store.publish)
                    published = api.clock.now()
    finally:
        await asyncio.shield(asyncio.to_thread(store.publish))


async def _new_ids(
    api: RiotApi, store: CrawlStore, boundary: SetBoundary, finished: set[str]
) -> AsyncGenerator[tuple[str, str]]:
    """Everyone's newest games before anyone's older ones, each after its player."""
    # Shuffled, so that a resumed crawl does not spend its calls on the lists that it has been through.
    players = [player for ladder in await api.top_players() for player in random.sample(ladder, len(ladder))]
    if not players:
        raise Refusal("empty_ladder", say.EMPTY_LADDER(api.lang, region=api.region.platform))
    offered: set[str] = set()
    failures = 0
    for page in range(PAGES):
        with_more = []
        for player in players:
            try:
                ids, failures = await api.match_ids(player, page * PAGE, PAGE, after_ms=boundary.last_old_ms), 0
            except Unavailable:
                ids, failures = [], failures + 1
                if failures == MOST_FAILURES_IN_A_ROW:
                    raise
            if len(ids) >= PAGE:
                with_more.append(player)
            for id in ids:
                if player in finished:
                    break
                if id not in store and id not in offered and id.isascii() and id.replace("_", "").isalnum():
                    offered.add(id)
                    yield player, id
        players = [player for player in with_more if player not in finished]
