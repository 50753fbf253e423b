"""A method for each request, for both clients."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from ..daemon import protocol as wire
from ..engine.queries import Condition
from .methods import Method, Options, Replies, Subscription


# A method's arguments are its request's fields and the options, which the class above it brings together.
# A field that is declared again takes more than the wire does; `arguments` converts it.
# fmt: off
class Requests:
    class _Hello(wire.Hello, Options): ...
    hello = Method(_Hello, lambda got: got.first(wire.Welcome))

    class _Analyze(wire.Analyze, Options): ...
    analyze = Method(_Analyze, Replies.analysis)
    report = Method(_Analyze, lambda got: got.first(wire.ReportReply).report, text=False)
    text = Method(_Analyze, Replies.text)

    class _Search(wire.Search, Options): ...
    search = Method(_Search, lambda got: got.first(wire.Hits).hits)

    class _Sync(wire.Sync, Options): ...
    sync = Method(_Sync, Replies.done, progress=True)

    class _Cancel(wire.Cancel, Options): ...
    cancel = Method(_Cancel, Replies.done)

    class _Status(wire.Status, Options): ...
    status = Method(_Status, lambda got: got.first(wire.StatusReply).status)

    class _Shutdown(wire.Shutdown, Options): ...
    shutdown = Method(_Shutdown, Replies.done)

    class _Catalog(wire.Catalog, Options): ...
    catalog = Method(_Catalog, lambda got: got.first(wire.CatalogReply).catalog)

    class _Comps(wire.Comps, Options): ...
    comps = Method(_Comps, lambda got: got.first(wire.CompsReply).comps)

    class _Comp(wire.Comp, Options): ...
    comp = Method(_Comp, lambda got: got.first(wire.CompReply).comp)

    class _Facts(wire.Facts, Options): ...
    facts = Method(_Facts, lambda got: got.first(wire.FactsReply).facts)

    class _Unit(wire.Unit, Options): ...
    unit = Method(_Unit, lambda got: got.first(wire.UnitReply).unit)

    class _Odds(wire.Odds, Options):
        if TYPE_CHECKING:
            unit: str | int  # type: ignore[assignment]
    odds = Method(_Odds, lambda got: got.first(wire.OddsReply).odds)

    class _Explore(wire.Explore, Options):
        if TYPE_CHECKING:
            where: Sequence[Condition | str] = ()  # type: ignore[assignment]
            versus: Sequence[Condition | str] = ()  # type: ignore[assignment]
    explore = Method(_Explore, lambda got: got.first(wire.Explored))

    class _Explain(wire.Explain, Options): ...
    explain = Method(_Explain, lambda got: got.first(wire.Explanations).explanations)

    class _Apply(wire.Apply, Options): ...
    apply = Method(_Apply, lambda got: got.first(wire.Applied).edited)

    class _Put(wire.Put, Options): ...
    put = Method(_Put, Replies.done)

    class _Subscribe(wire.Subscribe, Options): ...
    subscribe = Subscription(_Subscribe)

    class _Boards(wire.Boards, Options): ...
    boards = Method(_Boards, lambda got: got.first(wire.BoardsReply).boards)

    class _Versions(wire.Versions, Options): ...
    versions = Method(_Versions, lambda got: got.first(wire.VersionsReply).versions)

    class _Restore(wire.Restore, Options): ...
    restore = Method(_Restore, Replies.done)

    class _Rename(wire.Rename, Options): ...
    rename = Method(_Rename, Replies.done)

    class _Delete(wire.Delete, Options): ...
    delete = Method(_Delete, Replies.done)

    class _Load(wire.Load, Options):
        if TYPE_CHECKING:
            doc: str | PathLike[str]  # type: ignore[assignment]
    load = Method(_Load, Replies.done)

    class _Save(wire.Save, Options): ...
    save = Method(_Save, Replies.done)

    class _Practice(wire.Practice, Options): ...
    practice = Method(_Practice, lambda got: got.first(wire.PracticeReply))

    class _Review(wire.Review, Options):
        if TYPE_CHECKING:
            match: str | bytes | Mapping[str, Any] | list[Any] | PathLike[str] = ""  # type: ignore[assignment]
            files: Sequence[str | PathLike[str]] = ()  # type: ignore[assignment]
    review = Method(_Review, lambda got: got.first(wire.ReviewReply).review)

    class _Ask(wire.Ask, Options): ...
    ask = Method(_Ask, Replies.written)

    class _Brief(wire.Brief, Options): ...
    brief = Method(_Brief, Replies.written)

    class _Trace(wire.Trace, Options): ...
    trace = Method(_Trace, lambda got: got.first(wire.Runs).runs)

    class _Crawl(wire.Crawl, Options): ...
    crawl = Method(_Crawl, Replies.text)

    class _Feed(wire.Feed, Options): ...
    feed = Method(_Feed, Replies.text)

    class _Update(wire.Update, Options): ...
    update = Method(_Update, Replies.text)

    class _Backtest(wire.Backtest, Options): ...
    backtest = Method(_Backtest, Replies.text)

    class _Probe(wire.Probe, Options): ...
    probe = Method(_Probe, Replies.written)
# fmt: on
