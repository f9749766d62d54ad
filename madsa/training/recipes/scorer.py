"""The hierarchical scorer: masked mean squared error, with a spread and a sign of evidence for each item."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import nan
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from madsa import phq8
from madsa.assessment.scorer import HierarchicalScorer, Scores, hints, item_code
from madsa.backbone.models.checkpoint import SHIPPED, Checkpoint
from madsa.backbone.models.heads import HEADS
from madsa.corpora.splits import class_of
from madsa.data_synth.dataset import to_dialogues
from madsa.data_synth.writing.labels import evidence_in
from madsa.dialogue import Dialogue
from madsa.training.engine.features import features
from madsa.training.engine.job import Job, Trained
from madsa.training.engine.loop import Schedule, fit, pad, similar_length_batches
from madsa.training.recipes.synthetic import Synthesis, synthesise

_TOKENS_AT_ONCE = 1000


@dataclass(frozen=True)
class Fitting(Schedule):
    epochs: int = 4
    learning_rate: float = 2e-3
    batch_turns: int = 200
    unevidenced_weight: float = 0.4  # Of an item that the words do not settle. 0 masks it wholly.
    cut_short: float = 0.25  # The share of dialogues that an epoch sees only the start of, as a live chat does.
    with_doubt: bool = True  # The paper learns no spread and no sign of evidence.


@dataclass(frozen=True)
class ScorerSettings(Fitting):
    synthesis: Synthesis = Synthesis()


class Read(NamedTuple):
    """One turn as the scorer takes it."""

    states: Tensor  # [tokens, width]
    hints: Tensor


def train(job: Job, settings: ScorerSettings) -> None:
    """On a corpus, which is seldom large enough alone, it goes on from the shipped scorer if that fits the reader."""
    built_on = {"reader": job.checkpoint("reader").digest}
    start = None
    if job.corpus:
        splits, shipped = job.splits(settings.seed).spoken(), Checkpoint.open(SHIPPED / "scorer")
        dialogues, held_out, start = splits.train, splits.valid, shipped if shipped.built_on == built_on else None
    else:
        dialogues, held_out = map(to_dialogues, synthesise(job.library, job.out, settings.synthesis).values())

    def run(resume_file: Path) -> Trained:
        known = features(job, (turn.text for dialogue in dialogues + held_out for turn in dialogue.user_turns))
        read = {text: Read(each.message.states, hints(each.message)) for text, each in known.items()}
        model = HierarchicalScorer()
        if start:
            model.load_state_dict(start.tensors())
        fit_scorer(model, dialogues, held_out, read, settings, resume_file)
        return model.state_dict(), {}

    job.produce("scorer", settings, [dialogues, held_out], built_on, run)


def fit_scorer(
    model: HierarchicalScorer,
    dialogues: Sequence[Dialogue],
    held_out: Sequence[Dialogue],
    read: Mapping[str, Read],
    settings: Fitting,
    resume_file: Path,
) -> None:
    def batches(source: Sequence[Dialogue], seed: int) -> list[list[Dialogue]]:
        rng = random.Random(seed)
        source = [_start_of(each, rng) if rng.random() < settings.cut_short else each for each in source]
        groups = similar_length_batches([len(each.user_turns) for each in source], settings.batch_turns, seed)
        return [[source[index] for index in group] for group in groups]

    def loss(batch: Sequence[Dialogue]) -> Tensor:
        return _loss(estimate(model, batch, read), batch, read, settings)

    def validate() -> float:
        return -sum(loss(batch).item() * len(batch) for batch in batches(held_out, 0)) / len(held_out)

    fit(model, loss, lambda epoch: batches(dialogues, settings.seed + epoch), settings, resume_file, validate=validate)


def item_scores(dialogue: Dialogue) -> list[float]:
    """NaN where an item has no label."""
    given = dialogue.labels.get("items") or {}
    return [nan if given.get(item) is None else given[item] for item in phq8.ITEMS]


def estimate(model: HierarchicalScorer, batch: Sequence[Dialogue], read: Mapping[str, Read]) -> Scores:
    device = model.answered.weight.device
    states, turn_hints = zip(*(read[turn.text] for dialogue in batch for turn in dialogue.user_turns), strict=True)
    # Turns of like length go through the convolution together, since padding would be most of its work.
    groups = similar_length_batches([len(turn) for turn in states], _TOKENS_AT_ONCE, 0)
    vectors = []
    for group in groups:
        mask = pad([[True] * len(states[index]) for index in group]).to(device)
        tokens = pad_sequence([states[index] for index in group], batch_first=True).to(device, torch.float32)
        vectors.append(model.turn_vectors(tokens, mask))
    in_order = torch.cat(vectors)[torch.tensor([index for group in groups for index in group]).argsort()]
    lengths = [len(dialogue.user_turns) for dialogue in batch]
    turns, padded_hints = (
        pad_sequence(list(rows.split(lengths)), batch_first=True)
        for rows in (in_order, torch.stack(turn_hints).to(device))
    )
    codes = pad([_codes(dialogue) for dialogue in batch], -1).to(device)
    return model(turns, padded_hints, codes.clamp(min=0), codes >= 0)


def _loss(scores: Scores, batch: Sequence[Dialogue], read: Mapping[str, Read], settings: Fitting) -> Tensor:
    """A dialogue with no item labels teaches through its total or, failing that, its class."""
    tensor = scores.estimates.new_tensor
    gold = tensor([item_scores(dialogue) for dialogue in batch])
    known, gold = ~gold.isnan(), gold.nan_to_num()
    named, settled = tensor([_evidence(dialogue, read) for dialogue in batch]).unbind(1)
    weights = known * (settled + (1 - settled) * settings.unevidenced_weight)
    error, count = (weights * (scores.estimates - gold) ** 2).sum(), weights.sum()
    for dialogue, total, has_items in zip(batch, scores.estimates.sum(1), known.any(1), strict=True):
        if has_items:
            continue
        if dialogue.labels.get("total") is None:
            margin = (total - phq8.CUTOFF + 0.5) * (class_of(dialogue) - 0.5)
            error = error + len(phq8.ITEMS) * nn.functional.softplus(-margin)
        else:
            error = error + (total - dialogue.labels["total"]) ** 2 / len(phq8.ITEMS)
        count = count + len(phq8.ITEMS)
    error = error / count.clamp(min=1)
    if not settings.with_doubt:
        return error
    spread = nn.functional.gaussian_nll_loss(scores.estimates.detach(), gold, scores.deviations**2, reduction="none")
    evidence = nn.functional.binary_cross_entropy_with_logits(scores.evidence_logits, named)
    return error + 0.1 * (known * spread).mean() + 0.5 * evidence


def _evidence(dialogue: Dialogue, read: Mapping[str, Read]) -> tuple[list[bool], list[bool]]:
    """Which items the words name, and which they settle. Where that is not marked, the reader says what is named."""
    if "evidence" in dialogue.labels:
        kinds = evidence_in(dialogue.turns).values()
        return [kind != "none" for kind in kinds], [kind == "frequency" for kind in kinds]
    count, labels, codes = len(phq8.ITEMS), len(HEADS["sleep"]), _codes(dialogue)
    probabilities = torch.stack(
        [read[turn.text].hints[: count * labels].view(count, labels) for turn in dialogue.user_turns]
    )
    mentioned = (probabilities[..., :-1].sum(2) >= 0.5).any(0).tolist()  # The last label is "unmentioned".
    return [found or code in codes for code, found in enumerate(mentioned, 1)], [True] * count


def _start_of(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    ends = [index for index, turn in enumerate(dialogue.turns, 1) if turn.speaker == "user"]
    return replace(dialogue, turns=dialogue.turns[: rng.choice(ends[:4] if rng.random() < 0.6 else ends)])


def _codes(dialogue: Dialogue) -> list[int]:
    """A vague reply or a refusal has no `answers`, but follows its item's question."""
    asked = [None, *(turn.asks for turn in dialogue.turns)]
    return [item_code(turn.answers or asked[at]) for at, turn in enumerate(dialogue.turns) if turn.speaker == "user"]
