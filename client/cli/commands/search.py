"""Search the comps and the notes in your corpus, in English or Chinese. Nicknames work.

hexcoach search draven noxus --set 16
hexcoach search 羊刀 主C
"""

from argparse import ArgumentParser, Namespace

from ...blocking import Client
from ...messages.labels import NO_HITS
from ..options import add_json, add_set_and_lang, lang_of, print_json
from ..terminal import say


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("query", nargs="+", metavar="WORD")
    parser.add_argument("-k", type=int, default=6, help="how many hits (default: 6)")
    add_set_and_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    with Client() as client:
        hits = client.search(" ".join(args.query), args.set, args.k, lang)
    if args.json:
        print_json(hits)
        return
    if not hits:
        say(NO_HITS(lang))
    for hit in hits:
        say(f"{hit.title}  ({hit.source}, {hit.score:.1f})", "cyan")
        say("  " + " ".join(hit.text.split()), hang=2)
