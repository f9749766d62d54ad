"""Running Python in a new process, and watching its time and memory from outside."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

import psutil

from madsa.errors import MadsaError

_SAMPLE_SECONDS = 0.05


@dataclass(frozen=True)
class Watched:
    line_seconds: list[float]  # When each line of output came, from the start.
    seconds: float
    peak_gb: float  # Resident, with its child processes.


def command(name: str, weights: Path | None) -> list[str]:
    return ["-m", "madsa", name, *(["--weights", str(weights)] if weights else [])]


def watch(*arguments: str, typed: str = "") -> Watched:
    with TemporaryFile() as given, TemporaryFile() as errors, ThreadPoolExecutor(1) as sampler:
        given.write(typed.encode())
        given.seek(0)
        start = time.perf_counter()
        with psutil.Popen(
            [sys.executable, "-u", *arguments], stdin=given, stdout=subprocess.PIPE, stderr=errors
        ) as run:
            peak = sampler.submit(_peak_bytes, run)
            lines = [time.perf_counter() - start for _ in run.stdout]
        seconds = time.perf_counter() - start
        if run.returncode:
            errors.seek(0)
            cause = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise MadsaError(f"a timed process failed ({cause or run.returncode})")
        return Watched(lines, seconds, peak.result() / 1e9)


def _peak_bytes(process: psutil.Process) -> int:
    """Sampled, since the peak that Linux reports for a new process starts at its parent's."""
    peak = 0
    while process.is_running():
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        time.sleep(_SAMPLE_SECONDS)
    return peak
