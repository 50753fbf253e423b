"""The comps in a note. This finds where each begins and ends; the board reader reads what it holds."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct

from ..errors import Refusal
from ..game.gameset import GameSet
from ..game.team import Piece
from ..knowledge.guides import FEWEST_UNITS, Guide
from ..messages.findings import reading as say
from .reader import read_board

MOST_UNITS = 11
_NAME_CHARS, _MOST_PARTS = 60, 200

_LEVEL = re.compile(r"(?:level|lvl|lv)\.? ?(\d\d?)\b|(\d\d?) ?(?:级|人口)")
_PHASES = {4: "early|opener|opening|前期|开局", 6: "mid(?:game|dle)?|transition|中期|过渡"}
_FINAL = re.compile(r"\b(?:final|late|end ?game|finished)\b|成型|最终|后期")
# A heading made only of these words is a part of the comp above it.
_PART = re.compile(
    rf"(?:{'|'.join(_PHASES.values())}|{_LEVEL.pattern}|final|late|end|finished|game|board|units?|champions?|team|comp"
    r"|lineup|items?|itemi[sz]ation|builds?|position(?:s|ing)?|layout|carry|carries|tanks?|core|planner|code|the|and|at"
    r"|成型|最终|后期|阵容|棋子|装备|出装|站位|主c|主坦|码|\W)++"
)
# What follows these is not the comp's own board.
_ASIDE = re.compile(
    r"\b(?:counter|(?:weak|strong|good|bad) (?:against|into|to)|match-?up|alternat|flex (?:units|options|slots)|replace"
    r"|substitut|avoid|holder|buff(?:ed|s)\b|nerf|patch notes|changes)|^[sa-d] tier$"
    r"|克制|替换|备选|加强|削弱|更新|改动|打工"
)
_CHANGE = re.compile(r"\d%? ?(?:[→⇒]|[-=]>|>>) ?\d")  # as in patch notes
_REROLL = re.compile(r"re-?roll|(?:slow|hyper)[ -]?roll|赌|追三|慢d")
_ROLL_LEVEL = re.compile(r"roll(?:ing)? (?:at|on) (?:level |lvl |lv)?([5-7])\b(?!-)|([5-7]) ?(?:级|人口) ?(?:慢d|追三)")
_FAST = re.compile(r"(?:fast ?|速)[89八九]|九五")
_CARRY = re.compile(r"(?:main )?carry|主c")
_MARKUP = re.compile(r"^(?:[ \t]*>)+|^[ \t]*(?:[-*+]|\d\d?[.)])[ \t]+|^\s*(?:```|~~~).*|`|<[^<>]*>|\]\([^()]*\)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|__)(?=\w)(.{1,80}?)(?<=[^\s*])\1")
_CAPTION = re.compile(r"\s*([^:：{}\"|]{1,60})[:：](?!//)(.*)")


class Section(Struct, frozen=True):
    """The text under one heading, as it was typed. The first section of a note has its title, at depth 0."""

    depth: int
    heading: str
    text: str
    source: str
    game: GameSet
    champions: int  # how many it names


class _Part(Struct, frozen=True):
    """A paragraph, or a line that stands for itself."""

    caption: str
    text: str
    pieces: dict[str, Piece]
    is_list: bool  # of units, rather than prose about them
    level: int | None  # whose board it is, if it says

    @property
    def is_board(self) -> bool:
        return FEWEST_UNITS <= len(self.pieces) <= MOST_UNITS

    @property
    def is_early(self) -> bool:
        return self.level is not None and self.level <= 6


def read_guides(sections: Sequence[Section]) -> Iterator[Guide]:
    for group in _groups(sections):
        fullest = max(group, key=lambda section: section.champions)
        if sum(section.champions for section in group) >= FEWEST_UNITS and not _ASIDE.search(group[0].heading.lower()):
            parts = (part for section in group for part in _parts(section, fullest.game, section is not group[0]))
            comps = _split(list(islice(parts, _MOST_PARTS)))
            for own in comps:
                if guide := _guide(own, group[0], fullest.game, alone=len(comps) == 1):
                    yield guide


def _groups(sections: Sequence[Section]) -> list[list[Section]]:
    """Each heading that could be a comp's, with the sections beneath it that are only its parts."""
    groups: list[list[Section]] = []
    above: list[list[Section]] = []
    for section in sections:
        above = [group for group in above if group[0].depth < section.depth]
        has_board = bool(above) and any(each.champions >= FEWEST_UNITS for each in above[-1])
        if above and (_PART.fullmatch(section.heading.lower()) or (has_board and section.champions < FEWEST_UNITS)):
            above[-1].append(section)
        else:
            groups.append([section])
            above.append(groups[-1])
    return groups


