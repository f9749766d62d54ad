"""`madsa score --model`"""

import json
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import asdict
from itertools import islice

from madsa.baselines import registry
from madsa.dialogue import Dialogue, printable
from madsa.errors import InputError

_CHUNK = 64


def run(options: Namespace, dialogues: Iterable[Dialogue]) -> None:
    if options.weights is None:
        raise InputError(f"no {options.model} ships with madsa; give --weights, a folder written by `madsa train`")
    model, remaining = registry.load(options.model, options.weights), iter(dialogues)
    while chunk := list(islice(remaining, _CHUNK)):
        for dialogue, prediction in zip(chunk, model.predict(chunk), strict=True):
            given = {field: value for field, value in asdict(prediction).items() if value is not None}
            if options.json:
                print(json.dumps({"id": dialogue.id, "model": options.model} | given))
            else:
                print(
                    printable(dialogue.id), *(f"{field} {round(value, 3)}" for field, value in given.items()), sep="  "
                )
