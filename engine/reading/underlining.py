"""Where in a board's text each finding belongs."""

from collections.abc import Iterable, Iterator

from ..game.board import Edit, Span
from ..game.pack import Unit
from ..game.steps import IllegalStep, sold_by
from ..game.team import Piece
from ..messages.findings import economy, lineup
from ..messages.findings.steps import STAR_IN_SHOP
from ..report import Finding, Topic
from .names import fold, lexicon
from .reader import Reading
from .sheet import span_of

# The values of the board that a finding is about, rather than any unit that it names. The first that is written counts.
_VALUES_OF_RULE: dict[str, tuple[str, ...]] = {
    **{rule.code: ("streak",) for rule in (economy.WIN_STREAK, economy.LOSS_STREAK, economy.COSTLY_STREAK)},
    **{rule.code: ("level",) for rule in (economy.BEHIND_IN_LEVELS, lineup.OVER_LEVEL, lineup.LEVEL_WITH_RIVAL)},
}
_VALUES_OF_STEP = {"xp": ("level", "gold"), "reroll": ("gold", "level")}
_VALUES_OF_TOPIC: dict[Topic, tuple[str, ...]] = {"gold": ("gold", "level"), "data": ("set",), "comp": ("target",)}
# And those that will do when it names no unit that is written.
_LAST_RESORT: dict[Topic, tuple[str, ...]] = {
    "step": ("gold",),
    "items": ("items",),
    "units": ("level",),
    "lobby": ("opponents",),
}


def underline(findings: Iterable[Finding], reading: Reading) -> None:
    """Give each finding its span. One that is about the whole board gets none."""
    if reading.sheet.entries or any(piece.span for piece in reading.team.pieces + reading.team.bench):
        places = _Places(reading)
        for finding in findings:
            finding.span = finding.span or next(filter(None, places.of(finding)), None)


class _Places:
    def __init__(self, reading: Reading) -> None:
        self._team, self._mentions = reading.team, reading.mentions
        self._values = {entry.field: entry.spans[0] for entry in reversed(reading.sheet.entries) if entry.spans}
        if len(self._team.opponents) > 1:  # a finding does not say which
            self._values.pop("opponents", None)
        game, self._shop = self._team.game, dict[str, Span | None]()
        for entry in reading.sheet.board.shop:
            name = entry if isinstance(entry, str) else entry.id
            for unit in [game.units[name]] if name in game.units else lexicon(game).meanings(fold(name), (Unit,)):
                self._shop.setdefault(unit.id, span_of(name))
        # Of several copies, steps mean the best.
        self._fielded, self._benched = (
            {piece.unit.id: piece.span for piece in sorted(pieces, key=_best_first)[::-1]}
            for pieces in (self._team.pieces, self._team.bench)
        )

    def of(self, finding: Finding) -> Iterator[Span | None]:
        """The fittest place first."""
        steps = finding.fixes[0].edits if finding.fixes else []
        values = _VALUES_OF_RULE.get(finding.code) or _VALUES_OF_TOPIC.get(finding.topic, ())
        yield from map(self._values.get, _VALUES_OF_STEP.get(steps[-1].op, values) if steps else values)
        for id in finding.units:
            yield self._copy_acted_on(id, [step for step in steps if step.unit == id])
            if finding.code == STAR_IN_SHOP.code:
                yield self._shop.get(id)
            yield self._fielded.get(id) or self._benched.get(id) or self._shop.get(id)
        for id in finding.units:
            if finding.topic == "lobby" or id not in self._team.game.units:  # or else it could be an opponent's
                yield from (mention.span for mention in self._mentions if mention.id == id)
        yield from map(self._values.get, _LAST_RESORT.get(finding.topic, ()))

    def _copy_acted_on(self, id: str, steps: list[Edit]) -> Span | None:
        """A fix may begin with earlier steps of the plan, so its last step on the unit is the finding's own."""
        match steps[-1].op if steps else None:
            case "buy" | "field" if any(step.op == "buy" for step in steps):
                return self._shop.get(id)
            case "field":
                return self._benched.get(id)
            case "sell":
                try:
                    return sold_by(self._team, steps[-1]).span
                except IllegalStep:  # it is bought or merged first
                    return None
        return None


def _best_first(piece: Piece) -> tuple[int, int]:
    return -(piece.star or 1), -len(piece.items)
