"""DailyDialog (Li et al. 2017) as published: the whole archive, one split's, or either unpacked."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from madsa.corpora.archives import members
from madsa.dialogue import Dialogue, Turn
from madsa.errors import InputError

LICENCE = "CC BY-NC-SA 4.0, from DailyDialog (Li et al. 2017)"
FILE_NAME = re.compile(r"dialogues(_emotion)?(?:_(train|validation|test|text))?\.txt")
# None, anger, disgust, fear, happiness, sadness, surprise.
_POLARITY = dict(
    zip("0123456", ("neutral", "negative", "negative", "negative", "positive", "negative", None), strict=True)
)


def read_dailydialog(path: Path) -> Iterator[Dialogue]:
    """The first speaker is the user. A dialogue whose labels do not line up is reported and left out."""
    is_unpacked = path.suffix.lower() == ".txt"  # Then its labels lie beside it.
    files, places = {}, path.parent.glob("*.[tT][xX][tT]") if is_unpacked else [path]
    for file, text in (member for place in places for member in members(place, FILE_NAME.fullmatch)):
        kind, split = FILE_NAME.findall(file.name.lower())[0]
        files[kind, split or "text"] = file, text.rstrip().split("\n")
    splits = [
        split for kind, split in files if not kind and (not is_unpacked or files[kind, split][0].name == path.name)
    ]
    if not splits:
        raise InputError(f"{path}: holds none of DailyDialog's dialogues_*.txt")
    for split in [split for split in splits if split != "text"] or splits:  # "text" is all three splits again.
        file, lines = files["", split]
        if ("_emotion", split) not in files:
            raise InputError(f"{file}: the file of its emotions is not beside it")
        labels = files["_emotion", split][1]
        if len(lines) != len(labels):
            raise InputError(f"{file}: {len(lines)} dialogues but {len(labels)} lines of emotions")
        for number, (line, codes) in enumerate(zip(lines, map(str.split, labels), strict=True), 1):
            utterances = [close_up(part) for part in line.split("__eou__") if part.strip()]
            if len(utterances) != len(codes) or not set(codes) <= set(_POLARITY):
                print(f"{file}, line {number}: {len(utterances)} turns, {len(codes)} labels; left out", file=sys.stderr)
            elif utterances:
                turns = tuple(
                    Turn("agent" if index % 2 else "user", words, emotion=_POLARITY[code])
                    for index, (words, code) in enumerate(zip(utterances, codes, strict=True))
                )
                yield Dialogue(f"dailydialog-{split}-{number}", turns)


def close_up(text: str) -> str:
    return re.sub(r" (?=[.,!?;:])", "", text.replace(" ’ ", "'")).strip()
