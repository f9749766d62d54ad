"""One job, in a process of its own. So it takes none of the chat's threads, and can be stopped at any point."""

import asyncio
import json
import os
import pickle
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from madsa.ui.gradio.research.settings import Settings

_LONGEST_LINE = 2**30  # The last holds the results.
_MOST_NOTES = 50
# One core, and no progress bars among the notes.
_ENVIRONMENT = {"OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false", "TQDM_DISABLE": "1"}


@dataclass
class Progress:
    """The job's process sets these fields, in a line of JSON for each change."""

    stage: str = "Starting"
    done: int = 0
    total: int = 0
    notes: list[str] = field(default_factory=list)  # What the command would print on standard error.
    more_notes: int = 0
    error: str | None = None
    result: str | None = None  # HTML.

    def update(self, message: dict[str, Any]) -> None:
        if "note" not in message:
            vars(self).update(message)
        elif len(self.notes) < _MOST_NOTES:
            self.notes.append(message["note"])
        else:
            self.more_notes += 1


async def run_job(settings: Settings, progress: Progress) -> None:
    """However it ends, the process and its folder are gone afterwards."""
    with TemporaryDirectory(prefix="madsa-job-") as folder:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-W", "ignore", "-m", f"{__package__}.worker", folder),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,  # A library's traceback could quote a transcript.
            env=os.environ | _ENVIRONMENT | {"TMPDIR": folder},
            limit=_LONGEST_LINE,
        )
        assert process.stdin and process.stdout
        try:
            process.stdin.write(pickle.dumps(settings))  # It stays open: the process ends if the server's end closes.
            while (line := await process.stdout.readline()).endswith(b"\n"):
                progress.update(json.loads(line))
            if not (progress.result or progress.error):
                progress.error = "The job's process was killed, perhaps for lack of memory."
        finally:
            if process.returncode is None:
                _kill(process.pid)
            await process.wait()


def _kill(pid: int) -> None:
    """With any model converter that it has started."""
    with suppress(psutil.NoSuchProcess):
        for process in [parent := psutil.Process(pid), *parent.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
