"""Answers to look-ups. Plain structs, so that clients can import them cheaply."""

from typing import Literal

from msgspec import Struct

from .game.board import Board
from .queries import Record
from .report import Basis, Build, Effect, Finding, Origin, ReportUnit, Severity, Style


class CatalogEntry(Struct, kw_only=True):
    """A unit, trait or item as a picker shows it."""

    id: str  # Riot's id
    name: str  # in the language asked for
    aliases: list[str]  # its names in other languages, and its nicknames
    cost: int = 0  # a unit's price in the shop
    kind: str = ""  # an item's kind, such as "component"
    traits: list[str] = []  # ids of a unit's traits, or of the one that an item grants
    tiers: list[int] = []  # the counts at which a trait's tiers start
    recipe: list[str] = []  # ids of an item's components
    locked: bool = False  # whether a unit must be unlocked first
    unlock: str = ""  # how to unlock it, or that hexcoach does not know
    text: str = ""  # Riot's description, once `update` has fetched it
    summon: bool = False  # whether a unit is summoned and not sold
    counts_from_bench: bool = False  # whether a unit takes no slot and no hex
    forms: dict[str, str] = {}  # id -> name, for a unit that transforms or picks a trait


class SetCatalog(Struct, kw_only=True):
    """All that a set holds."""

    set: int  # the set's number
    sets: list[int]  # every set that hexcoach knows
    name: str  # the set's name
    units: list[CatalogEntry]  # its units
    traits: list[CatalogEntry]  # its traits
    items: list[CatalogEntry]  # its items
    keywords: list[str]  # what can start a line of the text form


class TierComp(Struct, kw_only=True):
    """One row of the tier list. Without matches, `games` is 0 and the rates are null."""

    name: str  # in the language asked for
    tier: str  # its letter
    units: list[str]  # ids of its finished board, the main carry first
    games: int  # how many boards the figures rest on
    share: float  # of all boards, from 0 to 1
    avg_place: float | None  # the average final place, from 1 to 8
    top4: float | None  # the share of games that ended in the top four, from 0 to 1
    win: float | None  # the share of games that were won, from 0 to 1
    carries: tuple[Build, ...]  # its damage dealers with their items, the main one first
    tanks: tuple[Build, ...]  # its tanks with their items
    planner_code: str | None  # for the game's team planner; null if the set has no codes
    stars: tuple[int, ...] = ()  # the stars to aim for, one for each of `units`
    style: Style = "fast8"  # how it is played: rerolled for three stars, or levelled to 8 or 9
    level: int = 8  # the level at which it rolls
    # Found in matches, from a published list, from a guide in the notes, or made up from traits.
    origin: Origin = "matches"
    source: str = ""  # a guide's file, or whose figures these are if they are not from our matches


TierOrder = Literal["tier", "name", "play", "games", "played", "average", "top4", "wins"]  # the columns


class TierList(Struct, kw_only=True):
    """A set's comps with their records."""

    set: int  # the set's number
    patch: str | None  # the one that the records are of; null without matches
    region: str | None  # the one that the records are of; null for all
    patches: list[str]  # those that can be asked for
    regions: list[str]  # those that can be asked for
    comps: list[TierComp]  # in the order asked for
    basis: Basis
    names: dict[str, str]  # id -> name, in the language asked for
    boards: int = 0  # how many final boards `patch` and `region` have


class ItemStats(Struct):
    """How one item does on a unit."""

    id: str  # Riot's id
    share: float | None  # of the unit's builds; null where no matches measure it
    effect: Effect | None


class UnitStats(Struct, kw_only=True):
    """A unit's record, items and comps."""

    set: int  # the set's number
    id: str  # Riot's id
    cost: int  # the unit's price in the shop
    traits: list[str]  # their ids
    unlock: str = ""  # how to unlock it, if it is locked
    text: str = ""  # Riot's description, once `update` has fetched it
    games: int  # how many boards the figures rest on
    avg_place: float | None  # the average final place, from 1 to 8
    effect: Effect | None
    items: list[ItemStats]  # those that it is given
    builds: list[Build]  # its usual sets of items
    comps: list[str]  # names of those that field it
    carries: list[TierComp] = []  # the comps of which it is the main carry
    basis: Basis
    names: dict[str, str]  # id -> name, in the language asked for


