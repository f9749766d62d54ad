"""Tables 1 and 2, the tables behind Figures 4 and 5, and the gains that the findings rest on."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import cycle

import numpy as np

from madsa.corpora.splits import Splits, class_of
from madsa.evaluation import metrics
from madsa.experiments.psygat import published
from madsa.experiments.psygat.detection import Outcome
from madsa.experiments.report import Cell, Finding, Row, Table
from madsa.experiments.study import described

_F1: dict[str, Callable[..., float | None]] = {
    "Depressed": partial(metrics.f1, label=1),
    "Control": partial(metrics.f1, label=0),
    "Macro": partial(metrics.macro_f1, labels=[0, 1]),
}
_OVER_RUNS = "Macro, over runs"
_COLUMNS = (*_F1, "AUC", _OVER_RUNS)


def counterpart(corpus: Splits) -> str:
    """Whose published figures stand beside a corpus's."""
    return "E-DAIC" if corpus.test[0].extra.get("corpus") == "e-daic" else "DAIC-WOZ"


class Tables:
    def __init__(self, corpora: Sequence[Splits]) -> None:
        self._corpora = corpora
        self._truth = [np.array([class_of(dialogue) for dialogue in corpus.test]) for corpus in corpora]

    def detection(self, number: int, others: Mapping[str, Outcome], ours: Mapping[str, Outcome], note: str) -> Table:
        paper = counterpart(self._corpora[number])
        rows = [Row(name, published=_named(values)) for name, values in published.LLMS[paper].items()]
        rows += [self._row(name, number, outcome) for name, outcome in others.items()]
        for name, outcome in ours.items():
            rows.append(self._row(f"PsyGAT, {name}", number, outcome, published.PSYGAT[paper].get(name, ())))
        note += (
            " T is the participant's words, Q the interviewer's question before each, and P the persona. Q lets a "
            "model learn from the interviewer: madsa audit tests for that. The paper's 89.99 is not the mean of its "
            "two class F1s, which is 88.99."
        )
        return self._table(1, "detection", number, rows, paper, note.strip())

    def graph_models(self, number: int, omega: Outcome, alone: Outcome, ours: Outcome) -> Table:
        rows = [Row(name, published=_named(values)) for name, values in published.GRAPHS.items()]
        rows.append(self._row("omega-GCN", number, omega, published.OMEGA_GCN))
        if alone != ours:
            rows.append(self._row("PsyGAT, with no added interviews", number, alone))
        rows.append(self._row("PsyGAT", number, ours, published.PSYGAT["DAIC-WOZ"]["T + Q + P"]))
        note = "omega-GCN reads the participant's words, and is trained with no added interviews."
        return self._table(2, "graph models", number, rows, "DAIC-WOZ", note)

    def across(
        self, name: str, title: str, runs: Mapping[str, tuple[Outcome, Mapping[str, float]]], note: str
    ) -> Table:
        """Macro-F1 on every corpus, for each way of training. Each comes with the paper's figures by corpus."""
        rows = []
        for label, (outcome, paper) in runs.items():
            ours = {each.name: self._cell("Macro", at, outcome) for at, each in enumerate(self._corpora)}
            theirs = {each.name: paper[counterpart(each)] for each in self._corpora if counterpart(each) in paper}
            rows.append(Row(label, ours, theirs))
        columns, data = [each.name for each in self._corpora], "; ".join(map(described, self._corpora))
        papers = " and ".join(dict.fromkeys(map(counterpart, self._corpora)))
        return Table(name, title, columns, rows, data, f"{papers} dev, as its text rounds the figure", note, 1)

    def finding(self, claim: str, what: str, better: Outcome, worse: Outcome) -> Finding:
        """On the first corpus. Seeds and thresholds sway the F1, so every run must agree, and by AUC too."""
        name, truth = f"Macro-F1 on {self._corpora[0].name}, {what}", self._truth[0]
        verdicts: list[Finding] = []
        for number, (ours, theirs) in enumerate(zip(better.runs, cycle(worse.runs)), 1):
            gain = Cell.gain(_F1["Macro"], truth, ours.classes[0], theirs.classes[0]).percent()
            verdicts.append(Finding.of_gain(claim, f"Run {number}" if verdicts else name, gain, 1))
            if ours.probabilities and theirs.probabilities:
                gain = Cell.gain(metrics.auc, truth, ours.probabilities[0], theirs.probabilities[0]).percent()
                verdicts.append(Finding.of_gain(claim, "AUC", gain, 1))
        held = {verdict.held for verdict in verdicts}
        return Finding(claim, held.pop() if len(held) == 1 else None, " ".join(each.evidence for each in verdicts))

    def _cell(self, column: str, number: int, outcome: Outcome) -> Cell:
        return Cell.measured(_F1[column], self._truth[number], outcome.classes[number]).percent()

    def _row(self, name: str, number: int, outcome: Outcome, paper: Sequence[float] = ()) -> Row:
        ours = {column: self._cell(column, number, outcome) for column in _F1}
        if outcome.probabilities:
            ours["AUC"] = Cell.measured(metrics.auc, self._truth[number], outcome.probabilities[number]).percent()
        if outcome.repeats:
            scores = [_F1["Macro"](self._truth[number], run.classes[number]) for run in outcome.runs]
            ours[_OVER_RUNS] = Cell.over_runs(scores).percent()
        return Row(name, ours, _named(paper))

    def _table(self, table: int, topic: str, number: int, rows: list[Row], paper: str, note: str) -> Table:
        corpus = self._corpora[number]
        name = f"table-{table}" + (f"-{number + 1}" if len(self._corpora) > 1 else "")
        if corpus.test[0].extra.get("corpus") == "annomi":
            note += ' Here "depressed" stands for a low-quality session, and "control" for a high-quality one.'
        title = f"Table {table}: {topic} on {corpus.name}, F1 in %"
        return Table(name, title, _COLUMNS, rows, described(corpus), f"{paper} dev", note, 1)


def _named(values: Sequence[float | None]) -> dict[str, float]:
    return {column: value for column, value in zip(_F1, values, strict=False) if value is not None}
