"""EmpatheticDialogues (Rashkin et al. 2019), in the publisher's layout."""

import csv
import io
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from madsa.corpora.archives import members
from madsa.dialogue import Dialogue, Turn
from madsa.errors import InputError

LICENCE = "CC BY-NC 4.0, from EmpatheticDialogues (Rashkin et al. 2019)"
URL = "https://dl.fbaipublicfiles.com/parlai/empatheticdialogues/empatheticdialogues.tar.gz"
SHA256 = "56f234d77b7dd1f005fd365bb17769cfe346c3c84295b69bc069c8ccb83be03d"
_NEGATIVE = """afraid angry annoyed anxious apprehensive ashamed devastated disappointed disgusted embarrassed furious
guilty jealous lonely sad terrified"""
_POSITIVE = "caring confident content excited faithful grateful hopeful impressed joyful prepared proud trusting"
# The other four labels are mixed, and have no polarity.
POLARITY = dict.fromkeys(_NEGATIVE.split(), "negative") | dict.fromkeys(_POSITIVE.split(), "positive")


def is_file_name(name: str) -> bool:
    return name.endswith(".csv")


def read_empathetic(path: Path) -> Iterator[Dialogue]:
    """One split, or all in a folder or archive. The storyteller is the user, and their first turn has the emotion."""
    files = sorted(members(path, is_file_name), key=lambda file: file[0].name.lower())
    for name, group in groupby((row for file in files for row in _rows(*file)), key=lambda row: row[0]):
        rows = list(group)
        label = rows[0][2].lower()
        turns = tuple(
            Turn(
                "user" if int(row[1]) % 2 else "agent",
                _unescape(row[5]),
                emotion=POLARITY.get(label) if row[1] == "1" else None,
            )
            for row in rows
        )
        yield Dialogue(name, turns, {"emotion": label, "situation": _unescape(rows[0][3])})


def _unescape(text: str) -> str:
    return text.replace("_comma_", ",").replace("_pipe_", "|").strip()


def _rows(path: object, text: str) -> Iterator[list[str]]:
    # The publisher does not escape quotes.
    for number, row in enumerate(csv.reader(io.StringIO(text, newline=""), quoting=csv.QUOTE_NONE), 1):
        row = [cell.strip() for cell in row]
        if not any(row) or row[0].lower() == "conv_id":
            continue
        if len(row) < 6 or not row[1].isdecimal():
            raise InputError(f"{path}, line {number}: not an EmpatheticDialogues row, as the publisher lays it out")
        yield row
