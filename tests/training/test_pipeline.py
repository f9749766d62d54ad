"""Every recipe, on the quick settings and stand-ins for the public corpora."""

from pathlib import Path

import numpy as np
import pytest
from corpus_samples import dailydialog_zip, empathetic_csv, reccon_json

import madsa
from madsa.backbone.models.checkpoint import SHIPPED, Checkpoint
from madsa.cli.main import main
from madsa.names import MODELS

QUICK = Path(__file__).parents[2] / "configs" / "quick.yaml"


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    folder = tmp_path_factory.mktemp("public")
    for name in ("empatheticdialogues", "dailydialog", "nhanes", "reccon"):
        (folder / name).mkdir()
    (folder / "empatheticdialogues" / "train.csv").write_text(empathetic_csv())
    (folder / "dailydialog" / "train.zip").write_bytes(dailydialog_zip("train"))
    for split in ("train", "valid", "test"):
        (folder / "reccon" / f"dailydialog_{split}.json").write_text(reccon_json(split))
    rng = np.random.default_rng(0)
    people = rng.binomial(3, rng.random((300, 1)), (300, 8))
    header = ",".join(f"DPQ0{number}0" for number in range(1, 9))
    np.savetxt(folder / "nhanes" / "DPQ_X.csv", people, "%d", ",", header=header, comments="")
    return folder


def test_one_command_trains_everything_once(public, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MADSA_CACHE", str(tmp_path / "cache"))
    command = ["train", "all", "--data", str(public), "--out", str(tmp_path / "out"), "--config"]
    assert main([*command, str(QUICK)]) == 0
    assert capsys.readouterr().err.count(": training") == len(MODELS)
    retrained, shipped = madsa.load(tmp_path / "out"), madsa.load()
    assert retrained.assess_risk("a long week").probability != shipped.assess_risk("a long week").probability
    (chat := retrained.chat()).send("a long week")
    assert len(chat.conversation.exchanges) == 1
    assert all(
        Checkpoint.open(tmp_path / "out" / m).fingerprint != Checkpoint.open(SHIPPED / m).fingerprint for m in MODELS
    )

    changed = tmp_path / "changed.yaml"
    changed.write_text(QUICK.read_text().replace("psygat: {epochs: 2", "psygat: {epochs: 1"))
    assert main([*command, str(changed)]) == 0
    progress = capsys.readouterr().err
    assert progress.count("up to date") == len(MODELS) - 1 and "psygat: training" in progress


def test_psygat_trains_on_own_dialogues_with_their_questions(tmp_path):
    corpus, config = tmp_path / "own.jsonl", tmp_path / "config.yaml"
    assert main(["synth", "personas", "-n", "50", "--monologues", "1", "--out", str(corpus)]) == 0
    config.write_text(f"psygat: {{epochs: 1, members: 1, dialogues: '{corpus}', own_peus: true, with_question: true}}")
    assert main(["train", "psygat", "--config", str(config), "--out", str(tmp_path / "out")]) == 0

    def signal(question):
        turns = (madsa.Turn("agent", question), madsa.Turn("user", "Not really."))
        return screener.score(madsa.Dialogue("d", turns)).signal

    screener = madsa.load(tmp_path / "out")
    assert len({signal(question) for question in ("Are you happy?", "Do you hate your life?", "Any pets?")}) > 1
