"""How each language joins words and sentences."""

from ..game.gameset import Lang

LIST_COMMA: dict[Lang, str] = {"en": ", ", "zh": "、"}
CLAUSE_COMMA: dict[Lang, str] = {"en": ", ", "zh": "，"}
SPACE: dict[Lang, str] = {"en": " ", "zh": ""}
