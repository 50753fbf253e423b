"""JSON that someone saved or typed: a snapshot, a Riot match or one of its participants."""

import json
import re
import unicodedata
from collections import defaultdict, deque
from difflib import get_close_matches
from typing import Any

import msgspec
from msgspec import Struct

from ..errors import Refusal
from ..game.board import MAX_OPPONENTS, Board, BoardUnit, Span
from ..game.gameset import Lang
from ..messages.findings import reading as say
from ..plain import printable
from .names import fold
from .sheet import Sheet, Written
from .text.keywords import KEYWORDS
from .text.scanner import LINE_END

_START = re.compile(r"""[\s\ufeff]*(?:```\w*\s*)?(?:(?://|\#).*\s+)*+(?=\{|\[\s*[{"\]])""")
_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_EXTRAS = re.compile(rf"({_STRING}?)|//.*|/\*(?s:.*?)(?:\*/|\Z)|```|,(?=\s*+(?://.*\s*+)*+[}}\]])")
_LIST_SEPARATOR = re.compile(r"[,;，；、\n]")
_BOARD_KEYS = (
    {key: meaning for key, meaning in KEYWORDS.items() if meaning in Board.__struct_fields__}
    | dict.fromkeys(("tftsetnumber", "setnumber", "赛季"), "set")
    | {"champions": "units", "looseitems": "items", "components": "items", "goldleft": "gold"}
)
_UNIT_KEYS = (
    {key: meaning for key, meaning in KEYWORDS.items() if meaning in BoardUnit.__struct_fields__}
    | dict.fromkeys(("id", "characterid", "apiname", "champion", "unit", "弈子", "英雄"), "id")
    | {"tier": "star", "starlevel": "star", "itemnames": "items", "form": "form"}
)
# These give way to the keys above. A unit has no level of its own, so `level` on one is its stars.
_LOOSE_UNIT_KEYS = {"name": "name", "level": "level", "lvl": "level", "position": "hex", "hex": "hex"}
_MOST_KEYS_NAMED = 20
_FIRST_STAGE_ROUNDS, _STAGE_ROUNDS = 4, 7


