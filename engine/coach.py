"""A board in, a report out: reads the board, runs the agents on a bus, and gathers what they publish."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from operator import attrgetter

import msgspec

from .agents.appraisal import appraisal
from .agents.basis import basis
from .agents.comp_lines import CompLines
from .agents.comps import comps, pivot
from .agents.economy import GamePhase, economy
from .agents.items import items
from .agents.lobby import lobby
from .agents.messages import (
    Carries,
    CompPreference,
    Decision,
    ItemPlan,
    Knowledge,
    Layout,
    Pivot,
    Plan,
    Preference,
    Rivals,
    Roster,
    Traits,
)
from .agents.planner import planner
from .agents.position import position
from .agents.power import power
from .agents.preferences import check_preference
from .agents.roster import roster
from .agents.strength import strength
from .bus.agent import Agent
from .bus.bus import Bus, Check
from .bus.registry import Registry, WiringError
from .bus.trace import Trace
from .game.board import Board
from .game.gameset import GameSet, Lang
from .game.income import stage_name
from .game.team import Piece, Team
from .knowledge.agent_files import AgentFiles
from .knowledge.library import Library
from .knowledge.meta import Meta
from .messages.findings import plan as say
from .messages.findings.economy import NEAR_INTEREST
from .messages.findings.lineup import CONTESTED, HEAVILY_CONTESTED, WEAK_BOARD
from .messages.voice import BLOCKER, MINOR, USUAL_RANK, Voice
from .planner.playbook import Playbook
from .planner.turn import Turn
from .reading.reader import Reading, read_board
from .reading.underlining import underline
from .report import Economy, Finding, Report, ReportUnit, Slots, Strength, TurnPlan

BUILT_IN = (economy, appraisal, power, comps, lobby, planner, pivot, roster, items, position, strength, basis)
SEEDS = (Team, Voice, Knowledge, Playbook, CompLines, AgentFiles)
_TRUSTED = frozenset(agent.name for agent in BUILT_IN)
_BEFORE_THE_STEPS = (economy.name, power.name, strength.name)  # they remark on the board as it was given
_RESERVED = {kind: agent.name for agent in BUILT_IN for kind in agent.publishes if kind is not Finding}
_ENOUGH = 8  # findings; past this many, the built-in minor ones are left out
_CONTESTS = (CONTESTED.code, HEAVILY_CONTESTED.code)
_AGENT, _RANK = attrgetter("agent"), attrgetter("rank")


class Coach:
    def __init__(self, extra_agents: Iterable[Agent] = ()) -> None:
        """Raises `WiringError` if the agents do not form a DAG, or one publishes what a built-in agent does."""
        extra_agents = tuple(extra_agents)
        for extra in extra_agents:
            if kind := next((kind for kind in extra.publishes if kind in _RESERVED), None):
                raise WiringError(
                    f"{extra.name} publishes {kind.__name__}, which only the built-in {_RESERVED[kind]} agent may."
                    " To steer the plan, publish a Preference or a CompPreference."
                )
        self.registry = Registry((*BUILT_IN, *extra_agents), SEEDS)
        self._lines: dict[int, CompLines] = {}
        self._spent: object = None

    def advise(
        self,
        board: Board | str,
        library: Library,
        lang: Lang = "en",
        *,
        set: int | None = None,
        question: str = "",
        trace: bool = False,
        today: date | None = None,
    ) -> Report:
        """Raises `Refusal` for a board that cannot be read. The age of the data is judged only if given `today`."""
        reading = read_board(board, library.games, lang, set)
        team = reading.team
        meta = library.meta(team.game.number)
        voice = Voice(lang, team.game.names[lang])
        tracer = Trace() if trace else None
        lines = self._lines_of(team, meta, library)
        book, check = lines.book, partial(_checked, team.game)
        seeds = (team, voice, Knowledge(meta, today), book, lines, library.agent_files)
        checks: dict[type, Check] = {Finding: _signed, Preference: check, CompPreference: check}
        bus = self._spent = Bus(self.registry, seeds, [tracer] if tracer else (), checks)
        bus.run()

        report = _gather(bus, team, meta)
        report.findings = _findings(reading, bus, voice)
        ids = _on_the_board(report)
        report.references = library.references(report.set, ids, lang, question)
        report.names = _names(report, ids, book, voice)
        report.mentions = list(reading.mentions)
        if tracer:
            report.trace = tracer.steps
        return report

    def tidy(self) -> None:
        """Free the last report's workings. That takes time, so it waits for this call, or else for the next report."""
        self._spent = None

    def _lines_of(self, team: Team, meta: Meta, library: Library) -> CompLines:
        lines = self._lines.get(team.game.number)
        if lines is None or lines.book.meta is not meta or lines.book.game is not team.game:
            lines = self._lines[team.game.number] = CompLines(Playbook(team.game, meta, library.places))
        return lines


def _signed(sender: Agent, finding: Finding) -> Finding:
    """With the sender's name. What a third party sends toward the report must have the types that it declares."""
    if sender.name not in _TRUSTED:
        finding = msgspec.convert(msgspec.to_builtins(finding), Finding)
    finding.agent = sender.name
    return finding


def _checked(game: GameSet, _: Agent, preference: Preference | CompPreference) -> Preference | CompPreference:
    preference = msgspec.convert(msgspec.to_builtins(preference), type(preference))
    check_preference(preference, game)
    return preference


