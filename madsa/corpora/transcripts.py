"""Transcripts as people keep them: a table of speakers and text, or lines of "Name: words"."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from madsa.corpora.archives import OnError
from madsa.corpora.options import ReadOptions
from madsa.corpora.speakers import cast, key_of, named, role_of
from madsa.corpora.tables import Table, read_lines, seconds
from madsa.corpora.turns import Said, merged, turns_of
from madsa.dialogue import Dialogue
from madsa.errors import InputError

_GROUPS = "dialogue dialog conversation conv transcript session interview chat".split()
# The usual names of each field, likeliest first.
_FIELDS = {
    "speaker": "speaker role interlocutor speaker_name speaker_label speaker_id sender from author who name".split(),
    "text": "text utterance utterance_text content message value words transcript transcription speech".split(),
    "start": "start start_time begin timestamp time".split(),
    "end": "end end_time stop_time stop".split(),
    "id": [*(f"{group}_id" for group in _GROUPS), "participant_id", "session", "conversation", "interview", "id"],
}
_TIME = r"[\[(]?(\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?)[\])]?"
_LINE = re.compile(
    rf"[-*>•\u200b\ufeff ]{{0,4}}(?:\d{{1,4}}[.)]? )?(?:{_TIME} ?-? ?)?"
    r"[*\[]{0,2}([^\W\d_][\w.'’#-]{0,30}(?: [\w.'’#-]{1,30}){0,3})[*\]]{0,2}"
    rf"(?: {_TIME}| \([^()]{{1,30}}\))? ?\*{{0,2}}[:：](?!//|\d\d\b)\*{{0,2}}(.*)"
)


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
    id: str
    id_field: str | None

    @classmethod
    def of(cls, cells: Mapping[str, Any], fields: Mapping[str, str], text: str, place: str) -> "Row":
        given = {field: "" if cells[name] is None else str(cells[name]).strip() for field, name in fields.items()}
        said = Said(given["speaker"] or None, text, seconds(given.get("start")), seconds(given.get("end")))
        return cls(said, place, given.get("id", ""), fields.get("id"))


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
    """The rows, divided by their ids. An empty id is the one above, and a plain `id` may only number the rows."""
    are_numbered = len({row.id for row in rows}) == len(rows) and len({row.said.speaker for row in rows}) > 1
    dialogues: dict[str, list[Row]] = defaultdict(list)
    current = name
    for row in rows:
        current = current if are_numbered and row.id_field == "id" else row.id or current
        dialogues[current].append(row)
    for current, own in dialogues.items():
        try:
            yield dialogue_of(current, [row.said for row in own], own[0].place if own[0].id else path, options, merge)
        except InputError as error:
            on_error(error)


def read_named_lines(path: Path, name: str, options: ReadOptions) -> Iterator[Dialogue]:
    """A line with no name goes on from the last. A title, and fields such as "Date:" at the top, are passed over."""
    lines = [(line, _LINE.fullmatch(line)) for raw in read_lines(path) if (line := _plain(raw))]
    labels = [found[2] for _, found in lines if found]
    counts = Counter(map(key_of, labels))
    flagged = named(options.participant, name) | named(options.interviewer, name)
    sure = {key for key, count in counts.items() if key in flagged or (role_of(key) and len(key.split()) < 4)}
    # "The thing is: ..." at the start of a wrapped line is no name.
    all_lower = not any(label[0].isupper() for label in labels)
    names = sure | {key_of(label) for label in labels if _is_name(label) or (all_lower and " " not in label)}
    keys = [key for key in map(key_of, labels) if key in names]
    if not sure and len(set(keys)) == len(keys) < len(lines) / 2:  # Prose, with a "Note:" in it.
        return
    first = next((index for index, key in enumerate(keys) if key in sure or counts[key] > 1), 0)
    if len(set(keys[first:])) > 1:
        names -= set(keys[:first])
    runs: list[tuple[Said, list[str]]] = []
    for line, found in lines:
        if found and key_of(found[2]) in names:
            runs.append((Said(found[2], "", seconds(found[1] or found[3])), [found[4].strip()]))
        elif runs and not re.fullmatch(_TIME, line):
            runs[-1][1].append(line)
    if runs:
        yield dialogue_of(name, [replace(row, text=" ".join(parts).strip()) for row, parts in runs], path, options)


def _plain(line: str) -> str:
    """With single spaces, and without the colours of a terminal's log."""
    return " ".join(re.sub(r"\x1b\[[\d;]*m", "", unicodedata.normalize("NFC", line)).split())


def _is_name(label: str) -> bool:
    return not any(word[0].islower() for word in label.split())
