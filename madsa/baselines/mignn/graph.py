"""The relation graph of DepressionMIGNN: each utterance is joined to those within a window of it."""

from dataclasses import dataclass

import torch
from torch import Tensor

SELF, FORWARD, BACKWARD = RELATIONS = range(3)


@dataclass(frozen=True)
class Graph:
    """Several interviews, with their utterances numbered in one run. Each tensor is [edges]."""

    source: Tensor
    target: Tensor
    relation: Tensor  # FORWARD runs from an earlier utterance to a later one.


def relation_graph(interview: Tensor, window: int, backward: bool = True) -> Graph:
    """`interview` [utterances] says which one each utterance is from. No edge joins two interviews."""
    count = len(interview)
    reach = min(window, count)
    offsets = torch.arange(-reach, reach + 1 if backward else 1, device=interview.device)
    target = torch.arange(count, device=interview.device)[:, None].expand(-1, len(offsets))
    source = target + offsets
    kept = (source >= 0) & (source < count) & (interview[source.clamp(0, count - 1)] == interview[target])
    source, target = source[kept], target[kept]
    return Graph(source, target, (source < target) * FORWARD + (source > target) * BACKWARD)
