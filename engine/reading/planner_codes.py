"""Team Planner codes: what the game client copies and pastes."""

import re
from collections.abc import Iterable

from ..game.gameset import GameSet

PATTERN = r"[0-9a-f]{6,80}\s?TFTSet[0-9]{1,4}"  # loose, so that a code cut short is still told from a name

CODE_SLOTS = 10
_VERSION, _DIGITS = "02", 3


def planner_code(game: GameSet, unit_ids: Iterable[str]) -> str | None:
    """None if the code would lose a unit: the pack lacks its number, or there are more than ten."""
    units = [game.units[id] for id in dict.fromkeys(unit_ids)]
    numbers = [unit.planner_code for unit in units if not unit.summon]
    if not 0 < len(numbers) <= CODE_SLOTS or None in numbers:
        return None
    slots = "".join([f"{number:03x}" for number in numbers])
    return f"{_VERSION}{slots:0<{CODE_SLOTS * _DIGITS}}TFTSet{game.number}"


def is_only_a_code(text: str) -> bool:
    return bool(re.fullmatch(rf"\W*{PATTERN}\W*", text, re.IGNORECASE))


def planner_numbers(digits: str) -> list[int] | None:
    """The filled slots of the hex digits before `TFTSet`, or None if they are not a code's."""
    if len(digits) != len(_VERSION) + CODE_SLOTS * _DIGITS or not digits.startswith(_VERSION):
        return None
    slots = (int(digits[at : at + _DIGITS], 16) for at in range(len(_VERSION), len(digits), _DIGITS))
    return [number for number in slots if number]
