"""Causes, attribution and the graph's files, on the shipped models."""

import subprocess
import sys
from importlib.util import find_spec

import networkx
import pytest

from madsa import Dialogue, InputError, Turn
from madsa.corpora.licence import unquoted_graph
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
    assert (5, 7, graph.points[3].attention) in list(parsed.edges(data="attention")) and graph.points[3].attention > 0


def test_a_licensed_graph_holds_no_words_of_either_speaker(screener):
    graph = screener.explain(DIALOGUE)[1]
    for words in ("Go on", "job", "sleep"):
        assert words in repr(graph) and words not in repr(unquoted_graph(graph))


def test_a_chats_view_has_each_signal_and_the_generated_replys_similarity(screener):
    chat, signals = screener.chat(), []
    for message in (SAID[0], SAID[1]):
        turn = chat.send(message)
        signals.append(chat.report().signal)
        graph = chat.graph()
        assert turn.asks is None and 0 < graph.similarities.reply < 1
    assert graph.signals == pytest.approx(signals, abs=1e-3)
    assert sum(graph.points[1].emotion.values()) == pytest.approx(1)
    chat.send("Can we do the check-in?")
    assert chat.graph().similarities.reply is None


@pytest.mark.skipif(not find_spec("dgl"), reason="DGL has no wheel here")
def test_dgl_runs_a_chats_psygat_and_is_not_loaded_for_the_first_reply():
    program = """
import sys, madsa
screener = madsa.load()
chat = screener.chat()
chat.send("I had a long day.")
assert "dgl" not in sys.modules
assert chat.report().signal and type(screener.models.psygat.members[0].attention[0]).__module__.startswith("dgl.")
"""
    subprocess.run([sys.executable, "-c", program], check=True)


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
