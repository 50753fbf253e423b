"""BM25 on rank-bm25's statistics, gathered a few documents at a time and scored a term at a time."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate, chain, filterfalse

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from rank_bm25 import BM25Okapi

Scores = NDArray[np.float32]
_Row = Scores | tuple[NDArray[np.intp], Scores]  # a term's weight in every document, or its holders and their weights

K1, B = 1.5, 0.75
_SAMPLE_STEP = 32
_KEPT_POSTINGS, _KEPT_WHOLE_ROWS = 500_000, 128  # for later queries; past the first, all are worked out afresh
_ROW_OVERHEAD = 50  # in postings


class Postings(Struct, frozen=True):
    """What rank-bm25 counted in some documents, as arrays that take little room and load at once."""

    terms: np.ndarray  # their codes, in order
    starts: np.ndarray  # where each term's run begins in `holders` and `counts`; last, where they end
    holders: np.ndarray
    counts: np.ndarray
    lengths: np.ndarray  # of the documents

    def documents(self) -> list[list[int]]:
        """The codes that were counted, so that unchanged text need not be read again."""
        by_holder = np.argsort(self.holders, kind="stable")
        codes = np.repeat(np.repeat(self.terms, np.diff(self.starts))[by_holder], self.counts[by_holder])
        return [each.tolist() for each in np.split(codes, np.cumsum(self.lengths))[:-1]]


def count_terms(documents: Sequence[Sequence[int]]) -> Postings:
    """Each document is the codes of its terms."""
    frequencies, lengths = [], [0] * len(documents)
    if any(documents):  # rank-bm25 would divide by zero
        okapi = LuceneOkapi(documents, k1=K1, b=B)
        frequencies, lengths = okapi.doc_freqs, okapi.doc_len
    terms = np.fromiter(chain.from_iterable(frequencies), np.int64)
    counts = np.fromiter(chain.from_iterable(map(dict.values, frequencies)), np.uint16)
    holders = np.repeat(np.arange(len(frequencies), dtype=np.int32), list(map(len, frequencies)))
    by_term = np.argsort(terms, kind="stable")
    distinct, starts = np.unique(terms[by_term], return_index=True)
    starts = np.append(starts, len(terms)).astype(np.int32)
    return Postings(distinct, starts, holders[by_term], counts[by_term], np.array(lengths, np.int32))


@lru_cache(maxsize=1 << 15)
def code_of(term: str) -> int:
    """The same in every process, so that postings need no dictionary."""
    return int.from_bytes(blake2b(term.encode(errors="replace"), digest_size=8).digest(), "little", signed=True)


class Bm25:
    """Scores the parts' documents, end to end, as rank-bm25 would score them as one corpus.

    rank-bm25 walks every document for every query term. BM25 is a sum over terms, so this adds up their rows.
    """

    def __init__(self, parts: Sequence[Postings]) -> None:
        *offsets, self.size = accumulate((len(part.lengths) for part in parts), initial=0)
        self._parts = [(offset, part) for offset, part in zip(offsets, parts, strict=True) if len(part.terms)]
        self._rows: dict[str, _Row] = {}
        self._postings = self._whole_rows = 0
        if self._parts:
            lengths = np.concatenate([part.lengths for part in parts])
            self._damping = K1 * (1 - B + B * lengths / lengths.mean())

    def scores(self, query: Sequence[str]) -> Scores:
        scores, rows = np.zeros(self.size, np.float32), self._rows
        if new := [*filterfalse(rows.__contains__, query)]:
            if self._postings > _KEPT_POSTINGS:
                rows, new, self._postings, self._whole_rows = {}, [*query], 0, 0
            rows.update(self._weigh([*dict.fromkeys(new)]))
            self._rows = rows
        for term in query:
            row = rows[term]
            if isinstance(row, tuple):
                if len(row[0]):
                    np.add.at(scores, *row)
            else:
                scores += row
        return scores

    def _weigh(self, terms: list[str]) -> Iterable[tuple[str, _Row]]:
        codes = np.array([code_of(term) for term in terms], np.int64)
        runs: list[list[tuple[NDArray[np.int32], NDArray[np.uint16]]]] = [[] for _ in terms]
        for offset, part in self._parts:
            places = part.terms.searchsorted(codes).clip(max=len(part.terms) - 1)
            for index in (part.terms[places] == codes).nonzero()[0].tolist():
                run = slice(*part.starts[places[index] : places[index] + 2].tolist())
                runs[index].append((part.holders[run] + offset, part.counts[run]))
        return zip(terms, map(self._row, runs), strict=True)

    def _row(self, runs: list[tuple[NDArray[np.int32], NDArray[np.uint16]]]) -> _Row:
        self._postings += _ROW_OVERHEAD
        if not runs:
            return np.empty(0, np.intp), np.empty(0, np.float32)
        holders, counts = map(np.concatenate, zip(*runs, strict=True))
        weights = _idf(self.size, len(holders)) * (K1 + 1) * counts / (counts + self._damping[holders])
        common = 16 * len(holders) + 2000 >= self.size  # then adding a whole row is quicker than scattering
        if not common or (self.size > 2000 and self._whole_rows >= _KEPT_WHOLE_ROWS):
            self._postings += len(holders)
            return holders.astype(np.intp), weights.astype(np.float32)
        self._whole_rows += 1
        row = np.zeros(self.size, np.float32)
        row[holders] = weights
        return row


def best(scores: Scores, k: int) -> list[tuple[int, float]]:
    """The k highest scores above zero, with their positions. Of equal scores, the earlier comes first."""
    if len(scores) <= 4 * k * _SAMPLE_STEP // 3:
        top = (-scores).argsort(kind="stable")[:k]
    else:
        # The k-th best of a sample cannot beat the k-th best of all, and it rules out nearly everything.
        floor = np.partition(scores[::_SAMPLE_STEP], -k)[-k]
        (rest,) = (scores >= floor if floor else scores > 0).nonzero()
        top = rest[(-scores[rest]).argsort(kind="stable")[:k]]
    return [(index, score) for index, score in zip(top.tolist(), scores[top].tolist(), strict=True) if score > 0]


class LuceneOkapi(BM25Okapi):  # type: ignore[misc]
    """Okapi's IDF is zero or negative for a term in half of the documents. Lucene's is always positive."""

    def _calc_idf(self, holders: dict[int, int]) -> None:
        self.idf = {term: _idf(self.corpus_size, count) for term, count in holders.items()}


def _idf(documents: int, holders: int) -> float:
    return math.log1p((documents - holders + 0.5) / (holders + 0.5))
