import numpy as np
import pytest
from scipy import stats

from hexcoach.engine.knowledge.counts import Count
from hexcoach.engine.research.facts.changes import beyond_chance, p_value, place_z, sample, share_z
from hexcoach.engine.research.messages import Standing

BOARDS = 20_000


def sample_of(places):
    return sample(Count(len(places), int(places.sum()), int((places**2).sum()), int((places <= 4).sum()), 0), BOARDS)


def draw(rng, share, worst=8):
    return sample_of(rng.integers(1, worst + 1, rng.binomial(BOARDS, share)))


def unchanged(rng, subjects):
    return [
        Standing(kind="unit", name="", ids=(), before=draw(rng, 0.02), after=draw(rng, 0.02)) for _ in range(subjects)
    ]


def test_the_tests_agree_with_scipy():
    rng = np.random.default_rng(1)
    old, new = rng.integers(1, 9, 700), rng.integers(1, 8, 820)
    assert place_z(sample_of(old), sample_of(new)) == pytest.approx(stats.ttest_ind(old, new, equal_var=False)[0])
    table = [[700, BOARDS - 700], [820, BOARDS - 820]]
    expected = stats.chi2_contingency(table, correction=False).pvalue
    assert p_value(share_z(sample_of(old), sample_of(new))) == pytest.approx(expected)


def test_noise_is_rarely_news_however_much_is_compared():
    rng, corrected, plain = np.random.default_rng(2), 0, 0
    for _ in range(100):
        marked, _ = beyond_chance(unchanged(rng, 60))
        corrected += any(each.share_change or each.place_change for each in marked)
        plain += any(p_value(place_z(each.before, each.after)) < 0.05 for each in marked)
    assert corrected <= 10
    assert plain >= 90


def test_a_real_change_is_found_among_the_noise():
    rng = np.random.default_rng(3)
    buffed = Standing(kind="unit", name="", ids=(), before=draw(rng, 0.03), after=draw(rng, 0.045, worst=6))
    marked, tests = beyond_chance([buffed, *unchanged(rng, 100)])
    assert (tests, marked[0].share_change > 0, marked[0].place_change > 0) == (202, True, True)
