"""`madsa bench`"""

import json
from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from madsa.cli.arguments.bench import PARTS
from madsa.errors import InputError
from madsa.experiments.bench import batches, evaluation, interfaces, load, start_up, turns

_LINES: dict[str, Callable[[Any], dict[str, str]]] = {
    "turns": lambda r: {
        "Baseline: fp32 flan-t5-base, 20 tokens": f"median {r.baseline_ms:.0f} ms",
        "Whole turn with a generated reply": f"{r.generated_speedup:.1f}x faster "
        f"(median {r.generated_ms:.0f} ms, {r.generated_turns} turns, {r.reply_tokens:.1f} tokens a reply)",
        "The same against CTranslate2's bare reply": f"{r.peer_speedup:.1f}x its speed"
        if r.peer_speedup
        else "not timed, since it needs the dev extra",
        "Mean turn over whole check-ins": f"{r.mean_speedup:.1f}x faster ({r.turns} turns)",
    },
    "late": lambda r: {
        "Turn 200 against turn 10": f"{r.generated_ratio:.2f}x the time generated, {r.scripted_ratio:.2f}x scripted"
    },
    "start": lambda r: {
        "Warm start to first reply": f"{r.first_reply_seconds / r.baseline_seconds:.2f}x the baseline's time",
        "madsa --help": f"{r.help_seconds / r.pandas_seconds:.2f}x the time of importing pandas",
        "Start to the phone page's first reply": f"{r.page_seconds / r.page_without_gradio_seconds:.2f}x "
        "the time without Gradio",
        "Peak memory of a chat": f"{r.peak_memory_gb:.2f} GB",
    },
    "interfaces": lambda r: {
        "HTTP against the Python call": f"{r.http_ratio:.2f}x the time ({r.turns} turns)",
        "Phone page against the Python call": _in_browser(r.browser_ratio),
        "Gradio chat against the phone page": _in_browser(r.gradio_ratio),
    },
    "scoring": lambda r: {
        "madsa score": f"{r.speedup:.1f}x the throughput of fp32 ({r.per_second:.1f} transcripts a second)",
        "Its memory at 100 and 1,000": f"{r.memory_100_gb:.2f} and {r.memory_1000_gb:.2f} GB",
    },
    "answers": lambda r: {
        "Freshly generated answers": f"{r.speedup:.1f}x one `generate` call for each ({r.per_second:.0f} a second)"
    },
    "eval": lambda r: {f"madsa eval on {r.rows:,} rows": f"{r.share:.2f}x the time of a scikit-learn bootstrap loop"},
    "crowd": lambda r: {
        f"{r.people} people at once": f"{r.turns} turns, {r.errors} errors, {r.crossed} crossed",
        "Their p95 latency": f"{r.p95_ratio:.2f}x a lone generated turn ({r.p95_ms:.0f} and {r.lone_ms:.0f} ms)",
        "Their listening replies": f"{r.generated_share:.0%} generated",
        "Those that are no general line": f"{r.particular_ratio:.2f}x as many as for a person alone",
        "The server's memory, with Gradio": f"{r.memory_gb:.2f} GB",
    },
    "resume": lambda r: {f"Resuming {r.turns:,} turns, cold": f"{r.ratio:.1f}x a lone generated turn"},
    "memory": lambda r: {"Server, 200 and 1,000 conversations": f"{r.after_200_gb:.2f} and {r.after_1000_gb:.2f} GB"},
}


def _in_browser(ratio: float | None) -> str:
    return f"{ratio:.2f}x the time" if ratio else "not timed, since it needs the dev extra and Chromium"


def run(options: Namespace) -> None:
    if options.rounds < 1:
        raise InputError("--rounds must be at least 1")
    if not set(options.parts) <= set(PARTS):
        raise InputError(f"each part must be one of {', '.join(PARTS)}")
    measures: dict[str, Callable[[Any], Any]] = {
        "turns": lambda weights: turns.turns(weights, options.rounds),
        "late": turns.late_turns,
        "start": start_up.start_up,
        "interfaces": interfaces.interfaces,
        "scoring": batches.scoring,
        "answers": batches.answers,
        "eval": lambda weights: evaluation.eval_speed(),
        "crowd": load.crowd,
        "resume": load.resuming,
        "memory": load.memory,
    }
    results = {}
    for part in options.parts or PARTS:
        results[part] = measures[part](options.weights)
        for name, value in () if options.json else _LINES[part](results[part]).items():
            print(f"{name + ':':<42} {value}", flush=True)
    if options.json:
        print(json.dumps({part: asdict(result) for part, result in results.items()}))
