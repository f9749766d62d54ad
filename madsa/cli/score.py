"""`madsa score`"""

import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from madsa import phq8
from madsa.cli.corpus import dialogues_of, require_all_read
from madsa.corpora import licence
from madsa.corpora.problems import Problems
from madsa.corpora.speech import is_english
from madsa.dialogue import Dialogue, printable
from madsa.errors import InputError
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
    quote_licensed: bool


@dataclass(frozen=True)
class _Result:
    name: str
    printed: str
    files: dict[str, str]  # Of its graph, by their endings.


class _Scorer:
    def __init__(self, settings: _Settings) -> None:
        from madsa.agent.batch import BatchScreener  # Imported here, so that a parent of workers loads no model.

        self._settings, self._screener = settings, BatchScreener(settings.weights)

    def __call__(self, dialogue: Dialogue) -> _Result | InputError:
        from madsa.ui.graph_drawing import graph_page

        settings, graph = self._settings, None
        try:
            if settings.graphs:
                report, graph = self._screener.explain(dialogue, own_peus=settings.own_peus)
            else:
                report = self._screener.score(dialogue, own_peus=settings.own_peus)
        except InputError as error:
            return error
        if not licence.may_quote(dialogue, settings.quote_licensed):
            report, graph = licence.unquoted_report(report), graph and licence.unquoted_graph(graph)
        mark, title = dict[str, object](), dialogue.id
        if licence.is_licensed(dialogue):
            mark["licensed"], title = True, f"{title} (licensed)"
        if language := dialogue.extra.get("translated_from"):
            mark["translated_from"], title = language, f"{title} (a machine translation from {language})"
        files = {".html": graph_page(title, report, graph), ".graphml": graph.to_graphml()} if graph else {}
        printed = (
            json.dumps({"id": dialogue.id} | mark | report.to_dict()) if settings.as_json else _text(title, report)
        )
        return _Result(dialogue.id, printed, files)


def run(options: Namespace) -> None:
    if options.model and (options.graph or options.own_peus or options.ray or options.workers):
        raise InputError("--model takes none of --graph, --own-peus, --workers and --ray")
    skipped: list[InputError] = []
    translate = options.translate or not options.model  # madsa's own models read English.
    dialogues = dialogues_of(options, options.paths, skipped, split=options.split, translate=translate)
    if options.ray:
        dialogues = licence.kept_here(dialogues, "the Ray cluster", options.send_licensed)
    if not options.model and options.language != "en":
        dialogues = _in_english(dialogues, Problems(skipped))
    dialogues = chain([next(dialogues)], dialogues)  # A bad file is reported before the models load.
    if options.model:
        from madsa.cli import score_baseline

        score_baseline.run(options, dialogues)
    else:
        _score(options, dialogues, Problems(skipped))
    require_all_read(skipped, "was scored")


def _in_english(dialogues: Iterable[Dialogue], problems: Problems) -> Iterator[Dialogue]:
    """A report on another language would look sound, and miss both symptoms and risk."""

    def checked(dialogue: Dialogue) -> Dialogue | InputError:
        language = dialogue.extra.get("language") if "corpus" in dialogue.extra else None
        if is_english(language) or not any(turn.text for turn in dialogue.turns):
            return dialogue
        return InputError(
            f"dialogue {dialogue.id!r} is in {language!r}, and madsa's models read English; score its recording, "
            "convert that with --translate, or give --language en if the text is already a translation"
        )

    return problems.sifted(map(checked, dialogues))


def _score(options: Namespace, dialogues: Iterable[Dialogue], problems: Problems) -> None:
    weights = options.weights and options.weights.resolve()
    settings = _Settings(weights, options.json, bool(options.graph), options.own_peus, options.quote_licensed)
    results = map_chunks(_Scorer, settings, dialogues, workers=options.workers, ray=options.ray)
    out, used = sys.stdout, set[str]()
    with redirect_stdout(sys.stderr):  # Ray prints its notices, such as of a lost node.
        for result in problems.sifted(results):
            print(result.printed, file=out)
            if result.files:
                options.graph.mkdir(parents=True, exist_ok=True)
                stem = _file_stem(result.name, used)
                for ending, content in result.files.items():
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
