import json

import pytest

from madsa import phq8

GOLD = "id,sleep,mood\na,0,2\nb,1,2\nc,3,2\nd,3,2\n"


@pytest.fixture
def compare(run, tmp_path):
    def compare(gold, predicted, *arguments, ending="csv"):
        (tmp_path / "gold.csv").write_text(gold)
        (tmp_path / f"pred.{ending}").write_text(predicted)
        return run("eval", "scores", "--gold", tmp_path / "gold.csv", "--pred", tmp_path / f"pred.{ending}", *arguments)

    return compare


@pytest.mark.parametrize(
    "predicted",
    [
        "id,sleep,mood\na,0,2\nb,3,2\nc,1,2\nd,3,2\n",
        "\ufeffRun 4, by me\n\nMood;ID; Sleep\r\n2;d;2,5\r\n;;\r\n2;c;0,5\r\n2;b;3\r\n2;a;0,49\r\n",
    ],
)
def test_qwk_is_on_the_whole_scale_and_an_undefined_item_is_left_out(compare, predicted):
    result = json.loads(compare(GOLD, predicted, "--json")[1])
    assert result["qwk"]["sleep"] == result["qwk"]["mean"] == pytest.approx(11 / 27)
    assert (result["qwk"]["mood"], result["undefined"]) == (None, 7)


@pytest.mark.parametrize(
    ("predicted", "cause"),
    [
        ("id,sleep\na,0\nb,1\nc,3\n", "no prediction: 'd'"),
        (GOLD + "e,1,1\n", "no true scores: 'e'"),
        (GOLD + "a,1,1\n", "line 6: the id 'a' comes twice"),
        (GOLD.replace("b,1", "b,4"), "line 3: sleep must be"),
        ("name,sleep\na,0\n", "no header row"),
    ],
)
def test_a_bad_row_is_named(compare, predicted, cause):
    status, _, error = compare(GOLD, predicted)
    assert (status, error.count("\n")) == (2, 1) and cause in error and "pred.csv" in error


def test_scores_and_estimates_are_never_mixed(compare):
    def report(name, score):
        items = dict.fromkeys(phq8.ITEMS, {"score": score, "estimate": 3.0 - (score or 0)})
        return json.dumps({"id": name, "items": items, "total": None, "estimate": 9, "possible_range": [0, 24]})

    reports = "\n".join(map(report, "abcd", (0, 1, 3, None)))
    scores = json.loads(compare(GOLD, reports, "--json", ending="jsonl")[1])
    assert (scores["qwk"]["sleep"], scores["unpredicted"]) == (1, 2)
    assert json.loads(compare(GOLD, reports, "--json", "--field", "estimate", ending="jsonl")[1])["qwk"]["sleep"] < 0
