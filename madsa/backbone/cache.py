"""Converted models in the user's cache, built once for each set of weights."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

from madsa.backbone.checkpoint import Checkpoint
from madsa.backbone.hub import BASES
from madsa.errors import ModelError

_CONVERSION = 2  # Raise it when `convert` gives a different result, so that caches are rebuilt.


def cache_folder() -> Path:
    return Path(os.environ.get("MADSA_CACHE") or platformdirs.user_cache_dir("madsa"))


def converted(checkpoint: Checkpoint, model: str) -> Path:
    """The folder of a merged, quantised model. It appears whole or not at all."""
    checkpoint.require(t5=BASES[model].commit)
    target = cache_folder() / f"{model}-{_CONVERSION}-{checkpoint.digest[:16]}"
    if target.exists():
        return target
    BASES[model].folder()
    try:
        with FileLock(target.with_suffix(".lock")):
            if not target.exists():
                _convert(checkpoint, model, target)
    except OSError as error:
        raise ModelError(
            f"{target.parent}: {error.strerror}; set MADSA_CACHE to a folder that can be written"
        ) from None
    return target


def _convert(checkpoint: Checkpoint, model: str, target: Path) -> None:
    print(f"Preparing the {model} for this machine (once, under a minute)", file=sys.stderr)
    partial = target.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir()
    command = [sys.executable, "-P", "-m", "madsa.backbone.convert", model, str(checkpoint.folder), str(partial)]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if result.returncode:
        shutil.rmtree(partial, ignore_errors=True)
        cause = result.stderr.strip().rpartition("\n")[2] or f"exit status {result.returncode}"
        raise ModelError(f"{checkpoint.folder}: could not be converted ({cause})")
    partial.rename(target)
