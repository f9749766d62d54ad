"""Rows of a speaker and their words, from a table or a chat log, divided into dialogues."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import or_
from pathlib import Path
from typing import Any

from madsa.corpora.archives import OnError
from madsa.corpora.options import ReadOptions
from madsa.corpora.speakers import cast
from madsa.corpora.tables import Table, seconds
from madsa.corpora.turns import Said, merged, turns_of
from madsa.dialogue import Dialogue
from madsa.errors import InputError

_IDS = ("person", "id", "loose_id")
_GROUPS = "dialogue dialog conversation conv transcript session interview chat".split()
# The usual names of each field, likeliest first.
_FIELDS = {
    "speaker": "speaker role interlocutor speaker_name speaker_label speaker_id sender from author who name".split(),
    "text": "text utterance utterance_text content message value words transcript transcription speech".split(),
    "start": "start start_time begin timestamp time".split(),
    "end": "end end_time stop_time stop".split(),
    "id": [*(f"{group}_id" for group in _GROUPS), *_GROUPS[:3], "session", "interview", "visit"],
    "person": [f"{who}{ending}" for ending in ("_id", "") for who in ("participant", "subject", "patient", "client")],
    "loose_id": "id file filename".split(),  # It may be a dialogue's, or each row's own.
}


def fields_of(names: Sequence[str]) -> dict[str, str]:
    """Which of these column or key names holds each field. Empty without both a speaker and a text."""
    plain = {re.sub(r"[\W_]", "", name.lower()): name for name in names}
    found = {
        field: plain[known[0]]
        for field, usual in _FIELDS.items()
        if (known := [name for each in usual if (name := each.replace("_", "")) in plain])
    }
    is_settings = (found.get("speaker"), found.get("text")) == ("name", "value")
    return found if {"speaker", "text"} <= found.keys() and not is_settings else {}


@dataclass(frozen=True)
class Row:
    """A message, with what its file says of the dialogue that it is in."""

    said: Said
    place: str
    ids: Mapping[str, str]  # By field.

    @classmethod
    def of(cls, cells: Mapping[str, Any], fields: Mapping[str, str], text: str, place: str) -> "Row":
        given = {field: "" if cells[name] is None else str(cells[name]).strip() for field, name in fields.items()}
        said = Said(given["speaker"] or None, text, seconds(given.get("start")), seconds(given.get("end")))
        return cls(said, place, {field: given[field] for field in _IDS if given.get(field)})


def dialogue_of(name: str, rows: Sequence[Said], place: object, options: ReadOptions, merge: bool = True) -> Dialogue:
    rows = cast(rows, name, place, options)
    if not rows:
        raise InputError(f"{place}: holds no words")
    return Dialogue(name, turns_of(merged(rows) if merge else rows, place))


def read_speaker_table(table: Table, name: str, options: ReadOptions, on_error: OnError) -> Iterator[Dialogue]:
    """An empty speaker is the one above, as under a merged cell."""
    fields, rows = fields_of(table.header), list[Row]()
    for line, cells in table.rows():
        cells[fields["speaker"]] = cells[fields["speaker"]] or (rows and rows[-1].said.speaker) or ""
        rows.append(Row.of(cells, fields, cells[fields["text"]], f"{table.path}, line {line}"))
    return dialogues_in(rows, table.path, name, options, on_error)


def dialogues_in(
    rows: Sequence[Row], path: Path, name: str, options: ReadOptions, on_error: OnError, merge: bool = True
) -> Iterator[Dialogue]:
    dialogues: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for row, key in zip(rows, _keys(rows, name), strict=True):
        dialogues[key].append(row)
    # One id names the dialogues if it tells them all apart, and a person's is the one that their labels go by.
    columns = [column for column in zip(*dialogues, strict=True) if len(set(column)) == len(column)]
    for own_name, own in zip(columns[0] if columns else map("-".join, dialogues), dialogues.values(), strict=True):
        try:
            place = own[0].place if len(dialogues) > 1 else path
            yield dialogue_of(own_name, [row.said for row in own], place, options, merge)
        except InputError as error:
            on_error(error)


def _keys(rows: Sequence[Row], name: str) -> Iterator[tuple[str, ...]]:
    """Each row's person and session, where it has them. An empty id is the one above."""
    filled = list(accumulate((dict(row.ids) for row in rows), or_))
    columns = {field: [ids.get(field, "") for ids in filled] for field in _IDS if filled and field in filled[-1]}
    speakers = [row.said.speaker for row in rows]
    if "id" in columns and "person" in columns:
        keys = list(zip(columns["id"], columns["person"], strict=True))
        if len(set(keys)) == len(set(zip(keys, speakers, strict=True))):  # It is the id of whoever speaks.
            del columns["person"]
    loose = columns.pop("loose_id", None)
    if loose and "id" not in columns and not (len(set(loose)) == len(rows) and (columns or len(set(speakers)) > 1)):
        columns["id"] = loose
    return (tuple(column[index] or name for column in columns.values()) or (name,) for index in range(len(rows)))
