"""Asking for settings, and saving them in config.toml."""

import getpass
import sys
from pathlib import Path
from typing import Any

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.plain import decode_utf8
from ...index.files import write_atomically
from ...index.riot.regions import find_region
from ..messages import config as words

Changes = dict[str, object]  # "table.name" -> its value, or None to remove it or empty a table

_MAX_KEY_BYTES = 8192


def region_change(name: str, lang: Lang) -> Changes:
    return {"riot.region": find_region(name, lang).platform}


def hours(text: str) -> float:
    """Raises ValueError for anything but a plain number."""
    if not text.replace(".", "", 1).isdecimal():
        raise ValueError(text)
    return float(text)


def ask_key(server: str, lang: Lang, blank: str = "") -> str:
    """`blank` says what an empty answer does. Without it, one is refused."""
    try:
        if sys.stdin.isatty():
            typed = getpass.getpass(words.ASK_KEY(lang, server=server, blank=blank))
        else:
            typed = decode_utf8(sys.stdin.buffer.read(_MAX_KEY_BYTES))
    except EOFError:
        typed = ""
    except ValueError:
        raise Refusal("bad_setting", words.NOT_A_KEY(lang)) from None
    key = typed.strip().strip("\ufeff\u200b\"'“”").removeprefix("Bearer ").strip()
    if not key and not blank:
        raise Refusal("bad_setting", words.NO_KEY_GIVEN(lang))
    if not key.isascii() or not key.isprintable() or " " in key:
        raise Refusal("bad_setting", words.NOT_A_KEY(lang))
    return key


def save(path: Path, changes: Changes) -> None:
    """The user's comments and other settings stay as they are."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(decode_utf8(path.read_bytes()) if path.exists() else "")
    except (ValueError, TOMLKitError) as error:
        raise Refusal("bad_config", f"{path}: {error}") from None
    for dotted, value in changes.items():
        section, _, name = dotted.rpartition(".")
        holder: Any = document.setdefault(section, tomlkit.table()) if section else document
        if value is None and isinstance(holder.get(name), dict):
            for key in [*holder[name]]:  # the table itself holds the comments that lead up to the next one
                del holder[name][key]
        elif value is None:
            holder.pop(name, None)
        else:
            holder[name] = value
    write_atomically(path.resolve(), tomlkit.dumps(document).encode())
