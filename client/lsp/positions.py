"""A document's text, and the translation between the daemon's columns and the editor's."""

import re
from difflib import SequenceMatcher

from lsprotocol import types as lsp
from pygls.workspace import PositionCodec

from ...engine.game.board import COMMENT, Span

# Not str.splitlines, which also breaks at form feeds and U+2028.
_LINE_END = re.compile(r"\r\n|\r|\n")
_COMMENT = re.compile(COMMENT)


class Positions:
    """The daemon counts code points; the editor counts in the encoding that was agreed."""

    def __init__(self, text: str, codec: PositionCodec) -> None:
        self.text = text
        self.lines = _LINE_END.split(text)
        self._codec = codec

    def position(self, line: int, column: int) -> lsp.Position:
        return self._codec.position_to_client_units(self.lines, lsp.Position(line, column))

    def range(self, span: Span) -> lsp.Range:
        return lsp.Range(self.position(span.line, span.start), self.position(span.line, span.end))

    def cursor(self, position: lsp.Position) -> tuple[int, int]:
        line = min(position.line, len(self.lines) - 1)
        within = lsp.Position(line, min(position.character, self._codec.client_num_units(self.lines[line])))
        return line, self._codec.position_from_client_units(self.lines, within).character

    def first_line(self) -> Span:
        """Where something that is about the whole board goes: the first line that says something, less its comment."""
        for number, line in enumerate(self.lines):
            if said := _COMMENT.sub("", line).lstrip("\ufeff").strip():
                return Span(number, line.index(said), line.index(said) + len(said))
        return Span(len(self.lines) - 1, len(self.lines[-1]), len(self.lines[-1]))

    def with_span(self, span: Span, text: str) -> str:
        line = self.lines[span.line]
        changed = line[: span.start] + text + line[span.end :]
        return "\n".join([*self.lines[: span.line], changed, *self.lines[span.line + 1 :]])

    def says(self, text: str) -> bool:
        """Whether it is this text, apart from the line ends that editors choose for themselves."""
        return _LINE_END.split(text.rstrip("\r\n")) == _LINE_END.split(self.text.rstrip("\r\n"))

    def edits_to(self, text: str) -> list[lsp.TextEdit]:
        """Only the lines that differ are touched, so the cursor and marks elsewhere stay."""
        line_end = found[0] if (found := _LINE_END.search(self.text)) else "\n"
        if not self.lines[-1] and not text.endswith(("\r", "\n")):
            text += line_end
        old, new = (_with_ends(lines, line_end) for lines in (self.lines, _LINE_END.split(text)))

        def start_of(line: int) -> lsp.Position:
            return lsp.Position(line, 0) if line < len(old) else self.position(line - 1, len(old[-1]))

        def edit(first: int, last: int, inserted: str) -> lsp.TextEdit:
            if 0 < first == last == len(old) - 1 and not old[-1] and inserted.endswith(line_end):
                # Lines that are added past the last line end would leave a blank one after them in Neovim.
                end = self.position(first - 1, len(self.lines[first - 1]))
                return lsp.TextEdit(lsp.Range(end, end), line_end + inserted.removesuffix(line_end))
            return lsp.TextEdit(lsp.Range(start_of(first), start_of(last)), inserted)

        return [
            edit(first, last, "".join(new[new_first:new_last]))
            for tag, first, last, new_first, new_last in SequenceMatcher(None, old, new).get_opcodes()
            if tag != "equal"
        ]


def _with_ends(lines: list[str], line_end: str) -> list[str]:
    return [*(line + line_end for line in lines[:-1]), lines[-1]]
