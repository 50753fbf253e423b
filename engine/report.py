"""The report on one board. Plain structs, so that clients can import them cheaply."""

from typing import Literal

from msgspec import Struct, field

from .game.board import Edit, Span

Severity = Literal["warning", "info", "hint"]
Section = Literal["board", "plan", "economy", "items"]  # of the coaching text
Topic = Literal[
    "step", "comp", "units", "stars", "traits", "strength", "gold", "items", "position", "lobby", "reading", "data", ""
]
Phase = Literal["early", "mid", "late"]
Style = Literal["reroll", "fast8", "fast9"]
Origin = Literal["matches", "listed", "guide", "made_up"]

_HOLDERS_SHOWN = 3


class Effect(Struct, frozen=True):
    """A change in average place, like with like, with its 95% interval. Below zero is better."""

    games: int  # how many boards it rests on
    delta: float  # the change in places
    low: float  # the lower end of the interval
    high: float  # its upper end
    thin: bool = False  # whether the sample is too small to say anything


class Fix(Struct, frozen=True):
    """Edits that act on a finding."""

    title: str  # what they do, for people
    edits: list[Edit]  # pass them to `apply`


class Finding(Struct, kw_only=True):
    """One thing to tell the player."""

    agent: str = ""  # who found it
    code: str  # its kind; `explain` says why it matters
    # A warning costs fights or was not understood, info says what to do, and a hint is a smaller gain.
    severity: Severity
    message: str  # for people
    units: list[str]  # ids of those that it is about, the main one first
    effect: Effect | None = None
    fixes: list[Fix] = []  # ways to act on it
    span: Span | None = None  # in a text board, what it is about
    section: Section = "board"  # where it belongs in the coaching text
    # "step" words a part of the plan, "reading" is a doubt about what was typed, "data" is a caveat, and the others
    # name the subject.
    topic: Topic = ""
    rank: int = 0  # findings are listed by it, lowest first
    gain: float | None = None  # the places that a step is expected to gain on this board


class ReportUnit(Struct):
    """One copy of a unit, as it was understood."""

    id: str  # Riot's id
    star: int | None  # null if it was not given
    items: list[str]  # ids of those that it holds
    row: int | None  # from 0, the front, to 3
    col: int | None  # from 0, the left, to 6
    cost: int  # the unit's price in the shop
    role: Literal["carry", "tank", ""] = ""  # empty unless it is a carry or the main tank


class ReportTrait(Struct):
    """A trait that a board counts for."""

    id: str  # Riot's id
    count: int  # units, emblems and bonuses together
    tier: int  # how many of its tiers are reached; 0 is inactive
    next: int | None  # the count at which the next tier starts


class Build(Struct, frozen=True):
    """A unit with its items."""

    unit: str  # its id
    items: tuple[str, ...]  # their ids
    star: int = 2  # the stars to aim for


class LevelBoard(Struct, frozen=True):
    """What a comp fields at one level."""

    level: int  # the player's level
    units: list[str]  # their ids


class ReportComp(Struct, kw_only=True):
    """One line that the player could take. Without matches, `games` is 0 and the rates are null."""

    name: str  # in the language asked for; it can be a board's `target`
    units: list[str]  # ids of its finished board, the main carry first
    missing: list[str]  # those of its units that the player lacks
    locked: list[str]  # those of its units that must be unlocked first
    gold: int  # what the missing units cost at the comp's usual stars
    fit: float  # how well it suits this board; higher is better
    games: int  # how many boards the figures rest on
    avg_place: float | None  # the average final place, from 1 to 8
    top4: float | None  # the share of games that ended in the top four, from 0 to 1
    win: float | None  # the share of games that were won, from 0 to 1
    effect: Effect | None
    carries: tuple[Build, ...]  # its damage dealers with their items, the main one first
    tanks: tuple[Build, ...]  # its tanks with their items
    steps: list[LevelBoard]  # its board at each level on the way
    planner_code: str | None  # for the game's team planner; null if the set has no codes
    apply: list[Edit]  # edits that field it at the player's level
    stars: tuple[int, ...] = ()  # the stars to aim for, one for each of `units`
    style: Style = "fast8"  # how it is played: rerolled for three stars, or levelled to 8 or 9
    level: int = 8  # the level at which it rolls
    # Found in matches, from a published list, from a guide in the notes, or made up from traits.
    origin: Origin = "matches"
    source: str = ""  # a guide's file, or whose figures these are if they are not from our matches


