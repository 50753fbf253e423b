"""Riot's tooltip markup as plain text, with its figures filled in."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from math import isfinite

from ...engine.game.gameset import Lang
from ...engine.messages.jobs import sets as say
from ...engine.plain import printable

Values = Mapping[str, object]  # by variable: a number, or a list of them by star level

MAX_TEXT = 4000
UNKNOWN = "?"  # for a figure that the game works out while it runs
_ROW = re.compile(r"<(row|expandRow)>(.*?)</\1>", re.DOTALL | re.IGNORECASE)
_SHOWN_ONLY_IN_GAME = re.compile(r"<(ShowIf(?:Custom)?)\.[^>]*>.*?</\1\b[^>]*>|\{\{[^}]*\}\}", re.DOTALL)
_VARIABLE = re.compile(r"@([^@\s*]+)(?:\*(\d+(?:\.\d+)?)%?)?@")
_BREAK = re.compile(r"<(?:br|li)\s*/?>|\\n", re.IGNORECASE)
_TAG = re.compile(r"</?\w[^<>]*>")
_ICON = re.compile(r"%i:(\w+)%(\s*\d)?")  # one that stands before a figure repeats the words after it
_LIVE_COUNTER = "@TFTUnitProperty"


def plain_text(markup: str, values: Sequence[Values], lang: Lang) -> str:
    """A trait has `values` for each tier, and a row for each. Anything else has one."""
    tiers = iter(values)

    def rows(found: re.Match[str]) -> str:
        chosen = values if found[1].lower() == "expandrow" else [next(tiers, {})]
        return "".join(_filled(found[2], [each]) + "\n" for each in chosen)

    text = _BREAK.sub("\n", _SHOWN_ONLY_IN_GAME.sub("", markup[:MAX_TEXT]))
    text = "\n".join(line for line in _ROW.sub(rows, text).splitlines() if _LIVE_COUNTER not in line)
    text = _ICON.sub(lambda found: found[2] or _stat(found[1], lang), _TAG.sub("", _filled(text, values)))
    text = re.sub(r"\(\s*\)", "", re.sub(r"\( +| +[),;.]", lambda found: found[0].strip(), html.unescape(text)))
    return "\n".join(filter(None, (" ".join(line.split()) for line in printable(text).splitlines())))


def _filled(text: str, values: Sequence[Values]) -> str:
    def figure(found: re.Match[str]) -> str:
        figures = (_figure(each, found[1], float(found[2] or 1)) for each in values)
        return "/".join(dict.fromkeys(filter(None, figures))) or (found[0] if _LIVE_COUNTER in found[0] else UNKNOWN)

    return _VARIABLE.sub(figure, text)


def _figure(values: Values, name: str, factor: float) -> str:
    keys = set(_keys(name))
    value = next((value for key, value in values.items() if key.lower() in keys), None)
    by_star = value[1:4] if isinstance(value, list) else [value]
    numbers = [f"{round(each * factor, 2):g}" for each in by_star if isinstance(each, int | float) and isfinite(each)]
    return "/".join(numbers[:1] if len(set(numbers)) == 1 else numbers)


def _keys(name: str) -> Iterator[str]:
    """Where CommunityDragon does not know a variable's name, it gives the name's 32-bit FNV-1a hash."""
    yield name.lower()
    digest = 0x811C9DC5
    for byte in name.lower().encode():
        digest = (digest ^ byte) * 0x01000193 % 2**32
    yield f"{{{digest:08x}}}"


def _stat(icon: str, lang: Lang) -> str:
    return f" {say.STAT_ICONS[icon](lang)} " if icon in say.STAT_ICONS else ""
