"""`madsa.synthesize`: what `madsa synth` would write, as a DatasetDict in memory."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from datasets import DatasetDict

from madsa.data_synth.dataset import by_split, no_progress_bars, to_dataset
from madsa.data_synth.recipe import Recipe
from madsa.errors import InputError
from madsa.parallel import one_core
from madsa.settings import validated

MAX_IN_MEMORY = 100_000


def synthesize(options: Mapping[str, Any]) -> DatasetDict:
    """`options` are the fields of `Recipe`. A balance may also be a number, or five."""
    if (balance := options.get("balance")) is not None:
        options = {**options, "balance": ",".join(map(str, np.atleast_1d(balance)))}
    recipe = validated(options, Recipe, "synthesize")
    if recipe.n > MAX_IN_MEMORY:
        raise InputError(f"n is over the limit of {MAX_IN_MEMORY:,} in memory; `madsa synth` writes more to disk")
    with one_core(), no_progress_bars():
        return by_split(to_dataset(recipe.dialogues()))
