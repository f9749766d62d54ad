"""`madsa reproduce`"""

from argparse import Namespace
from importlib import import_module

from madsa.cli.corpus import dialogues_of
from madsa.corpora.splits import divide
from madsa.experiments import report
from madsa.experiments.study import Study, budget_settings
from madsa.names import PAPERS


def run(options: Namespace) -> None:
    paper = import_module(f"madsa.experiments.{PAPERS[options.paper]}")
    settings = budget_settings(options.paper, paper.Settings, options.budget, options.config)
    corpora = [
        divide(path.resolve().name, dialogues_of(options, [path], **settings.read), settings, options.seed)
        for path in options.data
    ]
    study = Study(options.paper, options.budget, options.seed, settings, corpora, options.out, options.quote_licensed)
    print(report.write(study, paper.run(study, settings)))
