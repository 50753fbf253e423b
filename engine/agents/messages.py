"""What rule agents say to each other. They also publish `Finding`, `Strength` and `Economy` as the report has them."""

from datetime import date
from typing import Literal

from msgspec import Struct

from ..game.team import Piece
from ..knowledge.meta import Comp, Meta
from ..planner.formation import Side
from ..planner.roles import Member
from ..planner.turn import Turn
from ..report import Hex, ItemAdvice, NextUnit, ReportComp, ReportTrait, Rival, TurnPlan


class Knowledge(Struct, frozen=True):
    """A seed: what is known of this set's metagame. Without `today`, the age of the data is not judged."""

    meta: Meta
    today: date | None = None


class Traits(Struct, frozen=True):
    """Every trait that the team counts for, the most developed first."""

    traits: list[ReportTrait]


class Squad(Struct, frozen=True):
    """The units on hexes, sized up. `free_slots` is None where the level is unknown."""

    members: list[Member]
    carries: list[Member]
    tank: Member | None
    free_slots: int | None

    def leads(self) -> "Carries":
        return Carries(tuple([each.piece for each in self.carries]), self.tank.piece if self.tank else None)


class Carries(Struct, frozen=True):
    """Who deals the damage, main carry first, and who stands in front of them."""

    pieces: tuple[Piece, ...]
    tank: Piece | None


class Target(Struct, frozen=True):
    """The comp to go for. `wanted` holds the copies that its units lack of their usual stars."""

    comp: Comp
    missing: tuple[str, ...]
    wanted: dict[str, int]
    committed: bool = False  # the player chose it, or holds over half of it


class Plan(Struct, frozen=True):
    lines: list[ReportComp]
    comps: list[Comp] = []  # the one behind each line


class Pivot(Struct, frozen=True):
    """The turn's steps lead to another comp than the `Target`. The report has these, not the `Plan` and `Rivals`."""

    lines: list[ReportComp]
    rivals: list[Rival] = []


class CompPreference(Struct, frozen=True):
    """A third party's say in the comps. To propose one of its own, it gives the `units` too, the carry first."""

    name: str
    stance: Literal["propose", "favour", "veto"]
    units: tuple[str, ...] = ()


class Preference(Struct, frozen=True):
    """A third party's say in the plan, for the unit or item with this id."""

    id: str
    stance: Literal["propose", "favour", "veto"]


class Decision(Struct, frozen=True):
    """The plan for the turn, and the units on hexes once its steps are done."""

    plan: TurnPlan
    turn: Turn
    squad: Squad


class Roster(Struct, frozen=True):
    next_units: list[NextUnit]
    leaving: str | None  # the unit that the advice takes off the board this round


class ItemPlan(Struct, frozen=True):
    advice: list[ItemAdvice]


class Layout(Struct, frozen=True):
    hexes: list[Hex]


class Threat(Struct, frozen=True):
    """An opponent's most dangerous unit, and the side of the player's half that it starts on."""

    opponent: str
    unit: str
    side: Side


class Rivals(Struct, frozen=True):
    rivals: list[Rival]
