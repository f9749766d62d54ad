"""The project's own dialogue files, as JSON Lines or Parquet."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from madsa.dialogue import Dialogue, read_dialogues
from madsa.errors import InputError


def read_dialogue_file(path: Path) -> Iterator[Dialogue]:
    return _read_parquet(path) if path.suffix.lower() == ".parquet" else read_dialogues(path)


def read_dialogue_paths(paths: Sequence[Path]) -> Iterator[Dialogue]:
    """The dialogues of each file, and of each folder's .jsonl and .parquet files."""
    for path in paths:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
    for path in paths:
        files = [path]
        if path.is_dir():
            visible = (file for file in path.rglob("*") if not file.name.startswith("."))
            files = sorted(file for file in visible if file.suffix.lower() in (".jsonl", ".parquet"))
        found = False
        for file in files:
            for dialogue in read_dialogue_file(file):
                found = True
                yield dialogue
        if not found:
            raise InputError(f"{path}: holds no dialogues")


def _read_parquet(path: Path) -> Iterator[Dialogue]:
    import pyarrow.parquet

    try:
        rows = (row for batch in pyarrow.parquet.ParquetFile(path).iter_batches(500) for row in batch.to_pylist())
        for number, row in enumerate(rows, 1):
            try:
                yield Dialogue.from_dict(_without_nulls(row))
            except InputError as error:
                raise InputError(f"{path}, row {number}: {error}") from None
    except pyarrow.ArrowInvalid:
        raise InputError(f"{path}: not a Parquet file") from None


def _without_nulls(value: Any) -> Any:
    """Parquet stores an absent field as a null."""
    if isinstance(value, dict):
        return {key: _without_nulls(inner) for key, inner in value.items() if inner is not None}
    return [_without_nulls(inner) for inner in value] if isinstance(value, list) else value
