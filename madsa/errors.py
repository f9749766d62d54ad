"""Errors whose message is one line fit to show. None of them quotes what a person typed."""

from collections.abc import Iterator
from contextlib import contextmanager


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
        raise InputError(f"{job} needs the {extra} extra: in madsa's folder, run pip install '.[{extra}]'") from None
