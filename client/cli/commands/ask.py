"""Ask a question, in English or Chinese, with or without a board.

The answer opens with what was understood. A model, if one is set up, reads what code cannot and weighs open questions.

  hexcoach ask "best items for Draven" --set 16
  hexcoach ask "Deathblade or Giant Slayer on Draven" --set 16
  hexcoach ask "odds of 2-star Swain at level 8 with 40 gold"
  hexcoach ask "should I roll or level?" board.tft
  hexcoach ask "什么阵容强"
"""

import re
from argparse import ArgumentParser, Namespace

from ....daemon import protocol as wire
from ...blocking import Client
from ..options import add_board, add_set_and_lang, board_file, board_of, lang_of
from ..terminal import follow
from .brief import mention_outcome


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("question", metavar="QUESTION", help="in quotes, if a board follows")
    add_board(parser)
    add_set_and_lang(parser)


def run(args: Namespace) -> None:
    if len(args.question.split()) == 1 and args.question.isascii():  # typed without quotes
        words = [args.question, *args.board]
        ends_in_board = bool(args.board) and (words[-1] == "-" or bool(board_file(words[-1:])))
        end = len(words) - ends_in_board
        args.question, args.board = " ".join(words[:end]), words[end:]
    in_chinese = args.lang is None and re.search("[\u4e00-\u9fff]", args.question)
    request = wire.Ask(args.question, board_of(args), set=args.set, lang="zh" if in_chinese else lang_of(args))
    with Client() as client:
        for reply in follow(client.stream(request)):
            mention_outcome(reply, request.lang)
