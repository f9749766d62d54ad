"""The `madsa` command."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from madsa.cli.parser import build_parser
from madsa.errors import InputError, MadsaError


def main(arguments: Sequence[str] | None = None) -> int:
    options = build_parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # People's words may not fit the terminal's encoding.
    try:
        if options.command != "train" and "TORCHELASTIC_RUN_ID" in os.environ and os.environ.get("WORLD_SIZE") != "1":
            raise InputError("only `madsa train` can be launched in several processes; the others take --workers")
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
