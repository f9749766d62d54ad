"""Causes, attribution and the graph's files, on the shipped models."""

import networkx
import pytest

from madsa import Dialogue, InputError, Turn
from madsa.graph.peus import find_peus

SAID = [
    "I went to the market on Saturday.",
    "I lost my job last month.",
    "My sister visited and we cooked together. <b>\x07",
    "Ever since losing my job I can't sleep and I feel worthless.",
]
DIALOGUE = Dialogue("d", tuple(turn for text in SAID for turn in (Turn("agent", "Go on."), Turn("user", text))))


def test_the_named_event_is_ranked_first(screener):
    assert screener.rank_causes(DIALOGUE, 7)[0] == 3
    assert sorted(screener.rank_causes(DIALOGUE, 7, window=3)) == [4, 5, 6]
    assert sorted(screener.rank_causes(DIALOGUE, 5, window=3, two_sided=True)) == [2, 3, 4, 6, 7]
    assert screener.rank_causes(DIALOGUE, 0) == []
    with pytest.raises(InputError):
        screener.rank_causes(DIALOGUE, 8)


def test_the_attribution_adds_up_and_the_graph_reads_back(screener):
    report, graph = screener.explain(DIALOGUE)
    assert sum(graph.attribution.values()) == pytest.approx(report.signal, abs=1e-3)
    assert graph.attribution["withdrawal"] == 0
    parsed = networkx.parse_graphml(graph.to_graphml(), node_type=int)
    assert parsed.nodes[7]["somatic"] == 1 and parsed.nodes[7]["somatic_span"] in SAID[3]
    links = [(first, second, kind) for first, second, kind in parsed.edges(data="kind")]
    assert sorted(links) == [(1, 3, "next"), (3, 5, "next"), (3, 7, "cause"), (5, 7, "next")]


def test_own_peus_replace_the_taggers_only_when_asked(screener):
    def labelled(category):
        return Dialogue("d", (Turn("user", SAID[0], extra={"peus": [{"category": category, "span": "market"}]}),))

    assert screener.score(labelled("Withdrawal"), own_peus=True).themes == {"withdrawal": ("market",)}
    assert "withdrawal" not in screener.score(labelled("withdrawal")).themes
    with pytest.raises(InputError, match="turn 1"):
        screener.score(labelled("shopping"), own_peus=True)


@pytest.mark.parametrize(
    ("text", "is_somatic"),
    [
        ("I can't sleep at night", True),
        ("I have no trouble sleeping", False),
        ("my brother can't sleep at night", False),
    ],
)
def test_the_tagger_respects_negation_and_whose_symptom_it_is(screener, text, is_somatic):
    assert ("somatic" in [peu.category for peu in find_peus(screener.models.reader.read("chat", text))]) == is_somatic
