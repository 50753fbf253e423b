"""Everything known at one moment. A revision never changes; the next one shares whatever stayed the same."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import copy
from typing import Generic, TypeVar

from msgspec import Struct, field

from ...engine.game.gameset import GameSet, Lang
from ...engine.game.pack import Pack
from ...engine.interning import interned
from ...engine.knowledge.agent_files import AgentFiles
from ...engine.knowledge.digest import Digest, decode_digest
from ...engine.knowledge.from_matches.meta import MatchMeta
from ...engine.knowledge.library import Passage
from ...engine.knowledge.meta import Meta
from ...engine.knowledge.places import PlaceTable
from ...engine.reading.names import game_of
from ...engine.report import Hit
from ..fitting.starter import load_starter
from ..listed_comps import load_listed
from ..packs.shipped import load_pack, shipped_sets
from ..places.shipped import shipped_places
from ..priors import pack_meta
from ..search.notes import set_named
from ..search.set_index import IndexedPassages, SetIndex
from ..search.tokenizer import Tokenizer
from .notes import NO_NOTES, Notes


class Contents(Struct, frozen=True, kw_only=True):
    """What the corpus adds to the shipped data."""

    starter: bool = True
    notes: Notes = NO_NOTES
    packs: Mapping[int, Pack] = {}
    digests: Mapping[int, bytes] = {}  # encoded; only those that are to be used
    agent_files: AgentFiles = field(default_factory=AgentFiles)


class Revision:
    """The engine's `Library`. Each part of a set loads when it is first asked for."""

    def __init__(self, number: int, contents: Contents, previous: "Revision | None" = None) -> None:
        self.number = number
        self.contents = contents
        self._private = False
        self.asked_for: set[int] = previous.asked_for if previous else set()  # the sets worth warming
        before = previous._sets if previous else {}
        provisional = {each for each, pack in contents.packs.items() if pack.provisional}
        numbers = sorted({*shipped_sets(), *contents.packs}, key=lambda each: (each in provisional, -each))
        self._sets: dict[int, _Set] = {each: _Set(each, contents, before.get(each)) for each in numbers}
        self.games: Mapping[int, GameSet] = _Games(self._sets)
        if previous and [part.game for part in before.values()] == [part.game for part in self._sets.values()]:
            self.games = previous.games

    @property
    def passages(self) -> Sequence[Passage]:
        return self.contents.notes.all_passages if self._private else self.contents.notes.game_passages

    @property
    def places(self) -> PlaceTable:
        return shipped_places()

    @property
    def agent_files(self) -> AgentFiles:
        return self.contents.agent_files

    def meta(self, set: int) -> Meta:
        return self._set(set).meta()

    def digest(self, set: int) -> Digest | None:
        """The one that advice rests on, be it the starter or the corpus's."""
        return self._set(set).digest()

    def with_private_notes(self) -> "Revision":
        """This revision with every note in `passages` and the searches. Only for words that the user has typed."""
        opened = copy(self)
        opened._private = True
        return opened

    def search(self, query: str, set: int | None, k: int, lang: Lang) -> list[Hit]:
        """Without a set: the notes of all sets, and the comps of the newest that knows most of the query's names."""
        set = self._set_named(query) if set is None else set
        return self._index_for(query, set, lang).search(query, k, lang, other_sets=set is None)

    def search_notes(self, query: str, set: int | None, k: int) -> list[Passage]:
        set = self._set_named(query) if set is None else set
        return self._index_for(query, set, "en").search_notes(query, k, other_sets=set is None)

    def references(self, set: int, ids: Collection[str], lang: Lang, question: str = "") -> list[Hit]:
        self.asked_for.add(set)
        return self._sets[set].set_index().references(ids, lang, question)

    def warm(self, set: int) -> None:
        """Load a set now, so that no request waits for it."""
        if set in self._sets:
            self._sets[set].set_index()
            _ = self._sets[set].meta().strength, self.places

    def _set(self, number: int, lang: Lang = "en") -> "_Set":
        if number not in self._sets:
            game_of(self.games, number, lang)  # refuses, and lists the sets
        return self._sets[number]

    def _set_named(self, query: str) -> int | None:
        return named if (named := set_named(query)) in self._sets else None

    def _index_for(self, query: str, set: int | None, lang: Lang) -> SetIndex:
        number = self._likeliest_set(query) if set is None else set
        part = self._set(number, lang)
        self.asked_for.add(number)
        return part.private_index() if self._private and self.contents.notes.private else part.set_index()

    def _likeliest_set(self, query: str) -> int:
        def names_known(number: int) -> int:
            return self._sets[number].tokenizer().names_in(query)

        return max(self._sets, key=names_known)


def shipped_revision(starter: bool = True) -> Revision:
    """The revision of an empty corpus."""
    return Revision(0, Contents(starter=starter))


_Value = TypeVar("_Value")


class _Lazy(Generic[_Value]):
    """No lock: two threads may both make the value, which is better than the socket loop waiting for one."""

    def __init__(self, make: Callable[[], _Value]) -> None:
        self._make: Callable[[], _Value] | None = make
        self._value: list[_Value] = []

    def __call__(self) -> _Value:
        if make := self._make:
            self._value.append(make())
            self._make = None
            del self._value[1:]
        return self._value[0]


class _Set:
    """The parts of one set. Each is taken from the revision before, unless something that it is made from changed."""

    def __init__(self, number: int, contents: Contents, before: "_Set | None") -> None:
        pack, encoded, notes = contents.packs.get(number), contents.digests.get(number), contents.notes
        starter = contents.starter
        guides = notes.guides(number)
        self._made_from = pack, (encoded, starter), notes, guides
        old = before._made_from if before else ()
        same = [a == b for a, b in zip(old, self._made_from, strict=False)] or [False] * len(self._made_from)
        same_pack, same_digest, same_notes, same_guides = same

        def keep(name: str, same: bool, make: Callable[[], _Value]) -> _Lazy[_Value]:
            return getattr(before, name) if same else _Lazy(make)

        def load_digest() -> Digest | None:
            return interned(decode_digest(encoded) if encoded else load_starter(number) if starter else None)

        def make_meta() -> Meta:
            listing, listed = load_listed(number) if starter else (None, [])
            written = solved().with_guides([*listed, *guides], listing)
            if (found := digest()) is None:
                return written
            return MatchMeta(game(), found, "corpus" if encoded else "starter", written)

        def index_of(parts: Sequence[IndexedPassages]) -> SetIndex:
            return SetIndex(game(), meta(), notes.tokenizer or tokenizer(), parts)

        self.game = game = keep("game", same_pack, lambda: GameSet(interned(pack or load_pack(number))))
        self.tokenizer = tokenizer = keep("tokenizer", same_pack, lambda: Tokenizer([game()]))
        self.solved = solved = keep("solved", same_pack, lambda: pack_meta(game()))
        self.digest = digest = keep("digest", same_digest, load_digest)
        self.meta = meta = keep("meta", same_pack and same_digest and same_guides, make_meta)
        same_index = same_pack and same_digest and same_notes
        self.set_index = keep("set_index", same_index, lambda: index_of(notes.about_game))
        self.private_index = keep("private_index", same_index, lambda: index_of(notes.about_game + notes.private))


class _Games(Mapping[int, GameSet]):
    def __init__(self, sets: Mapping[int, _Set]) -> None:
        self._games = {number: part.game for number, part in sets.items()}

    def __getitem__(self, number: int) -> GameSet:
        return self._games[number]()

    def __contains__(self, number: object) -> bool:
        return number in self._games

    def __iter__(self) -> Iterator[int]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)
