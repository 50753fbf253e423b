"""Answers the explorer's queries and fills in comps' pages, from the user's matches or the starter's stored answers."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from time import monotonic

from msgspec import Struct

from ..engine.errors import Refusal
from ..engine.explorer.board_index import BoardIndex
from ..engine.explorer.source import ENOUGH_BOARDS
from ..engine.game.gameset import Lang
from ..engine.knowledge.digest import PLACES
from ..engine.lookups.comp_finder import find_comp
from ..engine.lookups.comp_page import comp_page, measured_as
from ..engine.lookups.explore import NEEDS_MATCHES, explore, understand
from ..engine.messages import explore as say
from ..engine.messages.punctuation import LIST_COMMA
from ..engine.pages import CompPage
from ..engine.queries import Exploration, Query
from ..index.explorer.saving import index_name, load_index, save_index
from ..index.explorer.starter import load_answers
from .indexing.indexer import Indexer
from .indexing.worker import Worker

UNUSED_S = 600  # after which an index leaves memory; it comes back from the cache

Progress = Callable[[str], None] | None
Later = Callable[[], Awaitable[Exploration]]


class _Held(Struct):
    made_from: tuple[object, ...]
    index: "asyncio.Task[BoardIndex | None]"
    last_used: float = 0.0


class Explorer:
    """A set's index is built when a query first needs it, so that a daemon that is never asked pays nothing."""

    def __init__(self, indexer: Indexer) -> None:
        self._indexer = indexer
        self._held: dict[int, _Held] = {}
        self._building = asyncio.Lock()

    async def answer(self, query: Query, lang: Lang, progress: Progress = None) -> Exploration:
        found = self.answer_or_defer(query, lang, progress)
        return found if isinstance(found, Exploration) else await found()

    def answer_or_defer(self, query: Query, lang: Lang, progress: Progress = None) -> Exploration | Later:
        """The user's matches answer, unless they are few and the starter can. Only a missing index defers it."""
        library, matches = self._indexer.revision, self._indexer.matches()
        if query.source == "starter":
            matches = {}
        has_starter = query.source == "starter" or (library.contents.starter and not query.source)

        def has_plenty(set: int) -> bool:
            return matches.get(set, 0) * PLACES >= ENOUGH_BOARDS

        likeliest = [set for set in library.games if has_plenty(set) or (has_starter and load_answers(set))]
        query = understand(query, library.games, [*likeliest, *filter(matches.get, library.games)], lang)
        assert query.set is not None
        game = library.games[query.set]
        if has_starter and not has_plenty(game.number) and (answers := load_answers(game.number)):
            try:
                return explore(query, game, answers, lang)
            except Refusal as refusal:
                if game.number not in matches or refusal.code not in (NEEDS_MATCHES, "no_matches"):
                    raise

        def from_own(index: BoardIndex | None) -> Exploration:
            if index:
                return explore(query, game, index, lang)
            others = [say.SET(lang, set=set) for set in likeliest if set != game.number]
            hint = say.OTHER_SETS(lang, sets=LIST_COMMA[lang].join(others)) if others else ""
            raise Refusal(NEEDS_MATCHES, say.NO_MATCHES(lang, set=game.number) + hint)

        async def later() -> Exploration:
            return from_own(await _when_built(building, game.number, lang, progress))

        if game.number not in matches:
            return from_own(None)
        building = self._index(game.number)
        return from_own(building.result()) if building.done() else later

    async def comp_page(self, name: str, set: int | None, lang: Lang, progress: Progress = None) -> CompPage:
        """Its figures come from the matches that the tier list rests on."""
        found = find_comp(self._indexer.revision, name, set, lang)
        number, source = found.game.number, None
        if measured_as(found) and found.meta.basis.kind == "starter":
            return comp_page(found, load_answers(number), lang)
        if measured_as(found) and number in self._indexer.matches():
            source = await _when_built(self._index(number), number, lang, progress)
        return comp_page(found, source, lang)

    def _index(self, set: int) -> "asyncio.Task[BoardIndex | None]":
        library, held = self._indexer.revision, self._held.get(set)
        made_from = self._indexer.survey.sets[set].content, library.games[set], library.contents.digests.get(set)
        if not held:
            asyncio.get_running_loop().call_later(UNUSED_S, self._drop_if_unused, set)
        if not held or held.made_from != made_from or (held.index.done() and held.index.exception()):
            held = self._held[set] = _Held(made_from, asyncio.create_task(self._load(set)))
        held.last_used = monotonic()
        return held.index

    def _drop_if_unused(self, set: int) -> None:
        if (left := self._held[set].last_used + UNUSED_S - monotonic()) > 0:
            asyncio.get_running_loop().call_later(left, self._drop_if_unused, set)
        else:
            del self._held[set]

    async def _load(self, set: int) -> BoardIndex | None:
        """Of the matches as they are when its turn comes, so that a crawl cannot queue up builds."""
        async with self._building:
            library, survey, (corpus, cache) = self._indexer.revision, self._indexer.survey, self._indexer.folders
            if set not in survey.sets or set not in library.games:
                return None
            pack, digest = library.games[set].pack, await asyncio.to_thread(library.digest, set)
            name = await asyncio.to_thread(index_name, survey.sets[set].content, pack, digest)
            if index := await asyncio.to_thread(load_index, cache / name):
                return index
            worker = Worker()
            try:
                unsaved = await worker.call(save_index, corpus, cache, survey.batches, pack, digest, name)
            finally:
                worker.stop()
            if unsaved is None:
                return None
            return await asyncio.to_thread(load_index, io.BytesIO(unsaved) if unsaved else cache / name)


async def _when_built(
    building: "asyncio.Task[BoardIndex | None]", set: int, lang: Lang, progress: Progress
) -> BoardIndex | None:
    if progress and not building.done():
        progress(say.INDEXING(lang, set=set))
    return await asyncio.shield(building)  # others may be waiting for it too
