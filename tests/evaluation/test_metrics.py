import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as sklearn

import madsa
from madsa import InputError
from madsa.evaluation import metrics
from madsa.evaluation.metrics import bootstrap, formulas

TOTALS = st.lists(st.tuples(st.integers(0, 24), st.integers(0, 240).map(lambda tenths: tenths / 10)), min_size=2)


def test_qwk_keeps_the_distances_of_scores_that_never_occur():
    assert metrics.qwk([0, 1, 3, 3], [0, 3, 1, 3]) == pytest.approx(11 / 27)


def test_undefined_metrics_are_none():
    assert metrics.qwk([2, 2, 2], [2, 2, 2]) is None
    assert metrics.auc([1, 1], [0.2, 0.4]) is None
    assert metrics.pearson([1, 2], [3, 3]) is None
    assert metrics.pearson([1, 2, 3], [0.1, 0.1, 0.1]) is None
    assert metrics.ccc([0.1] * 3, [0.1] * 3) is None
    assert metrics.sensitivity([0, 0], [0, 1]) is metrics.specificity([1, 1], [0, 1]) is None
    assert metrics.f1([0, 0], [0, 0]) is None
    assert metrics.share([]) is metrics.rmse([], []) is metrics.hit_at([], 1) is None


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=2).filter(lambda p: len(set(p)) > 1))
def test_qwk_equals_scikit_learn(pairs):
    truth, predicted = zip(*pairs, strict=True)
    expected = sklearn.cohen_kappa_score(truth, predicted, labels=range(4), weights="quadratic")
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
    assert bootstrap.interval(metrics.share, [0, 1] * 200) == pytest.approx((0.451, 0.549), abs=0.01)


def test_icc_is_two_way_and_counts_a_constant_shift_as_disagreement():
    # Mean squares: 10/3 between people, 2 between raters and 0 of error.
    assert metrics.icc([1, 2, 3, 4], [2, 3, 4, 5]) == pytest.approx(10 / 13)
    # 25/6, 1/2 and 5/6.
    assert metrics.icc([1, 2, 3, 4], [2, 1, 5, 4]) == pytest.approx(
        (25 / 6 - 5 / 6) / (25 / 6 + 5 / 6 + (1 / 2 - 5 / 6) / 2)
    )
    assert metrics.icc([2, 2], [2, 2]) is None


@given(TOTALS)
def test_errors_and_agreement_equal_their_definitions(pairs):
    truth, predicted = np.array(pairs).T
    assert metrics.mae(truth, predicted) == pytest.approx(sklearn.mean_absolute_error(truth, predicted))
    assert metrics.rmse(truth, predicted) == pytest.approx(sklearn.root_mean_squared_error(truth, predicted))
    if np.ptp(truth) and np.ptp(predicted):
        spread = truth.var() + predicted.var() + (truth.mean() - predicted.mean()) ** 2
        assert metrics.ccc(truth, predicted) == pytest.approx(2 * np.cov(truth, predicted, ddof=0)[0, 1] / spread)
        assert metrics.pearson(truth, predicted) == pytest.approx(np.corrcoef(truth, predicted)[0, 1])


@given(TOTALS.filter(lambda pairs: len(pairs) > 2 and len(dict(pairs)) > 1))
def test_icc_equals_the_analysis_of_variance(pairs):
    table, n = np.array(pairs), len(pairs)
    people, raters = 2 * table.mean(1).var(ddof=1), n * table.mean(0).var(ddof=1)
    error = np.diff(table).var(ddof=1) / 2
    expected = (people - error) / (people + error + 2 * (raters - error) / n)
    assert metrics.icc(*table.T) == pytest.approx(expected, abs=1e-9)


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 5))).filter(lambda pairs: len(dict(pairs)) == 2))
def test_class_metrics_equal_scikit_learn(pairs):
    truth, scores = np.array(pairs).T
    said = (scores > 2).astype(int)
    _, recalls, f1s, _ = sklearn.precision_recall_fscore_support(truth, said, zero_division=0)
    assert [metrics.specificity(truth, said), metrics.sensitivity(truth, said)] == pytest.approx(recalls)
    assert [metrics.f1(truth, said, label) for label in (0, 1)] == pytest.approx(f1s)
    assert metrics.macro_f1(truth, said, [0, 1]) == pytest.approx(f1s.mean())
    assert metrics.auc(truth, scores) == pytest.approx(sklearn.roc_auc_score(truth, scores))


def test_macro_f1_of_rows_with_several_labels_equals_scikit_learn():
    truth, said = np.random.default_rng(0).random((2, 30, 4)) < (0.5, 0.3, 0.1, 0)
    expected = sklearn.f1_score(truth, said, average="macro", zero_division=np.nan)
    assert metrics.macro_f1(truth, said, range(4)) == pytest.approx(expected)


def test_a_ranking_counts_by_its_first_true_cause():
    ranks = [metrics.reciprocal_rank([5, 3, 4], causes) for causes in ({5}, {4, 3}, {4}, {0})]
    assert ranks == [1, 1 / 2, 1 / 3, 0]
    assert [metrics.hit_at(ranks, k) for k in (1, 2, 3, 9)] == [0.25, 0.5, 0.75, 0.75]


def test_a_missing_value_is_refused():
    with pytest.raises(InputError):
        metrics.auc([0, 1], [0.5, None])


def test_a_notebooks_metrics_are_those_of_the_command():
    truth = said = np.array([1, 1, 1])
    assert (
        madsa.metrics.macro_f1(truth, said, [0, 1])
        == formulas.once(formulas.detection(truth, said), 3)["macro_f1"]
        == 1
    )
    assert madsa.metrics.bleu([["sleep well", "rest well"]], ["rest well"], 2).score == pytest.approx(100)
