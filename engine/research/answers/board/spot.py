"""What every answer about a board works with: the board, its report, and what a change would do to it."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import cached_property

from msgspec import structs

from ....agents.traits import worded_between
from ....game.board import Edit
from ....game.steps import play_all
from ....game.team import Piece, Team, count_traits
from ....messages.prose import ask
from ....messages.prose import board_answers as say
from ....messages.voice import Phrase, Rule
from ....narration.statement import Statement
from ....narration.statements import statements
from ....planner.evaluation import Evaluation
from ....planner.playbook import Playbook
from ....practice.grading import coach_turn
from ....questions.query import Subject
from ....report import Report
from ...messages import Fact, Source
from ..sheet import Sheet


class Spot:
    def __init__(self, sheet: Sheet, report: Report, team: Team) -> None:
        self.sheet, self.report, self.team = sheet, report, team
        self.question, self.game, self.lang, self.names = sheet.question, sheet.game, sheet.lang, sheet.names
        self.listed = sheet.voice.listed
        self.source = Source(ask.BOARD_SOURCE(self.lang, data=sheet.matches.label), sheet.matches.date)
        self.after_plan = play_all(team, report.plan.steps)
        named = dict.fromkeys(id for side in self.question.sides for id in side.ids)
        self.units = [id for id in named if id in self.game.units]
        self._statements = statements(report, self.lang)

    def narrowed(self, about: Subject, **changes: object) -> "Spot":
        return Spot(self.sheet.narrowed(about=about, versus=(), yes_or_no=False, **changes), self.report, self.team)

    def say(self, phrase: Phrase, /, **values: object) -> None:
        """A `unit` or an `item` is given by its id."""
        names = {key: self.names[str(values[key])] for key in ("unit", "item") if key in values}
        self.sheet.say(phrase, self.source, **values | names)

    def quote(self, bears: Callable[[Statement], bool]) -> bool:
        """Adds those statements of the report, and tells whether there were any."""
        found = list(filter(bears, self._statements))
        for each in found:
            self.sheet.facts.append(
                Fact(part="answer", text=each.text, source=self.source, statement=each, group=self.sheet.group)
            )
        self.sheet.group = ""
        return bool(found)

    def quote_findings(self, *rules: Rule) -> bool:
        codes = {rule.code for rule in rules}
        messages = {finding.message for finding in self.report.findings if finding.code in codes}
        return self.quote(lambda it: it.text in messages)

    def quote_steps(self, op: str, about: Sequence[str] = ()) -> bool:
        """The plan's steps that order this, for any of these ids if some are given.

        A step that fields a unit counts on the slots and traits that earlier steps leave, so those are given too.
        """
        steps = [each for each in self._statements if each.role == "step"]
        asked = [each for each in steps if _orders(each, op, about)]
        fielding = [each for each in asked if each.section == "plan" and _orders(each, "field")]
        last = max(map(steps.index, fielding), default=0)
        earlier = [each for each in steps[:last] if _orders(each, "field") or _orders(each, "xp")]
        self.quote(lambda it: it in asked)
        self.sheet.group = say.EARLIER_STEPS(self.lang)
        self.quote(lambda it: it in earlier and all(fact.statement != it for fact in self.sheet.facts))
        return bool(asked)

    def steps(self, op: str) -> list[Edit]:
        return [step for step in self.report.plan.steps if step.op == op]

    def fielded(self, id: str) -> Piece | None:
        """Of several copies, the one that is built up."""
        return _best(piece for piece in self.team.pieces if piece.unit.id == id)

    def piece(self, id: str) -> Piece | None:
        return self.fielded(id) or _best(piece for piece in self.team.bench if piece.unit.id == id)

    def changed(self, leaving: Sequence[Piece], *coming: Piece) -> Team:
        return with_pieces(self.team, leaving, *coming)

    def gain(self, team: Team) -> float:
        """In the board's score, as the planner values it: for the comp ahead, with the loose items in use."""
        return self._judged.after(team).board.worth - self._judged.board.worth

    def traits_changed(self, team: Team) -> str:
        return worded_between(self.team, team, self.sheet.voice)

    @cached_property
    def _judged(self) -> Evaluation:
        return coach_turn(self.team, Playbook(self.game, self.sheet.meta, self.sheet.sources.library.places)).first


def on_the_board(
    answer: Callable[[Spot], Awaitable[None] | None], *in_general: Rule
) -> Callable[[Sheet], Awaitable[None]]:
    """Without a board, the reasons of the rules `in_general` stand in."""

    async def answered(sheet: Sheet) -> None:
        report, team = sheet.sources.report, sheet.sources.team
        if report is None or team is None:
            sheet.say(say.NEEDS_BOARD)
            return sheet.add_reasons(*in_general)
        spot = Spot(sheet, report, team)
        if sheet.question.later:
            sheet.say(say.THIS_TURN_ONLY)
        if pending := answer(spot):
            await pending
        return _note_other_figures(spot)

    return answered


def with_pieces(team: Team, leaving: Sequence[Piece], *coming: Piece) -> Team:
    pieces = (*(piece for piece in team.pieces if all(piece is not each for each in leaving)), *coming)
    return structs.replace(team, pieces=pieces, traits=count_traits(team.game, pieces, team.bonus_traits))


def _note_other_figures(spot: Spot) -> None:
    """A question may repeat the board's figures, or suppose others."""
    question, team = spot.question, spot.team
    differs = (question.gold not in (None, team.gold) and question.want != "board_interest") or question.hp not in (
        None,
        team.hp,
    )
    if question.stage:
        differs |= not team.stage or question.stage not in (team.stage, (team.stage[0], 0))
    if differs:
        spot.sheet.say(say.AS_IT_STANDS)


def _orders(step: Statement, op: str, about: Sequence[str] = ()) -> bool:
    return any(edit.op == op and (not about or edit.unit in about or edit.item in about) for edit in step.edits)


def _best(pieces: Iterable[Piece]) -> Piece | None:
    return max(pieces, key=lambda piece: (len(piece.items), piece.star or 1), default=None)
