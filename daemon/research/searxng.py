"""Web searches through the user's own SearXNG."""

import asyncio
from contextlib import suppress
from datetime import date

import httpx
import msgspec
from msgspec import Struct

from ...engine.errors import Refusal
from ...engine.research.facts.sources import WebHit

TIMEOUT_S = 10
MAX_BYTES = 2 << 20


class _Result(Struct, rename="camel"):
    url: str | None = None
    title: str | None = None
    content: str | None = None
    published_date: str | None = None


class _Results(Struct):
    results: list[_Result]


async def search(base_url: str, query: str) -> list[WebHit]:
    """Raises Refusal, without the address: it may hold a password."""
    try:
        async with asyncio.timeout(TIMEOUT_S):
            body = await _get(base_url.strip().rstrip("/").removesuffix("/search") + "/search", query)
        results = msgspec.json.decode(body, type=_Results).results
    except (TimeoutError, httpx.TimeoutException):
        raise Refusal("search_failed", f"SearXNG gave no answer within {TIMEOUT_S} s") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise Refusal(
            "search_failed", f"cannot reach SearXNG ({type(error).__name__}); check searxng in the config"
        ) from None
    except (ValueError, RecursionError):
        raise Refusal("search_failed", "the answer was not SearXNG's JSON; check searxng in the config") from None
    return [
        WebHit(each.title or "", each.url, each.content or "", _day(each.published_date))
        for each in results
        if each.url
    ]


async def _get(url: str, query: str) -> bytes:
    # Making a client loads the certificates, which takes long enough to hold up the loop.
    client = await asyncio.to_thread(httpx.AsyncClient, timeout=TIMEOUT_S, trust_env=False)
    async with client, client.stream("GET", url, params={"q": query, "format": "json"}) as response:
        if response.status_code == 403:
            raise Refusal("search_failed", "SearXNG refuses JSON; add json to search.formats in its settings.yml")
        if response.status_code != 200:
            raise Refusal("search_failed", f"SearXNG answered with status {response.status_code}")
        body = b""
        async for chunk in response.aiter_bytes():
            if len(body := body + chunk) > MAX_BYTES:
                raise Refusal("search_failed", f"SearXNG's answer is over the limit of {MAX_BYTES >> 20} MB")
        return body


def _day(published: str | None) -> str:
    with suppress(ValueError):
        return date.fromisoformat((published or "")[:10]).isoformat()
    return ""
