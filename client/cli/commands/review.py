"""What to learn from finished games: the lobby, what was contested, and the changes with the most evidence.

Over several games of one player, it also names the habits that cost most.

  hexcoach review match.json --place 5       a match as Riot's API gives it
  hexcoach review games/*.json --player "Name#Tag"
  hexcoach review "Name#Tag" --games 10      the last games, from Riot (needs `hexcoach config riot-key`)
"""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

from ....daemon import protocol as wire
from ....engine.answers import GameReview
from ....engine.errors import Refusal
from ....engine.game.gameset import Lang
from ....engine.messages.findings import review as words
from ....engine.messages.jobs.matches import LEFT_OUT
from ....engine.messages.punctuation import LIST_COMMA
from ...blocking import Client
from ...match_files import as_file
from ..options import add_json, add_set_and_lang, lang_of, print_json
from ..terminal import follow, say, table

_FILE_ENDINGS = (".json", ".jsonl", ".ndjson", ".csv", ".txt", ".gz", ".zip")  # a file's name may hold a # too


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "what", nargs="+", metavar="FILE|Name#Tag", help="match files, - for standard input, or a player"
    )
    parser.add_argument("--place", type=int, choices=range(1, 9), metavar="N", help="in a file, the seat to review")
    parser.add_argument("--player", default="", metavar="Name#Tag", help="in a file, the player to review")
    parser.add_argument("--games", type=int, default=5, metavar="N", help="of a player's last games (default: 5)")
    parser.add_argument("--region", metavar="NAME", help="where to look for a player's games first")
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
        return
    for game in review.games:
        _show(game, review.names, lang)
    if sum(game.place is not None for game in review.games) > 1:
        say(words.HABITS_TITLE(lang), "bold")
        _points(review.habits or [words.NO_HABITS(lang)])
    elif all(game.place is None for game in review.games):
        say(words.PICK_A_SEAT(lang), "dim")
    if review.left_out:
        say(LEFT_OUT(lang), "bold")
        _points(review.left_out)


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


def _show(game: GameReview, names: dict[str, str], lang: Lang) -> None:
    placed = words.YOU_PLACED(lang, place=game.place) if game.place else ""
    say(words.GAME_TITLE(lang, match=game.match, set=game.set).lstrip() + placed, "bold")
    scores = sorted((seat.score for seat in game.lobby if seat.units), reverse=True)
    rows = [
        [
            f"{seat.place}{' ◀' * (seat.place == game.place)}",
            f"#{scores.index(seat.score) + 1}" if seat.units else "",
            seat.level or "",
            seat.comp,
            seat.player,
        ]
        for seat in game.lobby
    ]
    width = len(words.HEADINGS) - (not any(seat.player for seat in game.lobby))
    table([heading(lang) for heading in words.HEADINGS[:width]], [row[:width] for row in rows])
    if game.contested:
        held = [words.HOLDERS(lang, unit=names[id], players=count) for id, count in game.contested.items()]
        say(words.CONTESTED(lang, units=LIST_COMMA[lang].join(held)))
    say(words.CHANGES(lang), "bold")
    _points([change.message for change in game.changes] or [words.NO_CHANGES(lang)])
    say()


def _points(lines: list[str]) -> None:
    for line in lines:
        say(f"  - {line}", hang=4)
