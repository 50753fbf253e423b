"""The wire: every request and reply. docs/protocol.md describes it and `hexcoach schema` is generated from it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..engine import answers
from ..engine.game.board import Board, BoardText, Count, Edit, Name
from ..engine.game.gameset import Lang
from ..engine.report import Hit, Report, Step
from .status import DaemonStatus

PROTOCOL = 1
MAX_MESSAGE_BYTES = 1 << 20
MAX_QUESTION = 2000

Doc = Annotated[str, Meta(min_length=1, max_length=1000)]
Question = Annotated[str, Meta(max_length=MAX_QUESTION)]


class Message(Struct, kw_only=True, tag_field="type", tag=lambda name: name.lower().removesuffix("reply")):
    id: int = 0


class Hello(Message):
    protocol: int = PROTOCOL


class Analyze(Message):
    """`question` is woven into the text. `set` applies when the board names none."""

    board: Board | BoardText
    lang: Lang = "en"
    text: bool = True
    question: Question = ""
    set: Count | None = None
    trace: bool = False


class Put(Message):
    """After a restart, `restores` repeats the version that this board had, so that it cannot undo a later one."""

    doc: Doc
    board: Board | BoardText
    set: Count | None = None
    restores: int | None = None


class Subscribe(Message):
    doc: Doc
    lang: Lang = "en"
    text: bool = True


class Search(Message):
    """`private` includes the notes that are not about the game. Turn it off unless the user typed the query."""

    query: Question
    set: Count | None = None
    k: Annotated[int, Meta(ge=1, le=100)] = 6
    lang: Lang = "en"
    private: bool = True


class Sync(Message):
    progress: bool = False


class Cancel(Message):
    target: int


class Status(Message):
    lang: Lang = "en"


class Shutdown(Message):
    restart: bool = False


class Lookup(Message, kw_only=True):
    """Without `set`, the newest that fits."""

    set: Count | None = None
    lang: Lang = "en"


class Catalog(Lookup):
    pass


class Comps(Lookup):
    patch: Name | None = None
    region: Name | None = None


class Unit(Lookup):
    unit: Name


class Odds(Lookup):
    """`unit` is a name, or a cost such as "4". `owned` and `taken` are its copies that you and others hold."""

    unit: Name
    level: Annotated[int, Meta(ge=1, le=11)]
    gold: Annotated[int, Meta(ge=0, le=300)] = 50
    copies: Annotated[int, Meta(ge=1, le=9)] = 1
    owned: Count = 0
    taken: Count = 0
    others_taken: Count = 0  # copies of the other units of that cost


class Explain(Lookup):
    """Without `code`, every code."""

    code: Name = ""


class Apply(Lookup):
    """Without edits, this converts a board between its forms. With `to`, it first becomes that, comments kept."""

    board: Board | BoardText
    edits: Annotated[list[Edit], Meta(max_length=100)] = []
    to: Board | None = None


class Review(Lookup):
    """Matches, as text in `match` or as paths in `files`; or `player` as Name#Tag. With both, it picks the seat."""

    match: str = ""
    player: Name = ""
    place: Annotated[int, Meta(ge=1, le=8)] | None = None
    region: Name | None = None
    games: Annotated[int, Meta(ge=1, le=20)] = 5
    files: list[str] = []


class Ask(Lookup):
    question: Question
    board: Board | BoardText | None = None


class Brief(Lookup):
    """`private` is as for a search, and applies to a `topic` alone."""

    topic: Question = ""
    by: Literal["patch", "week"] = "patch"
    html: bool = False
    private: bool = True


class Trace(Lookup):
    """Without `run`, list the recent runs. `replay` runs one again on the model replies that it recorded."""

    run: int | None = None
    replay: bool = False


class Crawl(Message):
    region: Name | None = None
    matches: Annotated[int, Meta(ge=1, le=100_000)] = 500
    lang: Lang | None = None  # the config's


class Update(Lookup):
    """`files` are CommunityDragon files to read instead of downloading."""

    files: list[str] = []


class Backtest(Lookup):
    pass


class Probe(Message):
    """Try the configured model once, or the Riot key."""

    riot: bool = False
    lang: Lang | None = None  # the config's


JobRequest = Review | Ask | Brief | Trace | Crawl | Update | Backtest | Probe
Request = (
    Hello | Analyze | Put | Subscribe | Search | Sync | Cancel | Status | Shutdown
    | Catalog | Comps | Unit | Odds | Explain | Apply
    | JobRequest
)  # fmt: skip


class Welcome(Message):
    protocol: int
    version: str


class ReportReply(Message):
    """For a subscription, `version` counts the puts and `board` is the snapshot as it was put."""

    revision: int
    report: Report
    version: int | None = None
    board: Board | str | None = None


class Invalid(Message):
    """A subscribed board cannot be read. The subscription goes on."""

    version: int
    code: str
    message: str
    board: Board | str


class Text(Message):
    """In a subscription, a last empty delta carries the `outcome`."""

    delta: str
    outcome: answers.TextOutcome | None = None


class Hits(Message):
    hits: list[Hit]


class Progress(Message):
    message: str
    done: int | None = None
    total: int | None = None


class StatusReply(Message):
    status: DaemonStatus


class CatalogReply(Message):
    catalog: answers.SetCatalog


class CompsReply(Message):
    comps: answers.TierList


class UnitReply(Message):
    unit: answers.UnitStats


class OddsReply(Message):
    odds: answers.RollOdds


class Explanations(Message):
    explanations: list[answers.Explanation]


class Applied(Message):
    edited: answers.Edited


class ReviewReply(Message):
    review: answers.ReviewedGames


class Html(Message):
    html: str


class Run(Struct, kw_only=True):
    id: int
    kind: str
    subject: str
    started: str
    outcome: str
    steps: list[Step]


class Runs(Message):
    runs: list[Run]


class Done(Message):
    text: answers.TextOutcome | None = None
    cancelled: bool = False
    version: int | None = None  # after a put


class Error(Message):
    code: str
    message: str


Reply = (
    Welcome | ReportReply | Invalid | Text | Hits | Progress | StatusReply
    | CatalogReply | CompsReply | UnitReply | OddsReply | Explanations | Applied
    | ReviewReply | Html | Runs | Done | Error
)  # fmt: skip