def _parts(section: Section, game: GameSet, is_captioned: bool) -> Iterator[_Part]:
    heading = section.heading if is_captioned else ""
    if _ASIDE.search(heading.lower()):
        return
    for caption, lines in _runs(section.text, game):
        text = "\n".join(lines)
        if not _ASIDE.search(caption.lower()) and len(_CHANGE.findall(text)) < 2:
            pieces, is_list = _read(text, game)
            level = _level_of(caption) or _level_of(heading)
            yield _Part(caption or heading, text, pieces, is_list, level)


def _runs(text: str, game: GameSet) -> Iterator[tuple[str, list[str]]]:
    """Lines that belong together, with their caption.

    A run ends at a blank line, at a label such as "Early:", and where a board meets prose or another board.
    """
    caption, lines, has_board = "", list[str](), False
    for raw in [*text.split("\n"), ""]:
        line = _EMPHASIS.sub(r"\2", _MARKUP.sub("", raw))
        label, rest = found.groups() if (found := _CAPTION.fullmatch(line)) else ("", line)
        labelled = bool(_level_of(label) or _FINAL.search(label.lower()) or _ASIDE.search(label.lower()))
        pieces, is_list = _read(rest, game) if rest.strip() and "|" not in rest else ({}, True)
        is_board = len(pieces) >= FEWEST_UNITS
        before, listed = _read("\n".join(lines), game) if is_board and lines else ({}, False)
        goes_on = is_list and listed and not label and len(before | pieces) <= MOST_UNITS and not has_board
        if lines and (labelled or not line.strip() or (not goes_on if is_board else has_board and not is_list)):
            yield caption, lines
            is_title = is_board and len(lines) == 1 and len(lines[0]) <= _NAME_CHARS and len(before) <= 1 and not listed
            caption, lines, has_board = lines[0].strip(" :：") * is_title, [], False
        if labelled or (is_board and label):
            caption, line = label, rest
        if labelled and line.strip():
            yield caption, [line]
            caption = ""
        elif line.strip():
            lines.append(line)
            has_board = has_board or is_board


def _read(text: str, game: GameSet) -> tuple[dict[str, Piece], bool]:
    """The champions in a text, each with all that is said of it, and whether it is a plain list of them."""
    try:
        reading = read_board(text, {game.number: game}, "en", game.number)
    except Refusal:
        return {}, False
    pieces = [piece for piece in reading.team.pieces if not piece.unit.summon]
    is_prose = any(finding.code == say.PROSE.code for finding in reading.findings)
    unread = sum(finding.severity == "warning" for finding in reading.findings)
    return _merged(pieces), not is_prose and 2 * unread <= len(pieces)


def _merged(pieces: Sequence[Piece]) -> dict[str, Piece]:
    """The first that is said of each unit's stars, items and hex."""
    merged: dict[str, Piece] = {}
    for piece in pieces:
        first = merged.get(piece.unit.id, piece)
        placed = piece if first.col is None else first
        merged[piece.unit.id] = Piece(
            piece.unit, first.star or piece.star, first.items or piece.items, placed.row, placed.col
        )
    return merged


def _level_of(caption: str) -> int | None:
    if found := _LEVEL.search(caption.lower()):
        return int(found[1] or found[2]) if _PART.fullmatch(caption.lower()) else None
    return next((level for level, words in _PHASES.items() if re.match(rf"\W*(?:{words})", caption.lower())), None)


