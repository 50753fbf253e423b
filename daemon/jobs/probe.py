"""Try the configured model, or the Riot key, once."""

import asyncio

from ...engine.answers import TextOutcome
from ...engine.plain import printable
from ...index.riot.api import RiotApi
from ...index.riot.regions import find_region
from ..protocol import Probe, Text
from .job import Job

_MAX_TOKENS = 64


async def run(request: Probe, job: Job) -> TextOutcome | None:
    lang, riot = request.lang or job.config.lang, job.config.riot
    if request.riot:
        region = find_region(riot.region, lang)
        async with await asyncio.to_thread(RiotApi, riot.base_url, riot.api_key, region, lang) as api:
            await api.check_key()
        return None
    answer = await job.model.complete([{"role": "user", "content": "Reply with one word: ready"}], _MAX_TOKENS, lang)
    job.send(Text(printable(answer.text)))
    return TextOutcome(source="model", tokens=answer.tokens, cost=answer.cost)
