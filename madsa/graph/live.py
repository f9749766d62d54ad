"""The session graph as a chat grows it. Edges point forward, so a new node changes no earlier node's state."""

import torch
from torch import Tensor

from madsa.graph.psygat import REACH, Ensemble
from madsa.graph.session import GraphBatch, Node


class LiveGraph:
    def __init__(self, model: Ensemble) -> None:
        self._model = model
        self.nodes: list[Node] = []
        self._states: list[Tensor] = []  # For as many nodes as are up to date, [members, hidden] each.

    def append(self, node: Node) -> None:
        self.nodes.append(node)

    def remove(self, index: int) -> None:
        del self.nodes[index], self._states[index:]

    @torch.no_grad()
    def signal(self) -> float:
        """The same as the ensemble gives on a graph built afresh."""
        members, layers, known = self._model.members, self._model.layers, len(self._states)
        if known < len(self.nodes):
            tail = GraphBatch.of([self.nodes[max(0, known - REACH) :]])
            graph = layers.graph(tail.edges, tail.sizes)
            states = torch.stack([member.node_states(tail, graph) for member in members], 1)
            self._states += states[known - len(self.nodes) :]
        # The readout needs no edges.
        graph = layers.graph(torch.zeros(2, 0, dtype=torch.long), torch.tensor([len(self.nodes)]))
        by_member = zip(members, torch.stack(self._states, 1), strict=True)
        logits = [member.predict(nodes, graph).logit for member, nodes in by_member]
        return torch.cat(logits).sigmoid().mean().item()
