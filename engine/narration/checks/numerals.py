"""Numbers, fractions and odds that are spelt out in either language, as digits."""

import re
from collections.abc import Callable

from ...reading.numerals import ENGLISH, value_of
from .naming import TRAIT, UNIT

ROUGHLY = "≈"  # marks a percentage that was written as a fraction

_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}

_WORD, _BIG = "|".join(sorted(ENGLISH, key=len, reverse=True)), "dozen|hundred|thousand|million"
_BELOW_100 = rf"(?:{_WORD})(?:(?<=ty)[ -](?:{_WORD}))?\b"
_HAN = "[零一二两三四五六七八九十百千万]"
_SPELT = re.compile(
    rf"\b(?:{_BELOW_100}|a(?= (?:{_BIG})))(?: (?:{_BIG})\b(?:(?: and)? {_BELOW_100})?)*"
    rf"|(?:[二两三四五六七八九][十百千万]|十[一二三四五六七八九]|一[百千万]){_HAN}*|(?<=分之){_HAN}+"
    rf"|{_HAN}+(?=分之)(?<!百)"
    rf"|(?<![下上这那每同唯第前\d])[一二两三四五六七八九十俩仨]{_HAN}*"
    rf"(?=[多余]?(?:[费星级金块元枚场局把张个件名次轮]|人口|[点滴]?血|点生命|回合|成(?!型)|连[胜败]|利息|阶段|{TRAIT}))"
    rf"|(?<=[是为要到有])[二两三四五六七八九](?=[,。]|$)|[俩仨](?={UNIT})",
    re.IGNORECASE,
)
_DECIMAL = re.compile(r"([零一二三四五六七八九])点([零一二三四五六七八九]+)(?![点些])")
_OF_GAMES = (
    r"(?= (?:of|the|its|their|your|all) (?:\S+ ){0,2}(?:time|games|matches|lobbies|boards|runs)|[ -](?:chance|shot))"
)
_IDIOMS: tuple[tuple[str, Callable[[re.Match[str]], str]], ...] = (
    (r"(\d+) point (\d)(?: (\d))?\b", lambda m: f"{m[1]}.{m[2]}{m[3] or ''}"),
    (r"(\d+) and a half", lambda m: f"{m[1]}.5"),
    (r"half a (?=place|rank|spot)|半个?(?=名)", lambda m: "0.5 "),
    (r"\ba (?:full|whole) (?=place|rank|spot)|整整1个?(?=名)", lambda m: "1.0 "),
    (r"legendary|[橙金]卡|传说级?", lambda m: "5-cost" if m[0].isascii() else "5费"),
    (r"([白绿蓝紫])卡", lambda m: f"{'白绿蓝紫'.index(m[1]) + 1}费"),
    (r"\$(\d)\b(?![.,]\d)|(?<=\bpay )(\d)(?= for)", lambda m: f"{m[1] or m[2]} gold"),
    (r"(\d+)[个张](?:棋子|[牌卡])[^\d。]{0,6}有了?(\d)[个张]", lambda m: f"{m[2]}/{m[1]}"),
    (r"百分之百", lambda m: "100%"),
    (r"百分之(\d+(?:\.\d+)?)", lambda m: f"{m[1]}%"),
    (
        r"coin[ -]?(?:flip|toss)|50[-/]50|even odds|五五开"
        r"|[一过]半(?=以上|左右|的?(?:概率|几率|机会|把握|对局|场次|时候))"
        r"|(?:(?<=率)|(?<=率[有是到])|(?<=率..))[一过]半|半数",
        lambda m: "超过" * ("过" in m[0]) + _share(1, 2),
    ),
    (r"十拿九稳|十有八九", lambda m: _share(85, 100)),
    (r"(\d+)分之(\d+)", lambda m: _share(int(m[2]), int(m[1]))),
    (r"(\d+) ?成(?!型)([一二三四五六七八九半])?", lambda m: _tenths(int(m[1]), m[2])),
    (r"(\d+) ?[局把场次][里中]?[^\d,。]{0,5}?(\d) ?[局把场次]", lambda m: _share(int(m[2]), int(m[1])) or m[0]),
    (
        r"\b(\d)(?: (?:games?|times?|lobb\w+|tries|rolls?|matches))?[ -](?:in|out of(?= \d+ (?:games|times))"
        r"|(?<=[a-z] )out of|of(?= every))[ -](?:every )?(\d+)\b(?![-.]\d| (?:more )?(?:round|turn))(?: games| times)?",
        lambda m: _share(int(m[1]), int(m[2])) or m[0],
    ),
    (
        rf"\b(?:(\d|an?)[ -])?({'|'.join(_PARTS)})s?{_OF_GAMES}",
        lambda m: _share(int(m[1]) if (m[1] or "").isdigit() else 1, _PARTS[m[2].lower()]),
    ),
)


def with_digits(text: str) -> str:
    text = _DECIMAL.sub(lambda m: f"{value_of(m[1])}." + "".join(str(value_of(digit)) for digit in m[2]), text)
    text = _SPELT.sub(lambda spelt: str(_value(spelt[0])), text)
    for written, rewrite in _IDIOMS:
        text = re.sub(written, rewrite, text, flags=re.IGNORECASE)
    return text


def _share(part: int, whole: int) -> str:
    return f"{ROUGHLY}{round(100 * part / whole)}%" if part < whole <= 100 else ""


def _tenths(tenths: int, more: str | None) -> str:
    """七成 is about 70%, and 七成七 is 77%."""
    return f"{tenths}{value_of(more)}%" if more and more != "半" else f"{ROUGHLY}{tenths}{5 if more else 0}%"


def _value(spelt: str) -> int:
    return value_of(spelt[0] if re.fullmatch("[一二两三四五六七八九]{2}", spelt) else spelt)  # 两三 is "two or three"
