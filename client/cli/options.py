"""Options that several commands share."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from ...daemon.home import Home
from ...engine.errors import Refusal
from ...engine.game.board import MAX_BOARD_TEXT
from ...engine.game.gameset import Lang
from ...engine.plain import decode

_FILE_ENDINGS = (".tft", ".json", ".txt")


def add_set_and_lang(parser: ArgumentParser) -> None:
    parser.add_argument("--set", type=int, metavar="N", help="the TFT set (default: the newest that fits)")
    add_lang(parser)


def add_lang(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", choices=("en", "zh"), help="the language of the answer (default: from the config)")


def lang_of(args: Namespace, quiet: bool = False) -> Lang:
    """Refuses if config.toml is broken. `quiet` is for the commands that the user needs to see or mend that."""
    lang: Lang | None = args.lang
    if (path := Home.find().config).exists():
        from ...daemon.config import read_config

        try:
            saved = read_config(path).lang
            return lang or saved
        except Refusal:
            if not quiet:
                raise
    return lang or "en"


def positive(typed: str) -> int:
    if not typed.isdecimal() or int(typed) < 1:
        raise ArgumentTypeError("must be a number, 1 or more")
    return int(typed)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def print_json(value: object) -> None:
    import msgspec

    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.flush()


def add_board(parser: ArgumentParser) -> None:
    parser.add_argument(
        "board", nargs="*", metavar="BOARD", help="a file, - for standard input, a Team Planner code, or units"
    )


def board_of(args: Namespace) -> str | None:
    """The text of the board that was given, in whatever form."""
    words = [args.board] if isinstance(args.board, str) else args.board
    if not words:
        return None
    if words == ["-"] and sys.stdin:
        return _text(sys.stdin.buffer, "standard input")
    path = board_file(words)
    return read_text(path) if path else " ".join(words)


def board_file(words: list[str]) -> Path | None:
    if len(words) == 1 and "\n" not in words[0]:
        with suppress(OSError, ValueError):  # too long or odd to be a path
            path = Path(words[0])
            if path.suffix.lower() in _FILE_ENDINGS or (path.exists() and not path.is_dir()):
                return path
    return None


def read_text(path: Path, limit: int = MAX_BOARD_TEXT) -> str:
    try:
        with path.open("rb") as file:
            return _text(file, str(path), limit)
    except OSError as error:
        raise Refusal("bad_file", f"{path}: {error.strerror}") from None


def _text(file: BinaryIO, name: str, limit: int = MAX_BOARD_TEXT) -> str:
    data = file.read(limit + 1)
    if len(data) > limit:
        raise Refusal("too_large", f"{name} is over the limit of {limit:,} bytes")
    try:
        return decode(data)
    except ValueError as error:
        raise Refusal("bad_file", f"{name}: {error}") from None
