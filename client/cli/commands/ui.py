"""Build a board in the browser, with advice that follows each change. It works offline, and only on this machine.

  hexcoach ui
  hexcoach ui --set 16 --lang zh
  hexcoach ui board.tft               show a file, again after each save; the page can save to it
  hexcoach ui --doc scrim             show the board that another front end puts under this name
  hexcoach ui --no-open --port 8080   only print the link

The link holds a key that is new each time. Ctrl+C stops the page's server; hexcoach keeps your boards.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from threading import Thread

from ...blocking import Client
from ...messages.web import SERVING
from ..following import follow_file
from ..options import add_set_and_lang, lang_of


def arguments(parser: ArgumentParser) -> None:
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a board file to follow")
    shown.add_argument("--doc", metavar="NAME", help="the shared board to show (default: board)")
    add_set_and_lang(parser)
    parser.add_argument("--port", type=int, metavar="N", help="the port on 127.0.0.1; 0 takes any free one")
    parser.add_argument("--no-open", action="store_true", help="print the link without starting a browser")


def run(args: Namespace) -> None:
    import webbrowser

    from ...web.server import Site

    lang = lang_of(args)
    path = args.file and args.file.resolve()
    opening = {
        "doc": path or args.doc,
        "set": None if path else args.set,
        "lang": args.lang or (lang != "en" and lang),  # left unsaid, the page goes by the browser's language
    }
    site = Site(args.port, {name: str(value) for name, value in opening.items() if value})
    with Client() as client:
        if path:
            follow_file(client, path, args.set, lang)
        else:  # starts the daemon, and refuses an unknown set here rather than in the page
            client.catalog(set=args.set)
        print(SERVING(lang, url=site.url), flush=True)
        if not args.no_open:
            Thread(target=webbrowser.open, args=(site.one_time_url(),), daemon=True).start()
        site.serve()
