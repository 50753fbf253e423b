"""What the daemon knows, what it has spent, and what is wrong. It does not start the daemon.

hexcoach status
hexcoach status --json
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ....daemon.status import DaemonStatus
from ....engine.errors import Refusal
from ....engine.game.gameset import Lang
from ...blocking import Client
from ...messages import system as words
from ...messages.config import NO_MODEL
from ..options import add_json, add_lang, lang_of, print_json
from ..terminal import say_labelled


def arguments(parser: ArgumentParser) -> None:
    add_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args, quiet=True)
    try:
        with Client(start=False) as client:
            status = client.status(lang)
    except Refusal as refusal:
        raise Refusal(refusal.code, words.NOT_RUNNING(lang)) if refusal.code == "not_running" else refusal from None
    if args.json:
        print_json(status)
        return
    for label, text in _lines(status, lang):
        say_labelled(label, text, 10)
    for problem in status.problems:
        say_labelled(words.PROBLEM(lang), problem, 10, "yellow")


def _lines(status: DaemonStatus, lang: Lang) -> Iterator[tuple[str, str]]:
    corpus, model = status.corpus, status.model
    kind = words.AS_A_SERVICE(lang) * status.service
    yield words.DAEMON(lang), words.UPTIME(lang, status=status, minutes=status.uptime_s / 60) + kind
    yield words.CLIENTS(lang), words.FOLLOWING(lang, status=status, docs=len(status.docs))
    yield words.AGENTS(lang), ", ".join(status.agents)
    yield words.CORPUS(lang), corpus.folder
    yield "", words.CONTENTS(lang, corpus=corpus)
    if corpus.private_passages:
        yield "", words.PRIVATE_NOTES(lang, count=corpus.private_passages)
    if corpus.loading:
        yield "", words.LOADING(lang)
    if corpus.working_on:
        yield words.WORKING(lang), corpus.working_on
    for reason, count in corpus.left_out.items():
        yield words.LEFT_OUT(lang), f"{count:,}: {words.why_left_out(reason)(lang)}"
    for number, basis in corpus.sets.items():
        said = (
            words.FROM_STARTER if basis.kind == "starter" else words.FROM_CORPUS if basis.matches else words.FROM_PACK
        )
        yield words.SET(lang, set=number), said(lang, matches=basis.matches, newest=basis.newest or "?")
    for number, count in corpus.outweighed.items():
        yield words.SET(lang, set=number), words.OUTWEIGHED(lang, count=count)
    yield words.MODEL(lang), words.SPENT(lang, model=model) if model.model else NO_MODEL(lang)
