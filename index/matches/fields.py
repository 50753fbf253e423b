"""A match's fields as other tools and spreadsheets name and spell them, turned into Riot's."""

import ast
import json
import re
import unicodedata
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from ...engine.messages.jobs import matches as say
from ...engine.messages.voice import Phrase
from ...engine.reading.names import fold
from .faults import NOT_A_MATCH, FaultError
from .riot import FIRST_MATCH_S, RANKED_QUEUE

Record = dict[str, Any]

# Riot's name for each field, and the folded names that mean it. Of two in one record, the earlier wins.
MATCH_ID = {"match_id": ("matchid", "gameid")}
PLAYERS = {"participants": ("participants", "players", "boards")}
TIME = {"game_datetime": ("gamedatetime", "gamecreation", "gamedate", "datetime", "timestamp", "playedat", "date")}
MATCH_FIELDS = {
    "game_version": ("gameversion",),
    "queue_id": ("queueid", "queue"),
    "tft_set_number": ("tftsetnumber", "setnumber", "tftset", "set"),
    "endOfGameResult": ("endofgameresult",),
}
PLAYER_FIELDS = {
    "placement": ("placement", "place", "ranking", "rank"),
    "level": ("level", "playerlevel", "lvl"),
    "units": ("units", "champions", "board"),
    "puuid": ("puuid",),
    "riotIdGameName": ("riotidgamename", "gamename", "riotid", "playername", "player", "summonername"),
    "riotIdTagline": ("riotidtagline", "tagline"),
    "gold_left": ("goldleft",),
    "last_round": ("lastround",),
}
UNIT_FIELDS = {
    "character_id": ("characterid", "unitid", "championid", "apiname", "unit", "champion"),
    "tier": ("star", "stars", "starlevel", "unittier", "tier"),
    "rarity": ("rarity",),
    "itemNames": ("itemnames", "items", "itemids", "unititems", "equipment"),
}
# In a row that also describes the player, these names would be the player's.
_LISTED_UNIT_FIELDS = UNIT_FIELDS | {
    "character_id": (*UNIT_FIELDS["character_id"], "id", "name"),
    "tier": (*UNIT_FIELDS["tier"], "level"),
}
_NUMBERED_ITEM = re.compile(r"item(?:name)?\d")
_NO_VALUE = frozenset(["", "-", "null", "none", "nan", "na", "n/a", "#n/a", "\\n"])
_ONE_NUMBER = re.compile(r"(?:[^\W\d]|[# ]){0,8}(-?\d{1,9})(?:[.,]0{1,2})?(?:[^\W\d]|[ ★*]){0,8}")
_THOUSANDS = re.compile(r"(?<=\d)[, '](?=\d{3}(?!\d))")
_LIST_SEPARATOR = re.compile(r"[,;|，；、\n]|\s+(?=\w+_)")
_MAX_LITERAL = 1 << 17  # characters; Python's own parser needs much memory


@lru_cache(maxsize=4096)
def field_key(name: str) -> str:
    """`info.gameDatetime`, `Game Datetime` and `game_datetime` are one."""
    return fold(name.rpartition(".")[2] or name)


def folded(record: Mapping[Any, Any]) -> Record:
    """With folded keys, and without the fields that are blank."""
    return {field_key(str(key)): value for key, value in record.items() if not _is_blank(value)}


def picked(record: Record, fields: Mapping[str, tuple[str, ...]]) -> Record:
    """Those of `fields` that a folded record has, under Riot's names and as they are spelt."""
    return {field: record[name] for field, names in fields.items() for name in reversed(names) if name in record}


def tidied(fields: Record) -> Record:
    """Raises FaultError, naming the field, for a value that cannot be read."""
    return {field: _TIDY[field](field, value) if field in _TIDY else value for field, value in fields.items()}


def unit_of(record: Record, fields: Mapping[str, tuple[str, ...]] = UNIT_FIELDS) -> Record:
    unit = picked(record, fields)
    if "itemNames" not in unit and (items := [record[key] for key in record if _NUMBERED_ITEM.fullmatch(key)]):
        unit["itemNames"] = items
    return tidied(unit)


