"""Everything known at one moment, as the engine sees it. The index supplies it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from ..game.gameset import GameSet, Lang
from ..report import Hit
from .agent_files import AgentFiles
from .meta import Meta
from .places import PlaceTable


class Passage(Struct, frozen=True, array_like=True, gc=False):
    title: str
    text: str
    source: str  # the file within the corpus, and the line
    date: str = ""  # ISO, where the note states one
    set: int | None = None  # where the note names one

    @property
    def file(self) -> str:
        return self.source.rpartition(":")[0]


class Library(Protocol):
    """Of the user's notes, it holds those that are plainly about the game. The engine has no way to ask for more."""

    @property
    def games(self) -> Mapping[int, GameSet]:
        """Each set that has a pack or matches, newest first. A set loads on first use."""

    @property
    def passages(self) -> Sequence[Passage]: ...

    @property
    def places(self) -> PlaceTable: ...

    @property
    def agent_files(self) -> AgentFiles: ...

    def meta(self, set: int) -> Meta: ...

    def search(self, query: str, set: int | None, k: int, lang: Lang) -> list[Hit]: ...

    def search_notes(self, query: str, set: int | None, k: int) -> list[Passage]: ...

    def references(self, set: int, ids: Collection[str], lang: Lang, question: str = "") -> list[Hit]:
        """The six best comps and passages for these units, traits and items."""
