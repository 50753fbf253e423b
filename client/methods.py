"""How one definition becomes a blocking method on `Client` and a coroutine on `AsyncClient`, with their types."""

import math
from collections.abc import AsyncGenerator, Callable, Coroutine, Generator
from time import monotonic
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, Self, TypeVar, overload

from msgspec import Struct

from ..daemon import protocol as wire
from ..engine.answers import TextOutcome
from ..engine.errors import Refusal
from ..engine.report import Report
from .arguments import request_of

if TYPE_CHECKING:
    from .aio import AsyncClient
    from .blocking import Client

P = ParamSpec("P")
T = TypeVar("T")
R = TypeVar("R", bound=wire.Reply)

Update = wire.ReportReply | wire.Invalid | wire.Missing | wire.Text


class Options(Struct, kw_only=True):
    """What every method takes besides its request's fields. Only type checkers see them: a struct has no room for
    the fields of two bases."""

    if TYPE_CHECKING:
        timeout: float | None = None
        on_progress: Callable[[wire.Progress], object] | None = None
        on_text: Callable[[str], object] | None = None


class Written(Struct, frozen=True):
    """A text in Markdown, and how it came about."""

    text: str
    outcome: TextOutcome | None
    html: str | None = None  # of a brief, if it was asked for


class Analysis(Struct, frozen=True):
    report: Report
    text: str
    outcome: TextOutcome | None


class Replies(Struct):
    """Those to one request, as they come."""

    on_progress: Callable[[wire.Progress], object] | None = None
    on_text: Callable[[str], object] | None = None
    kept: list[wire.Reply] = []

    def tell(self, reply: wire.Reply) -> None:
        if self.on_progress and isinstance(reply, wire.Progress):
            self.on_progress(reply)
        elif self.on_text and isinstance(reply, wire.Text):
            self.on_text(reply.delta)

    def keep(self, reply: wire.Reply) -> None:
        self.tell(reply)
        self.kept.append(reply)

    def first(self, kind: type[R]) -> R:
        return first_of(kind, self.kept)

    def done(self) -> wire.Done:
        return self.first(wire.Done)

    def text(self) -> str:
        return "".join(reply.delta for reply in self.kept if isinstance(reply, wire.Text))

    def written(self) -> Written:
        html = next((reply.html for reply in self.kept if isinstance(reply, wire.Html)), None)
        return Written(self.text(), self.done().text, html)

    def analysis(self) -> Analysis:
        return Analysis(self.first(wire.ReportReply).report, self.text(), self.done().text)


class Deadline:
    def __init__(self, seconds: float | None) -> None:
        self._seconds = math.inf if seconds is None else seconds
        self.restart()

    def restart(self) -> None:
        self._at = monotonic() + self._seconds

    def left(self, at_most: float) -> float:
        """The seconds to wait next. Raises Refusal once there are none."""
        if (left := self._at - monotonic()) <= 0:
            raise Refusal("timeout", f"the daemon did not answer within {self._seconds:g} seconds")
        return min(left, at_most)


class _Definition:
    def __init__(self, arguments: Any, **defaults: object) -> None:
        self.request: Any = arguments.__bases__[0]
        self._defaults = defaults
        self.__doc__ = self.request.__doc__

    def _bound(self, run: Callable[[wire.Request, Replies, float | None], object]) -> Callable[..., object]:
        def method(
            *args: object, timeout: float | None = None, on_progress: Any = None, on_text: Any = None, **fields: object
        ) -> object:
            return run(request_of(self.request, args, self._defaults | fields), Replies(on_progress, on_text), timeout)

        method.__doc__ = self.__doc__
        return method


class Method(_Definition, Generic[P, T]):
    """Sends one request, and returns what `read` makes of its replies."""

    def __init__(self, arguments: Callable[P, Options], read: Callable[[Replies], T], **defaults: object) -> None:
        super().__init__(arguments, **defaults)
        self._read = read

    @overload
    def __get__(self, client: None, owner: type) -> Self: ...
    @overload
    def __get__(self, client: "Client", owner: type) -> Callable[P, T]: ...
    @overload
    def __get__(self, client: "AsyncClient", owner: type) -> Callable[P, Coroutine[Any, Any, T]]: ...
    def __get__(self, client: Any, owner: type) -> object:
        return self if client is None else self._bound(lambda *call: client._call(self._read, *call))


class Subscription(_Definition, Generic[P]):
    """Yields the updates until it is closed."""

    def __init__(self, arguments: Callable[P, Options]) -> None:
        super().__init__(arguments)

    @overload
    def __get__(self, client: None, owner: type) -> Self: ...
    @overload
    def __get__(self, client: "Client", owner: type) -> Callable[P, Generator[Update, None, None]]: ...
    @overload
    def __get__(self, client: "AsyncClient", owner: type) -> Callable[P, AsyncGenerator[Update, None]]: ...
    def __get__(self, client: Any, owner: type) -> object:
        return self if client is None else self._bound(client._follow)


def first_of(kind: type[R], replies: list[wire.Reply]) -> R:
    for reply in replies:
        if isinstance(reply, kind):
            return reply
    if any(isinstance(reply, wire.Done) and reply.cancelled for reply in replies):
        raise Refusal("cancelled", "the request was cancelled")
    raise LookupError(f"this request has no {kind.__name__} reply")
