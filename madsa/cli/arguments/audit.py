"""The arguments of `madsa audit`."""

from pathlib import Path
from typing import Any

from madsa.cli.arguments.corpus import add_corpus_options, add_licence_options
from madsa.cli.arguments.shared import command


def add(commands: Any) -> None:
    audit = command(commands, "audit", "test whether the interviewer's words give the labels away", "weights", "json")
    audit.add_argument("paths", type=Path, nargs="+", metavar="PATH", help="a labelled corpus or dialogue file")
    audit.add_argument("--seed", type=int, default=0, help="(default: %(default)s)")
    audit.add_argument(
        "--estimate",
        type=int,
        nargs="?",
        const=40,
        default=0,
        metavar="N",
        help="also measure how far rewording and leading remarks move madsa's estimate, on N dialogues (%(const)s)",
    )
    add_corpus_options(audit)
    add_licence_options(audit, "quote")
