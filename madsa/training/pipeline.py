"""Which models there are, the order that they depend on each other in, and their settings from YAML."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, create_model

from madsa.backbone.models.checkpoint import SHIPPED
from madsa.names import BASELINES
from madsa.settings import read_yaml
from madsa.training.engine import processes
from madsa.training.engine.job import AdapterSettings, Job
from madsa.training.recipes import calibration, causes, generator, matcher, profiles, psygat, scorer, speaker, verifier
from madsa.training.recipes.reader import recipe as reader

RECIPES: dict[str, tuple[Any, Callable[[Job, Any], None]]] = {
    "profiles": (profiles.ProfileSettings, profiles.train),
    "generator": (generator.GeneratorSettings, generator.train),
    "speaker": (speaker.SpeakerSettings, speaker.train),
    "reader": (reader.ReaderSettings, reader.train),
    "calibration": (calibration.CalibrationSettings, calibration.train),
    "scorer": (scorer.ScorerSettings, scorer.train),
    "psygat": (psygat.PsyGatSettings, psygat.train),
    "causes": (causes.CauseSettings, causes.train),
    "matcher": (matcher.MatcherSettings, matcher.train),
    "verifier": (verifier.VerifierSettings, verifier.train),
}


def train(models: Sequence[str], job: Job, config: Path | None = None) -> None:
    given = read_stages(config, {model: kind for model, (kind, _) in RECIPES.items()})
    for model, (_, recipe) in RECIPES.items():
        if model not in models:
            continue
        stages = list(given[model])
        for number in range(1, len(stages)):
            folder = job.out / "stages" / str(number)
            recipe(replace(job, out=folder), stages[number - 1])
            stages[number] = replace(stages[number], start_from=str(folder / model))
        recipe(job, stages[-1])
    processes.once(lambda: _complete(job.out))


def train_baseline(model: str, job: Job, config: Path | None = None) -> None:
    recipe = import_module(f"madsa.training.recipes.baselines.{BASELINES[model]}")
    (settings,) = read_stages(config, {model: recipe.Settings})[model]
    recipe.train(job, model, settings, job.splits(settings.seed))


def _complete(out: Path) -> None:
    """The folder then stands alone, and still loads once an upgrade has changed the shipped weights."""
    for model in RECIPES:
        if not (out / model / "checkpoint.json").exists() and (SHIPPED / model).exists():
            shutil.copytree(SHIPPED / model, out / model, dirs_exist_ok=True)


def read_stages(config: Path | None, kinds: dict[str, Any]) -> dict[str, list[Any]]:
    """Each model's section of the file. An adapter's may be a list of stages, each going on from the last.

    The sections of models that are not being trained pass unread.
    """

    def section(kind: Any) -> Any:
        return Annotated[
            list[kind], BeforeValidator(_listed), Field(max_length=None if issubclass(kind, AdapterSettings) else 1)
        ]

    sections: Any = {
        model: (section(kinds[model]) if model in kinds else Any, None) for model in (*RECIPES, *BASELINES)
    }
    given = dict(read_yaml(config, create_model("Config", **sections))) if config else {}
    return {model: given.get(model) or [kind()] for model, kind in kinds.items()}


def _listed(section: object) -> object:
    return section if isinstance(section, list) else [section or {}]
