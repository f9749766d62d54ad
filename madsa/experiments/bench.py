"""A whole turn against one bare `transformers` reply on the same last seven turns, in one run."""

import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from statistics import mean, median

import psutil
import torch
import yaml

import madsa
from madsa.agent import script
from madsa.agent.screener import Screener
from madsa.backbone.hub import T5
from madsa.backbone.text import HISTORY_TURNS, tokenizer

_PEOPLE = yaml.safe_load(Path(__file__).with_name("bench_conversations.yaml").read_text(encoding="utf-8"))
_BASELINE_TOKENS = 20


@dataclass(frozen=True)
class Benchmark:
    generated_speedup: float
    mean_speedup: float
    generated_ms: float
    baseline_ms: float
    generated_turns: int
    turns: int
    reply_tokens: float
    peak_memory_gb: float
    graph_share: float
    answers_speedup: float
    answers_per_second: float


@dataclass(frozen=True)
class _Timing:
    seconds: float
    history: str
    reply: str
    generated: bool


def benchmark(weights: Path | None, rounds: int) -> Benchmark:
    screener = madsa.load(weights)
    # An untimed pass warms up, and gives the memory of the chat before the baseline is loaded beside it.
    for talk in _PEOPLE["talk"]:
        list(_converse(screener, talk))
    memory = _peak_memory()
    from madsa.experiments import bench_batches  # Only now, since its imports are no part of a chat.

    baseline = _Baseline()
    baseline.time("Hello")

    ours: list[_Timing] = []
    theirs: list[float] = []
    for number, talk in enumerate(_PEOPLE["talk"] * rounds, 1):
        print(f"conversation {number} of {len(_PEOPLE['talk']) * rounds}", file=sys.stderr)
        timings = list(_converse(screener, talk))
        ours += timings
        theirs += [baseline.time(timing.history) for timing in timings]

    generated = [(timing, seconds) for timing, seconds in zip(ours, theirs, strict=True) if timing.generated]
    our_median, their_median = median(t.seconds for t, _ in generated), median(seconds for _, seconds in generated)
    whole_replies = [timing.reply for timing, _ in generated if "\n" not in timing.reply]
    our_rate, their_rate = bench_batches.answers_per_second(screener)
    return Benchmark(
        generated_speedup=their_median / our_median,
        mean_speedup=mean(theirs) / mean(timing.seconds for timing in ours),
        generated_ms=1000 * our_median,
        baseline_ms=1000 * their_median,
        generated_turns=len(generated),
        turns=len(ours),
        reply_tokens=mean(len(tokenizer().encode(reply).ids) for reply in whole_replies),
        peak_memory_gb=memory / 1e9,
        graph_share=bench_batches.late_graph_seconds(screener, sum(_PEOPLE["talk"], [])) / our_median,
        answers_speedup=our_rate / their_rate,
        answers_per_second=our_rate,
    )


def _converse(screener: Screener, talk: Sequence[str]) -> Iterator[_Timing]:
    chat, answers = screener.chat(), cycle(_PEOPLE["answers"])

    def send(message: str) -> _Timing:
        history = [*(turn.text for turn in chat.dialogue.turns), message][-HISTORY_TURNS:]
        start = time.perf_counter()
        turn = chat.send(message)
        return _Timing(time.perf_counter() - start, "\n".join(history), turn.reply, turn.generated)

    for message in (*talk, script.COMMANDS["start"]):
        yield send(message)
    while chat.state.asks:
        yield send(next(answers) if chat.state.asks in script.SCORED_QUESTIONS else "No")


class _Baseline:
    def __init__(self) -> None:
        import transformers

        transformers.logging.set_verbosity_error()
        self._model = transformers.T5ForConditionalGeneration.from_pretrained(T5.folder(), dtype=torch.float32)

    def time(self, history: str) -> float:
        start = time.perf_counter()
        ids = torch.tensor([tokenizer().encode(history).ids])
        self._model.generate(ids, do_sample=False, min_new_tokens=_BASELINE_TOKENS, max_new_tokens=_BASELINE_TOKENS)
        return time.perf_counter() - start


def _peak_memory() -> int:
    """The most that this process has held, in bytes."""
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
