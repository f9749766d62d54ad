from dataclasses import replace
from itertools import permutations

import pytest
import torch

from madsa.graph.attribution import attribute
from madsa.graph.peus import Peu
from madsa.graph.session import GraphBatch, Node


def test_each_value_is_the_groups_mean_gain_over_every_order(screener):
    torch.manual_seed(0)
    nodes = [Node(torch.randn(384), (Peu(category, "x"),)) for category in ("somatic", "hopelessness", "somatic")]
    model = screener.models.psygat

    def signal(groups):
        kept = [
            replace(n, embedding=n.embedding * ("text" in groups), peus=n.peus * (n.peus[0].category in groups))
            for n in nodes
        ]
        return model.signal(GraphBatch.of([kept])).item()

    values = attribute(model, nodes)
    expected = dict.fromkeys(values, 0.0) | {"baseline": signal(())}
    for order in permutations(("text", "somatic", "hopelessness")):
        for at, group in enumerate(order):
            expected[group] += (signal(order[: at + 1]) - signal(order[:at])) / 6
    assert values == pytest.approx(expected, abs=1e-5)
