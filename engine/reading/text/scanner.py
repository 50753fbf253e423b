"""Cuts a board's text into terms. Columns are always those of the text as it was given."""

import re

from msgspec import Struct

from ...game.board import COMMENT
from ...game.gameset import Lang
from ...game.pack import Item, Unit
from .. import planner_codes as planner
from ..chinese import simplified
from ..names import Lexicon, fold
from ..numerals import CHINESE_NUMBER, value_of
from ..sheet import MAX_WORDS, ReadingFindings, too_big
from .keywords import KEYWORD_STARTS, KEYWORDS, UNIT_LISTS, VALUE_WORDS

LINE_END = re.compile(r"\r\n|\r|\n")
COLOUR = r"\x1b\[[0-9;]{0,20}m"  # in text copied from a terminal

# Each character becomes exactly one, so that columns stay the same.
_PLAIN = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "‐‑‒–—―−"), ord("-"))
    | dict.fromkeys(map(ord, "‘’ʼ´`"), ord("'"))
    | dict.fromkeys(map(ord, "⭐✦✪🌟"), ord("★"))
    | dict.fromkeys(map(ord, "\ufeff\u200b"), ord(" "))
    | str.maketrans("、。【】×", ",;[]x")
)
_BOLD = re.compile(r"(?<![\w*])\*\*(\w[^*]{0,80})(?<=[\w:])\*\*")
SYLLABLE = r"\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff"
_LETTER = rf"(?:[^\W0-9_{SYLLABLE}\u1100-\u11ff]|[\u0300-\u036f])"
_TOKEN = re.compile(
    rf"""
    (?P<plain>(?!set|season|tft|cost|[a-f]{{6}})(?a:[a-z]{{3,}})(?![\w'\u0300-\u036f]))\ ?  # most words, found fast
  | (?P<bullet>^\s*(?:[0-9]{{1,2}}(?:[.)](?=\s*[^\s0-9])|,(?=[{SYLLABLE}]))|[-*](?=\s)))
  | \s+ | {COLOUR} | ^'{{3}}[a-z]{{0,12}}$  # a Markdown fence, whose backticks are apostrophes by now
  | (?P<comment>{COMMENT})
  | (?P<code>(?<![a-z0-9]){planner.PATTERN})
  | (?P<set>(?:(?:tft\s?)?(?:set|season|赛季|세트|시즌)[\s:=]{{0,9}}s?|s(?=[0-9]{{2}})|tft\s)
        [0-9]{{1,4}}(?:\.[0-9]+)?(?![0-9_])(?:\s?赛季(?![\s:=]*s?[0-9]{{2}}))? | 第?[0-9]{{2}}赛季)
  | (?P<hex>@\s?[(\[]?[0-9]{{1,4}}(?:\s?[,\-]\s?|\s)[0-9]{{1,4}}[)\]]? | [(\[]\s?[0-9]{{1,4}}\s?,\s?[0-9]{{1,4}}\s?[)\]]
        | r[0-9]{{1,4}}\s?c[0-9]{{1,4}} | (?<=\s)[0-9],[0-9](?!\S))
  | (?P<square>@?[a-d][0-9](?![0-9a-z_]))
  | (?P<cost>(?<![0-9])[1-7一二三四五七][\s-]?(?:costs?(?![a-z]|[\s:=]+[0-9])|费卡?|코스트)
        | (?:cost[\s:=]{{0,3}}|\$)[1-7](?![0-9]))
  | (?P<stars>[0-9一二两三四](?:[\s-]?stars?(?![a-z]|[\s:=]+[1-4](?![0-9]))
        | \s?(?:[★☆]+|\*+(?![0-9]))|星级?|성|\s[星성](?!\w))\ufe0f?
        | (?:[★☆*]\ufe0f?)+(?![0-9]))
  | (?P<times>[x*★][0-9]{{1,4}}(?![0-9]))
  | (?P<copies>[0-9]{{1,4}}x(?![a-z]))
  | (?P<pair>[0-9]{{1,4}}-[0-9]{{1,4}} | [0-9]\s-\s[0-9](?![0-9]) | [0-9]{{1,4}}\.(?!0+(?![0-9]))[0-9]{{1,4}})
  | (?P<number>[+-]?[0-9]{{1,9}}(?:\.0+|/[0-9]+)?)
  | (?P<spelt>{CHINESE_NUMBER}(?=级|人口|金|块|血|连[胜败]|经验) | (?<=等级|人口|金币|血量|经验){CHINESE_NUMBER})
  | (?P<word>[a-z][a-z0-9]{{0,20}}(?:_[a-z0-9]+)+ | [{SYLLABLE}] | [\u1100-\u115f][\u1160-\u11ff]*
        | {_LETTER}+(?:'{_LETTER}+)*)
  | (?P<separator>[,;|])
  | (?P<at>@)
  | (?P<dash>-\s{{0,20}}$)
    """,
    re.VERBOSE | re.IGNORECASE,
)
# How alike a word must be to a name, out of 100. One wrong character is half of many a Chinese name.
_SURE, _SURE_IN_CHINESE, _HALF = 80, 65, 50
_SHORTEST_TYPO = 5  # bytes; too many shorter words are like some name
_LONGEST_NAME = 4  # terms


