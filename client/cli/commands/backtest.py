"""Score the advice on your own matches.

It learns from four fifths of the matches in your corpus folder, then hides units and items on the boards of the other
fifth and counts how often the advice restores them. It also checks that claimed effects on placement show again there.
Your corpus and your advice are left as they are.

hexcoach backtest
hexcoach backtest --set 17 > backtest.md
"""

from argparse import ArgumentParser, Namespace

from ....daemon import protocol as wire
from ...blocking import Client
from ..options import add_set_and_lang, lang_of
from ..terminal import follow


def arguments(parser: ArgumentParser) -> None:
    add_set_and_lang(parser)


def run(args: Namespace) -> None:
    with Client() as client:
        for _ in follow(client.stream(wire.Backtest(set=args.set, lang=lang_of(args)))):
            pass
