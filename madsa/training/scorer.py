"""The hierarchical scorer, by mean squared error on all eight scores of synthetic dialogues."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from madsa import phq8
from madsa.assessment.scorer import HierarchicalScorer, item_code
from madsa.dialogue import Dialogue
from madsa.training.job import Job, Trained
from madsa.training.loop import Schedule, fit, pad, similar_length_batches
from madsa.training.synthetic import Features, Synthesis, features, synthesise

_TOKENS_AT_ONCE = 1000


@dataclass(frozen=True)
class ScorerSettings(Schedule):
    epochs: int = 6
    learning_rate: float = 2e-3
    batch_turns: int = 200
    synthesis: Synthesis = Synthesis()


def train(job: Job, settings: ScorerSettings) -> None:
    reader = job.checkpoint("reader")
    dialogues, held_out = synthesise(job.library, settings.synthesis)

    def run(resume_file: Path) -> Trained:
        known, model = features(reader, dialogues + held_out), HierarchicalScorer()

        def batches(source: Sequence[Dialogue], seed: int) -> list[list[Dialogue]]:
            groups = similar_length_batches([len(d.user_turns) for d in source], settings.batch_turns, seed)
            return [[source[index] for index in group] for group in groups]

        def loss(batch: Sequence[Dialogue]) -> Tensor:
            estimates = _estimate(model, batch, known)
            gold = estimates.new_tensor([[d.labels["items"][item] for item in phq8.ITEMS] for d in batch])
            return nn.functional.mse_loss(estimates, gold)

        def validate() -> float:
            return -sum(loss(batch).item() * len(batch) for batch in batches(held_out, 0)) / len(held_out)

        fit(
            model,
            loss,
            lambda epoch: batches(dialogues, settings.seed + epoch),
            settings,
            resume_file,
            validate=validate,
        )
        return model.state_dict(), {}

    job.produce("scorer", settings, [dialogues, held_out], {"reader": reader.digest}, run)


def _estimate(model: HierarchicalScorer, batch: Sequence[Dialogue], known: Mapping[str, Features]) -> Tensor:
    device = model.answered.weight.device
    states = [known[turn.text].states for dialogue in batch for turn in dialogue.user_turns]
    # Turns of like length go through the convolution together, since padding would be most of its work.
    groups = similar_length_batches([len(turn) for turn in states], _TOKENS_AT_ONCE, 0)
    vectors = []
    for group in groups:
        mask = pad([[True] * len(states[index]) for index in group]).to(device)
        vectors.append(model.turn_vectors(pad_sequence([states[i] for i in group], batch_first=True).to(device), mask))
    in_order = torch.cat(vectors)[torch.tensor([index for group in groups for index in group]).argsort()]
    turns = pad_sequence(list(in_order.split([len(d.user_turns) for d in batch])), batch_first=True)
    codes = pad([[item_code(turn.answers) for turn in d.user_turns] for d in batch], -1).to(device)
    return model(turns, codes.clamp(min=0), codes >= 0)
