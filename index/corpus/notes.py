"""All the notes at one moment."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from ...engine.knowledge.library import Passage
from ...engine.reading.names import fold
from ..search.set_index import IndexedPassages
from ..search.tokenizer import Tokenizer
from .cache import key_of
from .shards import Shard, shard_of


class Notes:
    """It never changes. `tokenizer` is the one that the shards were read with."""

    def __init__(self, shards: Mapping[int, Shard], tokenizer: Tokenizer | None) -> None:
        self.shards = shards
        self.tokenizer = tokenizer
        self.about_game = _filled(shard.about_game for shard in self.shards.values())
        self.private = _filled(shard.private for shard in self.shards.values())

    def about(self, set: int) -> tuple[Passage, ...]:
        """The passages about the game that apply to a set, in order of file name."""
        return tuple(passage for passage in self.game_passages if passage.set in (None, set))

    def key(self, set: int) -> str:
        """It changes whenever `about(set)` does, and costs next to nothing."""
        return key_of([part.key for part in self.about_game if ((part.sets == 0) | (part.sets == set)).any()])

    def says(self, file: str, quote: str) -> bool:
        """Whether that note still holds each sentence of a quotation."""
        shard = self.shards.get(shard_of(file))
        passages = [p for p in (*shard.about_game.passages, *shard.private.passages) if p.file == file] if shard else []
        text = fold(" ".join(f"{passage.title} {passage.text}" for passage in passages))
        return bool(passages) and all(fold(sentence) in text for sentence in re.split("[.;:!?。！？]", quote))

    @cached_property
    def game_passages(self) -> tuple[Passage, ...]:
        return _in_order(self.about_game)

    @cached_property
    def all_passages(self) -> tuple[Passage, ...]:
        return _in_order((*self.about_game, *self.private))

    @cached_property
    def problems(self) -> dict[str, str]:
        """By file name."""
        return dict(sorted(problem for shard in self.shards.values() for problem in shard.problems.items()))


def _filled(parts: Iterable[IndexedPassages]) -> tuple[IndexedPassages, ...]:
    return tuple(part for part in parts if part.passages)


def _in_order(parts: Iterable[IndexedPassages]) -> tuple[Passage, ...]:
    return tuple(sorted((passage for part in parts for passage in part.passages), key=lambda passage: passage.file))


NO_NOTES = Notes({}, None)
