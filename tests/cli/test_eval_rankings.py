import json
from itertools import permutations

import pytest
from corpus_samples import reccon_json, write

from madsa.evaluation import metrics

GOLD = "id,relevant\nq1,a\nq2,b c\nq3,d\nq4,\n"
RANKED = "id,ranking\nq1,a b c\nq2,\"['a', 'c', 'b']\"\nq3,a|b|c\nq4,\n"


@pytest.fixture
def rank(run, tmp_path):
    def rank(files, *arguments):
        paths = [write(tmp_path, files) / name for name in files]
        flags = [part for pair in zip(("--gold", "--pred", "--versus"), paths, strict=False) for part in pair]
        status, out, error = run("eval", "rankings", "--json", *flags, *arguments)
        return error if status else json.loads(out)

    return rank


def test_hits_and_mrr_beside_the_mean_over_every_order(rank):
    result = rank({"gold.csv": GOLD, "pred.csv": RANKED}, "-k", 2, 1)
    assert (result["hit1"], result["hit2"], result["mrr"]) == pytest.approx((1 / 3, 2 / 3, 1 / 2))
    assert result["left_out"] == {"no relevant candidate": ["q4"]} and "empty rankings (1): 'q4'" in result["notes"][2]
    ranks = [metrics.reciprocal_rank(order, right) for right in ("a", "bc", "d") for order in permutations("abc")]
    baselines = [result["figures"][name]["baseline"]["value"] for name in ("hit2", "mrr")]
    assert baselines == pytest.approx([metrics.hit_at(ranks, 2), metrics.share(ranks)])


def test_a_corpus_with_causes_is_gold_and_the_baseline_is_the_nearest_turn(rank):
    lines = {
        name: json.dumps({"id": "reccon-test_1", "turn": 3, "ranking": order})
        for name, order in (("a.jsonl", [0, 2]), ("b.jsonl", [2, 0]))
    }
    mrr = rank({"dailydialog_test.json": reccon_json("test")} | lines, "--split", "test")["figures"]["mrr"]
    assert (mrr["value"], mrr["baseline"]["value"], mrr["versus"]["value"]) == pytest.approx((1, 1 / 3, 1 / 2))


@pytest.mark.parametrize(
    ("ranked", "cause"),
    [
        (RANKED.replace("a b c", "a b a"), "line 2: ranking holds a candidate twice"),
        (RANKED + "Q1,a\n", "line 6: the id 'Q1' comes twice"),
        (RANKED.replace("q3,a|b|c\n", ""), "no prediction: 'q3'"),
        ("id,turn,ranking\nq1,1.5,0\n", "must be indexes of turns"),
        (GOLD, "ranking must be a list"),
    ],
)
def test_a_bad_ranking_is_named(rank, ranked, cause):
    assert cause in rank({"gold.csv": GOLD, "pred.csv": ranked})
