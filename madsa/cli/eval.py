"""`madsa eval`"""

import json
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

import madsa
from madsa.cli.figures import print_figures
from madsa.corpora.esconv import read_esconv
from madsa.corpora.library import PROJECT_TEXT, Library
from madsa.errors import InputError
from madsa.evaluation import metrics, replies
from madsa.evaluation.score_files import read_scores
from madsa.evaluation.scores import agreement
from madsa.names import PARTS


def run(options: Namespace) -> None:
    library = Library(options.data, options.text or PROJECT_TEXT)
    if options.figures == "scores":
        _print_agreement(options)
    elif options.figures != "replies":
        _print_model_figures(options, library)
    elif options.refs or options.hyps:
        _print_bleu(options.refs, options.hyps, options.json)
    elif options.rated:
        print_figures(replies.sheet_figures(replies.read_sheet(options.rated)), options.json)
    else:
        dialogues = list(read_esconv(library.file("esconv/valid.jsonl")))
        rows = replies.reply_sheet(madsa.load(options.weights), dialogues)
        if options.sheet:
            options.sheet.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        print_figures(replies.sheet_figures(rows), options.json)


def _print_model_figures(options: Namespace, library: Library) -> None:
    from madsa.data_synth.plugins import Plugins
    from madsa.evaluation import graphs, held_out
    from madsa.evaluation.interviews import interviews

    if options.n < 1:
        raise InputError("-n must be at least 1")
    arguments = (madsa.load(options.weights), library, options.split)
    if options.figures == "interviews":
        figures = interviews(*arguments, options.n, Plugins(*(getattr(options, part) for part in PARTS)))
    else:
        figures = getattr(graphs if options.figures in ("psygat", "causes") else held_out, options.figures)(*arguments)
    print_figures(figures, options.json)


def _print_agreement(options: Namespace) -> None:
    if options.gold is None or options.pred is None:
        raise InputError("eval scores needs both --gold and --pred")
    gold, predicted = read_scores(options.gold), read_scores(options.pred, options.field)
    try:
        result = agreement(gold, predicted, options.evidenced)
    except InputError as error:
        raise InputError(f"{options.pred} against {options.gold}: {error}") from None
    undefined = sum(item.value is None for item in result.items)
    if options.json:
        qwk = {item.name: item.value for item in result.items} | {"mean": result.mean_qwk}
        figures = {each.name: asdict(each) for each in (*result.items, *result.totals)}
        notes = {"field": options.field, "undefined": undefined, "unpredicted": result.unpredicted}
        print(json.dumps({"qwk": qwk, "figures": figures} | notes))
        return
    print_figures([*result.items, *result.totals])
    mean = "undefined" if result.mean_qwk is None else f"{result.mean_qwk:.3f}"
    print(f"\nMean QWK: {mean}, leaving out {undefined} undefined items. Field: {options.field}, rounded half up.")
    print(f"True item scores with no prediction, which are not counted: {result.unpredicted}")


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