class OddsCurve(Struct):
    """How the chance grows with the gold."""

    level: int  # the level that is rolled at
    points: list[tuple[int, float]]  # pairs of the gold spent on rolling and buying, and the chance


class RollOdds(Struct, kw_only=True):
    """The chance to find copies of a unit."""

    set: int  # the set's number
    unit: str  # its name, or "a 4-cost"
    cost: int  # the unit's price in the shop
    level: int  # the level that is rolled at
    copies: int  # how many are wanted
    left_in_pool: int  # its copies that nobody holds
    gold: int  # spent on rolling and buying
    chance: float  # of finding them all with that gold, from 0 to 1
    expected_gold: float | None  # what finding them costs on average; null if they cannot be found
    curves: list[OddsCurve]  # this level, then the next
    caveat: str = ""  # what the figures leave out, in words


class Explanation(Struct):
    """What a finding's code means."""

    code: str  # the finding's code
    # A warning costs fights or was not understood, info says what to do, and a hint is a smaller gain.
    severity: Severity
    why: str  # why it matters
    example: str  # a text board that shows it; it may be empty


class Edited(Struct):
    """One board in every form."""

    board: Board  # with ids for the names that are known
    text: str  # a board sent as text keeps the lines that the edits leave alone
    planner_code: str | None  # for the game's team planner; null if the set has no codes
    findings: list[Finding] = []  # about reading the board that was sent: what is left out, and what is assumed
    why_no_code: str = ""  # in words, if `planner_code` is null


class Seat(Struct, kw_only=True):
    """One player of a finished game."""

    place: int  # their final place
    player: str  # their name
    level: int | None  # their last
    comp: str  # the one that they ended on
    without: str | None = None  # the id of that comp's main carry, if their board lacked it
    score: float  # their last board's strength
    strength_rank: int | None = None  # by `score`, from 1; null if the board was sold off or has an unknown unit
    units: list[str]  # ids of those on it
    stage: str | None  # the last that they played


GameMode = Literal["standard", "double_up", "other"]
Verdict = Literal["won", "weak_board", "hp_lost_earlier", "hp_saved_earlier", "as_strong_as_placed"]


class GameReview(Struct, kw_only=True):
    """One finished game."""

    match: str  # Riot's id
    set: int  # the set's number
    mode: GameMode = "standard"  # ranked and normal games are standard; in Double Up, a team takes two places
    lobby: list[Seat]  # its players
    contested: dict[str, int]  # unit -> players who fielded it
    place: int | None  # of the player under review
    changes: list[Finding]  # what would have made that player's board better
    board: list[ReportUnit]  # that player's last board
    verdict: Verdict | None  # why they placed as they did; null where one board shows too little
    summary: str  # the verdict in words, with its evidence


class CompResult(Struct, kw_only=True):
    """How a player does with one comp."""

    name: str  # the comp's
    set: int  # the set's number
    record: Record
    field_avg_place: float | None  # everyone's average place with it, on these games' patches if it is known
    clear_gap: float | None  # the player's average less the field's, if it is beyond chance


class ReviewedGames(Struct, kw_only=True):
    """What to learn from some finished games."""

    record: Record | None  # the player's, in standard games; null if there are none, or no player is under review
    comps: list[CompResult]  # the player's results with each
    habits: list[str]  # what they do again and again, in words
    games: list[GameReview]  # each game's review
    names: dict[str, str]  # id -> name, in the language asked for
    left_out: list[str] = []  # what was given but not reviewed, and why


class Dropped(Struct, frozen=True):
    """A model's sentence that was not shown."""

    sentence: str  # as the model wrote it, or its end if the rest was shown
    reason: str  # why it failed the citation check


class TextOutcome(Struct, kw_only=True):
    """How a text came about."""

    source: str  # who wrote it: "template", "model" or "mixed"
    dropped: list[Dropped] = []  # the model's sentences that failed the citation check
    notes_sent: list[str] = []  # the passages of the user's notes that went to the model, as file:line
    error: str | None = None  # why the model failed, if it did
    tokens: int = 0  # of its model calls
    cost: float = 0.0  # of its model calls, at the configured prices