class Snapshot(Struct):
    sheet: Sheet
    misspelt: list[str]  # keys that look like a field
    ignored: list[str]  # other unknown keys
    seat: int | None  # the place that was picked from a whole match


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def parse_snapshot(text: str, lang: Lang) -> Snapshot:
    document, tidy, seat = _load(text, lang), _Tidy(lang), None
    if isinstance(document, list):
        document = {"units": document}
    document = _unwrapped(document, lang)
    match = document["info"] if isinstance(document.get("info"), dict) else document
    if isinstance(match.get("participants"), list) and match["participants"]:
        seats = [each for each in match["participants"] if isinstance(each, dict) and each.get("units")]
        seats.sort(key=lambda each: place if isinstance(place := each.get("placement"), int) else 0)
        first, *others = [{**each, "name": f"P{each.get('placement', '')}"} for each in seats] or [{"units": []}]
        seat = first.get("placement", 1)
        document = {**first, "set": match.get("tft_set_number"), "opponents": others[:MAX_OPPONENTS]}
    try:
        board = msgspec.convert(tidy.board(document), Board, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad_board", printable(say.BAD_FIELD(lang, reason=error))) from None
    places = _Places(text)
    if seat is None:
        places.mark(board)
    sheet = Sheet(board, stated_traits=_riot_traits(document))
    is_riots = "placement" in document  # which has dozens of fields that no board needs
    ignored = [] if is_riots else [*map(places.marked, tidy.ignored)]
    return Snapshot(sheet, [*map(places.marked, tidy.misspelt)], ignored, seat)


def _unwrapped(document: dict[str, Any], lang: Lang) -> dict[str, Any]:
    """A record under `board`, or the only one that has units, is read together with the values beside it."""

    def lists_units(record: Any) -> bool:
        return isinstance(record, dict) and any(
            _BOARD_KEYS.get(fold(key)) == "units" and not isinstance(value, dict) for key, value in record.items()
        )

    inner = [key for key in document if lists_units(document[key]) and _BOARD_KEYS.get(fold(key), "units") == "units"]
    inner = ["board"] if isinstance(document.get("board"), dict) else inner
    if len(inner) != 1 or lists_units(document):
        return document
    beside = {key: value for key, value in document.items() if key != inner[0] and value is not None}
    for key, value in document[inner[0]].items():
        if value is not None and beside.setdefault(key, value) != value:
            raise _given_twice(key, lang)
    return beside


def _load(text: str, lang: Lang) -> Any:
    """Comments and trailing commas are blanked out, so that an error's line and column stay true."""

    def blank(match: re.Match[str]) -> str:
        return re.sub(r"[^\n]", " ", match[0])

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in pairs:
            if fields.setdefault(key, value) is not value and fields[key] != value:
                raise _given_twice(key, lang)
        return fields

    plain = _START.sub(blank, LINE_END.sub("\n", text), count=1)
    plain = _EXTRAS.sub(lambda match: match[1] or blank(match), re.sub("[\xa0\u3000]", " ", plain))
    try:
        document = json.loads(plain, object_pairs_hook=without_repeats)
        msgspec.json.encode(document)  # refuses the lone surrogates that an escape can make
    except json.JSONDecodeError as error:
        place = say.place(Span(error.lineno - 1, error.colno - 1, error.colno), lang)
        raise Refusal("bad_board", say.BAD_JSON(lang, place=place)) from None
    except (ValueError, RecursionError, OverflowError):
        raise Refusal("bad_board", say.BAD_JSON(lang, place="")) from None
    return document


class _Tidy:
    """Keys in any case or by a usual other name, and values as people type them. What is still wrong fails later."""

    def __init__(self, lang: Lang) -> None:
        self.lang = lang
        self.misspelt: list[str] = []
        self.ignored: list[str] = []

    def board(self, source: Any, is_own: bool = True) -> Any:
        if isinstance(source, list):
            source = {"units": source}
        if not isinstance(source, dict):
            return source
        board = self._fields(source, _BOARD_KEYS)
        for key, value in board.items():
            if key in ("units", "bench", "shop"):
                board[key] = _each(value, self._unit)
            elif key in ("items", "unlocked"):
                board[key] = _each(value, _name)
            elif key == "opponents":
                listed = value if isinstance(value, list) else [value]
                board[key] = [self.board(each, is_own=False) for each in listed] if is_own else []
            elif key == "bonus_traits" and isinstance(value, dict):
                board[key] = {name: _number(amount) for name, amount in value.items()}
            elif key == "stage":
                board[key] = re.sub(r"^(\d)\s*[-‐-―−.]\s*(\d)$", r"\1-\2", _narrow(str(value)))
            elif key in ("name", "target"):
                board[key] = value.strip() if isinstance(value, str) else value
            else:
                board[key] = _number(value)
        if isinstance(played := source.get("last_round"), int) and _FIRST_STAGE_ROUNDS < played <= 60:
            stage, round = divmod(played - _FIRST_STAGE_ROUNDS - 1, _STAGE_ROUNDS)
            board.setdefault("stage", f"{stage + 2}-{round + 1}")
        return board

    def _unit(self, source: Any) -> Any:
        if not isinstance(source, dict):
            return source
        if "itemNames" in source:  # beside Riot's old numeric `items`
            source = {key: value for key, value in source.items() if key != "items"}
        unit = self._fields(source, _UNIT_KEYS | _LOOSE_UNIT_KEYS)
        name, hex = unit.pop("name", None), unit.pop("hex", None)
        if "level" in unit:
            unit.setdefault("star", unit.pop("level"))
        if name is not None:
            unit.setdefault("id", name)
        if isinstance(hex, dict):
            unit = self._fields(hex, _UNIT_KEYS) | unit
        elif isinstance(hex, list) and len(hex) == 2:
            unit = {"row": hex[0], "col": hex[1]} | unit
        elif hex is not None:
            self._ignore(next(key for key in source if _LOOSE_UNIT_KEYS.get(fold(key)) == "hex"))
        if "items" in unit:
            unit["items"] = _each(unit["items"], _name)
        return unit | {key: _number(unit[key]) for key in ("star", "row", "col") if key in unit}

    def _fields(self, source: dict[str, Any], keys: dict[str, str]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in source.items():
            field = keys.get(fold(key))
            if field is None:
                if len(self.misspelt) < 10 and len(source) < 50 and _looks_like(fold(key)[:30], keys):
                    self.misspelt.append(key)
                elif value not in (None, "", [], {}):
                    self._ignore(key)
            elif value is not None and not (isinstance(value, str) and not value.strip()):
                if field in fields and fields[field] != value:
                    raise _given_twice(key, self.lang)
                fields[field] = value
        return fields

    def _ignore(self, key: str) -> None:
        if key not in self.ignored and len(self.ignored) < _MOST_KEYS_NAMED:
            self.ignored.append(key)


class _Places:
    """Finds names in the JSON's text: the nth use of a string is its nth literal."""

    def __init__(self, text: str) -> None:
        self.spans: defaultdict[str, deque[Span]] = defaultdict(deque)
        for number, line in enumerate(LINE_END.split(text)):
            for match in re.finditer(_STRING + "?", line):
                self.spans[match[0][1:-1]].append(Span(number, match.start() + 1, match.end() - 1))

    def marked(self, name: str) -> str:
        return Written.at(name, self.spans[name].popleft()) if self.spans[name] else name

    def mark(self, board: Board) -> None:
        for listed in (board.units, board.bench, board.shop):
            for at, unit in enumerate(listed):
                if isinstance(unit, str):
                    listed[at] = self.marked(unit)
                else:
                    unit.id, unit.items = self.marked(unit.id), [*map(self.marked, unit.items)]
        board.items, board.unlocked = [*map(self.marked, board.items)], [*map(self.marked, board.unlocked)]
        board.bonus_traits = {self.marked(name): amount for name, amount in board.bonus_traits.items()}
        for opponent in board.opponents:
            self.mark(opponent)


def _looks_like(key: str, keys: dict[str, str]) -> bool:
    return bool(get_close_matches(key, set(keys.values()), n=1, cutoff=0.75))


def _given_twice(key: str, lang: Lang) -> Refusal:
    return Refusal("bad_board", printable(say.BAD_FIELD(lang, reason=say.KEY_TWICE(lang, key=ascii(key[:40])[1:-1]))))


def _each(value: Any, tidy: Any) -> Any:
    if isinstance(value, str):
        value = _LIST_SEPARATOR.split(value)
    return [tidy(each) for each in value if each is not None] if isinstance(value, list) else value


def _name(value: Any) -> Any:
    return value.get("id") or value.get("name") if isinstance(value, dict) else value


def _narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().replace("−", "-")


def _number(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    text = _narrow(value)
    if re.fullmatch("[★⭐*]+", text):
        return len(text)
    match = re.fullmatch(r"(?:(?:tft)?\s?set|s)?\s?([+-]?[0-9]{1,9})(?:\.0+)?\s?(?:[★⭐*星]|stars?|g)?", text, re.I)
    return int(match[1]) if match else value


def _riot_traits(participant: dict[str, Any]) -> dict[str, int]:
    traits = participant.get("traits")
    pairs = (
        ((each.get("name"), each.get("num_units")) for each in traits if isinstance(each, dict))
        if isinstance(traits, list)
        else ()
    )
    return {name: count for name, count in pairs if isinstance(name, str) and isinstance(count, int) and count <= 30}
