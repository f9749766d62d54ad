"""PsyGAT, as in its section 4.2: focal and contrastive losses, an ensemble, and a threshold from development data."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import fbeta_score, precision_score, recall_score
from torch import Tensor, nn

from madsa import phq8
from madsa.backbone.hub import MINILM
from madsa.corpora.files import read_dialogue_paths
from madsa.data_synth.phrases import split_of
from madsa.dialogue import Dialogue
from madsa.errors import InputError
from madsa.evaluation import metrics
from madsa.graph.layers import installed_layers, stored_name
from madsa.graph.peus import find_peus, given_peus
from madsa.graph.psygat import Ensemble, PsyGat
from madsa.graph.session import GraphBatch, Node, node_text, question_before, readings_of
from madsa.training.features import features, sentences
from madsa.training.job import Job, Trained
from madsa.training.loop import Schedule, fit, focal_loss
from madsa.training.synthetic import Synthesis, synthesise

_TEMPERATURE, _AUXILIARY_WEIGHT, _LEAST_PRECISION = 0.2, 0.05, 0.75
Batch = tuple[GraphBatch, Tensor, Tensor]


@dataclass(frozen=True)
class PsyGatSettings(Schedule):
    epochs: int = 50
    learning_rate: float = 2e-4
    weight_decay: float = 2e-4
    patience: int | None = 8
    members: int = 5
    batch_size: int = 64
    focal_gamma: float = 2.0  # 0 is binary cross-entropy.
    threshold_for: Literal["f1", "f0.5", "recall"] = "f1"  # Recall is sought at a precision of at least 0.75.
    with_question: bool = False
    with_readings: bool = True  # The paper has only the embedding and the PEUs.
    own_peus: bool = False  # Take PEUs from each turn's `peus`, where it has them.
    dialogues: str | None = None  # A labelled dialogue file, in place of synthesis.
    synthesis: Synthesis = Synthesis()


@dataclass(frozen=True)
class _Session:
    nodes: list[Node]
    positive: bool
    persona: int


def train(job: Job, settings: PsyGatSettings) -> None:
    splits = (
        _own(Path(settings.dialogues)) if settings.dialogues else synthesise(job.library, job.out, settings.synthesis)
    )
    personas = sorted({_persona(dialogue) for split in splits for dialogue in split})

    def run(resume_file: Path) -> Trained:
        sessions, held_out = (_sessions(job, split, personas, settings) for split in splits)
        model = Ensemble(installed_layers(), settings.members, len(personas))
        for number, member in enumerate(model.members):
            _fit_member(member, sessions, held_out, settings, number, resume_file.with_suffix(f".{number}.pt"))
        graphs, labels, _ = _collate(held_out)
        with torch.no_grad():
            threshold = _threshold(labels.bool().numpy(), model.signal(graphs).numpy(), settings.threshold_for)
        tensors = {stored_name(name): value for name, value in model.state_dict().items()}
        return tensors | _baseline(sessions), {"personas": personas, "threshold": threshold}

    job.produce("psygat", settings, splits, {"reader": job.checkpoint("reader").digest, "minilm": MINILM.commit}, run)


def _own(path: Path) -> tuple[list[Dialogue], list[Dialogue]]:
    """Split by each dialogue's `split`, or else by its id. Test dialogues are left out."""
    splits: dict[str, list[Dialogue]] = {"train": [], "dev": []}
    for dialogue in read_dialogue_paths([path]):
        if not isinstance(dialogue.labels.get("total"), int | float) or not dialogue.user_turns:
            raise InputError(f"{path}: dialogue {dialogue.id!r} needs a user's turn and a number in labels.total")
        split = dialogue.extra.get("split") or split_of(dialogue.id, 0.1).replace("test", "dev")
        splits.get(str(split), []).append(dialogue)
    if any(len({each.labels["total"] >= phq8.CUTOFF for each in split}) < 2 for split in splits.values()):
        raise InputError(f"{path}: the train and dev splits each need totals on both sides of {phq8.CUTOFF}")
    return splits["train"], splits["dev"]


def _persona(dialogue: Dialogue) -> str:
    """The way of talking, which unlike a persona's name carries over to people who were not trained on."""
    return str(dialogue.labels.get("manner") or dialogue.labels.get("persona"))


