"""Bring a set's units, traits, items and planner codes up to date from CommunityDragon.

The new pack is checked before it replaces anything, and keeps the mechanics, odds and nicknames that
CommunityDragon lacks. It is saved in the corpus folder: delete it to go back to the one that came with hexcoach.

examples:
  hexcoach update                          the newest set
  hexcoach update --set 18
  hexcoach update en_us.json zh_cn.json    from files that you saved, with no download
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ....daemon import protocol as wire
from ...blocking import Client
from ..options import add_set_and_lang, lang_of
from ..terminal import follow


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="en_us.json, and any of zh_cn.json, ko_kr.json and tftchampions-teamplanner.json",
    )
    add_set_and_lang(parser)


def run(args: Namespace) -> None:
    request = wire.Update(files=[str(path.absolute()) for path in args.files], set=args.set, lang=lang_of(args))
    with Client() as client:
        for _ in follow(client.stream(request)):
            pass
