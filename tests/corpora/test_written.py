import json

import datasets
import pytest

from madsa.corpora.library import PROJECT_TEXT, Library
from madsa.corpora.written import written_text
from madsa.errors import InputError

KINDS = sorted(folder.name for folder in (PROJECT_TEXT / "train").iterdir())


@pytest.mark.parametrize("kind", KINDS)
def test_a_researcher_loads_the_splits_that_training_holds(kind, datasets_cache):
    held = written_text(PROJECT_TEXT, kind)
    assert not list(datasets_cache.iterdir())
    loaded = datasets.load_dataset(str(PROJECT_TEXT), kind)
    assert {split: rows.to_list() for split, rows in loaded.items()} == {
        split: rows.remove_columns("author").to_list() for split, rows in held.items()
    }


@pytest.mark.parametrize("kind", ["answers", "statements", "voices"])
def test_a_recipe_gets_rows_as_they_were_written(kind):
    files = sorted((PROJECT_TEXT / "train" / kind).glob("*.jsonl"))
    rows = [json.loads(line) | {"author": file.stem} for file in files for line in file.read_bytes().splitlines()]
    assert Library().written("train", kind) == rows


@pytest.mark.parametrize(
    ("line", "cause"), [("{", "me.jsonl, line 2: not JSON"), ('{"text": "\\ud83d"}', "half an emoji"), ("", "dev")]
)
def test_bad_or_missing_text_is_named(tmp_path, line, cause):
    (tmp_path / "train/risk").mkdir(parents=True)
    (tmp_path / "train/risk/me.jsonl").write_text('{"text": "fine"}\n' + line)
    with pytest.raises(InputError, match=cause):
        Library(text=tmp_path).written("dev", "risk")
