"""Metrics over counted rows, so that a thousand resamples cost one matrix product.

Each function gathers its rows' statistics once and returns a `Measure`. Given how often each row is counted, with the
shape (draws, rows), a measure gives each of its metrics with the shape (draws,). An undefined value is NaN.
"""

from collections.abc import Callable, Sequence

import numpy as np

Measure = Callable[[np.ndarray], dict[str, np.ndarray]]
_ROUNDING = 1e-12  # A difference this small, beside the terms that it came from, is zero.


def once(measure: Measure, rows: int) -> dict[str, float | None]:
    """The metrics with every row counted once."""
    return {name: defined(values[0]) for name, values in measure(np.ones((1, rows))).items()}


def defined(value: float) -> float | None:
    return None if np.isnan(value) else float(value)


def half_up(values: np.ndarray) -> np.ndarray:
    return np.floor(values + 0.5)


def kappas(truth: np.ndarray, predicted: np.ndarray, names: Sequence[str]) -> Measure:
    """Each column's quadratic weighted kappa (MaDSA's equations 9 and 10), and the mean of those that are defined.

    The weights are the squared distances between scores, whichever scores occur. A pair with a NaN is not counted.
    """
    given = ~np.isnan(truth + predicted)
    first, second = np.where(given, truth, 0), np.where(given, predicted, 0)
    statistics = np.hstack([given, first, second, first**2 + second**2, (first - second) ** 2], dtype=float)

    def measure(counts: np.ndarray) -> dict[str, np.ndarray]:
        n, true_sum, predicted_sum, squares, errors = np.split(counts @ statistics, 5, axis=1)
        values = 1 - _ratio(n * errors, n * squares - 2 * true_sum * predicted_sum)
        return dict(zip(names, values.T, strict=True)) | {"mean": _mean_of_defined(values)}

    return measure


def agreement(truth: np.ndarray, predicted: np.ndarray) -> Measure:
    """Errors and agreement on a scale. CCC is Lin's, and ICC is Shrout and Fleiss's ICC(2,1)."""
    x, y = truth - truth[:1], predicted - predicted[:1]  # Moments about a value from the data lose less precision.
    error, same = predicted - truth, half_up(truth) == half_up(predicted)
    statistics = np.column_stack([np.ones(len(x)), x, y, x * x, y * y, x * y, error, abs(error), error**2, same])

    def measure(counts: np.ndarray) -> dict[str, np.ndarray]:
        n, *sums = (counts @ statistics).T
        mean_x, mean_y, xx, yy, xy, bias, mae, mse, identical = (_ratio(each, n) for each in sums)
        var_x, var_y, cov = _less(xx, mean_x**2), _less(yy, mean_y**2), _less(xy, mean_x * mean_y)
        # With two raters, the mean squares of the two-way analysis of variance reduce to these moments.
        icc_spread = _less(var_x + var_y + (n - 1) / n.clip(1) * bias**2, _ratio(var_x + var_y - 2 * cov, n))
        return {
            "mae": mae,
            "rmse": np.sqrt(mse),
            "bias": bias,
            "pearson": _ratio(cov, np.sqrt(var_x * var_y)).clip(-1, 1),
            "ccc": _ratio(2 * cov, var_x + var_y + bias**2),
            "icc": _ratio(2 * cov, icc_spread),
            "identical": identical,
        }

    return measure


def classes(truth: np.ndarray, predicted: np.ndarray, names: Sequence[str]) -> Measure:
    """F1 and recall for each class, numbered as in `names`. The macro-F1 is over the classes that occur."""
    true, said = (column[:, None] == np.arange(len(names)) for column in (truth, predicted))
    return memberships(true, said, names)


def memberships(true: np.ndarray, said: np.ndarray, names: Sequence[str]) -> Measure:
    """The same from whether each row is in each class, with the shape (rows, classes)."""
    statistics = np.hstack([true, said, true & said], dtype=float)

    def measure(counts: np.ndarray) -> dict[str, np.ndarray]:
        members, named, hits = np.split(counts @ statistics, 3, axis=1)
        f1, recall = _ratio(2 * hits, members + named), _ratio(hits, members)
        return (
            {f"f1_{name}": values for name, values in zip(names, f1.T, strict=True)}
            | {"macro_f1": _mean_of_defined(f1), "accuracy": _ratio(hits.sum(1), members.sum(1))}
            | {f"recall_{name}": values for name, values in zip(names, recall.T, strict=True)}
        )

    return measure


def detection(truth: np.ndarray, predicted: np.ndarray) -> Measure:
    """The same for two classes, where 1 is positive, with the recalls under their clinical names."""
    measure = classes(truth, predicted, ("negative", "positive"))
    clinical = {"recall_negative": "specificity", "recall_positive": "sensitivity"}
    return lambda counts: {clinical.get(name, name): values for name, values in measure(counts).items()}


def separation(truth: np.ndarray, scores: np.ndarray) -> Measure:
    """The area under the ROC curve: how often a positive row outscores a negative one. A tie counts half."""
    positives, negatives = np.flatnonzero(truth == 1), np.flatnonzero(truth != 1)
    positives, negatives = (rows[np.argsort(scores[rows])] for rows in (positives, negatives))
    below, up_to = (np.searchsorted(scores[negatives], scores[positives], side) for side in ("left", "right"))

    def measure(counts: np.ndarray) -> dict[str, np.ndarray]:
        running = np.zeros((len(counts), len(negatives) + 1))
        np.cumsum(counts.take(negatives, 1), 1, out=running[:, 1:])
        found = counts.take(positives, 1)
        wins = np.einsum("dr,dr->d", found, running.take(below, 1) + running.take(up_to, 1)) / 2
        return {"auc": _ratio(wins, found.sum(1) * running[:, -1])}

    return measure


def means(columns: dict[str, np.ndarray]) -> Measure:
    statistics = np.column_stack(list(columns.values())).astype(float)
    return lambda counts: dict(zip(columns, _ratio(counts @ statistics, counts.sum(1)[:, None]).T, strict=True))


def retrieval(reciprocal_ranks: np.ndarray, depths: Sequence[int]) -> Measure:
    """Hit@K for each depth, and the mean reciprocal rank."""
    return means({f"hit{depth}": reciprocal_ranks >= 1 / depth for depth in depths} | {"mrr": reciprocal_ranks})


def _ratio(above: np.ndarray, below: np.ndarray) -> np.ndarray:
    return above / np.where(below > 0, below, np.nan)


def _less(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return np.where(abs(first - second) <= _ROUNDING * abs(first), 0, first - second)


def _mean_of_defined(values: np.ndarray) -> np.ndarray:
    return _ratio(np.nansum(values, 1), (~np.isnan(values)).sum(1))
