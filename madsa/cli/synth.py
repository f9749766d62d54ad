"""`madsa synth`"""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import redirect_stdout

import madsa
from madsa.cli.figures import print_figures
from madsa.corpora import licence
from madsa.corpora.reading import read_corpus
from madsa.dialogue import Dialogue
from madsa.evaluation import rating
from madsa.parallel import one_core


def run(options: Namespace) -> None:
    if options.job == "sheet":
        dialogues = licence.quotable(read_corpus([options.corpus]), "the sheet", options.quote_licensed)
        rating.write_sheet(dialogues, options.out, options.n, options.seed, options.answers)
        print(options.out)
    elif options.job == "agreement":
        votes, screener = rating.read_sheets(options.sheets), madsa.load(options.weights)
        print_figures(rating.agreement(read_corpus([options.corpus]), votes, screener.score), options.json)
    else:
        _generate(options)


def _generate(options: Namespace) -> None:
    from madsa.cli.synth_settings import corpus_of, workers_of
    from madsa.data_synth.output import write_corpus
    from madsa.evaluation.data_card import card_path, write_card

    workers = workers_of(options)
    corpus, is_licensed = corpus_of(options, workers)

    def dialogues_from(start: int) -> Iterator[Dialogue]:
        made = corpus.dialogues(start, workers=workers, ray=options.ray)
        return map(licence.marked, made) if is_licensed else made

    if not options.out.exists():
        card_path(options.out).unlink(missing_ok=True)
    with one_core(), redirect_stdout(sys.stderr):  # Ray prints its notices, such as of a lost node.
        is_new = write_corpus(corpus, options.out, dialogues_from)
    if is_new or not card_path(options.out).exists():
        print("Writing the data card", file=sys.stderr)
        shown = ("job", "n", "seed", "balance", "rule", "monologues", "split", "model")
        settings = {name: value for name in shown if (value := getattr(options, name, None)) is not None}
        write_card(options.out, madsa.load(options.weights), settings)
    print(options.out, card_path(options.out), sep="\n")
