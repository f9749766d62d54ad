"""The `madsa` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from madsa.errors import MadsaError

MODELS = ("speaker", "reader", "calibration", "scorer", "psygat")
FIGURES = ("answers", "risk", "emotion", "intents", "replies", "peus", "estimates")


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # People's words may not fit the terminal's encoding.
    try:
        import_module(f"madsa.cli.{options.command}").run(options)
    except MadsaError as error:
        print(f"madsa: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python would flush into it again on exit.
    except OSError as error:
        print(f"madsa: {error.filename or options.command}: {error.strerror}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("madsa", description="A private PHQ-8 check-in, and the tools behind it.")
    parser.add_argument("--version", action="version", version=f"madsa {version('madsa')}")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str, *shared: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        if "weights" in shared:
            sub.add_argument("--weights", type=Path, metavar="DIR", help="a folder written by `madsa train`")
        if "data" in shared:
            sub.add_argument("--data", type=Path, metavar="DIR", help="the folder of public corpora")
            sub.add_argument("--text", type=Path, metavar="DIR", help="written text (default: the checkout's data/)")
        if "json" in shared:
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub

    chat = command("chat", "talk, in a browser or in the terminal", "weights")
    chat.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    chat.add_argument("--port", type=int, default=7860, help="0 picks a free one (default: %(default)s)")
    chat.add_argument("--terminal", action="store_true", help="talk here, with no browser")
    chat.add_argument("--country", metavar="CODE", help="whose help lines the terminal chat gives, such as GB")
    chat.add_argument("--research", action="store_true", help="show the estimates live")

    score = command("score", "write a report for each dialogue", "weights", "json")
    score.add_argument("paths", type=Path, nargs="+", metavar="PATH", help="a dialogue file, or a folder of them")

    train = command("train", "train one model, or all in order; finished work is skipped", "data")
    train.add_argument("model", choices=(*MODELS, "all"))
    train.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder of weights to write")
    train.add_argument("--config", type=Path, metavar="FILE", help="YAML settings that differ from the defaults")
    train.add_argument("--force", action="store_true", help="train even if nothing has changed")

    evaluate = command("eval", "measure the models on held-out text", "weights", "data", "json")
    evaluate.add_argument("figures", choices=FIGURES)
    evaluate.add_argument("--split", choices=("test", "dev"), default="test", help="(default: %(default)s)")
    replies = evaluate.add_argument_group("replies")
    replies.add_argument("--refs", type=Path, metavar="FILE", help="reference replies for BLEU, one a line")
    replies.add_argument("--hyps", type=Path, metavar="FILE", help="the replies to score against them")
    replies.add_argument("--sheet", type=Path, metavar="FILE", help="write the agent's replies to ESConv, to be rated")
    replies.add_argument("--rated", type=Path, metavar="FILE", help="read a rated sheet back")

    bench = command("bench", "time a turn against a bare transformers reply", "weights", "json")
    bench.add_argument("--rounds", type=int, default=2, help="passes over the conversations (default: %(default)s)")
    return parser
