"""A board file, read again by the daemon after each save."""

from contextlib import suppress
from pathlib import Path
from threading import Thread

from watchfiles import watch

from ...daemon import protocol as wire
from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ..blocking import Client
from ..differences import differences
from ..messages import boards as words
from .board_text import as_text
from .terminal import complain


def follow_file(client: Client, path: Path, set: int | None, lang: Lang) -> str:
    """Gives the name of the file's doc. Edits that the file lacks are never replaced."""
    path = path.resolve()
    load, seen = wire.Load(str(path), set, lang=lang), _stamp(path)
    _load(client, load)
    Thread(target=_load_each_save, args=(client, load, seen), daemon=True).start()
    return load.doc


def file_notice(client: Client, reply: wire.Reply, path: str, lang: Lang) -> str:
    """How a followed board differs from its file, if it does, and how to pick one."""
    if isinstance(reply, wire.Missing):
        return words.GONE(lang)
    if not isinstance(reply, wire.ReportReply | wire.Invalid) or not reply.unsaved or reply.board is None:
        return ""
    set = reply.report.set if isinstance(reply, wire.ReportReply) else None
    lines = differences(reply.unsaved.file, as_text(client, reply.board, set, lang))
    headline = words.CLASH if reply.unsaved.clash else words.AHEAD_OF_FILE
    return f"{headline(lang)}\n{words.PICK(lang, lines=lines, path=path)}"


def _load_each_save(client: Client, load: wire.Load, seen: object) -> None:
    path = Path(load.doc)
    # The folder, as editors save by replacing the file. The timeout covers a save made before the watch began.
    for changes in watch(
        path.parent, watch_filter=None, recursive=False, step=10, rust_timeout=500, yield_on_timeout=True
    ):
        if (stamp := _stamp(path)) and (stamp != seen or any(Path(name) == path for _, name in changes)):
            seen = stamp
            try:
                _load(client, load)
            except Refusal as refusal:
                complain(refusal.message)


def _load(client: Client, load: wire.Load) -> None:
    if warning := client.one(load, wire.Done).warning:
        complain(warning)


def _stamp(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        found = path.stat()
        return found.st_mtime_ns, found.st_size
    return None
