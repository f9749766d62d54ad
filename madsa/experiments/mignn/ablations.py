"""The paper's Tables 4 to 7, each with the findings that rest on it."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from madsa.baselines.mignn.bags import MODALITIES, RECORDING, BagReader
from madsa.evaluation import metrics
from madsa.experiments.mignn.runs import Run, Runs
from madsa.experiments.report import Finding, Row, Table

Piece = tuple[Table, list[Finding]]

_COLUMNS = "CCC", "RMSE", "MAE", "Validation CCC"
_PUBLISHED_ON = {"total": "AVEC 2019 (E-DAIC), PHQ-8", "bdi": "AVEC 2014, BDI-II"}
_PUBLISHED = {"total": {"CCC": 0.554, "RMSE": 4.61}, "bdi": {"RMSE": 6.75, "MAE": 5.25}}
_QUOTED = {
    "total": [Row("FAU-GF", published={"CCC": 0.555}), Row("TensorFormer", published={"RMSE": 4.31})],
    "bdi": [Row("MAFF", published={"MAE": 5.21})],
}
_COMPONENTS: dict[str, dict[str, Any]] = {
    "multiple instances": {"instances": False},
    "the graph layers": {"fusion": "none"},
    "the GAT": {"fusion": "rgcn"},
    "backward edges": {"backward": False},
}
_RECORDED = {
    "audio": "the recordings: MFCCs, pitch, loudness and spectral shape, in place of the paper's bag of audio words",
    "video": "the recordings: ResNet-50 on the middle of the frame, without the paper's face alignment",
}


def inputs(runs: Runs, reader: BagReader) -> Table:
    bags = [bag for part in runs.parts for bag in part.bags]
    rows = []
    for modality in MODALITIES:
        cells = {"Source": "none in this corpus" if getattr(runs.settings.sources, modality) else "left out"}
        if modality in runs.modalities:
            source, having = (
                reader.sources[modality],
                [bag.features[modality] for bag in bags if modality in bag.features],
            )
            cells = {
                "Source": _RECORDED[modality] if source == RECORDING else source,
                "Width": f"{having[0].shape[1]:,}",
                "Dialogues": f"{len(having):,} of {len(bags):,}",
                "Utterances": f"{sum(int(rows.isfinite().all(1).sum()) for rows in having):,} of "
                f"{sum(bag.length for bag in bags):,}",
            }
        rows.append(Row(modality.title(), cells))
    note = "An utterance or a dialogue that lacks a modality is given its training mean."
    columns = "Source", "Width", "Dialogues", "Utterances"
    return Table("inputs", "What the model was given", columns, rows, runs.study.data.name, note=note)


def comparison(runs: Runs, data: str) -> Piece:
    whole, attention = runs.of(), runs.of(fusion="attention")
    mean = np.full(len(whole.truth), runs.parts[0].scores.mean())
    rows = [
        Row(
            "Always the training mean", {"RMSE": metrics.rmse(whole.truth, mean), "MAE": metrics.mae(whole.truth, mean)}
        ),
        Row("Attention fusion", _cells(attention) | {"Parameters": f"{attention.parameters:,}"}),
        Row("DepressionMIGNN", _cells(whole) | {"Parameters": f"{whole.parameters:,}"}, _PUBLISHED[runs.label]),
        *_QUOTED[runs.label],
    ]
    columns = *_COLUMNS, "Parameters"
    table = Table("table-4", "Table 4: the whole model", columns, rows, data, _PUBLISHED_ON[runs.label])
    return table, [_beats("Graph fusion beats attention fusion", whole, {"attention fusion": attention})]


def by_modality(runs: Runs, data: str) -> Piece:
    have = runs.modalities
    done = {" + ".join(used): runs.of(used) for size in range(len(have)) for used in combinations(have, size + 1)}
    whole = " + ".join(have)
    alone = {name: done[name] for name in have if name != "text"} if "text" in have else {}
    fewer = {name: run for name, run in done.items() if name != whole}
    findings = [
        _beats("Text is the best single modality", done.get("text", done[whole]), alone),
        _beats("All of the modalities together are best", done[whole], fewer),
    ]
    lacking = " or ".join(name for name in MODALITIES if name not in have)
    note = f"This run has no {lacking}, so the paper's other rows cannot be run." if lacking else ""
    return _table("table-5-modalities", "Table 5: modalities", done, data, note), findings


def by_component(runs: Runs, data: str) -> Piece:
    whole, done = runs.of(), {f"Without {name}": runs.of(**changes) for name, changes in _COMPONENTS.items()}
    findings = [
        _beats(f"It gains from {name}", whole, {"the model without": done[f"Without {name}"]}) for name in _COMPONENTS
    ]
    return _table("table-5-components", "Table 5: components", {"The whole model": whole} | done, data), findings


def by_window(runs: Runs, windows: Sequence[int], data: str) -> Piece:
    done = {f"Window ({window}, {window})": runs.of(window=window) for window in windows}
    used, longest = runs.settings.architecture.window, max(bag.length for bag in runs.parts[0].bags)
    others = {f"a window of {window}": runs.of(window=window) for window in windows if window != used}
    findings = [
        _beats("It gains from having a window", runs.of(), {"a window of 0": runs.of(window=0)}),
        _beats(f"A window of {used} on each side is best", runs.of(), others),
    ]
    note = f"The longest training interview has {longest:,} utterances."
    return _table("table-6", "Table 6: the window", done, data, note), findings


def by_heads(runs: Runs, heads: Sequence[int], data: str) -> Piece:
    done, used = {f"{count} heads": runs.of(heads=count) for count in heads}, runs.settings.architecture.heads
    others = {name: run for name, run in done.items() if name != f"{used} heads"}
    return _table("table-7", "Table 7: attention heads", done, data), [
        _beats(f"{used} heads are best", runs.of(), others)
    ]


def _cells(run: Run) -> dict[str, Any]:
    return dict(zip(_COLUMNS, (run.ccc(), run.mean(metrics.rmse), run.mean(metrics.mae), run.valid_ccc), strict=True))


def _table(name: str, title: str, done: Mapping[str, Run], data: str, note: str = "") -> Table:
    return Table(name, title, _COLUMNS, [Row(label, _cells(run)) for label, run in done.items()], data, note=note)


def _beats(claim: str, run: Run, others: Mapping[str, Run]) -> Finding:
    """Judged against the best of the others."""
    if not others:
        return Finding(claim, None, "This run has nothing to compare it with.")
    rival = max(others, key=lambda name: others[name].mean())
    return Finding.of_gain(claim, f"Lead in CCC over {rival}", run.lead(others[rival]))
