"""From a method's arguments to its request. What Python has at hand is put in the wire's form, and the rest is
refused with what the field wants."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence, Set
from pathlib import Path
from typing import Any

import msgspec

from ..daemon import protocol as wire
from ..engine.errors import Refusal
from ..engine.plain import decode

_ONE_NAME = re.compile(r"[^{[\n][^{\n]{0,999}")  # and so no JSON, nor a table
_RIOT_ID = re.compile(r"[^/\\]+[#＃]\w+")
_LEFT_TO_THE_DAEMON = re.compile("got `null`|of length")  # None means the default, and size has a code of its own
_FIELD_AT_FAULT = re.compile(r"at `\$\.(\w+)")


def request_of(kind: Any, args: Sequence[object], fields: dict[str, Any]) -> wire.Request:
    if kind is wire.Explore and len(args) == 1:  # its fields are keywords, but the filter is what one writes first
        return request_of(kind, (), {"where": args[0], **fields})
    request: Any = kind(*args, **fields)
    match request:
        case wire.Odds(int(cost)):
            request.unit = str(cost)
        case wire.Explore():
            _move_typed_filters(request)
        case wire.Review():
            request.files = [*map(_absolute, _listed(request.files))]
            _settle_match(request)
        case wire.Update():
            request.files = [*map(_absolute, _listed(request.files))]
        case wire.Load():
            request.doc = _absolute(request.doc)
    _check(request)
    checked: wire.Request = request
    return checked


def _move_typed_filters(request: Any) -> None:
    where, versus = _listed(request.where), _listed(request.versus)
    typed = [each for each in (request.text, *where) if each and isinstance(each, str)]
    request.where, request.versus = [each for each in where if not isinstance(each, str)], versus
    request.text = ", ".join(typed) or request.text
    # Conditions beside a typed comparison hold on both its sides, which is not what `where` and `versus` say.
    if versus and not request.where and all(isinstance(each, str) for each in versus):
        request.versus, request.text = [], f"{request.text} vs {', '.join(versus)}"


def _settle_match(request: Any) -> None:
    """As on the command line, what comes first may be a file or a player."""
    match = request.match
    is_a_name = isinstance(match, str) and _ONE_NAME.fullmatch(match)
    if is_a_name and _RIOT_ID.fullmatch(match) and not request.player:
        request.match, request.player = "", match
    elif is_a_name or isinstance(match, os.PathLike):
        request.match, request.files = "", [_absolute(match), *request.files]
    elif isinstance(match, Mapping | list):
        request.match = msgspec.json.encode(match).decode()
    elif isinstance(match, bytes):
        request.match = decode(match)
    if isinstance(request.match, str) and len(request.match.encode(errors="replace")) > wire.MAX_MESSAGE_BYTES:
        raise Refusal("too_large", "review() takes a `match` of up to 1 MB. Save a longer history, and pass `files`.")


def _listed(given: Any) -> list[Any]:
    return [*given] if isinstance(given, list | tuple | Set | Iterator) else [given] if given else []


def _absolute(path: Any) -> Any:
    """The daemon has another working folder."""
    return str(Path(path).absolute()) if isinstance(path, str | os.PathLike) else path


def _check(request: wire.Request) -> None:
    try:
        msgspec.convert(msgspec.to_builtins(request), type(request))
    except TypeError as error:
        raise Refusal("bad_request", f"{request.__struct_config__.tag}(): {error}") from None
    except msgspec.ValidationError as error:
        field = _FIELD_AT_FAULT.search(str(error))
        if field and not _LEFT_TO_THE_DAEMON.search(str(error)):
            from .schema import what_it_takes

            wanted = what_it_takes(type(request), field[1])
            raise Refusal("bad_request", f"{request.__struct_config__.tag}(): {error}. {wanted}") from None
