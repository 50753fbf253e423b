import math
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexcoach.index.search.bm25 import Bm25, LuceneOkapi, best, code_of, count_terms

WORDS = st.lists(st.sampled_from("abcdefg"), max_size=8)


def indexed(documents, parts=3):
    coded, step = [[code_of(term) for term in document] for document in documents], len(documents) // parts + 1
    return Bm25([count_terms(coded[start : start + step]) for start in range(0, len(coded), step)])


def plain_scores(documents, query, k1=1.5, b=0.75):
    """The textbook formula, with Lucene's IDF."""
    scores = [0.0] * len(documents)
    average = sum(map(len, documents)) / max(1, len(documents))
    for term in query:
        holders = [index for index, document in enumerate(documents) if term in document]
        idf = math.log(1 + (len(documents) - len(holders) + 0.5) / (len(holders) + 0.5))
        for index in holders:
            count = documents[index].count(term)
            scores[index] += idf * count * (k1 + 1) / (count + k1 * (1 - b + b * len(documents[index]) / average))
    return scores


@given(st.lists(WORDS, max_size=12), WORDS)
def test_scores_equal_the_plain_formula(documents, query):
    assert indexed(documents).scores(query).tolist() == pytest.approx(plain_scores(documents, query), rel=1e-5)


@pytest.mark.parametrize("size", [100, 6000])
def test_the_top_six_are_those_of_rank_bm25_and_of_the_plain_formula(size):
    rng = random.Random(size)

    def words(count):
        return [str(int(rng.paretovariate(0.5))) for _ in range(count)]

    documents = [words(rng.randrange(1, 30)) for _ in range(size)]
    index, okapi = indexed(documents), LuceneOkapi(documents)
    for query in [*(words(6) for _ in range(12)), ["977"], ["unknown"]]:
        plain = plain_scores(documents, query)
        top = best(index.scores(query), 6)
        assert [score for _, score in top] == pytest.approx([s for s in sorted(plain)[::-1][:6] if s], rel=1e-5)
        assert [score for _, score in top] == pytest.approx([plain[position] for position, _ in top], rel=1e-5)
        np.testing.assert_allclose(okapi.get_scores(query), plain)


@given(st.lists(st.lists(st.integers(-5, 5), max_size=8), max_size=12))
def test_postings_give_back_the_terms_that_were_counted(documents):
    assert count_terms(documents).documents() == [sorted(document) for document in documents]


def test_a_term_in_every_document_still_counts():
    assert best(indexed([["a"]]).scores(["a"]), 6) == [(0, pytest.approx(math.log(4 / 3)))]


@pytest.mark.parametrize("size", [10, 5000])
def test_ties_go_to_the_earlier_document(size):
    assert [position for position, _ in best(indexed([["a"]] * size).scores(["a"]), 3)] == [0, 1, 2]
