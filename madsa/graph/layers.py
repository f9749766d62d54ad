"""PsyGAT's two graph layers, GATv2 and Set2Set: DGL's where it has a wheel, and the same in plain torch elsewhere."""

import os
from importlib.util import find_spec
from typing import Any, Protocol

import torch
from torch import Tensor, nn

_READOUT_STEPS = 4


class Layers(Protocol):
    """Each layer is called as DGL's is, with the result of `graph` and the node states, and has DGL's weight names."""

    def graph(self, edges: Tensor, sizes: Tensor) -> Any: ...
    def attention(self, width: int, heads: int) -> nn.Module: ...
    def readout(self, width: int) -> nn.Module: ...


class DglLayers:
    def __init__(self) -> None:
        os.environ.setdefault("DGLBACKEND", "pytorch")  # Otherwise DGL prints a notice and writes to the home folder.
        import dgl.nn

        self._dgl = dgl

    def graph(self, edges: Tensor, sizes: Tensor) -> Any:
        graph = self._dgl.graph((edges[0], edges[1]), num_nodes=int(sizes.sum()))
        graph.set_batch_num_nodes(sizes)
        return graph

    def attention(self, width: int, heads: int) -> nn.Module:
        return self._dgl.nn.GATv2Conv(width, width // heads, heads, allow_zero_in_degree=True)

    def readout(self, width: int) -> nn.Module:
        return self._dgl.nn.Set2Set(width, _READOUT_STEPS, 1)


class TorchLayers:
    def graph(self, edges: Tensor, sizes: Tensor) -> Any:
        return edges, sizes

    def attention(self, width: int, heads: int) -> nn.Module:
        return _GatV2(width, heads)

    def readout(self, width: int) -> nn.Module:
        return _Set2Set(width)


def installed_layers(on_gpu: bool = False) -> Layers:
    """DGL's wheel has no CUDA kernels."""
    return DglLayers() if find_spec("dgl") and not on_gpu else TorchLayers()


class _GatV2(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.fc_src, self.fc_dst = nn.Linear(width, width), nn.Linear(width, width)
        self.attn = nn.Parameter(torch.empty(1, heads, width // heads))
        for weight in (self.fc_src.weight, self.fc_dst.weight, self.attn):  # As DGL initialises them.
            nn.init.xavier_normal_(weight, nn.init.calculate_gain("relu"))
        for layer in (self.fc_src, self.fc_dst):
            nn.init.zeros_(layer.bias)

    def forward(self, graph: Any, nodes: Tensor, get_attention: bool = False) -> Tensor | tuple[Tensor, Tensor]:
        """-> new states [nodes, heads, width / heads], and with `get_attention` the weights [edges, heads, 1]"""
        (sources, targets), by_head = graph[0], (-1, *self.attn.shape[1:])
        sent = self.fc_src(nodes).index_select(0, sources).view(by_head)
        own = self.fc_dst(nodes).index_select(0, targets).view(by_head)
        scores = (nn.functional.leaky_relu(sent + own, 0.2) * self.attn).sum(2, keepdim=True)
        weights = _group_softmax(scores, targets, len(nodes))
        states = _group_sum(weights * sent, targets, len(nodes))
        return (states, weights) if get_attention else states


class _Set2Set(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(2 * width, width)

    def forward(self, graph: Any, nodes: Tensor) -> Tensor:
        """[nodes, width] -> [sessions, 2 * width]"""
        sessions, count = torch.repeat_interleave(graph[1]), len(graph[1])
        query = cell = read = nodes.new_zeros(count, nodes.shape[1])
        for _ in range(_READOUT_STEPS):
            query, cell = torch.lstm_cell(torch.cat([query, read], 1), (query, cell), *self.lstm.all_weights[0])
            scores = (nodes * query.index_select(0, sessions)).sum(1, keepdim=True)
            read = _group_sum(_group_softmax(scores, sessions, count) * nodes, sessions, count)
        return torch.cat([query, read], 1)


def _group_sum(values: Tensor, groups: Tensor, count: int) -> Tensor:
    return values.new_zeros(count, *values.shape[1:]).index_add(0, groups, values)


def _group_softmax(scores: Tensor, groups: Tensor, count: int) -> Tensor:
    index = groups.view(-1, *[1] * (scores.dim() - 1)).expand_as(scores)
    blank = scores.new_zeros(count, *scores.shape[1:])
    weights = (scores - blank.scatter_reduce(0, index, scores.detach(), "amax", include_self=False)[groups]).exp()
    return weights / _group_sum(weights, groups, count).index_select(0, groups)
