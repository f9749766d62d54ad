"""Anyone's item scores, totals, classes and probabilities against the true ones."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from madsa import phq8
from madsa.errors import InputError
from madsa.evaluation import metrics
from madsa.evaluation.metrics import formulas
from madsa.evaluation.metrics.bootstrap import DRAWS
from madsa.evaluation.predictions.judging import Baseline, Evaluation, Judged, Paired, judge, trivial
from madsa.evaluation.predictions.matching import Selection, left_out_notes, match, named
from madsa.evaluation.predictions.score_files import PHQ8, Scores

_BANDS = [band.replace(" ", "_") for band in phq8.BANDS]
_ROUNDING = "half up"


@dataclass(frozen=True)
class Choices:
    selection: Selection = Selection()
    evidenced: bool = False  # Count only the items whose score the words settle.
    binary: str | None = None  # The true class is the "released" column, or comes from the "total".
    draws: int = DRAWS


def evaluate_scores(gold: Scores, systems: Sequence[Scores], choices: Choices) -> Evaluation:
    """With two systems, each figure counts the rows that both predict."""
    matched = match(gold.ids, [system.ids for system in systems], choices.selection)
    gold, *systems = (each.take(rows) for each, rows in zip((gold, *systems), matched.rows, strict=True))
    for system in systems:
        _require_no_copy(system, gold)
    true_class, true_rule = _true_class(gold, choices.binary)
    said_classes, said_rules = zip(*map(_predicted_class, systems), strict=True)
    ranked_by = ["probability" if system.has("probability") else "total" for system in systems]

    columns = {
        "items": Paired(_true_items(gold, choices.evidenced), [formulas.half_up(system.items) for system in systems]),
        "totals": Paired(gold["total"], [_total(system, gold) for system in systems]),
        "classes": Paired(true_class, said_classes),
        "order": Paired(true_class, [system[name] for system, name in zip(systems, ranked_by, strict=True)]),
        "probabilities": Paired(true_class, [system["probability"] for system in systems]),
    }
    if any(each.has("band") and not each.has("total") for each in (gold, *systems)):
        columns["bands"] = Paired(_band(gold), [_band(system) for system in systems])
    rows = {kind: pair.complete() for kind, pair in columns.items()}
    figures = list(_figures(rows, choices.draws))
    if not any(figure.n for figure in figures):
        held = "; ".join(f"{each.ids.path} has {each.contents() or 'nothing'}" for each in (gold, *systems))
        raise InputError(f"nothing to compare for the ids that match: {held}")

    left_out = matched.left_out | _gaps(columns, rows, matched.names, choices.evidenced)
    qwk = {figure.name: figure.value for figure in figures if figure.data == "QWK"}
    qwk["mean"] = qwk.pop("mean_qwk")
    items = columns["items"]
    facts = {
        "qwk": qwk,
        "field": systems[0].field,
        "rounding": _ROUNDING,
        "scale": gold.scale.name,
        "true_class": true_rule,
        "predicted_class": said_rules[0],
        "undefined": sum(qwk[item] is None for item in phq8.ITEMS),
        "unpredicted": int((~np.isnan(items.truth) & np.isnan(items.systems[0])).sum()),
        "left_out": left_out,
    }

    notes = [matched.note, *gold.notes, *(note for system in systems for note in system.notes)]
    for system in systems:
        if system.scale != gold.scale and system.has("total") and gold.has("total"):
            scale = gold.scale
            notes.append(f"{system.ids.path}: totals are not compared: a {scale.name} goes under {scale.column!r}.")
        if len(gold["total"]) > 1 and np.array_equal(system["total"], gold["total"]):
            notes.append(f"{system.ids.path}: every total is the true one. Does that column hold the predictions?")
    if len(rows["classes"].truth):
        notes.append(f"True class: {true_rule}.{_disagreement(gold, matched.names)}")
        notes.append(f"Predicted class: {'; versus: '.join(said_rules)}.")
    if len(rows["order"].truth):
        notes.append(f"AUC from: {'; versus: '.join(ranked_by)}.")
    notes.append(f"Rounding: {_ROUNDING}, for QWK, identical totals and bands only. Scale: {gold.scale.name}.")
    if len(rows["items"].truth):
        notes.append(f"Undefined items, left out of the mean QWK: {facts['undefined']}.")
    if choices.evidenced:
        notes.append("QWK counts only the items that the words settle.")
    return Evaluation(figures, notes + left_out_notes(left_out), facts, rows)


def _require_no_copy(system: Scores, gold: Scores) -> None:
    """The true values may have been saved beside predictions whose column has an unknown name."""
    pairs = [(system[key], gold[key]) for key in ("total", "binary", *phq8.ITEMS)]
    pairs.append((system["binary"], _from(gold["total"], gold.scale.cutoff)))
    gaps = next((gap for said, true in pairs if (gap := (said - true)[np.isfinite(said - true)]).size), None)
    if system.candidates and gaps is not None and not gaps.any():
        raise InputError(
            f"{system.ids.path}: its scores are all the true ones, so the predictions may be in "
            f"{named(system.candidates)}; call their column pred_total or the like, or else remove it"
        )


def _figures(rows: Mapping[str, Paired], draws: int) -> Iterator[Judged]:
    """A baseline gives one answer to every row: the one that suits the true values best."""
    items, kappas = rows["items"], partial(formulas.kappas, names=phq8.ITEMS)
    commonest = np.array([[_commonest(column) for column in items.truth.T]])
    baselines = trivial("the commonest score", kappas, items.truth, commonest)
    *each_item, mean = judge("QWK", kappas, items, baselines, draws)
    yield from (replace(figure, n=int(n)) for figure, n in zip(each_item, np.isfinite(items.truth).sum(0), strict=True))
    yield replace(mean, name="mean_qwk")

    totals = rows["totals"]
    average, middle = metrics.share(totals.truth) or 0, metrics.median(totals.truth) or 0
    baselines = trivial("the mean total", formulas.agreement, totals.truth, average)
    for name, rule, total in (("mae", "median", middle), ("identical", "commonest", _commonest(totals.truth))):
        baselines[name] = trivial(f"the {rule} total", formulas.agreement, totals.truth, total)[name]
    yield from judge("totals", formulas.agreement, totals, baselines, draws)

    for kind, gather in (("classes", formulas.detection), ("bands", _band_classes)):
        if kind in rows:
            baselines = trivial("the commonest class", gather, rows[kind].truth, _commonest(rows[kind].truth))
            yield from judge(kind, gather, rows[kind], baselines, draws)

    # The paired test swaps the systems' values, so they must be on one scale. Ranks leave the AUC as it is.
    order = Paired(rows["order"].truth, [_ranks(system) for system in rows["order"].systems])
    yield from judge("classes", formulas.separation, order, {"auc": Baseline("chance", 0.5)}, draws)
    probabilities = rows["probabilities"]
    baselines = trivial("the share of positives", _brier, probabilities.truth, metrics.share(probabilities.truth) or 0)
    yield from judge("probabilities", _brier, probabilities, baselines, draws)


def _true_items(gold: Scores, evidenced: bool) -> np.ndarray:
    if evidenced and np.isnan(gold.settled).any():
        raise InputError(f"{gold.ids.path}: --evidenced needs labels.evidence, as `madsa synth` writes it")
    return formulas.half_up(np.where(gold.settled, gold.items, np.nan) if evidenced else gold.items)


def _true_class(gold: Scores, choice: str | None) -> tuple[np.ndarray, str]:
    """Unless chosen, from the total wherever that covers every row that has a released class."""
    released, from_total = gold["binary"], _from(gold["total"], gold.scale.cutoff)
    if choice and not gold.has("binary" if choice == "released" else "total"):
        raise InputError(f"{gold.ids.path}: --binary {choice} needs that column, for the ids that match")
    if choice == "released" or (choice is None and (np.isfinite(released) & np.isnan(from_total)).any()):
        return released, "the released binary column"
    return (from_total, f"total >= {gold.scale.cutoff}") if gold.has("total") else _class_of_band(gold)


def _disagreement(gold: Scores, names: np.ndarray) -> str:
    differing = names[abs(gold["binary"] - _from(gold["total"], gold.scale.cutoff)) == 1].tolist()
    choose = "The released binary column and the total disagree, and --binary chooses between them"
    return f" {choose} ({len(differing):,}): {named(differing)}" if differing else ""


def _predicted_class(system: Scores) -> tuple[np.ndarray, str]:
    """By one rule for the whole file."""
    if system.has("binary"):
        return system["binary"], "as given"
    if system.has("total"):
        return _from(system["total"], system.scale.cutoff), f"total >= {system.scale.cutoff}, unrounded"
    if system.has("band"):
        return _class_of_band(system)
    return _from(system["probability"], 0.5), "probability >= 0.5"


def _class_of_band(scores: Scores) -> tuple[np.ndarray, str]:
    lowest = phq8.band(phq8.CUTOFF)
    return _from(scores["band"], phq8.BANDS.index(lowest)), f"a band from {lowest} up"


def _total(system: Scores, gold: Scores) -> np.ndarray:
    return np.where(system.scale == gold.scale, system["total"], np.nan)


def _gaps(
    columns: Mapping[str, Paired], rows: Mapping[str, Paired], names: np.ndarray, evidenced: bool
) -> dict[str, list[str]]:
    """The ids with a blank on either side, for each kind of value that is compared."""
    gaps = {}
    for kind, pair in columns.items():
        truth, said = (values.reshape(len(names), -1) for values in (pair.truth, np.sum(pair.systems, 0)))
        untrue = np.isnan(truth) & np.isfinite(truth).any(0) & (not evidenced or kind != "items")
        for side, blank in (("true", untrue), ("predicted", np.isfinite(truth) & np.isnan(said))):
            if len(rows[kind].truth) and (ids := names[blank.any(1)].tolist()):
                gaps[f"blank {side} {'values for AUC' if kind == 'order' else kind}"] = ids
    return gaps


def _from(values: np.ndarray, cutoff: float) -> np.ndarray:
    return np.where(np.isnan(values), np.nan, values >= cutoff)


def _band(scores: Scores) -> np.ndarray:
    if scores.has("band") or scores.scale != PHQ8:
        return scores["band"]
    totals = formulas.half_up(scores["total"])
    return np.array([np.nan if np.isnan(total) else phq8.BANDS.index(phq8.band(int(total))) for total in totals])


def _band_classes(truth: np.ndarray, predicted: np.ndarray) -> formulas.Measure:
    measure = formulas.classes(truth, predicted, _BANDS)
    return lambda counts: {f"band_{name}": each for name, each in measure(counts).items() if "recall" not in name}


def _brier(truth: np.ndarray, probabilities: np.ndarray) -> formulas.Measure:
    return formulas.means({"brier": (probabilities - truth) ** 2})


def _commonest(values: np.ndarray) -> float:
    return int(np.bincount(formulas.half_up(values[np.isfinite(values)]).astype(int), minlength=1).argmax())


def _ranks(values: np.ndarray) -> np.ndarray:
    _, kind, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (counts.cumsum() - counts / 2)[kind]
