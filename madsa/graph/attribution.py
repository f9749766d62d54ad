"""Attribution by feature group (PsyGAT 6.1): exact Shapley values of the signal."""

from collections.abc import Sequence

import numpy as np
import torch

from madsa.graph.peus import CATEGORIES
from madsa.graph.psygat import Ensemble
from madsa.graph.session import GraphBatch, Node

GROUPS = ("text", *CATEGORIES)
_NODES_AT_ONCE = 4000


def attribute(model: Ensemble, nodes: Sequence[Node]) -> dict[str, float]:
    """What each group adds to `baseline`, the signal of a session as long with every feature at zero."""
    import shap  # It takes seconds to import, and a chat never needs it.

    if not nodes:
        return {}
    whole = GraphBatch.of([nodes])

    @torch.no_grad()
    def signals(kept: np.ndarray) -> np.ndarray:
        results = []
        for masks in torch.tensor(kept, dtype=torch.float32).split(max(1, _NODES_AT_ONCE // len(nodes))):
            text, peus = masks[:, None, :1] * whole.text, masks[:, None, 1:] * whole.peus
            batch = GraphBatch.chained(text.flatten(0, 1), peus.flatten(0, 1), whole.sizes.repeat(len(masks)))
            results.append(model.signal(batch))
        return torch.cat(results).double().numpy()

    # With at most nine groups, the kernel method goes through every coalition of those that are present.
    explainer = shap.KernelExplainer(signals, np.zeros((1, len(GROUPS))))
    present = np.array([1.0, *whole.peus.any(0).tolist()])
    values = explainer.shap_values(present, nsamples=2 ** len(GROUPS), l1_reg=0, silent=True)
    return {"baseline": float(explainer.expected_value), **dict(zip(GROUPS, values.tolist(), strict=True))}
