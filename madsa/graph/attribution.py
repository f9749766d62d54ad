"""Attribution by feature group (PsyGAT 6.1): exact Shapley values of the signal."""

from collections.abc import Sequence
from itertools import compress, product
from math import comb

import torch

from madsa.graph.peus import CATEGORIES
from madsa.graph.psygat import Ensemble
from madsa.graph.session import NODES_AT_ONCE, GraphBatch, Node

GROUPS = ("text", *CATEGORIES)


@torch.no_grad()
def attribute(model: Ensemble, nodes: Sequence[Node]) -> dict[str, float]:
    """What each group adds to `baseline`, the signal of a session as long with every feature at zero."""
    if not nodes:
        return {}
    whole = GraphBatch.of([nodes])
    present = [True, *whole.peus.any(0).tolist()]
    # Every coalition of the groups that are present, from none of them to all: 512 at most.
    coalitions = list(product(*((0.0, 1.0) if is_present else (0.0,) for is_present in present)))
    signals = []
    for masks in torch.tensor(coalitions).split(max(1, NODES_AT_ONCE // len(nodes))):
        text, peus = masks[:, None, :1] * whole.text, masks[:, None, 1:] * whole.peus
        batch = GraphBatch.chained(text.flatten(0, 1), peus.flatten(0, 1), whole.sizes.repeat(len(masks)))
        signals += model.signal(batch).tolist()

    values, players = dict.fromkeys(GROUPS, 0.0), sum(present)
    for coalition, signal in zip(coalitions, signals, strict=True):
        size = int(sum(coalition))
        for group, is_in in compress(zip(GROUPS, coalition, strict=True), present):
            values[group] += signal / comb(players, size) / (size if is_in else size - players)
    return {"baseline": signals[0], **values}
