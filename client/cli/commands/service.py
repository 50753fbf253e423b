"""Start the daemon at login, so that it is always warm and scheduled crawls and briefs run. No admin rights needed.

hexcoach service install      a systemd user unit, a launchd agent, or a Windows logon entry
hexcoach service status
hexcoach service uninstall
"""

from argparse import ArgumentParser, Namespace
from contextlib import suppress

from ....daemon.home import Home
from ....engine.errors import Refusal
from ...autostart import autostart_for
from ...blocking import Client
from ...launcher import stop, wait_for_daemon
from ...messages import system as words
from ..options import add_lang, lang_of


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("install", "uninstall", "status"))
    parser.add_argument("--later", action="store_true", help="install only; start at the next login")
    add_lang(parser)


def run(args: Namespace) -> int:
    home = Home.find()
    entry = autostart_for(home)
    if args.action == "install":
        entry.install()
        if not args.later and entry.start_now():
            if not _service_runs():
                stop(home)  # the service takes over as soon as the lock is free
            wait_for_daemon(home)
    elif args.action == "uninstall":
        entry.uninstall()
        if _service_runs():
            stop(home)
    location = entry.location()
    state = words.NOT_INSTALLED if not location else words.SERVICE_RUNS if _service_runs() else words.SERVICE_WAITS
    print(state(lang_of(args, quiet=True), location=location))
    return int(args.action == "status" and not location)


def _service_runs() -> bool:
    with suppress(Refusal), Client(start=False) as client:
        return client.status().service
    return False
