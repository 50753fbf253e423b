"""Answers that were counted ahead of time, for the starter, whose matches do not ship."""

import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Raw, Struct, json, msgpack

from ..queries import Condition, Split
from .source import Counted, Coverage, subject_of

Key = tuple[str, str]  # the page, and the entry in it


class StoredAnswers(Struct, frozen=True):
    """A `Source`. The answers about one unit, trait, item or comp share a page, which stays packed until asked."""

    coverage: Coverage
    pages: dict[str, bytes]

    def count(self, where: Sequence[Condition], by: Split, patch: str) -> Counted | None:
        page, entry = key_of_query(where, by, patch)
        if page not in self.pages:
            return None
        packed = _entries(self.pages[page]).get(entry)
        return None if packed is None else _entry_decoder.decode(packed)


def stored(coverage: Coverage, answers: Mapping[Key, Counted]) -> StoredAnswers:
    pages: dict[str, dict[str, Counted]] = defaultdict(dict)
    for (page, entry), counted in sorted(answers.items()):
        pages[page][entry] = counted
    return StoredAnswers(coverage, {name: zlib.compress(msgpack.encode(page), 9) for name, page in pages.items()})


def key_of_query(where: Sequence[Condition], by: Split, patch: str) -> Key:
    """The order of the conditions matters only in that it picks what a split is about."""
    subject = subject_of(where, by)
    ordered = sorted(set(where), key=lambda each: (each != subject, not each.unit, json.encode(each)))
    first = ordered[0] if ordered else Condition()
    page = first.unit or first.trait or first.comp or "".join(first.items[:1])
    return page, json.encode([patch, by, ordered]).decode()


@lru_cache(maxsize=8)  # a comp's page asks several things of each of a few pages
def _entries(page: bytes) -> dict[str, Raw]:
    return msgpack.decode(zlib.decompress(page), type=dict[str, Raw])


_entry_decoder = msgpack.Decoder(Counted)
