"""Reading a corpus as a command's arguments say."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from madsa.corpora.options import ReadOptions
from madsa.corpora.reading import read_corpus
from madsa.dialogue import Dialogue
from madsa.errors import InputError


def read_options(options: Namespace, **overrides: Any) -> ReadOptions:
    """A command's `--split` may mean something else, so a split is chosen only among the overrides."""
    given: dict[str, Any] = {
        field.name: getattr(options, field.name) for field in fields(ReadOptions) if field.name in options
    }
    given |= {name: tuple(given.get(name, ())) for name in ("participant", "interviewer")}
    given["split"] = None
    return ReadOptions(**(given | overrides))


def dialogues_of(
    options: Namespace, paths: Sequence[Path], skipped: list[InputError] | None = None, **overrides: Any
) -> Iterator[Dialogue]:
    return read_corpus(paths, read_options(options, **overrides), skipped)


def require_all_read(skipped: Sequence[InputError], done: str) -> None:
    """A script must be able to tell a partial result from a whole one."""
    if skipped:
        raise InputError(f"{len(skipped)} of the inputs had errors, named above; the rest {done}")
