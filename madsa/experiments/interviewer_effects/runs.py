"""Training each model on each speaker. Every choice is made on the selection split."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Any, ClassVar

import numpy as np
from pydantic import PositiveFloat, PositiveInt

from madsa.baselines import registry
from madsa.baselines.longformer import SMALL, Unavailable
from madsa.baselines.omega_gcn import Classifier
from madsa.baselines.omega_gcn_graph import Selection
from madsa.baselines.one_speaker import ROLES, Speaker
from madsa.corpora.splits import Splits, SplitSettings, class_of, hold_out, join
from madsa.dialogue import Dialogue
from madsa.evaluation import metrics
from madsa.experiments.study import Study
from madsa.training.engine.job import Job
from madsa.training.recipes.baselines import longformer, omega_gcn
from madsa.training.recipes.baselines.one_speaker import examples_of

GCN, LONGFORMER, SMALL_LONGFORMER = "GCN", "Longformer", "Longformer (small, from MiniLM)"
_RECIPES: dict[str, Any] = {"omega-gcn": omega_gcn, "longformer": longformer}


@dataclass(frozen=True)
class Settings(SplitSettings):
    read: ClassVar[dict[str, Any]] = {"gaps": True, "task": "interview"}
    max_dialogues: PositiveInt | None = 400
    gcn: omega_gcn.Settings = omega_gcn.Settings()
    selections: tuple[Selection, ...] = ("top", "auto", "all")
    pageranks: tuple[bool, ...] = (True, False)
    learning_rates: tuple[PositiveFloat, ...] = (0.002, 0.02)
    transformer: longformer.Settings = longformer.Settings(epoch_tokens=80_000)
    # It runs, under its own name, where the real weights cannot be had.
    small_transformer: longformer.Settings = longformer.Settings(2, 3e-4, base=SMALL, epoch_tokens=80_000)
    transformer_folds: PositiveInt = 1  # Of a corpus that comes in folds.
    keywords: PositiveInt = 20

    def __post_init__(self) -> None:
        if not (self.selections and self.pageranks and self.learning_rates):
            raise ValueError("selections, pageranks and learning_rates each need a value")


@dataclass(frozen=True)
class Run:
    """One model on one fold. `valid` and `test` hold the true classes and the probabilities of class 1."""

    valid: tuple[list[int], list[float]]
    test: tuple[list[int], list[float]]
    keywords: Mapping[str, float]
    setup: str = ""


Runs = Mapping[str, Mapping[Speaker, Sequence[Run]]]  # By model and speaker, a run for each fold.


def macro_f1(classes: Any, probabilities: Any) -> float:
    return metrics.macro_f1(classes, (np.asarray(probabilities) > 0.5).astype(int), (0, 1))


def folds_of(corpus: Splits, seed: int) -> list[Splits]:
    """Its own folds if it has them, as ANDROIDS does, and otherwise its one split."""
    names = [str(dialogue.extra.get("fold")) for dialogue in corpus.dialogues]
    folds = []
    for name in sorted(set(names)) if "None" not in names and len(set(names)) > 1 else ():
        test = [dialogue for dialogue, fold in zip(corpus.dialogues, names, strict=True) if fold == name]
        rest = [dialogue for dialogue, fold in zip(corpus.dialogues, names, strict=True) if fold != name]
        folds.append(join([Splits(corpus.name, *hold_out(rest, 0.2, seed), test)]))
    for fold, speaker in product(folds or [corpus], ROLES):
        examples_of(fold.require("train", "valid", "test"), speaker)  # Refuse before any training.
    return folds or [corpus]


def run_models(study: Study, settings: Settings, folds: Sequence[Splits], corpus: int) -> Runs:
    def trained(name: str, chosen: Any, setup: str, fold: int) -> Run:
        step = f"corpus {corpus}, fold {fold + 1}, {chosen.speaker}, {name}, {setup}"
        chosen = replace(chosen, seed=chosen.seed + study.seed)
        return Run(**study.step(step, partial(_train, name, chosen, folds[fold])), setup=setup)

    def best_gcn(speaker: Speaker, fold: int) -> Run:
        runs = (
            trained(
                "omega-gcn",
                replace(settings.gcn, speaker=speaker, selection=words, pagerank=pagerank, learning_rate=rate),
                f"{words} words, PageRank {'on' if pagerank else 'off'}, learning rate {rate:g}",
                fold,
            )
            for words, pagerank, rate in product(settings.selections, settings.pageranks, settings.learning_rates)
        )
        return max(runs, key=lambda run: macro_f1(*run.valid))

    def transformer(chosen: longformer.Settings) -> Runs:
        used = range(min(settings.transformer_folds, len(folds)))
        runs = {s: [trained("longformer", replace(chosen, speaker=s), chosen.base, f) for f in used] for s in ROLES}
        return {SMALL_LONGFORMER if chosen.base == SMALL else LONGFORMER: runs}

    gcn = {GCN: {speaker: [best_gcn(speaker, fold) for fold in range(len(folds))] for speaker in ROLES}}
    try:
        return {**transformer(settings.transformer), **gcn}
    except Unavailable:
        print(f"{settings.transformer.base} cannot be had, so its rows are marked as not run", file=sys.stderr)
        return {**transformer(settings.small_transformer), **gcn}


def _train(name: str, settings: Any, splits: Splits, job: Job) -> dict[str, Any]:
    _RECIPES[name].train(job, name, settings, replace(splits, test=[]))
    model = registry.load(name, job.out)

    def scored(dialogues: Sequence[Dialogue]) -> list[Any]:
        """A few of DAIC-WOZ's transcripts lack the interviewer. They count as a toss-up."""
        probabilities = [0.5 if each.probability is None else each.probability for each in model.predict(dialogues)]
        return [list(map(class_of, dialogues)), probabilities]

    keywords = model.keywords() if isinstance(model, Classifier) else {}
    return {"valid": scored(splits.valid), "test": scored(splits.test), "keywords": keywords}
