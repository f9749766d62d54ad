"""ESConv (Liu et al. 2021): chats between people in distress and supporters, as JSON Lines."""

import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from madsa.dialogue import Dialogue, Turn
from madsa.errors import InputError

_SPEAKERS = {"usr": "user", "sys": "agent"}


def read_esconv(path: Path) -> Iterator[Dialogue]:
    """The speakers do not strictly alternate, so a run of one speaker's messages becomes one turn."""
    with path.open(encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                record = json.loads(line)
                turns = tuple(
                    Turn(_SPEAKERS[speaker], " ".join(message["text"].strip() for message in run))
                    for speaker, run in groupby(record["dialog"], key=lambda message: message["speaker"])
                )
            except (ValueError, KeyError, TypeError, AttributeError):
                raise InputError(f"{path}, line {number}: not an ESConv dialogue") from None
            labels = {key: record[f"{key}_type"] for key in ("emotion", "problem") if f"{key}_type" in record}
            yield Dialogue(f"esconv-{path.stem}-{number}", turns, labels)
