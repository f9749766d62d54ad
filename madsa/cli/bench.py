"""`madsa bench`"""

import json
from argparse import Namespace
from dataclasses import asdict

from madsa.errors import InputError
from madsa.experiments.bench import benchmark


def run(options: Namespace) -> None:
    if options.rounds < 1:
        raise InputError("--rounds must be at least 1")
    result = benchmark(options.weights, options.rounds)
    if options.json:
        print(json.dumps(asdict(result)))
        return
    print(f"Baseline: flan-t5-base in fp32, 20 greedy tokens, median {result.baseline_ms:.0f} ms")
    print(
        f"Whole turn with a generated reply: {result.generated_speedup:.1f}x faster "
        f"(median {result.generated_ms:.0f} ms, {result.generated_turns} turns, "
        f"{result.reply_tokens:.1f} tokens a reply)"
    )
    print(f"Mean turn over whole check-ins:    {result.mean_speedup:.1f}x faster ({result.turns} turns)")
    print(f"Peak memory of the chat:           {result.peak_memory_gb:.2f} GB")
    print(f"Graph and ensemble at turn 200:    {result.graph_share:.1%} of a generated turn")
    print(
        f"Freshly generated answers:         {result.answers_speedup:.1f}x one `generate` call for each "
        f"({result.answers_per_second:.0f} a second)"
    )
