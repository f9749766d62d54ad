"""A system's figures, each beside a trivial baseline and, if there is one, a second system."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from madsa.evaluation.metrics.bootstrap import Difference, Gather, assess, compare
from madsa.evaluation.metrics.figure import Figure
from madsa.evaluation.metrics.formulas import once


@dataclass(frozen=True)
class Baseline:
    rule: str
    value: float | None


@dataclass(frozen=True)
class Judged(Figure):
    baseline: Baseline
    versus: Difference | None


@dataclass(frozen=True)
class Paired:
    """The truth and each system's answers, row by row. A blank is NaN."""

    truth: np.ndarray
    systems: Sequence[np.ndarray]

    def complete(self) -> "Paired":
        """Only the values that the truth and every system have. In a row that keeps some, the others become NaN."""
        given = ~np.isnan(self.truth + sum(self.systems))
        kept = given.any(1) if given.ndim > 1 else given
        truth, *systems = (np.where(given, values, np.nan)[kept] for values in (self.truth, *self.systems))
        return Paired(truth, systems)


@dataclass(frozen=True)
class Evaluation:
    figures: list[Judged]
    notes: list[str]  # What was compared with what, and what was not counted.
    facts: Mapping[str, Any]  # More keys for the JSON form.
    rows: Mapping[str, Paired] = field(default_factory=dict)  # For the plots, by the kind of value.


def trivial(rule: str, gather: Gather, truth: np.ndarray, answers: Any) -> dict[str, Baseline]:
    """Each metric for a rule that gives these answers, or this one answer to every row."""
    predicted = np.broadcast_to(answers, (len(truth), *np.shape(answers)[1:]))
    return {name: Baseline(rule, value) for name, value in once(gather(truth, predicted), len(truth)).items()}


def judge(data: str, gather: Gather, rows: Paired, baselines: Mapping[str, Baseline], draws: int) -> list[Judged]:
    first, *others = rows.systems
    estimates = assess(gather, rows.truth, first, draws)
    differences = compare(gather, rows.truth, first, others[0], draws) if others else {}
    return [
        Judged(name, each.value, each.interval, len(rows.truth), data, baselines[name], differences.get(name))
        for name, each in estimates.items()
    ]
