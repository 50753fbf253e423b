"""Everything known at one moment. A revision never changes; the next one shares whatever stayed the same."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from ...engine.game.gameset import GameSet, Lang
from ...engine.game.pack import Pack
from ...engine.knowledge.digest import Digest, decode_digest
from ...engine.knowledge.from_matches.meta import MatchMeta
from ...engine.knowledge.library import Passage
from ...engine.knowledge.meta import Meta
from ...engine.reading.names import game_of
from ...engine.report import Hit
from ..fitting.starter import load_starter
from ..packs.shipped import load_pack, shipped_sets
from ..priors import pack_meta
from ..search.notes import set_named
from ..search.set_index import SetIndex
from ..search.tokenizer import Tokenizer


class Contents(Struct, frozen=True, kw_only=True):
    """What the corpus adds to the shipped data."""

    starter: bool = True
    passages: tuple[Passage, ...] = ()
    packs: Mapping[int, Pack] = {}
    digests: Mapping[int, bytes] = {}  # encoded; only those that are to be used


class Revision:
    """The engine's `Library`. Each part of a set loads when it is first asked for."""

    def __init__(self, number: int, contents: Contents, previous: "Revision | None" = None) -> None:
        self.number = number
        self.contents = contents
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
        return self.contents.passages

    def meta(self, set: int) -> Meta:
        return self._set(set).meta()

    def digest(self, set: int) -> Digest | None:
        """The one that advice rests on, be it the starter or the corpus's."""
        return self._set(set).digest()

    def search(self, query: str, set: int | None, k: int, lang: Lang, *, notes_only: bool = False) -> list[Hit]:
        """Without a set: all notes, and the comps of the newest set that knows the most of the query's names."""
        if set is None and (named := set_named(query)) in self._sets:
            set = named
        number = self._likeliest_set(query) if set is None else set
        set_index = self._set(number, lang).set_index()
        self.asked_for.add(number)
        return set_index.search(query, k, lang, notes_only=notes_only, other_sets=set is None)

    def references(self, set: int, ids: Iterable[str], lang: Lang, question: str = "") -> list[Hit]:
        self.asked_for.add(set)
        return self._sets[set].set_index().references(ids, lang, question)

    def warm(self, set: int) -> None:
        """Load a set now, so that no request waits for it."""
        if set in self._sets:
            self._sets[set].set_index()

    def _set(self, number: int, lang: Lang = "en") -> "_Set":
        if number not in self._sets:
            game_of(self.games, number, lang)  # refuses, and lists the sets
        return self._sets[number]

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
        pack, encoded, passages = contents.packs.get(number), contents.digests.get(number), contents.passages
        starter = contents.starter
        self._made_from = pack, (encoded, starter), passages
        old = before._made_from if before else ()
        same_pack, same_digest, same_notes = [a == b for a, b in zip(old, self._made_from, strict=False)] or [False] * 3

        def keep(name: str, same: bool, make: Callable[[], _Value]) -> _Lazy[_Value]:
            return getattr(before, name) if same else _Lazy(make)

        def load_digest() -> Digest | None:
            if encoded:
                return decode_digest(encoded)
            return load_starter(number) if starter else None

        def make_meta() -> Meta:
            if (found := digest()) is None:
                return solved()
            return MatchMeta(game(), found, "corpus" if encoded else "starter", solved())

        def make_set_index() -> SetIndex:
            made = SetIndex(game(), meta(), tokenizer(), passages, known_terms[0])
            known_terms[0] = made.terms
            return made

        known_terms: list[dict[Passage, list[str]]] = before._known_terms if before and same_pack else [{}]
        self._known_terms: list[dict[Passage, list[str]]] = known_terms
        self.game = game = keep("game", same_pack, lambda: GameSet(pack or load_pack(number)))
        self.tokenizer = tokenizer = keep("tokenizer", same_pack, lambda: Tokenizer(game()))
        self.solved = solved = keep("solved", same_pack, lambda: pack_meta(game()))
        self.digest = digest = keep("digest", same_digest, load_digest)
        self.meta = meta = keep("meta", same_pack and same_digest, make_meta)
        self.set_index = keep("set_index", same_pack and same_digest and same_notes, make_set_index)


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
