"""Boards that have a file.

The file's text is remembered from when it was last read or written. That tells which side has changed since: the file,
the board, or both. Only a change to the file alone replaces the board.
"""

import asyncio
import os
import stat
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

import msgspec

from ...engine.answers import Edited
from ...engine.errors import Refusal
from ...engine.game.board import MAX_BOARD_TEXT, Board
from ...engine.game.gameset import Lang
from ...engine.messages import boards as say
from ...engine.plain import decode
from ...index.files import write_atomically
from ..protocol import Apply, Load, Put, Save
from .named import NamedBoards, is_made_from, same_board, unsaved
from .store import Record

BY_FILE = "file"


class BoardFiles:
    def __init__(self, boards: NamedBoards, apply: Callable[[Apply], Edited]) -> None:
        self._boards = boards
        self._apply = apply
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)  # so an older read never lands last

    async def load(self, request: Load) -> int:
        async with self._turns[request.doc]:
            await self._take_in(request, await asyncio.to_thread(_read, request.doc, request.lang))
            return self._boards.require(request.doc, request.lang).version

    async def look_again(self, doc: str) -> None:
        """For a save that was made while nothing watched the file."""
        async with self._turns[doc]:
            with suppress(Refusal):  # a board outlives its file
                text = await asyncio.to_thread(_read, doc, "en")
                if record := self._boards.current(doc):
                    await self._take_in(Load(doc, record.head.set), text)

    async def save(self, request: Save) -> int:
        doc, lang = request.doc, request.lang
        async with self._turns[doc]:
            record = self._boards.require(doc, lang)
            if record.file is None:
                raise Refusal("no_file", say.NO_FILE(lang, doc=doc))
            if not is_made_from(record, request.base):
                raise Refusal("conflict", say.MOVED_ON(lang, doc=doc))
            text = self._as_text(record, record.file, lang)
            if (on_disk := await asyncio.to_thread(_overwrite, doc, record.file, text, lang)) != text:
                await self._take_in(Load(doc, record.head.set, lang=lang), on_disk)
                raise Refusal("conflict", say.FILE_CHANGED(lang, doc=doc))
            self._boards.note_file(doc, text)
            if self._boards.require(doc, lang).head == record.head and text != record.head.board:
                self._boards.put(Put(doc, text, record.head.set, by=BY_FILE))
            return self._boards.require(doc, lang).version

    async def _take_in(self, request: Load, text: str) -> None:
        boards, doc = self._boards, request.doc
        was_saved_from_board = await self._is_unsaved_version(doc, text, request.lang)
        record = boards.current(doc)
        put = Put(doc, text, request.set, by=BY_FILE, lang=request.lang)
        if record is None or request.force:
            boards.put(put)
        elif same_board(text, record.head.board):
            if request.set != record.head.set and (request.set or record.head.by == BY_FILE):
                boards.put(put)
        elif same_board(text, record.file):
            return
        elif same_board(record.head.board, record.file):
            boards.put(put)
        elif not was_saved_from_board:
            boards.set_aside(record, text, request.set, BY_FILE)
            boards.note_file(doc, text, clash=True)
            return
        boards.note_file(doc, text)

    async def _is_unsaved_version(self, doc: str, text: str, lang: Lang) -> bool:
        """An editor may save, and be typed in again before the file is read."""
        record = self._boards.current(doc)
        if record is None or not unsaved(record) or same_board(text, record.file):
            return False
        boards = (each.board for each in await self._boards.versions(doc, lang) if not each.aside)
        return any(same_board(text, board) for board in takewhile(lambda old: not same_board(old, record.file), boards))

    def _as_text(self, record: Record, file: str, lang: Lang) -> str:
        """The board in the form that its file has."""
        board, set = record.head.board, record.head.set
        if _is_json(file) and not _is_json(board):
            snapshot = self._apply(Apply(board, set=set, lang=lang)).board
            return msgspec.json.format(msgspec.json.encode(snapshot)).decode() + "\n"
        if isinstance(board, str):
            return board
        try:
            return self._apply(Apply(file, to=board, set=set, lang=lang)).text
        except Refusal:  # the file holds no board whose comments could be kept
            return self._apply(Apply(board, set=set, lang=lang)).text


def _is_json(board: Board | str) -> bool:
    return isinstance(board, str) and board.lstrip().startswith("{")


def _read(doc: str, lang: Lang) -> str:
    path = Path(doc)
    try:
        if not (path.is_absolute() and stat.S_ISREG(path.stat().st_mode)):
            raise Refusal("bad_file", say.NOT_A_FILE(lang, doc=doc))
        with path.open("rb") as file:
            data = file.read(MAX_BOARD_TEXT + 1)
        if len(data) > MAX_BOARD_TEXT:
            raise Refusal("too_large", say.FILE_TOO_LARGE(lang, doc=doc, most=MAX_BOARD_TEXT))
        return decode(data)
    except (OSError, ValueError) as error:
        raise Refusal("bad_file", f"{doc}: {getattr(error, 'strerror', error)}") from None


def _overwrite(doc: str, expected: str, text: str, lang: Lang) -> str:
    """Write `text` unless the file has changed from `expected`. Gives what the file then holds."""
    path, mode = Path(doc).resolve(), None
    if path.exists():
        on_disk, mode = _read(doc, lang), path.stat().st_mode
        if not (same_board(on_disk, expected) or same_board(on_disk, text)):
            return on_disk
        if not os.access(path, os.W_OK):
            raise Refusal("bad_file", say.READ_ONLY(lang, doc=doc))
    write_atomically(path, text.encode())
    if mode is not None:
        path.chmod(mode)
    return text
