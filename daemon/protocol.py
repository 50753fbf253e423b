"""The wire: every request and reply. docs/protocol.md describes it and `hexcoach schema` is generated from it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..engine import answers, pages
from ..engine.game.board import Board, BoardText, Count, Edit, Name
from ..engine.game.gameset import Lang
from ..engine.practice.answers import MAX_SEED, Action, Drill, PracticeGame, PracticeHistory
from ..engine.queries import MAX_FILTER_TEXT, Exploration, Query
from ..engine.report import Hit, Report, Step, Style
from .status import DaemonStatus

PROTOCOL = 1
MAX_MESSAGE_BYTES = 1 << 20
MAX_QUESTION = 2000

Doc = Annotated[str, Meta(min_length=1, max_length=1000)]
Question = Annotated[str, Meta(max_length=MAX_QUESTION)]


class Message(Struct, kw_only=True, tag_field="type", tag=lambda name: name.lower().removesuffix("reply")):
    id: int = 0  # chosen by the client, from 1; replies repeat it


class Hello(Message):
    """Check that both sides speak the same protocol. It is optional."""

    protocol: int = PROTOCOL  # the client's version of the protocol


class Analyze(Message):
    """Get the report on a board, and then the coaching text."""

    board: Board | BoardText  # a map, or text in any form that people bring
    lang: Lang = "en"  # the language of the replies
    text: bool = True  # whether the coaching text follows the report
    question: Question = ""  # what the text should also answer
    set: Count | None = None  # applies when the board names none
    trace: bool = False  # whether the report lists each agent's turn


class AboutBoards(Message, kw_only=True):
    lang: Lang = "en"  # the language of the replies


class Put(AboutBoards):
    """Store a named board. Its subscribers get the new report."""

    doc: Doc  # the board's name
    board: Board | BoardText  # a map, or text in any form that people bring
    set: Count | None = None  # applies when the board names none
    restores: int | None = None  # marks a repeat of the put that had this version, which must not undo a later one
    # The version that the board was made from, or 0 for none. If the doc has moved on, the put fails with `conflict`
    # and is kept among its versions.
    base: int | None = None
    by: Name = ""  # your program's name, as the versions show it


class Subscribe(Message):
    """Get a named board's report now, and after each change to it or to the corpus, until cancelled."""

    doc: Doc  # the board's name
    lang: Lang = "en"  # the language of the replies
    text: bool = True  # whether the coaching text follows each report
    missing: bool = False  # whether a reply says so whenever the doc does not exist


class Boards(AboutBoards):
    """List the named boards."""


class Versions(AboutBoards):
    """List the kept versions of a named board."""

    doc: Doc  # the board's name


class Restore(AboutBoards):
    """Put one of a board's versions again."""

    doc: Doc  # the board's name
    version: int | None = None  # without it, a deleted board comes back as it was
    base: int | None = None  # as for a put


class Rename(AboutBoards):
    """Give a board another name. Its versions go along."""

    doc: Doc  # the board's name
    to: Doc  # its new name


class Delete(AboutBoards):
    """Delete a named board. `restore` brings it back."""

    doc: Doc  # the board's name


class Load(AboutBoards):
    """Read a file into a named board."""

    doc: Doc  # the file's absolute path, which is the board's name too
    set: Count | None = None  # applies when the file names none
    force: bool = False  # whether to replace edits that the file lacks


class Save(AboutBoards):
    """Write a board to the file that it was loaded from, unless the file has changed unseen."""

    doc: Doc  # the board's name
    base: int | None = None  # the version to save; it fails with `conflict` if the board has moved on


class Search(Message):
    """Search the comps and the user's notes."""

    query: Question  # words in any language
    set: Count | None = None  # without it, the notes of all sets and the comps of the likeliest
    k: Annotated[int, Meta(ge=1, le=100)] = 6  # the most hits to give
    lang: Lang = "en"  # the language of the replies
    private: bool = True  # includes notes that are not about the game; turn it off unless the user typed the query


class Sync(Message):
    """Wait until all that is in the corpus folder is indexed and fitted."""

    progress: bool = False  # whether to send `progress` replies meanwhile


class Cancel(Message):
    """End an open request of this client's."""

    target: int  # that request's id; an unknown one is no error


class Status(Message):
    """Ask what the daemon knows, and what is wrong."""

    lang: Lang = "en"  # the language of the replies


class Shutdown(Message):
    """Stop the daemon."""

    restart: bool = False  # whether it comes back by itself


class Lookup(Message, kw_only=True):
    """A request about one set."""

    set: Count | None = None  # without it, the newest that fits
    lang: Lang = "en"  # the language of the replies


class Catalog(Lookup):
    """List a set's units, traits and items with all their names, for pickers and completion."""


class Comps(Lookup):
    """Get the tier list."""

    patch: Name | None = None  # a number, which implies its set, or "all"; by default the newest
    region: Name | None = None  # such as "kr"; by default all
    sort: answers.TierOrder = "tier"  # the column to sort by
    style: Style | None = None  # keeps only the comps that are played this way


