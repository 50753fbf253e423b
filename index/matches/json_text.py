"""The matches in JSON of any size: one value, an array, lines, or values end to end. Damage costs only its match."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from ...engine.messages.jobs import matches as say
from .faults import BROKEN, Fault
from .riot import Match
from .rows import Row
from .shapes import NO_MATCH, Entry, entries_of, is_complete

MAX_MATCH_CHARS = 1 << 20  # a real match has 20,000

_BROKEN = Fault.of(BROKEN, say.BROKEN_JSON)
_VALUE_START = re.compile(r'\{|"(?=\{\\")')  # a record, or one that is quoted as a string
_NOT_BETWEEN_VALUES = re.compile(r"[^\s\[\],\ufeff\x1a\x1e]")
_REMARK = re.compile(r"(?:```|//|#).*")  # a Markdown fence or a comment
_MOST_NESTED_FAILURES = 20
_riot_match = msgspec.json.Decoder(Match, strict=False)
_any_value = json.JSONDecoder(parse_constant=lambda _: None)  # pandas writes NaN


def entries_in_json(chunks: Iterator[str]) -> Iterator[Entry]:
    """Each record is decoded where it starts. One that is broken or too long is searched for the records inside it."""
    window = _Window(chunks)
    in_damage = in_wrapper = False
    failures = 0
    while True:
        between = window.skip_to_value()
        if _NOT_BETWEEN_VALUES.search(_REMARK.sub("", between)) and not (in_damage or in_wrapper):
            in_damage = True
            yield _BROKEN
        if window.is_finished:
            return
        if not window.is_at_value:
            continue
        is_a_field = between.rstrip().endswith(":")
        in_damage = in_damage and not between.endswith("\n")
        try:
            found = window.take_value()
        except (ValueError, RecursionError) as error:
            stop = error.pos if isinstance(error, json.JSONDecodeError) else window.at
            if window.is_cut_off(error):
                in_wrapper = True
            elif not in_damage:
                in_damage = True
                yield _BROKEN
            failures += 1  # deep nesting must not have the same text decoded again for each level
            window.at = max(window.at + 1, stop if failures > _MOST_NESTED_FAILURES else 0)
            continue
        if in_damage:
            found = [entry for entry in found if _is_no_fragment(entry, is_a_field)]
        if found:
            in_damage, failures = False, 0
        yield from found or ([] if in_damage or is_a_field else [NO_MATCH])


def _is_no_fragment(entry: Entry, is_a_field: bool) -> bool:
    """A broken match's `info`, and each of its players, would pass for a match without an id."""
    if isinstance(entry, Row):
        return bool(entry.match.id)
    return isinstance(entry, Match) and not (is_a_field and not entry.region)


class _Window:
    """A place in a long text, with at least a match's length of it at hand."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks, self._text, self._has_more = chunks, "", True
        self.at = 0
        self.is_at_value = False

    @property
    def is_finished(self) -> bool:
        return not self._has_more and self.at >= len(self._text)

    def skip_to_value(self) -> str:
        """Gives the text that was passed over. It stops early at the end of what is at hand."""
        self._fill()
        start = _VALUE_START.search(self._text, self.at)
        end = start.start() if start else len(self._text)
        between, self.at, self.is_at_value = self._text[self.at : end], end, bool(start)
        self._fill()
        return between

    def take_value(self) -> list[Entry]:
        line_end = self._text.find("\n", self.at, self.at + MAX_MATCH_CHARS)
        if line_end > 0:
            with suppress(ValueError, RecursionError):  # Riot's matches, one a line, are read far quicker this way
                if is_complete(match := _riot_match.decode(self._text[self.at : line_end])):
                    self.at = line_end
                    return [match]
        value, self.at = _any_value.raw_decode(self._text, self.at)
        return entries_of(value)

    def is_cut_off(self, error: Exception) -> bool:
        """Whether the value was sound for as long as any match is, and so must wrap several."""
        return self._has_more and isinstance(error, json.JSONDecodeError) and error.pos - self.at > MAX_MATCH_CHARS // 2

    def _fill(self) -> None:
        while self._has_more and len(self._text) - self.at < MAX_MATCH_CHARS:
            chunk = next(self._chunks, None)
            self._text, self.at, self._has_more = self._text[self.at :] + (chunk or ""), 0, chunk is not None
