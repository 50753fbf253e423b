"""One comp's page: when to roll, boards by level, units, builds, emblems, a layout, rivals and its trend.

hexcoach comp ionia yunara
hexcoach comp draven --set 16
hexcoach comp 赌蛮王 --lang zh
"""

from argparse import ArgumentParser, Namespace

from ....daemon import protocol as wire
from ...blocking import Client
from ...methods import first_of
from ..options import add_json, add_set_and_lang, lang_of, print_json
from ..terminal import follow


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="+", metavar="NAME", help="the comp's name or a part of it, or its carry")
    add_set_and_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    with Client() as client:
        replies = list(follow(client.stream(wire.Comp(" ".join(args.name), set=args.set, lang=lang))))
    page = first_of(wire.CompReply, replies).comp
    if args.json:
        print_json(page)
        return
    from ..comp_page_view import show_comp_page

    show_comp_page(page, lang)