class Term(Struct):
    """`kind` is a group of the pattern above until words are matched. They become name, keyword or unknown."""

    kind: str
    key: str
    start: int
    end: int


class Line(Struct):
    number: int
    text: str
    tokens: list[Term]
    end: int  # where its comment starts


def scan(text: str, lang: Lang) -> list[Line]:
    """Every line that is not just a comment. A run of blank lines is one."""
    lines: list[Line] = []
    words = 0
    for number, line in enumerate(LINE_END.split(text)):
        plain = line if line.isascii() and "`" not in line else simplified(line.translate(_PLAIN))
        if "**" in plain:
            plain = _BOLD.sub(r"  \1  ", plain)
        tokens, end = [], len(line)
        for match in _TOKEN.finditer(plain):
            kind = match.lastgroup
            if kind == "plain":
                tokens.append(Term("word", match["plain"].lower(), *match.span("plain")))
            elif kind == "comment":
                end = match.start()
            elif kind and kind not in ("bullet", "cost"):
                token = match[0]
                key = token.lower() if kind != "word" or (token.isascii() and token.isalpha()) else fold(token)
                if kind == "spelt":
                    kind, key = "number", str(value_of(token))
                tokens.append(Term(kind, key, *match.span()))
            if words + len(tokens) > MAX_WORDS:
                raise too_big("words", MAX_WORDS, lang)
        words += len(tokens)
        if tokens or (end == len(line) and lines and lines[-1].tokens):
            lines.append(Line(number, line, tokens, end))
    return lines


def match_names(line: Line, lexicon: Lexicon) -> list[Term]:
    """Takes the longest name or keyword at each word, whatever the spaces and punctuation inside it."""
    tokens, table = line.tokens, lexicon.table
    terms: list[Term] = []
    at = 0
    while at < len(tokens):
        first = found = tokens[at]
        key, first_at, at = "", at, at + 1
        for index in range(first_at, len(tokens)):
            token = tokens[index]
            if token.kind != "word" and token.kind != "number":
                break
            key += token.key
            if key in KEYWORDS:
                found, at = Term("keyword", KEYWORDS[key], first.start, token.end), index + 1
            elif key in table:
                found, at = Term("name", key, first.start, token.end), index + 1
            elif key not in KEYWORD_STARTS and not lexicon.begins(key):
                break
        if terms and _is_one_word(terms[-1], found):
            before = terms[-1]
            head = (
                tokens[first_at - 1].key if before.kind == "keyword" else before.key
            )  # a keyword's key is its meaning
            terms[-1] = Term("unknown", head + first.key, before.start, found.end)
        else:
            terms.append(Term("unknown", found.key, found.start, found.end) if found.kind == "word" else found)
    return terms


