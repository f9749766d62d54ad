"""PsyGAT and the cause ranker on held-out dialogues, each beside its simple baseline."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from madsa import phq8
from madsa.agent.screener import Screener
from madsa.agent.session.transcripts import score_transcript
from madsa.backbone.models.checkpoint import Checkpoint
from madsa.corpora.library import Library
from madsa.data_synth.cases.personas import load_cast
from madsa.data_synth.corpus import Corpus
from madsa.data_synth.synthesiser import SynthSettings
from madsa.dialogue import Dialogue, Turn
from madsa.evaluation import metrics
from madsa.evaluation.metrics.figure import Figure, figure
from madsa.graph.session import Node, pooled

_INTERVIEWS = 150
_FIRST_TARGET = 3
_WINDOWS = (3, 5, 10)


def psygat(screener: Screener, library: Library, split: str) -> Iterator[Figure]:
    """Interviews with the split's own personas, half of them at 10 or more; and with `--data`, the real essays."""
    models, macro_f1 = screener.models, partial(metrics.macro_f1, labels=[False, True])
    checkpoint = Checkpoint.find(models.folder, "psygat")

    def compare(name: str, data: str, dialogues: Sequence[Dialogue]) -> Iterator[Figure]:
        totals = np.array([dialogue.labels["total"] for dialogue in dialogues])
        scored = (score_transcript(models, _bare(each)) for each in tqdm(dialogues, name, mininterval=10))
        reports, sessions = zip(*((report, tracker.graph.nodes) for report, tracker in scored), strict=True)
        truth, signals = totals >= phq8.CUTOFF, np.array([report.signal for report in reports])
        yield figure(f"{name}_macro_f1", data, macro_f1, truth, signals >= models.signal_threshold)
        yield figure(f"{name}_auc", data, metrics.auc, truth, signals)
        for rival, inputs_of in (("baseline", _mean_embedding), ("no_graph", pooled)):
            if weights := checkpoint.tensors(f"{rival}."):
                logits = (torch.stack(list(map(inputs_of, sessions))) @ weights["weight"] + weights["bias"]).numpy()
                yield figure(f"{name}_{rival}_macro_f1", data, macro_f1, truth, logits >= 0)
                yield figure(f"{name}_{rival}_auc", data, metrics.auc, truth, logits)
        guesses = np.array([report.estimate for report in reports], float)
        given = np.isfinite(guesses)
        yield figure(f"{name}_estimate_mae", data, metrics.mae, totals[given], guesses[given])

    yield from compare("interviews", "synthetic", _interviews(screener, split, _INTERVIEWS))
    if library.public:
        essays = [Dialogue("essay", (Turn("user", text),), {"total": total}) for text, total in library.essays()]
        yield from compare("essays", "real, development", essays)


def _bare(dialogue: Dialogue) -> Dialogue:
    """As a transcript comes, with nothing to say which item a turn is about."""
    return Dialogue(dialogue.id, tuple(Turn(turn.speaker, turn.text) for turn in dialogue.turns))


def _mean_embedding(nodes: Sequence[Node]) -> Tensor:
    return torch.stack([node.embedding for node in nodes]).mean(0)


def causes(screener: Screener, library: Library, split: str) -> Iterator[Figure]:
    """Targets from the fourth turn on that have a cause in the window. The baseline takes the nearest turn first."""
    yield from _rank(screener, library.reccon(split), "reccon", "real", _WINDOWS)
    yield from _rank(screener, _interviews(screener, split, _INTERVIEWS // 2), "synthetic", "synthetic", _WINDOWS[-1:])


def _rank(
    screener: Screener, dialogues: Sequence[Dialogue], name: str, data: str, windows: Sequence[int]
) -> Iterator[Figure]:
    targets = []
    for dialogue in tqdm(dialogues, name, mininterval=10):
        marked = [
            index for index, turn in enumerate(dialogue.turns) if index >= _FIRST_TARGET and "causes" in turn.extra
        ]
        features = screener.turn_features(dialogue, range(marked[-1] + 1)) if marked else {}
        for index in marked:
            earlier = [features[turn] for turn in reversed(range(max(0, index - max(windows)), index))]
            targets.append((dialogue.turns[index], screener.models.causes.probabilities(features[index], earlier)))
    for window in windows:
        rows = []
        for turn, probabilities in targets:
            nearest = list(probabilities)[:window]
            rankings = (sorted(nearest, key=probabilities.__getitem__, reverse=True), nearest)
            if set(nearest) & set(turn.extra["causes"]):
                rows.append(
                    [turn.emotion == "negative", *(metrics.reciprocal_rank(r, turn.extra["causes"]) for r in rankings)]
                )
        negative, *ranks = np.array(rows).reshape(-1, 3).T
        for system, rank in zip((f"{name}_{window}", f"{name}_{window}_position"), ranks, strict=True):
            yield figure(f"{system}_mrr", data, metrics.share, rank)
            yield figure(f"{system}_mrr_negative", data, metrics.share, rank[negative > 0])
            yield from (figure(f"{system}_hit{k}", data, metrics.share, rank >= 1 / k) for k in (1, 3) if k < window)


def _interviews(screener: Screener, split: str, count: int) -> list[Dialogue]:
    settings = SynthSettings("personas", seed=1, balance=0.5, monologues=0, weights=screener.models.folder)
    return list(Corpus(settings, count, load_cast(split=split)).dialogues())
