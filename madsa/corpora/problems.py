"""Errors that cost one input each, and not the whole run."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from madsa.dialogue import printable
from madsa.errors import InputError

Result = TypeVar("Result")


class Problems:
    """Each goes to standard error and onto `skipped`. The latest is held back, to be raised if nothing succeeds."""

    def __init__(self, skipped: list[InputError] | None = None) -> None:
        self._skipped = [] if skipped is None else skipped
        self._held: InputError | None = None

    def add(self, error: InputError) -> None:
        self._report()
        self._held = InputError(printable(str(error)))

    def sifted(self, results: Iterable[Result | InputError]) -> Iterator[Result]:
        """The results that are not errors."""
        succeeded = False
        for result in results:
            if isinstance(result, InputError):
                self.add(result)
            else:
                succeeded = True
                self._report()
                yield result
        if self._held and not succeeded:
            raise self._held
        self._report()

    def _report(self) -> None:
        if self._held:
            print(f"madsa: {self._held}", file=sys.stderr)
            self._skipped.append(self._held)
            self._held = None
