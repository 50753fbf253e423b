"""Recipes, traits' tiers and units, unlocks, and Riot's descriptions once `hexcoach update` has fetched them.

hexcoach facts guinsoo          what it is made of
hexcoach facts bow rod tear     what these make
hexcoach facts ionia            its tiers, units and emblem
hexcoach facts unlocks          also: recipes, traits, units
hexcoach facts 羊刀 --lang zh
"""

from argparse import ArgumentParser, Namespace

from ...blocking import Client
from ...messages import labels
from ..options import add_json, add_set_and_lang, lang_of, print_json
from ..terminal import say


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("about", nargs="+", metavar="NAME")
    add_set_and_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    with Client() as client:
        facts = client.facts(" ".join(args.about), set=args.set, lang=lang)
    if args.json:
        print_json(facts)
        return
    say(labels.SET(lang, set=facts.set), "bold")
    for line in facts.lines:
        say(line)
    for line in facts.lacking:
        say(line, "dim")
