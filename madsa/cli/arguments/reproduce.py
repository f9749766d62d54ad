"""The arguments of `madsa reproduce`."""

from pathlib import Path
from typing import Any

from madsa.cli.arguments.shared import command
from madsa.names import PAPERS


def add(commands: Any) -> None:
    sub = command(commands, "reproduce", "train and evaluate a paper's models, and write its tables and figures")
    sub.add_argument("paper", choices=PAPERS)
    sub.add_argument(
        "--data",
        type=Path,
        action="extend",
        nargs="+",
        required=True,
        metavar="PATH",
        help="a corpus or labelled dialogue file; give several to use them together",
    )
    sub.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="for report.html; a killed run resumes here"
    )
    budget = sub.add_mutually_exclusive_group()
    budget.add_argument("--quick", dest="budget", action="store_const", const="quick", help="only check that it runs")
    budget.add_argument("--full", dest="budget", action="store_const", const="full", help="use the paper's settings")
    sub.add_argument("--seed", type=int, default=0)
    sub.add_argument("--config", type=Path, metavar="FILE", help="YAML settings that differ from the budget's")
    sub.add_argument("--quote-licensed", action="store_true", help="let the report show a licensed corpus's words")
    sub.set_defaults(budget="default")