def with_starred_units(terms: list[Term], lexicon: Lexicon) -> list[Term]:
    """Only units have stars, so the 泰坦 of `泰坦 2星` is Nautilus, though elsewhere it is an item."""
    settled, awaits_number = terms[:], False  # whether a number here would belong to something earlier
    for at, term in enumerate(terms):
        if term.kind == "name" and lexicon.meanings(term.key, (Item,)):
            following = [each.key if each.kind == "keyword" else each.kind for each in terms[at + 1 : at + 3]]
            has_stars = following[:1] == ["stars"] or (
                following[:1] == ["number"] and not {*following} & {*VALUE_WORDS}
            )
            is_starred = (has_stars and not awaits_number) or (at == 1 and terms[0].kind == "stars")
            opens_a_list = at > 0 and terms[at - 1].kind == "keyword" and terms[at - 1].key in UNIT_LISTS
            if (is_starred or opens_a_list) and len(units := lexicon.units_called(term.key)) == 1:
                settled[at] = Term("name", fold(units[0].id), term.start, term.end)
        if term.kind in ("stars", "number"):
            awaits_number = False
        elif term.kind == "name" and lexicon.meanings(settled[at].key, (Unit,)):
            awaits_number = True
        elif (term.kind, term.key) in (("keyword", "items"), ("keyword", "loose")):
            awaits_number = True  # what follows are items, and a number there counts them
    return settled


def is_misspelt_name(term: Term, notes: ReadingFindings) -> bool:
    """Whether an unknown term is so like a name that it can hardly be an ordinary word."""
    least = _SURE if term.key.isascii() else _SURE_IN_CHINESE
    return len(term.key.encode()) >= _SHORTEST_TYPO and _likeness(term, notes) >= least


def join_typos(terms: list[Term], notes: ReadingFindings) -> list[Term]:
    """`Infinity Egde` is one misspelt name, not a short name and a stray word."""
    if all(term.kind != "unknown" for term in terms):
        return terms
    joined: list[Term] = []
    at, last_was_noise = 0, False
    while at < len(terms):
        size = next((n for n in range(_LONGEST_NAME, 1, -1) if _is_one_typo(terms[at : at + n], n, notes)), 1)
        term = _joined(terms[at : at + size]) if size > 1 else terms[at]
        is_noise = term.kind == "unknown" and _likeness(term, notes) < (_SURE if term.key.isascii() else _HALF)
        if is_noise and last_was_noise:
            term = _joined([joined.pop(), term])
        joined.append(term)
        at, last_was_noise = at + size, is_noise
    return joined


def _is_one_word(before: Term, word: Term) -> bool:
    """Chinese has no spaces, so a one-character nickname that touches unknown characters is part of their word."""
    if before.end != word.start:
        return False
    if word.kind == "word":
        return before.kind == "unknown" or _is_one_character(before)
    return before.kind == "unknown" and _is_one_character(word)


def _is_one_character(term: Term) -> bool:
    return term.end - term.start == 1 and (term.kind == "name" or term.key == "nothing")


def _is_one_typo(terms: list[Term], size: int, notes: ReadingFindings) -> bool:
    kinds = {term.kind for term in terms}
    if len(terms) < size or "unknown" not in kinds or not kinds <= {"unknown", "name"}:
        return False
    whole = _joined(terms)
    likeness = _likeness(whole, notes)
    if likeness < (_SURE if whole.key.isascii() else _SURE_IN_CHINESE):
        return False
    # Joining must help: the whole has to match better than its parts do, and better than a known name in it explains.
    shorter = [_joined(part) for part in (terms[1:], terms[:-1]) if any(each.kind == "unknown" for each in part)]
    held = [200 * len(term.key) / (len(term.key) + len(whole.key)) for term in terms if term.kind == "name"]
    return all(likeness > other + 0.01 for other in held + [_likeness(part, notes) for part in shorter])


def _likeness(term: Term, notes: ReadingFindings) -> float:
    scored = notes.close(term.key)
    return scored[0][0] if scored else 0


def _joined(terms: list[Term]) -> Term:
    return Term("unknown", "".join([term.key for term in terms]), terms[0].start, terms[-1].end)
