import json
import re
import subprocess
import sys

import corpus_samples
import pytest
from corpus_samples import items_of, lines_of, split_of

from madsa import phq8
from madsa.experiments.bench.evaluation import eval_speed

GOLD = "id,sleep,mood\na,0,2\nb,1,2\nc,3,2\nd,3,2\n"
TOTALS = "id,total\na,2\nb,9\nc,10\nd,20\ne,4\n"


@pytest.fixture
def compare(run, tmp_path):
    """The gold is a table's text, or a path."""

    def compare(gold, predicted, *arguments, ending="csv"):
        if isinstance(gold, str):
            gold = corpus_samples.write(tmp_path, {"gold.csv": gold}) / "gold.csv"
        (tmp_path / f"pred.{ending}").write_text(predicted)
        return run("eval", "scores", "--gold", gold, "--pred", tmp_path / f"pred.{ending}", "--draws", 100, *arguments)

    return compare


@pytest.fixture
def result(compare):
    def result(*arguments, **ending):
        status, out, error = compare(*arguments, "--json", **ending)
        assert status == 0, error
        printed = json.loads(out, parse_constant=pytest.fail)
        return printed | {name: figure["value"] for name, figure in printed["figures"].items()}

    return result


@pytest.mark.parametrize(
    "predicted",
    [
        "id,sleep,mood\na,0,2\nb,3,2\nc,1,2\nd,3,2\n",
        "\ufeffRun 4, by me\n\nMood;ID; Sleep\r\n2;d;2,5\r\n;;\r\n2;c;0,5\r\n2;b;3\r\n2;a;0,49\r\n",
    ],
)
def test_qwk_is_on_the_whole_scale_and_an_undefined_item_is_left_out(compare, result, predicted):
    found = result(GOLD, predicted)
    assert found["qwk"]["sleep"] == found["qwk"]["mean"] == pytest.approx(11 / 27)
    assert (found["qwk"]["mood"], found["undefined"], found["rounding"]) == (None, 7, "half up")
    table = compare(GOLD, predicted)[1]
    assert re.search(r"mood +4 +undefined", table) and "left out of the mean QWK: 7" in table


@pytest.mark.parametrize(
    ("predicted", "cause"),
    [
        ("id,sleep\na,0\nb,1\nc,3\n", "no prediction: 'd'"),
        (GOLD + "e,1,1\n", "no true scores: 'e'"),
        (GOLD + "a,1,1\n", "line 6: the id 'a' comes twice"),
        (GOLD + "300,1,1\n300_P,1,1\n", "line 7: the id '300_P' comes twice"),
        (GOLD + ",1,1\n", "line 6: has no id"),
        (GOLD.replace("b,1", "b,4"), "line 3: sleep must be a number from 0 to 3, or blank (id 'b')"),
        (GOLD.replace("b,1", "b,-1").replace("d,3", "d,inf"), "(id 'b'); line 5: sleep must be"),
        ("id,binary\na,0.7\n", "binary must be 0 or 1"),
        ("id,probability\na,70\n", "probability must be a number from 0 to 1"),
        ("id,total,PHQ8_Score\na,1,2\n", "two names for one value"),
        ("id,guess\na,1\n", "holds none of interest"),
        ("id,prediction\na,1\nb,3\n", "unclear what is in 'prediction'"),
        ("id,class,probability\na,0,0.8\nb,1,0.9\n", "that of the predicted class"),
        ("id,sleep,sleep_pred_v2\na,0,1\n", "unclear what is in 'sleep_pred_v2'"),
        ("id,total\na,1\nb,1\nc,1\nd,1\n", "nothing to compare"),
        ("name,sleep\na,0\n", "no header row"),
    ],
)
def test_a_bad_row_is_named(compare, predicted, cause):
    status, _, error = compare(GOLD, predicted)
    assert (status, error.count("\n")) == (2, 1) and cause in error and "pred.csv" in error


def test_whatever_is_not_counted_or_is_changed_is_named(result):
    found = result(TOTALS + "f,\n", "id,total,slep\na,-1,0\nb,,0\nc,30,0\nf,3,0\nz,3,0\n", "--partial", "--clip")
    assert (found["mae"], found["figures"]["mae"]["n"]) == (8, 2)
    left_out = {reason.partition(" (")[0]: ids for reason, ids in found["left_out"].items()}
    assert (left_out["no prediction"], left_out["no true scores"]) == (["d", "e"], ["z"])
    assert (left_out["blank true totals"], left_out["blank predicted totals"]) == (["f"], ["b"])
    assert all(words in " ".join(found["notes"]) for words in ("scale (2): 'a', 'c'", "not read (1): 'slep'"))


