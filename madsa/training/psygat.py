"""PsyGAT, as in its section 4.2: focal and contrastive losses, an ensemble, and a threshold from development data."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from madsa import phq8
from madsa.backbone.hub import MINILM
from madsa.data_synth.personas import PERSONAS
from madsa.dialogue import Dialogue
from madsa.evaluation import metrics
from madsa.graph.layers import installed_layers, stored_name
from madsa.graph.psygat import Ensemble
from madsa.graph.session import GraphBatch
from madsa.training.job import Job, Trained
from madsa.training.loop import Schedule, fit
from madsa.training.synthetic import Synthesis, features, synthesise

_FOCAL_GAMMA, _TEMPERATURE, _AUXILIARY_WEIGHT = 2.0, 0.2, 0.05
Batch = tuple[GraphBatch, Tensor, Tensor]


@dataclass(frozen=True)
class PsyGatSettings(Schedule):
    epochs: int = 50
    learning_rate: float = 2e-4
    weight_decay: float = 2e-4
    patience: int | None = 8
    members: int = 5
    batch_size: int = 64
    synthesis: Synthesis = Synthesis()


def train(job: Job, settings: PsyGatSettings) -> None:
    reader = job.checkpoint("reader")
    dialogues, held_out = synthesise(job.library, settings.synthesis)
    personas = [persona.name for persona in PERSONAS]

    def run(resume_file: Path) -> Trained:
        known = features(reader, dialogues + held_out)
        model = Ensemble(installed_layers(), settings.members, len(personas))

        def collate(group: Sequence[Dialogue]) -> Batch:
            return (
                GraphBatch.of([[known[turn.text].node for turn in dialogue.user_turns] for dialogue in group]),
                torch.tensor([float(dialogue.labels["total"] >= phq8.CUTOFF) for dialogue in group]),
                torch.tensor([personas.index(dialogue.labels["persona"]) for dialogue in group]),
            )

        def batches(epoch: int) -> list[Batch]:
            order, size = random.Random(settings.seed + epoch).sample(dialogues, len(dialogues)), settings.batch_size
            return [collate(order[at : at + size]) for at in range(0, len(order), size)]

        def loss(batch: Batch) -> Tensor:
            graphs, labels, persona = batch
            losses = [
                _focal(member.logit, labels)
                + _AUXILIARY_WEIGHT * _contrastive(member.session, labels)
                + _AUXILIARY_WEIGHT * nn.functional.cross_entropy(member.persona_logits, persona)
                for member in model(graphs)
            ]
            return torch.stack(losses).mean()

        dev_graphs, dev_labels, _ = collate(held_out)
        truth = dev_labels.bool().numpy()

        @torch.no_grad()
        def signals() -> np.ndarray:
            return model.signal(dev_graphs.to(next(model.parameters()).device)).cpu().numpy()

        fit(model, loss, batches, settings, resume_file, validate=lambda: metrics.average_precision(truth, signals()))
        final = signals()
        threshold = max(np.arange(5, 96) / 100, key=lambda cut: metrics.macro_f1(truth, final >= cut, [True]))
        tensors = {stored_name(name): value for name, value in model.state_dict().items()}
        return tensors, {"personas": personas, "threshold": float(threshold)}

    job.produce("psygat", settings, [dialogues, held_out], {"reader": reader.digest, "minilm": MINILM.commit}, run)


def _focal(logits: Tensor, labels: Tensor) -> Tensor:
    entropy = nn.functional.binary_cross_entropy_with_logits(logits, labels, reduction="none")
    return ((1 - torch.exp(-entropy)) ** _FOCAL_GAMMA * entropy).mean()


def _contrastive(sessions: Tensor, labels: Tensor) -> Tensor:
    """Supervised InfoNCE: sessions with the same label are each other's positives."""
    unit = nn.functional.normalize(sessions, dim=1)
    itself = torch.eye(len(unit), dtype=torch.bool, device=unit.device)
    log_chances = (unit @ unit.T / _TEMPERATURE).masked_fill(itself, -1e9).log_softmax(1)
    positives = (labels[:, None] == labels) & ~itself
    return -((log_chances * positives).sum(1) / positives.sum(1).clamp(min=1)).mean()
