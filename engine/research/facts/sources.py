"""Where the researcher may look."""

from collections.abc import Awaitable, Callable

from msgspec import Struct

from ...knowledge.digest import Digest
from ...knowledge.library import Library
from ...report import Report
from ..messages import Conclusions


class WebHit(Struct, frozen=True):
    title: str
    url: str
    text: str = ""
    date: str = ""  # ISO


class Sources(Struct, frozen=True, kw_only=True):
    """A seed that no role but the researcher declares."""

    library: Library
    digest: Callable[[int], Digest | None]
    report: Report | None = None  # on the board that came with a question
    past: Callable[[str], list[Conclusions]] = lambda _: []  # earlier briefs of one series, newest first
    web: Callable[[str], Awaitable[list[WebHit]]] | None = None  # raises Refusal
