"""The daemon's answers, cut down for a model to read: names for ids, the best few of each list, rounded figures."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import BaseModel, Field

from ...engine import answers, report

Names = Mapping[str, str]
_FEW = 5


class Effect(BaseModel):
    """The change in average place, like with like. Below zero is better."""

    places: float
    interval: Annotated[list[float], Field(description="95%")]
    games: int


class Choice(BaseModel):
    name: str
    share: Annotated[float | None, Field(description="how often it is the choice, from 0 to 1, if known")] = None
    effect: Effect | None = None


class NextUnit(Choice):
    replaces: str | None = None
    locked: bool
    needs_slot: Annotated[bool, Field(description="the board is full, and no unit is worth dropping for it")]


class Finding(BaseModel):
    code: str
    severity: report.Severity
    message: str


class Comp(BaseModel):
    name: str
    units: list[str]
    builds: Annotated[dict[str, list[str]], Field(description="the items of the carries and tanks")]
    games: Annotated[int, Field(description="0 where the comp was worked out from traits, without matches")]
    avg_place: float | None = None
    top4: float | None = None
    style: report.Style
    level: Annotated[int, Field(description="the level at which it rolls")]
    origin: Annotated[report.Origin, Field(description="made_up: worked out from traits, and not known to be played")]
    source: str | None = None
    tier: str | None = None
    missing: list[str] | None = None
    planner_code: str | None = None


class Basis(BaseModel):
    """What the figures rest on. With no matches, advice is worked out from traits and roles."""

    set: int
    matches: int
    patches: list[str]
    newest: str | None = None


class Advice(BaseModel):
    basis: Basis
    units: Annotated[list[str], Field(description="the board as it was understood")]
    traits: Annotated[dict[str, int], Field(description="active traits and their counts")]
    findings: Annotated[list[Finding], Field(description="what matters most comes first")]
    comps: list[Comp]
    next_units: list[NextUnit]
    next_items: dict[str, list[str]]
    layout: Annotated[list[str], Field(description="name @row,col; row 0 is the front")]
    strength_percentile: Annotated[int | None, Field(description="among final boards of this level")] = None
    coaching: str | None = None


class SharedBoard(BaseModel):
    doc: str
    board: str
    advice: Advice | None = None
    problem: Annotated[str | None, Field(description="why the board cannot be analysed")] = None
    other_docs: list[str] | None = None


class TierList(BaseModel):
    basis: Basis
    comps: list[Comp]
    regions: list[str]


class UnitBuilds(BaseModel):
    basis: Basis
    name: str
    cost: int
    traits: list[str]
    games: int
    avg_place: float | None = None
    effect: Effect | None = None
    items: list[Choice]
    builds: list[list[str]]
    comps: list[str]


class Odds(BaseModel):
    unit: str
    chance: float
    left_in_pool: int
    expected_gold: float | None = None
    curves: Annotated[dict[str, dict[str, float]], Field(description="level -> gold spent -> chance")]
    caveat: str | None = None


class Hit(BaseModel):
    title: str
    text: str
    source: str


class Hits(BaseModel):
    hits: list[Hit]


class Seat(BaseModel):
    place: int
    comp: str
    level: int | None = None


class Game(BaseModel):
    match: str
    place: int | None = None
    lobby: list[Seat]
    contested: Annotated[dict[str, int], Field(description="unit -> players who fielded it")]
    changes: list[Finding]


class Review(BaseModel):
    games: list[Game]
    habits: list[str]


class Brief(BaseModel):
    markdown: str


def advice(full: report.Report, coaching: str = "") -> Advice:
    names = full.names
    holders = {unit.id for unit in full.units if unit.role or unit.items}
    return Advice(
        basis=_basis(full.set, full.basis),
        units=[
            " ".join(filter(None, (names[u.id], f"{u.star}★" if u.star else "", ", ".join(_named(u.items, names)))))
            for u in full.units
        ],
        traits={names[trait.id]: trait.count for trait in full.traits if trait.tier},
        findings=_findings(full.findings),
        comps=[_comp(comp, names, missing=_named(comp.missing, names)) for comp in full.comps[:3]],
        next_units=[
            NextUnit(
                name=names[unit.id],
                share=round(unit.fit, 2),
                effect=_effect(unit.effect),
                replaces=unit.replaces and names[unit.replaces],
                locked=unit.locked,
                needs_slot=unit.needs_slot,
            )
            for unit in full.next_units[:_FEW]
        ],
        next_items={
            names[each.unit]: [names[item.id] for item in each.suggestions[:3]]
            for each in full.items
            if each.suggestions and each.unit in holders
        },
        layout=[f"{names[hex.id]} @{hex.row},{hex.col}" for hex in full.layout],
        strength_percentile=full.strength.percentile,
        coaching=coaching or None,
    )


def tier_list(full: answers.TierList, limit: int) -> TierList:
    comps = [_comp(comp, full.names, tier=comp.tier or None) for comp in full.comps[:limit]]
    return TierList(basis=_basis(full.set, full.basis), comps=comps, regions=full.regions)


def unit_builds(full: answers.UnitStats) -> UnitBuilds:
    names = full.names
    return UnitBuilds(
        basis=_basis(full.set, full.basis),
        name=names[full.id],
        cost=full.cost,
        traits=_named(full.traits, names),
        games=full.games,
        avg_place=_rounded(full.avg_place),
        effect=_effect(full.effect),
        items=[Choice(name=names[i.id], share=_rounded(i.share), effect=_effect(i.effect)) for i in full.items[:8]],
        builds=[_named(build.items, names) for build in full.builds[:_FEW]],
        comps=full.comps[:_FEW],
    )


def odds(full: answers.RollOdds) -> Odds:
    return Odds(
        unit=full.unit,
        chance=round(full.chance, 3),
        left_in_pool=full.left_in_pool,
        expected_gold=_rounded(full.expected_gold),
        curves={
            str(curve.level): {str(gold): round(p, 3) for gold, p in curve.points if gold and gold % 10 == 0}
            for curve in full.curves
        },
        caveat=full.caveat or None,
    )


def hits(found: Iterable[report.Hit]) -> Hits:
    return Hits(hits=[Hit(title=hit.title, text=hit.text, source=hit.source) for hit in found])


def review(full: answers.ReviewedGames) -> Review:
    games = [
        Game(
            match=game.match,
            place=game.place,
            lobby=[Seat(place=seat.place, comp=seat.comp, level=seat.level) for seat in game.lobby],
            contested={full.names[id]: players for id, players in game.contested.items()},
            changes=_findings(game.changes),
        )
        for game in full.games
    ]
    return Review(games=games, habits=full.habits)


def _comp(
    comp: report.ReportComp | answers.TierComp, names: Names, tier: str | None = None, missing: list[str] | None = None
) -> Comp:
    return Comp(
        name=comp.name,
        units=_named(comp.units, names),
        builds={names[build.unit]: _named(build.items, names) for build in (*comp.carries, *comp.tanks)},
        games=comp.games,
        avg_place=_rounded(comp.avg_place),
        top4=_rounded(comp.top4),
        style=comp.style,
        level=comp.level,
        origin=comp.origin,
        source=comp.source or None,
        tier=tier,
        missing=missing,
        planner_code=comp.planner_code,
    )


def _findings(findings: Iterable[report.Finding]) -> list[Finding]:
    return [Finding(code=each.code, severity=each.severity, message=each.message) for each in findings]


def _basis(set: int, basis: report.Basis) -> Basis:
    return Basis(set=set, matches=basis.matches, patches=list(basis.patches), newest=basis.newest or None)


def _effect(effect: report.Effect | None) -> Effect | None:
    if effect is None:
        return None
    return Effect(
        places=round(effect.delta, 2), interval=[round(effect.low, 2), round(effect.high, 2)], games=effect.games
    )


def _named(ids: Iterable[str], names: Names) -> list[str]:
    return [names[id] for id in ids]


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 2)
