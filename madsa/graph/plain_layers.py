"""PsyGAT's layers in plain torch, for running trained weights.

Importing a graph library would cost a chat up to five seconds and 0.2 GB, and its calls take longer than these sums.
"""

from typing import Any

import torch
from torch import Tensor, nn

from madsa.graph.layers import READOUT_STEPS


class PlainLayers:
    """The weights have DGL's names."""

    def graph(self, edges: Tensor, sizes: Tensor) -> Any:
        return edges, sizes

    def attention(self, width: int, heads: int) -> nn.Module:
        layer = nn.ModuleDict({"fc_src": nn.Linear(width, width), "fc_dst": nn.Linear(width, width)})
        layer.attn = nn.Parameter(torch.zeros(1, heads, width // heads))
        return layer

    def attend(self, layer: Any, graph: Any, nodes: Tensor) -> Tensor:
        """GATv2."""
        (sources, targets), by_head = graph[0], (-1, *layer.attn.shape[1:])
        sent, own = layer.fc_src(nodes)[sources].view(by_head), layer.fc_dst(nodes)[targets].view(by_head)
        scores = (nn.functional.leaky_relu(sent + own, 0.2) * layer.attn).sum(2, keepdim=True)
        return _softmax_sums(scores, sent, targets, len(nodes)).flatten(1)

    def readout(self, width: int) -> nn.Module:
        return nn.ModuleDict({"lstm": nn.LSTM(2 * width, width)})

    def read_out(self, layer: Any, graph: Any, nodes: Tensor) -> Tensor:
        """Set2Set."""
        sessions, count = torch.repeat_interleave(graph[1]), len(graph[1])
        query = cell = read = nodes.new_zeros(count, nodes.shape[1])
        for _ in range(READOUT_STEPS):
            query, cell = torch.lstm_cell(torch.cat([query, read], 1), (query, cell), *layer.lstm.all_weights[0])
            read = _softmax_sums((nodes * query[sessions]).sum(1, keepdim=True), nodes, sessions, count)
        return torch.cat([query, read], 1)


def _softmax_sums(scores: Tensor, values: Tensor, groups: Tensor, count: int) -> Tensor:
    """For each of `count` groups, its rows of `values` weighted by the softmax of their scores."""
    index = groups.view(-1, *[1] * (scores.dim() - 1)).expand_as(scores)
    blank = scores.new_zeros(count, *scores.shape[1:])
    weights = (scores - blank.scatter_reduce(0, index, scores, "amax", include_self=False)[groups]).exp()
    sums = values.new_zeros(count, *values.shape[1:]).index_add(0, groups, weights * values)
    return sums / blank.index_add(0, groups, weights)
