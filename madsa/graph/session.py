"""The session graph (PsyGAT 3.3): a chain of the person's messages."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from madsa.graph.peus import Peu, peu_vector


@dataclass(frozen=True)
class Node:
    embedding: Tensor
    peus: tuple[Peu, ...]


@dataclass(frozen=True)
class GraphBatch:
    """One or more sessions as one graph. Each node has an edge from the one before it, and one to itself."""

    text: Tensor  # [nodes, sentence width]
    peus: Tensor  # [nodes, categories]
    changes: Tensor  # [nodes, categories]: the normalised PEU difference on each node's incoming edge
    edges: Tensor  # [2, edges]
    sizes: Tensor  # [sessions]

    @classmethod
    def of(cls, sessions: Sequence[Sequence[Node]]) -> "GraphBatch":
        nodes = [node for session in sessions for node in session]
        sizes = torch.tensor([len(session) for session in sessions])
        peus = torch.stack([peu_vector(node.peus) for node in nodes])
        follows = torch.ones(len(nodes), dtype=torch.bool)
        follows[sizes.cumsum(0) - sizes] = False
        changes = nn.functional.normalize(peus - peus.roll(1, 0), dim=1) * follows[:, None]
        every = torch.arange(len(nodes))
        edges = torch.stack([torch.cat([every[follows] - 1, every]), torch.cat([every[follows], every])])
        return cls(torch.stack([node.embedding for node in nodes]), peus, changes, edges, sizes)

    def to(self, device: torch.device, **_: object) -> "GraphBatch":
        return GraphBatch(*(value.to(device) for value in vars(self).values()))
