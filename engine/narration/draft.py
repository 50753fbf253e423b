"""The model's stream, made into exactly four sections of checked sentences."""

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from ..answers import Dropped
from ..game.gameset import Lang
from ..messages.prose import text as say
from ..plain import printable
from ..report import Section
from .sentences import MAX_SENTENCE, Sentence, SentenceSplitter, take_marks
from .templates import heading, paragraphs

if TYPE_CHECKING:
    from .citations.check import CitationCheck

MAX_DROPPED = 40
MAX_DROPPED_IN_A_ROW = 10

_TITLES = {section: re.compile(f"{words.en}|{words.zh}", re.IGNORECASE) for section, words in say.HEADINGS.items()}
_HEADING = re.compile(r"#+\s*(.*)|\*\*([^*.。]{1,40})\*\*[:：]?|([^.。,，:：]{1,25})[:：]")
_NUMBERING = re.compile(r"^[\W_]*(?:[\d一二三四][.)、]\W*)?")
_MARKUP = re.compile(r"https?:|www\.|[\[\]【】［］]|<[a-zA-Z/!]|```|&#?\w+;")
_REFERS_BACK = re.compile(rf"\W*(?:{say.REFERS_BACK.en}|{say.REFERS_BACK.zh})", re.IGNORECASE)
_AFTERTHOUGHT = re.compile(f"(?P<en>{say.AFTERTHOUGHT.en})|(?P<zh>{say.AFTERTHOUGHT.zh})")
_LEAD_IN = re.compile(f"^(?:{say.LEAD_IN.zh})")
_MOST_CUTS = 3


class Draft:
    """`feed` and `close` return the text that can now be shown.

    Each section opens with its head. Its `fallback` follows if none of the model's sentences for it is kept.
    """

    def __init__(
        self, check: "CitationCheck", heads: Mapping[Section, str], fallback: Mapping[Section, str], lang: Lang
    ) -> None:
        self.dropped: list[Dropped] = []
        self._check, self._heads, self._fallback, self._lang = check, heads, fallback, lang
        self._splitter = SentenceSplitter()
        self._bodies: dict[Section, str] = {}  # each section that the model has begun
        self._writing: Section | None = None
        self._unfinished, self._shown = list(_TITLES), 0  # and how much of the first of them has gone out
        self._breaks = 0  # line ends since the last sentence that was kept
        self._in_list = False
        self._previous, self._previous_dropped = "", False
        self._dropped_in_a_row = 0

    def feed(self, piece: str) -> str:
        for sentence in self._splitter.feed(printable(piece)):
            self._take(sentence)
        return self._release(final=False)

    def close(self, whole: bool) -> str:
        for sentence in self._splitter.close(whole):
            self._take(sentence)
        return self._release(final=True)

    @property
    def hopeless(self) -> bool:
        """The model is looping or off the subject, and waiting for the rest would only cost time and tokens."""
        return self._dropped_in_a_row >= MAX_DROPPED_IN_A_ROW or len(self._splitter.held) > 2 * MAX_SENTENCE

    @property
    def source(self) -> str:
        written = sum(map(bool, self._bodies.values()))
        return "model" if written == len(_TITLES) else "mixed" if written else "template"

    def _take(self, sentence: Sentence) -> None:
        text, marks = take_marks(sentence.text)
        if sentence.starts_line and (titled := _HEADING.fullmatch(text)):
            title = _NUMBERING.sub("", titled[titled.lastindex or 0])
            section = next((each for each, words in _TITLES.items() if words.match(title)), None)
            if section is not None and section not in self._bodies:
                self._writing, self._bodies[section] = section, ""
                self._previous, self._previous_dropped, text = "", False, ""
            elif text.startswith("#"):
                text, self._dropped_in_a_row = "", self._dropped_in_a_row + 1
        if any(map(str.isalnum, text)) and not text.startswith("```"):
            self._judge(text, marks, sentence.bullet)
        self._breaks += sentence.ends_line

    def _judge(self, text: str, marks: tuple[str, ...], bullet: bool) -> None:
        """Where only what follows a "so" or a "but" fails, the part before it is shown."""
        reason = self._objection(text, marks)
        kept, lost = text, ""
        if reason:
            parts = ((head, tail) for head, tail in _cuts(text) if not self._objection(head, marks))
            kept, lost = next(parts, ("", text))
        self._previous, self._previous_dropped = kept or text, not kept
        self._dropped_in_a_row = 0 if kept else self._dropped_in_a_row + 1
        if kept:
            self._keep(kept, bullet)
        if reason and len(self.dropped) < MAX_DROPPED:
            self.dropped.append(Dropped(lost, reason))

    def _objection(self, text: str, marks: tuple[str, ...]) -> str | None:
        if self._writing is None:
            return say.OUTSIDE_SECTIONS(self._lang)
        if _MARKUP.search(text):
            return say.HAS_MARKUP(self._lang)
        if len(text) > 20 and any(text in body for body in (*self._heads.values(), *self._bodies.values())):
            return say.REPEATED(self._lang)
        if reason := self._check.problem(text, marks, after=self._previous):
            return reason
        return say.RESTS_ON_DROPPED(self._lang) if self._previous_dropped and _REFERS_BACK.match(text) else None

    def _keep(self, text: str, bullet: bool) -> None:
        assert self._writing is not None
        body = self._bodies[self._writing]
        text = re.sub(r"##+", "", text).lstrip("#> ")
        if text.count("**") % 2:  # its other half is in another sentence, which may be dropped
            text = text.replace("**", "")
        if body and not self._breaks:
            gap = "" if body[-1] in "。！？" else " "
        else:
            gap = "" if not body else "\n" if bullet and self._in_list else "\n\n"
            gap += "- " if bullet else ""
        self._bodies[self._writing] = body + gap + text
        self._breaks, self._in_list = 0, bullet

    def _release(self, final: bool) -> str:
        """Sections go out in order, so one that comes early waits for those before it."""
        out = ""
        while self._unfinished:
            section = self._unfinished[0]
            finished = final or (section in self._bodies and section != self._writing)
            body = self._bodies.get(section) or (self._fallback[section] if finished else "")
            if text := paragraphs(self._heads[section], body):
                out += ("" if self._shown else heading(section, self._lang)) + text[self._shown :]
                self._shown = len(text)
            if not finished:
                break
            self._unfinished, self._shown = self._unfinished[1:], 0
            out += "" if self._unfinished else "\n"
        return out


def _cuts(text: str) -> Iterator[tuple[str, str]]:
    """The sentence's opening as a sentence of its own, and the rest; the longest opening first."""
    for cut in reversed(list(_AFTERTHOUGHT.finditer(text))[:_MOST_CUTS]):
        stop = say.FULL_STOP("zh" if cut["zh"] else "en")
        yield _LEAD_IN.sub("", text[: cut.start()]) + stop, text[cut.end() :]
