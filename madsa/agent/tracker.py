"""The models that follow a whole dialogue, fed one message at a time."""

import torch
from torch import Tensor

from madsa import phq8
from madsa.agent.models import Models
from madsa.assessment.report import Estimates
from madsa.assessment.scorer import item_code
from madsa.backbone.reader import Encoded
from madsa.graph.peus import find_peus
from madsa.graph.session import GraphBatch, Node


class Tracker:
    """The session graph and the scorer's turn vectors. Both are a cache, which the messages can rebuild."""

    def __init__(self, models: Models) -> None:
        self._models = models
        self.nodes: list[Node] = []
        self._vectors: list[Tensor] = []
        self._codes: list[int] = []
        self._estimates: Estimates | None = None

    @torch.no_grad()
    def add(self, alone: Encoded, answers: str | None) -> None:
        if not alone.text.strip():
            return
        states = alone.states[None]
        vector = self._models.scorer.turn_vectors(states, torch.ones(states.shape[:2], dtype=torch.bool))[0]
        self.nodes.append(Node(self._models.sentences.embed([alone.text])[0], find_peus(alone)))
        self._vectors.append(vector)
        self._codes.append(item_code(answers))
        self._estimates = None

    @torch.no_grad()
    def estimates(self) -> Estimates | None:
        if self._estimates is None and self.nodes:
            codes = torch.tensor([self._codes])
            items = self._models.scorer(torch.stack(self._vectors)[None], codes, codes >= 0)[0]
            signal = self._models.psygat.signal(GraphBatch.of([self.nodes]))
            self._estimates = Estimates(dict(zip(phq8.ITEMS, items.tolist(), strict=True)), signal.item())
        return self._estimates

    @property
    def embeddings(self) -> list[Tensor]:
        return [node.embedding for node in self.nodes]