class TraitChange(Struct, frozen=True):
    """What a unit does to a trait."""

    id: str  # the trait's
    before: int  # its count without the change
    after: int  # its count with it


class NextUnit(Struct):
    """A unit worth adding."""

    id: str  # Riot's id
    fit: float  # how well it suits this board; higher is better
    effect: Effect | None
    source: Literal["bench", "shop", "pool"]  # where it is to be had
    locked: bool  # whether it must be unlocked first
    replaces: str | None  # the unit to drop for it
    traits: list[TraitChange]  # the traits whose tier it changes
    needs_slot: bool = False  # the board is full, and nobody is worth dropping for it
    gain: float | None = None  # the places that it is expected to gain on this board


class ItemSuggestion(Struct):
    """An item worth giving to a unit."""

    id: str  # Riot's id
    fit: float  # how well it suits the unit; higher is better
    effect: Effect | None
    ready: bool  # whether it is loose, or can be built from what is loose
    gain: float | None = None  # the places that it is expected to gain on this board


class ItemAdvice(Struct):
    """Items for one unit."""

    unit: str  # its id
    suggestions: list[ItemSuggestion]  # the best first


class Hex(Struct, frozen=True):
    """Where a unit should stand."""

    id: str  # the unit's
    row: int  # from 0, the front, to 3
    col: int  # from 0, the left, to 6


class Strength(Struct, frozen=True):
    """How strong a board is."""

    score: float  # higher is stronger
    percentile: int | None = None  # its rank among final boards of `level`, from 0 to 100
    level: int | None = None  # the level that it is compared at
    estimated: bool = False  # the set has too few matches, so both figures are carried over from other sets


class Slots(Struct, frozen=True):
    """How full the board is."""

    used: int  # by the fielded units
    size: int | None  # the level, and what items and traits add; null if the level is unknown


class Option(Struct, frozen=True):
    """One way to spend this round's gold, and the chance that it finds what is wanted."""

    action: Literal["roll", "level", "save"]  # roll now, level first, or save first
    level: int  # the level to roll at
    gold: int  # spent on rolling and buying
    chance: float  # of finding a wanted unit, from 0 to 1
    rounds: int = 0  # how many are waited first


class Economy(Struct, kw_only=True):
    """The player's gold, and what it could find. A figure is null where the board says too little."""

    interest: int | None = None  # what the gold earns this round
    income: int | None = None  # next round's, with interest and streak
    gold_to_level: int | None = None  # the price of the next level
    rounds_left: int | None = None  # how many more losses end the game
    wanted: dict[str, int] = {}  # unit worth rolling for -> copies wanted
    owned: dict[str, int] = {}  # unit -> copies that the player holds
    taken: dict[str, int] = {}  # unit -> copies that opponents hold
    options: list[Option] = []  # the odds of each way to spend
    best: Literal["roll", "level", "save"] | None = None  # the way that the plan takes


class Choice(Struct, frozen=True):
    """One way to treat this turn's gold, and the final place to expect from it."""

    action: Literal["roll", "level", "save"]  # roll, buy XP, or save
    place: float  # the expected final place, from 1 to 8
    level: int  # the level that it reaches
    gold: int  # left afterwards; for a roll, the gold to stop at


class TurnPlan(Struct, kw_only=True):
    """What to do now. The findings whose topic is "step" word it. Places are estimates from simulated games."""

    steps: list[Edit] = []  # in order; each is legal after those before it
    place: float | None = None  # the expected final place after them; null if the board says too little
    units: list[ReportUnit] = []  # the board after the steps, which is what `layout` places
    choices: list[Choice] = []  # the ways to treat the gold, the best first
    then_level: int | None = None  # the level to go to once the rolling is done


