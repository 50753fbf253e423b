"""A unit's items and what each does to placement, its usual builds, and the comps that play it.

hexcoach unit draven --set 16
hexcoach unit 千珏 --lang zh
"""

from argparse import ArgumentParser, Namespace

from ....engine.messages.voice import Voice
from ...blocking import Client
from ...messages import labels
from ..options import add_json, add_set_and_lang, lang_of, print_json


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="+", metavar="NAME")
    add_set_and_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    with Client() as client:
        unit = client.unit(" ".join(args.name), set=args.set, lang=lang)
    if args.json:
        print_json(unit)
        return
    from ..comp_view import show_comps, unit_verdict
    from ..report_view import effect_text, heading, show_basis
    from ..terminal import say, table

    voice = Voice(lang, unit.names)
    facts = (unit.names[unit.id], labels.SET(lang, set=unit.set), labels.COST(lang, n=unit.cost))
    say(" · ".join((*facts, voice.listed(unit.traits))), "bold")
    if unit.unlock:
        say(labels.TO_UNLOCK(lang, how=unit.unlock))
    if unit.text:
        say(unit.text)
    if unit.avg_place is not None:
        record = labels.UNIT_RECORD(lang, games=unit.games, place=unit.avg_place)
        say("\n".join(filter(None, (record, unit_verdict(unit.effect, lang)))))
    if unit.carries:
        heading(labels.CARRIES(lang))
        show_comps(unit.carries, voice)
    if all(item.share is None for item in unit.items):
        heading(labels.LIKELY_ITEMS(lang))
        say(voice.listed(item.id for item in unit.items))
    else:
        say()
        items = ((unit.names[item.id], f"{item.share:.0%}", effect_text(item.effect, lang)) for item in unit.items)
        table(labels.ITEM_COLUMNS(lang).split("|"), items)
    for title, lines in (
        (labels.BUILDS, [voice.listed(build.items) for build in unit.builds]),
        (labels.COMPS, unit.comps),
    ):
        if lines:
            heading(title(lang))
            say("\n".join(lines))
    say()
    show_basis(unit.basis, lang, with_effects=True)
