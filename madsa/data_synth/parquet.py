"""Synthetic dialogues as Parquet, with one schema whatever the rows hold."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from madsa import phq8
from madsa.dialogue import Dialogue

_ROWS = 2000
_TEXT, _NUMBER = pa.string(), pa.int64()
_PEU = pa.struct({"category": _TEXT, "span": _TEXT, "start": _NUMBER, "end": _NUMBER})
_TURN = dict.fromkeys(("speaker", "text", "answers", "asks", "emotion", "writer"), _TEXT)
_SYMPTOM = pa.struct({"item": _TEXT, "score": _NUMBER})
_MARKS = {"peus": pa.list_(_PEU), "symptoms": pa.list_(_SYMPTOM), "causes": pa.list_(_NUMBER)}
_SETTLED = pa.struct({"item": _TEXT, "score": _NUMBER, "evidence": _TEXT, "how": _TEXT})
_FROM_CHAT = {"proposes": _NUMBER, "settles": _SETTLED, "restarts": pa.bool_(), "risk_status": _TEXT}
_LABELS = {
    "items": pa.struct(dict.fromkeys(phq8.ITEMS, _NUMBER)),
    "total": _NUMBER,
    "evidence": pa.struct(dict.fromkeys(phq8.ITEMS, _TEXT)),
    "persona": _TEXT,
    "manner": _TEXT,
}
_PROVENANCE = ("run", "madsa", "method", "generator", "licence", "llm", "form", "source")
_SCHEMA = pa.schema(
    {
        "version": _NUMBER,
        "id": _TEXT,
        "turns": pa.list_(pa.struct(_TURN | _MARKS | _FROM_CHAT)),
        "labels": pa.struct(_LABELS),
        "split": _TEXT,
        "group": _TEXT,
        "licensed": pa.bool_(),
        "provenance": pa.struct(dict.fromkeys(_PROVENANCE, _TEXT)),
    }
)


def write_parquet(dialogues: Iterator[Dialogue], out: Path) -> None:
    unfinished = out.with_name(f"{out.name}.unfinished")
    with pq.ParquetWriter(unfinished, _SCHEMA) as writer:
        while rows := [dialogue.to_dict() for dialogue in islice(dialogues, _ROWS)]:
            writer.write_table(pa.Table.from_pylist(rows, _SCHEMA))
    unfinished.replace(out)
