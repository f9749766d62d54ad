"""The paper's Tables 1 and 2, and the findings that rest on them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from madsa.corpora.splits import Splits, class_of, group_of
from madsa.evaluation import metrics
from madsa.evaluation.audit.leaks import CannotTell, audit
from madsa.evaluation.metrics import bootstrap
from madsa.experiments.interviewer_effects.runs import GCN, LONGFORMER, Run, Runs, macro_f1
from madsa.experiments.report import Cell, Finding, Row, Table
from madsa.experiments.study import described, kind_of

_MEASURES: dict[str, Callable[..., float | None]] = {
    "Macro-F1": macro_f1,
    "F1, class 1": lambda classes, probabilities: metrics.f1(classes, (np.asarray(probabilities) > 0.5).astype(int), 1),
    "F1, class 0": lambda classes, probabilities: metrics.f1(classes, (np.asarray(probabilities) > 0.5).astype(int), 0),
    "AUC": metrics.auc,
}
_MODELS = ("P-Longformer", "I-Longformer", "P-GCN", "I-GCN")
# For each of `_MODELS`: the macro-F1, then the F1 of the depressed and of the controls.
_PUBLISHED = {
    ("androids", "valid"): ((0.79, 0.82, 0.76), (0.98, 0.98, 0.98), (0.93, 0.95, 0.92), (0.97, 0.97, 0.98)),
    ("daic-woz", "valid"): ((0.71, 0.61, 0.81), (0.73, 0.64, 0.83), (0.85, 0.81, 0.88), (0.88, 0.85, 0.91)),
    ("e-daic", "valid"): ((0.67, 0.56, 0.79), (0.65, 0.50, 0.80), (0.70, 0.54, 0.86), (0.74, 0.57, 0.90)),
    ("daic-woz", "test"): ((0.68, 0.54, 0.82), (0.53, 0.27, 0.78), (0.59, 0.56, 0.63), (0.62, 0.54, 0.70)),
    ("e-daic", "test"): ((0.40, 0.17, 0.62), (0.56, 0.44, 0.68), (0.54, 0.47, 0.62), (0.54, 0.33, 0.76)),
}
_PRIOR_WORK: dict[tuple[str, str], dict[str, tuple[float, ...]]] = {
    ("androids", "valid"): {"Ilias and Askounis 2024": (0.93,), "Borraccino 2025": (0.92, 0.93, 0.9)},
    ("daic-woz", "valid"): {"Burdisso et al. 2023": (0.84, 0.80, 0.89), "Milintsevich et al. 2023": (0.81,)},
    ("e-daic", "valid"): {"Burdisso et al. 2023": (0.80, 0.67, 0.94)},
}


def scores(folds: Sequence[Splits], runs: Runs, number: int) -> Iterator[Table]:
    first = folds[0]
    corpus = str(first.test[0].extra.get("corpus"))
    corpus = corpus if (corpus, "valid") in _PUBLISHED else "daic-woz"
    over_folds = f"{first.name} ({kind_of(first.test)}), the mean over its own {len(folds)} folds" if folds[1:] else ""
    setups = (f"{_row_name(GCN, speaker)}: {each[0].setup}." for speaker, each in runs[GCN].items())
    suffix = f"-corpus-{number}" if number > 1 else ""
    yield Table(
        f"table-1{suffix}",
        "Table 1: F1 on the selection split",
        list(_MEASURES),
        list(_rows(folds, runs, corpus, "valid")),
        over_folds
        or f"{first.name} ({kind_of(first.valid)}), the {len(first.valid):,} dialogues that chose the setups",
        f"{corpus.upper()}, development",
        " ".join(
            ["P reads the participant alone, and I the interviewer. In the paper, class 1 is depressed.", *setups]
        ),
        digits=2,
    )
    yield Table(
        f"table-2{suffix}",
        "Table 2: F1 on the held-out split",
        list(_MEASURES),
        list(_rows(folds, runs, corpus, "test")),
        over_folds or described(first),
        f"{corpus.upper()}, test" if (corpus, "test") in _PUBLISHED else "",
        "" if LONGFORMER in runs else "The real Longformer was not run. The small one is not comparable with it.",
        digits=2,
    )


def findings(runs: Runs) -> Iterator[Finding]:
    for model, by_speaker in runs.items():
        scores = {speaker: macro_f1(*_pooled(each)) for speaker, each in by_speaker.items()}
        held = scores["interviewer"] >= scores["participant"]
        is_clear = beats_guessing(by_speaker["interviewer" if held else "participant"])
        yield Finding(
            f"{model} does as well on the interviewer's words as on the participant's, or better",
            held if is_clear else None,
            f"held-out macro-F1 is {scores['interviewer']:.2f} against {scores['participant']:.2f}"
            + ("." if is_clear else ", and the better one does not clearly beat guessing."),
        )


def beats_guessing(runs: Sequence[Run]) -> bool:
    """Whether the whole interval of the held-out macro-F1 is above 0.5, which no guess passes on average."""
    return (bootstrap.interval(macro_f1, *_pooled(runs)) or (0, 1))[0] > 0.5


def audited(splits: Splits, seed: int) -> Finding:
    claim = "The interviewer's words alone predict the label"
    classed = (
        replace(each, labels={"binary": class_of(each)}, extra={"group": group_of(each)}) for each in splits.dialogues
    )
    try:
        result = audit("the audit", classed, seed)
    except CannotTell as obstacle:
        return Finding(claim, None, f"{obstacle}.")
    return Finding(claim, result.leak, f"madsa audit gives an AUC of {result.auc:.2f}, with p = {result.p:.2g}.")


def _pooled(runs: Sequence[Run]) -> Any:
    """The held-out classes and probabilities of every fold."""
    return np.concatenate([run.test for run in runs], axis=1)


def _rows(folds: Sequence[Splits], runs: Runs, corpus: str, part: str) -> Iterator[Row]:
    published = dict(zip(_MODELS, _PUBLISHED.get((corpus, part), ()), strict=False))
    for name, figures in _PRIOR_WORK.get((corpus, part), {}).items():
        yield Row(name, published=_by_measure(figures))
    for name in () if LONGFORMER in runs else _MODELS[:2]:
        yield Row(name, {"Macro-F1": "not run"}, _by_measure(published.get(name, ())))
    for model, by_speaker in runs.items():
        for speaker, each in by_speaker.items():
            name = _row_name(model, speaker)
            shown = name if len(each) == len(folds) else f"{name}, {len(each)} of {len(folds)} folds"
            yield Row(shown, _cells([getattr(run, part) for run in each]), _by_measure(published.get(name, ())))
    truths = [list(map(class_of, getattr(fold, part))) for fold in folds]
    shares = [np.mean(list(map(class_of, fold.train))) for fold in folds]
    guesses = [(truth, [share] * len(truth)) for truth, share in zip(truths, shares, strict=True)]
    yield Row("Always the commoner class", _cells(guesses))


def _cells(folds: Sequence[Sequence[Any]]) -> dict[str, Cell]:
    return {
        name: Cell.over_runs([measure(*fold) for fold in folds]) if folds[1:] else Cell.measured(measure, *folds[0])
        for name, measure in _MEASURES.items()
    }


def _by_measure(figures: Sequence[float]) -> Mapping[str, float]:
    return dict(zip(_MEASURES, figures, strict=False))


def _row_name(model: str, speaker: str) -> str:
    return f"{speaker[0].upper()}-{model}"
