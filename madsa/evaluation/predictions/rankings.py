"""Anyone's rankings against the right candidates, such as the turns that caused an emotion."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from madsa.corpora.formats.tables import number
from madsa.dialogue import Dialogue
from madsa.errors import InputError
from madsa.evaluation import metrics
from madsa.evaluation.metrics import formulas
from madsa.evaluation.predictions.judging import Baseline, Evaluation, Paired, judge, trivial
from madsa.evaluation.predictions.matching import Selection, left_out_notes, match, named
from madsa.evaluation.predictions.records import Record, gold_records, read_rows, records


@dataclass(frozen=True)
class _Target:
    candidates: tuple[str, ...]
    turn: int | None  # Where the candidates are other turns of a dialogue.


def evaluate_rankings(
    gold: Path, systems: Sequence[Path], selection: Selection, depths: Sequence[int], draws: int
) -> Evaluation:
    files = [
        read_rows(gold, gold_records(gold), _right),
        *(read_rows(path, records(path), _ranked) for path in systems),
    ]
    if not any(target.candidates for target in files[0][1]):
        raise InputError(f'{gold}: holds no row with "relevant" candidates, and no turn with "causes"')
    matched = match(files[0][0], [ids for ids, _ in files[1:]], selection)
    right, *ranked = ([rows[row] for row in found] for (_, rows), found in zip(files, matched.rows, strict=True))
    truth = np.array([1 if target.candidates else np.nan for target in right])
    rows = Paired(truth, [np.array(list(map(_reciprocal_rank, right, system))) for system in ranked]).complete()
    if not len(rows.truth):
        raise InputError(f"{gold}: none of the ids that match has a relevant candidate")

    def gather(_: np.ndarray, reciprocal_ranks: np.ndarray) -> formulas.Measure:
        return formulas.retrieval(reciprocal_ranks, depths)

    counted = [pair for pair in zip(right, ranked[0], strict=True) if pair[0].candidates]
    if all(target.turn is not None for target, _ in counted):
        baselines = trivial(
            "the nearest earlier turn first", gather, rows.truth, [_nearest(each) for each, _ in counted]
        )
    else:
        sizes = [(len(said.candidates), len({*said.candidates} & {*each.candidates})) for each, said in counted]
        expected = np.mean([_by_chance(*size, tuple(depths)) for size in sizes], 0)
        names = [*(f"hit{depth}" for depth in depths), "mrr"]
        rule = "its candidates in random order"
        baselines = {name: Baseline(rule, float(value)) for name, value in zip(names, expected, strict=True)}

    figures = judge("rankings", gather, rows, baselines, draws)
    unanswerable = matched.names[np.isnan(truth)].tolist()
    left_out = matched.left_out | ({"no relevant candidate": unanswerable} if unanswerable else {})
    notes = [matched.note, "A ranking counts by its first relevant candidate, and as a miss if it holds none."]
    for path, targets in zip(systems, ranked, strict=True):
        if empty := [name for name, target in zip(matched.names, targets, strict=True) if not target.candidates]:
            notes.append(f"{path}: empty rankings ({len(empty):,}): {named(empty)}")
    facts = {figure.name: figure.value for figure in figures} | {"left_out": left_out}
    return Evaluation(figures, notes + left_out_notes(left_out), facts)


def _right(record: Record) -> Iterator[tuple[str, _Target]]:
    if "turns" not in record:
        yield _target(record, "causes" if "causes" in record else "relevant")
        return
    for index, turn in enumerate(Dialogue.from_dict(record).turns):
        if turn.extra.get("causes"):
            yield _target({"turn": index, "causes": turn.extra["causes"]}, "causes")


def _ranked(record: Record) -> Iterator[tuple[str, _Target]]:
    yield _target(record, "ranking")


def _target(record: Record, key: str) -> tuple[str, _Target]:
    given, turn = record.get(key), record.get("turn")
    given = re.findall(r"""[^\s,;|'"\[\]]+""", given) if isinstance(given, str) else given
    given = [given] if isinstance(given, int | float) else given
    if not isinstance(given, list) or not all(isinstance(each, str | int | float) for each in given):
        raise InputError(f"{key} must be a list of names or numbers")
    candidates = tuple(re.sub(r"^(\d+)\.0+$", r"\1", str(each).strip()) for each in given)
    if len(set(candidates)) < len(candidates):
        raise InputError(f"{key} holds a candidate twice")
    if turn in (None, ""):
        return "", _Target(candidates, None)
    index = number(turn)
    if index is None or index < 0 or index % 1 or not all(re.fullmatch(r"\d{1,9}", each) for each in candidates):
        raise InputError(f"turn and {key} must be indexes of turns, from 0")
    return f" turn {int(index)}", _Target(candidates, int(index))


def _reciprocal_rank(right: _Target, ranked: _Target) -> float:
    return metrics.reciprocal_rank(ranked.candidates, set(right.candidates))


def _nearest(right: _Target) -> float:
    distances = [(right.turn or 0) - int(cause) for cause in right.candidates]
    return max((1 / distance for distance in distances if distance > 0), default=0)


@lru_cache(maxsize=4096)
def _by_chance(candidates: int, relevant: int, depths: tuple[int, ...]) -> list[float]:
    """The expected Hit@K for each depth, then the expected reciprocal rank."""
    hit_here = np.minimum(1, relevant / np.arange(candidates, 0, -1))  # Given no hit before.
    first_hit = hit_here * np.cumprod(np.concatenate([[1], 1 - hit_here]))[:-1]
    return [*(first_hit[:depth].sum() for depth in depths), (first_hit / np.arange(1, candidates + 1)).sum()]