def _gather(bus: Bus, team: Team, meta: Meta) -> Report:
    """A part whose agent failed is left empty."""
    phase, traits, plan = bus.last(GamePhase), bus.last(Traits), bus.last(Pivot) or bus.last(Plan)
    next_units, item_plan, layout = bus.last(Roster), bus.last(ItemPlan), bus.last(Layout)
    rivals = bus.last(Pivot) or bus.last(Rivals)
    decision, used, free = bus.last(Decision), team.slots_used, team.free_slots
    units = _units(team.pieces, bus.last(Carries))
    return Report(
        set=team.game.number,
        phase=phase.phase if phase else "mid",
        stage=stage_name(team.stage) if team.stage else None,
        level=team.level,
        gold=team.gold,
        hp=team.hp,
        xp=team.xp,
        streak=team.streak,
        units=units,
        bench=_units(team.bench, None) if team.bench else [],
        shop=[unit.id for unit in team.shop],
        loose_items=[item.id for item in team.loose_items],
        traits=traits.traits if traits else [],
        findings=[],
        comps=plan.lines if plan else [],
        references=[],
        next_units=next_units.next_units if next_units else [],
        items=item_plan.advice if item_plan else [],
        layout=layout.hexes if layout else [],
        strength=bus.last(Strength) or Strength(0.0),
        economy=bus.last(Economy) or Economy(),
        rivals=rivals.rivals if rivals else [],
        basis=meta.basis,
        plan=_plan(decision, units, team),
        slots=Slots(used, None if free is None else used + free),
        names={},
    )


def _plan(decision: Decision | None, units: list[ReportUnit], team: Team) -> TurnPlan:
    if decision is None:
        return TurnPlan(units=units)
    if (pieces := decision.turn.after.pieces) is not team.pieces:
        units = _units(pieces, decision.squad.leads())
    return msgspec.structs.replace(decision.plan, units=units)


def _units(pieces: Iterable[Piece], carries: Carries | None) -> list[ReportUnit]:
    carrying, tank = ([id(piece) for piece in carries.pieces], carries.tank) if carries else ([], None)
    units = []
    for piece in pieces:
        unit = ReportUnit(piece.unit.id, piece.star, [], piece.row, piece.col, piece.unit.cost)
        for item in piece.items:
            unit.items.append(item.id)
        unit.role = "carry" if id(piece) in carrying else "tank" if piece is tank else ""
        units.append(unit)
    return units


def _findings(reading: Reading, bus: Bus, voice: Voice) -> list[Finding]:
    findings = bus.all(Finding)
    if bus.failures:
        findings = [finding for finding in findings if finding.agent not in bus.failures]
    if bus.last(Pivot):
        findings = [finding for finding in findings if not _rests_on_the_target(finding)]
    elif pivot.name in map(_AGENT, findings):
        findings = [finding for finding in findings if finding.agent != comps.name]
    for name, error in bus.failures.items():
        findings.append(voice.finding(say.AGENT_FAILED, name=name, error=error))
        findings[-1].agent = name
    underline(findings, reading)
    if (decision := bus.last(Decision)) and decision.turn.parts:
        findings = _still_true(findings, decision.turn)
    for finding in reading.findings:
        finding.rank = BLOCKER if finding.severity == "warning" else finding.rank
    return _in_order([*reading.findings, *findings])


def _rests_on_the_target(finding: Finding) -> bool:
    return finding.agent == comps.name or (finding.agent == lobby.name and finding.code in _CONTESTS)


def _still_true(findings: list[Finding], turn: Turn) -> list[Finding]:
    """Without the remarks on units, traits and interest that the plan goes on to change."""

    def holds(remark: Finding) -> bool:
        if remark.code == NEAR_INTEREST.code:
            return not turn.rolls and turn.after.gold == turn.first.team.gold
        if remark.code == WEAK_BOARD.code and not remark.units:  # it blames no unit, so it may blame the items
            return len(turn.after.loose_items) >= len(turn.first.team.loose_items)
        if remark.topic == "traits":
            return turn.after.traits == turn.first.team.traits
        return not remark.units or turn.changed("items" if remark.topic == "items" else "star").isdisjoint(remark.units)

    return [each for each in findings if each.agent not in _BEFORE_THE_STEPS or holds(each)]


def _in_order(findings: list[Finding]) -> list[Finding]:
    for finding in findings:
        finding.rank = finding.rank or USUAL_RANK[finding.severity]
    findings.sort(key=_RANK)
    if more := findings[_ENOUGH:]:
        findings[_ENOUGH:] = [each for each in more if each.rank != MINOR or each.agent not in _TRUSTED]
    return findings


def _on_the_board(report: Report) -> dict[str, None]:
    """Its units, items and active traits, each once."""
    ids = [trait.id for trait in report.traits if trait.tier]
    for unit in report.units:
        ids.append(unit.id)
        ids += unit.items
    return dict.fromkeys(ids)


def _names(report: Report, on_the_board: Iterable[str], book: Playbook, voice: Voice) -> dict[str, str]:
    ids = [*on_the_board, *report.economy.wanted, *report.shop, *report.loose_items]
    for benched in report.bench:
        ids += benched.id, *benched.items
    for rival in report.rivals:
        ids += rival.units + rival.contested
    ids += [trait.id for trait in report.traits if not trait.tier]
    for unit in report.next_units:
        ids.append(unit.id)
        for change in unit.traits:
            ids.append(change.id)
    for advice in report.items:
        for suggestion in advice.suggestions:
            ids.append(suggestion.id)
    for comp in report.comps:
        for board in comp.steps:
            ids += board.units
    for step in report.plan.steps:
        ids += step.unit, step.item
    for finding in report.findings:
        ids += finding.units
    known = voice.names
    names = {id: known[id] for id in ids if id in known}
    for comp in report.comps:
        names |= book.names_in(comp, voice.lang)
    return names
