from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from madsa.evaluation import metrics
from madsa.evaluation.metrics import formulas
from madsa.evaluation.metrics.bootstrap import assess, compare, interval


def kappa(truth, said):
    return formulas.kappas(truth[:, None], said[:, None], ["qwk"])


@given(
    st.sampled_from([kappa, formulas.agreement, formulas.detection, formulas.separation]),
    st.lists(st.tuples(st.integers(0, 1), st.sampled_from([0, 1, 0.1, 0.7]), st.integers(0, 4)), min_size=1),
)
def test_counting_a_row_is_the_same_as_repeating_it(gather, rows):
    truth, said, counts = np.array(rows, float).T
    counted = {name: formulas.defined(each[0]) for name, each in gather(truth, said)(counts[None]).items()}
    repeated = gather(*(column.repeat(counts.astype(int)) for column in (truth, said)))
    assert counted == pytest.approx(formulas.once(repeated, int(counts.sum())), abs=1e-9)


@pytest.mark.parametrize("decimals", [0, 6], ids=["few kinds of row", "every row its own kind"])
def test_an_interval_is_that_of_resampling_the_rows_in_any_order(decimals):
    rng = np.random.default_rng(0)
    truth = rng.integers(2, size=400).astype(float)
    said = (truth + rng.normal(size=400)).round(decimals)
    for name, gather in (("auc", formulas.separation), ("rmse", formulas.agreement)):
        estimate = assess(gather, truth, said)[name]
        assert estimate.interval == pytest.approx(interval(getattr(metrics, name), truth, said), abs=0.01)
        assert assess(gather, truth[::-1], said[::-1])[name] == estimate


@pytest.mark.parametrize("both_right", [0, 200])
def test_the_paired_test_of_accuracy_is_mcnemars_exact_test(both_right):
    first, second = np.repeat([(1.0, 0), (0, 1), (1, 1)], (11, 4, both_right), 0).T
    result = compare(formulas.detection, np.ones(len(first)), first, second, draws=20_000)["accuracy"]
    assert result.p == pytest.approx(stats.binomtest(11, 15).pvalue, abs=0.01)
    assert (result.value, result.other.value) == pytest.approx((7 / len(first), second.mean()))


def test_pairing_finds_a_small_gain_that_separate_intervals_would_hide():
    truth, errors = np.zeros(100), np.random.default_rng(0).uniform(1, 10, 100)
    gain = compare(formulas.agreement, truth, errors - 0.1, errors)["mae"]
    assert gain.interval == pytest.approx((-0.1, -0.1)) and gain.p < 0.002
    assert np.ptp(gain.other.interval) > 0.5
    same = compare(formulas.agreement, truth, errors, errors)["mae"]
    assert (same.value, same.p) == (0, 1)


def test_equal_systems_seldom_differ_by_the_test():
    rng, test = np.random.default_rng(0), partial(compare, formulas.separation, draws=100)
    truth = np.arange(30.0) % 2
    probabilities = [test(truth, *(truth + rng.normal(size=(2, 30))))["auc"].p for _ in range(200)]
    assert 0.01 <= np.mean(np.array(probabilities) <= 0.05) <= 0.09


def test_one_row_has_no_interval():
    assert assess(formulas.agreement, np.array([3.0]), np.array([5.0]))["mae"].interval is None