def test_scores_and_estimates_are_never_mixed(compare, result):
    def report(name, score):
        items = dict.fromkeys(phq8.ITEMS, {"score": score, "estimate": 3.0 - (score or 0)})
        return json.dumps({"id": name, "items": items, "total": None, "estimate": 9, "band": "severe", "signal": 0.9})

    reports = "\n".join(map(report, "abcd", (0, 1, 3, None)))
    scores = result(GOLD, reports, ending="jsonl")
    assert (scores["qwk"]["sleep"], scores["unpredicted"], scores["field"]) == (1, 2, "score")
    assert "the field score of its reports" in compare(GOLD, reports, ending="jsonl")[1]
    assert result(GOLD, reports, "--field", "estimate", ending="jsonl")["qwk"]["sleep"] < 0
    signals = result(TOTALS, reports, "--field", "signal", "--partial", ending="jsonl")
    assert (signals["mae"], signals["sensitivity"], signals["specificity"]) == (None, 1, 0)
    mixed = reports + '\n{"id": "e", "total": 3}'
    assert "would mix" in compare(TOTALS, mixed, "--field", "estimate", ending="jsonl")[2]
    assert "add --field estimate" in compare(GOLD, report("a", None), ending="jsonl")[2]


def test_totals_alone_give_errors_classes_and_baselines(result):
    found = result(TOTALS, "Participant_ID,PHQ8_Score\na,4\nb,12\nc,9.5\nd,20\ne,4\n")
    assert (found["mae"], found["rmse"], found["identical"]) == pytest.approx((1.1, 2.65**0.5, 0.6))
    assert (found["sensitivity"], found["specificity"], found["auc"]) == pytest.approx((1 / 2, 2 / 3, 5 / 6))
    assert (found["f1_positive"], found["macro_f1"]) == pytest.approx((1 / 2, 7 / 12))
    baselines = {name: figure["baseline"]["value"] for name, figure in found["figures"].items() if figure["n"]}
    expected = {"mae": 4.8, "rmse": 39.2**0.5, "ccc": 0, "icc": 0, "accuracy": 0.6, "macro_f1": 0.375, "auc": 0.5}
    assert {name: baselines[name] for name in expected} == pytest.approx(expected)
    assert all(found["figures"][name]["interval"] for name in baselines)


@pytest.mark.parametrize(
    ("column", "values", "rule", "auc"),
    [
        ("binary", [False, True, True, True, False], "as given", None),
        ("class", ["control", "Depressed", "yes", 1.0, "Non-depressed"], "as given", None),
        ("probability", [0.1, 0.5, 0.9, 0.8, 0.49], "probability >= 0.5", 1),
        ("band", ["none", "moderate", "moderate", "Moderately severe", "minimal"], "a band from moderate up", None),
    ],
)
def test_classes_and_probabilities_alone(result, column, values, rule, auc):
    lines = "\n".join(
        json.dumps({"id": name, "total": None, column: each}) for name, each in zip("abcde", values, strict=True)
    )
    found = result(TOTALS, lines, ending="jsonl")
    assert (found["macro_f1"], found["predicted_class"], found["auc"], found["mae"]) == (0.8, rule, auc, None)
    assert found.get("band_accuracy") == (0.6 if column == "band" else None)


@pytest.mark.parametrize(
    ("ending", "predicted"),
    [
        ("csv", "id,prediction\na,4\nb,12"),
        ("csv", "session,y_true,y_pred\na,2,4\nb,9,12"),
        ("csv", "Participant_ID,PHQ8_Score,PHQ8_Binary,PHQ8_Score_pred\na,2,0,4\nb,9,0,12"),
        ("txt", "subject_id\tphq8\na\t4\nb\t12"),
        ("json", '{"a": 4, "b": 12}'),
        ("json", '{"a": {"score": 4}, "b": {"score": 12}}'),
        ("json", '{"model": "x", "predictions": [{"id": "a", "total": 4}, {"id": "b", "total": 12}]}'),
        ("jsonl", '{"id": "a", "labels": {"total": 2}, "pred": 4}\n{"id": "b", "labels": {"total": 9}, "pred": 12}'),
    ],
)
def test_predictions_are_found_as_other_models_write_them(result, ending, predicted):
    found = result("id,total\na,2\nb,9", predicted, ending=ending)
    assert (found["mae"], found["accuracy"]) == (2.5, 0.5)


