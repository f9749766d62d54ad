"""The server under a crowd, and over many conversations."""

import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from madsa.experiments.bench.people import PEOPLE
from madsa.experiments.bench.serving import Sent, Visitor, server

_CROWD, _EVERY_SECONDS, _CROWD_SECONDS = 30, 10, 300
_CONVERSATIONS, _WARM_AFTER, _AT_ONCE = 1000, 200, 4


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


def crowd(weights: Path | None = None, seconds: float = _CROWD_SECONDS) -> Crowd:
    with server(weights) as (url, _):
        alone = [sent for talk in PEOPLE["talk"] for sent in map(Visitor(url).send, talk)]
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
    with server(weights) as (url, process), ThreadPoolExecutor(_AT_ONCE) as pool:
        for count in (_WARM_AFTER, _CONVERSATIONS - _WARM_AFTER):
            print(f"{count} conversations", file=sys.stderr)
            list(pool.map(lambda talk: list(map(Visitor(url).send, talk[:2])), islice(talks, count)))
            sizes.append(process.memory_info().rss / 1e9)
    return ServerMemory(*sizes)


def _person(url: str, number: int, start: float, seconds: float) -> list[Sent]:
    """Their messages keep to the clock, a second either way, however slow the replies are."""
    rng, turns = random.Random(number), list[Sent]()
    phase = rng.uniform(1, 1 + _EVERY_SECONDS)
    while True:
        visitor, talk = Visitor(url), rng.choice(PEOPLE["talk"])
        for message in visitor.check_in(talk) if number % 2 else talk:
            if len(turns) * _EVERY_SECONDS >= seconds:
                return turns
            due = start + phase + len(turns) * _EVERY_SECONDS + rng.uniform(-1, 1)
            time.sleep(max(0, due - time.monotonic()))
            turns.append(visitor.send(message))