def unquoted(value: Any) -> Any:
    """The list or record that a string holds, as JSON or as pandas writes it. Anything else comes back as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        text = value.strip().replace("\xa0", " ")
        with suppress(ValueError, RecursionError):
            return json.loads(text)
        if len(text) <= _MAX_LITERAL:
            with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
                return ast.literal_eval(text)
    return value


def _is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and len(value) < 20 and value.strip().lower() in _NO_VALUE)


def _wrong(field: str, value: Any, phrase: Phrase = say.BAD_VALUE) -> FaultError:
    return FaultError(NOT_A_MATCH, phrase, field=field, value=repr(value)[:40])


def _scalar(value: Any) -> Any:
    """MongoDB wraps numbers and dates, as in {"$date": ...}."""
    while isinstance(value, dict) and len(value) == 1 and str(next(iter(value))).startswith("$"):
        (value,) = value.values()
    return _THOUSANDS.sub("", unicodedata.normalize("NFKC", value).strip()) if isinstance(value, str) else value


def _number(field: str, value: Any) -> Any:
    """As in `8.0`, `1st`, `Set 16` or `★★`."""
    if not isinstance(text := _scalar(value), str):
        return text
    if match := _ONE_NUMBER.fullmatch(text):
        return int(match[1])
    with suppress(ValueError):
        if (number := float(text)).is_integer():
            return int(number)
    if not text.strip("★⭐*"):
        return len(text)
    raise _wrong(field, value)


def _queue(field: str, value: Any) -> Any:
    return RANKED_QUEUE if isinstance(value, str) and fold(value) in ("ranked", "rankedtft") else _number(field, value)


def _text(field: str, value: Any) -> Any:
    value = _scalar(value)
    return str(value) if isinstance(value, int | float) else value


def _time(field: str, value: Any) -> float:
    """In seconds or milliseconds. A date without a zone is taken as UTC."""
    time = _scalar(value)
    with suppress(ValueError, TypeError, OverflowError):
        if (number := float(time)) == 0 or number >= FIRST_MATCH_S:
            return number
    with suppress(ValueError, OverflowError, OSError):
        date = _date(field, str(time))
        if (seconds := date.replace(tzinfo=date.tzinfo or UTC).timestamp()) >= FIRST_MATCH_S:
            return round(seconds * 1000)
    raise _wrong(field, value)


def _date(field: str, text: str) -> datetime:
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    from dateutil import parser

    plain = re.sub("[年月]", "-", text[:60]).replace("日", " ")
    with warnings.catch_warnings(action="ignore"):  # about a zone's name; some hours hardly matter to a patch
        date = parser.parse(plain, default=datetime.min)
        if not plain[:4].isdigit() and date != parser.parse(plain, default=datetime.min, dayfirst=True):
            raise _wrong(field, text, say.UNCLEAR_DATE)
    return date


def _listed(field: str, value: Any) -> list[Any]:
    value = unquoted(value)
    if isinstance(value, str) and not value.lstrip().startswith(("[", "{")):
        value = _LIST_SEPARATOR.split(value)
    if not isinstance(value, list | tuple):
        raise _wrong(field, value)
    return [each.strip() if isinstance(each, str) else each for each in value if not _is_blank(each)]


def _units(field: str, value: Any) -> list[Any]:
    return [
        unit_of(folded(each), _LISTED_UNIT_FIELDS) if isinstance(each, dict) else {"character_id": each}
        for each in _listed(field, value)
    ]


def _items(field: str, value: Any) -> list[Any]:
    names = {"name": ("apiname", "itemname", "itemid", "id", "name")}
    items = [
        picked(folded(each), names).get("name") if isinstance(each, dict) else each for each in _listed(field, value)
    ]
    if items and not all(isinstance(each, str) for each in items):
        raise _wrong(field, value)
    return items


_TIDY: dict[str, Callable[[str, Any], Any]] = {
    **dict.fromkeys(("placement", "level", "gold_left", "last_round", "tier", "rarity", "tft_set_number"), _number),
    **dict.fromkeys(("match_id", "game_version", "puuid"), _text),
    "queue_id": _queue,
    "game_datetime": _time,
    "units": _units,
    "itemNames": _items,
}
