"""The rows of gold and of predictions, from a table, JSON, a dialogue file, or a corpus as it was received."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from madsa.corpora import androids, annomi, avec2014, daic
from madsa.corpora.archives import is_archive, is_hidden, refuse, walk
from madsa.corpora.files import read_dialogue_file
from madsa.corpora.json_records import json_records
from madsa.corpora.label_tables import label_tables, split_named
from madsa.corpora.labels import column_key, is_label_file, read_labels, same_id
from madsa.corpora.options import ReadOptions
from madsa.corpora.reccon import is_reccon, reccon_dialogues
from madsa.corpora.tables import find_table
from madsa.dialogue import Dialogue, printable
from madsa.errors import InputError
from madsa.evaluation.matching import Ids, named

MAX_ROWS = 1_000_000
Record = Mapping[str, Any]
Placed = Iterator[tuple[str, Any]]  # Each record with its file and line.
_SPELLINGS = {"class": "binary", "prob": "probability", "proba": "probability", "bdi_ii": "bdi"}
_FAULTS_SHOWN = 5


def gold_records(path: Path) -> Placed:
    """A corpus's own labels are read as `madsa convert` reads them, but no transcript is opened."""
    is_folder = path.is_dir() or is_archive(path)
    if _holds_label_files(path) if is_folder else is_label_file(path):
        return _of_dialogues(path, read_labels(path).values())
    return _of_dialogues(path, _whole_corpus(path)) if is_folder else records(path)


def records(path: Path) -> Placed:
    if path.suffix.lower() == ".parquet":
        yield from _of_dialogues(path, read_dialogue_file(path))
    elif path.suffix.lower() not in (".csv", ".tsv"):
        for place, record in json_records(path):
            if isinstance(record, InputError):
                raise InputError(f"{place}: not JSON Lines; a table must end in .csv, and one JSON list in .json")
            is_corpus = isinstance(record, dict) and is_reccon(record)
            yield from _of_dialogues(path, reccon_dialogues(record, path)) if is_corpus else [(place, record)]
    elif not (table := find_table(path, lambda header: "id" in map(_key, header) or annomi.is_header(header))):
        raise InputError(f"{path}: no header row with an id column and a column of values")
    elif annomi.is_header(table.header):
        yield from _of_dialogues(path, annomi.read_annomi(table, refuse))
    else:
        yield from ((f"{path}, line {line}", row) for line, row in table.rows())


def read_rows(
    path: Path, placed: Placed, parse: Callable[[Record], Iterable[tuple[str, Any]]]
) -> tuple[Ids, list[Any]]:
    """`parse` gives a record's rows, each with an ending for its id. The bad records make one error."""
    names, splits, tasks, rows, faults = {}, [], [], list[Any](), list[str]()
    for count, (place, given) in enumerate(placed):
        if max(count, len(rows)) >= MAX_ROWS:
            raise InputError(f"{path}: is over the limit of {MAX_ROWS:,} rows")
        name = ""
        try:
            record = keyed(given)
            if not (name := "" if record.get("id") is None else str(record["id"]).strip()):
                raise InputError("has no id")
            for ending, row in parse(record):
                if (key := same_id(name) + ending) in names:
                    name, doubled = "", name + ending
                    raise InputError(f"the id {named([doubled])} comes twice")
                names[key] = name + ending
                splits.append(_split(str(record.get("split") or "")))
                tasks.append(str(record.get("task") or "").lower())
                rows.append(row)
        except InputError as error:
            faults.append(f"{place}: {error}" + (f" (id {named([name])})" if name else ""))
    if faults:
        shown = [faults[0], *(fault.removeprefix(f"{path}, ") for fault in faults[1:_FAULTS_SHOWN])]
        more = f"; and {len(faults) - len(shown):,} more" * (len(faults) > len(shown))
        raise InputError(printable("; ".join(shown)) + more)
    return Ids(path, names, splits, tasks), rows


def keyed(record: object) -> dict[str, Any]:
    """With its names as madsa spells them."""
    if not isinstance(record, dict):
        raise InputError("expected a JSON object")
    return dict(zip(_keys(tuple(record)), record.values(), strict=True))


@lru_cache(maxsize=256)
def _keys(names: tuple[str, ...]) -> list[str]:
    keys: dict[str, str] = {}
    for name in names:
        if (first := keys.setdefault(_key(name), name)) != name:
            raise InputError(f"{named([first, name])} are two names for one value; keep one")
    return list(keys)


def _key(name: str) -> str:
    plain = re.sub(r"[\s-]+", "_", name.strip().lower())
    return column_key(name) or _SPELLINGS.get(plain, plain)


@lru_cache(maxsize=256)
def _split(name: str) -> str | None:
    return split_named(name) or name.strip().lower() or None


def _of_dialogues(path: Path, dialogues: Iterable[Dialogue]) -> Placed:
    return ((str(path), dialogue.to_dict()) for dialogue in dialogues)


def _holds_label_files(path: Path) -> bool:
    files = [file for file in walk(path, sealed=daic.SESSION_ARCHIVE.fullmatch) if not is_hidden(file)]
    owned = any(corpus.owns(file) for file in files for corpus in (avec2014, androids))
    return owned or bool(daic.own_files(files) or label_tables(files, (), refuse))


def _whole_corpus(path: Path) -> Iterator[Dialogue]:
    from madsa.corpora.reading import read_corpus

    skipped: list[InputError] = []
    yield from read_corpus([path], ReadOptions(transcribe=False), skipped)
    if skipped:
        raise InputError(f"{path}: gold must be whole, and the files above could not be read; name one file instead")
