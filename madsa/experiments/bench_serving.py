"""`madsa chat` as a server: against the Python call, under a crowd, and over many conversations."""

import json
import random
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import urllib3

import madsa
from madsa.agent import script
from madsa.errors import ModelError
from madsa.experiments.bench import PEOPLE
from madsa.experiments.bench_process import command

_CROWD, _EVERY_SECONDS, _CROWD_SECONDS = 30, 10, 300
_CONVERSATIONS, _WARM_AFTER, _AT_ONCE = 1000, 200, 4
# From pressing Enter until the reply is in the page.
_TIME_A_TURN = """(message) => new Promise((done) => {
  const [box, log] = ["#message", "#log"].map((selector) => document.querySelector(selector));
  box.value = message;
  const start = performance.now();
  box.form.requestSubmit();
  new MutationObserver(() => done((performance.now() - start) / 1000)).observe(log, { childList: true });
})"""


@dataclass(frozen=True)
class Interfaces:
    """The time of the same whole check-ins, over the Python call's. The browser's needs Playwright and Chromium."""

    http_ratio: float
    browser_ratio: float | None
    turns: int


@dataclass(frozen=True)
class Crowd:
    """Half of the people only talk, and half go on to the questions."""

    people: int
    turns: int
    errors: int
    crossed: int  # Replies whose conversation held anything but the sender's own messages.
    p95_ratio: float  # Over the median of a lone turn with a generated reply.
    p95_ms: float
    lone_ms: float
    generated_share: float  # Of the listening replies.


@dataclass(frozen=True)
class ServerMemory:
    after_200_gb: float
    after_1000_gb: float


@dataclass(frozen=True)
class _Sent:
    seconds: float
    failed: bool = False
    crossed: bool = False
    listening: bool = False
    generated: bool = False


class _Visitor:
    def __init__(self, url: str, conversation: str | None = None) -> None:
        self._url, self._pool, self._conversation = f"{url}/api/chat", urllib3.PoolManager(), conversation
        self._said: list[str] = []
        self._asks: str | None = None

    def check_in(self, talk: Sequence[str]) -> Iterator[str]:
        """Their next message, for as long as each is sent."""
        yield from (*talk, script.COMMANDS["start"])
        answers = cycle(PEOPLE["answers"])
        while self._asks:
            yield next(answers) if self._asks in script.SCORED_QUESTIONS else "No"

    def send(self, message: str) -> _Sent:
        start, body = time.perf_counter(), {"message": message, "conversation": self._conversation}
        try:
            turn = self._pool.request("POST", self._url, json=body, retries=False, timeout=60).json()
        except (urllib3.exceptions.HTTPError, ValueError):
            turn = {}
        seconds = time.perf_counter() - start
        if not turn.get("recorded"):
            self._asks = None
            return _Sent(seconds, failed=True)
        self._conversation, self._asks = turn["conversation"], turn["asks"]
        self._said.append(message)
        exchanges = json.loads(turn["conversation"])["exchanges"]
        crossed = [exchange["reading"]["text"] for exchange in exchanges] != self._said
        return _Sent(seconds, False, crossed, exchanges[-1]["listening"], turn["generated"])


def interfaces(weights: Path | None = None) -> Interfaces:
    """Each message goes to the three in turn."""
    screener, rows = madsa.load(weights), []
    with _server(weights) as (url, _), ExitStack() as stack:
        page = _page(stack)
        for number, talk in enumerate([PEOPLE["talk"][0], *PEOPLE["talk"]]):
            chat = screener.chat(seed=number)
            visitor = _Visitor(url, chat.to_json())
            type_in = page and _visit(page, url, chat.to_json().replace(chat.conversation.id, f"page-{number}"))
            for message in visitor.check_in(talk):
                start = time.perf_counter()
                chat.send(message)
                row = (time.perf_counter() - start, visitor.send(message).seconds, type_in(message) if type_in else 0)
                rows += [row] if number else []  # The first conversation warms up.
    python, http, browser = map(sum, zip(*rows, strict=True))
    return Interfaces(http / python, browser / python if page else None, len(rows))


def crowd(weights: Path | None = None, seconds: float = _CROWD_SECONDS) -> Crowd:
    with _server(weights) as (url, _):
        alone = [sent for talk in PEOPLE["talk"] for sent in map(_Visitor(url).send, talk)]
        lone, start = median(sent.seconds for sent in alone if sent.generated), time.monotonic()
        print(f"{_CROWD} people, for {seconds:g} seconds", file=sys.stderr)
        with ThreadPoolExecutor(_CROWD) as pool:
            turns = sum(pool.map(lambda number: _person(url, number, start, seconds), range(_CROWD)), [])
    p95, listening = quantiles((sent.seconds for sent in turns), n=20)[-1], [sent for sent in turns if sent.listening]
    return Crowd(
        people=_CROWD,
        turns=len(turns),
        errors=sum(sent.failed for sent in turns),
        crossed=sum(sent.crossed for sent in turns),
        p95_ratio=p95 / lone,
        p95_ms=1000 * p95,
        lone_ms=1000 * lone,
        generated_share=sum(sent.generated for sent in listening) / len(listening),
    )


def memory(weights: Path | None = None) -> ServerMemory:
    """Conversations of two messages, which nobody erases."""
    talks, sizes = cycle(PEOPLE["talk"]), []
    with _server(weights) as (url, process), ThreadPoolExecutor(_AT_ONCE) as pool:
        for count in (_WARM_AFTER, _CONVERSATIONS - _WARM_AFTER):
            print(f"{count} conversations", file=sys.stderr)
            list(pool.map(lambda talk: list(map(_Visitor(url).send, talk[:2])), islice(talks, count)))
            sizes.append(process.memory_info().rss / 1e9)
    return ServerMemory(*sizes)


def _person(url: str, number: int, start: float, seconds: float) -> list[_Sent]:
    """Their messages keep to the clock, a second either way, however slow the replies are."""
    rng, turns = random.Random(number), list[_Sent]()
    phase = rng.uniform(1, 1 + _EVERY_SECONDS)
    while True:
        visitor, talk = _Visitor(url), rng.choice(PEOPLE["talk"])
        for message in visitor.check_in(talk) if number % 2 else talk:
            if len(turns) * _EVERY_SECONDS >= seconds:
                return turns
            due = start + phase + len(turns) * _EVERY_SECONDS + rng.uniform(-1, 1)
            time.sleep(max(0, due - time.monotonic()))
            turns.append(visitor.send(message))


@contextmanager
def _server(weights: Path | None) -> Iterator[tuple[str, psutil.Process]]:
    with TemporaryDirectory() as folder:
        config = Path(folder, "config.yaml")
        config.write_text("requests_per_minute: 1000000", encoding="utf-8")
        arguments: Sequence[Any] = [sys.executable, *command("chat", weights), "--port", "0", "--config", config]
        with psutil.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
            try:
                if not (ready := re.search(r"http://\S+", process.stdout.readline())):
                    raise ModelError("the server did not start")
                yield ready[0], process
            finally:
                process.terminate()


def _page(stack: ExitStack) -> Any:
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not (chromium and find_spec("playwright")):
        return None
    from playwright.sync_api import sync_playwright

    return stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium).new_page()


def _visit(page: Any, url: str, conversation: str) -> Callable[[str], float]:
    page.goto(url)
    page.evaluate("(conversation) => sessionStorage.madsa = JSON.stringify({ conversation })", conversation)
    page.reload()
    return lambda message: page.evaluate(_TIME_A_TURN, message)
