"""The model's stream, made into exactly four sections of checked sentences."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..answers import Dropped
from ..game.gameset import Lang
from ..messages.prose import text as say
from ..plain import printable
from .sentences import MAX_SENTENCE, Sentence, SentenceSplitter

if TYPE_CHECKING:
    from .factcheck import FactCheck

MAX_DROPPED = 40
MAX_DROPPED_IN_A_ROW = 10

_TITLES = [
    re.compile(words, re.IGNORECASE)
    for words in (
        r"(?:your |the |current )?board|(?:当前|目前)?(?:棋盘|场面|局面|阵容(?!规划|方向|推荐))",
        r"(?:your |the |game ?)?plan|(?:后续|阵容|运营)?(?:计划|规划|方向|思路)",
        r"(?:your |the )?econ|经济",
        r"item|position|装备|站位",
    )
]
_HEADING = re.compile(r"#+\s*(.*)|\*\*([^*.。]{1,40})\*\*[:：]?|([^.。,，:：]{1,25})[:：]")
_NUMBERING = re.compile(r"^[\W_]*(?:[\d一二三四][.)、]\W*)?")
_MARKUP = re.compile(r"https?:|www\.|\]\(|\]:|<[a-zA-Z/!]|```|&#?\w+;")
_REFERS_BACK = re.compile(r"\W*(?:(?:he|she|it|they|his|her|its|their|that|this|these|those)\b|[他她它这那])", re.I)


class Draft:
    """`feed` and `close` return the text that can now be shown."""

    def __init__(self, check: "FactCheck", fallback: Sequence[str], lang: Lang) -> None:
        self.dropped: list[Dropped] = []
        self._check, self._fallback, self._lang = check, fallback, lang
        self._splitter = SentenceSplitter()
        self._bodies: dict[int, str] = {}  # each section that the model has begun
        self._writing: int | None = None
        self._showing, self._shown = 0, 0  # a section, and how much of it has gone out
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
        text = sentence.text
        if sentence.starts_line and (heading := _HEADING.fullmatch(text)):
            title = _NUMBERING.sub("", heading[heading.lastindex or 0])
            section = next((at for at, words in enumerate(_TITLES) if words.match(title)), None)
            if section is not None and section not in self._bodies:
                self._writing, self._bodies[section] = section, ""
                self._previous, self._previous_dropped, text = "", False, ""
            elif text.startswith("#"):
                text, self._dropped_in_a_row = "", self._dropped_in_a_row + 1
        if any(map(str.isalnum, text)) and not text.startswith("```"):
            reason = self._objection(text)
            self._previous, self._previous_dropped = text, bool(reason)
            self._dropped_in_a_row = self._dropped_in_a_row + 1 if reason else 0
            if not reason:
                self._keep(sentence)
            elif len(self.dropped) < MAX_DROPPED:
                self.dropped.append(Dropped(text, reason))
        self._breaks += sentence.ends_line

    def _objection(self, text: str) -> str | None:
        if self._writing is None:
            return say.OUTSIDE_SECTIONS(self._lang)
        if _MARKUP.search(text):
            return say.HAS_MARKUP(self._lang)
        if len(text) > 20 and any(text in body for body in self._bodies.values()):
            return say.REPEATED(self._lang)
        if reason := self._check.problem(text, after=self._previous):
            return reason
        return say.RESTS_ON_DROPPED(self._lang) if self._previous_dropped and _REFERS_BACK.match(text) else None

    def _keep(self, sentence: Sentence) -> None:
        assert self._writing is not None
        body = self._bodies[self._writing]
        text = re.sub(r"##+", "", sentence.text).lstrip("#> ")
        if text.count("**") % 2:  # its other half is in another sentence, which may be dropped
            text = text.replace("**", "")
        if body and not self._breaks:
            gap = "" if body[-1] in "。！？" else " "
        else:
            gap = "" if not body else "\n" if sentence.bullet and self._in_list else "\n\n"
            gap += "- " if sentence.bullet else ""
        self._bodies[self._writing] = body + gap + text
        self._breaks, self._in_list = 0, sentence.bullet

    def _release(self, final: bool) -> str:
        """Sections go out in order, so one that comes early waits for those before it."""
        out = ""
        while self._showing < len(_TITLES):
            at = self._showing
            finished = final or (at in self._bodies and at != self._writing)
            body = self._bodies.get(at) or (self._fallback[at] if finished else "")
            if body:
                out += ("" if self._shown else heading(at, self._lang)) + body[self._shown :]
                self._shown = len(body)
            if not finished:
                break
            self._showing, self._shown = at + 1, 0
            out += "\n" * (self._showing == len(_TITLES))
        return out


def heading(section: int, lang: Lang) -> str:
    return "\n\n" * bool(section) + f"## {say.SECTIONS[section](lang)}\n\n"


def assemble(bodies: Sequence[str], lang: Lang) -> str:
    return "".join(heading(at, lang) + body for at, body in enumerate(bodies)) + "\n"
