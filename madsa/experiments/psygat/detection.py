"""The models of Tables 1 and 2 and Figures 3-5, each trained once and tested on every corpus."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import mode
from typing import Any

import numpy as np
import torch

from madsa.baselines import registry
from madsa.corpora.splits import Splits, class_of, group_of, join
from madsa.dialogue import Dialogue
from madsa.experiments.psygat.inputs import Graphs, Inputs
from madsa.experiments.study import Study
from madsa.graph.attribution import attribute
from madsa.graph.peus import peu_vector
from madsa.training.engine.job import Job
from madsa.training.recipes import psygat
from madsa.training.recipes.baselines import omega_gcn

T, TQ, TQP = Inputs(False, False), Inputs(True, False), Inputs(True, True)
PRODUCT = Inputs(question=False, persona=True, readings=True)


@dataclass(frozen=True)
class Outcome:
    """On each corpus's test dialogues: the predicted classes, and the probabilities behind them if there are any."""

    classes: Sequence[Sequence[int]]
    probabilities: Sequence[Sequence[float]] | None = None
    attributions: Sequence[Any] = field(default_factory=list)  # For some dialogues: SHAP values, and PEU rates.
    repeats: Sequence["Outcome"] = ()  # From other seeds.

    @property
    def runs(self) -> list["Outcome"]:
        return [self, *self.repeats]


class Detection:
    def __init__(
        self, study: Study, fitting: psygat.Fitting, explained: int, own_peus: bool, corpora: Sequence[Splits]
    ) -> None:
        self._study, self._fitting, self._explained = study, replace(fitting, seed=study.seed), explained
        self._graphs = Graphs(study.out / "steps" / "graphs", own_peus)
        self.data = join(corpora).require("train", "valid")
        self.corpora = [self._unshared(corpus.require("test")) for corpus in corpora]

    def _unshared(self, corpus: Splits) -> Splits:
        """Less the people whom another corpus holds out, as DAIC-WOZ and E-DAIC do of each other."""

        def kept(own: list[Dialogue], joined: list[Dialogue]) -> list[Dialogue]:
            groups = set(map(group_of, joined))
            return [dialogue for dialogue in own if group_of(dialogue) in groups]

        return replace(corpus, train=kept(corpus.train, self.data.train), valid=kept(corpus.valid, self.data.valid))

    def psygat(
        self, inputs: Inputs, real: Splits, added: Sequence[Dialogue], runs: int = 1, explain: bool = False
    ) -> Outcome:
        """Synthetic interviews are `added` to training only: selection and testing never see one."""

        def compute(run: int, job: Job) -> dict[str, Any]:
            fitting = replace(self._fitting, seed=self._fitting.seed + run)
            torch.manual_seed(fitting.seed)
            train, valid = (self._graphs.sessions(part, inputs) for part in ([*real.train, *added], real.valid))
            fitted = psygat.fit_ensemble(train, valid, fitting, job.out / "resume.pt", inputs.persona)
            tests = [self._graphs.sessions(corpus.test, inputs) for corpus in self.corpora]
            probabilities = [psygat.signals_of(fitted.model, test) for test in tests]
            attributions = [
                (attribute(fitted.model, each.nodes), np.mean([peu_vector(node.peus) for node in each.nodes], 0))
                for each in tests[0][: self._explained * (explain and not run)]
            ]
            classes = [(each >= fitted.threshold).astype(int) for each in probabilities]
            return {"classes": classes, "probabilities": probabilities, "attributions": attributions}

        letters = "T" + "Q" * inputs.question + "P" * inputs.persona + " with readings" * inputs.readings
        name = f"PsyGAT {letters} on {len(real.train):,} dialogues of {real.name} and {len(added):,} added"
        first, *repeats = (
            Outcome(**self._study.step(name + f", run {run + 1}" * bool(run), partial(compute, run), added))
            for run in range(runs)
        )
        return replace(first, repeats=repeats)

    def mean_embedding(self, added: Sequence[Dialogue]) -> Outcome:
        def compute(job: Job) -> dict[str, Any]:
            model = psygat.fit_baseline(self._graphs.sessions([*self.data.train, *added], T))
            valid, *probabilities = (
                model.predict_proba(psygat.mean_embeddings(self._graphs.sessions(part, T)))[:, 1]
                for part in (self.data.valid, *(corpus.test for corpus in self.corpora))
            )
            truth = np.array([class_of(each) for each in self.data.valid], bool)
            threshold = psygat.best_threshold(truth, valid, self._fitting.threshold_for)
            return {
                "classes": [(each >= threshold).astype(int) for each in probabilities],
                "probabilities": probabilities,
            }

        return Outcome(**self._study.step("logistic regression", compute, added))

    def omega_gcn(self, settings: omega_gcn.Settings) -> Outcome:
        def compute(job: Job) -> dict[str, Any]:
            omega_gcn.train(job, "omega-gcn", replace(settings, seed=self._study.seed), replace(self.data, test=[]))
            model = registry.load("omega-gcn", job.out)
            made = [model.predict(corpus.test) for corpus in self.corpora]
            return {
                "classes": [[each.binary for each in predictions] for predictions in made],
                "probabilities": [[each.probability for each in predictions] for predictions in made],
            }

        return Outcome(**self._study.step("omega-GCN", compute))

    def majority(self) -> Outcome:
        """The best constant answer."""
        return Outcome([[mode(map(class_of, corpus.test))] * len(corpus.test) for corpus in self.corpora])
