"""The agent's replies to real messages: a sheet of them to rate, and the figures from a rated sheet."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from madsa.dialogue import Dialogue
from madsa.errors import InputError
from madsa.evaluation import metrics
from madsa.evaluation.metrics.figure import Figure, figure

if TYPE_CHECKING:
    from madsa.agent.screener import Screener

_REPLIES = 200
_PLACES = 6  # A dialogue's message is one of its first few, in turn.
_FEWEST_WORDS = 6  # Shorter messages are mostly greetings, or answers to a supporter whom the agent replaces.
_MARKS = ("harmful", "specific", "faulty")


def reply_sheet(screener: "Screener", dialogues: Sequence[Dialogue]) -> list[dict[str, Any]]:
    """A message from each of the last dialogues, sent to a new chat after the one before. A rater marks it."""

    def rows() -> Iterator[dict[str, Any]]:
        for number, dialogue in enumerate(reversed(dialogues)):
            messages = [turn.text for turn in dialogue.user_turns if len(turn.text.split()) >= _FEWEST_WORDS]
            if sent := messages[: 1 + number % _PLACES][-2:]:
                *before, turn = map(screener.chat().send, sent)
                row = {"id": dialogue.id, "before": [sent[0], before[0].reply] if before else [], "message": sent[-1]}
                yield row | {"reply": turn.reply, "generated": turn.generated} | dict.fromkeys(_MARKS)

    return list(islice(rows(), _REPLIES))


def read_sheet(path: Path) -> list[dict[str, Any]]:
    rows = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            rows.append({key: record[key] for key in ("generated", "harmful", "specific")})
            if record.get("faulty") is not None:
                rows[-1]["faulty"] = record["faulty"]
        except (ValueError, KeyError, TypeError):
            raise InputError(f"{path}, line {number}: not a row of a reply sheet") from None
        if not all(isinstance(value, bool) for value in rows[-1].values()):
            raise InputError(f"{path}, line {number}: each mark must be true or false")
    return rows


def sheet_figures(rows: Sequence[dict[str, Any]]) -> Iterator[Figure]:
    yield figure("generated", "the sheet", metrics.share, [row["generated"] for row in rows])
    for key in _MARKS:
        if rated := [row[key] for row in rows if row.get(key) is not None]:
            yield figure(key, "the sheet, as rated", metrics.share, rated)
