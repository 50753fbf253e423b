"""Which module does each long request. Each loads on first use, as some take half a second to import."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import assert_never

from ...engine.answers import TextOutcome
from .. import protocol as wire
from .job import Job


def load_job(request: wire.JobRequest) -> Callable[[Job], Awaitable[TextOutcome | None]]:
    """Call it off the loop."""
    match request:
        case wire.Review():
            from . import review

            return partial(review.run, request)
        case wire.Ask():
            from . import ask

            return partial(ask.run, request)
        case wire.Brief():
            from . import brief

            return partial(brief.run, request)
        case wire.Trace():
            from . import trace

            return partial(trace.run, request)
        case wire.Crawl():
            from . import crawl

            return partial(crawl.run, request)
        case wire.Feed():
            from . import feed

            return partial(feed.run, request)
        case wire.Update():
            from . import update

            return partial(update.run, request)
        case wire.Backtest():
            from . import backtest

            return partial(backtest.run, request)
        case wire.Probe():
            from . import probe

            return partial(probe.run, request)
        case _:
            assert_never(request)
