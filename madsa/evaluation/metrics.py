"""The metrics that every model is judged by. One that is undefined for its input is None, never NaN.

scikit-learn, SciPy and sacreBLEU are imported where they are used, since `madsa eval scores` needs none of them.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from madsa.errors import InputError
from madsa.evaluation import measures


def qwk(truth: ArrayLike, predicted: ArrayLike, classes: int = 4) -> float | None:
    """Quadratic weighted kappa on the whole scale from 0, whichever scores occur."""
    first, second = _paired(truth, predicted)
    if not np.isin([first, second], range(classes)).all():
        raise InputError(f"scores must be whole numbers from 0 to {classes - 1}")
    return _value("qwk", partial(measures.kappas, names=["qwk"]), first[:, None], second[:, None])


def mae(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    return _value("mae", measures.agreement, truth, predicted)


def rmse(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    return _value("rmse", measures.agreement, truth, predicted)


def pearson(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    return _value("pearson", measures.agreement, truth, predicted)


def spearman(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    from scipy.stats import rankdata

    return pearson(*map(rankdata, _paired(truth, predicted)))


def ccc(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    """Lin's concordance correlation coefficient, with population variances."""
    return _value("ccc", measures.agreement, truth, predicted)


def icc(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    """ICC(2,1) of Shrout and Fleiss: two-way random effects, absolute agreement, a single measure."""
    return _value("icc", measures.agreement, truth, predicted)


def f1(truth: ArrayLike, predicted: ArrayLike, label: Any = 1) -> float | None:
    """Of one class, against all the others."""
    return _value("f1_positive", measures.detection, *(column == label for column in _paired(truth, predicted)))


def macro_f1(truth: ArrayLike, predicted: ArrayLike, labels: Sequence[Any]) -> float:
    """The mean F1 over `labels`, where one that never occurs has 0. A prediction outside them counts as a miss.

    With a column for each label, a row may have several.
    """
    first, second = _paired(truth, predicted)
    if first.ndim == 2:
        return float(np.mean([f1(first[:, label], second[:, label]) or 0 for label in labels]))
    return float(np.mean([f1(first, second, label) or 0 for label in labels]))


def sensitivity(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    """The share of the positives (1 or True) that are found."""
    return _value("sensitivity", measures.detection, truth, predicted)


def specificity(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    return _value("specificity", measures.detection, truth, predicted)


def auc(truth: ArrayLike, scores: ArrayLike) -> float | None:
    return _value("auc", measures.separation, truth, scores)


def average_precision(truth: ArrayLike, scores: ArrayLike) -> float:
    from sklearn.metrics import average_precision_score

    return float(average_precision_score(*_paired(truth, scores)))


def share(hits: ArrayLike) -> float | None:
    values = np.asarray(hits)
    return float(values.mean()) if values.size else None


def median(values: ArrayLike) -> float | None:
    return float(np.median(np.asarray(values))) if np.size(values) else None


def reciprocal_rank(ranking: Sequence[Hashable], causes: Collection[Hashable]) -> float:
    """Of the first true cause, or 0 if the ranking holds none. Their `share` is the MRR."""
    return next((1 / rank for rank, turn in enumerate(ranking, 1) if turn in causes), 0.0)


def hit_at(reciprocal_ranks: ArrayLike, k: int) -> float | None:
    """Hit@K: the share of rankings with a true cause among their first `k`."""
    ranks = np.asarray(reciprocal_ranks, float)
    return measures.once(measures.retrieval(ranks, [k]), len(ranks))[f"hit{k}"]


@dataclass(frozen=True)
class Bleu:
    score: float  # From 0 to 100.
    signature: str


def bleu(references: Sequence[str], hypotheses: Sequence[str], order: int = 4) -> Bleu:
    from sacrebleu.metrics import BLEU

    if len(references) != len(hypotheses) or not references:
        raise InputError(f"BLEU needs a reply for each reference; got {len(hypotheses)} for {len(references)}")
    metric = BLEU(max_ngram_order=order)
    score = metric.corpus_score(hypotheses, [references]).score
    return Bleu(score, f"order:{order}|{metric.get_signature()}")


def interval(metric: Callable[..., float | None], *columns: ArrayLike, draws: int = 1000) -> tuple[float, float] | None:
    """A 95% percentile bootstrap interval over rows, for any metric. For many rows, `bootstrap.assess` is faster."""
    arrays = [np.asarray(column) for column in columns]
    rng, rows = np.random.default_rng(0), len(arrays[0])
    samples = (rng.integers(rows, size=rows) for _ in range(draws if rows else 0))
    return middle_95(np.array([metric(*(array[rows] for array in arrays)) for rows in samples], float))


def middle_95(values: np.ndarray) -> tuple[float, float] | None:
    """Of the values that are defined."""
    values = values[~np.isnan(values)]
    return (float(np.percentile(values, 2.5)), float(np.percentile(values, 97.5))) if values.size else None


def _value(name: str, gather: Callable[..., measures.Measure], truth: ArrayLike, predicted: ArrayLike) -> float | None:
    first, second = (column.astype(float) for column in _paired(truth, predicted))
    if not np.isfinite([first, second]).all():
        raise InputError(f"{name} needs a number in every row")
    return measures.once(gather(first, second), len(first))[name]


def _paired(truth: ArrayLike, predicted: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    first, second = np.asarray(truth), np.asarray(predicted)
    if first.shape != second.shape:
        raise InputError(f"{len(first)} true values but {len(second)} predictions")
    return first, second
