"""MaDSA's Tables 1-3, and whether its findings hold."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from madsa import phq8
from madsa.corpora.splits import Splits, class_of
from madsa.evaluation import metrics
from madsa.evaluation.metrics import bootstrap, formulas
from madsa.evaluation.predictions import bleu
from madsa.experiments.report import Cell, Finding, Results, Row, Table
from madsa.experiments.study import described
from madsa.training.recipes.scorer import item_scores

BASELINE, QI, EC, MADSA = "T5 baseline", "+QI", "+EC", "MaDSA (+QI +EC)"
TUNED = "MaDSA, then tuned on this corpus"
_ASPECTS = {
    "Interest": "interest",
    "Mood": "mood",
    "Sleep": "sleep",
    "Appetite": "appetite",
    "Fatigue": "fatigue",
    "Self-esteem": "self_esteem",
    "Concentration": "concentration",
    "Moving": "moving",
}
_QWK = {
    BASELINE: (0.858, 0.883, 0.857, 0.846, 0.908, 0.843, 0.852, 0.786, 0.866),
    QI: (0.849, 0.894, 0.839, 0.850, 0.906, 0.860, 0.850, 0.794, 0.867),
    EC: (0.861, 0.891, 0.850, 0.839, 0.916, 0.863, 0.853, 0.820, 0.873),
    MADSA: (0.869, 0.905, 0.860, 0.846, 0.920, 0.856, 0.856, 0.807, 0.877),
}
_BLEU = {BASELINE: (1.103, 0.960), QI: (0.985, 0.825), MADSA: (1.073, 0.932)}
_ACCURACY = {"BGRU-ELMo": 72.00, "FS-MT-TXT": 66.66, MADSA: 74.48}
_OWN_DATA = "its own synthetic dialogues"
_KAPPAS = partial(formulas.kappas, names=phq8.ITEMS)
Estimates = Mapping[str, Any]  # For each system, [dialogues, items].


def results(
    runs: Mapping[str, Any], source: Splits, references: Sequence[str], targets: Sequence[Splits], notes: list[str]
) -> Results:
    estimates = {name: run["estimates"] for name, run in runs.items()}
    first = Table(
        "table-1",
        "Table 1: QWK for each item",
        (*_ASPECTS, "Average"),
        _qwk_rows(source, estimates, _QWK),
        described(source),
        _OWN_DATA,
        "The paper's averages are not the means of its items, which are 0.854 for the baseline and 0.865 for MaDSA.",
    )
    second, findings = _replies(runs, references, source)
    sections, findings = [first, second], [*_ablations(source, estimates), *findings]
    transfers = list(zip(targets, runs[MADSA]["transfers"], strict=True))
    for number, (target, made) in enumerate(transfers or [(source, {MADSA: estimates[MADSA]})], 1):
        name = "table-3" + (f"-{number}" if transfers[1:] else "")
        table, finding = _detection(name, target, made, is_transfer=bool(transfers))
        sections.append(table)
        findings.append(finding)
        if transfers and any(dialogue.labels.get("items") for dialogue in target.test):
            title, rows = f"QWK for each item after the transfer to {target.name}", _qwk_rows(target, made, {})
            sections.append(Table(f"{name}-items", title, first.columns, rows, described(target)))
    return Results("MaDSA: multi-aspect depression severity assessment", sections, findings, notes)


def _gold(corpus: Splits) -> np.ndarray:
    return np.array([item_scores(dialogue) for dialogue in corpus.test], float)


def _qwk_rows(corpus: Splits, estimates: Estimates, published: Mapping[str, Sequence[float]]) -> list[Row]:
    rows = []
    for name, values in estimates.items():
        kappas = bootstrap.assess(_KAPPAS, _gold(corpus), formulas.half_up(np.array(values)))
        ours = {aspect: Cell(kappas[item].value) for aspect, item in _ASPECTS.items()}
        ours["Average"] = Cell(kappas["mean"].value, kappas["mean"].interval)
        rows.append(Row(name, ours, dict(zip(ours, published.get(name, ()), strict=False))))
    return rows


def _ablations(source: Splits, estimates: Estimates) -> Iterator[Finding]:
    claims = {MADSA: "QI and EC together improve the scores", EC: "EC alone improves the scores"}
    for name, claim in claims.items():
        ours, baseline = (formulas.half_up(np.array(estimates[each])) for each in (name, BASELINE))
        gain = bootstrap.compare(_KAPPAS, _gold(source), ours, baseline)["mean"]
        yield Finding.of_gain(claim, "Average QWK less the baseline's", Cell(gain.value, gain.interval))


def _replies(runs: Mapping[str, Any], references: Sequence[str], source: Splits) -> tuple[Table, list[Finding]]:
    counted = {name: bleu.reply_statistics(references, run["replies"]) for name, run in runs.items()}
    rows, findings, columns = [], [], ("BLEU-1", "BLEU-2", "Replaced by an item, %")
    no_truth = np.zeros(len(references))  # The statistics hold the references.
    for name, run in runs.items():
        scores = bootstrap.assess(bleu.reply_measure, no_truth, counted[name])
        cells = [Cell(scores[key].value, scores[key].interval) for key in ("bleu1", "bleu2")]
        ours = dict(zip(columns, [*cells, Cell(100 * run["induced"] / len(references))], strict=True))
        rows.append(Row(name, ours, dict(zip(columns, _BLEU.get(name, ()), strict=False))))
    for claim, name in {"QI lowers BLEU": BASELINE, "EC wins back BLEU that QI loses": MADSA}.items():
        gain = bootstrap.compare(bleu.reply_measure, no_truth, counted[name], counted[QI])["bleu1"]
        findings.append(Finding.of_gain(claim, f"BLEU-1 of {name} less {QI}'s", Cell(gain.value, gain.interval), 2))
    signature = metrics.bleu(references, references, 1).signature.partition("|")[2]
    note = (
        f"On {len(references):,} held-out replies that are not PHQ-8 questions, from 0 to 100 ({signature}). "
        "The paper states no scale, so only the order of its rows compares."
    )
    return Table("table-2", "Table 2: replies", columns, rows, described(source), _OWN_DATA, note, 2), findings


def _accuracy(truth: np.ndarray, predicted: np.ndarray) -> float:
    return 100 * float((truth == predicted).mean())


def _detection(name: str, corpus: Splits, estimates: Estimates, is_transfer: bool) -> tuple[Table, Finding]:
    truth = np.array([class_of(dialogue) for dialogue in corpus.test])
    majority = np.full_like(truth, np.bincount(truth).argmax())  # The best constant answer.
    totals = {system: np.sum(values, 1) for system, values in estimates.items()}
    classes = {system: (total >= phq8.CUTOFF - 0.5).astype(int) for system, total in totals.items()}
    rows = [Row(system, published={"Accuracy": value}) for system, value in _ACCURACY.items() if system != MADSA]
    for system, predicted in {"Always the majority class": majority, **classes}.items():
        ours = {
            "Accuracy": Cell.measured(_accuracy, truth, predicted),
            "Macro-F1": Cell.measured(partial(metrics.macro_f1, labels=[0, 1]), truth, predicted).percent(),
            "AUC": Cell.measured(metrics.auc, truth, totals.get(system, predicted)).percent(),
        }
        rows.append(Row(system, ours, {"Accuracy": _ACCURACY[system]} if system in _ACCURACY else {}))
    note = (
        "A dialogue is positive if its estimated items sum to 10 or more, once rounded. The paper's 163/56/56 split is "
        'E-DAIC\'s, where by the released binary labels always answering "control" scores 44 of 56, or 78.6%: more '
        "than the paper's 74.48%. By the totals it may score less."
    )
    if not is_transfer:
        note += " No other corpus was given, so this is no transfer: add one with --data."
    title = f"Table 3: detection {'after the transfer to' if is_transfer else 'within'} {corpus.name}, %"
    columns = ("Accuracy", "Macro-F1", "AUC")
    table = Table(name, title, columns, rows, described(corpus), "what it calls DAIC-WOZ's dev split", note, 1)
    gain = Cell.gain(_accuracy, truth, classes[MADSA], majority)
    claim = "The scorer detects depression in another corpus"
    if not is_transfer:
        return table, Finding(claim, None, "No other corpus was given.")
    if corpus.test[0].extra.get("corpus") == "annomi":
        return table, Finding(claim, None, "AnnoMI's classes are the counselling's quality, and not depression.")
    return table, Finding.of_gain(claim, f"Accuracy on {corpus.name} less the majority class's", gain, 1)
