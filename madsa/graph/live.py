"""The session graph as a chat grows it. Edges point forward, so a new node changes no earlier node's state."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from madsa.graph.psygat import REACH, Ensemble
from madsa.graph.session import NODES_AT_ONCE, GraphBatch, Node


class LiveGraph:
    """Every result is what the ensemble gives on a graph built afresh.

    `model` is first called when a result is wanted, so adding nodes does not wait for DGL to load.
    """

    def __init__(self, model: Callable[[], Ensemble]) -> None:
        self._model = model
        self.nodes: list[Node] = []
        self._states: list[Tensor] = []  # For as many nodes as are up to date, [members, hidden] each.
        self._attention: list[float] = []
        self._signals: dict[int, float] = {}  # By the number of nodes read.

    def append(self, node: Node) -> None:
        self.nodes.append(node)

    def remove(self, index: int) -> None:
        del self.nodes[index], self._states[index:], self._attention[index:]
        self._signals = {size: signal for size, signal in self._signals.items() if size <= index}

    def signal(self) -> float:
        if len(self.nodes) not in self._signals:
            self._read_out([len(self.nodes)])
        return self._signals[len(self.nodes)]

    def signals(self) -> list[float]:
        """The signal as it stood after each node."""
        sizes = range(1, len(self.nodes) + 1)
        if missing := [size for size in sizes if size not in self._signals]:
            step = max(1, NODES_AT_ONCE // len(sizes))
            for start in range(0, len(missing), step):
                self._read_out(missing[start : start + step])
        return [self._signals[size] for size in sizes]

    def attention(self) -> list[float]:
        """The share of each node's attention that goes to the node before it. The rest is on its self-loop."""
        self._encode()
        return list(self._attention)

    @torch.no_grad()
    def _encode(self) -> None:
        known = len(self._states)
        if new := len(self.nodes) - known:
            model, tail = self._model(), GraphBatch.of([self.nodes[max(0, known - REACH) :]])
            graph = model.layers.graph(tail.edges, tail.sizes)
            states, attention = zip(*(member.encode(tail, graph) for member in model.members), strict=True)
            self._states += torch.stack(states, 1)[-new:]
            self._attention += (1 - torch.stack(attention).mean(0)[-new:]).tolist()  # The self-loops come last.

    @torch.no_grad()
    def _read_out(self, sizes: Sequence[int]) -> None:
        """Each of these prefixes is one session of a batch. The readout needs no edges."""
        self._encode()
        model, states = self._model(), torch.stack(self._states, 1)
        graph = model.layers.graph(torch.zeros(2, 0, dtype=torch.long), torch.tensor(sizes))
        by_member = zip(model.members, torch.cat([states[:, :size] for size in sizes], 1), strict=True)
        logits = torch.stack([member.predict(nodes, graph).logit for member, nodes in by_member])
        self._signals.update(zip(sizes, logits.sigmoid().mean(0).tolist(), strict=True))
