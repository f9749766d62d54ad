"""The seam between PsyGAT and its graph library: DGL where it is installed, and PyTorch Geometric elsewhere."""

import os
from collections.abc import Mapping
from importlib.util import find_spec
from typing import Any, Protocol

import torch
from torch import Tensor, nn

READOUT_STEPS = 4


class Layers(Protocol):
    """Attention and readout layers are called with the result of `graph`, and node states."""

    def graph(self, edges: Tensor, sizes: Tensor) -> Any: ...
    def attention(self, width: int, heads: int) -> nn.Module: ...
    def attend(self, layer: nn.Module, graph: Any, nodes: Tensor) -> Tensor: ...
    def readout(self, width: int) -> nn.Module: ...
    def read_out(self, layer: nn.Module, graph: Any, nodes: Tensor) -> Tensor: ...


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

    def attend(self, layer: nn.Module, graph: Any, nodes: Tensor) -> Tensor:
        return layer(graph, nodes).flatten(1)

    def readout(self, width: int) -> nn.Module:
        return self._dgl.nn.Set2Set(width, READOUT_STEPS, 1)

    def read_out(self, layer: nn.Module, graph: Any, nodes: Tensor) -> Tensor:
        return layer(graph, nodes)


class GeometricLayers:
    def __init__(self) -> None:
        import torch_geometric.nn

        self._nn = torch_geometric.nn

    def graph(self, edges: Tensor, sizes: Tensor) -> Any:
        return edges, torch.repeat_interleave(sizes)

    def attention(self, width: int, heads: int) -> nn.Module:
        layer = self._nn.GATv2Conv(width, width // heads, heads, add_self_loops=False)
        layer.bias = None  # DGL's layer has none after the aggregation.
        return layer

    def attend(self, layer: nn.Module, graph: Any, nodes: Tensor) -> Tensor:
        return layer(nodes, graph[0])

    def readout(self, width: int) -> nn.Module:
        return self._nn.Set2Set(width, READOUT_STEPS)

    def read_out(self, layer: nn.Module, graph: Any, nodes: Tensor) -> Tensor:
        return layer(nodes, graph[1])


def installed_layers() -> Layers:
    """DGL's wheel has no CUDA kernels."""
    return DglLayers() if find_spec("dgl") and not torch.cuda.is_available() else GeometricLayers()


def stored_name(name: str) -> str:
    """A weight's name in a checkpoint, which is DGL's name for it."""
    name = name.replace(".lin_l.", ".fc_src.").replace(".lin_r.", ".fc_dst.")
    return name + "n" if name.endswith(".att") else name


def load_weights(model: nn.Module, stored: Mapping[str, Tensor]) -> None:
    """A checkpoint from 0.1.0 has no weights for the readings. Left at zero, they leave its signal as it was."""
    stored = {name: value for name, value in model.state_dict().items() if name.endswith(".readings")} | dict(stored)
    model.load_state_dict({name: stored[stored_name(name)] for name in model.state_dict()})
