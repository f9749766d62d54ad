"""PsyGAT, as in its section 4.2: focal and contrastive losses, an ensemble, and a threshold from development data."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
import torch
from pydantic import PositiveInt
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn

from madsa import phq8
from madsa.backbone.models.hub import MINILM
from madsa.corpora.library import Library
from madsa.corpora.reading import read_corpus
from madsa.data_synth.dataset import to_dialogues
from madsa.dialogue import Dialogue
from madsa.evaluation import metrics
from madsa.graph.layers import Layers, installed_layers
from madsa.graph.peus import find_peus, given_peus
from madsa.graph.psygat import Ensemble, PsyGat
from madsa.graph.session import GraphBatch, Node, node_text, pooled, question_before, readings_of
from madsa.training.engine.features import Features, features, sentences
from madsa.training.engine.job import Job, Trained
from madsa.training.engine.loop import Schedule, fit, focal_loss
from madsa.training.recipes.synthetic import Synthesis, synthesise

_TEMPERATURE, _AUXILIARY_WEIGHT, _LEAST_PRECISION = 0.2, 0.05, 0.75
_LATENT_PERSONAS = 4
Batch = tuple[GraphBatch, Tensor, Tensor]


@dataclass(frozen=True)
class Fitting(Schedule):
    epochs: int = 50
    learning_rate: float = 2e-4
    weight_decay: float = 2e-4
    patience: int | None = 8
    members: PositiveInt = 5
    batch_size: PositiveInt = 64
    focal_gamma: float = 2.0  # 0 is binary cross-entropy.
    threshold_for: Literal["f1", "f0.5", "recall"] = "f1"  # Recall is sought at a precision of at least 0.75.


@dataclass(frozen=True)
class PsyGatSettings(Fitting):
    with_question: bool = False
    with_readings: bool = True  # The paper has only the embedding and the PEUs.
    with_persona: bool = True
    own_peus: bool = False  # Take PEUs from each turn's `peus`, where it has them.
    dialogues: str | None = None  # A labelled corpus, in place of synthesis or `--data`.
    synthesis: Synthesis = Synthesis()


@dataclass(frozen=True)
class Session:
    nodes: list[Node]
    positive: bool
    persona: str | None

    @classmethod
    def of(cls, dialogue: Dialogue, nodes: list[Node]) -> "Session":
        """The persona is the way of talking, which unlike a name carries over to people who were not trained on."""
        labels = dialogue.labels
        persona = labels.get("manner") or labels.get("persona")
        positive = labels["binary"] if "binary" in labels else labels["total"] >= phq8.CUTOFF
        return cls(nodes, bool(positive), str(persona) if persona else None)


@dataclass(frozen=True)
class Fitted:
    model: Ensemble
    personas: list[str]
    threshold: float


def train(job: Job, settings: PsyGatSettings) -> None:
    if settings.dialogues:
        path = Path(settings.dialogues)
        job = replace(job, library=Library(path), corpus=partial(read_corpus, [path]))
    if job.corpus:
        own = job.splits(settings.seed).spoken().require("train", "valid")
        splits = [own.train, own.valid]
    else:
        splits = list(map(to_dialogues, synthesise(job.library, job.out, settings.synthesis).values()))

    def run(resume_file: Path) -> Trained:
        known = features(job, (turn.text for split in splits for dialogue in split for turn in dialogue.user_turns))
        sessions, held_out = ([Session.of(each, nodes_of(each, known, settings)) for each in part] for part in splits)
        fitted = fit_ensemble(sessions, held_out, settings, resume_file, with_persona=settings.with_persona)
        tensors = fitted.model.state_dict()
        for name, rival in (("baseline", fit_baseline(sessions)), ("no_graph", _fit_without_graph(sessions))):
            tensors |= {
                f"{name}.weight": torch.tensor(rival.coef_[0]),
                f"{name}.bias": torch.tensor(rival.intercept_),
            }
        return tensors, {"personas": fitted.personas, "threshold": fitted.threshold}

    job.produce("psygat", settings, splits, {"reader": job.checkpoint("reader").digest, "minilm": MINILM.commit}, run)


def nodes_of(dialogue: Dialogue, known: Mapping[str, Features], settings: PsyGatSettings) -> list[Node]:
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
    return nodes


def fit_ensemble(
    sessions: Sequence[Session], held_out: Sequence[Session], settings: Fitting, resume_file: Path, with_persona: bool
) -> Fitted:
    """Where no session names a persona, four are learnt unsupervised. A single one conditions nothing."""
    named = sorted({session.persona for session in sessions if session.persona})
    personas = (named or [f"latent {n}" for n in range(1, _LATENT_PERSONAS + 1)]) if with_persona else ["everyone"]
    model = Ensemble(installed_layers(on_gpu=torch.cuda.is_available()), settings.members, len(personas))
    for number, member in enumerate(model.members):
        own_file = resume_file.with_suffix(f".{number}.pt")
        _fit_member(member, model.layers, sessions, held_out, personas, settings, number, own_file)
    truth = np.array([session.positive for session in held_out])
    return Fitted(model, personas, best_threshold(truth, signals_of(model, held_out), settings.threshold_for))


@torch.no_grad()
def signals_of(model: Ensemble, sessions: Sequence[Session]) -> np.ndarray:
    return model.signal(GraphBatch.of([session.nodes for session in sessions])).numpy()


def best_threshold(truth: np.ndarray, signals: np.ndarray, goal: str) -> float:
    """The middle one of those that do best, which leaves room on both sides."""
    cuts = np.arange(5, 96) / 100
    flagged = signals >= cuts[:, None]
    hits, called, actual = (flagged & truth).sum(1), flagged.sum(1), truth.sum()
    if goal == "recall":
        shortfall = _LEAST_PRECISION - hits / called.clip(1)
        merits = np.where(shortfall > 0, -shortfall, hits)
    else:
        merits = hits / (float(goal[1:]) ** 2 * actual + called).clip(1e-9)  # F-beta, less its constant factor.
    best = cuts[merits == merits.max()]
    return float(best[len(best) // 2])


def mean_embeddings(sessions: Sequence[Session]) -> Tensor:
    return torch.stack([torch.stack([node.embedding for node in session.nodes]).mean(0) for session in sessions])


def fit_baseline(sessions: Sequence[Session]) -> LogisticRegression:
    """The simple model that PsyGAT is printed beside."""
    return LogisticRegression(C=30, max_iter=1000).fit(mean_embeddings(sessions), [each.positive for each in sessions])


def _fit_without_graph(sessions: Sequence[Session]) -> LogisticRegression:
    inputs = torch.stack([pooled(session.nodes) for session in sessions]).double().numpy()
    return LogisticRegression(max_iter=1000).fit(inputs, [session.positive for session in sessions])


def _fit_member(
    member: PsyGat,
    layers: Layers,
    sessions: Sequence[Session],
    held_out: Sequence[Session],
    personas: list[str],
    settings: Fitting,
    number: int,
    resume_file: Path,
) -> None:
    def collate(group: Sequence[Session]) -> Batch:
        labels = torch.tensor([float(session.positive) for session in group])
        persona = torch.tensor([personas.index(each.persona) if each.persona in personas else -1 for each in group])
        return GraphBatch.of([session.nodes for session in group]), labels, persona

    size, development = settings.batch_size, collate(held_out)

    def batches(epoch: int) -> list[Batch]:
        order = random.Random(f"{settings.seed}-{number}-{epoch}").sample(sessions, len(sessions))
        return [collate(order[at : at + size]) for at in range(0, len(order), size)]

    def loss(batch: Batch) -> Tensor:
        graphs, labels, persona = batch
        result = member(graphs, layers.graph(graphs.edges, graphs.sizes))
        named = nn.functional.cross_entropy(result.persona_logits, persona, ignore_index=-1, reduction="none").mean()
        auxiliary = _contrastive(result.session, labels) + named
        return focal_loss(result.logit, labels, settings.focal_gamma).mean() + _AUXILIARY_WEIGHT * auxiliary

    def validate() -> float:
        graphs = development[0].to(next(member.parameters()).device)
        logits = member(graphs, layers.graph(graphs.edges, graphs.sizes)).logit
        return metrics.average_precision(development[1].numpy(), logits.cpu().numpy())

    fit(member, loss, batches, settings, resume_file, validate=validate)


def _contrastive(sessions: Tensor, labels: Tensor) -> Tensor:
    """Supervised InfoNCE: sessions with the same label are each other's positives."""
    unit = nn.functional.normalize(sessions, dim=1)
    itself = torch.eye(len(unit), dtype=torch.bool, device=unit.device)
    log_probabilities = (unit @ unit.T / _TEMPERATURE).masked_fill(itself, -1e9).log_softmax(1)
    positives = (labels[:, None] == labels) & ~itself
    return -((log_probabilities * positives).sum(1) / positives.sum(1).clamp(min=1)).mean()
