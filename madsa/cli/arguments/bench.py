"""The arguments of `madsa bench`."""

from typing import Any

from madsa.cli.arguments.shared import command

PARTS = ("turns", "late", "start", "interfaces", "crowd", "resume", "scoring", "answers", "eval", "memory")


def add(commands: Any) -> None:
    bench = command(commands, "bench", "time madsa against its rivals, and under load", "weights", "json")
    bench.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all, in turn)")
    bench.add_argument("--rounds", type=int, default=1, help="passes over the conversations (default: %(default)s)")
