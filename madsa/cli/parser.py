"""The command's parser."""

from argparse import ArgumentParser
from importlib import import_module
from importlib.metadata import version

_COMMANDS = ("chat", "score", "convert", "synth", "train", "eval", "audit", "reproduce", "bench")


def build_parser() -> ArgumentParser:
    parser = ArgumentParser("madsa", description="A private PHQ-8 check-in, and the tools behind it.")
    parser.add_argument("--version", action="version", version=f"madsa {version('madsa')}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name in _COMMANDS:
        import_module(f"madsa.cli.arguments.{name}").add(commands)
    return parser
