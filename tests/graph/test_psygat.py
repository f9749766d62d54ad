from functools import cache

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from madsa.backbone.checkpoint import SHIPPED, Checkpoint
from madsa.backbone.heads import PEUS
from madsa.graph.layers import DglLayers, GeometricLayers, load_weights
from madsa.graph.live import LiveGraph
from madsa.graph.peus import Peu, peu_vector
from madsa.graph.plain_layers import PlainLayers
from madsa.graph.psygat import Ensemble
from madsa.graph.session import GraphBatch, Node


def sessions(*sizes):
    torch.manual_seed(0)
    return [[Node(torch.randn(384), (Peu(PEUS[(size + n) % 9], "x"),)) for n in range(size)] for size in sizes]


@cache
def shipped(layers):
    checkpoint = Checkpoint.open(SHIPPED / "psygat")
    model = Ensemble(layers(), checkpoint.settings["members"], len(checkpoint.settings["personas"])).eval()
    load_weights(model, checkpoint.tensors())
    return model


def test_coping_is_signed():
    assert peu_vector([Peu("protective", "x"), Peu("somatic", "x")]) == [0, 0, 0, 0, 0, 1, 0, -1]
    assert peu_vector([Peu("coping", "x")])[-1] == 1


def test_edges_chain_within_a_session_and_carry_the_change():
    batch = GraphBatch.of(sessions(2, 3))
    assert [edge for edge in batch.edges.T.tolist() if edge[0] != edge[1]] == [[0, 1], [2, 3], [3, 4]]
    assert not batch.changes[[0, 2]].any()
    assert torch.allclose(batch.changes[1], (batch.peus[1] - batch.peus[0]) / 2**0.5)


def test_dgl_and_pytorch_geometric_agree_on_the_shipped_weights():
    pytest.importorskip("dgl")
    batch = GraphBatch.of(sessions(1, 4, 9))
    assert torch.allclose(shipped(DglLayers).signal(batch), shipped(GeometricLayers).signal(batch), atol=1e-5)


def test_the_plain_layers_of_a_chat_agree_with_the_librarys():
    batch = GraphBatch.of(sessions(1, 4, 9, 300))
    torch.testing.assert_close(shipped(PlainLayers)(batch), shipped(GeometricLayers)(batch), atol=1e-4, rtol=1e-4)


def test_sessions_in_a_batch_do_not_affect_each_other(screener):
    graphs, model = sessions(1, 4, 9), screener.models.psygat
    alone = torch.cat([model.signal(GraphBatch.of([graph])) for graph in graphs])
    assert torch.allclose(model.signal(GraphBatch.of(graphs)), alone, atol=1e-5)


@pytest.mark.parametrize("layers", [DglLayers, GeometricLayers, PlainLayers])
@settings(max_examples=20)
@given(st.lists(st.tuples(st.sets(st.sampled_from(PEUS)), st.none() | st.integers(0), st.booleans()), max_size=14))
def test_a_graph_that_grows_and_is_corrected_equals_a_rebuild(layers, steps):
    if layers is DglLayers:
        pytest.importorskip("dgl")
    torch.manual_seed(0)
    graph = LiveGraph(shipped(layers))
    for categories, erased, is_read in steps:
        if erased is not None and len(graph.nodes) > 4:
            graph.remove(erased % len(graph.nodes))
        graph.append(Node(torch.randn(384), tuple(Peu(category, "x") for category in categories)))
        if is_read:
            rebuilt = shipped(layers).signal(GraphBatch.of([graph.nodes])).item()
            assert graph.signal() == pytest.approx(rebuilt, abs=1e-5)
