"""The tier list: each comp's games, average place, top-4 and win rates.

hexcoach comps --set 16
hexcoach comps --set 17 --region kr --patch 17.5
"""

from argparse import ArgumentParser, Namespace

from ....daemon import protocol as wire
from ....engine.answers import TierComp
from ....engine.messages.voice import Voice
from ...blocking import Client
from ...messages import labels
from ..options import add_json, add_set_and_lang, lang_of, print_json


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--patch", help="as players number it, such as 16.3")
    parser.add_argument("--region", help="such as kr or na1")
    parser.add_argument("--top", type=int, default=25, metavar="N", help="how many comps to print (default: 25)")
    add_set_and_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    with Client() as client:
        tiers = client.one(wire.Comps(args.patch, args.region, set=args.set, lang=lang), wire.CompsReply).comps
    if args.json:
        print_json(tiers)
        return
    from ..report_view import show_basis
    from ..terminal import say, table

    voice, columns = Voice(lang, tiers.names), labels.TIER_COLUMNS(lang).split("|")
    say(" · ".join(filter(None, (labels.SET(lang, set=tiers.set), tiers.patch, tiers.region))), "bold")
    comps = tiers.comps[: args.top]
    if any(comp.games for comp in comps):
        table(columns, ((comp.tier, comp.name, *_figures(comp), voice.listed(comp.units)) for comp in comps))
    else:
        table((columns[1], columns[-1]), ((comp.name, voice.listed(comp.units)) for comp in comps))
    show_basis(tiers.basis, lang)
    if tiers.patches:
        say(labels.FILTERS(lang, patches=", ".join(tiers.patches), regions=", ".join(tiers.regions)), "dim")


def _figures(comp: TierComp) -> list[str]:
    figures = ((comp.games, ","), (comp.share, ".1%"), (comp.avg_place, ".2f"), (comp.top4, ".0%"), (comp.win, ".0%"))
    return ["" if value is None else format(value, style) for value, style in figures]
