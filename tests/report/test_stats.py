from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from trustgym.lab.stats import estimate, p_value, pass_hat, rate_interval, t_critical

SCORES = st.lists(st.integers(-1000, 1000).map(lambda score: score / 1000), min_size=2, max_size=40)


@pytest.mark.parametrize("degrees", [1, 2, 3, 4, 5, 14, 29, 99, 1_000, 99_999, 1_000_000])
def test_t_is_scipys(degrees):
    assert t_critical(degrees) == pytest.approx(stats.t.ppf(0.975, degrees), rel=1e-8)


@given(SCORES)
def test_the_interval_and_the_p_value_are_scipys(values):
    assume(len(set(values)) > 1)
    expected = stats.ttest_1samp(values, 0)
    assert estimate(values).interval == pytest.approx(tuple(expected.confidence_interval()), abs=1e-9)
    assert p_value(values) == pytest.approx(expected.pvalue, rel=1e-8, abs=0)


def test_nothing_is_claimed_without_a_spread():
    assert estimate([0.3]).interval is None
    assert p_value([0.3]) is None
    assert p_value([0.1, 0.1, 0.1]) is None


@pytest.mark.parametrize(("hits", "tasks"), [(0, 1), (0, 15), (1, 15), (7, 15), (15, 15), (431, 1000)])
@pytest.mark.parametrize("repeats", [1, 8])
def test_a_rate_has_wilsons_interval_and_repeats_that_agree_add_nothing(hits, tasks, repeats):
    expected = stats.binomtest(hits, tasks).proportion_ci(method="wilson")
    shares = [1.0] * hits + [0.0] * (tasks - hits)
    assert rate_interval(shares, tasks * repeats) == pytest.approx(tuple(expected), abs=1e-12)


def test_repeats_that_differ_count_as_no_more_than_their_number():
    expected = stats.binomtest(20, 40).proportion_ci(method="wilson")
    assert rate_interval([0.5] * 10, 40) == pytest.approx(tuple(expected))


@given(st.lists(st.booleans(), min_size=1, max_size=8), st.integers(1, 8))
def test_pass_hat_is_the_share_of_subsets_that_all_pass(tries, k):
    k = min(k, len(tries))
    assert pass_hat(len(tries), sum(tries), k) == pytest.approx(fmean(map(all, combinations(tries, k))))
