"""What to do with a board, why, and the comp to aim for. With a model set up, its text follows.

  hexcoach advise board.tft
  hexcoach advise board.tft --full                    with more comps, units, items, remarks and the text
  hexcoach advise board.tft --watch                   again after each save and each corpus change
  hexcoach advise --set 16 kindred 2 guinsoo swain    units on the command line
  hexcoach advise 0233501834334b020014025336000000TFTSet16
  hexcoach advise board.tft --ask "should I roll?"

A board file has one unit a line, with optional stars and items:

  set 16
  stage 4-2  level 8  gold 42  hp 55
  Kindred 2 Guinsoo's Rageblade, Kraken's Fury
  swain ** bramble dclaw

JSON snapshots, Riot participants and Team Planner codes work too. In the drawing, * is a star and + an item.
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable

from ....daemon import protocol as wire
from ....engine.errors import Refusal
from ....engine.game.gameset import Lang
from ...blocking import Client
from ..options import add_board, add_json, add_set_and_lang, board_file, board_of, lang_of, print_json
from ..terminal import complain, console, follow, say


def arguments(parser: ArgumentParser) -> None:
    add_board(parser)
    add_set_and_lang(parser)
    add_json(parser)
    parser.add_argument("--full", action="store_true", help="show the whole report, and the coaching text")
    parser.add_argument("--no-text", action="store_true", help="leave out the coaching text")
    parser.add_argument("--ask", default="", metavar="QUESTION", help="a question for the text to answer")
    parser.add_argument("--trace", action="store_true", help="show which agent told which what")
    parser.add_argument("--watch", action="store_true", help="follow the file and the corpus")


def run(args: Namespace) -> None:
    board, lang = board_of(args), lang_of(args)
    if board is None:
        raise Refusal("no_board", "give a board file, a Team Planner code or some units; see `hexcoach advise --help`")
    with Client() as client:
        text = not (args.json or args.no_text) and bool(args.full or args.ask or _has_model(client))
        if not args.watch:
            _show(client.stream(wire.Analyze(board, lang, text, args.ask, args.set, args.trace)), args, lang)
            return
        path = board_file(args.board)
        if path is None or args.ask or args.trace:
            raise Refusal("bad_options", "--watch needs a file, and goes without --ask and --trace")
        from ..following import file_notice, follow_file

        doc = follow_file(client, path, args.set, lang)
        replies = client.stream(wire.Subscribe(doc, lang, text, missing=True))
        _show(replies, args, lang, lambda reply: file_notice(client, reply, args.board[0], lang))


def _has_model(client: Client) -> bool:
    """One that is set up wrongly counts, so that the text says what is wrong."""
    model = client.status().model
    return bool(model.model or model.problem)


def _show(
    replies: Iterable[wire.Reply], args: Namespace, lang: Lang, notice: Callable[[wire.Reply], str] = lambda _: ""
) -> None:
    """`notice` says what is amiss between a watched board and its file."""
    if args.json:
        for reply in replies:
            if isinstance(reply, wire.ReportReply):
                print_json(reply.report)
            elif isinstance(reply, wire.Invalid):
                complain(reply.message)
            if amiss := notice(reply):
                complain(amiss)
        return
    from ...messages.labels import WATCHING
    from ..report_view import show_outcome, show_report, without_repeats

    for reply in follow(without_repeats(replies, lang)):
        match reply:
            case wire.ReportReply():
                if args.watch:
                    console().clear()
                    say(WATCHING(lang, path=args.board[0]), "dim")
                show_report(reply.report, lang, args.full)
                say()
            case wire.Invalid(message=message):
                complain(message)
            case wire.Done(text=outcome) | wire.Text(outcome=outcome):
                show_outcome(outcome, lang)
        for line in notice(reply).splitlines():
            say(line, "yellow")
        sys.stdout.flush()
