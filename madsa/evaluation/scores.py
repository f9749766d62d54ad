"""Predicted item scores and totals against the true ones."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from madsa import phq8
from madsa.errors import InputError
from madsa.evaluation import metrics
from madsa.evaluation.figure import Figure, figure
from madsa.evaluation.score_files import Scored

_NAMED = 5


@dataclass(frozen=True)
class Agreement:
    items: list[Figure]  # Each item's QWK.
    mean_qwk: float | None  # Over the items whose QWK is defined.
    totals: list[Figure]
    unpredicted: int  # True item scores that have no prediction.


def agreement(gold: Mapping[str, Scored], predicted: Mapping[str, Scored], evidenced: bool = False) -> Agreement:
    """Values are rounded half up for QWK. With `evidenced`, only items whose score the words settle are counted."""
    for problem, ids in (("no prediction", gold.keys() - predicted), ("no true scores", predicted.keys() - gold)):
        if ids:
            named = ", ".join(map(repr, sorted(ids)[:_NAMED])) + (", ..." if len(ids) > _NAMED else "")
            raise InputError(f"{len(ids)} of the ids have {problem}: {named}")
    if evidenced and not all(row.evidence for row in gold.values()):
        raise InputError("--evidenced needs labels.evidence, as `madsa synth` writes it")
    items, unpredicted = [], 0
    for item in phq8.ITEMS:
        counted = [name for name, row in gold.items() if not evidenced or row.evidence.get(item) == "frequency"]
        pairs = [(gold[name].items[item], predicted[name].items[item]) for name in counted]
        unpredicted += sum(truth is not None and guess is None for truth, guess in pairs)
        items.append(figure(item, "QWK", metrics.qwk, *np.floor(_complete(pairs) + 0.5)))
    truth, guess = _complete([(row.total, predicted[name].total) for name, row in gold.items()])
    measures = {"mae": metrics.mae, "pearson": metrics.pearson, "icc": metrics.icc}
    totals = [figure(name, "totals", metric, truth, guess) for name, metric in measures.items()]
    totals.append(figure("identical", "totals", metrics.share, np.floor(truth + 0.5) == np.floor(guess + 0.5)))
    return Agreement(
        items, metrics.share([each.value for each in items if each.value is not None]), totals, unpredicted
    )


def _complete(pairs: list[tuple[float | None, float | None]]) -> np.ndarray:
    return np.array([pair for pair in pairs if None not in pair], float).reshape(-1, 2).T
