"""A place in one line's terms, and what can be read or reported there without knowing the board."""

import re

from ...game.board import MAX_NAME, Span
from ...game.pack import Entity, Item, Unit
from ...messages.findings import reading as say
from ...messages.voice import Phrase
from ..names import Kinds, lexicon
from ..sheet import ReadingFindings, Written
from .keywords import LIST_FIELDS, VALUE_WORDS
from .prose import is_prose, with_holders_first, without_prose
from .scanner import Line, Term, join_typos, match_names, with_starred_units
from .values import RANGES

_END = Term("end", "", 0, 0)
_COLON = re.compile(r"\**[:：]")


class Cursor:
    def __init__(self, line: Line, notes: ReadingFindings, located: bool) -> None:
        """A line that is not `located` is a string in a snapshot's list: it has no line number, and is never prose."""
        self.line, self.notes, self.located, self.lexicon = line, notes, located, lexicon(notes.game)
        self.terms = join_typos(with_starred_units(match_names(line, self.lexicon), self.lexicon), notes)
        self.is_prose = located and is_prose(self.terms, line, notes)
        if self.is_prose:
            self.terms = without_prose(self.terms, line, notes)
        self.terms = with_holders_first(self.terms, line, notes)
        self.at = 0

    def __iter__(self) -> "Cursor":
        return self

    def __next__(self) -> Term:
        if self.at >= len(self.terms):
            raise StopIteration
        self.at += 1
        return self.terms[self.at - 1]

    def peek(self, ahead: int = 0) -> Term:
        return self.terms[self.at + ahead] if self.at + ahead < len(self.terms) else _END

    def previous(self) -> Term:
        """The term before the one just taken."""
        return self.terms[self.at - 2] if self.at > 1 else _END

    def follows_separator(self) -> bool:
        return self.previous().kind == "separator"

    def text(self, term: Term) -> str:
        return self.line.text[term.start : term.end]

    def has_colon(self, term: Term) -> bool:
        return bool(_COLON.match(self.line.text, term.end))

    def with_next(self, term: Term) -> Term:
        """Takes the next term, and gives one that covers both."""
        return Term(term.kind, term.key, term.start, next(self).end)

    def free_text(self, keyword: Term) -> tuple[str, Term]:
        """A comp's name runs to a semicolon or the end of the line."""
        end = next((each.start for each in self.terms[self.at :] if each.key in (";", "|")), self.line.end)
        text = self.line.text[keyword.end : end].rstrip()
        self._skip_to(end)
        value = text.lstrip(" \t\u3000:：=").strip('"“”')[:MAX_NAME]
        return value, Term("text", "", keyword.start, keyword.end + len(text))

    def player_name(self, keyword: Term) -> str:
        """What stands before a colon, or else a first word that is no unit."""
        colon, first = _COLON.search(self.line.text, keyword.end, self.line.end), self.peek()
        words = [each for each in self.terms[self.at :] if colon and each.start < colon.start()]
        is_a_label = len(words) > 1 and words[-1].kind == "keyword" and words[-1].key in (*VALUE_WORDS, *LIST_FIELDS)
        if colon and not is_a_label:
            end = colon.start()
        elif first.kind == "number" or (first.kind == "unknown" and not self.notes.elsewhere(first.key, Unit)):
            end = keyword.end if self.peek(1).kind in ("stars", "number") else first.end
        else:
            end = keyword.end
        self._skip_to(end)
        return self.line.text[keyword.end : end].strip()[:MAX_NAME]

    def meanings(self, term: Term, kinds: Kinds) -> list[Entity]:
        return self.lexicon.meanings(term.key, kinds) if term.kind == "name" else []

    def is_item(self, term: Term) -> bool:
        return bool(self.meanings(term, (Item,)))

    def name(self, term: Term, found: list[Entity]) -> str:
        """The id if there is just one, or else the words as typed."""
        name = self.text(term)[:MAX_NAME]
        if len(found) == 1:
            name = found[0].id
            self.notes.mention(found[0], self.span(term))
        return self.placed(name, term)

    def placed(self, name: str, term: Term) -> str:
        span = self.span(term)
        return Written.at(name, span) if span else name

    def span(self, term: Term) -> Span | None:
        return Span(self.line.number, term.start, term.end) if self.located else None

    def accepts(self, field: str, value: int | str, term: Term, before: int | str | None = None) -> bool:
        """Reports a value that is out of range, or that contradicts the one before."""
        if before not in (None, "", value):
            self.unread(term, say.GIVEN_TWICE, field=say.FIELDS[field](self.notes.lang), value=before)
            return False
        if isinstance(value, int) and not RANGES[field][0] <= value <= RANGES[field][1]:
            low, high = RANGES[field]
            self.unread(term, say.OUT_OF_RANGE, field=say.FIELDS[field](self.notes.lang), low=low, high=high)
            return False
        return True

    def unread(self, term: Term, reason: Phrase, **values: object) -> None:
        self.notes.unread(self.text(term), self.span(term), reason(self.notes.lang, **values))

    def _skip_to(self, column: int) -> None:
        while self.at < len(self.terms) and self.terms[self.at].start < column:
            self.at += 1