class Comp(Lookup):
    """Get one comp's page."""

    comp: Name  # its name in any language, a part of that, or its carry


class Facts(Lookup):
    """Look up recipes, traits, unlocks and descriptions."""

    # Names of units, traits, items or components; or "recipes", "traits", "units" or "unlocks".
    about: Annotated[str, Meta(max_length=MAX_FILTER_TEXT)]


class Unit(Lookup):
    """Get a unit's record, items, builds and comps."""

    unit: Name  # its id, name or nickname


class Odds(Lookup):
    """Get the chance to find copies of a unit by rolling."""

    unit: Name  # a name, or a cost such as "4"
    level: Annotated[int, Meta(ge=1, le=11)]  # the player's level
    gold: Annotated[int, Meta(ge=0, le=300)] = 50  # to spend on rolling and buying
    copies: Annotated[int, Meta(ge=1, le=9)] = 1  # how many more are wanted
    owned: Count = 0  # its copies that the player holds
    taken: Count = 0  # its copies that others hold
    others_taken: Count = 0  # copies of the other units of that cost that are out of the pool
    board: Board | BoardText | None = None  # says which other units are held, and which are unlocked


class Explore(Query, kw_only=True, tag_field="type", tag="explore"):
    """Count the final boards on which every condition holds."""

    id: int = 0  # chosen by the client, from 1; replies repeat it
    lang: Lang = "en"  # the language of the replies


class Explain(Lookup):
    """Say why a finding matters."""

    code: Name = ""  # the finding's code; without it, every code


class Apply(Lookup):
    """Edit a board. Without edits, this converts it between its forms."""

    board: Board | BoardText  # a map, or text in any form that people bring
    edits: Annotated[list[Edit], Meta(max_length=100)] = []  # of a fix, a comp or the plan, in order
    to: Board | BoardText | None = None  # a board that it first becomes, with its comments kept


class Practice(Lookup):
    """Start, play or list practice games."""

    do: Action = "history"  # what to do; docs/practice.md describes each
    game: Annotated[int, Meta(ge=0, le=2**53)] = 0  # the game's id, for all but `history` and `start`
    version: int | None = None  # the last that you saw; a change fails with `conflict` if the game has moved on
    steps: Annotated[list[Edit], Meta(max_length=100)] = []  # for `play`, or before a `hint` or `end`; all or none
    drill: Drill = "game"  # where to `start`
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None = None  # for `start`; by default a random one
    board: Board | BoardText | None = None  # to `start` from, in place of a drill
    stage: Name = ""  # of the turn to `replay`


class Review(Lookup):
    """Review finished games, from matches that are given or a player's latest."""

    match: str = ""  # the text of Riot's JSON
    player: Name = ""  # Name#Tag; with `match` or `files`, it picks the seat
    place: Annotated[int, Meta(ge=1, le=8)] | None = None  # picks the seat by its final place
    region: Name | None = None  # the player's, such as "na"; by default the config's
    games: Annotated[int, Meta(ge=1, le=200)] = 5  # how many of the player's latest games to fetch
    files: list[str] = []  # absolute paths of match files


class Ask(Lookup):
    """Answer a question from the matches, the set and the notes."""

    question: Question  # in English or Chinese
    board: Board | BoardText | None = None  # the board that it is about


class Brief(Lookup):
    """Write up what moved in the meta, or what is known about a topic."""

    topic: Question = ""  # without it, the whole meta
    by: Literal["patch", "week"] = "patch"  # the periods to compare
    html: bool = False  # whether an `html` reply follows the text
    private: bool = True  # as for a search; it applies to a `topic` alone


class Trace(Lookup):
    """Show how past briefs and answers were made."""

    run: int | None = None  # the id of one; without it, the recent runs are listed
    replay: bool = False  # whether to run it again on the model replies that it recorded


class Crawl(Message):
    """Fetch high-level matches from Riot into the corpus."""

    region: Name | None = None  # such as "kr"; by default the config's
    matches: Annotated[int, Meta(ge=1, le=100_000)] = 500  # how many to fetch
    lang: Lang | None = None  # by default the config's


class Feed(Message):
    """Fetch what is new at the configured feed."""

    lang: Lang | None = None  # by default the config's


class Update(Lookup):
    """Fetch the newest set data."""

    files: list[str] = []  # CommunityDragon or Data Dragon files to read instead of downloading


class Backtest(Lookup):
    """Score the advice on the corpus's matches."""


class Probe(Message):
    """Try the configured model once, or the Riot key."""

    riot: bool = False  # whether to try the Riot key instead of the model
    lang: Lang | None = None  # by default the config's


BoardRequest = Put | Subscribe | Boards | Versions | Restore | Rename | Delete | Load | Save
JobRequest = Review | Ask | Brief | Trace | Crawl | Feed | Update | Backtest | Probe
Request = (
    Hello | Analyze | Search | Sync | Cancel | Status | Shutdown
    | Catalog | Comps | Comp | Facts | Unit | Odds | Explore | Explain | Apply | Practice
    | BoardRequest | JobRequest
)  # fmt: skip


