"""The meta report: what rose and fell by more than chance, what it means, and what to watch.

Each brief is saved, and the next one says how its calls turned out.

  hexcoach brief                          the newest patch against the one before
  hexcoach brief --by week --set 16
  hexcoach brief --html > brief.html      with charts
  hexcoach brief --topic "competitors"    over your notes, on any subject
"""

import sys
from argparse import ArgumentParser, Namespace

from ....daemon import protocol as wire
from ....engine.game.gameset import Lang
from ....engine.messages.prose.brief import SAVED
from ....engine.plain import printable
from ...blocking import Client
from ...messages.labels import NOTES_SENT
from ..options import add_set_and_lang, lang_of
from ..terminal import complain, follow


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--by", choices=("patch", "week"), default="patch", help="what to compare (default: patch)")
    parser.add_argument("--topic", default="", metavar="TEXT", help="a subject, or a folder of notes in the corpus")
    parser.add_argument("--html", action="store_true", help="also save a page with charts; when piped, print that page")
    add_set_and_lang(parser)


def run(args: Namespace) -> None:
    request = wire.Brief(args.topic, args.by, args.html, set=args.set, lang=lang_of(args))
    html_only = args.html and not sys.stdout.isatty()
    saved: list[str] = []

    def wanted(reply: wire.Reply) -> bool:
        if isinstance(reply, wire.Progress) and reply.message.startswith(SAVED(request.lang, path="")):
            saved.append(reply.message)
        return not (html_only and isinstance(reply, wire.Text))

    with Client() as client:
        for reply in follow(filter(wanted, client.stream(request))):
            if html_only and isinstance(reply, wire.Html):
                sys.stdout.buffer.write(reply.html.encode())
            mention_outcome(reply, request.lang)
    if sys.stderr.isatty() and saved:  # progress does not stay on a terminal
        print(printable(saved[0]), file=sys.stderr)


def mention_outcome(reply: wire.Reply, lang: Lang) -> None:
    """On standard error, so that piped output is the text alone."""
    if isinstance(reply, wire.Done) and reply.text:
        if reply.text.error:
            complain(reply.text.error)
        if reply.text.notes_sent:
            complain(NOTES_SENT(lang, notes=", ".join(reply.text.notes_sent)))
