"""Errors whose message is one line fit to show. None of them quotes what a person typed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class MadsaError(Exception):
    """A problem that the user can mend."""


class InputError(MadsaError, ValueError):
    """A file, setting or argument is not usable."""


class ModelError(MadsaError):
    """A model is missing, damaged, or does not match the one beneath it."""


@contextmanager
def needs_extra(extra: str, job: str) -> Iterator[None]:
    """Put around the imports of an optional dependency."""
    try:
        yield
    except ImportError:
        if (Path(__file__).parents[1] / "pyproject.toml").exists():
            how = f"in madsa's folder, run pip install '.[{extra}]'"
        else:  # There is no clone. This Python's pip finds madsa installed, and adds only what the extra needs.
            how = f"run {sys.executable} -m pip install 'madsa[{extra}]'"
        raise InputError(f"{job} needs the {extra} extra: {how}") from None
