"""The metrics that every model is judged by. One that is undefined for its input is None, never NaN.

scikit-learn, SciPy and sacreBLEU are imported where they are used, since `madsa eval scores` needs none of them.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from madsa.errors import InputError
from madsa.evaluation.metrics import formulas


def qwk(truth: ArrayLike, predicted: ArrayLike, classes: int = 4) -> float | None:
    """Quadratic weighted kappa on the whole scale from 0, whichever scores occur."""
    first, second = _paired(truth, predicted)
    if not np.isin([first, second], range(classes)).all():
        raise InputError(f"scores must be whole numbers from 0 to {classes - 1}")
    return _value("qwk", partial(formulas.kappas, names=["qwk"]), first[:, None], second[:, None])


def mae(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    return _value("mae", formulas.agreement, truth, predicted)


def rmse(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    return _value("rmse", formulas.agreement, truth, predicted)


def pearson(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    return _value("pearson", formulas.agreement, truth, predicted)


def spearman(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    from scipy.stats import rankdata

    return pearson(*map(rankdata, _paired(truth, predicted)))


def ccc(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    """Lin's concordance correlation coefficient, with population variances."""
    return _value("ccc", formulas.agreement, truth, predicted)


def icc(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    """ICC(2,1) of Shrout and Fleiss: two-way random effects, absolute agreement, a single measure."""
    return _value("icc", formulas.agreement, truth, predicted)


def f1(truth: ArrayLike, predicted: ArrayLike, label: Any = 1) -> float | None:
    """Of one class, against all the others."""
    return _value("f1_positive", formulas.detection, *(column == label for column in _paired(truth, predicted)))


def macro_f1(truth: ArrayLike, predicted: ArrayLike, labels: Sequence[Any] | None = None) -> float:
    """The mean F1 over those of the `labels`, or of all classes, that occur. A prediction outside them is a miss.

    With a column for each label, a row may have several.
    """
    first, second = _paired(truth, predicted)
    if first.ndim == 2:
        true, said = (each[:, list(labels or range(first.shape[1]))].astype(bool) for each in (first, second))
    else:
        classes = np.union1d(first, second) if labels is None else np.asarray(labels)
        true, said = first[:, None] == classes, second[:, None] == classes
    measure = formulas.memberships(true, said, list(map(str, range(true.shape[1]))))
    return formulas.once(measure, len(true))["macro_f1"] or 0.0


def sensitivity(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    """The share of the positives (1 or True) that are found."""
    return _value("sensitivity", formulas.detection, truth, predicted)


def specificity(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    return _value("specificity", formulas.detection, truth, predicted)


def auc(truth: ArrayLike, scores: ArrayLike) -> float | None:
    return _value("auc", formulas.separation, truth, scores)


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
    return formulas.once(formulas.retrieval(ranks, [k]), len(ranks))[f"hit{k}"]


@dataclass(frozen=True)
class Bleu:
    score: float  # From 0 to 100.
    signature: str


def bleu(references: Sequence[str | Sequence[str]], hypotheses: Sequence[str], order: int = 4) -> Bleu:
    """Corpus BLEU. For each reply there is a reference, or a list of them."""
    from sacrebleu.metrics import BLEU

    if len(references) != len(hypotheses) or not len(references) or isinstance(hypotheses, str):
        raise InputError(f"BLEU needs a reply for each reference; got {len(hypotheses)} for {len(references)}")
    metric = BLEU(max_ngram_order=order)
    sets = zip_longest(*([each] if isinstance(each, str) else each for each in references))
    score = metric.corpus_score(list(hypotheses), list(sets)).score
    return Bleu(score, f"order:{order}|{metric.get_signature()}")


def _value(name: str, gather: Callable[..., formulas.Measure], truth: ArrayLike, predicted: ArrayLike) -> float | None:
    first, second = (column.astype(float) for column in _paired(truth, predicted))
    if not np.isfinite([first, second]).all():
        raise InputError(f"{name} needs a number in every row")
    return formulas.once(gather(first, second), len(first))[name]


def _paired(truth: ArrayLike, predicted: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    first, second = np.asarray(truth), np.asarray(predicted)
    if first.shape != second.shape:
        raise InputError(f"{len(first)} true values but {len(second)} predictions")
    return first, second
