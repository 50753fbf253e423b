"""Where the researcher may look."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from msgspec import Struct

from ...game.gameset import Lang
from ...game.team import Team
from ...knowledge.digest import Digest
from ...knowledge.library import Library
from ...pages import CompPage
from ...queries import Exploration, Query
from ...report import Report
from ..messages import Conclusions


class WebHit(Struct, frozen=True):
    title: str
    url: str
    text: str = ""
    date: str = ""  # ISO


class Explorer(Protocol):
    """The look-ups that count final boards. Both may raise Refusal."""

    async def answer(self, query: Query, lang: Lang) -> Exploration: ...

    async def comp_page(self, name: str, set: int | None, lang: Lang) -> CompPage: ...


class Sources(Struct, frozen=True, kw_only=True):
    """A seed that no role but the researcher declares."""

    library: Library
    digest: Callable[[int], Digest | None]
    report: Report | None = None  # on the board that came with a question
    team: Team | None = None  # that board
    explorer: Explorer | None = None
    past: Callable[[str], list[Conclusions]] = lambda _: []  # earlier briefs of one series, newest first
    web: Callable[[str], Awaitable[list[WebHit]]] | None = None  # raises Refusal
