"""What the roles say to each other."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..game.gameset import Lang
from ..narration.statement import Statement
from ..questions.reader import Reading

Kind = Literal["comp", "unit", "item"]
Section = Literal["impact", "watch"]


class Task(Struct, frozen=True, kw_only=True):
    """A seed: what the user asked for. `subject` is the question or the topic."""

    kind: Literal["brief", "topic", "ask"]
    lang: Lang
    today: str  # ISO
    set: int | None = None
    subject: str = ""
    by: Literal["patch", "week"] = "patch"


class Route(Struct, frozen=True):
    """A seed of the roles that follow the entry step. Code alone answers a simple question, if only to decline it."""

    simple: bool
    board: bool = False
    reading: Reading | None = None
    by_model: bool = False  # the model filled in the reading's question


class Subtask(Struct, frozen=True):
    """One step of a plan. Each role is handed its own."""

    id: str
    role: str
    task: str = ""
    needs: tuple[str, ...] = ()


class Source(Struct, frozen=True):
    label: str
    date: str = ""
    url: str = ""


class PeriodSample(Struct, frozen=True):
    """The boards of one period that played something."""

    games: int
    boards: int
    place: float
    variance: float
    top4: float

    @property
    def share(self) -> float:
        return self.games / self.boards if self.boards else 0.0


class Standing(Struct, frozen=True, kw_only=True):
    """One comp, unit or item across two periods. A change is its z-score, or 0 where chance explains it."""

    kind: Kind
    name: str
    ids: tuple[str, ...]  # a comp's units, or the one id
    before: PeriodSample
    after: PeriodSample
    share_change: float = 0.0
    place_change: float = 0.0  # above zero is better
    carry: str = ""  # a comp's main one
    build: str = ""  # a comp's carry and its items, in words


class Prediction(Struct, frozen=True, kw_only=True):
    """An expectation that the next brief can check."""

    name: str
    units: tuple[str, ...]
    expects: Literal["less", "good"]  # less play, or an average place that stays better than 4.5
    sample: PeriodSample


class Fact(Struct, frozen=True, kw_only=True):
    """`part` is where a page shows it; `background` only supports points. A remark of our own has no source."""

    part: Literal["scope", "moved", "record", "answer", "background"]
    text: str
    source: Source | None = None
    head: str = ""  # what it is about
    group: str = ""  # the heading of its list
    id: str = ""
    quoted: bool = False  # someone else's words
    standing: Standing | None = None
    statement: Statement | None = None  # where it is one of a report's, or names a comp

    @property
    def stated(self) -> Statement:
        """As the citation check takes it."""
        if self.statement:
            return replace(self.statement, text=self.line)
        comp = self.standing and self.standing.kind == "comp"
        note = self.source.label if self.quoted and self.source else ""
        return Statement(self.line, labels={self.head: "comp"} if comp else {}, note=note)

    @property
    def line(self) -> str:
        """All that it says, so that it can stand alone."""
        dated = self.source.date if self.quoted and self.source else ""
        said = ": ".join(filter(None, (dated or self.group, self.head, self.text)))
        return f"{said} {self.standing.build}".rstrip() if self.standing else said


class Facts(Struct, frozen=True, kw_only=True):
    """What one researcher found."""

    facts: tuple[Fact, ...]
    step: str = ""
    title: str = ""
    set: int | None = None
    series: str = ""  # shared by the briefs that follow each other up
    period: str = ""


class Point(Struct, frozen=True, kw_only=True):
    text: str
    cites: tuple[str, ...]
    section: Section = "impact"
    by_model: bool = False
    call: Prediction | None = None


class Points(Struct, frozen=True):
    points: tuple[Point, ...]
    step: str = ""


class Challenge(Struct, frozen=True):
    """`sound` is set where the figures and names hold, and only the reasoning is in doubt."""

    point: Point
    reason: str
    sound: bool = False


class Challenges(Struct, frozen=True):
    approved: tuple[Point, ...]
    challenged: tuple[Challenge, ...]


class Rewording(Struct, frozen=True):
    """Each challenge with the analyst's new wording, or None where the point is withdrawn."""

    answers: tuple[tuple[Challenge, Point | None], ...]


class Ruling(Struct, frozen=True):
    """The last round: what is still challenged needs a person."""

    approved: tuple[Point, ...]
    undecided: tuple[Challenge, ...]


class Summary(Struct, frozen=True):
    sentences: tuple[Point, ...]
    rejected: tuple[Challenge, ...] = ()


class Conclusions(Struct, frozen=True, kw_only=True):
    """What memory keeps of a brief for the next one."""

    written: str  # ISO date
    period: str = ""
    calls: tuple[Prediction, ...] = ()
    seen: tuple[str, ...] = ()  # what a topic's sources said


def by_id(found: list[Facts]) -> dict[str, Fact]:
    """Every fact once, in the order of the plan, whichever researcher finished first."""
    return {fact.id: fact for each in in_plan_order(found) for fact in each.facts}


def in_plan_order(found: list[Facts]) -> list[Facts]:
    return sorted(found, key=lambda each: each.step)
