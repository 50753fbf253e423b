"""Traditional characters, which the packs do not have, as simplified ones."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from opencc import OpenCC

_CHARACTER = re.compile("[\u4e00-\u9fff]")


def simplified(text: str) -> str:
    """Each character becomes exactly one, so that columns stay the same."""
    return _CHARACTER.sub(lambda match: _simplified_character(match[0]), text)


@cache
def _simplified_character(character: str) -> str:
    if character.encode("gb2312", "ignore"):  # already simplified, so most players never load the converter
        return character
    converted = _converter().convert(character)
    return converted if len(converted) == 1 else character


@cache
def _converter() -> "OpenCC":
    from opencc import OpenCC

    return OpenCC("t2s")
