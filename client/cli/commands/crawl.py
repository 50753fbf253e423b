"""Fetch Challenger and Grandmaster matches into the corpus, so that advice follows the live meta.

It needs a key from https://developer.riotgames.com. The first time, in a terminal, it asks for the key and sets itself
to repeat. A personal key fetches about 45 matches a minute. Stop it at any time: what it has is kept, and no match is
fetched twice.

  hexcoach crawl
  hexcoach crawl --region euw --matches 2000
  hexcoach crawl --region euw --every 12     keep the region, and repeat twice a day; a key may be piped in
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from ....daemon import protocol as wire
from ....daemon.config import read_config
from ....daemon.home import Home
from ....engine.errors import Refusal
from ....engine.game.gameset import Lang
from ...blocking import Client
from ...messages import config as words
from ..options import add_lang, lang_of
from ..settings import ask_key, hours, region_change, save
from ..terminal import follow, say

USUAL_HOURS = 12.0


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--region", metavar="NAME", help="such as kr, na, euw or tw (default: from the config, or kr)")
    parser.add_argument("--matches", type=int, default=500, metavar="N", help="new matches to fetch (default: 500)")
    parser.add_argument("--every", type=hours, metavar="HOURS", help="ask for a key if needed, and repeat; 0 for never")
    add_lang(parser)


def run(args: Namespace) -> None:
    path, lang, every = Home.find().config, lang_of(args), args.every
    if every is None and sys.stdin.isatty() and not (riot := read_config(path).riot).api_key:
        every = riot.every_hours or USUAL_HOURS
    with Client() as client:
        replies: Iterator[wire.Reply] = client.stream(wire.Crawl(args.region, args.matches, lang))
        if every is not None:
            if args.region:
                save(path, region_change(args.region, lang))
            _settle_key(client, path, lang)
            if every:
                say(words.SCHEDULED(lang, hours=every, setting="crawl-every"))
            # Any sooner, and the daemon's own crawl could start first and turn this one away.
            replies = _once_begun(replies, lambda: save(path, {"riot.every_hours": every}))
        for _ in follow(replies):
            pass


def _settle_key(client: Client, path: Path, lang: Lang) -> None:
    """Asks for a key unless the saved one works, as a development key lasts only a day."""
    try:
        client.probe(riot=True, lang=lang)
    except Refusal as refusal:
        if refusal.code not in ("no_riot_key", "bad_riot_key"):
            raise
        say(words.GET_A_KEY(lang) if refusal.code == "no_riot_key" else words.NEW_KEY_NEEDED(lang))
        save(path, {"riot.api_key": ask_key("Riot", lang)})
        client.probe(riot=True, lang=lang)


def _once_begun(replies: Iterator[wire.Reply], then: Callable[[], None]) -> Iterator[wire.Reply]:
    try:
        first = next(replies)
    finally:
        then()
    yield first
    yield from replies
