"""What to learn from finished games: your record, your comps against everyone's, and habits that are not chance.

For one game it shows your last board, and whether that board or HP lost earlier decided your place.

  hexcoach review match.json --place 5       a match as Riot's API gives it
  hexcoach review games/*.json --player "Name#Tag"
  hexcoach review "Name#Tag" --games 10      the last games, from Riot (needs `hexcoach config riot-key`)
"""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

from ....daemon import protocol as wire
from ....engine.errors import Refusal
from ...blocking import Client
from ...match_files import as_file
from ..options import add_json, add_set_and_lang, lang_of, print_json
from ..review_view import show_review
from ..terminal import follow

_FILE_ENDINGS = (".json", ".jsonl", ".ndjson", ".csv", ".txt", ".gz", ".zip")  # a file's name may hold a # too


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "what", nargs="+", metavar="FILE|Name#Tag", help="match files, - for standard input, or a player"
    )
    parser.add_argument("--place", type=int, choices=range(1, 9), metavar="N", help="in a file, the seat to review")
    parser.add_argument("--player", default="", metavar="Name#Tag", help="in a file, the player to review")
    parser.add_argument("--games", type=int, default=5, metavar="N", help="of a player's last games (default: 5)")
    parser.add_argument("--region", metavar="NAME", help="where to look for a player's games first")
    parser.add_argument("--full", action="store_true", help="show each game in full, however many there are")
    add_set_and_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    request = wire.Review(place=args.place, region=args.region, games=args.games, set=args.set, lang=lang)
    typed = " ".join(args.what)
    with ExitStack() as stack:
        if {"#", "＃"} & set(typed) and not typed.lower().endswith(_FILE_ENDINGS) and not Path(args.what[0]).is_file():
            request.player = typed
        else:
            request.player, request.files = args.player, [_readable(path, stack) for path in _expanded(args.what)]
        replies = follow(stack.enter_context(Client()).stream(request))
        (review,) = [reply.review for reply in replies if isinstance(reply, wire.ReviewReply)]
    if args.json:
        print_json(review)
    else:
        show_review(review, lang, args.full)


def _expanded(names: list[str]) -> list[Path]:
    """Windows shells leave wildcards to the program."""
    paths = [Path(name) for name in names]
    return [each for path in paths for each in ("*" in path.name and sorted(path.parent.glob(path.name))) or [path]]


def _readable(path: Path, stack: ExitStack) -> str:
    """A path that the daemon can open. What comes through a pipe is saved first."""
    try:
        if str(path) == "-":
            return stack.enter_context(as_file(sys.stdin.buffer, "stdin"))
        with path.open("rb") as file:
            return str(path.resolve()) if path.is_file() else stack.enter_context(as_file(file, path.name))
    except OSError as error:
        raise Refusal("bad_file", f"{path}: {error.strerror}") from None
