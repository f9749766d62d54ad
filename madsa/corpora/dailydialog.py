"""DailyDialog (Li et al. 2017), from the publisher's zip of one split."""

import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from madsa.dialogue import Dialogue, Turn
from madsa.errors import InputError

# None, anger, disgust, fear, happiness, sadness, surprise.
_POLARITY = ("neutral", "negative", "negative", "negative", "positive", "negative", None)


def read_dailydialog(path: Path) -> Iterator[Dialogue]:
    """The first speaker is the user. A dialogue whose labels do not line up is reported and left out."""
    split = path.stem
    try:
        with zipfile.ZipFile(path) as archive:
            texts = archive.read(f"{split}/dialogues_{split}.txt").decode("utf-8-sig").strip().split("\n")
            labels = archive.read(f"{split}/dialogues_emotion_{split}.txt").decode("utf-8-sig").strip().split("\n")
    except (zipfile.BadZipFile, KeyError):
        raise InputError(f"{path}: not DailyDialog's archive of the {split} split") from None
    if len(texts) != len(labels):
        raise InputError(f"{path}: {len(texts)} dialogues but {len(labels)} lines of emotions")
    for number, (line, codes) in enumerate(zip(texts, labels, strict=True), 1):
        utterances = [_close_up(part) for part in line.split("__eou__") if part.strip()]
        emotions = [_POLARITY[int(code)] for code in codes.split()]
        if len(utterances) != len(emotions):
            print(f"{path}, line {number}: {len(utterances)} turns, {len(emotions)} labels; left out", file=sys.stderr)
            continue
        turns = tuple(
            Turn("agent" if index % 2 else "user", text, emotion=emotion)
            for index, (text, emotion) in enumerate(zip(utterances, emotions, strict=True))
        )
        yield Dialogue(f"dailydialog-{split}-{number}", turns)


def _close_up(text: str) -> str:
    return re.sub(r" (?=[.,!?;:])", "", text.replace(" ’ ", "'")).strip()
