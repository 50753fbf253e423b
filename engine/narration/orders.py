"""What a report tells the player to do, and not to do, as claims."""

from collections.abc import Iterator

from ..game.board import COLUMNS, ROWS, Edit
from ..game.gameset import GameSet
from ..messages.prose.cues import Cue
from ..report import Report
from .statement import Claim, Mood, claim


def step_orders(step: Edit, game: GameSet | None) -> Iterator[Claim]:
    match step.op:
        case "buy":
            yield from (claim("buy", step.unit, mood="order"), claim("shop", step.unit))
            yield claim("board", step.unit, mood="mention")  # a copy may merge onto the board
        case "sell":
            yield claim("sell", step.unit, mood="order")
        case "bench":
            yield claim("bench", step.unit, mood="order")
        case "field":
            yield from (claim("board", step.unit, mood="order"), claim("bench", step.unit, mood="mention"))
            if step.replaces:
                yield claim("bench", step.replaces, mood="order")
        case "equip":
            parts = game.items[step.item].recipe if game and step.item in game.items else ()
            yield from (claim("holds", id, step.unit, mood="order") for id in (step.item, *parts))
    if step.row is not None and step.col is not None:
        yield from on_hex(step.unit, step.row, step.col, "order")


def gold_orders(report: Report) -> Iterator[Claim]:
    """Of rolling and levelling, the plan forbids what it does not do."""
    ops, best = {step.op for step in report.plan.steps}, report.plan.choices[:1]
    rolls = "reroll" in ops
    yield claim("roll", mood="order", denied=not rolls)
    yield claim("level-up", mood="order", denied="xp" not in ops and not report.plan.then_level)
    yield claim("all-in", mood="order", denied=not any(each.action == "roll" and not each.gold for each in best))
    if best:
        yield claim("save", mood="order", denied=rolls)
    for id in report.economy.wanted if rolls else ():
        yield from (claim("roll", id, mood="order"), *prospect(id))


def on_hex(unit: str, row: int, col: int, mood: Mood) -> list[Claim]:
    return [claim(cue, unit, mood=mood) for cue in area_of(row, col)]


def area_of(row: int, col: int) -> tuple[Cue, Cue]:
    middle = COLUMNS // 2
    return "front" if row < ROWS // 2 else "back", "left" if col < middle else "centre" if col == middle else "right"


def prospect(unit: str) -> tuple[Claim, Claim]:
    """Buying and fielding it may be spoken of, though not ordered."""
    return claim("buy", unit, mood="mention"), claim("board", unit, mood="mention")
