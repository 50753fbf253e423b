"""hexcoach: a Teamfight Tactics coach. Give it a board; it says what to field, build and roll for, and why."""

import argparse
import errno
import gc
import importlib
import io
import os
import re
import sys

from ... import __version__
from ...engine.errors import Refusal

# Only the command that runs is imported, so the summaries live here. Each module's docstring is its own help.
COMMANDS = {
    "advise": "what to do with a board",
    "ask": "ask a question, with or without a board",
    "comps": "the tier list",
    "comp": "how to play one comp",
    "unit": "a unit's best items and comps",
    "facts": "recipes, traits, unlocks and abilities",
    "explore": "how boards placed, for any filter",
    "odds": "the chance to hit when rolling",
    "review": "what to learn from finished games",
    "brief": "what moved in the meta",
    "search": "search comps and your notes",
    "explain": "what a finding's code means",
    "trace": "how past briefs and answers were made",
    "ui": "build a board in the browser",
    "boards": "list, rename, delete and restore your boards",
    "lsp": "language server for .tft files",
    "mcp": "MCP server for AI tools",
    "config": "set the model, language or Riot key",
    "crawl": "fetch high-level matches from Riot",
    "update": "fetch the newest set data",
    "backtest": "score the advice on your own matches",
    "start": "start the daemon",
    "stop": "stop the daemon",
    "status": "what the daemon knows, and what is wrong",
    "logs": "the daemon's log",
    "doctor": "check the whole set-up",
    "service": "start the daemon at login",
    "schema": "the wire protocol as JSON Schema",
    "completion": "shell completion",
}

EXAMPLES = """\
try:
  hexcoach ui                                        place units in the browser
  hexcoach advise --set 16 "kindred 2 guinsoo" swain a quick look at some units
  hexcoach advise board.tft --watch                  follow a file as you edit it
  hexcoach odds 4 --level 8 --gold 50                the chance to find one 4-cost

The daemon starts by itself. `hexcoach COMMAND --help` has examples."""


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # pipes on Windows default to a legacy code page
    gc.disable()  # imports make little garbage, and searching for it takes a tenth of a command's time
    args = _parse(sys.argv[1:])
    gc.freeze()
    gc.enable()
    try:
        if "set" in args and sys.stderr and sys.stderr.isatty():  # these are the commands that read the corpus
            from .loading_notice import tell_of_loading
            from .options import lang_of

            tell_of_loading(lang_of(args))
        status: int | None = args.run(args)
        sys.stdout.flush()
        return status or 0
    except (Refusal, OSError) as error:
        if _reader_left(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
            return 0
        from .terminal import complain

        complain(_in_terms_of_options(str(error), args))
        return 1
    except KeyboardInterrupt:
        return 130


def build_parser(wanted: list[str] | None = None) -> argparse.ArgumentParser:
    """With the options of the `wanted` commands, or of all."""
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(prog="hexcoach", description=__doc__, epilog=EXAMPLES, formatter_class=formatter)
    parser.add_argument("--version", action="version", version=f"hexcoach {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in wanted if wanted and wanted[0] in COMMANDS else COMMANDS:
        command = commands.add_parser(name, help=COMMANDS[name], formatter_class=formatter)
        if wanted is None or name in wanted:
            module = importlib.import_module(f"{__package__}.commands.{name}")
            command.description = module.__doc__
            module.arguments(command)
            command.set_defaults(run=module.run, parser=command)
    return parser


def _reader_left(error: Exception) -> bool:
    """As after `| head`. Windows calls a write to a closed pipe an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and error.winerror is None
    return isinstance(error, BrokenPipeError)


def _parse(words: list[str]) -> argparse.Namespace:
    """Options may stand anywhere: before the command, or between its other words."""
    if words[:1] in ([], ["help"]):
        words = [*words[1:2], "--help"]
    at = next((at for at, word in enumerate(words) if word in COMMANDS), 0)
    if words[0].startswith("--") and words[0] != "--version":
        words = [words[at], *words[:at], *words[at + 1 :]]
    parser = build_parser(words[:1])
    args, left_over = parser.parse_known_args(words)
    if "run" not in args:
        parser.error("give a command; `hexcoach --help` lists them")
    command: argparse.ArgumentParser = args.parser
    return command.parse_intermixed_args(words[1:]) if left_over else args


def _in_terms_of_options(message: str, args: argparse.Namespace) -> str:
    """A refusal for a range names a field of the request."""
    found = re.search(r"Expected `int` (.+) - at `\$\.(\w+)`", message)
    if not found or found[2] not in args:
        return message
    return f"{'-' * min(2, len(found[2]))}{found[2].replace('_', '-')} must be {found[1]}"
