"""Stop the daemon, and return once it is gone. The next command or edit starts it again."""

from argparse import ArgumentParser, Namespace

from ....daemon.home import Home
from ...launcher import stop
from ...messages.system import NOT_RUNNING, STOPPED
from ..options import add_lang, lang_of


def arguments(parser: ArgumentParser) -> None:
    add_lang(parser)


def run(args: Namespace) -> None:
    print((STOPPED if stop(Home.find()) else NOT_RUNNING)(lang_of(args, quiet=True)))
