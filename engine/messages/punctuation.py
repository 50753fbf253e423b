"""How each language joins words and sentences."""

from collections import Counter
from collections.abc import Iterable

from ..game.gameset import Lang

LIST_COMMA: dict[Lang, str] = {"en": ", ", "zh": "、"}
CLAUSE_COMMA: dict[Lang, str] = {"en": ", ", "zh": "，"}
SPACE: dict[Lang, str] = {"en": " ", "zh": ""}


def counted(names: Iterable[str]) -> list[str]:
    """Each once, as in "Ionic Spark ×2"."""
    listed = [*names]
    if len({*listed}) == len(listed):  # as nearly always, and reports make many lists
        return listed
    return [name if count == 1 else f"{name} ×{count}" for name, count in Counter(listed).items()]
