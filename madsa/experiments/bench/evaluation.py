"""`madsa eval scores` as a whole command, against a scikit-learn loop with as many resamples."""

import json
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn import metrics

from madsa import phq8


@dataclass(frozen=True)
class EvalSpeed:
    rows: int
    draws: int
    seconds: float  # A new process: starting, reading both files, every figure and baseline, and printing.
    loop_seconds: float  # The loop alone, on arrays that are already in memory.
    share: float  # Of the loop's time.
    largest_gap: float  # Between the two sides' values for the same metric.


def eval_speed(rows: int = 100_000, draws: int = 100) -> EvalSpeed:
    """Both sides make `draws` resamples. The command's usual 1,000 would favour it, and take the loop minutes."""
    rng = np.random.default_rng(0)
    truth = rng.binomial(3, rng.beta(2, 4, (rows, 1)), (rows, len(phq8.ITEMS)))
    estimates = (truth + rng.normal(0, 0.6, truth.shape)).clip(0, 3).round(2)
    probabilities = (1 / (1 + np.exp((phq8.CUTOFF - estimates.sum(1) + rng.normal(0, 2, rows)) / 3))).round(6)
    with TemporaryDirectory() as folder:
        gold, predictions = Path(folder, "gold.csv"), Path(folder, "pred.csv")
        _write(gold, phq8.ITEMS, truth)
        _write(predictions, (*phq8.ITEMS, "probability"), np.column_stack([estimates, probabilities]))
        command = ["eval", "scores", "--gold", str(gold), "--pred", str(predictions), "--draws", str(draws), "--json"]
        start = time.perf_counter()
        printed = subprocess.run([sys.executable, "-m", "madsa", *command], stdout=subprocess.PIPE, check=True).stdout
        seconds = time.perf_counter() - start

    columns = (truth, np.floor(estimates + 0.5).astype(int), truth.sum(1), estimates.sum(1).round(2), probabilities)
    start = time.perf_counter()
    for sample in (rng.integers(rows, size=rows) for _ in range(draws)):
        _scikit_learn(*(column[sample] for column in columns))
    loop_seconds = time.perf_counter() - start

    figures = json.loads(printed)["figures"]
    gap = max(abs(figures[name]["value"] - value) for name, value in _scikit_learn(*columns).items())
    return EvalSpeed(rows, draws, seconds, loop_seconds, seconds / loop_seconds, float(gap))


def _scikit_learn(
    truth: np.ndarray, scores: np.ndarray, totals: np.ndarray, estimates: np.ndarray, probabilities: np.ndarray
) -> dict[str, float]:
    """Fewer metrics than the command gives."""
    positive, flagged = totals >= phq8.CUTOFF, estimates >= phq8.CUTOFF
    kappas = {
        item: metrics.cohen_kappa_score(truth[:, column], scores[:, column], labels=range(4), weights="quadratic")
        for column, item in enumerate(phq8.ITEMS)
    }
    return kappas | {
        "mae": metrics.mean_absolute_error(totals, estimates),
        "rmse": metrics.root_mean_squared_error(totals, estimates),
        "macro_f1": metrics.f1_score(positive, flagged, average="macro"),
        "auc": metrics.roc_auc_score(positive, probabilities),
    }


def _write(path: Path, names: tuple[str, ...], values: np.ndarray) -> None:
    table = np.column_stack([np.arange(len(values)), values])
    np.savetxt(path, table, "%.10g", ",", header=",".join(("id", *names)), comments="")
