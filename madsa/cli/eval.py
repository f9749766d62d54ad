"""`madsa eval`"""

import json
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

import madsa
from madsa.corpora.esconv import read_esconv
from madsa.corpora.library import PROJECT_TEXT, Library
from madsa.errors import InputError
from madsa.evaluation import metrics, replies
from madsa.evaluation.figure import Figure


def run(options: Namespace) -> None:
    library = Library(options.data, options.text or PROJECT_TEXT)
    if options.figures != "replies":
        from madsa.evaluation import held_out

        _print(getattr(held_out, options.figures)(madsa.load(options.weights), library, options.split), options.json)
    elif options.refs or options.hyps:
        _print_bleu(options.refs, options.hyps, options.json)
    elif options.rated:
        _print(replies.sheet_figures(replies.read_sheet(options.rated)), options.json)
    else:
        dialogues = list(read_esconv(library.file("esconv/valid.jsonl")))
        rows = replies.reply_sheet(madsa.load(options.weights), dialogues)
        if options.sheet:
            options.sheet.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        _print(replies.sheet_figures(rows), options.json)


def _print(figures: Iterable[Figure], as_json: bool) -> None:
    results = list(figures)
    if as_json:
        print(json.dumps({figure.name: asdict(figure) for figure in results}))
        return
    print(f"{'figure':<24} {'value':>9}  {'95% interval':<13} {'n':>5}  data")
    for figure in results:
        value = "undefined" if figure.value is None else f"{figure.value:.3f}"
        interval = "{:.3f}-{:.3f}".format(*figure.interval) if figure.interval else "-"
        print(f"{figure.name:<24} {value:>9}  {interval:<13} {figure.n:>5}  {figure.data}")


def _print_bleu(references: Path | None, hypotheses: Path | None, as_json: bool) -> None:
    if references is None or hypotheses is None:
        raise InputError("BLEU needs both --refs and --hyps")
    wanted, given = _lines(references), _lines(hypotheses)
    # Blank lines that end both files, or one beyond the other's length, are not replies.
    length = max((number for lines in (wanted, given) for number, line in enumerate(lines, 1) if line), default=0)
    wanted, given = wanted[:length], given[:length]
    if len(wanted) != len(given) or not length:
        raise InputError(f"{hypotheses}: has {len(given)} replies for the {len(wanted)} in {references}")
    scores = {f"bleu{order}": metrics.bleu(wanted, given, order) for order in (1, 2, 4)}
    if as_json:
        signatures = {name: bleu.signature for name, bleu in scores.items()}
        print(json.dumps({name: bleu.score for name, bleu in scores.items()} | {"signatures": signatures}))
        return
    for name, bleu in scores.items():
        print(f"{name}  {bleu.score:6.2f} of 100  {bleu.signature}")


def _lines(path: Path) -> list[str]:
    try:
        return [line.strip() for line in path.read_text(encoding="utf-8-sig").removesuffix("\n").split("\n")]
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None
