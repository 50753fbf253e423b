"""Changes only those parts of a board's text that differ, so that its comments and layout stay."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from ...game.board import COMMENT, Board, BoardUnit, Span
from ..names import lexicon
from ..sheet import ReadingFindings, Sheet, SheetEntry
from .keywords import NUMBER_FIELDS, keyword
from .scanner import LINE_END, match_names, scan
from .writing import Writer, units_of

Value = BoardUnit | str

_FACTS = ("set", "stage", *NUMBER_FIELDS)
_LINES = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")
_SEPARATORS = " \t\u3000,，、;；"


def rewrite(text: str, sheet: Sheet, before: Board, after: Board, writer: Writer) -> str:
    """`before` is the sheet's board with ids. The result should be read back, as a text can be too odd to patch."""
    changes: dict[Span, str] = {}
    entries: defaultdict[str, list[SheetEntry]] = defaultdict(list)
    for entry in sheet.entries:
        entries[entry.field].append(entry)
    new_facts: list[str] = []
    new_lines: list[str] = []
    new_opponents: list[str] = []
    facts = [entry.spans[0] for entry in sheet.entries if entry.field in _FACTS]
    for field in ("units", "bench", "shop", "items", "unlocked"):
        added = _change_list(entries[field], getattr(before, field), getattr(after, field), field, writer, changes)
        if field == "units":
            new_lines += writer.unit_lines(units_of(added), units_of(before.units))
        elif added:
            new_lines.append(f"{keyword(field, writer.lang)} {writer.values(added)}")
    for field in (*_FACTS, "name", "bonus_traits", "target", "opponents"):
        if getattr(before, field) == getattr(after, field):
            continue
        spans, written = [span for entry in entries[field] for span in entry.spans], writer.field(after, field)
        changes |= dict.fromkeys(spans, "")
        if field == "opponents":
            new_opponents = written.splitlines()
        elif spans:
            changes[spans[0]] = writer.values(after.bonus_traits) if field == "bonus_traits" else written
        elif written:
            (new_facts if field in _FACTS else new_lines).append(written)

    inserted: defaultdict[int, list[str]] = defaultdict(list)
    if new_facts and facts:
        last = facts[-1]
        kept = changes.get(last, LINE_END.split(text)[last.line][last.start : last.end])
        changes[last] = "  ".join([kept, *new_facts]).lstrip()
    elif new_facts:
        top = next((line.number for line in scan(text, writer.lang) if line.tokens), 0)
        inserted[min(top, sheet.free_line)].append("  ".join(new_facts))
    inserted[sheet.free_line] += new_lines
    lines = _LINES.findall(splice(text, changes))
    inserted[len(lines) - 1 if not lines[-1][0] else len(lines)] += new_opponents
    return _assembled(lines, inserted, {span.line for span, new in changes.items() if not new}, writer)


def splice(text: str, changes: Mapping[Span, str]) -> str:
    """Replaces each span. A deleted one loses a comma beside it too, and no line is added or removed."""
    lines = [list(line) for line in _LINES.findall(text)]
    for span in sorted(changes, key=lambda span: (span.line, -span.start)):
        line = lines[span.line][0]
        head, old, tail = line[: span.start], line[span.start : span.end], line[span.end :]
        for opening, closing in ("()", "[]", "（）", "【】"):
            if old.count(opening) > old.count(closing):
                tail = tail.removeprefix(closing)
        if not changes[span]:
            rest = tail.lstrip(_SEPARATORS)
            head, tail = (head, rest) if rest and not re.match(COMMENT, rest) else (head.rstrip(_SEPARATORS), tail)
        lines[span.line][0] = head + changes[span] + tail
    return "".join(line + end for line, end in lines)


def spellings_in(text: str, notes: ReadingFindings) -> dict[str, str]:
    """How the player writes each name, by id."""
    lines = LINE_END.split(text)
    spelt = {each.id: lines[each.span.line][each.span.start : each.span.end] for each in reversed(notes.mentions)}
    return {id: name for id, name in spelt.items() if "(" not in name}


def comments_of(text: str) -> str:
    return "".join(comment + "\n" for comment in re.findall(COMMENT, LINE_END.sub("\n", text)))


def _change_list(
    entries: list[SheetEntry],
    old: Sequence[Value],
    new: Sequence[Value],
    field: str,
    writer: Writer,
    changes: dict[Span, str],
) -> list[Value]:
    """Adds to `changes`, and returns the new values that still need a line of their own."""
    left = list(new)
    now: dict[int, Value] = {}
    for likeness in (repr, lambda value: value if isinstance(value, str) else value.id):
        for at, value in enumerate(old):
            found = next((index for index, each in enumerate(left) if likeness(each) == likeness(value)), None)
            if at not in now and found is not None:
                now[at] = left.pop(found)
    # `Vi x2` and a planner code are several entries in one piece of text.
    pieces: defaultdict[tuple[Span, ...], list[int]] = defaultdict(list)
    for at, entry in enumerate(entries[: len(old)]):
        pieces[tuple(entry.spans)].append(at)
    for spans, members in pieces.items():
        values = [now[at] for at in members if at in now]
        if field != "units" and members[-1] == len(old) - 1:
            values, left = values + left, []
        if values != [old[at] for at in members]:
            changes |= dict.fromkeys(spans, "") | {spans[0]: writer.values(values)}
    return left


def _assembled(
    lines: list[tuple[str, str]], inserted: Mapping[int, list[str]], thinned: set[int], writer: Writer
) -> str:
    newline = lines[0][1] or "\n"
    parts: list[str] = []
    for number, (line, end) in enumerate([*lines, ("", "")]):
        if inserted.get(number) and parts and not LINE_END.search(parts[-1]):
            parts.append(newline)
        parts += [each + newline for each in inserted.get(number, ())]
        if number in thinned and _says_nothing(line, writer):
            comment = re.search(COMMENT, line)
            line, end = (comment[0], end) if comment else ("", "")
        if line or end:
            parts.append(line + end)
    return "".join(parts)


def _says_nothing(line: str, writer: Writer) -> bool:
    """Whether only keywords are left. Such a line must go, or it would be read as a heading for the next ones."""
    terms = [term for each in scan(line, writer.lang) for term in match_names(each, lexicon(writer.game))]
    return all(term.kind in ("keyword", "separator") for term in terms)
