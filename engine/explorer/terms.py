"""Cuts a typed filter into names, numbers and the few words that join them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from ..game.gameset import GameSet, Lang
from ..game.pack import Entity, Item, Trait, Unit
from ..reading.names import fold, lexicon
from ..reading.numerals import CHINESE_NUMBER, ENGLISH, value_of
from .naming import UnknownName, ambiguous_name

Word = Literal["not", "star", "level", "comp", "patch", "region", "all", "vs", "or", "on", "with", "and", "more"]
Kind = Word | Literal["name", "number", "times", "stars", "version", "platform", "comma", "unknown"]

_WORDS: dict[Word, tuple[str, ...]] = {
    "not": ("no", "not", "without", "except", "不要", "不带", "不含", "不上", "不是", "不在", "没有", "没带",
            "排除", "无", "非"),
    "star": ("star", "stars", "starred", "星", "星级"),
    "level": ("level", "lvl", "lv", "等级", "级", "人口"),
    "comp": ("comp", "阵容"),
    "patch": ("patch", "版本"),
    "region": ("region", "server", "服务器", "地区"),
    "all": ("all patches", "patch all", "全部版本", "所有版本"),
    "vs": ("vs", "versus", "against", "对比", "还是"),
    "or": ("or", "或", "或者"),
    "on": ("on", "给"),
    "with": ("with", "holding", "has", "at", "in", "a", "an", "the", "带", "有", "的", "出", "开"),
    "and": ("and", "和", "加"),
    "more": ("or more", "or higher", "以上", "及以上"),
}  # fmt: skip
_KEYWORDS: dict[str, Word] = {fold(word): meaning for meaning, words in _WORDS.items() for word in words}
_PLATFORMS = {"韩服": "kr", "美服": "na", "欧服": "euw", "日服": "jp", "台服": "tw", "eune": "eun", "oce": "oc"}
_PLATFORMS |= {each: each for each in ("kr", "na", "euw", "jp", "br", "tw", "vn")}
_LONGEST_NAME = 12  # tokens
_TOKEN = re.compile(
    rf"""
    (?P<version>\d{{1,3}}\.\d{{1,3}} | \d{{4}}-\d\d-\d\d)
  | (?P<times>(?<![a-z])[x×]\d(?!\d) | \d[x×](?![a-z]) | [两双][把个件] | \bdouble(?=\s))
  | (?P<number>\d{{1,9}} | {CHINESE_NUMBER})
  | (?P<stars>[★☆*⭐]+)
  | (?P<word>[a-z][a-z0-9]*(?:_[a-z0-9]+)+ | (?:na|euw|eun|br|jp|oc|la|tr|tw|vn|sg|me)[12](?!\d)
        | [a-z\u00c0-\u024f]+(?:['’][a-z]+)* | [^\W\d_])
  | (?P<comma>[,;、。|\n])
  | (?P<not>!|(?<![^\s,;])-(?=\w))
  | (?P<more>(?<=[\d★☆*⭐星级])\+(?!\w))
  | (?P<or>/)
  | (?P<unknown>[<>≤≥≠~])
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Term(Struct, frozen=True):
    kind: Kind
    text: str
    value: int = 0  # of a number, a multiple or stars
    meanings: tuple[Entity, ...] = ()
    touches: bool = False  # nothing parts it from the term before


def terms_of(text: str, game: GameSet) -> list[Term]:
    """The longest name or word at each place. What is neither comes back as unknown."""
    text = unicodedata.normalize("NFKC", text)
    tokens, names = list(_TOKEN.finditer(text)), lexicon(game)
    terms: list[Term] = []
    at = 0
    while at < len(tokens):
        first = tokens[at]
        touches = at > 0 and tokens[at - 1].end() == first.start()
        term, size, key = _plain_term(first, touches), 1, ""
        for length, token in enumerate(tokens[at : at + _LONGEST_NAME], 1):
            if token.lastgroup not in ("word", "number"):
                break
            key += fold(token[0])
            spelt = text[first.start() : token.end()]
            if key in _KEYWORDS:
                term, size = Term(_KEYWORDS[key], spelt, touches=touches), length
            elif (meanings := names.meanings(key, (Unit, Item, Trait))) and (length > 1 or term.kind != "number"):
                term, size = Term("name", spelt, meanings=tuple(meanings), touches=touches), length
            elif key in names.missing_emblems:
                term, size = Term("unknown", spelt, touches=touches), length
            elif key in _PLATFORMS:
                term, size = Term("platform", _PLATFORMS[key]), length
        terms.append(term)
        at += size
    return terms


def is_named(term: Term, game: GameSet) -> bool:
    """Whether it speaks of this set, if only of an emblem that one of its traits lacks."""
    return term.kind == "name" or fold(term.text) in lexicon(game).missing_emblems


def likeness_of_unknown(terms: Iterable[Term], game: GameSet) -> float:
    """Out of 100: how well this set can say what a misspelt name should have been."""
    unknown = "".join(term.text for term in terms if term.kind == "unknown")
    return max((score for score, _ in lexicon(game).scored(unknown)), default=0)


def refuse_unknown(terms: list[Term], game: GameSet, lang: Lang) -> None:
    """Chinese has no spaces, so a misspelt name is its unknown characters and the lone ones that touch them."""
    start = next((at for at, term in enumerate(terms) if term.kind == "unknown"), None)
    if start is None:
        return

    def is_fragment(term: Term) -> bool:
        return term.kind == "unknown" or (term.kind == "name" and len(term.text) == 1)

    end = start + 1
    while start and terms[start].touches and is_fragment(terms[start - 1]):
        start -= 1
    while end < len(terms) and is_fragment(terms[end]) and (terms[end].touches or terms[end].text.isascii()):
        end += 1
    name = "".join(term.text if term.touches else f" {term.text}" for term in terms[start:end]).strip()
    raise UnknownName(name, (Unit, Item, Trait), game, lang)


def meaning_of(term: Term, preferred: tuple[type[Entity], ...], game: GameSet, lang: Lang) -> Entity:
    """A word may name things of several kinds. Its place in the filter says which kind is likeliest."""
    found = next(fitting for kind in preferred if (fitting := [x for x in term.meanings if isinstance(x, kind)]))
    if len(found) > 1:
        raise ambiguous_name(term.text, [game.names[lang][each.id] for each in found], lang)
    return found[0]


def _plain_term(token: re.Match[str], touches: bool) -> Term:
    text = token[0]
    match token.lastgroup:
        case "number":
            return Term("number", text, int(text) if text.isdecimal() else value_of(text), touches=touches)
        case "times":
            return Term("times", text, next((int(digit) for digit in text if digit.isdecimal()), 2))
        case "stars":
            return Term("stars", text, len(text), touches=touches)
        case "version" | "comma" | "not" | "more" | "or" as kind:
            return Term(kind, text)
        case _ if text.lower() in ENGLISH:
            return Term("number", text, ENGLISH[text.lower()])
        case _ if text[-1].isdecimal() and "_" not in text:
            return Term("platform", text.lower())
        case _:
            return Term("unknown", text, touches=touches)
