"""`madsa score`"""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import madsa
from madsa import phq8
from madsa.dialogue import Dialogue, read_dialogues
from madsa.errors import InputError

if TYPE_CHECKING:
    from madsa.assessment.report import Report

_QUOTE_CHARS = 70


def run(options: Namespace) -> None:
    screener = cache(madsa.load)  # Loaded after the first dialogue, so that a bad file is reported at once.
    for dialogue in _dialogues(options.paths):
        report = screener(options.weights).score(dialogue)
        print(json.dumps({"id": dialogue.id} | report.to_dict()) if options.json else _text(dialogue.id, report))


def _dialogues(paths: Sequence[Path]) -> Iterator[Dialogue]:
    for path in paths:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
    for path in paths:
        files = [path]
        if path.is_dir():
            files = sorted(f for f in path.rglob("*") if f.suffix.lower() == ".jsonl" and not f.name.startswith("."))
        found = False
        for file in files:
            for dialogue in read_dialogues(file):
                found = True
                yield dialogue
        if not found:
            raise InputError(f"{path}: holds no dialogues")


def _text(name: str, report: "Report") -> str:
    low, high = report.possible_range
    if report.total is None:
        total = f"none; incomplete, {report.answered} of 8 answered, possible range {low}-{high}"
    else:
        total = f"{report.total} of 24 ({report.band})" + (", prorated from 7 answers" if report.answered == 7 else "")
    estimate = "none" if report.estimate is None else f"{report.estimate:.1f} of 24, a model's guess and not a score"
    lines = [_printable(name), f"  Risk:     {report.risk}", f"  Total:    {total}", f"  Estimate: {estimate}"]
    lines.append(f"  {'item':<14} score  estimate  words")
    for item in phq8.ITEMS:
        result = report.items[item]
        score = "-" if result.score is None else result.score
        guess = "-" if result.estimate is None else f"{result.estimate:.1f}"
        words = _printable(result.evidence or "")
        words = words if len(words) <= _QUOTE_CHARS else words[: _QUOTE_CHARS - 3] + "..."
        lines.append(f"  {item:<14} {score:>5}  {guess:>8}  {words}".rstrip())
    return "\n".join(lines) + "\n"


def _printable(text: str) -> str:
    """Control characters in a transcript must not reach the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
