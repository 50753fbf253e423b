"""How final boards placed, for any filter: units, stars, items, traits, emblems, level, comp, patch and region.

  hexcoach explore yunara 2 kraken, 7 ionia, no sett --by item
  hexcoach explore draven deathblade vs giant slayer
  hexcoach explore ionia emblem --by holder
  hexcoach explore comp ionia yunara, level 9+ --by unit --sort like_for_like
  hexcoach explore 二星芸阿娜 带 羊刀，不要瑟提 --by build --lang zh

A number after a unit is its stars, and a number beside a trait means at least that many. Any filter works on your own
matches (see `hexcoach crawl`); without them, the common ones do.
"""

from argparse import ArgumentParser, Namespace
from typing import get_args

from ....daemon import protocol as wire
from ....engine.game.gameset import Lang
from ....engine.messages.explore import SPLITS
from ....engine.queries import Condition, Exploration, Filtered, Order, Record
from ....engine.report import Effect
from ...blocking import Client
from ...messages import explore as words
from ...messages import labels
from ..options import add_json, add_set_and_lang, lang_of, positive, print_json
from ..terminal import filled_table, follow, say

_ROWS_SHOWN = 20


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("filter", nargs="*", metavar="FILTER", help="conditions; two filters with vs between them")
    parser.add_argument("--by", type=_split, choices=SPLITS, help="split the boards into rows")
    parser.add_argument("--patch", default="", help="such as 16.3, or all (default: the newest with enough games)")
    parser.add_argument("--region", help="such as kr or na1")
    parser.add_argument("--sort", choices=get_args(Order), default="games", help="most games or best place first")
    parser.add_argument("--min-games", type=int, metavar="N", help="leave out rows with fewer")
    parser.add_argument("--top", type=positive, metavar="N", help=f"how many rows to print (default: {_ROWS_SHOWN})")
    parser.add_argument("--source", choices=("corpus", "starter"), help="your matches or the shipped answers")
    add_set_and_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    request = wire.Explore(
        text=" ".join(args.filter),
        where=[Condition(region=args.region)] if args.region else [],
        by=args.by or "",
        patch=args.patch,
        sort=args.sort,
        min_games=args.min_games,
        source=args.source or "",
        set=args.set,
        lang=lang,
    )
    with Client() as client:
        (found,) = [reply for reply in follow(client.stream(request)) if isinstance(reply, wire.Explored)]
    if args.json:
        for side in filter(None, (found, found.versus)):
            side.rows = side.rows[: args.top]
        print_json(found)
    else:
        _show(found, args.top or _ROWS_SHOWN, lang)


def _split(typed: str) -> str:
    """In either language, singular or plural."""
    meanings = {word: split for split, name in SPLITS.items() for word in (split, f"{split}s", name.zh)}
    return meanings.get(typed.lower(), typed)


def _show(found: Exploration, top: int, lang: Lang) -> None:
    from ..report_view import show_basis

    patch = words.ALL_PATCHES(lang) if found.patch == "all" else words.PATCH(lang, patch=found.patch)
    scope = f"{labels.SET(lang, set=found.set)} · {patch}"
    if found.versus:
        say(scope, "bold")
        _show_comparison(found, found.versus, lang)
    else:
        say(f"{found.understood} · {scope}", "bold")
        _show_record(found, lang)
    sides = [side for side in (found, found.versus) if side and side.games]
    for side in sides if found.by else ():
        say()
        if found.versus:
            say(side.understood, "bold")
        _show_rows(side, SPLITS[found.by](lang), top, lang)
    say()
    if any(each.like_for_like for side in sides for each in (side, *side.rows)):
        say(words.KEY(lang), "dim")
    elif sides:
        say(words.MARGIN_KEY(lang), "dim")
    show_basis(found.basis, lang)


def _show_record(found: Filtered, lang: Lang) -> None:
    if not found.games:
        say(words.NO_GAMES(lang))
        return
    rates = {"share": found.share, "top4": found.top4, "win": found.win}
    say(words.RECORD(lang, games=found.games, place=found.avg_place, margin=found.margin, **rates))
    say(words.PLACES(lang, shares=" ".join(f"{count / found.games:.0%}" for count in found.places)))
    if found.like_for_like:
        say(words.LIKE_FOR_LIKE(lang, effect=_effect(found.like_for_like)))


def _show_comparison(first: Exploration, second: Filtered, lang: Lang) -> None:
    headings = (
        words.FILTER,
        words.GAMES,
        words.AVERAGE,
        words.TOP4,
        words.WINS,
        words.LIKE_FOR_LIKE_COLUMN,
        words.SPREAD,
    )
    rows = [
        [
            side.understood,
            *_figures(side),
            _effect(side.like_for_like),
            " ".join(f"{100 * count / side.games:2.0f}" for count in side.places if side.games),
        ]
        for side in (first, second)
    ]
    filled_table([heading(lang) for heading in headings], rows)
    if gap := first.difference:
        verdict = words.TOO_CLOSE if gap.low <= 0 <= gap.high else words.BETTER
        better = first if gap.delta < 0 else second
        say(verdict(lang, better=better.understood, gap=abs(gap.delta), margin=gap.high - gap.delta))


def _show_rows(side: Filtered, split: str, top: int, lang: Lang) -> None:
    headings = (
        words.GAMES,
        words.AVERAGE,
        words.TOP4,
        words.WINS,
        words.WITHOUT,
        words.DELTA,
        words.LIKE_FOR_LIKE_COLUMN,
    )
    rows = [
        [
            row.name,
            *_figures(row),
            "" if row.avg_without is None else f"{row.avg_without:.2f}",
            "" if row.delta is None else f"{row.delta:+.2f}",
            _effect(row.like_for_like),
        ]
        for row in side.rows[:top]
    ]
    if rows:
        filled_table([split, *(heading(lang) for heading in headings)], rows)
    else:
        say(words.NO_ROWS(lang))
    if rows and side.split_games < side.games:
        say(words.PARTLY_RECORDED(lang, games=side.split_games), "dim")
    if len(side.rows) > top:
        say(words.MORE_ROWS(lang, count=len(side.rows) - top), "dim")
    elif side.min_games > 1:
        say(words.LEAST_GAMES(lang, games=side.min_games), "dim")


def _figures(record: Record) -> list[str]:
    if not record.games:
        return ["0", "", "", ""]
    return [
        f"{record.games:,}",
        f"{record.avg_place:.2f} ±{record.margin:.2f}",
        f"{record.top4:.0%}",
        f"{record.win:.0%}",
    ]


def _effect(effect: Effect | None) -> str:
    return f"{effect.delta:+.2f} ±{effect.high - effect.delta:.2f}" if effect else ""
