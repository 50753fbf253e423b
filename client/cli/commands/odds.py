"""The exact chance to find a unit by rolling.

The gold pays for both the rerolls and the copies that you buy.

  hexcoach odds Swain --level 8 --gold 50 --copies 3
  hexcoach odds Ashe --level 6 --copies 4 --owned 5 --taken 3
  hexcoach odds 4 --level 7 --gold 30        any one 4-cost unit
"""

from argparse import ArgumentParser, Namespace

from ....engine.messages.findings import rolling as words
from ...blocking import Client
from ..options import add_json, add_set_and_lang, lang_of, print_json
from ..terminal import say, table

_ROWS = 10


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("unit", nargs="+", metavar="UNIT", help="a name, a nickname or a cost")
    parser.add_argument("--level", type=int, required=True, metavar="N", help="your level")
    for option, default, meaning in (
        ("--gold", 50, "the gold to spend"),
        ("--copies", 1, "the copies that you still want"),
        ("--owned", 0, "the copies that you hold"),
        ("--taken", 0, "the copies that other players hold"),
        ("--others-taken", 0, "the copies of other units of that cost that anyone holds"),
    ):
        parser.add_argument(option, type=int, default=default, metavar="N", help=f"{meaning} (default: {default})")
    add_set_and_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    counts = {name: getattr(args, name) for name in ("level", "gold", "copies", "owned", "taken", "others_taken")}
    with Client() as client:
        odds = client.odds(" ".join(args.unit), set=args.set, lang=lang, **counts)
    if args.json:
        print_json(odds)
        return
    say(words.odds_in_words(odds, lang), "bold")
    if odds.caveat:
        say(odds.caveat, "dim")
    say()
    curves = [dict(curve.points) for curve in odds.curves]
    step = 10 * -(-max(curves[0]) // (10 * _ROWS))
    budgets = sorted({odds.gold, *range(step, max(curves[0]) + 1, step)})
    table(
        [words.GOLD_HEADING(lang), *(words.LEVEL_HEADING(lang, level=curve.level) for curve in odds.curves)],
        [[gold, *(_bar(curve[gold]) for curve in curves)] for gold in budgets],
    )


def _bar(chance: float) -> str:
    return f"{words.percent(chance):>4} {'█' * round(chance * 20)}"
