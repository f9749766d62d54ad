"""The server under a crowd, and over many conversations."""

import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median, quantiles

import urllib3

import madsa
from madsa.agent.session.saved import to_json
from madsa.experiments.bench.people import PEOPLE
from madsa.experiments.bench.serving import Sent, Visitor, server

_CROWD, _EVERY_SECONDS, _CROWD_SECONDS = 100, 20, 160
_CONVERSATIONS, _WARM_AFTER, _AT_ONCE = 1000, 200, 4
_LONG_TURNS, _RESUMES = 1000, 5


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
    particular_ratio: float  # The share of them that are no general line, over that share for a person alone.
    memory_gb: float  # Of the server at the end, with Gradio.


@dataclass(frozen=True)
class Resuming:
    turns: int
    ratio: float  # The next reply on a server that has not seen the conversation, over a lone generated turn.


@dataclass(frozen=True)
class ServerMemory:
    after_200_gb: float
    after_1000_gb: float


def crowd(weights: Path | None = None, seconds: float = _CROWD_SECONDS) -> Crowd:
    with server(weights, "--gradio") as (url, process):
        urllib3.request("GET", f"{url}/gradio/", timeout=60)
        alone, start = _alone(url), time.monotonic()
        print(f"{_CROWD} people, for {seconds:g} seconds", file=sys.stderr)
        with ThreadPoolExecutor(_CROWD) as pool:
            turns = sum(pool.map(lambda number: _person(url, number, start, seconds), range(_CROWD)), [])
        size = process.memory_info().rss / 1e9
    p95, listening = quantiles((sent.seconds for sent in turns), n=20)[-1], [sent for sent in turns if sent.listening]
    lone = _generated_seconds(alone)
    return Crowd(
        people=_CROWD,
        turns=len(turns),
        errors=sum(sent.failed for sent in turns),
        crossed=sum(sent.crossed for sent in turns),
        p95_ratio=p95 / lone,
        p95_ms=1000 * p95,
        lone_ms=1000 * lone,
        generated_share=sum(sent.generated for sent in listening) / len(listening),
        particular_ratio=mean(sent.particular for sent in listening) / mean(s.particular for s in alone if s.listening),
        memory_gb=size,
    )


def resuming(weights: Path | None = None) -> Resuming:
    chat, talk = madsa.load(weights).chat(), [message for talk in PEOPLE["talk"] for message in talk]
    for message in islice(cycle(talk), _LONG_TURNS // 2):
        chat.send(message, is_busy=lambda: True)
    copies = [to_json(replace(chat.conversation, id=f"copy-{number}")) for number in range(_RESUMES)]
    with server(weights) as (url, _):
        lone = _generated_seconds(_alone(url))
        seconds = [Visitor(url, saved).send(message).seconds for saved, message in zip(copies, talk, strict=False)]
    return Resuming(_LONG_TURNS, median(seconds) / lone)


def memory(weights: Path | None = None) -> ServerMemory:
    """Conversations of two messages, which nobody erases."""
    talks, sizes = cycle(PEOPLE["talk"]), []
    with server(weights) as (url, process), ThreadPoolExecutor(_AT_ONCE) as pool:
        for count in (_WARM_AFTER, _CONVERSATIONS - _WARM_AFTER):
            print(f"{count} conversations", file=sys.stderr)
            list(pool.map(lambda talk: list(map(Visitor(url).send, talk[:2])), islice(talks, count)))
            sizes.append(process.memory_info().rss / 1e9)
    return ServerMemory(*sizes)


def _alone(url: str) -> list[Sent]:
    """The second time through, once every model is loaded."""
    return [[sent for talk in PEOPLE["talk"] for sent in map(Visitor(url).send, talk)] for _ in range(2)][-1]


def _generated_seconds(turns: list[Sent]) -> float:
    return median(sent.seconds for sent in turns if sent.generated)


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
