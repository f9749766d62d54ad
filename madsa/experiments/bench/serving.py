"""`madsa chat` in a process of its own, and a visitor to it."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import urllib3

from madsa.agent.session.saved import from_json
from madsa.errors import ModelError
from madsa.experiments.bench.people import check_in
from madsa.experiments.bench.process import command


@dataclass(frozen=True)
class Sent:
    seconds: float
    failed: bool = False
    crossed: bool = False
    listening: bool = False
    generated: bool = False
    particular: bool = False  # It has a written response or T5's words, and is no general line.


class Visitor:
    def __init__(self, url: str, conversation: str | None = None) -> None:
        self._url, self._pool, self._conversation = f"{url}/api/chat", urllib3.PoolManager(), conversation
        self._said = [each.reading.text for each in from_json(conversation).exchanges] if conversation else []
        self._asks: str | None = None

    def check_in(self, talk: Sequence[str]) -> Iterator[str]:
        return check_in(talk, lambda: self._asks)

    def send(self, message: str) -> Sent:
        start, body = time.perf_counter(), {"message": message, "conversation": self._conversation}
        try:
            turn = self._pool.request("POST", self._url, json=body, retries=False, timeout=60).json()
        except (urllib3.exceptions.HTTPError, ValueError):
            turn = {}
        seconds = time.perf_counter() - start
        if not turn.get("recorded"):
            self._asks = None
            return Sent(seconds, failed=True)
        self._conversation, self._asks = turn["conversation"], turn["asks"]
        self._said.append(message)
        exchanges = from_json(turn["conversation"]).exchanges
        crossed = [exchange.reading.text for exchange in exchanges] != self._said
        last = exchanges[-1]
        return Sent(
            seconds, False, crossed, last.listening, turn["generated"], bool(last.draft or last.reading.response)
        )


@contextmanager
def server(weights: Path | None, *options: str) -> Iterator[tuple[str, psutil.Process]]:
    with TemporaryDirectory() as folder:
        config = Path(folder, "config.yaml")
        config.write_text("requests_per_minute: 1000000", encoding="utf-8")
        arguments: Sequence[Any] = [sys.executable, *command("chat", weights), "--port", "0", "--config", config]
        with psutil.Popen([*arguments, *options], stdout=subprocess.PIPE, text=True) as process:
            try:
                if not (ready := re.search(r"http://[^/\s]+", process.stdout.readline())):
                    raise ModelError("the server did not start")
                yield ready[0], process
            finally:
                process.terminate()
