"""Print the end of the daemon's log, and whatever it wrote as it crashed.

hexcoach logs -n 200
"""

from argparse import ArgumentParser, Namespace

from ....daemon.home import Home
from ....engine.plain import printable


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-n", type=int, default=50, metavar="LINES", help="how many lines (default: 50)")


def run(args: Namespace) -> None:
    home = Home.find()
    files = [path for path in (home.log, home.crash_log) if path.exists() and path.stat().st_size]
    for path in files:
        lines = path.read_text("utf-8", "replace").splitlines()
        print(f"==> {path}", *map(printable, lines[max(0, len(lines) - args.n) :]), sep="\n")
    if not files:
        print(f"nothing is logged yet in {home.log}")
