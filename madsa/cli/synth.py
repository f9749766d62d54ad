"""`madsa synth`"""

import sys
from argparse import Namespace
from contextlib import redirect_stdout
from functools import partial

import madsa
from madsa.cli.figures import print_figures
from madsa.corpora.files import read_dialogue_paths
from madsa.evaluation import rating
from madsa.parallel import one_core


def run(options: Namespace) -> None:
    if options.job == "sheet":
        rating.write_sheet(read_dialogue_paths([options.corpus]), options.out, options.n, options.seed, options.answers)
        print(options.out)
    elif options.job == "agreement":
        votes, screener = rating.read_sheets(options.sheets), madsa.load(options.weights)
        print_figures(rating.agreement(read_dialogue_paths([options.corpus]), votes, screener.score), options.json)
    else:
        _generate(options)


def _generate(options: Namespace) -> None:
    from madsa.cli.synth_settings import corpus_of, workers_of
    from madsa.data_synth.output import write_corpus
    from madsa.evaluation.data_card import card_path, write_card

    workers = workers_of(options)
    corpus = corpus_of(options, workers)
    if not options.out.exists():
        card_path(options.out).unlink(missing_ok=True)
    with one_core(), redirect_stdout(sys.stderr):  # Ray prints its notices, such as of a lost node.
        is_new = write_corpus(corpus, options.out, partial(corpus.dialogues, workers=workers, ray=options.ray))
    if is_new or not card_path(options.out).exists():
        print("Writing the data card", file=sys.stderr)
        shown = ("job", "n", "seed", "balance", "rule", "monologues", "split", "model")
        settings = {name: value for name in shown if (value := getattr(options, name, None)) is not None}
        write_card(options.out, madsa.load(options.weights), settings)
    print(options.out, card_path(options.out), sep="\n")
