"""The metrics that every model is judged by. One that is undefined for its input is None, never NaN."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sacrebleu.metrics import BLEU
from scipy.stats import rankdata
from sklearn import metrics as sklearn_metrics

from madsa.errors import InputError


def qwk(truth: ArrayLike, predicted: ArrayLike, classes: int = 4) -> float | None:
    """Quadratic weighted kappa on the whole scale from 0, whichever scores occur (MaDSA's equations 9 and 10)."""
    first, second = _paired(truth, predicted)
    if not np.isin([first, second], range(classes)).all():
        raise InputError(f"scores must be whole numbers from 0 to {classes - 1}")
    observed = np.bincount((first * classes + second).astype(int), minlength=classes**2).reshape(classes, classes)
    weights = np.subtract.outer(range(classes), range(classes)) ** 2
    expected = (weights * np.outer(observed.sum(1), observed.sum(0))).sum()
    return float(1 - len(first) * (weights * observed).sum() / expected) if expected else None


def share(hits: ArrayLike) -> float | None:
    values = np.asarray(hits)
    return float(values.mean()) if values.size else None


def macro_f1(truth: ArrayLike, predicted: ArrayLike, labels: Sequence[Any]) -> float:
    """The mean F1 over `labels`. A prediction outside them counts as a miss."""
    return float(sklearn_metrics.f1_score(*_paired(truth, predicted), labels=labels, average="macro", zero_division=0))


def auc(truth: ArrayLike, scores: ArrayLike) -> float | None:
    labels, values = _paired(truth, scores)
    return float(sklearn_metrics.roc_auc_score(labels, values)) if len(set(labels)) == 2 else None


def average_precision(truth: ArrayLike, scores: ArrayLike) -> float:
    return float(sklearn_metrics.average_precision_score(*_paired(truth, scores)))


def pearson(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    first, second = _paired(truth, predicted)
    return float(np.corrcoef(first, second)[0, 1]) if len(first) and np.ptp(first) and np.ptp(second) else None


def spearman(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    return pearson(*map(rankdata, _paired(truth, predicted)))


def mae(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    return share(np.abs(np.subtract(*_paired(truth, predicted))))


def icc(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    """ICC(2,1) of Shrout and Fleiss: two-way random effects, absolute agreement, a single measure."""
    table = np.column_stack(_paired(truth, predicted)).astype(float)
    people = len(table)
    if people < 2:
        return None
    between_people, between_raters = 2 * table.mean(1).var(ddof=1), people * table.mean(0).var(ddof=1)
    error = np.diff(table).var(ddof=1) / 2
    spread = between_people + error + 2 * (between_raters - error) / people
    return float((between_people - error) / spread) if spread > 0 else None


def median(values: ArrayLike) -> float | None:
    return float(np.median(np.asarray(values))) if np.size(values) else None


def reciprocal_rank(ranking: Sequence[int], causes: Collection[int]) -> float:
    """Of the first true cause, or 0 if the ranking holds none."""
    return next((1 / rank for rank, turn in enumerate(ranking, 1) if turn in causes), 0.0)


@dataclass(frozen=True)
class Bleu:
    score: float  # From 0 to 100.
    signature: str


def bleu(references: Sequence[str], hypotheses: Sequence[str], order: int = 4) -> Bleu:
    if len(references) != len(hypotheses) or not references:
        raise InputError(f"BLEU needs a reply for each reference; got {len(hypotheses)} for {len(references)}")
    metric = BLEU(max_ngram_order=order)
    score = metric.corpus_score(hypotheses, [references]).score
    return Bleu(score, f"order:{order}|{metric.get_signature()}")


def interval(metric: Callable[..., float | None], *columns: ArrayLike, draws: int = 1000) -> tuple[float, float] | None:
    """A 95% percentile bootstrap interval over rows."""
    arrays = [np.asarray(column) for column in columns]
    rng, rows = np.random.default_rng(0), len(arrays[0])
    samples = (rng.integers(rows, size=rows) for _ in range(draws if rows else 0))
    values = [value for rows in samples if (value := metric(*(array[rows] for array in arrays))) is not None]
    return (float(np.percentile(values, 2.5)), float(np.percentile(values, 97.5))) if values else None


def _paired(truth: ArrayLike, predicted: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    first, second = np.asarray(truth), np.asarray(predicted)
    if first.shape != second.shape:
        raise InputError(f"{len(first)} true values but {len(second)} predictions")
    return first, second
