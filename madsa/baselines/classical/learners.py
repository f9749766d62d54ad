"""The paper's three classifiers (its section III-G), and their fitted form as plain JSON."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.svm import SVC

from madsa.errors import needs_extra

with needs_extra("research", "The classical models"):
    import xgboost

Fitted = dict[str, Any]
_DEPTH = 12  # The paper gives it for XGBoost alone.


@dataclass(frozen=True)
class Learner:
    """`fit(table, classes, parameters, seed)` gives what `score(fitted, table)` needs."""

    fit: Callable[[np.ndarray, np.ndarray, Mapping[str, Any], int], Fitted]
    score: Callable[[Fitted, np.ndarray], np.ndarray]
    grid: Sequence[Mapping[str, Any]]
    probabilities: bool = True  # Otherwise a score is a margin.

    def classes(self, scores: np.ndarray) -> np.ndarray:
        return (scores > (0.5 if self.probabilities else 0)).astype(int)


def _fit_forest(table: np.ndarray, classes: np.ndarray, parameters: Mapping[str, Any], seed: int) -> Fitted:
    forest = RandomForestClassifier(**parameters, random_state=seed).fit(table, classes)
    trees = [estimator.tree_ for estimator in forest.estimators_]
    roots = np.cumsum([0] + [tree.node_count for tree in trees[:-1]])
    # The trees' nodes are numbered in one run, and a leaf is its own child.
    children = [
        root + np.where(tree.children_left < 0, range(tree.node_count), [tree.children_left, tree.children_right])
        for root, tree in zip(roots, trees, strict=True)
    ]
    return {
        "roots": roots.tolist(),
        "depth": max(tree.max_depth for tree in trees),
        "children": np.hstack(children).tolist(),
        "feature": np.hstack([tree.feature.clip(0) for tree in trees]).tolist(),
        "threshold": np.hstack([tree.threshold for tree in trees]).tolist(),
        "chance": np.hstack([tree.value[:, 0, 1] for tree in trees]).tolist(),
    }


def _score_forest(fitted: Fitted, table: np.ndarray) -> np.ndarray:
    children, feature, threshold = (np.array(fitted[name]) for name in ("children", "feature", "threshold"))
    values, nodes = table.astype(np.float32), np.tile(fitted["roots"], (len(table), 1))  # As scikit-learn rounds.
    for _ in range(fitted["depth"]):
        nodes = children[(np.take_along_axis(values, feature[nodes], 1) > threshold[nodes]).astype(int), nodes]
    return np.array(fitted["chance"])[nodes].mean(1)


def _fit_xgboost(table: np.ndarray, classes: np.ndarray, parameters: Mapping[str, Any], seed: int) -> Fitted:
    model = xgboost.XGBClassifier(**parameters, random_state=seed, n_jobs=1).fit(table, classes)
    return {"booster": model.get_booster().save_raw("json").decode()}


def _score_xgboost(fitted: Fitted, table: np.ndarray) -> np.ndarray:
    return xgboost.Booster({"nthread": 1}, model_file=bytearray(fitted["booster"].encode())).inplace_predict(table)


def _fit_svm(table: np.ndarray, classes: np.ndarray, parameters: Mapping[str, Any], seed: int) -> Fitted:
    model = SVC(**parameters, random_state=seed).fit(table, classes)
    return {
        "kernel": model.kernel,
        "gamma": 1 / table.shape[1] if model.gamma == "auto" else model.gamma,
        "vectors": model.support_vectors_.tolist(),
        "weights": model.dual_coef_[0].tolist(),
        "intercept": float(model.intercept_[0]),
    }


def _score_svm(fitted: Fitted, table: np.ndarray) -> np.ndarray:
    likeness = pairwise_kernels(table, fitted["vectors"], fitted["kernel"], filter_params=True, gamma=fitted["gamma"])
    return likeness @ fitted["weights"] + fitted["intercept"]


LEARNERS = {
    "forest": Learner(_fit_forest, _score_forest, [{"max_depth": _DEPTH}]),
    "xgboost": Learner(
        _fit_xgboost,
        _score_xgboost,
        [{"n_estimators": trees, "max_depth": _DEPTH, "learning_rate": 0.05} for trees in (100, 300, 500)],
    ),
    "svm": Learner(
        _fit_svm,
        _score_svm,
        [{"kernel": "linear", "gamma": "auto"}]
        + [{"kernel": "rbf", "gamma": gamma} for gamma in (1, 0.1, 0.01, 0.001, "auto")],
        probabilities=False,
    ),
    # The paper's second attempt, on ten features.
    "svm-10": Learner(
        _fit_svm,
        _score_svm,
        [{"kernel": "rbf", "gamma": gamma, "C": cost} for gamma in (1, "auto") for cost in (1, 5, 10)],
        probabilities=False,
    ),
}
