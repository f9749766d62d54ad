"""Every recipe, on the quick settings and stand-ins for the public corpora."""

import zipfile
from pathlib import Path

import numpy as np
import pytest

import madsa
from madsa import phq8
from madsa.cli.main import main
from madsa.corpora.library import Library
from madsa.data_synth.induce import Mix, induce

QUICK = Path(__file__).parents[2] / "configs" / "quick.yaml"


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    folder = tmp_path_factory.mktemp("public")
    for name in ("empatheticdialogues", "dailydialog", "nhanes"):
        (folder / name).mkdir()
    for split in ("train", "valid"):
        rows = [f"{split}:1,1,sad,,,I lie awake and feel so tired,,", f"{split}:1,2,sad,,,Is it raining?,,"]
        rows += [f"{split}:2,1,proud,,,I won the raffle,,", f"{split}:2,2,proud,,,Well done!,,"]
        (folder / "empatheticdialogues" / f"{split}.csv").write_text("\n".join(rows))
    for split in ("train", "validation"):
        with zipfile.ZipFile(folder / "dailydialog" / f"{split}.zip", "w") as archive:
            archive.writestr(f"{split}/dialogues_{split}.txt", f"Is this the {split} ? __eou__ Yes . __eou__")
            archive.writestr(f"{split}/dialogues_emotion_{split}.txt", "0 0")
    rng = np.random.default_rng(0)
    people = rng.binomial(3, rng.random((300, 1)), (300, 8))
    header = ",".join(f"DPQ0{number}0" for number in range(1, 9))
    np.savetxt(folder / "nhanes" / "DPQ_X.csv", people, "%d", ",", header=header, comments="")
    return folder


def test_induced_answers_carry_their_labels(public, screener):
    library = Library(public)

    def draw(mix):
        return induce(library, "dev", screener.models.sentences, count=60, sources=4, mix=mix, seed=1)

    written = {(row["item"], row["text"]): row["score"] for row in library.written("dev", "answers")}
    complete = draw(Mix(complete=1, partial=0, monologue=0))
    assert complete == draw(Mix(complete=1, partial=0, monologue=0))
    for dialogue in complete:
        answers = {turn.answers: written[turn.answers, turn.text] for turn in dialogue.turns if turn.answers}
        assert answers == dialogue.labels["items"] and set(answers) == set(phq8.ITEMS)

    by_the_paper = draw(Mix(complete=0, partial=0, monologue=0))
    asked = [sum(turn.answers is not None for turn in dialogue.turns) for dialogue in by_the_paper]
    assert min(asked) == 0 < max(asked)


def test_one_command_trains_everything_once(public, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MADSA_CACHE", str(tmp_path / "cache"))
    command = ["train", "all", "--data", str(public), "--out", str(tmp_path / "out"), "--config"]
    assert main([*command, str(QUICK)]) == 0
    assert capsys.readouterr().err.count(": training") == 5
    assert madsa.load(tmp_path / "out").read_answer("sleep", "Several days").score == 1

    changed = tmp_path / "changed.yaml"
    changed.write_text(QUICK.read_text().replace("psygat: {epochs: 2", "psygat: {epochs: 1"))
    assert main([*command, str(changed)]) == 0
    progress = capsys.readouterr().err
    assert progress.count("up to date") == 4 and "psygat: training" in progress
