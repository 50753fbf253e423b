"""The board, drawn as hexes."""

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ...engine.game.board import COLUMNS, ROWS
from ...engine.game.gameset import Lang
from ...engine.plain import printable
from ...engine.report import Report, ReportUnit
from ..messages import labels
from .terminal import console, say

_ROOF = " _.-' '-._"
_WIDTH, _HALF = len(_ROOF), len(_ROOF) // 2
_COST_STYLES = {1: "default", 2: "green", 3: "bright_blue", 4: "magenta"}  # and gold above
_LINES = "bright_black"


def draw_board(report: Report, lang: Lang) -> None:
    """The player's own positions where they gave them all, or else the suggested ones; then the traits."""
    placed: dict[tuple[int | None, int | None], ReportUnit] = {(unit.row, unit.col): unit for unit in report.units}
    placed = {hex: unit for hex, unit in placed.items() if None not in hex}
    own = len(placed) >= min(len(report.layout), len(report.units)) > 0 or not report.layout
    if not own:
        waiting = list(report.plan.units)
        placed = {(hex.row, hex.col): waiting.pop([unit.id for unit in waiting].index(hex.id)) for hex in report.layout}
    is_ahead = not own and report.plan.units != report.units
    say((labels.YOUR_LAYOUT if own else labels.PLANNED_LAYOUT if is_ahead else labels.PROPOSED_LAYOUT)(lang), "dim")
    draw_hexes(placed, report.names)
    if active := [f"{trait.count} {report.names[trait.id]}" for trait in report.traits if trait.tier]:
        say(f"{(labels.TRAITS_BEFORE if is_ahead else labels.TRAITS)(lang)}: {' · '.join(active)}")


def draw_hexes(placed: dict[tuple[int | None, int | None], ReportUnit], names: dict[str, str]) -> None:
    lines = [Text(_ROOF * COLUMNS, _LINES)]
    for row in range(ROWS):
        units = [placed.get((row, col)) for col in range(COLUMNS)]
        lines.append(_cells(row, units, [names[unit.id] if unit else "" for unit in units]))
        lines.append(_cells(row, units, [_badges(unit) if unit else "" for unit in units]))
        lines.append(Text(_floor(row), _LINES))
    console().print(Text("\n").join(lines), no_wrap=True, overflow="crop")


def _badges(unit: ReportUnit) -> str:
    return f"{'*' * (unit.star or 0)} {'+' * len(unit.items)}".strip()


def _cells(row: int, units: list[ReportUnit | None], texts: list[str]) -> Text:
    line = Text(" " * _HALF * (row % 2))
    line.append("|", _LINES)
    for unit, text in zip(units, texts, strict=True):
        centred = " " * max(0, (_WIDTH - 1 - cell_len(text)) // 2) + printable(text)
        style = f"{_COST_STYLES.get(unit.cost, 'yellow')} {'bold' if unit.role else ''}" if unit else ""
        line.append(set_cell_size(centred, _WIDTH - 1), style)
        line.append("|", _LINES)
    return line


def _floor(row: int) -> str:
    """The edge below a row, which is also the roof of the next."""
    zigzag = _ROOF * (COLUMNS + 1)
    if row % 2 == 0:
        return zigzag[_HALF : _WIDTH * (COLUMNS + 1)]
    edge = zigzag[: _WIDTH * COLUMNS + _HALF]
    return " " * _HALF + edge[_HALF:] if row == ROWS - 1 else edge