def _split(parts: Sequence[_Part]) -> list[list[_Part]]:
    """A list of units that has little in common with the one before starts another comp."""
    comps: list[list[_Part]] = [[]]
    board: set[str] = set()
    for part in parts:
        if part.is_board and part.is_list and part.level is None:
            if board and 2 * len(board.intersection(part.pieces)) <= len(part.pieces):
                comps.append([])
            board = set(part.pieces)
        comps[-1].append(part)
    return comps


def _guide(parts: Sequence[_Part], head: Section, game: GameSet, alone: bool) -> Guide | None:
    late = [part for part in parts if not part.is_early] or parts
    main = max((part for part in late if part.is_board), key=_finality, default=None)
    said = _merged([piece for part in ([main] if main else []) + list(late) for piece in part.pieces.values()])
    board = {id: said[id] for id in (main.pieces if main and (main.is_list or len(said) > MOST_UNITS) else said)}
    is_listed = main.is_list if main else all(part.is_list for part in late if part.pieces)
    if not FEWEST_UNITS <= len(board) <= MOST_UNITS or not _is_a_comp(list(board.values()), is_listed):
        return None

    caption = main.caption if main and not _PART.fullmatch(main.caption.lower()) else ""
    name = head.heading if alone and (head.depth or not caption) else caption
    called = [name, *(line for part in late for line in part.text.split("\n") if _CARRY.match(line.strip().lower()))]
    reroll, level = _way_to_play(name.lower(), " ".join(f"{part.caption} {part.text}" for part in parts).lower())
    return Guide(
        set=game.number,
        name=_plain_name(name),
        units=tuple(board),
        carry=next((id for text in called for id in _read(text, game)[0] if id in board), ""),
        items={id: tuple(item.id for item in piece.items[:3]) for id, piece in board.items() if piece.items},
        stars={id: min(piece.star, 3) for id, piece in board.items() if piece.star},
        hexes={id: (p.row, p.col) for id, p in board.items() if p.row is not None and p.col is not None},
        earlier=dict(_level_boards(parts)),
        reroll=reroll,
        level=level,
        source=head.source,
    )


def _way_to_play(name: str, text: str) -> tuple[bool | None, int | None]:
    """Whether it rerolls, and the level at which it rolls. The name is believed before the text."""
    for words in (name, text):
        if fast := _FAST.search(words):
            return False, 8 if fast[0][-1] in "8八" else 9
        if _REROLL.search(words):
            slow = _ROLL_LEVEL.search(f"{name} {text}")
            return True, int(slow[1] or slow[2]) if slow else None
    return None, None


def _finality(part: _Part) -> tuple[bool, bool, bool, int]:
    """A list before prose; then what is called final; then what has no level, or else the highest up to 9."""
    level = part.level or 0
    return part.is_list, bool(_FINAL.search(part.caption.lower())), part.level is None, level * (level <= 9)


def _is_a_comp(pieces: Sequence[Piece], is_listed: bool) -> bool:
    """Not a list of the units of one cost, nor prose that only happens to name several."""
    armed = sum(len(piece.items) for piece in pieces)
    return (len({piece.unit.cost for piece in pieces}) > 1 or armed > 0) and (is_listed or armed >= 3)


def _level_boards(parts: Sequence[_Part]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """A board that is only called early is that of as many slots as it fills."""
    for part in parts:
        size = sum(piece.unit.slots for piece in part.pieces.values())
        if part.level and 3 <= size <= 10:
            stated = _LEVEL.search(part.caption.lower()) and size <= part.level <= 10
            yield part.level if stated else max(size, 4), tuple(part.pieces)


def _plain_name(heading: str) -> str:
    """One that can be typed after `target`. A heading such as "Final board" is no name."""
    name = " ".join(re.sub(r"[;；#_]|//", " ", heading).split())[:_NAME_CHARS].strip()
    return "" if _PART.fullmatch(name.lower()) else name
