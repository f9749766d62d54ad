"""What every recipe is given, and how it skips work that is already done."""

import hashlib
import json
import sys
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from madsa.backbone.checkpoint import Checkpoint
from madsa.corpora.library import Library

Trained = tuple[Mapping[str, Tensor], Mapping[str, Any]]


@dataclass(frozen=True)
class Job:
    library: Library
    out: Path
    force: bool = False

    def checkpoint(self, model: str) -> Checkpoint:
        """A model to build on: this run's if it has one, and otherwise the shipped one."""
        return Checkpoint.find(self.out, model)

    def produce(
        self,
        model: str,
        settings: Any,
        examples: object,
        built_on: Mapping[str, str],
        train: Callable[[Path], Trained],
    ) -> None:
        """Save what `train(resume_file)` returns, unless the same inputs have already been trained on."""
        inputs = json.dumps([asdict(settings), examples, built_on], sort_keys=True, default=asdict)
        fingerprint = hashlib.sha256(inputs.encode()).hexdigest()
        folder = self.out / model
        trained_before = not self.force and (folder / "checkpoint.json").exists()
        if trained_before and Checkpoint.open(folder).fingerprint == fingerprint:
            print(f"{model}: up to date", file=sys.stderr)
            return
        print(f"{model}: training", file=sys.stderr)
        resume_file = folder / f"resume-{fingerprint[:16]}.pt"
        torch.manual_seed(settings.seed)
        tensors, fitted = train(resume_file)
        Checkpoint.save(folder, tensors, built_on, asdict(settings) | dict(fitted), fingerprint)
        for finished in folder.glob("resume-*"):
            finished.unlink()
