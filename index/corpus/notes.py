"""All the notes at one moment."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from ...engine.knowledge.guides import Guide
from ...engine.knowledge.library import Passage
from ...engine.reading.names import fold
from ..search.set_index import IndexedPassages
from ..search.tokenizer import Tokenizer
from .shards import Shard, shard_of

MOST_GUIDES = 200  # for each set, so that a report stays quick


class Notes:
    """It never changes. `tokenizer` is the one that the shards were read with."""

    def __init__(self, shards: Mapping[int, Shard], tokenizer: Tokenizer | None) -> None:
        self.shards = shards
        self.tokenizer = tokenizer
        self.about_game = _filled(shard.about_game for shard in self.shards.values())
        self.private = _filled(shard.private for shard in self.shards.values())

    def guides(self, set: int) -> tuple[Guide, ...]:
        """The comps that the notes hold for a set, the last saved first."""
        return tuple(guide for guide in self._guides if guide.set == set)[:MOST_GUIDES]

    def says(self, file: str, quote: str) -> bool:
        """Whether that note still holds each sentence of a quotation."""
        shard = self.shards.get(shard_of(file))
        passages = [p for p in (*shard.about_game.passages, *shard.private.passages) if p.file == file] if shard else []
        text = fold(" ".join(f"{passage.title} {passage.text}" for passage in passages))
        return bool(passages) and all(fold(sentence) in text for sentence in re.split("[.;:!?。！？]", quote))

    @cached_property
    def _guides(self) -> list[Guide]:
        saved = [(file, shard) for shard in self.shards.values() for file in shard.files if file.name in shard.guides]
        saved.sort(key=lambda each: (-each[0].modified_ns, each[0].name))
        return [guide for file, shard in saved for guide in shard.guides[file.name]]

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
