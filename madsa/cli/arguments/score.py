"""The arguments of `madsa score`."""

from pathlib import Path
from typing import Any

from madsa.cli.arguments.shared import command


def add(commands: Any) -> None:
    score = command(commands, "score", "write a report for each dialogue", "weights", "json", "workers")
    score.add_argument("paths", type=Path, nargs="+", metavar="PATH", help="a dialogue file, or a folder of them")
    score.add_argument("--graph", type=Path, metavar="DIR", help="also write each graph, as a page and as GraphML")
    score.add_argument("--own-peus", action="store_true", help="use the turns' own `peus` in place of the tagger")
