"""Cutting a stream of Markdown into sentences, each held until it is whole."""

import re
import unicodedata
from collections.abc import Iterator

from msgspec import Struct

MAX_SENTENCE = 600

# The numbers of statements, as in [3][7], [3, 7] or 【A3】.
_MARK = r"[\[【［]\^?\s*\w?\d{1,3}(?:[\s,，、;–-]+\w?\d{1,3})*\s*[\]】］]"
_MARKS = re.compile(rf"\s*(?:{_MARK}[ ,，、]*(?={_MARK}))*{_MARK}")
_CLOSERS = "*_\"'”’)）」"
# Marks may follow the full stop, so a sentence is whole only once something else has begun.
_END = re.compile(
    rf"\n|(?:[.!?]+[{_CLOSERS}]*(?:(?:[ \t]*{_MARK})+\.?[ \t]*|[ \t]+)|[。！？]+[{_CLOSERS}]*(?:[ \t]*{_MARK})*[ \t]*)"
    rf"(?=[^\s\[【［.。！？{_CLOSERS[2:]}])"
)
_NO_END = re.compile(r"(?:\b(?:dr|mr|vs|lv|lvl|avg|approx|e\.g|i\.e|[a-z]\.[a-z])|^[\s#*]*\d{1,2})\.$", re.IGNORECASE)
_BULLET = re.compile(r"\s*(?:[-*+•]\s+|\d{1,2}(?:[.)]\s+|、))")


class Sentence(Struct, frozen=True):
    text: str
    starts_line: bool
    ends_line: bool
    bullet: bool  # its line is an item of a list


class SentenceSplitter:
    def __init__(self) -> None:
        self.held = ""
        self._starts_line = True
        self._bullet = False

    def feed(self, piece: str) -> Iterator[Sentence]:
        self.held += piece
        start = 0
        while end := _END.search(self.held, start):
            text = self.held[: end.end()]
            if end[0] != "\n" and _NO_END.search(text.rstrip()):
                start = end.end()
                continue
            self.held, start = self.held[end.end() :], 0
            if self._starts_line:
                marker = _BULLET.match(text)
                self._bullet, text = bool(marker), text[marker.end() if marker else 0 :]
            yield Sentence(text.strip(), self._starts_line, end[0] == "\n", self._bullet)
            self._starts_line = end[0] == "\n"

    def close(self, whole: bool) -> Iterator[Sentence]:
        """What is still held. From a stream that was cut, only if it is plainly a finished sentence."""
        if whole or re.search(rf"(?:\D[.!?]|[。！？])(?:\s*{_MARK})*\s*$", self.held):
            yield from self.feed("\n")


def take_marks(text: str) -> tuple[str, tuple[str, ...]]:
    """The text without its marks, and what they cite. One that opens it cites nothing: small models copy the list."""
    text = text[copied.end() :] if (copied := _MARKS.match(text)) else text
    marks = re.findall(r"\w?\d+", unicodedata.normalize("NFKC", "".join(_MARKS.findall(text))))
    bare = re.sub(r"(?<=[.。!！?？])[.。]$", "", _MARKS.sub("", text).strip())
    return bare, tuple(dict.fromkeys(marks))


def sentences(text: str) -> list[str]:
    return [sentence.text for sentence in SentenceSplitter().feed(text + "\n") if sentence.text]
