"""What a finding's code means, why it matters, and a board that shows it.

hexcoach explain low-stars
hexcoach explain              every code
"""

from argparse import ArgumentParser, Namespace
from textwrap import indent

from ...blocking import Client
from ...messages.labels import EXAMPLE
from ..options import add_json, add_set_and_lang, lang_of, print_json
from ..terminal import say


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("code", nargs="?", default="", metavar="CODE")
    add_set_and_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    with Client() as client:
        explanations = client.explain(args.code, lang=lang)
    if args.json:
        print_json(explanations)
        return
    for each in explanations:
        say(f"{each.code} ({each.severity})", "bold")
        say("  " + each.why, hang=2)
        if args.code and each.example:
            say(f"\n{EXAMPLE(lang)}\n{indent(each.example.strip(), '  ')}")
