"""Intervals and paired tests for the measures. Rows that are alike are gathered once, and their counts resampled."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from madsa.evaluation.metrics.formulas import Measure, defined

DRAWS, FEWEST_DRAWS, MOST_DRAWS = 1000, 100, 100_000
Gather = Callable[[np.ndarray, np.ndarray], Measure]  # From the true and the predicted rows.
_BLOCK = 1_000_000  # Counts held at once, so that memory does not grow with the draws.
_ROWS_A_KIND = 10  # From here on, one multinomial draw is quicker than drawing each row.
_TIE = 1e-9


@dataclass(frozen=True)
class Estimate:
    value: float | None
    interval: tuple[float, float] | None


@dataclass(frozen=True)
class Difference:
    """The first system's value less the second's, on the same rows."""

    other: Estimate
    value: float | None
    interval: tuple[float, float] | None
    p: float | None


def assess(gather: Gather, truth: np.ndarray, predicted: np.ndarray, draws: int = DRAWS) -> dict[str, Estimate]:
    """Each metric with its 95% percentile bootstrap interval. The order of the rows makes no difference."""
    kinds, counts = _distinct(truth, predicted)
    measure = gather(truth[kinds], predicted[kinds])
    values, drawn = measure(counts[None].astype(float)), _joined(map(measure, _resamples(counts, draws)))
    return {name: _estimate(values[name][0], drawn[name], len(truth)) for name in values}


def interval(
    metric: Callable[..., float | None], *columns: ArrayLike, draws: int = DRAWS
) -> tuple[float, float] | None:
    """The same interval for any function of columns, which is called for each resample."""
    arrays = [np.asarray(column) for column in columns]
    rows = np.arange(len(arrays[0]))

    def measure(block: np.ndarray) -> list[float | None]:
        samples = (rows.repeat(counts) for counts in block.astype(int))
        return [metric(*(array[sample] for array in arrays)) for sample in samples]

    blocks = _resamples(np.ones(len(rows), int), draws) if len(rows) > 1 else ()
    return _middle_95(np.array([value for block in blocks for value in measure(block)], float))


def compare(
    gather: Gather, truth: np.ndarray, first: np.ndarray, second: np.ndarray, draws: int = DRAWS
) -> dict[str, Difference]:
    """The interval is from a paired bootstrap. The two-sided p is from swapping the systems' answers in random rows."""
    others = assess(gather, truth, second, draws)
    kinds, counts = _distinct(truth, first, second)
    truth, first, second = truth[kinds], first[kinds], second[kinds]
    ours, theirs = gather(truth, first), gather(truth, second)
    mixed = gather(np.concatenate([truth, truth]), np.concatenate([first, second]))

    values = _less(ours(counts[None].astype(float)), theirs(counts[None].astype(float)))
    drawn = _joined(_less(ours(block), theirs(block)) for block in _resamples(counts, draws))
    by_chance = _joined(
        _less(mixed(np.hstack([counts - moved, moved])), mixed(np.hstack([moved, counts - moved])))
        for moved in _swaps(counts, draws)
    )
    differences = {}
    for name, (value,) in values.items():
        estimate, gaps = _estimate(value, drawn[name], counts.sum()), by_chance[name][~np.isnan(by_chance[name])]
        p = None if estimate.value is None else (1 + int((abs(gaps) >= abs(value) - _TIE).sum())) / (1 + len(gaps))
        differences[name] = Difference(others[name], estimate.value, estimate.interval, p)
    return differences


def method(draws: int, systems: Sequence[object]) -> str:
    """For a report's notes."""
    words = f"Intervals: 95% percentile bootstrap over rows, {draws:,} seeded draws."
    if len(systems) > 1:
        words += f" Difference: {systems[0]} less {systems[1]}, on the rows that both answer."
        words += " p: two-sided paired permutation test, not corrected for the number of figures."
    return words


def _estimate(value: float, drawn: np.ndarray, rows: int) -> Estimate:
    return Estimate(defined(value), _middle_95(drawn) if rows > 1 and not np.isnan(value) else None)


def _middle_95(values: np.ndarray) -> tuple[float, float] | None:
    """Of the values that are defined."""
    values = values[~np.isnan(values)]
    return (float(np.percentile(values, 2.5)), float(np.percentile(values, 97.5))) if values.size else None


def _distinct(*columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """One row of each kind, and how many there are of it."""
    table = np.ascontiguousarray(np.column_stack(columns), float)
    rows = table.view(f"V{table.itemsize * table.shape[1]}").ravel()
    return np.unique(rows, return_index=True, return_counts=True)[1:]


def _resamples(counts: np.ndarray, draws: int) -> Iterator[np.ndarray]:
    rng, rows, kinds = np.random.default_rng(0), int(counts.sum()), len(counts)
    kind_of_row = np.repeat(np.arange(kinds, dtype=np.int32), counts)
    for size in _blocks(kinds, draws):
        if rows > _ROWS_A_KIND * kinds:
            yield rng.multinomial(rows, counts / rows, size).astype(float)
        else:
            samples = (kind_of_row.take(rng.integers(rows, size=rows)) for _ in range(size))
            yield np.array([np.bincount(sample, minlength=kinds) for sample in samples], float)


def _swaps(counts: np.ndarray, draws: int) -> Iterator[np.ndarray]:
    rng, rows, kinds = np.random.default_rng(1), int(counts.sum()), len(counts)
    for size in _blocks(kinds, draws):
        if rows >= _ROWS_A_KIND * kinds:
            yield rng.binomial(counts, 0.5, (size, kinds)).astype(float)
        else:
            yield np.add.reduceat(rng.integers(2, size=(size, rows), dtype=bool), counts.cumsum() - counts, 1, float)


def _blocks(kinds: int, draws: int) -> list[int]:
    step = max(1, _BLOCK // max(1, kinds))
    return [min(step, draws - start) for start in range(0, draws, step)]


def _joined(blocks: Iterable[dict[str, np.ndarray]]) -> dict[str, np.ndarray]:
    results = list(blocks)
    return {name: np.concatenate([result[name] for result in results]) for name in results[0]}


def _less(first: dict[str, np.ndarray], second: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    return {name: values - second[name] for name, values in first.items()}
