"""Start the daemon, and return once it answers. Other commands start it by themselves.

hexcoach start
hexcoach start --sync    also wait until the corpus is fully indexed and fitted
"""

from argparse import ArgumentParser, Namespace

from ....daemon import protocol as wire
from ...blocking import Client
from ...messages.system import RUNNING
from ..options import add_lang, lang_of
from ..terminal import follow


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--sync", action="store_true", help="wait for the corpus, showing progress")
    add_lang(parser)


def run(args: Namespace) -> None:
    with Client() as client:
        welcome = client.hello()
        if args.sync:
            list(follow(client.stream(wire.Sync(progress=True))))
    print(RUNNING(lang_of(args), version=welcome.version))
