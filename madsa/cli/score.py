"""`madsa score`"""

import json
import re
import sys
from argparse import Namespace
from contextlib import redirect_stdout
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import madsa
from madsa import phq8
from madsa.corpora.files import read_dialogue_paths
from madsa.dialogue import Dialogue, printable
from madsa.parallel import map_chunks

if TYPE_CHECKING:
    from madsa.assessment.report import Report

_QUOTE_CHARS = 60


@dataclass(frozen=True)
class _Settings:
    weights: Path | None
    as_json: bool
    graphs: bool
    own_peus: bool


class _Scorer:
    def __init__(self, settings: _Settings) -> None:
        self._settings, self._screener = settings, madsa.load(settings.weights)

    def __call__(self, dialogue: Dialogue) -> tuple[str, str, dict[str, str]]:
        """The dialogue's id, its printed report, and its graph's files by their endings."""
        from madsa.ui.graph_drawing import graph_page

        settings, files = self._settings, {}
        if settings.graphs:
            report, graph = self._screener.explain(dialogue, own_peus=settings.own_peus)
            files = {".html": graph_page(dialogue.id, report, graph), ".graphml": graph.to_graphml()}
        else:
            report = self._screener.score(dialogue, own_peus=settings.own_peus)
        printed = json.dumps({"id": dialogue.id} | report.to_dict()) if settings.as_json else _text(dialogue.id, report)
        return dialogue.id, printed, files


def run(options: Namespace) -> None:
    dialogues = read_dialogue_paths(options.paths)
    dialogues = chain([next(dialogues)], dialogues)  # A bad file is reported before the models load.
    settings = _Settings(
        options.weights and options.weights.resolve(), options.json, bool(options.graph), options.own_peus
    )
    workers, used = 1 if options.workers is None else options.workers, set[str]()
    results = sys.stdout
    with redirect_stdout(sys.stderr):  # Ray prints its notices, such as of a lost node.
        for name, printed, files in map_chunks(_Scorer, settings, dialogues, workers=workers, ray=options.ray):
            print(printed, file=results)
            if files:
                options.graph.mkdir(parents=True, exist_ok=True)
                stem = _file_stem(name, used)
                for ending, content in files.items():
                    (options.graph / f"{stem}{ending}").write_text(content, encoding="utf-8")


def _file_stem(name: str, used: set[str]) -> str:
    """An id as a file name that stays inside the folder, and differs from the others on any file system."""
    stem = re.sub(r"[^A-Za-z0-9_-]+", "_", name)[:80] or "_"
    stem = f"{stem}.{len(used) + 1}" if stem.lower() in used else stem
    used.add(stem.lower())
    return stem


def _text(name: str, report: "Report") -> str:
    low, high = report.possible_range
    if report.total is None:
        total = f"none; incomplete, {report.answered} of 8 answered, possible range {low}-{high}"
    else:
        total = f"{report.total} of 24 ({report.band})" + (", prorated from 7 answers" if report.answered == 7 else "")
    estimate = "none, since nothing that was said speaks to any item"
    if report.evidenced:
        estimate = f"{report.estimate:.1f} of 24, a model's guess and not a score ({report.evidenced} items evidenced)"
    lines = [printable(name), f"  Risk:     {report.risk}", f"  Total:    {total}", f"  Estimate: {estimate}"]
    lines.append(f"  {'item':<14} score  {'estimate':<12} words")
    for item in phq8.ITEMS:
        result = report.items[item]
        score = "-" if result.score is None else result.score
        spread = f" +/-{result.uncertainty:.1f}" if result.uncertainty else ""
        guess = f"{result.estimate:.1f}{spread}" if result.evidenced else "no evidence"
        words = printable(result.evidence or "")
        words = words if len(words) <= _QUOTE_CHARS else words[: _QUOTE_CHARS - 3] + "..."
        lines.append(f"  {item:<14} {score:>5}  {guess:<12} {words}".rstrip())
    return "\n".join(lines) + "\n"
