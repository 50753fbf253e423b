"""The tier list: each comp's games, average place, top-4 and win rates, on the newest patch.

hexcoach comps --set 16
hexcoach comps --set 17 --region kr --patch 17.5
hexcoach comps reroll --sort played --top 10
"""

from argparse import ArgumentParser, Namespace
from typing import get_args

from ....engine.answers import TierOrder
from ....engine.messages.comp_page import styles_in
from ....engine.messages.voice import Voice
from ...blocking import Client
from ...messages import labels
from ..options import add_json, add_set_and_lang, lang_of, positive, print_json


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("style", nargs="*", metavar="STYLE", help="reroll, fast 8 or fast 9 (default: all)")
    parser.add_argument("--patch", help="as players number it, such as 16.3, or all (default: the newest)")
    parser.add_argument("--region", help="such as kr or na1")
    parser.add_argument("--top", type=positive, metavar="N", help="how many comps to print (default: all)")
    parser.add_argument("--sort", choices=get_args(TierOrder), default="tier", help="the column to order by")
    add_set_and_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    styles = styles_in(" ".join(args.style))
    if args.style and len(styles) != 1:
        args.parser.error(
            "give one style: reroll, fast 8 or fast 9. For a set, use --set; for one comp, `hexcoach comp`"
        )
    with Client() as client:
        tiers = client.comps(args.patch, args.region, args.sort, next(iter(styles), None), set=args.set, lang=lang)
    if args.json:
        print_json(tiers)
        return
    from ..comp_view import show_comps
    from ..report_view import show_basis
    from ..terminal import say

    say(" · ".join(filter(None, (labels.SET(lang, set=tiers.set), tiers.patch, tiers.region))), "bold")
    show_comps(tiers.comps[: args.top], Voice(lang, tiers.names))
    if args.sort == "tier" and any(comp.games for comp in tiers.comps):
        say(labels.TIER_KEY(lang), "dim")
    show_basis(tiers.basis, lang)
    if tiers.patches:
        say(labels.FILTERS(lang, patches=", ".join(tiers.patches), regions=", ".join(tiers.regions)), "dim")
