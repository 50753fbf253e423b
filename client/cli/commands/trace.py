"""The recent runs of `ask` and `brief`: who ran when, for how long, at what cost, and how it went.

hexcoach trace                the latest runs
hexcoach trace 12             each step of run 12
hexcoach trace 12 --replay    run it again on its recorded facts and model replies, at no cost
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from ....daemon import protocol as wire
from ....engine.game.gameset import Lang
from ....engine.report import Step
from ...blocking import Client
from ...messages import system as words
from ..options import add_json, add_lang, lang_of, print_json
from ..report_view import sent_text
from ..terminal import follow, say, table


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", nargs="?", type=int, metavar="RUN", help="a number from the list")
    parser.add_argument("--replay", action="store_true", help="run it again without the model")
    add_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    with Client() as client:
        replies = client.stream(wire.Trace(args.number, args.replay, lang=lang))
        runs = [
            run
            for reply in (replies if args.json else follow(replies))
            if isinstance(reply, wire.Runs)
            for run in reply.runs
        ]
    if args.json:
        print_json(runs)
    elif args.number is not None:
        _steps(runs[0], lang)
    elif runs:
        rows = [
            [run.id, run.started[:19], run.kind, run.subject[:48], *_totals(run.steps), run.outcome] for run in runs
        ]
        table(words.RUN_COLUMNS(lang).split("|"), rows)
    else:
        say(words.NO_RUNS(lang))


def _steps(run: wire.Run, lang: Lang) -> None:
    say(words.RUN(lang, run=run), "bold")
    say(run.outcome)
    table(
        words.STEP_COLUMNS(lang).split("|"),
        [
            [
                step.agent,
                f"{step.started_ms:.0f}",
                f"{step.ms:.1f}",
                step.tokens,
                f"{step.cost:.4f}",
                step.outcome,
                sent_text(step, "page"),
            ]
            for step in run.steps
        ],
    )


def _totals(steps: Sequence[Step]) -> tuple[str, int, str]:
    ms = max((step.started_ms + step.ms for step in steps), default=0)
    return f"{ms:.0f}", sum(step.tokens for step in steps), f"{sum(step.cost for step in steps):.4f}"
