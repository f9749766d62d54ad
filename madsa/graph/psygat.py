"""PsyGAT (3.3, 3.4 and 4.2): graph attention over a session, conditioned on a persona."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from madsa.backbone.sentences import WIDTH
from madsa.graph.layers import Layers
from madsa.graph.peus import CATEGORIES
from madsa.graph.session import GraphBatch

_HIDDEN, _HEADS, _LAYERS, _DROPOUT, _PERSONA_WIDTH = 128, 2, 2, 0.2, 16


class Prediction(NamedTuple):
    logit: Tensor  # [sessions]
    persona_logits: Tensor  # [sessions, personas]
    session: Tensor  # [sessions, 2 * hidden]


class PsyGat(nn.Module):
    """The paper is given each session's persona. A chat is not, so here it is inferred from the session."""

    def __init__(self, layers: Layers, personas: int) -> None:
        super().__init__()
        self._layers = layers
        self.text = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, _HIDDEN))
        self.peus = nn.Sequential(nn.LayerNorm(len(CATEGORIES)), nn.Linear(len(CATEGORIES), _HIDDEN))
        self.norm = nn.LayerNorm(_HIDDEN)
        self.edges = nn.ModuleList(nn.Linear(len(CATEGORIES), _HIDDEN, bias=False) for _ in range(_LAYERS))
        self.attention = nn.ModuleList(layers.attention(_HIDDEN, _HEADS) for _ in range(_LAYERS))
        self.dropout = nn.Dropout(_DROPOUT)
        self.readout = layers.readout(_HIDDEN)
        self.infer_persona = nn.Linear(2 * _HIDDEN, personas)
        self.persona = nn.Embedding(personas, _PERSONA_WIDTH)
        self.head = nn.Sequential(
            nn.Linear(2 * _HIDDEN + _PERSONA_WIDTH, _HIDDEN), nn.ReLU(), nn.Dropout(_DROPOUT), nn.Linear(_HIDDEN, 1)
        )

    def forward(self, batch: GraphBatch, graph: Any) -> Prediction:
        nodes = self.norm(self.text(batch.text) + self.peus(batch.peus))
        for edge, attention in zip(self.edges, self.attention, strict=True):
            update = self._layers.attend(attention, graph, nodes + edge(batch.changes))
            nodes = nodes + self.dropout(nn.functional.elu(update))
        session = self._layers.read_out(self.readout, graph, nodes)
        persona_logits = self.infer_persona(session)
        persona = persona_logits.softmax(1) @ self.persona.weight
        return Prediction(self.head(torch.cat([session, persona], 1))[:, 0], persona_logits, session)


class Ensemble(nn.Module):
    """Differently initialised PsyGATs, whose probabilities are averaged."""

    def __init__(self, layers: Layers, members: int, personas: int) -> None:
        super().__init__()
        self._layers = layers
        self.members = nn.ModuleList(PsyGat(layers, personas) for _ in range(members))

    def forward(self, batch: GraphBatch) -> list[Prediction]:
        graph = self._layers.graph(batch)
        return [member(batch, graph) for member in self.members]

    def signal(self, batch: GraphBatch) -> Tensor:
        """From 0 to 1, for each session."""
        return torch.stack([prediction.logit for prediction in self(batch)]).sigmoid().mean(0)
