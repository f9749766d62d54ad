import csv
import json
from dataclasses import dataclass, replace
from importlib import import_module

import pytest

from madsa.corpora.splits import SplitSettings, divide
from madsa.dialogue import Dialogue, Turn
from madsa.experiments import report
from madsa.experiments.report import Cell, Excerpt, Finding, Results, Row, Table
from madsa.experiments.study import Study, budget_settings, described
from madsa.names import PAPERS


def study_of(out, text="Hello.", **extra):
    dialogues = [Dialogue(str(n), (Turn("user", text),), {"total": 12 * (n % 2)}, extra) for n in range(20)]
    return Study("paper", "default", 0, SplitSettings(), [divide("own", dialogues, SplitSettings(), 0)], out)


def test_a_step_is_kept_until_the_data_settings_or_seed_change(tmp_path):
    study = study_of(tmp_path)
    assert study.step("a", lambda job: (1, 2)) == [1, 2]
    assert study_of(tmp_path).step("a", lambda job: 3) == [1, 2]
    assert study.step("b", lambda job: 3) == 3
    assert study_of(tmp_path, "Goodbye.").step("a", lambda job: 4) == 4
    assert replace(study, seed=1).step("a", lambda job: 5) == 5
    assert replace(study, settings=SplitSettings(50)).step("a", lambda job: 6) == 6


def test_a_killed_step_finds_its_resume_file(tmp_path):
    def killed(job):
        (job.out / "resume.pt").write_text("epoch 3")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        study_of(tmp_path).step("a", killed)
    assert study_of(tmp_path).step("a", lambda job: (job.out / "resume.pt").read_text()) == "epoch 3"
    assert not list(tmp_path.rglob("resume*"))


def test_a_config_changes_only_what_it_names(tmp_path):
    @dataclass(frozen=True)
    class Settings:
        inner: SplitSettings = SplitSettings(7)

    (tmp_path / "c.yaml").write_text("inner: {report_on: dev}")
    assert budget_settings("paper", Settings, "default", tmp_path / "c.yaml").inner == SplitSettings(7, report_on="dev")


@pytest.mark.parametrize("paper", PAPERS)
def test_each_paper_has_three_budgets(paper):
    kind = import_module(f"madsa.experiments.{PAPERS[paper]}").Settings
    quick, default, full = (budget_settings(paper, kind, budget) for budget in ("quick", "default", "full"))
    assert quick != default != full and default.max_dialogues and not full.max_dialogues


def test_changed_features_are_not_met_with_old_steps(tmp_path):
    (features := tmp_path / "300_COVAREP.csv").write_text("1,2")
    before = study_of(tmp_path, media={"covarep": str(features)}).folder
    features.write_text("1,2,3")
    assert study_of(tmp_path, media={"covarep": str(features)}).folder != before


def test_the_report_sets_ours_beside_the_paper_and_withholds_licensed_words(tmp_path):
    study = study_of(tmp_path, corpus="daic-woz", licensed=True)
    rows = [Row("Theirs", published={"F1": 0.71}), Row("=Ours", {"F1": Cell(0.5, (0.4, 0.6))}, {"F1": 0.9})]
    sections = [
        Table("table-1", "Table 1", ["F1"], rows, described(study.data)),
        Table("words", "Words", ["Word"], [Row("1", {"Word": "zebra"})], "", quotes_text=True),
        Excerpt("An excerpt", [("Participant", [("<b>zebra</b>", True)])]),
    ]
    results = Results("Title", sections, [Finding("It works", False, "0.5")])

    page = report.write(replace(study, quote_licensed=True), results).read_text()
    assert "<mark>&lt;b&gt;zebra" in page and "Theirs (quoted, not run)" in page and "paper 0.9" in page
    assert "own (real), 4 held-out dialogues" in page and "did not hold" in page
    theirs, ours = csv.DictReader((tmp_path / "tables/table-1.csv").read_text("utf-8-sig").splitlines())
    assert (theirs["quoted"], theirs["ours"], ours["row"], ours["low"]) == ("True", "", "'=Ours", "0.4")

    report.write(study, results)
    assert not any("zebra" in file.read_text() for file in tmp_path.rglob("*.*"))
    assert json.loads((tmp_path / "results.json").read_text())["withheld"] == ["Words", "An excerpt"]