def _sessions(job: Job, dialogues: Sequence[Dialogue], personas: list[str], settings: PsyGatSettings) -> list[_Session]:
    known = features(job, (turn.text for dialogue in dialogues for turn in dialogue.user_turns))
    sessions = []
    for dialogue in dialogues:
        turns = {index: turn for index, turn in enumerate(dialogue.turns) if turn.speaker == "user"}
        embeddings = [known[turn.text].embedding for turn in turns.values()]
        if settings.with_question:
            embeddings = list(
                sentences().embed([node_text(t.text, question_before(dialogue, i)) for i, t in turns.items()])
            )
        nodes = []
        for turn, embedding in zip(turns.values(), embeddings, strict=True):
            peus = given_peus(turn) if settings.own_peus else None
            message = known[turn.text].message
            peus = find_peus(message) if peus is None else peus
            nodes.append(Node(embedding, peus, readings_of(message) * settings.with_readings))
        sessions.append(_Session(nodes, dialogue.labels["total"] >= phq8.CUTOFF, personas.index(_persona(dialogue))))
    return sessions


def _collate(sessions: Sequence[_Session]) -> Batch:
    labels = torch.tensor([float(session.positive) for session in sessions])
    return GraphBatch.of([each.nodes for each in sessions]), labels, torch.tensor([each.persona for each in sessions])


def _fit_member(
    member: PsyGat,
    sessions: list[_Session],
    held_out: list[_Session],
    settings: PsyGatSettings,
    number: int,
    resume_file: Path,
) -> None:
    layers, size, development = installed_layers(), settings.batch_size, _collate(held_out)

    def batches(epoch: int) -> list[Batch]:
        order = random.Random(f"{settings.seed}-{number}-{epoch}").sample(sessions, len(sessions))
        return [_collate(order[at : at + size]) for at in range(0, len(order), size)]

    def loss(batch: Batch) -> Tensor:
        graphs, labels, persona = batch
        result = member(graphs, layers.graph(graphs.edges, graphs.sizes))
        auxiliary = _contrastive(result.session, labels) + nn.functional.cross_entropy(result.persona_logits, persona)
        return focal_loss(result.logit, labels, settings.focal_gamma).mean() + _AUXILIARY_WEIGHT * auxiliary

    def validate() -> float:
        graphs = development[0].to(next(member.parameters()).device)
        logits = member(graphs, layers.graph(graphs.edges, graphs.sizes)).logit
        return metrics.average_precision(development[1].numpy(), logits.cpu().numpy())

    fit(member, loss, batches, settings, resume_file, validate=validate)


def _threshold(truth: np.ndarray, signals: np.ndarray, goal: str) -> float:
    def merit(cut: float) -> float:
        if goal != "recall":
            return fbeta_score(truth, signals >= cut, beta=float(goal[1:]), zero_division=0)
        shortfall = max(0, _LEAST_PRECISION - precision_score(truth, signals >= cut, zero_division=0))
        return -shortfall if shortfall else recall_score(truth, signals >= cut)

    return float(max(np.arange(5, 96) / 100, key=merit))


def _baseline(sessions: Sequence[_Session]) -> dict[str, Tensor]:
    """Logistic regression on mean-pooled embeddings of the same sessions, for `madsa eval psygat` to print beside."""
    pooled = torch.stack([torch.stack([node.embedding for node in session.nodes]).mean(0) for session in sessions])
    fitted = LogisticRegression(C=30, max_iter=1000).fit(pooled, [session.positive for session in sessions])
    return {"baseline.weight": torch.tensor(fitted.coef_[0]), "baseline.bias": torch.tensor(fitted.intercept_)}


def _contrastive(sessions: Tensor, labels: Tensor) -> Tensor:
    """Supervised InfoNCE: sessions with the same label are each other's positives."""
    unit = nn.functional.normalize(sessions, dim=1)
    itself = torch.eye(len(unit), dtype=torch.bool, device=unit.device)
    log_chances = (unit @ unit.T / _TEMPERATURE).masked_fill(itself, -1e9).log_softmax(1)
    positives = (labels[:, None] == labels) & ~itself
    return -((log_chances * positives).sum(1) / positives.sum(1).clamp(min=1)).mean()
