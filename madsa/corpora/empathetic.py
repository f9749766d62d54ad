"""EmpatheticDialogues (Rashkin et al. 2019), in the publisher's layout."""

import csv
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from madsa.dialogue import Dialogue, Turn
from madsa.errors import InputError

_NEGATIVE = """afraid angry annoyed anxious apprehensive ashamed devastated disappointed disgusted embarrassed furious
guilty jealous lonely sad terrified"""
_POSITIVE = "caring confident content excited faithful grateful hopeful impressed joyful prepared proud trusting"
# The other four labels are mixed, and have no polarity.
POLARITY = dict.fromkeys(_NEGATIVE.split(), "negative") | dict.fromkeys(_POSITIVE.split(), "positive")


def read_empathetic(path: Path) -> Iterator[Dialogue]:
    """Read one split. The storyteller is the user, and their first turn carries the emotion."""
    for name, group in groupby(_rows(path), key=lambda row: row[0]):
        rows = list(group)
        label = rows[0][2]
        turns = tuple(
            Turn(
                "user" if int(row[1]) % 2 else "agent",
                row[5].replace("_comma_", ",").replace("_pipe_", "|").strip(),
                emotion=POLARITY.get(label) if row[1] == "1" else None,
            )
            for row in rows
        )
        yield Dialogue(name, turns, {"emotion": label})


def _rows(path: Path) -> Iterator[list[str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        # The publisher does not escape quotes.
        for number, row in enumerate(csv.reader(file, quoting=csv.QUOTE_NONE), 1):
            if not any(row) or row[0] == "conv_id":
                continue
            if len(row) < 6 or not row[1].isdecimal():
                raise InputError(f"{path}, line {number}: not an EmpatheticDialogues row")
            yield row
