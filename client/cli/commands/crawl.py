"""Fetch Challenger and Grandmaster matches into the corpus, so that advice follows the live meta.

It needs a key from https://developer.riotgames.com. A personal key fetches about 45 matches a minute. Stop it at any
time: what it has is kept, and no match is fetched twice.

  hexcoach config riot-key
  hexcoach crawl
  hexcoach crawl --region euw --matches 2000
  hexcoach config crawl-every 12             let the daemon do it twice a day
"""

from argparse import ArgumentParser, Namespace

from ....daemon import protocol as wire
from ...blocking import Client
from ..options import add_lang, lang_of
from ..terminal import follow


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--region", metavar="NAME", help="such as kr, na, euw or tw (default: from the config, or kr)")
    parser.add_argument("--matches", type=int, default=500, metavar="N", help="new matches to fetch (default: 500)")
    add_lang(parser)


def run(args: Namespace) -> None:
    with Client() as client:
        for _ in follow(client.stream(wire.Crawl(args.region, args.matches, lang_of(args)))):
            pass
