"""The wire: every request and reply. docs/protocol.md describes it and `hexcoach schema` is generated from it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..engine import answers, pages
from ..engine.game.board import Board, BoardText, Count, Edit, Name
from ..engine.game.gameset import Lang
from ..engine.queries import MAX_FILTER_TEXT, Exploration, Query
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


class AboutBoards(Message, kw_only=True):
    lang: Lang = "en"


class Put(AboutBoards):
    """`base` is the version that the board was made from, or 0 for none. If the doc has moved on, the put fails with
    `conflict` and is kept among its versions. `by` names the program there. `restores` marks a repeat of the put that
    had this version, which must not undo a later one."""

    doc: Doc
    board: Board | BoardText
    set: Count | None = None
    restores: int | None = None
    base: int | None = None
    by: Name = ""


class Subscribe(Message):
    """With `missing`, a reply says so whenever the doc does not exist."""

    doc: Doc
    lang: Lang = "en"
    text: bool = True
    missing: bool = False


class Boards(AboutBoards):
    pass


class Versions(AboutBoards):
    doc: Doc


class Restore(AboutBoards):
    """Without `version`, a deleted board comes back as it was."""

    doc: Doc
    version: int | None = None
    base: int | None = None


class Rename(AboutBoards):
    doc: Doc
    to: Doc


class Delete(AboutBoards):
    doc: Doc


class Load(AboutBoards):
    """Read the file whose absolute path is `doc`. Only with `force` does it replace edits that the file lacks."""

    doc: Doc
    set: Count | None = None
    force: bool = False


class Save(AboutBoards):
    """Write a board to the file that it was loaded from, unless the file has changed unseen."""

    doc: Doc
    base: int | None = None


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
    sort: answers.TierOrder = "tier"


class Comp(Lookup):
    """`comp` is its name in any language, a part of that, or its carry."""

    comp: Name


class Facts(Lookup):
    """`about` names units, traits, items or components, or is "recipes", "traits", "units" or "unlocks"."""

    about: Annotated[str, Meta(max_length=MAX_FILTER_TEXT)]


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


class Explore(Query, kw_only=True, tag_field="type", tag="explore"):
    """Count the final boards on which every condition holds."""

    id: int = 0
    lang: Lang = "en"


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
    games: Annotated[int, Meta(ge=1, le=200)] = 5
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


class Feed(Message):
    """Fetch what is new at the configured feed."""

    lang: Lang | None = None  # the config's


class Update(Lookup):
    """`files` are CommunityDragon or Data Dragon files to read instead of downloading."""

    files: list[str] = []


class Backtest(Lookup):
    pass


class Probe(Message):
    """Try the configured model once, or the Riot key."""

    riot: bool = False
    lang: Lang | None = None  # the config's


BoardRequest = Put | Subscribe | Boards | Versions | Restore | Rename | Delete | Load | Save
JobRequest = Review | Ask | Brief | Trace | Crawl | Feed | Update | Backtest | Probe
Request = (
    Hello | Analyze | Search | Sync | Cancel | Status | Shutdown
    | Catalog | Comps | Comp | Facts | Unit | Odds | Explore | Explain | Apply
    | BoardRequest | JobRequest
)  # fmt: skip


class Welcome(Message):
    protocol: int
    version: str


class Unsaved(Struct, frozen=True):
    """The board differs from its file, whose text is `file`. With `clash`, both have changed."""

    file: str
    clash: bool


class ReportReply(Message):
    """For a subscription, `version` counts the puts and `board` is the snapshot as it was put."""

    revision: int
    report: Report
    version: int | None = None
    board: Board | str | None = None
    unsaved: Unsaved | None = None


class Invalid(Message):
    """A subscribed board cannot be read. The subscription goes on."""

    version: int
    code: str
    message: str
    board: Board | str
    unsaved: Unsaved | None = None


class Missing(Message):
    """A subscribed board was never put, or was deleted or renamed. The subscription goes on."""

    version: int = 0
    renamed_to: str | None = None


class BoardInfo(Struct, frozen=True):
    doc: str
    version: int
    time: float  # of its last change, in Unix seconds
    has_file: bool
    unsaved: bool
    deleted: bool


class BoardsReply(Message):
    boards: list[BoardInfo]


class Version(Struct, frozen=True):
    """A board as it was put. One that is `aside` met a conflict, and never was the current board."""

    version: int
    time: float
    board: Board | str
    set: int | None
    by: str
    aside: bool = False


class VersionsReply(Message):
    versions: list[Version]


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


class CompReply(Message):
    comp: pages.CompPage


class FactsReply(Message):
    facts: pages.SetFacts


class UnitReply(Message):
    unit: answers.UnitStats


class OddsReply(Message):
    odds: answers.RollOdds


class Explored(Exploration, kw_only=True, tag_field="type", tag="explored"):
    id: int = 0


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
    version: int | None = None  # after a change to a board
    warning: str | None = None  # if that change could not be stored


class Error(Message):
    code: str
    message: str


Reply = (
    Welcome | ReportReply | Invalid | Text | Hits | Progress | StatusReply
    | CatalogReply | CompsReply | CompReply | FactsReply | UnitReply | OddsReply | Explored | Explanations | Applied
    | Missing | BoardsReply | VersionsReply
    | ReviewReply | Html | Runs | Done | Error
)  # fmt: skip
