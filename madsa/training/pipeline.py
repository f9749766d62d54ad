"""Which models there are, the order that they depend on each other in, and their settings from YAML."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import make_dataclass
from pathlib import Path
from typing import Any

from madsa.backbone.checkpoint import SHIPPED
from madsa.settings import read_yaml
from madsa.training import calibration, causes, generator, profiles, psygat, reader, scorer, speaker
from madsa.training.job import Job

RECIPES: dict[str, tuple[Any, Callable[[Job, Any], None]]] = {
    "profiles": (profiles.ProfileSettings, profiles.train),
    "generator": (generator.GeneratorSettings, generator.train),
    "speaker": (speaker.SpeakerSettings, speaker.train),
    "reader": (reader.ReaderSettings, reader.train),
    "calibration": (calibration.CalibrationSettings, calibration.train),
    "scorer": (scorer.ScorerSettings, scorer.train),
    "psygat": (psygat.PsyGatSettings, psygat.train),
    "causes": (causes.CauseSettings, causes.train),
}
_Config = make_dataclass("Config", [(model, kind | None, None) for model, (kind, _) in RECIPES.items()])


def train(models: Sequence[str], job: Job, config: Path | None = None) -> None:
    given = read_yaml(config, _Config) if config else _Config()
    for model, (defaults, recipe) in RECIPES.items():
        if model in models:
            recipe(job, getattr(given, model) or defaults())
    # The folder then stands alone, and still loads once an upgrade has changed the shipped weights.
    for model in RECIPES:
        if not (job.out / model / "checkpoint.json").exists() and (SHIPPED / model).exists():
            shutil.copytree(SHIPPED / model, job.out / model, dirs_exist_ok=True)
