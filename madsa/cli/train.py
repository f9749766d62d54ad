"""`madsa train`"""

from argparse import Namespace

from madsa.corpora.library import PROJECT_TEXT, Library
from madsa.training.job import Job
from madsa.training.pipeline import RECIPES, train


def run(options: Namespace) -> None:
    job = Job(Library(options.data, options.text or PROJECT_TEXT), options.out, options.force)
    train(list(RECIPES) if options.model == "all" else [options.model], job, options.config)
    print(options.out)