class Welcome(Message):
    """The answer to `hello`."""

    protocol: int  # the daemon's version of the protocol
    version: str  # hexcoach's version


class Unsaved(Struct, frozen=True):
    """The board differs from its file."""

    file: str  # the file's text
    clash: bool  # whether both have changed


class ReportReply(Message):
    """The report on a board that was analysed or is subscribed to."""

    revision: int  # counts changes to the corpus
    report: Report
    version: int | None = None  # in a subscription, counts the puts
    board: Board | str | None = None  # in a subscription, the board as it was put
    unsaved: Unsaved | None = None


class Invalid(Message):
    """A subscribed board cannot be read. The subscription goes on."""

    version: int  # counts the puts
    code: str  # as in an error
    message: str  # why, for people
    board: Board | str  # as it was put
    unsaved: Unsaved | None = None


class Missing(Message):
    """A subscribed board was never put, or was deleted or renamed. The subscription goes on."""

    version: int = 0  # of its deletion or renaming; 0 if it was never put
    renamed_to: str | None = None  # its new name, if it has one


class BoardInfo(Struct, frozen=True):
    """One named board in a list."""

    doc: str  # the board's name
    version: int  # counts the puts
    time: float  # of its last change, in Unix seconds
    has_file: bool  # whether it was loaded from a file
    unsaved: bool  # whether it differs from that file
    deleted: bool  # if so, it can still be restored


class BoardsReply(Message):
    """The answer to `boards`."""

    boards: list[BoardInfo]  # the last changed first


class Version(Struct, frozen=True):
    """A board as it was put."""

    version: int  # pass it to `restore`
    time: float  # in Unix seconds
    board: Board | str  # as it was put
    set: int | None  # that was put with it
    by: str  # the program that put it
    aside: bool = False  # it met a conflict, and never was the current board


class VersionsReply(Message):
    """The answer to `versions`."""

    versions: list[Version]  # newest first


class Text(Message):
    """A piece of Markdown."""

    delta: str  # append it to the pieces before it
    outcome: answers.TextOutcome | None = None  # in a subscription, a last empty delta carries it


class Hits(Message):
    """The answer to `search`."""

    hits: list[Hit]  # best first


class Progress(Message):
    """How far long work has come."""

    message: str  # what is being done, for people
    done: int | None = None  # how much of `total`
    total: int | None = None  # null if it is not known


class StatusReply(Message):
    """The answer to `status`."""

    status: DaemonStatus


class CatalogReply(Message):
    """The answer to `catalog`."""

    catalog: answers.SetCatalog


class CompsReply(Message):
    """The answer to `comps`."""

    comps: answers.TierList


class CompReply(Message):
    """The answer to `comp`."""

    comp: pages.CompPage


class FactsReply(Message):
    """The answer to `facts`."""

    facts: pages.SetFacts


class UnitReply(Message):
    """The answer to `unit`."""

    unit: answers.UnitStats


class OddsReply(Message):
    """The answer to `odds`."""

    odds: answers.RollOdds


class Explored(Exploration, kw_only=True, tag_field="type", tag="explored"):
    """The answer to `explore`."""

    id: int = 0  # that of the request


class Explanations(Message):
    """The answer to `explain`."""

    explanations: list[answers.Explanation]  # in order of code


class Applied(Message):
    """The answer to `apply`."""

    edited: answers.Edited


class PracticeReply(Message):
    """The answer to `practice`."""

    game: PracticeGame | None = None  # for all but `history` and `delete`
    history: PracticeHistory | None = None  # for those two


class ReviewReply(Message):
    """The answer to `review`."""

    review: answers.ReviewedGames


class Html(Message):
    """A brief as a web page."""

    html: str  # a whole document


class Run(Struct, kw_only=True):
    """How one brief or answer was made."""

    id: int  # pass it to `trace`
    kind: str  # the request that began it
    subject: str  # its question or topic
    started: str  # its date and time
    outcome: str  # how it ended, in words
    steps: list[Step]  # each role's turn


class Runs(Message):
    """The answer to `trace`."""

    runs: list[Run]  # newest first


class Done(Message):
    """The last reply to a request that did not fail."""

    text: answers.TextOutcome | None = None
    cancelled: bool = False  # whether a `cancel` ended it
    version: int | None = None  # the board's, after a change to it
    warning: str | None = None  # says why, if that change could not be stored


class Error(Message):
    """The last reply to a request that failed."""

    code: str  # for programs, such as "bad_request" or "conflict"
    message: str  # for people


Reply = (
    Welcome | ReportReply | Invalid | Text | Hits | Progress | StatusReply
    | CatalogReply | CompsReply | CompReply | FactsReply | UnitReply | OddsReply | Explored | Explanations | Applied
    | Missing | BoardsReply | VersionsReply
    | PracticeReply | ReviewReply | Html | Runs | Done | Error
)  # fmt: skip
