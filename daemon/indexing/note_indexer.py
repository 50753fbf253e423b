"""Keeps the notes' index in step with their files, away from the socket loop."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path
from typing import TypeVar

from ...engine.game.pack import Pack
from ...engine.messages.jobs.corpus import READING_NOTES
from ...index.corpus.batches import Progress
from ...index.corpus.cache import Cache, key_of
from ...index.corpus.listing import File
from ...index.corpus.notes import NO_NOTES, Notes
from ...index.corpus.shards import SHARDS, Shard, Vocabulary, by_shard, update_shard, update_shard_apart
from ...index.search.notes import MAX_NOTE_BYTES
from ...index.search.tokenizer import load_dictionary
from .worker import Worker

MAX_NOTES_BYTES = 64 << 20
THREAD_BYTES = 128 << 10  # up to this much is read in a thread, which is done before a process would have started
_PREFIX, _SENSES = "notes-", "senses"

_Result = TypeVar("_Result")


class NoteIndexer:
    def __init__(self, folder: Path, cache: Cache) -> None:
        self.notes = NO_NOTES
        self.problems: dict[str, str] = {}  # by file name
        self._folder, self._cache = folder, cache
        self._worker = Worker(idle_s=2)
        self._thread = ThreadPoolExecutor(1, "notes")  # one, as each thread keeps the memory that it has freed
        self._vocabulary: Vocabulary | None = None
        self._senses: dict[str, str] = {}  # of the vocabulary that the shards were read with
        self._restored = False

    async def update(self, files: Sequence[File], packs: dict[int, Pack], progress: Progress) -> None:
        """Afterwards `notes` is another object if anything changed, and the cache holds no text that is gone."""
        shards = dict(self.notes.shards) if self._restored else await self._in_thread(self._restore)
        wanted, left_out = await self._in_thread(_within_limit, files)
        shards = {number: shard for number, shard in shards.items() if number in wanted}
        if wanted:
            shards = await self._updated(shards, wanted, packs, progress)
        if not self._restored and any(shard.has_chinese for shard in shards.values()):
            self._worker.stop()
            await self._in_thread(load_dictionary)  # now, while requests wait anyway
        before = self.notes.shards
        if not self._restored or shards.keys() != before.keys() or any(shards[n] is not before[n] for n in shards):
            # An entry that could not be written again may hold text that is gone.
            kept = [] if self._cache.problem else [f"{_PREFIX}{number}" for number in shards]
            await self._in_thread(self._cache.prune, _PREFIX, kept)
            self.notes = Notes(shards, self._vocabulary.tokenizer) if shards and self._vocabulary else NO_NOTES
        self.problems = self.notes.problems | left_out
        self._restored = True

    def stop(self) -> None:
        self._worker.stop()

    async def _in_thread(self, function: Callable[..., _Result], *args: object) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, function, *args)

    def _restore(self) -> dict[int, Shard]:
        self._senses = self._cache.load(_SENSES, dict[str, str]) or {}
        return {n: shard for n in range(SHARDS) if (shard := self._cache.load(f"{_PREFIX}{n}", Shard))}

    async def _updated(
        self, shards: dict[int, Shard], wanted: dict[int, tuple[File, ...]], packs: dict[int, Pack], progress: Progress
    ) -> dict[int, Shard]:
        vocabulary, changed_names = await self._in_thread(self._vocabulary_of, packs)
        earlier = key_of(self._senses) if changed_names else vocabulary.key
        usable = {number: shard for number, shard in shards.items() if shard.vocabulary in (earlier, vocabulary.key)}
        stale = [
            number
            for number, files in wanted.items()
            if number not in usable or (usable[number].files, usable[number].vocabulary) != (files, vocabulary.key)
        ]
        known = {file for number in stale if number in usable and not changed_names for file in usable[number].files}
        in_thread = sum(file.size for number in stale for file in wanted[number] if file not in known) <= THREAD_BYTES
        for done, number in enumerate(stale):
            if not in_thread:
                progress(READING_NOTES.en, done, len(stale))
            old = usable.get(number)
            names = changed_names if old and old.vocabulary != vocabulary.key else []
            if in_thread:
                new = await self._in_thread(update_shard, self._folder, wanted[number], old, vocabulary, names)
            else:
                new = await self._worker.call_with_retry(
                    update_shard_apart, self._folder, wanted[number], old, packs, names
                )
            if not old or _summary(new) != _summary(old):
                usable[number] = new
                await self._in_thread(self._cache.save, f"{_PREFIX}{number}", new)
        if changed_names:
            self._senses = vocabulary.senses
            await self._in_thread(self._cache.save, _SENSES, self._senses)
        return dict(sorted(usable.items()))

    def _vocabulary_of(self, packs: dict[int, Pack]) -> tuple[Vocabulary, list[str]]:
        """With the names that mean something else than when the shards were read."""
        if self._vocabulary is None or self._vocabulary.packs != packs:
            self._vocabulary = Vocabulary(packs)
        changed = self._vocabulary.senses.items() ^ self._senses.items()
        return self._vocabulary, sorted({name for name, _ in changed})


def _summary(shard: Shard) -> object:
    return shard.vocabulary, shard.files, shard.problems, shard.about_game.key, shard.private.key


def _within_limit(files: Sequence[File]) -> tuple[dict[int, tuple[File, ...]], dict[str, str]]:
    """The files of each shard, and why any others are left out."""
    sizes = accumulate(file.size if file.size <= MAX_NOTE_BYTES else 0 for file in files)
    fitting = sum(size <= MAX_NOTES_BYTES for size in sizes)
    reason = f"past the limit of {MAX_NOTES_BYTES >> 20} MB of notes"
    return by_shard(files[:fitting]), {file.name: reason for file in files[fitting:]}
