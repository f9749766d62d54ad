"""What `madsa synth` writes, as `datasets` and the other commands read it."""

import html
import json
import re
import shutil
from pathlib import Path

import datasets
import pytest
from corpus_samples import dailydialog_zip

import madsa
from madsa.cli.main import main
from madsa.data_synth.dataset import FEATURES, to_dialogues
from madsa.dialogue import read_dialogues

SYNTH = ["synth", "personas", "-n", "10", "--monologues", "0.8", "--workers", "1"]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A folder that holds one corpus as `corpus.jsonl`, and as the folder `corpus`."""
    folder = tmp_path_factory.mktemp("made")
    for name in ("corpus", "corpus.jsonl"):
        assert main([*SYNTH, "--out", str(folder / name)]) == 0
    return folder


def by_split(made):
    dialogues = list(read_dialogues(made / "corpus.jsonl"))
    return {split: [each for each in dialogues if each.extra["split"] == split] for split in ("train", "dev", "test")}


def held(corpus):
    assert isinstance(corpus, datasets.DatasetDict)
    return {split: to_dialogues(dataset) for split, dataset in corpus.items()}


def test_load_dataset_gives_a_folder_its_true_splits(made, datasets_cache):
    corpus = datasets.load_dataset(str(made / "corpus"))
    assert held(corpus) == by_split(made) and corpus["dev"].features == FEATURES
    assert (made / "corpus/data.card.json").read_text() == (made / "corpus.jsonl.card.json").read_text()


@pytest.mark.parametrize("name", ["corpus", "corpus.jsonl", "corpus.parquet"])
def test_the_code_on_the_card_loads_true_splits(made, run, name, datasets_cache, monkeypatch):
    if name == "corpus.parquet":
        shutil.copy(made / "corpus.jsonl", made / f"{name}.partial")
    card = Path(run(*SYNTH, "--out", made / name)[1].splitlines()[1])
    code = html.unescape(re.search("<pre.*?>(.*)</pre>", card.read_text(), re.DOTALL)[1])
    monkeypatch.chdir(made)
    exec(code, names := {"datasets": datasets})
    assert held(names["corpus"]) == by_split(made)
    if name == "corpus.jsonl":
        assert code.replace("'", '"') in (Path(__file__).parents[2] / "docs/synthesis.md").read_text()


def test_synthesize_gives_what_the_command_writes(made, datasets_cache):
    assert held(madsa.synthesize("personas", n=10, monologues=0.8, balance=0.5)) == by_split(made)
    assert not list(datasets_cache.iterdir())


def test_induction_is_the_same_on_any_number_of_workers(tmp_path, monkeypatch):
    monkeypatch.setattr("madsa.data_synth.synthesiser.SynthSettings.chunk_size", 4)
    (source := tmp_path / "train.zip").write_bytes(dailydialog_zip("train"))
    alone, shared = (held(madsa.synthesize("induce", 8, source=str(source), workers=workers)) for workers in (1, 2))
    assert alone == shared and any(turn.asks for each in alone["train"] for turn in each.turns)


@pytest.mark.parametrize(
    "mistake",
    [{"method": "persona"}, {"n": 0}, {"n": 10**6}, {"rule": "all"}, {"split": "val"}, {"sed": 1}, {"balance": [1, 2]}],
)
def test_synthesize_refuses_a_mistake(mistake):
    with pytest.raises(madsa.InputError, match=next(iter(mistake))):
        madsa.synthesize(**{"method": "personas"} | mistake)


def test_a_killed_run_resumes_to_the_same_folder_and_leaves_no_other_copy(made, run, tmp_path, datasets_cache):
    out = tmp_path / "out"
    out.mkdir()
    (tmp_path / "out.partial").write_bytes((made / "corpus.jsonl").read_bytes()[:9000])
    (tmp_path / ".out.scratch/whole").mkdir(parents=True)
    assert run(*SYNTH, "--out", out)[0] == 0
    assert list(tmp_path.iterdir()) == [out] and not list(datasets_cache.iterdir())
    for name in ("README.md", "train.parquet", "dev.parquet", "test.parquet"):
        assert (out / name).read_bytes() == (made / "corpus" / name).read_bytes()
    assert "already complete" in run(*SYNTH, "--out", out)[2]
    assert "not made with these settings" in run(*SYNTH, "--out", out, "--seed", 1)[2]


def test_what_is_already_at_out_is_left_alone(run, tmp_path):
    (tmp_path / "notes").write_text("mine")
    for out in (tmp_path, tmp_path / "notes", tmp_path / ".."):
        assert run(*SYNTH, "--out", out)[0] == 2
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_folder_may_hold_one_split(run, tmp_path, datasets_cache):
    assert run("synth", "personas", "-n", 2, "--monologues", 1, "--split", "test", "--out", tmp_path / "few")[0] == 0
    assert datasets.load_dataset(str(tmp_path / "few")).num_rows == {"test": 2}


def test_the_other_commands_read_a_folder(made, run, tmp_path):
    folder, splits, predictions = made / "corpus", by_split(made), tmp_path / "predictions.jsonl"
    status, _, error = run("convert", folder, "--split", "dev", "--out", tmp_path / "dev.jsonl")
    assert status == 0 and "passed over" not in error and list(read_dialogues(tmp_path / "dev.jsonl")) == splits["dev"]

    assert len(run("score", folder, "--json", "--workers", 1)[1].splitlines()) == 10
    totals = ({"id": each.id, "total": each.labels["total"]} for each in read_dialogues(made / "corpus.jsonl"))
    predictions.write_text("\n".join(map(json.dumps, totals)))
    from_folder, from_file = (
        json.loads(run("eval", "scores", "--gold", gold, "--pred", predictions, "--split", "train", "--json")[1])
        for gold in (folder, made / "corpus.jsonl")
    )
    assert from_folder["figures"] == from_file["figures"]
    assert run("synth", "sheet", folder, "--out", tmp_path / "sheet.csv", "-n", 3)[0] == 0
