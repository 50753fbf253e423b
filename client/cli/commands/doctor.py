"""Check the whole set-up, and say what to do about each fault. If a model is configured, it gets one tiny call."""

import os
import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ....daemon.config import Config, read_config
from ....daemon.home import Home
from ....engine.errors import Refusal
from ....engine.game.board import Board
from ....engine.game.gameset import Lang
from ....engine.messages.voice import Phrase
from ...autostart import autostart_for
from ...blocking import Client
from ...messages import system as words
from ...messages.system import FAULT, NOTE, OK
from ..options import add_lang, lang_of
from ..terminal import say_labelled

MIN_FREE_BYTES = 200 << 20

Check = tuple[Phrase, str]
_STYLES = {OK: "green", NOTE: "", FAULT: "bold red"}


def arguments(parser: ArgumentParser) -> None:
    add_lang(parser)


def run(args: Namespace) -> int:
    lang, faults = lang_of(args, quiet=True), 0
    for verdict, text in _checks(Home.find(), lang):
        say_labelled(verdict(lang), text, 7, _STYLES[verdict])
        faults += verdict is FAULT
    return min(faults, 1)


def _checks(home: Home, lang: Lang) -> Iterator[Check]:
    yield from _folders(home, lang)
    config, config_fault = Config(), ""
    try:
        config = read_config(home.config)
        yield OK, words.SETTINGS(lang, path=home.config) if home.config.exists() else words.DEFAULTS(lang)
    except Refusal as refusal:
        config_fault = refusal.message
        yield FAULT, words.BAD_SETTINGS(lang, fault=config_fault)
    for path in (home.config, home.connection, home.memory):
        if os.name == "posix" and path.exists() and path.stat().st_mode & 0o077:
            yield FAULT, words.READABLE(lang, path=path)
    try:
        with Client(home) as client:
            yield from _daemon(client, config_fault, lang)
    except Refusal as refusal:
        if refusal.code != "bad_config":
            yield FAULT, words.SEE_LOGS(lang, fault=refusal.message)
    if config_fault:
        return  # the rest would judge settings that are not the user's
    if not config.riot.api_key:
        yield NOTE, words.NO_RIOT_KEY(lang)
    if location := autostart_for(home).location():
        yield OK, words.AT_LOGIN(lang, location=location)
    elif config.riot.every_hours or config.brief.every_hours:
        yield FAULT, words.NEEDS_SERVICE(lang)
    if not shutil.which("hexcoach"):
        yield NOTE, words.NOT_ON_PATH(lang, python=sys.executable)


def _folders(home: Home, lang: Lang) -> Iterator[Check]:
    for folder in dict.fromkeys((home.state, home.data, home.cache)):
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            probe = folder / f".{os.getpid()}.tmp"  # tempfile all but hangs in a Windows folder that denies writing
            try:
                probe.write_bytes(b"x")
            finally:
                probe.unlink(missing_ok=True)
        except OSError as error:
            yield FAULT, words.UNWRITABLE(lang, folder=folder, reason=error.strerror)
            continue
        if (free := shutil.disk_usage(folder).free) < MIN_FREE_BYTES:
            yield FAULT, words.DISK_FULL(lang, folder=folder, free=free >> 20)


def _daemon(client: Client, config_fault: str, lang: Lang) -> Iterator[Check]:
    catalog = client.catalog()
    report = client.report(Board(set=catalog.set, units=[unit.id for unit in catalog.units[:4]]))
    status = client.status(lang)
    yield OK, words.ANSWERS(lang, version=status.version, agents=len(status.agents), sets=catalog.sets)
    yield OK, words.CORPUS_FILES(lang, corpus=status.corpus)
    if report.basis.kind == "pack":
        yield NOTE, words.NO_MATCHES(lang, set=report.set)
    for problem in status.problems:
        if problem not in (config_fault, status.model.problem):
            yield FAULT, problem
    if not status.model.model and not status.model.problem:
        yield NOTE, words.NO_MODEL(lang)
        return
    try:
        client.probe(lang=lang)
        yield OK, words.MODEL_ANSWERS(lang, model=status.model.model)
    except Refusal as refusal:
        yield FAULT, words.MODEL_FAULT(lang, fault=refusal.message)
