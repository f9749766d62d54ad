"""Converted models in the user's cache, built once for each set of weights."""

import secrets
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock

from madsa.backbone.models.checkpoint import Checkpoint
from madsa.backbone.models.hub import BASES
from madsa.errors import ModelError
from madsa.folders import cache_folder

_CONVERSION = 3  # Raise it when `convert` gives a different result, so that caches are rebuilt.


def converted(model: str, checkpoint: Checkpoint | None) -> Path:
    """The folder of a model that is ready for ONNX Runtime."""

    def source() -> Path:
        base = BASES[model].folder()  # An adapter needs its base too.
        return checkpoint.folder if checkpoint else base

    digest = checkpoint.digest if checkpoint else BASES[model].commit
    name = f"{model}-{_CONVERSION}-{digest[:16]}"
    return converted_once(name, model, source, ["madsa.backbone.runtime.export", model])


def converted_once(name: str, model: str, source: Callable[[], Path], converter: Sequence[str]) -> Path:
    """The cache's folder `name`, which appears whole or not at all.

    `converter` is a module and its first arguments. It is run with the source and the folder to fill.
    """
    target = cache_folder() / name
    if target.exists():
        return target
    folder = source()
    try:
        with FileLock(target.with_suffix(".lock")):
            if not target.exists():
                _convert(model, folder, target, converter)
    except OSError as error:
        raise ModelError(
            f"{target.parent}: {error.strerror}; set MADSA_CACHE to a folder that can be written"
        ) from None
    return target


def _convert(model: str, source: Path, target: Path, converter: Sequence[str]) -> None:
    print(f"Preparing the {model} model for this machine (once, under a minute)", file=sys.stderr)
    for abandoned in target.parent.glob(f"{target.name}.*.partial"):
        shutil.rmtree(abandoned, ignore_errors=True)
    # A name of its own, since the converter of a start that was killed may still be writing.
    partial = target.with_suffix(f".{secrets.token_hex(4)}.partial")
    partial.mkdir()
    try:
        command = [sys.executable, "-P", "-m", *converter, str(source), str(partial)]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if result.returncode:
            cause = result.stderr.strip().rpartition("\n")[2] or f"exit status {result.returncode}"
            raise ModelError(f"{source}: could not be converted ({cause})")
        partial.rename(target)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
