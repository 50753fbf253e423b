"""A board in, a report out: reads the board, runs the agents on a bus, and gathers what they publish."""

from collections.abc import Iterable
from datetime import date

import msgspec

from .agents.appraisal import appraisal
from .agents.basis import basis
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
from .bus.bus import Bus
from .bus.registry import Registry, WiringError
from .bus.trace import Trace
from .game.board import Board
from .game.gameset import Lang
from .game.income import stage_name
from .game.team import Piece, Team
from .knowledge.agent_files import AgentFiles
from .knowledge.library import Library
from .knowledge.meta import Meta
from .messages.findings import plan as say
from .messages.findings.economy import NEAR_INTEREST
from .messages.voice import BLOCKER, MINOR, USUAL_RANK, Voice
from .planner.playbook import Playbook
from .planner.turn import Turn
from .reading.reader import Reading, read_board
from .reading.underlining import underline
from .report import Economy, Finding, Report, ReportUnit, Slots, Strength, TurnPlan

BUILT_IN = (economy, appraisal, power, comps, planner, pivot, roster, items, lobby, position, strength, basis)
SEEDS = (Team, Voice, Knowledge, Playbook, AgentFiles)
_TRUSTED = frozenset(agent.name for agent in BUILT_IN)
_BEFORE_THE_STEPS = (economy.name, power.name, strength.name)  # they remark on the board as it was given
_RESERVED = {kind: agent.name for agent in BUILT_IN for kind in agent.publishes if kind is not Finding}
_ENOUGH = 8  # findings; past this many, the built-in minor ones are left out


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
        self._books: dict[int, Playbook] = {}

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
        book = self._book(team, meta, library)
        seeds = (team, voice, Knowledge(meta, today), book, library.agent_files)
        bus = _SigningBus(self.registry, seeds, [tracer] if tracer else ())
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

    def _book(self, team: Team, meta: Meta, library: Library) -> Playbook:
        book = self._books.get(team.game.number)
        if book is None or book.meta is not meta or book.game is not team.game:
            book = self._books[team.game.number] = Playbook(team.game, meta, library.places)
        return book


class _SigningBus(Bus):
    """Puts the sender's name on each finding, and checks what a third party sends toward the report."""

    def publish(self, sender: Agent, message: object) -> None:
        if sender.name not in _TRUSTED and isinstance(message, Finding | Preference | CompPreference):
            message = msgspec.convert(msgspec.to_builtins(message), type(message))
            if isinstance(message, Preference | CompPreference):
                check_preference(message, self.all(Team)[0].game)
        if type(message) is Finding:
            message.agent = sender.name
        Bus.publish(self, sender, message)


def _gather(bus: Bus, team: Team, meta: Meta) -> Report:
    """A part whose agent failed is left empty."""
    phase, traits, plan = bus.last(GamePhase), bus.last(Traits), bus.last(Pivot) or bus.last(Plan)
    next_units, item_plan, layout, rivals = bus.last(Roster), bus.last(ItemPlan), bus.last(Layout), bus.last(Rivals)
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
        bench=_units(team.bench, None),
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
    return [
        ReportUnit(
            piece.unit.id,
            piece.star,
            [item.id for item in piece.items] if piece.items else [],
            piece.row,
            piece.col,
            piece.unit.cost,
            "carry" if id(piece) in carrying else "tank" if piece is tank else "",
        )
        for piece in pieces
    ]


def _findings(reading: Reading, bus: Bus, voice: Voice) -> list[Finding]:
    findings = bus.all(Finding)
    if bus.failures:
        findings = [finding for finding in findings if finding.agent not in bus.failures]
        for name, error in bus.failures.items():
            findings.append(voice.finding(say.AGENT_FAILED, name=name, error=error))
            findings[-1].agent = name
    if bus.last(Pivot):
        findings = [finding for finding in findings if finding.agent != comps.name]
    underline(findings, reading)
    if (decision := bus.last(Decision)) and decision.turn.parts:
        findings = _still_true(findings, decision.turn)
    for finding in reading.findings:
        finding.rank = BLOCKER if finding.severity == "warning" else finding.rank
    return _in_order([*reading.findings, *findings])


def _still_true(findings: list[Finding], turn: Turn) -> list[Finding]:
    """Without the remarks on units, traits and interest that the plan goes on to change."""

    def holds(remark: Finding) -> bool:
        if remark.code == NEAR_INTEREST.code:
            return not turn.rolls and turn.after.gold == turn.first.team.gold
        if remark.topic == "traits":
            return turn.after.traits == turn.first.team.traits
        return not remark.units or turn.changed("items" if remark.topic == "items" else "star").isdisjoint(remark.units)

    return [each for each in findings if each.agent not in _BEFORE_THE_STEPS or holds(each)]


def _in_order(findings: list[Finding]) -> list[Finding]:
    for finding in findings:
        finding.rank = finding.rank or USUAL_RANK[finding.severity]
    findings.sort(key=lambda finding: finding.rank)
    return findings[:_ENOUGH] + [
        each for each in findings[_ENOUGH:] if each.rank != MINOR or each.agent not in _TRUSTED
    ]


def _on_the_board(report: Report) -> dict[str, None]:
    """Its units, items and active traits, each once."""
    ids = [trait.id for trait in report.traits if trait.tier]
    for unit in report.units:
        ids.append(unit.id)
        ids += unit.items
    return dict.fromkeys(ids)


def _names(report: Report, on_the_board: Iterable[str], book: Playbook, voice: Voice) -> dict[str, str]:
    ids = [*on_the_board, *report.economy.wanted, *report.shop, *report.loose_items]
    ids += [id for unit in report.bench for id in (unit.id, *unit.items)]
    ids += [id for rival in report.rivals for id in (*rival.units, *rival.contested)]
    ids += [trait.id for trait in report.traits if not trait.tier]
    for unit in report.next_units:
        ids.append(unit.id)
        for change in unit.traits:
            ids.append(change.id)
    ids += [suggestion.id for advice in report.items for suggestion in advice.suggestions]
    ids += [id for comp in report.comps for step in comp.steps for id in step.units]
    ids += [id for step in report.plan.steps for id in (step.unit, step.item)]
    for finding in report.findings:
        ids += finding.units
    known = voice.names
    names = {id: known[id] for id in ids if id in known}
    for comp in report.comps:
        names.update(book.names_in(comp, voice.lang))
    return names
