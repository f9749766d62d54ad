"""Invented stand-ins for the public corpora, in their publishers' layouts."""

import io
import json
import tarfile
import zipfile

STORIES = [
    ("sad", "I lie awake and feel so tired since {}", "Is it raining?"),
    ("proud", "I won the raffle at {}", "Well done!"),
    ("lonely", "I feel so down and alone after {}", "What time is the bus?"),
]
PLACES = [f"the {size} {place}" for size in "old new big wee top".split() for place in "fair fete show gig do".split()]


def empathetic_csv(split="train"):
    rows = ["conv_id,utterance_idx,context,prompt,speaker_idx,utterance,selfeval,tags"]
    for number, (place, (label, story, reply)) in enumerate((p, s) for p in PLACES for s in STORIES):
        rows += [f"{split}:{number},{turn},{label},,,{text},," for turn, text in ((1, story.format(place)), (2, reply))]
    return "\n".join(rows) + "\n"


def empathetic_archive():
    buffer, content = io.BytesIO(), empathetic_csv().encode()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, data in (("train.csv", content), ("._train.csv", b"\x00\x05\x16\x07\xb0")):
            member = tarfile.TarInfo(f"empatheticdialogues/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def dailydialog_zip(split):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(f"{split}/dialogues_{split}.txt", f"Is this the {split} ? __eou__ Yes . __eou__")
        archive.writestr(f"{split}/dialogues_emotion_{split}.txt", "0 0")
    return buffer.getvalue()


def reccon_json(split):
    texts = [f"My {split} was late .", "Was it ?", "Yes , by an hour .", "How annoying !"]
    turns = [{"turn": n, "speaker": "BA"[n % 2], "utterance": t, "emotion": "neutral"} for n, t in enumerate(texts, 1)]
    turns[3] |= {"emotion": "angry", "expanded emotion cause evidence": [1, 4, "b"]}
    return json.dumps({f"{split}_1": [turns]})
