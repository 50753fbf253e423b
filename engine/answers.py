"""Answers to look-ups. Plain structs, so that clients can import them cheaply."""

from typing import Literal

from msgspec import Struct

from .game.board import Board
from .queries import Record
from .report import Basis, Build, Effect, Finding, Origin, ReportUnit, Severity, Style


class CatalogEntry(Struct, kw_only=True):
    """A unit, trait or item as a picker shows it."""

    id: str
    name: str
    aliases: list[str]  # other languages and nicknames
    cost: int = 0
    kind: str = ""
    traits: list[str] = []
    tiers: list[int] = []
    recipe: list[str] = []
    locked: bool = False
    unlock: str = ""  # how, or that hexcoach does not know
    text: str = ""  # Riot's description, once `update` has fetched it
    summon: bool = False
    forms: dict[str, str] = {}  # id -> name, for a unit that transforms or picks a trait


class SetCatalog(Struct, kw_only=True):
    set: int
    sets: list[int]
    name: str
    units: list[CatalogEntry]
    traits: list[CatalogEntry]
    items: list[CatalogEntry]
    keywords: list[str]  # what can start a line of the text form


class TierComp(Struct, kw_only=True):
    name: str
    tier: str
    units: list[str]
    games: int
    share: float
    avg_place: float | None
    top4: float | None
    win: float | None
    carries: tuple[Build, ...]
    tanks: tuple[Build, ...]
    planner_code: str | None
    stars: tuple[int, ...] = ()  # these five as in ReportComp
    style: Style = "fast8"
    level: int = 8
    origin: Origin = "matches"
    source: str = ""


TierOrder = Literal["tier", "name", "play", "games", "played", "average", "top4", "wins"]  # the columns


class TierList(Struct, kw_only=True):
    set: int
    patch: str | None
    region: str | None
    patches: list[str]
    regions: list[str]
    comps: list[TierComp]
    basis: Basis
    names: dict[str, str]


class ItemStats(Struct):
    id: str
    share: float | None  # of the unit's builds; null where no matches measure it
    effect: Effect | None


class UnitStats(Struct, kw_only=True):
    set: int
    id: str
    cost: int
    traits: list[str]
    unlock: str = ""  # as in CatalogEntry
    text: str = ""
    games: int
    avg_place: float | None
    effect: Effect | None
    items: list[ItemStats]
    builds: list[Build]
    comps: list[str]
    carries: list[TierComp] = []  # the comps of which it is the main carry
    basis: Basis
    names: dict[str, str]


class OddsCurve(Struct):
    level: int
    points: list[tuple[int, float]]  # gold spent on rolling and buying, chance


class RollOdds(Struct, kw_only=True):
    set: int
    unit: str  # its name, or "a 4-cost"
    cost: int
    level: int
    copies: int
    left_in_pool: int
    gold: int
    chance: float
    expected_gold: float | None
    curves: list[OddsCurve]  # this level, then the next
    caveat: str = ""


class Explanation(Struct):
    code: str
    severity: Severity
    why: str
    example: str


class Edited(Struct):
    """One board in every form."""

    board: Board  # with ids for the names that are known
    text: str  # a board sent as text keeps the lines that the edits leave alone
    planner_code: str | None
    findings: list[Finding] = []  # about reading the board that was sent: what is left out, and what is assumed


class Seat(Struct, kw_only=True):
    place: int
    player: str
    level: int | None
    comp: str
    score: float
    units: list[str]
    stage: str | None  # the last that they played


Verdict = Literal["won", "weak_board", "hp_lost_earlier", "hp_saved_earlier", "as_strong_as_placed"]


class GameReview(Struct, kw_only=True):
    match: str
    set: int
    lobby: list[Seat]
    contested: dict[str, int]  # unit -> players who fielded it
    place: int | None  # of the player under review
    changes: list[Finding]
    board: list[ReportUnit]  # that player's last
    verdict: Verdict | None  # null where the board shows too little
    summary: str  # the verdict in words, with its evidence


class CompResult(Struct, kw_only=True):
    name: str
    set: int
    record: Record
    field_avg_place: float | None  # as in the tier list
    clear_gap: float | None  # the player's average less the field's, if it is beyond chance


class ReviewedGames(Struct, kw_only=True):
    record: Record | None  # null if no player is under review
    comps: list[CompResult]
    habits: list[str]
    games: list[GameReview]
    names: dict[str, str]
    left_out: list[str] = []  # what was given but not reviewed, and why


class Dropped(Struct, frozen=True):
    sentence: str
    reason: str


class TextOutcome(Struct, kw_only=True):
    """How a text came about."""

    source: str  # template, model or mixed
    dropped: list[Dropped] = []
    notes_sent: list[str] = []  # the passages of the user's notes that went to the model, as file:line
    error: str | None = None
    tokens: int = 0
    cost: float = 0.0
