"""Which models there are, the order that they depend on each other in, and their settings from YAML."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from madsa.errors import InputError
from madsa.training import calibration, psygat, reader, scorer, speaker
from madsa.training.job import Job

RECIPES: dict[str, tuple[Any, Callable[[Job, Any], None]]] = {
    "speaker": (speaker.SpeakerSettings, speaker.train),
    "reader": (reader.ReaderSettings, reader.train),
    "calibration": (calibration.CalibrationSettings, calibration.train),
    "scorer": (scorer.ScorerSettings, scorer.train),
    "psygat": (psygat.PsyGatSettings, psygat.train),
}


def train(models: Sequence[str], job: Job, config: Path | None = None) -> None:
    settings = read_settings(config)
    for model, (_, recipe) in RECIPES.items():
        if model in models:
            recipe(job, settings[model])


def read_settings(config: Path | None) -> dict[str, Any]:
    """Every model's settings. All of a file's mistakes are reported together, before any training."""
    try:
        sections = (yaml.safe_load(config.read_bytes()) if config else None) or {}
    except yaml.YAMLError:
        raise InputError(f"{config}: not valid YAML") from None
    if not isinstance(sections, dict):
        raise InputError(f"{config}: expected a section for each model")
    problems = [f"unknown model {name}" for name in sections if name not in RECIPES]
    settings = {}
    for model, (kind, _) in RECIPES.items():
        given = sections.get(model) or {}
        try:
            settings[model] = TypeAdapter(kind).validate_python(given, extra="forbid")
        except ValidationError as error:
            problems += [f"{'.'.join(map(str, (model, *each['loc'])))}: {each['msg']}" for each in error.errors()]
    if problems:
        raise InputError(f"{config}: {'; '.join(problems)}")
    return settings