@pytest.mark.parametrize(("cells", "key"), [("0 1", "binary"), ("0.2 0.7", "probability"), ("mild severe", "band")])
def test_what_a_vague_column_was_taken_for_is_printed(result, cells, key):
    found = result("id,total\na,2\nb,19", lines_of([("id", "pred"), *zip("ab", cells.split(), strict=True)]))
    assert (found["accuracy"], found["mae"]) == (1, None) and f"'pred' as {key}" in " ".join(found["notes"])


@pytest.mark.parametrize(
    "names",
    [
        [f"phq{place}" for place in range(1, 9)],
        [f"item_{place}" for place in range(8)],
        [f"pred_q{place}" for place in range(1, 9)],
        "NoInterest Depressed Sleep Tired Appetite Failure Concentrating Moving".split(),
    ],
)
def test_all_eight_items_may_have_short_names(result, names):
    rows = [(person, *((person + place) % 4 for place in range(8))) for person in range(3)]
    predicted = lines_of(row[::-1] for row in [("id", *names), *rows])
    assert result(lines_of([("id", *phq8.ITEMS), *rows]), predicted)["qwk"]["mean"] == 1


def test_totals_that_are_all_the_true_ones_are_queried(compare):
    assert "every total is the true one" in compare(TOTALS, TOTALS)[1]


def test_a_label_beside_a_probability_is_not_taken_for_the_prediction(result):
    gold = "id,label\na,0\nb,1\n"
    assert result(gold, gold)["accuracy"] == 1
    assert result(gold, "id,label,probability\na,0,0.9\nb,1,0.1\n")["accuracy"] == 0


def test_the_true_class_is_the_total_unless_the_released_column_is_chosen(result, tmp_path):
    labels = "Participant_ID,PHQ8_Binary,PHQ8_Score,Gender\n408,0,2,1\n409,0,10,1\n410,1,15,0\n"
    gold = corpus_samples.write(tmp_path, {"dev_split_Depression_AVEC2017.csv": labels})
    predicted = "id,binary\n408_P,0\n409_P,1\n410_P,1\n"
    found = result(gold / "dev_split_Depression_AVEC2017.csv", predicted)
    assert (found["accuracy"], found["true_class"]) == (1, "total >= 10") and "(1): '409'" in " ".join(found["notes"])
    found = result(gold, predicted, "--binary", "released")
    assert (found["accuracy"], found["true_class"]) == (2 / 3, "the released binary column")


@pytest.mark.parametrize("corpus", [corpus_samples.daic_woz, corpus_samples.e_daic])
def test_a_corpus_as_received_is_gold_for_a_chosen_split(compare, result, tmp_path, corpus):
    gold = corpus(tmp_path / "corpus", sessions=4, packed=True)
    rows = [(f"{300 + person}_P", *(items_of(person) if split_of(person) == "dev" else [0] * 8)) for person in range(4)]
    predicted = lines_of([("id", *phq8.ITEMS), *rows])
    found = result(gold, predicted, "--split", "dev")
    assert (found["mae"], found["qwk"]["mean"], found["figures"]["mae"]["n"]) == (0, 1, 2)
    assert result(gold, predicted)["mae"] > 0
    assert "has no ids in the test split" in compare(gold, predicted, "--split", "test")[2]


def test_bdi_is_never_taken_for_a_phq8_total(result, tmp_path):
    scores = {"203_1": 5, "204_1": 13, "205_2": 40}
    gold = corpus_samples.write(
        tmp_path / "avec", {f"{name}_Depression.csv": f"{each}" for name, each in scores.items()}
    )
    predicted = "id,bdi\n203_1_Freeform_video,5\n204_1_Freeform,10\n205_2_Freeform,43\n"
    found = result(gold, predicted, "--task", "Freeform")
    assert (found["mae"], found["accuracy"], found["scale"], found["true_class"]) == (2, 1, "BDI-II", "total >= 14")
    assert result(gold, "id,y_pred\n203_1,5\n204_1,10\n205_2,43\n", "--task", "northwind")["mae"] == 2
    found = result(gold, predicted.replace("bdi", "total").replace("43", "20"), "--task", "freeform")
    assert (found["mae"], found["auc"]) == (None, 1) and "totals are not compared" in " ".join(found["notes"])


