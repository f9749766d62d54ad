"""The arguments of `madsa bench`."""

from typing import Any

from madsa.cli.arguments.shared import command


def add(commands: Any) -> None:
    bench = command(commands, "bench", "time madsa against bare transformers", "weights", "json")
    bench.add_argument("--rounds", type=int, default=2, help="passes over the conversations (default: %(default)s)")
