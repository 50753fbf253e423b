"""Notes and guides, split into passages."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from msgspec import Struct

from ...engine.knowledge.library import Passage
from ...engine.plain import decode, printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_NOTE_BYTES = 2 << 20
MAX_MARKDOWN_CHARS = 250_000  # markdown-it can take seconds on more, and other notes would wait
PASSAGE_CHARS = 600
_TITLE_CHARS = 120

_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(\w[^\n]*[:=].*?)\n(?:\1|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE
)
_LINE_END = re.compile(r"\r\n?|[\x85\u2028]")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")  # in text saved from a terminal
_FIELD = re.compile(r"^(\w+)[ \t]*[:=](.*)$", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?] )|(?<=[。！？；\n])")
_SET = re.compile(
    r"(?<![a-z0-9])(?:(?:(?:tft)?set[ _-]?|tft|s)(\d\d)(?!\d)|patch[ _-]?(\d\d)[._-]\d\d?(?!\d))"
    r"|第\s?(\d\d)\s?赛季|(?<![\d.])(\d\d)\.\d\d?\s?版本"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"\b(?P<month>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DATES = [  # 01/02/2026 is ambiguous, so it is no date
    re.compile(r"(?<!\d)(?P<year>20\d\d)[-/._年](?P<month>\d\d?)[-/._月](?P<day>\d\d?)(?!\d)"),
    re.compile(rf"{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>20\d\d)"),
    re.compile(rf"\b(?P<day>\d\d?)(?:st|nd|rd|th)? {_MONTH},? (?P<year>20\d\d)"),
]


class _Block(Struct, frozen=True):
    line: int
    text: str
    level: int = 0  # of a heading


class Note(Struct, frozen=True):
    name: str
    text: str
    outline: list[_Block]  # its title at line 0 and level 0, then its headings
    passages: tuple[Passage, ...]


def read_note(name: str, data: bytes) -> Note:
    """`name` is the file's path within the corpus. Raises ValueError if it is not text."""
    text = unicodedata.normalize("NFC", printable(_COLOUR.sub("", _LINE_END.sub("\n", decode(data)))))
    fields, text = _front_matter(text.replace("\ufeff", "").replace("\xa0", " "))
    path = PurePosixPath(name := printable(name))
    plain = path.suffix.lower() == ".txt" or len(text) > MAX_MARKDOWN_CHARS
    blocks = list(_plain_blocks(text) if plain else _markdown_blocks(text))
    if not blocks:
        return Note(name, text, [], ())
    title = fields.get("title") or (blocks[0].text if blocks[0].level == 1 else path.stem)
    first_line = blocks[0].text.partition("\n")[0]
    caption = first_line if blocks[0].level == 1 or (not blocks[0].level and len(first_line) <= 40) else ""
    note_set = _set_in([f"set {fields.get('set', '')}", fields.get("set", ""), title, caption, *reversed(path.parts)])
    note_date = _date_in([fields.get("date", ""), name, title, *(b.text[:80] for b in blocks[:2] if b.level < 2)])
    passages = []
    for headings, section in _sections(blocks):
        inner = [heading for heading in reversed(headings) if heading != title]
        full_title = " › ".join(part[:_TITLE_CHARS] for part in [title, *inner[:1]])
        day, number = _date_in(inner) or note_date, _set_in(inner) or note_set
        passages += [Passage(full_title, part.text, f"{name}:{part.line}", day, number) for part in _packed(section)]
    return Note(name, text, [_Block(0, title), *(block for block in blocks if block.level)], tuple(passages))


def set_named(text: str) -> int | None:
    """The one set that a title or a query names, as "Set 16", "S16", "第16赛季" or "patch 16.3"."""
    numbers = {int("".join(groups)) for groups in _SET.findall(unicodedata.normalize("NFKC", text).lower())}
    return numbers.pop() if len(numbers) == 1 else None


def _set_in(texts: Iterable[str]) -> int | None:
    return next(filter(None, map(set_named, texts)), None)


def _date_in(texts: Iterable[str]) -> str:
    for text in texts:
        for pattern in _DATES:
            if found := pattern.search(unicodedata.normalize("NFKC", text).lower()):
                month = _MONTHS.index(found["month"]) + 1 if found["month"] in _MONTHS else int(found["month"])
                with suppress(ValueError):
                    return date(int(found["year"]), month, int(found["day"])).isoformat()
    return ""


def _front_matter(text: str) -> tuple[dict[str, str], str]:
    """Its top-level fields, and the text with blank lines in its place so that line numbers hold."""
    found = _FRONT_MATTER.match(text[:10_000])
    if not found:
        return {}, text
    fields = {key.lower(): value.strip().strip("\"'") for key, value in _FIELD.findall(found[2])}
    return fields, "\n" * found[0].count("\n") + text[found.end() :]


def _plain_blocks(text: str) -> Iterator[_Block]:
    for number, line in enumerate(text.split("\n"), 1):
        if words := line.split():
            yield _Block(number, " ".join(words))


def _markdown_blocks(text: str) -> Iterator[_Block]:
    level, line = 0, 1
    cells: list[str] | None = None
    for token in _markdown().parse(text):
        line = token.map[0] + 1 if token.map else line
        content = ""
        match token.type:
            case "heading_open":
                level = int(token.tag[1])
            case "heading_close":
                level = 0
            case "tr_open":
                cells = []
            case "tr_close":
                content, cells = " | ".join(cells or ()), None
            case "inline" if cells is not None:
                cells.append(_inline_text(token))
            case "inline":
                content = _inline_text(token)
            case "fence" | "code_block":
                content = token.content
            case "html_block":
                content = re.sub(r"<!--.*?(?:-->|\Z)|<[^<>]*>", " ", token.content, flags=re.DOTALL)
        if words := printable(content).split():  # an entity such as &#x202e; is decoded only now
            yield _Block(line, " ".join(words), level)


def _inline_text(token: "Token") -> str:
    children = token.children or ()
    return "".join(" " if t.type.endswith("break") else "" if t.type == "html_inline" else t.content for t in children)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table")


def _sections(blocks: list[_Block]) -> Iterator[tuple[list[str], list[_Block]]]:
    """Each run of text, with the headings above it. A heading with nothing beneath it is its own text."""
    above: list[_Block] = []
    body: list[_Block] = []
    for block in [*blocks, _Block(0, "", 1)]:
        if not block.level:
            body.append(block)
            continue
        if body or (above and above[-1].level >= block.level):
            yield [heading.text for heading in above], body or above[-1:]
        above, body = [*(heading for heading in above if heading.level < block.level), block], []


def _packed(blocks: list[_Block]) -> Iterator[_Block]:
    """Short blocks joined and long ones cut between sentences."""
    line, text = 0, ""
    for block in blocks:
        for index, piece in enumerate(_pieces(block.text)):
            if text and len(text) + len(piece) >= PASSAGE_CHARS:
                yield _Block(line, text.strip())
                text = ""
            line = line if text else block.line
            text += piece if index else "\n" + piece
    yield _Block(line, text.strip())


def _pieces(text: str) -> Iterator[str]:
    if len(text) < PASSAGE_CHARS:
        yield text
        return
    for sentence in _SENTENCE_END.split(text):
        yield from textwrap.wrap(sentence, PASSAGE_CHARS - 1, drop_whitespace=False)
