"""DepressionMIGNN's layers (its section 3.2), and the attention fusion that it is compared with."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

import torch
from pydantic import Field, NonNegativeInt, PositiveInt
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_sequence

from madsa.baselines.mignn.graph import RELATIONS, Graph, relation_graph
from madsa.errors import needs_extra

with needs_extra("research", "DepressionMIGNN"):
    from torch_geometric.nn import GATConv
    from torch_geometric.utils import scatter, softmax, to_dense_batch


@dataclass(frozen=True)
class Architecture:
    cells: PositiveInt = 64  # In each direction of each GRU.
    node_width: PositiveInt = 64
    window: NonNegativeInt = 10  # Utterances on each side.
    heads: PositiveInt = 4
    head_width: PositiveInt = 16
    dropout: Annotated[float, Field(ge=0, lt=1)] = 0.3
    instances: bool = True  # Without them, an interview is one mean vector.
    backward: bool = True  # Without it, an utterance hears only from earlier ones.
    fusion: Literal["rgcn-gat", "rgcn", "attention", "none"] = "rgcn-gat"


class Batch(NamedTuple):
    features: Mapping[str, Tensor]  # For each modality, [utterances, width], one interview after another.
    lengths: Tensor  # [interviews]


class Output(NamedTuple):
    scores: Tensor  # [interviews]
    states: dict[str, Tensor]  # [utterances, width] after each modality's GRU, and after each later layer.
    attention: tuple[Tensor, Tensor, Tensor] | None  # With `explain`, each edge's source, target and mean weight.


class RelationalConvolution(nn.Module):
    """Equations 3 and 4: an RGCN whose edge weights are a bilinear attention over each relation's neighbours."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.keys = nn.Linear(width, len(RELATIONS) * width, bias=False)
        self.values = nn.Linear(width, len(RELATIONS) * width)

    def forward(self, nodes: Tensor, graph: Graph) -> Tensor:
        count, width = nodes.shape
        sent = graph.source * len(RELATIONS) + graph.relation
        keys, values = (layer(nodes).view(-1, width).index_select(0, sent) for layer in (self.keys, self.values))
        logits = (nodes.index_select(0, graph.target) * keys).sum(1) / width**0.5
        weights = softmax(logits, graph.target * len(RELATIONS) + graph.relation, num_nodes=count * len(RELATIONS))
        return scatter(weights[:, None] * values, graph.target, dim_size=count).relu()


class Network(nn.Module):
    def __init__(self, widths: Mapping[str, int], architecture: Architecture) -> None:
        super().__init__()
        self.architecture = shape = architecture
        self.encoders = nn.ModuleDict(
            {modality: nn.GRU(width, shape.cells, bidirectional=True) for modality, width in widths.items()}
        )
        self.dropout = nn.Dropout(shape.dropout)
        context, attended = 2 * shape.cells * len(widths), shape.heads * shape.head_width
        if shape.fusion == "attention":
            self.node = nn.Linear(context, attended)
            self.attention = nn.MultiheadAttention(attended, shape.heads, batch_first=True)
        elif shape.fusion != "none":
            self.node = nn.Linear(context, shape.node_width)
            self.rgcn = RelationalConvolution(shape.node_width)
        if shape.fusion == "rgcn-gat":
            self.gat = GATConv(shape.node_width, shape.head_width, shape.heads, add_self_loops=False)
        fused = {"none": 0, "rgcn": shape.node_width}.get(shape.fusion, attended)
        self.score = nn.Linear(context + fused, 1)

    def forward(self, batch: Batch, explain: bool = False) -> Output:
        shape, (features, lengths) = self.architecture, batch
        interview = torch.repeat_interleave(lengths)
        if not shape.instances:
            features = {modality: scatter(rows, interview, reduce="mean") for modality, rows in features.items()}
            lengths, interview = torch.ones_like(lengths), interview.unique()
        states = self._encode(features, lengths)
        context = self.dropout(torch.cat(list(states.values()), 1))
        fused, attention = context[:, :0], None
        if shape.fusion == "attention":
            nodes, real = to_dense_batch(self.node(context), interview)
            attended, weights = self.attention(nodes, nodes, nodes, key_padding_mask=~real, need_weights=explain)
            fused = states["attention"] = nn.functional.elu(attended[real])
            if explain:
                target, source = (interview[:, None] == interview).nonzero().T
                attention = source, target, weights[real[:, :, None] & real[:, None]]
        elif shape.fusion != "none":
            graph = relation_graph(interview, shape.window, shape.backward)
            fused = states["rgcn"] = self.rgcn(self.node(context), graph)
        if shape.fusion == "rgcn-gat":  # Equations 5 and 6.
            edges = torch.stack([graph.source, graph.target])
            attended, (_, weights) = self.gat(fused, edges, return_attention_weights=True)
            fused = states["gat"] = nn.functional.elu(attended)
            attention = (graph.source, graph.target, weights.mean(1)) if explain else None
        each = self.score(torch.cat([context, self.dropout(fused)], 1))[:, 0]  # Equation 7.
        return Output(scatter(each, interview, reduce="mean"), states, attention)

    def _encode(self, features: Mapping[str, Tensor], lengths: Tensor) -> dict[str, Tensor]:
        """Equation 1. Only the row numbers are packed, so that wide features are never padded."""
        rows = torch.arange(int(lengths.sum()), device=lengths.device)
        packed = pack_sequence(list(rows.split(lengths.tolist())), enforce_sorted=False)
        back = packed.data.argsort()
        return {
            modality: encoder(packed._replace(data=self.dropout(features[modality][packed.data])))[0].data[back]
            for modality, encoder in self.encoders.items()
        }


def ccc_loss(predicted: Tensor, truth: Tensor) -> Tensor:
    """Equation 8: one less the concordance correlation over a batch."""
    covariance = ((predicted - predicted.mean()) * (truth - truth.mean())).mean()
    spread = predicted.var(correction=0) + truth.var(correction=0) + (predicted.mean() - truth.mean()) ** 2
    return 1 - 2 * covariance / spread.clamp(min=1e-8)
