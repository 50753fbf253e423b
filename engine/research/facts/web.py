"""Facts quoted from web searches."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import chain, zip_longest
from urllib.parse import parse_qsl, urlsplit

from ...errors import Refusal
from ...game.gameset import Lang
from ...messages.prose import brief as say
from ...reading.names import fold
from ..messages import Fact, Source
from .notes import shortened
from .sources import WebHit

_MOST = 5


async def from_the_web(
    search: Callable[[str], Awaitable[list[WebHit]]], queries: Sequence[str], lang: Lang
) -> list[Fact]:
    """The searches run side by side and take turns at the top. A search that fails is reported, and costs no other."""
    problems = []

    async def attempt(query: str) -> list[WebHit]:
        try:
            return await search(query)
        except Refusal as failure:
            problems.append(failure.message)
            return []

    facts: list[Fact] = []
    seen: set[object] = set()
    for hit in filter(None, chain.from_iterable(zip_longest(*await asyncio.gather(*map(attempt, queries))))):
        page, words = _page(hit.url), fold(hit.title + hit.text)
        if page and words and not {page, words} & seen and len(facts) < _MOST:
            seen |= {page, words}
            source = Source(page[0], hit.date, hit.url)
            head, text = shortened(hit.title), shortened(hit.text or hit.title)
            facts.append(
                Fact(part="moved", group=say.ON_THE_WEB(lang), head=head, text=text, source=source, quoted=True)
            )
    return facts + [Fact(part="scope", text=say.WEB_FAILED(lang, problem=problem)) for problem in problems[:1]]


def _page(url: str) -> tuple[str, str, tuple[tuple[str, str], ...]] | None:
    """The same for every address of one page; None unless it is a web address."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    if parts.scheme not in ("http", "https") or not parts.hostname:
        return None
    query = tuple(sorted(pair for pair in parse_qsl(parts.query) if not pair[0].startswith("utm_")))
    return parts.hostname.removeprefix("www."), parts.path.rstrip("/"), query
