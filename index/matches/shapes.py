"""Finds the matches and rows in a decoded value, however another tool has wrapped them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from ...engine.messages.jobs import matches as say
from .faults import NOT_A_MATCH, Fault, FaultError
from .fields import (
    MATCH_FIELDS,
    MATCH_ID,
    PLAYER_FIELDS,
    PLAYERS,
    TIME,
    UNIT_FIELDS,
    Record,
    folded,
    picked,
    tidied,
    unit_of,
    unquoted,
)
from .riot import FIRST_MATCH_S, Match
from .rows import FeedRow, Row

Entry = Match | Row | Fault

NO_MATCH = Fault.of(NOT_A_MATCH, say.NO_MATCH)
_DEEPEST = 8
_ABOUT_A_MATCH = MATCH_ID | TIME | MATCH_FIELDS


def entries_of(value: Any) -> list[Entry]:
    """Empty if there is nothing like a match in it."""
    return list(_search(value, {}, _DEEPEST))


def is_complete(match: Match) -> bool:
    """If not, what is missing may be there under another name."""
    info = match.info
    player = info.participants[0] if info.participants else None
    unit = player.units[0] if player and player.units else None
    return bool(
        match.id
        and (info.game_datetime or 0) >= FIRST_MATCH_S
        and info.tft_set_number
        and (info.queue_id or info.queue)
        and player
        and player.placement
        and player.level
        and unit
        and unit.tier
        and unit.item_names is not None
    )


def _search(value: Any, outer: Record, depth: int) -> Iterator[Entry]:
    """`outer` is what the wrappers around the value say about the match."""
    value = unquoted(value)
    if not depth:
        return
    if isinstance(value, list):
        shared = {field: outer[field] for field in outer if field in MATCH_FIELDS}  # an id or a date is of one match
        found = [list(_search(each, shared, depth - 1)) for each in value if isinstance(each, dict | list | str)]
        if any(found):
            yield from (entry for entries in found for entry in entries or [NO_MATCH])
    elif isinstance(value, dict):
        entry: Entry | None
        try:
            entry = _as_riot_gives_it(value) or _feed_row(value)
            if entry is None:
                record = folded(value)
                outer = _about_the_match(record, outer)
                entry = _match_or_row(record, outer)
            msgspec.msgpack.encode(entry)  # Python's JSON takes half surrogates and huge numbers, and the wire does not
        except FaultError as error:
            entry = error.fault
        except (msgspec.ValidationError, UnicodeError, OverflowError) as error:
            entry = Fault.of(NOT_A_MATCH, say.BAD_FIELD, cause=str(error)[:200])
        if entry:
            yield entry
        else:
            for each in value.values():
                yield from _search(each, outer, depth - 1)


def _as_riot_gives_it(value: Record) -> Match | None:
    if "info" in value:
        with suppress(msgspec.ValidationError):
            match = msgspec.convert(value, Match, strict=False)
            return match if is_complete(match) else None
    return None


def _feed_row(value: Record) -> Row | None:
    return msgspec.convert(value, FeedRow, strict=False).row() if "m" in value and "u" in value else None


def _about_the_match(record: Record, outer: Record) -> Record:
    metadata = unquoted(record.get("metadata"))
    beside = picked(folded(metadata), _ABOUT_A_MATCH) if isinstance(metadata, dict) else {}
    about = outer | beside | picked(record, _ABOUT_A_MATCH)
    if "matchid" not in record:  # Riot's `gameId` is the match id without its region
        about |= {field: known[field] for known in (outer, beside) for field in MATCH_ID if field in known}
    return about


def _match_or_row(record: Record, about: Record) -> Match | Row | None:
    listed = unquoted(picked(record, PLAYERS).get("participants"))
    players = [folded(each) for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
    seats = [picked(each, PLAYER_FIELDS) for each in players]
    # Boards that each name their match are rows of several matches, and are found one level down.
    if any(seats) and len({str(picked(each, MATCH_ID)) for each in players}) == 1:
        for field in ("placement", "units"):
            if not any(field in seat for seat in seats):
                raise FaultError(NOT_A_MATCH, say.MISSING_FIELD, field=field)
        return _match(picked(players[0], _ABOUT_A_MATCH) | about, [tidied(seat) for seat in seats])
    seat = picked(record, PLAYER_FIELDS)
    is_one_unit = "units" not in seat and "character_id" in picked(record, UNIT_FIELDS)
    if "placement" not in seat:
        if "match_id" in about and (is_one_unit or "units" in seat):
            raise FaultError(NOT_A_MATCH, say.MISSING_FIELD, field="placement")
        return None
    if is_one_unit:
        if "match_id" not in about:
            raise FaultError(NOT_A_MATCH, say.MISSING_FIELD, field="match_id")
        return Row(_match(about, [tidied(seat) | {"units": [unit_of(record)]}]), is_one_unit=True)
    return Row(_match(about, [tidied(seat)])) if "units" in seat else None


def _match(about: Record, players: list[Record]) -> Match:
    info = tidied(about)
    metadata = {"match_id": info.pop("match_id", None)}
    return msgspec.convert({"metadata": metadata, "info": info | {"participants": players}}, Match, strict=False)
