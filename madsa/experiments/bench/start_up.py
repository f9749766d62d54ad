"""Starting up, and a chat's memory, each in a new process."""

from dataclasses import dataclass
from pathlib import Path
from statistics import median

import madsa
from madsa.agent.content import script
from madsa.backbone.hub import T5
from madsa.dialogue import MAX_MESSAGE_CHARS
from madsa.experiments.bench.people import PEOPLE
from madsa.experiments.bench.process import command, watch

_FIRST_REPLY = "import sys, madsa; print(madsa.load(sys.argv[1] or None).chat().send(sys.argv[2]).reply)"
_REPEATS = 3


@dataclass(frozen=True)
class StartUp:
    """Each time is a median. The models have been converted already."""

    first_reply_seconds: float
    baseline_seconds: float  # Importing `transformers`, loading the baseline and generating once.
    help_seconds: float
    pandas_seconds: float  # `python -c "import pandas"`
    peak_memory_gb: float  # Of a terminal chat with talk, a whole check-in and a message of the greatest length.


def start_up(weights: Path | None = None) -> StartUp:
    madsa.load(weights).chat()
    talk = [message for talk in PEOPLE["talk"] for message in talk]
    times = [
        (
            watch("-c", _FIRST_REPLY, str(weights or ""), talk[0]).line_seconds[0],
            watch("-m", "madsa.experiments.bench.baseline", str(T5.folder()), talk[0]).line_seconds[0],
            watch("-m", "madsa", "--help").seconds,
            watch("-c", "import pandas").seconds,
        )
        for _ in range(_REPEATS)
    ]
    longest = " ".join(talk * 50)[:MAX_MESSAGE_CHARS]
    typed = "\n".join([*talk, script.COMMANDS["start"], *PEOPLE["answers"] * 2, "No", longest])
    ours, theirs, our_help, pandas = map(median, zip(*times, strict=True))
    return StartUp(ours, theirs, our_help, pandas, watch(*command("chat", weights), "--terminal", typed=typed).peak_gb)