def test_corpora_with_classes_only(result, tmp_path):
    androids = corpus_samples.androids(tmp_path / "androids", people=2)
    found = result(androids, "id,probability\n01_CM30_1,0.2\n01_PM31_2,0.7\n", "--task", "interview")
    assert (found["auc"], found["brier"]) == pytest.approx((1, 0.065))
    assert result(androids, "file,class\n01_CM30_1.wav,HC\n01_PM31_2.wav,PT\n", "--task", "reading")["accuracy"] == 1
    annomi = corpus_samples.write(tmp_path / "annomi", {"AnnoMI-simple.csv": corpus_samples.annomi_csv(2)})
    for gold in (annomi, annomi / "AnnoMI-simple.csv"):
        assert result(gold, "id,binary\nannomi-0,1\nannomi-1,1\n")["accuracy"] == 0.5


def test_evidenced_counts_only_the_items_that_the_words_settle(compare, result, tmp_path):
    said = zip("abcd", (0, 1, 3, 3), ("frequency", "frequency", "frequency", "none"), strict=True)
    labels = {name: {"items": {"sleep": score}, "evidence": {"sleep": kind}} for name, score, kind in said}
    gold = tmp_path / "gold.jsonl"
    gold.write_text("\n".join(json.dumps({"id": name, "turns": [], "labels": each}) for name, each in labels.items()))
    assert result(gold, GOLD.replace("d,3", "d,0"), "--evidenced")["qwk"]["sleep"] == 1
    assert "--evidenced needs" in compare(GOLD, GOLD, "--evidenced")[2]


def test_two_systems_are_compared_on_the_rows_that_both_answer(result, tmp_path):
    (tmp_path / "other.csv").write_text("id,total,probability\na,3,0.5\nb,10,0.5\nc,11,0.5\nd,21,0.5\ne,,0.5\n")
    figures = result(TOTALS, TOTALS, "--versus", tmp_path / "other.csv")["figures"]
    versus = figures["mae"]["versus"]
    assert (figures["mae"]["n"], versus["other"]["value"], versus["value"], versus["interval"]) == (4, 1, -1, [-1, -1])
    assert versus["p"] == pytest.approx(2 / 2**4, abs=0.08) and figures["auc"]["versus"]["value"] == 0.5


def test_the_report_is_one_file_with_its_plots_and_an_id_stays_text(compare, tmp_path):
    gold = "id,total,sleep\na,2,0\nb,12,3\n<script>,4,1\n"
    predicted = "id,total,sleep,probability\na,3,0,0.1\nb,11,2,0.8\n"
    assert compare(gold, predicted, "--partial", "--html", tmp_path / "out" / "report.html")[0] == 0
    page = (tmp_path / "out" / "report.html").read_text()
    assert re.findall('src="(.{15})', page) == ["data:image/png;"] * 3
    assert "<td>mae</td><td>2</td><td>1.000</td>" in page and "&lt;script&gt;" in page and "<script" not in page
    assert "would write over an input" in compare(gold, predicted, "--html", tmp_path / "pred.csv")[2]


def test_scoring_files_imports_no_model_library(tmp_path):
    corpus_samples.write(tmp_path, {"gold.csv": TOTALS, "ranks.csv": "id,relevant,ranking\na,x,y x\n"})
    script = """
import sys
from madsa.cli.main import main
for arguments in ("scores --gold gold.csv --pred gold.csv", "rankings --gold ranks.csv --pred ranks.csv",
                  "replies --refs gold.csv --hyps gold.csv --html replies.html"):
    assert main(["eval", *arguments.split()]) == 0
heavy = {"torch", "transformers", "onnxruntime", "ctranslate2", "sklearn", "scipy", "pandas", "matplotlib"}
assert not heavy & sys.modules.keys(), heavy & sys.modules.keys()
"""
    process = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert process.returncode == 0, process.stderr


def test_the_benchmarks_two_sides_give_the_same_values():
    assert eval_speed(rows=50).largest_gap < 1e-9