class Rival(Struct):
    """One opponent."""

    name: str  # as the board gives it
    comp: str  # the comp that they seem to play
    score: float  # their board's strength
    contested: list[str]  # the units that both want
    units: list[str] = []  # ids of those that they field


class Hit(Struct, frozen=True):
    """One result of a search."""

    title: str  # the comp's name or the passage's heading
    text: str  # the passage, or the comp in words
    score: float  # BM25; higher is better
    source: str  # where it is from; for a note, its file and line
    note: bool = False  # whether it is a passage of the user's notes and not a comp


class Listing(Struct, frozen=True, kw_only=True):
    """Where a published list of comps and its figures come from."""

    source: str  # who published it
    through: str  # the public repository that holds a copy
    date: str  # when, as an ISO date
    test_server: bool  # whether its games were played on the test server


class Basis(Struct, frozen=True, kw_only=True):
    """What the advice rests on."""

    kind: Literal["starter", "corpus", "pack"]  # shipped matches, the user's matches, or the set's facts alone
    source: str  # where the data is from, in words
    matches: int = 0  # how many were learned from
    patches: tuple[str, ...] = ()  # those that the matches were played on
    newest: str = ""  # ISO date of the newest match
    listing: Listing | None = None  # the published list, if some comps are from one
    guides: int = 0  # how many comps are from the user's notes


class Mention(Struct, frozen=True):
    """Where a board's text names something."""

    id: str  # Riot's id of the thing
    kind: Literal["unit", "item", "trait"]  # what it is
    span: Span


class Step(Struct, kw_only=True):
    """One agent's turn, as the trace keeps it."""

    agent: str  # its name
    sent: dict[str, list[str]] = {}  # message type -> receivers
    started_ms: float = 0.0  # since the run began
    ms: float = 0.0  # how long it took
    tokens: int = 0  # of its model calls
    cost: float = 0.0  # of its model calls, at the configured prices
    outcome: str = "ok"  # "ok", or why it failed or was skipped


class Report(Struct, kw_only=True):
    """All that hexcoach has to say about one board. Ids are Riot's, and what the board does not give is null."""

    set: int  # the set's number
    phase: Phase  # how far on the game is
    stage: str | None = None  # such as "4-2"
    level: int | None = None  # the player's level
    gold: int | None = None  # in the bank
    hp: int | None = None  # the player's health
    xp: int | None = None  # earned toward the next level
    streak: int | None = None  # wins in a row; a losing streak is negative
    units: list[ReportUnit]  # the fielded units
    bench: list[ReportUnit] = []  # the units on the bench
    shop: list[str] = []  # ids of the units on offer
    loose_items: list[str] = []  # ids of the items that nobody holds
    traits: list[ReportTrait]  # the most developed first
    findings: list[Finding]  # what matters most comes first
    comps: list[ReportComp]  # distinct lines, the best fit first
    references: list[Hit]  # the comps and notes that best match the board
    next_units: list[NextUnit]  # the best first
    items: list[ItemAdvice]  # what to give each unit
    layout: list[Hex]  # where each unit should stand
    strength: Strength
    economy: Economy
    rivals: list[Rival]  # one for each opponent
    basis: Basis
    names: dict[str, str]  # every id above, in the language asked for
    plan: TurnPlan = field(default_factory=TurnPlan)
    slots: Slots | None = None  # how full the board is
    mentions: list[Mention] = []  # for a text board, where it names each thing
    trace: list[Step] = []  # each agent's turn, if that was asked for

    def items_to_show(self) -> list[ItemAdvice]:
        """The item advice for the carries and the tank, then for others who hold items; failing those, for anyone.

        Units that the steps take off the board are left out.
        """
        staying = {unit.id for unit in self.plan.units or self.units}
        advised = [advice for advice in self.items if advice.suggestions and advice.unit in staying]
        leads = {unit.id for unit in self.units if unit.role}
        holders = leads | {unit.id for unit in self.units if unit.items}
        shown = sorted((each for each in advised if each.unit in holders), key=lambda each: each.unit not in leads)
        return (shown or advised)[:_HOLDERS_SHOWN]
