"""The report on one board. Plain structs, so that clients can import them cheaply."""

from typing import Literal

from msgspec import Struct, field

from .game.board import Edit, Span

Severity = Literal["warning", "info", "hint"]
Section = Literal["board", "plan", "economy", "items"]  # of the coaching text
# "step" words a part of the plan, "reading" is a doubt about what was typed, and "data" a caveat about the figures.
Topic = Literal[
    "step", "comp", "units", "stars", "traits", "strength", "gold", "items", "position", "lobby", "reading", "data", ""
]
Phase = Literal["early", "mid", "late"]
Style = Literal["reroll", "fast8", "fast9"]
# Found in matches, shipped from a published list, read from the user's notes, or worked out from traits.
Origin = Literal["matches", "listed", "guide", "made_up"]

_HOLDERS_SHOWN = 3


class Effect(Struct, frozen=True):
    """A change in average place, like with like, with its 95% interval. Below zero is better."""

    games: int
    delta: float
    low: float
    high: float
    thin: bool = False


class Fix(Struct, frozen=True):
    title: str
    edits: list[Edit]


class Finding(Struct, kw_only=True):
    agent: str = ""
    code: str
    severity: Severity
    message: str
    units: list[str]
    effect: Effect | None = None
    fixes: list[Fix] = []
    span: Span | None = None
    section: Section = "board"
    topic: Topic = ""
    rank: int = 0  # findings are listed by it, lowest first
    gain: float | None = None  # the places that a step is expected to gain on this board


class ReportUnit(Struct):
    id: str
    star: int | None
    items: list[str]
    row: int | None
    col: int | None
    cost: int
    role: Literal["carry", "tank", ""] = ""


class ReportTrait(Struct):
    id: str
    count: int
    tier: int
    next: int | None  # the count at which the next tier starts


class Build(Struct, frozen=True):
    unit: str
    items: tuple[str, ...]
    star: int = 2


class LevelBoard(Struct, frozen=True):
    level: int
    units: list[str]


class ReportComp(Struct, kw_only=True):
    """One line that the player could take. Without matches, `games` is 0 and the rates are null."""

    name: str
    units: list[str]
    missing: list[str]
    locked: list[str]
    gold: int  # to buy what is missing, at the comp's usual stars
    fit: float
    games: int
    avg_place: float | None
    top4: float | None
    win: float | None
    effect: Effect | None
    carries: tuple[Build, ...]
    tanks: tuple[Build, ...]
    steps: list[LevelBoard]
    planner_code: str | None
    apply: list[Edit]
    stars: tuple[int, ...] = ()  # to aim for, one for each of `units`
    style: Style = "fast8"
    level: int = 8  # at which it rolls
    origin: Origin = "matches"
    source: str = ""  # a guide's file, or whose figures these are if they are not from our matches


class TraitChange(Struct, frozen=True):
    id: str
    before: int
    after: int


class NextUnit(Struct):
    id: str
    fit: float
    effect: Effect | None
    source: Literal["bench", "shop", "pool"]
    locked: bool
    replaces: str | None
    traits: list[TraitChange]  # only those whose tier changes
    needs_slot: bool = False  # the board is full, and nobody is worth dropping for it
    gain: float | None = None  # the places that it is expected to gain on this board


class ItemSuggestion(Struct):
    id: str
    fit: float
    effect: Effect | None
    ready: bool  # loose, or can be built from what is loose
    gain: float | None = None  # the places that it is expected to gain on this board


class ItemAdvice(Struct):
    unit: str
    suggestions: list[ItemSuggestion]


class Hex(Struct, frozen=True):
    id: str
    row: int
    col: int


class Strength(Struct, frozen=True):
    score: float
    percentile: int | None = None  # among final boards of `level`
    level: int | None = None


class Option(Struct, frozen=True):
    """One way to spend this round's gold, and the chance that it finds what is wanted."""

    action: Literal["roll", "level", "save"]
    level: int
    gold: int  # spent on rolling and buying
    chance: float
    rounds: int = 0  # waited first


class Economy(Struct, kw_only=True):
    interest: int | None = None
    income: int | None = None
    gold_to_level: int | None = None
    rounds_left: int | None = None
    wanted: dict[str, int] = {}  # unit -> copies
    owned: dict[str, int] = {}  # copies that the player holds
    taken: dict[str, int] = {}  # copies that opponents hold
    options: list[Option] = []
    best: Literal["roll", "level", "save"] | None = None


class Choice(Struct, frozen=True):
    """One way to treat this turn's gold, and the final place to expect from it."""

    action: Literal["roll", "level", "save"]
    place: float
    level: int
    gold: int  # left afterwards; for a roll, the gold to stop at


class TurnPlan(Struct, kw_only=True):
    """What to do now. The findings whose topic is "step" word it. Places are estimates from simulated games."""

    steps: list[Edit] = []
    place: float | None = None
    choices: list[Choice] = []  # the best first


class Rival(Struct):
    name: str
    comp: str
    score: float
    contested: list[str]
    units: list[str] = []


class Hit(Struct, frozen=True):
    title: str
    text: str
    score: float
    source: str
    note: bool = False  # a passage of the user's notes; otherwise a comp


class Listing(Struct, frozen=True, kw_only=True):
    """Where a published list of comps and its figures come from."""

    source: str
    through: str  # the public repository that holds a copy
    date: str  # ISO
    test_server: bool


class Basis(Struct, frozen=True, kw_only=True):
    """What the advice rests on."""

    kind: Literal["starter", "corpus", "pack"]
    source: str
    matches: int = 0
    patches: tuple[str, ...] = ()
    newest: str = ""  # ISO date of the newest match
    listing: Listing | None = None  # if some comps are from one
    guides: int = 0  # comps from the user's notes


class Mention(Struct, frozen=True):
    """Where a board's text names something."""

    id: str
    kind: Literal["unit", "item", "trait"]
    span: Span


class Step(Struct, kw_only=True):
    """One agent's turn, as the trace keeps it."""

    agent: str
    sent: dict[str, list[str]] = {}  # message type -> receivers
    started_ms: float = 0.0
    ms: float = 0.0
    tokens: int = 0
    cost: float = 0.0
    outcome: str = "ok"


class Report(Struct, kw_only=True):
    set: int
    phase: Phase
    stage: str | None = None
    level: int | None = None
    gold: int | None = None
    hp: int | None = None
    xp: int | None = None
    streak: int | None = None
    units: list[ReportUnit]
    bench: list[ReportUnit] = []
    shop: list[str] = []
    loose_items: list[str] = []
    traits: list[ReportTrait]
    findings: list[Finding]  # what matters most comes first
    comps: list[ReportComp]
    references: list[Hit]
    next_units: list[NextUnit]
    items: list[ItemAdvice]
    layout: list[Hex]
    strength: Strength
    economy: Economy
    rivals: list[Rival]
    basis: Basis
    names: dict[str, str]  # every id above, in the language asked for
    plan: TurnPlan = field(default_factory=TurnPlan)
    mentions: list[Mention] = []
    trace: list[Step] = []

    def items_to_show(self) -> list[ItemAdvice]:
        """The item advice for the carries and the tank, then for others who hold items; failing those, for anyone."""
        advised = [advice for advice in self.items if advice.suggestions]
        leads = {unit.id for unit in self.units if unit.role}
        holders = leads | {unit.id for unit in self.units if unit.items}
        shown = sorted((each for each in advised if each.unit in holders), key=lambda each: each.unit not in leads)
        return (shown or advised)[:_HOLDERS_SHOWN]
