"""PsyGAT (3.3, 3.4 and 4.2): graph attention over a session, conditioned on a persona."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from madsa.backbone.sentences import WIDTH
from madsa.graph.layers import Layers
from madsa.graph.peus import CATEGORIES
from madsa.graph.session import READINGS, GraphBatch

_HIDDEN, _HEADS, _LAYERS, _DROPOUT, _PERSONA_WIDTH = 128, 2, 2, 0.2, 16
_READINGS_GAIN = 20  # So that these few weights learn as fast as the embedding's many.
REACH = _LAYERS + 1  # A step for each layer, and one for the PEU difference on an edge.


class Prediction(NamedTuple):
    logit: Tensor  # [sessions]
    persona_logits: Tensor  # [sessions, personas]
    session: Tensor  # [sessions, 2 * hidden]


class PsyGat(nn.Module):
    """The paper is given each session's persona. A chat is not, so here it is inferred from the session."""

    def __init__(self, layers: Layers, personas: int) -> None:
        super().__init__()
        self.text = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, _HIDDEN))
        self.peus = nn.Sequential(nn.LayerNorm(len(CATEGORIES)), nn.Linear(len(CATEGORIES), _HIDDEN))
        self.readings = nn.Parameter(torch.zeros(READINGS, _HIDDEN))  # Left at zero, the input is the paper's.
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
        return self.predict(self.encode(batch, graph)[0], graph)

    def encode(self, batch: GraphBatch, graph: Any) -> tuple[Tensor, Tensor]:
        """Node states [nodes, hidden], and the attention on each edge [edges], averaged over layers and heads.

        A node's state depends on itself and the `REACH` nodes before it.
        """
        embeddings, readings = batch.text.split([WIDTH, READINGS], 1)
        nodes = self.norm(self.text(embeddings) + self.peus(batch.peus) + _READINGS_GAIN * readings @ self.readings)
        weights = []
        for edge, attention in zip(self.edges, self.attention, strict=True):
            update, weight = attention(graph, nodes + edge(batch.changes), get_attention=True)
            nodes = nodes + self.dropout(nn.functional.elu(update.flatten(1)))
            weights.append(weight)
        return nodes, torch.cat(weights, 1).mean((1, 2))

    def predict(self, nodes: Tensor, graph: Any) -> Prediction:
        session = self.readout(graph, nodes)
        persona_logits = self.infer_persona(session)
        persona = persona_logits.softmax(1) @ self.persona.weight
        return Prediction(self.head(torch.cat([session, persona], 1))[:, 0], persona_logits, session)


class Ensemble(nn.Module):
    """Differently initialised PsyGATs, whose probabilities are averaged."""

    def __init__(self, layers: Layers, members: int, personas: int) -> None:
        super().__init__()
        self.layers = layers
        self.members: Any = nn.ModuleList(PsyGat(layers, personas) for _ in range(members))

    def forward(self, batch: GraphBatch) -> list[Prediction]:
        graph = self.layers.graph(batch.edges, batch.sizes)
        return [member(batch, graph) for member in self.members]

    def signal(self, batch: GraphBatch) -> Tensor:
        """From 0 to 1, for each session."""
        return torch.stack([prediction.logit for prediction in self(batch)]).sigmoid().mean(0)
