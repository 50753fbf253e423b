"""The boards that hexcoach keeps: those from the browser, editors, watched files and AI tools.

  hexcoach boards                           list them
  hexcoach boards show scrim                print one; `| hexcoach advise -` gives advice on it
  hexcoach boards versions scrim            its earlier versions, numbered
  hexcoach boards restore scrim 41          go back to one; without a number, bring back a deleted board
  hexcoach boards rename scrim "fast 8/9"
  hexcoach boards delete scrim
  hexcoach boards save board.tft            write edits from the browser to the file
  hexcoach boards reload board.tft          drop those edits, and take the file as it is

Whatever one of these replaces stays among the board's versions.
"""

from argparse import ArgumentParser, Namespace
from datetime import datetime
from pathlib import Path

from ....daemon import protocol as wire
from ....engine.errors import Refusal
from ....engine.game.gameset import Lang
from ....engine.messages.boards import NO_VERSION
from ....engine.messages.voice import Phrase
from ...blocking import Client
from ...differences import differences
from ...messages import boards as words
from ..board_text import as_text
from ..options import add_json, add_lang, lang_of, print_json
from ..terminal import complain, say, table

ACTIONS = ("list", "show", "versions", "restore", "rename", "delete", "save", "reload")
CHANGES_WIDTH = 70


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=ACTIONS, default="list")
    parser.add_argument("name", nargs="?", metavar="NAME", help="a board, or its file; the browser's is `board`")
    parser.add_argument("value", nargs="?", metavar="VERSION|NEW_NAME", help="for show and restore; for rename")
    add_lang(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    lang = lang_of(args)
    version = _version_of(args)
    with Client() as client:
        boards = client.boards()
        doc = _doc_named(args.name or "board", [each.doc for each in boards])
        if args.action == "list":
            _list(boards, args.json, lang)
        elif args.action in ("show", "versions"):
            versions = client.versions(doc, lang=lang)
            if args.action == "versions":
                _list_versions(client, versions, args.json, lang)
            else:
                _show(client, _pick(versions, version, doc, lang), args.json, lang)
        elif (
            args.action == "restore"
            and version is None
            and any(each.doc == doc and not each.deleted for each in boards)
        ):
            raise Refusal("no_version", words.WHICH_VERSION(lang, doc=doc))
        else:
            _change(client, args, doc, version, lang)


def _change(client: Client, args: Namespace, doc: str, version: int | None, lang: Lang) -> None:
    changes: dict[str, tuple[wire.Request, Phrase]] = {
        "restore": (wire.Restore(doc, version, lang=lang), words.RESTORED),
        "rename": (wire.Rename(doc, args.value, lang=lang), words.RENAMED),
        "delete": (wire.Delete(doc, lang=lang), words.DELETED),
        "save": (wire.Save(doc, lang=lang), words.SAVED),
        "reload": (wire.Load(doc, force=True, lang=lang), words.RELOADED),
    }
    request, said = changes[args.action]
    done = client.one(request, wire.Done)
    if done.warning:
        complain(done.warning)
    if args.json:
        print_json({"version": done.version})
    else:
        say(said(lang, doc=doc, to=args.value))


def _version_of(args: Namespace) -> int | None:
    if not args.name and args.action not in ("list", "show", "versions"):
        args.parser.error(f"{args.action} needs the name of a board")
    if args.action == "rename":
        if not args.value:
            args.parser.error("rename needs the board and its new name")
    elif args.value is not None:
        if args.action not in ("show", "restore") or not args.value.isdecimal():
            args.parser.error(f"unexpected {args.value!r}; put a name that has spaces in quotes")
        return int(args.value)
    return None


def _doc_named(name: str, docs: list[str]) -> str:
    """A file's board goes by its absolute path."""
    path = Path(name).resolve()
    return str(path) if name not in docs and (str(path) in docs or path.is_file()) else name


def _list(boards: list[wire.BoardInfo], as_json: bool, lang: Lang) -> None:
    if as_json:
        print_json(boards)
    elif not boards:
        say(words.NONE_YET(lang))
    else:
        rows = [
            (
                each.doc,
                _when(each.time),
                words.IS_DELETED(lang) if each.deleted else words.IS_UNSAVED(lang) * each.unsaved,
            )
            for each in boards
        ]
        table([words.NAME(lang), words.CHANGED(lang), ""], rows)


def _list_versions(client: Client, versions: list[wire.Version], as_json: bool, lang: Lang) -> None:
    if as_json:
        print_json(versions)
        return
    rows, before = [], ""
    for version in reversed(versions):
        text = as_text(client, version.board, version.set, lang)
        source = words.SOURCES[version.by](lang) if version.by in words.SOURCES else version.by
        changes = "  ".join(differences(before, text).splitlines())
        changes = changes if len(changes) <= CHANGES_WIDTH else changes[: CHANGES_WIDTH - 1] + "…"
        rows.append((version.version, _when(version.time), source, changes, words.IS_ASIDE(lang) * version.aside))
        before = before if version.aside else text
    table([words.VERSION(lang), words.CHANGED(lang), words.BY(lang), words.CHANGES(lang), ""], reversed(rows))


def _pick(versions: list[wire.Version], number: int | None, doc: str, lang: Lang) -> wire.Version:
    for each in versions:
        if each.version == number or (number is None and not each.aside):
            return each
    raise Refusal("no_version", NO_VERSION(lang, doc=doc, version=number))


def _show(client: Client, version: wire.Version, as_json: bool, lang: Lang) -> None:
    if as_json:
        print_json(version)
    else:
        for line in as_text(client, version.board, version.set, lang).splitlines():
            say(line)


def _when(time: float) -> str:
    return f"{datetime.fromtimestamp(time):%Y-%m-%d %H:%M}"
