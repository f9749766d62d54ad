import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from madsa import InputError
from madsa.evaluation import metrics


def test_qwk_keeps_the_distances_of_scores_that_never_occur():
    assert metrics.qwk([0, 1, 3, 3], [0, 3, 1, 3]) == pytest.approx(11 / 27)


def test_undefined_metrics_are_none():
    assert metrics.qwk([2, 2, 2], [2, 2, 2]) is None
    assert metrics.auc([1, 1], [0.2, 0.4]) is None
    assert metrics.pearson([1, 2], [3, 3]) is None
    assert metrics.share([]) is None


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=2).filter(lambda p: len(set(p)) > 1))
def test_qwk_equals_scikit_learn(pairs):
    truth, predicted = zip(*pairs, strict=True)
    expected = cohen_kappa_score(truth, predicted, labels=range(4), weights="quadratic")
    assert metrics.qwk(truth, predicted) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(("truth", "predicted"), [([0, 1], [0]), ([0, 4], [0, 1]), ([0, 1], [0.5, 1])])
def test_qwk_refuses_what_is_not_paired_scores(truth, predicted):
    with pytest.raises(InputError):
        metrics.qwk(truth, predicted)


def test_a_prediction_outside_the_labels_is_a_miss():
    assert metrics.macro_f1(["a", "a", "b"], ["a", "neither", "b"], ["a", "b"]) == pytest.approx((2 / 3 + 1) / 2)


def test_bleu_on_short_text_states_its_order():
    assert metrics.bleu(["sleep well"], ["sleep well"], 4).score == 0
    bigrams = metrics.bleu(["sleep well"], ["sleep well"], 2)
    assert bigrams.score == pytest.approx(100)
    assert bigrams.signature.startswith("order:2|") and "tok:13a" in bigrams.signature
    assert metrics.bleu(["green kettle"], ["seven boats"], 1).score == 0


def test_the_interval_is_near_the_normal_one():
    assert metrics.interval(metrics.share, [0, 1] * 200) == pytest.approx((0.451, 0.549), abs=0.01)


def test_icc_is_two_way_and_counts_a_constant_shift_as_disagreement():
    # Mean squares: 10/3 between people, 2 between raters and 0 of error.
    assert metrics.icc([1, 2, 3, 4], [2, 3, 4, 5]) == pytest.approx(10 / 13)
    # 25/6, 1/2 and 5/6.
    assert metrics.icc([1, 2, 3, 4], [2, 1, 5, 4]) == pytest.approx(
        (25 / 6 - 5 / 6) / (25 / 6 + 5 / 6 + (1 / 2 - 5 / 6) / 2)
    )
    assert metrics.icc([2, 2], [2, 2]) is None
