"""The rules of named boards: what a put may replace, and what becomes of the rest."""

from collections.abc import Callable
from time import time

from msgspec.structs import replace

from ...engine.errors import Refusal
from ...engine.game.board import Board
from ...engine.game.gameset import Lang
from ...engine.messages import boards as say
from ..protocol import BoardInfo, Put, Unsaved, Version
from .store import BoardStore, Change, Record

MAX_BOARDS = 5000
KEEP_DELETED_S = 30 * 24 * 3600


class NamedBoards:
    """Each change counts at once, and reaches the disk with the store's next write."""

    def __init__(self, store: BoardStore, first_version: int, on_change: Callable[[str], None]) -> None:
        self._store = store
        self._floor = first_version  # above every number of an earlier run
        self._on_change = on_change
        self._records: dict[str, Record] = {}  # oldest put first
        for record in sorted(store.load(time() - KEEP_DELETED_S), key=lambda record: record.head.time):
            # A subscriber may have seen a version that a kill kept from the disk, and versions never go backwards.
            number = max(record.last_number, first_version)
            self._records[record.doc] = replace(record, version=number, last_number=number)

    @property
    def names(self) -> list[str]:
        return [doc for doc, record in reversed(self._records.items()) if not record.deleted]

    def listing(self) -> list[BoardInfo]:
        return [
            BoardInfo(doc, each.version, each.head.time, each.file is not None, bool(unsaved(each)), bool(each.deleted))
            for doc, each in reversed(self._records.items())
            if not each.renamed_to
        ]

    def find(self, doc: str) -> Record | None:
        """Deleted and renamed boards too."""
        return self._records.get(doc)

    def current(self, doc: str) -> Record | None:
        record = self._records.get(doc)
        return record if record and not record.deleted else None

    def require(self, doc: str, lang: Lang, *, or_deleted: bool = False) -> Record:
        record = self.find(doc) if or_deleted else self.current(doc)
        if record is None or record.renamed_to:
            raise Refusal("no_board", say.NO_BOARD(lang, doc=doc))
        return record

    def put(self, put: Put) -> int:
        known, held = self.find(put.doc), self.current(put.doc)
        if known and put.restores is not None and put.restores <= (known.restores or known.version):
            return known.version
        if held and not is_made_from(held, put.base):
            if same_board(held.head.board, put.board):  # as when a put is sent again after a kill
                return held.version
            self.set_aside(held, put.board, put.set, put.by)
            raise Refusal("conflict", say.MOVED_ON(put.lang, doc=put.doc))
        self._check_room(put.doc, put.lang)
        return self._advance(put.doc, Version(0, time(), put.board, put.set, put.by), put.restores).version

    def set_aside(self, record: Record, board: Board | str, set: int | None, by: str) -> None:
        """Keep a board among the versions without making it the current one."""
        number = record.last_number + 1
        self._keep(Change(replace(record, last_number=number), Version(number, time(), board, set, by, aside=True)))

    def note_file(self, doc: str, text: str, *, clash: bool = False) -> None:
        record = self._records[doc]
        if (record.file, record.clash) != (text, clash):
            self._keep(Change(replace(record, file=text, clash=clash)))
            self._on_change(doc)

    async def versions(self, doc: str, lang: Lang) -> list[Version]:
        self.require(doc, lang, or_deleted=True)
        return await self._store.versions(doc)

    async def restore(self, doc: str, version: int | None, base: int | None, lang: Lang) -> int:
        wanted = self.require(doc, lang, or_deleted=True).head
        if version is not None:
            found = [each for each in await self._store.versions(doc) if each.version == version]
            if not found:
                raise Refusal("no_version", say.NO_VERSION(lang, doc=doc, version=version))
            wanted = found[0]
        return self.put(Put(doc, wanted.board, wanted.set, base=base, by="restore", lang=lang))

    async def rename(self, doc: str, to: str, lang: Lang) -> int:
        """The versions move along, after those of a deleted board that had the name. The file stays behind."""
        if (known := self.find(doc)) and (moved := self.current(to)) and to in (doc, known.renamed_to):
            return moved.version
        versions = await self._store.versions(doc)
        record = self.require(doc, lang)
        if self.current(to):
            raise Refusal("name_taken", say.NAME_TAKEN(lang, doc=to))
        for version in reversed(versions):
            if version.aside and (so_far := self.current(to)):
                self.set_aside(so_far, version.board, version.set, version.by)
            elif version != record.head:
                self._advance(to, version)
        renamed = self._advance(to, record.head)
        self._retire(record, renamed_to=to)
        return renamed.version

    def delete(self, doc: str, lang: Lang) -> int:
        record = self.require(doc, lang, or_deleted=True)
        return record.version if record.deleted else self._retire(record)

    def _advance(self, doc: str, new: Version, restores: int | None = None) -> Record:
        """Make `new` the current board, under the next number."""
        known = self._records.pop(doc, None)
        number = (known.last_number if known else self._floor) + 1
        head = replace(new, version=number, aside=False)
        is_repeat = known and not known.renamed_to and (known.head.board, known.head.set) == (new.board, new.set)
        record = Record(
            doc=doc,
            head=known.head if known and is_repeat else head,
            version=number,
            last_number=number,
            restores=restores,
            file=known.file if known else None,
            clash=bool(known and known.clash and not same_board(new.board, known.file)),
        )
        self._keep(Change(record, None if is_repeat else head))
        self._on_change(doc)
        return record

    def _retire(self, record: Record, renamed_to: str | None = None) -> int:
        number = record.last_number + 1
        record = replace(
            record, version=number, last_number=number, restores=None, deleted=time(), renamed_to=renamed_to
        )
        self._keep(Change(record, forgets_versions=bool(renamed_to)))
        self._on_change(record.doc)
        return number

    def _keep(self, change: Change) -> None:
        self._records[change.record.doc] = change.record
        self._store.add(change)

    def _check_room(self, doc: str, lang: Lang) -> None:
        if len(self._records) >= MAX_BOARDS and not self.current(doc) and len(self.names) >= MAX_BOARDS:
            raise Refusal("too_many", say.TOO_MANY(lang, most=MAX_BOARDS))


def is_made_from(record: Record, base: int | None) -> bool:
    """Whether a put on this base knows all that it would replace."""
    if base is None or record.head.version <= base <= record.version:
        return True
    board = record.head.board
    return base == 0 and isinstance(board, Board) and board == Board(set=board.set, units=[])


def unsaved(record: Record) -> Unsaved | None:
    if record.file is None or same_board(record.head.board, record.file):
        return None
    return Unsaved(record.file, record.clash)


def same_board(one: Board | str, other: Board | str | None) -> bool:
    """Editors choose line ends for themselves, so those do not count."""
    if isinstance(one, str) and isinstance(other, str):
        return one.rstrip("\r\n").splitlines() == other.rstrip("\r\n").splitlines()
    return one == other
