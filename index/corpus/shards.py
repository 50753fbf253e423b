"""The notes, indexed in shards. A saved note rebuilds one shard, and a restart only loads them."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ...engine.game.gameset import GameSet
from ...engine.game.pack import Entity, Pack
from ...engine.knowledge.guides import Guide
from ...engine.knowledge.library import Passage
from ...engine.plain import printable
from ...engine.reading.names import fold
from ..packs.shipped import load_pack, shipped_sets
from ..search.bm25 import code_of, count_terms
from ..search.notes import MAX_NOTE_BYTES, Note, read_note
from ..search.privacy import GameTalk
from ..search.set_index import IndexedPassages
from ..search.tokenizer import Tokenizer, has_chinese
from .cache import key_of
from .guides import GuideFinder
from .listing import File
from .pack_files import read_file

SHARDS = 32
MAX_SHARD_PASSAGES = 10_000

_Entry = tuple[Passage, list[int], bool]  # with the codes of its terms, and whether it is about the game


class Vocabulary:
    """The names of every set. Notes are read with all of them, so that one index serves every set."""

    def __init__(self, packs: dict[int, Pack]) -> None:
        self.packs = packs
        numbers = sorted({*shipped_sets(), *packs}, reverse=True)
        self._games = [GameSet(packs.get(number) or load_pack(number)) for number in numbers]
        self.tokenizer = Tokenizer(self._games)
        self.game_talk = GameTalk(self._games)
        self.guide_finder = GuideFinder(self._games)

    @cached_property
    def senses(self) -> dict[str, str]:
        """A key of what each spelling, id and set number means. Only a note that holds a changed one reads anew."""
        senses: dict[str, list[object]] = defaultdict(list)
        for name, clues in self.game_talk.clues.items():
            senses[name] += clues
        for game in self._games:
            senses[str(game.number)].append("set")
            entities: list[Entity] = [*game.pack.units, *game.pack.traits, *game.pack.items]
            for each in entities:
                for id in (each.id, *each.other_ids):
                    senses[fold(id)].append(game.names["en"][each.id])
        return {name: key_of(meant) for name, meant in senses.items()}

    @cached_property
    def key(self) -> str:
        return key_of(self.senses)


class Shard(Struct, frozen=True, kw_only=True):
    vocabulary: str  # its key
    files: tuple[File, ...]  # those that were read; one that could not be opened is tried again
    problems: dict[str, str]  # by file name
    has_chinese: bool
    about_game: IndexedPassages
    private: IndexedPassages
    owners: tuple[np.ndarray, np.ndarray]  # each passage's place in `files`, for those two
    guides: dict[str, list[Guide]]  # by file name


def shard_of(name: str) -> int:
    return zlib.crc32(printable(name).encode()) % SHARDS


def by_shard(files: Iterable[File]) -> dict[int, tuple[File, ...]]:
    groups = defaultdict(list)
    for file in files:
        groups[shard_of(file.name)].append(file)
    return {number: tuple(groups[number]) for number in sorted(groups)}


def update_shard(
    folder: Path, files: Sequence[File], old: Shard | None, vocabulary: Vocabulary, changed_names: Sequence[str]
) -> Shard:
    """Read the files that `old` lacks, and those that hold a name whose meaning has changed since."""
    known = _entries(old) if old else {}
    entries: dict[File, list[_Entry]] = {}
    problems: dict[str, str] = {}
    guides: dict[str, list[Guide]] = {}
    passages, fresh = 0, False
    for file in files:
        if old and file in known and not _mentions(known[file], changed_names):
            entries[file], guides[file.name] = known[file], old.guides.get(file.name, [])
            if file.name in old.problems:
                problems[file.name] = old.problems[file.name]
        elif passages >= MAX_SHARD_PASSAGES:
            problems[file.name] = "the notes hold too many passages"
        else:
            try:
                note = read_note(file.name, read_file(folder, file, MAX_NOTE_BYTES))
                entries[file], guides[file.name] = _indexed(note, vocabulary)
            except OSError as error:
                problems[file.name] = error.strerror or str(error)
            except ValueError as error:
                entries[file], problems[file.name] = [], str(error)
            fresh = fresh or file in entries
        passages += len(entries.get(file, ()))
    if old and not fresh and old.files == tuple(entries):
        return replace(old, vocabulary=vocabulary.key, problems=problems)
    return _shard(entries, {name: found for name, found in guides.items() if found}, problems, vocabulary)


def update_shard_apart(
    folder: Path, files: list[File], old: Shard | None, packs: dict[int, Pack], changed_names: list[str]
) -> Shard:
    """`update_shard` for a worker process."""
    if not _worker_vocabulary or _worker_vocabulary[0].packs != packs:
        _worker_vocabulary[:] = [Vocabulary(packs)]
    return update_shard(folder, files, old, _worker_vocabulary[0], changed_names)


_worker_vocabulary: list[Vocabulary] = []


def _indexed(note: Note, vocabulary: Vocabulary) -> tuple[list[_Entry], list[Guide]]:
    read = [(each, *vocabulary.tokenizer.read(f"{each.title}\n{each.text}")) for each in note.passages]
    verdicts = vocabulary.game_talk.passages_about_game(read)
    entries = [(each, [*map(code_of, terms)], told) for (each, terms, _), told in zip(read, verdicts, strict=True)]
    return entries, vocabulary.guide_finder.in_note(note, [each[1:] for each in read], verdicts)


def _mentions(entries: list[_Entry], names: Sequence[str]) -> bool:
    if not names:
        return False
    text = fold(" ".join(f"{passage.title} {passage.text} {passage.set}" for passage, _, _ in entries))
    return any(name.removesuffix("y") in text for name in names)  # its plural may end in "ies"


def _entries(shard: Shard) -> dict[File, list[_Entry]]:
    entries: dict[File, list[_Entry]] = {file: [] for file in shard.files}
    for part, owners in zip((shard.about_game, shard.private), shard.owners, strict=True):
        for passage, codes, owner in zip(part.passages, part.postings.documents(), owners.tolist(), strict=True):
            entries[shard.files[owner]].append((passage, codes, part is shard.about_game))
    return entries


def _shard(
    entries: dict[File, list[_Entry]], guides: dict[str, list[Guide]], problems: dict[str, str], vocabulary: Vocabulary
) -> Shard:
    def part(about_game: bool) -> tuple[IndexedPassages, np.ndarray]:
        chosen = [
            (owner, *each) for owner, some in enumerate(entries.values()) for each in some if each[2] == about_game
        ]
        passages = tuple(passage for _, passage, _, _ in chosen)
        sets = np.array([passage.set or 0 for passage in passages], np.int16)
        postings = count_terms([codes for _, _, codes, _ in chosen])
        owners = np.array([owner for owner, *_ in chosen], np.int32)
        key = key_of(passages, postings)
        return IndexedPassages(key, passages, sets, postings), owners

    (about_game, game_owners), (private, private_owners) = part(True), part(False)
    return Shard(
        vocabulary=vocabulary.key,
        files=tuple(entries),
        problems=problems,
        has_chinese=any(has_chinese(passage.text) for passage in (*about_game.passages, *private.passages)),
        about_game=about_game,
        private=private,
        owners=(game_owners, private_owners),
        guides=guides,
    )
